import { BoardwrightError } from '../../rules/error.ts';
import { inAnyCase, quote, unknown } from '../words.ts';
import type { Choice, Options } from './choice.ts';
import { readForce } from './forces.ts';

export const RANDOM = 'random';

export const splitValue = (value: string): string[] => value.split(/[\s,;]+/).filter(Boolean);

/** The one string form of a value, however it was typed. Cells to leave out are put in order once the board is known. */
export function canonical(choice: Choice, typed: string): string {
  const value = typed.trim();
  const fail = (message: string): never => {
    throw new BoardwrightError('invalid-option', message);
  };
  switch (choice.kind) {
    case 'values': {
      const known = choice.values.map((each) => each.value);
      return inAnyCase(value, known) ?? fail(unknown('value', value, known));
    }
    case 'number':
      if (
        (choice.step ? /^\d+(\.[05]0*)?$/ : /^\d+$/).test(value) &&
        Number(value) >= choice.min &&
        Number(value) <= choice.max
      )
        return String(Number(value));
      return (
        inAnyCase(value, [RANDOM]) ??
        fail(
          `${quote(value)} is not a whole number${choice.step ? ' or a half' : ''} from ${choice.min} to ${choice.max}, or \`random\``,
        )
      );
    case 'force': {
      const names = choice.presets.map(({ name }) => name);
      const codes = splitValue(value);
      if (codes.length <= 1 && choice.slots.length > 1)
        return inAnyCase(value, names) ?? fail(unknown('force', value, names));
      const force = inAnyCase(value, names) ?? readForce(choice.slots, codes).join();
      return choice.presets.find((preset) => preset.codes.join() === force)?.name ?? force;
    }
    case 'absent':
      return splitValue(value).join();
  }
}

export const optionError = (name: string, message: string): BoardwrightError =>
  new BoardwrightError('invalid-option', `option ${quote(name)}: ${message}`);

/** Every option's value, with defaults filled in and numbers drawn. */
export function resolveOptions(
  choices: readonly Choice[],
  options: Options,
  random: () => number,
): Record<string, string> {
  const names = choices.map(({ name }) => name);
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && !names.includes(name))
      throw new BoardwrightError('invalid-option', unknown('option', name, names));
  }
  const resolved = choices.map((choice) => {
    const given = Object.hasOwn(options, choice.name) ? options[choice.name] : undefined;
    try {
      const value = given === undefined ? choice.default : canonical(choice, String(given));
      const draws = choice.kind === 'number' && value === RANDOM;
      return [
        choice.name,
        draws ? String(choice.min + Math.floor(random() * (choice.max - choice.min + 1))) : value,
      ] as const;
    } catch (error) {
      throw optionError(choice.name, (error as Error).message);
    }
  });
  return Object.fromEntries(resolved);
}
