import type { Layout, Point } from '../rules/board/board.ts';

/** A board as it lies on the page, where squares may stand on a corner. */
export interface PageLayout extends Omit<Layout, 'shape'> {
  readonly shape: Layout['shape'] | 'diamonds';
}

/** An eighth of a turn to the left, which brings the first side's left corner to the bottom. */
const tilt = <P extends Point>(point: P): P => ({
  ...point,
  x: (point.x - point.y) * Math.SQRT1_2,
  y: (point.x + point.y) * Math.SQRT1_2,
});

/** A layout turned by `turn` degrees, so that each player faces a corner. On hexagons they already do. */
export function pageLayoutOf(layout: Layout, turn: 0 | 45 = 0): PageLayout {
  if (turn === 0 || layout.shape === 'hexagons') return layout;
  return {
    shape: layout.shape === 'squares' ? 'diamonds' : layout.shape,
    cells: layout.cells.map(tilt),
    unused: layout.unused.map(tilt),
    labels: layout.labels.map(tilt),
    strokes: layout.strokes.map((stroke) =>
      stroke.kind === 'line'
        ? { ...stroke, from: tilt(stroke.from), to: tilt(stroke.to) }
        : { ...stroke, centre: tilt(stroke.centre) },
    ),
  };
}
