import { opponent, SIDES, type Side } from '../../../src/rules/board/board.ts';
import type { Condition } from '../../../src/rules/definition.ts';
import type { Choice } from './actions.ts';
import { checksOn } from './moves.ts';
import { cellsOf, pieceOf, type State } from './state.ts';

/** Conditions that real records go on past. They depend on history, and have cases of their own. */
export const LAPSING = ['repeated', 'perpetual check', 'plies without progress', 'standoff', 'neither can win'];

function holds(state: State, choices: readonly Choice[], condition: Condition, side: Side): boolean {
  const { men, hands, turn, passes, fallen = [] } = state;
  const stuck =
    side === turn && !state.flight && !choices.some((choice) => choice.side === side && choice.kind !== 'pass');
  const matches = (kind: number, wanted?: number) => wanted === undefined || kind === wanted;
  switch (condition.type) {
    case 'no moves':
      return stuck;
    case 'checkmate':
      return (
        (stuck && checksOn(state, men, side).length > 0) ||
        fallen.some(({ victim }) => victim.side === side && pieceOf(state.rules, victim).royal)
      );
    case 'pieces at most': {
      const { kind: counted } = condition;
      const { pieces, start } = state.rules;
      const had = (each: Side) => pieces[each][counted].homes.size + start.hands[each][counted] > 0;
      if (counted !== undefined && !had(side) && had(opponent(side))) return false;
      const kinds = [...men, state.flight?.man].flatMap((man) => (man?.side === side ? [man.kind] : []));
      const held = hands[side]!.flatMap((count, kind) => Array<number>(count).fill(kind));
      return [...kinds, ...held].filter((kind) => matches(kind, condition.kind)).length <= condition.count;
    }
    case 'reaches':
      return cellsOf(men, side).some(
        (cell) => condition.cells[side].has(cell) && matches(men[cell]!.kind, condition.kind),
      );
    case 'captures':
      return fallen.some(
        ({ victim, captor }) =>
          victim.side !== side && victim.kind === condition.victim && matches(captor?.kind ?? -1, condition.captor),
      );
    case 'passes':
      return passes[side]! >= condition.count;
    case 'in a line': {
      const own = (cell: number) => men[cell]?.side === side && matches(men[cell].kind, condition.kind);
      const run = (edge, seen: number[]) =>
        edge && own(edge.to) && !seen.includes(edge.to) ? run(edge.onward, [...seen, edge.to]) : seen.length;
      return condition.along[side].some(
        (edges, cell) => own(cell) && edges.some((edge) => run(edge, [cell]) >= condition.count),
      );
    }
    default:
      if (LAPSING.includes(condition.type)) return false;
      throw new Error(`The plain interpreter does not know the condition "${condition.type}".`);
  }
}

/** The ending that stands, with each side that could be its winner: two, where its condition holds for both at once. */
export function endingOf(
  state: State,
  choices: readonly Choice[],
): { reason: string; winners: (Side | null)[] } | undefined {
  if (state.duel) return undefined;
  const met = state.rules.endings.flatMap(({ reason, result, condition }) => {
    const subjects = SIDES.filter((side) => holds(state, choices, condition, side));
    const winners = subjects.map((side) => ({ win: side, lose: opponent(side), draw: null })[result]);
    return winners.length > 0 ? [{ reason, winners }] : [];
  });
  const idle = choices.some(({ side }) => side === state.turn) ? undefined : { reason: 'no-moves', winners: [null] };
  return met.find(({ winners }) => winners[0] !== null) ?? met[0] ?? idle;
}
