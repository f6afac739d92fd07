// The value of a force's option: the name of a preset, or else the code of the variant in each slot.
import { splitValue } from '../../formats/game-file/options.ts';
import type { Choice } from '../../game/index.ts';

export type Force = Extract<Choice, { kind: 'force' }>;

export const codesOf = ({ presets }: Force, value: string): readonly string[] =>
  presets.find(({ name }) => name === value)?.codes ?? splitValue(value);

/** The preset that a value comes to, however it is written. */
export const presetOf = (force: Force, value: string): string | undefined =>
  force.presets.find(({ codes }) => codes.join() === codesOf(force, value).join())?.name;

/** The value with another variant in one slot. */
export function withVariant(force: Force, value: string, slot: number, code: string): string {
  const varied = codesOf(force, value).with(slot, code).join(',');
  return presetOf(force, varied) ?? varied;
}
