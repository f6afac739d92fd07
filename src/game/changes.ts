import type { Cell } from '../rules/board/board.ts';
import { EMPTY } from '../rules/compile/forms.ts';
import type { MoveDetails } from '../rules/core/details.ts';
import { toOf } from '../rules/move.ts';
import { type CoreAction, encounter, pendingAttack } from '../rules/play/actions.ts';
import type { CompiledGame } from './compiled-game.ts';
import type { Change } from './types.ts';

/** The cells that an act concerns. For a duel's result, the core must hold its position. */
export function cellsOf({ core }: CompiledGame, coreAction: CoreAction): readonly Cell[] {
  switch (coreAction.kind) {
    case 'move':
      return coreAction.from === undefined ? [coreAction.to] : [coreAction.from, ...coreAction.stops, coreAction.to];
    case 'escape':
      return [coreAction.from, toOf(coreAction.move)];
    case 'huff':
      return [coreAction.cell];
    case 'pass':
      return [];
    case 'duel': {
      const { from = 0, to = 0 } = pendingAttack(core) ?? {};
      return [from, to];
    }
  }
}

/** What an act does to the board. The core must hold its position. */
export function changesOf(compiled: CompiledGame, coreAction: CoreAction): Change[] {
  const { core } = compiled;
  const remove = (cell: Cell): Change => ({
    kind: 'remove',
    piece: compiled.piece(core.board[cell] ?? EMPTY),
    cell: compiled.cell(cell),
  });
  const slide = (from: Cell, to: Cell): Change & { kind: 'move' } => ({
    kind: 'move',
    piece: compiled.piece(core.board[from] ?? EMPTY),
    from: compiled.cell(from),
    to: compiled.cell(to),
  });
  const ofMove = ({ from, to, mover, arrives, captures, castling }: MoveDetails): Change[] => {
    const piece = compiled.piece(arrives);
    if (from === undefined) return [{ kind: 'add', piece, cell: compiled.cell(to) }];
    const moved = piece === compiled.piece(mover) ? slide(from, to) : { ...slide(from, to), becomes: piece };
    return [...captures.map(remove), moved, ...(castling ? [slide(castling.from, castling.to)] : [])];
  };

  switch (coreAction.kind) {
    case 'move':
      return encounter(core, coreAction.move) === 'duel' ? [] : ofMove(coreAction);
    case 'escape':
      return [
        coreAction.forced
          ? { kind: 'add', piece: compiled.piece(coreAction.code), cell: compiled.cell(toOf(coreAction.move)) }
          : slide(coreAction.from, toOf(coreAction.move)),
      ];
    case 'huff':
      return [remove(coreAction.cell)];
    case 'pass':
      return [];
    case 'duel': {
      const attack = pendingAttack(core) as MoveDetails;
      return coreAction.side === core.turn ? ofMove(attack) : [remove(attack.from ?? 0)];
    }
  }
}
