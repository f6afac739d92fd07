// Plays seeded random games on this build and on another, and fails at the first difference that a program could see:
// `npm run compare -- FOLDER [GAMES]`, where FOLDER is a built checkout. Both read that checkout's game files.
import { deepStrictEqual } from 'node:assert';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Action, Game, Position } from 'boardwright';
import * as ours from 'boardwright';
import { seededRandom } from '../src/rules/random.ts';

const MAX_PLIES = 200;

const [folder, games = '10'] = process.argv.slice(2);
if (!folder) throw new Error('Name a built checkout to compare with.');
const theirs: typeof ours = await import(pathToFileURL(resolve(folder, 'dist/game/node.js')).href);

const actionsOf = (position: Position): Action[] =>
  position.next.kind === 'chance' ? position.actions() : position.game.sides.flatMap((side) => position.actions(side));

function factsOf(position: Position): unknown {
  const text = String(position);
  return {
    text,
    reread: String(position.game.position(text)),
    state: [position.next, position.outcome(), position.stakes(), position.countdown(), position.duel()],
    actions: actionsOf(position).map(({ kind, side, id, text, cells, changes, probability }) => [
      [kind, side, id, text, cells, probability],
      changes,
    ]),
  };
}

/** The defaults, and then each option's other values one at a time, and mixtures of them. */
function optionSetsOf({ choices }: Game, random: () => number): Record<string, string>[] {
  const valuesOf = (choice: Game['choices'][number]): string[] => {
    if (choice.kind === 'number') return [String(choice.min), String(choice.max)];
    if (choice.kind === 'force') return choice.presets.map(({ name }) => name);
    return choice.kind === 'absent' ? [] : choice.values.map(({ value }) => value);
  };
  const open = choices.map((choice) => [choice.name, valuesOf(choice)] as const).filter(([, { length }]) => length > 0);
  const mixture = (): Record<string, string> =>
    Object.fromEntries(open.map(([name, values]) => [name, values[Math.floor(random() * values.length)] ?? '']));
  const singles = open.flatMap(([name, values]) => values.map((value) => ({ [name]: value })));
  return open.length === 0 ? [{}] : [...singles, mixture(), mixture(), mixture()];
}

let positions = 0;
for (const place of ['games', 'test/data/games']) {
  for (const file of readdirSync(join(folder, place))) {
    const path = resolve(folder, place, file);
    const random = seededRandom(1);
    const loaded = await Promise.all([ours.loadGame(path), theirs.loadGame(path)]);
    for (const options of optionSetsOf(loaded[0], random)) {
      const own = loaded[0].withOptions(options);
      const other = loaded[1].withOptions(own.options);
      deepStrictEqual([file, options, own.fingerprint], [file, options, other.fingerprint]);
      for (let game = 0; game < Number(games); game++) {
        let [mine, yours] = [own.start(), other.start()];
        for (let ply = 0; ply < MAX_PLIES; ply++, positions++) {
          deepStrictEqual([file, options, factsOf(mine)], [file, options, factsOf(yours)]);
          const actions = actionsOf(mine);
          // Captures and rare kinds of action are favoured, since a uniform choice seldom reaches the endings.
          const lively = actions.filter(({ kind, changes }) => kind !== 'move' || changes.length !== 1);
          const pool = lively.length > 0 && random() < 0.4 ? lively : actions;
          const action = pool[Math.floor(random() * pool.length)];
          if (!action) break;
          [mine, yours] = [mine.play(random() < 0.5 ? action : action.text), yours.play(action.id)];
        }
      }
    }
    console.error(`${file}: the same`);
  }
}
console.log(`${positions.toLocaleString('en')} positions are the same.`);
