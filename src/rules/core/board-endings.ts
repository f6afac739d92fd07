import { isExempt } from '../armies.ts';
import { bitCount } from '../bitset.ts';
import type { Side } from '../board/board.ts';
import type { Condition, Kind } from '../definition.ts';
import type { Core } from './core.ts';
import { codeOn, stateAt } from './state.ts';

/** How many pieces a side has, on the board and in hand: of one kind, or of all. */
function pieceCount(core: Core, side: Side, kind?: Kind): number {
  const { words, tables } = core;
  let count = 0;
  if (kind === undefined) {
    for (let word = 0; word < words; word++) count += bitCount(stateAt(core.occupied + side * words + word));
    for (let each = 0; each < tables.definition.pieces[side].length; each++) count += stateAt(core.hand(side, each));
    return count;
  }
  for (let cell = 0; cell < tables.cells; cell++) {
    if ((codeOn(cell) & 3) === side + 1 && tables.kinds[codeOn(cell)] === kind) count++;
  }
  return count + stateAt(core.hand(side, kind));
}

/** Whether a side meets one of the conditions that the pieces alone settle. */
export function meetsOnBoard(core: Core, side: Side, condition: Condition): boolean {
  if (condition.type === 'pieces at most')
    return (
      pieceCount(core, side, condition.kind) <= condition.count && !isExempt(core.tables.definition, side, condition)
    );
  if (condition.type !== 'reaches') return false;
  for (const cell of condition.cells[side]) {
    const code = codeOn(cell);
    if ((code & 3) === side + 1 && (condition.kind === undefined || core.tables.kinds[code] === condition.kind))
      return true;
  }
  return false;
}

/** Whether the pieces, as they stand, have ended the game. */
export function isOverOnBoard(core: Core): boolean {
  const endings = core.tables.boardEndings;
  for (let index = 0; index < endings.length; index++) {
    const { condition } = endings[index]!;
    if (meetsOnBoard(core, 0, condition) || meetsOnBoard(core, 1, condition)) return true;
  }
  return false;
}
