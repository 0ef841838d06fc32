// The dressing of text for a terminal: rules, blank lines, "Working..." and cutting to fit.
import { spanOf } from '../spans.js';
import { headOf, nameOf, statementOf, type File, type Region } from './regions.js';

const DASH = `['"][-=*_#~─━═]['"]`;
/** A line across the screen, as `"-" * 80`. It captures the length. */
const RULE = String.raw`(?:${DASH}(?: ?\* ?|\.repeat\()|(?:\w+\.Repeat|str_repeat|new string)\(${DASH}, ?)(\$?\w+)`;
const PRINT = String.raw`^(?:print|println!?|puts|echo|(?:click|typer)\.s?echo|console\.print|fmt\.Println|System\.out\.println|Console\.WriteLine)`;
const RULES = new RegExp(RULE, 'g');
const PRINTS_RULE = new RegExp(String.raw`${PRINT}[( ](?:${RULE}\)?|['"][-=*_#~─━═]*['"])?\)?;?$`);
const PRINTS_PROGRESS = new RegExp(
  String.raw`${PRINT}[( ]f?['"]\w+ing\b[^'"]*(\.\.\.|…)['"]\)?;?$`,
);

/** A fixed length only: a function that is given the limit exists to get it right. */
const TOO_LONG = /^(len\([\w.]+\)|[\w.]+\.(length|Length|size)(\(\))?) >=? \d+$/;
const CUTS = /(\[0?:\d+\]|\(0, \d+\)|\[0, \d+\])( ?\+ ?['"]|\})(\.\.\.|…)['"`]/;

export function terminalRegions({ text, placed }: File): Region[] {
  const reason = 'cosmetic';
  const regions: Region[] = [];
  const lengths = new Set<string>();
  for (const { 0: rule, 1: length, index: start } of text.matchAll(RULES)) {
    lengths.add(length!);
    regions.push({ start, end: start + rule.length, reason, roles: ['number'] });
  }
  for (const { start, end, site } of placed('binding')) {
    if (/width$/i.test(nameOf(site)) && lengths.has(nameOf(site)) && !site.node.childCount)
      regions.push({ start, end, reason, roles: ['number'] });
  }
  for (const call of placed('call')) {
    const [code, span] = [headOf(text, call), statementOf(call.site.node)];
    if (PRINTS_RULE.test(code)) regions.push({ ...span, reason });
    else if (PRINTS_PROGRESS.test(code)) regions.push({ ...span, reason: 'logging' });
  }
  for (const condition of placed('condition')) {
    if (!TOO_LONG.test(headOf(text, condition))) continue;
    const { parent } = condition.site.node;
    const choice = spanOf(parent!.type === 'parenthesized_expression' ? parent!.parent! : parent!);
    const code = headOf(text, choice);
    if (code.length < 200 && code.split('\n').length <= 3 && CUTS.test(code))
      regions.push({ ...choice, reason });
  }
  return regions;
}
