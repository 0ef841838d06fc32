import { execFileSync, spawnSync } from 'node:child_process';
import { expect } from 'vitest';
import { resolveSuites } from '../../src/runners/suites.ts';
import { programsOf } from '../mutate/suites.js';
import { probedExamples } from '../support/probed-text.js';
import { project, scratch, withStatus } from '../support/project.js';
import { needing } from '../support/toolchains.js';

const withRuby = needing('rspec --version', 'rake --version', 'ruby -rminitest -e 0');
const STRICT = '$VERBOSE = true\ndef Warning.warn(text, **) = raise(text)\n';
const SHOP = `# frozen_string_literal: true
def total(a, b) a += b end
def tax(a, b) a += b end
def rest(a, b) a -= b end
`;

withRuby('Ruby accepts every mutant and probe of the examples', async () => {
  const programs = [...(await programsOf('a.rb')), ...(await probedExamples('a.rb', scratch()))];
  const script = 'JSON.parse($stdin.read).each { RubyVM::InstructionSequence.compile(_1) }';
  const input = JSON.stringify(programs);
  expect(() => execFileSync('ruby', ['-W0', '-rjson', '-e', script], { input })).not.toThrow();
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
