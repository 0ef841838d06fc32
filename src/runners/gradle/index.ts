import { assetPath } from '../../system/assets.js';
import { quoteWord } from '../../system/shell.js';
import { toWords } from '../command/words.js';
import { jvmPath } from '../jvm/fast.js';
import {
  diagnosticIn,
  errorsIn,
  foldersUp,
  pathFrom,
  roleOfTasks,
  withOptions,
  wordsCalling,
  wrapperIn,
} from '../shared/jvm.js';
import type { Runner } from '../runner.js';
import { summarise } from '../shared/summaries.js';
import { scriptIn, testTasksIn } from './tasks.js';

const PROGRAM = /^gradlew?$/;
/** A cached pass is no verdict, and a daemon would outlive the run. */
const SETTINGS = [
  ...['daemon', 'caching', 'configuration-cache'].map((name) => `-Dorg.gradle.${name}=false`),
  '-Dorg.gradle.project.kotlin.compiler.execution.strategy=in-process',
];
const UNWANTED = /^(--(daemon|(build|configuration)-cache|continuous|continue|quiet|scan)|-[qt])$/;

const VALUED = /^(-[pxIbcg]|--(project-dir|exclude-task|init-script|console|tests))$/;
const CHECK =
  /(^|:)(checkstyle|pmd|spotbugs|spotless|javadoc|sonar|ktlint|detekt|lintKotlin|apiCheck)\w*$/;
const BUILD = /(^|:)(clean|assemble|jar|classes|testClasses|(compile|kapt|ksp)\w*)$/;

const SUMMARY = /^\d+ tests? completed, \d+ failed.*|^(> Task )?\S{0,300}:test NO-SOURCE$/gm;

function judge(line: string) {
  if (/ [1-9]\d* failed/.test(line)) return 'failed';
  return /^[1-9]/.test(line) ? 'passed' : 'none';
}

export const gradle: Runner = {
  languages: ['java', 'kotlin'],
  recognise: (words) => wordsCalling(PROGRAM, words),
  roleOf: (words) =>
    roleOfTasks({ program: PROGRAM, valued: VALUED, check: CHECK, build: BUILD }, words),

  tune({ args: given }, mayAdd) {
    const own = ['--no-daemon', '--no-build-cache', '--console=plain'];
    if (mayAdd) own.push('--init-script', assetPath('runners/gradle/init.gradle'));
    const args = given.filter(
      ({ value }) => !UNWANTED.test(value) && !own.slice(0, 3).includes(value),
    );
    return { args: [...toWords(...own), ...args] };
  },

  // The init script names the classes that ran, and reads this property.
  env: () => withOptions('GRADLE_OPTS', SETTINGS),

  fastPath: ({ args }, launch) =>
    args.some(({ value }) => value === assetPath('runners/gradle/init.gradle'))
      ? jvmPath(launch, {
          passing: (option) => ({ BUGBAIT_AGENT: option }),
          building: { ...launch, env: { ...launch.env, BUGBAIT_SKIP_TESTS: 'true' } },
          failureIn(output) {
            const parts =
              /^([\w.$]{1,300})(?:\[\w+\])? > ([^([\n]{1,300}?)(?:(?:[([]| > ).{0,300})? FAILED$/m.exec(
                output,
              );
            return parts ? [parts[1]!, parts[2]!] : undefined;
          },
        })
      : 'Gradle runs without the init script that tells its tests apart',

  summary: SUMMARY,
  read(output) {
    const task = /^Execution failed for task '(.{1,300}?)'/m.exec(output)?.[1];
    const isRejected = task !== undefined && (CHECK.test(task) || BUILD.test(task));
    // Without the init script, tests that pass print no summary.
    const ranQuietly =
      /^(> Task )?\S{0,300}:test$/m.test(output) && !/tests? completed, /.test(output);
    return {
      tests: ranQuietly ? undefined : summarise(output, SUMMARY, judge),
      failedTest: /^([^\s>].{0,300} > .{1,300}) FAILED$/m.exec(output)?.[1],
      rejection: isRejected ? (diagnosticIn(output) ?? `${task} failed`) : undefined,
      errorsAt: isRejected ? errorsIn(output) : undefined,
      uncompilable: /(^|:)compile\w*$/.test(task ?? ''),
    };
  },

  detect(directory) {
    const evidence = scriptIn(directory, 'build') ?? scriptIn(directory, 'settings');
    if (!evidence) return undefined;
    const root = foldersUp(directory).find((folder) => scriptIn(folder, 'settings')) ?? directory;
    const program = wrapperIn(root, directory, 'gradlew', 'gradlew.bat') ?? 'gradle';
    const project = root === directory ? '' : ` -p ${quoteWord(pathFrom(directory, root))}`;
    return { command: `${program}${project} ${testTasksIn(directory).join(' ')}`, evidence };
  },
};
