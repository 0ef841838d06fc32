import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';

// ncc breaks web-tree-sitter when it inlines it, so it ships as it is.
const TREE_SITTER = ['web-tree-sitter.js', 'web-tree-sitter.wasm'].map(
  (name) => `node_modules/web-tree-sitter/${name}`,
);

const VIEWER = ['dist/mutation-test-elements.js', 'LICENSE'].map(
  (name) => `node_modules/mutation-testing-elements/${name}`,
);

function copy(from, to) {
  mkdirSync(dirname(to), { recursive: true });
  // The source map does not ship.
  const content = readFileSync(from, 'latin1').replace(/^\/\/# sourceMappingURL=.*\n?$/m, '');
  writeFileSync(to, content, 'latin1');
}

/** Without what tools leave there: hidden files and bytecode. */
function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^\.|^__pycache__$/.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name),
    );
}

const isBundled = (file) => file.endsWith('.ts');

/** A grammar's own package wins over the collection. */
function grammarFile(name) {
  return [
    `tree-sitter-${name.replace('_', '-')}`,
    `@tree-sitter-grammars/tree-sitter-${name}`,
    '@vscode/tree-sitter-wasm/wasm',
  ]
    .map((folder) => `node_modules/${folder}/tree-sitter-${name}.wasm`)
    .find((file) => existsSync(file));
}

/** The file of each grammar that a dialect names, as in `grammar: 'go'`. */
function grammars() {
  return filesIn('src/languages')
    .filter(isBundled)
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/\bgrammar: '([\w-]+)'/g)])
    .map(([, name]) => grammarFile(name));
}

/** Copies the parsers, the HTML report's viewer and the code that runs inside users' processes, beside the bundle. */
export function copyAssets(dist) {
  for (const file of [...TREE_SITTER, ...grammars()])
    copy(file, join(dist, 'parsers', basename(file)));
  for (const file of VIEWER) copy(file, join(dist, 'viewer', basename(file)));
  for (const file of filesIn('src')) {
    if (!isBundled(file)) copy(file, join(dist, relative('src', file)));
  }
}
