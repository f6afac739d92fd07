import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameSummary } from '../../club/schemas/games.ts';
import { gameIds } from '../../game/index.ts';
import { get } from '../online/api.ts';
import { WORDS } from './words.ts';

/** Says so, if a game's author has withdrawn it. */
export function Withdrawn({ id }: { readonly id: string }): JSX.Element | null {
  const [withdrawn, setWithdrawn] = useState<string | undefined>(undefined);
  useEffect(() => {
    if (gameIds.includes(id)) return;
    // The page has the game already, and works as well without this answer.
    get<GameSummary>(`/games/${encodeURIComponent(id)}`).then(
      (game) => game.withdrawn && setWithdrawn(id),
      () => {},
    );
  }, [id]);
  return withdrawn === id ? (
    <p class="caution" role="note">
      {WORDS.withdrawn}
    </p>
  ) : null;
}
