import * as z from 'zod/mini';
import { ART } from '../../rules/art.ts';
import { CORNERS } from '../../rules/board/grid.ts';
import { STAGES } from './choice.ts';

/*
 * The shape of a game file, from which game.schema.json is made. Every key is optional and may be `null`, because any
 * part can come from `extends` or be deleted by it. What a whole game needs is checked once the parts are merged.
 */

type Loose<Shape extends z.core.$ZodShape> = { [Key in keyof Shape]: z.ZodMiniOptional<z.ZodMiniNullable<Shape[Key]>> };

function fields<Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniObject<Loose<Shape>, z.core.$strict> {
  const loose = Object.entries(shape).map(([key, type]) => [key, z.nullish(type)]);
  return z.strictObject(Object.fromEntries(loose) as Loose<Shape>);
}

function about<Type extends z.ZodMiniType>(description: string, type: Type): Type {
  const described = type.clone();
  z.globalRegistry.add(described, { description });
  return described;
}

const named = <Type extends z.ZodMiniType>(type: Type) => z.record(z.string(), z.nullable(type));
const oneOrMore = <Type extends z.ZodMiniType>(type: Type) => z.union([type, z.array(type)]);
const orBySide = <Type extends z.ZodMiniType>(type: Type) => z.union([type, named(type)]);

const text = z.union([z.string(), z.number()]);
const texts = oneOrMore(text);
const flag = z.boolean();
const word = z.union([z.string(), z.number(), z.boolean()]);
const number = z.union([z.number(), z.string().check(z.regex(/^\$/))]);
const cells = about('Cells: `e4`, `a2..h7`, `own rank 2`, `far edge`, `anywhere` or a zone', texts);
const directions = about('Directions: `forward`, `diagonal`, `any`, `2 by 1`, `2 forward + left`', texts);
const tests = about(
  'Tests of a cell: `empty`, `enemy`, `friend`, `piece`, `any`, `unattacked empty`, `enemy King`',
  texts,
);
const count = about('`2`, `up to 3`, `2 to 5` or `1 or more`', text);

const legKeys = {
  steps: count,
  over: tests,
  capturing: tests,
  turning: about(
    '`freely`, or turns in degrees taken in rotation',
    z.union([z.literal('freely'), oneOrMore(z.number())]),
  ),
};

const leg = fields({
  go: about('Directions, or `on` to continue straight', texts),
  bend: about('The turn from the leg before, in degrees', z.number()),
  ...legKeys,
});

const move = fields({
  step: directions,
  leap: directions,
  slide: directions,
  walk: directions,
  jump: directions,
  route: oneOrMore(leg),
  betza: about("Betza's notation, such as `fmWfcF`", z.string()),
  ...legKeys,
  'run-up': count,
  beyond: count,
  to: tests,
  from: cells,
  into: cells,
  when: about('`unmoved`, `unattacked`, or a status such as `mood is calm`', texts),
  sets: named(word),
  again: about('After a capture, go on capturing', z.enum(['while possible', 'at will'])),
  'en passant': z.enum(['allows', 'captures']),
});

const escapeKeys = { name: text, about: text, value: number, moves: oneOrMore(move) };
const escapeRule = fields({ ...escapeKeys, variants: named(fields(escapeKeys)) });

const pieceKeys = {
  art: z.enum(ART),
  about: text,
  value: about('Its worth in duels, wagers and the judgement of a computer player', number),
  moves: oneOrMore(move),
  royal: about('No move may leave it attacked', flag),
  progress: about('Moving it restarts the count of plies without progress', flag),
  promotes: fields({
    in: cells,
    to: texts,
    optional: flag,
    'in a chain': z.enum(['ends it', 'only at the end', 'goes on']),
  }),
  castles: named(fields({ with: text, toward: text, to: text, 'partner to': text })),
  drops: cells,
  status: about('What it remembers, with the values at the start', named(word)),
  duels: about('`false` if it is taken without a roll', flag),
  ransomed: about('`false` if it pays no ransom', flag),
};

const piece = fields({
  letter: about('One capital, for position text', text),
  written: about('What stands for it in move text, if not its letter', text),
  ...pieceKeys,
  escape: about('A move that it may make once a game, at any time', escapeRule),
  variants: about('Other ways that it may move, by code', named(fields({ name: text, ...pieceKeys }))),
});

