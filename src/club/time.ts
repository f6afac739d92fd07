import { DAY } from './durations.ts';
import { Refusal } from './refusal.ts';

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

type Parts = Partial<Record<Intl.DateTimeFormatPartTypes, string>>;

function partsOf(instant: number, timeZone: string, options: Intl.DateTimeFormatOptions): Parts {
  const format = new Intl.DateTimeFormat('en-GB', {
    timeZone,
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
    ...options,
  });
  return Object.fromEntries(format.formatToParts(instant).map(({ type, value }) => [type, value]));
}

/** What a zone's clocks show at an instant, as `2027-03-28T14:30`. */
export function wallTime(instant: number, zone: string): string {
  const { year, month, day, hour, minute } = partsOf(instant, zone, { month: '2-digit', day: '2-digit' });
  return `${year}-${month}-${day}T${hour}:${minute}`;
}

/** When a zone's clocks show a time. Of an hour that they show twice, it is the first; one that they skip is refused. */
export function instantOf(wall: string, zone: string): number {
  const asUtc = Date.parse(`${wall}Z`);
  if (Number.isNaN(asUtc)) throw new Refusal('malformed', 'Give a date and a time.');
  const offsets = [asUtc - DAY, asUtc + DAY].map((near) => Date.parse(`${wallTime(near, zone)}Z`) - near);
  const instants = offsets.map((offset) => asUtc - offset).filter((instant) => wallTime(instant, zone) === wall);
  if (instants.length > 0) return Math.min(...instants);
  throw new Refusal('illegal', `There is no ${wall.slice(11)} on that day in ${zone}: the clocks go forward.`);
}

/** `Sunday 28 March 2027, 14:30 (UTC+1)`. The offset tells apart the two hours of a night when clocks go back. */
export function timeInWords(instant: number, zone: string): string {
  const options = { weekday: 'long', day: 'numeric', month: 'long', timeZoneName: 'shortOffset' } as const;
  const { weekday, day, month, year, hour, minute, timeZoneName = '' } = partsOf(instant, zone, options);
  return `${weekday} ${day} ${month} ${year}, ${hour}:${minute} (${timeZoneName.replace(/^GMT(\+0$)?/, 'UTC')})`;
}
