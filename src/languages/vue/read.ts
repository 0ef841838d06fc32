// Finds the code in a single-file component.
import type { Span } from '../../model/edit.js';
import { isControlState } from '../component/attributes.js';
import { addOtherTemplate, addScript, camelCase } from '../component/component.js';
import { emptyComponent, isBlank } from '../component/component.js';
import type { Component, Piece } from '../component/component.js';
import {
  isOtherTemplate,
  openElements,
  staysOpen,
  tokensOf,
  valueOf,
} from '../component/markup.js';
import type { Attribute, Tag } from '../component/markup.js';

const DIRECTIVE = /^(v-|[:.@])/;
/** Targets and patterns are no values, and keys and memos only spare work. */
const NO_VALUE = /^(v-(model|slot|memo)(?![\w-])|(v-bind)?:key$)/;
const KINDS: Record<string, Piece['kind']> = { 'v-if': 'if', 'v-else-if': 'if', 'v-show': 'test' };
/** Names that a `for` can declare as they stand: no defaults and no types. */
const PLAIN_NAMES = /^\s*([\w$]+|[({[][\w$\s,{}[\]]*[)}\]])$/;

/** An `else` may follow only a branch. */
type Block = 'branch' | 'other';

export function read(text: string): Component {
  const component = emptyComponent();
  const { parts } = component;
  /** For each, the blocks that its directives opened. */
  const open = openElements<Block[]>();
  /** The depth of the element that has `v-pre`, in which all is text. */
  let verbatimFrom = Infinity;
  /** How many parts there were when a branch last ended. */
  let branchEnd = -1;

  function close(blocks: Block[]): void {
    for (const block of blocks.toReversed()) {
      parts.push({ kind: 'end' });
      branchEnd = block === 'branch' ? parts.length : -1;
    }
  }

  /** Takes back the end of the branch just before, for the next one of its chain. */
  const continuesChain = () => branchEnd === parts.length && Boolean(parts.pop());

  function loopOver({ start, end }: Span): Piece {
    const source = text.slice(start, end);
    const { index = 0, 0: word = '' } = /\s(in|of)\s/.exec(source) ?? {};
    return PLAIN_NAMES.test(source.slice(0, index).trimEnd())
      ? { kind: 'loop', start, end }
      : { kind: 'loop list', start: start + index + word.length, end };
  }

  function addDirective({ name, value, start, end }: Attribute, blocks: Block[]): void {
    if (!DIRECTIVE.test(name) || NO_VALUE.test(name) || !value || isBlank(text, value)) return;
    if (!value.isQuoted) {
      component.unread.push({ start, end, cause: 'an expression without quotes' });
      return;
    }
    const bound = /^(?:v-bind:|[:.])([\w-]+)/.exec(name)?.[1];
    if (bound) component.attributes.push({ start, end, name: camelCase(bound) });
    const isTest = isControlState(camelCase(bound ?? ''), text.slice(value.start, value.end));
    const kind = /^(@|v-on:)/.test(name) ? 'handler' : (KINDS[name] ?? (isTest ? 'test' : 'value'));
    if (name === 'v-for') parts.push(loopOver(value));
    else
      parts.push({ ...value, kind: name === 'v-else-if' && continuesChain() ? 'else if' : kind });
    if (name === 'v-for' || kind === 'if') blocks.push(kind === 'if' ? 'branch' : 'other');
  }

  function addElement(tag: Tag): void {
    const blocks: Block[] = [];
    if (open.depth() <= verbatimFrom)
      verbatimFrom = valueOf(text, tag, 'v-pre') === undefined ? Infinity : open.depth();
    if (verbatimFrom === Infinity) {
      if (valueOf(text, tag, 'v-else') !== undefined && continuesChain()) {
        parts.push({ kind: 'else' });
        blocks.push('other');
      }
      for (const attribute of tag.attributes) addDirective(attribute, blocks);
    }
    if (staysOpen(tag)) open.enter(tag.name, blocks);
    else close(blocks);
  }

  function addBlock(tag: Tag): void {
    const { name, raw } = tag;
    if (name === 'script')
      addScript(component, text, tag, valueOf(text, tag, 'setup') === undefined);
    else if (staysOpen(tag)) open.enter(name, []);
    else if (name === 'template' && raw) addOtherTemplate(component, text, tag);
  }

  const lastClosing = text.lastIndexOf('}}');
  const tokens = tokensOf(text, {
    inTags: false,
    expressionEnd(offset) {
      const isCode = open.depth() > 0 && open.depth() <= verbatimFrom && offset < lastClosing;
      return isCode && text[offset + 1] === '{' ? text.indexOf('}}', offset) + 2 : undefined;
    },
    isRaw: (tag) =>
      open.depth() > 0
        ? /^(script|style)$/.test(tag.name)
        : tag.name !== 'template' || isOtherTemplate(text, tag),
  });
  for (const token of tokens) {
    if (token.kind === 'tag') (open.depth() > 0 ? addElement : addBlock)(token);
    else if (token.kind === 'closing') open.leave(token.name).forEach(close);
    else if (token.kind === 'comment') component.comments.push(token);
    else parts.push({ kind: 'value', start: token.start + 2, end: token.end - 2 });
  }
  // Vue takes an empty block for none.
  return { ...component, scripts: component.scripts.filter((one) => !isBlank(text, one)) };
}
