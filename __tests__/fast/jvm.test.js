// The agent, the resident and the switch runtime together, on a JVM that no build tool started.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';
import { writeSwitches } from '../../src/engine/switches.ts';
import { targetFor } from '../../src/mutate/target.ts';
import { jvmPath } from '../../src/runners/jvm/fast.ts';
import { areComplete } from '../../src/runners/jvm/records.ts';
import { startResident } from '../../src/system/resident.ts';
import { fileOf, mutantsOf } from '../mutate/support.js';
import { folder } from '../runners/support.js';
import { needing } from '../support/toolchains.js';

const JARS = [
  'junit/junit/4.13.2/junit-4.13.2.jar',
  'org/hamcrest/hamcrest-core/1.3/hamcrest-core-1.3.jar',
].map((path) => join(homedir(), '.m2/repository', path));
const junit = {
  lack: 'Maven has not fetched JUnit 4; run `mvn dependency:get -Dartifact=junit:junit:4.13.2`',
  isMet: () => JARS.every(existsSync),
};

const SOURCE = `class Till {
  static final Integer RATE = Integer.valueOf(Math.abs(6) * 2);
  static Integer fee;
  static int fee(int base) { if (fee == null) fee = base * 3; return fee; }
  static void close(int drawer) { if (drawer - 4 != 0) System.exit(3); }
  static int tax(int net) { byte[] parts = {(byte) (net / 2), 1}; return parts[0]; }
  static long sum(int times) { var end = times + 1; long all = 0; while (all < end) all = all + 1; return all; }
}`;
const TESTS = `import static org.junit.Assert.*;
import org.junit.*;
@FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)
public class TillTest {
  @Test public void a() { Till.fee(3); Till.fee = 9; }
  @Test public void b() { assertEquals(9, Till.fee(3)); }
  @Test public void closes() { Till.close(4); }
  @Test public void rates() { assertEquals(12, (int) Till.RATE); }
  @Test public void sums() { assertEquals(5001, Till.sum(5000)); }
  @Test public void taxes() { assertEquals(4, Till.tax(8)); }
}`;

needing('javac -version', junit)('a warm JVM tries mutants as a new one would', async () => {
  const cwd = folder({ 'src/test/java/TillTest.java': TESTS });
  const [scratch, kept] = [folder(), folder()];
  const mutants = await mutantsOf('Till.java', SOURCE, 'all', { operators: ['arithmetic'] });
  const [rate, fee, close, tax] = mutants;
  const targets = new Map([['Till.java', await targetFor(fileOf('Till.java', SOURCE).source)]]);
  const switches = writeSwitches(targets, scratch, mutants, { unswitched: new Set() });
  expect(switches.switchOf.size).toBe(6);
  writeFileSync(join(cwd, 'Till.java'), switches.versions[0].text);
  mkdirSync(join(cwd, 'out'));
  const CLASSPATH = ['out', ...JARS].join(delimiter);
  const sources = ['Till.java', 'src/test/java/TillTest.java'];
  execFileSync('javac', ['-J-XX:TieredStopAtLevel=1', '-cp', CLASSPATH, '-d', 'out', ...sources], {
    cwd,
  });

  const command = 'java $AGENT org.junit.runner.JUnitCore TillTest';
  const tool = { passing: (AGENT) => ({ AGENT }), onlyTests: true, failureIn: () => undefined };
  const path = jvmPath({ command, cwd, env: { CLASSPATH } }, tool);
  const run = ({ command, env }) =>
    spawnSync(command, { cwd, shell: true, env: { ...process.env, ...env }, encoding: 'utf8' });
  const slot = switches.slot(0);
  const named = (test) => `${join(cwd, 'src/test/java/TillTest.java')}::${test}`;
  slot.set([], 'watch');
  expect(run(path.keeping(kept))).toMatchObject({ status: 0 });
  expect([...slot.read().hitOf(rate).tests]).toEqual(['', named('a')]);
  expect([...slot.read().hitOf(tax).tests]).toEqual([named('taxes')]);
  expect(slot.read().count).toBe(4096);
  expect(path.withoutBuilding()).toEqual([]);
  slot.set([]);
  expect(await path.prepare((one) => ({ passed: run(one).status === 0 }), kept)).toBeUndefined();
  // That file held the environment.
  expect(readdirSync(kept).filter((name) => name.endsWith('.launch'))).toEqual([]);

  // The recorded JVM stands in for the command. In order, `a` hides the mutant of `fee` from `b`.
  slot.set([fee, tax]);
  const all = run(path.withoutBuilding()[0]);
  expect([all.status, path.failedIn(all.stdout)]).toEqual([1, named('taxes')]);
  // Not if switched code also ran in a JVM that was not recorded.
  const module = (id) => [{ tests: [{ id }] }];
  expect(areComplete(kept, module('4 TillTest a(TillTest)'))).toBe(true);
  expect(areComplete(kept, module('4 TillTest a[0](TillTest)'))).toBe(false);
  run({ command, env: { CLASSPATH, BUGBAIT_RECORD: kept } });
  expect(areComplete(kept, module('4 TillTest a(TillTest)'))).toBe(false);

  const launch = path.resident([named('a')]);
  const resident = await startResident(
    { ...launch, env: { ...process.env, ...launch.env } },
    scratch,
    {
      memoryBytes: Infinity,
      signal: new AbortController().signal,
    },
  );
  async function failureWith(on, test) {
    slot.set(on);
    const { message } = await resident.ask({ tests: [named(test)] }, { seconds: 60 });
    return message.passed ? undefined : message.failedTest;
  }
  try {
    await resident.ask(undefined, { seconds: 60 });
    expect(await failureWith([], 'rates')).toBeUndefined();
    expect(await failureWith([rate], 'rates')).toBe(named('rates'));
    expect(await failureWith([], 'b')).toBeUndefined();
    expect(await failureWith([fee], 'b')).toBe(named('b'));
    expect(await failureWith([close], 'closes')).toBe(named('closes'));
    expect(await failureWith([], 'closes')).toBeUndefined();
  } finally {
    await resident.close();
  }

  // In order, `a` hides what `b` caught alone. The mutant that ends the JVM spoils no other replay.
  const { keyOf } = switches;
  const pairs = { b: fee, closes: close, taxes: tax };
  const tests = Object.entries(pairs).map(([test, mutant]) => [named(test), [keyOf(mutant)]]);
  const plan = { tests: Object.fromEntries(tests), stopsEarly: true, results: join(kept, 'out') };
  writeFileSync(join(kept, 'plan'), JSON.stringify(plan));
  slot.set([]);
  run(path.replaying(join(kept, 'plan'), plan)[0]);
  expect(new Set(readFileSync(plan.results, 'utf8').trim().split('\n'))).toEqual(
    new Set([
      `passed ${keyOf(fee)} ${named('b')}`,
      `failed ${keyOf(close)} ${named('closes')}`,
      `failed ${keyOf(tax)} ${named('taxes')}`,
      ...Object.keys(pairs).map((test) => `passed 0 ${named(test)}`),
    ]),
  );
});
