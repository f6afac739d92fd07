import { type Cell, type Edge, turnBetween } from '../../../src/rules/board/board.ts';
import type { CellTest, Leg, MoveRule } from '../../../src/rules/definition.ts';

/** Whether a cell meets one of some tests, once the route has captured on the cells of `taken`. */
export type Judge = (tests: readonly CellTest[], cell: Cell, taken: readonly Cell[]) => boolean;

/** A way to reach a cell. That cell has yet to meet the move's `to`. */
export interface Route {
  readonly end: Cell;
  readonly passed: readonly Cell[];
  readonly taken: readonly Cell[];
}

interface Trail {
  readonly cell: Cell;
  /** The step that led here. */
  readonly edge?: Edge;
  /** The directions that a `go: on` takes after a leg of no steps. */
  readonly heading?: readonly Edge[];
  readonly passed: readonly Cell[];
  readonly taken: readonly Cell[];
}

const sameAngle = (a: number, b: number): boolean => Math.abs(Math.sin(((a - b) * Math.PI) / 360)) < 1e-4;

function firstSteps({ go, bend }: Leg, { cell, edge, heading }: Trail): readonly Edge[] {
  if (go === 'on') return heading ?? (edge?.onward ? [edge.onward] : []);
  return go[cell]!.filter((next) => bend === undefined || !edge || sameAngle(Math.abs(turnBetween(edge, next)), bend));
}

function laterSteps({ go, turning }: Leg, edge: Edge, steps: number, mirror: number): readonly Edge[] {
  if (turning === 'never' || go === 'on') return edge.onward ? [edge.onward] : [];
  if (turning === 'freely') return go[edge.to]!;
  const turn = turning[(steps - 1) % turning.length]! * mirror;
  return go[edge.to]!.filter((next) => sameAngle(turnBetween(edge, next), turn));
}

/** Every route, found by trying every step. */
function everyRoute(legs: readonly Leg[], from: Cell, judge: Judge): Route[] {
  const routes: Route[] = [];

  function begin(index: number, trail: Trail): void {
    const leg = legs[index]!;
    const edges = firstSteps(leg, trail);
    if (leg.min === 0) begin(index + 1, { ...trail, heading: edges });
    for (const mirror of typeof leg.turning === 'string' ? [1] : [1, -1]) {
      if (leg.max > 0) for (const edge of edges) step(index, trail, edge, [trail.cell], mirror);
    }
  }

  function step(index: number, { passed, taken }: Trail, edge: Edge, visited: Cell[], mirror: number): void {
    const leg = legs[index]!;
    const [cell, steps, last] = [edge.to, visited.length, index === legs.length - 1];
    if (edge.lap === undefined ? visited.includes(cell) : steps > edge.lap) return;
    const mayStop = steps >= leg.min && !edge.passing && cell !== visited[0];
    if (last && mayStop) routes.push({ end: cell, passed, taken });
    if (last && steps === leg.max) return;

    const goOn = (captures: readonly Cell[]) => {
      const trail = { cell, edge, passed: [...passed, cell], taken: captures };
      if (!last && mayStop) begin(index + 1, trail);
      if (steps < leg.max)
        for (const next of laterSteps(leg, edge, steps, mirror)) step(index, trail, next, [...visited, cell], mirror);
    };
    if (judge(leg.over, cell, taken)) goOn(taken);
    if (judge(leg.capturing, cell, taken)) goOn([...taken, cell]);
  }

  begin(0, { cell: from, passed: [], taken: [] });
  return routes;
}

/** One route to each cell, for a free walk with too many routes to list. */
function oneRouteEach({ go, min, max, over }: Leg, from: Cell, judge: Judge): Route[] {
  const open = new Map<Cell, boolean>();
  const isOpen = (cell: Cell) => open.get(cell) ?? open.set(cell, judge(over, cell, [])).get(cell);
  // For each number of steps, the cells that can be reached if revisits are allowed, and from where.
  const layers = [new Map<Cell, Cell[]>([[from, []]])];
  while (layers.length <= Math.min(max, go.length)) {
    const layer = new Map<Cell, Cell[]>();
    for (const cell of layers.at(-1)!.keys()) {
      if (cell !== from && !isOpen(cell)) continue;
      for (const { to } of (go as Exclude<Leg['go'], 'on'>)[cell]!)
        if (to !== from) layer.set(to, [...(layer.get(to) ?? []), cell]);
    }
    layers.push(layer);
  }
  const leadsBack = (steps: number, cell: Cell, later: Cell[]): boolean =>
    steps === 0 ||
    layers[steps]!.get(cell)!.some(
      (before) => !later.includes(before) && leadsBack(steps - 1, before, [...later, cell]),
    );

  const ends = new Set<Cell>();
  for (let steps = min; steps < layers.length; steps++) {
    for (const cell of layers[steps]!.keys()) if (!ends.has(cell) && leadsBack(steps, cell, [])) ends.add(cell);
  }
  return [...ends].map((end) => ({ end, passed: [], taken: [] }));
}

export function routesOf({ legs, enPassant }: MoveRule, from: Cell, judge: Judge): Route[] {
  const [leg] = legs as [Leg];
  const onlyEndsMatter = legs.length === 1 && leg.capturing.length === 0 && enPassant !== 'allows';
  return onlyEndsMatter && leg.turning === 'freely' && leg.max > 3
    ? oneRouteEach(leg, from, judge)
    : everyRoute(legs, from, judge);
}
