// What administrators and the operator have done. Players are kept by id, so a deleted one's name is not in it.

import type { AdminAction, LogEntry } from '../../../club/schemas/moderation.ts';
import { shownPlayerOf } from '../../store/shown-player.ts';
import type { Db, Page, Transaction } from '../../store/store.ts';
import { newId } from '../secrets.ts';

export interface NewLogEntry {
  /** Null for the operator. */
  readonly by: string | null;
  readonly action: AdminAction;
  readonly player?: string;
  readonly match?: string | null;
  readonly detail?: string;
}

export async function logAction({ db }: Transaction, entry: NewLogEntry, now: number): Promise<void> {
  const { by: admin, action, player, match: match_id, detail = '' } = entry;
  await db
    .insertInto('admin_log')
    .values({ id: newId(), admin, action, player, match_id, detail, created_at: now })
    .execute();
}

/** The newest first. */
export async function readLog(db: Db, { limit, offset }: Page): Promise<LogEntry[]> {
  const rows = await db
    .selectFrom('admin_log')
    .leftJoin('players as doer', 'doer.id', 'admin_log.admin')
    .leftJoin('players', 'players.id', 'admin_log.player')
    .selectAll('admin_log')
    .select(['doer.name as admin_name', 'players.name', 'players.kind'])
    .orderBy('admin_log.created_at', 'desc')
    .orderBy('admin_log.id')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map(({ id, created_at, admin, admin_name, action, player, name, kind, match_id, detail }) => ({
    id,
    at: created_at,
    by: admin === null ? null : { id: admin, name: admin_name ?? '' },
    action,
    player: player === null ? null : shownPlayerOf({ id: player, name, kind }),
    match: match_id,
    detail,
  }));
}
