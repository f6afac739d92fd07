import type { Action, Position } from '../game/index.ts';
import { coreOf } from '../game/internal.ts';
import { fleeingPiece } from '../rules/play/actions.ts';
import type { Line, Ply } from './types.ts';

/** A ply whose actions and notation are worked out when they are first asked for, as most readers never do. */
export class LazyPly implements Ply {
  readonly before: Position;
  after: Position;
  /** Each as `play` takes it. A null move has none. */
  readonly #steps: string[];
  #actions: Action[] | undefined;
  #glyphs: number[] | undefined;
  #comments: string[] | undefined;
  #variations: Line[] | undefined;

  constructor(before: Position, after: Position, steps: string[]) {
    this.before = before;
    this.after = after;
    this.#steps = steps;
  }

  get glyphs(): number[] {
    this.#glyphs ??= [];
    return this.#glyphs;
  }

  get comments(): string[] {
    this.#comments ??= [];
    return this.#comments;
  }

  get variations(): Line[] {
    this.#variations ??= [];
    return this.#variations;
  }

  get actions(): readonly Action[] {
    if (!this.#actions) {
      let position = this.before;
      this.#actions = this.#steps.flatMap((step) => {
        const actions = position.read(step);
        position = actions.reduce((now, action) => now.play(action), position);
        return actions;
      });
    }
    return this.#actions;
  }

  get text(): string {
    const trails = ({ kind, text }: Action): boolean => kind === 'duel' || (kind === 'escape' && !text.startsWith('('));
    return this.actions.reduce((all, action) => all + (all && !trails(action) ? ' ' : '') + action.text, '') || '--';
  }

  /** Whether the turn has more to come. */
  get isOpen(): boolean {
    return this.after.turn === this.before.turn || fleeingPiece(coreOf(this.after)) !== undefined;
  }

  /** Adds the next action of the same turn. */
  extend(step: string): void {
    this.after = this.after.play(step);
    this.#steps.push(step);
  }

  /** Adds what means nothing without the last step, such as the winner of its duel. */
  complete(ending: string): void {
    this.#steps.push(`${this.#steps.pop() ?? ''} ${ending}`);
    this.after = this.#steps.reduce((position, step) => position.play(step), this.before);
  }

  /** Node's console shows no getters. */
  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return this.toJSON();
  }

  toJSON(): object {
    const { text, after, glyphs, comments, variations } = this;
    return { text, after, glyphs, comments, variations };
  }
}
