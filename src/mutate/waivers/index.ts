// What comments and attributes say about a mutant.
import type { Span } from '../../model/edit.js';
import type { Mutant } from '../../model/mutant.js';
import type { Candidate } from '../candidates.js';
import { coverageExclusions } from './coverage.js';
import { otherToolsWaivers } from './other-tools.js';
import { ownWaivers } from './own.js';
import { byLine, type Marked } from './scope.js';

export interface Waivers {
  factsOf(candidate: Candidate): Pick<Mutant, 'waiver' | 'newWaiver' | 'excuse'>;
  notes: string[];
}

/** The branch that a condition guards, from its first statement on. */
function guardedBy({ site }: Candidate): Span | undefined {
  let node = site.node;
  for (let up = node.parent; up; [node, up] = [up, up.parent]) {
    if (/statement$|block$/.test(node.type)) return undefined;
    if (up.childForFieldName('condition')?.id !== node.id) continue;
    const then = up.childForFieldName('consequence') ?? up.childForFieldName('body');
    const isBlock = then && /block|compound|then/.test(then.type);
    const first = isBlock ? then.namedChildren.find((child) => !child.isExtra) : then;
    return first && then ? { start: first.startIndex, end: then.endIndex } : undefined;
  }
  return undefined;
}

export function waiversOf(
  path: string,
  file: Marked,
  isNewLine: (line: number) => boolean,
  idsWithin: (span: Span) => string[],
): Waivers {
  const own = ownWaivers(file);
  const waiversAt = byLine([...otherToolsWaivers(file), ...own.waivers]);
  const exclusions = coverageExclusions(file);
  const exclusionsAt = byLine(exclusions);
  return {
    notes: own.faults.map(([line, sentence]) => `${path}:${line}: ${sentence}`),
    factsOf(candidate) {
      const line = file.lines.lineAt(candidate.shown.start);
      const waiver = waiversAt(line).find(
        ({ operators }) => operators?.includes(candidate.operator) ?? true,
      );
      if (waiver)
        return { waiver: waiver.reason, ...(isNewLine(waiver.at) && { newWaiver: true }) };
      if (exclusions.length === 0) return {};
      // A condition that no test makes true is the other half of its excluded branch.
      const guarded = /^true$/i.test(candidate.shown.text) ? undefined : guardedBy(candidate);
      const [branch] = guarded ? exclusionsAt(file.lines.lineAt(guarded.start)) : [];
      const ownsBranch = branch && branch.first >= line;
      const exclusion = ownsBranch ? branch : exclusionsAt(line)[0];
      if (!exclusion) return {};
      const excuse = {
        reason: exclusion.reason,
        unreached: true,
        ...(guarded && ownsBranch && { missed: true, witnesses: idsWithin(guarded) }),
      };
      return { excuse, ...(isNewLine(exclusion.at) && { newWaiver: true }) };
    },
  };
}
