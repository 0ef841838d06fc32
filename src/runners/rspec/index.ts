import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { settingsIn } from '../../system/formats/index.js';
import { assetPath } from '../../system/assets.js';
import { hasWord, programName, strip, toWords } from '../command/words.js';
import { withMore } from '../shared/leaving-out.js';
import { bundled, rubyRejection, rubyRole, withoutCaches } from '../shared/ruby.js';
import type { Runner } from '../runner.js';
import { summarise } from '../shared/summaries.js';

const UNWANTED = {
  'the choice of tests by earlier results': /^(--only-failures|--next-failure|-n)$/,
  'the test server': /^(--drb|-X)$/,
};
const SUMMARY = /^\d+ examples?, \d+ failures?.*/gm;

function judge(line: string) {
  if (/\b[1-9]\d* (failure|error)/.test(line)) return 'failed';
  const [examples, pending] = [parseInt(line), Number(/(\d+) pending/.exec(line)?.[1] ?? 0)];
  return examples > pending ? 'passed' : 'none';
}

export const rspec: Runner = {
  languages: ['ruby'],
  recognise: ([name]) => Number(programName(name) === 'rspec'),
  roleOf: rubyRole,
  env: withoutCaches,

  tune({ args: given }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED);
    const stops = mayAdd && !hasWord(args, /^--fail-fast/);
    // With a value, or it could take the path that follows for one.
    return { args: stops ? [...toWords('--fail-fast=1'), ...args] : args, turnedOff };
  },

  without(call, tests) {
    const variables = { BUGBAIT_WITHOUT: tests.join('\n') };
    const hook = assetPath('runners/hooks/ruby/bugbait_without.rb');
    return { ...withMore(call, '--require', hook), variables };
  },

  summary: SUMMARY,
  read: (output) => ({
    tests: summarise(output, SUMMARY, judge),
    failedTest: /^rspec \S.{0,300}? # (.+)/m.exec(output)?.[1],
    ...rubyRejection(output),
  }),

  detect(directory) {
    const evidence = ['.rspec', 'spec/spec_helper.rb'].find((name) =>
      existsSync(join(directory, name)),
    );
    const specs = settingsIn(join(directory, 'spec'), /_(spec|helper)\.rb$/);
    // Minitest has specs too.
    if (evidence !== '.rspec' && (!specs || /\bminitest\b/i.test(specs))) return undefined;
    return { command: bundled(directory, 'rspec'), evidence: evidence ?? 'spec' };
  },
};
