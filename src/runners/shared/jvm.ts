// What Maven and Gradle have in common.
import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { unescape } from 'node:querystring';
import type { Reading } from '../../model/suite.js';
import { statOf } from '../../system/files.js';
import { quoteWord } from '../../system/shell.js';
import { programName } from '../command/words.js';
import { ancestors } from './project.js';
import type { Role, Variables } from '../runner.js';

/** How many words call the tool: `./mvnw`, `gradlew.bat`, `sh gradlew`. */
export function wordsCalling(tool: RegExp, [first, second]: string[]): number {
  const isTool = (word?: string) => tool.test(programName(word).replace(/\.bat$/, ''));
  if (isTool(first)) return 1;
  return /^(ba)?sh$/.test(programName(first)) && isTool(second) ? 2 : 0;
}

/** How a tool's command line reads. Maven's goals are tasks too. */
interface Vocabulary {
  program: RegExp;
  /** Options whose value is the next word. */
  valued: RegExp;
  /** Tasks that judge code without running it. */
  check: RegExp;
  /** Tasks that only build. */
  build: RegExp;
  /** Options that leave the tests out of any task. */
  skipsTests?: RegExp;
}

/** The words after the tool's own that are no option, nor an option's value. */
export const tasksAmong = (args: string[], valued: RegExp): string[] =>
  args.filter((word, at) => !word.startsWith('-') && !valued.test(args[at - 1] ?? ''));

export function roleOfTasks(vocabulary: Vocabulary, words: string[]): Role | undefined {
  const { program, valued, check, build, skipsTests } = vocabulary;
  const length = wordsCalling(program, words);
  const tasks = tasksAmong(words.slice(length), valued);
  if (length === 0 || tasks.length === 0) return undefined;
  if (tasks.every((task) => check.test(task))) return 'check';
  const builds = tasks.every((task) => check.test(task) || build.test(task));
  return builds || words.some((word) => skipsTests?.test(word)) ? 'build' : undefined;
}

/** The folder and those above it in its repository, nearest first. */
export function foldersUp(directory: string): string[] {
  const folders = ancestors(directory);
  const top = folders.findIndex((folder) => existsSync(join(folder, '.git')));
  return folders.slice(0, Math.max(top, 0) + 1);
}

export const pathFrom = (directory: string, path: string): string =>
  relative(directory, path).replaceAll(sep, '/');

/** The command for the wrapper script in `root`, if there is one. */
export function wrapperIn(
  root: string,
  directory: string,
  name: string,
  onWindows: string,
): string | undefined {
  const windows = process.platform === 'win32';
  const file = join(root, windows ? onWindows : name);
  const stats = statOf(file);
  if (!stats?.isFile()) return undefined;
  const path = quoteWord(pathFrom(directory, file).replace(/^(?!\.\.\/)/, './'));
  // A wrapper that was committed on Windows is often not executable.
  return windows || stats.mode & 0o100 ? path : `sh ${path}`;
}

export const withOptions = (variable: string, options: string[]): Variables => ({
  [variable]: [process.env[variable] ?? '', ...options].join(' ').trim(),
});

/** As Gradle, Maven and kotlinc print it, now (`A.kt:3:18`) or before 1.8 (`A.kt: (3, 18)`). */
const KOTLIN_ERROR =
  /^(?:e: |\[ERROR\] |(?=\S{1,500}: error: ))(.{1,500}?\.kt):(?: \(|\[)?(\d+)(?::|, ?)(\d+)[)\]]?:? (?:error: )?(.*)/gm;

/** What a compiler says of the first error, or javac of the first warning under -Werror. */
export function diagnosticIn(output: string): string | undefined {
  const [kotlin] = output.matchAll(KOTLIN_ERROR);
  if (kotlin) return kotlin[4];
  const error = /^.{1,500}\.java:\d+: error: (.*)/m.exec(output);
  return (error ?? /^.{1,500}\.java:\d+: warning: (.*)/m.exec(output))?.[1];
}

/** Where a compiler's errors are. javac itself prints a caret below, and Kotlin a URL. */
export function errorsIn(output: string): Reading['errorsAt'] {
  const maven = output.matchAll(/^\[ERROR\] (.{1,500}\.java):\[(\d+),(\d+)\]/gm);
  const plain = output.matchAll(/^(\S.{0,500}\.java):(\d+): error: .*\n.*\n( *\^)/gm);
  return [...maven, ...plain, ...output.matchAll(KOTLIN_ERROR)].map(
    ([, file = '', line, column = '']) => ({
      file: file.startsWith('file://') ? unescape(file.slice('file://'.length)) : file,
      line: Number(line),
      column: Number(column) || column.length,
    }),
  );
}
