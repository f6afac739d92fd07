import type { Seat } from './schemas/common.ts';

export type BySeat<T> = [T, T];

export const SEATS: readonly Seat[] = [0, 1];

export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

/** The seat of a side, however its name was typed. */
export const seatNamed = (sides: readonly string[], side: string): Seat | undefined =>
  SEATS.find((seat) => sides[seat]?.toLowerCase() === side.trim().toLowerCase());

export const withSeat = <T>([first, second]: BySeat<T>, seat: Seat, value: T): BySeat<T> =>
  seat === 0 ? [value, second] : [first, value];
