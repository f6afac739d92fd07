import { sql } from 'kysely';
import { RateLimiterRes } from 'rate-limiter-flexible';
import RateLimiterStoreAbstract from 'rate-limiter-flexible/lib/RateLimiterStoreAbstract.js';
import { SECOND } from '../../../club/durations.ts';
import type { Store, Transaction } from '../../store/store.ts';
import type { Tables } from '../../store/tables.ts';
import { hashOf } from '../secrets.ts';

type Count = Omit<Tables['rate_limits'], 'key'>;

export interface Rate {
  /** What tells its counts from all others'. */
  readonly name: string;
  readonly max: number;
  /** In milliseconds. */
  readonly span: number;
}

/** rate-limiter-flexible's counts, kept in either kind of database. A key may be an address, so only its hash is stored. */
export class StoredCounts extends RateLimiterStoreAbstract {
  readonly #store: Store;
  readonly #now: () => number;

  constructor(store: Store, now: () => number, { name, max, span }: Rate) {
    super({ storeClient: store, keyPrefix: name, points: max, duration: span / SECOND });
    this.#store = store;
    this.#now = now;
  }

  _upsert(key: string, points: number, span: number, _force: boolean, { tx }: { tx?: Transaction }): Promise<Count> {
    const now = this.#now();
    const unlessExpired = (column: keyof Count, added: number) =>
      sql<number>`case when rate_limits.expires_at <= ${now} then ${sql.ref(`excluded.${column}`)}
                  else ${sql.ref(`rate_limits.${column}`)} + ${added} end`;
    const upsert = ({ db }: Transaction): Promise<Count> =>
      db
        .insertInto('rate_limits')
        .values({ key: hashOf(key), points: Math.max(0, points), expires_at: now + span })
        .onConflict((conflict) =>
          conflict
            .column('key')
            .doUpdateSet({ points: unlessExpired('points', points), expires_at: unlessExpired('expires_at', 0) }),
        )
        .returning(['points', 'expires_at'])
        .executeTakeFirstOrThrow();
    return tx ? upsert(tx) : this.#store.write(upsert);
  }

  _getRateLimiterRes(_key: string, added: number, { points, expires_at }: Count): RateLimiterRes {
    return new RateLimiterRes(Math.max(0, this.points - points), expires_at - this.#now(), points, points === added);
  }
}
