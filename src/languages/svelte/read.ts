// Finds the code in a component of Svelte 3 to 5.
import type { Span } from '../../model/edit.js';
import { isControlState, isName } from '../component/attributes.js';
import { addOtherTemplate, addScript, camelCase } from '../component/component.js';
import { emptyComponent, isBlank } from '../component/component.js';
import type { Component, Part, Piece } from '../component/component.js';
import { isOtherTemplate, openElements, staysOpen, tokensOf } from '../component/markup.js';
import { valueOf, type Tag } from '../component/markup.js';
import { outerTokens, tagEnd } from './braces.js';

const KEYWORD = /^\s*(:else\s+if\b|[#:@/][a-z]+\b|(?=(const|let)\s))/;
const PLAIN_NAMES = /^[\w$\s,:.{}[\]]+$/;
/** Targets and patterns. */
const NO_VALUE = /^(bind|let):/;
const STYLING = /^(style:|--|(transition|in|out|animate):)/;
const EVENT = /^on(?!line|ce$|ly|board|going|e([A-Z]|$))[:a-zA-Z]/;

/** Of an attribute's whole value. */
function kindOf(attribute: string, code: string): Piece['kind'] | undefined {
  if (EVENT.test(attribute) && isName(code)) return 'handler';
  return isControlState(attribute, code) ? 'test' : undefined;
}

function each(text: string, { start, end }: Span): Part[] {
  const tokens = [...outerTokens(text, start)];
  const as = tokens.findLast(({ value }) => value === 'as');
  if (!as) return [{ kind: 'value', start, end }];
  // The key only spares work.
  const key = tokens.find((token) => token.value === '(' && token.start > as.start);
  const names = { start: as.end, end: key?.start ?? end };
  const list = { start, end: as.start };
  if (!PLAIN_NAMES.test(text.slice(names.start, names.end))) return [{ ...list, kind: 'value' }];
  return [
    { ...list, kind: 'list' },
    { ...names, kind: 'names' },
  ];
}

function awaited(text: string, { start, end }: Span): Part {
  const word = [...outerTokens(text, start)].find(
    (token) => /^(then|catch)$/.test(token.value) && /\s/.test(text[token.start - 1]!),
  );
  return { kind: 'value', start, end: word?.start ?? end };
}

/** `children?.()` is how an optional snippet is written, so only a plain call's arguments count. */
function rendered(text: string, { start, end }: Span): Part[] {
  const code = text.slice(start, end);
  const head = /^\s*[\w$.]+(\?\.)?\(/.exec(code)?.[0];
  if (!head || !code.trimEnd().endsWith(')') || /\)(\?\.)?\(/.test(code))
    return [{ kind: 'call', start, end }];
  const list = { start: start + head.length, end: start + code.lastIndexOf(')') };
  return isBlank(text, list) ? [] : [{ ...list, kind: 'value' }];
}

export function read(text: string): Component {
  const component = emptyComponent();
  const open = openElements<undefined>();
  /** The keywords of the open blocks. */
  const blocks: string[] = [];

  function partsOf(tag: Span): Part[] {
    const [lead = '', word] = KEYWORD.exec(text.slice(tag.start + 1, tag.end - 1)) ?? [];
    const code = { start: tag.start + 1 + lead.length, end: tag.end - 1 };
    if (code.end < code.start) return [];
    if (word === undefined) return [{ ...code, kind: 'value' }];
    if (word.startsWith('#')) blocks.push(word);
    if (word.startsWith('/')) return blocks.pop() === '#if' ? [{ kind: 'end' }] : [];
    switch (word.replace(/\s+/, ' ')) {
      case '#if':
        return [{ ...code, kind: 'if' }];
      case ':else if':
        return [{ ...code, kind: 'else if' }];
      case ':else':
        return blocks.at(-1) === '#if' ? [{ kind: 'else' }] : [];
      case '#each':
        return each(text, code);
      case '#await':
        return [awaited(text, code)];
      case '@render':
        return rendered(text, code);
      case '@const':
        return [{ ...code, start: code.start - 'const'.length, kind: 'declaration' }];
      case '':
        return [{ ...code, kind: 'declaration' }];
      case '#snippet':
      case ':then':
      case ':catch':
      case '@debug':
        return [];
      default:
        return [{ ...code, kind: 'value' }];
    }
  }

  function addElement(tag: Tag): void {
    if (staysOpen(tag)) open.enter(tag.name, undefined);
    // The compiler reads these itself.
    if (tag.name === 'svelte:options') return;
    for (const { name, start, end, expressions } of tag.attributes) {
      if (NO_VALUE.test(name) || expressions.length === 0) continue;
      const plain = STYLING.test(name) ? 'style' : camelCase(name.replace(/(?<=^class):.*/, ''));
      component.attributes.push({ start, end, name: plain });
      const code = { start: expressions[0]!.start + 1, end: expressions[0]!.end - 1 };
      const kind = code.end === end - 1 && kindOf(name, text.slice(code.start, code.end));
      component.parts.push(...(kind ? [{ ...code, kind }] : expressions.flatMap(partsOf)));
    }
  }

  const tokens = tokensOf(text, {
    inTags: true,
    expressionEnd: (offset) => tagEnd(text, offset),
    isRaw: (tag) => /^(script|style)$/.test(tag.name) || isOtherTemplate(text, tag),
  });
  for (const token of tokens) {
    if (token.kind === 'closing') open.leave(token.name);
    else if (token.kind === 'comment') component.comments.push(token);
    else if (token.kind !== 'tag') component.parts.push(...partsOf(token));
    // One in an element or a block is a part of the page.
    else if (token.name === 'script' && open.depth() + blocks.length === 0) {
      const isModule = valueOf(text, token, 'module') ?? valueOf(text, token, 'context');
      addScript(component, text, token, isModule !== undefined);
    } else if (token.name === 'template' && token.raw) addOtherTemplate(component, text, token);
    else addElement(token);
  }
  return component;
}
