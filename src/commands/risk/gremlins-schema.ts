// The JSON that Gremlins writes. It loads zod, so import it with `import()`.
import * as z from 'zod';
import type { Status } from '../../model/outcome.js';

export const GREMLINS_STATUSES = {
  KILLED: 'caught',
  LIVED: 'missed',
  'NOT COVERED': 'unreached',
  'TIMED OUT': 'timeout',
  'NOT VIABLE': 'invalid',
  SKIPPED: 'ignored',
  RUNNABLE: 'untried',
} as const satisfies Record<string, Status>;

const mutation = z.object({
  type: z.string().optional(),
  status: z.enum(Object.keys(GREMLINS_STATUSES) as (keyof typeof GREMLINS_STATUSES)[]),
  line: z.int().min(1, { abort: true }),
  column: z.int().optional(),
});

export const gremlinsSchema = z.object({
  go_module: z.string().optional(),
  // Go writes an empty list as null.
  files: z
    .array(z.object({ file_name: z.string(), mutations: z.array(mutation).nullable() }))
    .nullable(),
});

/** Enough to tell Gremlins' JSON from a report of ours. */
export const anyObjectSchema = z.looseObject({});
