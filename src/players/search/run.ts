import type { Core } from '../../rules/core/core.ts';
import { moves, type State } from '../../rules/core/state.ts';
import { type Definition, hasCondition } from '../../rules/definition.ts';
import { createCore } from '../../rules/engine.ts';
import { BoardwrightError } from '../../rules/error.ts';
import { PASS, typeOf } from '../../rules/move.ts';
import { scramble, seededRandom } from '../../rules/random.ts';
import { INFINITE, isDecided, WIN } from './bounds.ts';
import { Budget } from './budget.ts';
import { ObjectiveSearch } from './objective-search.ts';
import { Search } from './search.ts';
import type { Searcher } from './searcher.ts';
import { type Handicap, handicapOf } from './skill.ts';
import { clear, newSearch } from './transposition-table.ts';

/** A question for the general player, as plain data that can be posted to another thread. */
export interface SearchJob {
  /** The same for jobs with the same definition, which is then compiled only once. */
  readonly game: number;
  readonly definition: Definition;
  /** The positions that may be repeated, oldest first, and last the one to play from. */
  readonly states: readonly State[];
  /** The keys of all earlier boards, for a game that asks whether one has stood. */
  readonly boards: ReadonlySet<number>;
  readonly skill: number;
  readonly seconds: number;
  readonly nodes: number;
  readonly depth: number;
  readonly seed: number;
}

export interface SearchResult {
  /** The best play, each action as an index into its position's `actions()`. */
  readonly line: readonly number[];
  /** Undefined if there was no time to look at anything. */
  readonly score: number | undefined;
  readonly depth: number;
  readonly nodes: number;
}

/** One of the root's actions: where it is listed, and how much the player overrates it. */
interface Candidate {
  readonly at: number;
  readonly bias: number;
}

const MAX_DEPTH = 60;

/** How far either side of the last depth's score the next is first looked for. */
const FIRST_WINDOW = 25;

/** Learning a game may take all the time allowed for its first move, which would then be chosen unseen. */
const LEAST_MILLISECONDS = 20;

/** How many of the free actions that could wait are looked at, while there is anything else. */
const MAX_WAITING = 4;

/** Royal pieces and interruptions need the search that knows of them, whatever else the rules say. */
function searcherFor(core: Core): Searcher {
  const {
    hooks,
    tables: { definition },
  } = core;
  const hasObjectives = hooks.turn !== undefined || hasCondition(definition, 'in a line');
  const isChessLike = hooks.interruptions.size > 0 || definition.pieces.flat().some(({ royal }) => royal);
  return hasObjectives && !isChessLike ? new ObjectiveSearch(core) : new Search(core);
}

let last: { readonly game: number; readonly search: Searcher } | undefined;

function searchFor({ game, definition, seconds }: SearchJob): Searcher {
  // With no clock, the answer must not depend on what was asked before.
  if (last?.game !== game || seconds === Infinity) {
    clear();
    last?.search.clearOrder();
  }
  if (last?.game !== game) last = { game, search: searcherFor(createCore(definition)) };
  newSearch();
  return last.search;
}

/** Searches deeper and deeper until a limit is reached. `onProgress` must not use any game's positions. */
export function runJob(job: SearchJob, onProgress?: (result: SearchResult) => void): SearchResult {
  const began = performance.now();
  const search = searchFor(job);
  const handicap = handicapOf(job.skill, seededRandom(job.seed));
  const listed = search.begin(job.states, job.boards);
  search.salt = scramble(2 * Math.round(job.skill) + search.core.turn + 1);
  search.ignoresReplies = handicap.ignoresReplies;
  const candidates = candidatesOf(search.core, listed, handicap);
  const allowed = 1000 * job.seconds;
  const deadline = Math.max(began + allowed, performance.now() + Math.min(allowed, LEAST_MILLISECONDS));
  const budget = new Budget(job.nodes, deadline);
  search.budget = budget;

  let result: SearchResult = { line: [candidates[0]!.at], score: undefined, depth: 0, nodes: 0 };
  const found = (depth: number) => (score: number) => {
    result = { line: [candidates[0]!.at, ...search.line], score, depth, nodes: budget.nodes };
  };
  const deepest = Math.min(job.depth, handicap.depth, candidates.length === 1 ? 1 : MAX_DEPTH);
  try {
    for (let depth = 1; depth <= deepest; depth++) {
      deepen(search, candidates, depth, depth > 4 ? result.score : undefined, found(depth));
      if (budget.spent) break;
      onProgress?.({ ...result, nodes: budget.nodes });
      if (depth > 2 * (WIN - Math.abs(result.score ?? 0)) + 2) break;
    }
  } catch (error) {
    // A position somewhere ahead has more moves than the rules can list. What was found before it still stands.
    if (!(error instanceof BoardwrightError && error.code === 'over-limit')) throw error;
  }
  return { ...result, nodes: budget.nodes };
}

function candidatesOf(core: Core, listed: readonly number[], handicap: Handicap): Candidate[] {
  const canWait = (at: number): boolean => typeOf(moves[at]!) > PASS && core.hooks.kindOf(moves[at]!).canWait;
  const candidates: Candidate[] = [];
  let waiting = canWait(core.first) ? Infinity : MAX_WAITING;
  for (const at of listed) if (!canWait(at) || waiting-- > 0) candidates.push({ at, bias: handicap.bias() });
  return candidates;
}

/** Searches to one depth, in a window about the score expected that is widened until the score falls inside it. */
function deepen(
  search: Searcher,
  candidates: Candidate[],
  depth: number,
  expected: number | undefined,
  onBest: (score: number) => void,
): void {
  const centre = expected === undefined || isDecided(expected) ? undefined : expected + candidates[0]!.bias;
  let [alpha, beta] = centre === undefined ? [-INFINITE, INFINITE] : [centre - FIRST_WINDOW, centre + FIRST_WINDOW];
  for (let widening = 2 * FIRST_WINDOW; ; widening *= 3) {
    const score = searchRoot(search, candidates, depth, alpha, beta, onBest);
    if (search.budget.spent || (score > alpha && score < beta)) return;
    if (score <= alpha) alpha = Math.max(widening > 1000 ? -INFINITE : score - widening, -INFINITE);
    else beta = Math.min(widening > 1000 ? INFINITE : score + widening, INFINITE);
  }
}

/** Moves the best candidate to the front whenever one proves better. A forced result is seen without bias. */
function searchRoot(
  search: Searcher,
  candidates: Candidate[],
  depth: number,
  floor: number,
  beta: number,
  onBest: (score: number) => void,
): number {
  const biased = (score: number, bias: number): number => (isDecided(score) ? score : score + bias);
  let alpha = floor;
  let best = -INFINITE;
  for (let index = 0; index < candidates.length && alpha < beta; index++) {
    const { at, bias } = candidates[index]!;
    const low = biased(alpha, -bias);
    let score = index === 0 ? INFINITE : search.score(at, depth - 1, low, low + 1);
    if (score > low) score = search.score(at, depth - 1, low, Math.max(biased(beta, -bias), low + 1));
    if (search.budget.spent) break;
    best = Math.max(best, score > low ? biased(score, bias) : Math.min(biased(score, bias), alpha));
    if (best <= alpha) continue;
    alpha = best;
    candidates.unshift(...candidates.splice(index, 1));
    onBest(score);
  }
  return best;
}
