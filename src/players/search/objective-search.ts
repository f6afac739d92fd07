import { type Cell, opponent, type Side } from '../../rules/board/board.ts';
import type { Core } from '../../rules/core/core.ts';
import { captureCount } from '../../rules/core/details.ts';
import { endsOf } from '../../rules/core/extended.ts';
import { moves, type State } from '../../rules/core/state.ts';
import { hasCondition } from '../../rules/definition.ts';
import { DROP, isPieceMove, type Move, PASS, toOf, typeOf } from '../../rules/move.ts';
import { GameState } from '../../rules/play/game-state.ts';
import { MAX_PLIES } from '../evaluation/attack-maps.ts';
import { type Objectives, objectivesOf } from '../evaluation/objectives/terms.ts';
import { DECIDED, INFINITE, WIN } from './bounds.ts';
import { Budget } from './budget.ts';
import { finalScore } from './final-score.ts';
import { SearchHistory } from './history.ts';
import type { Searcher } from './searcher.ts';
import {
  actionAt,
  boundAt,
  depthAt,
  EXACT,
  LOWER_BOUND,
  MISSING,
  probe,
  scoreAt,
  store,
  UPPER_BOUND,
} from './transposition-table.ts';

/** Quiescence follows so many actions of a position, for so many plies, or as many as the depth if that is less. */
const QUIESCENCE_WIDTH = 3;
const QUIESCENCE_PLIES = 4;

/** What it costs to leave the opponent a cell that wins. */
const THREAT = 5000;

/** No evaluation goes past this, nor does a loss that rests on actions left untried. */
const UNPROVEN = DECIDED >> 1;

/** Bands of rank. Below them lies history. */
const HASH_ACTION = 2 ** 40;
const KILLER = 2 ** 36;
const CAPTURE = 2 ** 30;

const HISTORY_BITS = 16;

/**
 * Alpha-beta for games of placing, lines, connections, scores and turns of several steps. It prunes nothing by
 * guesswork, since any quiet action may decide such a game, and to move is often a burden.
 */
export class ObjectiveSearch implements Searcher {
  readonly core: Core;
  budget = new Budget(0, 0);
  salt = 0;
  ignoresReplies = false;

  readonly #game: GameState;
  readonly #history: SearchHistory;
  readonly #objectives: Objectives;
  /** Whether the sides choose when to stop and count. */
  readonly #endsByPassing: boolean;
  readonly #killers = new Int32Array(MAX_PLIES + 1);
  readonly #refutations = new Float64Array(1 << HISTORY_BITS);
  readonly #lines: number[][] = Array.from({ length: MAX_PLIES + 2 }, () => []);
  #player: Side = 0;
  #quiescencePlies = 0;

  constructor(core: Core) {
    const { definition } = core.tables;
    this.core = core;
    this.#game = new GameState(core);
    this.#history = new SearchHistory(this.#game);
    this.#objectives = objectivesOf(core);
    this.#endsByPassing = definition.turn.pass === 'at will' && hasCondition(definition, 'everyone passed');
  }

  get line(): readonly number[] {
    return this.#lines[1]!;
  }

  clearOrder(): void {
    this.#killers.fill(0);
    this.#refutations.fill(0);
  }

  begin(states: readonly State[], boards: ReadonlySet<number>): number[] {
    this.#history.begin(states, boards);
    this.#player = this.core.turn;
    this.#game.generate();
    const listed = this.#sorted(0, 0);
    // Of equal actions the first is played, and a game that nothing improves should end.
    const passes = (at: number): number => Number(this.#endsByPassing && typeOf(moves[at]!) === PASS);
    return listed.sort((one, other) => passes(other) - passes(one));
  }

  score(at: number, depth: number, alpha: number, beta: number): number {
    this.#quiescencePlies = this.ignoresReplies ? 0 : Math.min(depth + 1, QUIESCENCE_PLIES);
    return this.#after(at, 0, depth, alpha, beta);
  }

  /** Scores an action for the side that takes it. Not every action hands over the move. */
  #after(at: number, ply: number, depth: number, alpha: number, beta: number): number {
    const side = this.core.turn;
    this.#game.make(moves[at]!);
    const score =
      this.core.turn === side
        ? this.#visit(ply + 1, depth, alpha, beta)
        : 0 - this.#visit(ply + 1, depth, 0 - beta, 0 - alpha);
    this.#game.unmake();
    return score;
  }

  #visit(ply: number, depth: number, alpha: number, beta: number): number {
    if (this.#lines[ply]!.length > 0) this.#lines[ply] = [];
    if (!this.budget.spend(1)) return 0;
    const history = this.#history;
    history.enter(ply, false);
    if (history.repeatsAfter > 0 || this.#game.hasEnded(history)) return this.#finalScore(ply);
    if (ply >= MAX_PLIES - 1) return this.#evaluate([], []);
    if (alpha >= WIN - ply) return alpha;
    if (depth > 0) return this.#alphaBeta(ply, depth, alpha, beta);
    return this.core.isMidTurn ? this.#finishTurn(ply, depth, alpha, beta) : this.#quiescence(ply, depth, alpha, beta);
  }

  /** The static score. It lists the cells that would win for the side to move, and for the other. */
  #evaluate(wins: Cell[], threats: Cell[]): number {
    const side = this.core.turn;
    let lead = 0;
    for (const term of this.#objectives.terms) lead += term.worth(side, wins) - term.worth(opponent(side), threats);
    return Math.round(Math.max(-UNPROVEN, Math.min(lead, UNPROVEN))) | 0;
  }

  #finalScore(ply: number): number {
    const [side, player] = [this.core.turn, this.#player];
    const result = this.#game.result(this.#history);
    if (result?.ending?.condition.type !== 'everyone passed' || result.winner !== opponent(player))
      return finalScore(result, ply, side, player);
    // A player that is behind loses no more by the count than it has already. Otherwise it would do anything but pass.
    const lead = this.#evaluate([], []);
    return side === player ? Math.min(lead, -1) : Math.max(lead, 1);
  }

  /** Lists the actions, and says whether the game goes on. A pass is listed even when nobody can move. */
  #generate(): boolean {
    const game = this.#game;
    const count = game.generate(false);
    if (count !== 1 || typeOf(game.actionAt(0)) !== PASS) return count > 0;
    return !game.result(this.#history) && game.generate(false) > 0;
  }

  #endsOf(at: number): Move {
    return endsOf(this.core.moveData, moves[at]!);
  }

