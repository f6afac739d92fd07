import { scramble, seededRandom } from '../rules/random.ts';
import { type Question, questionOf } from './question.ts';
import type { Player } from './types.ts';

/** Numbers from 0 up to 1, for one of a seed's many uses. */
export const seeded = (seed: number, use: number): (() => number) => seededRandom(scramble(scramble(seed) + use));

/** A seed for a player's next choice. */
export const seedFrom = (random: () => number): number => Math.floor(random() * 2 ** 31);

export const pick = <Item>(items: readonly Item[], random: () => number): Item =>
  items[Math.floor(random() * items.length)] as Item;

/** A question's own random numbers. With a seed, the same question always has the same ones. */
export const chanceFor = ({ actions }: Question, seed: number | undefined): (() => number) =>
  seed === undefined ? Math.random : seeded(seed, actions.length);

/** A player to whom every action is as good as another. */
export const createRandomPlayer = (): Player => ({
  name: 'Random',
  async choose(history, effort, watch) {
    watch?.signal?.throwIfAborted();
    const question = questionOf(history, effort);
    const action = pick(question.position.actions(), chanceFor(question, effort.seed));
    return { action, line: [action], depth: 0, nodes: 0 };
  },
  close: async () => {},
});
