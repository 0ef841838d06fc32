// Finds the change's test files that the test command never ran.
import { posix } from 'node:path';
import type { Established } from '../../engine/baseline/index.js';
import type { Engine } from '../../engine/index.js';
import { isSameFile } from '../../model/paths.js';
import type { Target } from '../../model/probe.js';
import type { Suite } from '../../model/suite.js';
import { readText } from '../../system/files.js';

/** A test file of the change, which the groups' commands may not run. */
export interface ChangedTest {
  target: Target;
  /** The command that would run it. */
  command?: string;
  /** Ways to run that command. Absent where the user gave one, which is obeyed. */
  suites?(): Suite[];
  /** The groups' commands are known to leave it out, so that needs no proof. */
  certain?: boolean;
}

/** Each proof costs a run of the suite. */
const MOST_PROOFS = 4;

/** No run that loads or compiles this text can pass. */
function spoilt(target: Target): string {
  return target.seesLoading ? target.trapped('load') : `${target.source.text}\n)(\n`;
}

/** A hint that saves a proof. Where it is wrong, nothing is claimed. */
function seemsRun({ mutants, reachOf, output }: Established, { target, suites }: ChangedTest) {
  const { path, text } = target.source;
  const seen = [...new Set(mutants.flatMap((one) => [...reachOf(one).tests]))];
  if (seen.some((test) => test.includes(path.split('/').slice(-2).join('/')))) return true;
  // A second suite changes verdicts, so it is worth the proof. Some runners name no files.
  if (suites) return false;
  const { name, ext } = posix.parse(path);
  const isDefined = (test: string) => text.includes(` ${test.split('::').at(-1)}(`);
  return (
    output.includes(`.${name}`) ||
    seen.some((test) => test !== '' && !test.includes(ext) && isDefined(test))
  );
}

/** Whether the command ran it, if the runner's own list can tell. */
function isListed({ switching }: Established, { target }: ChangedTest): boolean | undefined {
  const { path } = target.source;
  const files = switching?.runner?.path.ranFiles?.() ?? [];
  if (files.some((file) => isSameFile(path, file))) return true;
  const { name } = posix.parse(path);
  const isComplete =
    files.length > 0 && switching?.runner?.isAlone && /\.(test|spec|cy)$/.test(name);
  // One test file may import another.
  return isComplete && !files.some((file) => readText(file)?.includes(name)) ? false : undefined;
}

/** One file for each command that would run it. */
export async function unrunTests(engine: Engine, tests: ChangedTest[]): Promise<ChangedTest[]> {
  let proofs = 0;

  async function isUnrun(test: ChangedTest): Promise<boolean> {
    const { target, certain } = test;
    if (certain) return true;
    const able = engine.baselines.filter(
      ({ suite }) => suite.languages?.includes(target.language) ?? true,
    );
    if (able.some((one) => isListed(one, test) ?? seemsRun(one, test))) return false;
    for (const baseline of able.filter((one) => isListed(one, test) === undefined)) {
      if (++proofs > MOST_PROOFS) return false;
      const versions = [{ source: target.source, text: spoilt(target) }];
      if (!(await engine.passesWith(baseline, versions))) return false;
    }
    return true;
  }

  const unrun: ChangedTest[] = [];
  for (const test of tests) {
    if (!unrun.some(({ command }) => command === test.command) && (await isUnrun(test)))
      unrun.push(test);
  }
  return unrun;
}
