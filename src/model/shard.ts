/** As many jobs as a matrix may have. */
export const MOST_SHARDS = 256;

/** Without `max`: how many mutants the fast engine tries, and how many get the whole command. */
export const MOST_FAST = 1000;
export const MOST_SLOW = 50;

/** `index` counts from 1. */
export interface Shard {
  index: number;
  total: number;
}

/** What a shard's report says of it. */
export interface ShardRecord extends Shard {
  /** A digest of the planned mutants, `max` and `seed`. Absent after an error. */
  plan?: string;
  /** The ids that `max` chose for all shards together. Absent if the run did not get that far. */
  chosen?: string[];
}

/** What a merge had to do without. It makes the verdict void. */
export interface Lacking {
  /** The shards that gave no report. Empty, with no mutants, when there was no report at all. */
  shards: number[];
  /** Chosen mutants that fell to no shard, because the shards chose differently. */
  mutants: number;
}

/** Deals the chosen mutants out like cards, so that shares differ by one at most. */
export function shareOf<T>(chosen: readonly T[], shard?: Shard): T[] {
  return chosen.filter((_, place) => !shard || place % shard.total === shard.index - 1);
}
