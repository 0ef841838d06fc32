import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { failure } from '../run.js';
import { pytestArguments, sourceRoots, tally } from './support.js';

export const extensions = ['.py'];
export const scope = 'the changed functions in which bugbait has mutants';

/** mutmut names a mutant after its top-level function or its method. A name may be either. */
function patterns({ file, functions }) {
  const module = file.replace(/^src\/|(\/__init__)?\.py$/g, '').replaceAll('/', '.');
  return functions.flatMap((name) => {
    const [outer, inner] = name.split('.');
    const names = inner ? [`x_${outer}`, `xǁ${outer}ǁ${inner}`] : [`x_${outer}`];
    return names.map((mangled) => `${module}.${mangled}__mutmut_*`);
  });
}

export async function measure({ cmd, copy, files, run }) {
  const wanted = [...new Set(files.flatMap(patterns))];
  if (wanted.length === 0) throw new Error('It mutates only functions, and none has changed.');
  const roots = sourceRoots(files);
  const settings = {
    source_paths: roots,
    only_mutate: files.map(({ file }) => file),
    // It tests in a folder of its own, where tests would miss the project's other files.
    also_copy: readdirSync(copy).filter(
      (name) => !roots.includes(name) && !/^(\.|venv$|node_modules$|__pycache__$)/.test(name),
    ),
    pytest_add_cli_args_test_selection: pytestArguments(cmd),
  };
  const lines = Object.entries(settings).map(([key, list]) => `${key} = ${JSON.stringify(list)}\n`);
  appendFileSync(join(copy, 'pyproject.toml'), `\n[tool.mutmut]\n${lines.join('')}`);

  const result = await run(['run', '--max-children', '1', ...wanted]);
  if (result.code !== 0) throw failure('It', result);
  const listing = await run(['results', '--all', 'true']);
  if (listing.code !== 0) throw failure('Its listing', listing);
  const statuses = [...listing.stdout.matchAll(/__mutmut_\d+: (.+)/g)]
    .map(([, status]) => status)
    .filter((status) => status !== 'not checked');
  return tally(result, statuses, ['no tests', 'skipped']);
}
