import type { JSX } from 'preact';
import { polygon, type SvgPoint } from '../../draw/markup.ts';
import { memo } from '../../draw/memo.ts';
import { CELL, type Scene } from '../../draw/scene.ts';

/** How far from a point a finger may land and still mean it. */
const HIT_RADIUS = 1.25 * CELL;

/** The part of a convex outline that is nearer to one spot than to another. */
function nearer(outline: readonly SvgPoint[], own: SvgPoint, other: SvgPoint): SvgPoint[] {
  const lead = ({ x, y }: SvgPoint): number =>
    (x - other.x) ** 2 + (y - other.y) ** 2 - (x - own.x) ** 2 - (y - own.y) ** 2;
  return outline.flatMap((from, index) => {
    const to = outline[(index + 1) % outline.length] ?? from;
    const kept = lead(from) >= 0 ? [from] : [];
    if (lead(from) >= 0 === lead(to) >= 0) return kept;
    const share = lead(from) / (lead(from) - lead(to));
    return [...kept, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }];
  });
}

const hitAreasOf = memo((scene: Scene): JSX.Element[] => {
  const cells = [...scene.cells.values()];
  return cells.map((cell) => {
    const octagon = Array.from({ length: 8 }, (_, corner) => ({
      x: cell.x + HIT_RADIUS * Math.cos((corner * Math.PI) / 4),
      y: cell.y + HIT_RADIUS * Math.sin((corner * Math.PI) / 4),
    }));
    const outline = cells
      .filter((other) => other !== cell && Math.hypot(other.x - cell.x, other.y - cell.y) < 2 * HIT_RADIUS)
      .reduce((rest, other) => nearer(rest, cell, other), octagon);
    return <path key={cell.name} data-near={cell.name} d={polygon(outline)} />;
  });
});

/** Points are small on a phone, so the bare board between them takes presses for whichever is nearest. */
export const HitAreas = ({ scene }: { readonly scene: Scene }): JSX.Element => (
  <g fill="transparent">{hitAreasOf(scene)}</g>
);
