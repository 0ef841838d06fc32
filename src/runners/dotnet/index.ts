import { listFolder } from '../../system/files.js';
import { settingsIn } from '../../system/formats/index.js';
import { quotePath } from '../../system/shell.js';
import { hasWord, programName, strip, toWords } from '../command/words.js';
import { withMore } from '../shared/leaving-out.js';
import type { Runner } from '../runner.js';
import { read, SUMMARY } from './read.js';

const UNWANTED = {
  '`--no-build`': /^--no-build$/,
  'warnings as errors': /^(--?|\/)warnaserror(:|$)/i,
};
/** Given on the command line, these outrank the project's own. Source generators still run. */
const PROPERTIES = ['TreatWarningsAsErrors', 'RunAnalyzers', 'CollectCoverage'].map(
  (name) => `-p:${name}=false`,
);
const TEST_PROJECT = /Microsoft\.NET\.Test\.Sdk|xunit|[nt]unit|MSTest|"IsTestProject":"true/i;

export const dotnet: Runner = {
  languages: ['csharp'],
  recognise: ([name, verb]) => (programName(name) === 'dotnet' && verb === 'test' ? 2 : 0),

  roleOf([name, verb = '']) {
    if (programName(name) !== 'dotnet') return undefined;
    if (/^(format|csharpier)$/.test(verb)) return 'check';
    return /^(build|restore|clean|publish|pack)$/.test(verb) ? 'build' : undefined;
  },

  tune({ args: given }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED);
    // What follows `--` goes to the tests, and an assembly is run without MSBuild.
    if (!mayAdd || hasWord(args, /^[^-].*\.(dll|exe)$/)) return { args, turnedOff };
    const end = args.findIndex(({ value }) => value === '--');
    const implied = hasWord(given, /^--no-build$/) && !hasWord(given, /^--no-restore$/);
    const added = toWords(...PROPERTIES, ...(implied ? ['--no-restore'] : []));
    args.splice(end < 0 ? args.length : end, 0, ...added);
    return { args, turnedOff, env: { DOTNET_CLI_UI_LANGUAGE: 'en' } };
  },

  // No build server outlives a run, and the output is plain.
  env: () => ({
    MSBUILDDISABLENODEREUSE: '1',
    DOTNET_CLI_USE_MSBUILD_SERVER: '0',
    UseSharedCompilation: 'false',
    MSBUILDTERMINALLOGGER: 'off',
  }),

  without(call, tests) {
    // A display name, or one case of a theory, is no name that the filter knows.
    const areMethods = tests.every((test) => /^\w+(\.\w+)+$/.test(test));
    if (!areMethods || hasWord(call.args, /^--filter/)) return undefined;
    const filter = tests.map((test) => `FullyQualifiedName!=${test}`).join('&');
    return withMore(call, '--filter', filter);
  },

  summary: SUMMARY,
  read,

  detect(directory) {
    const files = listFolder(directory).sort();
    const solutions = files.filter((name) => /\.slnx?$/.test(name));
    const projects = files.filter((name) => /\.(\w*proj|slnf)$/.test(name));
    // A library's folder has a project too, but its tests are found from the solution above.
    const tests = TEST_PROJECT.test(settingsIn(directory, /\.csproj$/));
    const evidence = solutions[0] ?? projects.find((name) => tests && name.endsWith('.csproj'));
    if (!evidence) return undefined;
    if (solutions.length + projects.length === 1) return { command: 'dotnet test', evidence };
    const isPlatform = /Microsoft\.Testing\.Platform/.test(settingsIn(directory, /^global\.json$/));
    const flag = isPlatform ? `--${solutions.length > 0 ? 'solution' : 'project'} ` : '';
    return { command: `dotnet test ${flag}${quotePath(evidence)}`, evidence };
  },
};
