import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shownName } from '../../club/names.ts';
import type { Report, ReportedChat } from '../../club/schemas/moderation.ts';
import { post } from '../online/api.ts';
import { attempt, Pane } from '../online/frame.tsx';
import { Pager } from '../online/paged.tsx';
import { momentInWords } from '../online/time.ts';
import { joined } from '../words.ts';
import { changed, useList } from './lists.ts';
import { ManagePlayer } from './players.tsx';
import { WORDS } from './words.ts';

function Transcript({ players, chat }: ReportedChat): JSX.Element {
  return (
    <div class="transcript">
      {chat.length === 0 && <p>{WORDS.noChat}</p>}
      {chat.map(({ seat, text }, index) => (
        <p key={index}>
          <b>
            <bdi>{players[seat] && shownName(players[seat])}</bdi>
          </b>{' '}
          <bdi>{text}</bdi>
        </p>
      ))}
    </div>
  );
}

function Row({ id, at, by, player, name, match, hasChat, reason, closedAt }: Report): JSX.Element {
  const [chat, setChat] = useState<ReportedChat>();
  const read = (): void => attempt(() => post<ReportedChat>(`/reports/${id}/chat`).then(setChat).then(changed));
  const close = (): void => attempt(() => post(`/reports/${id}/close`).then(changed));
  return (
    <li class="line report">
      <span class="row-words">
        <b>{joined(shownName(player), name !== player.name && WORDS.formerly(name))}</b>
        <q>{reason}</q>
        <small>
          {joined(WORDS.reportedBy(shownName(by)), momentInWords(at))}
          {match && ' · '}
          {match && <a href={`/match/${match}/snapshot`}>{WORDS.game}</a>}
        </small>
      </span>
      {closedAt !== null ? (
        <span class="tag">{WORDS.closed}</span>
      ) : (
        <div class="buttons">
          {hasChat && !chat && (
            <button type="button" class="button small" onClick={read}>
              {WORDS.readChat}
            </button>
          )}
          <ManagePlayer player={player} />
          <button type="button" class="button small" onClick={close}>
            {WORDS.closeReport}
          </button>
        </div>
      )}
      {hasChat && chat && <Transcript {...chat} />}
    </li>
  );
}

export function Reports(): JSX.Element {
  const list = useList<Report>('/reports');
  return (
    <Pane title={WORDS.reports}>
      {!list.items?.length && <p class="none">{list.items && WORDS.noReports}</p>}
      <ul class="rows">
        {list.items?.map((report) => (
          <Row key={report.id} {...report} />
        ))}
      </ul>
      <Pager list={list} />
    </Pane>
  );
}
