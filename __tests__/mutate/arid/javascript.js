export const paths = ['a.js', 'a.ts'];

export const examples = {
  logging: [
    ['console.log(n + 1);'],
    ['this.logger?.debug(`${xs.map((x) => x * 2)}`);'],
    ['if (n > 3) { console.warn(n); }'],
    ['for (let i = 0; i < n; i++) log.debug(i);'],
    ['if (a) log.info(a); else b = a;', 'a → true', 'a → false'],
    ['if (n++) log.info(n);', 'n++ → true', 'n++ → false'],
    ['metrics.increment("hits", 1);'],
    ['r = tracer.startActiveSpan("a", { n: 2 }, (span) => { x = a * b });', '* → /'],
  ],
  timing: [
    ['t = setTimeout(() => { x = a * b }, 2 * 1000);', '* → /'],
    ['setTimeout(run, 50);', 'setTimeout(run, 50) →'],
    ['await sleep(100);'],
    ['await delay(100);'],
    ['o = { timeoutMs: 500, limit: 5 };', '5 → 6'],
  ],
  capacity: [['const bufferSize = 64 * 1024;']],
  flags: [['program.option("-n", "count", 3);']],
  imports: [['require("./setup");']],
  entry: [['if (require.main === module) main();']],
  unreachable: [['throw new Error("Unreachable");']],
  kept: [
    'y = Math.log(x + 1);',
    'catalog.info(1);',
    'delay(save, wait);',
    'log.error.push(entry);',
    'tracer.startActiveSpan(name, save);',
    'tracer.trace(name, once(() => { x = a * b }));',
    'dialog.warn(1);',
    'process.stdout.write(a * b);',
    'if (timeout > 5) a = b;',
    'const onTimeout = () => a * 2;',
    'program.action(() => run(1));',
  ],
};
