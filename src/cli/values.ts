import { InvalidArgumentError } from 'commander';

/* Readers of the values of arguments and flags. */

export type Pairs = Readonly<Record<string, string>>;

/** For a repeated `KEY=VALUE` flag. */
export function addPair(text: string, earlier: Pairs | undefined): Pairs {
  const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError('Write it as KEY=VALUE.');
  return { ...earlier, [key.trim()]: value };
}

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };

export const readSeed = wholeNumber(0, 2 ** 32 - 1);

export function readSeconds(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text.trim()) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds above 0, such as 0.5.');
}
