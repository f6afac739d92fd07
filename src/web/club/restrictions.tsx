import type { JSX } from 'preact';
import { shownName } from '../../club/names.ts';
import type { Restricted } from '../../club/schemas/moderation.ts';
import { call } from '../online/api.ts';
import { attempt, Pane } from '../online/frame.tsx';
import { type Paged, Pager } from '../online/paged.tsx';
import { WORDS } from './words.ts';

/** Whom the player has muted or blocked, if anyone. */
export function Restrictions({ list }: { readonly list: Paged<Restricted> }): JSX.Element | null {
  const lift = (id: string): void => attempt(() => call('DELETE', `/me/restrictions/${id}`).then(list.refresh));
  if (!list.items?.length && list.offset === 0) return null;
  return (
    <Pane title={WORDS.restricted}>
      <ul class="rows">
        {list.items?.map(({ player, restriction }) => (
          <li key={player.id} class="line">
            <span class="row-words">
              <b>{shownName(player)}</b>
            </span>
            <button type="button" class="button small" onClick={() => lift(player.id)}>
              {WORDS.lift[restriction]}
            </button>
          </li>
        ))}
      </ul>
      <Pager list={list} />
    </Pane>
  );
}
