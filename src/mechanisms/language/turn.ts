// A turn as a list of steps, each of which is an action.
import type { Cell, Side } from '../../rules/board/board.ts';
import type { Core } from '../../rules/core/core.ts';
import { captureCount, detailsOf } from '../../rules/core/details.ts';
import { endsOf, tagOf } from '../../rules/core/extended.ts';
import { generateUnfiltered } from '../../rules/core/generate.ts';
import type { Tag, TurnRules } from '../../rules/core/hooks.ts';
import { announceMarked, applyMove } from '../../rules/core/make-move.ts';
import { inCheck, royalCell } from '../../rules/core/safety.ts';
import { HALFMOVE_CLOCK, moves, NO_ROYAL, PHASE, PLAYING, stateAt } from '../../rules/core/state.ts';
import { BODY_MASK, DROP, fromOf, indexOf, MARKED, type Move, PAIR, toOf, typeOf } from '../../rules/move.ts';
import { type Bits, has } from './bits.ts';
import { type CompiledClauses, compileClauses, TaggedMoves, type TaggedRule } from './moves.ts';
import { NO_CLAUSES, PLAIN_TURN, type Step, says } from './phrases.ts';
import { CAPTURES, FLIPS, GAME_PHASE, HERE, ORIGIN, REPEATS, STEP, VISITED } from './state.ts';
import { type Compiler, NOWHERE, type View } from './view.ts';

interface CompiledStep extends CompiledClauses, Pick<Step, 'times' | 'optional'> {
  readonly test: (() => boolean) | undefined;
  readonly from: (() => Bits) | undefined;
  readonly to: (() => Bits) | undefined;
  readonly choice: { readonly rule: TaggedRule; readonly cells: () => Bits } | undefined;
}

/** The two cells of a move. */
const CELLS_MASK = (1 << 20) - 1;

/** Beside the moves of the list that is being made, how many pieces each captures. */
const captureCounts: number[] = [];

export class Turn implements TurnRules {
  readonly #core: Core;
  readonly #view: View;
  readonly #tagged: TaggedMoves;
  readonly #phases: readonly { readonly until: (() => boolean) | undefined; readonly steps: readonly CompiledStep[] }[];
  readonly #at: Readonly<
    Record<'phase' | 'step' | 'repeats' | 'origin' | 'here' | 'captures' | 'flips' | 'visited', number>
  >;
  readonly #tracksVisits: boolean;
  /** Whether two rules can give the same move. */
  readonly #rulesOverlap: boolean;
  #mustCapture = false;

