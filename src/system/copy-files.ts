/** Copies a tree, with links in place of installed packages and no path left to the original. */
import fs from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { codeOf } from '../model/errors.js';
import { listFolder, statOf } from './files.js';
import { repoint } from './paths.js';
import { TOOLCHAINS } from './toolchains/index.js';
import type { Installation } from './toolchains/toolchain.js';

/** Windows lets anyone link a folder, as a junction, but not a file. */
export function linkTo(target: string, path: string): void {
  if (process.platform !== 'win32') fs.symlinkSync(target, path);
  else if (fs.statSync(target).isDirectory()) fs.symlinkSync(target, path, 'junction');
  else fs.copyFileSync(target, path);
}

const installationAt = (folder: string) =>
  TOOLCHAINS.find(({ installation }) => installation?.startsAt(folder))?.installation;

/** Build folders that remember the original's path, and would build or run its code. */
function isBoundCache(folder: string): boolean {
  if (TOOLCHAINS.some((toolchain) => toolchain.isBoundCache?.(folder))) return true;
  return fs.existsSync(join(folder, 'CACHEDIR.TAG')) && !installationAt(folder);
}

/** Returns the folders, relative to `root`, whose `.git` is still to be made. */
export function copyFiles(root: string, copy: string): string[] {
  const repositories: string[] = [];

  function copyRepointed(from: string, to: string, { mode }: fs.Stats): void {
    const content = fs.readFileSync(from);
    const repointed = content.includes(0) ? content : repoint(content.toString(), root, copy);
    fs.writeFileSync(to, repointed, { mode });
  }

  function copyFile(from: string, to: string, stats: fs.Stats): void {
    fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
    fs.utimesSync(to, stats.atimeMs / 1000, stats.mtimeMs / 1000);
  }

  function copyLink(from: string, to: string): void {
    const target = repoint(fs.readlinkSync(from), root, copy);
    const isFolder = process.platform === 'win32' && fs.existsSync(join(from, '.') + sep);
    fs.symlinkSync(target, to, isFolder ? 'junction' : undefined);
  }

  function copyEntry(from: string, to: string, inside?: Installation): void {
    if (basename(from) === '.git' && !inside)
      return void repositories.push(relative(root, dirname(from)));
    const stats = statOf(from);
    if (!stats || (!stats.isFile() && isBoundCache(from))) return;
    const treatment = inside?.treat(from, stats) ?? 'copy';
    if (treatment === 'skip') return;
    if (treatment === 'link') linkTo(from, to);
    else if (treatment === 'repoint') copyRepointed(from, to, stats);
    else if (stats.isFile()) copyFile(from, to, stats);
    else if (stats.isSymbolicLink()) copyLink(from, to);
    else if (stats.isDirectory()) copyFolder(from, to, inside ?? installationAt(from));
  }

  function copyFolder(from: string, to: string, inside?: Installation): void {
    fs.mkdirSync(to);
    for (const name of listFolder(from)) {
      try {
        copyEntry(join(from, name), join(to, name), inside);
      } catch (error) {
        // What has just gone, or cannot be read, is of no use to the tests either.
        if (codeOf(error) !== 'EACCES' && codeOf(error) !== 'ENOENT') throw error;
      }
    }
  }

  copyFolder(root, copy);
  return repositories;
}
