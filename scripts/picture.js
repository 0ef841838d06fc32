// Draws the README's picture: the comment that dist/ posts on the sample shop. It needs pytest and chromium.
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { ROOT } from '../__tests__/support/environment.js';
import { PYTHON as shop } from '../__tests__/support/shop.js';
import { commentPage } from './comment-page.js';
import { withPullRequest } from './sample-pull.js';

const comment = await withPullRequest(shop.base, async (github, push) => {
  await push(shop.change, 1);
  return github.comments[0].body;
});

const executablePath = execSync('command -v chromium', { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath, args: ['--disable-lcd-text'] });
try {
  const page = await browser.newPage({ offline: true });
  await page.setContent(commentPage(comment));
  // The picture ends with the first finding, to leave room on the README's first screen.
  const { width } = await page.locator('article').boundingBox();
  const { y } = await page.locator('p', { hasText: /^2\./ }).boundingBox();
  const clip = { x: 0, y: 0, width, height: y };
  await page.screenshot({ path: join(ROOT, 'docs/comment.png'), clip });
} finally {
  await browser.close();
}
