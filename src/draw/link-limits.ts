// What a diagram's address may ask for. The routes hold to these, and so does the page that writes addresses.

/** Widths, in pixels. */
export const SIZES = { least: 16, most: 1024 } as const;

export const clampSize = (size: number): number => Math.min(SIZES.most, Math.max(SIZES.least, Math.round(size)));

/** The most characters in a title or a player's name. */
export const LONGEST_CAPTION = 200;
