import { insert, type Edit } from '../../model/edit.js';
import type { FileToProbe, Instrumentation } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';
import type { ProbeSite } from '../../model/probe.js';
import type { Wrapping } from '../../model/switch.js';
import { unicodeLiteral } from '../literals.js';
import { childrenOf } from '../syntax.js';
import { tellingOutcome } from './casts.js';
import { hasNoValue } from './flow.js';

/** For the compiler, ktlint and detekt. */
const WARNINGS = '"warnings", "ktlint", "all"';
/** A build has these source sets whatever its platform or flavour. */
const OTHER_SOURCE_SET = /(^|\/)src\/(?!(main|commonMain|jvmMain)\/)\w+\/(kotlin|java)\//;

/** A file may have only one such annotation, so one that is there is extended. */
function silence(root: Node): Edit[] {
  const parts = childrenOf(root).filter(({ type }) => type !== 'shebang');
  for (const { type, text, startIndex } of parts) {
    const own = type === 'file_annotation' && /\bSuppress\((\s*names\s*=\s*\[)?/.exec(text);
    if (own) return [insert(startIndex + own.index + own[0].length, `${WARNINGS}, `)];
  }
  return parts[0] ? [insert(parts[0].startIndex, `@file:kotlin.Suppress(${WARNINGS}) `)] : [];
}

export const helperName = ({ id }: FileToProbe): string => `Bugbait${id}`;

export function defineHelper(file: FileToProbe, folder: string, keyLimit: number): Edit {
  const helper = file.runtime
    .slice(file.runtime.indexOf('\n/**'))
    .replaceAll('HELPER', helperName(file))
    .replaceAll('KEY_LIMIT', String(keyLimit))
    .replace('FOLDER', () => unicodeLiteral(folder).replaceAll('$', '\\$'));
  return insert(file.text.length, helper);
}

/** What a wrapping must know of the code at a site. */
export interface Traits {
  /** For a condition: the outcome on which it casts. */
  tells: boolean;
  /** What ends a branch that holds the site. */
  end: string;
}

const WRAPPED = /_expression$|^assignment$|_statement$/;
const keyOf = (start: number, end: number) => `${start} ${end}`;

/** Read at once, as the tree is gone by the time that a probe is written. */
export function traitsIn(root: Node): (site: ProbeSite) => Traits {
  const [whenFalse, valueless] = [new Set<string>(), new Set<string>()];
  const types = root.tree.language.types.filter((type) => WRAPPED.test(type ?? ''));
  for (const node of root.descendantsOfType(types)) {
    if (node.hasError) continue;
    if (hasNoValue(node)) valueless.add(keyOf(node.startIndex, node.endIndex));
    else if (!tellingOutcome(node)) whenFalse.add(keyOf(node.startIndex, node.endIndex));
  }
  return ({ start, end }) => ({
    tells: !whenFalse.has(keyOf(start, end)),
    end: valueless.has(keyOf(start, end)) ? '; kotlin.Unit }' : ' }',
  });
}

/** Runs `first`, which is false, and then the site. The compiler still sees what the site casts. */
export function preceded({ form }: ProbeSite, { tells, end }: Traits, first: string): Wrapping {
  if (form === 'statement') return [`${first}; `, ''];
  if (form === 'branch') return [`{ ${first}; `, end];
  if (form === 'body') return [`{ ${first}; when { else -> `, ' } }'];
  if (form === 'value') return [`(when { else -> { ${first}; (`, ') } })'];
  return [tells ? `(!${first} && (` : `(${first} || (`, '))'];
}

export const instrumentation: Instrumentation = {
  runtime: 'kotlin/probe.kt',
  blocks: [],
  isConditional: ({ path }) => OTHER_SOURCE_SET.test(path),
  writerFor(file) {
    const traitsOf = traitsIn(file.root);
    return {
      // The compiler copies constants and inline functions, so a class matters even if never loaded.
      seesLoading: false,
      silencers: silence(file.root),
      define: ({ folder = '', keyLimit }) => [defineHelper(file, folder, keyLimit)],
      placebo: (site) => preceded(site, traitsOf(site), '(0 != 0)'),
      wrap: (site, key) => preceded(site, traitsOf(site), `${helperName(file)}.hit(${key})`),
    };
  },
};
