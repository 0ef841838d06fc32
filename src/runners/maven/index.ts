import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../system/files.js';
import { readData, valuesNamed } from '../../system/formats/index.js';
import { quoteWord } from '../../system/shell.js';
import { callWith } from '../command/call.js';
import { hasWord, toWords } from '../command/words.js';
import { jvmPath } from '../jvm/fast.js';
import {
  diagnosticIn,
  errorsIn,
  foldersUp,
  pathFrom,
  roleOfTasks,
  tasksAmong,
  withOptions,
  wordsCalling,
  wrapperIn,
} from '../shared/jvm.js';
import type { Invocation, Runner, Variables } from '../runner.js';
import { summarise } from '../shared/summaries.js';

const PROGRAM = /^mvn[wd]?$/;
const SKIPPED =
  `checkstyle pmd cpd spotbugs findbugs jacoco enforcer rat license spotless.check spotless.apply
  fmt formatter impsort spring-javaformat animal.sniffer forbiddenapis modernizer japicmp revapi
  maven.javadoc maven.deploy ktlint detekt kover`.split(/\s+/);
const SETTINGS = [
  ...SKIPPED.map((plugin) => `-D${plugin}.skip=true`),
  '-Dmaven.compiler.failOnWarning=false',
  // Otherwise only the changed file is compiled, and other classes keep its old constants.
  '-Dmaven.compiler.useIncrementalCompilation=true',
  '-Dmaven.test.failure.ignore=false',
  '-Dmaven.build.cache.enabled=false',
  '-Dmvnd.noDaemon=true',
  '-Dkotlin.compiler.daemon=false',
];

export const STOPS_EARLY = '-Dsurefire.skipAfterFailureCount=1';

const VALUED =
  /^(-(pl|rf|gs|[fPsTDtl])|--(projects|file|settings|activate-profiles|threads|define))$/;
const CHECK =
  /^(checkstyle|pmd|spotbugs|spotless|enforcer|apache-rat|jacoco|javadoc|sonar|ktlint|detekt):/;
const BUILD = /^(clean|validate|compile|test-compile|(generate|process)-[a-z-]+|dependency:.*)$/;
const SKIPS_TESTS = /^-D(skipTests|maven\.test\.skip)(=true)?$/;
const PUBLISHES = /^(install|deploy)$/;

const SUMMARY =
  /^(\[[A-Z]+\] )?(Tests run: \d+, Fail.*Skipped: \d+(, Flakes: \d+)?|No tests to run\.|Tests are skipped\.)$/gm;
