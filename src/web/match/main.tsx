import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { notice, openClubPage } from '../online/frame.tsx';
import { loadSettings } from '../table/settings.ts';
import { TableStore } from '../table/store.ts';
import { say } from '../tuning.ts';
import { joined, SITE_WORDS } from '../words.ts';
import { Anteroom } from './anteroom.tsx';
import { Follower } from './follower.ts';
import { OnlineTable } from './online-table.tsx';
import { OnlineGame } from './session.ts';
import { summons } from './summons.ts';
import './match.css';

const [, , id = '', mode] = location.pathname.split('/');

async function follow(): Promise<OnlineGame> {
  const follower = await Follower.load(id);
  if (mode !== 'snapshot') follower.connect();
  const { seat, match } = follower;
  // To open the page of a seat that was kept is to arrive at it.
  if (seat !== null && match.value.phase === 'waiting' && !match.value.arrived[seat]) follower.send({ type: 'join' });
  return new OnlineGame(follower);
}

function MatchPage({ first }: { readonly first: OnlineGame }): JSX.Element {
  const [session, setSession] = useState(first);
  const store = useMemo(() => new TableStore(session), [session]);
  useEffect(() => store.close, [store]);
  const { follower } = session;
  const match = follower.match.value;
  const wanted = summons(match, follower.seat);
  document.title = SITE_WORDS.pageTitle(joined(wanted && say(wanted), session.line.value.game.name));

  /** A visitor has seen the log as a watcher does, on a socket that nobody had signed. */
  async function onJoined(): Promise<void> {
    setSession(await follow());
    follower.socket?.close();
  }

  if (match.position && match.phase !== 'cancelled') return <OnlineTable key={store} store={store} session={session} />;
  return <Anteroom key={store} store={store} follower={follower} onJoined={onJoined} />;
}

await openClubPage(async () => {
  const session = await follow();
  notice.value = loadSettings();
  return <MatchPage first={session} />;
});
