import { type Cell, opponent, type Side } from '../../rules/board/board.ts';
import { type Code, EMPTY, sideOf } from '../../rules/compile/forms.ts';
import type { Core } from '../../rules/core/core.ts';
import { escapesOf } from '../../rules/core/escapes.ts';
import { declare } from '../../rules/core/make.ts';
import { EN_PASSANT, FLEEING, PENDING, PHASE } from '../../rules/core/state.ts';
import { type Kind, type Piece, PROMOTED } from '../../rules/definition.ts';
import { BoardwrightError } from '../../rules/error.ts';
import { LIMITS } from '../../rules/limits.ts';
import { encounter, moveActions } from '../../rules/play/actions.ts';
import { apply } from '../../rules/play/apply.ts';
import { normalise } from '../../rules/play/normalise.ts';
import { reasonsOf } from '../../rules/play/outcome.ts';
import { keepsHands, setUp } from '../../rules/play/setup.ts';
import type { Dialect } from '../dialect.ts';
import { MoveList } from '../moves/list.ts';
import { quote, unknown } from '../words.ts';
import { readCounters } from './counters.ts';
import { readCell, readFields, readSide } from './fields.ts';
import { unwrap } from './pasted.ts';
import { fromPdn, isPdn } from './pdn.ts';
import { badPosition, readPieceLetter, readRows } from './rows.ts';
import { readStatuses } from './status.ts';

const PENDING_FIELDS = ['duel', 'fleeing', 'end'] as const;

/** Loads position text into a core. */
export function readPosition(core: Core, dialect: Dialect, typed: string): void {
  if (typed.length > LIMITS.positionLength) {
    throw new BoardwrightError(
      'over-limit',
      `a position is at most ${LIMITS.positionLength.toLocaleString('en')} characters`,
    );
  }
  const { tables } = core;
  const { forms, definition } = tables;
  const letters = definition.pieces[0].map(({ letter }) => letter);
  let text = unwrap(typed);
  if (dialect.notation.position === 'pdn' && isPdn(text)) text = fromPdn(definition.board, letters, dialect, text);
  const words = text.split(' ');
  const [first, turn] = words;
  if (!first) badPosition('the position is empty');

  const rows = readRows(definition.board, letters, withLetters(definition.pieces[0], first));
  if (!keepsHands(definition) && rows.hands.some((hand) => hand.some((count) => count > 0))) {
    badPosition(
      first.endsWith(']')
        ? 'this game has no pieces in hand'
        : `the position has ${definition.board.rows.length + 1} rows, and needs ${definition.board.rows.length}`,
    );
  }
  const side = turn === undefined ? definition.start.first : readSide(dialect, 'the side to move', turn);
  const fields = readFields(words.slice(2));
  if (dialect.notation.position === 'fen') fields.castling ??= '-';

  const codeOf = (owner: Side, kind: Kind, promoted: boolean): Code =>
    promoted ? forms.with(forms.fresh(owner, kind), { [PROMOTED]: 'true' }) : forms.fresh(owner, kind);
  const pieces = new Array<Code>(tables.cells + 1).fill(EMPTY);
  for (const { side: owner, kind, cell, promoted } of rows.pieces) pieces[cell] = codeOf(owner, kind, promoted);
  const [fleeingFrom, fleeingLetter] = fields.fleeing?.split(':') ?? [];
  if (fleeingFrom !== undefined) {
    const [owner, kind] = readPieceLetter(letters, fleeingLetter?.replace(/~$/, '') ?? '', 'the field `fleeing`');
    pieces[tables.cells] = codeOf(owner, kind, fleeingLetter?.endsWith('~') ?? false);
  }
  readStatuses(tables, pieces, fields);
  const inFlight = pieces.pop() ?? EMPTY;

  setUp(core, pieces, rows.hands, side, inFlight);
  readCounters(core, dialect, fields);
  normalise(core);
  const pending = PENDING_FIELDS.filter((field) => fields[field] !== undefined);
  if (pending.length > 1)
    badPosition(`a position cannot have both ${quote(pending[0] ?? '')} and ${quote(pending[1] ?? '')}`);
  if (fields.duel !== undefined) readDuel(core, dialect, fields.duel);
  if (fleeingFrom !== undefined) readFlight(core, inFlight, readCell(definition.board, 'fleeing', fleeingFrom));
  if (fields.end !== undefined) readEnd(core, dialect, fields.end);
}

/** Rows in which pieces go by the letters of move text, as `H` for a Horse, with the letters of position text. */
function withLetters(pieces: readonly Piece[], rows: string): string {
  let text = rows;
  for (const { written, letter } of pieces) {
    if (written === letter || written === '' || pieces.some((piece) => piece.letter === written)) continue;
    text = text.replaceAll(written, letter).replaceAll(written.toLowerCase(), letter.toLowerCase());
  }
  return text;
}

function readDuel(core: Core, dialect: Dialect, id: string): void {
  const moves = new MoveList(core, dialect, moveActions(core));
  const attack = moves.actions.find((action) => moves.idOf(action) === id);
  if (!attack || encounter(core, attack.move) !== 'duel')
    badPosition(`${quote(id)} is not an attack that leads to a duel here`);
  apply(core, attack);
}

function readFlight(core: Core, code: Code, cell: Cell): void {
  if (sideOf(code) !== core.turn || sideOf(core.board[cell] ?? EMPTY) !== opponent(core.turn)) {
    badPosition('the field `fleeing` must name a cell that an enemy has landed on, and a piece of the side to move');
  }
  if (escapesOf(core, code, cell).length === 0) badPosition('the piece that is fleeing has no escape open to it');
  core.set(PHASE, FLEEING);
  core.set(PENDING, (code << 10) | cell);
  core.set(EN_PASSANT, 0);
}

function readEnd(core: Core, dialect: Dialect, text: string): void {
  const [reason = '', winner] = text.split(':');
  const reasons = reasonsOf(core.tables.definition);
  if (!reasons.includes(reason)) badPosition(unknown('ending', reason, reasons));
  declare(core, reasons.indexOf(reason), winner === undefined ? null : readSide(dialect, 'the winner', winner));
}
