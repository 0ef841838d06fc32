// What the languages of components share. To runners, and to the comparison with the base, they are
// JavaScript: the same tests run them, and code moves between them and plain modules.
import type { Span } from '../../model/edit.js';
import type { Dialect, Language, Node, Spelling } from '../../model/language.js';
import { javascript } from '../javascript/index.js';
import { spell } from '../javascript/spellings.js';
import { isName } from './attributes.js';
import type { Component } from './component.js';
import { instrumentationFor, type Framework } from './instrumentation.js';
import { embed } from './program.js';

/** Each value in markup is a site, for the mutants that have no closer one. */
const VALUES = `
(expression_statement (array (expression) @probe.expression))
`;

/** A handler that is given by its name stands for its call. */
const NAMED_HANDLERS = String.raw`
((labeled_statement label: (_) @_label body: (statement_block .
  (expression_statement [(identifier) (member_expression)] @call @probe.expression) .))
  (#eq? @_label "_") (#match? @call "^[\\w$.]+$"))
`;

/** A pattern for the statements that write to such a target. */
export const writeTo = (target: string): string => `(expression_statement
  [(assignment_expression left: ${target} @target)
   (augmented_assignment_expression left: ${target} @target operator: ["+=" "-=" "*=" "/=" "|=" "&="])
   (update_expression argument: ${target} @target)] @write @probe.expression)`;

const GRAMMARS: Record<string, string> = { ts: 'typescript', typescript: 'typescript', tsx: 'tsx' };

export interface ComponentLanguage
  extends Framework, Pick<Dialect, 'extensions'>, Pick<Spelling, 'isField'> {
  /** Code that the compiler would treat otherwise if it held a probe. */
  unprobed?(root: Node, component: Component): Span[];
  /** What it adds to JavaScript's. */
  query: string;
}

export function componentLanguage(framework: ComponentLanguage): Language {
  const { extensions, query, read } = framework;
  function unprobed(root: Node, text: string): Span[] {
    const component = read(text);
    // The helper has nowhere to go.
    if (component.hasOtherScript) return [{ start: 0, end: text.length }];
    return framework.unprobed?.(root, component) ?? [];
  }
  function grammarFor(text: string): string {
    const grammars = read(text).scripts.map(({ lang }) => GRAMMARS[lang]);
    return grammars.find(Boolean) ?? 'javascript';
  }
  function spellingFor(grammar: string): Spelling {
    // Older compilers take no TypeScript in markup, and the silencers make casts needless.
    const usual = spell(grammar !== 'javascript', false);
    return {
      ...usual,
      isField: framework.isField ?? usual.isField,
      // A handler has to stay a function.
      omit: (site) =>
        isName(site.node.text) ? `false ? ${site.node.text} : () => {}` : usual.omit(site),
    };
  }
  return {
    ...javascript,
    dialects: javascript.dialects.map((dialect) => ({
      ...dialect,
      extensions,
      query: dialect.query + VALUES + NAMED_HANDLERS + query,
      spelling: spellingFor(dialect.grammar),
      fits: (text) => grammarFor(text) === dialect.grammar,
      embedding: (text) => embed(text, read(text)),
      unprobed,
    })),
    instrumentation: instrumentationFor(framework),
  };
}
