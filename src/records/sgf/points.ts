import { quote } from '../../formats/words.ts';
import type { Game } from '../../game/index.ts';
import { definitionOf, notationOf } from '../../game/internal.ts';
import { badRecord } from '../error.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

type Spot = readonly [column: number, row: number];

/** A board's cells as SGF has them: two letters, for the column and the row from the top left, or the cell's own name. */
export class Points {
  readonly columns: number;
  readonly rows: number;
  readonly byName: boolean;
  readonly #grid: string[][];
  readonly #spots = new Map<string, Spot>();

  constructor(game: Game) {
    const { rows, cells } = definitionOf(game).board;
    this.#grid = rows.map((row) => row.cells.map((cell) => (cell === undefined ? '' : (cells[cell]?.name ?? ''))));
    for (const [row, names] of this.#grid.entries())
      for (const [column, name] of names.entries()) this.#spots.set(name, [column, row]);
    this.columns = this.#grid[0]?.length ?? 0;
    this.rows = rows.length;
    this.byName = notationOf(game).sgf?.points === 'names';
  }

  /** The value of `SZ`. */
  get size(): string {
    return this.columns === this.rows ? String(this.rows) : `${this.columns}:${this.rows}`;
  }

  write(cell: string): string {
    return this.byName ? cell : (this.#spots.get(cell) ?? []).map((index) => LETTERS.charAt(index)).join('');
  }

  /** The cells of a move. `transposed` exchanges columns and rows. */
  move(value: string, transposed: boolean): string[] {
    const bare = value.replace(/[+!?#]+$/, '').replace(/[-:\s]/g, '');
    const points = bare.match(/[a-z](?:\d+|[a-z])/gi);
    if (points?.join('') !== bare) return badRecord(`${quote(value)} is not a move`);
    return points.map((point) => {
      const [column, row] = this.#spot(point);
      return this.#cell(transposed ? [row, column] : [column, row], point);
    });
  }

  /** The cells of a point, or of a rectangle given by two corners, as in `aa:cc`. */
  area(value: string): string[] {
    const [first = '', second = first] = value.split(':');
    const [[x1, y1], [x2, y2]] = [this.#spot(first), this.#spot(second)];
    return this.#grid
      .slice(Math.min(y1, y2), Math.max(y1, y2) + 1)
      .flatMap((names) => names.slice(Math.min(x1, x2), Math.max(x1, x2) + 1));
  }

  #spot(typed: string): Spot {
    const point = typed.trim();
    const spot: Spot = /^[a-z]{2}$/i.test(point)
      ? [LETTERS.indexOf(point.charAt(0)), LETTERS.indexOf(point.charAt(1))]
      : (this.#spots.get(point.toLowerCase()) ?? [-1, -1]);
    this.#cell(spot, point);
    return spot;
  }

  #cell([column, row]: Spot, point: string): string {
    return (
      this.#grid[row]?.[column] || badRecord(`${quote(point)} is not on a board of ${this.columns} by ${this.rows}`)
    );
  }
}
