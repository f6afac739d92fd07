import type { JSX } from 'preact';
import type { Account, ClubView } from '../../club/schemas/accounts.ts';
import type { Player } from '../../club/schemas/responses.ts';
import { call } from '../online/api.ts';
import { ClubFrame } from '../online/club-frame.tsx';
import { Checkbox, ChoiceField, Form, type FormValues, TextField } from '../online/form.tsx';
import { attempt, Pane } from '../online/frame.tsx';
import { deviceZone, loadMe, myZone } from '../online/me.ts';
import { zoneInWords } from '../online/time.ts';
import { Unconfirmed } from '../online/unconfirmed.tsx';
import { CurrentPasswordField, DeleteAccount } from './delete-account.tsx';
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
  async function save({ name, timeZone, mailTurns, mailNotices }: FormValues): Promise<string> {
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
        {club.mail && <Checkbox label={WORDS.mailTurns} name="mailTurns" first={own.mailTurns} />}
        {club.mail && <Checkbox label={WORDS.mailNotices} name="mailNotices" first={own.mailNotices} />}
      </Form>
    </Pane>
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
              work={(values) => change({ ...values, newPassword: values.newPassword || undefined })}
            >
              <TextField label={WORDS.email} name="email" type="email" first={own.email} autocomplete="email" />
              <TextField
                label={WORDS.newPassword}
                name="newPassword"
                type="password"
                hint={WORDS.newPasswordHint}
                autocomplete="new-password"
              />
              <CurrentPasswordField />
            </Form>
          </Pane>
          <DeleteAccount />
        </div>
      </div>
    </ClubFrame>
  );
}
