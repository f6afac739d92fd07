import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Refusal } from '../../club/refusal.ts';
import { ClubView, Settings } from '../../club/schemas/accounts.ts';
import { textLine } from '../../club/schemas/common.ts';
import { LogEntry, ManagedPlayer, NewSuspension, Report, ReportedChat } from '../../club/schemas/moderation.ts';
import { NewResult } from '../../club/schemas/tournaments.ts';
import { MAX_LENGTH } from '../../club/sizes.ts';
import { plural } from '../../formats/words.ts';
import { deletePlayer } from '../club/accounts/deletion.ts';
import type { StoredPlayer } from '../club/accounts/players.ts';
import type { Club } from '../club/club.ts';
import { checkNotPlaying } from '../club/conflicts-of-interest.ts';
import { hasSeat } from '../club/matches/lists.ts';
import { logAction, type NewLogEntry, readLog } from '../club/moderation/admin-log.ts';
import { nonAdminWithId, resetName, searchPlayers, suspend } from '../club/moderation/players.ts';
import { closeReport, listReports, reportedChat, reportWithId } from '../club/moderation/reports.ts';
import { setSuspension } from '../club/moderation/suspensions.ts';
import { ruleOn } from '../club/results.ts';
import { changeSettings, readSettings } from '../club/settings.ts';
import type { Transaction } from '../store/store.ts';
import { type Api, ById, Done, Paging, responses, security } from './api.ts';
import { administrator, signedIn } from './identity.ts';

type Request = FastifyRequest<{ Params: { id: string } }>;
type AdminChange = Omit<NewLogEntry, 'by'>;

const tags = ['Administration'];
const acting = { tags, security, params: ById, response: responses(Done) };
const ENDS_GAMES: readonly AdminChange['action'][] = ['remove-player', 'suspend'];
const listing = { tags, security, querystring: Paging };

/** Does an administrator's work, and logs what it says that it has done, in one transaction. */
async function logged(
  club: Club,
  request: FastifyRequest,
  work: (tx: Transaction) => Promise<AdminChange | undefined>,
): Promise<Done> {
  const { id } = await administrator(club, request);
  await club.store.write(async (tx) => {
    const change = await work(tx);
    if (change) await logAction(tx, { ...change, by: id }, club.now());
  });
  return {};
}

function settingsRoutes(api: Api, club: Club): void {
  const view = async (): Promise<ClubView> => ({ ...(await readSettings(club.store.db)), mail: club.outbox.isEnabled });

  api.get(
    '/club',
    { schema: { tags, summary: 'The announcement, and whether one can register', response: responses(ClubView) } },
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
        response: responses(ClubView),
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
  const against = (
    request: Request,
    change: AdminChange,
    work: (tx: Transaction, player: StoredPlayer) => Promise<void>,
  ) =>
    logged(club, request, async (tx) => {
      const player = await nonAdminWithId(tx.db, request.params.id);
      if (ENDS_GAMES.includes(change.action))
        await checkNotPlaying(tx.db, signedIn(request).id, hasSeat(player.id), club.now());
      await work(tx, player);
      return { ...change, player: player.id };
    });

  api.get(
    '/admin/players',
    {
      schema: {
        ...listing,
        summary: 'Guests and accounts, the suspended first and then the newest',
        querystring: Paging.extend({ search: textLine(0, MAX_LENGTH.name).default('') }),
        response: responses(z.object({ players: z.array(ManagedPlayer) })),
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
        response: responses(z.object({ reports: z.array(Report) })),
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
        response: responses(ReportedChat),
      },
    },
    async (request) => {
      await administrator(club, request);
      const report = await reportWithId(db, request.params.id);
      const chat = await reportedChat(db, report);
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
        response: responses(z.object({ entries: z.array(LogEntry) })),
      },
    },
    async (request) => {
      await administrator(club, request);
      return { entries: await readLog(club.store.db, request.query) };
    },
  );
}
