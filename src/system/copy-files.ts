/** Copies a tree, with links in place of installed packages and no path left to the original. */
import fs from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { codeOf } from '../model/errors.js';
import { listFolder, statOf } from './files.js';

export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}

/** `text` with each mention of the folder `root` turned to `copy`. */
export function repoint(text: string, root: string, copy: string): string {
  const spellings = (path: string) => [path, path.replaceAll('\\', '\\\\')];
  const [plain = '', escaped = ''] = spellings(root);
  const either = [escaped, plain].map((path) => path.replace(/[^\w]/g, '\\$&')).join('|');
  const mention = new RegExp(`(?<![\\w.-])(?:${either})(?=$|[\\\\/:;"'\\r\\n])`, 'g');
  return text.replace(mention, (found) => spellings(copy)[found === plain ? 0 : 1] ?? copy);
}

/** Windows lets anyone link a folder, as a junction, but not a file. */
export function linkTo(target: string, path: string): void {
  if (process.platform !== 'win32') fs.symlinkSync(target, path);
  else if (fs.statSync(target).isDirectory()) fs.symlinkSync(target, path, 'junction');
  else fs.copyFileSync(target, path);
}

const isVirtualenv = (folder: string) => fs.existsSync(join(folder, 'pyvenv.cfg'));

/** Build folders that remember the original's path, and would build or run its code. */
function isBoundCache(folder: string): boolean {
  if (basename(folder) === '__pycache__') return true;
  const tagged = ['CACHEDIR.TAG', 'CMakeCache.txt'].some((tag) => fs.existsSync(join(folder, tag)));
  return tagged && !isVirtualenv(folder);
}

const TOOL_CACHE = /^\.(cache|vite|vite-temp|vitest|tmp)$/;
const MAY_NAME_ROOT = /\.(pth|egg-link)$|^_.*editable.*\.py$|^(direct_url\.json|pyvenv\.cfg)$/;
const SCRIPT_FOLDER = /^(bin|Scripts|\.bin)$/;
const LARGEST_SCRIPT = 2 ** 20;

/** `packages` is the top of a node_modules; `virtualenv` is anywhere inside one. */
type Zone = 'project' | 'packages' | 'virtualenv';

/** Returns the folders, relative to `root`, whose `.git` is still to be made. */
export function copyFiles(root: string, copy: string): string[] {
  const repositories: string[] = [];

  function copyFile(from: string, to: string, stats: fs.Stats, zone: Zone): void {
    const isScript = SCRIPT_FOLDER.test(basename(dirname(from))) && stats.size < LARGEST_SCRIPT;
    if (zone !== 'project' && (isScript || MAY_NAME_ROOT.test(basename(from)))) {
      const content = fs.readFileSync(from);
      const repointed = content.includes(0) ? content : repoint(content.toString(), root, copy);
      return fs.writeFileSync(to, repointed, { mode: stats.mode });
    }
    // File by file, so that an installer or Python's bytecode changes only the copy.
    if (zone === 'virtualenv' && !SCRIPT_FOLDER.test(basename(dirname(from)))) {
      return linkTo(from, to);
    }
    fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
    fs.utimesSync(to, stats.atimeMs / 1000, stats.mtimeMs / 1000);
  }

  function copyLink(from: string, to: string): void {
    const target = repoint(fs.readlinkSync(from), root, copy);
    const isFolder = process.platform === 'win32' && fs.existsSync(join(from, '.') + sep);
    fs.symlinkSync(target, to, isFolder ? 'junction' : undefined);
  }

  function copyEntry(from: string, to: string, zone: Zone): void {
    const name = basename(from);
    const stats = statOf(from);
    if (name === '.git' && zone === 'project') repositories.push(relative(root, dirname(from)));
    else if (stats?.isFile()) copyFile(from, to, stats, zone);
    else if (isBoundCache(from) || (zone === 'packages' && TOOL_CACHE.test(name))) return;
    else if (stats?.isSymbolicLink()) copyLink(from, to);
    else if (!stats?.isDirectory()) return;
    else if (zone === 'packages' && !/^(@|\.bin$)/.test(name)) linkTo(from, to);
    else if (zone !== 'project') copyFolder(from, to, zone);
    else if (name === 'node_modules') copyFolder(from, to, 'packages');
    else copyFolder(from, to, isVirtualenv(from) ? 'virtualenv' : 'project');
  }

  function copyFolder(from: string, to: string, zone: Zone): void {
    fs.mkdirSync(to);
    for (const name of listFolder(from)) {
      try {
        copyEntry(join(from, name), join(to, name), zone);
      } catch (error) {
        // What has just gone, or cannot be read, is of no use to the tests either.
        if (codeOf(error) !== 'EACCES' && codeOf(error) !== 'ENOENT') throw error;
      }
    }
  }

  copyFolder(root, copy, 'project');
  return repositories;
}
