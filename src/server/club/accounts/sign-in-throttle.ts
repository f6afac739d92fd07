import { MINUTE } from '../../../club/durations.ts';
import { Refusal } from '../../../club/refusal.ts';
import type { Context } from '../context.ts';
import { RateLimiter } from '../limits/rate-limiter.ts';
import { limitOn } from '../limits/rates.ts';
import { accountsFor, nameKey, type PlayerAccount } from './accounts.ts';
import { isKnownDevice } from './devices.ts';
import { verifyPassword } from './passwords.ts';
import type { Session } from './sessions.ts';

const WINDOW = 10 * MINUTE;

/** Each limit on wrong passwords, as a multiple of `signIns`. */
const MULTIPLES = {
  /** For one login from one visitor, or for one account from a device or a session that it knows. */
  pair: 1,
  /** For one login from everyone together. */
  login: 10,
  /** For all logins from one visitor, as from a classroom. */
  visitor: 30,
  /** For all that come through one address, since what a proxy says of its visitors may be false. */
  address: 300,
};

type Scope = keyof typeof MULTIPLES;
type Keys = Partial<Record<Scope, string>>;

export interface Visitor {
  readonly address: string;
  /** Whom a proxy at that address says that it speaks for. */
  readonly forwardedFor: string | undefined;
  readonly device: string | undefined;
}

/** Tries passwords, and limits the wrong ones, in such a way that a stranger's guesses do not lock an owner out. */
export class SignInThrottle {
  readonly #context: Context;
  readonly #limiters: readonly (readonly [Scope, RateLimiter])[];

  constructor(context: Context) {
    this.#context = context;
    this.#limiters = Object.entries(MULTIPLES).map(([scope, times]) => [
      scope as Scope,
      new RateLimiter(context, limitOn('wrong passwords', context.limits.signIns * times, WINDOW, scope)),
    ]);
  }

  /** The account that a login and a password open, if any. */
  async signIn(
    login: string,
    password: string,
    { address, forwardedFor = '', device }: Visitor,
  ): Promise<PlayerAccount | undefined> {
    const { db } = this.#context.store;
    const accounts = await accountsFor(db, login);
    // By what was typed, so that no limit shows whose an address is. A new password starts the count again.
    const [who, visitor] = [`${nameKey(login)} ${accounts[0]?.password ?? ''}`, `${address} ${forwardedFor}`];
    try {
      return await this.#try(accounts, password, { pair: `${who} ${visitor}`, login: who, visitor, address });
    } catch (error) {
      if (!(error instanceof Refusal) || device === undefined) throw error;
      for (const account of accounts) {
        if (account && (await isKnownDevice(db, device, account.id)))
          return this.#try([account], password, { pair: `${account.id} ${device}` });
      }
      throw error;
    }
  }

  /** Whether one who is signed in knows their password. */
  async verify(account: PlayerAccount, password: string, { hash }: Session): Promise<boolean> {
    return (await this.#try([account], password, { pair: hash })) !== undefined;
  }

  /** Counted first and given back afterwards, so that guesses made all at once count too. */
  async #try(
    accounts: readonly (PlayerAccount | undefined)[],
    password: string,
    keys: Keys,
  ): Promise<PlayerAccount | undefined> {
    await this.#adjustCounts('count', keys);
    for (const account of accounts) {
      if (!(await verifyPassword(password, account?.password))) continue;
      await this.#adjustCounts('refund', keys);
      return account;
    }
    return undefined;
  }

  /** One transaction, so that a guess which one limit refuses counts against no other. */
  #adjustCounts(change: 'count' | 'refund', keys: Keys): Promise<void> {
    return this.#context.store.write(async (tx) => {
      for (const [scope, limiter] of this.#limiters) {
        const key = keys[scope];
        if (key !== undefined) await limiter[change](key, tx);
      }
    });
  }
}
