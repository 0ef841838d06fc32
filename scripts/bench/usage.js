// Preloaded into bugbait, to record its own use of the machine without its children's.
// The file is named in this module's URL, which the tests do not inherit as they would a variable.
import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

process.execArgv = [];
if (isMainThread) {
  process.on('exit', () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    const usage = { cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: maxRSS / 1024 };
    writeFileSync(new URL(import.meta.url).searchParams.get('file'), JSON.stringify(usage));
  });
}
