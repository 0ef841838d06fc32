import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { UserError } from '../../src/model/errors.ts';
import { buildReport, errorReport } from '../../src/model/report.ts';
import { annotationsOf, workflowCommands } from '../../src/report/annotations.ts';
import { clip } from '../../src/report/markdown-text.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { commandsIn } from '../support/github/runner.js';

const BLOBS = 'https://github.example/o/r/blob/abc';
const parser = new MarkdownIt({ html: true, linkify: true });
const render = (report, limit = 64_000) => renderMarkdown(report, { limit, blobUrl: BLOBS });

function row(changes) {
  const line = changes.line ?? 2;
  const edit = { original: '>=', mutated: '>', before: '  if a >= b:', after: '  if a > b:' };
  return {
    id: '3fa9c1e2',
    operator: 'comparison',
    file: 'shop.py',
    line,
    endLine: line,
    column: 8,
    endColumn: 10,
    function: '',
    status: 'missed',
    ...edit,
    ...changes,
  };
}

function reportOf(mutants, rest = {}) {
  const findings = { base: 'main', mutants, notAssessed: [], notes: [], ...rest };
  return buildReport(findings, { failOnMissed: true });
}

const PIECES = [
  '`',
  '```',
  '\n',
  '\r',
  ' ',
  '\\',
  '@team',
  '#12',
  '<img src=x>',
  '</details>',
  '[a](b)',
  '**',
  '_',
  '|',
  '%0A',
  '::',
  ',',
  ')',
  '# ',
  '- ',
  'https://a.example',
  '&#64;x',
  'é',
  'a',
];
const awkward = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((all) => all.join(''));

