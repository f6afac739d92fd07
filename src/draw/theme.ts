import type { Finish, TranslucentColour, Tuning } from '../formats/tuning/types.ts';
import { distance, luminance, mix } from './colour.ts';

/** Every colour of a board, as `#rrggbb`: a finish or a flat theme, applied to one game. */
export interface Theme {
  readonly texture: Finish['texture'];
  /** Light cells. */
  readonly light: string;
  /** Dark cells. */
  readonly dark: string;
  /** The surface of a board that is played on points. */
  readonly surface: string;
  /** The lines on that surface, and writing on anything light. */
  readonly ink: string;
  /** The margin that holds the coordinates. */
  readonly frame: string;
  /** Writing on anything dark. */
  readonly lightInk: string;
  readonly lastMove: TranslucentColour;
}

/** A game's own colours. On points, `light` is the surface and `dark` the lines. */
interface GameColours {
  readonly light?: string;
  readonly dark?: string;
}

/** A finish with a game's own colours laid over it. */
export function finishTheme(finish: Finish, { light, dark }: GameColours, lastMove: TranslucentColour): Theme {
  const tinted = (own: string | undefined, usual: string): string => (own ? mix(own, usual, finish.tint) : usual);
  // The last move's tint would be lost on cells of nearly its own colour. Paler ones show it, and would hide white.
  const masked = [light, dark].some(
    (colour) => colour && luminance(colour) < 0.6 && distance(colour, lastMove.colour) < 80,
  );
  const shadow = dark && mix(dark, '#000000', 0.45);
  return {
    texture: finish.texture,
    light: tinted(light, finish.light),
    dark: dark ? mix(dark, finish.dark, Math.min(1, 2 * finish.tint)) : finish.dark,
    surface: tinted(light, finish.surface),
    ink: tinted(shadow, finish.labelOnLight),
    frame: shadow ? mix(shadow, finish.frame, Math.min(1, 2 * finish.tint)) : finish.frame,
    lightInk: finish.labelOnDark,
    lastMove: masked ? { ...lastMove, colour: mix(lastMove.colour, '#ffffff', 0.65) } : lastMove,
  };
}

export function flatTheme({
  light,
  dark,
  frame,
  labelOnLight,
  labelOnDark,
  lastMove,
}: Tuning['themes'][string]): Theme {
  return { texture: 'plain', light, dark, surface: light, ink: labelOnLight, frame, lightInk: labelOnDark, lastMove };
}

/** The colour of a cell's `shade`. */
export const shadeColour = (theme: Theme, shade: number): string =>
  shade === 0 ? theme.dark : shade === 1 ? theme.light : mix(theme.dark, theme.light, 0.5);
