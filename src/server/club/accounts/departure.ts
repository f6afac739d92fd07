import { abandon } from '../../../club/rulings.ts';
import type { Transaction } from '../../store/store.ts';
import type { Club } from '../club.ts';
import { TOPICS } from '../context.ts';
import { hasSeat } from '../matches/lists.ts';
import { FORMER_PLAYER } from './accounts.ts';

/** Deletes an account, with its name, its address and the notices that name it. Its finished games are its opponents' too, and stay. */
export async function deleteAccount(club: Club, tx: Transaction, player: string): Promise<void> {
  const { db } = tx;
  const unstarted = db.selectFrom('tournaments').select('id').where('organiser', '=', player);
  for (const { id } of await unstarted.where('phase', '=', 'gathering').execute())
    await club.tournaments.remove(tx, id, player);

  await club.players.rename(tx, player, FORMER_PLAYER);
  const entered = await db
    .selectFrom('entrants')
    .innerJoin('tournaments', 'tournaments.id', 'entrants.tournament')
    .select('id')
    .where('player', '=', player)
    .where('phase', '!=', 'closed')
    .orderBy('id')
    .execute();
  await db.deleteFrom('notices').where('tidings', 'like', `%"id":"${player}"%`).execute();
  for (const { id } of entered) await club.entries.leave(tx, id, player);

  const unfinished = await db
    .selectFrom('matches')
    .select('id')
    .where(hasSeat(player))
    .where('phase', 'not in', ['over', 'cancelled'])
    .execute();
  await club.matches.overrule(tx, unfinished, abandon(player));
  for (const { id } of unfinished) tx.announce(TOPICS.table(id));
  await db.deleteFrom('tokens').where('player', '=', player).execute();
  await db.deleteFrom('accounts').where('player', '=', player).execute();
}
