import { execFileSync, spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { resolveSuites } from '../../src/runners/suites.ts';
import { programsOf } from '../mutate/suites.js';
import { probedExamples } from '../support/probed-text.js';
import { project, scratch, withStatus } from '../support/project.js';
import { needing } from '../support/toolchains.js';
import { fillSlots, linesOf, switched, switchedExamples } from './switched.js';

const withRuby = needing('rspec --version', 'rake --version', 'ruby -rminitest -e 0');
const STRICT = '$VERBOSE = true\ndef Warning.warn(text, **) = raise(text)\n';
const SHOP = `# frozen_string_literal: true
def total(a, b) a += b end
def tax(a, b) a += b end
def rest(a, b) a -= b end
`;

withRuby('Ruby accepts every mutant, probe and switch of the examples', async () => {
  const programs = [...(await programsOf('a.rb')), ...(await probedExamples('a.rb', scratch()))];
  programs.push(...(await switchedExamples('a.rb')));
  const script = 'JSON.parse($stdin.read).each { RubyVM::InstructionSequence.compile(_1) }';
  const input = JSON.stringify(programs);
  expect(() => execFileSync('ruby', ['-W0', '-rjson', '-e', script], { input })).not.toThrow();
});

const SAMPLE = `# frozen_string_literal: true
def twice(n) = n * 2
def rate(list, floor = twice(2))
  sum = 0
  list.each do |n|
    next if n == 3
    part = n > floor ? n - 1 : twice(n)
    sum += part
  end
  if sum > 20 && list.size < 5
    extra = 7 # a comment
  elsif sum < 5
    list << "#{sum + 1}"
  end
  [sum, extra, list]
rescue TypeError
  :wrong
end
`;
const RUN_EACH = `JSON.parse($stdin.read).each { |text, slot| Process.wait(fork {
  ENV['BUGBAIT_SLOT'] = slot.to_s
  eval(text, TOPLEVEL_BINDING)
  p([[1], [3, 4, 5], [9, 20], [5, 9, 9]].map { |list| rate(list) rescue $!.class })
  $stdout.flush
  exit!(0) }) }`;

withRuby('a switch does what its rewritten mutant does', async () => {
  const file = await switched('a.rb', SAMPLE);
  const texts = fillSlots(file);
  const run = (some) =>
    execFileSync('ruby', ['-W0', '--disable-gems', '-rjson', '-e', RUN_EACH], {
      input: JSON.stringify(some.map((text, slot) => [text, slot])),
      encoding: 'utf8',
    }).split('\n');
  const expected = run(texts);
  expect(file.without).toEqual([]);
  expect(new Set(expected).size).toBeGreaterThan(10);
  expect(run(texts.map(() => file.text))).toEqual(expected);
  expect(file.slot(0).read().hitOf(file.held[0])).toMatchObject({ ran: true, loads: 1 });
  const env = { ...process.env, BUGBAIT_SLOT: '999' };
  expect(spawnSync('ruby', ['--disable-gems'], { input: file.text, env }).status).toBe(97);
});

test.each([
  ['a heredoc', 'g(<<~A, a + b)\n  text\nA'],
  ['a method that becomes a variable', 'if size > a then size = b end'],
  ["a block's variable that becomes the method's", 'if a > b then g { t = a }; t = b end'],
  ['a named capture', 'g(c) if a > b && /(?<c>x)/ =~ a'],
])('no switch copies %s', async (_, code) => {
  const { without } = await switched('a.rb', `def f(a, b)\n${code}\nnil\nend\n`);
  expect(linesOf(without)).toEqual([2]);
});

for (const [name, caughtBy, files] of [
  [
    'RSpec',
    'shop adds',
    {
      '.rspec': '',
      'spec/shop_spec.rb': `${STRICT}require 'shop'
RSpec.describe('shop') { it('adds') { tax(4, 2); expect(total(1, 2)).to eq 3 } }`,
    },
  ],
  [
    'rake and Minitest',
    'ShopTest#test_adds',
    {
      Rakefile: `require 'rake/testtask'\nRake::TestTask.new`,
      'test/test_shop.rb': `require 'minitest/autorun'\n${STRICT}require 'shop'
class ShopTest < Minitest::Test; def test_adds; tax(4, 2); assert_equal 3, total(1, 2); end; end`,
    },
  ],
]) {
  withRuby(`${name}: caught, missed and unreached`, async () => {
    const shop = project(files, { 'lib/shop.rb': SHOP });
    const { report } = await shop.check();
    expect(withStatus(report, 'caught')).toEqual(['2: += -> -=']);
    expect(withStatus(report, 'missed')).toEqual(['3: += -> -=']);
    expect(withStatus(report, 'unreached')).toEqual(['4: -= -> +=']);
    expect(JSON.stringify(report)).toContain(caughtBy);
  });
}

withRuby('a syntax error and an empty suite are no test failures; RuboCop is left out', () => {
  const { root, write } = project({ Rakefile: 'task default: %i[spec rubocop]\n' });
  const step = (command) => resolveSuites(command, root)[0].steps[0];
  const read = () => step('rspec').read(spawnSync('rspec', { cwd: root }).output.join(''));
  expect(step('bundle exec rake').command).toBe('bundle exec rake spec');
  expect(read()).toEqual({ summaries: 1, tests: 'none' });
  write({ 'spec/a_spec.rb': 'def (' });
  expect(read().rejection).toMatch(/syntax error/);
});
