import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { sitesOf } from '../../src/engine/versions.ts';
import { encodeSource } from '../../src/model/source.ts';
import { planMutants } from '../../src/mutate/plan.ts';
import { targetFor } from '../../src/mutate/target.ts';
import { fileOf } from '../mutate/support.js';

/** A file under test beside `others`, and the means to run `command` on versions of it. */
export async function bench(path, content, command, others = {}) {
  const root = mkdtempSync(join(tmpdir(), 'bugbait-probes-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const folder = join(root, process.platform === 'win32' ? "é $& '😀" : 'é $& "\\\'😀\n');
  const save = (name, bytes) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), bytes);
  };
  for (const [name, text] of Object.entries(others)) save(name, text);

  const file = fileOf(path, content);
  const { source } = file;
  const { mutants, notAssessed } = await planMutants([file]);
  expect(notAssessed).toEqual([]);
  const target = await targetFor(source);
  const sites = sitesOf(mutants);
  const probes = sites.map((site, index) => ({ site, key: index + 1 }));
  const textOf = ({ start, end }) => source.text.slice(start, end);

  function run(text, options = {}) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    save(path, encodeSource(source, text));
    const { status, stdout, stderr } = spawnSync(command[0], command.slice(1), {
      cwd: root,
      encoding: 'utf8',
      timeout: 60_000,
      ...options,
    });
    const fired = new Set(readdirSync(folder).map(Number));
    const silent = probes.filter(({ key }) => !fired.has(key)).map(({ site }) => site);
    return { result: { status, stdout, stderr }, loaded: fired.has(0), silent };
  }
  const probed = (changes) => target.probed({ folder, probes, loadKey: 0, ...changes });

  /** Checks that every version behaves as the original, and gives the sites that did not run. */
  function unreached(options) {
    const { result } = run(source.text, options);
    expect(result).toMatchObject({ status: 0, stderr: '' });
    const seen = run(probed(), options);
    expect(seen).toMatchObject({ result, loaded: target.seesLoading });
    expect(run(target.trapped(seen.silent), options).result).toEqual(result);
    expect(run(target.reworded(sites), options).result).toEqual(result);
    return seen.silent.map(textOf);
  }
  return { root, target, mutants, sites, textOf, run, probed, unreached };
}
