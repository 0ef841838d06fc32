import type { Language } from '../../model/language.js';
import { aridCalls, javascriptArid, typescriptArid } from './arid.js';
import { branching } from './branching.js';
import { mendJavascript, mendTsx, mendTypescript } from './mend.js';
import { misleading } from './misleading.js';
import { instrumentation } from './probes.js';
import { javascriptQuery, typescriptQuery } from './query.js';
import { refuses, refusesTyped } from './refusals.js';
import { runes } from './runes.js';
import { spell } from './spellings.js';

const typescript = {
  query: typescriptQuery + typescriptArid + runes,
  spelling: spell(true),
  misleading,
  mend: mendTypescript,
  refuses: refusesTyped,
};

export const javascript: Language = {
  name: 'javascript',
  dialects: [
    {
      extensions: ['.js', '.jsx', '.mjs', '.cjs'],
      grammar: 'javascript',
      query: javascriptQuery + javascriptArid + runes,
      spelling: spell(false),
      mend: mendJavascript,
      refuses,
    },
    { extensions: ['.ts', '.mts', '.cts'], grammar: 'typescript', ...typescript },
    { extensions: ['.tsx'], grammar: 'tsx', ...typescript, mend: mendTsx },
  ],
  instrumentation,
  branching,
  aridCalls,
  testFiles:
    /(^tests?|^test-.*|[._-]test|[._]spec|\.(test-d|e2e|e2e-spec|cy|bench)|^setupTests)\.\w+$/,
  generatedFiles: /\.(min|bundle|gen)\.|\.d\.[cm]?ts$|_pb\./,
  packageFolders: /^(node_modules|bower_components)$/,
  minifiable: /\.[cm]?js$/,
  toolFiles: /\.(config|conf|setup|workspace)\.|^(gulpfile|gruntfile)\./i,
};
