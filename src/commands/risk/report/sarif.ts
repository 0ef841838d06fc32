import { createHash } from 'node:crypto';
import type { RiskReport } from '../ranking.js';
import { renderSarifLog, type SarifFinding, type SarifRule } from '../../../report/sarif-log.js';
import { plural } from '../../../report/wording.js';
import { isBound, percent, remarks, summary } from './wording.js';

const RISKY: SarifRule = {
  id: 'bugbait/risk',
  title: 'A complex function with weak tests',
  description: "This function's effective CRAP score is above the threshold.",
  help: 'Add tests that run and check its branches, or split it.',
};

const UNTRUSTED: SarifRule = {
  id: 'bugbait/untrusted',
  title: 'Coverage that cannot be trusted',
  description: 'The tests still passed with a small bug planted in this function.',
  help: 'Add a test that fails for each surviving mutant. bugbait risk --detailed lists them.',
};

export function renderRiskSarif(report: RiskReport): string {
  const seen = new Map<string, number>();
  const findings = report.functions
    .filter(({ above, untrusted }) => above || untrusted)
    .map((one): SarifFinding => {
      // Overloads share a name.
      const key = `${one.file}\0${one.function}`;
      seen.set(key, (seen.get(key) ?? 0) + 1);
      const message = [
        `Effective CRAP ${isBound(one) ? 'at most ' : ''}${one.effectiveCrap} in ${one.function}: complexity ${one.complexity}, coverage ${percent(one.coverage)}, ${plural(one.missed, 'surviving mutant')}.`,
        ...(one.survivors ?? []).map(({ line, description }) => `Line ${line}: ${description}.`),
      ];
      return {
        ...one,
        ruleId: (one.above ? RISKY : UNTRUSTED).id,
        level: one.above ? 'warning' : 'note',
        message: message.join(' '),
        fingerprint: createHash('sha256')
          .update(`${key}\0${seen.get(key)}`)
          .digest('hex')
          .slice(0, 16),
      };
    });
  return renderSarifLog({
    rules: [RISKY, UNTRUSTED],
    findings,
    notes: [summary(report), ...remarks(report)],
  });
}
