import { randomInt } from 'node:crypto';
import { drawSvg, type Tuning } from '../../draw/index.ts';
import { animationExcess } from '../../draw/link-limits.ts';
import { type MoveList, readMoveList } from '../../draw/move-list.ts';
import { measure } from '../../draw/node/measure.ts';
import { RANDOM } from '../../formats/game-file/options.ts';
import { BoardwrightError, type Game, type Position } from '../../game/index.ts';
import { isLasting } from '../games/catalogue.ts';
import type { Shelf } from '../games/shelf.ts';
import { Busy } from '../refusals.ts';
import type { Turns } from '../turns.ts';
import type { Order, Picture, Route } from './delivery.ts';
import { Film } from './film.ts';
import { type Query, readView } from './parameters.ts';

const MOST_MOVES = 1000;

/** Milliseconds for which one list of moves may hold the event loop: at a time, and in all. */
const PLAY = { slice: 4, whole: 3000 } as const;

/** Draws a game. `read` is for a service that has its own way with position text. */
export type DrawGame = (
  id: string,
  text: string,
  order: Order,
  read?: (game: Game, text: string) => Position,
) => Promise<Picture>;

const NO_MOVES: MoveList = { start: undefined, moves: [] };

const overLimit = (message: string): BoardwrightError => new BoardwrightError('over-limit', message);

/**
 * Every option's value, and whether any was drawn. A drawn number shapes only the start, so any other diagram takes
 * the lowest and stays the same from one request to the next.
 */
function optionsOf(
  { choices }: Game,
  query: Query,
  isStart: boolean,
): { options: Record<string, string>; drawn: boolean } {
  const options: Record<string, string> = {};
  let drawn = false;
  for (const choice of choices) {
    let value = query.get(choice.name) || choice.default;
    if (choice.kind === 'number' && value.trim().toLowerCase() === RANDOM) {
      value = String(isStart ? randomInt(choice.min, choice.max + 1) : choice.min);
      drawn ||= isStart;
    }
    options[choice.name] = value;
  }
  return { options, drawn };
}

function checkAnimation(frames: number, first: string): void {
  const excess = animationExcess(frames, measure(first));
  if (excess) throw overLimit(excess);
}

/** Plays moves a few at a time, since a contrived position can make each of them a long search. */
async function playAll(film: Film, moves: readonly string[], turns: Turns): Promise<void> {
  const left = moves.toReversed();
  let spent = 0;
  const slice = (): void => {
    const start = performance.now();
    do film.play(left.pop() ?? '');
    while (left.length > 0 && performance.now() - start < PLAY.slice);
    spent += performance.now() - start;
  };
  await turns.begin(slice);
  while (left.length > 0) {
    // The clock also counts other programs' time, so it cannot blame the moves.
    if (spent > PLAY.whole) throw new Busy(503, 'The server is too busy for these moves. Try again, or ask for fewer.');
    await turns.resume(slice);
  }
}

export function gameDrawer(tuning: Tuning, shelf: Shelf): DrawGame {
  return async (id, given, { format, query }, read = (game, text) => game.position(text)) => {
    const list = query.get('moves');
    const { start, moves } = list ? readMoveList(list) : NO_MOVES;
    const text = start || given;
    if (moves.length > MOST_MOVES) throw overLimit(`There are ${moves.length} moves, and the limit is ${MOST_MOVES}.`);

    const plain = await shelf.plain(id);
    const { options, drawn } = optionsOf(plain, query, text === 'start');
    const game = await shelf.varied(plain, options);
    const position = text === 'start' ? game.start() : text === 'empty' ? game.empty() : read(game, text);
    const view = query.size > 0 ? { ...readView(game, query), tuning } : { tuning };
    const film = new Film(position, view, format === 'gif');
    if (moves.length > 0) {
      if (format === 'gif') checkAnimation(moves.length + 1, drawSvg(position, view));
      await playAll(film, moves, shelf.turns);
    }
    return { frames: film.finish(query), varies: drawn || !isLasting(id) };
  };
}

/** `/<game>/<position>.svg`. With chess's rows alone, it is also the Game Board Service's route. */
export const gameRoute = (draw: DrawGame): Route => [
  '/:game/*',
  (order) => draw(order.params.game ?? '', order.stem.replace(/[+_]/g, ' '), order),
];
