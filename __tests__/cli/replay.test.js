import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { CHECK, NODE, oneMutant } from '../support/shop.js';

test('replays a survivor whatever the diff, and passes once a test catches it', async () => {
  const repo = project(NODE.base, NODE.change);
  const { report } = await repo.check(['--list']);
  const { id } = report.mutants.find(({ mutated }) => mutated === '>');
  repo.commit();
  repo.commit({ 'shop.js': `// Moved down.\n${NODE.change['shop.js']}` });
  repo.commit({ 'other.js': 'exports.one = 1;\n' });

  const missed = await repo.run(['replay', id]);
  expect(missed.code).toBe(1);
  expect(missed.stdout).toMatch(/^- if .*price >= 100.*\n\+ if .*price > 100/);
  expect(missed.stdout).toMatch(/pass 2[^]*MISSED {2}shop.js:3/);

  const edge = "test('edge', () => assert.equal(total(100, true), 90));\n";
  repo.commit({ 'shop.test.js': NODE.base['shop.test.js'] + edge });
  const caught = await repo.check(['replay', id]);
  expect(caught.code).toBe(0);
  expect(caught.report.mutants).toMatchObject([{ id, status: 'caught' }]);
  expect(caught.report.output).toContain('fail 1');
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('a hang is no catch', async () => {
  const repo = project(...oneMutant('while (mutated);'));
  const [{ id }] = (await repo.check(['--list'])).report.mutants;
  const { code, stdout } = await repo.run(['replay', id, ...CHECK, '--timeout', '1']);
  expect([code, stdout]).toEqual([3, expect.stringContaining('TIMEOUT')]);
});

test.each([
  ['00000000', /No mutant has the id 00000000/],
  ['shop.js', /is no mutant id/],
])('refuses %s', async (id, message) => {
  const { code, stderr } = await project(NODE.base, NODE.change).run(['replay', id]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});
