// Reads `/bugbait accept ID reason` from a comment.

export interface AcceptCommand {
  finding: string;
  /** Empty when none was given. */
  reason: string;
}

const LONGEST_REASON = 500;
const COMMAND = /^ {0,3}\/bugbait[ \t]+accept[ \t]+`?([\w-]{1,64})`?(?:[:,]?[ \t](.*))?$/i;
const FENCE = /^\s*(?:[-*+] |\d+[.)] )?(`{3,}(?!.*`)|~{3,})/;

/** A command starts its line, so a quotation, inline code or a sentence about one is none. */
export function acceptCommands(body: string): AcceptCommand[] {
  const commands: AcceptCommand[] = [];
  let closes: ((line: string) => boolean) | undefined;
  for (const line of body.split(/\r\n?|\n/)) {
    if (closes) {
      if (closes(line)) closes = undefined;
      continue;
    }
    const [, finding, reason = ''] = COMMAND.exec(line) ?? [];
    if (finding) {
      const short = [...reason.trim()].slice(0, LONGEST_REASON).join('');
      commands.push({ finding: finding.toLowerCase(), reason: short });
    } else closes = asideOpenedBy(line);
  }
  return commands;
}

/** If the line opens code, a quotation or a hidden comment: tells the line that closes it. */
function asideOpenedBy(line: string): ((later: string) => boolean) | undefined {
  const [, fence] = FENCE.exec(line) ?? [];
  if (fence) return (later) => later.trim().startsWith(fence) && /^(`+|~+)$/.test(later.trim());
  const [opening, tag] = /<!--|<(pre|code|blockquote)\b/i.exec(line) ?? [];
  const closes = (text: string) =>
    text.toLowerCase().includes(tag ? `</${tag.toLowerCase()}>` : '-->');
  return opening && !closes(line) ? closes : undefined;
}
