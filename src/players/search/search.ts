import { opponent, type Side } from '../../rules/board/board.ts';
import type { Core } from '../../rules/core/core.ts';
import { captureCount } from '../../rules/core/details.ts';
import { inCheck } from '../../rules/core/safety.ts';
import { codeOn, DUELLING, FLEEING, HALFMOVE_CLOCK, moves, PENDING, PHASE, stateAt } from '../../rules/core/state.ts';
import { EXTENDED, fromOf, toOf, typeOf } from '../../rules/move.ts';
import { MAX_PLIES } from '../evaluation/attack-maps.ts';
import { FULL_SCALE } from '../evaluation/balance.ts';
import { Evaluation } from '../evaluation/evaluation.ts';
import { OPENING } from '../evaluation/score.ts';
import { EvaluationTables } from '../evaluation/tables.ts';
import { DECIDED, INFINITE, isDecided, WIN } from './bounds.ts';
import { Budget } from './budget.ts';
import { GOES_ON, SearchHistory } from './history.ts';
import { BAD_CAPTURE, HANGS_PIECE, KILLER, MAX_HISTORY, MoveOrder } from './order.ts';
import { ESCAPE, HUFF, type Step, Steps } from './steps.ts';
import {
  boundAt,
  depthAt,
  EXACT,
  LOWER_BOUND,
  MISSING,
  probe,
  scoreAt,
  stepAt,
  store,
  UPPER_BOUND,
} from './transposition-table.ts';

/** What stands for the step before, where a side gave up its move. */
const NULL_MOVE = 0;

/** The lead that counts as a won game, when it is weighed against the chance of a lost one. */
const CERTAIN = 2500;

/** How many of a piece's escapes are looked at, the best placed first. */
const MAX_ESCAPES = 3;

/** How far past its depth a line of captures is followed. */
const MAX_CAPTURES = 12;

/** Where the pieces stand seldom outweighs this much material, so a capture of more needs no judging. */
const LAZY_MARGIN = 220;

/** How many of a position's quiet steps are marked down when a later one refutes the move before. */
const MAX_FAILURES = 32;

/** By `64 * depth + steps tried`, how much less deeply a late quiet step is searched. */
const REDUCTIONS = Int8Array.from(
  { length: 64 * 64 },
  (_, at) => 0.8 + (Math.log(at >> 6 || 1) * Math.log(at & 63 || 1)) / 2.3,
);

const clamp = (score: number): number => Math.max(-CERTAIN, Math.min(score, CERTAIN));

/** Alpha-beta for any game. Every score is for the side to move, and means nothing once the budget is spent. */
export class Search {
  readonly core: Core;
  readonly steps: Steps;
  readonly history: SearchHistory;
  readonly order: MoveOrder;
  budget = new Budget(0, 0);
  /** Mixed into every key, so that what one player has worked out is of no use to another. */
  salt = 0;
  /** Whether the answers to the last move of a line go unseen, as they do for a beginner. */
  ignoresReplies = false;

  readonly #evaluate: Evaluation;
  // By ply: the step taken, how the position was judged, the quiet steps that failed, and the best line as indices.
  readonly #taken = new Int32Array(MAX_PLIES + 1);
  readonly #staticScore = new Int32Array(MAX_PLIES + 1);
  readonly #failures = Array.from({ length: MAX_PLIES }, () => new Int32Array(MAX_FAILURES));
  readonly #lines: number[][] = Array.from({ length: MAX_PLIES + 2 }, () => []);

  constructor(core: Core) {
    const evaluationTables = new EvaluationTables(core.tables);
    this.core = core;
    this.steps = new Steps(core);
    this.history = new SearchHistory(core, evaluationTables);
    this.order = new MoveOrder(core, evaluationTables, this.steps);
    this.#evaluate = new Evaluation(core, evaluationTables);
  }

