import { cellNamed, noSuchCell } from '../formats/cell-names.ts';
import { MoveList } from '../formats/moves/list.ts';
import { duelWinner, readAction, splitActions } from '../formats/moves/read.ts';
import { writePosition } from '../formats/position/write.ts';
import { quote, unknown } from '../formats/words.ts';
import { EMPTY, sideOf } from '../rules/compile/forms.ts';
import type { Core } from '../rules/core/core.ts';
import { isPlaying } from '../rules/core/generate.ts';
import { perft } from '../rules/core/perft.ts';
import { inCheck, isEnPrise } from '../rules/core/safety.ts';
import { DUELLING, FLEEING, MOVE_NUMBER, PHASE, TURN } from '../rules/core/state.ts';
import { BoardwrightError } from '../rules/error.ts';
import { LIMITS } from '../rules/limits.ts';
import { type CoreAction, moveActions, otherActions, pendingAttack, routesOf } from '../rules/play/actions.ts';
import { apply } from '../rules/play/apply.ts';
import { fight } from '../rules/play/duel.ts';
import { type HistoryEntry, historyEntryOf } from '../rules/play/history.ts';
import { canWin } from '../rules/play/material.ts';
import {
  countdown,
  endFromOutside,
  goesOnPast,
  OUTSIDE_REASONS,
  type OutsideReason,
  resultOf,
} from '../rules/play/outcome.ts';
import { accounts } from '../rules/play/wager.ts';
import { type ActionContext, LazyAction } from './action.ts';
import type { CompiledGame } from './compiled-game.ts';
import type { Game } from './game.ts';
import type { Action, Next, Outcome, PendingDuel, Piece, Stakes, Throw } from './types.ts';
import { checkUnfinished } from './unfinished.ts';

/** A moment in a game. It never changes: `play` gives a new one. */
export class Position {
  readonly game: Game;
  readonly #compiled: CompiledGame;
  readonly #entry: HistoryEntry;
  #context: ActionContext | undefined;
  #moves: readonly Action[] | undefined;
  #others: readonly Action[] | undefined;
  /** `null` once it is known that there is none. */
  #outcome: Outcome | null | undefined;

  /** Takes the position that the core holds. Use `Game.start` or `Game.position`. */
  constructor(game: Game, compiled: CompiledGame, previous?: HistoryEntry) {
    this.game = game;
    this.#compiled = compiled;
    this.#entry = historyEntryOf(compiled.core, previous);
  }

  /** @internal */
  static coreOf(position: Position): Core {
    return position.#load();
  }

  /** @internal */
  static historyEntryOf(position: Position): HistoryEntry {
    return position.#entry;
  }

  /** @internal */
  static afterNullMove(position: Position): Position {
    position.#refuseIfStopped();
    const core = position.#load();
    if (!isPlaying(core) || inCheck(core, core.turn))
      throw new BoardwrightError('illegal-move', `a null move is not legal: ${position.turn} must answer an attack`);
    return position.#after({ kind: 'pass', side: core.turn });
  }

  get turn(): string {
    return this.#compiled.sides[this.#entry.state[TURN] === 0 ? 0 : 1];
  }

  /** It starts at 1, and rises after each turn of the second side. */
  get moveNumber(): number {
    return this.#entry.state[MOVE_NUMBER] ?? 1;
  }

  get next(): Next {
    if (this.outcome()) return { kind: 'over' };
    const phase = this.#entry.state[PHASE];
    return phase === DUELLING ? { kind: 'chance' } : { kind: phase === FLEEING ? 'choice' : 'turn', side: this.turn };
  }

  /** The legal moves of pieces. They go on past draws by repetition, move count and material. */
  moves(): Action[] {
    this.#moves ??= this.#wrap(this.#now().list.actions);
    return this.#moves.slice();
  }

