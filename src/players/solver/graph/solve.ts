import type { Core } from '../../../rules/core/core.ts';
import { hash } from '../../../rules/hash.ts';
import type { Archive } from '../archive.ts';
import { type SolveReport, type SolveTask, totalsOf } from '../report.ts';
import { Retrograde } from '../retrograde.ts';
import { delayed, forOpponent, NO_VALUE, type Value } from '../value.ts';
import { type Bounds, explore, type Graph, OVER, removeChunks } from './explore.ts';
import { type KeyLayout, Keys } from './keys.ts';
import { GraphTable } from './table.ts';

/** The actions by the position that they lead to: those from `starts[n]` to `starts[n + 1]` name where they come from. */
function reversed({ positions, chunks }: Graph): { starts: Int32Array; sources: Int32Array } {
  const starts = new Int32Array(positions.size + 1);
  for (const { actions } of chunks) for (let at = 0; at < actions.length; at++) starts[actions[at]! >> 1]!++;
  for (let position = 1; position < starts.length; position++) starts[position]! += starts[position - 1]!;
  const sources = new Int32Array(starts.at(-1)!);
  let source = 0;
  for (const { counts, actions } of chunks) {
    let at = 0;
    for (const count of counts) {
      for (let left = count; left > 0; left--, at++)
        sources[--starts[actions[at]! >> 1]!] = 2 * source + (actions[at]! & 1);
      source++;
    }
  }
  return { starts, sources };
}

function* valuesOf(graph: Graph): SolveTask<Int16Array> {
  const total = graph.positions.size;
  const retrograde = new Retrograde(total);
  let next = 0;
  for (const { counts } of graph.chunks)
    for (const count of counts) retrograde.begin(next++, count < 0 ? count - OVER : NO_VALUE, Math.max(0, count));
  const { starts, sources } = reversed(graph);
  const propagate = (position: number, value: Value): void => {
    for (let at = starts[position]!; at < starts[position + 1]!; at++)
      retrograde.learn(sources[at]! >> 1, sources[at]! & 1 ? delayed(value) : forOpponent(value));
  };
  for (const done of retrograde.settle(propagate)) yield { stage: 'solving', done, total };
  return retrograde.values;
}

/** Solves all that play can reach from the core's position, and stores it, unless that is past the bounds. */
export function* solveGraph(
  core: Core,
  layout: KeyLayout,
  archive: Archive,
  bounds: Bounds,
): SolveTask<SolveReport | undefined> {
  const keys = new Keys(core, layout);
  if (!keys.write()) throw new Error('The first position has no key.');
  const first = keys.key.slice();
  const name = `graph-${hash(JSON.stringify([layout, ...first]))}`;
  const graph = yield* explore(core, keys, first, { archive, name }, bounds);
  let report: SolveReport | undefined;
  if (graph) {
    const values = yield* valuesOf(graph);
    report = { ...totalsOf(values), counted: 'reachable', symmetries: layout.symmetries.length };
    GraphTable.store(archive, name, { layout, report }, graph.positions, values);
  }
  removeChunks(archive, name);
  return report;
}
