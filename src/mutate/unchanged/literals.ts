// One spelling for each literal.

const QUOTED = /^([a-z]*)("""|'''|["'`])([^]*)\2$/i;

export interface Quoting {
  /** How many characters open the string, and how many close it. */
  opening: number;
  closing: number;
  /** The same for any two stretches of string that evidently mean the same. */
  spell(content: string): string;
}

export function quotingOf(literal: string, language: string): Quoting | undefined {
  const [, prefix = '', quote] = QUOTED.exec(literal) ?? [];
  if (!quote) return undefined;
  const flags = [...prefix.toLowerCase()].sort().join('');
  const marks = language === 'python' ? flags.replace(/[uf]/g, '') : prefix;
  const isRaw = flags.includes('r') || (language === 'go' && quote === '`');
  const quotesAreAlike = language === 'python' || language === 'javascript';
  return {
    opening: prefix.length + quote.length,
    closing: quote.length,
    spell(content) {
      const bare = (escape: string, letter: string) =>
        !isRaw && (quotesAreAlike ? `'"` : quote).includes(letter) ? letter : escape;
      const text = content.replace(/\\([^])/g, bare);
      const escapes = !quotesAreAlike && text.includes('\\') ? quote : '';
      const braces = flags.includes('f') && /[{}]/.test(text) ? 'f' : '';
      return `${marks}${escapes}${braces}"${text}`;
    },
  };
}

export function spellNumber(literal: string, language: string): string {
  const text = literal.toLowerCase().replace(/[_']/g, '');
  if (/^(0|[1-9]\d{0,40}|0x[\da-f]{1,40}|0b[01]{1,128}|0o[0-7]{1,40})$/.test(text))
    return String(BigInt(text));
  if (!/^(\d+\.\d*|\.\d+|\d+(?=e))(e[-+]?\d+)?$/.test(text)) return text;
  // Only JavaScript takes 1.0 for 1.
  return `${Number(text)}${language === 'javascript' ? '' : ' float'}`;
}
