import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Refusal } from '../../club/refusal.ts';
import { Account, AccountChange, Credentials, Login, NewAccount, Proof } from '../../club/schemas/accounts.ts';
import {
  accountOf,
  changeAccount,
  checkFree,
  findAccount,
  type Holder,
  nameKey,
  openAccount,
  ownViewOf,
  setPassword,
} from '../club/accounts/accounts.ts';
import { deleteAccount } from '../club/accounts/departure.ts';
import { Door } from '../club/accounts/door.ts';
import { revokeLinks } from '../club/accounts/links.ts';
import { hashPassword } from '../club/accounts/passwords.ts';
import type { Club } from '../club/club.ts';
import { Meter } from '../club/meter.ts';
import { readSettings } from '../club/settings.ts';
import { type Api, answers, Done, security } from './api.ts';
import { forgetToken, registered, tokenOf } from './identity.ts';
import { malformed } from './refusals.ts';
import { Session, startSession } from './session.ts';

const RESETS_AN_HOUR = 5;

export function accountRoutes(api: Api, club: Club): void {
  const { store, players, outbox, limits } = club;
  const tags = ['Accounts'];
  const door = new Door(limits);
  const newcomers = new Meter(limits.accounts, 'new accounts', 60);
  const resets = new Meter(RESETS_AN_HOUR, 'requests for a new password', 3600);

  function checkAddress(email: string | null | undefined): string | null {
    if (!email && outbox.isOpen) throw malformed('email', 'it is needed, for resetting a password and agreeing times');
    return email || null;
  }

  async function prove(account: Holder, password: string | undefined, { ip }: FastifyRequest): Promise<void> {
    if (password === undefined) throw malformed('password', 'that change needs your present one');
    if (!(await door.admits(account, account.id, password, ip)))
      throw new Refusal('not-yours', 'That is not your password.');
  }

  api.post(
    '/players',
    { schema: { tags, summary: 'Register. A guest keeps their games.', body: NewAccount, response: answers(Session) } },
    async ({ body, ip, player }, reply) => {
      newcomers.count(ip);
      if ((await readSettings(store.db)).registration === 'closed')
        throw new Refusal('not-yours', 'Registration is closed. You can still play as a guest.');
      const { name, timeZone = null } = body;
      const email = checkAddress(body.email);
      const password = await hashPassword(body.password);
      return startSession(club, reply, async (tx) => {
        const guest = player && !(await accountOf(tx.db, player.id)) ? player : undefined;
        const { id } = guest ?? (await players.create(tx, name));
        const row = { player: id, email, password, time_zone: timeZone, created_at: club.now() };
        await openAccount(tx, name, { ...row, mail_turns: 1, is_admin: 0 });
        await players.rename(tx, id, name);
        // A guest's private link would be a way round the password.
        await players.revokeAll(tx, id, 'key');
        return { id, name };
      });
    },
  );

  api.post(
    '/sessions',
    { schema: { tags, summary: 'Sign in', body: Credentials, response: answers(Session) } },
    async ({ body, ip }, reply) => {
      const wrong = new Refusal('signed-out', 'That name or password is wrong.');
      const account = await findAccount(store.db, body.name);
      if (!(await door.admits(account, nameKey(body.name), body.password, ip)) || !account) throw wrong;
      return startSession(club, reply, async (tx) => {
        // Its holder may have changed the password while the old one was being tried.
        if ((await accountOf(tx.db, account.id))?.password !== account.password) throw wrong;
        return account;
      });
    },
  );

  api.post(
    '/password-resets',
    {
      schema: {
        tags,
        summary:
          'Mail a link for choosing a new password. The answer is the same whether or not there is such an account.',
        body: z.strictObject({ name: Login }),
        response: answers(Done),
      },
    },
    async ({ body, ip }) => {
      if (!outbox.isOpen)
        throw new Refusal('not-now', 'This server sends no mail. Ask whoever runs it to reset your password.');
      club.letters.count(ip);
      // By what was typed, so that the limit does not show which name an address goes with.
      resets.count(nameKey(body.name));
      const account = await findAccount(store.db, body.name);
      if (account) await store.write((tx) => outbox.post(tx, account.id, { kind: 'password' }));
      return {};
    },
  );

  api.patch(
    '/me/account',
    {
      schema: {
        tags,
        security,
        summary: 'Change my time zone, mail, address or password. A new password signs out my other devices.',
        body: AccountChange,
        response: answers(z.object({ account: Account })),
      },
    },
    async (request) => {
      const account = await registered(club, request);
      const { timeZone, mailTurns = account.mail_turns, newPassword, password } = request.body;
      const email = request.body.email === undefined ? account.email : checkAddress(request.body.email);
      if (email !== account.email || newPassword !== undefined) await prove(account, password, request);
      const hashed = newPassword && (await hashPassword(newPassword));
      const change = { email, time_zone: timeZone ?? account.time_zone, mail_turns: mailTurns ? 1 : 0 } as const;
      await store.write(async (tx) => {
        await checkFree(tx.db, account.id, undefined, email);
        await changeAccount(tx, account.id, change);
        if (email !== account.email) await revokeLinks(tx, account.id);
        if (hashed) await setPassword(tx, account.id, hashed, tokenOf(request));
      });
      return { account: ownViewOf({ ...account, ...change }) };
    },
  );

  api.delete(
    '/me/account',
    { schema: { tags, security, summary: 'Delete my account', body: Proof, response: answers(Done) } },
    async (request, reply) => {
      const account = await registered(club, request);
      await prove(account, request.body.password, request);
      await store.write((tx) => deleteAccount(club, tx, account.id));
      forgetToken(reply);
      return {};
    },
  );
}
