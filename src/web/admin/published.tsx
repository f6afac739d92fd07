import type { JSX } from 'preact';
import { shownName } from '../../club/names.ts';
import type { GameSummary } from '../../club/schemas/games.ts';
import { call } from '../online/api.ts';
import { DialogButton, type FormValues, TextField } from '../online/form.tsx';
import { Pane } from '../online/frame.tsx';
import { games } from '../online/games.ts';
import { Pager } from '../online/paged.tsx';
import { joined } from '../words.ts';
import { changed, useList } from './lists.ts';
import { WORDS } from './words.ts';

export function PublishedGames(): JSX.Element {
  // The server lists its own games first.
  const list = useList<GameSummary>('/games', games.value.filter(({ origin }) => origin !== 'published').length);
  const remove = ({ id }: FormValues): Promise<void> =>
    call('DELETE', `/games/${encodeURIComponent(String(id).trim().replace(/@\d+$/, ''))}`).then(changed);
  const byId = (
    <DialogButton label={WORDS.removeById} accept={WORDS.remove} work={remove}>
      <TextField label={WORDS.gameId} name="id" hint={WORDS.gameIdHint} />
      <p>{WORDS.removeGameWhy}</p>
    </DialogButton>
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
              <small>{joined(id, author && WORDS.by(shownName(author)))}</small>
            </span>
            <DialogButton
              label={WORDS.remove}
              title={WORDS.removeTitle(name)}
              accept={WORDS.remove}
              work={() => remove({ id })}
            >
              <p>{WORDS.removeGameWhy}</p>
            </DialogButton>
          </li>
        ))}
      </ul>
      <Pager list={list} />
    </Pane>
  );
}
