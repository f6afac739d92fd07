import type { Tables } from '../../rules/compile/tables.ts';
import type { StateDeclaration } from '../../rules/core/layout.ts';
import type { Step } from './phrases.ts';

const stepsOf = ({ definition }: Tables): (readonly Step[])[] => definition.phases?.map(({ steps }) => steps) ?? [];
const maxStep = (tables: Tables): number => Math.max(0, ...stepsOf(tables).map(({ length }) => length - 1));
const maxRepeats = (tables: Tables): number =>
  Math.max(
    0,
    ...stepsOf(tables)
      .flat()
      .map(({ times }) => times - 1),
  );
const hasLongTurns = (tables: Tables): boolean => maxStep(tables) + maxRepeats(tables) > 0;

const ofTurn = (name: string, shape: StateDeclaration['shape'], max: (tables: Tables) => number): StateDeclaration => ({
  name,
  shape,
  keyed: true,
  lastsOneTurn: true,
  max: (tables) => (hasLongTurns(tables) ? max(tables) : 0),
});

export const GAME_PHASE: StateDeclaration = {
  name: 'phase',
  shape: 'number',
  keyed: true,
  max: ({ definition }) => (definition.phases?.length ?? 1) - 1,
};

export const COUNTERS: StateDeclaration = {
  name: 'counters',
  shape: 'by name',
  names: ({ counters = [] }) => counters.map(({ name }) => name),
  keyed: true,
  max: ({ definition: { counters = [] } }) => Math.max(0, ...counters.map(({ max }) => max)),
};

// The turn so far: the step that is next, how often it has been taken, and what the last action did.
export const STEP = ofTurn('step', 'number', maxStep);
export const REPEATS = ofTurn('repeats', 'number', maxRepeats);
export const ORIGIN = ofTurn('origin', 'cell', ({ cells }) => cells);
export const HERE = ofTurn('here', 'cell', ({ cells }) => cells);
export const CAPTURES = ofTurn('captures', 'number', ({ cells }) => cells);
export const FLIPS = ofTurn('flips', 'number', ({ cells }) => cells);
export const VISITED = ofTurn('visited', 'cells', () => 1);

export const STATE = [GAME_PHASE, COUNTERS, STEP, REPEATS, ORIGIN, HERE, CAPTURES, FLIPS, VISITED];
