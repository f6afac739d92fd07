import { Refusal } from '../../../club/refusal.ts';
import type { BySeat } from '../../../club/seats.ts';
import type { Appointment } from '../../mail/calendar.ts';
import type { Db } from '../../store/store.ts';
import { selectMatches, summaryOf } from '../matches/lists.ts';

/** A game, as one of its players is told of it. */
export type GameForPlayer = Pick<Appointment, 'matchId' | 'tournament' | 'opponent' | 'side'>;

export interface Pairing {
  readonly players: BySeat<string>;
  readonly parties: BySeat<GameForPlayer>;
  readonly isOver: boolean;
}

/** A tournament's game, by its players' names. */
export async function pairingOf(db: Db, matchId: string): Promise<Pairing> {
  const row = await selectMatches(db).where('matches.id', '=', matchId).executeTakeFirst();
  const [first, second] = row ? summaryOf(row).players : [];
  if (!row?.tournament_name || !first || !second)
    throw new Refusal('not-found', 'There is no such game in any tournament.');
  const game = { matchId, tournament: { id: row.tournament as string, name: row.tournament_name } };
  return {
    players: [first.id, second.id],
    parties: [
      { ...game, opponent: { id: second.id, name: second.name }, side: row.first_side },
      { ...game, opponent: { id: first.id, name: first.name }, side: row.second_side },
    ],
    isOver: row.phase === 'over' || row.phase === 'cancelled',
  };
}
