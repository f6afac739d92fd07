import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shownName } from '../../club/names.ts';
import type { ManagedPlayer } from '../../club/schemas/moderation.ts';
import type { ShownPlayer } from '../../club/schemas/responses.ts';
import { MAX_LENGTH } from '../../club/sizes.ts';
import { call } from '../online/api.ts';
import { ChoiceField, DialogButton, type FormValues, TextField } from '../online/form.tsx';
import { Pane } from '../online/frame.tsx';
import { aboutMember, PlayerFinder } from '../online/members.tsx';
import { Pager } from '../online/paged.tsx';
import { momentInWords } from '../online/time.ts';
import { ONLINE_WORDS } from '../online/words.ts';
import { changed, useList } from './lists.ts';
import { WORDS } from './words.ts';

type AdminAction = keyof typeof WORDS.operations;

interface Props {
  readonly player: ShownPlayer;
  readonly isSuspended?: boolean;
}

function AdminActionFields({ isSuspended }: Props): JSX.Element {
  const [operation, setOperation] = useState<AdminAction>(isSuspended ? 'lift' : 'suspend');
  const operations = Object.entries(WORDS.operations).filter(([each]) => isSuspended || each !== 'lift');
  return (
    <>
      <ChoiceField
        label={WORDS.operation}
        name="operation"
        first={operation}
        options={operations}
        onChange={(each) => setOperation(each as AdminAction)}
      />
      <p role="status">{WORDS.operationWhy[operation]}</p>
      {operation === 'suspend' && (
        <>
          <ChoiceField label={WORDS.length} name="days" options={WORDS.lengths} />
          <TextField label={WORDS.reason} name="reason" maxLength={MAX_LENGTH.remark} autocomplete="off" />
        </>
      )}
    </>
  );
}

/** The button and the dialog for all that can be done to a player. */
export function ManagePlayer(props: Props): JSX.Element {
  const path = `/players/${props.player.id}`;
  const routes = { lift: '/suspension', rename: '/name', remove: '' };
  const act = ({ operation, days, reason }: FormValues): Promise<unknown> =>
    operation === 'suspend'
      ? call('PUT', `${path}/suspension`, { days: Number(days) || undefined, reason })
      : call('DELETE', path + routes[operation as keyof typeof routes]);
  return (
    <DialogButton
      label={WORDS.manage}
      title={shownName(props.player)}
      accept={WORDS.go}
      work={(values) => act(values).then(changed)}
    >
      <AdminActionFields {...props} />
    </DialogButton>
  );
}

export function Players(): JSX.Element {
  const [sought, setSought] = useState('');
  const list = useList<ManagedPlayer>(`/admin/players?search=${encodeURIComponent(sought)}`);
  return (
    <Pane title={WORDS.players}>
      <PlayerFinder onInput={setSought} />
      {!list.items?.length && <p class="none">{list.items && ONLINE_WORDS.noPlayers}</p>}
      <ul class="rows">
        {list.items?.map((player) => {
          const { id, isGuest, isAdmin, suspension } = player;
          return (
            <li key={id} class="line">
              <span class="row-words">
                <b>{isGuest ? shownName(player) : <a href={`/players/${id}`}>{player.name}</a>}</b>
                <small>{aboutMember(player)}</small>
                {suspension && (
                  <small>
                    {WORDS.suspended(
                      suspension.until === null ? null : momentInWords(suspension.until),
                      suspension.reason,
                    )}
                  </small>
                )}
              </span>
              {!isAdmin && <ManagePlayer player={player} isSuspended={suspension !== null} />}
            </li>
          );
        })}
      </ul>
      <Pager list={list} />
    </Pane>
  );
}
