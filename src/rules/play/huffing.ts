import type { Cell } from '../board/board.ts';
import { ROYAL } from '../compile/tables.ts';
import type { Core } from '../core/core.ts';
import { detailsOf, type MoveDetails } from '../core/details.ts';
import { capturesRequired, generate } from '../core/generate.ts';

/** The cells of the pieces that the side to move may huff. */
export function huffable(core: Core): Cell[] {
  if (core.tables.definition.turn.otherwise !== 'huffed') return [];
  return [...core.board.keys()].filter((cell) => (core.state[core.huffable + (cell >> 5)]! >> cell) & 1);
}

export function setHuffable(core: Core, cells: readonly Cell[]): void {
  for (let word = 0; word < core.words; word++) {
    let bits = 0;
    for (const cell of cells) if (cell >> 5 === word) bits |= 1 << cell;
    if (bits !== core.state[core.huffable + word]) core.set(core.huffable + word, bits);
  }
}

/** The pieces that shirk their duty if this move, or else a pass, is played: each where it will then stand. */
export function huffableAfter(core: Core, played?: MoveDetails): Cell[] {
  if (core.tables.definition.turn.otherwise !== 'huffed') return [];
  generate(core);
  const required = capturesRequired(core);
  let origins: (Cell | undefined)[] = [];
  if (played?.unfinished) origins = [played.from];
  else if ((played?.captures.length ?? 0) < required) {
    const moves = [...core.moves.subarray(core.first, core.end)].map((move) => detailsOf(core, move));
    origins = moves.filter(({ captures }) => captures.length >= required).map(({ from }) => from);
  }
  return [...new Set(origins)]
    .filter((cell): cell is Cell => cell !== undefined && !(core.tables.traits[core.board[cell]!]! & ROYAL))
    .filter((cell) => !played?.captures.includes(cell))
    .map((cell) => (cell === played?.from ? played.to : cell === played?.castling?.from ? played.castling.to : cell));
}
