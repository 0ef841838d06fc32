/** For a pure function of something that never changes. `decide` is asked the same many times. */
export function memo<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key) as Value;
}
