// Each sample is a whole file. A line that ends in DROP loses all its mutants, and one that ends in
// SOME a part, to the reason. KEEP marks a counter-example: it has mutants, and loses none to it.
import { describe, expect, test } from 'vitest';
import { whyNotWritten } from '../../src/mutate/generated.ts';
import { planMutants } from '../../src/mutate/plan.ts';
import { SAMPLES } from './noise-samples.js';
import { fileOf, mutantsOf, summary } from './support.js';

const MARK = / +(DROP|SOME|KEEP)$/;

describe.each(Object.entries(SAMPLES))('%s', (reason, samples) => {
  test.each(Object.entries(samples))('%s', async (path, sample) => {
    const lines = sample.split('\n');
    const text = `${lines.map((line) => line.replace(MARK, '')).join('\n')}\n`;
    const plan = await planMutants([fileOf(path, text)], { explain: true });
    expect(plan.notAssessed).toEqual([]);
    const marked = lines.map((code, index) => {
      if (!MARK.test(code)) return code;
      const loses = plan.filtered.some((one) => one.line === index + 1 && one.reason === reason);
      const keeps = plan.mutants.some(({ line }) => line === index + 1);
      return code.replace(/\w+$/, loses ? (keeps ? 'SOME' : 'DROP') : keeps ? 'KEEP' : 'NONE');
    });
    expect(marked.join('\n')).toBe(sample);
  });
});

test.each([
  ['shop/migrations/0003_price.py', 'x = 1', true],
  ['alembic/versions/3fa85f64b2c1_price.py', 'x = 1', true],
  ['db/migrate/20240101120000_add_price.rb', 'x = 1', true],
  ['database/migrations/2024_01_01_000000_price.php', '<?php', true],
  ['src/main/java/db/migration/V2__Price.java', 'class V2__Price {}', true],
  ['Data/AddPrice.cs', 'public partial class AddPrice : Migration\n{\n}', true],
  ['src/price.ts', 'export class Price implements MigrationInterface {}', true],
  ['db/price.js', 'exports.up = function (knex) {};', true],
  ['orm/migrations/executor.py', 'x = 1', false],
  ['puzzles/2024_01.py', 'x = 1', false],
  ['shop/migrations/0004_cents.py', 'for item in items:\n    item.save()', false],
])('%s with %j is a schema migration: %s', (path, text, expected) => {
  expect(whyNotWritten(fileOf(path, text).source)).toBe(expected ? 'migration' : undefined);
});

test.each([
  [String.raw`a\s*=`, [String.raw`\s → \S`]],
  [String.raw`a\r?\n`, []],
  ['<.*?>', []],
  [String.raw`a[,;\f]`, [String.raw`[,;\f] → [,\f]`]],
  ['a {2}b', ['{2} →  {3}']],
  ['ab*c', ['b* → b+']],
])('/%s/ gets only edits that a realistic text shows', async (pattern, expected) => {
  expect((await mutantsOf('a.js', `const p = /${pattern}/;\n`)).map(summary)).toEqual(expected);
});
