import { splitValue } from '../../formats/game-file/options.ts';
import { humanise } from '../../formats/words.ts';
import type { Choice, Game } from '../../game/index.ts';
import { codesOf, type Force, presetOf } from '../new-game/force.ts';

/** A force's pieces by name: `Free Panthan, Chained Warrior`. */
const namesIn = (force: Force, value: string): string =>
  codesOf(force, value)
    .map((code, slot) => force.slots[slot]?.variants.find((variant) => variant.code === code)?.name ?? code)
    .join(', ');

function inWords(choice: Choice, value: string): string {
  if (choice.kind === 'force') return humanise(presetOf(choice, value) ?? '') || namesIn(choice, value);
  const named = choice.kind === 'values' ? choice.values.find((each) => each.value === value)?.label : undefined;
  return named ?? (value.includes(',') ? value.replaceAll(',', ', ') : humanise(value));
}

/** Some of a game's options in words, each as `Captures: Forced`. */
export const termsOf = ({ choices }: Game, options: Game['options'], isWanted: (choice: Choice) => boolean): string[] =>
  choices
    .filter(isWanted)
    .map((choice) => `${choice.label}: ${inWords(choice, options[choice.name] ?? choice.default)}`);

export const isDefault = ({ options }: Game, choice: Choice): boolean => options[choice.name] === choice.default;

/** The pieces that an option leaves out, each with its cell. Only the game that has them knows what they are. */
function absentPieces(game: Game, { name }: Choice): string {
  const full = game.withOptions({ ...game.options, [name]: '' }).start();
  return splitValue(game.options[name] ?? '')
    .map((cell) => `${full.pieceAt(cell)?.title} ${cell}`)
    .join(', ');
}

/**
 * What a game's history opens with: its rules, and then each force and the pieces left out of it. Where the players
 * choose forces, no rules go without saying. Otherwise only the unusual ones are given.
 */
export function conditionsOf(game: Game): { rules: string[]; forces: [label: string, pieces: string][] } {
  const { choices, options } = game;
  const hasForces = choices.some(({ kind }) => kind === 'force');
  const isRule = ({ kind }: Choice): boolean => kind !== 'force' && kind !== 'absent';
  return {
    rules: termsOf(game, options, (choice) => isRule(choice) && (hasForces || !isDefault(game, choice)))
      // A rule that is simply in force needs no answer.
      .map((term) => term.replace(/: Yes$/, '')),
    forces: choices.flatMap((choice): [string, string][] => {
      const value = options[choice.name] ?? '';
      if (isRule(choice) || value === '') return [];
      return [[choice.label, choice.kind === 'force' ? namesIn(choice, value) : absentPieces(game, choice)]];
    }),
  };
}
