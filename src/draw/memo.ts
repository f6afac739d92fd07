/** A function that works out its answer once for each object, and forgets it when the object goes. */
export function memo<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = work(key);
      known.set(key, value);
    }
    return value;
  };
}

/**
 * Text in one piece, at one byte to a character if that will do. What `+` gives is a tree of its parts, which every
 * picture that holds it would walk again. What `join` gives is UTF-16 if any part has ever been a property's key, and
 * so then is every picture that holds it, which is several times slower to send. V8's JSON parser narrows it again.
 */
export const flatString = (...parts: readonly [string, string, ...string[]]): string =>
  JSON.parse(JSON.stringify(parts.join('')));
