// What a mechanism's `text.ts` exports. It is asked about every game, so that it can say when a game does not use it.
import type { Cell, Side } from '../rules/board/board.ts';
import type { Code } from '../rules/compile/forms.ts';
import type { Tables } from '../rules/compile/tables.ts';
import type { Core } from '../rules/core/core.ts';
import type { StateDeclaration } from '../rules/core/layout.ts';
import type { Definition, Kind } from '../rules/definition.ts';
import type { MoveAction, OtherAction } from '../rules/play/actions.ts';
import type { Dialect } from './dialect.ts';
import type { MoveList } from './moves/list.ts';

/** How one kind of action is written. The core holds the list's position. */
export interface ActionText {
  readonly kind: OtherAction['kind'];
  id(list: MoveList, action: OtherAction): string;
  write(list: MoveList, action: OtherAction): string;
  /** Undefined if the text is not meant as one of these. If it is, but none fits, it refuses with the reason. */
  read(list: MoveList, text: string): OtherAction | undefined;
  /** Whether some text could be, or hold, one of these in any position. */
  couldBeIn(list: MoveList, text: string): boolean;
  /** Cuts a move from the one of these that follows it. */
  split?(list: MoveList, text: string): [move: string, own: string] | undefined;
  /** Whether text that follows a finished move only comments on it. */
  isRemark?(list: MoveList, text: string, after: MoveAction): boolean;
  /** Why some text that is no move is not one of these either. */
  whyMalformed?(list: MoveList, text: string): string | undefined;
}

/** The position that a field is read into, or written from. */
export interface PositionContext {
  readonly core: Core;
  readonly dialect: Dialect;
  /** The piece that is off the board during a choice, or `EMPTY`. */
  readonly lifted: Code;
  /** Whether a choice is pending or an ending declared, so that the board may not show what the counts remember. */
  readonly isUnsettled: boolean;
}

/** For declared state whose field is not simply read and written by its shape. */
export interface StateText {
  readonly declaration: StateDeclaration;
  /** Whether it is one of FEN's fields, which have no names. */
  readonly inFen?: true;
  read?(context: PositionContext, value: string): void;
  /** Only for a game that uses it. An empty text is left out. */
  write?(context: PositionContext): string;
}

export interface MechanismText {
  readonly action?: ActionText;
  readonly state?: readonly StateText[];
  /** The field that lists the pieces with a flag of status. `lacking` follows the name of a piece that cannot have it. */
  readonly flag?: { readonly field: string; readonly status: string; readonly lacking: string };
  /** A field of FEN that says which pieces have not moved, among the kinds that it `covers`. */
  readonly unmoved?: {
    readonly field: string;
    covers(definition: Definition, side: Side, kind: Kind): boolean;
    read(tables: Tables, pieces: readonly Code[], value: string): Cell[];
    write(core: Core): string;
  };
  /** The field of an interruption. It is read last. */
  readonly pending?: {
    readonly field: string;
    liftedIn?(tables: Tables, value: string): Code;
    read(context: PositionContext, value: string): void;
    write(context: PositionContext): string;
  };
  /** Why one of its pair moves is not legal. */
  readonly whyNoPairMove?: string;
}
