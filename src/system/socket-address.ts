import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { listFolder, statOf } from './files.js';
import { nextMark } from './process-tree.js';

/** macOS holds 104 bytes and Linux 108. This leaves room for the end mark and a resident's suffix. */
const MOST_BYTES = 100;
const LINK = /^bugbait-link-[0-9a-f]{16}$/;

export interface SocketAddress {
  path: string;
  release(): void;
}

/** A killed run leaves its links, which lead nowhere once its scratch folder has been cleared away. */
function removeDeadLinks(folder: string): void {
  for (const name of listFolder(folder).filter((one) => LINK.test(one))) {
    const link = join(folder, name);
    if (statOf(link)?.uid === process.getuid?.() && !fs.existsSync(link))
      fs.rmSync(link, { force: true });
  }
}

/**
 * A new address for a socket in the private folder `scratch`. A longer one than the system holds
 * would be cut short silently, so it then leads through a link in `shortFolder`.
 */
export function socketAddress(scratch: string, shortFolder = '/tmp'): SocketAddress {
  const mark = nextMark();
  if (process.platform === 'win32') return { path: `\\\\.\\pipe\\bugbait-${mark}`, release() {} };
  const name = `s${Number(mark.slice(-7))}`;
  const direct = join(scratch, name);
  if (Buffer.byteLength(direct) <= MOST_BYTES) return { path: direct, release() {} };

  const link = join(shortFolder, `bugbait-link-${randomBytes(8).toString('hex')}`);
  try {
    removeDeadLinks(shortFolder);
    fs.symlinkSync(scratch, link);
  } catch (error) {
    throw new Error(
      `TMPDIR is too long for a socket's address, and ${shortFolder} cannot be written. Set a shorter TMPDIR.`,
      { cause: error },
    );
  }
  return { path: join(link, name), release: () => fs.rmSync(link, { force: true }) };
}
