import { possessive } from '../../formats/words.ts';
import { isForeign } from '../../rules/armies.ts';
import { SIDES, type Side } from '../../rules/board/board.ts';
import { BoardwrightError } from '../../rules/error.ts';
import { Game } from '../game.ts';
import type { Position } from '../position.ts';
import type { Piece } from '../types.ts';
import { type Context, contextOf } from './context.ts';
import { drawsOf, goalOf } from './endings.ts';
import { sentencesOf } from './pieces.ts';
import { capturesOf, castlingOf, dropsOf, duelsOf, enPassantOf, escapesOf, turnOf, wagerOf } from './play.ts';
import { boardOf, setUpOf } from './set-up.ts';

const TITLES = {
  goal: 'Goal',
  board: 'The board',
  'set-up': 'Setting up',
  turn: 'Taking turns',
  pieces: 'The pieces',
  captures: 'Capturing',
  castling: 'Castling',
  'en-passant': 'En passant',
  drops: 'Drops',
  escapes: 'Escapes',
  duels: 'Duels',
  wager: 'The wager',
  draws: 'Draws',
} as const;

/** How one kind of piece moves. */
export interface PieceRules {
  /** Its name, with its side's where the two sides' rules differ. */
  readonly title: string;
  /** The piece of each side that these rules are for. */
  readonly pieces: readonly Piece[];
  readonly sentences: readonly string[];
}

export interface RulesSection {
  readonly id: keyof typeof TITLES;
  readonly title: string;
  readonly sentences: readonly string[];
  /** Empty except in the section `pieces`. */
  readonly pieces: readonly PieceRules[];
}

/** A game's rules in plain text, in reading order. A section that the game has no use for is left out. */
export interface Explanation {
  readonly name: string;
  readonly about: string;
  readonly sections: readonly RulesSection[];
}

export interface ExplainOptions {
  /** Adds what players need when no program keeps the rules: the penalty for a missed capture, and how to roll. */
  readonly onPaper?: boolean | undefined;
  /** The position to set up. By default, the start. */
  readonly position?: Position | undefined;
}

function piecesOf(game: Game, context: Context): PieceRules[] {
  return context.pieces[0].flatMap((_, kind) => {
    const of = (side: Side): PieceRules => {
      const piece = game.pieces(game.sides[side])[kind] as Piece;
      const rules = context.pieces[side][kind];
      return { title: piece.title, pieces: [piece], sentences: rules ? sentencesOf(context, rules, side) : [] };
    };
    const [first, second] = [of(0), of(1)];
    const owners = SIDES.filter((side) => !isForeign(context, side, kind));
    if (owners.length === 1) return owners.map(of);
    if (first.title === second.title && first.sentences.join() === second.sentences.join())
      return [{ ...first, pieces: [...first.pieces, ...second.pieces] }];
    return [first, second].map((each, side) => ({
      ...each,
      title: `${possessive(game.sides[side] ?? '', '’')} ${each.title}`,
    }));
  });
}

/** A game's rules in words, under its options, made from its file alone. */
export function explain(game: Game, { onPaper = false, position }: ExplainOptions = {}): Explanation {
  if (!(game instanceof Game)) throw new BoardwrightError('invalid-argument', 'explain needs a game, from `loadGame`');
  if (position && position.game !== game)
    throw new BoardwrightError('invalid-argument', 'the position to explain belongs to another game');
  const context = contextOf(game);
  const start = game.start();
  const pieces = piecesOf(game, context);
  const goal = goalOf(context);
  const told: Record<RulesSection['id'], string[]> = {
    goal,
    board: boardOf(context, [...goal, ...pieces.flatMap(({ sentences }) => sentences)].join(' ')),
    'set-up': setUpOf(context, position ?? start, !position || String(position) === String(start)),
    turn: turnOf(context),
    pieces: [],
    captures: capturesOf(context, onPaper),
    castling: castlingOf(context),
    'en-passant': enPassantOf(context),
    drops: dropsOf(context, onPaper),
    escapes: escapesOf(context),
    duels: duelsOf(context, onPaper),
    wager: wagerOf(context, start.stakes()?.antes),
    draws: drawsOf(context),
  };
  const sections = (Object.keys(TITLES) as RulesSection['id'][])
    .map((id) => ({ id, title: TITLES[id], sentences: told[id], pieces: id === 'pieces' ? pieces : [] }))
    .filter((section) => section.sentences.length + section.pieces.length > 0);
  return { name: game.name, about: game.about, sections };
}
