// Reads the text of .bugbait.yml. It loads the YAML library, so it is reached only through `import()`.
import { closest, distance } from 'fastest-levenshtein';
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { UserError } from '../model/errors.js';
import { readValue } from './parse.js';
import {
  CONFIGURATION_FILE,
  fileOptions,
  MOST_SUITES,
  optionsOf,
  SUITE_KEYS,
  type NamedOption,
  type Options,
  type SuiteOptions,
} from './table.js';

/** Gives a folder as a path from the repository's root, or throws an error that says what is wrong. */
export type FolderCheck = (folder: string, mustExist: boolean) => string;

const QUOTE = 'Indent with spaces, and quote a value that starts with * or ! or holds ": ".';

function whyRefused(name: string, known: string[]): string {
  const option = optionsOf().find((one) => one.name === name);
  if (option && !option.notInFile && option.only !== 'cli')
    return `A suite cannot set ${name}, only ${known.join(', ')}. Move it to the top level.`;
  if (option) {
    const where = { action: 'under `with:`', cli: 'as a flag', both: 'under `with:` or as a flag' };
    return `${name} cannot be set in this file. Give it ${where[option.only ?? 'both']}.`;
  }
  const plain = name.slice(0, 60).toLowerCase();
  const near = closest(plain, known);
  const hint =
    distance(plain, near) <= Math.max(2, near.length / 3)
      ? `Did you mean ${near}?`
      : `The keys are ${known.join(', ')}.`;
  return `Unknown key ${JSON.stringify(name.slice(0, 60))}. ${hint}`;
}

/** The options that the text sets. Folders are relative to the repository's root. */
export function parseConfiguration(text: string, checkFolder: FolderCheck): Partial<Options> {
  const lineCounter = new LineCounter();
  // Every value stays text, as under `with:`, so that `base: 1.10` keeps its zero.
  const settings = { lineCounter, schema: 'failsafe', prettyErrors: false, uniqueKeys: false };
  // The library takes a lone CR for part of a comment, which would then be the whole file.
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), settings);
  function refuse(at: unknown, problem: string): never {
    const offset = isNode(at) ? at.range?.[0] : Number(at);
    const { line } = lineCounter.linePos(offset || 0);
    throw new UserError(`${CONFIGURATION_FILE}, line ${line}: ${problem}`);
  }
  const [flaw] = [...document.errors, ...document.warnings];
  if (flaw?.code === 'MULTIPLE_DOCS')
    refuse(flaw.pos[0], 'A second document starts. Remove `---`.');
  if (flaw) refuse(flaw.pos[0], `This is not valid YAML (${flaw.message}). ${QUOTE}`);

  function resolved(node: unknown): unknown {
    if (!isAlias(node)) return node;
    return node.resolve(document) ?? refuse(node, `There is no such anchor. ${QUOTE}`);
  }
  const isEmpty = (node: unknown) =>
    !node || (isScalar(node) && node.type === 'PLAIN' && /^(~|null|)$/.test(String(node.value)));

  function valueOf({ name, key, type, fallback }: NamedOption, node: unknown): unknown {
    const isList = Array.isArray(fallback);
    const items = (isList && isSeq(node) ? node.items : [node]).map((item) => {
      if (isScalar(item)) return String(item.value);
      const shape = isList ? 'a list of plain values' : 'one value';
      return refuse(item, `${name} takes ${shape}. ${QUOTE}`);
    });
    const given = items.join('\n').trim();
    if (given === '') return undefined;
    try {
      const value = readValue(name, type, given);
      return type.placeholder === 'folder' ? checkFolder(given, key === 'workingDirectory') : value;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return refuse(node, error.message);
    }
  }

  function readMap(map: unknown, options: NamedOption[], isTop: boolean): Partial<Options> {
    if (!isMap(map)) refuse(map, 'Expected keys with values, as in `cmd: npm test`.');
    const known = [...options.map(({ name }) => name), ...(isTop ? ['suites'] : [])];
    const values: Record<string, unknown> = {};
    const seen = new Set<string>();
    for (const pair of map.items) {
      const name = isScalar(pair.key) ? String(pair.key.value) : '';
      if (!known.includes(name)) refuse(pair.key, whyRefused(name, known));
      if (seen.has(name)) refuse(pair.key, `${name} is given twice. Remove one.`);
      seen.add(name);
      const node = resolved(pair.value);
      if (isEmpty(node)) continue;
      const option = options.find((one) => one.name === name);
      const value = option ? valueOf(option, node) : readSuites(node);
      if (value !== undefined) values[option?.key ?? name] = value;
    }
    return values;
  }

  function readSuites(list: unknown): Partial<Options>[] {
    if (!isSeq(list) || list.items.length === 0 || list.items.length > MOST_SUITES)
      refuse(
        list,
        `suites takes a list of 1 to ${MOST_SUITES} entries, as in \`- cmd: npm test\`.`,
      );
    const options = fileOptions().filter(({ key }) => SUITE_KEYS.includes(key));
    return list.items.map((item) => readMap(resolved(item), options, false));
  }

  if (isEmpty(document.contents)) return {};
  const values = readMap(document.contents, fileOptions(), true);
  const toSuite = ({ cmd, workingDirectory, include = [] }: Partial<Options>): SuiteOptions => ({
    cmd,
    directory: workingDirectory ?? values.workingDirectory ?? '',
    include,
  });
  return values.suites ? { ...values, suites: values.suites.map(toSuite) } : values;
}
