import { readText } from '../../system/files.js';
import { hasWord, textOf, toWords } from '../command/words.js';
import { foldersUp } from '../shared/jvm.js';
import { filesOutsideBuilds, relatedClasses } from '../shared/jvm-related.js';
import type { Runner } from '../runner.js';

const FILTER = /(^|[\s'"=]|-D)(test|(surefire\.)?((in|ex)cludes(File)?|suiteXmlFiles))=/;
/** `-Dtest` replaces these, and would bring back methods that they leave out. */
const FILTER_IN_POM =
  /<(in|ex)cludes?>[^<]*#|<(surefire\.)?(test|(in|ex)cludesFile|suiteXmlFiles)>/;
const CLASS_RAN = /Tests run: [1-9]\d*, .{1,200} -{1,2} in ([\w.$]+)\s*$/gm;

/** The classes that Surefire ran. None if it has more executions: each would run what `-Dtest` names. */
function classesRun(output: string): string[] {
  const goals = output
    .split(/^\[INFO\] --- /m)
    .filter((goal) => /^\S*surefire\S*:test /.test(goal));
  const isPlain = goals.every((goal) => /^\S+ \(default-(test|cli)\)/.test(goal));
  if (!isPlain || /^\[\d+ bytes left out\]$/m.test(output)) return [];
  return goals.flatMap((goal) => [...goal.matchAll(CLASS_RAN)].map(([, name = '']) => name));
}

export const related: Runner['related'] = ({ directory, wrapper, args }, path, output, catcher) => {
  // Without this, the tests have refused added arguments.
  if (!hasWord(args, /^-Dsurefire\.skipAfterFailureCount=1$/)) return undefined;
  const options = [
    textOf([...wrapper, ...args]),
    process.env.MAVEN_ARGS,
    process.env.MAVEN_OPTS,
    ...foldersUp(directory).map((folder) => readText(`${folder}/.mvn/maven.config`)),
  ];
  if (FILTER.test(options.join(' '))) return undefined;
  const files = filesOutsideBuilds(directory);
  const poms = files.filter((file) => file.endsWith('pom.xml'));
  if (poms.some((pom) => FILTER_IN_POM.test(readText(pom) ?? ''))) return undefined;
  const classes = relatedClasses(classesRun(output), files, path, catcher);
  const rest = ['-Dsurefire.failIfNoSpecifiedTests=false', '-DfailIfNoTests=false', '-DskipITs'];
  return classes && [...args, ...toWords(`-Dtest=${classes.join(',')}`, ...rest)];
};
