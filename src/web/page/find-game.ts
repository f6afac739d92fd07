import type { GameDetails } from '../../club/schemas/games.ts';
import { loadArt } from '../../draw/art/index.ts';
import { type Game, gameIds, loadGame } from '../../game/index.ts';
import { openStored } from '../../game/stored.ts';

/** A shipped game, which the page has already, or any other that the server has. */
export async function findGame(id: string): Promise<Game> {
  if (gameIds.includes(id)) return loadGame(id).then((game) => loadArt(game).then(() => game));
  // Its options may bring in any piece.
  await loadArt();
  const { get } = await import('../online/api.ts');
  const found = await get<GameDetails>(`/games/${encodeURIComponent(id)}`);
  return openStored(found.id, found.file);
}

/** The game of an address such as `/play/<game>`. */
export const gameOfPage = (): Promise<Game> => findGame(decodeURIComponent(location.pathname.split('/')[2] ?? ''));
