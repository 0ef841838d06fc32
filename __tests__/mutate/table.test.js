// To rewrite the table: npx vitest run __tests__/mutate/table.test.js -u
import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { languageOf, LANGUAGES } from '../../src/languages/index.ts';
import { OPERATOR_NAMES } from '../../src/operators/index.ts';
import { SUITES } from './suites.js';

// Components go by JavaScript's name, and have its operators.
const NAMES = [...new Set(LANGUAGES.map(({ name }) => name))];

const PAGE = '../../docs/languages.md';

function hasExample(name, operator) {
  return Object.entries(SUITES).some(
    ([path, { examples }]) =>
      languageOf(path).name === name && examples[operator]?.some((example) => example.length > 1),
  );
}

test('the table of languages marks the operators that their examples show', async () => {
  const rows = [
    ['Operator', ...NAMES],
    ['-', ...NAMES.map(() => '-')],
    ...OPERATOR_NAMES.map((operator) => [
      `\`${operator}\``,
      ...NAMES.map((name) => (hasExample(name, operator) ? '✓' : '')),
    ]),
  ];
  const markdown = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  const table = await format(markdown, { parser: 'markdown' });
  const page = readFileSync(new URL(PAGE, import.meta.url), 'utf8');
  const marked = /<!-- table -->[^]*<!-- \/table -->/;
  expect(page).toMatch(marked);
  await expect(
    page.replace(marked, `<!-- table -->\n\n${table}\n<!-- /table -->`),
  ).toMatchFileSnapshot(PAGE);
});
