// Which variables are written again after their definition, by the project or by its tests.
import { gitBytes } from '../../system/git.js';
import type { Workspace } from '../../workspace/workspace.js';

const ASSIGNS = String.raw`(?:\.\w+|\[[^\]]*\])*(?:\s*:[^=]*|\s+\w+)?\s*(?:[-+*/|&]?=(?![=>])|\+\+|--)`;
const CHANGES = String.raw`\.(?:update|append|extend|add|set|put|push|pop|remove|delete|clear|setdefault)\(`;
/** Longer lines are generated, and would make the search slow. */
const LONGEST_LINE = 500;

/** By the text, so a namesake counts too. That costs a run of the suite, and no verdict. */
export async function overwrittenAmong(
  { root }: Workspace,
  names: readonly string[],
): Promise<Set<string>> {
  const own = [...new Set(names)];
  if (own.length === 0) return new Set();
  const search = ['grep', '--no-index', '--exclude-standard', '-IhwF'];
  const found = await gitBytes(root, [...search, ...own.flatMap((name) => ['-e', name])]);
  const write = new RegExp(String.raw`(?<![\w$])[\w$]+(?=${ASSIGNS}|${CHANGES})`, 'g');
  const counts = new Map<string, number>();
  for (const line of found?.toString().split('\n') ?? []) {
    for (const [name] of line.slice(0, LONGEST_LINE).matchAll(write))
      counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  // One is the definition.
  return new Set(own.filter((name) => (counts.get(name) ?? 0) > 1));
}
