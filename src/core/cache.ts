/** Keeps the result for each object, for as long as that lives. Further arguments count only in its first call. */
export function memoize<Key extends object, Rest extends unknown[], Value>(
  compute: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const known = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = compute(key, ...rest)));
    return value;
  };
}

/** The value for a key, which is made if it is missing. Past `most` entries, the one used longest ago is dropped. */
export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value, most = Infinity): Value {
  const value = cache.has(key) ? (cache.get(key) as Value) : make();
  // A map lists its keys in the order in which they were added.
  if (most < Infinity) cache.delete(key);
  cache.set(key, value);
  if (cache.size > most) {
    const [oldest] = cache.keys();
    cache.delete(oldest);
  }
  return value;
}