const FAILED_TEST =
  /^(?:\[ERROR\] )?(?!Tests run)([^\s[].{0,300}?) +(?:-- )?Time elapsed: .{1,30}<<< (?:FAILURE|ERROR)!/m;
const FAILED_CLASS = /<<< FAILURE! --? in ([\w.$]+)/;
const FAILED_GOAL = /^\[ERROR\] Failed to execute goal (.*)/m;

function judge(line: string) {
  const [run = 0, failures = 0, errors = 0, skipped = 0] = line.match(/\d+/g)?.map(Number) ?? [];
  if (failures + errors > 0) return 'failed';
  return run > skipped ? 'passed' : 'none';
}

/**
 * Surefire prints `Class.method`, with parameters if any. Before version 3 it was `method(Class)`, or
 * for JUnit 5 only the method, below a line with its class.
 */
export function failureIn(output: string): [type: string, method: string] | undefined {
  const test = FAILED_TEST.exec(output)?.[1] ?? '';
  const [, method, type] = /^([\w$]+)(?:\[.*\])?\(([\w.$]+)\)$/.exec(test) ?? [];
  if (type && method) return [type, method];
  // A Kotlin test's name may hold spaces.
  const [, own = FAILED_CLASS.exec(output)?.[1], name] =
    /^(?:([\w.$]+)\.)?([^([{]+)/.exec(test) ?? [];
  return own && name ? [own, name] : undefined;
}

/** The outermost project that has this one as a module: alone, it could not find the others. */
function reactorOf(directory: string): string {
  return foldersUp(directory).reduce((root, folder) => {
    const modules = valuesNamed(readData(join(folder, 'pom.xml')), 'module');
    const paths = modules.map((path) => String(path).replace(/^\.\/|\/(pom\.xml)?$/g, ''));
    return paths.includes(pathFrom(folder, root)) ? folder : root;
  });
}

/** Tests have a JVM of their own, and Maven's ends before its optimising compiler has paid. */
function quickStart({ directory, env }: Invocation): Variables | undefined {
  const own = env ?? { ...process.env, ...withOptions('MAVEN_OPTS', SETTINGS) };
  const configs = foldersUp(directory).map((folder) => readText(join(folder, '.mvn/jvm.config')));
  const given = [own.JAVA_TOOL_OPTIONS, own.JDK_JAVA_OPTIONS, ...configs, own.MAVEN_OPTS];
  if (/Tiered|CodeCache/.test(given.join())) return undefined;
  // The first alone cuts the room for compiled code to a fifth, which a large build can run out of.
  const flags = '-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m';
  return { MAVEN_OPTS: `${flags} ${own.MAVEN_OPTS ?? ''}` };
}

export const maven: Runner = {
  languages: ['java', 'kotlin'],
  recognise: (words) => wordsCalling(PROGRAM, words),
  roleOf: (words) =>
    roleOfTasks(
      { program: PROGRAM, valued: VALUED, check: CHECK, build: BUILD, skipsTests: SKIPS_TESTS },
      words,
    ),

  tune(call, mayAdd) {
    const given = call.args;
    // A mutant must not stay in the local repository. Quiet output has no summary of the tests.
    const args = given
      .filter(({ value }) => !/^(-q|--quiet|-fn|--fail-never)$/.test(value))
      .flatMap((word) => (PUBLISHES.test(word.value) ? toWords('verify') : word));
    // Tests see these as system properties. They repeat MAVEN_OPTS, which `.mavenrc` may replace.
    if (mayAdd) args.push(...toWords('-B', STOPS_EARLY, ...SETTINGS));
    const env = mayAdd ? quickStart(call) : undefined;
    return { args, env, turnedOff: hasWord(given, PUBLISHES) ? ['installing and deploying'] : [] };
  },

  env: () => withOptions('MAVEN_OPTS', SETTINGS),

  fastPath: (call, launch) =>
    jvmPath(launch, {
      // Unlike `argLine`, which most builds set themselves, this only adds to the JVM's options.
      passing: (option) => ({
        MAVEN_OPTS: [
          launch.env.MAVEN_OPTS ?? withOptions('MAVEN_OPTS', SETTINGS).MAVEN_OPTS,
          ...['surefire', 'failsafe'].map((plugin) => `-Dmaven.${plugin}.debug=${option}`),
        ].join(' '),
      }),
      building: { ...launch, command: callWith(call, [...call.args, ...toWords('-DskipTests')]) },
      onlyTests:
        tasksAmong(
          call.args.map(({ value }) => value),
          VALUED,
        ).join() === 'test',
      failureIn,
    }),

  summary: SUMMARY,
  read(output) {
    const goal = FAILED_GOAL.exec(output)?.[1];
    const diagnostic = () =>
      /^\[ERROR\] .{1,500}\.java:\[\d+,\d+\] (.*)/m.exec(output)?.[1] ?? diagnosticIn(output);
    const isRejected = goal !== undefined && !/^\S*(surefire|failsafe)/.test(goal);
    return {
      tests: summarise(output, SUMMARY, judge),
      failedTest: FAILED_TEST.exec(output)?.[1],
      rejection: isRejected ? (diagnostic() ?? goal) : undefined,
      errorsAt: isRejected ? errorsIn(output) : undefined,
      uncompilable: /^\S*(maven-compiler|kotlin-maven)-plugin/.test(goal ?? ''),
    };
  },

  detect(directory) {
    if (!existsSync(join(directory, 'pom.xml'))) return undefined;
    const root = reactorOf(directory);
    const program = wrapperIn(root, directory, 'mvnw', 'mvnw.cmd') ?? 'mvn';
    const pom = quoteWord(pathFrom(directory, join(root, 'pom.xml')));
    return {
      command: `${program}${root === directory ? '' : ` -f ${pom}`} test`,
      evidence: 'pom.xml',
    };
  },
};
