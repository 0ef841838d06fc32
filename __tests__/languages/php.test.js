import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resolveSuites } from '../../src/runners/suites.ts';
import { programsOf } from '../mutate/suites.js';
import { folder } from '../runners/support.js';
import { probedExamples, withProbes } from '../support/probed-text.js';
import { project, scratch, withStatus } from '../support/project.js';
import { needing } from '../support/toolchains.js';
import { fillSlots, linesOf, switched, switchedExamples } from './switched.js';

const withPhp = needing('phpunit --version');
const SHOP = `<?php declare(strict_types=1);
namespace Shop;
function total(int &$a, int $b): void { $a += $b; }
function tax(int $a, int $b): void { $a += $b; }
function rest(int $a, int $b): void { $a -= $b; }
`;

withPhp('PHP accepts every mutant, probe and switch of the examples', async () => {
  const cwd = scratch();
  const programs = [...(await programsOf('a.php')), ...(await probedExamples('a.php', cwd))];
  programs.push(...(await switchedExamples('a.php')));
  programs.forEach((text, n) => writeFileSync(join(cwd, `${n}.php`), text.replace('App', `A${n}`)));
  const run = spawnSync('php', ['-r', 'foreach (glob("*.php") as $f) require $f;'], { cwd });
  expect([run.status, run.output.join('')]).toEqual([0, '']);
});

withPhp('probes leave what a template prints as it was', async () => {
  const folder = scratch();
  const input = await withProbes('a.php', '<p><?= 1 + 2 ?></p><?php if (2 > 1) echo 4 ?>!', folder);
  expect(spawnSync('php', { input }).output.join('')).toBe('<p>3</p>4!');
  expect(readdirSync(folder)).toHaveLength(4);
});

const SAMPLE = `<?php declare(strict_types=1);
namespace Shop;
function steps(int $n) { yield $n; yield $n + 1; }
function rate(array &$list): int {
  $less = fn($n) => $n - 1;
  $sum = 0;
  foreach ($list as $n):
    if ($n === 3) continue; // a comment
    elseif ($n > 4) $sum += $less($n);
    else $list[] = $n;
  endforeach;
  return $sum;
}
function count() { static $n = 5; again: if ($n++ < 6) { more: goto again; } return $n; }
foreach ([[1], [3, 4, 5]] as $list) echo json_encode([rate($list), $list, ...steps(2)]);
?><?= 2 * 3 ?>`;

withPhp('a switch does what its rewritten mutant does', async () => {
  const file = await switched('a.php', SAMPLE);
  const texts = fillSlots(file);
  const run = (input, slot) =>
    spawnSync('php', ['-n', '-d', 'display_errors=0'], {
      input,
      env: { ...process.env, BUGBAIT_SLOT: slot },
      encoding: 'utf8',
    });
  const expected = texts.map((text) => run(text).stdout);
  expect(linesOf(file.without)).toEqual([14, 16]);
  expect(new Set(expected).size).toBeGreaterThan(8);
  expect(texts.map((_, slot) => run(file.text, slot).stdout)).toEqual(expected);
  expect(file.slot(0).read().hitOf(file.held[0])).toMatchObject({ ran: true, loads: 1 });
  expect(run(file.text, 999).status).toBe(97);
});

withPhp('PHPUnit: caught, missed and unreached', async () => {
  const files = {
    'phpunit.xml': `<phpunit bootstrap="src/shop.php" failOnWarning="true" failOnRisky="true">
<testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>`,
    'tests/ShopTest.php': `<?php class ShopTest extends PHPUnit\\Framework\\TestCase {
function testAdds() { Shop\\tax(4, 2); $a = 1; Shop\\total($a, 2); $this->assertSame(3, $a); } }`,
  };
  const shop = project(files, { 'src/shop.php': SHOP });
  const { report } = await shop.check();
  expect(withStatus(report, 'caught')).toEqual(['3: += -> -=']);
  expect(withStatus(report, 'missed')).toEqual(['4: += -> -=']);
  expect(withStatus(report, 'unreached')).toEqual(['5: -= -> +=']);
  expect(JSON.stringify(report)).toContain('ShopTest::testAdds');
});

withPhp('a parse error and an empty suite are no test failures', () => {
  const { root, write } = project({ 'tests/a.txt': '' });
  const [step] = resolveSuites('phpunit tests', root)[0].steps;
  const read = () => step.read(spawnSync('phpunit', ['tests'], { cwd: root }).output.join(''));
  expect(read()).toEqual({ summaries: 1, tests: 'none' });
  write({ 'tests/ATest.php': '<?php function (' });
  expect(read().rejection).toMatch(/Parse ?error/i);
});

test('composer test is followed, without its linters and its coverage threshold', () => {
  const scripts = { lint: 'phpstan', test: ['@lint', '@php vendor/bin/pest --coverage --min=90'] };
  const { root } = project({ 'composer.json': JSON.stringify({ scripts }) });
  const { steps } = resolveSuites('composer test', root)[0];
  expect(steps.map(({ kind }) => kind)).toEqual(['test']);
  expect(steps[0].command).toMatch(/^php vendor\/bin\/pest --stop-on-failure (?!.*--min)/);
});

const installed = (version) => ({
  'vendor/phpunit/phpunit/src/Runner/Version.php': `<?php new VersionId('${version}', $path);`,
});
const BY_DEFECTS = '<phpunit executionOrder="depends,defects"/>';
const [OLD, NEW] = ['--do-not-cache-result', '--do-not-record-test-run-history'];

test.each([
  ['vendor/bin/phpunit', installed('13.2.6'), [OLD]],
  ['vendor/bin/phpunit', installed('13.3.0'), [NEW]],
  ['vendor/bin/pest', installed('14.0.0'), [NEW]],
  [
    'php phpunit.phar',
    { ...installed('9.6.7'), 'phpunit.phar': "Phar::mapPhar('phpunit-13.3.1.phar');" },
    [NEW],
  ],
  ['vendor/bin/phpunit', { ...installed('13.3.0'), 'phpunit.xml.dist': BY_DEFECTS }, []],
  ['vendor/bin/phpunit -c ci/a.xml', { ...installed('13.3.0'), 'ci/a.xml': BY_DEFECTS }, []],
  ['vendor/bin/phpunit --order-by=duration-ascending', installed('13.3.0'), []],
])('`%s` gets the flag that its version accepts (%#)', (command, files, flags) => {
  const [step] = resolveSuites(command, folder(files))[0].steps;
  expect(step.command.match(/--do-not-\S+/g) ?? []).toEqual(flags);
});

test("no flag is given twice, and PHPUnit's own --retry keeps its number", () => {
  const given = '--no-coverage --stop-on-failure=2 --do-not-cache-result --retry 3';
  const [step] = resolveSuites(`vendor/bin/phpunit ${given}`, folder())[0].steps;
  expect(step.command).toBe(`vendor/bin/phpunit --stop-on-error ${given}`);
});

withPhp("opcache is off, and PHP's own settings still load", () => {
  const [{ command, env }] = resolveSuites('phpunit', folder())[0].steps;
  const script = 'echo json_encode([get_cfg_var("opcache.enable"), get_loaded_extensions()]);';
  const ask = (more) =>
    JSON.parse(spawnSync('php', ['-r', script], { env: { ...process.env, ...more } }).stdout);
  expect(ask(env)).toEqual(['0', ask()[1]]);
  expect(command).not.toContain('opcache');
});
