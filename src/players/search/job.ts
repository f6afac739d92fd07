import type { Game } from '../../game/game.ts';
import { coreOf, definitionOf, historyEntryOf } from '../../game/internal.ts';
import type { Position } from '../../game/position.ts';
import type { Action } from '../../game/types.ts';
import type { State } from '../../rules/core/state.ts';
import { earlierBoardsOf, type HistoryEntry } from '../../rules/play/history.ts';
import type { Advice, Effort, Score } from '../types.ts';
import { isDecided, MAX_HISTORY_PLIES, WIN } from './bounds.ts';
import type { SearchJob, SearchResult } from './run.ts';
import { FULL_SKILL } from './skill.ts';

const known = new WeakMap<Game, Pick<SearchJob, 'game' | 'definition'>>();
let games = 0;

function rulesOf(game: Game): Pick<SearchJob, 'game' | 'definition'> {
  // The lattice has done its work once a game is read, and holds functions, which cannot be posted.
  const { board, ...rest } = definitionOf(game);
  const { lattice: _, ...drawn } = board;
  return { game: ++games, definition: { ...rest, board: drawn } };
}

/** The job for a question that has been checked. A limit that is not given is infinite. */
export function jobOf(position: Position, { skill = FULL_SKILL, seconds, nodes, depth, seed }: Effort): SearchJob {
  const rules = known.get(position.game) ?? rulesOf(position.game);
  known.set(position.game, rules);
  const states: State[] = [];
  for (
    let entry: HistoryEntry | undefined = historyEntryOf(position);
    entry && states.length <= MAX_HISTORY_PLIES;
    entry = entry.previous
  )
    states.unshift(entry.state.slice());
  const core = coreOf(position);
  return {
    ...rules,
    states,
    boards: core.boards ? earlierBoardsOf(core, historyEntryOf(position))() : new Set(),
    skill,
    seconds: seconds ?? Infinity,
    nodes: nodes ?? Infinity,
    depth: depth ?? Infinity,
    seed: seed ?? Math.floor(Math.random() * 2 ** 32),
  };
}

const scoreOf = (score: number): Score =>
  isDecided(score) ? { plies: Math.sign(score) * (WIN - Math.abs(score)) } : { lead: score };

export function adviceOf(position: Position, { line: indices, score, depth, nodes }: SearchResult): Advice {
  const line: Action[] = [];
  let reached = position;
  for (const index of indices) {
    const action = reached.next.kind === 'chance' ? undefined : reached.actions()[index];
    if (!action) break;
    line.push(action);
    reached = reached.play(action);
  }
  return { action: line[0]!, score: score === undefined ? undefined : scoreOf(score), line, depth, nodes };
}
