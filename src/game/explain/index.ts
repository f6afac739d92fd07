import { possessive } from '../../formats/words.ts';
import { isForeign } from '../../rules/armies.ts';
import { SIDES, type Side } from '../../rules/board/board.ts';
import { BoardwrightError } from '../../rules/error.ts';
import { Game } from '../game.ts';
import type { Position } from '../position.ts';
import type { Piece } from '../types.ts';
import { boardOf } from './board.ts';
import { capturesOf } from './captures.ts';
import { castlingOf } from './castling.ts';
import { contextOf, type ExplainContext, shortName } from './context.ts';
import { enPassantOf } from './en-passant.ts';
import { drawsOf, goalOf } from './endings.ts';
import { escapesOf } from './escapes.ts';
import { notationOf } from './notation.ts';
import { sentencesOf } from './pieces.ts';
import { setUpOf } from './set-up.ts';
import { duelsOf, wagerOf } from './stakes.ts';
import { termsOf } from './terms.ts';
import { dropsOf, turnOf } from './turn.ts';

/** In reading order: what a player needs on every move comes first, and what is rare comes last. */
const TITLES = {
  goal: 'Goal',
  turn: 'Taking turns',
  pieces: 'The pieces',
  captures: 'Capturing',
  drops: 'Drops',
  duels: 'Duels',
  escapes: 'Escapes',
  castling: 'Castling',
  'en-passant': 'En passant',
  board: 'The board',
  'set-up': 'Setting up',
  wager: 'The wager',
  draws: 'Draws',
  notation: 'Reading the moves',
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
  /** A first sentence that ends in a colon introduces the rest. */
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
  /**
   * For play with no program to keep the rules or offer options. Adds the penalty for a missed capture and how to roll,
   * calls a piece by its kind, not by the variant that was chosen, and leaves out how a move list is written.
   */
  readonly onPaper?: boolean | undefined;
  /** The text goes with a picture of the set-up that names the cells, and may refer to it. */
  readonly withDiagram?: boolean | undefined;
  /** The position to set up. By default, the start. */
  readonly position?: Position | undefined;
}

function piecesOf(game: Game, context: ExplainContext, onPaper: boolean): PieceRules[] {
  return context.pieces[0].flatMap((_, kind) => {
    const of = (side: Side): PieceRules => {
      const piece = game.pieces(game.sides[side])[kind] as Piece;
      const rules = context.pieces[side][kind];
      const title = onPaper ? shortName(piece) : piece.title;
      return { title, pieces: [piece], sentences: rules ? sentencesOf(context, rules, side) : [] };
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
export function explain(
  game: Game,
  { onPaper = false, withDiagram = false, position }: ExplainOptions = {},
): Explanation {
  if (!(game instanceof Game)) throw new BoardwrightError('invalid-argument', 'explain needs a game, from `loadGame`');
  if (position && position.game !== game)
    throw new BoardwrightError('invalid-argument', 'the position to explain belongs to another game');
  const context = contextOf(game);
  const start = game.start();
  const shown = position ?? start;
  const pieces = piecesOf(game, context, onPaper);
  const moves = pieces.map(({ sentences }) => sentences.join(' '));
  const told: Record<RulesSection['id'], string[]> = {
    goal: goalOf(context),
    turn: turnOf(context, shown.turn, onPaper),
    captures: capturesOf(context, onPaper),
    drops: dropsOf(context),
    duels: duelsOf(context, onPaper),
    escapes: escapesOf(context),
    castling: castlingOf(context),
    'en-passant': enPassantOf(context),
    'set-up': setUpOf(context, shown, String(shown) === String(start), withDiagram),
    wager: wagerOf(context, start.stakes()?.antes),
    draws: drawsOf(context),
    notation: onPaper ? [] : notationOf(context, start),
    // These two define what the others have mentioned, so they are written last.
    pieces: termsOf(context, moves),
    board: boardOf(context, moves.join(' '), withDiagram),
  };
  const sections = (Object.keys(TITLES) as RulesSection['id'][])
    .map((id) => ({ id, title: TITLES[id], sentences: told[id], pieces: id === 'pieces' ? pieces : [] }))
    .filter((section) => section.sentences.length + section.pieces.length > 0);
  return { name: game.name, about: game.about, sections };
}
