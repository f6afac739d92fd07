import { randomInt } from 'node:crypto';
import type { Player } from '../../../club/schemas/answers.ts';
import type { Transaction } from '../../store/store.ts';
import type { TokenRow } from '../../store/tables.ts';
import type { Context } from '../context.ts';
import { hashOf, newId, newToken } from '../secrets.ts';

type Purpose = TokenRow['purpose'];

/** Players, and the tokens that stand for them. Only a token's hash is stored. */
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

  async rename(tx: Transaction, id: string, name: string): Promise<void> {
    await tx.db.updateTable('players').set({ name }).where('id', '=', id).execute();
  }

  async issue(tx: Transaction, player: string, purpose: Purpose): Promise<string> {
    const token = newToken();
    await tx.db
      .insertInto('tokens')
      .values({ hash: hashOf(token), player, purpose, created_at: this.#context.now() })
      .execute();
    return token;
  }

  async revoke(tx: Transaction, token: string): Promise<void> {
    await tx.db.deleteFrom('tokens').where('hash', '=', hashOf(token)).execute();
  }

  async revokeAll(tx: Transaction, player: string, purpose: Purpose): Promise<void> {
    await tx.db.deleteFrom('tokens').where('player', '=', player).where('purpose', '=', purpose).execute();
  }

  holderOf(token: string, purpose: Purpose): Promise<Player | undefined> {
    return this.#context.store.db
      .selectFrom('tokens')
      .innerJoin('players', 'players.id', 'tokens.player')
      .select(['players.id', 'players.name'])
      .where('hash', '=', hashOf(token))
      .where('purpose', '=', purpose)
      .executeTakeFirst();
  }
}
