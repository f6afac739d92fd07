import type { JSX } from 'preact';
import type { TournamentSummary } from '../../club/schemas/tournaments.ts';
import { plural } from '../../formats/words.ts';
import { joined } from '../words.ts';
import { Thumbnail } from './thumbnail.tsx';
import { controlInWords } from './time.ts';
import { ONLINE_WORDS } from './words.ts';

export const factsOf = ({ gameName, terms, players, byInvitation }: TournamentSummary): string =>
  joined(gameName, controlInWords(terms.clock), plural(players, 'player'), byInvitation && ONLINE_WORDS.byInvitation);

interface Props {
  /** Undefined until they have been read. */
  readonly tournaments: readonly TournamentSummary[] | undefined;
  /** What is said when there are none. */
  readonly none: string;
}

/** Tournaments, each a link to its page. */
export function TournamentList({ tournaments, none }: Props): JSX.Element {
  if (!tournaments?.length) return <p class="none">{tournaments && none}</p>;
  return (
    <ul class="rows">
      {tournaments.map((tournament) => {
        const { id, name, game, phase, entry } = tournament;
        const isInvited = entry === 'invited' && phase !== 'closed';
        return (
          <li key={id}>
            <a href={`/tournaments/${id}`}>
              <Thumbnail game={game} />
              <span class="row-words">
                <b>{name}</b>
                <small>{factsOf(tournament)}</small>
              </span>
              <span class={isInvited ? 'tag urgent' : 'tag'}>
                {isInvited ? ONLINE_WORDS.invited : ONLINE_WORDS.tournamentPhases[phase]}
              </span>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
