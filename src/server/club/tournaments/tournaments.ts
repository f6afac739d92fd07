import type { Match } from '../../../club/match.ts';
import { Refusal } from '../../../club/refusal.ts';
import { annul, award, callOff } from '../../../club/rulings.ts';
import type { Seat, Terms } from '../../../club/schemas/parts.ts';
import type { Tidings } from '../../../club/schemas/tidings.ts';
import type { NewTournament, TournamentChange } from '../../../club/schemas/tournaments.ts';
import { SEATS, seatNamed } from '../../../club/seats.ts';
import { leadersOf } from '../../../club/standings.ts';
import { unknown } from '../../../formats/words.ts';
import type { Transaction } from '../../store/store.ts';
import type { TournamentRow } from '../../store/tables.ts';
import { isAdmin } from '../accounts/accounts.ts';
import { type Context, TOPICS } from '../context.ts';
import type { Definitions } from '../matches/definitions.ts';
import { newId } from '../secrets.ts';
import type { Entries, TournamentParts } from './entries.ts';
import { lockAsOrganiser, unclosed } from './lock.ts';
import { pairingOf } from './pairing.ts';
import { entrantsOf, matchesIn, standingsIn, statusOf } from './views.ts';

type Parts = TournamentParts & { readonly definitions: Definitions; readonly entries: Entries };

const shown = ({ phase, arrived }: Match): string => statusOf(phase, !arrived.includes(true));

function winnerNamed({ first_side, second_side }: TournamentRow, side: string): Seat {
  const sides = [first_side, second_side];
  const seat = seatNamed(sides, side);
  if (seat === undefined) throw new Refusal('illegal', unknown('side', side, sides));
  return seat;
}

/** What an organiser does with a tournament as a whole. `by` is whoever asks. */
export class Tournaments {
  readonly #context: Context;
  readonly #parts: Parts;

  constructor(context: Context, parts: Parts) {
    this.#context = context;
    this.#parts = parts;
    parts.matches.onChange(async (tx, { id, before, after }) => {
      const { tournament } = after.terms;
      if (!tournament || (shown(before) === shown(after) && before.result === after.result)) return;
      tx.announce(TOPICS.tournament(tournament));
      if (after.result) await parts.meetings.end(tx, id);
    });
  }

  /** Its terms are settled here, so every game of it is played under the same game file. */
  async create(by: string, { name, about = '', byInvitation, ...wish }: NewTournament): Promise<string> {
    const { store, compiler, limits, now } = this.#context;
    const id = newId();
    const terms: Terms = { ...(await this.#parts.matches.terms(wish)), tournament: id };
    const rules = await this.#parts.definitions.rules(terms.definition);
    const game = await compiler.recall(() => rules.game(terms.options));
    const row: TournamentRow = {
      id,
      name,
      about,
      organiser: by,
      phase: 'gathering',
      terms: JSON.stringify(terms),
      game_name: game.name,
      first_side: game.sides[0],
      second_side: game.sides[1],
      has_wager: game.start().stakes() ? 1 : 0,
      by_invitation: byInvitation ? 1 : 0,
      key_hash: null,
      created_at: now(),
      closed_at: null,
    };
    await store.write(async (tx) => {
      const own = tx.db
        .selectFrom('tournaments')
        .select('id')
        .where('organiser', '=', by)
        .where('phase', '!=', 'closed');
      if ((await own.execute()).length >= limits.tournaments)
        throw new Refusal('over-limit', `You organise ${limits.tournaments} tournaments. Close one first.`);
      await tx.db.insertInto('tournaments').values(row).execute();
      tx.announce(TOPICS.tournaments);
    });
    return id;
  }

  async change(
    tx: Transaction,
    id: string,
    by: string,
    { name, about, byInvitation }: TournamentChange,
  ): Promise<void> {
    const row = await lockAsOrganiser(tx, id, by);
    const by_invitation = (byInvitation ?? row.by_invitation) ? 1 : 0;
    await this.#update(tx, id, { name: name ?? row.name, about: about ?? row.about, by_invitation });
  }

  async start(tx: Transaction, id: string, by: string): Promise<void> {
    const row = await lockAsOrganiser(tx, id, by);
    if (row.phase !== 'gathering') return;
    await this.#update(tx, id, { phase: 'running' });
    await this.#parts.entries.pairUp(tx, { ...row, phase: 'running' });
    await this.#tellAll(tx, by, { kind: 'started', tournament: { id, name: row.name } });
  }

  /** Enters or corrects a result: a side's name, or null for a draw. With none, the pair have the game to play again. */
  async rule(tx: Transaction, id: string, by: string, matchId: string, side: string | null | undefined): Promise<void> {
    const { matches, meetings, entries, notices } = this.#parts;
    const row = unclosed(await lockAsOrganiser(tx, id, by));
    const match = await matchesIn(tx.db, id).select('id').where('id', '=', matchId).executeTakeFirst();
    if (!match) throw new Refusal('not-found', 'There is no such game in this tournament.');
    const winner = typeof side === 'string' ? winnerNamed(row, side) : side;
    if ((await matches.overrule(tx, [match], winner === undefined ? annul : award(winner))) === 0) return;
    if (winner === undefined) {
      await meetings.tidy(tx, id);
      await entries.pairUp(tx, row);
    }
    const { players, parties } = await pairingOf(tx.db, matchId);
    for (const seat of SEATS) {
      const ruling = winner === undefined ? 'annulled' : winner === null ? 'drawn' : winner === seat ? 'won' : 'lost';
      if (players[seat] !== by) await notices.tell(tx, players[seat], { kind: 'ruled', ...parties[seat], ruling });
    }
  }

  /** Games that are unfinished count for nobody. After this nothing changes, so its winner stands. */
  async close(tx: Transaction, id: string, by: string): Promise<void> {
    const row = await lockAsOrganiser(tx, id, by);
    if (row.phase === 'closed') return;
    await this.#callOffGames(tx, id);
    await this.#update(tx, id, { phase: 'closed', closed_at: this.#context.now() });
    const winners = leadersOf(await standingsIn(tx.db, row));
    await this.#tellAll(tx, by, { kind: 'closed', tournament: { id, name: row.name }, winners });
  }

  /** Once it has started it is its players' too, and only an administrator may. Finished games are kept. */
  async remove(tx: Transaction, id: string, by: string): Promise<void> {
    const row = await lockAsOrganiser(tx, id, by);
    if (row.phase !== 'gathering' && !(await isAdmin(tx.db, by)))
      throw new Refusal('not-now', 'A tournament that has started can be closed, but not deleted.');
    await this.#callOffGames(tx, id);
    for (const player of await entrantsOf(tx.db, id)) await this.#parts.notices.clear(tx, player.id, id);
    await tx.db.deleteFrom('tournaments').where('id', '=', id).execute();
  }

  async #callOffGames(tx: Transaction, id: string): Promise<void> {
    const unfinished = await matchesIn(tx.db, id).select('id').where('phase', '!=', 'over').execute();
    await this.#parts.matches.overrule(tx, unfinished, callOff);
    await this.#parts.meetings.tidy(tx, id);
  }

  async #update({ db }: Transaction, id: string, change: Partial<TournamentRow>): Promise<void> {
    await db.updateTable('tournaments').set(change).where('id', '=', id).execute();
  }

  async #tellAll(tx: Transaction, by: string, tidings: Tidings): Promise<void> {
    for (const { id, status } of await entrantsOf(tx.db, tidings.tournament.id))
      if (status === 'playing' && id !== by) await this.#parts.notices.tell(tx, id, tidings);
  }
}
