import type { Limits } from '../../limits.ts';
import { Meter } from '../meter.ts';
import type { Holder } from './accounts.ts';
import { isPassword } from './passwords.ts';

const SPAN_SECONDS = 600;
/** From all addresses together, an account may be tried this many times as often as from one. */
const ELSEWHERE = 10;
/** One address may try this many accounts' worth, as a classroom does. */
const ACCOUNTS = 30;

/**
 * Tries passwords, and limits the wrong ones. The tightest limit is for one account from one address, so that a stranger
 * who guesses does not at once lock its holder out.
 */
export class Door {
  readonly #meters: readonly Meter[];

  constructor({ signIns }: Limits) {
    this.#meters = [1, ELSEWHERE, ACCOUNTS].map((times) => new Meter(signIns * times, 'wrong passwords', SPAN_SECONDS));
  }

  /** `login` stands for an account that does not exist, which is counted like one that does. */
  async admits(account: Holder | undefined, login: string, password: string, address: string): Promise<boolean> {
    const who = account?.id ?? login;
    const clients = [`${who} ${address}`, who, address];
    // Counted first and given back afterwards, so that guesses made all at once count too.
    for (const [index, meter] of this.#meters.entries()) meter.count(clients[index] as string);
    const isRight = await isPassword(password, account?.password);
    if (isRight) for (const [index, meter] of this.#meters.entries()) meter.refund(clients[index] as string);
    return isRight;
  }
}
