// Guards that are one entry of a list: a query's condition, a route's argument or a base class.
import type { Node } from '../model/language.js';
import { isGuard } from './guard-names.js';

const CONDITION = /keyword|pair|shorthand|splat|spread|element_initializer/;
const KEY = /^['"]?(\w+)['"]?\s*([=:]|$)/;
/** What finds the row in the first place, and options that are no conditions. */
const NO_NARROWING = /^(pk|_?id|using|defaults)$/;

const MIXIN = /(Required|PassesTest)Mixin$/;
/** In a list of dependencies the user is not handed on, so it is only asked for to be checked. */
const CURRENT_USER = /^\w+\(\s*(\w+\.)*get_current_(active_)?(user|superuser|admin)/;
/** A client's `post` looks like a route, but is given data and settings. */
const CLIENT = /^(this\.)?(axios|\$?http|request|\w*[cC]lient)\b/;
const DATA = /^(roles|permissions|valid|validated)$/;
const SETTINGS = /^\{|^\w*(config|options|opts|headers)$/i;

const entriesOf = (list: Node) => list.namedChildren.filter(({ isExtra }) => !isExtra);

/** The first condition says what is looked for, and those after it who may have it. */
export function narrowsFurther(entry: Node): boolean {
  let previous = entry.previousNamedSibling;
  while (previous?.isExtra) previous = previous.previousNamedSibling;
  const key = KEY.exec(entry.text)?.[1];
  return !!key && !NO_NARROWING.test(key) && CONDITION.test(previous?.type ?? '');
}

function guardsClass(base: Node, bases: Node[]): boolean {
  if (!MIXIN.test(base.text) || base.id === bases.at(-1)?.id) return false;
  // Any stricter mixin turns away those who are not logged in, too.
  const mixins = bases.filter(({ text }) => MIXIN.test(text));
  if (base.text.endsWith('LoginRequiredMixin') && mixins.length > 1) return false;
  return isGuard(base.text.replace(/Mixin$/, ''));
}

function guardsRoute(entry: Node, list: Node): boolean {
  if (!isGuard(entry.text) || DATA.test(entry.text)) return false;
  const entries = entriesOf(list);
  const [callee, handler] = [list.previousNamedSibling?.text ?? '', entries.at(-1)!];
  const hasPath = /^['"`][/*]/.test(entries[0]!.text) || callee.includes('.route(');
  return hasPath && handler.id !== entry.id && !SETTINGS.test(handler.text) && !CLIENT.test(callee);
}

export function isGuardEntry(entry: Node, list: Node): boolean {
  if (list.parent?.type === 'class_definition') return guardsClass(entry, entriesOf(list));
  if (list.type !== 'list') return guardsRoute(entry, list);
  return CURRENT_USER.test(entry.text) || isGuard(entry.text.replace(/^\w+\(\s*/, ''));
}
