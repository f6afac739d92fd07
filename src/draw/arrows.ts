import type { ArrowColour } from '../formats/tuning/types.ts';
import { luminance } from './colour.ts';
import { CELL, circle, num, polygon, type SvgPoint } from './markup.ts';
import { memo } from './memo.ts';
import type { Scene, SceneCell } from './scene.ts';

/** An arrow whose cells have been found. */
export interface PlacedArrow {
  readonly from: SceneCell;
  readonly to: SceneCell;
  readonly colour: ArrowColour;
}

/** The width of the pale edge that an arrow has on a board with very dark cells. */
const EDGE = 1.2;

const needsEdge = memo(
  ({ theme, shape }: Scene): boolean => luminance(shape === 'points' ? theme.surface : theme.dark) < 0.1,
);

function ring({ pieceWidth, shape, tuning }: Scene, { x, y }: SvgPoint, colour: string, grow: number): string {
  const width = 0.5 * tuning.arrows.drawn.width * CELL;
  const radius = shape === 'squares' ? (pieceWidth - width) / 2 - 0.5 : 0.52 * pieceWidth;
  return `<path fill="none" stroke="${colour}" stroke-width="${num(width + grow)}" d="${circle(x, y, radius)}"/>`;
}

/** A shaft from the centre of one cell, and a head whose tip is at the centre of the other. */
function arrow({ tuning }: Scene, from: SvgPoint, to: SvgPoint, colour: string, grow: number): string {
  const { width, headLength, headWidth } = tuning.arrows.drawn;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [across, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
  // Between points that stand close together, the whole arrow is drawn smaller.
  const unit = Math.min(CELL, (0.65 * length) / headLength);
  const pointAt = (back: number, aside: number): SvgPoint => ({
    x: to.x - unit * (across * back + down * aside),
    y: to.y - unit * (down * back - across * aside),
  });
  const neck = pointAt(headLength, 0);
  const head = polygon([to, pointAt(headLength, headWidth / 2), pointAt(headLength, -headWidth / 2)]);
  return (
    `<line x1="${num(from.x)}" y1="${num(from.y)}" x2="${num(neck.x)}" y2="${num(neck.y)}" stroke="${colour}" ` +
    `stroke-width="${num(width * unit + grow)}" stroke-linecap="round"/>` +
    `<path fill="${colour}"${grow ? ` stroke="${colour}" stroke-width="${grow}"` : ''} d="${head}"/>`
  );
}

/** Arrows and circles. Each is one translucent group, so that no seam shows where its head meets its shaft. */
export function drawArrows(scene: Scene, arrows: readonly PlacedArrow[]): string {
  let markup = '';
  for (const { from, to, colour } of arrows) {
    const { theme, tuning } = scene;
    const tint = tuning.arrows.drawn[colour];
    const draw = (paint: string, grow: number): string =>
      from === to ? ring(scene, from, paint, grow) : arrow(scene, from, to, paint, grow);
    markup += `<g opacity="${num(tint.opacity)}">${needsEdge(scene) ? draw(theme.lightInk, 2 * EDGE) : ''}${draw(tint.colour, 0)}</g>`;
  }
  return markup;
}
