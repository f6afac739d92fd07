import { SIDES, type Side } from '../../rules/board/board.ts';
import { BoardwrightError, type ErrorCode } from '../../rules/error.ts';
import { chainsFrom, type MoveAct } from '../../rules/play/actions.ts';
import { cellNamed, noSuchCell } from '../cell-names.ts';
import { list as listOf, possessive, quote } from '../words.ts';
import { readAlgebraic, readFiles } from './algebraic.ts';
import type { MoveList } from './list.ts';
import { matching, type Pattern } from './pattern.ts';
import { whyNot } from './refusal.ts';
import { readCells } from './route.ts';
import { textOf } from './write.ts';
import { isWxf, readWxf } from './wxf.ts';

const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';

export function refuse(code: ErrorCode & `${string}-move`, text: string, why: string): never {
  const verdict = {
    'malformed-move': 'is not a move',
    'illegal-move': 'is not legal',
    'ambiguous-move': 'is ambiguous',
  }[code];
  throw new BoardwrightError(code, `${quote(text)} ${verdict}: ${why}`);
}

/** A move without the signs that only comment on it. */
function bare(text: string): string {
  let end = text.length;
  while (end > 0 && '+#!?†‡: '.includes(text.charAt(end - 1))) end--;
  return text
    .slice(0, end)
    .replace(/\+? ?e\.p\.?$|(?<=\d) ?ep$/, '')
    .replace(/[♔-♟][\ufe0e\ufe0f]?/g, (figurine) => 'KQRBNP'.charAt(FIGURINES.indexOf(figurine.charAt(0)) % 6))
    .replaceAll('×', 'x');
}

function readBody(list: MoveList, text: string): Pattern | undefined {
  const { board, pieces } = list.core.tables.definition;
  const [, letter, target = ''] = /^([A-Za-z]?)@(.+)$/.exec(text) ?? [];
  if (letter !== undefined) {
    const movers = pieces[0].filter((piece) =>
      letter ? piece.letter === letter.toUpperCase() : piece.written === '' || pieces[0].length === 1,
    );
    const to = cellNamed(board, target);
    return to === undefined || movers.length === 0
      ? undefined
      : { movers: movers.map(({ name }) => name), origins: 'hand', stops: [], to };
  }
  const isAlgebraic = list.dialect.notation.moves === 'algebraic';
  const algebraic = isAlgebraic ? readAlgebraic(list, text.replace(/ ?([-x]) ?/, '$1')) : undefined;
  if (algebraic) return algebraic;
  const lettered = isAlgebraic && pieces[0].some(({ written }) => written === text.charAt(0));
  const [from, ...stops] = readCells(board, text) ?? (lettered ? readCells(board, text.slice(1)) : undefined) ?? [];
  const to = stops.pop();
  if (from !== undefined && to !== undefined) {
    const named = readCells(board, text) ? undefined : pieces[0].filter(({ written }) => written === text.charAt(0));
    return { movers: named?.map(({ name }) => name), origins: [from], stops, to };
  }
  if (!isAlgebraic) return undefined;
  // A piece's letter typed small, where no file has that letter, or a whole move in capitals.
  const small = text.toLowerCase();
  return (
    readAlgebraic(list, text.charAt(0).toUpperCase() + small.slice(1)) ??
    (/^.[^a-z]+$/.test(text) ? readAlgebraic(list, small) : undefined)
  );
}

function readPattern(list: MoveList, text: string): Pattern | undefined {
  const whole = readBody(list, text);
  const [, body, letter = ''] = /^(.+?)[=/(]?([A-Za-z])\)?$/.exec(text) ?? [];
  if (whole || body === undefined) return whole;
  const pieces = list.core.tables.definition.pieces[0];
  const piece =
    pieces.find((each) => each.letter === letter.toUpperCase()) ??
    pieces.find(({ written }) => written === letter.toUpperCase());
  const pattern = piece && readBody(list, body);
  return pattern && { ...pattern, promotion: piece?.name };
}

