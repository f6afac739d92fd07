import { bitCount } from '../bitset.ts';
import { SIDES, type Side } from '../board/board.ts';
import type { Core } from '../core/core.ts';
import { inCheck } from '../core/safety.ts';
import { HALFMOVE_CLOCK, type State, TURN } from '../core/state.ts';

/** A position, with as much of its past as repetition can look back on. */
export interface HistoryEntry {
  readonly state: State;
  readonly previous: HistoryEntry | undefined;
  /** Whether the side to move is in check, where an ending asks. */
  readonly checked: boolean;
}

/** States are cut from shared blocks, since a buffer for each takes longer to allocate than a move takes to play. */
const BLOCK_BYTES = 16_384;
let block = new ArrayBuffer(0);
let room = 0;

function copyOf(state: State): State {
  const bytes = state.length * Int32Array.BYTES_PER_ELEMENT;
  if (room < bytes) {
    room = Math.max(bytes, BLOCK_BYTES);
    block = new ArrayBuffer(room);
  }
  room -= bytes;
  const copy = new Int32Array(block, room, state.length);
  copy.set(state);
  return copy;
}

/** The core's position as a value. A capture cuts off the past, unless the piece can come back. */
export function historyEntryOf(core: Core, previous?: HistoryEntry): HistoryEntry {
  const { hands } = core.tables.definition;
  const { tracksChecks, usesHistory } = core.tables;
  const lostPiece =
    previous && !hands && core.state[HALFMOVE_CLOCK] === 0 && onBoard(core, core.state) < onBoard(core, previous.state);
  return {
    state: copyOf(core.state),
    previous: usesHistory && !lostPiece ? previous : undefined,
    checked: tracksChecks && inCheck(core, core.turn),
  };
}

function onBoard(core: Core, state: State): number {
  let count = 0;
  for (let word = core.occupied; word < core.huffable; word++) count += bitCount(state[word]!);
  return count;
}

function isSame(core: Core, a: State, b: State): boolean {
  // From the end, where the bitsets of occupied cells tell most positions apart at once.
  for (let at = core.counts - 1; at >= TURN; at--) if (a[at] !== b[at]) return false;
  return true;
}

/** The moments since a position first stood, newest first, if it now stands for at least the nth time. */
export function cycleOf(core: Core, now: HistoryEntry, times: number): HistoryEntry[] | undefined {
  const entries: HistoryEntry[] = [];
  let seen = 0;
  for (let entry: HistoryEntry | undefined = now; entry; entry = entry.previous) {
    if (isSame(core, entry.state, now.state) && ++seen === times) return entries;
    entries.push(entry);
  }
  return undefined;
}

/** The side that gave check with every move of a cycle, if only one did. */
export function perpetualChecker(cycle: readonly HistoryEntry[]): Side | undefined {
  const checkers = SIDES.filter((side) => cycle.every(({ state, checked }) => state[TURN] === side || checked));
  return checkers.length === 1 ? checkers[0] : undefined;
}
