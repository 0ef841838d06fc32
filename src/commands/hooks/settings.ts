// Puts our Stop hook into a Claude Code settings file.
import fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { messageOf, UserError } from '../../model/errors.js';
import { settingsSchema, type Settings } from './settings-schema.js';
import { replaceFile, statOf } from '../../system/files.js';
import { encodingOf } from '../../system/given-text.js';
import { readJsonFile } from '../../system/json-file.js';
import type { HookShell } from './command-line.js';
import { appendAt, removeAt, replaceAt } from '../../system/formats/json-text.js';

/** Ends our command, as a shell comment. Nothing else tells it from another tool's `cli.js hook`. */
const MARK = ' # added by bugbait install-hook';

const FORMAT = {
  name: 'Claude Code settings',
  schema: settingsSchema,
  megabytes: 1,
  remedy: 'Nothing was written. Correct it, and run install-hook again.',
};

function ownEntries({ hooks }: Settings) {
  return (hooks?.Stop ?? []).flatMap(({ hooks: entries = [] }, group) =>
    entries.flatMap(({ command }, index) =>
      typeof command === 'string' && command.endsWith(MARK)
        ? [{ path: ['hooks', 'Stop', group, 'hooks', index], alone: entries.length === 1 }]
        : [],
    ),
  );
}

function withEntry(text: string, entry: object): string {
  const settings = JSON.parse(text) as Settings;
  const [first, ...copies] = ownEntries(settings);
  const copy = copies.at(-1);
  if (copy) return withEntry(removeAt(text, copy.alone ? copy.path.slice(0, 3) : copy.path), entry);
  if (first) return replaceAt(text, first.path, entry);
  const group = { hooks: [entry] };
  if (settings.hooks?.Stop) return appendAt(text, ['hooks', 'Stop'], group);
  if (settings.hooks) return appendAt(text, ['hooks'], [group], 'Stop');
  return appendAt(text, [], { Stop: [group] }, 'hooks');
}

/** Where links lead, also to a file that is not there yet. */
function targetOf(path: string): string {
  if (!statOf(path)?.isSymbolicLink()) return path;
  // This throws on a loop of links.
  fs.statSync(path, { throwIfNoEntry: false });
  return targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function encode(text: string, encoding: string): Buffer {
  const bytes = Buffer.from(text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** Gives whether an earlier entry was replaced. */
export function installEntry(
  path: string,
  command: string,
  timeout: number,
  shell: HookShell,
): boolean {
  try {
    const target = targetOf(path);
    const stats = statOf(target);
    const isBlank = !stats || (stats.isFile() && stats.size === 0);
    const settings = isBlank ? {} : readJsonFile(path, FORMAT);
    const bytes = isBlank ? Buffer.from('{}\n') : fs.readFileSync(target);
    const encoding = encodingOf(bytes);
    const whole = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
    const bom = whole.startsWith('\ufeff') ? '\ufeff' : '';
    const entry = {
      type: 'command',
      command: command + MARK,
      timeout,
      ...(shell !== 'bash' && { shell }),
    };
    const content = encode(bom + withEntry(whole.slice(bom.length), entry), encoding);
    // A rename would get round a read-only file.
    if (stats) fs.accessSync(target, fs.constants.W_OK);
    fs.mkdirSync(dirname(target), { recursive: true });
    replaceFile(target, content, { mode: stats?.mode, durable: true });
    return ownEntries(settings).length > 0;
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `Could not write ${path}: ${messageOf(error)}. Make it writable, or give another --settings.`,
    );
  }
}
