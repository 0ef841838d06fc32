import type { core, ZodType } from 'zod';
import { codeOf, messageOf, UserError } from '../model/errors.js';
import { readGivenText } from './given-text.js';

export interface JsonFormat<T> {
  /** What the file should be, for errors: `a bugbait report`. */
  name: string;
  schema: ZodType<T>;
  megabytes: number;
  /** A sentence that ends each error. */
  remedy: string;
}

/**
 * Millions of problems would fill the memory. This stops at the first wrong type, and at a failed
 * check that has `abort: true`.
 */
const FIRST_PROBLEM: core.ParseContextInternal<core.$ZodIssue> = { abortEarly: true };

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Node 20 gives only an offset.
    const message = messageOf(error).replace(/at position (\d+).*/, (_, offset: string) => {
      const lines = text.slice(0, Number(offset)).split('\n');
      return `at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    });
    throw new Error(`it is not JSON (${message})`, { cause: error });
  }
}

/** As in `mutants[3].line`. */
function placeOf(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return steps.join('').replace(/^\./, '') || 'the top level';
}

/** Reads a file that anyone may have written. An error names the file and the place in it. */
export function readJsonFile<T>(path: string, format: JsonFormat<T>): T {
  try {
    const parsed = format.schema.safeParse(
      parse(readGivenText(path, format.megabytes)),
      FIRST_PROBLEM,
    );
    if (parsed.success) return parsed.data;
    const [issue] = parsed.error.issues;
    throw new Error(`at ${placeOf(issue?.path ?? [])}: ${issue?.message}`);
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
    throw new UserError(`Could not read ${path} as ${format.name}: ${cause}. ${format.remedy}`);
  }
}
