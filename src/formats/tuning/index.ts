import type { DecodeOptions, Source } from '../decode.ts';
import { DEFAULT_TUNING } from './default.generated.ts';
import type { Tuning } from './types.ts';

export type { Tuning } from './types.ts';

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** The values in `tuning.yaml`. */
export const defaultTuning: Tuning = frozen(DEFAULT_TUNING);

/**
 * A user's tuning file, laid over the defaults. `file` is what messages call it.
 * Throws `invalid-tuning`, with every mistake in its `problems`.
 */
export async function parseTuning(source: Source, file = 'tuning', decoding?: DecodeOptions): Promise<Tuning> {
  // A page that uses only the defaults has no need of the YAML reader.
  const [{ readTuning }, { decodeFile }] = await Promise.all([import('./read.ts'), import('../game-file/source.ts')]);
  return frozen(readTuning(await decodeFile(source, file, decoding), defaultTuning));
}
