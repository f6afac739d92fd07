// The turns of a game that is written in the rule language: phases, steps, and moves with clauses.
import {
  type CellMove,
  type Clauses,
  NO_CLAUSES,
  PLAIN_TURN,
  type Step,
} from '../../../src/mechanisms/language/phrases.ts';
import type { Cell } from '../../../src/rules/board/board.ts';
import { affect } from './effects.ts';
import { checksOn, drops, moved, movesFrom } from './moves.ts';
import { endsByCapture } from './outcome.ts';
import { cellsIn, isTrue, type Scene } from './phrases.ts';
import {
  boardText,
  type Choice,
  cellsOf,
  complete,
  type Move,
  newMan,
  nextTurn,
  pieceOf,
  put,
  type State,
  sameMoveKey,
} from './state.ts';

/** An action whose conditions have yet to be tested. One that only picks a cell has no move. */
interface Offer {
  readonly cells: readonly Cell[];
  readonly move?: Move;
  readonly clauses: Clauses;
}

const phasesOf = ({ rules }: State) => rules.phases ?? [PLAIN_TURN];

/** The state at the start of a turn, past each phase whose end has come. */
export function inPhase(state: State): State {
  const { phase = 0 } = state;
  const { until } = phasesOf(state)[phase]!;
  return until && isTrue({ state, side: state.turn }, until) ? inPhase({ ...state, phase: phase + 1 }) : state;
}

const stepsOf = (state: State): readonly Step[] => phasesOf(state)[state.phase ?? 0]!.steps;
const stepOf = (state: State): Step => stepsOf(state)[state.midTurn?.step ?? 0]!;

/** The scene of the action before this one, in this turn. */
const recalled = (state: State): Scene => ({ ...state.midTurn?.last, state, side: state.turn });

/** The moves of a kind of piece that need none on the board. */
function entries(state: State, kind: number, rule: CellMove): Offer[] {
  const { rules, men, turn, hands } = state;
  if (rule.verb === 'move to' || (rule.verb === 'drop' && !hands[turn]![kind])) return [];
  const mover = newMan(rules, turn, kind);
  return cellsIn({ state, side: turn }, rule.cells).flatMap((cell): Offer[] => {
    if (rule.verb === 'choose') return [{ cells: [cell], clauses: rule }];
    if (men[cell]) return [];
    const special = rule.verb === 'drop' ? 'drop' : undefined;
    const move: Move = { cells: [cell], mover, captures: [], men: put(men, cell, mover), special };
    return [{ cells: [cell], move, clauses: rule }];
  });
}

function offersFrom(state: State, from: Cell): Offer[] {
  const { men, turn } = state;
  const mover = men[from]!;
  const { moves, cellMoves = [] } = pieceOf(state.rules, mover);
  const offer = (clauses: Clauses) => (move: Move) => ({ cells: move.cells, move, clauses });
  const leap = (to: Cell): Move => ({
    cells: [from, to],
    mover,
    captures: men[to] ? [to] : [],
    men: put(put(men, from, undefined), to, moved(mover)),
  });
  return [
    ...moves.flatMap((rule) => movesFrom(state, from, [rule]).map(offer(rule.clauses ?? NO_CLAUSES))),
    ...cellMoves
      .filter(({ verb }) => verb === 'move to')
      .flatMap((rule) =>
        cellsIn({ state, side: turn, origin: from }, rule.cells)
          .filter((to) => !men[to] || (men[to].side !== turn && !men[to].neutral))
          .map(leap)
          .map(offer(rule)),
      ),
  ];
}

function offers(state: State): Offer[] {
  const { choose, clauses } = stepOf(state);
  if (choose)
    return cellsIn(recalled(state), choose).map((cell) => ({
      cells: [cell],
      clauses: { ...NO_CLAUSES, name: clauses.name },
    }));
  return [
    ...cellsOf(state.men, state.turn).flatMap((from) => offersFrom(state, from)),
    ...drops(state).map((move) => ({ cells: move.cells, move, clauses: NO_CLAUSES })),
    ...state.rules.pieces[state.turn].flatMap(({ cellMoves = [] }, kind) =>
      cellMoves.flatMap((rule) => entries(state, kind, rule)),
    ),
  ].filter(({ move }: Offer) => !move?.unfinished);
}

