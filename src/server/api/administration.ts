import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Refusal } from '../../club/refusal.ts';
import { ClubView, Settings } from '../../club/schemas/accounts.ts';
import { LogEntry, ManagedPlayer, NewSuspension, Report, ReportedChat } from '../../club/schemas/moderation.ts';
import { line } from '../../club/schemas/parts.ts';
import { NewResult } from '../../club/schemas/tournaments.ts';
import { LONGEST } from '../../club/sizes.ts';
import { plural } from '../../formats/words.ts';
import { deletePlayer } from '../club/accounts/departure.ts';
import type { StoredPlayer } from '../club/accounts/players.ts';
import type { Club } from '../club/club.ts';
import { checkNotPlaying } from '../club/impartiality.ts';
import { hasSeat } from '../club/matches/lists.ts';
import { type Logged, logAction, readLog } from '../club/moderation/admin-log.ts';
import { resetName, searchPlayers, subjectWithId, suspend } from '../club/moderation/players.ts';
import { chatBehind, closeReport, listReports, reportWithId } from '../club/moderation/reports.ts';
import { setSuspension } from '../club/moderation/suspensions.ts';
import { ruleOn } from '../club/results.ts';
import { changeSettings, readSettings } from '../club/settings.ts';
import type { Transaction } from '../store/store.ts';
import { type Api, answers, ById, Done, Paging, security } from './api.ts';
import { administrator, signedIn } from './identity.ts';

type Request = FastifyRequest<{ Params: { id: string } }>;
type Deed = Omit<Logged, 'by'>;

const tags = ['Administration'];
const acting = { tags, security, params: ById, response: answers(Done) };
const ENDS_GAMES: readonly Deed['action'][] = ['remove-player', 'suspend'];
const listing = { tags, security, querystring: Paging };

/** Does an administrator's work, and logs what it says that it has done, in one transaction. */
async function logged(
  club: Club,
  request: FastifyRequest,
  work: (tx: Transaction) => Promise<Deed | undefined>,
): Promise<Done> {
  const { id } = await administrator(club, request);
  await club.store.write(async (tx) => {
    const deed = await work(tx);
    if (deed) await logAction(tx, { ...deed, by: id }, club.now());
  });
  return {};
}

function settingsRoutes(api: Api, club: Club): void {
  const view = async (): Promise<ClubView> => ({ ...(await readSettings(club.store.db)), mail: club.outbox.isOpen });

  api.get(
    '/club',
    { schema: { tags, summary: 'The announcement, and whether one can register', response: answers(ClubView) } },
    view,
  );

  api.patch(
    '/club',
    {
      schema: {
        tags,
        security,
        summary: 'Post an announcement, or open or close registration',
        body: Settings.partial().strict(),
        response: answers(ClubView),
      },
    },
    async (request) => {
      await logged(club, request, async (tx) => {
        const before: Record<string, string> = await readSettings(tx.db);
        const changes = Object.entries(request.body).filter(([name, value]) => value !== before[name]);
        await changeSettings(tx, request.body);
        const detail = changes.map(([name, value]) => `${name}: ${value || 'none'}`).join('; ');
        return detail ? { action: 'change-settings', detail } : undefined;
      });
      return view();
    },
  );
}

