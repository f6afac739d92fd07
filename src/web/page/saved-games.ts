// The games that this browser keeps, each under a key of its own, so that writing one never touches another.
import type { Link } from '../play/link.ts';
import { type Found, keep, keysFrom, recall } from './storage.ts';

/** A game in words, so that a list of games needs no rules. */
export interface Summary {
  readonly name: string;
  readonly players: string;
  /** Its result, or how far it has come. */
  readonly standing: string;
  /** Its unusual options. */
  readonly terms: string;
  readonly isUnfinished: boolean;
}

/** Only the link is sure to be there: the first release kept no times and no summary. */
export interface SavedGame extends Link {
  readonly dice?: unknown;
  /** When it began and when it last changed, in milliseconds since 1970. */
  readonly started?: number | undefined;
  readonly played?: number | undefined;
  readonly summary?: Summary | undefined;
}

/** One key's game, or why it cannot be read. */
export interface Slot {
  readonly key: string;
  readonly gameId: string;
  readonly saved?: SavedGame;
  readonly fault?: Found['fault'];
}

const PREFIX = 'game.';

/** The first release had one key for each kind of game, `game.<id>`, and those are read like any other. */
export const newKey = (gameId: string): string =>
  `${PREFIX}${gameId}.${crypto.getRandomValues(new Uint32Array(2)).join('')}`;

export const instantIn = (value: unknown): number | undefined =>
  typeof value === 'number' && !Number.isNaN(new Date(value).getTime()) ? value : undefined;

function summaryIn(value: unknown): Summary | undefined {
  const { name, players, standing, terms } = (value ?? {}) as Summary;
  return [name, players, standing, terms].every((text) => typeof text === 'string') ? (value as Summary) : undefined;
}

export function slotAt(key: string): Slot {
  const slot = { key, gameId: key.split('.')[1] ?? '' };
  const { value, fault } = recall(key);
  if (!value) return { ...slot, fault };
  const { search, hash, dice } = value;
  if (typeof search !== 'string' || typeof hash !== 'string') return { ...slot, fault: 'damaged' };
  const [started, played] = [instantIn(value.started), instantIn(value.played)];
  return { ...slot, saved: { search, hash, dice, started, played, summary: summaryIn(value.summary) } };
}

/** Every slot, or those of one kind of game, with the latest played first. */
export const savedGames = (gameId?: string): Slot[] =>
  keysFrom(PREFIX)
    .filter((key) => gameId === undefined || key.split('.')[1] === gameId)
    .map(slotAt)
    .sort((one, other) => (other.saved?.played ?? 0) - (one.saved?.played ?? 0));

/** Says whether it could. If not, whatever the key held is still there. */
export const saveGame = (key: string, game: SavedGame): boolean => keep(key, game);