/** The offers that meet every condition, each with the scene after its effects. */
function legal(state: State): (Offer & { after: Scene })[] {
  const { turn: side, midTurn } = state;
  const step = stepOf(state);
  const [from, to] = [step.from, step.to].map((phrase) => phrase && cellsIn(recalled(state), phrase));
  const boards = [...(state.boards ?? []), boardText(state.men)];
  return offers(state).flatMap((offer) => {
    const { cells, move, clauses } = offer;
    const [origin, here] = [cells.length > 1 ? cells[0] : undefined, cells.at(-1)!];
    if ((from && !from.includes(origin!)) || (to && !to.includes(here))) return [];
    const before: Scene = { state, side, origin, here, captures: move?.captures.length };
    if (!isTrue(before, clauses.before) || !isTrue(before, step.clauses.before)) return [];
    const made = { ...(move ? complete(state, move) : nextTurn(state)), turn: side, midTurn, boards };
    const after = [...clauses.effects, ...step.clauses.effects].reduce(affect, { ...before, state: made });
    const isSafe = checksOn(after.state, after.state.men, side).length === 0;
    return isSafe && isTrue(after, clauses.after) && isTrue(after, step.clauses.after) ? [{ ...offer, after }] : [];
  });
}

const endTurn = (state: State): State => inPhase({ ...nextTurn(state), passing: state.passing, fallen: state.fallen });

/** After an action, the next step that can be taken, or else the other side's turn. */
function goOn({ state, origin, here, captures, flips }: Scene): State {
  if (endsByCapture(state)) return endTurn(state);
  const { step: current = 0, taken = 0, visited: earlier = [] } = state.midTurn ?? {};
  const visited = [...earlier, origin, here].filter((cell) => cell !== undefined);
  const last = { origin, here, captures, flips };
  const later = stepsOf(state)
    .map((_, step) => ({ ...state, midTurn: { step, taken: step === current ? taken + 1 : 0, last, visited } }))
    .slice(current);
  const canBeTaken = (next: State) =>
    next.midTurn!.taken < stepOf(next).times && isTrue(recalled(next), stepOf(next).test) && legal(next).length > 0;
  return later.find(canBeTaken) ?? endTurn(state);
}

export const canOpponentMove = (state: State): boolean => legal(nextTurn(state)).length > 0;

function mayPass(state: State, moves: number, mustCapture: boolean): boolean {
  const { pass } = state.rules.turn;
  if (state.midTurn) return stepOf(state).optional;
  if (!pass || mustCapture || checksOn(state, state.men, state.turn).length > 0) return false;
  return pass !== 'when stuck' || (moves === 0 && canOpponentMove(state));
}

/** The actions of the step that is next. */
export function stepChoices(state: State): Choice[] {
  const { turn: side, rules, passes, midTurn } = state;
  const all = legal(state);
  const most = Math.max(0, ...all.map(({ after }) => after.captures ?? 0));
  const needed = rules.turn.must === 'capture the most' ? most : rules.turn.must ? Math.min(most, 1) : 0;
  const groups = new Map<string, typeof all>();
  for (const each of all.filter(({ after }) => (after.captures ?? 0) >= needed)) {
    const key = `${each.clauses.name} ${each.move ? sameMoveKey(state, each.move) : each.cells}`;
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  const choices = [...groups.values()].map(
    (group): Choice => ({
      kind: 'move',
      side,
      name: group[0]!.clauses.name,
      ways: group.map(({ cells, move, after }) => ({
        cells,
        move,
        men: after.state.men,
        captures: after.captures,
        result: () => goOn(after),
      })),
    }),
  );
  if (!mayPass(state, choices.length, needed > 0)) return choices;
  // To stop a turn that has begun is not to pass it.
  const result = () => inPhase({ ...nextTurn(state), passes: passes.with(side, midTurn ? 0 : passes[side]! + 1) });
  return [...choices, { kind: 'pass', side, ways: [{ cells: [], result }] }];
}
