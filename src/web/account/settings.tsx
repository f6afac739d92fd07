import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Account, ClubView } from '../../club/schemas/accounts.ts';
import type { Player } from '../../club/schemas/answers.ts';
import type { TournamentSummary } from '../../club/schemas/tournaments.ts';
import { MOST_LISTED } from '../../club/sizes.ts';
import { call, get } from '../online/api.ts';
import { ClubFrame } from '../online/club-frame.tsx';
import { Ask, ChoiceField, type Filled, Form, TextField, Tick } from '../online/form.tsx';
import { attempt, Pane } from '../online/frame.tsx';
import { deviceZone, loadMe, myZone } from '../online/me.ts';
import { zoneInWords } from '../online/time.ts';
import { Unconfirmed } from '../online/unconfirmed.tsx';
import { WORDS } from './words.ts';

interface Props {
  readonly club: ClubView;
  readonly player: Player;
  readonly own: Account;
}

async function change(wish: object): Promise<string> {
  await call('PATCH', '/me/account', wish);
  await loadMe();
  return WORDS.saved;
}

function Profile({ club, player, own }: Props): JSX.Element {
  const zones = [...new Set([myZone(), deviceZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();
  async function save({ name, timeZone, mailTurns, mailNotices }: Filled): Promise<string> {
    await call('PATCH', '/me', { name });
    const mail = club.mail && { mailTurns: mailTurns !== undefined, mailNotices: mailNotices !== undefined };
    return change({ timeZone, ...mail });
  }
  return (
    <Pane title={WORDS.profile}>
      <Form accept={WORDS.save} work={save}>
        <TextField label={WORDS.name} name="name" first={player.name} autocomplete="nickname" />
        <div>
          <ChoiceField
            label={WORDS.zone}
            name="timeZone"
            first={myZone()}
            options={zones.map((zone) => [zone, zoneInWords(zone)])}
          />
          {myZone() !== deviceZone && <small>{WORDS.deviceZone(zoneInWords(deviceZone))}</small>}
        </div>
        {club.mail && <Tick label={WORDS.mailTurns} name="mailTurns" first={own.mailTurns} />}
        {club.mail && <Tick label={WORDS.mailNotices} name="mailNotices" first={own.mailNotices} />}
      </Form>
    </Pane>
  );
}

const Proof = (): JSX.Element => (
  <TextField label={WORDS.presentPassword} name="password" type="password" autocomplete="current-password" />
);

/** What becomes of the tournaments that a player organises, when they go. */
function Organised({ player }: Props): JSX.Element {
  const [tournaments, setTournaments] = useState<readonly TournamentSummary[]>([]);
  useEffect(() => {
    const path = `/me/tournaments?limit=${MOST_LISTED}`;
    attempt(async () => setTournaments((await get<{ tournaments: TournamentSummary[] }>(path)).tournaments));
  }, []);
  return (
    <>
      {Object.entries(WORDS.organised).map(([phase, words]) => {
        const own = tournaments.filter((each) => each.phase === phase && each.organiser.id === player.id);
        return own.length > 0 && <p key={phase}>{words(own.map(({ name }) => name))}</p>;
      })}
    </>
  );
}

/** What the holder of an account sees. */
export function Settings(props: Props): JSX.Element {
  const { club, player, own } = props;
  const buttons = (
    <>
      <a class="button" href={`/players/${player.id}`}>
        {WORDS.yourPage}
      </a>
      <button
        type="button"
        class="button"
        onClick={() => attempt(() => call('DELETE', '/sessions/current').then(loadMe))}
      >
        {WORDS.signOut}
      </button>
    </>
  );
  return (
    <ClubFrame title={WORDS.title} buttons={buttons}>
      <div class="columns">
        <Profile {...props} />
        <div class="stack">
          <Pane title={WORDS.secrets}>
            {club.mail && own.email && !own.emailConfirmed && (
              <ul class="rows">
                <Unconfirmed key={own.email} email={own.email} />
              </ul>
            )}
            <Form
              accept={WORDS.save}
              work={(filled) => change({ ...filled, newPassword: filled.newPassword || undefined })}
            >
              <TextField label={WORDS.email} name="email" type="email" first={own.email} autocomplete="email" />
              <TextField
                label={WORDS.newPassword}
                name="newPassword"
                type="password"
                hint={WORDS.newPasswordHint}
                autocomplete="new-password"
              />
              <Proof />
            </Form>
          </Pane>
          <Pane title={WORDS.going}>
            <p class="none">{WORDS.goingWhy}</p>
            <div class="buttons pane-foot">
              <Ask
                label={WORDS.delete}
                class="danger"
                accept={WORDS.delete}
                work={(filled) => call('DELETE', '/me/account', filled).then(loadMe)}
              >
                <p>{WORDS.goingWhy}</p>
                <Organised {...props} />
                <p>{WORDS.deleteWhy}</p>
                <Proof />
              </Ask>
            </div>
          </Pane>
        </div>
      </div>
    </ClubFrame>
  );
}
