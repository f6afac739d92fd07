import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shownName } from '../../club/names.ts';
import { other } from '../../club/seats.ts';
import { post } from '../online/api.ts';
import { NameField } from '../online/fields.tsx';
import { attempt, Pane } from '../online/frame.tsx';
import { LinkBox } from '../online/link-box.tsx';
import { ensurePlayer, me } from '../online/me.ts';
import { RestrictPlayer } from '../online/restrict-player.tsx';
import { say } from '../tuning.ts';
import type { MatchClient } from './client.ts';

interface Props {
  readonly client: MatchClient;
  reloadMatch(): Promise<void>;
}

function Welcome({ client, reloadMatch }: Props): JSX.Element {
  const { seats, rules } = client.match.value;
  const free = seats[0] === null ? 0 : 1;
  const host = client.players.value[other(free)];
  const [name, setName] = useState('');
  const [isBusy, setBusy] = useState(false);
  async function join(): Promise<void> {
    await ensurePlayer(name);
    await post(`/matches/${client.id}/join`);
    await reloadMatch();
  }
  function submit(event: Event): void {
    event.preventDefault();
    setBusy(true);
    attempt(() => join().finally(() => setBusy(false)));
  }
  return (
    <Pane title={say('invites', { name: host ? shownName(host) : '' })}>
      <form onSubmit={submit}>
        {!me.value && (
          <div class="fields">
            <NameField value={name} onChange={setName} />
          </div>
        )}
        <div class="buttons pane-foot">
          <p>{say('youWouldPlay', { side: rules.sides[free] })}</p>
          {host && <RestrictPlayer player={host} match={client.id} />}
          <button type="submit" class="button primary" disabled={isBusy}>
            {say('join')}
          </button>
        </div>
      </form>
    </Pane>
  );
}

/** A match that waits for a player: the link for its maker, and the way in for a visitor. */
export function Invitation(props: Props): JSX.Element {
  const { id, match, players, seat, socket } = props.client;
  const { seats, arrived, terms } = match.value;
  if (seat === null && socket && seats.includes(null)) return <Welcome {...props} />;
  const absent = players.value.filter((player, index) => player && !arrived[index]);
  const name = absent.map((player) => player?.name).join(', ');
  return (
    <Pane title={name ? say('waitingFor', { name }) : say('waiting')}>
      <div class="fields">
        <p>{say(name ? 'mayLeave' : terms.listed ? 'challengePosted' : 'sendLink')}</p>
        {!name && <LinkBox label={say('invitation')} path={`/match/${id}`} />}
      </div>
    </Pane>
  );
}
