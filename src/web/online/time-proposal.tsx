import type { JSX } from 'preact';
import { DAY } from '../../club/durations.ts';
import type { NewSuggestion } from '../../club/schemas/tournaments.ts';
import { MAX_LENGTH } from '../../club/sizes.ts';
import { type FormValues, TextField } from './form.tsx';
import { zoneInWords } from './time.ts';
import { instantOf, wallTime } from './wall-time.ts';
import { ONLINE_WORDS } from './words.ts';

interface Props {
  readonly zone: string;
  /** The time to begin from. By default, tomorrow evening. */
  readonly time?: number | null | undefined;
}

/** The fields for suggesting a time, which `timeProposalOf` reads. */
export function TimeProposalFields({ zone, time }: Props): JSX.Element {
  const first = time ? wallTime(time, zone) : wallTime(Date.now() + DAY, zone).replace(/T.*/, 'T19:00');
  return (
    <>
      <TextField
        label={ONLINE_WORDS.when}
        name="time"
        type="datetime-local"
        first={first}
        hint={ONLINE_WORDS.inZone(zoneInWords(zone))}
      />
      <TextField label={ONLINE_WORDS.comment} name="comment" maxLength={MAX_LENGTH.remark} autocomplete="off" />
    </>
  );
}

export const timeProposalOf = ({ time = '', comment = '' }: FormValues, zone: string): NewSuggestion => ({
  time: instantOf(time, zone),
  comment,
});
