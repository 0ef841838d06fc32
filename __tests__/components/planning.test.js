import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { changedLines } from '../../src/changes/line-map.ts';
import { findingsIn } from '../../src/findings/index.ts';
import { readingOf } from '../../src/languages/index.ts';
import { measureFunctions } from '../../src/mutate/complexity.ts';
import { planMutants } from '../../src/mutate/plan.ts';
import { fileSelector } from '../../src/mutate/select.ts';
import { waiverFor } from '../../src/report/advice.ts';
import { fileOf, mutantsOf, summary } from '../mutate/support.js';
import { compile, versionsOf } from './support.js';

const template = (markup) => `<template>${markup}</template>`;
const setup = (code, rest = '') =>
  `<script setup${rest}>\n${code}\n</script>\n${template('<p />')}`;
const script = (code, rest = '') => `<script${rest}>\n${code}\n</script>`;
const both = (condition) => [`${condition} → true`, `${condition} → false`];

const findingsOf = (mutants) => findingsIn({ mutants, policy: {} });

/** A component, and then all of its mutants. */
const EXAMPLES = {
  'a.vue': [
    [
      template('<p v-if="a"/><p v-else-if="b"/><p v-else>{{c*d}}</p>'),
      ...both('a'),
      ...both('b'),
      '* → /',
    ],
    [
      template('<p :x="a*b" v-if="c"/><p :x="d" v-else-if="e"/><br v-else>'),
      '* → /',
      ...both('c'),
      ...both('e'),
    ],
    [template('<input v-show="a" :disabled=\'!b\' v-model="c[1]">'), ...both('a'), '! →'],
    [template('<p @click="go(); on = true" v-on:blur="go" />'), 'go() →', 'true → false', 'go →'],
    [
      template('<p @a="b = c" @d="e++" @f="g.h = i" @j=" k.l " @m="n = !n" />'),
      'b = c →',
      'e++ →',
      'g.h = i →',
      'k.l →',
      '! →',
    ],
    [
      template('<A :disabled="a.b" :checked="has(c)" :required="required" :title="d" />'),
      ...both('a.b'),
      ...both('has(c)'),
    ],
    [template('<p v-if="a" @click="console.log(b)" />'), ...both('a')],
    [template('<i v-for="(a, i) in b?.c" :key="i + 1" />'), '?. → .'],
    [template('<i v-for="{ a = 1 } of b?.c" />'), '?. → .'],
    [template('<b v-if="a.length"><i v-for="b in a" /></b>'), ...both('a.length')],
    [
      template('<A #row="{ a = 1 }">{{ a.map((b) => { if (b) { go() } }) }}</A>'),
      ...both('b'),
      'go() →',
    ],
    [
      template(
        '<p :class="{ a: !b }" :style="{ top: a * 2 }" :active-class="a ? b : c" :width="2" />',
      ),
    ],
    [template('<p :class="{ hidden: !b }" />'), '! →'],
    [template('<p v-pre :a="1"><b>{{ 1 }}</b></p><!-- {{ 1 }} -->{{ !a }} 1 < 2'), '! →'],
    [`<i18n>{"a": {"b": 1}}</i18n><style>p { order: 1 }</style>${template('{{ !a }}')}`, '! →'],
    [`<script src="./a.js"></script>${template('{{ !a }}')}`, '! →'],
    [
      script('export default { props: { a: { required: true, default: 3 } } };') +
        template('{{ !a }}'),
      '3 → 4',
      '! →',
    ],
    [script('export const a = 3;') + setup('const b = !a;'), '3 → 4', '! →'],
    [setup('const a = <T>b * c;', ' lang="ts" generic="T extends Map<1, 2>"'), '* → /'],
    [setup('const a = <b>{!c}</b>;', ' lang="tsx"'), '! →'],
    [setup('withDefaults(defineProps<{ a?: 1 | 2 }>(), { a: 1 });', ' lang="ts"'), '1 → 0'],
    [
      setup('const { a = true } = defineProps({ a: { validator: (b) => b > 1 } });'),
      'true → false',
    ],
    [setup('const a = defineModel({ default: b?.c, required: true });'), '?. → .'],
    [setup('defineEmits({ a: (b) => b > 1 });\ndefineExpose({ a: 3 });'), '3 → 4'],
    [
      setup('const A = 3;\ndefineProps({ a: { default: A }, b: { default: 5 } });'),
      '3 → 4',
      '5 → 6',
    ],
    [setup('const A = 3;\ndefineOptions({});\nconst { a = A } = defineProps(["a"]);'), '3 → 4'],
  ],
  'a.svelte': [
    ['{#if a}{b}{:else if c}{d*e}{:else}{f()}{/if}', ...both('a'), ...both('c'), '* → /'],
    ['{#if a}{b()}{c()}{#each d as e}{!e}{:else}{!d}{/each}{/if}', ...both('a'), '! →', '! →'],
    ['{#each a?.b as { c = 1 }, i (i + 1)}{@const d = !c}{d}{/each}', '?. → .', '! →'],
    ['{#await a.then(!b) then c}{!c}{:catch d}{@html d?.e}{/await}', '! →', '! →', '?. → .'],
    [
      '{#snippet a(b = 1)}{@render c?.()}{/snippet}{@render a(!d)}{@render (a ?? c)()}',
      '! →',
      '?? c →',
    ],
    [
      '<a href="/{a ? "}" : `${b}`}" {...c?.d} {e} onclick={() => (f = true)}></a>',
      ...both('a'),
      '?. → .',
      '(f = true) → undefined',
      'true → false',
    ],
    [
      '<A onclick={a} on:go={b.c} online={d} disabled={e} {checked} required={required} />',
      'a →',
      'b.c →',
      ...both('e'),
    ],
    [
      script(
        "let a = $state(''), t;\nlet { b } = $props();\nfunction f(c) { a = ''; b++; $s = c; t = c; c = t; }\nfunction g(a) { a = t; go(a); }\nimport { s } from './s.js';",
      ),
      "a = '' →",
      'b++ →',
      '$s = c →',
      'go(a) →',
    ],
    [
      script('export let a;\nlet b = [], t;\nfunction f(c) { a = c; b = [...b, c]; t = c; }') +
        '{b}',
      'a = c →',
      'b = [...b, c] →',
    ],
    [`${script('let { a } = $props();')}<b onclick={a}></b>`, 'a →'],
    ['<A bind:value={a[1]} let:b={{ c: [e] }} on:go={!d} />', '! →'],
    [
      '<p class="a {b ? 1 : 2}" class:c={!d} style:top={e * 2} in:fade={{ y: 9 }}></p><style>p { order: 1 }</style>',
    ],
    ['<svelte:options runes={true} /><svelte:head><script>a = 1</script></svelte:head>{!a}', '! →'],
    [
      script('export const a = 3;', ' module') + script('let b: number = $state(5);', ' lang="ts"'),
      '3 → 4',
      '5 → 6',
    ],
    [
      script('let { a = $bindable(true) } = $props();\nconst b = $derived(a?.c);'),
      'true → false',
      '?. → .',
    ],
    [script('$effect(() => {\n  go();\n});\n$inspect(a > 1);'), 'go() →'],
    [script('class A {\n  constructor() {\n    this.b = $state(3);\n  }\n}'), '3 → 4'],
    [
      script('export let a = 3;\nlet c;\nexport { c as class };\n$: b = a?.c;\n$: go(b);'),
      '3 → 4',
      '?. → .',
      'go(b) →',
    ],
  ],
  'a.svelte.js': [['export const a = $state(b?.c);\n$effect.pre(go);', '?. → .']],
};

