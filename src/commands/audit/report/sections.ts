// What an audit says, in whichever form it is shown.
import type { Audit, AuditedFunction, FunctionVerdict } from '../audit.js';
import type { Evidence, TestFinding, TestTime } from '../study-tests/test-study.js';
import { describeTime } from '../../../report/progress.js';
import { stretches } from '../../../report/stretches.js';
import { describeEdit, explain, percent, plural } from '../../../report/wording.js';

/** All but `evidence` may hold users' text. */
export interface Entry {
  evidence: Evidence;
  subject?: string;
  detail: string;
  command?: string;
}

export interface Section {
  title: string;
  entries: Entry[];
}

const placeOf = ({ file, line, name }: AuditedFunction) => `${file}:${line} ${name}`;
const timeOf = (seconds: number) =>
  seconds < 1 ? `${Math.round(seconds * 1000)}ms` : describeTime(seconds);

function functionEntries(
  { functions }: Audit,
  verdict: FunctionVerdict,
  detail: (one: AuditedFunction) => string,
): Entry[] {
  return functions
    .filter((one) => one.verdict === verdict)
    .map((one) => ({ evidence: one.evidence, subject: placeOf(one), detail: detail(one) }));
}

function whyUnchecked({ evidence, tests, missed }: AuditedFunction): string {
  if (evidence === 'unverified')
    return 'the tests pass with its body emptied, and may never run it';
  const who = tests ? `run by ${plural(tests, 'test')}; ` : '';
  return evidence === 'measured'
    ? `${who}the tests pass with its body emptied`
    : `${who}${plural(missed, 'mutant')} tried, none caught`;
}

function codeSections(audit: Audit): Section[] {
  const idsIn = (verdict: FunctionVerdict) =>
    new Set(audit.functions.flatMap((one) => (one.verdict === verdict ? one.mutants : [])));
  const [unchecked, neverRun] = [idsIn('unchecked'), idsIn('never-run')];
  const missed = audit.mutants.filter(
    ({ id, status }) => status === 'missed' && !unchecked.has(id),
  );
  const hung = audit.mutants.filter(({ status }) => status === 'timeout');
  const entryOf = (row: Audit['mutants'][number]): Entry => ({
    evidence: row.evidence,
    subject: `${row.file}:${row.line}`,
    detail: `${[describeEdit(row), explain(row)].filter(Boolean).join(': ')} (${row.id})`,
  });
  const elsewhere = audit.mutants.filter(({ id }) => !neverRun.has(id));
  return [
    {
      title: 'Functions that tests run without checking',
      entries: functionEntries(audit, 'unchecked', whyUnchecked),
    },
    { title: 'Other bugs that the tests miss', entries: missed.map(entryOf) },
    {
      title: 'Functions that no test runs',
      entries: functionEntries(audit, 'never-run', ({ evidence }) =>
        evidence === 'measured' ? 'never entered' : 'no probe inside it fired',
      ),
    },
    {
      title: 'Other code that no test runs',
      entries: stretches(elsewhere).map(({ file, line, endLine, rows }) => ({
        evidence: 'measured',
        subject: `${file}:${line}${endLine > line ? `-${endLine}` : ''}`,
        detail: explain(rows[0]!) ?? '',
      })),
    },
    { title: 'Mutants that hung, which proves nothing', entries: hung.map(entryOf) },
  ];
}

function testSections({ study }: Audit): Section[] {
  const findings = (title: string, kind: TestFinding['kind']): Section => ({
    title,
    entries: study.findings
      .filter((finding) => finding.kind === kind)
      .map(({ evidence, test, detail, reproduce }) => ({
        evidence,
        subject: test,
        detail,
        command: reproduce,
      })),
  });
  const timed = ({ evidence, test, seconds, setupSeconds }: TestTime): Entry => ({
    evidence,
    subject: test,
    detail: timeOf(seconds) + (setupSeconds ? `, of which set-up ${timeOf(setupSeconds)}` : ''),
  });
  return [
    findings('Tests that always fail', 'always-fails'),
    findings('Flaky tests', 'flaky'),
    findings('Order-dependent tests', 'order-dependent'),
    { title: 'Slowest tests', entries: study.slowest.map(timed) },
    { title: 'Tests with the most set-up', entries: study.setupHeavy.map(timed) },
  ];
}

function reachSection({ reach, functions }: Audit): Section {
  return {
    title: 'Functions that each test reaches',
    entries: reach.tests.map(({ test, functions: reached }) => ({
      evidence: reach.evidence,
      subject: test,
      detail: reached.map((index) => `\`${functions[index]!.name}\``).join(', '),
    })),
  };
}

