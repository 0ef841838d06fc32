// Reads our report.json or Gremlins' JSON. It loads zod, so import it with `import()`.
import * as z from 'zod';
import { UserError } from '../../model/errors.js';
import type { Status } from '../../model/outcome.js';
import type { Row } from '../../model/report.js';
import type { Trial } from '../../model/risk.js';
import { readJsonFile } from '../../system/json-file.js';
import { readReport } from '../../system/report-file.js';

/** Gremlins' paths start at its module. Ours, in either format, start at the repository. */
export type Mutations = { rows: Row[] } | { trials: Trial[]; module?: string };

const STATUSES = {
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
  status: z.enum(Object.keys(STATUSES) as (keyof typeof STATUSES)[]),
  line: z.int().min(1, { abort: true }),
  column: z.int().optional(),
});

const gremlins = z.object({
  go_module: z.string().optional(),
  // Go writes an empty list as null.
  files: z
    .array(z.object({ file_name: z.string(), mutations: z.array(mutation).nullable() }))
    .nullable(),
});

const FORMAT = {
  name: 'a mutation report',
  megabytes: 32,
  remedy: "Give bugbait's report.json, or the file from gremlins unleash --output.",
};

export async function readMutations(path: string): Promise<Mutations> {
  const top = readJsonFile(path, { ...FORMAT, schema: z.looseObject({}) });
  if ('schema' in top || 'mutants' in top) {
    const { result, mutants } = await readReport(path);
    if (result === 'error')
      throw new UserError(`${path} is the report of a run that failed. Give one with verdicts.`);
    return { rows: mutants };
  }
  const { go_module: module, files } = readJsonFile(path, { ...FORMAT, schema: gremlins });
  const trials = (files ?? []).flatMap(({ file_name: file, mutations }) =>
    (mutations ?? []).map(({ type = 'a mutant', status, line, column = 1 }) => ({
      ...{ file, line, column },
      status: STATUSES[status],
      description: type,
    })),
  );
  return { trials, module };
}
