import { settingsIn } from '../../system/formats/index.js';
import { assetPath } from '../../system/assets.js';
import { quoteWord } from '../../system/shell.js';
import { hasWord, programName, strip, textOf, toWords, type Word } from '../command/words.js';
import { installedPackage } from '../shared/project.js';
import type { Runner } from '../runner.js';
import { byCounts, overall, summarise } from '../shared/summaries.js';
import { examine } from './examine.js';
import { FAILURE, fastPath } from './fast.js';
import { noneOf, withMore } from '../shared/leaving-out.js';

const UNWANTED = {
  'snapshot updating': /^(-u|--updateSnapshot|--update-snapshot)$/,
  'watch mode': /^--watch(All|-all)?$/,
  coverage: /^--(coverage|collectCoverage|collect-coverage)$/,
};
const NO_DIAGNOSTICS = '--globals={"ts-jest":{"diagnostics":false}}';
const SUMMARY = /^Tests: +\d.*/gm;

const REPLACES_NODE_OPTIONS = /\bNODE_OPTIONS=(?!.*(\$\{?NODE_OPTIONS|jest\/preload\.cjs))/;
const PRELOAD = ` --require "${assetPath('runners/jest/preload.cjs').replaceAll('\\', '/')}"`;

const withPreload = (env = process.env) => `${env.NODE_OPTIONS ?? ''}${PRELOAD}`.trimStart();

/** `NODE_OPTIONS=--experimental-vm-modules jest` is how jest runs ES modules. */
function keepPreload(word: Word): Word {
  if (!word.value.startsWith('NODE_OPTIONS=') || process.platform === 'win32') return word;
  return { text: word.text + quoteWord(PRELOAD), value: word.value + PRELOAD };
}

export const jest: Runner = {
  languages: ['javascript'],
  recognise: ([name]) => Number(programName(name) === 'jest'),
  standalone: { package: 'jest', command: 'npx jest' },

  tune({ args: given, directory, wrapper, env: seen }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED);
    if (!mayAdd) return { args, turnedOff };
    const config = settingsIn(directory, /^(jest\.config\.|package\.json$)/);
    const added = ['--coverage=false'];
    if (!hasWord(args, /^(-b|--bail)/)) added.push('--bail=1');
    if (/collectCoverage["']?\s*:\s*true/.test(config)) turnedOff.push('coverage');
    // The flag replaces the project's own globals, so it is only for projects that have none.
    const hasGlobals = /\bglobals["']?\s*:\s*\{/.test(config) || hasWord(args, /^--globals/);
    if (config.includes('ts-jest') && installedPackage(directory, 'ts-jest') && !hasGlobals) {
      added.push(NO_DIAGNOSTICS);
      turnedOff.push('type checks');
    }
    // Tests may read the arguments, so the preload takes these out once jest has them.
    const env = { NODE_OPTIONS: withPreload(seen), BUGBAIT_JEST_HIDDEN: JSON.stringify(added) };
    return {
      wrapper: wrapper.map(keepPreload),
      args: [...toWords(...added), ...args],
      env,
      turnedOff,
    };
  },

  fastPath(call, launch) {
    const { prelude, wrapper, directory } = call;
    const version = installedPackage(directory, 'jest')?.version;
    if (version && parseInt(version) < 27) return `jest ${version} is older than 27`;
    if ([...prelude, textOf(wrapper)].some((text) => REPLACES_NODE_OPTIONS.test(text))) {
      return 'the command replaces NODE_OPTIONS, which brings bugbait into jest';
    }
    return fastPath(call, launch, { NODE_OPTIONS: withPreload(call.env), BUGBAIT_JEST: '1' });
  },

  examine,
  uncached: () => ['--no-cache'],

  without(call, tests) {
    if (hasWord(call.args, /^(-t|--testNamePattern|--test-name-pattern)/)) return undefined;
    const names = tests.map((test) => test.replaceAll(' › ', ' '));
    return withMore(call, `--testNamePattern=${noneOf(names)}`);
  },

  summary: SUMMARY,
  read(output) {
    const tests = overall([
      summarise(output, SUMMARY, byCounts),
      /^Test Suites: \d+ failed|^ {2}● +process\.exit called/m.test(output) ? 'failed' : undefined,
      /^No tests found/m.test(output) ? 'none' : undefined,
    ]);
    return { tests, failedTest: tests === 'failed' ? FAILURE.exec(output)?.[1] : undefined };
  },
};
