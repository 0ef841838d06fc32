import { describe, expect, test } from 'vitest';
import { changedLines } from '../../src/changes/line-map.ts';
import { planMutants } from '../../src/mutate/plan.ts';
import { fileOf } from './support.js';

/** Every line counts as changed, so that only the comparison of the trees spares a mutant. */
async function asked(extension, before, after) {
  const path = `a.${extension}`;
  const plan = await planMutants([fileOf(path, after, changedLines('', after))], {
    bases: [{ from: path, to: path, text: before }],
  });
  expect(plan.notAssessed).toEqual([]);
  return [...new Set([...plan.mutants, ...plan.standIns].map(({ original }) => original))];
}

const braces = (head, loop, tail = '') => ({
  file: (body) => `${head} {\n${body}}${tail}\n`,
  loop: (body) => `${loop} {\n${body}}\n`,
  when: (condition, body) => `if (${condition}) {\n${body}}\n`,
});
const indented = (head, body) => `${head}:\n${body.replace(/^(?=.)/gm, '  ')}`;
const LANGUAGES = {
  py: {
    file: (body) => indented('def f(u)', body),
    loop: (body) => indented('for u in all', body),
    when: (condition, body) => indented(`if ${condition.replace('!', 'not ')}`, body),
  },
  rb: {
    file: (body) => `def f(u)\n${body.replace('continue', 'next')}end\n`,
    loop: (body) => `all.each do |u|\n${body}end\n`,
    when: (condition, body) =>
      condition[0] === '!' && /^\w+;\n$/.test(body)
        ? `${body.slice(0, -2)} unless ${condition.slice(1)}\n`
        : `if ${condition}\n${body}end\n`,
  },
  js: braces('function f(u)', 'for (const u of all)'),
  go: braces('package a\nfunc f(u U)', 'for _, u := range all'),
  rs: braces('fn f(u: U)', 'for u in all'),
  java: braces('class A { void f(U u)', 'for (U u : all)', '}'),
  kt: braces('fun f(u: U)', 'for (u in all)'),
  cs: braces('class A { void F(U u)', 'foreach (U u in all)', '}'),
  c: braces('void f(U u)', 'while (more())'),
  php: {
    ...braces('', 'while (more())'),
    file: (body) => `<?php function f() {\n${body.replaceAll('u.', '$u->')}}\n`,
  },
};

