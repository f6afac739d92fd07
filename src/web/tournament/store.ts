import { computed, type Signal, signal } from '@preact/signals';
import type { Fixture, Meeting, TournamentUpdate, TournamentView } from '../../club/schemas/tournaments.ts';
import { tournamentAfter } from '../../club/tournament.ts';
import type { Game } from '../../game/index.ts';
import { call, get } from '../online/api.ts';
import { notice } from '../online/frame.tsx';
import { LiveQueries, type LiveQuery } from '../online/live.ts';
import { account } from '../online/me.ts';
import type { Socket } from '../online/socket.ts';

/** The delay before fetching changes, in milliseconds for each player, since each of them is fetching them too. */
const DELAY_PER_PLAYER = 20;

/** One tournament, kept fresh. */
export class TournamentStore {
  readonly path: string;
  readonly socket: Socket;
  readonly #view: Signal<TournamentView>;
  readonly #news: LiveQuery<TournamentUpdate>;
  readonly #times: LiveQuery<{ times: Meeting[] }> | undefined;
  readonly #names = computed(() => new Map(this.view.standings.map(({ player }) => [player.id, player.name])));
  readonly #games = computed(() => new Map(this.view.matches.map((game) => [String(game.players), game])));

  static async open(id: string): Promise<TournamentStore> {
    return new TournamentStore(await get<TournamentView>(`/tournaments/${id}`));
  }

  constructor(first: TournamentView) {
    const live = new LiveQueries(notice);
    this.path = `/tournaments/${first.id}`;
    this.#view = signal(first);
    this.#news = live.read(
      `tournament:${first.id}`,
      () => `${this.path}/news?since=${this.view.now}`,
      () => this.view.players * DELAY_PER_PLAYER,
    );
    this.#news.subscribe((news) => {
      if (news) this.#view.value = tournamentAfter(news, this.view.matches);
    });
    this.#times = account.value ? live.read('me', `${this.path}/times`) : undefined;
    this.socket = live.start();
  }

  get view(): TournamentView {
    return this.#view.value;
  }

  get scoring(): Game['scoring'] {
    return this.view.hasWager ? 'stakes' : 'points';
  }

  nameOf(player: string): string {
    return this.#names.value.get(player) ?? '';
  }

  gameOf(first: string, second: string): Fixture | undefined {
    return this.#games.value.get(`${first},${second}`);
  }

  /** A player's games that are in play, and those that have not begun, which may be in set-up. */
  unfinishedOf(player: string | undefined): Record<'inPlay' | 'unbegun', Fixture[]> {
    const games = this.view.matches.filter(
      ({ players, status }) => status !== 'over' && players.includes(player ?? ''),
    );
    return { inPlay: games.filter((game) => game.inPlay), unbegun: games.filter((game) => !game.inPlay) };
  }

  meetingOf(game: string): Meeting | undefined {
    return this.#times?.value?.times.find(({ matchId }) => matchId === game);
  }

  /** Calls one of the tournament's own routes, and shows what came of it. */
  async act(method: string, route: string, body: object = {}): Promise<void> {
    await call(method, this.path + route, body);
    await this.#news.refresh();
  }

  /** The same, for the time of one of my games. A refusal may mean that the opponent has just answered. */
  async arrange(method: string, game: string, route: string, body: object = {}): Promise<void> {
    await call(method, `/matches/${game}/time${route}`, body).finally(() => this.#times?.refresh());
  }
}

export interface TournamentProps {
  readonly store: TournamentStore;
}
