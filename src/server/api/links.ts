import { z } from 'zod';
import { Password } from '../../club/schemas/accounts.ts';
import { LinkView } from '../../club/schemas/links.ts';
import { Meeting, NewSuggestion } from '../../club/schemas/tournaments.ts';
import { accountOf, type Holder, setPassword } from '../club/accounts/accounts.ts';
import { type Link, readLink, spendLink } from '../club/accounts/links.ts';
import { hashPassword } from '../club/accounts/passwords.ts';
import type { Club } from '../club/club.ts';
import { type Api, answers } from './api.ts';
import { Session, startSession } from './session.ts';

const Token = z.strictObject({ token: z.string().trim().max(100).describe('What follows the `#` in a mailed link') });

function suggestionIn({ subject }: Link): [matchId: string, suggestion: string] {
  const [matchId = '', suggestion = ''] = subject.split(' ');
  return [matchId, suggestion];
}

/** What the links in mail can do. A token stands in for signing in, for its one purpose. */
export function linkRoutes(api: Api, club: Club): void {
  const { store, meetings, letters, now } = club;
  const tags = ['Mailed links'];

  api.post(
    '/links/look',
    { schema: { tags, summary: 'What a link is for. It changes nothing.', body: Token, response: answers(LinkView) } },
    async ({ body }): Promise<LinkView> => {
      const link = await readLink(store.db, body.token, now());
      const { id, name, time_zone } = (await accountOf(store.db, link.player)) as Holder;
      const player = { id, name };
      if (link.purpose === 'password') return { purpose: 'password', player };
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
    '/links/password',
    {
      schema: {
        tags,
        summary: 'Choose a new password, and sign in',
        body: Token.extend({ password: Password }),
        response: answers(Session),
      },
    },
    async ({ body }, reply) => {
      await readLink(store.db, body.token, now(), 'password');
      const password = await hashPassword(body.password);
      return startSession(club, reply, async (tx) => {
        const { player } = await spendLink(tx, body.token, now(), 'password');
        await setPassword(tx, player, password);
        return (await accountOf(tx.db, player)) as Holder;
      });
    },
  );

  api.post(
    '/links/accept',
    { schema: { tags, summary: 'Accept the suggested time', body: Token, response: answers(Meeting) } },
    ({ body }) =>
      store.write(async (tx) => {
        const link = await spendLink(tx, body.token, now(), 'time');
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
        response: answers(Meeting),
      },
    },
    ({ body }) =>
      store.write(async (tx) => {
        const link = await spendLink(tx, body.token, now(), 'time');
        const [matchId, suggestion] = suggestionIn(link);
        letters.count(link.player);
        return meetings.suggest(tx, matchId, link.player, body, suggestion);
      }),
  );
}
