// Each digit's places are three bands of 27 bits, so that one table look-up settles three rows and three boxes at
// once. The idea is that of Zhou Yundong's solver and its descendant JCZSolve.
import { digitAt, type Grid } from './grid.ts';

/** A band's bit `9 * row + column`. */
const BAND = (1 << 27) - 1;
/** Multiplies nine columns into all three rows of a band. */
const DOWN = 1 | (1 << 9) | (1 << 18);

/** A frame holds the places at `9 * band + digit`, then each band's open cells, then the places at the last update. */
const OPEN = 27;
const SEEN = 30;
const FRAME = 57;
/** Every guess fills a cell, and a probe needs one frame more. */
const stack = new Int32Array(83 * FRAME);

const table = (entry: (nine: number) => number): Int32Array => Int32Array.from({ length: 512 }, (_, n) => entry(n));
const isSingle = (bits: number): boolean => bits !== 0 && (bits & (bits - 1)) === 0;
const THIRDS = [0o7, 0o70, 0o700];
const ORDERS = ['012', '021', '102', '120', '201', '210'].map((order) => [...order].map(Number));

/** For a row, the boxes that it touches. */
const BOXES = table((row) => THIRDS.reduce((boxes, third, box) => (row & third ? boxes | (1 << box) : boxes), 0));
/** For the boxes that three rows touch, the cells that belong to some pairing of rows with boxes. */
const PAIRED = table((boxes) =>
  ORDERS.filter((order) => order.every((box, row) => boxes & (1 << (3 * row + box))))
    .flatMap((order) => order.map((box, row) => THIRDS[box]! << (9 * row)))
    .reduce((cells, more) => cells | more, 0),
);
/** For the columns that a band touches, the cells left to the other bands: a box with one column owns it. */
const UNOWNED = table((columns) =>
  THIRDS.reduce((cells, third) => (isSingle(columns & third) ? cells & ~((columns & third) * DOWN) : cells), BAND),
);
/** For the columns that only one band touches, the cells left to that band. */
const REQUIRED = table((columns) =>
  THIRDS.reduce((cells, third) => {
    const own = columns & third;
    return cells | ((own === 0 ? third : isSingle(own) ? own : 0) * DOWN);
  }, 0),
);
const LONE = table((row) => (isSingle(row) ? row : 0));
/** For a cell, its band without the rest of its row. */
const ALONE = Int32Array.from({ length: 27 }, (_, cell) => (BAND & ~(511 << (cell - (cell % 9)))) | (1 << cell));

const lowest = (bits: number): number => 31 - Math.clz32(bits & -bits);
const columnsOf = (places: number): number => (places | (places >> 9) | (places >> 18)) & 511;

/** Follows up every change to a digit's places. Returns -1 at a contradiction, 1 if there were changes, or 0. */
function updateBands(at: number): number {
  let changed = 0;
  for (let band = 0; band < 3; band++) {
    const first = at + 9 * band;
    const next = at + 9 * ((band + 1) % 3);
    const last = at + 9 * ((band + 2) % 3);
    for (let digit = 0; digit < 9; digit++) {
      let places = stack[first + digit]!;
      if (places === stack[first + digit + SEEN]) continue;
      places &= PAIRED[BOXES[places & 511]! | (BOXES[(places >> 9) & 511]! << 3) | (BOXES[places >> 18]! << 6)]!;
      if (places === 0) return -1;
      changed = 1;
      const unowned = UNOWNED[columnsOf(places)]!;
      stack[next + digit]! &= unowned;
      stack[last + digit]! &= unowned;
      const lone = LONE[places & 511]! | (LONE[(places >> 9) & 511]! << 9) | (LONE[places >> 18]! << 18);
      const filled = lone & stack[at + OPEN + band]!;
      if (filled !== 0) {
        stack[at + OPEN + band]! &= ~filled;
        for (let other = first; other < first + 9; other++) stack[other]! &= ~filled;
      }
      stack[first + digit] = stack[first + digit + SEEN] = places;
    }
  }
  return changed;
}

/** Each band's cells with two candidates, as of the last `fillSingles`. */
const pairs = new Int32Array(3);

/** Fills the cells that have one candidate. Returns as `updateBands` does. */
function fillSingles(at: number): number {
  let changed = 0;
  for (let band = 0; band < 3; band++) {
    const first = at + 9 * band;
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let slot = first; slot < first + 9; slot++) {
      const places = stack[slot]!;
      thrice |= twice & places;
      twice |= once & places;
      once |= places;
    }
    if (once !== BAND) return -1;
    pairs[band] = twice & ~thrice;
    const singles = ~twice & stack[at + OPEN + band]!;
    if (singles === 0) continue;
    changed = 1;
    for (let slot = first; slot < first + 9; slot++) {
      for (let own = stack[slot]! & singles; own !== 0; own &= own - 1) stack[slot]! &= ALONE[lowest(own)]!;
    }
  }
  return changed;
}

