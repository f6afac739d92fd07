import { optionError, RANDOM } from '../../formats/game-file/options.ts';
import type { Choice, Game } from '../../game/index.ts';
import { sentenceOf } from '../words.ts';

/** A value for every option, as a form holds them. */
export type OptionValues = Readonly<Record<string, string>>;

/** The game under some options, or what is wrong with them and, where one is to blame, the option. */
export type OptionsResult = { readonly game: Game } | { readonly fault: string; readonly option: string | undefined };

/** The options in force, except that a number which is drawn by default is drawn again. */
export const optionValuesOf = ({ choices, options }: Game): OptionValues =>
  Object.fromEntries(
    choices.map(({ name, default: usual }) => [name, usual === RANDOM ? usual : (options[name] ?? usual)]),
  );

export function tryOptions(game: Game, optionValues: OptionValues): OptionsResult {
  try {
    return { game: game.withOptions(optionValues) };
  } catch (error) {
    // A message about one option begins by naming it, which is not needed beside its own field.
    const message = error instanceof Error ? error.message : String(error);
    const lead = (name: string): string => optionError(name, '').message;
    const option = game.choices.find(({ name }) => message.startsWith(lead(name)))?.name;
    return { fault: sentenceOf(option === undefined ? message : message.slice(lead(option).length)), option };
  }
}

/** The props of the field for one kind of option. */
export interface FieldProps<Kind extends Choice['kind']> {
  readonly choice: Extract<Choice, { kind: Kind }>;
  readonly value: string;
  onChange(value: string): void;
}
