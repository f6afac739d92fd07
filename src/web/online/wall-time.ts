// Only the pages that arrange a game's time import this, so only they load the polyfill.
import { Temporal } from 'temporal-polyfill';
import { ONLINE_WORDS } from './words.ts';

/** What a zone's clocks show at an instant, as `2027-03-28T14:30`. */
export const wallTime = (instant: number, zone: string): string =>
  Temporal.Instant.fromEpochMilliseconds(instant)
    .toZonedDateTimeISO(zone)
    .toPlainDateTime()
    .toString({ smallestUnit: 'minute' });

/** When a zone's clocks show a time. Of an hour that they show twice, it is the first; one that they skip is refused. */
export function instantOf(wall: string, zone: string): number {
  if (Number.isNaN(Date.parse(`${wall}Z`))) throw new Error(ONLINE_WORDS.noTime);
  const zoned = Temporal.PlainDateTime.from(wall).toZonedDateTime(zone, { disambiguation: 'earlier' });
  if (!zoned.toPlainDateTime().equals(wall)) throw new Error(ONLINE_WORDS.skippedTime(wall.slice(11), zone));
  return zoned.epochMilliseconds;
}
