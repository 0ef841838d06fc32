// Reads our report.json or Gremlins' JSON. It loads zod, so import it with `import()`.
import { UserError } from '../../model/errors.js';
import { anyObjectSchema, GREMLINS_STATUSES, gremlinsSchema } from './gremlins-schema.js';
import type { Row } from '../../model/report.js';
import type { MutantResult } from './ranking.js';
import { readJsonFile } from '../../system/json-file.js';
import { readReport } from '../../system/report-file.js';

/** Gremlins' paths start at its module. Ours, in either format, start at the repository. */
export type Mutations = { rows: Row[] } | { trials: MutantResult[]; module?: string };

const FORMAT = {
  name: 'a mutation report',
  megabytes: 32,
  remedy: "Give bugbait's report.json, or the file from gremlins unleash --output.",
};

export async function readMutations(path: string): Promise<Mutations> {
  const top = readJsonFile(path, { ...FORMAT, schema: anyObjectSchema });
  if ('schema' in top || 'mutants' in top) {
    const { result, mutants } = await readReport(path);
    if (result === 'error')
      throw new UserError(`${path} is the report of a run that failed. Give one with verdicts.`);
    return { rows: mutants };
  }
  const { go_module: module, files } = readJsonFile(path, { ...FORMAT, schema: gremlinsSchema });
  const trials = (files ?? []).flatMap(({ file_name: file, mutations }) =>
    (mutations ?? []).map(({ type = 'a mutant', status, line, column = 1 }) => ({
      file,
      line,
      column,
      status: GREMLINS_STATUSES[status],
      description: type,
    })),
  );
  return { trials, module };
}