describe.each(Object.entries(EXAMPLES))('%s', (path, examples) => {
  test.each(examples)('%j', async (text, ...expected) => {
    const { mutants, notAssessed } = await planMutants([fileOf(path, text)]);
    expect(notAssessed).toEqual([]);
    expect(mutants.map(summary)).toEqual(expected);
    for (const version of await versionsOf(path, text, mutants))
      expect(() => compile(path, version), version).not.toThrow();
  });
});

test.each(['\n', '\r\n'])('places are exact, with %j between lines', async (lineBreak) => {
  const text = `\ufeff${template('\n\t<p title="é😀"\n\t\tv-if="a &&\n\t\t\tb >= c">é {{ d * e }}</p>\n')}`;
  const mutants = await mutantsOf('a.vue', text.replaceAll('\n', lineBreak), [4], {
    operators: ['comparison', 'arithmetic'],
  });
  expect(mutants.map(({ line, column, after }) => [line, column, after])).toEqual([
    [4, 6, '\t\t\tb > c">é {{ d * e }}</p>'],
    [4, 19, '\t\t\tb >= c">é {{ d / e }}</p>'],
  ]);
});

test('with a probe or a switch, Vue still calls a handler that is given by its name', async () => {
  const text = template('<p @click="form.save" />');
  const [probed, , switched] = await versionsOf('a.vue', text, await mutantsOf('a.vue', text));
  const helper = () => ({ bugbaitSite() {}, on: () => false });
  for (const version of [probed, switched]) {
    const code = /@click="(.*?)"/.exec(version)[1].replaceAll(/decodeURI\.\w+/g, 'helper');
    const form = { save: vi.fn() };
    new Function('helper', 'form', `return ${code}`)(helper, form)('event');
    expect(form.save.mock.calls).toEqual([['event']]);
    expect(form.save.mock.contexts).toEqual([form]);
  }
});

