// Parts a change's files into those of the tests and those of the program.
import { isProgram } from '../../../languages/index.js';
import type { Change, Revision } from '../../../model/change.js';
import { UserError } from '../../../model/errors.js';
import type { Source } from '../../../model/source.js';
import { belongsToTests, pathObjector } from '../../../mutate/select.js';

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
const PROSE = /(^|\/)(README|CHANGELOG|LICENSE)[^/]*$/i;
/** An older one would have a tool install packages again, or is never read by a program. */
const NOT_OF_THE_PROGRAM =
  /(^|\/)(\.|docs?\/)|^[^/]*$|(^|\/)(package(-lock)?\.json|pom\.xml|go\.(mod|sum)|requirements[^/]*)$|\.(lock|toml|gradle|kts|csproj|mdx?|rst)$/;

const RUST_TEXT = /'\\?"'|\/\/.*|\br(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"/g;

/** Rust keeps a file's tests in a module at its end. */
function testModuleOf({ path, text }: Source): { code: string; tests: string } {
  const start = path.endsWith('.rs')
    ? text.search(/^#\[cfg\(test\)\]\s+(#\[.*\s+)*(pub )?mod \w+ \{/m)
    : -1;
  const closings = text.slice(start).replace(RUST_TEXT, '').match(/^\}/gm)?.length;
  const end = start >= 0 && closings === 1 && /^\}\s*$(?![^])/m.test(text) ? start : text.length;
  return { code: text.slice(0, end), tests: text.slice(end) };
}

function splitFile(revision: Revision, { tests, program }: Sides): void {
  const { before, now } = revision;
  const [old, fresh] = [before, now].map((side) => side && testModuleOf(side));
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
      RUNNER_SETTINGS.test(path) ||
      SNAPSHOT.test(path));
  const isOfProgram = (path: string) =>
    path.startsWith(prefix) &&
    (isProgram(path)
      ? objection(path) !== 'tool configuration'
      : !NOT_OF_THE_PROGRAM.test(path.slice(prefix.length)));
  const isWanted = (path: string) => isOfTests(path) || isOfProgram(path);

  const paths = [...change.paths, ...(change.gone ?? [])].filter(isWanted);
  if (!change.revisions || !paths.some((path) => isOfTests(path) || path.endsWith('.rs')))
    return undefined;
  if (paths.length > MOST_FILES) throw new UserError(`The change has over ${MOST_FILES} files.`);

  const sides: Sides = { tests: [], program: [] };
  for (const revision of await change.revisions(isWanted)) {
    const { before, now } = revision;
    if (before?.path === now?.path && before?.text === now?.text) continue;
    if (isOfTests(before?.path) || isOfTests(now?.path)) sides.tests.push(revision);
    else splitFile(revision, sides);
  }
  return sides.tests.length > 0 ? sides : undefined;
}
