// Parts a change's files into those of the tests and those of the program.
import { isProgram } from '../../../languages/index.js';
import type { Change, Revision } from '../../../model/change.js';
import { UserError } from '../../../model/errors.js';
import { splitAtTestModule } from '../../../mutate/outline/test-module.js';
import { belongsToTests, pathObjector } from '../../../mutate/select.js';
import { MANIFEST, settingsEditOf } from './manifests.js';

/** In each, `before` is what to plant to take back that side alone. */
export interface Sides {
  tests: Revision[];
  program: Revision[];
}

const MOST_FILES = 300;

/** These decide which tests run, and how. */
export const RUNNER_SETTINGS =
  /(^|\/)(conftest\.py|\.?pytest\.(ini|toml)|(jest|vitest)\.(config|setup|workspace)\.\w+|setupTests\.\w+|\.mocharc\.\w+|\.rspec|phpunit\.xml(\.dist)?)$|(^|\/)__mocks__\//;
const SNAPSHOT = /\.(snap|golden)$/;
/** Deeper down, as in a Django application, these are the program's data. */
const FIXTURE = /^(test[-_]?)?fixtures\//;
const PROSE = /(^|\/)(README|CHANGELOG|LICENSE)[^/]*$/i;
/** An older one would have a tool install packages again, or is never read by a program. */
const NOT_OF_THE_PROGRAM =
  /(^|\/)(\.|docs?\/)|^[^/]*$|(^|\/)(package-lock\.json|pom\.xml|go\.(mod|sum)|requirements[^/]*|(Cargo|uv|poetry|pixi|rust-toolchain|\w+\.versions)\.toml)$|\.(lock|gradle|kts|csproj|mdx?|rst)$/;

async function splitFile(revision: Revision, { tests, program }: Sides): Promise<void> {
  const { before, now } = revision;
  const old = before && (await splitAtTestModule(before));
  const fresh = now && (await splitAtTestModule(now));
  if (!now || !fresh || (old?.tests ?? '') === fresh.tests) return void program.push(revision);
  tests.push({ ...revision, before: { ...now, text: fresh.code + (old?.tests ?? '') } });
  if (old?.code.trimEnd() === fresh.code.trimEnd()) return;
  program.push({ before: before && { ...before, text: old!.code + fresh.tests }, now });
}

/** Nothing if the change leaves the tests alone. `directory` is the working directory. */
export async function sidesOf(change: Change, directory: string): Promise<Sides | undefined> {
  const prefix = directory && `${directory}/`;
  const objection = pathObjector({ include: [], exclude: [], directory });
  const isOfTests = (path?: string) =>
    path?.startsWith(prefix) === true &&
    !PROSE.test(path) &&
    (belongsToTests(path.slice(prefix.length)) ||
      (FIXTURE.test(path.slice(prefix.length)) && !isProgram(path)) ||
      RUNNER_SETTINGS.test(path) ||
      SNAPSHOT.test(path));
  const isOfProgram = (path: string) =>
    path.startsWith(prefix) &&
    (isProgram(path)
      ? objection(path) !== 'tool configuration'
      : !NOT_OF_THE_PROGRAM.test(path.slice(prefix.length)));
  const isManifest = (path = '') => path.startsWith(prefix) && MANIFEST.test(path);
  const mayHoldTests = (path: string) => isOfTests(path) || path.endsWith('.rs');
  const isWanted = (path: string) => isOfTests(path) || isManifest(path) || isOfProgram(path);

  const paths = [...change.paths, ...(change.gone ?? [])].filter(isWanted);
  if (!change.revisions) return undefined;
  // Most edits of a manifest leave its runner's settings alone, and then nothing else need be read.
  if (!paths.some(mayHoldTests)) {
    const manifests = paths.some(isManifest) ? await change.revisions(isManifest) : [];
    if (!manifests.some(settingsEditOf)) return undefined;
  }
  if (paths.length > MOST_FILES) throw new UserError(`The change has over ${MOST_FILES} files.`);

  const sides: Sides = { tests: [], program: [] };
  for (const revision of await change.revisions(isWanted)) {
    const { before, now } = revision;
    if (before?.path === now?.path && before?.text === now?.text) continue;
    if (isOfTests(before?.path) || isOfTests(now?.path)) sides.tests.push(revision);
    else if (isManifest((now ?? before)?.path))
      sides.tests.push(...[settingsEditOf(revision) ?? []].flat());
    else await splitFile(revision, sides);
  }
  return sides.tests.length > 0 ? sides : undefined;
}