  constructor(compiler: Compiler) {
    const { core } = compiler.view;
    const { layout, tables } = core;
    const { phases = [PLAIN_TURN], pieces } = tables.definition;
    this.#core = core;
    this.#view = compiler.view;
    this.#tagged = new TaggedMoves(compiler);
    this.#phases = phases.map(({ until, steps }) => ({
      until: until && compiler.test(until),
      steps: steps.map(({ test, from, to, choose, clauses, times, optional }) => ({
        ...compileClauses(compiler, clauses),
        test: test && compiler.test(test),
        from: from && compiler.cells(from),
        to: to && compiler.cells(to),
        choice: choose && {
          rule: this.#tagged.register({ ...NO_CLAUSES, name: clauses.name }, 'cell'),
          cells: compiler.cells(choose),
        },
        times,
        optional,
      })),
    }));
    this.#at = {
      phase: layout.at(GAME_PHASE),
      step: layout.at(STEP),
      repeats: layout.at(REPEATS),
      origin: layout.at(ORIGIN),
      here: layout.at(HERE),
      captures: layout.at(CAPTURES),
      flips: layout.at(FLIPS),
      visited: layout.at(VISITED),
    };
    this.#tracksVisits = says(tables.definition, 'visited');
    const ways = pieces[0].concat(pieces[1]).map(({ moves: routed, cellMoves = [], drops }) => {
      const tagged = cellMoves.length + routed.filter(({ guarded }) => guarded).length;
      return tagged + Number(tagged > 0 && (drops !== undefined || routed.some(({ guarded }) => !guarded)));
    });
    const choosers = pieces[0].filter(({ cellMoves }) => cellMoves?.some(({ verb }) => verb === 'choose'));
    this.#rulesOverlap = ways.some((count) => count > 1) || choosers.length > 1;
  }

  get #steps(): readonly CompiledStep[] {
    return this.#phases[stateAt(this.#at.phase)]!.steps;
  }

  get #step(): CompiledStep {
    return this.#steps[stateAt(this.#at.step)]!;
  }

  isMidTurn(): boolean {
    return stateAt(this.#at.step) + stateAt(this.#at.repeats) > 0;
  }

  isLastStep(): boolean {
    return stateAt(this.#at.step) === this.#steps.length - 1 && stateAt(this.#at.repeats) >= this.#step.times - 1;
  }

  mayStop(): boolean {
    return this.#step.optional;
  }

  mustCapture(): boolean {
    return this.#mustCapture;
  }

  tag(tag: number): Tag {
    return this.#tagged.rules[tag]!;
  }

  addMoves(): void {
    this.#tagged.addAll();
  }

  /** Moves on from each phase whose end has come. It is for the start of a turn. */
  advancePhase(): void {
    if (this.#phases.length === 1 || this.isMidTurn()) return;
    this.#view.reset(this.#core.turn);
    while (this.#phases[stateAt(this.#at.phase)]!.until?.())
      this.#core.set(this.#at.phase, stateAt(this.#at.phase) + 1);
  }

  generate(): void {
    this.#listLegal(Infinity);
    this.#keepForcedCaptures();
    if (this.#rulesOverlap) this.#keepDistinct();
  }

  hasMove(): boolean {
    this.#listLegal(1);
    return this.#core.end > this.#core.first;
  }

  restoreData(): void {
    this.#listLegal(0);
  }

  /** Lists the step's legal moves, and stops at so many, since each may have to be tried. */
  #listLegal(most: number): void {
    const core = this.#core;
    const step = this.#step;
    this.#recall();
    const [from, to] = [step.from?.(), step.to?.()];
    if (step.choice) {
      core.clearMoves();
      this.#tagged.addOn(step.choice.rule, step.choice.cells(), this.#anyPiece());
    } else generateUnfiltered(core);
    core.checkMoveCount();

    const { first, end } = core;
    let kept = first;
    for (let at = first; at < end && kept - first < most; at++) {
      const move = moves[at]!;
      this.#bind(core.turn, move);
      const { origin, here } = this.#view;
      if ((from && (origin === NOWHERE || !has(from, origin))) || (to && !has(to, here)) || step.before?.() === false)
        continue;
      const captures = this.#capturesIfLegal(step, move);
      if (captures < 0) continue;
      captureCounts[kept - first] = captures;
      moves[kept++] = move;
    }
    core.end = kept;
    this.#mustCapture = false;
  }

  play(move: Move): void {
    const core = this.#core;
    const side = core.turn;
    const [clock, wasMidTurn] = [stateAt(HALFMOVE_CLOCK), this.isMidTurn()];
    this.#view.reset(side);
    this.#apply(this.#step, side, move);
    // The clock counts whole turns.
    if (wasMidTurn && stateAt(HALFMOVE_CLOCK) > 0) core.set(HALFMOVE_CLOCK, clock);
    if (stateAt(PHASE) === PLAYING && !this.isLastStep() && this.#advanceStep()) return;
    core.passTurn();
    if (typeOf(move) === MARKED) announceMarked(core, side, move);
    this.advancePhase();
  }

  /** A choice must carry some piece of the mover's, though none moves. */
  #anyPiece(): number {
    const { tables, turn } = this.#core;
    return tables.forms.all.find(({ side, piece }) => side === turn && !piece.neutral)!.code;
  }

  /** Sets the view to the action before this one, in this turn. */
  #recall(): void {
    const [view, at] = [this.#view, this.#at];
    view.reset(this.#core.turn);
    view.origin = stateAt(at.origin) - 1;
    view.here = stateAt(at.here) - 1;
    view.captures = stateAt(at.captures);
    view.flips = stateAt(at.flips);
  }

  /** Sets the view to a move that is about to be made. */
  #bind(side: Side, move: Move): void {
    const [view, core] = [this.#view, this.#core];
    const ends = endsOf(core.moveData, move);
    view.origin = typeOf(ends) === DROP ? NOWHERE : fromOf(ends);
    view.here = typeOf(ends) === PAIR ? core.tables.pairMoves[side][indexOf(ends)]!.to : toOf(ends);
    view.captures = captureCount(core, move);
    view.flips = 0;
  }

  /** A move, then its own effects, then its step's. */
  #apply(step: CompiledStep, side: Side, move: Move): void {
    const core = this.#core;
    const rule = this.#tagged.rules[tagOf(core.moveData, move)];
    const clock = stateAt(HALFMOVE_CLOCK);
    this.#bind(side, move);
    applyMove(core, side, move);
    // To bring a piece in is progress, and only to pick a cell is not, whatever stands there.
    if (rule && rule.source !== 'board') core.set(HALFMOVE_CLOCK, rule.source === 'cell' ? clock + 1 : 0);
    rule?.effects?.();
    step.effects?.();
  }

  /** How many pieces a move captures, or -1 if it is not legal. It is tried only if that cannot be known otherwise. */
  #capturesIfLegal(step: CompiledStep, move: Move): number {
    const [core, view] = [this.#core, this.#view];
    const side = core.turn;
    const rule = this.#tagged.rules[tagOf(core.moveData, move)];
    const hasRoyal = royalCell(core, side) !== NO_ROYAL;
    const countsEffects = core.tables.forcesCaptures && (rule?.effects || step.effects);
    if (!hasRoyal && !countsEffects && !rule?.after && !step.after) return view.captures;
    core.push();
    this.#apply(step, side, move);
    const isLegal = rule?.after?.() !== false && step.after?.() !== false && !(hasRoyal && inCheck(core, side));
    core.pop();
    return isLegal ? view.captures : -1;
  }

  #keepForcedCaptures(): void {
    const core = this.#core;
    const { first, end, tables } = core;
    let most = 0;
    if (tables.forcesCaptures) for (let at = first; at < end; at++) most = Math.max(most, captureCounts[at - first]!);
    this.#mustCapture = most > 0;
    if (most === 0) return;
    const required = tables.definition.turn.must === 'capture' ? 1 : most;
    core.end = first;
    for (let at = first; at < end; at++) if (captureCounts[at - first]! >= required) moves[core.end++] = moves[at]!;
  }

  /** Of two moves that only their rules tell apart, the first stands, unless they have different names. */
  #keepDistinct(): void {
    const core = this.#core;
    const { first, end, moveData } = core;
    const seen = new Map<Move, Move[]>();
    const keyOf = (move: Move): string => {
      const { captures, stops, tag } = detailsOf(core, move);
      return `${captures} ${stops} ${tag?.name} ${tag?.source === 'cell'}`;
    };
    core.end = first;
    for (let at = first; at < end; at++) {
      const move = moves[at]!;
      const isChoice = this.#tagged.rules[tagOf(moveData, move)]?.source === 'cell';
      const ends = endsOf(moveData, move) & (isChoice ? CELLS_MASK : BODY_MASK);
      const alike = seen.get(ends);
      if (alike?.some((other) => keyOf(other) === keyOf(move))) continue;
      if (!alike?.push(move)) seen.set(ends, [move]);
      moves[core.end++] = move;
    }
  }

  /** Goes on to the next step that has an action, and says whether there is one. */
  #advanceStep(): boolean {
    const [core, view, at, steps] = [this.#core, this.#view, this.#at, this.#steps];
    const visit = (cell: Cell): void =>
      core.set(at.visited + (cell >> 5), stateAt(at.visited + (cell >> 5)) | (1 << cell));
    if (this.#tracksVisits) for (const cell of [view.origin, view.here]) if (cell !== NOWHERE) visit(cell);
    core.set(at.origin, view.origin + 1);
    core.set(at.here, view.here + 1);
    // Effects can take or flip on one cell again and again, and position text counts only up to the board's size.
    core.set(at.captures, Math.min(view.captures, core.tables.cells));
    core.set(at.flips, Math.min(view.flips, core.tables.cells));
    let repeats = stateAt(at.repeats) + 1;
    for (let index = stateAt(at.step); index < steps.length; index++, repeats = 0) {
      this.#recall();
      if (repeats >= steps[index]!.times || steps[index]!.test?.() === false) continue;
      core.set(at.step, index);
      core.set(at.repeats, repeats);
      core.push();
      const hasAction = this.hasMove();
      core.pop();
      if (hasAction) return true;
    }
    return false;
  }
}