/** Where routes with one result are one move, the legal move that a chain typed by another route amounts to. */
function byResult(list: MoveList, pattern: Pattern): MoveAct[] {
  const from = pattern.origins?.[0];
  if (typeof from !== 'number' || pattern.stops.length === 0) return [];
  const result = ({ to, arrives, captures }: MoveAct): string => `${to} ${arrives} ${captures.toSorted()}`;
  const results = new Set(matching(list, pattern, chainsFrom(list.core, from)).map(result));
  return list.acts.filter((act) => act.from === from && results.has(result(act)));
}

function malformed(list: MoveList, text: string, body: string): never {
  const { board } = list.core.tables.definition;
  if (
    !list.core.tables.definition.duel &&
    list.dialect.sides.some(({ letter }) => body.endsWith(`(${letter.toUpperCase()})`))
  ) {
    refuse('malformed-move', text, 'it names the winner of a duel, and there are no duels under these options');
  }
  const parts = body.split(/ ?[-x] ?/);
  const stranger =
    parts.length > 1
      ? parts.find((part) => /^\p{L}?\d+$/u.test(part) && cellNamed(board, part) === undefined)
      : undefined;
  if (stranger !== undefined) return refuse('malformed-move', text, noSuchCell(board, stranger));
  const example = list.acts[0];
  const examples = example ? [...new Set([textOf(list, example), list.idOf(example)])].map(quote) : [];
  return refuse(
    'malformed-move',
    text,
    examples.length > 0 ? `moves here are written like ${listOf(examples)}` : 'it names no cells of this board',
  );
}

function castlingNamed(list: MoveList, side: Side, text: string): string | undefined {
  const spelling = (name: string): string => name.toUpperCase().replaceAll('0', 'O').replace(/[- ]/g, '');
  return list.core.tables.castlings[side].find(({ name }) => spelling(name) === spelling(text))?.name;
}

/** A castling's name or a pattern, where text means that whichever side is to move and wherever the pieces stand. */
export function meaningOf(list: MoveList, text: string): string | Pattern | undefined {
  const body = bare(text);
  const [first, second] = SIDES.map((side) => castlingNamed(list, side, body));
  if (first !== undefined || second !== undefined) return first === second ? first : undefined;
  return list.dialect.notation.moves === 'wxf' && isWxf(body) ? undefined : readPattern(list, body);
}

/** The legal move that some text stands for. The core must hold the list's position. */
export function readMove(list: MoveList, text: string): MoveAct {
  const body = bare(text);
  const castling = castlingNamed(list, list.core.turn, body);

  let found: readonly MoveAct[];
  if (castling) {
    found = list.acts.filter((act) => act.castling?.name === castling);
    if (found.length === 0)
      refuse('illegal-move', text, 'to castle, both pieces must be unmoved, the way clear, and no cell of it attacked');
  } else if (list.dialect.notation.moves === 'wxf' && isWxf(body)) {
    found = readWxf(list, body);
    if (found.length === 0)
      refuse('illegal-move', text, `no move of ${possessive(list.dialect.sides[list.core.turn].name)} is written so`);
  } else {
    const pattern = readPattern(list, body);
    found = pattern ? matching(list, pattern, list.acts) : [];
    if (pattern && found.length === 0) found = byResult(list, pattern);
    // Moves that only their captures or status tell apart are known by their exact names.
    const exact =
      found.length === 1
        ? undefined
        : list.acts.find((act) => list.idOf(act) === body || bare(textOf(list, act)) === body);
    if (exact) return exact;
    if (pattern && found.length === 0) refuse('illegal-move', text, whyNot(list, pattern));
    if (!pattern) found = readFiles(list, body) ?? malformed(list, text, body);
    if (found.length === 0) refuse('illegal-move', text, 'there is no such capture from one file to the other');
  }

  const [first, second] = found;
  if (first && !second) return first;
  const choices = listOf(found.slice(0, 20).map((act) => textOf(list, act)));
  const promotes = found.every((act) => act.from === first?.from && list.promotion(act));
  return refuse(
    'ambiguous-move',
    text,
    promotes ? `say which piece it promotes to: ${choices}` : `it could be ${choices}`,
  );
}
