import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { measure } from '../../scripts/bench/peers/pit.js';
import { scratch } from '../support/project.js';

const SOURCE = 'src/main/java/shop/Cart.java';
const REPORT = ['KILLED', 'KILLED', 'SURVIVED', 'NO_COVERAGE']
  .map((status) => `<mutation detected='true' status='${status}'></mutation>`)
  .join('\n');

/** Measures a small project, with a stand-in for Maven that writes PIT's report. */
async function measured({ pom = '<project></project>', junit = 'jupiter.api', cmd, code = 0 }) {
  const copy = scratch();
  const write = (file, text) => {
    mkdirSync(dirname(join(copy, file)), { recursive: true });
    writeFileSync(join(copy, file), text);
  };
  write('pom.xml', pom);
  write(SOURCE, 'package shop;\nclass Cart {}\n');
  write('src/test/java/CartTest.java', `import org.junit.${junit}.Test;\n`);
  const calls = [];
  const run = async (args) => {
    calls.push(args);
    if (!args.some((word) => word.endsWith(':mutationCoverage'))) return { code: 0, seconds: 9 };
    write('target/pit-reports/mutations.xml', `<mutations>\n${REPORT}\n</mutations>`);
    return { code, seconds: 2, stdout: 'The log.', stderr: '' };
  };
  const result = await measure({ cmd: cmd ?? 'mvn -B test', copy, files: [{ file: SOURCE }], run });
  return { result, args: calls.at(-1), pom: readFileSync(join(copy, 'pom.xml'), 'utf8') };
}

test('PIT mutates the changed classes, and its warm-up is not timed', async () => {
  const { result, args } = await measured({});
  expect(args).toEqual(expect.arrayContaining(['-B', '-DtargetClasses=shop.Cart,shop.Cart$*']));
  expect(args).not.toContain('test');
  const counts = { KILLED: 2, SURVIVED: 1, NO_COVERAGE: 1 };
  expect(result).toEqual({ seconds: 2, mutants: 4, tried: 3, counts });
});

test.each(['', '<profiles></profiles>', '<profiles/>', '<!-- <profiles></profiles> -->'])(
  'the JUnit 5 plugin is added to a POM with "%s"',
  async (profiles) => {
    const { pom, args } = await measured({ pom: `<project>${profiles}</project>\n` });
    expect(pom).toMatch(/^<project><profiles><profile>[^]*junit5[^]*<\/profiles><\/project>/);
    expect(args).toContain('-Pbench-pit');
  },
);

test('the POM of a JUnit 4 project is left alone', async () => {
  expect((await measured({ junit: 'runner' })).pom).toBe('<project></project>');
});

test('PIT says why it gave no result', async () => {
  await expect(measured({ cmd: 'gradle test' })).rejects.toThrow('one call of mvn test');
  await expect(measured({ code: 1 })).rejects.toThrow('It exited with 1:\nThe log.');
});
