// Runs the engine over a scripted project.
import { join } from 'node:path';
import { expect } from 'vitest';
import { installMachine, read } from './machine.js';
import { judgeMutants } from '../../../src/engine/index.ts';
import { fileOf } from '../../../src/model/fast-path.ts';
import { noting } from '../../../src/model/host.ts';
import { scratch } from '../../support/project.js';
import { Ending, mutantsFrom, startProcess, targetFor } from './program.js';

export const ROOT = join('/', 'c++', 'shop');
export const launch = (command, env = {}) => ({ command, cwd: ROOT, env });
export const step = (kind, command = kind, more = {}) => ({
  ...launch(command, { STEP: command }),
  ...{ kind, label: command, read, ...more },
});
export const suite = (...steps) => ({ steps, notes: [] });

/** Runs only the selected tests. */
export const some = (selection) => launch(`some ${JSON.stringify(selection)}`);
export const ONCE = { env: { HOOK: '1' }, once: (selection) => [some(selection)] };
export const WARM = { env: ONCE.env, resident: (files) => launch(`resident ${files}`) };

function runTests(t, { tests }, selection) {
  const all = Object.keys(tests);
  const files = selection?.tests.map(fileOf);
  const picked = selection?.whole
    ? all.filter((name) => files.includes(fileOf(name)))
    : (selection?.tests ?? all);
  t.selection = selection;
  for (const name of picked) {
    t.test = name;
    t.tests.push(name);
    if (tests[name](t) === false) t.failure ??= { tests: 'failed', failedTest: name };
    if (t.failure && selection) break;
  }
  return t.failure ?? { tests: picked.length > 0 ? 'passed' : 'none' };
}

/**
 * `load` runs before any test, and `report` may alter what the runner gives. A command's first word
 * picks its script from `commands`; `build` builds, and any other runs the tests, in one second
 * more than they take. Whatever else `script` holds goes into the job.
 */
export function openWorld(script) {
  const { tests = {}, load, report, commands = {}, warmUp, budget = Infinity } = script;
  const mutants = mutantsFrom(script.mutants ?? []);
  const cancelling = new AbortController();
  const seen = { logs: [], progress: [], phases: [], outputs: [] };
  const host = noting({
    log: (line) => seen.logs.push(line),
    progress: (progress) => seen.progress.push(progress),
    phase: (name) => seen.phases.push(name),
    onTestOutput: (output) => seen.outputs.push(output),
    signal: cancelling.signal,
    ...script.host,
  });
  const trees = new Map();

  function openTree(root, worker) {
    const tree = { planted: new Map(), disturbances: 0 };
    trees.set(root, tree);
    return {
      root,
      scratch: scratch(),
      env: { BUGBAIT_WORKER: String(worker) },
      disturbances: () => tree.disturbances,
      expectMutants() {},
      async runWith(versions, run) {
        if (tree.guarded) throw new Error('Two runs guard one tree.');
        tree.planted = new Map(versions.map(({ source, text }) => [source.path, JSON.parse(text)]));
        tree.guarded = true;
        return run().finally(() => {
          tree.guarded = false;
          if (script.tracksBuild && tree.built) tree.built = new Map();
        });
      },
    };
  }

  const machine = installMachine({
    start(launched, limits) {
      const tree = trees.get(script.ignoresCopies ? ROOT : launched.cwd);
      if (!trees.get(launched.cwd).guarded) throw new Error('A process runs unguarded.');
      const files = launched.command === 'build' ? tree.planted : (tree.built ?? tree.planted);
      const t = startProcess({ mutants, sealed: script.sealed }, files, launched, limits);
      const cancel = () => {
        cancelling.abort();
        throw new Ending('signal');
      };
      return Object.assign(t, { tree, cancel, cancelling, residents: machine.residents });
    },
    perform(t) {
      const [, word, rest] = /(\S+) ?(.*)/.exec(t.command);
      if (word === 'build') t.tree.built = t.files;
      if (word === 'build' || commands[word]) return commands[word]?.(t, rest) ?? {};
      t.take(1);
      load?.(t);
      const reading = runTests(t, { tests }, word === 'some' ? JSON.parse(rest) : undefined);
      const result = { code: t.failure ? 1 : 0, reading };
      return { ...result, ...report?.(t, result) };
    },
    answer(t, selection) {
      if (!selection || (selection.fresh && script.fast.reloads)) load?.(t);
      const refusal = warmUp?.(t, selection);
      if (!selection || refusal) return refusal ?? {};
      const { failedTest } = runTests(t, { tests }, selection);
      return { passed: !failedTest, failedTest };
    },
  });

  const bench = { workspace: openTree(ROOT, 0), deadline: machine.now + budget * 1000, host };
  return { mutants, machine, seen, trees, bench, openTree };
}

/** With `fast`, a fast path, the engine is `auto`. */
export async function judge(script) {
  const { mutants, machine, seen, trees, bench, openTree } = openWorld(script);
  const { fast, steps = [step('test', 'test', { fast })], suites = [suite(...steps)] } = script;
  const job = {
    engine: fast ? 'auto' : 'plain',
    ...{ changedPaths: [], jobs: 1, max: 0, hints: { catchers: new Map(), seconds: new Map() } },
    ...script,
    ...bench,
    groups: script.groups?.(mutants) ?? [{ command: 'run tests', suites, mutants }],
    order: mutants,
    targets: new Map(mutants.map(({ file }) => [file, targetFor(file, script.files?.[file])])),
    async openCopy(worker) {
      expect(trees.get(ROOT).planted.size, 'files planted in the tree to copy').toBe(0);
      return openTree(`${ROOT}-$&${worker}`, worker);
    },
  };
  const began = machine.now;
  const judgement = await judgeMutants(job).finally(() => {
    expect([machine.busy, machine.residents], 'processes left running').toEqual([0, 0]);
  });
  const byId = (map) => Object.fromEntries([...map].map(([{ id }, value]) => [id, value]));
  const [outcomes, unassessed] = [byId(judgement.outcomes), byId(judgement.unassessed)];
  const statusOf = ({ id }) =>
    [outcomes[id]?.status, unassessed[id] && 'not assessed'].filter(Boolean).join() || 'untried';
  const { processes } = machine;
  return {
    ...{ ...judgement, ...seen, outcomes, unassessed, processes, hints: job.hints },
    statuses: Object.fromEntries(mutants.map((mutant) => [mutant.id, statusOf(mutant)])),
    notes: bench.host.notes,
    seconds: (machine.now - began) / 1000,
    tree: trees.get(ROOT),
    /** The processes that had this mutant on. */
    trialsOf: (id) => processes.filter(({ on }) => on.includes(id)),
    /** The mutants that were on in each run of the whole command with switches. */
    confirmations: processes
      .filter((t) => t.has('switched') && t.on.length > 0 && t.command === 'test')
      .map(({ on }) => on.join(' ')),
    /** The mutants that the plain engine tried. */
    plain: [...new Set(processes.filter((t) => !t.has('switched')).flatMap(({ on }) => on))],
  };
}

/** The same in a suite so long that running some of its files is worth it. */
export const judgeFast = ({ tests, ...script }) =>
  judge({ fast: ONCE, ...script, tests: { ...tests, 'z::slow': (t) => t.take(9) } });

export const ids = (count, prefix = 'm') => Array.from({ length: count }, (_, n) => prefix + n);
export const all = (names, value) => Object.fromEntries(names.map((name) => [name, value]));
export const saying = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
