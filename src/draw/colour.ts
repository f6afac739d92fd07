/** Every colour here is `#rrggbb`. */
const channels = (colour: string): number[] => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** The colour that lies `share` of the way from one to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => Math.round(value + ((target[index] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** How far apart two colours are in the RGB cube, whose side is 255. */
export function distance(one: string, other: string): number {
  const target = channels(other);
  return Math.hypot(...channels(one).map((value, index) => value - (target[index] ?? 0)));
}

/** How far a colour is from grey, from 0 to 255. */
export const chroma = (colour: string): number => Math.max(...channels(colour)) - Math.min(...channels(colour));

/** Relative luminance as WCAG 2 defines it: 0 for black and 1 for white. */
export function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Whichever of two inks shows better on a background. */
export const legible = (background: string, one: string, other: string): string =>
  contrast(background, one) >= contrast(background, other) ? one : other;
