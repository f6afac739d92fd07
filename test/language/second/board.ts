// The games in this folder are written from their rules in words, and share nothing with src or with the game files.

export interface Piece {
  readonly side: string;
  readonly name: string;
}
export type Board = ReadonlyMap<string, Piece>;
export type Direction = readonly [files: number, ranks: number];

export interface State {
  readonly board: Board;
  readonly side: string;
  /** Pieces still to be placed. */
  readonly inHand: number;
}

/** The board after a whole turn, and the rules that the turn shows at work. */
export interface Turn {
  readonly board: Board;
  readonly rules: readonly string[];
}

export interface Win {
  readonly winner: string;
  readonly rule: string;
}

export interface Rules {
  turns(state: State): Iterable<Turn>;
  /** Any win but that over a side with no move, which all the games share. */
  win?(state: State): Win | undefined;
}

export const ORTHOGONAL: readonly Direction[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const ALL_WAYS: readonly Direction[] = [...ORTHOGONAL, [1, 1], [1, -1], [-1, 1], [-1, -1]];

const fileOf = (cell: string): number => cell.charCodeAt(0) - 97;
const rankOf = (cell: string): number => Number(cell.slice(1)) - 1;
const cellAt = (file: number, rank: number): string => String.fromCharCode(97 + file) + (rank + 1);

export const step = (cell: string, [files, ranks]: Direction, times = 1): string =>
  cellAt(fileOf(cell) + files * times, rankOf(cell) + ranks * times);

export const neighbours = (cell: string): string[] => ORTHOGONAL.map((way) => step(cell, way));

export const grid = (files: number, ranks: number): Set<string> =>
  new Set(Array.from({ length: files * ranks }, (_, index) => cellAt(index % files, Math.floor(index / files))));

/** On an alquerque board, diagonals pass through every other point. */
export const linesAt = (cell: string): readonly Direction[] =>
  (fileOf(cell) + rankOf(cell)) % 2 === 0 ? ALL_WAYS : ORTHOGONAL;

export const cellsOf = (board: Board, side: string): string[] =>
  [...board.keys()].filter((cell) => board.get(cell)?.side === side);

export const isEnemy = (board: Board, cell: string, side: string): boolean =>
  board.has(cell) && board.get(cell)?.side !== side;

export function without(board: Board, cells: readonly string[]): Map<string, Piece> {
  const after = new Map(board);
  for (const cell of cells) after.delete(cell);
  return after;
}

export const moved = (board: Board, from: string, to: string, taken: readonly string[] = []): Board =>
  without(board, [from, ...taken]).set(to, board.get(from)!);
