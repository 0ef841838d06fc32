// PHPUnit, and Pest, which is built on it.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { assetPath } from '../../system/assets.js';
import { hasWord, programName, strip, toWords } from '../command/words.js';
import type { Runner } from '../runner.js';
import { byCounts, overall, summarise } from '../shared/summaries.js';
import { historyFlags } from './history.js';
import { noneOf } from '../shared/leaving-out.js';

const CONFIGS = ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'];
const PROGRAMS = ['vendor/bin/pest', 'vendor/bin/phpunit', 'bin/phpunit'];
const CHECKER = /^(phpstan|psalm|phpcs|php-cs-fixer|pint|rector|ecs|phpmd|phan|parallel-lint)$/;
const UNWANTED = {
  coverage: /^--(coverage(-\w+)?|min|exactly)$/,
  'snapshot updating': /^--update-snapshots$/,
  'the history of results': /^--(cache-result|record-test-run-history)$/,
};
/** PHPUnit's own `--retry` is another thing: how often to try a failing test. */
const UNWANTED_IN_PEST = {
  ...UNWANTED,
  'the choice of tests by earlier results': /^--(retry|dirty)$/,
};
const VALUED =
  /^--(coverage-((open)?clover|cobertura|crap4j|html|jsonl|php|xml|filter)|min|exactly)$/;
// Not --stop-on-defect, which also stops at a risky test and then reports success.
const FLAGS = ['--stop-on-failure', '--stop-on-error', '--no-coverage'];
const SUMMARY = /^(OK \(\d+ tests?, .*|Tests: \d+, Assertions: .*|No tests executed!)/gm;
const PEST_SUMMARY = /^ {2}Tests: {2,}\d+ [a-z]+.*/gm;
const FAILURE = /^There (?:was 1|were \d+) (?:failure|error)s?:\n+1\) (.+)/m;
const NOT_COMPILED = /^(PHP )?(Parse error|(Fatal error: +Uncaught )?ParseError): .*/m;

/** How many words stand before the script in `php -d a=b script`. */
function interpreterLength(words: string[]): number {
  if (!/^php[\d.]*$/.test(programName(words[0]))) return 0;
  let at = 1;
  while (words[at]?.startsWith('-')) at += /^-[dc]$/.test(words[at] ?? '') ? 2 : 1;
  return at;
}

const toolName = (word?: string) => programName(word).replace(/\.phar$/, '');

/** Not by PHPUnit's `-d`: since 12.5.12 a setting of an extension that is not loaded fails the run. */
function withoutOpcache() {
  const own = process.env.PHP_INI_SCAN_DIR;
  // An empty entry stands for PHP's usual folder, and an empty variable for no folder.
  const before = own === '' ? [] : [own ?? ''];
  return { PHP_INI_SCAN_DIR: [...before, assetPath('runners/phpunit/ini')].join(delimiter) };
}

function judge(line: string) {
  if (/(Errors|Failures): [1-9]/.test(line)) return 'failed';
  const [tests, skipped] = [/\d+/.exec(line)?.[0], /Skipped: (\d+)/.exec(line)?.[1]];
  return Number(tests ?? 0) > Number(skipped ?? 0) ? 'passed' : 'none';
}

export const phpunit: Runner = {
  languages: ['php'],

  recognise(words) {
    const at = interpreterLength(words);
    const name = toolName(words[at]);
    if (name === 'artisan') return words[at + 1] === 'test' ? at + 2 : 0;
    return /^((simple-)?phpunit|pest)$/.test(name) ? at + 1 : 0;
  },

  roleOf: (words) =>
    CHECKER.test(toolName(words[interpreterLength(words)])) ? 'check' : undefined,

  tune(invocation, mayAdd) {
    const { args: given, program } = invocation;
    // Snapshot libraries have their flag passed as `-d --update-snapshots`.
    const words = given.filter(
      ({ value }, at) => value !== '-d' || given[at + 1]?.value !== '--update-snapshots',
    );
    const isPhpunit = toolName(program.at(-1)?.value).endsWith('phpunit');
    const { args, turnedOff } = strip(words, isPhpunit ? UNWANTED : UNWANTED_IN_PEST, VALUED);
    // A flag that comes twice is a warning, which fails the run.
    const present = new Set(args.map(({ value }) => value.split('=')[0]));
    const flags = mayAdd ? [...FLAGS, ...historyFlags(invocation)] : [];
    const added = toWords(...flags.filter((flag) => !present.has(flag)));
    return { args: [...added, ...args], turnedOff, env: withoutOpcache() };
  },

  without(call, tests) {
    const areMethods = tests.every((test) => /^[\w\\]+::\w+$/.test(test));
    if (!areMethods || hasWord(call.args, /^--filter/)) return undefined;
    const args = [...toWords('--filter', `/${noneOf(tests)}/`), ...call.args];
    return { args };
  },

  summary: new RegExp(`${SUMMARY.source}|${PEST_SUMMARY.source}`, 'gm'),
  read(output) {
    const pest = summarise(output, PEST_SUMMARY, byCounts);
    const pestFailure =
      pest && /^ {2,3}(?:FAILED {2}|• )(.{1,300}? > .+?)(?: {2,}.*)?$/m.exec(output);
    return {
      tests: overall([summarise(output, SUMMARY, judge), pest]),
      failedTest: (FAILURE.exec(output) ?? pestFailure)?.[1],
      rejection: NOT_COMPILED.exec(output)?.[0],
      uncompilable: true,
    };
  },

  detect(directory) {
    const has = (name: string) => existsSync(join(directory, name));
    const [config, program] = [CONFIGS.find(has), PROGRAMS.find(has)];
    if (config) return { command: program ?? 'phpunit', evidence: config };
    return program && has('tests') ? { command: `${program} tests`, evidence: program } : undefined;
  },
};
