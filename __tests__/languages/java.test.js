import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sitesOf } from '../../src/engine/versions.ts';
import { targetFor } from '../../src/mutate/target.ts';
import { detectCommand } from '../../src/runners/detect.ts';
import { failureIn } from '../../src/runners/maven/index.ts';
import { resolveSuites } from '../../src/runners/suites.ts';
import { examples, wrap } from '../mutate/examples/java.js';
import { fileOf, mutantsOf } from '../mutate/support.js';
import { folder } from '../runners/support.js';
import { MAVEN_OPTS } from '../support/maven.js';
import { project, ROOT, withStatus } from '../support/project.js';
import { needing } from '../support/toolchains.js';

needing('javac -version')(
  'javac accepts every mutant, probe and switch, with no warning',
  async () => {
    const programs = [];
    for (const [snippet] of Object.values(examples).flat()) {
      const text = wrap(snippet);
      const mutants = await mutantsOf('A.java', text, 'all', { operators: Object.keys(examples) });
      const target = await targetFor(fileOf('A.java', text).source);
      const probes = sitesOf(mutants).map((site, key) => ({ site, key }));
      const probing = { folder: 'é $& "\\u\n', probes, loadKey: probes.length };
      programs.push(target.probed(probing), target.trapped(sitesOf(mutants)));
      const sites = sitesOf(mutants).map((site, key) => ({
        site,
        key: key + 1,
        mutants: mutants
          .map((mutant, index) => ({ mutant, key: probes.length + 1 + index }))
          .filter(
            ({ mutant }) => mutant.site?.start === site.start && mutant.site.end === site.end,
          ),
      }));
      programs.push(target.switched({ ...probing, sites }).text);
      for (const { edit } of mutants)
        programs.push(target.mutated(edit), target.probed({ ...probing, edit }));
    }
    const files = programs.map((text, index) => [`p${index}/A.java`, `package p${index}; ${text}`]);
    const args = ['-J-XX:TieredStopAtLevel=1', '-Xlint:all', '-Werror', ...files.map(([at]) => at)];
    const cwd = folder(Object.fromEntries(files));
    expect(spawnSync('javac', args, { cwd, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stderr: '',
    });
  },
);

const SAMPLE = join(ROOT, '__tests__/languages/java');

/** Tests download nothing. Surefire picks its JUnit provider as it runs, so only a run can tell. */
const sampleArtifacts = {
  isSlow: true,
  lack: 'Maven has not fetched what the sample needs; run `mvn test` in a copy of __tests__/languages/java',
  isMet() {
    const cwd = folder();
    cpSync(SAMPLE, cwd, { recursive: true });
    const env = { ...process.env, MAVEN_OPTS };
    const { stdout } = spawnSync('mvn -B --offline test', { cwd, env, shell: true });
    return !/offline mode/.test(stdout);
  },
};

const withMaven = needing('mvn -version', 'javac -version', sampleArtifacts);

withMaven('Maven tells caught, missed and unreached apart under -Werror', async () => {
  const { root, check } = project({
    '.gitignore': 'target\n',
    '.mvn/maven.config': '--offline\n',
  });
  cpSync(SAMPLE, root, { recursive: true });
  const starts = folder();
  const env = { MAVEN_OPTS: `${MAVEN_OPTS} -Xlog:gc:file=${starts}/%p` };
  const { report } = await check(['--no-changed-tests'], { env });
  expect(withStatus(report, 'caught')).toEqual(['3: * -> /']);
  expect(withStatus(report, 'missed')).toEqual(['7: - -> +']);
  expect(withStatus(report, 'unreached')).toEqual(['11: / -> *']);
  expect(report.mutants[0].caughtBy).toBe('src/test/java/ShopTest.java::totals');
  // The baseline and the trap. Surefire's recorded JVM does the rest.
  expect(readdirSync(starts)).toHaveLength(2);
});

withMaven('Maven is learnt inside a script', async () => {
  const starts = join(folder(), 'starts');
  const methods = [...'abcde'].map((name) => `static boolean ${name}(int n) { return n < 5; }`);
  const bodies = [
    'assertFalse(Low.a(5));',
    'assertFalse(Low.b(5));',
    'assertFalse(Low.c(5));',
    'Low.d(5); Low.e(5);',
  ];
  const tests = bodies.map((body, at) => `@Test void t${at}() { ${body} }`);
  const { check } = project(
    {
      '.gitignore': 'target\n',
      'pom.xml': readFileSync(join(SAMPLE, 'pom.xml'), 'utf8'),
      'check.sh': `if true; then echo >> ${starts}; mvn --offline test; fi\n`,
      'src/test/java/LowTest.java': `import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.Test;\nclass LowTest {\n${tests.join('\n')}\n}\n`,
    },
    { 'src/main/java/Low.java': `class Low {\n${methods.join('\n')}\n}\n` },
  );
  const args = ['--cmd', 'sh check.sh', '--operators', 'comparison', '--jobs', '1'];
  const { report, stderr } = await check(args, { env: { MAVEN_OPTS, BUGBAIT_TRACE: '1' } });
  const statuses = report.mutants.map(({ status }) => status);
  expect(statuses, stderr).toEqual(['caught', 'caught', 'caught', 'missed', 'missed']);
  // The baseline, one catch, the survivors, and a last run without switches.
  expect(readFileSync(starts), stderr).toHaveLength(4);
});

const stepsOf = (command) => resolveSuites(command, folder())[0].steps;

describe('commands', () => {
  const modules = { '.git/HEAD': '', 'app/core/pom.xml': '', 'app/mvnw': '' };
  test.each([
    [{ 'pom.xml': '' }, 'mvn test'],
    [{ 'build.gradle.kts': '' }, 'gradle test'],
    [{ 'settings.gradle': '', gradlew: '' }, 'sh ./gradlew test'],
    [
      { ...modules, 'app/pom.xml': '<module>core</module>' },
      'cd app/core && sh ../mvnw -f ../pom.xml test',
    ],
    [
      { '.git/HEAD': '', 'app/settings.gradle': '', 'app/core/build.gradle': '' },
      'cd app/core && gradle -p .. test',
    ],
  ])('are detected in %j', (files, command) => {
    expect(detectCommand(folder(files), 'app/core/A.java', 'java').command).toBe(command);
  });

  test('lose their checks, and install no mutant', () => {
    const steps = stepsOf('mvn spotless:check && mvn -pl a compile && ./mvnw -q install');
    expect(steps.map(({ kind }) => kind)).toEqual(['build', 'test']);
    expect(steps[1].command).toMatch(/^\.\/mvnw verify .*-Dcheckstyle\.skip=true/);
  });

  test('lose Gradle’s daemon and cache', () => {
    const [{ command }] = stepsOf('./gradlew --daemon --build-cache check');
    expect(command).toMatch(/^\.\/gradlew --no-daemon --no-build-cache .*init\.gradle'? check$/);
  });
});

test.each([
  [
    'mvn',
    '[INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0',
    { summaries: 1, tests: 'passed' },
  ],
  ['mvn', '[INFO] No tests to run.\n[INFO] BUILD SUCCESS', { summaries: 1, tests: 'none' }],
  [
    'mvn',
    `[ERROR] Tests run: 1, Failures: 1, Errors: 0, Skipped: 0, Time elapsed: 0.1 s <<< FAILURE! -- in ShopTest
[ERROR] ShopTest.totals -- Time elapsed: 0.047 s <<< FAILURE!
[ERROR] Tests run: 1, Failures: 1, Errors: 0, Skipped: 0
[ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:3.5.2:test (default-test) on project shop: There are test failures.`,
    { summaries: 1, tests: 'failed', failedTest: 'ShopTest.totals' },
  ],
  [
    'mvn',
    `[ERROR] /shop/src/main/java/Shop.java:[3,18] bad operand types for binary operator '-'
[ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.13.0:compile (default-compile) on project shop: Compilation failure`,
    {
      uncompilable: true,
      rejection: "bad operand types for binary operator '-'",
      errorsAt: [{ file: '/shop/src/main/java/Shop.java', line: 3, column: 18 }],
    },
  ],
  ['gradle', '> Task :test NO-SOURCE\n\nBUILD SUCCESSFUL in 5s', { summaries: 1, tests: 'none' }],
  [
    'gradle',
    "ShopTest > totals() FAILED\n\n1 test completed, 1 failed\nExecution failed for task ':test'.",
    { summaries: 1, tests: 'failed', failedTest: 'ShopTest > totals()' },
  ],
  [
    'gradle',
    "/shop/Shop.java:3: error: missing return statement\n  }\n  ^\nExecution failed for task ':a:compileJava'.",
    {
      uncompilable: true,
      rejection: 'missing return statement',
      errorsAt: [{ file: '/shop/Shop.java', line: 3, column: 3 }],
    },
  ],
])('reads the output of %s: %j', (program, output, reading) => {
  expect(stepsOf(`${program} test`)[0].read(output)).toEqual(reading);
});

test.each(['a.ShopTest.totals(int)[1] --', 'totals(a.ShopTest) ', 'totals{int}[1] '])(
  'finds the class and the method in Surefire’s %j',
  (name) => {
    const output = `[ERROR] Tests run: 1, Failures: 1, Time elapsed: 0.1 s <<< FAILURE! - in a.ShopTest
[ERROR] ${name} Time elapsed: 0.047 s  <<< FAILURE!`;
    expect(failureIn(output)).toEqual(['a.ShopTest', 'totals']);
  },
);
