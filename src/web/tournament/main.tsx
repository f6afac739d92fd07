import type { JSX } from 'preact';
import { ClubFrame, signInPath } from '../online/club-frame.tsx';
import { DialogButton } from '../online/form.tsx';
import { attempt, openClubPage } from '../online/frame.tsx';
import { account, me } from '../online/me.ts';
import { factsOf } from '../online/tournament-list.tsx';
import { Icon } from '../page/icon.tsx';
import { joined } from '../words.ts';
import { Grid } from './grid.tsx';
import { LeaderBoard } from './leader-board.tsx';
import { OrganiserPane } from './organiser-pane.tsx';
import { type TournamentProps, TournamentStore } from './store.ts';
import { WORDS } from './words.ts';
import { YourGames } from './your-games.tsx';
import './tournament.css';

/** The buttons that take the viewer into the tournament, or out of it. */
function EntryButtons({ store }: TournamentProps): JSX.Element | null {
  const { phase, entry, byInvitation, organiser } = store.view;
  const key = new URLSearchParams(location.hash.slice(1)).get('key') ?? undefined;
  const isOwn = organiser.id === me.value?.id;
  const leave = (): Promise<void> => store.act('POST', '/leave');
  if (phase === 'closed') return null;
  if (!account.value)
    return (
      <a class="button primary" href={signInPath()}>
        {WORDS.signInToJoin}
      </a>
    );
  const { inPlay, unbegun } = store.unfinishedOf(me.value?.id);
  if (entry === 'playing')
    return (
      <DialogButton label={WORDS.leave} class="" title={WORDS.leaveTitle} accept={WORDS.leave} work={leave}>
        <p>{WORDS.leaveWhy(inPlay.length, unbegun.length)}</p>
      </DialogButton>
    );
  if (!isOwn && (entry === 'withdrawn' || (byInvitation && !entry && !key))) return null;
  return (
    <>
      {entry === 'invited' && (
        <button type="button" class="button" onClick={() => attempt(leave)}>
          {WORDS.decline}
        </button>
      )}
      <button type="button" class="button primary" onClick={() => attempt(() => store.act('POST', '/join', { key }))}>
        {WORDS.join}
      </button>
    </>
  );
}

function TournamentPage({ store }: TournamentProps): JSX.Element {
  const { view } = store;
  const { name, about, phase, entry, winners, organiser, game, terms, mayOrganise } = view;
  const fixed = Object.entries(terms.options).filter(([option]) => !terms.open.includes(option));
  const lead = (
    <>
      {joined(factsOf(view), WORDS.organisedBy(organiser.name))} ·{' '}
      <a href={`/rules/${game}?${new URLSearchParams(fixed)}`}>{WORDS.rules(fixed.length, terms.open.length)}</a>
    </>
  );
  const isPlaying = entry === 'playing';
  return (
    <ClubFrame title={name} lead={lead} buttons={<EntryButtons store={store} />} socket={store.socket}>
      {phase === 'closed' && (
        <p class="winners" role="status">
          <Icon name="cup" />
          {winners.length > 0 ? WORDS.wonBy(winners.map((winner) => winner.name)) : WORDS.noWinner}
        </p>
      )}
      {about && (
        <p class="about" dir="auto">
          {about}
        </p>
      )}
      <div class={isPlaying ? 'columns' : 'stack'}>
        {isPlaying && <YourGames store={store} />}
        <div class={!isPlaying && mayOrganise ? 'columns' : 'stack'}>
          <LeaderBoard store={store} />
          {mayOrganise && <OrganiserPane store={store} />}
        </div>
      </div>
      {view.matches.length > 0 && <Grid store={store} />}
    </ClubFrame>
  );
}

// An invitation link that is pasted over this page's own address changes only its hash.
addEventListener('hashchange', () => location.reload());

await openClubPage(async () => (
  <TournamentPage store={await TournamentStore.open(location.pathname.split('/')[2] ?? '')} />
));
