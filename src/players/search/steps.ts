import { opponent } from '../../rules/board/board.ts';
import type { Code } from '../../rules/compile/forms.ts';
import type { Core } from '../../rules/core/core.ts';
import { captureCount } from '../../rules/core/details.ts';
import { endsOf } from '../../rules/core/extended.ts';
import { generate } from '../../rules/core/generate.ts';
import { make } from '../../rules/core/make.ts';
import { EN_PASSANT, FLEEING, moves, PASSES, PHASE, stateAt, TURN } from '../../rules/core/state.ts';
import { BODY_MASK, EXTENDED, encode, typeOf } from '../../rules/move.ts';
import { type CoreAction, freeActions, mayPass, moveActionOf, otherActions } from '../../rules/play/actions.ts';
import { apply } from '../../rules/play/apply.ts';
import { duelOdds } from '../../rules/play/duel.ts';
import { huffable } from '../../rules/play/huffing.ts';
import { MAX_PLIES } from '../evaluation/attack-maps.ts';

/** A move, or one of these three types, laid out as a move is. A huff's cell is where a move starts. */
export type Step = number;

export const PASS = 5;
export const HUFF = 6;
export const ESCAPE = 7;

function stepOf(action: CoreAction): Step {
  if (action.kind === 'escape') return (ESCAPE << 28) | (action.move & BODY_MASK);
  return action.kind === 'huff' ? encode(HUFF, action.cell, action.cell, 0) : PASS << 28;
}

const NONE: readonly CoreAction[] = [];

/** Lists and takes a search's steps. Most are moves, which the core makes quickly; the rest go by the full rules. */
export class Steps {
  readonly #core: Core;
  readonly #huffs: boolean;
  readonly #passes: boolean;
  readonly #duels: boolean;
  /** By ply, the acts that are listed after the moves, and the core's frame before the step in hand. */
  readonly #others: (readonly CoreAction[])[] = Array.from({ length: MAX_PLIES + 1 }, () => NONE);
  readonly #frames = new Int32Array(MAX_PLIES + 1);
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

  #othersOf(withEscapes: boolean): CoreAction[] {
    const core = this.#core;
    const side = core.turn;
    if (stateAt(PHASE) === FLEEING) return otherActions(core);
    const pass: CoreAction[] = mayPass(core) ? [{ kind: 'pass', side }] : [];
    if (withEscapes) return [...pass, ...freeActions(core, side)];
    return this.#huffs ? [...pass, ...huffable(core).map((cell): CoreAction => ({ kind: 'huff', side, cell }))] : pass;
  }

  /** A step as it would be known again in another list: a script's place in memory is not part of it. */
  signature(step: Step): Step {
    return typeOf(step) === EXTENDED ? (EXTENDED << 28) | endsOf(this.#core.moveData, step) : step;
  }

  /** Takes the step that is listed at some place. */
  take(ply: number, at: number): void {
    const core = this.#core;
    const step = moves[at]!;
    if (typeOf(step) > EXTENDED) {
      const others = this.#others[ply]!;
      this.action(ply, others[others.length - (core.end - at)]!);
    } else if (this.#huffs || (this.#duels && captureCount(core, step) > 0)) {
      this.action(ply, moveActionOf(core, step));
    } else {
      const passes = PASSES + core.turn;
      this.#frames[ply] = core.frameEnd;
      make(core, step);
      if (stateAt(passes) !== 0) core.set(passes, 0);
    }
  }

  action(ply: number, action: CoreAction): void {
    this.#frames[ply] = this.#core.frameEnd;
    this.#core.push();
    apply(this.#core, action);
  }

  /** Gives the other side the move, whatever the rules say. */
  nullMove(ply: number): void {
    const core = this.#core;
    this.#frames[ply] = core.frameEnd;
    core.push();
    core.set(TURN, opponent(core.turn));
    core.set(EN_PASSANT, 0);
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
