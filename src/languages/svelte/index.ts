import { insert } from '../../model/edit.js';
import type { FileToProbe } from '../../model/instrumentation.js';
import { componentLanguage, writeTo } from '../component/index.js';
import { read } from './read.js';
import { isState } from './state.js';

// Runes also stand in plain modules, so their rules are JavaScript's.
const query = String.raw`
; Only as a bare assignment does this declare its name.
((labeled_statement label: (_) @_label
  body: (expression_statement (assignment_expression right: (_) @probe.expression) @keep.probe))
  (#eq? @_label "$"))
${writeTo('(identifier)')}
`;

/** With these, Svelte 5 warns of the spelling that all versions know. */
const RUNES = /\$(props|state|derived|effect)[(.<]/;

function addModule({ text }: FileToProbe) {
  const mark = RUNES.test(text) && !/\bexport let\b|\$:/.test(text) ? 'module' : 'context="module"';
  return (code: string) => [insert(text.length, `\n<script ${mark}>${code}</script>\n`)];
}

export const svelte = componentLanguage({
  extensions: ['.svelte'],
  query,
  read,
  isField: isState,
  holder: '',
  // With runes, no comma may be outermost in an attribute.
  roundHandler: ([before, after]) => [`(${before}`, `${after})`],
  addModule,
});
