// Lays out the switches and watches of one file.
import { applyEdits, type Edit, type Span } from '../model/edit.js';
import { replace, type Node } from '../model/language.js';
import type { Mutant } from '../model/mutant.js';
import {
  WATCHED_OPERATORS,
  type Alternative,
  type Switch,
  type SwitchSite,
  type SwitchWriter,
} from '../model/switch.js';
import { marked, type Held } from './blame.js';
import type { Wrapped } from './nesting.js';
import type { Operation } from './operation.js';
import { spanOf } from './spans.js';
import { watchingOf } from './watches.js';

export interface Layout {
  wrapped: Wrapped[];
  /** The operators that a watch takes over. */
  replacements: Edit[];
  switches: Map<Mutant, Switch>;
  held: Held;
}

interface Subject {
  root: Node;
  text: string;
  writer: SwitchWriter;
}

/**
 * Each variant is a copy of its site, so a long table in one statement would cost the square of its
 * length. Past this many characters of copies, a site's mutants get no switch and are planted alone.
 */
const MOST_COPIED = 1_000_000;

function variantOf(text: string, site: Span, { start, end, text: written }: Edit): string {
  const edit = { start: start - site.start, end: end - site.start, text: written };
  return applyEdits(text.slice(site.start, site.end), [edit]);
}

export function layOut(subject: Subject, sites: readonly SwitchSite[]): Layout {
  const { root, text, writer } = subject;
  const switches = new Map<Mutant, Switch>();
  const operations = new Map<number, Operation & { alternatives: Alternative[] }>();
  const truths = new Map<string, { span: Span; keys: [whenTrue: number, whenFalse: number] }>();
  const values: Wrapped[] = [];

  function operationFor(operation: Operation) {
    const known = operations.get(operation.whole.id) ?? { ...operation, alternatives: [] };
    operations.set(operation.whole.id, known);
    return known;
  }

  /** Adds what watches a mutant, if this language can. */
  function watch(mutant: Mutant, key: number): Switch['watch'] {
    const watching = watchingOf(root, mutant);
    // Where a language put no site of its own, as in `f"{a + b = }"`, nothing may be rewritten.
    const watched = watching?.kind === 'operation' ? spanOf(watching.operation.whole) : mutant.edit;
    const { start, end } = mutant.site ?? watched;
    if (watching?.kind !== 'always' && (start < watched.start || end > watched.end))
      return undefined;
    if (watching?.kind === 'operation' && writer.operation) {
      operationFor(watching.operation).alternatives.push({ key, ...watching.alternative });
    } else if (watching?.kind === 'truth' && writer.truth) {
      const name = `${watching.span.start} ${watching.span.end}`;
      const truth = truths.get(name) ?? { span: watching.span, keys: [0, 0] };
      truth.keys[watching.forced ? 1 : 0] = key;
      truths.set(name, truth);
    } else if (watching?.kind === 'value' && writer.value?.none === mutant.mutated) {
      values.push({ span: watching.span, texts: writer.value.wrap(key) });
    } else if (watching?.kind !== 'always') return undefined;
    return watching.watch;
  }

  const held: Held = [];
  const atSites = sites.map(({ site, key, mutants }): Wrapped => {
    const switchable = mutants
      .slice(0, Math.ceil(MOST_COPIED / (site.end - site.start)))
      .filter(({ mutant }) => writer.canSwitch(site, mutant));
    for (const one of switchable) switches.set(one.mutant, { watch: watch(one.mutant, one.key) });
    const variants = switchable.map((one) => ({
      key: one.key,
      text: variantOf(text, site, one.mutant.edit),
    }));
    const [before, after] = writer.wrap(site, key, variants);
    held.push(
      switchable.map(({ mutant }, index) => ({
        mutant,
        text: variants[index]?.text ?? '',
        bearsOnLater: writer.bearsOnLater?.(mutant),
      })),
    );
    return { span: site, texts: marked([before, after], held.length - 1) };
  });

  const replacements: Edit[] = [];
  const atOperations = [...operations.values()].map(
    ({ whole, operator, alternatives }): Wrapped => {
      const [before, between, after] = writer.operation!(
        WATCHED_OPERATORS.indexOf(operator.type),
        alternatives,
      );
      replacements.push(replace(operator, between));
      return { span: spanOf(whole), texts: [before, after] };
    },
  );
  const atTruths = [...truths.values()].map(({ span, keys }) => ({
    span,
    texts: writer.truth!(...keys),
  }));
  // From the outside in: a watch sees only the original.
  return {
    wrapped: [...atSites, ...values, ...atTruths, ...atOperations],
    replacements,
    switches,
    held,
  };
}
