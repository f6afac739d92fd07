import type { JSX } from 'preact';
import { shownName } from '../../club/names.ts';
import type { LogEntry } from '../../club/schemas/moderation.ts';
import { Pane } from '../online/frame.tsx';
import { Pager } from '../online/paged.tsx';
import { momentInWords } from '../online/time.ts';
import { joined } from '../words.ts';
import { useList } from './lists.ts';
import { WORDS } from './words.ts';

export function Log(): JSX.Element {
  const list = useList<LogEntry>('/admin/log');
  return (
    <Pane title={WORDS.log}>
      {!list.items?.length && <p class="none">{list.items && WORDS.noLog}</p>}
      <ul class="rows">
        {list.items?.map(({ id, at, by, action, player, match, detail }) => (
          <li key={id} class="line">
            <span class="row-words">
              <span>
                <bdi>{by?.name ?? WORDS.operator}</bdi> {WORDS.actions[action]} <bdi>{player && shownName(player)}</bdi>
              </span>
              <small>
                {joined(momentInWords(at), detail)}
                {match && ' · '}
                {match && <a href={`/match/${match}/snapshot`}>{WORDS.game}</a>}
              </small>
            </span>
          </li>
        ))}
      </ul>
      <Pager list={list} />
    </Pane>
  );
}
