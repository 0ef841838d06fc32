import { relative } from 'node:path';
import type { TestResult } from '../../model/examination.js';
import { jsonLines } from '../shared/examining.js';

interface FileReport {
  name: string;
  status: string;
  startTime: number;
  endTime: number;
  assertionResults: {
    ancestorTitles: string[];
    title: string;
    status: string;
    duration?: number | null;
  }[];
}

/** jest's JSON report, which vitest writes too. `timesFiles`: a file's time includes its set-up. */
export function readJestReport(text: string, directory: string, timesFiles: boolean): TestResult[] {
  const [report] = jsonLines<{ testResults?: FileReport[] }>(text);
  return (report?.testResults ?? []).flatMap((file): TestResult[] => {
    const path = relative(directory, file.name).replaceAll('\\', '/');
    const tests = file.assertionResults
      .filter(({ status }) => status === 'passed' || status === 'failed')
      .map(({ ancestorTitles, title, status, duration }) => ({
        test: [path, ...ancestorTitles.filter(Boolean), title].join(' > '),
        passed: status === 'passed',
        seconds: (duration ?? 0) / 1000,
      }));
    const passed = file.status !== 'failed';
    if (tests.some((test) => !test.passed)) return tests;
    const seconds = (file.endTime - file.startTime) / 1000;
    const setupSeconds = Math.max(
      0,
      tests.reduce((rest, test) => rest - test.seconds, seconds),
    );
    const times = timesFiles && passed && { seconds, setupSeconds };
    return [...tests, { test: path, passed, container: true, ...times }];
  });
}
