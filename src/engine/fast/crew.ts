// Has one worker, or several that share the switched tree, try the mutants.
import { fileOf } from '../../model/fast-path.js';
import { groupBy } from '../../model/group-by.js';
import type { Mutant } from '../../model/mutant.js';
import type { Inquiry } from '../inquiry.js';
import { COLLISION, shareOut } from '../queue.js';
import type { Survey } from './probe.js';
import { createRanking, runsOutsideTests } from './ranking.js';
import { warmTrials, type Finding } from './warm-trial.js';
import { createWorker } from './worker.js';

export interface Crew {
  /** Fills `findings` as it goes, so that an interruption loses none. */
  tryAll(onTried: (mutant: Mutant) => void): Promise<void>;
  findings: Map<Mutant, Finding>;
  /** See `WarmSetting`. */
  unreliable: ReadonlySet<string>;
  close(): Promise<void>;
}

/**
 * A worker takes this many mutants of one function at a time, and learns its likely catchers from
 * those alone, so that the number of workers does not decide which test is named.
 */
const CHAIN_LENGTH = 8;

function intoChains(mutants: Mutant[]): Mutant[][] {
  const functions = groupBy(mutants, (mutant) => `${mutant.function} ${mutant.file}`);
  return [...functions.values()].flatMap((own) =>
    [...groupBy(own.entries(), ([index]) => Math.floor(index / CHAIN_LENGTH)).values()].map(
      (chain) => chain.map(([, mutant]) => mutant),
    ),
  );
}

export function createCrew({ job, baseline }: Inquiry, survey: Survey, mutants: Mutant[]): Crew {
  const { board } = survey;
  const { workspace } = job;
  const files = [...new Set(mutants.flatMap(createRanking(job, survey).candidates).map(fileOf))];
  const findings = new Map<Mutant, Finding>();
  const unreliable = new Set<string>();
  const guarded = <T>(work: () => Promise<T>) => workspace.runWith(board.versions, work);

  function hire(number: number, slot = board.openSlot(number + 1)) {
    const worker = createWorker(job, baseline, survey, files, { worker: number, slot });
    const tryWarm = warmTrials({ baseline, survey, worker, unreliable });
    async function tryChain(
      chain: Mutant[],
      onTried: (mutant: Mutant) => void,
      guard = guarded,
    ): Promise<void> {
      const ranking = createRanking(job, survey);
      for (const mutant of chain) {
        const finding: Finding = worker.usable()
          ? await guard(() => tryWarm(mutant, ranking))
          : { kind: 'unclear' };
        findings.set(mutant, finding);
        if (finding.kind !== 'unclear') onTried(mutant);
      }
    }
    return { worker, tryChain };
  }

  const single = hire(0, board);
  let several: ReturnType<typeof hire>[] = [];

  async function dismissSeveral(): Promise<void> {
    await Promise.all(several.map(({ worker }) => worker.close()));
    several = [];
  }

  /** Workers share files, through which one's mutant can fail another's test. Alone it cannot. */
  async function dropCatchesThatNeedCompany({ worker }: ReturnType<typeof hire>): Promise<void> {
    for (const [mutant, finding] of findings) {
      if (finding.kind !== 'caught') continue;
      if ((await worker.run(finding.selection, [mutant])).result !== 'failed')
        findings.delete(mutant);
    }
  }

  async function trySideBySide(
    chains: Mutant[][],
    onTried: (mutant: Mutant) => void,
  ): Promise<void> {
    // A process that loses its environment sees slot 0, and must see no mutant there.
    board.set([]);
    several = Array.from({ length: Math.min(job.jobs, chains.length) }, (_, number) =>
      hire(number),
    );
    const everything = { tests: files, whole: true, fresh: false };
    const controls = await guarded(() =>
      shareOut([], several, ({ worker }) => worker.run(everything, [])),
    );
    if (controls.some(({ result }) => result === 'failed')) return job.host.note(COLLISION);
    if (controls.some(({ result }) => result !== 'passed')) return;

    const before = workspace.disturbances();
    let checked = false;
    try {
      await guarded(async () => {
        await shareOut(chains, several, async ({ tryChain }, queue) => {
          for (const chain of queue) await tryChain(chain, onTried, (work) => work());
        });
        await dropCatchesThatNeedCompany(several[0]!);
      });
      checked = true;
    } finally {
      // Files that one mutant spoils are put back only now, so others may have failed for them.
      const trusted = checked && workspace.disturbances() === before;
      for (const [mutant, { kind }] of findings)
        if (kind === 'caught' && !trusted) findings.delete(mutant);
    }
  }

  return {
    findings,
    unreliable,
    async tryAll(onTried) {
      const outside = mutants.filter((mutant) => runsOutsideTests(survey, mutant));
      const chains = intoChains(mutants.filter((mutant) => !outside.includes(mutant)));
      if (job.jobs > 1 && chains.length > 1) await trySideBySide(chains, onTried);
      const left = [...chains, ...intoChains(outside)].filter(
        (chain) => !chain.every((mutant) => findings.has(mutant)),
      );
      if (left.length > 0) await dismissSeveral();
      for (const chain of left) await single.tryChain(chain, onTried);
    },
    async close() {
      await Promise.all([dismissSeveral(), single.worker.close()]);
    },
  };
}