/** Keeps a digit to the columns that no other band can serve, and says whether that changed anything. */
function restrictColumns(at: number): boolean {
  let changed = 0;
  for (let slot = at; slot < at + 9; slot++) {
    const top = stack[slot]!;
    const middle = stack[slot + 9]!;
    const bottom = stack[slot + 18]!;
    const a = columnsOf(top);
    const b = columnsOf(middle);
    const c = columnsOf(bottom);
    stack[slot] = top & REQUIRED[511 & ~(b | c)]!;
    stack[slot + 9] = middle & REQUIRED[511 & ~(a | c)]!;
    stack[slot + 18] = bottom & REQUIRED[511 & ~(a | b)]!;
    changed |= (top ^ stack[slot]!) | (middle ^ stack[slot + 9]!) | (bottom ^ stack[slot + 18]!);
  }
  return changed !== 0;
}

const isFull = (at: number): boolean => (stack[at + OPEN]! | stack[at + OPEN + 1]! | stack[at + OPEN + 2]!) === 0;

/** Propagates the cheap constraints, and says whether the frame is still consistent. */
function propagate(at: number): boolean {
  for (;;) {
    let changed = updateBands(at);
    if (changed === 0) changed = fillSingles(at);
    if (changed < 0) return false;
    if (changed === 0 && (isFull(at) || !restrictColumns(at))) return true;
  }
}

/** Copies a frame to the next, with a digit put in a cell. */
function guess(at: number, slot: number, cell: number): void {
  for (let index = at; index < at + FRAME; index++) stack[index + FRAME] = stack[index]!;
  stack[at + FRAME + slot]! &= ALONE[cell]!;
}

/** Drops every candidate that fails as soon as it is tried, and says whether the frame is still consistent. */
function probe(at: number): boolean {
  for (let slot = 0; slot < 27; slot++) {
    for (let cell = 0; cell < 27; cell++) {
      if ((stack[at + slot]! & stack[at + OPEN + Math.floor(slot / 9)]! & (1 << cell)) === 0) continue;
      guess(at, slot, cell);
      if (propagate(at + FRAME)) continue;
      stack[at + slot]! &= ~(1 << cell);
      if (!propagate(at)) return false;
    }
  }
  return propagate(at);
}

/** An open cell with the fewest candidates, as `27 * band + cell`. */
function mostConstrainedCell(at: number): number {
  for (let band = 0; band < 3; band++) if (pairs[band] !== 0) return 27 * band + lowest(pairs[band]!);
  let best = 0;
  let fewest = 10;
  for (let band = 0; band < 3; band++) {
    for (let open = stack[at + OPEN + band]!; open !== 0; open &= open - 1) {
      const cell = lowest(open);
      let count = 0;
      for (let digit = 0; digit < 9; digit++) count += (stack[at + 9 * band + digit]! >> cell) & 1;
      if (count === 3) return 27 * band + cell;
      if (count < fewest) {
        fewest = count;
        best = 27 * band + cell;
      }
    }
  }
  return best;
}

function gridAt(at: number): Grid {
  const codes = new Array<number>(81).fill(0);
  for (let slot = 0; slot < 27; slot++) {
    const start = 27 * Math.floor(slot / 9);
    for (let own = stack[at + slot]!; own !== 0; own &= own - 1) codes[start + lowest(own)] = 49 + (slot % 9);
  }
  return String.fromCharCode(...codes);
}

export interface SearchResult {
  /** How many solutions there are, up to the limit. */
  count: number;
  first: Grid | undefined;
  guesses: number;
}

/**
 * A sparse grid can hide a small contradiction in one corner while the guesses go on in another, for millions of
 * guesses. So a guess that wastes this many is followed by a probe, which costs about as much.
 */
const GUESSES_BEFORE_PROBE = 200;

function backtrack(at: number, found: SearchResult, limit: number): void {
  while (!isFull(at)) {
    const choice = mostConstrainedCell(at);
    const cell = choice % 27;
    let slot = (choice - cell) / 3;
    while ((stack[at + slot]! & (1 << cell)) === 0) slot++;

    const { count, guesses } = found;
    found.guesses++;
    guess(at, slot, cell);
    if (propagate(at + FRAME)) backtrack(at + FRAME, found, limit);
    if (found.count >= limit) return;

    stack[at + slot]! &= ~(1 << cell);
    if (!propagate(at)) return;
    if (found.count === count && found.guesses - guesses > GUESSES_BEFORE_PROBE && !probe(at)) return;
  }
  found.count++;
  found.first ??= gridAt(at);
}

/** Looks for up to `limit` solutions of a well-formed grid. */
export function search(grid: Grid, limit: number): SearchResult {
  stack.fill(BAND, 0, SEEN).fill(-1, SEEN, FRAME);
  for (let cell = 0; cell < 81; cell++) {
    const digit = digitAt(grid, cell);
    if (digit !== 0) stack[9 * Math.floor(cell / 27) + digit - 1]! &= ALONE[cell % 27]!;
  }
  const found: SearchResult = { count: 0, first: undefined, guesses: 0 };
  if (propagate(0)) backtrack(0, found, limit);
  return found;
}
