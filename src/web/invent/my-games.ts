// What this player has published, and how a draft stands to it.
import { idFromName, MAX_ID_LENGTH, readGameVersion } from '../../club/game-ids.ts';
import type { GameDetails, GameSummary } from '../../club/schemas/games.ts';
import { MAX_LISTED } from '../../club/sizes.ts';
import { get } from '../online/api.ts';
import { loadMe, me } from '../online/me.ts';

/** Every version, the newest first. */
export async function loadMine(): Promise<GameSummary[]> {
  await loadMe();
  const mine: GameSummary[] = [];
  while (me.value) {
    const { games } = await get<{ games: GameSummary[] }>(`/me/games?limit=${MAX_LISTED}&offset=${mine.length}`);
    mine.push(...games);
    if (games.length < MAX_LISTED) break;
  }
  return mine;
}

/** `hoppers`, of `hoppers@2`. */
export const idOf = (edition: string): string => readGameVersion(edition)?.id ?? '';

export const numberOf = (edition: string): number => readGameVersion(edition)?.version ?? 0;

/** The versions of one game, the latest first. */
export const versionsOf = (mine: readonly GameSummary[], id: string): GameSummary[] =>
  mine.filter((game) => idOf(game.id) === id).sort((a, b) => numberOf(b.id) - numberOf(a.id));

/** The version that a draft was published as. One that knows only its id is matched only where there is no doubt. */
function versionFor(mine: readonly GameSummary[], publishedAs: string): GameSummary | undefined {
  const versions = versionsOf(mine, idOf(publishedAs));
  if (numberOf(publishedAs) === 0) return versions.length === 1 ? versions[0] : undefined;
  return versions.find(({ id }) => id === publishedAs);
}

export const detailsOf = (id: string): Promise<GameDetails> => get(`/games/${encodeURIComponent(id)}`);

/** What the server has of this player's, as it bears on one draft. */
export interface Publications {
  readonly mine: readonly GameSummary[];
  /** What the draft said when the server was asked. */
  readonly publishedAs: string;
  /** That version, and its file. */
  readonly own: GameSummary | undefined;
  readonly source: string | undefined;
}

export async function loadPublications(publishedAs: string): Promise<Publications> {
  const mine = await loadMine();
  const own = versionFor(mine, publishedAs);
  return { mine, publishedAs, own, source: own && (await detailsOf(own.id)).source };
}

/** The first of `Hoppers`, `Hoppers 2`, `Hoppers 3` and so on that is free. `spell` is given the number, or none. */
function firstFree(spell: (number: string) => string, taken: readonly string[]): string {
  let count = 1;
  while (taken.includes(spell(count > 1 ? String(count) : ''))) count++;
  return spell(count > 1 ? String(count) : '');
}

/** In characters, which leaves room for a number in the 60 that a server takes. */
const LONGEST_STEM = 55;

export function freeName(name: string, taken: readonly string[]): string {
  const stem = [...name].slice(0, LONGEST_STEM).join('').trim();
  return firstFree((number) => (number ? `${stem.replace(/ \d{1,2}$/, '')} ${number}` : stem), taken);
}

/** An id like a name that none of these games has, or none if the name suggests none. */
export function freeId(name: string, mine: readonly GameSummary[]): string {
  const id = idFromName(name);
  const taken = mine.map((game) => idOf(game.id));
  const numbered = (number: string): string =>
    idFromName(`${id.slice(0, MAX_ID_LENGTH - number.length - 1)} ${number}`);
  return id && firstFree((number) => (number ? numbered(number) : id), taken);
}
