import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Member } from '../../club/schemas/accounts.ts';
import { MAX_LENGTH } from '../../club/sizes.ts';
import { leadersOf } from '../../club/standings.ts';
import { call, post } from '../online/api.ts';
import { Checkbox, ChoiceField, DialogButton, TextField } from '../online/form.tsx';
import { attempt, Pane } from '../online/frame.tsx';
import { LinkBox } from '../online/link-box.tsx';
import { account, me } from '../online/me.ts';
import { usePaged } from '../online/paged.tsx';
import { detailsOf, TournamentFields } from '../online/tournament-fields.tsx';
import { choicesOf, EnterResult } from './result.tsx';
import type { TournamentProps } from './store.ts';
import { WORDS } from './words.ts';

/** A field for an account's name, which offers those that it could be. */
function InviteeField(): JSX.Element {
  const [typed, setTyped] = useState('');
  const { items = [] } = usePaged<Member>(`/players?search=${encodeURIComponent(typed)}`);
  const list = useId();
  return (
    <>
      <TextField
        label={WORDS.invitee}
        name="name"
        list={list}
        maxLength={MAX_LENGTH.name}
        autocomplete="off"
        onInput={setTyped}
      />
      <datalist id={list}>
        {items.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </>
  );
}

function Invited({ store }: TournamentProps): JSX.Element {
  return (
    <ul class="rows invited">
      {store.view.invited.map(({ id, name }) => (
        <li key={id} class="line">
          <span class="row-words">
            <b>{name}</b>
            <small>{WORDS.awaited}</small>
          </span>
          <button
            type="button"
            class="button small quiet"
            onClick={() => attempt(() => store.act('POST', '/withdrawals', { player: id }))}
          >
            {WORDS.uninvite}
          </button>
        </li>
      ))}
    </ul>
  );
}

function WithdrawFields({ store }: TournamentProps): JSX.Element {
  const players = choicesOf({ store }, true);
  const [player, setPlayer] = useState(players[0]?.[0]);
  const [isForfeit, setForfeit] = useState(false);
  const { inPlay, unbegun } = store.unfinishedOf(player);
  const withMe = inPlay.filter((game) => game.players.includes(me.value?.id ?? '')).length;
  return (
    <>
      <ChoiceField label={WORDS.columns.player} name="player" options={players} onChange={setPlayer} />
      {store.view.phase === 'running' && <Checkbox label={WORDS.forfeit} name="forfeit" onChange={setForfeit} />}
      <p role="status">{WORDS.withdrawWhy(inPlay.length - withMe, unbegun.length, isForfeit, withMe)}</p>
    </>
  );
}

function Withdraw({ store }: TournamentProps): JSX.Element {
  return (
    <DialogButton
      label={WORDS.withdraw}
      accept={WORDS.withdrawAccept}
      work={({ player, forfeit }) => store.act('POST', '/withdrawals', { player, forfeit: forfeit !== undefined })}
    >
      <WithdrawFields store={store} />
    </DialogButton>
  );
}

/** The organiser's own pane, which administrators see too. */
export function OrganiserPane({ store }: TournamentProps): JSX.Element {
  const { view } = store;
  const { phase, matches, players, byInvitation } = view;
  const [key, setKey] = useState<string>();
  const left = matches.filter(({ status }) => status !== 'over').length;
  const leaders = leadersOf(view.standings).map(({ name }) => name);
  const isOpen = phase !== 'closed';
  const makeKey = (): void => attempt(async () => setKey((await post<{ key: string }>(`${store.path}/key`)).key));
  const remove = (): Promise<void> => call('DELETE', store.path).then(() => location.replace('/tournaments'));
  return (
    <Pane title={WORDS.organising}>
      <div class="fields">
        <div class="buttons">
          {isOpen && (
            <DialogButton
              label={WORDS.invite}
              title={WORDS.inviteTitle}
              accept={WORDS.invite}
              work={(values) => store.act('POST', '/invitations', values)}
            >
              <InviteeField />
            </DialogButton>
          )}
          {isOpen && byInvitation && (
            <button type="button" class="button small" onClick={makeKey}>
              {WORDS.makeLink}
            </button>
          )}
          {(isOpen || account.value?.isAdmin) && matches.length > 0 && <EnterResult store={store} />}
          {isOpen && players > 0 && <Withdraw store={store} />}
          <DialogButton
            label={WORDS.edit}
            accept={WORDS.save}
            work={(values) => store.act('PATCH', '', detailsOf(values))}
          >
            <TournamentFields first={view} />
          </DialogButton>
          {(phase === 'gathering' || account.value?.isAdmin) && (
            <DialogButton label={WORDS.delete} title={WORDS.deleteTitle} accept={WORDS.delete} work={remove}>
              <p>{WORDS.deleteWhy}</p>
            </DialogButton>
          )}
        </div>
        {isOpen && (key || !byInvitation) && (
          <LinkBox label={WORDS.link} path={store.path + (byInvitation ? `#key=${key}` : '')} />
        )}
        {isOpen && key && byInvitation && <p>{WORDS.linkWhy}</p>}
      </div>
      {isOpen && <Invited store={store} />}
      <div class="buttons pane-foot">
        <p>{phase === 'running' ? WORDS.advice.running(left) : WORDS.advice[phase]}</p>
        {phase === 'gathering' && (
          <button type="button" class="button primary" onClick={() => attempt(() => store.act('POST', '/start'))}>
            {WORDS.start}
          </button>
        )}
        {phase === 'running' && (
          <DialogButton
            label={WORDS.close}
            class={left > 0 ? '' : 'primary'}
            accept={WORDS.close}
            work={() => store.act('POST', '/close')}
          >
            <p>{WORDS.closeWhy(left, leaders)}</p>
          </DialogButton>
        )}
      </div>
    </Pane>
  );
}
