// What agent/Recording.java wrote in the probe run: how each test JVM started, and what it ran.
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { statOf } from '../../system/files.js';

/** What jvm.cjs needs. It may hold secrets, so it is kept in memory. */
export interface Launcher {
  java: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  properties: Record<string, string>;
  /** The file with the module's `tests` and `own`. */
  index: string;
}

export interface Module {
  launcher: Launcher;
  /** In the suite's order. An id is a framework's number, a class, and that framework's own words. */
  tests: { name: string; id: string }[];
  /** The entries of its class path that the build makes. */
  own: string[];
  /** When those were last known to hold the switches. */
  builtAt: number;
  /** When its last test started. */
  testedAt: number;
}

/** A resident has everything on its class path, as a class loader cannot reload a named module. */
const MODULAR = /^--(module-path|patch-module|add-modules|add-reads)\b|^-Djdk\.module\./;
const BUILD_TOOLS_OWN = /^-Djava\.security\.manager=worker\.|^-agentlib:jdwp/;
/** Some are too long to pass on, and the rest describe the JVM. */
const DERIVED = /class\.path$|^jdk\.|^sun\./;

const entriesOf = (file: string) => readFileSync(file, 'utf8').split('\0').slice(0, -1);

function pairs(entries: string[], unwanted: RegExp): Record<string, string> {
  const all = entries.map((one) => /^(.[^=]*)=(.*)/s.exec(one)?.slice(1) ?? ['', '']);
  return Object.fromEntries(all.filter(([name]) => name && !unwanted.test(name)));
}

function moduleFrom(file: string): Module {
  const builtAt = statSync(`${file}.launch`).mtimeMs;
  const entries = entriesOf(`${file}.launch`);
  rmSync(`${file}.launch`);
  const all = (kind: string) => entries.filter((one) => one[0] === kind).map((one) => one.slice(1));
  const pathsIn = (option: RegExp) =>
    all('a').flatMap((arg) => option.exec(arg)?.[1]?.split(delimiter) ?? []);
  const path = [
    ...pathsIn(/^--patch-module=[^=]+=(.*)/),
    ...pathsIn(/^--module-path=(.*)/),
    ...all('c'),
  ];
  const words = entriesOf(file);
  const args = all('a').filter((arg) => !MODULAR.test(arg) && !BUILD_TOOLS_OWN.test(arg));
  return {
    launcher: {
      java: all('j')[0]!,
      // A class path may be too long for a command line, but not for a variable.
      args: [...args, 'bugbait.Resident'],
      cwd: all('d')[0]!,
      env: { ...pairs(all('e'), /^BUGBAIT_/), CLASSPATH: path.join(delimiter) },
      properties: pairs(all('p'), DERIVED),
      index: `${file}.json`,
    },
    tests: words.flatMap((name, at) => (at % 2 ? [] : { name, id: words[at + 1]! })),
    own: path.filter(
      (one) => statOf(one)?.isDirectory() || /[\\/](target|build[\\/]libs)[\\/][^\\/]+$/.test(one),
    ),
    builtAt,
    testedAt: statSync(file).mtimeMs,
  };
}

/** Reads the records, and deletes those that hold an environment. A module's forks count as one. */
export function collect(folder: string): Module[] {
  const modules = new Map<string, Module>();
  const files = readdirSync(folder).sort();
  for (const file of files.map((name) => join(folder, name))) {
    if (!existsSync(`${file}.launch`)) continue;
    const module = moduleFrom(file);
    const { cwd, args, env, properties } = module.launcher;
    const key = JSON.stringify([cwd, args, env, properties]);
    const known = modules.get(key);
    if (known) known.tests = known.tests.concat(module.tests);
    else if (module.tests.length > 0) modules.set(key, module);
  }
  for (const { launcher, tests, own } of modules.values())
    writeFileSync(launcher.index, JSON.stringify({ tests, own }));
  return [...modules.values()];
}

/** No mutant can change these: a Jupiter method, with all its turns, or a plain one of JUnit 4. */
const FIXED_ID = /^5 \S+ \[engine:junit-jupiter\](?!.*class-template)|^4 (\S+) [^()[\]]+\(\1\)$/;

/** Whether these JVMs were all that ran tests or switched code, and each can be run again as it was. */
export function areComplete(folder: string, modules: Module[]): boolean {
  const files = readdirSync(folder);
  return (
    !files.some((name) => name.endsWith('.unknown')) &&
    files.filter((name) => name.endsWith('.tests')).length === modules.length &&
    modules.every(({ tests }) => tests.every(({ id }) => FIXED_ID.test(id)))
  );
}

/** Whether no class has been compiled, and no folder removed, since `builtAt`. */
export function isUnchanged({ own, builtAt }: Module): boolean {
  return own.every((entry) => {
    const stats = statOf(entry);
    if (!stats?.isDirectory()) return stats !== undefined && stats.mtimeMs <= builtAt;
    return readdirSync(entry, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.class'))
      .every((name) => statSync(join(entry, name)).mtimeMs <= builtAt);
  });
}
