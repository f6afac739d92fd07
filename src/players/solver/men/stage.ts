import { bitCount } from '../../../rules/bitset.ts';
import { opponent } from '../../../rules/board/board.ts';
import { List } from '../list.ts';
import { NO_TOTALS, sumOf, totalsOf } from '../report.ts';
import { Retrograde } from '../retrograde.ts';
import { better, forOpponent, NO_VALUE, type Value } from '../value.ts';
import type { CanonicalMask } from './numbering.ts';
import type { Mask } from './routes.ts';
import type { MenTable, Slice } from './table.ts';

/** A slice, and where its positions start among those of its stage. */
interface Half extends Slice {
  readonly start: number;
  readonly patterns: readonly CanonicalMask[];
  /** By the count of men that a capture leaves, the slice that it leads to. There is none where it ends the game. */
  readonly after: readonly ({ readonly values: Int16Array; readonly width: number } | undefined)[];
}

/** Positions begun between pauses. */
const BATCH = 1 << 18;

/**
 * The play between two captures. Quiet moves go to and fro between two slices, which may be one and the same, and
 * captures lead to slices with fewer men, which have been solved already.
 */
export class Stage {
  readonly #table: MenTable;
  readonly #halves: readonly Half[];
  readonly #size: number;
  readonly #retrograde: Retrograde;
  readonly #views = new List();
  readonly #unmoves = new List();

  constructor(table: MenTable, slices: readonly Slice[]) {
    let size = 0;
    this.#table = table;
    this.#halves = slices.map((slice) => {
      const after = Array.from({ length: slice.waiting }, (_, left) => {
        const next = table.slice(opponent(slice.side), left, slice.moving);
        return left < table.rules.fewest ? undefined : { values: table.find(next)!.values, width: next.width };
      });
      const start = size;
      size += table.sizeOf(slice);
      const { name, side, moving, waiting, width } = slice;
      // Written out, since V8 gives each object that is made by spreading a shape of its own.
      return { name, side, moving, waiting, width, start, patterns: table.numbering.patterns(slice.waiting), after };
    });
    this.#size = size;
    this.#retrograde = new Retrograde(size);
  }

  /** Solves the slices and stores them. It yields the share of the work that is done. */
  *solve(): Generator<number, void, void> {
    for (const half of this.#halves) {
      const rows = Math.ceil(BATCH / half.width);
      for (let row = 0; row < half.patterns.length; row++) {
        if (row % rows === 0) yield (half.start + row * half.width) / this.#size / 2;
        this.#beginRow(half, row);
      }
    }
    for (const settled of this.#retrograde.settle((position, value) => this.#propagate(position, value)))
      yield (1 + settled / this.#size) / 2;
    for (const half of this.#halves) this.#store(half);
  }

  #beginRow(half: Half, row: number): void {
    const { rules, numbering } = this.#table;
    const { side, width } = half;
    const waiting = half.patterns[row]!.mask;
    for (let column = 0; column < width; column++) {
      const moving = numbering.movers(half.moving, column, waiting);
      let known = NO_VALUE;
      let open = 0;
      if (!rules.hasReachedGoal(side, moving, waiting)) {
        known = this.#bestCapture(half, moving, waiting);
        if (known === NO_VALUE || !rules.forcesCaptures) open = rules.countQuiet(side, moving, waiting);
      }
      if (known === NO_VALUE && open === 0) known = rules.finalValue(side, moving, waiting);
      this.#retrograde.begin(half.start + row * width + column, known, open);
    }
  }

  #bestCapture({ side, after }: Half, moving: Mask, waiting: Mask): Value {
    const { rules, numbering } = this.#table;
    rules.findCaptures(side, moving, waiting);
    const { items, length } = rules.found;
    const other = opponent(side);
    let best = NO_VALUE;
    for (let at = 0; at < length; at += 2) {
      const moved = items[at]!;
      const left = items[at + 1]!;
      const next = after[bitCount(left)];
      const value = next
        ? next.values[numbering.numberOf(other, left, moved, next.width)]!
        : rules.finalValue(other, left, moved);
      best = better(best, forOpponent(value));
    }
    return best;
  }

  /**
   * A row holds a position once for each symmetry of its pattern. The first copy speaks for them all, and is turned
   * every way that suits the row before it, so that each position there hears once from each of its moves.
   */
  #propagate(position: number, value: Value): void {
    const { rules, numbering } = this.#table;
    const first = this.#halves[0]!;
    const last = this.#halves[1] ?? first;
    const half = position < last.start ? first : last;
    const before = half === first ? last : first;
    const ownRow = ((position - half.start) / half.width) | 0;
    const { mask: waiting, keptBy } = half.patterns[ownRow]!;
    const moving = numbering.movers(half.moving, position - half.start - ownRow * half.width, waiting);
    for (let at = 0; at < keptBy.length; at++) if (numbering.image(keptBy[at]!, moving) < moving) return;

    const side = opponent(half.side);
    const row = numbering.row(side, moving);
    const pattern = before.patterns[row]!;
    const unmoves = this.#unmoves;
    const views = this.#viewsOf(numbering.image(numbering.turning(side, moving), waiting), pattern);
    unmoves.length = 0;
    for (let at = 0; at < views.length; at++) rules.listUnmoves(before.side, views.items[at]!, pattern.mask, unmoves);

    const start = before.start + row * before.width;
    const worth = forOpponent(value);
    for (let at = 0; at < unmoves.length; at++)
      this.#retrograde.learn(start + numbering.column(unmoves.items[at]!, pattern.mask), worth);
  }

  /** The different masks that some men make under a pattern's own symmetries. */
  #viewsOf(men: Mask, { keptBy }: CanonicalMask): List {
    const views = this.#views;
    views.length = 0;
    views.push(men);
    for (let at = 0; at < keptBy.length; at++) {
      const image = this.#table.numbering.image(keptBy[at]!, men);
      if (views.items.lastIndexOf(image, views.length - 1) < 0) views.push(image);
    }
    return views;
  }

  #store(half: Half): void {
    const { start, width, patterns } = half;
    const values = this.#retrograde.values.subarray(start, start + patterns.length * width);
    const totals = patterns
      .map(({ keptBy }, row) =>
        totalsOf(values.subarray(row * width, (row + 1) * width), this.#table.numbering.order / (keptBy.length + 1)),
      )
      .reduce(sumOf, NO_TOTALS);
    this.#table.keep(half, { values, totals });
  }
}
