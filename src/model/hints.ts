/** What earlier runs learnt. It decides only the order of tests, so it cannot change a verdict. */
export interface Hints {
  /** By mutant id, the test that caught it. Both maps have their oldest entries first. */
  catchers: Map<string, string>;
  /** By test, how long it took by itself. */
  seconds: Map<string, number>;
}

export function remember<Value>(entries: Map<string, Value>, key: string, value: Value): void {
  entries.delete(key);
  entries.set(key, value);
}
