import { useState } from 'preact/hooks';
import type { GameSummary } from '../../club/schemas/games.ts';
import { gameIds } from '../../game/index.ts';
import { useLatest } from './async-hooks.ts';

async function isWithdrawn(id: string | undefined): Promise<boolean> {
  if (id === undefined || gameIds.includes(id)) return false;
  const { get } = await import('../online/api.ts');
  return (await get<GameSummary>(`/games/${encodeURIComponent(id)}`)).withdrawn === true;
}

/** Whether a game's author has withdrawn it. It is undefined until the server has said. */
export function useWithdrawn(id: string | undefined): boolean | undefined {
  const [answer, setAnswer] = useState<{ id: string | undefined; withdrawn: boolean }>();
  useLatest(id, isWithdrawn, (withdrawn) => setAnswer({ id, withdrawn }));
  return answer?.id === id ? answer?.withdrawn : undefined;
}
