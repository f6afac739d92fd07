import type { Command } from 'commander';
import { defaultTuning, parseTuning, type Tuning } from '../formats/tuning/index.ts';

import { readInput } from './streams.ts';

export const takesTuning = (command: Command): Command =>
  command.option('--tuning <FILE>', 'a file of changes to tuning.yaml');

export async function openTuning(path: string | undefined): Promise<Tuning> {
  if (path === undefined) return defaultTuning;
  const { source, file } = await readInput(path);
  return parseTuning(source, file);
}
