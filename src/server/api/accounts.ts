import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Refusal } from '../../club/refusal.ts';
import { Account, AccountChange, Credentials, Login, NewAccount, PasswordCheck } from '../../club/schemas/accounts.ts';
import {
  accountOf,
  accountsFor,
  changeAccount,
  emailOf,
  nameKey,
  openAccount,
  ownViewOf,
  type PlayerAccount,
  setPassword,
} from '../club/accounts/accounts.ts';
import { changeAddress } from '../club/accounts/change-address.ts';
import { deletePlayer } from '../club/accounts/deletion.ts';
import { hashPassword } from '../club/accounts/passwords.ts';
import { lockPlayer } from '../club/accounts/players.ts';
import { endSessions } from '../club/accounts/sessions.ts';
import { SignInThrottle } from '../club/accounts/sign-in-throttle.ts';
import type { Club } from '../club/club.ts';
import { BYTES } from '../club/limits/rates.ts';
import { readSettings } from '../club/settings.ts';
import type { Transaction } from '../store/store.ts';
import { addressOf, forwardedFor } from './address.ts';
import { type Api, Done, responses, security } from './api.ts';
import { COOKIES, clearSessionCookie } from './cookies.ts';
import { accountWithId, registered, sessionOf, tokenOf } from './identity.ts';
import { malformed } from './refusals.ts';
import { SignedIn, startSession } from './session.ts';

const tags = ['Accounts'];

const flagOf = (isOn: boolean | undefined): 0 | 1 | undefined => (isOn === undefined ? undefined : isOn ? 1 : 0);

/** Refuses to go on if the password has been changed while it was being tried. It gives the account as it now is. */
async function lockUnchanged(
  tx: Transaction,
  { id, password }: PlayerAccount,
  refusal: Refusal,
): Promise<PlayerAccount> {
  await lockPlayer(tx, id);
  const account = await accountOf(tx.db, id);
  if (account?.password !== password) throw refusal;
  return account;
}

/** Requests for mail. No answer shows whether there is such an account. */
function mailRoutes(api: Api, club: Club): void {
  const { store, outbox, rates } = club;
  const mailRequest = { tags, body: z.strictObject({ name: Login }), response: responses(Done) };

  function checkOpen(advice: string): void {
    if (!outbox.isEnabled) throw new Refusal('not-now', `This server sends no mail. ${advice}`);
  }

  api.post(
    '/password-resets',
    { schema: { ...mailRequest, summary: 'Mail a link for choosing a new password, if there is such an account' } },
    async (request) => {
      checkOpen('Ask whoever runs it to reset your password.');
      await store.write(async (tx) => {
        await rates.letters.count(addressOf(request), tx);
        await rates.resets.count(nameKey(request.body.name), tx);
        const account = (await accountsFor(tx.db, request.body.name)).find(Boolean);
        // A name can be changed, so what an account is sent is counted too. That limit must not show.
        const sent = account?.email_confirmed ? rates.resetMails : rates.unconfirmedResetMails;
        if (account && (await sent.allows(account.id, tx))) await outbox.enqueue(tx, account.id, { kind: 'password' });
      });
      return {};
    },
  );

  api.post(
    '/confirmations',
    {
      schema: {
        ...mailRequest,
        summary: 'Mail the confirmation again, to my address or to that of an account which I name',
        body: z.strictObject({ name: Login.optional() }),
      },
    },
    async (request) => {
      checkOpen('No address needs to be confirmed.');
      const { name } = request.body;
      const own = name === undefined ? await registered(club, request) : undefined;
      await store.write(async (tx) => {
        await rates.letters.count(addressOf(request), tx);
        await rates.confirmations.count(own ? `${own.id} ${emailOf(own)}` : nameKey(name ?? ''), tx);
        const accounts = own ? [own] : await accountsFor(tx.db, name ?? '');
        const account = accounts.find((each) => each && !each.email_confirmed);
        if (account) await outbox.askToConfirm(tx, account.id);
      });
      return {};
    },
  );
}

