/** The environment that leads the tests to the copy, and not back to the checkout. */
import { repoint } from '../../system/paths.js';
import type { Environment } from '../../system/supervisor.js';
import { TOOLCHAINS } from '../toolchains/index.js';
import type { Move } from '../toolchains/toolchain.js';

export async function moveEnvironment(from: Omit<Move, 'env'>): Promise<Move> {
  const { root, copyRoot, original } = from;
  const env: Environment = Object.fromEntries(
    Object.entries(original).map(([name, value]) => [
      name,
      value && repoint(value, root, copyRoot),
    ]),
  );
  const move = { ...from, env };
  for (const { variablesForCopy } of TOOLCHAINS) Object.assign(env, await variablesForCopy?.(move));
  return move;
}
