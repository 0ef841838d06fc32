// Compiles each dialect's query, so that no run has to. See src/mutate/query-image.ts.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Language, Parser, Query } from 'web-tree-sitter';

export async function writeQueryImages(dist, dialects, { imageName, imageOf }) {
  const binding = {};
  await Parser.init(binding);
  const languages = [];
  for (const { grammar } of dialects)
    languages.push(await Language.load(join(dist, `parsers/tree-sitter-${grammar}.wasm`)));
  // No `await` here: a finalizer could free an earlier query at any one, and images hold unused
  // memory too, so they would differ from one bundling to the next.
  for (const [index, dialect] of dialects.entries()) {
    const language = languages[index];
    const image = imageOf(binding, language, new Query(language, dialect.query));
    writeFileSync(join(dist, imageName(dialect)), `${JSON.stringify(image)}\n`);
  }
}
