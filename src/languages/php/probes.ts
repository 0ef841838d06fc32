import { insert, type Edit } from '../../model/edit.js';
import type { FileToProbe, Instrumentation, ProbeWriter } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';
import type { ProbeSite } from '../../model/probe.js';
import { bytesLiteral } from '../literals.js';

/** Places statements to run first, yet after the `declare` and `namespace` that must lead. */
function opening(root: Node): (code: string) => Edit {
  const nodes = root.namedChildren.filter(({ type }) => type !== 'comment' && type !== 'text');
  const [tag, ...statements] = nodes;
  if (!tag || tag.text === '<?=') {
    const at = tag?.startIndex ?? root.endIndex;
    return (code) => insert(at, `<?php ${code} ?>`);
  }
  let at = tag.endIndex;
  for (const node of statements) {
    if (!/^(declare_statement|namespace_definition)$/.test(node.type)) break;
    const block = node.namedChildren.find(({ type }) => type === 'compound_statement');
    at = block ? block.startIndex + 1 : node.endIndex;
    if (block) break;
  }
  // A statement that `?>` ends has no semicolon of its own.
  return (code) => insert(at, ` ;${code}`);
}

/** Switches log their sites with this too, through a helper of another name. */
export function probeWriter(
  { root, text, runtime }: FileToProbe,
  name: string,
): ProbeWriter & { isEchoed(site: ProbeSite): boolean } {
  const place = opening(root);
  const echoed = new Set([...text.matchAll(/<\?=\s*/g)].map((tag) => tag.index + tag[0].length));
  return {
    isEchoed: ({ start }) => echoed.has(start),
    seesLoading: true,
    silencers: [],
    define({ folder = '', loadKey }) {
      const code = runtime
        .replace('<?php', '')
        .replaceAll('__HELPER__', name)
        .replace('__FOLDER__', Buffer.from(folder).toString('hex'));
      // What `eval` declares is outside the file's namespace.
      const helper = `\\function_exists('${name}') || eval(${bytesLiteral(code)});`;
      return [place(loadKey === undefined ? helper : `${helper} \\${name}(${loadKey});`)];
    },
    placebo({ form, start }) {
      if (form === 'expression') return ['(null ?? (', '))'];
      if (form === 'body') return ['{ if (false) {} ', ' }'];
      return [echoed.has(start) ? "'', " : 'if (false) {} else ', ''];
    },
    wrap({ form, start }, key) {
      const call = `\\${name}(${key})`;
      if (form === 'expression') return [`(${call} ?? (`, '))'];
      if (form === 'body') return [`{ ${call}; `, ' }'];
      // This is still one statement, so it needs no braces and leaves a later `else` alone.
      return [echoed.has(start) ? `${call}, ` : `if (${call}) {} else `, ''];
    },
  };
}

export const instrumentation: Instrumentation = {
  runtime: 'php/probe.php',
  blocks: [],
  writerFor: (file) => probeWriter(file, `bugbait_${file.id}`),
};
