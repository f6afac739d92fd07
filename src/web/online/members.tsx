import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Member } from '../../club/schemas/accounts.ts';
import { MAX_LENGTH } from '../../club/sizes.ts';
import { joined } from '../words.ts';
import { TextField } from './form.tsx';
import { Pane } from './frame.tsx';
import { myZone } from './me.ts';
import { Pager, usePaged } from './paged.tsx';
import { ONLINE_WORDS } from './words.ts';

export const aboutMember = ({ since, isAdmin }: Member): string =>
  joined(
    ONLINE_WORDS.since(new Date(since).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: myZone() })),
    isAdmin && ONLINE_WORDS.administrator,
  );

export function PlayerFinder({ onInput }: { onInput(text: string): void }): JSX.Element {
  return (
    <div class="fields finding">
      <TextField
        label={ONLINE_WORDS.findPlayer}
        name="search"
        type="search"
        maxLength={MAX_LENGTH.name}
        autocomplete="off"
        onInput={onInput}
      />
    </div>
  );
}

/** Everyone with an account, and a field to find them by. */
export function Members({ title }: { readonly title: string }): JSX.Element {
  const [sought, setSought] = useState('');
  const list = usePaged<Member>(`/players?search=${encodeURIComponent(sought)}`);
  return (
    <Pane title={title}>
      <PlayerFinder onInput={setSought} />
      {!list.items?.length && <p class="none">{list.items && ONLINE_WORDS.noPlayers}</p>}
      <ul class="rows">
        {list.items?.map((member) => (
          <li key={member.id} class="line">
            <span class="row-words">
              <b>
                <a href={`/players/${member.id}`}>{member.name}</a>
              </b>
              <small>{aboutMember(member)}</small>
            </span>
          </li>
        ))}
      </ul>
      <Pager list={list} />
    </Pane>
  );
}
