// To rewrite the table: npx vitest run __tests__/mutate/table.test.js -u
import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { languageOf, LANGUAGES } from '../../src/languages/index.ts';
import { OPERATOR_NAMES } from '../../src/operators/index.ts';
import { SUITES } from './suites.js';

const PAGE = '../../docs/languages.md';

function hasExample(language, operator) {
  return Object.entries(SUITES).some(
    ([path, { examples }]) =>
      languageOf(path) === language && examples[operator]?.some((example) => example.length > 1),
  );
}

test('the table of languages marks the operators that their examples show', async () => {
  const rows = [
    ['Operator', ...LANGUAGES.map(({ name }) => name)],
    ['-', ...LANGUAGES.map(() => '-')],
    ...OPERATOR_NAMES.map((operator) => [
      `\`${operator}\``,
      ...LANGUAGES.map((language) => (hasExample(language, operator) ? '✓' : '')),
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
