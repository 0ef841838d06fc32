// Puts together the versions of a file that the engine plants, from a language's spellings.
import { readFileSync } from 'node:fs';
import { languageOf, readingOf } from '../languages/index.js';
import { applyEdits, contains, insert, overlap, type Edit } from '../model/edit.js';
import type { Probe, Target } from '../model/probe.js';
import type { Source } from '../model/source.js';
import { assetPath } from '../system/assets.js';
import { unmark } from './blame.js';
import { grammarOf } from './grammar.js';
import { hash } from '../model/hash.js';
import { nest, type Wrapped } from './nesting.js';
import { layOut } from './switched.js';
import { repay, spareLines, untouchedBy } from './spare-lines.js';

function runtimeText(name: string | undefined): string {
  return name ? readFileSync(assetPath(`languages/${name}`), 'utf8').replaceAll('\r', '') : '';
}

export async function targetFor(source: Source): Promise<Target> {
  const { path, text } = source;
  const [language, reading] = [languageOf(path), readingOf(path, text)];
  if (!language || !reading) throw new Error(`${path} is in no known language.`);
  const { instrumentation } = language;
  const grammar = await grammarOf(reading.dialect);
  const id = hash(path);
  const { writer, spare } = grammar.withTree(reading.program, (root) => ({
    writer: instrumentation.writerFor({
      root,
      text,
      id,
      runtime: runtimeText(instrumentation.runtime),
    }),
    spare: spareLines(root, text, instrumentation),
  }));
  const lineBreak = /\r?\n/.exec(text)?.[0] ?? '\n';

  function assemble(
    additions: readonly Edit[],
    wrapped: readonly Wrapped[],
    edits: readonly Edit[],
  ): string {
    const added = [...writer.silencers, ...additions];
    const { openings, closings } = nest(wrapped);
    return applyEdits(text, [
      ...closings,
      ...added.map((one) => ({ ...one, text: one.text.replaceAll('\n', lineBreak) })),
      ...openings,
      ...repay([...added, ...openings], untouchedBy(edits, spare)),
      ...edits,
    ]);
  }

  function write(additions: readonly Edit[], probes: readonly Probe[] = [], edit?: Edit): string {
    const wrapped = probes
      .filter(({ site }) => !edit || !overlap(site, edit) || contains(site, edit))
      .map(({ site, key }) => ({ span: site, texts: writer.wrap(site, key) }));
    return assemble(additions, wrapped, edit ? [edit] : []);
  }

  const { switches: rules } = instrumentation;
  const switched: Target['switched'] =
    rules &&
    (({ folder, loadKey, sites, veiled }) =>
      grammar.withTree(reading.program, (root) => {
        const runtime = runtimeText(rules.runtime);
        const switcher = rules.writerFor({ root, text, id, runtime, veiled });
        const { wrapped, replacements, switches, held } = layOut(
          { root, text, writer: switcher },
          sites,
        );
        const whole = unmark(
          assemble(switcher.define(folder, loadKey), wrapped, replacements),
          held,
        );
        return {
          text: whole.text,
          switches,
          blame: (...place) => whole.blame(...(switcher.locate?.(whole.text, ...place) ?? place)),
        };
      }));

  return {
    source,
    language: language.name,
    seesLoading: writer.seesLoading,
    sendsText: rules?.sendsText,
    probed({ folder, probes, loadKey, edit }) {
      const keyLimit = probes.reduce((most, { key }) => Math.max(most, key), loadKey) + 1;
      const onLoad = writer.seesLoading ? loadKey : undefined;
      return write(writer.define({ folder, keyLimit, loadKey: onLoad }), probes, edit);
    },
    trapped(sites) {
      if (sites === 'load') return write(writer.define({ keyLimit: 1, loadKey: 0 }));
      const traps = sites.map((site) => ({
        span: site,
        texts: writer.trap?.(site) ?? writer.wrap(site, 0),
      }));
      return assemble(writer.define({ keyLimit: 1 }), traps, []);
    },
    switched,
    mutated: (edit) => write([], [], edit),
    reworded(sites = []) {
      const needed = sites.length > 0 ? (writer.placeboEdits ?? []) : [];
      const placebos = sites.map((site) => ({ span: site, texts: writer.placebo(site) }));
      return assemble([...needed, insert(text.length, '\n  \n\n')], placebos, []);
    },
    broken: (region) => write([writer.breakBuild?.(region) ?? insert(region.end, '\n)\n')]),
  };
}
