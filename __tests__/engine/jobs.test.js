import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, scratch, withStatus } from '../support/project.js';
import { NODE } from '../support/shop.js';

const SECOND = 'exports.small = (n) => {\n  const answer = n < 5;\n  return answer;\n};\n';

/** The shop and a second function, so that the fast engine has work for two. `extra` is a test's body. */
function shop(extra = '') {
  const tests = `${NODE.base['shop.test.js']}const fs = require('node:fs');
test('small', async () => { require('./shop.js').small(5); ${extra} });\n`;
  return project(
    { ...NODE.base, 'shop.test.js': tests },
    { 'shop.js': NODE.change['shop.js'] + SECOND },
  );
}

test.each(['auto', 'plain'])(
  'three workers give the report of one, and each has its number (%s)',
  async (engine) => {
    const seen = scratch();
    const repo = shop(
      `fs.writeFileSync(${JSON.stringify(seen)} + '/' + process.env.BUGBAIT_WORKER, process.cwd());`,
    );
    const args = ['--engine', engine, '--operators', 'comparison,constant,arithmetic'];
    const one = await repo.check(args);
    expect(fs.readdirSync(seen)).toEqual(['0']);
    const three = await repo.check([...args, '--jobs', '3']);
    expect(three.report).toEqual(one.report);
    const trees = fs.readdirSync(seen).map((name) => fs.readFileSync(join(seen, name), 'utf8'));
    expect([trees.length, new Set(trees).size]).toEqual(engine === 'plain' ? [3, 3] : [2, 1]);
    expect(repo.git('status', '--porcelain')).toBe(' M shop.js\n');
  },
);

test.each(['auto', 'plain'])(
  'tests that collide drop to one worker, and catch nothing by it (%s)',
  async (engine) => {
    const folder = JSON.stringify(scratch());
    // Each holds the lock until another has tried it, or for long enough that one would have.
    const repo = shop(`const lock = ${folder} + '/lock', once = ${folder} + '/collided';
try { fs.mkdirSync(lock); } catch (error) { fs.writeFileSync(once, ''); throw error; }
for (let turn = 0; turn < 150 && !fs.existsSync(once); turn++) await new Promise((done) => setTimeout(done, 20));
fs.rmdirSync(lock);`);
    const { report } = await repo.check([
      '--engine',
      engine,
      '--jobs',
      '2',
      '--operators',
      'comparison,constant',
    ]);
    expect(report.notes.join()).toContain('Using one worker');
    expect(withStatus(report, 'caught')).toEqual(['2: 10 -> 11']);
  },
);
