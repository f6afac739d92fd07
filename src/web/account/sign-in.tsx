import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ClubView } from '../../club/schemas/accounts.ts';
import { post } from '../online/api.ts';
import { ClubFrame } from '../online/club-frame.tsx';
import { Checkbox, Form, type FormValues, TextField } from '../online/form.tsx';
import { Pane } from '../online/frame.tsx';
import { deviceZone, me, signedOutBecause } from '../online/me.ts';
import { DeleteAccount } from './delete-account.tsx';
import { WORDS } from './words.ts';

interface Props {
  readonly club: ClubView;
}

/** Goes back to the page that sent the player here. A link cannot make that another site's. */
function returnToReferrer(): void {
  const wanted = new URLSearchParams(location.hash.slice(1)).get('next') ?? '';
  const isHere = /^\/\w/.test(wanted) && !wanted.startsWith(location.pathname);
  location.replace(isHere ? wanted : '/club');
}

async function askForLink({ name, unconfirmed }: FormValues): Promise<string> {
  await post(unconfirmed ? '/confirmations' : '/password-resets', { name });
  return unconfirmed ? WORDS.confirmationSent : WORDS.sent;
}

function SignIn({ club }: Props): JSX.Element {
  const [isForgotten, setForgotten] = useState(false);
  const other = (
    <button type="button" class="button quiet" onClick={() => setForgotten(!isForgotten)}>
      {isForgotten ? WORDS.signIn : WORDS.forgotten}
    </button>
  );
  const login = <TextField label={WORDS.login} name="name" autocomplete="username" />;
  if (!isForgotten)
    return (
      <Pane title={WORDS.signIn}>
        <Form
          key="in"
          accept={WORDS.signIn}
          buttons={other}
          work={(values) => post('/sessions', values).then(returnToReferrer)}
        >
          {login}
          <TextField label={WORDS.password} name="password" type="password" autocomplete="current-password" />
          {me.value && <p>{WORDS.leavesGuest(me.value.name)}</p>}
        </Form>
      </Pane>
    );
  return (
    <Pane title={WORDS.forgotten}>
      {club.mail ? (
        <Form accept={WORDS.sendLink} buttons={other} work={askForLink}>
          {login}
          <Checkbox label={WORDS.neverConfirmed} name="unconfirmed" />
        </Form>
      ) : (
        <div class="buttons pane-foot">
          <p>{WORDS.noMail}</p>
          {other}
        </div>
      )}
    </Pane>
  );
}

function Register({ club }: Props): JSX.Element {
  const register = (values: FormValues): Promise<void> =>
    post('/players', { ...values, timeZone: deviceZone }).then(returnToReferrer);
  return (
    <Pane title={WORDS.register}>
      {club.registration === 'closed' ? (
        <p class="none">{WORDS.closed}</p>
      ) : (
        <Form accept={WORDS.register} work={register}>
          <TextField
            label={WORDS.name}
            name="name"
            first={me.value?.name}
            hint={WORDS.nameHint}
            autocomplete="nickname"
          />
          <TextField
            label={WORDS.email}
            name="email"
            type="email"
            hint={WORDS.emailHint[club.mail ? 'needed' : 'optional']}
            autocomplete="email"
          />
          <TextField
            label={WORDS.password}
            name="password"
            type="password"
            hint={WORDS.passwordHint}
            autocomplete="new-password"
          />
          {me.value && <p>{WORDS.keeps}</p>}
        </Form>
      )}
    </Pane>
  );
}

/** What somebody with no account sees. */
export function SignInOrRegister({ club }: Props): JSX.Element {
  return (
    <ClubFrame title={WORDS.welcome} lead={WORDS.why}>
      <div class="columns">
        <SignIn club={club} />
        {signedOutBecause.value?.error === 'suspended' ? <DeleteAccount /> : <Register club={club} />}
      </div>
    </ClubFrame>
  );
}
