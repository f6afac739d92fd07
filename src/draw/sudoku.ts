import { plural } from '../formats/words.ts';
import {
  BLANK,
  BOXES,
  CELL_NAMES,
  CELLS,
  cellName,
  columnOf,
  DIGITS,
  digitAt,
  type Grid,
  ROWS,
  rowOf,
} from '../sudoku/grid.ts';
import { parseSudoku } from '../sudoku/read.ts';
import { drawArrows } from './arrows.ts';
import { barHeight, drawTitle } from './bars.ts';
import { legible, mix } from './colour.ts';
import { lettering } from './lettering.ts';
import { markCheck, markLastMove, markSquares } from './marks.ts';
import { CELL, num, openSvg } from './markup.ts';
import { checkNames, type DrawOptions, marksOf, readSize, readText } from './options.ts';
import { type Drawable, type Scene, type SceneCell, sceneOf } from './scene.ts';

/** Cells are named `r1c1` to `r9c9` from the top left, or as on a chess board, `a1` to `i9` from the bottom left. */
export type SudokuDrawOptions = Omit<DrawOptions, 'orientation' | 'pieces' | 'players'>;

const SIDE = 9 * CELL;
const DIGIT_HEIGHT = 21;
const LABEL_SCALE = 0.44;
const BORDER = 5;
const MARGIN = 20;

const chessName = (cell: number): string => `${'abcdefghi'[columnOf(cell)]}${9 - rowOf(cell)}`;
const NAMED = new Map(CELLS.flatMap((cell) => [[cellName(cell), cell] as const, [chessName(cell), cell] as const]));

/** A cell's proper name, however it was typed. */
export const sudokuCellNamed = (typed: string): string | undefined => CELL_NAMES[NAMED.get(typed.toLowerCase()) ?? -1];

/** Stands in for a game, so that a Sudoku takes its colours and marks from the same code as any board. */
const PLACEHOLDER_GAME: Drawable = {
  sides: ['', ''],
  board: { shape: 'squares', cells: [{ name: '', x: 0, y: 0, shade: 1 }], unused: [], strokes: [], labels: [] },
  look: { colours: ['#ffffff', '#000000'] },
};

const square = (left: number, top: number, side: number): string => `M${left} ${top}h${side}v${side}h-${side}z`;

/** Each digit is outlined once, with no colour of its own, so that even a full grid with coordinates is small. */
const outline = (digit: number): string =>
  lettering([{ text: `${digit}`, x: 0, y: 0 }], DIGIT_HEIGHT, '').replace('fill=""', `id="s${digit}"`);

const use = (digit: number, x: number, y: number): string => `<use href="#s${digit}" x="${num(x)}" y="${num(y)}"/>`;

function surface({ theme }: Scene, edge: number, coordinates: boolean): string {
  const background = mix(theme.light, '#ffffff', 0.6);
  const shaded = BOXES.filter((_, box) => box % 2 === 1).map(({ cells: [corner = 0] }) =>
    square(edge + columnOf(corner) * CELL, edge + rowOf(corner) * CELL, 3 * CELL),
  );
  const lines = (after: readonly number[]): string =>
    after.map((count) => `M${edge + count * CELL} ${edge}v${SIDE}M${edge} ${edge + count * CELL}h${SIDE}`).join('');
  const label = (number: number, x: number, y: number): string => use(number, x / LABEL_SCALE, y / LABEL_SCALE);
  const labels = DIGITS.map((number) => {
    const along = edge + (number - 0.5) * CELL;
    return label(number, along, edge / 2) + label(number, edge / 2, along);
  });
  const labelColour = legible(theme.frame, theme.ink, theme.lightInk);
  return (
    `<path fill="${theme.frame}" d="${square(0, 0, SIDE + 2 * edge)}"/>` +
    `<path fill="${background}" d="${square(edge, edge, SIDE)}"/>` +
    `<path fill="${mix(background, theme.dark, 0.16)}" d="${shaded.join('')}"/>` +
    `<path stroke="${mix(background, theme.frame, 0.45)}" d="${lines([1, 2, 4, 5, 7, 8])}"/>` +
    `<path stroke="${theme.frame}" stroke-width="3" d="${lines([3, 6])}"/>` +
    (coordinates ? `<g fill="${labelColour}" transform="scale(${LABEL_SCALE})">${labels.join('')}</g>` : '')
  );
}