const board = fields({
  files: about('How many, or their names in order', texts),
  ranks: about('How many, or their names in order', texts),
  'play on': z.enum(['squares', 'points']),
  use: z.enum(['dark cells', 'light cells']),
  'numbered from': z.enum(CORNERS),
  without: cells,
  hexagon: about('The cells along one edge of a hexagonal board', number),
  rings: number,
  spokes: number,
  points: about('Each point, at [x, y]', named(z.array(z.number()))),
  lines: about('Each line, as the names of its points in order', z.array(texts)),
});

const start = fields({
  position: about('The rows of position text', text),
  pieces: about('Cells, by side and kind', named(named(cells))),
  shuffle: fields({ cells, number, place: oneOrMore(fields({ pieces: texts, on: cells })) }),
  first: about('The side that moves first', text),
});

const turn = fields({
  must: z.enum(['capture', 'capture the most']),
  otherwise: z.enum(['illegal', 'huffed', 'forgiven']),
  pass: flag,
  'same move': z.enum(['result', 'route', 'ends']),
  'captured leave': z.enum(['at once', 'after the move']),
});

const matchups = oneOrMore(fields({ with: texts, against: texts, 'one colour': text }));

const condition = z.union([
  z.enum(['no moves', 'checkmate', 'neither can win']),
  fields({
    'pieces at most': number,
    of: text,
    reaches: cells,
    captures: text,
    with: text,
    passes: number,
    repeated: number,
    'perpetual check': number,
    'plies without progress': number,
    plies: number,
    forces: matchups,
    'even forces of at most': number,
  }),
]);

const ending = fields({
  win: condition,
  lose: condition,
  draw: condition,
  says: about('Its words, for players', text),
  points: about("The winner's share of the point", number),
});

const ruleKeys = {
  board,
  zones: about('Names for sets of cells', named(orBySide(cells))),
  directions: about('Names for directions', named(orBySide(directions))),
  pieces: named(piece),
  start,
  turn,
  hands: about("Captured pieces join the captor's hand", fields({ promoted: z.enum(['revert', 'stay']) })),
  duel: about('Captures are settled by dice', fields({ dice: number, each: text })),
  wager: z.enum(['winner takes all', 'ransom']),
  end: about('The endings, by reason', named(ending)),
  'cannot win': matchups,
  notation: fields({
    moves: z.enum(['route', 'ends', 'algebraic', 'wxf']),
    position: z.enum(['plain', 'fen', 'pdn']),
    record: z.enum(['pgn', 'jetan']),
    marks: about("What follows a game's last move, by reason or by `win` and `draw`", named(text)),
  }),
  look: fields({
    light: text,
    dark: text,
    turn: about('45 draws the board with a corner toward each player', z.literal([0, 45])),
    tokens: about('What the round xiangqi tokens bear', z.enum(['pictures', 'characters'])),
    'add lines': z.array(texts),
    'omit lines': z.array(texts),
  }),
  engine: about(
    'An outside engine, and the fingerprint of the rules that it knows',
    fields({ name: text, rules: text, settings: named(word) }),
  ),
};

const option = fields({
  label: text,
  about: text,
  default: word,
  owner: about('The side that chooses, if not both', text),
  stage: z.enum(STAGES),
  values: named(fields({ label: text, about: text, rules: fields(ruleKeys) })),
  number: about('A range, such as `0 to 8`', text),
  picks: z.literal('force'),
  'leaves out': fields({ keep: texts, 'at least': number }),
});

export const gameFile = fields({
  format: z.literal(1),
  extends: about('A game to build on', z.string()),
  name: text,
  about: text,
  sources: texts,
  sides: z.array(z.union([text, fields({ name: text, letter: text, colour: text })])),
  ...ruleKeys,
  forces: about('Sets of variants, by name', named(texts)),
  options: named(option),
});

/** Parts that recur, under the names that the JSON Schema gives them. */
export const PARTS = { cells, directions, tests, move, piece, board, condition, matchups, start, turn, ending };

export type FileSpec = z.infer<typeof gameFile>;
export type BoardSpec = z.infer<typeof board>;
export type LegSpec = z.infer<typeof leg>;
export type MoveSpec = z.infer<typeof move>;
export type PieceSpec = z.infer<typeof piece>;
export type StartSpec = z.infer<typeof start>;
export type ConditionSpec = z.infer<typeof condition>;
export type MatchupsSpec = z.infer<typeof matchups>;
export type OptionSpec = z.infer<typeof option>;
export type Text = z.infer<typeof text>;
export type Texts = z.infer<typeof texts>;
