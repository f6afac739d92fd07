import type { FastifyInstance } from 'fastify';
import { optionsIn } from '../formats/game-file/choice.ts';
import { resolveOptions } from '../formats/game-file/options.ts';
import type { Game } from '../game/index.ts';
import { Folder } from '../players/solver/node/folder.ts';
import { Tablebase } from '../players/solver/node/index.ts';
import type { Analysis } from '../players/solver/value.ts';
import type { GameCache } from './games/game-cache.ts';
import { queryOf } from './query.ts';

const FINGERPRINT = /^[0-9a-f]{16}$/;

/**
 * `/api/solutions/<game>/<fingerprint>`, with the game's options and a `position` in the query. The analysis is `null`
 * where the data folder has no table for it: every page of play asks, so that is no error.
 */
export function solutions(app: FastifyInstance, gameCache: GameCache, data: string | undefined): void {
  /** By fingerprint, and only for rules that have a folder, so requests cannot make it grow. */
  const opened = new Map<string, Tablebase>();

  function tablebaseOf(game: Game, folder: string): Tablebase {
    const tablebase =
      opened.get(game.fingerprint) ??
      new Tablebase(game, folder, {
        onDamage: (file) => app.log.error(`${file} is damaged; run the solve command again`),
      });
    opened.set(game.fingerprint, tablebase);
    return tablebase;
  }

  async function analyse(id: string, rules: string, query: URLSearchParams): Promise<Analysis | undefined> {
    if (data === undefined || !FINGERPRINT.test(rules) || new Folder(data, rules).names().length === 0)
      return undefined;
    const plain = await gameCache.plain(id);
    const game = await gameCache.withOptions(
      plain,
      resolveOptions(plain.choices, optionsIn(plain, query), Math.random),
    );
    if (game.fingerprint !== rules) return undefined;
    const text = query.get('position');
    return gameCache.scheduler.begin(() =>
      tablebaseOf(game, data).analyse(text === null ? game.start() : game.position(text)),
    );
  }

  app.get<{ Params: { game: string; rules: string } }>(
    '/api/solutions/:game/:rules',
    async ({ params, url }, reply) => {
      const analysis = await analyse(params.game, params.rules, queryOf(url));
      return reply.header('cache-control', 'no-store').send({ analysis: analysis ?? null });
    },
  );
}
