import type { Spelling } from '../model/language.js';

/** What the languages that took their syntax from C share. Each overrides what it writes otherwise. */
export const C_LIKE = {
  booleans: ['true', 'false'],
  logic: [['&&', '||']],
  opposites: [['==', '!=']],
  jumps: ['break', 'continue'],
  // The condition stays: it may declare a variable, or be the only use of one.
  force: (condition, value) => `${value ? 'true ||' : 'false &&'} (${condition})`,
  negate: (condition) => `!(${condition})`,
} satisfies Partial<Spelling>;
