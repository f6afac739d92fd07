/** The version of everything that the pages keep in the browser. */
const FORMAT = 1;

const PREFIX = 'boardwright.';

/** What was found under a key: nothing, a value, or why there is none. */
export interface StoredValue {
  readonly value?: Readonly<Record<string, unknown>>;
  readonly fault?: 'damaged' | 'newer';
}

function textAt(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    // Storage that is turned off holds nothing. The player is told when something cannot be saved.
    return null;
  }
}

export function loadStored(key: string): StoredValue {
  const text = textAt(key);
  if (text === null) return {};
  try {
    const value = JSON.parse(text);
    return value.format === FORMAT ? { value } : { fault: value.format > FORMAT ? 'newer' : 'damaged' };
  } catch {
    return { fault: 'damaged' };
  }
}

/** Returns false if storage refused the value. */
export function saveStored(key: string, value: object): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ format: FORMAT, ...value }));
    return true;
  } catch {
    return false;
  }
}

/** The keys in use that begin so. */
export function keysFrom(start: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

export const removeStored = (key: string): void => localStorage.removeItem(PREFIX + key);
