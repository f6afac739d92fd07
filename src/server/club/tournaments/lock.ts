import { Refusal } from '../../../club/refusal.ts';
import type { Transaction } from '../../store/store.ts';
import type { TournamentRow } from '../../store/tables.ts';
import { TOPICS } from '../context.ts';
import { mayOrganise, noSuchTournament } from './views.ts';

/** A tournament, for work that changes it. Until the transaction ends, any other process that asks for it waits. */
export async function lockTournament(tx: Transaction, id: string): Promise<TournamentRow> {
  const row = await tx.db
    .updateTable('tournaments')
    .set(({ ref }) => ({ phase: ref('phase') }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!row) throw noSuchTournament();
  tx.announce(TOPICS.tournament(id));
  tx.announce(TOPICS.tournaments);
  return row;
}

export async function lockAsOrganiser(tx: Transaction, id: string, player: string): Promise<TournamentRow> {
  const row = await lockTournament(tx, id);
  if (await mayOrganise(tx.db, row, player)) return row;
  throw new Refusal('not-yours', 'Only the organiser may do that.');
}

export function unclosed(row: TournamentRow): TournamentRow {
  if (row.phase === 'closed') throw new Refusal('not-now', 'The tournament is closed.');
  return row;
}
