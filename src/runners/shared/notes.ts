// What only jest or vitest knows, once it has read its configuration. Their hooks append lines:
// `file PATH`: a test file ran. `shared`: test files share memory. `lasting`: a resident holds
// something that only its end clears. `workers`: a test file ran outside jest's own process.
import { join } from 'node:path';
import type { FastPath } from '../../model/fast-path.js';
import type { Launch } from '../../model/suite.js';
import { readText } from '../../system/files.js';

/** The one test file that a runner's output can mean by this relative path. */
type FileFor = (printed: string) => string | undefined;

/** The fast path of a runner whose hooks keep notes. `own` gives the rest of it. */
export function withNotes(
  launch: Launch,
  cleans: FastPath['cleans'],
  own: (fileFor: FileFor, ranInBand: () => boolean) => FastPath,
): FastPath {
  let path: string | undefined;
  const lines = () => [...new Set(((path && readText(path)) ?? '').split('\n'))];
  const filesIn = (all: string[]) => all.flatMap((one) => /^file (.*)/.exec(one)?.[1] ?? []);

  function keeping(folder?: string): Launch {
    path ??= folder && join(folder, 'notes');
    return { ...launch, env: { ...launch.env, BUGBAIT_NOTES: path } };
  }

  function fileFor(printed: string): string | undefined {
    const slashed = (text: string) => text.replaceAll('\\', '/');
    const end = `/${slashed(printed).replace(/^(\.\.\/)+/, '')}`;
    const [file, ...others] = filesIn(lines()).filter((one) => slashed(one).endsWith(end));
    return others.length === 0 ? file : undefined;
  }

  const ranInBand = () => filesIn(lines()).length > 0 && !lines().includes('workers');

  return {
    ...own(fileFor, ranInBand),
    keeping,
    resident: () => keeping(),
    ranFiles: () => filesIn(lines()),
    reloads: true,
    takesPaths: true,
    get isolates() {
      const all = lines();
      return filesIn(all).length > 0 && !all.includes('shared');
    },
    get cleans() {
      return path !== undefined && !lines().includes('lasting') ? cleans : undefined;
    },
  };
}