  /** How the position that was last entered stands. A lead fades as a draw for want of progress comes near. */
  evaluate(ply: number): number {
    const { balance, progressLimit } = this.history;
    const lead = this.#evaluate.evaluate(ply, balance);
    this.#staticScore[ply] =
      lead - (((lead * Math.min(stateAt(HALFMOVE_CLOCK), progressLimit)) / (2 * progressLimit)) | 0);
    return this.#staticScore[ply]!;
  }

  /** Scores the root's step that is listed at some place. */
  score(at: number, depth: number, alpha: number, beta: number): number {
    const side = this.core.turn;
    this.#take(0, at);
    const score = this.#reply(side, 0, depth, alpha, beta);
    this.steps.takeBack(0);
    return score;
  }

  /** The play that is expected after the step last scored, each as an index into its position's actions. */
  get line(): readonly number[] {
    return this.#lines[1]!;
  }

  #take(ply: number, at: number): void {
    this.#taken[ply] = this.steps.signature(moves[at]!);
    this.steps.take(ply, at);
  }

  /** Scores, for the side that took a step, the position that it led to. Not every step hands over the move. */
  #reply(side: Side, ply: number, depth: number, alpha: number, beta: number): number {
    return this.core.turn === side
      ? this.#visit(ply + 1, depth, alpha, beta)
      : 0 - this.#visit(ply + 1, depth, 0 - beta, 0 - alpha);
  }

  #visit(ply: number, depth: number, alpha: number, beta: number): number {
    if (beta - alpha > 1 && this.#lines[ply]!.length > 0) this.#lines[ply] = [];
    if (!this.budget.spend()) return 0;
    const ended = this.history.enter(ply, this.#taken[ply - 1] === NULL_MOVE);
    if (ended !== GOES_ON) return ended;
    if (ply >= MAX_PLIES - 1) return this.evaluate(ply);
    if (stateAt(PHASE) === DUELLING) return this.#duel(ply, depth, alpha, beta);
    if (stateAt(PHASE) === FLEEING) return this.#flight(ply, depth, alpha, beta);
    if (alpha >= WIN - ply) return alpha;
    if (this.ignoresReplies) return this.evaluate(ply);
    return depth > 0 ? this.#alphaBeta(ply, depth, alpha, beta) : this.#quiescence(ply, depth, alpha, beta);
  }

  #alphaBeta(ply: number, fullDepth: number, floor: number, beta: number): number {
    const { core, steps, order, history, budget } = this;
    const { checked, balance } = history;
    const side = core.turn;
    const low = history.keys.low;
    const high = history.keys.high ^ this.salt;
    const isPrincipal = beta - floor > 1;
    const previous = this.#taken[ply - 1]!;

    // 1. Use what is remembered. A position that is new is likely to be unimportant.
    const entry = probe(low, high);
    if (entry !== MISSING && !isPrincipal && depthAt(entry) >= fullDepth) {
      const score = scoreAt(entry, ply);
      if (boundAt(entry) & (score >= beta ? LOWER_BOUND : UPPER_BOUND)) return score;
    }
    const hashStep = entry === MISSING ? 0 : stepAt(entry);
    const depth = hashStep === 0 && fullDepth >= 4 ? fullDepth - 1 : fullDepth;

    // 2. A side that is far ahead, or is ahead even if it gives up its move, need not be searched.
    const staticScore = this.evaluate(ply);
    const improving = ply >= 2 && staticScore > this.#staticScore[ply - 2]!;
    const mayPrune = !checked && !isPrincipal && !isDecided(beta);
    if (mayPrune && balance.hasNonPawnMaterial[side]) {
      if (depth <= 6 && staticScore - 80 * (improving ? depth - 0.5 : depth) >= beta) return staticScore;
      if (depth >= 2 && staticScore >= beta && previous !== NULL_MOVE) {
        this.#taken[ply] = NULL_MOVE;
        steps.nullMove(ply);
        const score = this.#reply(
          side,
          ply,
          depth - 4 - (depth >> 2) - Math.min((staticScore - beta) >> 8, 2),
          beta - 1,
          beta,
        );
        steps.takeBack(ply);
        if (score >= beta) return isDecided(score) ? beta : score;
      }
    }

    // 3. Try the steps, the likeliest first.
    const count = steps.list(ply);
    if (count === 0) return history.finalScore(ply);
    order.sort(ply, hashStep, previous, false);
    const failures = this.#failures[ply]!;
    const hasForcedCaptures = core.tables.definition.turn.must !== undefined;
    let failed = 0;
    let tried = 0;
    let alpha = floor;
    let best = -INFINITE;
    let bestStep: Step = 0;
    for (let at = order.next(); at >= 0; at = order.next()) {
      const step = moves[at]!;
      const { rank } = order;
      const isQuiet = order.gain(step) <= 0;
      const isLate = tried > 0 && rank < KILLER && !checked;

      // 4. Near the leaves, pass over steps that are late, careless or hopeless. Where captures are compulsory, any
      //    quiet step may be the start of a combination.
      const maySkip = isLate && !hasForcedCaptures && best > -DECIDED && depth <= 6;
      if (
        maySkip &&
        isQuiet &&
        tried >= (improving ? 4 + depth * depth : 3 + ((depth * depth) >> 1)) + (isPrincipal ? 4 : 0)
      ) {
        order.dropQuiet();
        continue;
      }
      this.#take(ply, at);
      const checks = inCheck(core, opponent(side));
      if (
        maySkip &&
        !checks &&
        ((isQuiet && staticScore + 60 + 90 * depth <= alpha) || (rank < HANGS_PIECE && depth <= 2))
      ) {
        steps.takeBack(ply);
        continue;
      }

      // 5. Look further after a check, a forced step or a free one, and less far after a late one.
      const extended = (checks && rank > HANGS_PIECE) || count === 1 || typeOf(step) === HUFF;
      const next = extended && ply < 3 * fullDepth + 24 ? depth : depth - 1;
      let reduction = 0;
      if (isLate && depth >= 3 && !checks) {
        reduction =
          REDUCTIONS[64 * Math.min(depth, 63) + Math.min(tried + 1, 63)]! + (improving ? 0 : 1) - (isPrincipal ? 1 : 0);
        if (isQuiet) reduction -= Math.max(-1, Math.min((rank / MAX_HISTORY) | 0, 2));
        reduction = Math.max(0, Math.min(hasForcedCaptures || !isQuiet ? reduction >> 1 : reduction, next - 1));
      }

      // 6. After the first step, prove with a narrow window that the others are no better.
      let score = tried === 0 ? INFINITE : this.#reply(side, ply, next - reduction, alpha, alpha + 1);
      if (score > alpha && reduction > 0) score = this.#reply(side, ply, next, alpha, alpha + 1);
      if (tried === 0 || (score > alpha && score < beta)) score = this.#reply(side, ply, next, alpha, beta);
      steps.takeBack(ply);
      if (budget.spent) return 0;
      tried++;

      if (score > best) best = score;
      if (score > alpha) {
        alpha = score;
        bestStep = this.#taken[ply]!;
        if (score >= beta) {
          if (isQuiet) order.learn(ply, depth, step, previous, failures, failed);
          break;
        }
        this.#lines[ply] = [at - core.first, ...this.#lines[ply + 1]!];
      }
      if (isQuiet && failed < MAX_FAILURES) failures[failed++] = step;
    }

    store(low, high, ply, depth, best >= beta ? LOWER_BOUND : alpha > floor ? EXACT : UPPER_BOUND, best, bestStep);
    return best;
  }

  /** Plays out the captures, so that only a quiet position is judged. */
  #quiescence(ply: number, depth: number, floor: number, beta: number): number {
    const { core, steps, order, history } = this;
    const { checked, balance } = history;
    const side = core.turn;
    const low = history.keys.low;
    const high = history.keys.high ^ this.salt;
    const entry = probe(low, high);
    if (entry !== MISSING) {
      const score = scoreAt(entry, ply);
      if (boundAt(entry) & (score >= beta ? LOWER_BOUND : score <= floor ? UPPER_BOUND : 0)) return score;
    }
    const hashStep = entry === MISSING ? 0 : stepAt(entry);
    const { forcesCaptures: compels, definition } = core.tables;
    if (!checked && !compels && balance.scaleFactors[side] === FULL_SCALE && balance.phase > OPENING / 4) {
      const atWorst = (side === 0 ? balance.lead : -balance.lead) - LAZY_MARGIN;
      if (atWorst >= beta) return atWorst;
    }
    const staticScore = this.evaluate(ply);
    // Each duel doubles the work.
    if (depth <= (definition.duel ? -2 : -MAX_CAPTURES)) return staticScore;
    if (staticScore >= beta && !checked && !compels) return staticScore;
    if (steps.list(ply) === 0) return history.finalScore(ply);

    const opening = moves[core.first]!;
    const isForced = checked || (compels && typeOf(opening) <= EXTENDED && captureCount(core, opening) > 0);
    let best = isForced ? -INFINITE : staticScore;
    if (best >= beta) return best;
    let alpha = Math.max(floor, best);
    let bestStep: Step = 0;
    order.sort(ply, hashStep, this.#taken[ply - 1]!, !isForced);
    for (let at = order.next(), tried = 0; at >= 0; at = order.next(), tried++) {
      if (!isForced && order.rank < BAD_CAPTURE / 2) break;
      if (!isForced && staticScore + order.gain(moves[at]!) + 150 <= alpha) continue;
      if (checked && tried >= 2 && best > -DECIDED && order.rank < KILLER) break;
      this.#take(ply, at);
      const score = this.#reply(side, ply, depth - 1, alpha, beta);
      steps.takeBack(ply);
      if (this.budget.spent) return 0;
      if (score > best) best = score;
      if (score > alpha) {
        alpha = score;
        bestStep = this.#taken[ply]!;
        if (score >= beta) break;
      }
    }
    store(low, high, ply, 0, best >= beta ? LOWER_BOUND : alpha > floor ? EXACT : UPPER_BOUND, best, bestStep);
    return best;
  }

  /** Weighs a duel's two results by their odds. The first is scored in full, which narrows the window for the second. */
  #duel(ply: number, depth: number, alpha: number, beta: number): number {
    const { core, steps } = this;
    const side = core.turn;
    const attack = stateAt(PENDING);
    const odds = steps.odds(codeOn(fromOf(attack)), codeOn(toOf(attack)));
    const after = (winner: Side, floor: number, ceiling: number): number => {
      this.#taken[ply] = attack;
      steps.action(ply, { kind: 'duel', side: winner, probability: odds });
      const score = this.#reply(side, ply, depth > 1 ? depth - 1 : depth, floor, ceiling);
      steps.takeBack(ply);
      return score;
    };
    if (odds === 0 || odds === 1) return after(odds === 1 ? side : opponent(side), alpha, beta);
    const won = odds * clamp(after(side, -CERTAIN, CERTAIN));
    const floor = Math.min(Math.floor(clamp((alpha - won) / (1 - odds))), CERTAIN - 1);
    const ceiling = Math.max(Math.ceil(clamp((beta - won) / (1 - odds))), floor + 1);
    return Math.round(won + (1 - odds) * clamp(after(opponent(side), floor, ceiling))) | 0;
  }

  /** A piece that has been landed on chooses its escape, and its side then moves. */
  #flight(ply: number, depth: number, alpha: number, beta: number): number {
    const { core, steps, order } = this;
    const side = core.turn;
    this.evaluate(ply);
    steps.list(ply);
    order.sort(ply, 0, ESCAPE << 28, false);
    let best = -INFINITE;
    for (
      let left = depth > 0 ? MAX_ESCAPES : 1, at = order.next();
      left > 0 && at >= 0 && best < beta;
      left--, at = order.next()
    ) {
      this.#take(ply, at);
      best = Math.max(best, this.#reply(side, ply, depth, Math.max(alpha, best), beta));
      steps.takeBack(ply);
    }
    return best;
  }
}