function playerRoutes(api: Api, club: Club): void {
  const against = (request: Request, deed: Deed, work: (tx: Transaction, player: StoredPlayer) => Promise<void>) =>
    logged(club, request, async (tx) => {
      const player = await subjectWithId(tx.db, request.params.id);
      if (ENDS_GAMES.includes(deed.action))
        await checkNotPlaying(tx.db, signedIn(request).id, hasSeat(player.id), club.now());
      await work(tx, player);
      return { ...deed, player: player.id };
    });

  api.get(
    '/admin/players',
    {
      schema: {
        ...listing,
        summary: 'Guests and accounts, the suspended first and then the newest',
        querystring: Paging.extend({ search: line(0, LONGEST.name).default('') }),
        response: answers(z.object({ players: z.array(ManagedPlayer) })),
      },
    },
    async (request) => {
      await administrator(club, request);
      return { players: await searchPlayers(club.store.db, request.query.search, request.query, club.now()) };
    },
  );

  api.delete('/players/:id', { schema: { ...acting, summary: 'Remove an account or a guest' } }, (request) =>
    against(request, { action: 'remove-player' }, (tx, { id }) => deletePlayer(club, tx, id, 'removal')),
  );

  api.delete(
    '/players/:id/name',
    { schema: { ...acting, summary: "Replace a player's name with a plain one" } },
    (request) => against(request, { action: 'reset-name' }, (tx, player) => resetName(club, tx, player)),
  );

  api.put(
    '/players/:id/suspension',
    {
      schema: {
        ...acting,
        summary: 'Suspend a player, in place of any suspension that they have',
        body: NewSuspension,
      },
    },
    (request) => {
      const { days, reason } = request.body;
      const detail = `${days ? `For ${plural(days, 'day')}` : 'Until it is lifted'}: ${reason}`;
      return against(request, { action: 'suspend', detail }, (tx, { id }) => suspend(club, tx, id, request.body));
    },
  );

  api.delete('/players/:id/suspension', { schema: { ...acting, summary: 'Lift a suspension' } }, (request) =>
    against(request, { action: 'lift-suspension' }, (tx, { id }) => setSuspension(tx, id, null, club.now())),
  );
}

function reportRoutes(api: Api, club: Club): void {
  const { db } = club.store;

  api.get(
    '/reports',
    {
      schema: {
        ...listing,
        summary: 'Reports, the open ones first',
        response: answers(z.object({ reports: z.array(Report) })),
      },
    },
    async (request) => {
      await administrator(club, request);
      return { reports: await listReports(db, request.query) };
    },
  );

  api.post(
    '/reports/:id/chat',
    {
      schema: {
        ...acting,
        summary: 'Read the chat behind an open report. That is logged.',
        response: answers(ReportedChat),
      },
    },
    async (request) => {
      await administrator(club, request);
      const report = await reportWithId(db, request.params.id);
      const chat = await chatBehind(db, report);
      await logged(club, request, async () => ({ action: 'read-chat', player: report.player, match: report.match_id }));
      return chat;
    },
  );

  api.post('/reports/:id/close', { schema: { ...acting, summary: 'Mark a report as dealt with' } }, (request) =>
    logged(club, request, async (tx) => {
      const { id, player, match_id } = await reportWithId(tx.db, request.params.id);
      if (player === signedIn(request).id)
        throw new Refusal('not-yours', 'A report of you is for another administrator to close.');
      return (await closeReport(tx, id, club.now())) ? { action: 'close-report', player, match: match_id } : undefined;
    }),
  );
}

export function administrationRoutes(api: Api, club: Club): void {
  settingsRoutes(api, club);
  playerRoutes(api, club);
  reportRoutes(api, club);

  api.put(
    '/matches/:id/result',
    { schema: { ...acting, summary: 'Correct the result of any game', body: NewResult } },
    async (request) => {
      await ruleOn(club, await administrator(club, request), request.params.id, request.body.winner);
      return {};
    },
  );

  api.delete(
    '/matches/:id/result',
    { schema: { ...acting, summary: 'Annul any game, or take down a challenge' } },
    async (request) => {
      await ruleOn(club, await administrator(club, request), request.params.id, undefined);
      return {};
    },
  );

  api.get(
    '/admin/log',
    {
      schema: {
        ...listing,
        summary: 'What administrators have done, the newest first',
        response: answers(z.object({ entries: z.array(LogEntry) })),
      },
    },
    async (request) => {
      await administrator(club, request);
      return { entries: await readLog(club.store.db, request.query) };
    },
  );
}
