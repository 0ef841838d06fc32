// Builds dist/ and the generated files. ncc's own TypeScript loader lags the compiler, so tsc runs first.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { copyAssets } from './assets.js';
import { generatedFiles } from './generate.js';
import { writeQueryImages } from './query-images.js';

for (const folder of ['.build', 'dist']) rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
mkdirSync('dist');

for (const entry of ['action', 'cli']) {
  const { code, assets } = await ncc(resolve(`.build/${entry}.js`), {
    cache: false,
    // Chunks that load on demand are named after it, so the two entries' chunks stay apart.
    filename: `${entry}.js`,
    quiet: true,
    // ncc would take a path such as `join(folder, 'package.json')` for files to ship.
    filterAssetBase: resolve('.build/no-assets'),
    // One for each chunk: under a single name, the last would replace the others.
    license: `${entry}.[name].licenses.txt`,
  });
  writeFileSync(`dist/${entry}.js`, code, { mode: entry === 'cli' ? 0o755 : 0o644 });
  for (const [name, { source }] of Object.entries(assets)) writeFileSync(`dist/${name}`, source);
}
copyAssets('dist');

const { LANGUAGES } = await import('../.build/languages/index.js');
const dialects = LANGUAGES.flatMap((language) => language.dialects);
await writeQueryImages('dist', dialects, await import('../.build/mutate/query-image.js'));

const table = await import('../.build/options/table.js');
const schema = await import('../.build/model/report-schema.js');
for (const [path, text] of Object.entries(await generatedFiles(table, schema)))
  writeFileSync(path, text);
rmSync('.build', { recursive: true });
