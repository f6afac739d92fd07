import { readdirSync, readFileSync } from 'node:fs';
import { loadGame, parseGame } from '../../src/game/index.ts';
import { definitionOf } from '../../src/game/internal.ts';
import { mechanism as language } from '../../src/mechanisms/language/rules.ts';
import { pick, seeded } from '../support/random.ts';

const SHIPPED = new URL('../../games/', import.meta.url);
const INVENTED = new URL('../data/games/', import.meta.url);

const namesIn = (folder) => readdirSync(folder).flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? []);

export const inventedGame = (name, options = {}) =>
  parseGame(readFileSync(new URL(`${name}.yaml`, INVENTED), 'utf8'), options);

export const samplerSetups = async () =>
  setupsOf('sampler', await parseGame(readFileSync(new URL('../data/phrases/sampler.yaml', import.meta.url), 'utf8')));

export const hasPhrases = (game) => language.isUsed(definitionOf(game));

/** The values of an option that are worth a run of their own. */
function valuesOf(game, choice, random) {
  const some = (make) => [make(), make()];
  switch (choice.kind) {
    case 'values':
      return choice.values.map(({ value }) => value);
    case 'number':
      return [choice.min, choice.max, choice.min + Math.floor(random() * (choice.max - choice.min))];
    case 'force':
      return [
        ...choice.presets.map(({ name }) => name),
        ...some(() => choice.slots.map(({ variants }) => pick(variants, random).code).join()),
      ];
    default: {
      const spare = [...game.start().pieces()].filter(
        ([, { side, name }]) => side === choice.owner && !choice.keep.includes(name),
      );
      return [
        spare
          .filter(() => random() < 0.4)
          .map(([cell]) => cell)
          .join(),
      ];
    }
  }
}

function setupsOf(name, game) {
  const random = seeded(name.length);
  // A drawn number is fixed, so that every run is the same.
  const drawn = game.choices.filter((choice) => choice.default === 'random');
  const base = Object.fromEntries(drawn.map((choice) => [choice.name, valuesOf(game, choice, random).at(-1)]));
  const values = game.choices.map((choice) => [choice.name, valuesOf(game, choice, random)]);
  const singly = values.flatMap(([key, each]) => each.map((value) => ({ [key]: value })));
  const mixed = Array.from({ length: values.length > 1 ? 6 : 0 }, () =>
    Object.fromEntries(values.map(([key, each]) => [key, pick([...each, game.options[key]], random)])),
  );
  const games = [{}, ...singly, ...mixed].map((options) => {
    const all = { ...base, ...options };
    return {
      name: [name, ...Object.entries(all).map((pair) => pair.join('='))].join(' '),
      game: game.withOptions(all),
    };
  });
  const keys = games.map((setup) => JSON.stringify(setup.game.options));
  return games.filter((_, index) => keys.indexOf(keys[index]) === index);
}

/** Every game file, shipped or invented, under its defaults, under each other value of each option, and under mixtures. */
export async function everySetup() {
  const files = [
    ...namesIn(SHIPPED).map(async (name) => setupsOf(name, await loadGame(name))),
    ...namesIn(INVENTED).map(async (name) => setupsOf(name, await inventedGame(name))),
  ];
  return await Promise.all(files);
}

/** The first and last of a game's setups, on a board so small that a few plies bring pieces together and end the game. */
export const smallSetups = (setups: ReturnType<typeof setupsOf>) =>
  [...new Set([setups[0], setups.at(-1)])].map(({ name, game }) =>
    'boardSize' in game.options
      ? { name: `${name}, shrunk`, game: game.withOptions({ ...game.options, boardSize: smallSize(game) }) }
      : { name, game },
  );

function smallSize(game): number {
  return Math.max(4, game.choices.find(({ name }) => name === 'boardSize').min);
}