test('an object that Vue makes once gets no probe, which would make it anew', async () => {
  const mutants = await mutantsOf('a.vue', template('<A :a="{ b: 3 }" :c="{ d: 5, e }" />'));
  expect(mutants.map(({ original, site }) => [original, Boolean(site)])).toEqual([
    ['3', false],
    ['5', true],
  ]);
});

test.each([
  ['a.vue', '<template lang="pug">\np(v-if="a")\n</template>', 'no grammar for a template in pug'],
  ['a.svelte', '<template lang="pug">\np {a}\n</template>', 'no grammar for a template in pug'],
  ['a.vue', script('a = 1', ' lang="coffee"'), 'no grammar for a script in coffee'],
  ['a.vue', template('\n<p :a=1 />'), 'an expression without quotes'],
  [
    'a.svelte',
    `<i d="${'1 '.repeat(1100)}"></i>\n{a * * b}`,
    'syntax that the parser does not know',
  ],
])('%s: what cannot be read is listed (%#)', async (file, text, cause) => {
  expect((await planMutants([fileOf(file, text)])).notAssessed).toEqual([{ file, line: 2, cause }]);
});

test('any text gives a program of its length and lines, with its code in place', () => {
  const words =
    '<template>|</template>|<p |>|/>|</p>|v-if="|v-else |:a=|"|{|}|{{|}}|{#if |{:else}|{/if}|{#each a as |{@render a(|<!--|-->|<script>|</script>|a|\n|`|😀';
  const texts = fc.array(fc.constantFrom(...words.split('|')), { maxLength: 30, size: 'max' });
  const outline = (text) => text.replace(/[^\n]/g, ' ');
  fc.assert(
    fc.property(fc.constantFrom('a.vue', 'a.svelte'), texts, (path, parts) => {
      const text = `<template>${parts.join('')}`;
      const { program, embedding } = readingOf(path, text);
      expect(outline(program)).toBe(outline(text));
      for (const { start, end } of embedding.pieces)
        expect(program.slice(start, end)).toBe(text.slice(start, end));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

describe('unchanged code', () => {
  async function asked(before, after) {
    const files = Object.entries(after).map(([path, text]) =>
      fileOf(path, text, changedLines(before[path] ?? '', text)),
    );
    const bases = Object.entries(before).map(([from, text]) => ({ from, to: from, text }));
    return (await planMutants(files, { bases })).mutants.map(summary);
  }
  const FEE = 'function fee(a, b) {\n  return a > b ? a * b : b;\n}';

  test.each([
    [
      'a.vue',
      template('<p v-if="a>b">{{c*d}}</p>'),
      template('<div\n  v-if="a > b"\n  class="x"\n>\n  New {{ c * d }}\n</div>'),
      [],
    ],
    [
      'a.vue',
      template('<p v-for="a in b">{{ a * c }}</p>'),
      template('<p v-for="row in b">{{ row * c }}</p>'),
      [],
    ],
    ['a.vue', template('<p :a="b * c" :d="e" />'), template('<p :a="b * c" :d="!e" />'), ['! →']],
    [
      'a.svelte',
      '{#each b as a}<p>{a * c}</p>{/each}',
      '{#each b as row}<b>{row * c}</b>{/each}',
      [],
    ],
    ['a.svelte', '<p>{a * b}</p>', '{#if c}<p>{a * b}</p>{/if}', both('c')],
  ])('%s: %s', async (path, before, after, expected) => {
    expect(await asked({ [path]: before }, { [path]: after })).toEqual(expected);
  });

  test('a function may move from a component to a module', async () => {
    const after = { 'a.vue': setup("import { fee } from './b.js';"), 'b.js': `export ${FEE}` };
    expect(await asked({ 'a.vue': setup(FEE) }, after)).toEqual([]);
  });
});

describe('waivers', () => {
  const waivers = async (path, text) => (await mutantsOf(path, text)).map(({ waiver }) => waiver);

  test.each(['a.vue', 'a.svelte'])('%s: a comment in markup waives its line', async (path) => {
    const markup = '<p>{{ a: !a }}</p> <!-- bugbait: ignore looks -->\n<p>{{ a: !b }}</p>';
    const text = path === 'a.vue' ? template(markup.replaceAll('a: ', '')) : markup;
    expect(await waivers(path, text)).toEqual(['looks', undefined]);
  });

  test.each([
    ['a.vue', template('<p\n  :a="b * c"\n/>'), (text, one) => text.replace('c"', `c ${one}"`)],
    ['a.svelte', '<p\n  a={b * c}\n></p>', (text, start, end) => start + text + end],
    ['a.svelte', script('let a = b * c;'), (text, one) => text.replace(';', `; ${one}`)],
  ])('%s: the one to paste is valid in %j', async (path, text, paste) => {
    const rows = (await mutantsOf(path, text)).map((mutant) => ({ ...mutant, status: 'missed' }));
    const [, first, , second] = waiverFor(findingsOf(rows)[0]).split('`');
    const pasted = paste(text, first, second);
    compile(path, pasted);
    expect(await waivers(path, pasted)).toEqual(['reason']);
  });
});

test('code that a condition hides belongs to its finding', async () => {
  const text = template('<p v-if="a">\n{{ b * c }}\n</p>\n<p>{{ d * e }}</p>');
  const rows = (await mutantsOf('a.vue', text))
    .filter(({ mutated }) => mutated !== 'true')
    .map((mutant) => ({ ...mutant, status: mutant.line === 2 ? 'unreached' : 'missed' }));
  const lines = findingsOf(rows).map((finding) => finding.rows.map(({ line }) => line));
  expect(lines.sort()).toEqual([[1, 2], [4]]);
});

test('tests and stories are not mutated', () => {
  const kindOf = fileSelector({ include: [], exclude: [], directory: '' });
  const names =
    'A.vue A.svelte A.story.vue A.stories.svelte A.stories.tsx A.test.svelte __tests__/A.vue';
  expect(names.split(' ').filter((name) => kindOf(`src/${name}`) === 'source')).toEqual([
    'A.vue',
    'A.svelte',
  ]);
});

test('the functions of a component are measured', async () => {
  const { source } = fileOf('a.vue', setup('function fee(a) {\n  return a ? 1 : 2;\n}'));
  expect(await measureFunctions(source)).toMatchObject([
    { function: 'fee', line: 2, complexity: 2 },
  ]);
});
