// These are apart from the schemas so that a page can know them without loading those.

/** In characters. */
export const LONGEST = { name: 40, title: 80, remark: 500 } as const;

export const SHORTEST_PASSWORD = 8;

/** The most that the server lists at once. */
export const MOST_LISTED = 200;
