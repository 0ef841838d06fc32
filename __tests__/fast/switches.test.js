// Shapes of code in which a switch or a watch could change what runs.
import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { withPytest } from '../support/toolchains.js';

async function verdicts(files, change, args) {
  const { report, stderr } = await project(files, change).check(args);
  expect(stderr).not.toMatch(/\d because /);
  return report.mutants.map(({ line, status, reason }) => [line, status, reason].join(' ').trim());
}

test("a mutant in a function's first statement runs instead of the original, not before it", async () => {
  const source = `exports.save = function (list) {
  list.push(list)
}
exports.each = function (box, out) {
  for (const item of box?.items) out[item] = out[item] ? NaN : item
}
exports.once = function (make) {
  const made = make?.(), port = made ?? make
  exports.made = port
}
`;
  const tests = `const assert = require('node:assert'), code = require('./code.js');
require('node:test')('all', () => {
  const list = [], out = {}; let calls = 0;
  code.save(list); code.each({ items: ['a'] }, out); code.once(() => ++calls);
  assert.deepEqual([list.length, out, calls], [1, { a: 'a' }, 1]);
});`;
  const args = ['--cmd', 'node --test', '--operators', 'deletion,logic'];
  expect(await verdicts({ 'code.test.js': tests }, { 'code.js': source }, args)).toEqual([
    '2 caught',
    '5 missed',
    '5 caught',
    '8 missed',
    '8 missed',
  ]);
});

withPytest(
  'a long work list is no endless loop, and text that Python prints is left alone',
  async () => {
    const source = `def walk(depth):
    stack, seen = [depth], set()
    while len(stack) != 0:
        node = stack.pop()
        if node and node not in seen:
            seen.add(node)
            stack += [node, node]
            stack[-2:] = [*map(below, stack[-2:])]
    return seen is not None

def below(n): return len(range(n)[1:])
def shown(a, b): return f"{a + b = }", [*[a] + b * [a]]
`;
    const tests =
      'from code_ import *\ndef test_all():\n    assert walk(18) and shown(1, 2)[0] == "a + b = 3"\n';
    const args = ['--cmd', 'python3 -m pytest', '--operators', 'deletion,arithmetic'];
    const found = await verdicts({ 'test_code.py': tests }, { 'code_.py': source }, args);
    expect(found).toEqual(expect.arrayContaining(['6 missed', '12 caught']));
  },
);

test.each(['auto', 'plain'])(
  'the %s engine sees code that runs only in VM contexts',
  async (engine) => {
    const names = ['bare', 'shimmed', 'swallowed', 'unchecked', 'unused'];
    const source = names.map((name) => `function ${name}(n) { return n < 5; }\n`).join('');
    const tests = `const assert = require('node:assert'), vm = require('node:vm');
const code = require('node:fs').readFileSync('code.js', 'utf8');
const run = (call, sandbox) => vm.runInNewContext(code + ';' + call, sandbox);
require('node:test')('all', () => {
  assert(!run('bare(5)', {}));
  assert(!run('shimmed(5)', { process: { env: {} } }));
  assert.throws(() => run('if (!swallowed(5)) throw 1', {}));
  run('unchecked(5)', {});
});`;
    const args = ['--cmd', 'node --test', '--operators', 'comparison', '--engine', engine];
    const { report, stderr } = await project(
      { 'code.test.js': tests },
      { 'code.js': source },
    ).check(args);
    expect(report.mutants.map(({ status }) => status)).toEqual([
      ...Array(3).fill('caught'),
      'missed',
      'unreached',
    ]);
    expect(stderr).not.toMatch(/fails with run-time switches|traps/);
  },
);

test('code in a sealed VM context, which cannot report, is still judged', async () => {
  const tests = `const code = require('node:fs').readFileSync('code.js', 'utf8');
require('node:test')('small', () =>
  require('node:assert')(!require('node:vm').runInNewContext(code + ';small(5)', Object.create(null))));`;
  const repo = project(
    { 'code.test.js': tests },
    { 'code.js': 'function small(n) { return n < 5; }\n' },
  );
  const { report } = await repo.check(['--cmd', 'node --test', '--operators', 'comparison']);
  expect(report.mutants.map(({ status }) => status)).toEqual(['caught']);
});

for (const engine of ['auto', 'plain'])
  withPytest(
    `the ${engine} engine tells whether a Python body that opens with a block ran`,
    async () => {
      const body = (name, doc = '') =>
        `def ${name}(box, items):\n${doc}    for box.last in items: pass\n\n`;
      const source = body('checked', '    "Doc."\n') + body('unchecked') + body('unused');
      const tests = `import code_ as c
def test_all():
    c.unchecked(c, [1]); c.checked(c, [2])
    assert c.__dict__.get("last") == 2 and c.checked.__doc__ == "Doc."
`;
      const repo = project({ 'test_code.py': tests }, { 'code_.py': source });
      const args = ['--cmd', 'python3 -m pytest', '--operators', 'body', '--engine', engine];
      const { report, stderr } = await repo.check(args);
      expect(report.mutants.map(({ status }) => status)).toEqual(['caught', 'missed', 'unreached']);
      expect(stderr).not.toMatch(engine === 'auto' ? /needed the whole command|traps/ : /traps/);
    },
  );
