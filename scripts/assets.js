import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const grammar = (name) => `node_modules/@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`;

// ncc breaks web-tree-sitter when it inlines it, so it ships as it is.
const PARSERS = [
  'node_modules/web-tree-sitter/web-tree-sitter.js',
  'node_modules/web-tree-sitter/web-tree-sitter.wasm',
  ...['cpp', 'c-sharp', 'go', 'java', 'javascript', 'python', 'rust', 'tsx', 'typescript'].map(
    grammar,
  ),
  ...['php', 'ruby'].map(grammar),
];

const VIEWER = ['dist/mutation-test-elements.js', 'LICENSE'].map(
  (name) => `node_modules/mutation-testing-elements/${name}`,
);

function copy(from, to) {
  mkdirSync(dirname(to), { recursive: true });
  // The source map does not ship.
  const content = readFileSync(from, 'latin1').replace(/^\/\/# sourceMappingURL=.*\n?$/m, '');
  writeFileSync(to, content, 'latin1');
}

/** Copies the parsers, the HTML report's viewer and the code that runs inside users' processes, beside the bundle. */
export function copyAssets(dist) {
  for (const file of PARSERS) copy(file, join(dist, 'parsers', basename(file)));
  for (const file of VIEWER) copy(file, join(dist, 'viewer', basename(file)));
  for (const file of readdirSync('src', { recursive: true })) {
    if (/\.(py|cjs|mjs|rb|php|go|rs|java|gradle|cs|h)$/.test(file))
      copy(join('src', file), join(dist, file));
  }
}
