// Which hooks a step gets. A threshold or a snapshot follows the mutants of its own language.
import { dirname, join } from 'node:path';
import { settingsIn } from '../../system/formats/index.js';
import { findAbove, readMatching } from '../shared/project.js';
import { HOOKS } from './index.js';

export const JAVASCRIPT = /\.([cm]?[jt]sx?|vue|svelte)$/;

/** Whether the step's folder, or a mutated file's, can load one of these packages. */
export function hasPackage(names: string[], directory: string, files: readonly string[]): boolean {
  const folders = new Set([directory, ...files.map((file) => dirname(file))]);
  const paths = names.map((name) => join('node_modules', name));
  return [...folders].some((folder) => findAbove(folder, ...paths));
}

function needsNodeHook(text: string, directory: string, files: readonly string[]): boolean {
  if (hasPackage(['jest', 'vitest', 'nyc', 'c8', 'tap'], directory, files)) return true;
  const scripts = readMatching(directory, /^(package\.json|(GNUm|M|m)akefile|justfile)$|\.sh$/);
  return /\b(npx|nyc|c8|jest|vitest)\b|--test-(coverage|update)/.test(`${text}\n${scripts}`);
}

function usesSimpleCov(directory: string): boolean {
  return ['.', 'spec', 'test'].some((folder) =>
    /simplecov/i.test(
      settingsIn(join(directory, folder), /^(Gemfile.*|\.simplecov)$|(\.gemspec|_helper\.rb)$/),
    ),
  );
}

/** Shell lines to come before `text`. A runner that we know gets flags, where it has any. */
export function hooksFor(
  step: { text: string; directory: string; isOpaque: boolean },
  files: readonly string[],
): string[] {
  const { text, directory, isOpaque } = step;
  const mutates = (kind: RegExp) => files.some((file) => kind.test(file));
  const inNode = isOpaque && mutates(JAVASCRIPT) && needsNodeHook(text, directory, files);
  return [
    ...(isOpaque && mutates(/\.py$/) ? HOOKS.python : []),
    ...(isOpaque && mutates(/\.go$/) ? HOOKS.go : []),
    ...(inNode ? HOOKS.javascript : []),
    ...(mutates(/\.rb$/) && usesSimpleCov(directory) ? HOOKS.ruby : []),
  ];
}
