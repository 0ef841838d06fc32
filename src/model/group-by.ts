/** Groups in order of first appearance. Node 20 has no `Map.groupBy`. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The same groups, without their keys. None is empty. */
export function groupsOf<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => unknown,
): [Item, ...Item[]][] {
  return [...groupBy(items, keyOf).values()] as [Item, ...Item[]][];
}
