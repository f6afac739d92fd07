import { SIDES, type Side } from '../../rules/board/board.ts';
import { type Code, EMPTY } from '../../rules/compile/forms.ts';
import type { Core } from '../../rules/core/core.ts';
import { HALFMOVE_CLOCK, MOVE_NUMBER, PASSES, PHASE, PLAYING } from '../../rules/core/state.ts';
import { PROMOTED } from '../../rules/definition.ts';
import { fleeingPiece, moveActions, pendingAttack } from '../../rules/play/actions.ts';
import { huffable } from '../../rules/play/huffing.ts';
import { castlingRights, enPassantCells } from '../../rules/play/normalise.ts';
import { declared, reasonsOf } from '../../rules/play/outcome.ts';
import { keepsHands } from '../../rules/play/setup.ts';
import { fallenOf } from '../../rules/play/wager.ts';
import { nameOf } from '../cell-names.ts';
import type { Dialect } from '../dialect.ts';
import { MoveList } from '../moves/list.ts';
import { writeCastling } from './castling.ts';
import { FIELDS, type Fields } from './fields.ts';
import { pieceLetter, writeRows } from './rows.ts';
import { writeStatuses } from './status.ts';

/** The core's position as text. It may disturb the core. */
export function writePosition(core: Core, dialect: Dialect): string {
  const { tables, state } = core;
  const { forms, definition } = tables;
  const { board } = definition;
  const { sides, notation } = dialect;
  const letterOf = (code: Code): string =>
    code === EMPTY
      ? ''
      : pieceLetter(forms.of(code).piece.letter, forms.of(code).side) + (forms.has(code, PROMOTED) ? '~' : '');
  const names = (cells: readonly number[]): string => cells.map((cell) => nameOf(board, cell)).join();
  const register = (index: number): number => state[index] ?? 0;
  const counts = (named: [name: string, index: number][]): string =>
    named
      .filter(([, index]) => register(index) > 0)
      .map(([name, index]) => `${name}:${register(index)}`)
      .join();
  const lettersOf = (side: Side, byKind: ArrayLike<number>): string =>
    definition.pieces[side].reduce(
      (all, { letter }, kind) => all + (byKind[kind] ? pieceLetter(letter, side).repeat(byKind[kind]) : ''),
      '',
    );

  let rows = writeRows(board, (cell) => letterOf(core.board[cell] ?? EMPTY));
  if (keepsHands(definition)) {
    const hands = SIDES.map((side) =>
      lettersOf(
        side,
        definition.pieces[side].map((_, kind) => register(core.hand(side, kind))),
      ),
    );
    rows += `[${hands.join('')}]`;
  }

  const isFen = notation.position === 'fen';
  const castling = isFen
    ? writeCastling(
        tables,
        core.board,
        SIDES.map((side) => castlingRights(core, side)),
      )
    : undefined;
  const fleeing = fleeingPiece(core);
  const ended = declared(core);
  const pieces: Code[] = [];
  for (let cell = 0; cell < tables.cells; cell++) pieces.push(core.board[cell] ?? EMPTY);
  pieces.push(fleeing?.code ?? EMPTY);
  const { moved, unmoved, escaped, status } = writeStatuses(tables, pieces, castling);
  const fields: Fields = {
    moved,
    unmoved,
    escaped,
    status,
    passant: names(enPassantCells(core)),
    huff: names(huffable(core)),
    passes: counts(SIDES.map((side) => [sides[side].letter, PASSES + side])),
    fallen: SIDES.map((side) => lettersOf(side, fallenOf(core, side))).join(''),
    count: counts(definition.endings.map(({ reason }, index) => [reason, core.counts + index])),
    quiet: register(HALFMOVE_CLOCK) > 0 ? String(register(HALFMOVE_CLOCK)) : '',
    move: register(MOVE_NUMBER) > 1 ? String(register(MOVE_NUMBER)) : '',
    fleeing: fleeing && `${nameOf(board, fleeing.cell)}:${letterOf(fleeing.code)}`,
    end:
      ended && `${reasonsOf(definition)[ended.ending]}${ended.winner === null ? '' : `:${sides[ended.winner].letter}`}`,
    duel: attackId(core, dialect),
  };

  const words = [rows, sides[core.turn].letter];
  if (castling !== undefined) {
    words.push(castling, fields.passant || '-', fields.quiet || '0', fields.move || '1');
    fields.passant = fields.quiet = fields.move = '';
  }
  for (const field of FIELDS) if (fields[field]) words.push(`${field}=${fields[field]}`);
  return words.join(' ');
}

/** The id of the attack that waits for its duel, among the moves that were open before it. */
function attackId(core: Core, dialect: Dialect): string | undefined {
  const attack = pendingAttack(core);
  if (!attack) return undefined;
  core.set(PHASE, PLAYING);
  const moves = new MoveList(core, dialect, moveActions(core));
  const action = moves.actions.find(
    ({ from, to, arrives, captures }) =>
      from === attack.from && to === attack.to && arrives === attack.arrives && captures.length === 1,
  );
  return action && moves.idOf(action);
}
