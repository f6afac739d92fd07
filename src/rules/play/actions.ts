import { type Cell, opponent, SIDES, type Side } from '../board/board.ts';
import { type Code, EMPTY, sideOf } from '../compile/forms.ts';
import type { Core } from '../core/core.ts';
import { detailsOf, type MoveDetails } from '../core/details.ts';
import { escapesOf } from '../core/escapes.ts';
import { capturesRequired, clearMoves, generate, isPlaying } from '../core/generate.ts';
import { make } from '../core/make.ts';
import { inCheck } from '../core/safety.ts';
import { DUELLING, FLEEING, PENDING, PHASE } from '../core/state.ts';
import { ALLOWS_EN_PASSANT, CELL_MASK, EXTENDED, type Move, toOf, typeOf } from '../move.ts';
import { duelOdds } from './duel.ts';
import { huffable } from './huffing.ts';

export interface MoveAction extends MoveDetails {
  readonly kind: 'move';
  readonly side: Side;
  readonly move: Move;
}

export interface EscapeAction {
  readonly kind: 'escape';
  readonly side: Side;
  readonly code: Code;
  readonly from: Cell;
  readonly move: Move;
  readonly forced: boolean;
}

/** Anything that can happen in a game, before it has any words. */
export type CoreAction =
  | MoveAction
  | EscapeAction
  | { readonly kind: 'pass'; readonly side: Side }
  | { readonly kind: 'huff'; readonly side: Side; readonly cell: Cell }
  /** `side` wins it. */
  | { readonly kind: 'duel'; readonly side: Side; readonly probability: number };

export function moveActions(core: Core): MoveAction[] {
  generate(core);
  return generatedActions(core);
}

/** The moves that were last generated. */
export function generatedActions(core: Core): MoveAction[] {
  const actions: MoveAction[] = [];
  for (let at = core.first; at < core.end; at++) actions.push(moveActionOf(core, core.moves[at]!));
  return actions;
}

export function moveActionOf(core: Core, move: Move): MoveAction {
  const { from, stops, to, mover, arrives, captures, unfinished, castling } = detailsOf(core, move);
  return { kind: 'move', side: core.turn, move, from, stops, to, mover, arrives, captures, unfinished, castling };
}

function escapeActions(core: Core, code: Code, from: Cell, forced: boolean): EscapeAction[] {
  return escapesOf(core, code, from).map((move) => ({ kind: 'escape', side: sideOf(code), code, from, move, forced }));
}

/** What a side may do without using a turn. */
export function freeActions(core: Core, side: Side): CoreAction[] {
  const actions: CoreAction[] = side === core.turn ? huffable(core).map((cell) => ({ kind: 'huff', side, cell })) : [];
  if (!core.tables.definition.pieces[side].some((piece) => piece.escape)) return actions;
  core.board.forEach((code, cell) => {
    if (code !== EMPTY && sideOf(code) === side) actions.push(...escapeActions(core, code, cell, false));
  });
  return actions;
}

export function mayPass(core: Core): boolean {
  const { definition, forcesCaptures } = core.tables;
  if (!definition.turn.pass || inCheck(core, core.turn)) return false;
  return !forcesCaptures || generate(core) === 0 || capturesRequired(core) === 0;
}

/** The attack that waits for a duel's result. */
export const pendingAttack = (core: Core): MoveDetails | undefined =>
  core.state[PHASE] === DUELLING ? detailsOf(core, core.state[PENDING]!) : undefined;

/** The piece that has been landed on and must escape. It is off the board until it does. */
export const fleeingPiece = ({ state }: Core): { code: Code; cell: Cell } | undefined =>
  state[PHASE] === FLEEING ? { code: state[PENDING]! >> 10, cell: state[PENDING]! & CELL_MASK } : undefined;

/** Everything but moves that is open to anyone. */
export function otherActions(core: Core): CoreAction[] {
  const { forms, definition } = core.tables;
  const side = core.turn;
  const fleeing = fleeingPiece(core);
  if (fleeing) return escapeActions(core, fleeing.code, fleeing.cell, true);
  const attack = pendingAttack(core);
  if (attack) {
    const [attacker, defender] = [attack.mover, core.board[attack.to]!].map((code) => forms.of(code).piece.value ?? 0);
    const results: (CoreAction & { probability: number })[] = [
      { kind: 'duel', side, probability: duelOdds(definition.duel!, attacker! - defender!) },
      { kind: 'duel', side: opponent(side), probability: duelOdds(definition.duel!, defender! - attacker!) },
    ];
    return results.filter(({ probability }) => probability > 0);
  }
  if (!isPlaying(core)) return [];
  const pass: CoreAction[] = mayPass(core) ? [{ kind: 'pass', side }] : [];
  return [...pass, ...SIDES.flatMap((each) => freeActions(core, each))];
}

/** What comes of a move that lands on an enemy: it is taken, or it fights, or it flees. */
export function encounter(core: Core, move: Move): 'capture' | 'duel' | 'flight' {
  const victim = typeOf(move) <= ALLOWS_EN_PASSANT ? core.board[toOf(move)]! : EMPTY;
  if (victim === EMPTY || sideOf(victim) === core.turn) return 'capture';
  const { piece } = core.tables.forms.of(victim);
  if (piece.escape) {
    make(core, move);
    const flees = core.state[PHASE] === FLEEING;
    core.pop();
    if (flees) return 'flight';
  }
  return core.tables.definition.duel && piece.duels ? 'duel' : 'capture';
}

/** Every chain from a cell, with none left out for being the same move as another. */
export function chainsFrom(core: Core, from: Cell): MoveAction[] {
  const code = core.board[from]!;
  const chain = core.tables.complexMoves[code]?.chain;
  clearMoves(core);
  if (chain && sideOf(code) === core.turn) core.generator.add(chain, from, code);
  return generatedActions(core);
}

/** Every route that makes a move: more than one only where chains with one result count as one move. */
export function routesOf(core: Core, action: MoveAction): MoveAction[] {
  const { sameMove } = core.tables.definition.turn;
  if (sameMove === 'route' || action.from === undefined || action.captures.length < 2) return [action];
  const result = ({ to, arrives, captures }: MoveAction): string => `${to} ${arrives} ${captures.toSorted()}`;
  const routes = [action, ...chainsFrom(core, action.from).filter((other) => result(other) === result(action))];
  return [...new Map(routes.map((route) => [String(route.stops), route])).values()];
}

/** Whether a move checks, or mates. One that must first win a duel, or that its victim flees, does neither yet. */
export function checkGiven(core: Core, { move, side }: MoveAction): 'check' | 'mate' | undefined {
  if (encounter(core, move) !== 'capture') return undefined;
  makeAgain(core, move);
  const given = inCheck(core, opponent(side))
    ? isPlaying(core) && generate(core) === 0
      ? 'mate'
      : 'check'
    : undefined;
  core.pop();
  return given;
}

/** Makes a move that was found earlier. A script lies where `generate` wrote it, and a position always gives the same. */
export function makeAgain(core: Core, move: Move): void {
  if (typeOf(move) === EXTENDED) generate(core);
  make(core, move);
}
