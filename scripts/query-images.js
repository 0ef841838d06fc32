// Compiles each dialect's query, so that no run has to. See src/mutate/query-image.ts.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Language, Parser, Query } from 'web-tree-sitter';

export async function writeQueryImages(dist, dialects, { imageName, imageOf }) {
  const binding = {};
  await Parser.init(binding);
  for (const dialect of dialects) {
    const language = await Language.load(join(dist, `parsers/tree-sitter-${dialect.grammar}.wasm`));
    const image = imageOf(binding, language, new Query(language, dialect.query));
    writeFileSync(join(dist, imageName(dialect)), `${JSON.stringify(image)}\n`);
  }
}
