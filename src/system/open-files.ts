import fs from 'node:fs';
import { relative } from 'node:path';
import { isInside } from './paths.js';

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined; // The process has ended, or is another user's.
  }
}

/** The files under `root` that a process has open for writing, such as a log. Linux only. */
export function filesBeingWritten(root: string): string[] {
  const pids = attempt(() => fs.readdirSync('/proc'))?.filter((name) => /^\d+$/.test(name)) ?? [];
  return pids.flatMap((pid) =>
    (attempt(() => fs.readdirSync(`/proc/${pid}/fd`)) ?? []).flatMap((handle) => {
      const link = `/proc/${pid}/fd/${handle}`;
      const file = attempt(() => fs.readlinkSync(link));
      if (!file || !isInside(root, file)) return [];
      // The link's own mode tells how the file was opened.
      return attempt(() => fs.lstatSync(link).mode & 0o200) ? [relative(root, file)] : [];
    }),
  );
}
