import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Match } from '../../club/match.ts';
import { shownName } from '../../club/names.ts';
import { playedAt } from '../../club/record.ts';
import type { MatchEvent } from '../../club/schemas/events.ts';
import { SEATS } from '../../club/seats.ts';
import type { Action } from '../../game/index.ts';
import { notice } from '../online/frame.tsx';
import { dateTags } from '../play/dates.ts';
import { extend, type Line } from '../play/line.ts';
import { flipsFor } from '../play/match.ts';
import type { Session } from '../table/session.ts';
import { sound } from '../table/sound.ts';
import type { Follower } from './follower.ts';
import { lineAfter, lineOf } from './line.ts';
import { declinedBy, newsOf, offersOf, toolsOf } from './parley.ts';
import { calls } from './summons.ts';

/** In milliseconds. */
const DECLINE_SHOWN = 6000;

/** An action of this screen's that is shown, and is not yet known to be stored. */
interface Hope {
  readonly id: string;
  readonly line: Line;
}

/** A game that the server referees. A move is shown at once, and taken off the board again if it does not stand. */
export class OnlineGame implements Session {
  readonly follower: Follower;
  readonly flipped: Signal<boolean>;
  readonly notice = notice;
  readonly #stored: Signal<Line>;
  readonly #hopes = signal<readonly Hope[]>([]);
  /** The answer to this screen's last offer, for a while or until its player next does anything. */
  readonly #declined = signal<string | undefined>(undefined);
  #forgetting: ReturnType<typeof setTimeout> | undefined;

  readonly line: ReadonlySignal<Line> = computed(() => this.#hopes.value.at(-1)?.line ?? this.#stored.value);

  readonly #side = computed(() => {
    const { seat, match } = this.follower;
    return seat === null ? undefined : match.value.rules.sides[seat];
  });
  readonly #hasStarted = computed(() => this.follower.match.value.position !== null);
  readonly sides = computed(() => (this.#side.value && this.#hasStarted.value ? [this.#side.value] : []));

  readonly names = computed(() => {
    const { players, match } = this.follower;
    const { sides } = match.peek().rules;
    return new Map<string, string>(
      SEATS.flatMap((seat) => (players.value[seat] ? [[sides[seat], shownName(players.value[seat])]] : [])),
    );
  });

  readonly tags = computed(() => {
    const { match, tournamentName } = this.follower;
    return { ...(tournamentName !== null && { Event: tournamentName }), ...dateTags(playedAt(match.value)) };
  });

  /** A watcher could be a player in another window, so nobody has aids until the players agree or the game is over. */
  readonly allowsAids = computed(() => {
    const { hints, phase } = this.follower.match.value;
    return hints || phase === 'over' || phase === 'cancelled';
  });

  readonly news = computed(() => newsOf(this.follower, this.#hopes.value.length > 0, this.#declined.value));
  readonly tools = computed(() => toolsOf(this.follower));
  readonly offers = computed(() => offersOf(this.follower));

  constructor(follower: Follower) {
    this.follower = follower;
    this.#stored = signal(lineOf(follower.match.value));
    this.flipped = signal(flipsFor(this.#stored.value.game, this.#side.value));
    follower.onEvent = (event, match, before) => this.#take(event, match, before);
    follower.onRefused = ({ type }) => {
      if (type === 'move') this.#hopes.value = [];
    };
  }

  act(actions: readonly Action[]): void {
    for (const action of actions) {
      const before = this.line.value;
      this.#hopes.value = [...this.#hopes.value, { id: action.id, line: extend(before, action) }];
      this.follower.send({ type: 'move', ply: before.steps.length, move: action.id });
    }
  }

  #showDeclined(words: string | undefined): void {
    this.#declined.value = words;
    clearTimeout(this.#forgetting);
    if (words) this.#forgetting = setTimeout(() => this.#showDeclined(undefined), DECLINE_SHOWN);
  }

  #take(event: MatchEvent, match: Match, before: Match): void {
    const declined = declinedBy(event, before, match, this.follower.seat);
    const isOwn = 'seat' in event && event.seat === this.follower.seat && event.type !== 'said';
    if (declined || isOwn || event.type === 'ended') this.#showDeclined(declined);
    if (event.type === 'rematched' && this.follower.seat !== null) location.assign(`/match/${event.match}`);
    if (calls(event, this.follower.seat)) sound('call');
    const [hope, ...rest] = this.#hopes.value;
    const isHoped = event.type === 'moved' && event.seat === this.follower.seat && event.id === hope?.id;
    // The very line that was shown is kept, so the table sees no change and a premove survives.
    const line = hope && isHoped ? hope.line : lineAfter(this.#stored.value, event, match);
    if (line === this.#stored.value) return;
    this.#stored.value = line;
    this.#hopes.value = isHoped ? rest : [];
  }
}
