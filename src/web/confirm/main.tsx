// The page that links in mail lead to. Opening it only looks: mail scanners open links too.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { notificationText } from '../../club/notifications.ts';
import type { LinkView } from '../../club/schemas/links.ts';
import type { Meeting } from '../../club/schemas/tournaments.ts';
import { MIN_PASSWORD_LENGTH } from '../../club/sizes.ts';
import { timeInWords } from '../../club/time.ts';
import { ApiError, post } from '../online/api.ts';
import { ClubFrame } from '../online/club-frame.tsx';
import { Form, type FormValues, TextField } from '../online/form.tsx';
import { openClubPage, Pane } from '../online/frame.tsx';
import { deviceZone } from '../online/me.ts';
import { TimeProposalFields, timeProposalOf } from '../online/time-proposal.tsx';
import { WORDS } from './words.ts';

const token = location.hash.slice(1);
addEventListener('hashchange', () => location.reload());

interface EndProps {
  readonly title: string;
  readonly text: string;
  readonly onward: readonly [path: string, label: string];
}

function End({ title, text, onward: [path, label] }: EndProps): JSX.Element {
  return (
    <ClubFrame title={title}>
      <p role="status">{text}</p>
      <div class="buttons">
        <a class="button primary" href={path}>
          {label}
        </a>
      </div>
    </ClubFrame>
  );
}

function NewPassword({ player }: LinkView): JSX.Element {
  const set = ({ password }: FormValues): Promise<void> =>
    post('/links/password', { token, password }).then(() => location.replace('/club'));
  return (
    <ClubFrame title={WORDS.password}>
      <Pane title={player.name} class="narrow">
        <Form accept={WORDS.setPassword} work={set}>
          <input hidden readOnly autocomplete="username" value={player.name} />
          <TextField
            label={WORDS.newPassword}
            name="password"
            type="password"
            hint={WORDS.passwordHint(MIN_PASSWORD_LENGTH)}
            autocomplete="new-password"
          />
        </Form>
      </Pane>
    </ClubFrame>
  );
}

/** A link that needs only a yes. */
function Consent(link: Extract<LinkView, { purpose: 'address' | 'unsubscribe' }>): JSX.Element {
  const [isDone, setDone] = useState(false);
  const { title, why, accept, done, doneWhy } = WORDS[link.purpose];
  const path = link.purpose === 'address' ? '/links/confirm' : '/links/unsubscribe';
  if (isDone) return <End title={done} text={doneWhy} onward={['/account', WORDS.signIn]} />;
  return (
    <ClubFrame title={title}>
      <Pane title={link.player.name} class="narrow">
        <Form accept={accept} work={() => post(path, { token }).then(() => setDone(true))}>
          <p>{why(link.player.name, 'email' in link ? link.email : '')}</p>
        </Form>
      </Pane>
    </ClubFrame>
  );
}

function Answer({ player, timeZone, tidings }: Extract<LinkView, { purpose: 'time' }>): JSX.Element {
  const [meeting, setMeeting] = useState<Meeting>();
  const zone = timeZone ?? deviceZone;
  const { opponent, tournament, time, comment } = tidings;
  const answer = async (action: string, wish = {}): Promise<void> =>
    setMeeting(await post<Meeting>(`/links/${action}`, { token, ...wish }));

  const onward = [`/tournaments/${tournament.id}`, WORDS.toTournament] as const;
  if (meeting?.suggestion)
    return (
      <End
        title={WORDS.sent}
        text={WORDS.sentWhy(opponent.name, timeInWords(meeting.suggestion.time, zone))}
        onward={onward}
      />
    );
  if (meeting) return <End title={WORDS.agreed} text={WORDS.agreedWhy(timeInWords(time, zone))} onward={onward} />;
  const { title, text } = notificationText(tidings, zone);
  return (
    <ClubFrame title={title} lead={WORDS.hello(player.name)}>
      <div class="columns">
        <Pane title={WORDS.suggestion}>
          <Form accept={WORDS.accept} work={() => answer('accept')}>
            <p class="said">{text}</p>
            {comment && (
              <p class="said">
                <q>{comment}</q>
              </p>
            )}
          </Form>
        </Pane>
        <Pane title={WORDS.counter}>
          <Form accept={WORDS.suggest} work={(values) => answer('suggest', timeProposalOf(values, zone))}>
            <TimeProposalFields zone={zone} time={time} />
          </Form>
        </Pane>
      </div>
    </ClubFrame>
  );
}

await openClubPage(async () => {
  try {
    const link = await post<LinkView>('/links/look', { token });
    if (link.purpose === 'password') return <NewPassword {...link} />;
    return link.purpose === 'time' ? <Answer {...link} /> : <Consent {...link} />;
  } catch (error) {
    if (!(error instanceof ApiError) || error.code === 'unavailable' || error.code === 'too-fast') throw error;
    return <End title={WORDS.spent} text={`${error.message} ${WORDS.spentWhy}`} onward={['/account', WORDS.signIn]} />;
  }
});
