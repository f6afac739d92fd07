// A side has so many pieces next to one another in a straight line.
import { lowestCell } from '../../rules/bitset.ts';
import { type Cell, type Direction, type Edge, opponent, type Side } from '../../rules/board/board.ts';
import { codeOn, stateAt } from '../../rules/core/state.ts';
import type { EndingKinds } from '../../rules/mechanism.ts';

declare module '../../rules/definition.ts' {
  interface Conditions {
    'in a line': { readonly count: number; readonly kind?: Kind; readonly along: readonly Direction[] };
  }
}

/** By the cell that they start on, the lines of so many different cells that the board has room for. */
export const linesOf = (along: Direction, count: number): Cell[][][] =>
  along.map((edges, start) =>
    edges.flatMap((first) => {
      const line = [start];
      for (let edge: Edge | undefined = first; edge && line.length < count; edge = edge.onward) line.push(edge.to);
      return new Set(line).size === count ? [line] : [];
    }),
  );

export const endings: EndingKinds<'in a line'> = {
  'in a line': {
    basis: 'board',
    looksBack: false,
    compile(core, { count, kind, along }) {
      const { occupied, words, tables } = core;
      const lines = along.map((direction) => linesOf(direction, count));
      const counted = along.map((_, side) =>
        tables.forms.table((form) => Number(form.side === side && (kind ?? form.kind) === form.kind)),
      );
      function hasLine(side: Side): boolean {
        const counts = (cell: Cell): boolean => counted[side]![codeOn(cell)] === 1;
        for (let word = 0; word < words; word++) {
          for (let bits = stateAt(occupied + side * words + word); bits !== 0; bits &= bits - 1)
            for (const line of lines[side]![lowestCell(word, bits)]!) if (line.every(counts)) return true;
        }
        return false;
      }
      // If one move gives both sides a line, it is the mover's that counts.
      return { subject: () => [opponent(core.turn), core.turn].find(hasLine) };
    },
    facts(_, { along, count }, side, add) {
      for (const line of linesOf(along[side]!, count).flat()) add(['line'], ...line);
    },
  },
};
