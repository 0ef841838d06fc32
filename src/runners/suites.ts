import { UserError } from '../model/errors.js';
import type { Launch, Start, Step, Suite } from '../model/suite.js';
import { cachesFor, isNativeFile, withoutCaches, type Caches } from './caches.js';
import { callWith } from './command/call.js';
import { resolveChain, withOwnProgram, type Part, type Scope } from './command/resolve.js';
import { toWords, type Word } from './command/words.js';
import { commonEnvironment, stepEnvironment } from './environment.js';
import { hooksFor } from './hooks/needed.js';
import { readAnything, readTests } from './reading.js';
import type { LeavingOut } from './runner.js';
import { watchedCall } from './watch/index.js';

/** Made when needed, as loading the locale's data is slow. */
const inWords = (names: Iterable<string>) => new Intl.ListFormat('en').format(names);

/** How a suite's steps are made. */
interface Making {
  cwd: string;
  files: readonly string[];
  mayAdd: boolean;
  caches: Caches;
}

/** See `Step.incremental`. */
function incrementalOf(launch: Launch, files: readonly string[], own?: string): Partial<Step> {
  if (!files.some(isNativeFile)) return {};
  const { command, cwd, env } = launch;
  return {
    incremental: { command, cwd, env: { ...env, MAKEFLAGS: own ?? process.env.MAKEFLAGS } },
  };
}

function toSteps(part: Part, making: Making, turnedOff: Set<string>): Step[] {
  const { cwd, files, mayAdd, caches } = making;
  const { label, scope } = part;
  const { directory } = scope;
  const isOpaque = part.kind === 'test' ? part.runner.opaque === true : part.kind === 'opaque';
  const env = {
    ...stepEnvironment(directory),
    ...withoutCaches(caches, part.kind === 'test' && !isOpaque),
    ...scope.env,
  };
  const hooks = part.kind === 'build' ? [] : hooksFor({ text: label, directory, isOpaque }, files);
  const prelude = [...scope.prelude, ...hooks];
  const inScope = (text: string) => [...prelude, text].join('\n');
  if (part.kind !== 'test') {
    const kind = part.kind === 'build' ? 'build' : 'opaque';
    const launch = { command: inScope(part.text), cwd, env };
    const more = isOpaque && incrementalOf(launch, files, scope.env.MAKEFLAGS);
    return [{ kind, label, ...launch, ...more, read: readAnything }];
  }
  const { runner, invocation } = part;
  const tuning = runner.tune(invocation, mayAdd);
  for (const feature of tuning.turnedOff ?? []) turnedOff.add(feature);
  const { wrapper = invocation.wrapper } = tuning;
  const flags = caches.transforms ? runner.uncached?.(directory) : undefined;
  const dashes = tuning.args.findIndex(({ value }) => value === '--');
  const args = tuning.args.toSpliced(
    dashes < 0 ? Infinity : dashes,
    0,
    ...toWords(...(flags ?? [])),
  );
  const tuned = { ...invocation, prelude, wrapper, args };
  const keepsTransforms = caches.transforms && runner.languages.includes('javascript');
  const stepWith = ({ variables, ...changes }: LeavingOut): Step => {
    const call = { ...tuned, ...changes };
    const launchWith = (args: Word[]) => ({
      command: callWith(call, args),
      cwd,
      env: { ...env, ...tuning.env, ...variables },
    });
    const launch = launchWith(call.args);
    return {
      kind: runner.opaque ? 'opaque' : 'test',
      label,
      ...launch,
      ...(isOpaque &&
        incrementalOf(launchWith(runner.tune(invocation, false).args), files, scope.env.MAKEFLAGS)),
      read: runner.opaque ? readAnything : (output) => readTests(runner, output),
      home: { directory: invocation.directory, languages: runner.languages },
      fast: keepsTransforms
        ? 'the changed code may transform other files, whose old form a warm runner would keep'
        : runner.fastPath?.(call, launch),
      without(tests) {
        const fewer = runner.without?.(tuned, tests);
        return fewer && stepWith(fewer);
      },
      examination: runner.examine?.(call, launch),
    };
  };
  const step = stepWith({});
  const { build } = tuning;
  if (!build) return [step];
  const building = { ...env, ...withoutCaches(caches, false) };
  return [
    {
      kind: 'build',
      label: build,
      command: inScope(build),
      cwd,
      env: building,
      read: readAnything,
    },
    step,
  ];
}

