// What a diagram's address may ask for. The routes hold to these, and so does the page that writes addresses.

/** Widths, in pixels. */
export const SIZES = { least: 16, most: 1024 } as const;

export const clampSize = (size: number): number => Math.min(SIZES.most, Math.max(SIZES.least, Math.round(size)));

/** The most characters in a title or a player's name. */
export const LONGEST_CAPTION = 200;

const MAX_FRAMES = 400;
/** Of all a GIF's frames together. */
const MAX_PIXELS = 64_000_000;

/** Why an animation is too large to be served, if it is. */
export function animationExcess(
  frames: number,
  { width, height }: { width: number; height: number },
): string | undefined {
  if (frames > MAX_FRAMES) return `The GIF would have ${frames} frames, and the limit is ${MAX_FRAMES}.`;
  const most = Math.floor(MAX_PIXELS / (width * height));
  if (frames <= most) return undefined;
  return (
    `The GIF would have ${frames} frames, and at ${width} by ${height} pixels the limit is ${most}. ` +
    'Ask for a smaller size, or fewer moves.'
  );
}
