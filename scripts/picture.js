// Draws the README's picture from a real run of dist/ on the sample shop. It needs pytest.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cleanEnv, gitIn, ROOT } from '../__tests__/support/environment.js';
import { PYTHON as shop } from '../__tests__/support/shop.js';

const [FONT_SIZE, COLUMN, ROW, MARGIN] = [14, 8.5, 21, 18];
const STYLES = { 1: 'font-weight="bold"', 2: 'fill="#9198a1"', 31: 'fill="#ff7b72"' };
const ESCAPE = '\u001b[';

function checkShop(folder) {
  const git = gitIn(folder);
  const write = (files) =>
    Object.entries(files).forEach(([name, text]) => writeFileSync(join(folder, name), text));
  git('init', '-q', '-b', 'main');
  write(shop.base);
  git('add', '-A');
  git('commit', '-q', '-m', 'Open the shop');
  write(shop.change);
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(ROOT, 'dist/cli.js')], {
    cwd: folder,
    env: cleanEnv({ FORCE_COLOR: '1' }),
    encoding: 'utf8',
  });
  if (status !== 1) throw new Error(`bugbait exited with ${status}:\n${stderr}`);
  return stdout;
}

/** A line's stretches of text, each styled by the terminal code before it. */
function stretches(line) {
  return `${ESCAPE}0m${line}`
    .split(ESCAPE)
    .slice(1)
    .map((part) => ({ style: STYLES[parseInt(part)], text: part.replace(/^\d+m/, '') }));
}

function draw(screen) {
  const lines = screen.trimEnd().split('\n').map(stretches);
  const columns = Math.max(...lines.map((line) => line.map(({ text }) => text).join('').length));
  const span = ({ style, text }) => {
    const escaped = text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    return style ? `<tspan ${style}>${escaped}</tspan>` : escaped;
  };
  const rows = lines.map(
    (line, index) =>
      `<text x="${MARGIN}" y="${MARGIN + FONT_SIZE + index * ROW}" xml:space="preserve">${line.map(span).join('')}</text>`,
  );
  const [width, height] = [Math.ceil(columns * COLUMN), lines.length * ROW].map(
    (size) => size + 2 * MARGIN,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<rect width="100%" height="100%" rx="8" fill="#151b23"/>
<g fill="#f0f6fc" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="${FONT_SIZE}">
${rows.join('\n')}
</g>
</svg>
`;
}

const folder = mkdtempSync(join(tmpdir(), 'bugbait-picture-'));
try {
  const prompt = `${ESCAPE}2m$${ESCAPE}22m`;
  const screen = `${prompt} cat shop.py\n${shop.change['shop.py']}${prompt} bugbait\n${checkShop(folder)}`;
  writeFileSync(join(ROOT, 'docs/output.svg'), draw(screen));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
