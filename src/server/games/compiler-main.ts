// The program that `compiler.ts` runs.
import type { StoredDefinition } from '../../club/rules.ts';
import type { Values } from '../../club/schemas/common.ts';
import { Game } from '../../game/game.ts';
import { openStored } from '../../game/stored.ts';
import type { MoveTables } from '../../rules/compile/move-tables.ts';
import { BoardwrightError, type ErrorCode } from '../../rules/error.ts';
import { withinCpuBudget } from './cpu-budget.ts';
import { serveRequests } from './subprocess-main.ts';

export interface CompileRequest extends StoredDefinition {
  readonly options: Values;
  /** What opening the game with its move tables may take, since that is left to the event loop. */
  readonly milliseconds: number;
}

export type CompileResult =
  { readonly moveTables: MoveTables } | { readonly code: ErrorCode; readonly message: string };

function compile({ game: id, file, options, milliseconds }: CompileRequest): CompileResult {
  try {
    const moveTables = Game.moveTablesOf(openStored(id, file, options));
    if (milliseconds < Infinity)
      withinCpuBudget(milliseconds, 'setting this game up with these options', () =>
        openStored(id, file, options, moveTables),
      );
    return { moveTables };
  } catch (error) {
    if (!(error instanceof BoardwrightError)) throw error;
    return { code: error.code, message: error.message };
  }
}

await serveRequests(compile);
