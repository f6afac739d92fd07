import type { Direction } from '../../../rules/board/board.ts';
import { straightLines } from '../../../rules/board/straight-lines.ts';
import { EMPTY } from '../../../rules/compile/forms.ts';
import type { Core } from '../../../rules/core/core.ts';
import { codeOn } from '../../../rules/core/state.ts';
import type { Kind } from '../../../rules/definition.ts';
import type { Term } from './term.ts';

interface Lines {
  readonly along: readonly Direction[];
  readonly count: number;
  readonly kind?: Kind;
}

/** How many times more a line is worth for each piece that it gains. */
const GROWTH = 6;

/** The side to move adds to its lines first. */
const INITIATIVE = 1.5;

/** Open lines: those that a side has begun and nothing blocks. `weight` is for one that lacks a single piece. */
export function linesTerm(core: Core, { along, count, kind }: Lines, weight: number, wins: boolean): Term {
  const lines = along.map((direction) => {
    const all = straightLines(direction, count).flat();
    const distinct = new Map(all.map(({ cells }) => [String(cells.toSorted()), cells]));
    return Int32Array.from([...distinct.values()].flat());
  });
  const counted = along.map((_, side) =>
    core.tables.forms.table((form) => Number(form.side === side && (kind ?? form.kind) === form.kind)),
  );
  const worths = Float64Array.from({ length: count + 1 }, (_, held) =>
    held === 0 ? 0 : weight / GROWTH ** Math.max(count - 1 - held, 0),
  );
  return {
    worth(side, winning) {
      const [cells, counts] = [lines[side]!, counted[side]!];
      let total = 0;
      for (let start = 0; start < cells.length; start += count) {
        let held = 0;
        let gap = 0;
        let at = start;
        for (; at < start + count; at++) {
          const code = codeOn(cells[at]!);
          if (code === EMPTY) gap = cells[at]!;
          else if (counts[code] === 1) held++;
          else break;
        }
        if (at < start + count) continue;
        total += worths[held]!;
        if (wins && held === count - 1) winning.push(gap);
      }
      return side === core.turn ? INITIATIVE * total : total;
    },
  };
}
