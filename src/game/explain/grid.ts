import { type Board, isGrid, type Side } from '../../rules/board/board.ts';

/** A board of files and ranks, as one side sits at it. */
export interface SideGrid {
  /** What its lines are called: files and ranks where they name the cells, or else columns and rows. */
  readonly file: string;
  readonly rank: string;
  readonly files: number;
  readonly ranks: number;
  /** By cell, its file from the side's left and its rank from the side's own edge, from 0. */
  readonly places: readonly { readonly file: number; readonly rank: number }[];
}

export function gridOf(board: Board, side: Side): SideGrid | undefined {
  if (!isGrid(board)) return undefined;
  const facing = side === 0 ? 1 : -1;
  const [xs = [], ys = []] = (['x', 'y'] as const).map((axis) =>
    [...new Set([...board.cells, ...board.unused].map((cell) => cell[axis]))].sort(
      (one, other) => facing * (one - other),
    ),
  );
  return {
    ...(board.coordinates ? { file: 'file', rank: 'rank' } : { file: 'column', rank: 'row' }),
    files: xs.length,
    ranks: ys.length,
    places: board.cells.map(({ x, y }) => ({ file: xs.indexOf(x), rank: ys.indexOf(y) })),
  };
}
