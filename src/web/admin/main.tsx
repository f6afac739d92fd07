import type { JSX } from 'preact';
import type { ClubView } from '../../club/schemas/accounts.ts';
import { MAX_LENGTH } from '../../club/sizes.ts';
import { call, get } from '../online/api.ts';
import { ClubFrame } from '../online/club-frame.tsx';
import { Checkbox, Form, type FormValues, TextField } from '../online/form.tsx';
import { openClubPage, Pane } from '../online/frame.tsx';
import { account } from '../online/me.ts';
import { Message } from '../page/message.tsx';
import { changed } from './lists.ts';
import { Log } from './log.tsx';
import { Challenges, CorrectResult } from './matches.tsx';
import { Players } from './players.tsx';
import { PublishedGames } from './published.tsx';
import { Reports } from './reports.tsx';
import { WORDS } from './words.ts';
import './admin.css';

function Administration({ announcement, registration, mail }: ClubView): JSX.Element {
  async function save(values: FormValues): Promise<string> {
    await call('PATCH', '/club', { announcement: values.announcement, registration: values.open ? 'open' : 'closed' });
    changed();
    return WORDS.saved;
  }
  if (!account.value?.isAdmin) return <ClubFrame title={WORDS.title} lead={<Message text={WORDS.onlyAdmins} />} />;
  return (
    <ClubFrame title={WORDS.title} lead={WORDS.mail[`${mail}`]} buttons={<CorrectResult />}>
      <div class="columns">
        <div class="stack">
          <Reports />
          <Pane title={WORDS.club}>
            <Form accept={WORDS.save} work={save}>
              <TextField
                label={WORDS.announcement}
                name="announcement"
                first={announcement}
                hint={WORDS.announcementHint}
                maxLength={MAX_LENGTH.remark}
                autocomplete="off"
              />
              <Checkbox label={WORDS.registration} name="open" first={registration === 'open'} />
            </Form>
          </Pane>
          <Challenges />
          <PublishedGames />
        </div>
        <div class="stack">
          <Players />
          <Log />
        </div>
      </div>
    </ClubFrame>
  );
}

await openClubPage(async () => <Administration {...(await get<ClubView>('/club'))} />);