function watchedStep(start: Start, making: Making): Step | undefined {
  const part = watchedCall(start);
  return part && toSteps(part, { ...making, cwd: start.directory }, new Set()).at(-1);
}

interface Taken {
  parts: Part[];
  mayAdd: boolean;
  turnedOff: Set<string>;
}

function takeApart(command: string, cwd: string, mayAdd: boolean): Taken {
  const turnedOff = new Set<string>();
  const scope: Scope = { prelude: [], directory: cwd, env: {}, scripts: [] };
  const parts = resolveChain(command, scope, { dropsCoverage: mayAdd, turnedOff });
  if (parts?.some(({ kind }) => kind !== 'build')) return { parts, mayAdd, turnedOff };
  const own = withOwnProgram(scope, command.trim().split(/\s+/));
  const whole: Part = { kind: 'opaque', label: command, text: command, scope: own };
  return { parts: [whole], mayAdd, turnedOff: new Set() };
}

function resolved(command: string, { parts, turnedOff }: Taken, making: Making): Suite {
  const kept = parts.filter(({ kind }) => kind !== 'check');
  const checks = new Set(parts.filter(({ kind }) => kind === 'check').map((p) => `\`${p.label}\``));
  if (kept.every(({ kind }) => kind === 'build')) {
    throw new UserError(
      `\`${command}\` runs no tests, only checks such as ${[...checks][0]}, and only a test may catch a mutant. Give cmd a command that runs the tests.`,
    );
  }
  const steps = kept.flatMap((part) => toSteps(part, making, turnedOff));
  const notes: string[] = [];
  if (checks.size > 0) notes.push(`Left out ${inWords(checks)}: only a test may catch a mutant.`);
  if (turnedOff.size > 0) notes.push(`Turned off ${inWords(turnedOff)} while testing mutants.`);
  if (steps.some(({ kind }) => kind === 'opaque'))
    return { steps, notes, stepFor: (start) => watchedStep(start, making) };
  const languages = kept.flatMap((part) => (part.kind === 'test' ? part.runner.languages : []));
  return { steps, notes, languages: [...new Set(languages)] };
}

const launchesOf = ({ steps }: Suite) => JSON.stringify(steps.map((s) => [s.command, s.env]));

/**
 * Distinct ways to run a command, from the most tuned to the command as given. `files` are the
 * absolute paths of those to be mutated.
 */
export function resolveSuites(
  command: string,
  cwd: string,
  files: readonly string[] = [],
): Suite[] {
  const taken = [true, false].map((mayAdd) => takeApart(command, cwd, mayAdd));
  const directories = taken.flatMap(({ parts }) => parts.map(({ scope }) => scope.directory));
  const { likely, possible } = cachesFor([...new Set([cwd, ...directories])], files);
  const makers = taken.map(
    (one) => (caches: Caches) => resolved(command, one, { cwd, files, mayAdd: one.mayAdd, caches }),
  );
  function verbatim(caches: Caches): Suite {
    const env = { ...commonEnvironment(cwd), ...withoutCaches(caches, false) };
    const paths = new Set(taken[0]!.parts.flatMap(({ scope }) => scope.needed ?? []));
    const launch = { command: [...paths, command].join('\n'), cwd, env };
    const step: Step = { kind: 'opaque', label: command, ...launch, read: readAnything };
    const making = { cwd, files, mayAdd: false, caches };
    const steps = [{ ...step, ...incrementalOf(step, files) }];
    return { steps, notes: [], stepFor: (start) => watchedStep(start, making) };
  }
  const mayDiffer = JSON.stringify(likely) !== JSON.stringify(possible);
  const suites = [...makers, verbatim].map((make) => {
    const suite = make(likely);
    const uncached = mayDiffer ? make(possible) : suite;
    return launchesOf(uncached) === launchesOf(suite) ? suite : { ...suite, uncached };
  });
  const launches = suites.map(launchesOf);
  return suites.filter((_, index) => launches.indexOf(launches[index] ?? '') === index);
}
