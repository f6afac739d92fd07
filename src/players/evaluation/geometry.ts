import type { Board, Side } from '../../rules/board/board.ts';

/** Where a board's cells lie, as a player would see it. */
export class Geometry {
  /** By cell, from 0 at the furthest corner to 1 in the middle. */
  readonly centrality: readonly number[];
  /** By cell, from 0 on a flank to 1 midway between the two. */
  readonly insides: readonly number[];
  /** By `from * cells + to`, in the room that a piece needs. */
  readonly distances: Uint8Array;
  readonly #heights: readonly number[];

  constructor({ cells }: Board) {
    const scaled = (values: number[]): number[] => {
      const least = Math.min(...values);
      const span = Math.max(...values) - least;
      return values.map((value) => (span > 0 ? (value - least) / span : 0.5));
    };
    const across = scaled(cells.map(({ x }) => x));
    this.#heights = scaled(cells.map(({ y }) => y));
    this.centrality = scaled(across.map((x, cell) => -Math.hypot(x - 0.5, this.#heights[cell]! - 0.5)));
    this.insides = scaled(across.map((x) => -Math.abs(x - 0.5)));
    this.distances = new Uint8Array(cells.length ** 2);
    cells.forEach((from, row) => {
      cells.forEach((to, column) => {
        const distance = Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2);
        this.distances[row * cells.length + column] = Math.min(Math.round(distance), 255);
      });
    });
  }

  /** From 0 on a side's own edge to 1 on the enemy's. */
  advance(side: Side, cell: number): number {
    return side === 0 ? this.#heights[cell]! : 1 - this.#heights[cell]!;
  }
}