export function accountRoutes(api: Api, club: Club): void {
  const { store, players, outbox, rates, now } = club;
  const throttle = new SignInThrottle(club);
  const notYours = (): Refusal => new Refusal('not-yours', 'That is not your password.');

  function checkAddress(email: string | null | undefined): string | null {
    if (!email && outbox.isEnabled)
      throw malformed('email', 'it is needed, for resetting a password and agreeing times');
    return email || null;
  }

  async function checkPassword(
    account: PlayerAccount,
    password: string | undefined,
    request: FastifyRequest,
  ): Promise<void> {
    if (password === undefined) throw malformed('password', 'that change needs your present one');
    if (!(await throttle.verify(account, password, sessionOf(request)))) throw notYours();
  }

  mailRoutes(api, club);

  api.post(
    '/players',
    {
      schema: {
        tags,
        summary: 'Register. A guest keeps their games.',
        body: NewAccount,
        response: responses(SignedIn),
      },
    },
    async (request, reply) => {
      const { body, player, session } = request;
      if (session?.refusal?.code === 'suspended') throw session.refusal;
      await rates.stored.count(addressOf(request), 2 * BYTES.player);
      await rates.accounts.count(addressOf(request));
      if ((await readSettings(store.db)).registration === 'closed')
        throw new Refusal('not-yours', 'Registration is closed. You can still play as a guest.');
      const { name, timeZone = null } = body;
      const email = checkAddress(body.email);
      const password = await hashPassword(body.password);
      return startSession(club, reply, async (tx) => {
        const guest = player && (await lockPlayer(tx, player.id)).kind === 'guest' ? player : undefined;
        const { id } = guest ?? (await players.create(tx, name));
        await openAccount(tx, name, { player: id, password, time_zone: timeZone, created_at: now() });
        await players.rename(tx, id, name, 'member');
        await changeAddress(tx, outbox, id, email, now());
        // A guest's private link, and any device that it has signed in, would be a way round the password.
        await endSessions(tx, id, 'registration', session);
        return { id, name, token: guest && tokenOf(request) };
      });
    },
  );

  api.post(
    '/sessions',
    { schema: { tags, summary: 'Sign in', body: Credentials, response: responses(SignedIn) } },
    async (request, reply) => {
      const wrong = new Refusal('signed-out', 'That name or password is wrong.');
      const device = request.cookies[COOKIES.device];
      const visitor = { address: addressOf(request), forwardedFor: forwardedFor(request), device };
      const account = await throttle.signIn(request.body.name, request.body.password, visitor);
      if (!account) throw wrong;
      return startSession(club, reply, (tx) => lockUnchanged(tx, account, wrong));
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
        response: responses(z.object({ account: Account })),
      },
    },
    async (request) => {
      const account = await registered(club, request);
      const { timeZone, mailTurns, mailNotices, newPassword, password } = request.body;
      const email = request.body.email === undefined ? emailOf(account) : checkAddress(request.body.email);
      const changesEmail = email !== emailOf(account);
      if (changesEmail || newPassword !== undefined) await checkPassword(account, password, request);
      const hashed = newPassword && (await hashPassword(newPassword));
      return store.write(async (tx) => {
        const { id, time_zone } = await lockUnchanged(tx, account, notYours());
        const preferences = { mail_turns: flagOf(mailTurns), mail_notices: flagOf(mailNotices) };
        await changeAccount(tx, id, { time_zone: timeZone ?? time_zone, ...preferences });
        if (changesEmail) {
          await rates.letters.count(id, tx);
          await changeAddress(tx, outbox, id, email, now());
        }
        if (hashed) await setPassword(tx, id, hashed, request.session);
        return { account: ownViewOf((await accountOf(tx.db, id)) as PlayerAccount) };
      });
    },
  );

  api.delete(
    '/me/account',
    { schema: { tags, security, summary: 'Delete my account', body: PasswordCheck, response: responses(Done) } },
    async (request, reply) => {
      const account = await accountWithId(club, sessionOf(request).player);
      await checkPassword(account, request.body.password, request);
      await store.write((tx) => deletePlayer(club, tx, account.id, 'deletion'));
      clearSessionCookie(reply);
      return {};
    },
  );
}
