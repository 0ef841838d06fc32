// The project's own code that transforms other code, whose output is cached by that other code alone.
import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { listFolder, readText, statOf } from '../../system/files.js';
import { scriptTokens } from '../../system/formats/index.js';
import { foldersUp } from '../shared/jvm.js';

const CONFIGURATION =
  /^((jest|babel|vite|vitest)\.([\w-]+\.)?config\.\w+|\.babelrc(\.\w+)?|\.swcrc|package\.json)$/;
const MACRO = /(^|\.)macro\.[cm]?[jt]s$/;
const TRANSFORMING = /^["']?(transform|astTransformers|plugins|presets)["']?$/;
const IMPORTING = /^(from|import|require)$/;
/** They run any code of the project while a file is compiled. */
const EVALUATING = /^(babel-plugin-)?(preval|codegen)(\.macro)?$/;
const ENDINGS = ['', '.js', '.cjs', '.mjs', '.ts', '.cts', '.mts', '/index.js', '/index.ts'];
const MOST_FILES = 500;

/** The strings in a file that name what it imports, or what it sets up to transform code. */
function namesIn(file: string): string[] {
  const tokens = scriptTokens(readText(file) ?? '').filter(({ value }) => value.trim());
  const names: string[] = [];
  let depth = 0;
  /** The depth of the transforming key whose value is being read. */
  let key: number | undefined;
  for (const [at, { type, value }] of tokens.entries()) {
    if (/^[[{(]$/.test(value)) depth++;
    if (/^[\]})]$/.test(value)) depth--;
    if (key !== undefined && (depth < key || (depth === key && value === ','))) key = undefined;
    const before = tokens[tokens[at - 1]?.value === '(' ? at - 2 : at - 1]?.value ?? '';
    const isText = type === 'StringLiteral' || type === 'NoSubstitutionTemplate';
    if (isText && (key !== undefined || IMPORTING.test(before))) names.push(value.slice(1, -1));
    if (TRANSFORMING.test(value) && tokens[at + 1]?.value === ':') key ??= depth;
  }
  return names;
}

/** The project's own file that a name stands for, which may lie in a linked package. */
function ownFile(name: string, from: string): string | undefined {
  if (!/^[\w<@.][\w>@./ -]{0,200}$/.test(name)) return undefined;
  const path = resolve(dirname(from), name.replace('<rootDir>', '.'));
  const paths = [...ENDINGS.map((ending) => path + ending), path.replace(/js$/, 'ts')];
  try {
    const found = paths.find((one) => statOf(one)?.isFile()) ?? createRequire(from).resolve(name);
    const file = realpathSync(found);
    return /[\\/]node_modules[\\/]/.test(file) ? undefined : file;
  } catch {
    return undefined; // A pattern, an option or one of Node's modules.
  }
}

/** Whether a transformer, a plugin or a macro of the project's own loads one of the files. */
export function transformsWith(directory: string, files: readonly string[]): boolean {
  const folders = new Set([directory, ...files.map((file) => dirname(file))]);
  const reached = new Set(
    [...new Set([...folders].flatMap(foldersUp))].flatMap((folder) =>
      listFolder(folder)
        .filter((name) => CONFIGURATION.test(name) || MACRO.test(name))
        .map((name) => join(realpathSync(folder), name)),
    ),
  );
  for (const file of reached) {
    const names = namesIn(file);
    if (reached.size > MOST_FILES || names.some((name) => EVALUATING.test(name))) return true;
    for (const name of names) reached.add(ownFile(name, file) ?? file);
  }
  return files.some((file) => statOf(file) && reached.has(realpathSync(file)));
}
