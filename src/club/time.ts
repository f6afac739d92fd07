export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

/** `Sunday 28 March 2027, 14:30 (UTC+1)`. The offset tells apart the two hours of a night when clocks go back. */
export function timeInWords(instant: number, zone: string): string {
  const format = new Intl.DateTimeFormat('en-GB', {
    timeZone: zone,
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
    timeZoneName: 'shortOffset',
  });
  const parts = Object.fromEntries(format.formatToParts(instant).map(({ type, value }) => [type, value]));
  const { weekday, day, month, year, hour, minute, timeZoneName = '' } = parts;
  return `${weekday} ${day} ${month} ${year}, ${hour}:${minute} (${timeZoneName.replace(/^GMT(\+0$)?/, 'UTC')})`;
}
