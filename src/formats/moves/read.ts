import { EMPTY, sideOf } from '../../rules/compile/forms.ts';
import { inCheck } from '../../rules/core/safety.ts';
import { ESCAPED } from '../../rules/definition.ts';
import { BoardwrightError } from '../../rules/error.ts';
import { LIMITS } from '../../rules/limits.ts';
import { toOf } from '../../rules/move.ts';
import { type CoreAction, fleeingPiece, pendingAttack } from '../../rules/play/actions.ts';
import { huffable } from '../../rules/play/huffing.ts';
import { cellNamed } from '../cell-names.ts';
import { plainPunctuation } from '../decode.ts';
import { list as listOf, possessive } from '../words.ts';
import type { MoveList } from './list.ts';
import { readMove } from './read-move.ts';
import { refuse } from './refusal.ts';
import { readCells } from './route.ts';
import { textOf } from './write.ts';

/** The places where `E0eJ5` could be cut into what comes before the `e` and the cell after it. */
function escapeCuts(list: MoveList, text: string): [before: string, to: number][] {
  const { board, pieces } = list.core.tables.definition;
  if (!pieces.some((own) => own.some((piece) => piece.escape))) return [];
  return [...text.matchAll(/e/g)].flatMap(({ index }): [string, number][] => {
    const to = cellNamed(board, text.slice(index + 1));
    return to === undefined ? [] : [[text.slice(0, index).trim(), to]];
  });
}

/** Cuts what a record holds for one turn, such as `(E0eJ5) G2-G3(B) C`, into one piece of text for each action. */
export function splitActions(list: MoveList, typed: string): string[] {
  if (typed.length > LIMITS.moveLength)
    throw new BoardwrightError('over-limit', `a move is at most ${LIMITS.moveLength} characters`);
  const { board, duel } = list.core.tables.definition;
  let text = plainPunctuation(typed);
  const mark = [...list.dialect.notation.marks.values()].find(
    (each) => text.endsWith(each) && /[^\p{L}:]$/u.test(text.slice(0, -each.length)),
  );
  if (mark) text = text.slice(0, -mark.length).trim();

  const before: string[] = [];
  for (let group = /^\([^()]*\) ?(?=.)/.exec(text); group; group = /^\([^()]*\) ?(?=.)/.exec(text)) {
    before.push(group[0].trim());
    text = text.slice(group[0].length);
  }
  const [, attack, result = ''] = (duel && /^(.+?) ?(\(\p{L}\))$/u.exec(text)) || [];
  if (attack) return [...before, attack, result];
  const [move] = escapeCuts(list, text).find(([head]) => head !== '' && cellNamed(board, head) === undefined) ?? [];
  return move ? [...before, move, text.slice(move.length).trim()] : [...before, text];
}

/** Whether text can stand for nothing but one move of a piece, whatever the position. */
export function isLoneMove(list: MoveList, text: string): boolean {
  if (!/^[\w@][\w=+#@-]*$/.test(text) || /^x|^pass$/i.test(text)) return false;
  return splitActions(list, text)[0] === text && escapeCuts(list, text).length === 0;
}

/** The side that text such as `(B)` or `duel:b` names as a duel's winner. */
export function duelWinner({ dialect }: MoveList, text: string): number {
  const [, bracketed, id] = /^\((\p{L})\)$|^duel:(\p{L})$/u.exec(text) ?? [];
  return dialect.sides.findIndex(({ letter }) => letter === (bracketed ?? id)?.toLowerCase());
}

/** The one action that some text stands for. The core must hold the list's position. */
export function readAction(list: MoveList, text: string): CoreAction {
  const { core, dialect } = list;
  const { board, turn } = core.tables.definition;
  const inner = text.replace(/^\((.*)\)$/, '$1').trim();
  const find = (test: (action: CoreAction) => boolean, why: () => string): CoreAction =>
    list.others.find(test) ?? refuse('illegal-move', text, why());
  const player = dialect.sides[core.turn].name;
  if (text === '') refuse('malformed-move', text, 'it is empty');

  const winner = duelWinner(list, text);
  if (pendingAttack(core)) {
    return find(
      (action) => action.side === winner,
      () => `the duel's result comes first: ${listOf(list.others.map((action) => textOf(list, action)))}`,
    );
  }
  if (winner >= 0) refuse('illegal-move', text, 'no duel is waiting for its result');

  const fleeing = fleeingPiece(core);
  const [head, escapeTo] =
    escapeCuts(list, inner).find(([before]) => before === '' || cellNamed(board, before) !== undefined) ?? [];
  if (fleeing) {
    const cells =
      escapeTo === undefined
        ? (readCells(board, inner) ?? [])
        : [cellNamed(board, head ?? '') ?? fleeing.cell, escapeTo];
    const to = cells.length === 1 || (cells.length === 2 && cells[0] === fleeing.cell) ? cells.at(-1) : undefined;
    const { name } = list.piece(fleeing.code);
    const example = (): string =>
      list.others
        .slice(0, 1)
        .map((action) => textOf(list, action))
        .join();
    return find(
      (action) => action.kind === 'escape' && toOf(action.move) === to,
      () =>
        to === undefined
          ? `${possessive(player)} ${name} must escape first, as in ${example()}`
          : `the ${name} cannot escape to ${list.name(to)}`,
    );
  }
  if (escapeTo !== undefined) {
    const from = cellNamed(board, head ?? '') ?? refuse('illegal-move', text, 'no piece has been forced to escape');
    return find(
      (action) => action.kind === 'escape' && action.from === from && toOf(action.move) === escapeTo,
      () => whyNoEscape(list, from, escapeTo),
    );
  }

  if (/^(?:pass|-{1,3})$/i.test(text)) {
    const why = (): string =>
      !turn.pass
        ? 'this game has no passing'
        : inCheck(core, core.turn)
          ? `${player} must answer the check`
          : `${player} must capture`;
    return find((action) => action.kind === 'pass', why);
  }
  const huffed =
    /^[x×]/.test(inner) && (inner !== text || turn.otherwise === 'huffed')
      ? cellNamed(board, inner.slice(1))
      : undefined;
  if (huffed === undefined) return readMove(list, text);
  return find(
    (action) => action.kind === 'huff' && action.cell === huffed,
    () => {
      if (turn.otherwise !== 'huffed') return 'there is no huffing under these options';
      const open = huffable(core).map((cell) => list.name(cell));
      return open.length > 0 ? `only ${listOf(open)} may be huffed` : 'no piece may be huffed now';
    },
  );
}

function whyNoEscape(list: MoveList, from: number, to: number): string {
  const code = list.core.board[from] ?? EMPTY;
  if (code === EMPTY) return `there is no piece on ${list.name(from)}`;
  const { piece, status } = list.core.tables.forms.of(code);
  const subject = `${possessive(list.dialect.sides[sideOf(code)].name)} ${piece.name}`;
  if (!piece.escape) return `${subject} has no escape`;
  return status[ESCAPED] === 'true' ? `${subject} has already escaped` : `${subject} cannot escape to ${list.name(to)}`;
}
