import type { Position } from '../game/position.ts';
import type { Action, Outcome } from '../game/types.ts';
import { nextStart, type Opening, openingFrom, type Starts } from './opening.ts';
import { seeded, seedFrom } from './random.ts';
import { settingsOf } from './settings.ts';
import { pointsOf, type Tally, tallyOf } from './tally.ts';
import type { Effort, Player, Watch } from './types.ts';

type Pair<Item> = readonly [Item, Item];

export interface Entrant {
  /** Called once for each game that is played at the same time. The match closes what it makes. */
  create(): Player;
  readonly effort?: Effort | undefined;
}

export interface MatchOptions extends Pick<Watch, 'signal' | 'onRestart'> {
  readonly games?: number | undefined;
  /** Decides the openings, the dice and the players' own seeds. */
  readonly seed?: number | undefined;
  /** Random plies before the players take over. Each opening is played twice, with the sides exchanged. */
  readonly openingPlies?: number | undefined;
  /** A game is drawn once the players have chosen so many actions. */
  readonly maxPlies?: number | undefined;
  /** How many games are played at a time. */
  readonly jobs?: number | undefined;
  readonly onGame?: ((game: MatchGame) => void) | undefined;
}

export interface MatchGame {
  /** From 1. */
  readonly round: number;
  /** The side that the first entrant played. */
  readonly side: string;
  readonly start: Position;
  readonly actions: readonly Action[];
  /** Undefined when `maxPlies` stopped the game. */
  readonly outcome: Outcome | undefined;
  /** The first entrant's: 1, 0.5 or 0. */
  readonly points: number;
  /** The seconds that each entrant's slowest answer took. */
  readonly slowest: Pair<number>;
}

export interface Match extends Tally {
  readonly games: readonly MatchGame[];
}

export const MATCH_DEFAULTS = { games: 10, seed: 1, openingPlies: 4, maxPlies: 600, jobs: 1 };

type MatchSettings = typeof MATCH_DEFAULTS;

interface Seat {
  readonly player: Player;
  readonly effort: Effort | undefined;
}

async function playGame(
  round: number,
  opening: Opening,
  seats: Pair<Seat>,
  { seed, maxPlies }: MatchSettings,
  watch: Watch,
): Promise<MatchGame> {
  const { start } = opening;
  const side = start.game.sides[round % 2 === 1 ? 0 : 1];
  const random = seeded(seed, round);
  const actions = [...opening.actions];
  const slowest: [number, number] = [0, 0];
  let { position } = opening;
  // Starting an engine is no part of its time.
  if (position.next.kind !== 'chance')
    await Promise.all(seats.map(({ player }) => player.choose({ start, actions }, { depth: 1 }, watch)));
  for (let plies = 0; !position.outcome() && (plies < maxPlies || position.next.kind !== 'turn'); ) {
    let action: Action;
    if (position.next.kind === 'chance') action = position.roll(random).result;
    else {
      const seat = position.turn === side ? 0 : 1;
      const { player, effort } = seats[seat];
      const drawn = seedFrom(random);
      const asked = performance.now();
      ({ action } = await player.choose({ start, actions }, { ...effort, seed: effort?.seed ?? drawn }, watch));
      slowest[seat] = Math.max(slowest[seat], (performance.now() - asked) / 1000);
      plies++;
    }
    position = position.play(action);
    actions.push(action);
  }
  const outcome = position.outcome();
  return { round, side, start, actions, outcome, points: pointsOf(outcome, side), slowest };
}

/** Plays two entrants against each other. */
export async function playMatch(
  start: Position | Starts,
  entrants: Pair<Entrant>,
  options: MatchOptions = {},
): Promise<Match> {
  const settings = settingsOf(MATCH_DEFAULTS, options);
  const random = seeded(settings.seed, 0);
  const used = new Set<string>();
  function* fixtures(): Generator<[round: number, opening: Opening]> {
    for (let round = 1; round <= settings.games; round += 2) {
      const position = nextStart(start, random);
      const opening = openingFrom(position, settings.openingPlies, random, used);
      yield [round, opening];
      if (round < settings.games) yield [round + 1, opening];
    }
  }

  const waiting = fixtures();
  const games: MatchGame[] = [];
  const players: Player[] = [];
  const seat = (entrant: Entrant): Seat => {
    const player = entrant.create();
    players.push(player);
    return { player, effort: entrant.effort };
  };
  async function runJob(): Promise<void> {
    const seats = [seat(entrants[0]), seat(entrants[1])] as const;
    for (const [round, opening] of waiting) {
      const game = await playGame(round, opening, seats, settings, options);
      games[round - 1] = game;
      options.onGame?.(game);
    }
  }
  try {
    await Promise.all(Array.from({ length: Math.min(settings.jobs, settings.games) }, runJob));
  } finally {
    await Promise.all(players.map((player) => player.close()));
  }
  return { ...tallyOf(games.map(({ points }) => points)), games };
}