describe.each(Object.entries(LANGUAGES))('%s', (extension, { file, loop, when }) => {
  const BODY = `${when('w >= 20', 'cut(w * 3);\n')}tell(u, 5);\n`;
  const isBody = (original) => /^([35*]|20|>=|(cut|tell)\(.*)$/.test(original);
  const inBody = async (before, after) =>
    (await asked(extension, file(before), file(after))).filter(isBody);

  test.each([
    ['return', String],
    ['continue', loop],
  ])('an early %s leaves the body alone, unless its guard is another', async (exit, round) => {
    const nested = round(when('u.ok', BODY));
    const early = (condition) => round(when(condition, `${exit};\n`) + BODY);
    expect(await inBody(nested, early('!u.ok'))).toEqual([]);
    expect(await inBody(early('!u.ok'), nested)).toEqual([]);
    expect(await asked(extension, file(nested), file(early('!u.ok')))).not.toEqual([]);
    expect(await inBody(nested, early('u.ok'))).toContain('*');
    expect(await inBody(nested, early('!u.paid'))).toContain('*');
    expect(await inBody(nested, round(when('!u.ok', 'warn(u);\n') + BODY))).toContain('*');
  });
});

const js = (body) => `function f(a, b) { ${body} }`;

test.each([
  ['if (a > b) { if (!b.c) { g(a * 3); } }', 'if (a <= b) return; if (b.c) return; g(a * 3);'],
  ['if (a && !b) { return a * 3; } return b * 5;', 'if (!a || b) return b * 5; return a * 3;'],
  ['if (a) { g(a * 3); } else { g(b * 5); }', 'if (!a) { g(b * 5); return; } g(a * 3);'],
  ['if (a) { g(a * 3); } else { g(b * 5); }', 'if (!a) { g(b * 5); } else { g(a * 3); }'],
])('the arms of %s may change places with their condition', async (one, other) => {
  expect(await asked('js', js(one), js(other))).not.toContain('*');
  expect(await asked('js', js(other), js(one))).not.toContain('*');
});

test('what an early exit no longer guards is new', async () => {
  const before = js('if (!a) return; g(a * 3); h(b + 5);');
  const found = await asked('js', before, js('if (a) { g(a * 3); } h(b + 5);'));
  expect(found).toContain('+');
  expect(found).not.toContain('*');
});

test('a corrected condition is new, and not its arms', async () => {
  const body = (condition) => js(`if (${condition}) return a * 3; return b * 5;`);
  expect(await asked('js', body('a'), body('!a'))).toEqual(['!a']);
});

const rs = (body) => `fn f(x: u8) -> u8 { ${body} }`;
const rb = (body) => `def f(u)\n${body}\nend\n`;
const inClass = (members) => `class A { ${members} }`;
const java = (body) => inClass(`int f(int x) { ${body} }`);
const svelte = (code) => `<script>\n${code}\n</script>\n`;

test.each([
  ['rs', rs('return x * 5;'), rs('x * 5')],
  ['rs', rs('if x > 3 { return x * 5; } return x + 7;'), rs('if x > 3 { x * 5 } else { x + 7 }')],
  ['rb', rb('return u.n * 5'), rb('u.n * 5')],
  ['rb', rb('if u.n > 3\ntell(u, 5)\nend\nu'), rb('tell(u, 5) if u.n > 3\nu')],
  ['rb', rb('unless u.ok\ntell(u, 5)\nend'), rb('tell(u, 5) unless u.ok')],
  ['cs', inClass('int F(int x) { return x * 5; }'), inClass('int F(int x) => x * 5;')],
  ['cs', inClass('async Task F() { await G(5); }'), inClass('async Task F() => await G(5);')],
  ['cs', inClass('int P { get { return x * 5; } }'), inClass('int P => x * 5;')],
  [
    'java',
    java('switch (x) { case 1: return x * 5; default: g(); return x + 7; }'),
    java('return switch (x) { case 1 -> x * 5; default -> { g(); yield x + 7; } };'),
  ],
  [
    'svelte',
    svelte('let c = 2;\n$: d = c * 5;\n$: if (c > 3) reset();'),
    svelte('let c = $state(2);\nlet d = $derived(c * 5);\n$effect(() => { if (c > 3) reset(); });'),
  ],
])('%s: %j may be respelt, but not edited', async (extension, one, other) => {
  expect(await asked(extension, one, other)).toEqual([]);
  expect(await asked(extension, other, one)).toEqual([]);
  expect(await asked(extension, one, other.replace('5', '6'))).toContain('6');
});

test.each([
  ['rb', rb('return g(u) if u.ok\nh(u)'), rb('g(u) if u.ok\nh(u)'), 'g(u)'],
  ['rb', rb('return g(u) if u.ok\ng(v)'), rb('g(u) if u.ok\ng(v)'), 'g(u)'],
  ['rb', rb('g(5) if u.ok\nh(u)'), rb('g(5) unless u.ok\nh(u)'), 'u.ok'],
  ['rb', rb('if u.ok\ng(u)\nelse\nh(5)\nend'), rb('g(u) if u.ok\nh(5)'), '5'],
  ['rs', rs('if x > 3 { return g(5); } x'), rs('if x > 3 { g(5); } x'), '5'],
  ['svelte', svelte('let d = c * 5;'), svelte('$effect(() => { d = c * 5; });'), '*'],
])('%s: %j is not %j', async (extension, before, after, original) => {
  expect((await asked(extension, before, after)).join()).toContain(original);
});
