import { existsSync } from 'node:fs';
import { Language, Parser, Query } from 'web-tree-sitter';
import { expect, test } from 'vitest';
import { dialectOf, LANGUAGES } from '../../src/languages/index.ts';
import { fromImage, imageName, imageOf } from '../../src/mutate/query-image.ts';
import { assetPath } from '../../src/system/assets.ts';

const binding = {};
await Parser.init(binding);
const go = dialectOf('a.go');
const loadGo = () => Language.load(assetPath('parsers/tree-sitter-go.wasm'));

const SOURCE = `package shop
func Fee(n int, name string) int {
	for n > 9 && !ok(name + "x") { n -= max(n, 2); continue }
	return n * 2 // doubled
}`;

function matchesOf(language, query) {
  const { rootNode } = new Parser().setLanguage(language).parse(SOURCE);
  return query.matches(rootNode).map(({ patternIndex, captures }) => ({
    patternIndex,
    captures: captures.map(({ name, node }) => `${name} ${node.startIndex} ${node.endIndex}`),
  }));
}

test('an image finds what its query found, once that is gone from memory', async () => {
  const language = await loadGo();
  const compiled = new Query(language, go.query);
  const expected = matchesOf(language, compiled);
  const image = JSON.parse(JSON.stringify(imageOf(binding, language, compiled)));
  compiled.delete();
  const other = await loadGo();
  const copy = fromImage(binding, image, () => new Query(other, ''));

  expect(new Query(other, '(comment) @comment').patternCount()).toBe(1);
  expect(expected.length).toBeGreaterThan(20);
  expect(matchesOf(other, copy)).toEqual(expected);
  expect(copy.captureQuantifiers).toEqual(compiled.captureQuantifiers);
});

test('an edited query does not get the image of the old one', () => {
  expect(imageName({ ...go, query: `${go.query}(nil) @boolean` })).not.toBe(imageName(go));
});

test('the bundle has an image of every query', () => {
  const names = LANGUAGES.flatMap(({ dialects }) => dialects).map(imageName);
  expect(names.filter((name) => !existsSync(assetPath(name)))).toEqual([]);
});
