// The unchanged source that some tests are likeliest to run, and its mutants.
import { posix } from 'node:path';
import { wholeFiles } from '../../../changes/whole.js';
import { groupBy } from '../../../model/group-by.js';
import type { Mutant } from '../../../model/mutant.js';
import type { Source } from '../../../model/source.js';
import { fileSelector } from '../../../mutate/select.js';
import { listFiles } from '../../../system/git.js';
import { readSource } from '../../../system/sources.js';
import type { Project } from '../change.js';
import { planChange, toTry, type PlannedChange } from '../plan.js';
import { withinSuites } from '../suites.js';
import { wordsOf } from './edits.js';

const MOST_FILES_READ = 5000;
/** Switches take time in proportion to these. */
const MOST_MUTANTS = 3000;

/** What the tests say: in the `removed` lines, `close` in the touched tests, `far` in all of their files. */
export interface Mentions {
  paths: string[];
  removed: string;
  close: string;
  far: string;
}

const DEFINITION =
  /\b(?:def|class|function|func(?: \([^)]*\))?|fn|fun|struct|enum|const|exports)[ .]+(\w{3,})|\b(\w{3,})\([^()]*\) *\{/g;
const termsOf = (text: string) => wordsOf(text.toLowerCase());

function stemOf(path: string): string {
  const { name, dir } = posix.parse(path.toLowerCase());
  const own = name.replace(/^test[_-]?|[._-]?(tests?|spec)$/g, '');
  return /^(index|__init__|mod|)$/.test(own) ? posix.basename(dir) : own;
}

function ranked(sources: Source[], mentions: Mentions): Source[] {
  const [close, far] = [termsOf(mentions.close), termsOf(mentions.far)];
  const stems = new Set(mentions.paths.map(stemOf));
  const folders = new Set(mentions.paths.map(posix.dirname));
  const names = new Map(
    sources.map((source) => [
      source,
      new Set([...source.text.matchAll(DEFINITION)].map(([, a, b]) => (a ?? b!).toLowerCase())),
    ]),
  );
  const owners = new Map<string, number>();
  for (const own of names.values())
    for (const name of own) owners.set(name, (owners.get(name) ?? 0) + 1);
  // A name that many files define says little about any.
  const weight = (source: Source, words: Set<string>) =>
    [...names.get(source)!].reduce(
      (sum, name) => sum + (words.has(name) ? 1 / owners.get(name)! : 0),
      Number(words.has(stemOf(source.path))),
    );
  const order = (score: (source: Source) => number) =>
    sources
      .map((source) => ({ source, score: score(source) }))
      .sort((a, b) => b.score - a.score)
      .map(({ source }) => source);
  const direct = new Map(
    sources.map((one) => [
      one,
      10 * Number(stems.has(stemOf(one.path))) +
        Number(folders.has(posix.dirname(one.path))) +
        4 * weight(one, close) +
        Math.log2(1 + weight(one, far)),
    ]),
  );
  const used = termsOf(
    order((one) => direct.get(one)!)
      .slice(0, 2)
      .map(({ text }) => text)
      .join('\n'),
  );
  return order((one) => direct.get(one)! + Math.log2(1 + weight(one, used)));
}

/** How much a line and its neighbours have in common with `words`. A rare word says most. */
function likeness({ text }: Source, words: Set<string>): (line: number) => number {
  const lines = text
    .split('\n')
    .map((line) => [...termsOf(line)].filter((word) => words.has(word)));
  const counts = groupBy(lines.flat(), (word) => word);
  const weights = lines.map((own) =>
    own.reduce((sum, word) => sum + 1 / counts.get(word)!.length, 0),
  );
  return (line) => Math.max(...weights.slice(Math.max(0, line - 2), line + 1), 0);
}

/** `isCut`: some source was left out. The mutants are in the order in which to try them. */
export async function planCandidates(
  own: PlannedChange,
  { session: { repository }, options }: Project,
  mentions: Mentions,
  isTested: (path: string) => boolean,
  mostCharacters: number,
): Promise<PlannedChange & { isCut: boolean }> {
  const { root, directory } = repository;
  const select = fileSelector({ ...options, directory });
  // Any other file may be build output that still holds the check's mutants.
  const known = new Set([...(await listFiles(root, ['--cached'])), ...own.change.paths]);
  const paths = [...known].sort().filter((path) => select(path) === 'source');
  const far = termsOf(`${mentions.far} ${mentions.paths.map(stemOf).join(' ')}`);
  const sources = paths
    .sort((a, b) => Number(far.has(stemOf(b))) - Number(far.has(stemOf(a))))
    .slice(0, MOST_FILES_READ)
    .map((path) => readSource(root, path))
    .flatMap((source) => ('cause' in source ? [] : [source]));

  const chosen: string[] = [];
  let [room, isCut] = [mostCharacters, paths.length > MOST_FILES_READ];
  for (const { path, text } of ranked(sources, mentions)) {
    const fits = chosen.length === 0 || text.length <= room;
    if ((isCut && !fits) || !isTested(path)) continue;
    if (fits) room -= text.length;
    if (fits) chosen.push(path);
    else isCut = true;
  }
  const reader = withinSuites(wholeFiles(chosen), options, repository);
  const planned = await planChange(repository, options, reader, () => undefined);

  // The change's own mutants are judged by today's tests alone. Ids may differ, as these are of whole files.
  const placeOf = ({ file, line, column }: Mutant) => `${line}:${column}:${file}`;
  const taken = new Set(own.mutants.flatMap((one) => [placeOf(one), one.id]));
  const close = termsOf(mentions.close);
  const removed = termsOf(mentions.removed);
  const alike = new Map(
    [...planned.sources].map(([path, source]) => [path, likeness(source, removed)]),
  );
  const rank = ({ file, line, function: name }: Mutant) =>
    chosen.indexOf(file) / chosen.length -
    Number(close.has(name.toLowerCase().split(/\W/).at(-1)!)) -
    alike.get(file)!(line);
  const mutants = toTry(planned)
    .filter((one) => !taken.has(placeOf(one)) && !taken.has(one.id))
    .sort((a, b) => rank(a) - rank(b));
  return {
    ...planned,
    mutants: mutants.slice(0, MOST_MUTANTS),
    isCut: isCut || mutants.length > MOST_MUTANTS,
  };
}
