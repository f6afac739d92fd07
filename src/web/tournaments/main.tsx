import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TournamentSummary } from '../../club/schemas/tournaments.ts';
import { ClubFrame, signInPath } from '../online/club-frame.tsx';
import { notice, openClubPage, Pane } from '../online/frame.tsx';
import { LiveQueries } from '../online/live.ts';
import { account } from '../online/me.ts';
import { Paged, Pager } from '../online/paged.tsx';
import type { Socket } from '../online/socket.ts';
import { TournamentList } from '../online/tournament-list.tsx';
import { useLazyModule } from '../page/async-hooks.ts';
import { Icon } from '../page/icon.tsx';
import { say } from '../tuning.ts';
import { WORDS } from './words.ts';

/** Opens the dialog for somebody who has had to sign in first. */
const ORGANISE = '#organise';

interface Props {
  readonly all: Paged<TournamentSummary>;
  readonly mine: Paged<TournamentSummary> | undefined;
  readonly socket: Socket;
}

function Tournaments({ all, mine, socket }: Props): JSX.Element {
  const [isAsked, setAsked] = useState(!!account.value && location.hash === ORGANISE);
  useEffect(() => history.replaceState(null, '', location.pathname), []);
  const organising = useLazyModule(
    isAsked,
    () => import('./organise.tsx'),
    () => (notice.value = say('notFetched')),
  );
  const organise = (
    <button
      type="button"
      class="button primary"
      onClick={() => (account.value ? setAsked(true) : location.assign(signInPath(ORGANISE)))}
    >
      <Icon name="plus" />
      {WORDS.organise}
    </button>
  );
  return (
    <ClubFrame title={WORDS.title} lead={WORDS.lead} buttons={organise} socket={socket}>
      <div class={mine ? 'columns' : 'stack'}>
        {mine && (
          <Pane title={WORDS.mine}>
            <TournamentList tournaments={mine.items} none={WORDS.noneMine} />
            <Pager list={mine} />
          </Pane>
        )}
        <Pane title={WORDS.all}>
          <TournamentList tournaments={all.items} none={WORDS.none} />
          <Pager list={all} />
        </Pane>
      </div>
      {isAsked && organising && <organising.Organise onClose={() => setAsked(false)} />}
    </ClubFrame>
  );
}

await openClubPage(() => {
  const live = new LiveQueries(notice);
  const list = (path: string): Paged<TournamentSummary> => new Paged(path, { live, topic: 'tournaments' });
  const [all, mine] = [list('/tournaments'), account.value ? list('/me/tournaments') : undefined];
  return <Tournaments all={all} mine={mine} socket={live.start()} />;
});
