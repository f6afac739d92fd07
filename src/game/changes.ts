import type { Move } from '../rules/move.ts';
import { effectsOf } from '../rules/play/actions.ts';
import type { CompiledGame } from './compiled-game.ts';
import type { Change } from './types.ts';

/** What an action does to the board. The core must hold its position. */
export const changesOf = (game: CompiledGame, action: Move): Change[] =>
  effectsOf(game.core, action).map((effect): Change => {
    const piece = game.piece(effect.code);
    if (effect.kind !== 'move') return { kind: effect.kind, piece, cell: game.cell(effect.cell) };
    const moved = { kind: effect.kind, piece, from: game.cell(effect.from), to: game.cell(effect.to) };
    return game.piece(effect.arrives) === piece ? moved : { ...moved, becomes: game.piece(effect.arrives) };
  });
