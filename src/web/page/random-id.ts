/** A short name that nothing else in this browser is likely to have. Plain HTTP has no `randomUUID`. */
export const randomId = (): string => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0).toString(36);
