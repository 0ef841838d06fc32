/** What a test command goes on to run, as far as its text shows. Evidence, never proof. */
import { join, resolve } from 'node:path';
import { readText, statOf } from '../system/files.js';
import { makeRules } from '../system/formats/makefile.js';
import { withoutComments } from '../system/formats/shell.js';
import { isInside } from '../system/paths.js';

export interface Script {
  text: string;
  /** Absent for the command itself, and for a recipe or a package's script. */
  file?: string;
}

const LARGEST_SCRIPT = 2 ** 16;
const MOST_SCRIPTS = 50;

export const wordsOf = (text: string): string[] => text.match(/[^\s"'`=;&|()<>,]+/g) ?? [];

function packageScripts(cwd: string): [string, unknown][] {
  try {
    const { scripts } = JSON.parse(readText(join(cwd, 'package.json')) ?? '') as {
      scripts: object;
    };
    return Object.entries(scripts);
  } catch {
    return [];
  }
}

/** Package scripts, and the rules of make and just, by name. */
function recipesIn(cwd: string, command: string): Map<string, string> {
  const recipes = new Map<string, string>();
  const add = (name: string, text: unknown) =>
    recipes.set(name, `${recipes.get(name) ?? ''}\n${String(text)}`);
  if (/\b(npm|pnpm|yarn|bun)\b/.test(command))
    for (const [name, text] of packageScripts(cwd)) add(name.replace(/^(pre|post)/, ''), text);
  if (!/\b(make|just)\b/.test(command)) return recipes;
  // just indents a recipe with spaces too.
  const justfile = readText(join(cwd, 'justfile'))?.replace(/^ +/gm, '\t');
  for (const text of [readText(join(cwd, 'Makefile')), justfile])
    for (const { target, prerequisites, recipe } of makeRules(text ?? ''))
      add(target, `${prerequisites}\n${recipe}`);
  return recipes;
}

function scriptAt(file: string): Script | undefined {
  try {
    const stats = statOf(file);
    const text = stats?.isFile() && stats.size < LARGEST_SCRIPT ? readText(file) : undefined;
    return text && !text.includes('\0') ? { text, file } : undefined;
  } catch {
    return undefined; // A word that no path can be.
  }
}

/** In a program or a log, words are no commands. */
export const isShell = ({ text, file }: Script): boolean =>
  !file || /\.(sh|bash|ps1)$/.test(file) || /^#!.*sh\b/.test(text);

export function scriptsOf(command: string, cwd: string, root: string): Script[] {
  const recipes = recipesIn(cwd, command);
  const scripts: Script[] = [{ text: command }];
  const seen = new Set<string>();
  for (const outer of scripts) {
    if (!isShell(outer)) continue;
    for (const word of wordsOf(withoutComments(outer.text))) {
      if (seen.has(word) || scripts.length >= MOST_SCRIPTS) continue;
      seen.add(word);
      const recipe = recipes.get(word);
      const script = recipe ? { text: recipe } : scriptAt(resolve(cwd, word));
      const isInstalled = script?.file && isInside(root, script.file) && /node_modules/.test(word);
      if (script && !isInstalled) scripts.push(script);
    }
  }
  return scripts;
}

/** Whether a line that is no comment matches. */
export const mentions = (scripts: readonly Script[], pattern: RegExp): boolean =>
  scripts.some((script) =>
    pattern.test(
      isShell(script) ? withoutComments(script.text) : script.text.replace(/^[ \t]*#.*/gm, ''),
    ),
  );
