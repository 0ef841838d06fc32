// The modules that a Rust file declares and that live in other files.
import { posix } from 'node:path';
import type { Node } from '../../model/language.js';
import { childrenOf } from '../syntax.js';
import { TEST_CFG } from './cfg.js';

export interface Module {
  /** Where its file may be. The first that exists is the one. */
  paths: string[];
  onlyInTests: boolean;
}

const FOR_TESTS = new RegExp(String.raw`^#!?\[\s*${TEST_CFG}`);
const PATH = /^#\[\s*path\s*=\s*r?#*"([^"]*)"/;

function attributesOn(item: Node): string[] {
  const texts: string[] = [];
  let before = item.previousNamedSibling;
  for (; before?.isExtra || before?.type === 'attribute_item'; before = before.previousNamedSibling)
    texts.push(before.text);
  return texts;
}

/** `pathFolders` are what a `#[path]` is relative to. */
function modulesIn(
  list: Node,
  folders: string[],
  pathFolders: string[],
  inTest: boolean,
): Module[] {
  const items = childrenOf(list);
  const allForTests =
    inTest || items.some((one) => one.type === 'inner_attribute_item' && FOR_TESTS.test(one.text));
  return items.flatMap((item): Module[] => {
    if (item.type !== 'mod_item') return [];
    const attributes = attributesOn(item);
    const onlyInTests = allForTests || attributes.some((text) => FOR_TESTS.test(text));
    const path = attributes.map((text) => PATH.exec(text)?.[1]).find(Boolean);
    const name = item.childForFieldName('name')?.text.replace(/^r#/, '') ?? '';
    const places = (path ? pathFolders : folders).map((one) => posix.join(one, path ?? name));
    const body = item.childForFieldName('body');
    if (body) return modulesIn(body, places, places, onlyInTests);
    const paths = path ? places : places.flatMap((one) => [`${one}.rs`, `${one}/mod.rs`]);
    return [{ paths, onlyInTests }];
  });
}

export function modulesOf(root: Node, path: string): Module[] {
  const { dir, name } = posix.parse(path);
  // A crate's root, and a file that `#[path]` names, own their folder whatever they are called.
  const folders = /^(mod|lib|main)$/.test(name) ? [dir] : [posix.join(dir, name), dir];
  return modulesIn(root, folders, [dir], false);
}
