import { loadGame } from 'boardwright';
import { Chess } from 'chess.js';
import { pick, seeded } from '../test/support/random.ts';
import { printTable, race, racePair, ratio, whole } from './timing.ts';

const ROUNDS = 5;
const LONGEST_GAME = 200;

/** Plays seeded random games, and counts their plies. `turn` plays one, or says that the game is over. */
function playRandomly<State>(
  plies: number,
  start: () => State,
  turn: (state: State, random: () => number) => State | undefined,
): number {
  const random = seeded(1);
  let played = 0;
  while (played < plies) {
    let state = turn(start(), random);
    for (let length = 0; state && length < LONGEST_GAME; length++, played++) state = turn(state, random);
  }
  return played;
}

/** Both libraries play the same games, since each picks from its moves' texts in order. */
export async function benchApi(): Promise<void> {
  const game = await loadGame('chess');
  const ours = (): number =>
    playRandomly(
      10_000,
      () => game.start(),
      (position, random) => {
        const texts = position.moves().map(({ text }) => text);
        return texts.length > 0 ? position.play(pick(texts.sort(), random)) : undefined;
      },
    );
  const theirs = (): number =>
    playRandomly(
      10_000,
      () => new Chess(),
      (chess, random) => {
        const texts = chess.moves();
        return texts.length > 0 && chess.move(pick(texts.sort(), random)) ? chess : undefined;
      },
    );
  const [a, b] = await racePair(ours, theirs, ROUNDS);
  if (a.work !== b.work) throw new Error('the two libraries played different games');
  printTable(
    'List the moves with their text, and play one by its text: plies a second',
    ['Boardwright', 'chess.js', 'Ratio'],
    [[whole(a.rate), whole(b.rate), `**${ratio(a, b).toFixed(1)}×**`]],
  );
}

export async function randomPliesASecond(id: string): Promise<number> {
  const game = await loadGame(id);
  const job = (): number =>
    playRandomly(
      5000,
      () => game.start(),
      (position, random) =>
        position.outcome()
          ? undefined
          : position.play(pick(position.moves().length > 0 ? position.moves() : position.actions(), random)),
    );
  return (await race(new Map([[id, job]]), ROUNDS)).get(id)!.rate;
}
