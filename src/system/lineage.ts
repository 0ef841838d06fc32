// How one of our descendants was started, by Linux's /proc.
import { readFileSync, readlinkSync } from 'node:fs';
import type { Start } from '../model/suite.js';

/** Of one process and those that led to it, outermost first. Empty if that is unknown. */
export type Lineage = Start[];

const listOf = (text: string) => text.replace(/\0$/, '').split('\0');

/** The lists are parted by NUL. */
export function toStart(pid: number, directory: string, words: string, variables: string): Start {
  const entries = listOf(variables).flatMap((entry) => {
    const at = entry.indexOf('=');
    return at > 0 ? [[entry.slice(0, at), entry.slice(at + 1)] as const] : [];
  });
  return { pid, directory, words: listOf(words), env: Object.fromEntries(entries) };
}

const read = (pid: number, name: string) => readFileSync(`/proc/${pid}/${name}`, 'utf8');
// The name, in parentheses, may hold anything.
const parentOf = (pid: number) => Number(/\) \S (\d+) [^)]*$/.exec(read(pid, 'stat'))?.[1]);
const startOf = (pid: number) =>
  toStart(pid, readlinkSync(`/proc/${pid}/cwd`), read(pid, 'cmdline'), read(pid, 'environ'));

export function lineageOf(pid: number): Lineage {
  const pids: number[] = [];
  try {
    for (; pid > 1 && pid !== process.pid; pid = parentOf(pid)) pids.unshift(pid);
    return pid === process.pid ? pids.map(startOf) : [];
  } catch {
    return []; // One of them has ended, or belongs to someone else.
  }
}
