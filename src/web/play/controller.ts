// Turns gestures into actions. It is pure, and mouse, touch, keyboard and typed moves all come through it.
import { memo } from '../../draw/memo.ts';
import type { Action, Position } from '../../game/index.ts';
import { say } from '../tuning.ts';
import { type InputPath, inputPathsOf } from './input-paths.ts';

/** What a player can take hold of. */
export type PieceSource = { readonly cell: string } | { readonly side: string; readonly hand: string };

export type Gesture =
  /** A click, a tap or Enter. */
  | { readonly kind: 'pick'; readonly grip: PieceSource }
  /** The start and the end of a drag. A drop off the board has no cell. */
  | { readonly kind: 'lift'; readonly grip: PieceSource }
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

/** Either the entry goes on, or there are actions to play. */
export type GestureResult = { readonly entry: MoveInput } | { readonly play: readonly Action[] };

/** What may be done next with an entry. */
export interface Continuations {
  /** Cells whose pieces can be taken up. */
  readonly origins: ReadonlySet<string>;
  /** Kinds that can be dropped. */
  readonly drops: ReadonlySet<string>;
  /** The ways that agree with the entry and need more cells, and those that it already spells out. */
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

/** The entry before any cell is picked. When only one piece can escape, it is in hand already. */
export function emptyInput(position: Position, escaping?: string): MoveInput {
  if (escaping === undefined && position.next.kind !== 'choice') return { path: [] };
  const origins = new Set(pathsNow(position, escaping).flatMap(({ path }) => path.slice(0, 1)));
  return { escaping, path: origins.size === 1 ? [...origins] : [] };
}

export function continuations(position: Position, { escaping, hand, path }: MoveInput): Continuations {
  const ways = pathsNow(position, escaping);
  const begun = hand !== undefined || path.length > 0;
  const agreeing = ways.filter((way) => begun && way.hand === hand && path.every((cell, at) => way.path[at] === cell));
  return {
    origins: new Set(ways.flatMap((way) => (way.hand === undefined ? way.path.slice(0, 1) : []))),
    drops: new Set(ways.flatMap((way) => way.hand ?? [])),
    onward: agreeing.filter((way) => way.path.length > path.length),
    complete: [...new Set(agreeing.filter((way) => way.path.length === path.length).map(({ action }) => action))],
    huffs: escaping === undefined && path.length < 2 ? actionsOf(position, 'huff') : [],
  };
}

const playOrChoose = (entry: MoveInput, actions: readonly Action[]): GestureResult =>
  actions.length === 1 ? { play: actions } : { entry: { ...entry, choosing: actions } };

/** Adds a landing, if the entry can go there. */
function land(position: Position, entry: MoveInput, cell: string | undefined): GestureResult | undefined {
  if (cell === undefined) return undefined;
  const longer = { ...entry, path: [...entry.path, cell] };
  const { onward, complete } = continuations(position, longer);
  if (longer.hand === undefined && longer.path.length === 1) return undefined;
  if (onward.length > 0) return { entry: longer };
  return complete.length > 0 ? playOrChoose(longer, complete) : undefined;
}

const holds = (entry: MoveInput, grip: PieceSource): boolean =>
  'cell' in grip ? entry.path.at(-1) === grip.cell : entry.hand === grip.hand;

/** Takes up a piece in place of whatever was held. One that cannot move leaves the hand empty. */
function select(position: Position, entry: MoveInput, grip: PieceSource): MoveInput {
  const { origins, drops } = continuations(position, entry);
  if ('cell' in grip && origins.has(grip.cell)) return { escaping: entry.escaping, path: [grip.cell] };
  if ('hand' in grip && grip.side === position.turn && drops.has(grip.hand)) return { hand: grip.hand, path: [] };
  return emptyInput(position);
}

function pick(position: Position, entry: MoveInput, grip: PieceSource): GestureResult {
  const { complete, huffs } = continuations(position, entry);
  if ('cell' in grip) {
    const landed = land(position, entry, grip.cell);
    if (landed) return landed;
    const huff = huffs.find(({ cells }) => cells[0] === grip.cell);
    if (huff) return { play: [huff] };
  }
  if (!holds(entry, grip)) return { entry: select(position, entry, grip) };
  if (complete.length > 0) return playOrChoose(entry, complete);
  return { entry: entry.path.length > 1 ? entry : emptyInput(position) };
}

function type(position: Position, text: string): GestureResult {
  const play = position.read(text.trim());
  // A record holds each duel's winner, but a player may not name one.
  if (play.some(({ kind }) => kind === 'duel')) throw new Error(say('typedDuel'));
  return { play };
}

/** What a gesture comes to. Typed text that is no legal action throws an error that says why. */
export function respond(position: Position, entry: MoveInput, gesture: Gesture): GestureResult {
  const current = entry.choosing ? emptyInput(position) : entry;
  switch (gesture.kind) {
    case 'pick':
      return pick(position, current, gesture.grip);
    case 'lift':
      return { entry: holds(current, gesture.grip) ? current : select(position, current, gesture.grip) };
    case 'drop':
      return land(position, current, gesture.cell) ?? { entry: current };
    case 'escape':
      return { entry: emptyInput(position, entry.escaping === gesture.side ? undefined : gesture.side) };
    case 'stop': {
      const { complete } = continuations(position, current);
      return complete.length > 0 ? playOrChoose(current, complete) : { entry: current };
    }
    case 'choose':
      return { play: [gesture.action] };
    case 'type':
      return type(position, gesture.text);
    case 'cancel':
      return { entry: emptyInput(position) };
  }
}
