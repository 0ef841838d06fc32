// What a package manager would run, so that it need not be started, or even installed.
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../system/shell.js';
import { ancestors, findAbove, readManifest, type Manifest } from '../shared/project.js';
import type { Variables } from '../runner.js';
import { composerScripts } from './composer.js';
import { programName, textOf, valuesOf, type Word } from './words.js';
import { workspaceCall, type WorkspaceCall } from './workspaces.js';

export interface Script {
  name: string;
  text: string;
  directory: string;
  env: Variables;
}

interface Call {
  manager: string;
  names: string[];
  args: Word[];
}

const QUIET = /^(-s|--silent|-q|--quiet|--if-present)$/;
const RUN_ALL_FLAG = /^(-[spln]+|--(serial|sequential|parallel|silent|print-(label|name)))$/;
/** The manager's own command wins over a script of the same name. */
const BUILT_IN = /^(install|add|exec|dlx|audit|check|pack|publish|version|workspaces?|rebuild)$/;

function managerCall(manager: string, words: Word[]): Call | undefined {
  const skipQuiet = (list: Word[]): Word[] =>
    QUIET.test(list[0]?.value ?? '') ? skipQuiet(list.slice(1)) : list;
  let rest = skipQuiet(words);
  const verb = rest[0]?.value ?? '';
  const runs = manager === 'node' ? verb === '--run' : /^run(-script)?$/.test(verb);
  if (runs) rest = skipQuiet(rest.slice(1));
  else if (manager === 'node' || BUILT_IN.test(verb)) return undefined;
  else if (manager === 'npm' && !/^(test|t)$/.test(verb)) return undefined;
  const names = [!runs && verb === 't' ? 'test' : (rest[0]?.value ?? '')];
  const args = rest.slice(1);
  const dashes = valuesOf(args).indexOf('--');
  // pnpm hands the dashes on, and no flag of ours could follow them.
  if (manager === 'pnpm' && dashes === 0) return undefined;
  if (manager !== 'npm') return { manager, names, args: args.slice(dashes === 0 ? 1 : 0) };
  // npm takes the flags before `--` for itself, and they may change what runs.
  const own = args.slice(0, dashes < 0 ? undefined : dashes).filter((w) => !QUIET.test(w.value));
  if (own.some(({ value }) => value.startsWith('-'))) return undefined;
  return { manager, names, args: [...own, ...(dashes < 0 ? [] : args.slice(dashes + 1))] };
}

function runAllCall(words: Word[], scripts: string[]): Call | undefined {
  const patterns = valuesOf(words).filter((value) => !RUN_ALL_FLAG.test(value));
  if (!patterns.every((pattern) => /^[\w*][\w:*.-]*$/.test(pattern))) return undefined;
  const names = patterns.flatMap((pattern) => {
    const source = pattern
      .replaceAll('.', '\\.')
      .replace(/\*+/g, (stars) => (stars === '*' ? '[^:]*' : '.*'));
    const matches = scripts.filter((name) => new RegExp(`^${source}$`).test(name));
    return pattern.includes('*') ? matches : [pattern];
  });
  return { manager: 'npm', names, args: [] };
}

function callIn(words: Word[], { scripts = {} }: Manifest): Call | undefined {
  const program = programName(words[0]?.value);
  if (/^(npm|pnpm|yarn|node)$/.test(program)) return managerCall(program, words.slice(1));
  if (!/^(npm-run-all2?|run-[sp])$/.test(program)) return undefined;
  return runAllCall(words.slice(1), Object.keys(scripts));
}

function packageVariables(prefix: string, value: unknown): [string, string][] {
  if (value === undefined || value === null) return [];
  if (typeof value !== 'object') return [[prefix, String(value)]];
  return Object.entries(value).flatMap(([key, inner]) =>
    packageVariables(`${prefix}_${key}`, inner),
  );
}

/** The folders that a script's PATH starts with. */
export function binFolders(directory: string): string[] {
  return ancestors(directory)
    .map((folder) => join(folder, 'node_modules', '.bin'))
    .filter((folder) => existsSync(folder));
}

/** The scripts that `call` runs in one package; nothing if only the package manager can tell. */
function scriptsIn(
  directory: string,
  manifest: Manifest,
  call: Call,
  from: string,
): Script[] | undefined {
  const { scripts = {}, name, version, config, engines } = manifest;
  const exists = (script: string) => typeof scripts[script] === 'string';
  // Under Plug'n'Play only Yarn can find a package.
  if (!call.names.every(exists) || findAbove(directory, '.pnp.cjs', '.pnp.js')) return undefined;

  const manager = findProgram(call.manager);
  const modernYarn = call.manager === 'yarn' && findAbove(directory, '.yarnrc.yml');
  const hooks = !modernYarn && call.manager !== 'node';
  const node = findProgram('node');
  const env = {
    ...Object.fromEntries(packageVariables('npm_package', { name, version, config, engines })),
    npm_package_json: join(directory, 'package.json'),
    npm_config_local_prefix: directory,
    npm_execpath: manager && call.manager !== 'node' ? realpathSync(manager) : undefined,
    npm_node_execpath: node,
    NODE: node,
    INIT_CWD: from,
  };
  return call.names.flatMap((main) =>
    (hooks ? [`pre${main}`, main, `post${main}`] : [main]).filter(exists).map((script) => ({
      name: script,
      text: `${scripts[script]} ${script === main ? textOf(call.args) : ''}`.trim(),
      directory,
      env: { ...env, npm_lifecycle_event: script, npm_lifecycle_script: scripts[script] },
    })),
  );
}

function scriptsAcross(
  { words, folders, skipsMissing }: WorkspaceCall,
  from: string,
): Script[] | undefined {
  const call = callIn(words, {});
  const packages = call && folders();
  if (!packages) return undefined;
  const scripts = packages.flatMap((folder) => {
    const manifest = readManifest(folder) ?? {};
    const isMissing = call.names.some((name) => manifest.scripts?.[name] === undefined);
    return isMissing && skipsMissing
      ? []
      : (scriptsIn(folder, manifest, call, from) ?? [undefined]);
  });
  return scripts.length > 0 && scripts.every((script) => script !== undefined)
    ? scripts
    : undefined;
}

/** The scripts that these words run, in order; nothing if only the package manager can tell. */
export function scriptsOf(words: Word[], from: string): Script[] | undefined {
  const across = workspaceCall(words, from);
  if (across) return scriptsAcross(across, from);
  const directory = findAbove(from, 'package.json');
  const manifest = directory && readManifest(directory);
  const call = manifest && callIn(words, manifest);
  return call ? scriptsIn(directory, manifest, call, from) : composerScripts(words, from);
}
