import { opponent } from '../../rules/board/board.ts';
import type { Code } from '../../rules/compile/forms.ts';
import type { Core } from '../../rules/core/core.ts';
import { captureCount } from '../../rules/core/details.ts';
import { generate } from '../../rules/core/generate.ts';
import { make } from '../../rules/core/make.ts';
import { endsOf } from '../../rules/core/script.ts';
import { FLEEING, moves, PASSES, PHASE, stored, TRAIL, TURN } from '../../rules/core/state.ts';
import { BODY_MASK, encode, SCRIPTED, typeOf } from '../../rules/move.ts';
import { type Act, actOf, freeActs, mayPass, otherActs } from '../../rules/play/actions.ts';
import { apply } from '../../rules/play/apply.ts';
import { duelOdds } from '../../rules/play/duel.ts';
import { huffable } from '../../rules/play/huffing.ts';
import { MOST_PLIES } from '../judge/survey.ts';

/** A move, or one of these three types, laid out as a move is. A huff's cell is where a move starts. */
export type Step = number;

export const PASS = 5;
export const HUFF = 6;
export const ESCAPE = 7;

function stepOf(act: Act): Step {
  if (act.kind === 'escape') return (ESCAPE << 28) | (act.move & BODY_MASK);
  return act.kind === 'huff' ? encode(HUFF, act.cell, act.cell, 0) : PASS << 28;
}

const NONE: readonly Act[] = [];

/** Lists and takes a search's steps. Most are moves, which the core makes quickly; the rest go by the full rules. */
export class Steps {
  readonly #core: Core;
  readonly #huffs: boolean;
  readonly #passes: boolean;
  readonly #duels: boolean;
  /** By ply, the acts that are listed after the moves, and the core's frame before the step in hand. */
  readonly #others: (readonly Act[])[] = Array.from({ length: MOST_PLIES + 1 }, () => NONE);
  readonly #frames = new Int32Array(MOST_PLIES + 1);
  readonly #odds = new Map<number, number>();

  constructor(core: Core) {
    const { turn, duel } = core.tables.definition;
    this.#core = core;
    this.#huffs = turn.otherwise === 'huffed';
    this.#passes = turn.pass;
    this.#duels = duel !== undefined;
  }

  /**
   * Lists the steps from `core.first` to `core.end`, in the order of a position's `actions()`, and counts them. An
   * escape can nearly always wait until it is forced, so it is listed only at the root, or for want of a move.
   */
  list(ply: number): number {
    const core = this.#core;
    const count = generate(core);
    const others =
      count > 0 && ply > 0 && !this.#passes && !this.#huffs ? NONE : this.#othersOf(ply === 0 || count === 0);
    this.#others[ply] = others;
    for (let index = 0; index < others.length; index++) moves[core.end++] = stepOf(others[index]!);
    return count + others.length;
  }

  #othersOf(withEscapes: boolean): Act[] {
    const core = this.#core;
    const side = core.turn;
    if (stored(PHASE) === FLEEING) return otherActs(core);
    const pass: Act[] = mayPass(core) ? [{ kind: 'pass', side }] : [];
    if (withEscapes) return [...pass, ...freeActs(core, side)];
    return this.#huffs ? [...pass, ...huffable(core).map((cell): Act => ({ kind: 'huff', side, cell }))] : pass;
  }

  /** A step as it would be known again in another list: a script's place in memory is not part of it. */
  signature(step: Step): Step {
    return typeOf(step) === SCRIPTED ? (SCRIPTED << 28) | endsOf(this.#core.scripts, step) : step;
  }

  /** Takes the step that is listed at some place. */
  take(ply: number, at: number): void {
    const core = this.#core;
    const step = moves[at]!;
    if (typeOf(step) > SCRIPTED) {
      const others = this.#others[ply]!;
      this.act(ply, others[others.length - (core.end - at)]!);
    } else if (this.#huffs || (this.#duels && captureCount(core, step) > 0)) {
      this.act(ply, actOf(core, step));
    } else {
      const passes = PASSES + core.turn;
      this.#frames[ply] = core.frameEnd;
      make(core, step);
      if (stored(passes) !== 0) core.set(passes, 0);
    }
  }

  act(ply: number, act: Act): void {
    this.#frames[ply] = this.#core.frameEnd;
    this.#core.push();
    apply(this.#core, act);
  }

  /** Gives the other side the move, whatever the rules say. */
  skip(ply: number): void {
    const core = this.#core;
    this.#frames[ply] = core.frameEnd;
    core.push();
    core.set(TURN, opponent(core.turn));
    core.set(TRAIL, 0);
  }

  takeBack(ply: number): void {
    while (this.#core.frameEnd > this.#frames[ply]!) this.#core.pop();
  }

  /** The chance that one piece takes another that it lands on. */
  odds(attacker: Code, defender: Code): number {
    if (!this.#duels) return 1;
    const { forms, definition } = this.#core.tables;
    const { value = 0, duels } = forms.of(defender).piece;
    if (!duels) return 1;
    const lead = (forms.of(attacker).piece.value ?? 0) - value;
    if (!this.#odds.has(lead)) this.#odds.set(lead, duelOdds(definition.duel!, lead));
    return this.#odds.get(lead)!;
  }
}