function build(base: Scene, coordinates: boolean): Scene {
  const edge = coordinates ? MARGIN : BORDER;
  const width = SIDE + 2 * edge;
  const placed = CELLS.map((cell): SceneCell => {
    const [left, top] = [edge + columnOf(cell) * CELL, edge + rowOf(cell) * CELL];
    return { name: cellName(cell), x: left + CELL / 2, y: top + CELL / 2, outline: square(left, top, CELL) };
  });
  return {
    ...base,
    viewBox: `0 0 ${width} ${width}`,
    width,
    height: width,
    // Marks are drawn for the pale cells that a Sudoku always has.
    theme: { ...base.theme, dark: base.theme.light, texture: 'plain' },
    cells: new Map(Array.from(NAMED, ([name, cell]) => [name, placed[cell] as SceneCell])),
    board: surface(base, edge, coordinates),
  };
}

const scenes = new WeakMap<Scene, Scene>();

function sceneFor({ coordinates = false, finish, colors, tuning }: SudokuDrawOptions): Scene {
  const base = sceneOf(PLACEHOLDER_GAME, { coordinates, finish, colors, tuning });
  const scene = scenes.get(base) ?? build(base, coordinates);
  scenes.set(base, scene);
  return scene;
}

function drawDigits({ theme, cells }: Scene, grid: Grid): string {
  const uses = CELLS.filter((cell) => grid[cell] !== BLANK).map((cell) => {
    const { x, y } = cells.get(cellName(cell)) as SceneCell;
    return use(digitAt(grid, cell), x, y);
  });
  return `<g fill="${mix(theme.ink, '#000000', 0.55)}">${uses.join('')}</g>`;
}

const describe = (grid: Grid): string =>
  ROWS.map(({ cells }, row) => {
    const words = cells.map((cell) => (grid[cell] === BLANK ? 'blank' : grid[cell]));
    return `Row ${row + 1}: ${words.join(' ')}.`;
  }).join(' ');

/**
 * A Sudoku, in any form that `parseSudoku` reads, as an SVG document that stands alone. It need not be a legal grid.
 * Throws `invalid-position` for a malformed one, and `invalid-argument` for a bad option.
 */
export function drawSudoku(puzzle: string, options: SudokuDrawOptions = {}): string {
  checkNames(options);
  const grid = parseSudoku(puzzle);
  const scene = sceneFor(options);
  const size = readSize(options.size);
  const caption = readText('The title', options.title);
  const { lastMove, check, squares, arrows } = marksOf(scene, options);

  const marked = new Set([...lastMove, ...check, ...squares, ...arrows.flatMap(({ from, to }) => [from, to])]);
  const marks = marked.size > 0 ? ` Marked: ${Array.from(marked, ({ name }) => name).join(', ')}.` : '';
  const title = caption || `Sudoku with ${plural(grid.replaceAll(BLANK, '').length, 'digit')}`;
  const shown = DIGITS.filter((digit) => options.coordinates || grid.includes(`${digit}`));
  const height = scene.height + (caption ? barHeight(scene) : 0);
  return (
    `${openSvg(size, scene.width, height, title)}<desc>${describe(grid)}${marks}</desc>` +
    `<defs>${shown.map(outline).join('')}</defs>` +
    (caption && drawTitle(scene, caption, scene.height)) +
    scene.board +
    markLastMove(scene, lastMove) +
    markCheck(scene, check) +
    drawArrows(scene, arrows) +
    drawDigits(scene, grid) +
    `${markSquares(scene, squares)}</svg>`
  );
}
