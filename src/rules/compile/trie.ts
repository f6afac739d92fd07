import type { Cell } from '../board/board.ts';
import { BoardwrightError } from '../error.ts';
import type { Occupants } from './routes.ts';

/**
 * A trie of routes lies in an `Int32Array` in pre-order, two integers to a node. The first is its head:
 *
 *     bits 22-31  its cell
 *     bits  8-21  the integers in its subtree, itself included: how far to skip when its cell is blocked
 *     bits  4-7   the occupants that a route may pass there
 *     bits  0-3   the occupants that a route may land on
 *
 * The second is its value, whose meaning is the trie's own.
 */
export const NODE = 2;
export const PASS_SHIFT = 4;

export const cellOf = (head: number): Cell => head >>> 22;
/** The distance to a node's next sibling, in integers. */
export const skipOf = (head: number): number => (head >> 8) & 0x3fff;

const LARGEST_SUBTREE = 2 ** 13 - 1;

/** A node of a trie that is still being built. */
export class TrieNode {
  readonly cell: Cell;
  readonly parent: TrieNode | undefined;
  readonly depth: number;
  pass: Occupants = 0;
  land: Occupants = 0;
  value = 0;
  child: TrieNode | undefined = undefined;
  sibling: TrieNode | undefined = undefined;

  constructor(cell: Cell = 0, parent?: TrieNode) {
    this.cell = cell;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /** The child that passes a cell. With a `value`, it does nothing else; without, it may be a landing too. */
  passing(cell: Cell, pass: Occupants, value?: number): TrieNode {
    let last: TrieNode | undefined;
    for (let each = this.child; each; each = each.sibling) {
      last = each;
      if (each.cell !== cell) continue;
      if (value === undefined ? each.pass === pass || each.pass === 0 : each.pass === pass && each.value === value) {
        each.pass = pass;
        return each;
      }
    }
    const added = this.#add(cell, last);
    added.pass = pass;
    added.value = value ?? 0;
    return added;
  }

  /** The child that lands on a cell. With `merge`, a child that so far only passes the cell will do. */
  landing(cell: Cell, land: Occupants, value: number, merge: boolean): TrieNode {
    let found: TrieNode | undefined;
    let last: TrieNode | undefined;
    for (let each = this.child; each && !found; each = each.sibling) {
      last = each;
      if (each.cell === cell && (each.land === 0 ? merge : each.value === value)) found = each;
    }
    found ??= this.#add(cell, last);
    found.land |= land;
    found.value = value;
    return found;
  }

  #add(cell: Cell, last: TrieNode | undefined): TrieNode {
    const added = new TrieNode(cell, this);
    if (last) last.sibling = added;
    else this.child = added;
    return added;
  }
}

/** Tries laid end to end. Trie n runs from `starts[n]` to `starts[n + 1]`. */
export interface Tries {
  readonly nodes: Int32Array;
  readonly starts: Int32Array;
}

/** Lays tries end to end, in the order that they are added. */
export class TrieWriter {
  #nodes: Int32Array = new Int32Array(256);
  #length = 0;
  readonly #starts: number[] = [0];

  add(root?: TrieNode): void {
    if (root) this.#write(root);
    this.#starts.push(this.#length);
  }

  finish(): Tries {
    return { nodes: this.#nodes.slice(0, this.#length), starts: Int32Array.from(this.#starts) };
  }

  #write(parent: TrieNode): void {
    for (let node = parent.child; node; node = node.sibling) {
      const at = this.#length;
      if (at === this.#nodes.length) this.#nodes = grown(this.#nodes, at + NODE);
      this.#length += NODE;
      if (node.child) this.#write(node);
      const size = (this.#length - at) / NODE;
      if (size > LARGEST_SUBTREE) {
        throw new BoardwrightError('over-limit', `routes branch more than ${LARGEST_SUBTREE} times after one step`);
      }
      this.#nodes[at] = (node.cell << 22) | ((size * NODE) << 8) | (node.pass << PASS_SHIFT) | node.land;
      this.#nodes[at + 1] = node.value;
    }
  }
}

/** A copy with room for at least `length` integers. */
export function grown(array: Int32Array, length: number): Int32Array {
  const larger = new Int32Array(Math.max(length, array.length * 2));
  larger.set(array);
  return larger;
}
