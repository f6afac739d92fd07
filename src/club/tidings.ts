import { list } from '../formats/words.ts';
import type { Tidings } from './schemas/tidings.ts';
import { timeInWords } from './time.ts';

const RULINGS = {
  won: 'is entered as a win for you',
  lost: 'is entered as a loss for you',
  drawn: 'is entered as a draw',
  annulled: 'is annulled',
};

export interface Wording {
  readonly title: string;
  readonly text: string;
}

function wordsOfGame(tidings: Extract<Tidings, { matchId: string }>, zone: string): Wording {
  const { tournament, opponent, side } = tidings;
  const game = `game as ${side} against ${opponent.name} in ${tournament.name}`;
  if (tidings.kind === 'ruled')
    return { title: `A ruling in ${tournament.name}`, text: `Your ${game} ${RULINGS[tidings.ruling]}.` };
  const when = timeInWords(tidings.time, zone);
  switch (tidings.kind) {
    case 'time-suggested':
      return {
        title: `${opponent.name} suggests a time`,
        text: `${opponent.name} suggests ${when} for your game as ${side} in ${tournament.name}.`,
      };
    case 'time-agreed':
      return { title: `A time is agreed with ${opponent.name}`, text: `Your ${game} is on ${when}.` };
    case 'time-dropped': {
      if (tidings.sequence !== null)
        return { title: `Your time with ${opponent.name} is off`, text: `Your ${game} will not be played on ${when}.` };
      const stands = tidings.agreed ? ` The agreed time stands: ${timeInWords(tidings.agreed, zone)}.` : '';
      return {
        title: `A suggestion is dropped by ${opponent.name}`,
        text: `The suggestion of ${when} for your ${game} is dropped.${stands}`,
      };
    }
  }
}

/** The words of a notice, which are the same in the app and in mail. */
export function wordsOf(tidings: Tidings, zone: string): Wording {
  const { name } = tidings.tournament;
  switch (tidings.kind) {
    case 'invited':
      return { title: `An invitation to ${name}`, text: `${tidings.by.name} invites you to play in ${name}.` };
    case 'started':
      return { title: `${name} has started`, text: `Your games in ${name} are ready. Play them in any order.` };
    case 'withdrawn':
      return { title: `You are withdrawn from ${name}`, text: `The organiser has withdrawn you from ${name}.` };
    case 'closed': {
      const winners = tidings.winners.map((winner) => winner.name);
      const ending = winners.length > 0 ? `is won by ${list(winners, 'and')}` : 'has no winner';
      return { title: `${name} is over`, text: `${name} ${ending}.` };
    }
    case 'deleted':
      return { title: `${name} is deleted`, text: `${name} is deleted, and no more of it will be played.` };
    case 'organiser-left':
      return {
        title: `${name} has no organiser`,
        text: `The organiser of ${name} has left the club. Its games go on, and an administrator can close it.`,
      };
    default:
      return wordsOfGame(tidings, zone);
  }
}

/** The page that a notice leads to. */
export const pathOf = ({ kind, tournament }: Tidings): string =>
  kind === 'deleted' ? '/tournaments' : `/tournaments/${tournament.id}`;
