import { randomBytes } from 'node:crypto';
import type { Command } from 'commander';
import type { AdminAction } from '../club/schemas/moderation.ts';
import { quote, unknown } from '../formats/words.ts';
import { BoardwrightError } from '../rules/error.ts';
import type { PlayerAccount } from '../server/club/accounts/accounts.ts';
import type { Store, Work } from '../server/store/store.ts';
import { DATABASE_HELP, type DataFlags, locationOf, takesData } from './data.ts';

const ALL_ROWS = { limit: 2 ** 31 - 1, offset: 0 };

const loadAccounts = () => import('../server/club/accounts/accounts.ts');

/** It is safe while servers run, and they see a change at once. */
async function withStore(flags: DataFlags, work: (store: Store) => Promise<void>): Promise<void> {
  const store = await (await import('../server/store/open.ts')).openExisting(locationOf(flags));
  await work(store).finally(() => store.close());
}

async function find({ db }: Store, login: string): Promise<PlayerAccount> {
  const { accountsFor, searchAccounts } = await loadAccounts();
  const [account, other] = (await accountsFor(db, login)).filter((each) => each !== undefined);
  if (account && (!other || account.email_confirmed)) return account;
  if (account && other)
    throw new BoardwrightError(
      'invalid-argument',
      `${quote(account.name)} and ${quote(other.name)} both give that address, and neither has confirmed it; use the account's name`,
    );
  const names = (await searchAccounts(db, '', ALL_ROWS)).map(({ name }) => name);
  throw new BoardwrightError('invalid-argument', unknown('account', login, names));
}

/** Does some work to a player, and puts it in the administrators' log. */
async function logged(store: Store, action: AdminAction, player: string, work: Work<void>): Promise<void> {
  const { logAction } = await import('../server/club/moderation/admin-log.ts');
  await store.write(async (tx) => {
    await work(tx);
    await logAction(tx, { by: null, action, player }, Date.now());
  });
}

const list = (flags: DataFlags): Promise<void> =>
  withStore(flags, async ({ db }) => {
    const { searchAccounts, emailOf } = await loadAccounts();
    for (const account of await searchAccounts(db, '', ALL_ROWS))
      console.log([account.name, emailOf(account) ?? '-', account.is_admin ? 'administrator' : 'player'].join('\t'));
  });

const setAdmin = (is_admin: 0 | 1) => (login: string, flags: DataFlags) =>
  withStore(flags, async (store) => {
    const [{ id, name }, { changeAccount }] = [await find(store, login), await loadAccounts()];
    await logged(store, is_admin ? 'promote' : 'demote', id, (tx) => changeAccount(tx, id, { is_admin }));
    console.log(`${name} is ${is_admin ? 'an' : 'not an'} administrator.`);
  });

/** The password is made here, since one given as an argument would stay in the shell's history. */
const resetPassword = (login: string, flags: DataFlags): Promise<void> =>
  withStore(flags, async (store) => {
    const [{ id, name }, { setPassword }] = [await find(store, login), await loadAccounts()];
    const password = randomBytes(8)
      .toString('hex')
      .replace(/.{4}\B/g, '$&-');
    const hashed = await (await import('../server/club/accounts/passwords.ts')).hashPassword(password);
    await logged(store, 'reset-password', id, (tx) => setPassword(tx, id, hashed));
    console.error(`${name} is signed out everywhere. Their new password, which they can change, is:`);
    console.log(password);
  });

export function addAccounts(program: Command): void {
  const accounts = program
    .command('accounts')
    .description("list the club's accounts, name administrators, or reset a password");
  const command = (name: string, description: string): Command =>
    takesData(accounts.command(name)).description(description).addHelpText('after', DATABASE_HELP);
  const accountCommand = (name: string, description: string): Command =>
    command(name, description).argument('<NAME>', "an account's name, or its mail address");

  command('list', 'print a line an account: its name, address and role').action(list);
  accountCommand('promote', 'make an account an administrator').action(setAdmin(1));
  accountCommand('demote', 'make an administrator a player again').action(setAdmin(0));
  accountCommand('reset-password', 'give an account a new password, and print it').action(resetPassword);
}
