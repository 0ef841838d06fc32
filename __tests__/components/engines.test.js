import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, ROOT, withStatus } from '../support/project.js';

const VUE = {
  'vitest.config.js': `import vue from '@vitejs/plugin-vue';
export default { plugins: [vue()] };`,
  'cart.test.js': `import { expect, test } from 'vitest';
import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import Cart from './Cart.vue';
const html = (count) => renderToString(createSSRApp(Cart, { count }));
test('small', async () => expect(await html(2)).toBe('<div><b>4</b><!----></div>'));
test('large', async () => expect(await html(50)).toContain('<button>'));`,
  // With no `setup`, the template sees none of the script's names.
  'Cart.vue': `<script>
export default { props: ['count'], data: ({ count }) => ({ total: count + count }) };
</script>
<template>
  <div><b>{{ total }}</b><button v-if="count >= 10" @click="total = total * count" /></div>
</template>`,
};

const SVELTE = {
  'vitest.config.js': `import { svelte } from '@sveltejs/vite-plugin-svelte';
export default { plugins: [svelte()] };`,
  'cart.test.js': `import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import Cart from './Cart.svelte';
const html = (count) => render(Cart, { props: { count } }).body;
test('small', () => expect(html(2)).toContain('<b>4</b>'));
test('large', () => expect(html(50)).toContain('<button>'));`,
  'Cart.svelte': `<script lang="ts">
  let { count }: { count: number } = $props(), total = $derived(count + count);
</script>
<b>{total}</b>
{#if count >= 10}<button onclick={() => { total = total * count; }}>more</button>{/if}`,
};

test.each([
  ['Cart.vue', 'auto', VUE],
  ['Cart.svelte', 'auto', SVELTE],
  ['Cart.vue', 'plain', VUE],
])(
  '%s is judged under %s',
  async (path, engine, { [path]: source, ...files }) => {
    const manifest = '{"type":"module"}';
    const repo = project(
      { '.gitignore': 'node_modules\n', 'package.json': manifest, ...files },
      { [path]: source },
    );
    fs.symlinkSync(join(ROOT, 'node_modules'), repo.path('node_modules'));
    const { report, stderr } = await repo.check([
      '--cmd',
      'node_modules/.bin/vitest run',
      '--engine',
      engine,
      '--operators',
      // Each catch costs plain several runs, and the template has none.
      engine === 'auto' ? 'comparison,arithmetic' : 'comparison',
    ]);
    expect(withStatus(report, 'missed'), stderr).toEqual(['5: >= -> >']);
    if (engine === 'auto') {
      expect(withStatus(report, 'caught')).toEqual(['2: + -> -']);
      expect(withStatus(report, 'unreached')).toEqual(['5: * -> /']);
    }
    // Only a switch in the template can have compared the values.
    expect(JSON.stringify(report).includes('no test has count == 10')).toBe(engine === 'auto');
  },
  120_000,
);
