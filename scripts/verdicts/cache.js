import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';

const hashOf = (data) => createHash('sha256').update(data).digest('hex');

function hashOfFolder(folder) {
  const files = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(join(folder, name)).isFile())
    .sort();
  return hashOf(files.map((name) => name + hashOf(fs.readFileSync(join(folder, name)))).join());
}

/** Gives `(input, compute)`, which computes once for each input and content of the bundle. */
export function cacheIn(folder, bundle) {
  if (!folder) return (_input, compute) => compute();
  fs.mkdirSync(folder, { recursive: true });
  const bundleHash = hashOfFolder(bundle);
  return async (input, compute) => {
    const path = join(folder, `${hashOf(JSON.stringify([bundleHash, input]))}.json`);
    if (fs.existsSync(path)) return JSON.parse(fs.readFileSync(path, 'utf8'));
    const result = await compute();
    const draft = `${path}.${process.pid}`;
    fs.writeFileSync(draft, JSON.stringify(result));
    fs.renameSync(draft, path);
    return result;
  };
}
