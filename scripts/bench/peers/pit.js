import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'shell-quote';
import { failure } from '../run.js';
import { tally } from './support.js';

const VERSION = '1.30.2';
const JUNIT5_VERSION = '1.2.3';
const PLUGIN = `org.pitest:pitest-maven:${VERSION}`;

export const executable = 'mvn';
export const extensions = ['.java'];
export const scope = `changed classes, version ${VERSION}`;

/** What the test command passes to Maven, apart from the phase. */
function mavenArguments(cmd) {
  const [program, ...args] = parse(cmd);
  if (program !== 'mvn' || !args.includes('test') || args.some((w) => typeof w !== 'string')) {
    throw new Error('It needs a test command that is one call of mvn test.');
  }
  return args.filter((word) => word !== 'test');
}

/** The class that a file is named after, and those nested in it. */
function classGlobs(file, source) {
  const [, inPackage] = /^\s*package\s+([\w.]+)\s*;/m.exec(source) ?? [];
  const name = [inPackage, basename(file, '.java')].filter(Boolean).join('.');
  return [name, `${name}$*`];
}

function usesJunit5(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.java'))
    .some((file) => readFileSync(join(folder, file), 'utf8').includes('org.junit.jupiter'));
}

/** PIT finds JUnit 5 tests only through a dependency of its own, which no flag can add. */
function withJunit5Profile(pom) {
  const profile = `<profile><id>bench-pit</id><build><plugins><plugin>
    <groupId>org.pitest</groupId><artifactId>pitest-maven</artifactId><version>${VERSION}</version>
    <dependencies><dependency>
      <groupId>org.pitest</groupId><artifactId>pitest-junit5-plugin</artifactId>
      <version>${JUNIT5_VERSION}</version>
    </dependency></dependencies>
  </plugin></plugins></build></profile>`;
  const live = pom.replace(/<!--[^]*?-->|<profiles\s*\/>/g, '');
  return live.includes('</profiles>')
    ? live.replace('</profiles>', `${profile}</profiles>`)
    : live.replace(/<\/project>\s*$/, `<profiles>${profile}</profiles></project>`);
}

export async function measure({ cmd, copy, files, run }) {
  const args = mavenArguments(cmd);
  const [pom, tests] = [join(copy, 'pom.xml'), join(copy, 'src/test')];
  if (!existsSync(pom) || !existsSync(tests)) {
    throw new Error('It needs a single Maven module, with its tests in src/test.');
  }
  if (usesJunit5(tests)) {
    writeFileSync(pom, withJunit5Profile(readFileSync(pom, 'utf8')));
    args.push('-Pbench-pit');
  }
  // Maven downloads PIT, and compiles a moved project again. Neither belongs in its time.
  const warmUp = await run([...args, 'test-compile', `${PLUGIN}:help`]);
  if (warmUp.code !== 0) throw failure('Its build', warmUp);

  const report = join(copy, 'target/pit-reports/mutations.xml');
  rmSync(report, { force: true });
  const classes = files.flatMap(({ file }) =>
    classGlobs(file, readFileSync(join(copy, file), 'utf8')),
  );
  const result = await run([
    ...[...args, 'test-compile', `${PLUGIN}:mutationCoverage`],
    ...[`-DtargetClasses=${classes.join(',')}`, '-Dthreads=1', '-DoutputFormats=XML'],
  ]);
  if (result.code !== 0 || !existsSync(report)) throw failure('It', result);
  const found = readFileSync(report, 'utf8').matchAll(/<mutation [^>]*status=['"](\w+)/g);
  const statuses = [...found].map(([, status]) => status);
  return tally(result, statuses, ['NO_COVERAGE', 'NON_VIABLE', 'NOT_STARTED']);
}
