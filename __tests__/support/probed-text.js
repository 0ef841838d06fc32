import { decodeSource } from '../../src/model/source.ts';
import { targetFor } from '../../src/mutate/target.ts';
import { SUITES } from '../mutate/suites.js';
import { mutantsOf } from '../mutate/support.js';

/** The text with a probe on every mutant's site. */
export async function withProbes(path, text, folder) {
  const sites = (await mutantsOf(path, text)).flatMap(({ site }) => site ?? []);
  const distinct = new Map(sites.map((site) => [`${site.start} ${site.end}`, site]));
  const probes = [...distinct.values()].map((site, index) => ({ site, key: index + 1 }));
  const target = await targetFor(decodeSource(path, Buffer.from(text)));
  return target.probed({ folder, probes, loadKey: 0 });
}

export function probedExamples(path, folder) {
  const { examples, wrap } = SUITES[path];
  const snippets = Object.values(examples).flat();
  return Promise.all(snippets.map(([snippet]) => withProbes(path, wrap(snippet), folder)));
}
