import { UserError } from '../model/errors.js';
import type { Step, Suite } from '../model/suite.js';
import { resolveChain, type Part, type Scope } from './command/resolve.js';
import { textOf, type Word } from './command/words.js';
import { commonEnvironment, stepEnvironment } from './environment.js';
import { readAnything, readTests } from './reading.js';

/** Made when needed, as loading the locale's data is slow. */
const inWords = (names: Iterable<string>) => new Intl.ListFormat('en').format(names);

function toSteps(part: Part, cwd: string, mayAdd: boolean, turnedOff: Set<string>): Step[] {
  const { label, scope } = part;
  const env = { ...stepEnvironment(scope.directory), ...scope.env };
  const inScope = (text: string) => [...scope.prelude, text].join('\n');
  if (part.kind !== 'test') {
    const kind = part.kind === 'build' ? 'build' : 'opaque';
    return [{ kind, label, command: inScope(part.text), cwd, env, read: readAnything }];
  }
  const { runner, invocation } = part;
  const tuning = runner.tune(invocation, mayAdd);
  for (const feature of tuning.turnedOff ?? []) turnedOff.add(feature);
  const { wrapper = invocation.wrapper } = tuning;
  const tuned = { ...invocation, wrapper, args: tuning.args };
  const launchWith = (args: Word[]) => ({
    command: inScope(textOf([...wrapper, ...invocation.program, ...args])),
    cwd,
    env: { ...env, ...tuning.env },
  });
  const launch = launchWith(tuning.args);
  const step: Step = {
    kind: runner.opaque ? 'opaque' : 'test',
    label,
    ...launch,
    read: runner.opaque ? readAnything : (output) => readTests(runner, output),
    home: { directory: invocation.directory, languages: runner.languages },
    fast: runner.fastPath?.(tuned, launch),
    examination: runner.examine?.(tuned, launch),
    related(...about) {
      const args = runner.related?.(tuned, ...about);
      return args && launchWith(args);
    },
  };
  const { build } = tuning;
  if (!build) return [step];
  return [
    { kind: 'build', label: build, command: inScope(build), cwd, env, read: readAnything },
    step,
  ];
}

function resolved(command: string, cwd: string, mayAdd: boolean): Suite | undefined {
  const turnedOff = new Set<string>();
  const scope: Scope = { prelude: [], directory: cwd, env: {}, scripts: [] };
  const parts = resolveChain(command, scope, { dropsCoverage: mayAdd, turnedOff }) ?? [];
  const kept = parts.filter(({ kind }) => kind !== 'check');
  const checks = new Set(parts.filter(({ kind }) => kind === 'check').map((p) => `\`${p.label}\``));
  if (kept.every(({ kind }) => kind === 'build')) {
    if (checks.size === 0) return undefined;
    throw new UserError(
      `\`${command}\` runs no tests, only checks such as ${[...checks][0]}, and only a test may catch a mutant. Give cmd a command that runs the tests.`,
    );
  }
  const steps = kept.flatMap((part) => toSteps(part, cwd, mayAdd, turnedOff));
  const notes: string[] = [];
  if (checks.size > 0) notes.push(`Left out ${inWords(checks)}: only a test may catch a mutant.`);
  if (turnedOff.size > 0) notes.push(`Turned off ${inWords(turnedOff)} while testing mutants.`);
  if (steps.some(({ kind }) => kind === 'opaque')) return { steps, notes };
  const languages = kept.flatMap((part) => (part.kind === 'test' ? part.runner.languages : []));
  return { steps, notes, languages: [...new Set(languages)] };
}

/** Distinct ways to run a command, from the most tuned to the command as given. */
export function resolveSuites(command: string, cwd: string): Suite[] {
  const env = commonEnvironment(cwd);
  const verbatim: Suite = {
    steps: [{ kind: 'opaque', label: command, command, cwd, env, read: readAnything }],
    notes: [],
  };
  const suites = [resolved(command, cwd, true), resolved(command, cwd, false), verbatim].filter(
    (suite) => suite !== undefined,
  );
  const launches = suites.map(({ steps }) => JSON.stringify(steps.map((s) => [s.command, s.env])));
  return suites.filter((_, index) => launches.indexOf(launches[index] ?? '') === index);
}