function notAssessedSection({ skipped, functions, reach, study, notAssessed }: Audit): Section {
  const open = functions.filter(({ verdict }) => verdict === 'not-assessed').length;
  const topics = new Map<string, Set<string>>();
  for (const { topic, reason } of study.notAssessed)
    topics.set(reason, (topics.get(reason) ?? new Set<string>()).add(topic));
  const sentences = [
    skipped > 0 && `${plural(skipped, 'mutant')} left untried.`,
    open > 0 && `${plural(open, 'function')} with no gap so far, but no verdict either.`,
    reach.evidence === 'not assessed' &&
      'Which functions each test reaches: no probe run named the tests.',
    ...[...topics].map(([reason, own]) => `Tests' ${[...own].join(', ')}: ${reason}`),
  ].filter((sentence) => sentence !== false);
  const entries = [
    ...sentences.map((detail) => ({ detail })),
    ...notAssessed.map(({ file, line, cause }) => ({
      subject: line ? `${file}:${line}` : file,
      detail: cause,
    })),
  ];
  return {
    title: 'Not assessed',
    entries: entries.map((entry) => ({ ...entry, evidence: 'not assessed' })),
  };
}

function scoreEntry({ score: { value, evidence, sample }, mutants, ignored }: Audit): Entry {
  if (value === null) return { evidence, detail: 'No score: too few mutants were judged.' };
  const basis = sample
    ? `, estimated from a sample of ${sample} of ${mutants.length - ignored} mutants`
    : '';
  const doubt = evidence === 'unverified' ? ' A flaky test may have raised it.' : '';
  return { evidence, detail: `Score ${percent(value)}${basis}.${doubt}` };
}

/** A total is no surer than its least sure part. */
function weakest(parts: { evidence: Evidence }[]): Evidence {
  const doubts = ['unverified', 'inferred'] as const;
  return doubts.find((doubt) => parts.some(({ evidence }) => evidence === doubt)) ?? 'measured';
}

function summarySection(audit: Audit): Section {
  const { caught, missed, unreached, functions, reach, study } = audit;
  const having = (verdict: FunctionVerdict) =>
    `${functions.filter((one) => one.verdict === verdict).length} ${verdict.replace('-', ' ')}`;
  const verdicts = ['checked', 'partly-checked', 'unchecked', 'never-run', 'not-assessed'] as const;
  const shuffles = study.runs.filter(({ seed }) => seed !== undefined).length;
  const reached = new Set(reach.tests.flatMap((test) => test.functions)).size;
  const judged = caught + missed + unreached > 0;
  const totals = [
    {
      evidence: weakest(audit.mutants.filter(({ status }) => status !== 'timeout')),
      detail: `Mutants: ${caught} caught, ${missed} missed, ${unreached} unreached.`,
    },
    { evidence: weakest(functions), detail: `Functions: ${verdicts.map(having).join(', ')}.` },
  ];
  const facts = [
    reached > 0 &&
      `Reach: ${plural(reached, 'function')} run by ${plural(reach.tests.length, 'test')}.`,
    study.tests > 0 &&
      `Tests: ${study.tests} seen in ${plural(study.runs.length, 'run')} (${shuffles} shuffled), with ${plural(study.findings.length, 'finding')}.`,
  ].filter((fact) => fact !== false);
  return {
    title: 'Summary',
    entries: [
      scoreEntry(audit),
      ...(judged ? totals : []),
      ...facts.map((detail) => ({ evidence: 'measured' as const, detail })),
    ],
  };
}

export function sectionsOf(audit: Audit, withReach: boolean): [Section, ...Section[]] {
  const rest = [
    ...codeSections(audit),
    ...testSections(audit),
    ...(withReach ? [reachSection(audit)] : []),
    notAssessedSection(audit),
  ];
  return [summarySection(audit), ...rest.filter(({ entries }) => entries.length > 0)];
}

export function closingLine({ result, message, seconds, budget, seed, timeout }: Audit): string {
  if (result === 'error') return `No mutant could be judged. ${message}`;
  if (message) return message;
  const time = `${describeTime(seconds)} of a budget of ${describeTime(budget)}, with seed ${seed}`;
  if (result !== 'complete') return `A sample was judged in ${time}. Raise budget for more.`;
  return timeout > 0
    ? `Every mutant was tried in ${time}, but ${timeout} hung and got no verdict.`
    : `Every mutant was judged in ${time}.`;
}
