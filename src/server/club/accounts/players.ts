import { randomInt } from 'node:crypto';
import type { Selectable } from 'kysely';
import { Refusal } from '../../../club/refusal.ts';
import type { Player } from '../../../club/schemas/responses.ts';
import type { Db, Transaction } from '../../store/store.ts';
import type { PlayerRow } from '../../store/tables.ts';
import { type Context, TOPICS } from '../context.ts';
import { hasSeat } from '../matches/lists.ts';
import { newId } from '../secrets.ts';

export type StoredPlayer = Selectable<PlayerRow>;

const noSuchPlayer = (): Refusal => new Refusal('not-found', 'There is no such player.');

/** A guest or a member. Any other id is refused. */
export async function playerWithId(db: Db, id: string): Promise<StoredPlayer> {
  const player = await db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirst();
  if (!player || player.kind === 'former') throw noSuchPlayer();
  return player;
}

/** Makes whatever else would give or take away a player's sessions wait for the transaction's end. */
export async function lockPlayer({ db }: Transaction, id: string): Promise<StoredPlayer> {
  const query = db.updateTable('players').set(({ ref }) => ({ name: ref('name') }));
  return query.where('id', '=', id).returningAll().executeTakeFirstOrThrow(noSuchPlayer);
}

/** Whether a player has neither an account nor a token, and so can never come back. */
export async function hasGone(db: Db, id: string): Promise<boolean> {
  const tokens = db.selectFrom('tokens').select('player').where('player', '=', id).where('ended_by', 'is', null);
  const account = db.selectFrom('accounts').select('player').where('player', '=', id);
  return !(await tokens.limit(1).executeTakeFirst()) && !(await account.executeTakeFirst());
}

/** Guests and members, apart from their accounts. */
export class Players {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  async create(tx: Transaction, name = `Guest ${randomInt(1000, 10_000)}`): Promise<Player> {
    const player = { id: newId(), name };
    await tx.db
      .insertInto('players')
      .values({ ...player, created_at: this.#context.now() })
      .execute();
    return player;
  }

  /** Their open matches and the lobby show the new name at once. */
  async rename(tx: Transaction, id: string, name: string, kind?: StoredPlayer['kind']): Promise<void> {
    await tx.db.updateTable('players').set({ name, kind }).where('id', '=', id).execute();
    const openMatches = tx.db.selectFrom('matches').innerJoin('presence', 'presence.match_id', 'matches.id');
    for (const match of await openMatches
      .select('id')
      .distinct()
      .where(hasSeat(id))
      .where('left_at', 'is', null)
      .execute())
      tx.announce(TOPICS.presence(match.id));
    tx.announce(TOPICS.lobby);
  }
}
