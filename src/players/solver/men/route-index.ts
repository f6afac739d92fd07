import type { Kind } from '../../../rules/definition.ts';
import type { Mask, MaskRoute } from './routes.ts';

export type ByCell = readonly (readonly MaskRoute[])[];

/** One side's routes, sorted for the questions that are asked of them. */
export interface RouteIndex {
  readonly kind: Kind;
  /** A step is a quiet move that asks only for an empty cell to land on. By cell, where steps lead, and come from. */
  readonly stepsFrom: Int32Array;
  readonly stepsTo: Int32Array;
  /** The other routes that may be quiet. */
  readonly quietFrom: ByCell;
  readonly quietTo: ByCell;
  readonly capturingFrom: ByCell;
}

function isStep({ to, notEmpty, notFriend, notEnemy, takes }: MaskRoute): boolean {
  return notEmpty === 0 && (notFriend | notEnemy | takes) === 1 << to;
}

/** A route is never quiet if a cell where it captures can hold nothing but an enemy. */
const mayBeQuiet = ({ takes, notEmpty, notFriend }: MaskRoute): boolean => (takes & notEmpty & notFriend) === 0;

export function routeIndexOf(kind: Kind, routes: readonly MaskRoute[], cells: number): RouteIndex {
  const byCell = (wanted: (route: MaskRoute) => boolean, end: 'from' | 'to'): ByCell =>
    Array.from({ length: cells }, (_, cell) => routes.filter((route) => route[end] === cell && wanted(route)));
  const steps = (end: 'from' | 'to', other: 'from' | 'to'): Int32Array =>
    Int32Array.from(byCell(isStep, end), (some) => some.reduce((mask: Mask, route) => mask | (1 << route[other]), 0));
  const isLonger = (route: MaskRoute): boolean => mayBeQuiet(route) && !isStep(route);
  return {
    kind,
    stepsFrom: steps('from', 'to'),
    stepsTo: steps('to', 'from'),
    quietFrom: byCell(isLonger, 'from'),
    quietTo: byCell(isLonger, 'to'),
    capturingFrom: byCell(({ takes }) => takes !== 0, 'from'),
  };
}
