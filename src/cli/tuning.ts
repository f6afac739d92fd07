import type { Command } from 'commander';
import type { DecodeOptions } from '../formats/decode.ts';
import { defaultTuning, parseTuning, type Tuning } from '../formats/tuning/index.ts';
import { readInput, takesEncoding } from './streams.ts';

export const takesTuning = (command: Command): Command =>
  takesEncoding(command).option('--tuning <FILE>', 'a file of changes to tuning.yaml');

export async function openTuning(path: string | undefined, flags: DecodeOptions): Promise<Tuning> {
  if (path === undefined) return defaultTuning;
  const { source, file } = await readInput(path, flags);
  return parseTuning(source, file);
}
