import { Refusal } from '../../../club/refusal.ts';
import type { Transaction } from '../../store/store.ts';
import type { TournamentRow } from '../../store/tables.ts';
import { TOPICS } from '../context.ts';
import { mayOrganise, noSuchTournament } from './views.ts';

/** A tournament, for work that changes it. Until the transaction ends, any other process that asks for it waits. */
export function lockIfAny(tx: Transaction, id: string): Promise<TournamentRow | undefined> {
  return tx.db
    .updateTable('tournaments')
    .set(({ ref }) => ({ phase: ref('phase') }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

/** Tells the pages that follow a tournament, and the list of them. */
export function announceChange(tx: Transaction, id: string): void {
  tx.announce(TOPICS.tournament(id));
  tx.announce(TOPICS.tournaments);
}

export async function lockTournament(tx: Transaction, id: string): Promise<TournamentRow> {
  const row = await lockIfAny(tx, id);
  if (!row) throw noSuchTournament();
  announceChange(tx, id);
  return row;
}

export async function lockAsOrganiser(tx: Transaction, id: string, player: string): Promise<TournamentRow> {
  const row = await lockTournament(tx, id);
  if (await mayOrganise(tx.db, row, player)) return row;
  throw new Refusal('not-yours', 'Only the organiser may do that.');
}

export const isClosed = ({ phase, task }: TournamentRow): boolean =>
  phase === 'closed' || task === 'close' || task === 'delete';

export function requireOpen(row: TournamentRow): TournamentRow {
  if (isClosed(row)) throw new Refusal('not-now', 'The tournament is closed.');
  return row;
}

export async function updateTournament({ db }: Transaction, id: string, change: Partial<TournamentRow>): Promise<void> {
  await db.updateTable('tournaments').set(change).where('id', '=', id).execute();
}
