import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { languageOf } from '../../src/languages/index.ts';
import { measureFunctions } from '../../src/mutate/complexity.ts';
import { planMutants } from '../../src/mutate/plan.ts';
import { detectCommand } from '../../src/runners/detect.ts';
import { resolveSuites } from '../../src/runners/suites.ts';
import { examples, wrap } from '../mutate/examples/kotlin.js';
import { fileOf, mutantsOf, summary } from '../mutate/support.js';
import { folder } from '../runners/support.js';
import { MAVEN_OPTS } from '../support/maven.js';
import { project, ROOT, withStatus } from '../support/project.js';
import { needing } from '../support/toolchains.js';
import { switched } from './switched.js';

const SAMPLE = join(ROOT, '__tests__/languages/kotlin');

function maven(phase, files) {
  const cwd = folder({ 'pom.xml': readFileSync(join(SAMPLE, 'pom.xml'), 'utf8'), ...files });
  const env = { ...process.env, MAVEN_OPTS };
  const command = `mvn -B --offline -Dkotlin.compiler.daemon=false ${phase}`;
  return spawnSync(command, { cwd, env, shell: true, encoding: 'utf8' });
}

/** Tests download nothing. With no source, this resolves the plugins and compiles nothing. */
const sampleArtifacts = {
  isSlow: true,
  lack: 'Maven has not fetched what the sample needs; run `mvn test` in a copy of __tests__/languages/kotlin',
  isMet: () => maven('test').status === 0,
};

/** Every example with all of its mutants behind switches. No test runs them, but they must compile. */
async function switchedExamples() {
  const snippets = Object.values(examples).flatMap((rows) => rows.map(([snippet]) => snippet));
  const classes = snippets.map((snippet, index) => `object P${index} {\n${wrap(snippet)}}\n`);
  const { text, without } = await switched('Examples.kt', classes.join(''));
  expect(new Set(without.map(({ function: name }) => name.split('.').at(-1)))).toEqual(
    new Set(['f', 'A']),
  );
  return text;
}

const withMaven = needing('mvn -version', 'javac -version', sampleArtifacts);

withMaven('all switches compile, under -Werror', async () => {
  const { status, stdout } = maven('compile', { 'src/main/kotlin/E.kt': await switchedExamples() });
  expect(status, stdout).toBe(0);
});

withMaven('Maven tells caught, missed and unreached apart', async () => {
  const { root, check } = project({ '.gitignore': 'target\n', '.mvn/maven.config': '--offline\n' });
  cpSync(SAMPLE, root, { recursive: true });
  const env = { MAVEN_OPTS, BUGBAIT_TRACE: '1' };
  const { report, stderr } = await check(['--no-changed-tests'], { env });
  expect(withStatus(report, 'caught')).toEqual(['1: * -> /', '3: * -> /']);
  expect(withStatus(report, 'missed')).toEqual(['3: - -> +']);
  expect(withStatus(report, 'unreached')).toEqual(['5: / -> *']);
  expect(report.mutants[0].caughtBy).toBe('src/test/kotlin/ShopTest.kt::totals a basket');
  // An object's initialiser is tried on the test that sets it off.
  expect(stderr).toMatch(/^(warm|selected) .*::opens: failed/m);
  expect(stderr).not.toMatch(/^switched .*: failed/m);
});

describe('syntax that the grammar lacks or misreads', () => {
  test.each([
    '@Throws(IOException::class)\nprivate fun f() {\ng(a * b).size\n}\n',
    '@Module\ninternal class M {\nval c = a * b\n}\n',
    'class A\n@Inject\ninternal constructor() : B { val c = a * b }\n',
    'context(log: Logger)\nfun f() = a * b\n',
    'val s = $$"${a} $${a * b}"\n',
    'val s = """"${a * b}""" // "\n/* /* " */ */ val t = \'"\'\n',
    'val v = run {\nval c = x\nget("/") { a * b }\n}\n',
    'val v = run {\nval open = suspend { in1 }\nin1.set = a * b\nopen(where)\n}\n',
    'val v = html {\nname\n+text\n-more\na * b\n}\n',
    'val v = try { g("""x""""") }\ncatch (e: A) { c }\ncatch (e: B) { a * b }\nfinally { d }\n',
    'class A {\nval state: Flow<S>\n  field = Cell<S>(a * b)\n}\n',
    'fun f(slot: @Composable (Row.() -> Unit)) = if (private) a * b else { private }\n',
    'val v = inject<Clock>(a * b)\r\n',
    '\ufeffval é = a * b',
  ])('%j', async (text) => {
    const operators = ['arithmetic', 'comparison', 'logic'];
    const plan = await planMutants([fileOf('A.kt', text)], { operators });
    expect(plan.notAssessed).toEqual([]);
    expect(plan.mutants.map(summary)).toEqual(['* → /']);
  });

  test('a file that ends in an annotation is read to its end', async () => {
    const plan = await planMutants([fileOf('A.kt', 'val c = a * b\n@Cut')]);
    expect(plan.notAssessed).toHaveLength(1);
  });
});

