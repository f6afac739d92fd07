import type { Outbox } from '../../mail/outbox.ts';
import type { Transaction } from '../../store/store.ts';
import { TOPICS } from '../context.ts';
import { accountOf, changeAccount, emailOf } from './accounts.ts';
import { revokeLinks } from './links.ts';

/** Gives an account a new address, or none. The new one is asked to confirm, and the one that was its own is told. */
export async function changeAddress(
  tx: Transaction,
  outbox: Outbox,
  player: string,
  email: string | null,
  now: number,
): Promise<void> {
  const account = await accountOf(tx.db, player);
  const old = account?.email;
  if (account && emailOf(account)) tx.scrub();
  await changeAccount(tx, player, {
    email: null,
    email_confirmed: 0,
    claimed_email: email,
    claimed_at: now,
    is_asked: 0,
  });
  await revokeLinks(tx, player);
  if (old) await outbox.enqueue(tx, player, { kind: 'address-changed', to: old });
  if (email) await outbox.askToConfirm(tx, player);
  tx.announce(TOPICS.player(player));
}
