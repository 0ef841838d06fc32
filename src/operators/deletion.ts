import { replace, type Rewrite, type Site } from '../model/language.js';
import { isTellingExit } from './exits.js';
import type { Code, Operator } from './operator.js';
import { isTellingWrite } from './writes.js';

export function remove(site: Site, { spelling }: Code): Rewrite[] {
  return [{ shown: replace(site.node, ''), written: replace(site.node, spelling.omit(site)) }];
}

function removeWrite(site: Site, code: Code): Rewrite[] {
  const isField = code.spelling.isField?.(site) ?? true;
  return isField && isTellingWrite(site, code.text) ? remove(site, code) : [];
}

function removeExit(site: Site, code: Code): Rewrite[] {
  return isTellingExit(site.node) ? remove(site, code) : [];
}

export const deletion: Operator = {
  name: 'deletion',
  rewrites: { call: remove, raise: remove, write: removeWrite, jump: removeExit },
};
