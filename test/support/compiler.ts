import type { AppOptions } from '../../src/server/app.ts';
import { Compiler } from '../../src/server/games/compiler.ts';
import { readLimits } from '../../src/server/limits.ts';

const compilers = new Map<string, Compiler>();

/** Starting a compiler's process takes longer than most tests do, so servers with the same limits on it share one. */
export function compilerFor(club: AppOptions['club']): Compiler {
  const limits = readLimits(club?.limits);
  const key = String([limits.gameMilliseconds, limits.checkSeconds, limits.checkMegabytes]);
  if (!compilers.has(key)) compilers.set(key, new Compiler(limits));
  return compilers.get(key)!;
}