test('a waiver holds, and a branch is known by its condition', async () => {
  const text = 'fun f() {\nif (a) {\nn = b * c // bugbait: ignore\n}\n}\n';
  const [forced, , product] = await mutantsOf('A.kt', text);
  expect(text.slice(forced.syntax.whenTrue.start)).toMatch(/^\{\nn = /);
  expect([forced.waiver, product.waiver].map((one) => one !== undefined)).toEqual([false, true]);
});

test('a cast that is lost further down is blamed on the switches that bear on it', async () => {
  const source = 'fun f(s: String?) {\nval c = a * b\nif (s == null) quit()\nval n = s.length\n}\n';
  const { blame } = await switched('A.kt', source);
  const blamed = blame([{ file: 'A.kt', line: 4, column: 10 }]);
  expect(blamed.map(summary)).toEqual(['s == null → true', 's == null → false', 'quit() →']);
});

test('complexity counts branches, entries and defaults, with those of lambdas', async () => {
  const text = `class A {
    val size get() = n ?: 0
    abstract fun g()
    fun f() = when { a && b -> xs.map { if (it) c else d }; else -> e }
  }`;
  const measured = await measureFunctions(fileOf('A.kt', text).source);
  expect(measured.map((one) => `${one.function} ${one.complexity}`)).toEqual(['A.size 2', 'A.f 4']);
});

test('what a class does not declare may be static', async () => {
  const text =
    'class A(var own: Int) {\nfun f() {\nvar n = a\nn = a * b\nown = n\nshared++\n}\n}\n';
  const effects = (await mutantsOf('A.kt', text)).map((one) => one.effects);
  expect(effects).toEqual([
    { globals: ['shared'], others: [] },
    { globals: ['shared'], others: ['own'] },
    { globals: ['shared'], others: [] },
  ]);
});

test('only some builds have the source set of another platform or flavour', () => {
  const sets = ['main', 'commonMain', 'jvmMain', 'iosMain', 'debug'];
  const { isConditional } = languageOf('A.kt').instrumentation;
  const conditional = sets.filter((set) => isConditional({ path: `app/src/${set}/kotlin/A.kt` }));
  expect(conditional).toEqual(['iosMain', 'debug']);
});

const common = (script) => ({ 'build.gradle.kts': script, 'src/commonMain/kotlin/A.kt': '' });
test.each([
  [{ 'pom.xml': '' }, 'mvn test'],
  [{ 'build.gradle.kts': '', gradlew: '' }, 'sh ./gradlew test'],
  [common('kotlin { jvm(); js() }'), 'gradle jvmTest'],
  [common('kotlin { jvm("desktop") }'), 'gradle desktopTest'],
  [common('kotlin { linuxX64() }'), 'gradle allTests'],
  [
    {
      'settings.gradle.kts': '',
      'app/build.gradle.kts': '',
      'app/src/test/A.kt': '',
      'core/model/build.gradle.kts': '',
      'core/model/src/jvmTest/A.kt': '',
    },
    'gradle jvmTest test',
  ],
])('the command is detected in %j', (files, command) => {
  expect(detectCommand(folder(files), 'A.kt', 'kotlin').command).toBe(command);
});

const MAVEN =
  '[ERROR] Failed to execute goal org.jetbrains.kotlin:kotlin-maven-plugin:2.3.21:compile';
const GRADLE = "Execution failed for task ':app:compileDebugKotlin'.";
test.each([
  ['mvn', `[ERROR] /my shop/A.kt:[3,18] Type mismatch\n${MAVEN}`],
  ['mvn', `[ERROR] /my shop/A.kt: (3, 18) Type mismatch\n${MAVEN}`],
  ['gradle', `e: file:///my%20shop/A.kt:3:18 Type mismatch\n${GRADLE}`],
  ['gradle', `e: /my shop/A.kt: (3, 18): Type mismatch\n${GRADLE}`],
])('reads the compiler’s errors under %s: %j', (program, output) => {
  expect(resolveSuites(`${program} test`, folder())[0].steps[0].read(output)).toEqual({
    uncompilable: true,
    rejection: 'Type mismatch',
    errorsAt: [{ file: '/my shop/A.kt', line: 3, column: 18 }],
  });
});
