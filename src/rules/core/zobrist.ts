// The numbers whose exclusive or is a position's key: two for each integer of the state that is not 0. They are worked
// out and not looked up, so they are the same in every process.
import { scramble } from '../random.ts';

export const lowKeyOf = (index: number, value: number): number =>
  value === 0 ? 0 : scramble((Math.imul(value, 0x9e3779b1) + index) | 0);

export const highKeyOf = (index: number, value: number): number =>
  value === 0 ? 0 : scramble(Math.imul(value, 0x7feb352d) ^ Math.imul(index, 0x846ca68b));
