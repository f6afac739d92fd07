import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TournamentSummary } from '../../club/schemas/tournaments.ts';
import { MAX_LISTED } from '../../club/sizes.ts';
import { call, get } from '../online/api.ts';
import { DialogButton, TextField } from '../online/form.tsx';
import { attempt, Pane } from '../online/frame.tsx';
import { loadMe, me } from '../online/me.ts';
import { WORDS } from './words.ts';

export const CurrentPasswordField = (): JSX.Element => (
  <TextField label={WORDS.presentPassword} name="password" type="password" autocomplete="current-password" />
);

/** What becomes of the tournaments that a player organises, when they go. */
function OrganisedTournaments(): JSX.Element {
  const [tournaments, setTournaments] = useState<readonly TournamentSummary[]>([]);
  useEffect(() => {
    const path = `/me/tournaments?limit=${MAX_LISTED}`;
    attempt(async () => setTournaments((await get<{ tournaments: TournamentSummary[] }>(path)).tournaments));
  }, []);
  return (
    <>
      {Object.entries(WORDS.organised).map(([phase, words]) => {
        const own = tournaments.filter((each) => each.phase === phase && each.organiser.id === me.value?.id);
        return own.length > 0 && <p key={phase}>{words(own.map(({ name }) => name))}</p>;
      })}
    </>
  );
}

/** The pane for deleting an account, which one that is suspended can do too. */
export function DeleteAccount(): JSX.Element {
  return (
    <Pane title={WORDS.going}>
      <p class="none">{WORDS.goingWhy}</p>
      <div class="buttons pane-foot">
        <DialogButton
          label={WORDS.delete}
          class="danger"
          accept={WORDS.delete}
          work={(values) => call('DELETE', '/me/account', values).then(loadMe)}
        >
          <p>{WORDS.goingWhy}</p>
          {me.value && <OrganisedTournaments />}
          <p>{WORDS.deleteWhy}</p>
          <CurrentPasswordField />
        </DialogButton>
      </div>
    </Pane>
  );
}
