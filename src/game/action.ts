import type { MoveList } from '../formats/moves/list.ts';
import { idOf, textOf } from '../formats/moves/write.ts';
import type { State } from '../rules/core/state.ts';
import { type CoreAction, encounter } from '../rules/play/actions.ts';
import { cellsOf, changesOf } from './changes.ts';
import type { CompiledGame } from './compiled-game.ts';
import type { Action, Change } from './types.ts';

/** The position that some actions belong to. */
export interface ActionContext {
  readonly compiled: CompiledGame;
  readonly state: State;
  readonly list: MoveList;
}

/**
 * An action whose text and changes are worked out when they are first read. They are properties of each action, not
 * of the class, so that copying, cloning and comparing see them.
 */
export class LazyAction implements Action {
  readonly kind: Action['kind'];
  readonly side: string;
  readonly id: string;
  declare readonly text: string;
  readonly cells: readonly string[];
  declare readonly changes: readonly Change[];
  readonly picks: readonly string[];
  readonly endsTurn: boolean;
  readonly free: boolean;
  declare readonly probability?: number;
  readonly #coreAction: CoreAction;
  readonly #context: ActionContext;
  #text: string | undefined;

  static readonly #TEXT: PropertyDescriptor = {
    enumerable: true,
    get(this: LazyAction): string {
      this.#text ??= textOf(this.#loaded().list, this.#coreAction);
      return this.#text;
    },
  };

  static readonly #CHANGES: PropertyDescriptor = {
    enumerable: true,
    get(this: LazyAction): Change[] {
      return changesOf(this.#loaded().compiled, this.#coreAction);
    },
  };

  constructor(context: ActionContext, coreAction: CoreAction) {
    const { compiled, list } = context;
    this.#coreAction = coreAction;
    this.#context = context;
    this.kind = coreAction.kind;
    this.side = compiled.sides[coreAction.side];
    this.id = idOf(list, coreAction);
    Object.defineProperty(this, 'text', LazyAction.#TEXT);
    if (coreAction.kind === 'duel') this.#loaded();
    this.cells = cellsOf(compiled, coreAction).map((cell) => compiled.cell(cell));
    Object.defineProperty(this, 'changes', LazyAction.#CHANGES);
    const isForced = coreAction.kind === 'escape' && coreAction.forced;
    this.picks = coreAction.kind === 'duel' ? [] : isForced ? this.cells.slice(1) : this.cells;
    this.free = coreAction.kind === 'huff' || (coreAction.kind === 'escape' && !isForced);
    this.endsTurn =
      coreAction.kind === 'move' && compiled.core.tables.definition.duel
        ? encounter(this.#loaded().compiled.core, coreAction.move) !== 'duel'
        : !this.free && !isForced;
    if (coreAction.kind === 'duel') this.probability = coreAction.probability;
  }

  /** What an action does, if it came from this very position. */
  static coreActionIn(state: State, action: object): CoreAction | undefined {
    return #coreAction in action && action.#context.state === state ? action.#coreAction : undefined;
  }

  toString(): string {
    return this.text;
  }

  /** Node's console would otherwise show `[Getter]`. */
  [Symbol.for('nodejs.util.inspect.custom')](): Action {
    return { ...this };
  }

  #loaded(): ActionContext {
    this.#context.compiled.core.load(this.#context.state);
    return this.#context;
  }
}
