import { DAY } from '../../../club/durations.ts';
import { Refusal } from '../../../club/refusal.ts';
import type { NewSuspension, Suspension } from '../../../club/schemas/moderation.ts';
import { timeInWords } from '../../../club/time.ts';
import type { Transaction } from '../../store/store.ts';
import type { PlayerRow } from '../../store/tables.ts';
import { TOPICS } from '../context.ts';

const UNTIL_LIFTED = Number.MAX_SAFE_INTEGER;

type Suspended = Pick<PlayerRow, 'suspended_until' | 'suspended_for'>;

export const suspensionOf = ({ suspended_until: until, suspended_for }: Suspended, now: number): Suspension | null =>
  until === null || until <= now ? null : { until: until === UNTIL_LIFTED ? null : until, reason: suspended_for ?? '' };

export function refusalOfSuspended(player: Suspended, now: number): Refusal | undefined {
  const suspension = suspensionOf(player, now);
  if (!suspension) return undefined;
  const until = suspension.until === null ? '' : ` until ${timeInWords(suspension.until, 'UTC')}`;
  return new Refusal('suspended', `An administrator has suspended you${until}. The reason: ${suspension.reason}`);
}

/** Suspends a player, in place of any suspension that they have, or with none given, lifts it. Their sessions are kept. */
export async function setSuspension(
  tx: Transaction,
  player: string,
  input: NewSuspension | null,
  now: number,
): Promise<void> {
  const suspended_until = input && (input.days === undefined ? UNTIL_LIFTED : now + input.days * DAY);
  await tx.db
    .updateTable('players')
    .set({ suspended_until, suspended_for: input?.reason ?? null })
    .where('id', '=', player)
    .execute();
  tx.announce(TOPICS.sessions(player));
}
