// The files that one run of the tests makes must not change what the next one shows.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, scratch, withStatus } from '../support/project.js';
import { oneMutant } from '../support/shop.js';
import { withPytest } from '../support/toolchains.js';

test('no run reads the file that an earlier one wrote, in a second check either', async () => {
  const save = `const fs = require('node:fs');
exports.save = (text) => {
  fs.writeFileSync('saved.txt', text);
};
`;
  const check = `const fs = require('node:fs');
if (!fs.existsSync('saved.txt')) require('./save.js').save('hi');
require('node:assert').equal(fs.readFileSync('saved.txt', 'utf8'), 'hi');
`;
  const repo = project({ '.gitignore': 'saved.txt\n', 'check.js': check }, { 'save.js': save });
  for (const engine of ['auto', 'plain']) {
    const { report } = await repo.check(['--cmd', 'node check.js', '--engine', engine]);
    expect(report.mutants.map(({ status }) => status)).toEqual(['caught']);
  }
});

test('a file stays that a tool with state of its own makes only once', async () => {
  const script =
    '[ -d .turbo ] || { mkdir .turbo; echo 1 > made.json; }\ncat made.json && node test/check.js\n';
  const repo = project(...oneMutant('', { 'test/all.sh': script }));
  expect((await repo.check(['--cmd', 'sh test/all.sh'])).report.missed).toBeGreaterThan(0);
});

withPytest('a folder that one trial made does not fail the next', async () => {
  const app = `import os
def save(text):
    os.makedirs("reports", exist_ok=True)
    with open("reports/a.txt", "w") as file:
        file.write(text + "!")
    return len(text) * 2
`;
  const tests = `import unittest, app
class T(unittest.TestCase):
    def test(self):
        assert app.save("abc") == 6
        assert open("reports/a.txt").read() == "abc!"
`;
  const repo = project({ '.gitignore': 'reports\n', 'test_app.py': tests }, { 'app.py': app });
  const { report } = await repo.check(['--cmd', 'python3 -m unittest', '--no-changed-tests']);
  expect(withStatus(report, 'missed')).toEqual(['3: True -> False']);
  expect(report.caught).toBeGreaterThan(2);
});

test("the tests' files are cleared after a build too, and the build's stay", async () => {
  const save = `exports.save = (text) => {
  require('node:fs').writeFileSync('saved.txt', text);
};
`;
  const check = `const fs = require('node:fs');
require('./save.js').save(fs.readFileSync('words.txt', 'utf8'));
require('node:assert').equal(fs.readFileSync('saved.txt', 'utf8'), 'hi\\n');
`;
  const scripts = { build: 'mkdir -p .turbo && echo hi > words.txt', test: 'node --test check.js' };
  const repo = project(
    { '.gitignore': '*.txt\n', 'check.js': check, 'package.json': JSON.stringify({ scripts }) },
    { 'save.js': save },
  );
  const { report } = await repo.check(['--cmd', 'npm run build && npm test']);
  expect(report.mutants.map(({ status }) => status)).toEqual(['caught']);
});

const saving = (path) =>
  `exports.save = () => {\n  require('node:fs').writeFileSync('${path}', 'hi');\n};\n`;

test.each(['report.html', 'site/page.html'])('%s is written anew in each run', async (path) => {
  const check = `const fs = require('node:fs');
fs.mkdirSync('site', { recursive: true });
fs.writeFileSync('site/app.js', '');
require('./save.js').save();
fs.readFileSync('${path}');
`;
  const repo = project(
    { '.gitignore': '*.html\nsite\n', 'check.js': check },
    { 'save.js': saving(path) },
  );
  const { report } = await repo.check(['--cmd', 'node check.js']);
  expect(report.mutants.map(({ status }) => status)).toEqual(['caught']);
});

test('a test file may count on the folder that an earlier one made', async () => {
  const mkdir = "require('node:fs').mkdirSync('made', { recursive: true });";
  const inTest = (body) => `require('node:test')('t', () => { ${body} });`;
  const repo = project(
    {
      '.gitignore': 'made\n',
      'a.js': inTest(mkdir),
      'b.js': inTest(
        "require('./code.js').prepare(); require('node:fs').writeFileSync('made/b', '');",
      ),
    },
    { 'code.js': `exports.prepare = () => {\n  ${mkdir}\n};\n` },
  );
  const cmd = 'node --test a.js && node --test b.js';
  const { report } = await repo.check(['--cmd', cmd, '--operators', 'deletion']);
  expect(report.mutants.map(({ status }) => status)).toEqual(['missed']);
});

test('every version of a file that is taken out of the checkout is kept', async () => {
  const [cache, runs] = [scratch(), JSON.stringify(join(scratch(), 'runs'))];
  // As an editor that saves a new note during the first two runs.
  const editor = `const fs = require('node:fs');
fs.appendFileSync(${runs}, '.');
const { size } = fs.statSync(${runs});
if (size < 3) fs.writeFileSync('notes.md', 'draft ' + size);
`;
  const repo = project(...oneMutant('', { 'editor.js': editor }));
  const cmd = 'node -r ./editor.js test/check.js';
  await repo.check(['--no-isolate', '--cmd', cmd], { env: { BUGBAIT_CACHE: cache } });
  const kept = fs
    .readdirSync(cache, { recursive: true })
    .filter((path) => /kept.*notes\.md$/.test(path));
  expect(kept.map((path) => fs.readFileSync(join(cache, path), 'utf8')).sort()).toEqual([
    'draft 1',
    'draft 2',
  ]);
});
