import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runnerHost, withCommandsStopped } from '../../src/commands/action/runner.ts';
import { annotationsOf, workflowCommands } from '../../src/report/annotations.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { commandsIn } from '../support/github/runner.js';
import { reportOfSurvivors } from '../support/github/survivors.js';

const SEEDED = { seed: 7, numRuns: 200 };
const BREAKS = ['\n', '\r', '\r\n', ' ', '\t', '\u00a0', '\u2028'];
const SYNTAX = ['::', ':', ',', '%', '%0A', '%25', 'line=9', 'é', '`'];
const COMMANDS = ['::error::x', '##[error]x', '::stop-commands::x', '::add-mask::x'];
const text = fc.string({ unit: fc.constantFrom(...BREAKS, ...SYNTAX, ...COMMANDS), minLength: 1 });
const fields = ['file', 'original', 'mutated', 'before', 'after', 'function', 'hint'];
const row = fc.record({
  ...Object.fromEntries(fields.map((name) => [name, text])),
  reason: fc.constantFrom('no-difference', 'not-asserted'),
  reachedBy: fc.array(text, { maxLength: 2 }),
});
const reports = fc.array(row, { minLength: 1, maxLength: 3 }).map(reportOfSurvivors);

test('the parser finds commands where the runner does', () => {
  const names = commandsIn('a ::error::x\n \t::warning::x\rb ##[notice]x').map(({ name }) => name);
  expect(names).toEqual(['warning', 'notice']);
});

test('the runner reads back each annotation as it was meant, and no other command', () => {
  const property = fc.property(reports, (report) => {
    const meant = annotationsOf(report).map(({ file, line, title, message }) => {
      return { name: 'warning', file, line: String(line), title, message };
    });
    const read = commandsIn(workflowCommands(report).join('\n'));
    expect(read).toMatchObject([...meant, { name: 'error' }]);
  });
  fc.assert(property, SEEDED);
});

test('nothing in the log is a command, and commands work again after it', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const property = fc.asyncProperty(reports, text, async (report, output) => {
    const rendered = renderTerminal(report, { all: true, color: false });
    expect(commandsIn(rendered)).toEqual([]);
    write.mockClear();
    await withCommandsStopped(async () => runnerHost().log(output + rendered));
    const log = write.mock.calls.map(([written]) => written).join('');
    expect(commandsIn(`${log}::notice::after`)).toEqual([{ name: 'notice', message: 'after' }]);
  });
  await fc.assert(property, SEEDED);
});
