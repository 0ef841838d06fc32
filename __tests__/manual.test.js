import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { ROOT } from './support/environment.js';

const DOCS = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const parse = (page) => new MarkdownIt().parse(read(page), {});

function relativeLinks(page) {
  return parse(page)
    .flatMap((token) => token.children ?? [])
    .map((token) => token.attrGet('href') ?? token.attrGet('src'))
    .filter((link) => link && !/^\w+:/.test(link));
}

/** The anchors that GitHub gives the page's headings. */
function anchors(page) {
  return parse(page)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
}

test.each(['README.md', 'CHANGELOG.md', ...DOCS])(
  'every relative link and anchor in %s resolves',
  (page) => {
    const broken = relativeLinks(page).filter((link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchors(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  },
);

test('the README links to every page', () => {
  expect(relativeLinks('README.md')).toEqual(expect.arrayContaining(DOCS));
});

test("the command's page lists every command", () => {
  const help = execFileSync(process.execPath, [join(ROOT, 'dist/cli.js'), '--help']).toString();
  const commands = help.match(/(?<=^ {2})[a-z-]+(?= \[options\])/gm);
  expect(commands).toContain('replay');
  for (const name of commands) expect(read('docs/cli.md')).toContain(`[\`bugbait ${name}`);
});
