// Muting and blocking. The other player is not told of either.

import { Refusal } from '../../../club/refusal.ts';
import type { Restricted } from '../../../club/schemas/moderation.ts';
import type { Restriction } from '../../../club/schemas/responses.ts';
import { shownPlayerOf } from '../../store/shown-player.ts';
import type { Db, Page, Transaction } from '../../store/store.ts';
import { playerWithId } from '../accounts/players.ts';
import { TOPICS } from '../context.ts';

const MAX_RESTRICTED = 1000;

/** What one player has done to each of some others, by id. */
export type Restrictions = ReadonlyMap<string, Restriction>;

const madeBy = (db: Db, player: string) => db.selectFrom('restrictions').where('player', '=', player);

export async function restrictionsOf(db: Db, player: string | undefined): Promise<Restrictions> {
  const rows = player === undefined ? [] : await madeBy(db, player).select(['other', 'restriction']).execute();
  return new Map(rows.map(({ other, restriction }) => [other, restriction]));
}

export async function restrictionOn(db: Db, player: string, other: string): Promise<Restriction | undefined> {
  return (await madeBy(db, player).select('restriction').where('other', '=', other).executeTakeFirst())?.restriction;
}

/** Refuses a new game between two players if either has blocked the other. */
export async function checkNotBlocked(db: Db, player: string, other: string): Promise<void> {
  if ((await restrictionOn(db, player, other)) === 'blocked')
    throw new Refusal('not-yours', 'You have blocked this player. Unblock them in the club first.');
  if ((await restrictionOn(db, other, player)) === 'blocked')
    throw new Refusal('not-yours', 'This player is not available for a game with you.');
}

export async function listRestricted(db: Db, player: string, { limit, offset }: Page): Promise<Restricted[]> {
  const rows = await madeBy(db, player)
    .innerJoin('players', 'players.id', 'restrictions.other')
    .select(['id', 'name', 'kind', 'restriction'])
    .orderBy('name')
    .orderBy('id')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map((row) => ({ player: shownPlayerOf(row), restriction: row.restriction }));
}

/** Mutes or blocks another player, or with neither, stops. */
export async function restrict(
  tx: Transaction,
  player: string,
  other: string,
  restriction: Restriction | null,
): Promise<void> {
  const { db } = tx;
  await db.deleteFrom('restrictions').where('player', '=', player).where('other', '=', other).execute();
  for (const topic of [TOPICS.restrictions(player), TOPICS.player(player), TOPICS.lobby]) tx.announce(topic);
  if (!restriction) return;
  if (other === player) throw new Refusal('illegal', 'You cannot mute or block yourself.');
  await playerWithId(db, other);
  if ((await restrictionsOf(db, player)).size >= MAX_RESTRICTED)
    throw new Refusal('over-limit', `You have muted or blocked ${MAX_RESTRICTED} players, which is the limit.`);
  await db
    .insertInto('restrictions')
    .values({ player, other, restriction })
    .onConflict((conflict) => conflict.columns(['player', 'other']).doUpdateSet({ restriction }))
    .execute();
}
