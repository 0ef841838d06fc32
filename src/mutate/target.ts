// Puts together the versions of a file that the engine plants, from a language's spellings.
import { readFileSync } from 'node:fs';
import { dialectOf, languageOf } from '../languages/index.js';
import { applyEdits, type Edit, type Span } from '../model/edit.js';
import { insert, type ProbeWriter } from '../model/language.js';
import type { Probe, Target } from '../model/probe.js';
import type { Source } from '../model/source.js';
import { assetPath } from '../system/assets.js';
import { grammarOf } from './grammar.js';
import { hash } from './identity.js';
import { contains } from './spans.js';
import { repay, spareLines } from './spare-lines.js';

const overlap = (a: Span, b: Span) => a.start < b.end && b.start < a.end;

/** In the order that makes sites nest where several start or end at one offset. */
function wrappings(writer: ProbeWriter, probes: readonly Probe[]) {
  const outerFirst = probes
    .toSorted(({ site: a }, { site: b }) => a.start - b.start || b.end - a.end)
    .map(({ site, key }) => ({ site, texts: writer.wrap(site, key) }));
  return {
    openings: outerFirst.map(({ site, texts }) => insert(site.start, texts[0])),
    closings: outerFirst.map(({ site, texts }) => insert(site.end, texts[1])).reverse(),
  };
}

export async function targetFor(source: Source): Promise<Target> {
  const { path, text } = source;
  const [language, dialect] = [languageOf(path), dialectOf(path)];
  if (!language || !dialect) throw new Error(`${path} is in no known language.`);
  const { instrumentation } = language;
  const runtime = instrumentation.runtime
    ? readFileSync(assetPath(`languages/${instrumentation.runtime}`), 'utf8').replaceAll('\r', '')
    : '';
  const { writer, spare } = (await grammarOf(dialect)).withTree(text, (root) => ({
    writer: instrumentation.writerFor({ root, text, runtime, id: hash(path) }),
    spare: spareLines(root, text, instrumentation),
  }));
  const lineBreak = /\r?\n/.exec(text)?.[0] ?? '\n';

  function write(additions: readonly Edit[], probes: readonly Probe[] = [], edit?: Edit): string {
    const isClear = (span: Span) => !edit || !overlap(span, edit);
    const added = [...writer.silencers, ...additions];
    const { openings, closings } = wrappings(
      writer,
      probes.filter(({ site }) => isClear(site) || contains(site, edit!)),
    );
    return applyEdits(text, [
      ...closings,
      ...added.map((one) => ({ ...one, text: one.text.replaceAll('\n', lineBreak) })),
      ...openings,
      ...repay(added, spare.filter(isClear)),
      ...(edit ? [edit] : []),
    ]);
  }

  return {
    source,
    language: language.name,
    seesLoading: writer.seesLoading,
    probed({ folder, probes, loadKey, edit }) {
      const keyLimit = probes.reduce((most, { key }) => Math.max(most, key), loadKey) + 1;
      const onLoad = writer.seesLoading ? loadKey : undefined;
      return write(writer.define({ folder, keyLimit, loadKey: onLoad }), probes, edit);
    },
    trapped(sites) {
      if (sites === 'load') return write(writer.define({ keyLimit: 1, loadKey: 0 }));
      const traps = sites.map((site) => ({ site, key: 0 }));
      return write(writer.define({ keyLimit: 1 }), traps);
    },
    mutated: (edit) => write([], [], edit),
    reworded: () => write([insert(text.length, '\n  \n\n')]),
    broken: (region) => write([writer.breakBuild?.(region) ?? insert(region.end, '\n)\n')]),
  };
}
