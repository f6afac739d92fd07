import type { Cell, Direction } from '../board/board.ts';
import { type CellTest, ESCAPED, type Leg, type MoveRule } from '../definition.ts';
import { canBeTabled } from './attacks.ts';
import type { Form, Forms } from './forms.ts';
import { type Arrival, arrivals } from './landings.ts';
import type { RichTrie } from './rich.ts';
import { ANYBODY, allows, areSimple, isSearched, type Occupants, occupants, passable } from './routes.ts';

/** A list of tests, ready to run. */
export interface Check {
  readonly occupants: Occupants;
  /** Present when who stands on the cell does not settle it. */
  readonly tests: readonly (CellTest & { readonly occupants: Occupants })[] | undefined;
}

/** What happens on a cell that a route passes. */
export interface Gate {
  readonly over: Check;
  readonly capturing: Check;
}

/** What happens on the cell where a route ends. */
export interface Landing {
  readonly rule: MoveRule;
  readonly to: Check;
  readonly arrivalsOn: (cell: Cell) => readonly Arrival[];
}

/** A walk that is searched during play. */
export interface Walk extends Landing {
  readonly go: Direction;
  readonly min: number;
  readonly max: number;
  readonly over: Check;
}

/** Some rules of one form that are not plain. The values of its tries index `gates` and `landings`. */
export interface Repertoire extends RichTrie {
  readonly gates: readonly Gate[];
  readonly landings: readonly Landing[];
  readonly walks: readonly Walk[];
  /** Whether any of the rules is closed to a piece that is attacked. */
  readonly wary: boolean;
}

/** Something for each of the occasions on which a form's moves that are not plain are wanted. */
export interface ByOccasion<T> {
  readonly single: T;
  readonly chain: T;
  readonly inPassing: T;
  readonly escape: T;
  /** All its moves, plain ones too, if some of its attacks cannot be tabled. */
  readonly threats: T;
}

/** Makes something of a form's rules for each occasion that has any. */
export function byOccasion<T>(
  { piece, status }: Form,
  plainRules: ReadonlySet<MoveRule>,
  make: (rules: readonly MoveRule[], occasion: keyof ByOccasion<T>) => T,
): ByOccasion<T | undefined> {
  const of = (occasion: keyof ByOccasion<T>, rules: readonly MoveRule[]): T | undefined => {
    const open = rules.filter((rule) => allows(rule, status));
    return open.length > 0 ? make(open, occasion) : undefined;
  };
  const { moves } = piece;
  const singles = moves.filter((rule) => !plainRules.has(rule) && !rule.again);
  const links = moves.filter((rule) => rule.again);
  const answers = moves.filter((rule) => rule.enPassant === 'captures');
  return {
    single: of('single', singles),
    chain: of('chain', links),
    inPassing: of('inPassing', answers),
    escape: of('escape', status[ESCAPED] === 'false' ? (piece.escape?.moves ?? []) : []),
    threats: of('threats', moves.every(canBeTabled) ? [] : moves),
  };
}

/** `tries` are those of the rules that are listed, and not searched. */
export function repertoire(forms: Forms, form: Form, rules: readonly MoveRule[], tries: RichTrie): Repertoire {
  const check = (tests: readonly CellTest[]): Check => ({
    occupants: occupants(tests, form.side),
    tests: areSimple(tests) ? undefined : tests.map((test) => ({ ...test, occupants: occupants([test], form.side) })),
  });
  const over = (leg: Leg): Check =>
    passable(leg, form.side) === ANYBODY ? { occupants: ANYBODY, tests: undefined } : check(leg.over);
  const landingOf = (rule: MoveRule): Landing => ({
    rule,
    to: check(rule.to),
    arrivalsOn: arrivals(forms, form, rule),
  });

  const listed = rules.filter((rule) => !isSearched(rule));
  const landings = listed.map(landingOf);
  const gates = listed
    .flatMap(({ legs }) => legs)
    .map((leg): Gate => ({ over: over(leg), capturing: check(leg.capturing) }));

  const walks = rules.filter(isSearched).map((rule): Walk => {
    const leg = rule.legs[0]!;
    return {
      ...landingOf(rule),
      go: leg.go as Direction,
      min: leg.min,
      max: Math.min(leg.max, leg.go.length - 1),
      over: over(leg),
    };
  });
  return { ...tries, gates, landings, walks, wary: rules.some(({ unattacked }) => unattacked) };
}
