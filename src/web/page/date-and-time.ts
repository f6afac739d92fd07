/** An instant as this device's language and zone write it. */
export const dateAndTime = (instant: number): string =>
  new Date(instant).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
