// Whose state an action changes: the program's, an object's, or only the call's own.
import { above, childrenOf, perNode } from '../../languages/syntax.js';
import type { Node } from '../../model/language.js';
import type { Effects } from '../../model/mutant.js';
import type { Action } from './actions.js';
import {
  bindingsOf,
  classNameOf,
  fieldsOf,
  outlivesScope,
  scopeOf,
  type Binding,
} from './scopes.js';

export type Reach = readonly [keyof Effects, string];

const BARE = '()';
const SELF = /^(self|\$?this|super|base|parent|static)$/;
const SUPERGLOBAL = /^\$(GLOBALS|_[A-Z]+)$/;

function bindingOf(name: string, node: Node, language: string): Binding | undefined {
  let isKept = false;
  for (let scope = scopeOf(node); scope; scope = scopeOf(scope)) {
    const binding = bindingsOf(scope).get(name);
    if (binding && binding !== 'outer') return isKept && binding !== 'self' ? 'global' : binding;
    isKept ||= outlivesScope(scope);
  }
  return language === 'php' && name.startsWith('$') && !SUPERGLOBAL.test(name)
    ? 'local'
    : undefined;
}

const KOTLIN_OWNER = /^((class|object)_declaration|companion_object)$/;

const propertiesOf = perNode((owner) => {
  const parts = owner.type === 'class_declaration' ? childrenOf(owner).flatMap(childrenOf) : [];
  const declared = parts.flatMap((part) => {
    if (part.type === 'class_parameters') return childrenOf(part);
    return part.type === 'property_declaration' ? (part.childForFieldName('name') ?? []) : [];
  });
  return new Set(
    declared.map((one) => childrenOf(one).find(({ type }) => type === 'identifier')?.text),
  );
});

/** Whether a name that no function declares is a field of the current object. */
function isField(name: string, node: Node, language: string): boolean {
  if (language === 'ruby')
    return (
      /^[a-z_]/.test(name) || (/^@\w/.test(name) && !above(node, /^singleton_(method|class)$/))
    );
  // What an object or a file declares is static, so only a class's own properties are sure.
  if (language === 'kotlin') return propertiesOf(above(node, KOTLIN_OWNER) ?? node).has(name);
  if (!/^(java|csharp|cpp|c)$/.test(language)) return false;
  const { rootNode } = node.tree;
  const isCLike = /^c(pp)?$/.test(language);
  if (isCLike) {
    const head = above(node, /^function_definition$/)?.childForFieldName('declarator')?.text ?? '';
    const isMethod = /^[^(]*::/.test(head) || above(node, /^field_declaration_list$/);
    if (!isMethod || bindingsOf(rootNode).has(name)) return false;
  }
  const isStatic = fieldsOf(rootNode).get(name);
  // It may be inherited, or declared in a header.
  return isStatic === undefined ? /^(?!std$|[gs]_)[a-z_]/.test(name) : !isStatic;
}

function reachAtTopLevel({ root, field, kind }: Action): Reach | undefined {
  if (kind === 'call') return ['globals', BARE];
  const defines =
    kind === 'assign' || root === 'exports' || field === 'exports' || field === 'prototype';
  return defines ? undefined : ['globals', root];
}

export function reachOf(action: Action, node: Node, language: string): Reach | undefined {
  if (!scopeOf(node)) return reachAtTopLevel(action);
  const { root, field, kind } = action;
  if (kind === 'call') return ['others', BARE];
  if (root === '_') return undefined;
  if (root === 'cls')
    return kind === 'method' ? ['others', BARE] : ['globals', classNameOf(node) ?? root];
  const isSelf =
    SELF.test(root) && !(/^(base|parent)$/.test(root) && !/^(csharp|php)$/.test(language));
  const binding = isSelf ? 'self' : bindingOf(root, node, language);
  if (binding === 'local') return undefined;
  const rebinds = kind === 'assign' || kind === 'update';
  if (binding === 'self')
    return rebinds ? undefined : ['others', kind === 'method' ? BARE : (field ?? root)];
  if (binding === 'parameter') return rebinds ? undefined : ['others', field ?? root];
  return !binding && isField(root, node, language)
    ? ['others', root.replace('@', '')]
    : ['globals', root];
}
