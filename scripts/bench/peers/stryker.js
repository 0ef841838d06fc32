import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tallyReport } from './support.js';

export const extensions = ['.js', '.cjs', '.mjs', '.jsx', '.ts', '.cts', '.mts', '.tsx'];
export const scope = 'changed lines';

export async function measure({ cmd, copy, files, run, options: { strykerConfig } }) {
  const [config, report] = [join(copy, 'bench.stryker.json'), join(copy, 'bench.report.json')];
  const settings = {
    testRunner: /\b(vitest|jest|mocha)\b/.exec(cmd)?.[0] ?? 'command',
    commandRunner: { command: cmd },
    // Its runners take no command line: what `cmd` passes to them has to be repeated in this file.
    ...(strykerConfig && JSON.parse(readFileSync(strykerConfig, 'utf8'))),
    mutate: files.flatMap(({ file, ranges }) =>
      ranges.map((lines) => `${file}:${lines.join('-')}`),
    ),
    concurrency: 1,
    reporters: ['json'],
    jsonReporter: { fileName: report },
  };
  writeFileSync(config, JSON.stringify(settings));
  const result = tallyReport(await run(['run', config]), report);
  return { ...result, scope: `${scope}, ${settings.testRunner} runner` };
}
