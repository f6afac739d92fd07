import type { JSX } from 'preact';
import type { TournamentChange, TournamentSummary } from '../../club/schemas/tournaments.ts';
import { MAX_LENGTH } from '../../club/sizes.ts';
import { Checkbox, type FormValues, TextField } from './form.tsx';
import { ONLINE_WORDS } from './words.ts';

/** The fields for what an organiser can change at any time, which `detailsOf` reads. */
export function TournamentFields({ first }: { readonly first?: TournamentSummary }): JSX.Element {
  const words = ONLINE_WORDS.tournamentFields;
  return (
    <>
      <TextField label={words.name} name="name" first={first?.name} maxLength={MAX_LENGTH.title} autocomplete="off" />
      <TextField
        label={words.about}
        name="about"
        first={first?.about}
        maxLength={MAX_LENGTH.remark}
        autocomplete="off"
      />
      <Checkbox label={words.byInvitation} name="byInvitation" first={first?.byInvitation} />
    </>
  );
}

export const detailsOf = ({ name, about, byInvitation }: FormValues): TournamentChange => ({
  name,
  about,
  byInvitation: byInvitation !== undefined,
});
