import type { JSX } from 'preact';
import { readEdition } from '../../club/game-ids.ts';
import type { ClubView } from '../../club/schemas/accounts.ts';
import type { GameSummary } from '../../club/schemas/games.ts';
import { LONGEST } from '../../club/sizes.ts';
import { call, get } from '../online/api.ts';
import { ClubFrame } from '../online/club-frame.tsx';
import { Ask, type Filled, Form, TextField, Tick } from '../online/form.tsx';
import { openClubPage, Pane } from '../online/frame.tsx';
import { games } from '../online/games.ts';
import { account } from '../online/me.ts';
import { Members } from '../online/members.tsx';
import { Pager, usePaged } from '../online/paged.tsx';
import { Message } from '../page/message.tsx';
import { joined } from '../words.ts';
import { WORDS } from './words.ts';

interface RemoveProps {
  readonly name: string;
  readonly why: string;
  readonly path: string;
  onDone(): Promise<void>;
}

function Remove({ name, why, path, onDone }: RemoveProps): JSX.Element {
  return (
    <Ask
      label={WORDS.remove}
      title={WORDS.removeTitle(name)}
      accept={WORDS.remove}
      work={() => call('DELETE', path).then(onDone)}
    >
      <p>{why}</p>
    </Ask>
  );
}

function PublishedGames(): JSX.Element {
  // The server lists its own games first.
  const list = usePaged<GameSummary>('/games', games.value.filter(({ origin }) => origin !== 'published').length);
  const remove = ({ id }: Filled): Promise<void> =>
    call('DELETE', `/games/${encodeURIComponent(String(id).trim().replace(/@\d+$/, ''))}`).then(list.refresh);
  const byId = (
    <Ask label={WORDS.removeById} accept={WORDS.remove} work={remove}>
      <TextField label={WORDS.gameId} name="id" hint={WORDS.gameIdHint} />
      <p>{WORDS.removeGameWhy}</p>
    </Ask>
  );
  return (
    <Pane title={WORDS.games} aside={byId}>
      {!list.items?.length && <p class="none">{list.items && WORDS.noGames}</p>}
      <ul class="rows">
        {list.items?.map(({ id, name, author }) => (
          <li key={id} class="line">
            <span class="row-words">
              <b>
                <a href={`/rules/${id}`}>{name}</a>
              </b>
              <small>{joined(id, author && WORDS.by(author.name))}</small>
            </span>
            <Remove
              name={name}
              why={WORDS.removeGameWhy}
              path={`/games/${readEdition(id)?.id}`}
              onDone={list.refresh}
            />
          </li>
        ))}
      </ul>
      <Pager list={list} />
    </Pane>
  );
}

function Administration({ announcement, registration, mail }: ClubView): JSX.Element {
  async function save(filled: Filled): Promise<string> {
    await call('PATCH', '/club', { announcement: filled.announcement, registration: filled.open ? 'open' : 'closed' });
    return WORDS.saved;
  }
  if (!account.value?.isAdmin) return <ClubFrame title={WORDS.title} lead={<Message text={WORDS.onlyAdmins} />} />;
  return (
    <ClubFrame title={WORDS.title} lead={WORDS.mail[`${mail}`]}>
      <div class="columns">
        <div class="stack">
          <Pane title={WORDS.club}>
            <Form accept={WORDS.save} work={save}>
              <TextField
                label={WORDS.announcement}
                name="announcement"
                first={announcement}
                hint={WORDS.announcementHint}
                maxLength={LONGEST.remark}
                autocomplete="off"
              />
              <Tick label={WORDS.registration} name="open" first={registration === 'open'} />
            </Form>
          </Pane>
          <PublishedGames />
        </div>
        <Members
          title={WORDS.accounts}
          buttons={({ id, name, isAdmin }, refresh) =>
            !isAdmin && <Remove name={name} why={WORDS.removeAccountWhy} path={`/players/${id}`} onDone={refresh} />
          }
        />
      </div>
    </ClubFrame>
  );
}

await openClubPage(async () => <Administration {...(await get<ClubView>('/club'))} />);
