// Browsers that have signed in to an account. A stranger's wrong passwords never keep one of them out.
import type { Db, Transaction } from '../../store/store.ts';
import { hashOf } from '../secrets.ts';

export async function rememberDevice({ db }: Transaction, device: string, player: string, now: number): Promise<void> {
  await db
    .insertInto('devices')
    .values({ hash: hashOf(device), player, used_at: now })
    .onConflict((conflict) => conflict.columns(['player', 'hash']).doUpdateSet({ used_at: now }))
    .execute();
}

export async function isKnownDevice(db: Db, device: string, player: string): Promise<boolean> {
  const query = db
    .selectFrom('devices')
    .select('player')
    .where('player', '=', player)
    .where('hash', '=', hashOf(device));
  return (await query.executeTakeFirst()) !== undefined;
}

export async function forgetDevices({ db }: Transaction, player: string): Promise<void> {
  await db.deleteFrom('devices').where('player', '=', player).execute();
}
