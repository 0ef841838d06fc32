import { compile as compileSvelte, compileModule } from 'svelte/compiler';
import { babelParse, compileScript, compileTemplate, parse } from 'vue/compiler-sfc';
import { groupBy } from '../../src/model/group-by.ts';
import { targetFor } from '../../src/mutate/target.ts';
import { fileOf } from '../mutate/support.js';

function compileVue(filename, text) {
  const { descriptor, errors } = parse(text, { filename });
  const hasScript = descriptor.script ?? descriptor.scriptSetup;
  const { bindings, content = '', lang } = hasScript ? compileScript(descriptor, { id: 'a' }) : {};
  babelParse(content, { sourceType: 'module', plugins: lang === 'ts' ? ['typescript'] : ['jsx'] });
  const source = descriptor.template.content;
  const compilerOptions = { bindingMetadata: bindings };
  const [error] = [
    ...errors,
    ...compileTemplate({ id: 'a', filename, source, compilerOptions }).errors,
  ];
  if (error) throw error;
}

/** Throws what the framework's compiler objects to. */
export function compile(filename, text) {
  if (filename.endsWith('.vue')) compileVue(filename, text);
  else (filename.endsWith('.js') ? compileModule : compileSvelte)(text, { filename });
}

/** The file with probes, with traps, with switches, and with each mutant. */
export async function versionsOf(path, text, mutants) {
  const target = await targetFor(fileOf(path, text).source);
  const placed = mutants
    .filter(({ site }) => site)
    .map((mutant, key) => ({ mutant, key: key + 1 }));
  const sites = [...groupBy(placed, ({ mutant }) => JSON.stringify(mutant.site)).values()].map(
    (own) => ({ site: own[0].mutant.site, key: own[0].key, mutants: own }),
  );
  const place = { folder: '/folder', loadKey: 0 };
  return [
    target.probed({ ...place, probes: sites }),
    target.trapped(sites.map(({ site }) => site)),
    target.switched({ ...place, sites }).text,
    ...mutants.map(({ edit }) => target.mutated(edit)),
  ];
}