  #refutationsAt(ends: Move): number {
    return Math.imul(2 * ends + this.core.turn + (ends >>> 28), 0x9e3779b1) >>> (32 - HISTORY_BITS);
  }

  #captures(at: number): number {
    return this.#objectives.countsMaterial && isPieceMove(moves[at]!) ? captureCount(this.core, moves[at]!) : 0;
  }

  /** Where the actions that are worth trying are listed, the likeliest first. */
  #sorted(ply: number, hashAction: Move): number[] {
    const { first, end } = this.core;
    const { terms } = this.#objectives;
    const mayPass = this.#endsByPassing && !this.core.isMidTurn;
    const ranks = new Float64Array(end - first);
    const listed: number[] = [];
    for (let at = first; at < end; at++) {
      const ends = this.#endsOf(at);
      if (mayPass && typeOf(ends) === DROP && terms.some((term) => term.isWasted?.(toOf(ends)))) continue;
      listed.push(at);
      ranks[at - first] =
        (ends === hashAction ? HASH_ACTION : 0) +
        (ends === this.#killers[ply] ? KILLER : 0) +
        CAPTURE * this.#captures(at) +
        (typeOf(ends) === PASS ? -1 : this.#refutations[this.#refutationsAt(ends)]!);
    }
    return listed.sort((one, other) => ranks[other - first]! - ranks[one - first]!);
  }

  #alphaBeta(ply: number, depth: number, floor: number, beta: number): number {
    const low = this.#game.keyLow;
    const high = this.#game.keyHigh ^ this.salt;
    const entry = probe(low, high);
    if (entry !== MISSING && beta - floor === 1 && depthAt(entry) >= depth) {
      const score = scoreAt(entry, ply);
      if (boundAt(entry) & (score >= beta ? LOWER_BOUND : UPPER_BOUND)) return score;
    }
    if (!this.#generate()) return this.#finalScore(ply);

    let alpha = floor;
    let best = -INFINITE;
    let bestAction: Move = 0;
    for (const at of this.#sorted(ply, entry === MISSING ? 0 : actionAt(entry))) {
      // After the first action, a narrow window proves that the others are no better.
      const isFirst = best === -INFINITE;
      let score = isFirst ? 0 : this.#after(at, ply, depth - 1, alpha, alpha + 1);
      if (isFirst || (score > alpha && score < beta)) score = this.#after(at, ply, depth - 1, alpha, beta);
      if (this.budget.spent) return 0;
      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestAction = this.#endsOf(at);
      this.#refutations[this.#refutationsAt(bestAction)]! += depth * depth;
      this.#killers[ply] = bestAction;
      if (score >= beta) break;
      this.#lines[ply] = [at - this.core.first, ...this.#lines[ply + 1]!];
    }
    store(low, high, ply, depth, best >= beta ? LOWER_BOUND : alpha > floor ? EXACT : UPPER_BOUND, best, bestAction);
    return best;
  }

  /** Half a turn cannot be evaluated, so past the depth it is finished by the likeliest action at each step. */
  #finishTurn(ply: number, depth: number, alpha: number, beta: number): number {
    if (!this.#generate()) return this.#finalScore(ply);
    return Math.max(this.#after(this.#sorted(ply, 0)[0]!, ply, depth, alpha, beta), -UNPROVEN);
  }

  /** Plays out a few wins, blocks and captures. */
  #quiescence(ply: number, depth: number, alpha: number, beta: number): number {
    const { countsMaterial, terms } = this.#objectives;
    const [wins, threats]: [Cell[], Cell[]] = [[], []];
    let best = this.#evaluate(wins, threats);
    const goesOn =
      depth > -this.#quiescencePlies && ((countsMaterial && best < beta) || wins.length + threats.length > 0);
    if ((goesOn || terms.some((term) => term.isStuck?.())) && !this.#generate()) return this.#finalScore(ply);
    if (!goesOn) return best;

    const listed = this.#sorted(ply, 0);
    const onto = (cells: Cell[]): number[] =>
      listed.filter((at) => isPieceMove(moves[at]!) && cells.includes(toOf(this.#endsOf(at))));
    const blocks = onto(threats);
    if (blocks.length > 0) best -= THREAT;
    const urgent = new Set([...onto(wins), ...blocks, ...listed.filter((at) => this.#captures(at) > 0)]);
    for (const at of [...urgent].slice(0, QUIESCENCE_WIDTH)) {
      if (best >= beta) break;
      best = Math.max(best, this.#after(at, ply, depth - 1, Math.max(alpha, best), beta));
    }
    return best;
  }
}
