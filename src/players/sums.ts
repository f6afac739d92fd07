export const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

/** The mean of no values is 0. */
export const mean = (values: readonly number[]): number => sum(values) / Math.max(values.length, 1);
