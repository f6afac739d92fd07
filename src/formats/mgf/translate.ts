import { ART } from '../../rules/art.ts';
import { LIMITS } from '../../rules/limits.ts';
import { Directions } from './directions.ts';
import type { Mgf, MgfPiece } from './document.ts';
import { movesOf } from './moves.ts';
import { boardEntry, pieceLetters, sideEntries } from './names.ts';
import { PrefixFinder } from './prefixes.ts';
import type { Warn } from './span.ts';
import { statusesOf } from './status.ts';
import { reportTraits, type Traits, traitsOf } from './traits.ts';

/** Some keys of a game file. Those whose value is undefined are not written. */
export type Section = Record<string, unknown>;

/** The rows of position text. */
function startingRows({ files, ranks, start }: Mgf, letters: ReadonlyMap<MgfPiece, string>): string {
  const letterOn = (cell: string): string => {
    const put = start.get(cell);
    const letter = (put && letters.get(put.piece)) ?? ' ';
    return put?.side === 1 ? letter.toLowerCase() : letter;
  };
  const rows = ranks.labels.map((rank) => files.labels.map((file) => letterOn(file + rank)).join(''));
  return rows
    .reverse()
    .join('/')
    .replace(/ +/g, (run) => String(run.length));
}

/** MGF states no goal, so these are all assumptions. */
function endings(mgf: Mgf, all: readonly Traits[], warn: Warn): Section {
  const royals = all.filter(({ royal }) => royal).map(({ piece }) => piece.name);
  const [royal] = royals;
  if (royal) warn(royal, 'MGF states no goal, so checkmate is taken to win and stalemate to draw');
  else warn(mgf, 'MGF states no goal and no piece is royal, so a side with no move is taken to lose');
  warn(mgf, 'so that games end, threefold repetition and 100 plies without progress are taken to draw');
  // As a rule, one royal piece cannot give check to another of its kind without standing in check.
  // A list of forces would read some names as a quantity.
  const lone = royals.length === 1 && !/^(?:any |a piece$)/.test(royal?.name ?? '') ? royal : undefined;
  if (lone) warn(lone, `a lone ${lone.name} is taken to be unable to win, so running out of time against it draws`);
  return {
    end: {
      ...(royal
        ? { checkmate: { lose: 'checkmate' }, stalemate: { draw: 'no moves' } }
        : { blocked: { lose: 'no moves', says: 'No move left' } }),
      'fifty-moves': { draw: { 'plies without progress': 100 }, says: 'Fifty-move rule' },
      'threefold-repetition': { draw: { repeated: 3 } },
    },
    'cannot win': lone && [{ with: lone.name }],
  };
}

/** The game file for an MGF file, in the groups of keys that are written together. */
export function translate(mgf: Mgf, warn: Warn): Section[] {
  const finder = new PrefixFinder(mgf, warn);
  const all = mgf.pieces.map((piece) => traitsOf(piece, finder.routes(piece), mgf));
  const letters = pieceLetters(mgf.pieces, warn);
  const directions = new Directions();
  const pawn = all.find(({ isPawn }) => isPawn);
  let forms = 0;

  const entryOf = (traits: Traits): [string, Section] => {
    const { piece, routes, royal, advances } = traits;
    const { name } = piece.name;
    const statuses = statusesOf(piece, [...new Set(routes.map(({ line }) => line))], warn);
    forms += statuses.forms;
    if (forms > LIMITS.forms) {
      piece.name.fail(
        `the pieces have more than ${LIMITS.forms} combinations of status; use fewer values`,
        'over-limit',
      );
    }
    reportTraits(traits, mgf, warn);
    const entry = {
      letter: letters.get(piece),
      written: traits === pawn ? '' : undefined,
      art: ART.find((art) => art === name.toLowerCase().replaceAll(' ', '-')),
      royal: royal || undefined,
      progress: advances || undefined,
      status: statuses.status.size > 0 ? statuses.status : undefined,
      moves: movesOf(routes, royal, statuses, directions),
    };
    return [name, entry];
  };

  const pieces = new Map(all.map(entryOf));
  const bySide = (meanings: readonly string[]) => new Map(mgf.sides.map(({ name }, side) => [name, meanings[side]]));
  const named = new Map([...directions.named].map(([name, meanings]) => [name, bySide(meanings)]));
  warn(mgf.sides[0], `the side that is named first, ${mgf.sides[0].name}, is taken to move first`);
  return [
    {
      format: 1,
      name: mgf.title.name,
      sides: sideEntries(mgf.sides),
      board: boardEntry(mgf, warn),
      directions: named.size > 0 ? named : undefined,
    },
    { pieces },
    { start: { position: startingRows(mgf, letters) } },
    endings(mgf, all, warn),
    {
      notation: all.some(({ royal }) => royal) ? { moves: 'algebraic' } : undefined,
      look: mgf.facesCorner ? { turn: 45 } : undefined,
    },
  ];
}
