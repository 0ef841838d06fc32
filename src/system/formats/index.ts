// Other tools' configuration. A broken file reads as an absent one: its own tool explains it better.
import { join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { parseTsconfig } from 'get-tsconfig';
import jsTokens from 'js-tokens';
import { parse as parseToml } from 'smol-toml';
import { listFolder, readText } from '../files.js';
import { parseIni } from './ini.js';

/** Files with the comments and strings of C. */
const SCRIPT = /\.([cm]?[jt]sx?|json[c5]?|gradle|kts)$|\.(babel|swc)rc$/;

function parserFor(file: string): ((text: string) => unknown) | undefined {
  if (file.endsWith('.toml')) return parseToml;
  if (/\.(ini|cfg)$/.test(file)) return parseIni;
  if (!/\.(xml(\.dist)?|\w*proj)$/.test(file)) return undefined;
  const parser = new XMLParser({ ignoreAttributes: false, parseTagValue: false });
  return (text) => parser.parse(text);
}

/** The data in a TOML, INI or XML file. An XML attribute's key starts with `@_`. */
export function readData(file: string): unknown {
  const text = readText(file);
  const parse = text === undefined ? undefined : parserFor(file);
  try {
    return parse?.(text ?? '');
  } catch {
    return undefined;
  }
}

/** What lies under these keys, one inside the other. */
export function valueAt(data: unknown, ...keys: string[]): unknown {
  return keys.reduce((outer, key) => (outer as Record<string, unknown> | undefined)?.[key], data);
}

/** What lies under a key at any depth, with lists taken apart. */
export function valuesNamed(data: unknown, key: string): unknown[] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([name, value]) =>
    name === key ? value : valuesNamed(value, key),
  );
}

/** With those of the files that it extends. */
export function compilerOptions(file: string): { noEmit?: boolean } {
  try {
    return parseTsconfig(file).compilerOptions ?? {};
  } catch {
    return {};
  }
}

/** The tokens of JavaScript, without its comments. */
export function scriptTokens(text: string): { type: string; value: string }[] {
  return [...jsTokens(text)].filter(({ type }) => !type.endsWith('Comment'));
}

/** A file without its comments, to search in. TOML, INI and XML come as JSON. */
export function readSettings(file: string): string {
  const text = readText(file);
  if (!text) return '';
  if (parserFor(file)) return JSON.stringify(readData(file)) ?? '';
  if (!SCRIPT.test(file)) return text.replace(/(^|[ \t])#(?!\{).*/gm, '');
  return scriptTokens(text)
    .map(({ value }) => value)
    .join('');
}

/** The same for all the folder's files that have such a name. */
export function settingsIn(directory: string, name: RegExp): string {
  const files = listFolder(directory).filter((file) => name.test(file));
  return files.map((file) => readSettings(join(directory, file))).join('\n');
}
