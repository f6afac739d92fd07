import { memo } from '../../draw/memo.ts';
import type { Action, Piece, Position } from '../../game/index.ts';
import { type BoardPicture, marked, plainPicture, type Target } from '../board/picture.ts';
import { type Continuations, continuations, type MoveInput } from './controller.ts';
import { type GameLine, type LineStep, lastDecision } from './game-line.ts';
import { captures, inputPathsOf } from './input-paths.ts';

/** Whether the rules leave the side to move nothing but captures. Check has a mark of its own. */
export function mustCapture(position: Position): boolean {
  if (position.next.kind !== 'turn' || position.checks().length > 0) return false;
  const actions = position.actions();
  return actions.length > 0 && actions.every((action) => action.kind === 'move' && captures(action));
}

/** The cells of the last turn, with those of a voluntary escape or a huff before it. */
export function lastCells(steps: readonly LineStep[]): string[] {
  const isAside = (step: LineStep | undefined): boolean => step?.before.next.kind === 'turn' && !endsTurn(step.action);
  let from = Math.max(0, lastDecision(steps));
  while (isAside(steps[from - 1])) from--;
  return steps.slice(from).flatMap(({ action }) => inputPathsOf(action)[0]?.path ?? []);
}

const endsTurn = ({ kind }: Action): boolean => kind === 'move' || kind === 'pass';

const piecesOf = memo((position: Position): ReadonlyMap<string, Piece> => position.pieces());

/** The pieces to draw. One that must escape is still seen on its cell, and its attacker lands once it has gone. */
export function piecesShown({ position, steps }: GameLine): ReadonlyMap<string, Piece> {
  if (position.next.kind !== 'choice') return piecesOf(position);
  const attack = steps.at(-1);
  if (attack) return piecesOf(attack.before);
  // A position that begins in mid-escape does not say where the attacker came from.
  const pieces = position.pieces();
  for (const { cells, changes } of position.actions().slice(0, 1))
    for (const { piece } of changes) pieces.set(cells[0] ?? '', piece);
  return pieces;
}

/** What the board shows when nobody at this screen may act. */
export function readOnlyPicture(line: GameLine): BoardPicture {
  const { position, steps } = line;
  const bare = plainPicture(piecesShown(line));
  const duel = position.duel();
  const latest = duel ? marked(bare, 'duel', [duel.from, duel.to]) : marked(bare, 'last', lastCells(steps));
  if (position.next.kind !== 'choice') return marked(latest, 'check', position.checks());
  const [from, to] = [steps.at(-1)?.action.cells[0], position.actions()[0]?.cells[0]];
  return { ...marked(latest, 'attacked', [to]), pointers: from && to ? [{ kind: 'attackedBy', from, to }] : [] };
}

function targetsOf(
  position: Position,
  { path, choosing }: MoveInput,
  { onward, huffs }: Continuations,
): Map<string, Target> {
  const targets = new Map<string, Target>();
  if (choosing) return targets;
  for (const cell of huffs.flatMap(({ cells }) => cells)) targets.set(cell, 'huff');
  for (const { action, path: whole } of onward) {
    const cell = whole[path.length] ?? '';
    const attacks = captures(action) || (position.pieceAt(cell)?.side ?? action.side) !== action.side;
    targets.set(cell, action.kind === 'escape' ? 'escape' : attacks ? 'capture' : 'move');
  }
  return targets;
}

/** What the board shows. Part way through a chain, the piece stands on its latest landing and its victims fade. */
export function pictureOf(line: GameLine, input: MoveInput): BoardPicture {
  const { position } = line;
  const { path, escaping, choosing } = input;
  const next = continuations(position, input);
  let picture = marked(readOnlyPicture(line), 'trail', path.slice(0, -1));
  if (path.length === 0 && escaping === undefined && mustCapture(position))
    picture = marked(picture, 'obliged', next.origins);
  picture = marked(picture, 'selected', path.slice(-1));

  const [origin = '', ...landings] = path;
  const landing = choosing ? undefined : landings.at(-1);
  const mover = picture.pieces.get(origin);
  if (landing !== undefined && mover) {
    const pieces = new Map(picture.pieces);
    pieces.delete(origin);
    picture = { ...picture, pieces: pieces.set(landing, mover) };
  }
  const victims = next.onward[0]?.action.changes.flatMap((change) => (change.kind === 'remove' ? change.cell : []));
  return {
    ...picture,
    faded: new Set(victims?.slice(0, landings.length).filter((cell) => cell !== landing)),
    movable: new Set(choosing ? [] : landing === undefined ? next.origins : [landing]),
    targets: targetsOf(position, input, next),
  };
}
