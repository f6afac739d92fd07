import type { Game, Position } from '../../game/index.ts';
import { playerOf } from '../../players/solver/perfect.ts';
import type { Analysis } from '../../players/solver/value.ts';
import type { Player } from '../../players/types.ts';

/** Milliseconds after which a silent server counts as out of reach. */
const TIMEOUT = 15_000;

async function ask(position: Position, signal?: AbortSignal): Promise<Analysis | undefined> {
  const { id, fingerprint, options } = position.game;
  const query = new URLSearchParams({ ...options, position: String(position) });
  const timeout = AbortSignal.timeout(TIMEOUT);
  const response = await fetch(`/api/solutions/${id}/${fingerprint}?${query}`, {
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  const { analysis } = (await response.json()) as { analysis: Analysis | null };
  return analysis ?? undefined;
}

/** The Perfect strength, if the server is within reach and has solved these rules from their start. */
export async function perfectPlayer(game: Game): Promise<Player | undefined> {
  if (game.id === undefined) return undefined;
  const isSolved = await ask(game.start()).catch(() => undefined);
  return isSolved && playerOf(ask);
}
