// What the runners' examinations share.
import { relative } from 'node:path';
import type { Launch } from '../../model/suite.js';
import { quoteWord } from '../../system/shell.js';
import { callWith } from '../command/call.js';
import { ASSIGNMENT, toWords, type Word } from '../command/words.js';
import { installedPackage } from './project.js';
import type { Invocation } from '../runner.js';

const SCRIPT_PATH = /^(export PATH=|\$env:PATH = ).*node_modules[\\/]\.bin/;
const ABSOLUTE_CD = /^cd '?(\/|\w:)/;

/** The call on one line, without the paths into the disposable copy that a script brought in. */
export function forUser(call: Invocation, { cwd }: Launch, args: Word[]): string {
  const lines = call.prelude.filter((line) => !SCRIPT_PATH.test(line));
  const last = lines.some((line) => ABSOLUTE_CD.test(line))
    ? lines.findLastIndex((line) => line.startsWith('cd '))
    : -1;
  const prelude = lines.flatMap((line, at) => {
    if (at === last) return `cd ${quoteWord(relative(cwd, call.directory) || '.')}`;
    return at < last && line.startsWith('cd ') ? [] : line;
  });
  return [...prelude, callWith({ ...call, prelude: [] }, args)].join(' && ');
}

/** A package's script finds its runner on a PATH that the user's shell lacks. */
export function outsideScripts(call: Invocation): Invocation {
  const wrapper = call.wrapper.map((word) => ({
    ...word,
    text: word.text.replace(/' --require "[^"]*preload\.cjs"'$/, ''),
  }));
  const bare =
    wrapper.every(({ value }) => ASSIGNMENT.test(value)) &&
    /^\w+$/.test(call.program[0]?.value ?? '');
  return { ...call, wrapper: bare ? [...wrapper, ...toWords('npx')] : wrapper };
}

const BEFORE_NO_FILTER = /^(-[cw]|--(config|project|maxWorkers|pool|env(ironment)?))$/;

/** The files to name to jest or vitest. Beside a filter of the call's own they would only add tests. */
export function asFilters(own: Word[], files: string[] = []): string[] {
  const isFilter = ({ value }: Word, at: number) =>
    value.startsWith('-')
      ? /^--(testPathPattern|runTestsByPath|findRelatedTests|shard)/.test(value)
      : value !== 'run' && !BEFORE_NO_FILTER.test(own[at - 1]?.value ?? '');
  return own.some(isFilter) ? [] : files;
}

/** The installed version, if it is older than this one. */
export function olderThan(directory: string, name: string, least: string): string | undefined {
  const version = installedPackage(directory, name)?.version;
  return version && version.localeCompare(least, 'en', { numeric: true }) < 0 ? version : undefined;
}

/** The objects of a file that has one on a line. Other lines, and one that was cut short, are not. */
export function jsonLines<Line>(text: string): Line[] {
  return text.split('\n').flatMap((line) => {
    try {
      return line.startsWith('{') ? [JSON.parse(line) as Line] : [];
    } catch {
      return [];
    }
  });
}
