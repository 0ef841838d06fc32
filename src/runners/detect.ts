import { dirname, relative, resolve, sep } from 'node:path';
import type { Detected } from '../model/suite.js';
import { packageScript } from './node/package-script.js';
import { ancestors } from './shared/project.js';
import { quotePath } from '../system/shell.js';
import { RUNNERS } from './list.js';
import type { Runner } from './runner.js';

type Detector = Pick<Runner, 'languages' | 'detect'>;

const DETECTORS: Detector[] = [packageScript, ...RUNNERS];
const known = new Map<string, Detected | undefined>();

function detectIn(directory: string, language?: string): Detected | undefined {
  const key = `${language}:${directory}`;
  if (!known.has(key)) {
    const fitting = DETECTORS.filter(({ languages }) => !language || languages.includes(language));
    const first = (found: Detected | undefined, { detect }: Detector) =>
      found ?? detect?.(directory);
    known.set(key, fitting.reduce(first, undefined));
  }
  return known.get(key);
}

/** The command that a user would type to test a changed file, which is relative to `cwd`. */
export function detectCommand(cwd: string, file: string, language: string): Detected | undefined {
  const own = detectIn(cwd, language);
  if (own) return own;
  const above = ancestors(cwd);
  for (const folder of ancestors(dirname(resolve(cwd, file)))) {
    if (above.includes(folder)) break;
    const found = detectIn(folder, language);
    if (!found) continue;
    const path = relative(cwd, folder).replaceAll(sep, '/');
    return {
      command: `cd ${quotePath(path)} && ${found.command}`,
      evidence: `${found.evidence} in ${path}`,
    };
  }
  return detectIn(cwd);
}
