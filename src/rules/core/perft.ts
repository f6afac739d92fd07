import type { Core } from './core.ts';
import { generate } from './generate.ts';
import { makeMove } from './make-move.ts';
import { moves } from './state.ts';

/** The number of lines of so many moves. Every move of the last ply is generated, and none is played. */
export function perft(core: Core, depth: number): number {
  if (depth === 0) return 1;
  const count = generate(core);
  if (depth === 1) return count;
  let lines = 0;
  for (let at = core.first, { end } = core; at < end; at++) {
    makeMove(core, moves[at]!);
    lines += depth === 2 ? generate(core) : perft(core, depth - 1);
    core.pop();
  }
  return lines;
}
