// What only jest or vitest knows, once it has read its configuration. Their hooks append lines:
// `file PATH`: a test file ran. `shared`: test files share memory. `lasting`: a resident holds
// something that only its end clears.
import { join } from 'node:path';
import type { Launch } from '../../model/suite.js';
import { readText } from '../../system/files.js';

export interface Notes {
  /** Gives the launch that writes them, in this folder unless they already have one. */
  keptBy(launch: Launch, folder?: string): Launch;
  isolates(): boolean;
  cleans(): boolean;
  /** The one test file that a runner's output can mean by this relative path. */
  fileFor(printed: string): string | undefined;
}

export function createNotes(): Notes {
  let path: string | undefined;
  const lines = () => new Set(((path && readText(path)) ?? '').split('\n'));
  const files = () => [...lines()].filter((one) => /^file /.test(one)).map((one) => one.slice(5));
  return {
    keptBy(launch, folder) {
      path ??= folder && join(folder, 'notes');
      return { ...launch, env: { ...launch.env, BUGBAIT_NOTES: path } };
    },
    isolates: () => files().length > 0 && !lines().has('shared'),
    cleans: () => path !== undefined && !lines().has('lasting'),
    fileFor(printed) {
      const slashed = (text: string) => text.replaceAll('\\', '/');
      const end = `/${slashed(printed).replace(/^(\.\.\/)+/, '')}`;
      const [file, ...others] = files().filter((one) => slashed(one).endsWith(end));
      return others.length === 0 ? file : undefined;
    },
  };
}
