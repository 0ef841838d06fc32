import {
  replace,
  type Node,
  type Pair,
  type Rewrite,
  type Role,
  type Site,
  type Spelling,
} from '../model/language.js';

/** What an operator may know about a file. */
export interface Code {
  text: string;
  spelling: Spelling;
  /** The sites of this role on a node, looking through parentheses. */
  sitesAt(node: Node, role: Role): Site[];
}

export interface Operator {
  name: string;
  /** Used only when the `operators` option names it. */
  optIn?: boolean;
  /** For each role that the operator changes, the bugs that it plants at such a site. */
  rewrites: Partial<Record<Role, (site: Site, code: Code) => Rewrite[]>>;
}

export function partnerOf(token: Node | undefined, pairs: readonly Pair[]): string | undefined {
  const text = token?.text.replace(/\s+/g, ' ');
  const pair = pairs.find(([one, other]) => text === one || text === other);
  return pair?.find((member) => member !== text);
}

/** Replaces a token with its partner, if it has one. */
export function exchange(token: Node | undefined, pairs: readonly Pair[]): Rewrite[] {
  const partner = partnerOf(token, pairs);
  return token && partner ? [{ shown: replace(token, partner) }] : [];
}

export function present(rewrite: Rewrite | undefined): Rewrite[] {
  return rewrite ? [rewrite] : [];
}
