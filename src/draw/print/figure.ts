import type { Game, Position } from '../../game/index.ts';
import type { Point } from '../../rules/board/board.ts';
import { mix } from '../colour.ts';
import { decorationOf, drawEdges, strokePath } from '../decoration.ts';
import { type Geometry, geometryOf, spacingOf, strokesOf } from '../geometry.ts';
import { CELL, circle, num, polygon } from '../markup.ts';
import { type PageLayout, pageLayoutOf } from '../page-layout.ts';
import type { PrintSettings } from './settings.ts';
import { placed } from './sheet.ts';
import { artOf } from './sprites.ts';
import { fitted, write } from './typeset.ts';

type FigureStyle = Pick<PrintSettings, 'dot' | 'line' | 'fill' | 'stroke'>;

/** How much of the fill each shade of cell takes: enough to tell them apart, and sparing of ink. */
const TINTS = [0.24, 0, 0.11];

const MARKED_TINT = 0.16;
const WATER = '#cfe6f5';

const filled = (colour: string, data: string): string => data && `<path fill="${colour}" d="${data}"/>`;

/** The distance between the closest cells of a board of points, in the board's units. Tiles always meet. */
function pitchOf({ shape, cells }: PageLayout): number {
  return shape === 'points' && cells.length > 1 ? spacingOf(cells) : 1;
}

/** A board as a line drawing, at any size. Its `width` and `height` are in cells. */
export class BoardFigure {
  readonly width: number;
  readonly height: number;
  readonly #game: Game;
  readonly #layout: PageLayout;
  readonly #geometry: Geometry;
  readonly #coordinates: boolean;
  /** The geometry's units in one cell. */
  readonly #unit: number;

  constructor(game: Game, coordinates: boolean) {
    this.#game = game;
    this.#layout = pageLayoutOf(game.board, game.look);
    this.#geometry = geometryOf(this.#layout, false, coordinates);
    this.#coordinates = coordinates;
    this.#unit = pitchOf(this.#layout) * CELL;
    this.width = this.#geometry.width / this.#unit;
    this.height = this.#geometry.height / this.#unit;
  }

  /** The drawing with cells `cell` millimetres apart, from the origin, and with a position's pieces if given one. */
  draw(cell: number, style: FigureStyle, position?: Position): string {
    const scale = cell / this.#unit;
    // The defaults are the Pretwa script's 3 px lines and 14 px dots, thinned for small cells.
    const line = (style.line ?? Math.min(0.8, cell / 30)) / scale;
    const dot = (style.dot ?? Math.min(3.7, cell / 6)) / scale;
    const { place } = this.#geometry;
    // Pieces shrink to leave the names in sight.
    const beside = this.#layout.labels.length > 0 ? 0.96 : 0.84;
    const pieceWidth = this.#coordinates ? beside * Math.min(this.#unit, 1.1 * CELL) : 0.96 * this.#unit;
    const standing = position?.pieces();
    const pieces = this.#layout.cells.map((each) => {
      const piece = standing?.get(each.name);
      return piece ? placed(artOf(this.#game, piece, pieceWidth), place(each)) : '';
    });
    const lines = `<path fill="none" stroke="${style.stroke}" stroke-width="${num(line)}" stroke-linecap="round" stroke-linejoin="round" d="${this.#lines()}"/>`;
    const { tinted, water, symbols, holes, dots } = decorationOf(this.#layout, this.#geometry);
    const hasBands = this.#layout.bands.length > 0;
    const layers =
      drawEdges(this.#layout, this.#geometry, style.stroke) +
      // Bands run on under the tiles.
      filled('#ffffff', hasBands ? this.#tiles([...this.#layout.cells, ...this.#layout.unused]) : '') +
      (this.#layout.look.pattern ? '' : this.#tints(style.fill)) +
      filled(mix('#ffffff', style.fill, MARKED_TINT), tinted) +
      filled(WATER, water) +
      lines +
      strokePath(style.stroke, line, symbols + holes) +
      (this.#layout.shape === 'points' && !this.#layout.look.dots ? this.#dots(dot, style.fill) : '') +
      strokePath(style.fill, Math.max(dot, 5 * line), dot > 0 ? dots : '');
    return placed(layers + pieces.join('') + (this.#coordinates ? this.#names() : ''), { x: 0, y: 0 }, scale);
  }

  #tiles(cells: readonly Point[]): string {
    return this.#layout.shape === 'points' ? '' : cells.map(this.#geometry.tile).map(polygon).join('');
  }

  #lines(): string {
    const { cells, unused } = this.#layout;
    return this.#tiles([...cells, ...unused]) + strokesOf(this.#layout, this.#geometry);
  }

  #tints(fill: string): string {
    const all = [...this.#layout.cells, ...this.#layout.unused];
    return TINTS.map((tint, shade) => {
      const data = tint > 0 ? this.#tiles(all.filter((cell) => cell.shade === shade)) : '';
      return filled(mix('#ffffff', fill, tint), data);
    }).join('');
  }

  #dots(width: number, fill: string): string {
    const dots = this.#layout.cells.map(this.#geometry.place).map(({ x, y }) => circle(x, y, width / 2));
    return width > 0 ? `<path fill="${fill}" d="${dots.join('')}"/>` : '';
  }

  /** The names in the margin, or else each cell's own, in a corner that a piece leaves bare. */
  #names(): string {
    const { labels, place, weight } = this.#geometry;
    if (labels.length > 0) {
      const face = { size: 12 * weight, align: 'middle' } as const;
      return labels
        .map(({ text, x, y }) => write(text, { x, y: y + 0.36 * face.size }, fitted(text, face, 18 * weight)))
        .join('');
    }
    const [right, down] =
      this.#layout.shape === 'squares' ? [-20.5, -13.5] : this.#layout.shape === 'points' ? [13, -15] : [-6, -16];
    return this.#layout.cells
      .map((cell) =>
        write(cell.name, { x: place(cell).x + right, y: place(cell).y + down }, fitted(cell.name, { size: 9 }, 30)),
      )
      .join('');
  }
}
