import { DECIDED } from './bounds.ts';

/** What a stored score says about the true one. */
export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const EXACT = LOWER_BOUND | UPPER_BOUND;

/*
 * The transposition table. An entry is four integers: the position's high key, its best action, its score, and
 * `age << 10 | depth << 2 | bound`. Entries lie in pairs, and a new one takes the place of the less useful.
 */
const ENTRY = 4;
const PAIRS = 1 << 18;
const entries = new Int32Array(2 * ENTRY * PAIRS);
let age = 0;
let used = false;

export const MISSING = -1;

export function clear(): void {
  if (used) entries.fill(0);
  used = false;
  age = 0;
}

/** Marks all that is known as coming from an earlier search. */
export function newSearch(): void {
  age++;
  used = true;
}

const pairOf = (low: number): number => (low & (PAIRS - 1)) << 3;

export function probe(low: number, high: number): number {
  const at = pairOf(low);
  return entries[at] === high ? at : entries[at + ENTRY] === high ? at + ENTRY : MISSING;
}

export const actionAt = (entry: number): number => entries[entry + 1]!;
export const depthAt = (entry: number): number => (entries[entry + 3]! >> 2) & 255;
export const boundAt = (entry: number): number => entries[entry + 3]! & EXACT;

/** A win is stored by its distance from the position, which may be met again at another ply. */
const shifted = (score: number, plies: number): number =>
  score >= DECIDED ? score + plies : score <= -DECIDED ? score - plies : score;

export const scoreAt = (entry: number, ply: number): number => shifted(entries[entry + 2]!, -ply);

export function store(
  low: number,
  high: number,
  ply: number,
  depth: number,
  bound: number,
  score: number,
  action: number,
): void {
  const facts = (age << 10) | (depth << 2) | bound;
  let at = probe(low, high);
  if (at === MISSING) {
    at = pairOf(low);
    if (entries[at + ENTRY + 3]! < entries[at + 3]!) at += ENTRY;
    entries[at + 1] = 0;
  } else if (entries[at + 3]! >> 2 > (facts >> 2) + Math.min(depth, 3)) return;
  entries[at] = high;
  if (action !== 0) entries[at + 1] = action;
  entries[at + 2] = shifted(score, ply);
  entries[at + 3] = facts;
}
