import { z } from 'zod';
import { Password } from '../../club/schemas/accounts.ts';
import { LinkView } from '../../club/schemas/links.ts';
import { Meeting, NewSuggestion } from '../../club/schemas/tournaments.ts';
import { accountOf, changeAccount, emailOf, type PlayerAccount, setPassword } from '../club/accounts/accounts.ts';
import { confirmAddress, readConfirmation, useConfirmation } from '../club/accounts/addresses.ts';
import { type Link, readLink, useLink } from '../club/accounts/links.ts';
import { hashPassword } from '../club/accounts/passwords.ts';
import { playerWithId } from '../club/accounts/players.ts';
import type { Club } from '../club/club.ts';
import { refusalOfSuspended } from '../club/moderation/suspensions.ts';
import type { Transaction } from '../store/store.ts';
import { type Api, Done, responses } from './api.ts';
import { SignedIn, startSession } from './session.ts';

const Token = z.strictObject({ token: z.string().trim().max(100).describe('What follows the `#` in a mailed link') });

function suggestionIn({ subject }: Link): [matchId: string, suggestion: string] {
  const [matchId = '', suggestion = ''] = subject.split(' ');
  return [matchId, suggestion];
}

const tags = ['Mailed links'];

function unsubscribeRoutes(api: Api, { store, now, publicUrl }: Club): void {
  const summary = 'Stop mail about my games and tournaments. It can be repeated.';

  async function unsubscribe(token: string): Promise<Done> {
    const { player } = await readLink(store.db, token, now(), 'unsubscribe');
    await store.write((tx) => changeAccount(tx, player, { mail_notices: 0, mail_turns: 0 }));
    return {};
  }

  api.post('/links/unsubscribe', { schema: { tags, summary, body: Token, response: responses(Done) } }, ({ body }) =>
    unsubscribe(body.token),
  );

  // A mail program's button posts a form to the address in the header. That holds the token, so it is never logged.
  void api.register(async (oneClick: Api) => {
    const route = {
      logLevel: 'warn',
      config: { takesAnyOrigin: true },
      schema: { hide: true, params: Token },
    } as const;
    oneClick.addContentTypeParser('*', { parseAs: 'string', bodyLimit: 1024 }, (_request, _body, done) => done(null));
    oneClick.post('/links/unsubscribe/:token', route, ({ params }) => unsubscribe(params.token));
    oneClick.get('/links/unsubscribe/:token', route, ({ params }, reply) =>
      reply.redirect(`${publicUrl ?? ''}/confirm#${encodeURIComponent(params.token)}`),
    );
  });
}

/** What the links in mail can do. A token stands in for signing in, for its one purpose. */
export function linkRoutes(api: Api, club: Club): void {
  const { store, meetings, rates, now } = club;

  async function useTimeLink(tx: Transaction, token: string): Promise<Link> {
    const link = await useLink(tx, token, now(), 'time');
    const refusal = refusalOfSuspended(await playerWithId(tx.db, link.player), now());
    if (refusal) throw refusal;
    return link;
  }

  unsubscribeRoutes(api, club);

  api.post(
    '/links/look',
    {
      schema: { tags, summary: 'What a link is for. It changes nothing.', body: Token, response: responses(LinkView) },
    },
    async ({ body, player: reader }): Promise<LinkView> => {
      const claimant = await readConfirmation(store.db, body.token, reader?.id, now());
      if (claimant) return { purpose: 'address', player: claimant, email: emailOf(claimant) ?? '' };
      const link = await readLink(store.db, body.token, now());
      const { id, name, time_zone } = (await accountOf(store.db, link.player)) as PlayerAccount;
      const player = { id, name };
      if (link.purpose !== 'time') return { purpose: link.purpose, player };
      const [matchId, suggestion] = suggestionIn(link);
      return {
        purpose: 'time',
        player,
        timeZone: time_zone,
        tidings: await meetings.awaiting(matchId, id, suggestion),
      };
    },
  );

  api.post(
    '/links/confirm',
    { schema: { tags, summary: 'Confirm an address', body: Token, response: responses(Done) } },
    async ({ body, player }) => {
      await store.write((tx) => useConfirmation(tx, body.token, player?.id, now()));
      return {};
    },
  );

  api.post(
    '/links/password',
    {
      schema: {
        tags,
        summary: 'Choose a new password, and sign in',
        body: Token.extend({ password: Password }),
        response: responses(SignedIn),
      },
    },
    async ({ body }, reply) => {
      await readLink(store.db, body.token, now(), 'password');
      const password = await hashPassword(body.password);
      return startSession(club, reply, async (tx) => {
        const { player } = await useLink(tx, body.token, now(), 'password');
        await setPassword(tx, player, password);
        const account = (await accountOf(tx.db, player)) as PlayerAccount;
        // To have the link is to read the address's mail.
        await confirmAddress(tx, account, now());
        return account;
      });
    },
  );

  api.post(
    '/links/accept',
    { schema: { tags, summary: 'Accept the suggested time', body: Token, response: responses(Meeting) } },
    ({ body }) =>
      store.write(async (tx) => {
        const link = await useTimeLink(tx, body.token);
        const [matchId, suggestion] = suggestionIn(link);
        return meetings.accept(tx, matchId, link.player, suggestion);
      }),
  );

  api.post(
    '/links/suggest',
    {
      schema: {
        tags,
        summary: 'Suggest another time',
        body: Token.extend(NewSuggestion.shape),
        response: responses(Meeting),
      },
    },
    ({ body }) =>
      store.write(async (tx) => {
        const link = await useTimeLink(tx, body.token);
        const [matchId, suggestion] = suggestionIn(link);
        await rates.letters.count(link.player, tx);
        return meetings.suggest(tx, matchId, link.player, body, suggestion);
      }),
  );
}
