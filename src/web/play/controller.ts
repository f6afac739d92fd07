// Turns gestures into actions. It is pure, and mouse, touch, keyboard and typed moves all come through it.
import { memo } from '../../draw/memo.ts';
import type { Action, Position } from '../../game/index.ts';
import { say } from '../tuning.ts';
import { type InputPath, inputPathsOf } from './input-paths.ts';

/** Where a selected piece is: on a cell, or in a hand. */
export type PieceSource = { readonly cell: string } | { readonly side: string; readonly hand: string };

export type Gesture =
  /** A click, a tap or Enter. */
  | { readonly kind: 'pick'; readonly source: PieceSource }
  /** The start and the end of a drag. A drop off the board has no cell. */
  | { readonly kind: 'lift'; readonly source: PieceSource }
  | { readonly kind: 'drop'; readonly cell: string | undefined }
  /** Begins, or gives up, a side's voluntary escape. */
  | { readonly kind: 'escape'; readonly side: string }
  /** Ends a chain where it stands. */
  | { readonly kind: 'stop' }
  /** A button that stands for a whole action: a pass, a huff, a promotion. */
  | { readonly kind: 'choose'; readonly action: Action }
  | { readonly kind: 'type'; readonly text: string }
  | { readonly kind: 'cancel' };

/** An action that is part entered. */
export interface MoveInput {
  /** The side whose voluntary escape this is. */
  readonly escaping?: string;
  /** The kind of piece to drop. */
  readonly hand?: string;
  /** The origin and the landings so far. */
  readonly path: readonly string[];
  /** Actions that the cells do not tell apart. */
  readonly choosing?: readonly Action[];
}

/** Either the input goes on, or there are actions to play. */
export type GestureResult = { readonly input: MoveInput } | { readonly play: readonly Action[] };

/** What may be done next with an input. */
export interface Continuations {
  /** Cells whose pieces can be taken up. */
  readonly origins: ReadonlySet<string>;
  /** Kinds that can be dropped. */
  readonly drops: ReadonlySet<string>;
  /** The paths that agree with the input and need more cells, and those that it already spells out. */
  readonly onward: readonly InputPath[];
  readonly complete: readonly Action[];
  readonly huffs: readonly Action[];
}

export const actionsOf = (position: Position, kind: Action['kind'], side?: string): Action[] =>
  position.actions(side).filter((action) => action.kind === kind);

const pathsOfKind = (position: Position, kind: Action['kind'], side?: string): InputPath[] =>
  actionsOf(position, kind, side).flatMap((action) => inputPathsOf(action, position.routes(action)));

const pathsInTurn = memo((position: Position) =>
  pathsOfKind(position, position.next.kind === 'choice' ? 'escape' : 'move'),
);

const pathsNow = (position: Position, escaping: string | undefined): InputPath[] =>
  escaping === undefined ? pathsInTurn(position) : pathsOfKind(position, 'escape', escaping);

/** The input before any cell is picked. When only one piece can escape, it is in hand already. */
export function emptyInput(position: Position, escaping?: string): MoveInput {
  if (escaping === undefined && position.next.kind !== 'choice') return { path: [] };
  const origins = new Set(pathsNow(position, escaping).flatMap(({ path }) => path.slice(0, 1)));
  return { escaping, path: origins.size === 1 ? [...origins] : [] };
}

export function continuations(position: Position, { escaping, hand, path }: MoveInput): Continuations {
  const paths = pathsNow(position, escaping);
  const begun = hand !== undefined || path.length > 0;
  const agreeing = paths.filter(
    (each) => begun && each.hand === hand && path.every((cell, at) => each.path[at] === cell),
  );
  return {
    origins: new Set(paths.flatMap((each) => (each.hand === undefined ? each.path.slice(0, 1) : []))),
    drops: new Set(paths.flatMap((each) => each.hand ?? [])),
    onward: agreeing.filter((each) => each.path.length > path.length),
    complete: [...new Set(agreeing.filter((each) => each.path.length === path.length).map(({ action }) => action))],
    huffs: escaping === undefined && path.length < 2 ? actionsOf(position, 'huff') : [],
  };
}

const playOrChoose = (input: MoveInput, actions: readonly Action[]): GestureResult =>
  actions.length === 1 ? { play: actions } : { input: { ...input, choosing: actions } };

/** Adds a landing, if the input can go there. */
function land(position: Position, input: MoveInput, cell: string | undefined): GestureResult | undefined {
  if (cell === undefined) return undefined;
  const longer = { ...input, path: [...input.path, cell] };
  const { onward, complete } = continuations(position, longer);
  if (longer.hand === undefined && longer.path.length === 1) return undefined;
  if (onward.length > 0) return { input: longer };
  return complete.length > 0 ? playOrChoose(longer, complete) : undefined;
}

const holds = (input: MoveInput, source: PieceSource): boolean =>
  'cell' in source ? input.path.at(-1) === source.cell : input.hand === source.hand;

/** Selects a piece in place of the last. Picking one that cannot move clears the selection. */
function select(position: Position, input: MoveInput, source: PieceSource): MoveInput {
  const { origins, drops } = continuations(position, input);
  if ('cell' in source && origins.has(source.cell)) return { escaping: input.escaping, path: [source.cell] };
  if ('hand' in source && source.side === position.turn && drops.has(source.hand))
    return { hand: source.hand, path: [] };
  return emptyInput(position);
}

function pick(position: Position, input: MoveInput, source: PieceSource): GestureResult {
  const { complete, huffs } = continuations(position, input);
  if ('cell' in source) {
    const landed = land(position, input, source.cell);
    if (landed) return landed;
    const huff = huffs.find(({ cells }) => cells[0] === source.cell);
    if (huff) return { play: [huff] };
  }
  if (!holds(input, source)) return { input: select(position, input, source) };
  if (complete.length > 0) return playOrChoose(input, complete);
  return { input: input.path.length > 1 ? input : emptyInput(position) };
}

function type(position: Position, text: string): GestureResult {
  const play = position.read(text.trim());
  // A record holds each duel's winner, but a player may not name one.
  if (play.some(({ kind }) => kind === 'duel')) throw new Error(say('typedDuel'));
  return { play };
}

/** What a gesture comes to. Typed text that is no legal action throws an error that says why. */
export function respond(position: Position, input: MoveInput, gesture: Gesture): GestureResult {
  const current = input.choosing ? emptyInput(position) : input;
  switch (gesture.kind) {
    case 'pick':
      return pick(position, current, gesture.source);
    case 'lift':
      return { input: holds(current, gesture.source) ? current : select(position, current, gesture.source) };
    case 'drop':
      return land(position, current, gesture.cell) ?? { input: current };
    case 'escape':
      return { input: emptyInput(position, input.escaping === gesture.side ? undefined : gesture.side) };
    case 'stop': {
      const { complete } = continuations(position, current);
      return complete.length > 0 ? playOrChoose(current, complete) : { input: current };
    }
    case 'choose':
      return { play: [gesture.action] };
    case 'type':
      return type(position, gesture.text);
    case 'cancel':
      return { input: emptyInput(position) };
  }
}
