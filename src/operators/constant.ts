import { replace } from '../model/language.js';
import { exchange, type Operator } from './operator.js';

/** Each captures a prefix, the digits and a suffix such as `n`, `j`, `UL` or `f32`. */
const INTEGERS = [
  { radix: 16, marker: '0x', form: /^(0x)([\da-f]+)((?:[g-oq-z]\w*)?)$/i },
  { radix: 2, marker: '0b', form: /^(0b)([01]+)([a-z]\w*|)$/i },
  { radix: 8, marker: '0o', form: /^(0o|0(?=0*[1-7]))([0-7]+)([a-df-z]\w*|)$/i },
  { radix: 10, marker: '', form: /^()(\d+)([a-df-z][a-z]*\d*|)$/i },
];
const FLOAT = /^([\d.]+(?:e[+-]?\d+)?)([a-z]+\d*|)$/i;

/** 1 becomes 0 and any other n becomes n + 1, in the same base and of the same type. */
function neighbourOf(literal: string): string | undefined {
  const plain = literal.replace(/[_']/g, '');
  for (const { radix, marker, form } of INTEGERS) {
    const [, prefix, digits, suffix] = form.exec(plain) ?? [];
    if (!digits) continue;
    const value = BigInt(marker + digits);
    const next = (value === 1n ? 0n : value + 1n).toString(radix);
    return `${prefix}${/[A-F]/.test(digits) ? next.toUpperCase() : next}${suffix}`;
  }

  const [, digits, suffix] = FLOAT.exec(plain) ?? [];
  const value = Number(digits);
  // Fifteen digits hide the noise of binary fractions: 0.14 + 1 is 1.1400000000000001.
  const next = value === 1 ? 0 : Number((value + 1).toPrecision(15));
  if (!(value < 1e15) || next === value) return undefined;
  return `${Number.isInteger(next) ? next.toFixed(1) : next}${suffix}`;
}

export const constant: Operator = {
  name: 'constant',
  rewrites: {
    boolean: ({ node }, { spelling }) => exchange(node, [spelling.booleans]),
    number({ node }) {
      const neighbour = neighbourOf(node.text);
      return neighbour ? [{ shown: replace(node, neighbour) }] : [];
    },
  },
};
