import type { Command } from 'commander';
import { defineCommitHook } from './commit-command.js';
import { defineInstallHook } from './install-command.js';
import { defineStopHook } from './stop-command.js';

export function defineHooks(program: Command): void {
  for (const define of [defineInstallHook, defineStopHook, defineCommitHook]) define(program);
}
