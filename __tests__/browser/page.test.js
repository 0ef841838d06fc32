import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, expect } from 'vitest';
import { javascript } from '../support/discount.js';
import { project, scratch } from '../support/project.js';
import { MARKUP, reportFullOf, reportOf, row, written } from '../support/report-files.js';
import { needing } from '../support/toolchains.js';

const withChromium = needing('chromium --version');
const FLAGS = [
  ...['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync'],
  ...['--disable-background-networking', '--disable-component-update'],
];

let browser;
afterAll(() => browser?.close());

/** Opens a folder's page. `trouble` collects errors, refusals by the policy and requests. */
async function open(folder) {
  const executablePath = execSync('command -v chromium', { encoding: 'utf8' }).trim();
  browser ??= await chromium.launch({ executablePath, args: FLAGS });
  const page = await browser.newPage({ offline: true });
  const address = pathToFileURL(join(folder, 'report.html')).href;
  const trouble = [];
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  page.on('request', (request) => request.url() !== address && trouble.push(request.url()));
  await page.goto(address);
  return { page, trouble };
}

const fileLink = (page, name) => page.locator('mte-metrics-table a').filter({ hasText: name });

withChromium("a real run's page opens a survivor, with its diff and its reason", async () => {
  const folder = scratch();
  const { report } = await project(javascript.base, javascript.weak).check([
    '--report-dir',
    folder,
  ]);
  const { id, hint } = report.mutants.find((row) => row.status === 'missed' && row.mutated === '>');
  const { page, trouble } = await open(folder);
  expect(await page.locator('header h1').innerText()).toContain(
    '3 bugs your tests would not notice',
  );

  await fileLink(page, 'shop.js').click();
  await page.locator(`svg[data-mutant-id="${id}"]`).click();
  expect(await page.locator('tr.line').first().innerText()).toContain('// Prices.');
  expect(await page.locator('.diff-old').innerText()).toContain('price >= 100');
  expect(await page.locator('.diff-new').innerText()).toContain('price > 100');
  expect(hint).toContain('100');
  await page.locator('mte-drawer-mutant').getByText(hint).first().waitFor();
  expect(trouble).toEqual([]);
});

withChromium('the tests to add are listed by file, and each file opens in the viewer', async () => {
  const rows = [
    row({ file: 'src/shop/cart/sum.py', line: 3 }),
    row({ file: 'src/shop/cart/sum.py', line: 9, operator: 'branch' }),
    row({ file: 'src/shop/post.py' }),
  ];
  const { page, trouble } = await open(written(reportOf(rows)).folder);
  expect(await page.locator('header li b').allInnerTexts()).toEqual(['line 3', 'line 9', 'line 2']);
  expect(await page.locator('header ins').first().innerText()).toBe('+ if a > b:');
  expect(await page.locator('body > header').innerText()).not.toContain('`');
  await page.getByRole('link', { name: 'src/shop/cart/sum.py' }).click();
  await page.locator('svg[data-mutant-id="m9"]').waitFor();
  expect(trouble).toEqual([]);
});

withChromium("the viewer shows users' text as text, under any file name", async () => {
  const text = MARKUP.filter((piece) => piece !== '\u2028').join('');
  const names = ['__proto__', '<img src=x> 100% #1?.js', 'constructor.html'];
  const rows = names.flatMap((name) => reportFullOf(text, name).mutants);
  const { page, trouble } = await open(written(reportOf(rows, { notes: [text] })).folder);
  for (const name of names) {
    await fileLink(page, name.replace('%', '％')).click();
    await page.locator('svg.mutant-dot.Survived').click();
    expect(await page.locator('.diff-old').textContent()).toContain(`>= b: ${text}`);
    expect(await page.locator('.diff-new').textContent()).toContain(`>${text} b:`);
    await page.locator('mte-drawer-mutant').getByText(text).first().waitFor();
    expect(await page.locator('img').count()).toBe(0);
    await page.goBack();
  }
  expect(trouble).toEqual([]);
});
