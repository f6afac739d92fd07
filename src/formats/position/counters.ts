import { type Cell, opponent } from '../../rules/board/board.ts';
import { EMPTY, sideOf } from '../../rules/compile/forms.ts';
import { ROYAL } from '../../rules/compile/tables.ts';
import type { Core } from '../../rules/core/core.ts';
import { EN_PASSANT, HALFMOVE_CLOCK, MOVE_NUMBER, PASSES } from '../../rules/core/state.ts';
import { arrivalOf, fromOf, toOf } from '../../rules/move.ts';
import { setHuffable } from '../../rules/play/huffing.ts';
import { hasCountedMaterial } from '../../rules/play/material.ts';
import type { Dialect } from '../dialect.ts';
import { quote, unknown } from '../words.ts';
import { type Fields, itemsOf, readCell, readCount, readSide } from './fields.ts';
import { badPosition, readPieceLetter } from './rows.ts';

/** Finds the move that passed these cells. FEN often names a cell where no capture is possible, and that is dropped. */
function readEnPassant(core: Core, passed: readonly Cell[]): void {
  if (passed.length === 0) return;
  const side = opponent(core.turn);
  const { kinds, enPassantMoves: trails } = core.tables;
  const fitting = trails[side].flat().filter(({ move, cells }) => {
    const code = core.board[toOf(move)] ?? EMPTY;
    const arrived = sideOf(code) === side && kinds[code] === kinds[arrivalOf(move, side)];
    return arrived && core.board[fromOf(move)] === EMPTY && passed.every((cell) => cells.includes(cell));
  });
  // A longer move over the same cells would allow captures that the text does not.
  const [shortest] = fitting.sort((a, b) => a.cells.length - b.cells.length);
  if (shortest) core.set(EN_PASSANT, shortest.move);
}

function readHuffs(core: Core, names: readonly string[]): void {
  const { board, turn } = core.tables.definition;
  const cells = names.map((name) => {
    const cell = readCell(board, 'huff', name);
    const code = core.board[cell] ?? EMPTY;
    if (turn.otherwise !== 'huffed') badPosition('there is no huffing under these options');
    if (sideOf(code) !== opponent(core.turn) || (core.tables.traits[code] ?? 0) & ROYAL) {
      badPosition(`${quote(name)} holds no piece that the side to move could huff`);
    }
    return cell;
  });
  setHuffable(core, cells);
}

function readPasses(core: Core, dialect: Dialect, item: string): void {
  const [side = '', count = ''] = item.split(':');
  if (!core.tables.definition.endings.some(({ condition }) => condition.type === 'passes'))
    badPosition('this game does not count passes');
  core.set(PASSES + readSide(dialect, 'a side that passed', side), readCount('passes', count));
}

function readFallen(core: Core, fallen: string): void {
  const { wager, pieces } = core.tables.definition;
  for (const letter of fallen) {
    const letters = pieces[0].map((piece) => piece.letter);
    const index = core.fallen(...readPieceLetter(letters, letter, 'the field `fallen`'));
    if (wager === 'ransom') core.set(index, (core.state[index] ?? 0) + 1);
  }
}

/** A count whose forces are not on the board is dropped, unless a flight or an ending has just changed them. */
function readMaterialCount(core: Core, item: string, { fleeing, end }: Fields): void {
  const { endings } = core.tables.definition;
  const [reason = '', count = ''] = item.split(':');
  const index = endings.findIndex((ending) => ending.reason === reason);
  const condition = endings[index]?.condition;
  if (condition?.type !== 'standoff') {
    const known = endings.filter((each) => each.condition.type === 'standoff').map((each) => each.reason);
    badPosition(unknown('count', reason, known));
  }
  const plies = readCount('count', count);
  if (fleeing !== undefined || end !== undefined || hasCountedMaterial(core, condition))
    core.set(core.counts + index, plies);
}

/** Loads what the rules remember of earlier turns, into a core whose pieces are set up. */
export function readCounters(core: Core, dialect: Dialect, fields: Fields): void {
  const { board } = core.tables.definition;
  core.set(HALFMOVE_CLOCK, readCount('quiet', fields.quiet));
  core.set(MOVE_NUMBER, Math.max(1, readCount('move', fields.move)));
  readEnPassant(
    core,
    itemsOf(fields.passant).map((name) => readCell(board, 'en passant', name)),
  );
  readHuffs(core, itemsOf(fields.huff));
  for (const item of itemsOf(fields.passes)) readPasses(core, dialect, item);
  readFallen(core, fields.fallen ?? '');
  for (const item of itemsOf(fields.count)) readMaterialCount(core, item, fields);
}
