// A scripted project. Its files' texts are JSON that says what the engine asked to be planted, and
// its processes obey that as model/probe.ts and model/switch.ts describe, through real files.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Thrown to end a scripted process. Without `endedBy`, it crashed. */
export class Ending {
  constructor(endedBy) {
    this.endedBy = endedBy;
  }
}

/** `at` is a site's `[start, end]`, or null for none. By default each mutant has its own. */
export function mutantsFrom(specs) {
  const entries = Array.isArray(specs) ? specs.map((id) => [id, {}]) : Object.entries(specs);
  return entries.map(([id, spec], index) => {
    const { at = [10 * index, 10 * index + 5], ...rest } = spec;
    const site = at ? { start: at[0], end: at[1], form: 'statement' } : undefined;
    return { id, file: 'a.x', function: 'f', edit: { text: id }, site, ...rest };
  });
}

export function targetFor(path, { language = 'x', seesLoading = true, switches = true } = {}) {
  const text = (kind, more) => JSON.stringify({ kind, seesLoading, ...more });
  function switched(switching) {
    const held = switching.sites.flatMap(({ mutants }) => mutants.map(({ mutant }) => mutant));
    const fit = held.filter(({ unswitchable }) => !unswitchable);
    return {
      text: text('switched', switching),
      switches: new Map(fit.map((one) => [one, { watch: one.watch, inLoop: one.inLoop }])),
      blame: (line) => fit.filter((one) => one.line === line),
    };
  }
  return {
    source: { path },
    language,
    seesLoading,
    probed: (probing) => text('probed', probing),
    trapped: (traps) => text('trapped', { traps }),
    mutated: (edit) => text('mutated', { edit }),
    reworded: () => text('reworded'),
    broken: (region) => text('broken', { region }),
    switched: switches ? switched : undefined,
  };
}

const slotOf = ({ folder }, env) => join(folder, env.BUGBAIT_SLOT ?? '0');
const keyed = ({ sites = [] }) => sites.flatMap(({ mutants }) => mutants);

/** What a scripted test can see and do. `files` maps each planted path to its parsed text. */
export function startProcess({ mutants, sealed }, files, { env, cwd, command }, limits) {
  const switched = [...files.values()].find(({ kind }) => kind === 'switched');
  const words = switched
    ? readFileSync(join(slotOf(switched, env), 'active'), 'utf8').split(' ')
    : [];
  const on = [...files.values()].flatMap(
    (file) =>
      file.edit?.text ??
      keyed(file).flatMap(({ mutant, key }) => (words.includes(`${key}`) ? mutant.id : [])),
  );
  const log = (kind, key) =>
    appendFileSync(
      join(slotOf(switched, env), 'log'),
      `${kind} ${key} ${env.HOOK ? t.test : ''}\n`,
    );
  const fire = ({ folder }, key) => t.sealed || writeFileSync(join(folder, `${key}`), '');
  const loaded = new Set();

  const t = {
    ...{ env, cwd, command, files, on, limits, sealed },
    ...{ test: '', tests: [], state: {}, seconds: 0, busy: 1, bytes: 0 },
    /** Whether any file is `probed`, `switched`, `trapped`, `mutated`, `reworded` or `broken`. */
    has: (kind) => [...files.values()].some((file) => file.kind === kind),
    holdsSwitch: (id) => [...files.values()].flatMap(keyed).some(({ mutant }) => mutant.id === id),
    load(path) {
      const file = files.get(path);
      if (loaded.has(path) || !file?.seesLoading) return;
      loaded.add(path);
      if (file.traps === 'load') t.crash();
      if (file.kind === 'probed') fire(file, file.loadKey);
      if (file.kind === 'switched') log('r', file.loadKey);
    },
    /** Runs a mutant's code, and tells whether it is on. `value` is `differs` or `unknown`. */
    run(id, value) {
      const { file: path, site } = mutants.find((one) => one.id === id);
      const file = files.get(path) ?? {};
      const isHere = (other) => other.start === site?.start && other.end === site?.end;
      t.load(path);
      if (Array.isArray(file.traps) && file.traps.some(isHere)) t.crash();
      for (const one of file.probes ?? []) if (isHere(one.site)) fire(file, one.key);
      for (const one of file.sites ?? []) if (isHere(one.site)) log('r', one.key);
      if (value && words.includes('watch'))
        log(value[0], keyed(file).find(({ mutant }) => mutant.id === id).key);
      return on.includes(id);
    },
    take(seconds) {
      t.seconds = Math.min(t.seconds + seconds, limits.seconds);
      if (t.seconds === limits.seconds) throw new Ending('time');
    },
    hang: () => t.take(Infinity),
    eat(bytes) {
      t.bytes = bytes;
      if (bytes > limits.memoryBytes) throw new Ending('memory');
    },
    crash() {
      throw new Ending();
    },
    /** A loop that is long, or endless. An impatient runtime ends either. */
    loop(turns) {
      if (words.includes('watch') || words.includes('impatient')) log('e', 1);
      if (words.includes('impatient')) t.crash();
      if (turns === Infinity) t.hang();
    },
  };
  return t;
}

// A scripted test fails by returning false.
export const catches =
  (...ids) =>
  (t) =>
    !ids.map((id) => t.run(id)).includes(true);

export const runs =
  (...ids) =>
  (t) =>
    ids.forEach((id) => t.run(id));

/** A test that does `act` when the mutant is on. */
export const when = (id, act) => (t) => (t.run(id) ? act(t) : true);

/** Gives true on these of its calls, counted from 1. */
export function onCalls(...numbers) {
  let calls = 0;
  return () => numbers.includes(++calls);
}
