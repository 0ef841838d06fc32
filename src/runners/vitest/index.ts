import { settingsIn } from '../../system/formats/index.js';
import { hasWord, programName, strip, toWords } from '../command/words.js';
import { installedPackage } from '../shared/project.js';
import type { Runner } from '../runner.js';
import { byCounts, overall, summarise } from '../shared/summaries.js';
import { examine } from './examine.js';
import { fastPath } from './fast.js';
import { literally, withMore } from '../shared/leaving-out.js';

const UNWANTED = {
  'snapshot updating': /^(-u|--update)$/,
  'watch mode': /^(-w|--watch|--ui)$/,
  coverage: /^--coverage(\.enabled)?$/,
  'type checks': /^--typecheck(\.enabled)?$/,
};

const configIn = (directory: string) => settingsIn(directory, /^vite(st)?\.config\./);

const isVitest = (name?: string) => programName(name) === 'vitest';

export const vitest: Runner = {
  languages: ['javascript'],
  recognise: ([name]) => Number(isVitest(name)),
  // Without the flag, a helper that is named like a test file fails the run.
  standalone: { package: 'vitest', command: 'npx vitest run --passWithNoTests' },

  roleOf([name, ...args]) {
    const [verb] = args.filter((arg) => arg !== '--run');
    const onlyTypes = verb === 'typecheck' || args.includes('--typecheck.only');
    return isVitest(name) && onlyTypes ? 'check' : undefined;
  },

  tune({ args: given, directory }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED);
    if (/^(watch|dev)$/.test(args[0]?.value ?? '')) args.splice(0, 1, ...toWords('run'));
    const config = configIn(directory);
    const added: string[] = [];
    // Its workers do not see these arguments, and no verdict holds while snapshots follow the code.
    if (/\bupdate\s*:(?!\s*false)/.test(config)) {
      added.push('--no-update');
      turnedOff.push('snapshot updating');
    }
    if (mayAdd) {
      const [major = 1, minor = 0] = (installedPackage(directory, 'vitest')?.version ?? '1')
        .split('.')
        .map(Number);
      if (!hasWord(args, /^(--)?run$/)) added.push('--run');
      if ((major > 0 || minor > 30) && !hasWord(args, /^--bail/)) added.push('--bail=1');
      // In 0.x, `=false` is read as text, which turns coverage on.
      const noCoverage = major < 1 ? '--no-coverage.enabled' : '--coverage.enabled=false';
      if (!hasWord(args, /^--no-coverage$/)) added.push(noCoverage);
      if (major > 0 && config.includes('typecheck')) added.push('--typecheck.enabled=false');
      if (/\bthresholds\b/.test(config)) turnedOff.push('coverage');
    }
    return { args: [...args, ...toWords(...added)], turnedOff };
  },

  fastPath,
  examine,
  uncached: (directory) =>
    /\bfsModuleCache\b/.test(configIn(directory)) ? ['--experimental.fsModuleCache=false'] : [],

  without(call, tests) {
    const filters = /testNamePattern/.test(configIn(call.directory));
    if (filters || hasWord(call.args, /^(-t|--testNamePattern|--test-name-pattern)/))
      return undefined;
    // The pattern sees no file name, and versions differ in what they put between the titles.
    const names = tests.map((test) => test.split(' > ').slice(1).map(literally).join(' (> )?'));
    return withMore(call, `--testNamePattern=^(?! ?(${names.join('|')})$)`);
  },

  summary: /^ {1,8}Test Files {2}\d/gm,
  read(output) {
    const tests = summarise(
      output,
      /^ {1,8}(Test Files|Tests|Errors) {2}(\d|no tests).*/gm,
      (line) =>
        // A file in which every test is skipped is no sign that one passed.
        line.includes('Files') && byCounts(line) === 'passed' ? undefined : byCounts(line),
    );
    const typeError = /^TypeCheckError: .*/m.exec(output)?.[0];
    const syntaxError = /^Error: Failed to parse source .*/m.exec(output)?.[0];
    const failedTest = /^ FAIL {2}(.{1,300} > .*)/m.exec(output)?.[1];
    return {
      tests: overall([tests, /^No test files found/m.test(output) ? 'none' : undefined]),
      failedTest: typeError && !/^AssertionError/m.test(output) ? undefined : failedTest,
      rejection: typeError ?? syntaxError,
      uncompilable: !typeError,
    };
  },
};
