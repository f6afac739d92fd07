/** What pieces are made of. Gradients are opaque and in the art's own box, which every renderer draws alike. */
import type { PieceSet } from '../formats/tuning/types.ts';
import type { PieceShape } from './art/drawing.ts';
import { luminance, mix } from './colour.ts';

/** A colour at a share of a gradient's radius. */
type Stop = readonly [offset: number, colour: string];

export interface PieceMaterial {
  /** A radial gradient's place and stops. With none, the fill is flat. */
  readonly shading?: { readonly place: string; readonly stops: readonly Stop[] };
  /** The colour of a counter's edge and other parts that lie back, where that is not just a deeper tone. */
  readonly deep?: string;
  /** The colour of lines on the body, where they are inlaid and not cut. */
  readonly inlay?: string;
  /** Markup to be drawn over the body, and cut to its outline. */
  readonly veins?: string;
}

/** A colour in light or in shadow, from 1 to -1. Dark things show less of the light and pale things less of the shadow. */
function lit(colour: string, light: number, set: PieceSet, shadow = set.outline): string {
  const pale = Math.sqrt(luminance(colour));
  return light > 0
    ? mix(colour, set.highlight, light * (0.3 + 0.7 * pale))
    : mix(colour, shadow, -light * (0.85 - 0.45 * pale));
}

/** How much shadow each form takes. A flat face turns little from the light. */
const ROUNDNESS: Readonly<Record<PieceShape, number>> = { figure: 1, counter: 0.6, token: 0.4, stone: 1 };

/** Growth rings, whose centre is far to the left, on a body that darkens as it turns from the light. */
function wood(colour: string, set: PieceSet, form: PieceShape): PieceMaterial {
  const glow = { ...set, highlight: mix(set.highlight, set.trim, luminance(colour) < 0.2 ? 0.6 : 0) };
  const shadow = luminance(colour) < 0.2 ? set.outline : mix(set.dark, set.trim, 0.3);
  const rings = [
    [0.5, -0.1],
    [0.6, 0.6],
    [0.62, -0.2],
    [0.68, 0.45],
    [0.75, -0.5],
    [0.77, -0.05],
    [0.9, -0.95],
  ] as const;
  const stops = rings.map(
    ([offset, light]): Stop => [offset, lit(colour, light < 0 ? light * ROUNDNESS[form] : light, glow, shadow)],
  );
  return { shading: { place: 'cx="-22" cy="28" r="60"', stops } };
}

/** A polished body with a bright spot, which stands in a gold foot or has a gold rim. */
function ivory(colour: string, set: PieceSet, form: PieceShape): PieceMaterial {
  const gold = set.trim;
  const body = (end: number): Stop[] => [
    [0, lit(colour, 1, set)],
    [0.07, lit(colour, 0.85, set)],
    [0.3, lit(colour, 0.15, set)],
    [end, lit(colour, -0.3, set, luminance(colour) < 0.6 ? set.outline : mix(gold, set.outline, 0.3))],
  ];
  const foot: Stop[] = [
    [0.745, lit(gold, -0.8, set)],
    [0.77, lit(gold, 0.8, set)],
    [0.85, gold],
    [1, lit(gold, -0.7, set)],
  ];
  return {
    shading:
      form === 'figure'
        ? { place: 'cx="20" cy="3" r="33" fx="18.5" fy="14"', stops: [...body(0.735), ...foot] }
        : { place: 'cx="20" cy="19" r="18" fx="14" fy="11"', stops: body(1) },
    deep: gold,
    inlay: luminance(colour) < 0.2 ? lit(gold, 0.2, set) : mix(gold, set.outline, luminance(colour) < 0.6 ? 0.8 : 0.3),
  };
}

const BOLD_VEINS = 'M27 3l-3 6-4.5 3-1 4.5-4 3.5-1.5 4-6 4M35 17l-6 3-2.5 4-5 1.5-3 4.5-4 1.5-3 6';
const FAINT_VEINS = 'M18.5 16.5l4 2 1 3.5 3 2 1.5 5 4 5M4 14l5 2.5 2 3 3.5.5M21.5 25.5l.5 5 2.5 6';

/** Cool stone, softly rounded, with veins. */
function marble(colour: string, set: PieceSet, form: PieceShape): PieceMaterial {
  const stops = [
    [0, lit(colour, 0.6, set)],
    [0.45, colour],
    [1, lit(colour, -0.75 * ROUNDNESS[form], set)],
  ] as const;
  const vein = luminance(colour) < 0.3 ? mix(colour, set.highlight, 0.8) : mix(colour, set.dark, 0.75);
  const stroke = (opacity: number, width: number, data: string): string =>
    `<path fill="none" stroke="${vein}" stroke-opacity="${opacity}" stroke-width="${width}" d="${data}"/>`;
  return {
    shading: { place: 'cx="15" cy="15" r="25"', stops },
    veins: stroke(0.13, 2.6, BOLD_VEINS) + stroke(0.55, 0.55, BOLD_VEINS) + stroke(0.4, 0.35, FAINT_VEINS),
  };
}

/** A smooth lens, lit from the upper left. */
function stone(colour: string, set: PieceSet): PieceMaterial {
  const stops = [
    [0, mix(colour, '#ffffff', 0.3 + 0.6 * luminance(colour))],
    [0.4, colour],
    [1, mix(colour, '#000000', 0.22)],
  ] as const;
  const deep = mix(colour, luminance(colour) < 0.05 ? set.highlight : '#000000', 0.16);
  return { shading: { place: 'cx="14" cy="13" r="27"', stops }, deep };
}

export const materialOf = (colour: string, set: PieceSet, form: PieceShape): PieceMaterial =>
  set.material === 'plain'
    ? {}
    : { wood, ivory, marble, stone }[form === 'stone' ? form : set.material](colour, set, form);

/** All of a `<radialGradient>` that follows its id. */
export const gradient = ({ place, stops }: NonNullable<PieceMaterial['shading']>): string =>
  ` gradientUnits="userSpaceOnUse" ${place}>` +
  stops
    .map(([offset, colour]) => `<stop offset="${String(offset).replace('0.', '.')}" stop-color="${colour}"/>`)
    .join('') +
  '</radialGradient>';
