import { RANDOM } from '../formats/game-file/options.ts';
import type { Game } from '../game/game.ts';
import type { Position } from '../game/position.ts';
import type { Action } from '../game/types.ts';
import { checkUnfinished } from '../game/unfinished.ts';
import { pick } from './random.ts';

/** How many openings are drawn in search of one that is new and quiet. */
const TRIES = 40;

export interface Opening {
  readonly start: Position;
  readonly actions: readonly Action[];
  readonly position: Position;
}

/** Draws a game's start with the run's random numbers, where the set-up varies. */
export type Starts = (random: () => number) => Position;

/** The position that the next game of a run begins from. */
export function nextStart(start: Position | Starts, random: () => number): Position {
  const position = typeof start === 'function' ? start(random) : start;
  checkUnfinished(position);
  return position;
}

/** A set-up that the game, or the options that were `given` for it, leave to chance is drawn again for each start. */
export function startsOf(game: Game, given: Readonly<Record<string, string>> = {}): Starts {
  const drawn = game.choices
    .filter((choice) => choice.kind === 'number')
    .filter((choice) => (given[choice.name] ?? choice.default) === RANDOM);
  if (drawn.length === 0) {
    const start = game.start();
    return () => start;
  }
  return (random) => {
    const numbers = drawn.map(({ name, min, max }) => [name, min + Math.floor(random() * (max - min + 1))]);
    return game.withOptions({ ...game.options, ...Object.fromEntries(numbers) }).start();
  };
}

const takes = ({ changes }: Action): boolean => changes.some(({ kind }) => kind === 'remove');

/** Random moves that take nothing. It stops short where there are none, or where one would end the game. */
function randomOpening(start: Position, plies: number, random: () => number): Opening {
  const actions: Action[] = [];
  let position = start;
  while (actions.length < plies && position.next.kind === 'turn') {
    const move: Action | undefined = pick(
      position.moves().filter((each) => !takes(each)),
      random,
    );
    const after: Position | undefined = move && position.play(move);
    if (!move || after?.next.kind !== 'turn') break;
    actions.push(move);
    position = after;
  }
  return { start, actions, position };
}

/** A few random plies. It prefers an opening that is not in `used`, to which it is added, and then one that leaves nothing to take. */
export function openingFrom(start: Position, plies: number, random: () => number, used: Set<string>): Opening {
  const faults = ({ position }: Opening): number =>
    (used.has(String(position)) ? 2 : 0) + (position.moves().some(takes) ? 1 : 0);
  let best = randomOpening(start, plies, random);
  for (let tries = 1; tries < TRIES && plies > 0 && faults(best) > 0; tries++) {
    const other = randomOpening(start, plies, random);
    if (faults(other) < faults(best)) best = other;
  }
  used.add(String(best.position));
  return best;
}
