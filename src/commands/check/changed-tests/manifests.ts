// A runner's settings inside a manifest. Only they go back, or a tool would install packages again.
import type { Revision } from '../../../model/change.js';
import { parseManifest } from '../../../runners/shared/project.js';
import { replaceAt } from '../../../system/formats/json-text.js';

export const MANIFEST = /(^|\/)(pyproject\.toml|setup\.cfg|tox\.ini|package\.json)$/;

const PYTEST_SECTION = /^\[(tool[.:])?pytest\b[^\]\n]*\].*(\r?\n(?!\[).*)*(\r?\n)?/gm;
const RUNNER_KEYS = ['jest', 'mocha', 'ava'];

function withOldSections(before: string, now: string): string {
  const [old, fresh] = [before, now].map((text) => text.match(PYTEST_SECTION)?.join('') ?? '');
  const bare = (text = '') => text.replace(/(^|\s)#.*|\s/gm, '');
  if (bare(old) === bare(fresh)) return now;
  if (!fresh) return `${now}\n${old}`;
  const texts = [old && `${old.trimEnd()}\n\n`];
  return now.replace(PYTEST_SECTION, () => texts.pop() ?? '');
}

function withOldKeys(before: string, now: string): string {
  const [old, fresh] = [before, now].map(parseManifest);
  if (!old || !fresh) return now;
  return RUNNER_KEYS.filter(
    (key) => fresh[key] && JSON.stringify(old[key]) !== JSON.stringify(fresh[key]),
  ).reduce((text, key) => replaceAt(text, [key], old[key] ?? {}), now);
}

/** The edit of those settings alone. Nothing if the change leaves them as they were. */
export function settingsEditOf(revision: Revision): Revision | undefined {
  const { before, now } = revision;
  if (!before || !now) return undefined;
  const text = (now.path.endsWith('.json') ? withOldKeys : withOldSections)(before.text, now.text);
  return text === now.text ? undefined : { ...revision, before: { ...now, text } };
}