  /** All that a side may do now, even out of turn. With no side, what `next` is waiting for. */
  actions(side?: string): Action[] {
    const actor = side === undefined ? this.turn : this.#compiled.sides[this.#compiled.side(side)];
    const { kind } = this.next;
    if (kind === 'over' || (kind === 'chance' && side !== undefined)) return [];
    this.#others ??= this.#wrap(otherActions(this.#load()));
    return [...this.moves(), ...this.#others].filter((action) => kind === 'chance' || action.side === actor);
  }

  /** The position after an action, given as itself, its id, its text, or a recorded compound such as `G2-G3(B)`. */
  play(action: Action | string): Position {
    const coreAction =
      typeof action === 'object' && action ? LazyAction.coreActionIn(this.#entry.state, action) : undefined;
    if (coreAction) return this.#after(coreAction);
    const text = typeof action === 'string' ? action : action?.id;
    if (typeof text !== 'string')
      throw new BoardwrightError('invalid-argument', `play takes an action or its text, not ${quote(String(action))}`);
    const move = this.#compiled.reader.read(this.#load(), text);
    if (!move) return this.#playText(text, []);
    apply(this.#compiled.core, move);
    return new Position(this.game, this.#compiled, this.#entry);
  }

  /** The actions that `play` would take for this text, in order. */
  read(text: string): Action[] {
    const actions: Action[] = [];
    const listed = this.#context;
    this.#playText(text, actions);
    // A server reads a move on a position that has waited long. A list that hung from it would last until a full collection.
    this.#context = listed;
    return actions;
  }

  /** Every list of cells by which one of this position's actions can be made. The first is its own `cells`. */
  routes(action: Action): string[][] {
    const coreAction = LazyAction.coreActionIn(this.#entry.state, action);
    if (!coreAction) return this.read(action.id).flatMap((same) => this.routes(same));
    const coreActions = coreAction.kind === 'move' ? routesOf(this.#load(), coreAction) : [coreAction];
    return coreActions.map((each) => [...new LazyAction(this.#now(), each).cells]);
  }

  outcome(): Outcome | undefined {
    if (this.#outcome === undefined) {
      const result = resultOf(this.#load(), this.#entry);
      const compiled = this.#compiled;
      this.#outcome = result
        ? Object.freeze({
            winner: result.winner === null ? null : compiled.sides[result.winner],
            reason: result.reason,
            ...(result.scores && { scores: compiled.bySide(result.scores) }),
          })
        : null;
    }
    return this.#outcome ?? undefined;
  }

  /** Ends the game from outside its rules: against a side, or in a draw by agreement. */
  end(reason: 'agreement'): Position;
  end(reason: Exclude<OutsideReason, 'agreement'>, loser: string): Position;
  end(reason: OutsideReason, loser?: string): Position {
    if (!OUTSIDE_REASONS.includes(reason))
      throw new BoardwrightError('invalid-argument', unknown('reason', reason, OUTSIDE_REASONS));
    const side = reason === 'agreement' ? undefined : this.#compiled.side(String(loser));
    this.#refuseIfStopped();
    endFromOutside(this.#load(), reason, side);
    return new Position(this.game, this.#compiled);
  }

  /** The number of lines of so many moves, counted with no cache. */
  perft(depth: number): number {
    if (!Number.isInteger(depth) || depth < 0 || depth > LIMITS.perftDepth) {
      throw new BoardwrightError(
        'invalid-argument',
        `the depth must be a whole number from 0 to ${LIMITS.perftDepth}, not ${quote(depth)}`,
      );
    }
    return perft(this.#load(), depth);
  }

  /** The pieces on the board, by cell, from the top. */
  pieces(): Map<string, Piece> {
    const pieces = new Map<string, Piece>();
    const { board } = this.#load();
    for (let cell = 0; cell < board.length; cell++) {
      const code = board[cell] ?? EMPTY;
      if (code !== EMPTY) pieces.set(this.#compiled.cell(cell), this.#compiled.piece(code));
    }
    return pieces;
  }

  pieceAt(name: string): Piece | undefined {
    const core = this.#load();
    const { board } = core.tables.definition;
    const cell = cellNamed(board, name);
    if (cell === undefined) throw new BoardwrightError('invalid-argument', noSuchCell(board, name));
    const code = core.board[cell];
    return code ? this.#compiled.piece(code) : undefined;
  }

  hand(side: string): { piece: Piece; count: number }[] {
    const core = this.#load();
    const owner = this.#compiled.side(side);
    return this.#compiled.pieces[owner]
      .map((piece, kind) => ({ piece, count: core.state[core.hand(owner, kind)] ?? 0 }))
      .filter(({ count }) => count > 0);
  }

  /** The cells of the side to move's royal pieces that are attacked. */
  checks(): string[] {
    const core = this.#load();
    const isChecked = (code: number, cell: number): boolean =>
      sideOf(code) === core.turn && this.#compiled.piece(code).royal && isEnPrise(core, cell);
    return [...core.board].flatMap((code, cell) => (isChecked(code, cell) ? this.#compiled.cell(cell) : []));
  }

  /** Whether a side has the material to win. */
  canWin(side: string): boolean {
    return canWin(this.#load(), this.#compiled.side(side));
  }

  stakes(): Stakes | undefined {
    const core = this.#load();
    if (!core.tables.definition.wager) return undefined;
    const [first, second] = accounts(core);
    return {
      antes: this.#compiled.bySide([first.ante, second.ante]),
      received: this.#compiled.bySide([second.ransomed, first.ransomed]),
      pot: first.ante + second.ante - first.ransomed - second.ransomed,
    };
  }

  /** The plies that are left, while forces that end the game after so many are on the board. */
  countdown(): { reason: string; plies: number } | undefined {
    return countdown(this.#load());
  }

  duel(): PendingDuel | undefined {
    const compiled = this.#compiled;
    const core = this.#load();
    const attack = pendingAttack(core);
    if (!attack) return undefined;
    const defender = compiled.piece(core.board[attack.to] ?? EMPTY);
    return {
      attacker: compiled.piece(attack.mover),
      defender,
      from: compiled.cell(attack.from ?? 0),
      to: compiled.cell(attack.to),
    };
  }

  /** Throws the dice for the duel that is waiting. `random` gives numbers from 0 up to 1. Every throw but the last is a tie. */
  roll(random: () => number): { result: Action; throws: Throw[] } {
    const pending = this.duel();
    const rule = this.#compiled.core.tables.definition.duel;
    if (!pending || !rule) throw new BoardwrightError('invalid-argument', 'no duel is waiting for its result');
    const { attacker, defender } = pending;
    const rounds = fight(rule, [attacker.value ?? 0, defender.value ?? 0], random);
    const [attack, defence] = rounds.at(-1) ?? [];
    const winner = (attack?.total ?? 0) > (defence?.total ?? 0) ? attacker.side : defender.side;
    return {
      result: this.actions().find(({ side }) => side === winner) as Action,
      throws: rounds.map(([own, other]) => ({ [attacker.side]: own, [defender.side]: other })),
    };
  }

  /** Position text. It loses nothing but the history of repetitions. */
  toString(): string {
    return writePosition(this.#load(), this.#compiled.dialect);
  }

  toJSON(): string {
    return this.toString();
  }

  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `Position <${this}>`;
  }

  #load(): Core {
    this.#compiled.core.load(this.#entry.state);
    return this.#compiled.core;
  }

  #now(): ActionContext {
    const compiled = this.#compiled;
    this.#context ??= {
      compiled,
      state: this.#entry.state,
      list: new MoveList(compiled.core, compiled.dialect, moveActions(this.#load())),
    };
    return this.#context;
  }

  #wrap(coreActions: readonly CoreAction[]): Action[] {
    const context = this.#now();
    return coreActions.map((coreAction) => new LazyAction(context, coreAction));
  }

  #after(coreAction: CoreAction): Position {
    apply(this.#load(), coreAction);
    return new Position(this.game, this.#compiled, this.#entry);
  }

  /** Refuses to go on from an ending that real records do not go on from. */
  #refuseIfStopped(): void {
    if (this.#now().list.actions.length > 0) return;
    const outcome = this.outcome();
    if (!outcome || (isPlaying(this.#load()) && goesOnPast(this.#compiled.core, outcome.reason))) return;
    checkUnfinished(this);
  }

  #playText(text: string, played: Action[]): Position {
    let position: Position = this;
    let last: CoreAction | undefined;
    for (const part of splitActions(this.#now().list, text)) {
      const context = position.#now();
      // A record may name the winner of a duel against a piece that fell without one.
      const fellUnfought =
        last?.kind === 'move' && last.captures.length > 0 && position.#entry.state[PHASE] !== DUELLING;
      if (fellUnfought && position.#entry.state[PHASE] !== FLEEING && duelWinner(context.list, part) === last?.side)
        continue;
      position.#refuseIfStopped();
      position.#load();
      last = readAction(context.list, part);
      played.push(new LazyAction(context, last));
      position = position.#after(last);
    }
    return position;
  }
}
