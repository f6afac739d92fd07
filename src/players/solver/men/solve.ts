import { bitCount } from '../../../rules/bitset.ts';
import { opponent } from '../../../rules/board/board.ts';
import type { Core } from '../../../rules/core/core.ts';
import { NO_TOTALS, type SolveReport, type SolveTask, sumOf } from '../report.ts';
import { binomial } from './bits.ts';
import { Stage } from './stage.ts';
import { type MenTable, menIn, type Slice } from './table.ts';

/** The slices that play from a position can reach. */
export interface Plan {
  /** Each stage's slices, fewest men first. */
  readonly stages: readonly (readonly Slice[])[];
  /** The slices with the position's own side to move. */
  readonly own: readonly Slice[];
  /** Roughly how many positions must be stored. */
  readonly size: number;
}

export function planMen(table: MenTable, core: Core): Plan {
  const { fewest, cells } = table.rules;
  const side = core.turn;
  const [mostMoving, mostWaiting] = menIn(core).map(bitCount);
  const own: Slice[] = [];
  for (let moving = fewest; moving <= mostMoving!; moving++)
    for (let waiting = fewest; waiting <= mostWaiting!; waiting++) own.push(table.slice(side, moving, waiting));
  own.sort((a, b) => a.moving + a.waiting - b.moving - b.waiting);

  const planned = new Set<string>();
  const isNew = ({ name }: Slice): boolean => !planned.has(name) && Boolean(planned.add(name));
  const stages = own
    .map((slice) => [slice, table.slice(opponent(side), slice.waiting, slice.moving)].filter(isNew))
    .filter((slices) => slices.length > 0);
  const placements = stages.flat().reduce((sum, { waiting, width }) => sum + binomial(cells, waiting) * width, 0);
  return { stages, own, size: placements / table.numbering.order };
}

/** Solves the stages that the archive lacks. */
export function* solveMen(table: MenTable, { stages, own }: Plan): SolveTask<SolveReport> {
  const sizeOf = (slices: readonly Slice[]): number => slices.reduce((sum, slice) => sum + table.sizeOf(slice), 0);
  const total = sizeOf(stages.flat());
  let done = 0;
  for (const slices of stages) {
    if (!slices.every((slice) => table.find(slice))) {
      for (const share of new Stage(table, slices).solve())
        yield { stage: 'solving', done: done + Math.floor(share * sizeOf(slices)), total };
    }
    done += sizeOf(slices);
  }
  const totals = own.map((slice) => table.find(slice)!.totals).reduce(sumOf, NO_TOTALS);
  return { ...totals, counted: 'placements', symmetries: table.symmetries.length };
}