test('gives the result, then the findings, then the rest folded', () => {
  const report = reportOf(
    [
      row({}),
      row({ line: 4, status: 'caught' }),
      row({ line: 7, endLine: 8, status: 'unreached', reason: 'line-not-run' }),
      row({ line: 20, status: 'timeout', reason: 'time' }),
      row({ line: 21, status: 'ignored', reason: 'only a cache' }),
    ],
    { notAssessed: [{ file: 'a.zig', cause: 'no grammar' }] },
  );
  const text = render(report);
  expect(text.split('\n')[0]).toBe(
    '❌ **1/3 caught: 1 bug your tests would not notice, and 1 place that no test runs.**',
  );
  const [shown] = text.split('<details>');
  expect(shown).toMatch(/#### 2 tests to add[^]*#L7-L8[^]*#L2\)/);
  expect(shown).toContain('still pass with this bug:\n\n```diff\n- if a >= b:\n+ if a > b:\n```');
  expect(shown).toMatch(
    /`bugbait replay 3fa9c1e2`.*\n.*comment `\/bugbait accept \w{8} reason`, or put `# bugbait: ignore\[comparison\] reason` on line 2/,
  );
  expect(text.split('<details>').slice(1)).toEqual(
    ['Timed out', 'only a cache', 'no grammar'].map((part) => expect.stringContaining(part)),
  );
});

test('drops whole entries to fit, and says how many', () => {
  const rows = Array.from({ length: 500 }, (_, n) => row({ line: n + 1, after: 'é'.repeat(900) }));
  const text = render(reportOf(rows, { notAssessed: [{ file: 'a.zig', cause: 'no grammar' }] }));
  expect(text).toContain('no grammar');
  const shown = parser.parse(text, {}).filter((token) => token.type === 'fence').length;
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(64_000);
  expect(shown).toBeGreaterThan(50);
  expect(text).toContain(`\n\n${500 - shown} more did not fit`);
});

test('shows the five gravest findings, and folds the others', () => {
  const rows = [
    row({ id: 'boundary', line: 1, reason: 'no-difference', hint: 'no test has a == b' }),
    ...[2, 3, 4, 5].map((line) => row({ id: `constant${line}`, line, operator: 'constant' })),
    row({ id: 'branch', line: 6, operator: 'branch' }),
    row({ id: 'guard', line: 7, operator: 'guard' }),
  ];
  const [shown, rest] = render(reportOf(rows)).split('<details>');
  const ids = (text) => [...text.matchAll(/replay (\w+)/g)].map(([, id]) => id).join(' ');
  expect(ids(shown)).toBe('guard branch constant2 constant3 constant4');
  expect(ids(rest)).toBe('constant5 boundary');
  expect(rest).toContain('Add a test that checks the outcome when `a == b`.');
  expect(commandsIn(workflowCommands(reportOf(rows)).join('\n'))[0].line).toBe('7');
});

test('a long result is numbered and counted by file, and long paths stay distinct', () => {
  const deep = 'services/notifications/src/notifications/rendering/plain_text';
  const files = [`${deep}/wrap.py`, `a/${deep}/same.py`, `b/${deep}/same.py`];
  const rows = [...files, ...Array(3).fill(files[0])].map((file, n) => row({ file, line: n + 1 }));
  const short = '…/src/notifications/rendering/plain_text/wrap.py';
  const text = render(reportOf(rows));
  expect(text).toContain(`- 4 in \`${short}\`\n- 1 in \`${files[1]}\`\n- 1 in \`${files[2]}\`\n`);
  expect(text).toContain(`**6.** [\`${short}:6\`](${BLOBS}/${files[0]}#L6)`);
  expect(renderMarkdown(reportOf(rows), { limit: Infinity })).not.toContain('…');
});

test('a finding of several lines or functions says which, and counts bugs as the headline does', () => {
  const unreached = { status: 'unreached', reason: 'line-not-run' };
  const report = reportOf([
    row({ finding: 'a', line: 1 }),
    row({ finding: 'a', line: 2 }),
    row({ finding: 'a', line: 3, ...unreached }),
    row({ finding: 'b', line: 10, endLine: 12, function: 'helper', ...unreached }),
    row({ finding: 'b', line: 90, function: 'main', ...unreached }),
    row({
      finding: 'c',
      file: 'new.py',
      function: 'first',
      ...unreached,
      reason: 'file-not-loaded',
    }),
  ]);
  const text = render(report);
  expect(text).toContain('runs lines 10-12 of `helper`, line 90 of `main` and checks');
  expect(text).not.toContain('`first`');
  expect(annotationsOf(report).find(({ line }) => line === 1)).toMatchObject({
    title: '2 bugs your tests would not notice',
    message: expect.stringContaining('`>=` -> `>`, `>=` -> `>` on line 2, 1 mutant'),
  });
});

test('a waiver that the change adds is in sight, and an old one is folded', () => {
  const waived = (line, reason, newWaiver) => row({ line, status: 'ignored', reason, newWaiver });
  const rows = [waived(1, 'fresh', true), waived(1, 'fresh', true), waived(2, 'settled')];
  const [shown, rest] = render(reportOf(rows)).split('<details>');
  expect(shown).toContain('2 mutants waived by this change: fresh');
  expect(shown).not.toContain('settled');
  expect(rest).toContain('settled');
  expect(rest).not.toContain('fresh');
});

test('an edit far into a long line stays in sight', () => {
  const [before, after] = ['>=', '>'].map((sign) => `${'x + '.repeat(200)}a ${sign} b`);
  expect(render(reportOf([row({ before, after })]))).toMatch(/^- ….*a >= b\n\+ ….*a > b$/m);
});

test('a run that left mutants untried does not open as a pass', () => {
  const report = reportOf([row({ status: 'caught' }), row({ status: 'untried' })]);
  expect(render(report)).toMatch(
    /^❌ \*\*1\/1 caught: the check is incomplete.\*\* 1 mutant untried/,
  );
});

/** The elements of rendered Markdown, and its text outside code. */
function structureOf(text) {
  const tokens = parser.parse(text, {}).flatMap((token) => token.children ?? token);
  const elements = tokens.filter(({ type }) => !['text', 'code_inline'].includes(type));
  return {
    elements: elements.map(({ type, content }) => (type.startsWith('html') ? content : type)),
    prose: tokens.flatMap(({ type, content }) => (type === 'text' ? content : [])).join(' '),
  };
}

test("users' text adds no element, mention or reference", () => {
  const reports = (text) => {
    const [file, reason] = [`f${text}`, `r${text}`];
    const source = { file, original: text, mutated: text, before: text, after: text };
    const evidence = { id: text, function: file, reachedBy: [file] };
    const survivors = [
      row({ ...source, ...evidence }),
      row({ ...source, reason: 'no-difference', hint: reason }),
    ];
    const waived = { ...source, status: 'ignored', reason };
    const rest = {
      base: file,
      command: file,
      notes: [reason],
      notAssessed: [{ file, cause: reason }],
    };
    return [
      reportOf([...survivors, row(waived), row({ ...waived, accepted: { by: file } })], rest),
      errorReport(new UserError(reason, reason)),
    ].map((report) => structureOf(render(report)));
  };
  const harmless = reports('a').map(({ elements }) => elements);
  const property = fc.property(awkward, (text) => {
    const found = reports(text);
    expect(found.map(({ elements }) => elements)).toEqual(harmless);
    for (const { prose } of found) expect(prose).not.toMatch(/@\w|#\d/);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("users' text stays inside its workflow command", () => {
  const property = fc.property(awkward, (file) => {
    const lines = workflowCommands(reportOf([row({ file, original: file })]));
    expect(commandsIn(lines.join('\n'))).toMatchObject([
      { name: 'warning', file, line: '2' },
      { name: 'error' },
    ]);
  });
  fc.assert(property, { seed: 1 });
});

test('says how many annotations a step cannot show', () => {
  const rows = Array.from({ length: 13 }, (_, n) => row({ line: n + 1 }));
  const commands = commandsIn(workflowCommands(reportOf(rows)).join('\n'));
  expect(commands.filter(({ name }) => name === 'warning')).toHaveLength(10);
  expect(commands[10].message).toContain('the other 3');
});

test('clips by bytes without splitting a character', () => {
  expect(clip('😀😀😀', 12)).toBe('😀😀😀');
  expect(clip('😀😀😀', 10)).toBe('😀…');
});
