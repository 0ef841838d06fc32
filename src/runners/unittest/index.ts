import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { toWords } from '../command/words.js';
import { pythonCommand, testFolder } from '../shared/python.js';
import type { Runner } from '../runner.js';
import { summarise } from '../shared/summaries.js';

export const unittest: Runner = {
  languages: ['python'],
  recognise: ([name]) => Number(name === 'unittest'),
  // Last, because `discover` must come first.
  tune: ({ args }, mayAdd) => ({ args: mayAdd ? [...args, ...toWords('-f')] : args }),

  read: (output) => ({
    tests: summarise(
      output,
      /^Ran \d+ tests? in [\d.]+s\n\n(OK|FAILED|NO TESTS RAN).*/gm,
      (text) => {
        if (text.includes('FAILED')) return 'failed';
        const skipped = /skipped=(\d+)/.exec(text)?.[1] ?? '0';
        return text.startsWith(`Ran ${skipped} `) || text.includes('NO TESTS') ? 'none' : 'passed';
      },
    ),
    failedTest: /^={70}\n(?:FAIL|ERROR): (\S+ \((?!unittest\.loader)[\w.]+\))/m.exec(output)?.[1],
  }),

  detect(directory) {
    const folder = testFolder(directory);
    if (!folder) return undefined;
    const found = folder === '.' || existsSync(join(directory, folder, '__init__.py'));
    const args = found ? '-m unittest' : `-m unittest discover -s ${folder}`;
    return { command: pythonCommand(directory, args), evidence: 'test files' };
  },
};
