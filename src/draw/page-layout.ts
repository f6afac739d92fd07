import type { Layout, Point } from '../rules/board/board.ts';

/** A board as it lies on the page, where squares and hexagons may stand on a corner. */
export interface PageLayout extends Omit<Layout, 'shape'> {
  readonly shape: Layout['shape'] | 'diamonds' | 'upright hexagons';
}

/** An eighth of a turn to the left, which brings the first side's left corner to the bottom. */
const tilt = <P extends Point>(point: P): P => ({
  ...point,
  x: (point.x - point.y) * Math.SQRT1_2,
  y: (point.x + point.y) * Math.SQRT1_2,
});

/** A layout turned by `turn` degrees, so that each player faces a corner. On hexagons they already do. */
export function pageLayoutOf(layout: Layout, turn: 0 | 45 = 0): PageLayout {
  if (layout.upright) return { ...layout, shape: 'upright hexagons' };
  if (turn === 0 || layout.shape === 'hexagons' || layout.shape === 'sectors') return layout;
  return {
    shape: layout.shape === 'squares' ? 'diamonds' : layout.shape,
    cells: layout.cells.map(tilt),
    unused: layout.unused.map(tilt),
    labels: layout.labels.map(tilt),
    strokes: layout.strokes.map((stroke) => ({
      ...stroke,
      ...('from' in stroke && { from: tilt(stroke.from), to: tilt(stroke.to) }),
      ...('centre' in stroke && { centre: tilt(stroke.centre) }),
    })),
  };
}
