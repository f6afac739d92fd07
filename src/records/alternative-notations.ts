import type { Game } from '../game/index.ts';
import { definitionOf, notationOf } from '../game/internal.ts';
import { fromChinese } from './chinese.ts';
import type { Token } from './tokens.ts';

/** Another way to write a game's moves. */
export interface AlternativeNotation {
  readonly name: string;
  /** A move as the game itself would take it. */
  translate(move: string): string;
}

const ENGLISH = 'KQRBNP';

/** The King, Queen, Rook, Bishop, Knight and Pawn. Languages that share their letters are listed once. */
const LANGUAGES = Object.entries({
  German: 'K D T L S B',
  French: 'R D T F C P',
  Spanish: 'R D T A C P',
  Portuguese: 'R D T B C P',
  Dutch: 'K D T L P',
  Polish: 'K H W G S P',
  Czech: 'K D V S J P',
  Hungarian: 'K V B F H',
  Romanian: 'R D T N C P',
  // Those that look like Latin letters are often typed as such.
  Russian: 'Кр/Кp/Kp/Kр Ф Л С/C К/K',
}).map(([name, pieces]) => ({
  name,
  letters: new Map(
    pieces.split(' ').flatMap((ways, index) => ways.split('/').map((way) => [way, ENGLISH.charAt(index)] as const)),
  ),
}));

/** The letter of the piece that moves, or of what it promotes to. */
const PIECE = /(?<!\p{L})(?:[КK][рp]|\p{Lu})(?=[-x:×@]?[a-z\d]{0,2}[-x:×]?[a-z]\d)|(?<=\d[=/(]?)\p{Lu}(?![\p{L}\d])/gu;

/** The languages that have every letter in some moves, if any of those is not the game's own. */
function languagesOf(game: Game, moves: readonly string[]): AlternativeNotation[] {
  const used = [...new Set(moves.flatMap((move) => move.match(PIECE) ?? []))];
  const own = definitionOf(game).pieces[0].map(({ letter }) => letter);
  if (used.every((letter) => own.includes(letter))) return [];
  return LANGUAGES.filter(({ letters }) => used.every((letter) => letters.has(letter))).map(({ name, letters }) => ({
    name,
    translate: (move) => move.replace(PIECE, (letter) => letters.get(letter) ?? letter),
  }));
}

/** Coordinates whose ranks count from 0, as most xiangqi programs save them: `H2-E2`. */
export const ICCS: AlternativeNotation = {
  name: 'ICCS',
  translate: (move) =>
    /^[a-z]\d-?[a-z]\d\W*$/i.test(move) ? move.replace(/\d/g, (rank) => String(Number(rank) + 1)) : move,
};

const CHINESE: AlternativeNotation = { name: 'Chinese', translate: fromChinese };

/** The notations that are worth trying on moves that could not be read as they stand. */
export function alternativeNotationsOf(game: Game, tokens: readonly Token[]): AlternativeNotation[] {
  const moves = tokens.filter(({ kind }) => kind === 'move' || kind === 'aside').map(({ text }) => text);
  const notation = notationOf(game).moves;
  if (notation === 'algebraic') return languagesOf(game, moves);
  if (notation !== 'wxf') return [];
  return [CHINESE, ICCS].filter(({ translate }) => moves.some((move) => translate(move) !== move));
}
