import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, scratch } from '../support/project.js';
import { withPytest } from '../support/toolchains.js';
import { loadHints } from '../../src/system/hint-store.ts';

withPytest(
  'the next run tries the last catcher first, and a planted hint changes no verdict',
  async () => {
    const [cache, log] = [scratch(), join(scratch(), 'ran')];
    const tests = `from small import small, big
def note(name): open(${JSON.stringify(log)}, "a").write(name + " ")
def test_weak(): note("weak"); small(5); big(5)
def test_strong(): note("strong"); assert not small(5)
def test_never_run(): assert not big(5)
`;
    const repo = project(
      { '.gitignore': '__pycache__\n.pytest_cache\n', 'test_small.py': tests },
      { 'small.py': 'def small(n): return n < 5\ndef big(n): return n > 5\n' },
    );
    const run = async () => {
      fs.writeFileSync(log, '');
      const { report } = await repo.check([
        '--operators',
        'comparison',
        '--cache-dir',
        cache,
        '--cmd',
        'python3 -m pytest -k "not never"',
      ]);
      return {
        mutants: report.mutants,
        order: fs.readFileSync(log, 'utf8').split(' ').slice(2, 4),
      };
    };
    const cold = await run();
    const file = join(cache, 'hints.json');
    const hints = JSON.parse(fs.readFileSync(file, 'utf8'));
    expect(hints.catchers).toContainEqual([cold.mutants[0].id, 'test_small.py::test_strong']);

    const missed = cold.mutants.find((mutant) => mutant.function === 'big');
    hints.catchers.push([missed.id, 'test_small.py::test_never_run']);
    fs.writeFileSync(file, JSON.stringify(hints));
    const warm = await run();
    expect([cold.order[0], warm.order[0]]).toEqual(['weak', 'strong']);
    expect(warm.mutants).toEqual(cold.mutants);
  },
);

test.each([
  '',
  '{"version": 1, "catch',
  'null',
  '{"version": 2, "catchers": [["a", "b"]]}',
  '{"version": 1, "catchers": [7, ["a", {}]], "seconds": [["t", -1]]}',
])('the cache %j gives no hints and no error', (text) => {
  const folder = scratch();
  fs.writeFileSync(join(folder, 'hints.json'), text);
  expect(loadHints(folder, () => undefined)).toEqual({ catchers: new Map(), seconds: new Map() });
});

test('a cache of version 1 is read whole', () => {
  const folder = scratch();
  fs.writeFileSync(
    join(folder, 'hints.json'),
    '\ufeff{"version": 1, "catchers": [["3fa9c1e2", "t.py::a"]], "seconds": [["t.py::a", 0.5]]}\r\n',
  );
  expect(loadHints(folder, () => undefined)).toEqual({
    catchers: new Map([['3fa9c1e2', 't.py::a']]),
    seconds: new Map([['t.py::a', 0.5]]),
  });
});
