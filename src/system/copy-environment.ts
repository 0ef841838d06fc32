/** The environment that leads the tests to the copy, and not back to the checkout. */
import type { Place } from './journal.js';
import { repoint } from './paths.js';
import type { Environment } from './supervisor.js';
import { TOOLCHAINS } from './toolchains/index.js';

export async function copyEnvironment(
  original: Environment,
  root: string,
  copy: Place,
): Promise<Environment> {
  const moved = (text: string) => repoint(text, root, copy.root);
  const env: Environment = Object.fromEntries(
    Object.entries(original).map(([name, value]) => [name, value && moved(value)]),
  );
  for (const { variablesForCopy } of TOOLCHAINS) {
    Object.assign(env, await variablesForCopy?.({ root, original, copyRoot: copy.root, env }));
  }
  return env;
}
