import { replace, type Rewrite, type Site } from '../model/language.js';
import type { Code, Operator } from './operator.js';

function remove(site: Site, { spelling }: Code): Rewrite[] {
  return [{ shown: replace(site.node, ''), written: replace(site.node, spelling.omit(site)) }];
}

export const deletion: Operator = { name: 'deletion', rewrites: { call: remove, raise: remove } };
