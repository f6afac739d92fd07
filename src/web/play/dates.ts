// PGN's `Date` and `Time` tags, which are in local time.

const padded = (parts: readonly number[]): string[] => parts.map((part) => String(part).padStart(2, '0'));

export function dateTags(instant: number): { Date: string; Time: string } {
  const at = new Date(instant);
  return {
    Date: padded([at.getFullYear(), at.getMonth() + 1, at.getDate()]).join('.'),
    Time: padded([at.getHours(), at.getMinutes(), at.getSeconds()]).join(':'),
  };
}

/** As much of the two tags as is known, as the reader's language writes it. */
export function dateInWords({ Date: date = '', Time: time = '' }: Readonly<Record<string, string>>): string {
  const isTimed = /^\d\d:\d\d:\d\d$/.test(time);
  const at = new Date(`${date.replaceAll('.', '-')}T${isTimed ? time : '12:00'}`);
  if (!/^\d{4}\.\d\d\.\d\d$/.test(date) || Number.isNaN(at.getTime())) return date.replace(/\.?\?+/g, '');
  return at.toLocaleString(undefined, { dateStyle: 'long', timeStyle: isTimed ? 'short' : undefined });
}
