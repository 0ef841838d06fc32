// Follows a command through its chains, package scripts and wrappers to the programs it runs.
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { quoteWord } from '../../system/shell.js';
import { UPDATES_SNAPSHOTS } from '../environment.js';
import { RUNNERS } from '../list.js';
import type { Invocation, Role, Runner, Variables } from '../runner.js';
import { folderOfProgram } from './installed.js';
import { binFolders, scriptsOf, type Script } from './scripts.js';
import { shellFile } from './shell-file.js';
import { setsState, splitChain, type Command } from './split.js';
import { roleOfProgram, roleOfScript, tolerant } from './tools.js';
import { ASSIGNMENT, hasWord, textOf, valuesOf, type Word } from './words.js';
import { workspaceCall } from './workspaces.js';
import { unwrap, withoutThreshold, type Wrapping } from './wrappers.js';

/** The shell's state where a command starts. */
export interface Scope extends Pick<Invocation, 'prelude' | 'directory'> {
  env: Variables;
  /** The package scripts that led here, outermost first. */
  scripts: Script[];
  /** The same for shell scripts. */
  files?: string[];
  /** The lines of the prelude that put the project's own programs on PATH. */
  paths?: string[];
  /** Of those, the one without which the command as given would not start the right program. */
  needed?: string;
}

export type Part = { label: string; scope: Scope } & (
  { kind: Role | 'opaque'; text: string } | { kind: 'test'; runner: Runner; invocation: Invocation }
);

export interface Resolution {
  /** Whether nyc and c8 go altogether, or only their thresholds. */
  dropsCoverage: boolean;
  /** Collects what was turned off on the way. */
  turnedOff: Set<string>;
}

const WINDOWS = process.platform === 'win32';

const after = (scope: Scope, ...lines: string[]): Scope => ({
  ...scope,
  prelude: [...scope.prelude, ...lines],
});

function withPath(scope: Scope, folders: string): Scope {
  if (!folders) return scope;
  const line = WINDOWS
    ? `$env:PATH = ${quoteWord(`${folders};`)} + $env:PATH`
    : `export PATH=${quoteWord(folders)}:"$PATH"`;
  if (scope.prelude.at(-1) === line) return scope;
  return { ...after(scope, line), paths: [...(scope.paths ?? []), line] };
}

const withPackagePrograms = (scope: Scope) =>
  withPath(scope, binFolders(scope.directory).join(delimiter));

/** The scope in which these words start the program that the project has installed. */
export function withOwnProgram(scope: Scope, words: string[]): Scope {
  const { directory, prelude, paths = [] } = scope;
  const users = prelude.filter((line) => !paths.includes(line));
  const folder = folderOfProgram(words, directory, users);
  // A package script has its package's programs already.
  if (!folder || (scope.scripts.length > 0 && binFolders(directory).includes(folder))) return scope;
  const found = withPath(scope, folder);
  return { ...found, needed: found.prelude.at(-1) };
}

function withVariable(scope: Scope, { text, value }: Word): Scope {
  if (!WINDOWS) return after(scope, `export ${text}`);
  const [name, ...rest] = value.split('=');
  return after(scope, `$env:${name} = '${rest.join('=')}'`);
}

/** By the innermost script whose name says anything. */
const unknownKind = ({ scripts }: Scope) =>
  scripts.map(({ name }) => roleOfScript(name)).findLast(Boolean) ?? 'opaque';

function resolveScript(script: Script, outer: Scope, how: Resolution): Part[] | undefined {
  const { name, text, directory, env } = script;
  if (outer.scripts.some((open) => open.name === name && open.directory === directory))
    return undefined;
  const moved = directory === outer.directory ? outer : after(outer, `cd ${quoteWord(directory)}`);
  const scope = withPackagePrograms({
    ...moved,
    directory,
    env: { ...outer.env, ...env },
    scripts: [...outer.scripts, script],
  });
  const parts = resolveChain(text, scope, how);
  if (parts || WINDOWS) return parts;
  return [{ kind: unknownKind(scope), label: text, text: `sh -c ${quoteWord(text)}`, scope }];
}

function resolveShellFile(words: Word[], outer: Scope, how: Resolution): Part[] | undefined {
  const { directory, files = [] } = outer;
  // Such as `./gradlew`.
  if (RUNNERS.some((runner) => runner.recognise(valuesOf(words)))) return undefined;
  const script = shellFile(words, directory);
  if (!script || files.includes(script.file)) return undefined;
  return resolveChain(script.text, { ...outer, files: [...files, script.file] }, how);
}

