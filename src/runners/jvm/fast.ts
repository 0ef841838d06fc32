// An agent in the build tool's own test JVM names the tests and records how that JVM was started.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileOf, type FastPath } from '../../model/fast-path.js';
import type { Launch } from '../../model/suite.js';
import { assetPath } from '../../system/assets.js';
import { textOf, toWords } from '../command/words.js';
import type { Variables } from '../runner.js';
import { encodeSelection } from '../shared/selection.js';
import { areComplete, collect, isUnchanged, type Module } from './records.js';

export interface BuildTool {
  /** The variables that make it start its test JVMs with this option. */
  passing(option: string): Variables;
  /** The user's call, building all that it does but running no test. */
  building: Launch;
  /** The call only builds and runs unit tests, so that their JVMs may stand in for it. */
  onlyTests?: boolean;
  /** The class, with or without its package, and the method of the first failure that it prints. */
  failureIn(output: string): [type: string, method: string] | undefined;
}

/** The systems' limit on one variable, with some room. */
const MOST_BYTES = process.platform === 'win32' ? 30_000 : 120_000;

/** Build tools split options at spaces, and the JVM at the first `=`. */
const SPLITS = /[\s='"]/;

function jdkBin(): string | undefined {
  const { JAVA_HOME: home, PATH: path = '' } = process.env;
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return [...(home ? [join(home, 'bin')] : []), ...path.split(delimiter)].find((bin) =>
    ['javac', 'jar'].every((tool) => existsSync(join(bin, tool + suffix))),
  );
}

const script = (name: string, ...args: string[]) =>
  textOf(toWords(process.execPath, assetPath(`runners/jvm/${name}`), ...args));

/** Nothing unless only one test fits. */
function testNamed(modules: Module[], [type, method]: [string, string]): string | undefined {
  const fits = ({ name, id }: Module['tests'][number]) =>
    `.${id.split(' ')[1]}`.endsWith(`.${type}`) && name.split(/::|\./).at(-1) === method;
  const names = new Set(modules.flatMap(({ tests }) => tests.filter(fits).map(({ name }) => name)));
  return names.size === 1 ? [...names][0] : undefined;
}

export function jvmPath(launch: Launch, tool: BuildTool): FastPath | string {
  const bin = jdkBin();
  if (!bin) return 'there is no javac in JAVA_HOME or on the PATH';
  /** A baseline may take several runs, each with a folder of its own. The agent is in the first. */
  const kept = new Map<string, Module[]>();
  let [home, current]: (string | undefined)[] = [];
  function modules(): Module[] {
    if (current === undefined) return [];
    return kept.get(current) ?? kept.set(current, collect(current)).get(current)!;
  }
  const agent = () =>
    home && !SPLITS.test(home) ? tool.passing(`-javaagent:${home}/agent.jar=${home}`) : {};

  function driving(tests: string[], env: Variables = {}): Launch[] {
    const files = new Set(tests.map(fileOf));
    const needed = modules().filter((one) => one.tests.some(({ name }) => files.has(fileOf(name))));
    const launchers = needed.map((one, at) => [`BUGBAIT_JVM_${at}`, JSON.stringify(one.launcher)]);
    const all = { ...launch.env, ...env, ...Object.fromEntries(launchers) };
    return needed.length > 0 ? [{ ...launch, command: script('drive.cjs'), env: all }] : [];
  }

  const runningAll = (mode: 'all' | 'exact') =>
    driving(
      modules().map(({ tests }) => tests[0]!.name),
      { BUGBAIT_ALL: mode },
    );
  let began = 0;
  /** Whether the recorded JVMs can take the command's place. Unknown until they have been tried. */
  let standIn: boolean | undefined;

  /** Trying them costs a run of the tests, which pays only if the build took longer than those. */
  function mayStandIn(folder: string): boolean {
    if (!tool.onlyTests || modules().length === 0 || !areComplete(folder, modules())) return false;
    const testing = modules().reduce((sum, one) => sum + one.testedAt - one.builtAt, 0);
    return 2 * testing < modules().at(-1)!.testedAt - began;
  }

  // No `cleans`: no class loader undoes what a test did to the JDK's own classes.
  return {
    get env() {
      return agent();
    },
    // The records hold the environment, so they are read and deleted as soon as can be.
    obstacle: () => void modules(),
    keeping(folder) {
      modules();
      [home, current, began, standIn] = [home ?? folder, folder, Date.now(), undefined];
      return {
        ...launch,
        command: `${script('build.cjs', bin, home)} || exit\n${launch.command}`,
        env: { ...launch.env, ...agent(), BUGBAIT_RECORD: folder },
      };
    },
    async prepare(run, folder) {
      current = folder;
      if (SPLITS.test(folder)) return `the path ${folder} holds a space, a quote or \`=\`.`;
      if (modules().length === 0) return 'it started no JVM for tests of JUnit 4.12 or later.';
      if (
        modules().some(({ launcher }) => Buffer.byteLength(JSON.stringify(launcher)) > MOST_BYTES)
      )
        return `its tests' class path and environment take over ${MOST_BYTES} bytes.`;
      const isWorthTrying = standIn === undefined && mayStandIn(folder);
      if (!modules().every(isUnchanged)) {
        if (!(await run(tool.building)).passed)
          return 'it does not build without running its tests.';
        for (const module of modules()) module.builtAt = Date.now();
      }
      standIn ??= isWorthTrying && (await run(runningAll('exact')[0]!)).passed;
      return undefined;
    },
    withoutBuilding: () => (standIn ? runningAll('all') : []),
    resident: (files) => driving(files)[0] ?? { ...launch, command: 'exit 1' },
    reloads: true,
    // A replay may leave a trace, so none rides in a run that confirms survivors.
    replaying: (file, { tests, stopsEarly }) =>
      stopsEarly ? driving(Object.keys(tests), { BUGBAIT_PLAN: file }) : [],
    // The build tool compiles, since other classes hold copies of a constant.
    narrowed(selection, isBuilt) {
      const text = encodeSelection(selection);
      const tests = text ? driving(selection.tests, { BUGBAIT_SELECTION: text }) : [];
      const { command, env } = tool.building;
      return tests.map((one) =>
        isBuilt
          ? one
          : { ...one, command: `(${command}\n) && ${one.command}`, env: { ...one.env, ...env } },
      );
    },
    failedIn(output) {
      const own = /^bugbait: failed in (.+)/m.exec(output)?.[1];
      const failure = tool.failureIn(output);
      return own ?? (failure && testNamed(modules(), failure));
    },
    rebuild: tool.building,
  };
}
