import shipped from 'virtual:catalogue';
import { signal } from '@preact/signals';
import { readGameVersion } from '../../club/game-ids.ts';
import type { GameSummary } from '../../club/schemas/games.ts';
import { MAX_LISTED } from '../../club/sizes.ts';
import type { Game } from '../../game/index.ts';
import { get } from './api.ts';

/** The games that can be played on this server: the shipped ones at once, and the rest after `loadGames`. */
export const games = signal<readonly GameSummary[]>(shipped.map((game) => ({ ...game, origin: 'shipped' })));

/** If the server cannot be reached, only the shipped games are listed. */
export async function loadGames(): Promise<void> {
  const listed = await get<{ games: GameSummary[] }>(`/games?limit=${MAX_LISTED}`).catch(() => undefined);
  const of = (list: readonly GameSummary[], isShipped: boolean): GameSummary[] =>
    list.filter(({ origin }) => (origin === 'shipped') === isShipped);
  if (listed) games.value = [...of(games.value, true), ...of(listed.games, false)];
}

/** A published game's name is followed by its id, since anybody may give a game any name. So is one in the folder that has another's. */
export function gameName(id: string): string {
  const edition = readGameVersion(id);
  const name = games.value.find((game) => readGameVersion(game.id)?.id === edition?.id)?.name;
  if (name === undefined) return id;
  const namesakes = games.value.filter((game) => game.name === name && game.origin !== 'published');
  const isInDoubt = namesakes.length > 1 && namesakes.some((game) => game.id === id && game.origin === 'folder');
  return edition?.version !== undefined || isInDoubt ? `${name} (${id})` : name;
}

/** The ids to choose among. The one that is chosen may be an earlier version, which is in no list. */
export const gameChoices = (chosen: string): string[] => [...new Set([...games.value.map(({ id }) => id), chosen])];

/** The rules engine is fetched only when a game's options are wanted. */
export const gameById = async (id: string): Promise<Game> => (await import('../page/find-game.ts')).findGame(id);