/** The wrappers that a mutant's run needs, and the scope that stands in for the others. */
function simplify(wrappings: Wrapping[], inner: Word[], outer: Scope, how: Resolution) {
  let scope = outer;
  const kept: Wrapping[] = [];
  for (const [index, wrapping] of wrappings.entries()) {
    const { kind, words } = wrapping;
    const next = (wrappings[index + 1]?.words ?? inner)[0]?.value ?? '';
    const isInstalled = () =>
      binFolders(scope.directory).some((bin) => existsSync(join(bin, next)));
    if (hasWord(words, UPDATES_SNAPSHOTS) && words.length === 1) {
      how.turnedOff.add('snapshot updating');
    } else if (kind === 'coverage') {
      how.turnedOff.add('coverage');
      if (!how.dropsCoverage) kept.push({ kind, words: withoutThreshold(wrapping) });
    } else if (kind === 'package' && !hasWord(words, /^-/) && isInstalled()) {
      scope = withPackagePrograms(scope);
    } else kept.push(wrapping);
  }
  return { scope, kept };
}

function resolveCommand({ text, words, piped }: Command, outer: Scope, how: Resolution): Part[] {
  const label = text;
  const untouched: Part = { kind: unknownKind(outer), label, text, scope: outer };
  const { directory } = outer;
  const { wrappings, inner } = unwrap(words, (rest) => Boolean(scriptsOf(rest, directory)));
  const values = valuesOf(inner);
  // With flags such as `--filter`, the word after a package manager may be any package's script.
  const elsewhere = /^(-[rwFC]|--(recursive|workspaces?|filter|dir|cwd|prefix))(=|$)/;
  if (wrappings.some((w) => w.kind === 'package' && hasWord(w.words, elsewhere)))
    return [untouched];
  // Such a variable may choose other packages than those that the manager would list for us.
  const isConfigured = /\bp?npm_config_\w+=/i.test([...outer.prelude, text].join('\n'));
  if (isConfigured && workspaceCall(inner, directory)) return [untouched];
  const role = roleOfProgram(values, directory);
  if (piped) return [untouched];
  if (role === 'check') return [{ ...untouched, kind: role }];

  const { scope, kept } = simplify(wrappings, inner, outer, how);
  const wrapper = kept.flatMap((wrapping) => wrapping.words);
  const plain =
    kept.length === wrappings.length && textOf([...wrapper, ...inner]) === textOf(words);
  const simplified = plain ? text : textOf([...wrapper, ...inner]);
  if (role) return [{ kind: role, label, text: tolerant(simplified, values), scope }];

  const scripts = scriptsOf(inner, directory);
  if (kept.every(({ kind }) => kind === 'variables') && !hasWord(wrapper, /^-/)) {
    const assigned = wrapper
      .filter(({ value }) => ASSIGNMENT.test(value))
      .reduce(withVariable, scope);
    const parts = scripts
      ? scripts.map((script) => resolveScript(script, assigned, how))
      : [resolveShellFile(inner, assigned, how)];
    if (parts.every((part) => part !== undefined)) return parts.flat();
  }
  for (const runner of scripts ? [] : RUNNERS) {
    const length = runner.recognise(values);
    if (!length) continue;
    const [program, args] = [inner.slice(0, length), inner.slice(length)];
    const invocation = { prelude: scope.prelude, directory, wrapper, program, args };
    return [{ kind: 'test', label, scope, runner, invocation }];
  }
  return [{ kind: unknownKind(scope), label, text: simplified, scope }];
}

/** The programs that shell text runs, in order; nothing if it cannot be split faithfully. */
export function resolveChain(text: string, start: Scope, how: Resolution): Part[] | undefined {
  const commands = splitChain(text);
  if (!commands) return undefined;
  const parts: Part[] = [];
  let scope = start;
  for (const [index, command] of commands.entries()) {
    if (!setsState(command)) {
      parts.push(...resolveCommand(command, withOwnProgram(scope, valuesOf(command.words)), how));
      continue;
    }
    const [name, target = '', ...more] = valuesOf(command.words);
    // State that nothing follows, such as a sourced script, is there for its own effects.
    if (index === commands.length - 1 && name !== 'cd') return undefined;
    if (WINDOWS && name !== 'cd') return undefined;
    if (name === 'cd') {
      if (more.length > 0 || /^$|^[-~]|[$*?]/.test(target)) return undefined;
      scope = { ...scope, directory: resolve(scope.directory, target) };
    }
    scope = after(scope, command.text);
    const updating = command.words.filter(({ value }) => UPDATES_SNAPSHOTS.test(value));
    for (const { value } of updating) scope = after(scope, `unset ${value.split('=')[0]}`);
    if (updating.length > 0) how.turnedOff.add('snapshot updating');
  }
  return parts;
}
