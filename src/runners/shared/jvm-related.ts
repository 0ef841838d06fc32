// Which test classes of a Maven or Gradle build are likely to catch a mutant.
import { basename, join } from 'node:path';
import { listFolder, readText, statOf } from '../../system/files.js';
import { foldersUp } from './jvm.js';

const SOURCE = /\.(java|kt|groovy|scala)$/;
const OUTPUT = /^(target|build|node_modules)$/;

function filesIn(folder: string, inSources: boolean): string[] {
  return listFolder(folder).flatMap((name) => {
    // Among the sources, `build` is a package.
    if (name.startsWith('.') || (!inSources && OUTPUT.test(name))) return [];
    const path = join(folder, name);
    return statOf(path)?.isDirectory() ? filesIn(path, inSources || name === 'src') : [path];
  });
}

/** The files of the repository that holds `directory`, without build output. */
export function filesOutsideBuilds(directory: string): string[] {
  try {
    return filesIn(foldersUp(directory).at(-1) ?? directory, false);
  } catch {
    // An unreadable folder only costs the shortcut.
    return [];
  }
}

const namesIn = (text = '') => new Set(text.match(/[\p{L}\p{N}_]+/gu));

/**
 * Those of the classes that `ran` which are related to the file at `path`, by their full names.
 * Nothing if there is none, or if they are most of the suite.
 */
export function relatedClasses(
  ran: string[],
  files: string[],
  path: string,
  earlierCatcher?: string,
): string[] | undefined {
  const subject = basename(path).replace(SOURCE, '');
  const namesakes = [`${subject}Test`, `${subject}Tests`, `Test${subject}`];
  const likely = new Set([...namesakes, ...namesIn(earlierCatcher)]);
  const sources = files
    .filter((file) => SOURCE.test(file))
    .map((file) => ({ file, dotted: file.replace(SOURCE, '').replace(/[\\/]/g, '.') }));
  const classes = [...new Set(ran.map((name) => name.replace(/\$.*/, '')))].sort();

  const related = classes.flatMap((name) => {
    const [source, twin] = sources.filter(({ dotted }) => dotted.endsWith(`.${name}`));
    // A filter would also select the twin, which the command may leave out.
    if (!source || twin) return [];
    const isLikely = likely.has(name.replace(/.*\./, ''));
    return isLikely || namesIn(readText(source.file)).has(subject) ? [{ name, isLikely }] : [];
  });
  // When nearly every test names the class, its namesakes are still worth a try.
  return [related, related.filter(({ isLikely }) => isLikely)]
    .find(({ length }) => length > 0 && length <= classes.length / 2)
    ?.map(({ name }) => name);
}
