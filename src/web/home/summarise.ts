import { findGame } from '../page/find-game.ts';
import { type GameSummaryText, type SaveSlot, saveGame, slotAt } from '../page/saved-games.ts';
import { readLink } from '../play/link.ts';
import { summaryOf } from '../play/summary.ts';
import { loadTuning } from '../tuning.ts';

const tuned = loadTuning();

/** Replays a game that was saved with no summary. The summary is kept beside it, if there is room. */
export async function summarise({ key, gameId }: SaveSlot): Promise<GameSummaryText | undefined> {
  const [game] = await Promise.all([findGame(gameId), tuned]);
  const { saved } = slotAt(key);
  if (!saved || saved.summary) return saved?.summary;
  const summary = summaryOf(readLink(game, saved));
  saveGame(key, { ...saved, summary });
  return summary;
}
