import { expect, test } from 'vitest';
import { resolveSuites } from '../../src/runners/suites.ts';
import { folder } from './support.js';

const RAN = ['ShopTest', 'CartTest', 'TaxTest', 'MailTest', 'UserTest', 'PageTest'];
const source = (name) => `src/test/java/a/${name}.java`;
const sources = (text) => Object.fromEntries(RAN.map((name) => [source(name), text]));
const FILES = {
  ...sources('Shopping.start();'),
  [source('CartTest')]: 'new Shop();',
  [source('ShopTests')]: 'new Shop();',
};
const goal = (title, names) =>
  `[INFO] --- ${title} @ shop ---\n${names.map((name) => `[INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.1 s -- in a.${name}\n`).join('')}`;
const MAVEN = goal('surefire:3.5.2:test (default-test)', RAN);

function chosen({ command = 'mvn test', files, output = MAVEN, file = 'Shop', catcher }) {
  const [step] = resolveSuites(command, folder({ ...FILES, ...files }))[0].steps;
  const launch = step.related(`src/main/java/a/${file}.java`, output, catcher);
  return launch && /(?:-Dtest|related)=([\w.,]+)/.exec(launch.command)[1];
}

test.each([
  ['namesakes and users that ran', {}, 'a.CartTest,a.ShopTest'],
  ['an earlier catcher', { catcher: 'a.TaxTest.adds' }, 'a.CartTest,a.ShopTest,a.TaxTest'],
  ['no catcher that did not run', { catcher: 'a.ShopTests.adds' }, 'a.CartTest,a.ShopTest'],
  ['only namesakes if all name the class', { files: sources('Shop') }, 'a.ShopTest'],
  ['no class with a twin', { files: { [`b/${source('CartTest')}`]: '' } }, 'a.ShopTest'],
  [
    'no integration test',
    { output: MAVEN + goal('failsafe:3.5.2:integration-test (default)', ['ShopTests']) },
    'a.CartTest,a.ShopTest',
  ],
  [
    'the same under Gradle',
    { command: 'gradle test', output: RAN.map((name) => `Ran test class a.${name}`).join('\n') },
    'a.CartTest,a.ShopTest',
  ],
])('related test classes are %s', (_, given, classes) => {
  expect(chosen(given)).toBe(classes);
});

test.each([
  ['most of the suite', { file: 'Shopping' }],
  ['a file that no test names', { file: 'Other' }],
  ['a filtered call', { command: 'mvn test -Dtest=*Test#a*' }],
  ['a filter in maven.config', { files: { '.mvn/maven.config': '-Dtest=*Test#a*' } }],
  ['excluded methods', { files: { 'pom.xml': '<exclude>ShopTest#slow</exclude>' } }],
  ['two executions', { output: MAVEN + goal('surefire:3.5.2:test (other)', ['TaxTest']) }],
  [
    'a filtered Gradle call',
    {
      command: 'gradle test --tests a.*',
      output: RAN.map((name) => `Ran test class a.${name}`).join('\n'),
    },
  ],
])('no related tests are run for %s', (_, given) => {
  expect(chosen(given)).toBeUndefined();
});
