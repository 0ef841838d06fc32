import { describe, expect, test } from 'vitest';
import { all, ids, judge, judgeFast, launch, ONCE, step } from './world.js';
import { runs } from './program.js';

/** A test in another file that fails, without running their code, when `spoils` says so. */
const distant = (spoils) => ({ 'y::distant': (t) => !spoils(t.on, t) });

test('survivors are confirmed together, unless their code overlaps', async () => {
  const mutants = {
    outer: { at: [10, 20] },
    inner: { at: [12, 15] },
    before: { at: [5, 10] },
    after: { at: [20, 25] },
    elsewhere: { at: [10, 20], file: 'b.x' },
  };
  const result = await judgeFast({ mutants, tests: { 'a::one': runs(...Object.keys(mutants)) } });
  expect(result.confirmations).toEqual(['outer before after elsewhere', 'inner']);
  expect([result.statuses, result.plain]).toEqual([all(Object.keys(mutants), 'missed'), []]);
});

test('a red run is halved until the one that a distant test catches is alone', async () => {
  const tests = { 'a::one': runs(...ids(4)), ...distant((on) => on.includes('m2')) };
  expect(await judgeFast({ mutants: ids(4), tests })).toMatchObject({
    statuses: { ...all(ids(4), 'missed'), m2: 'caught' },
    confirmations: ['m0 m1 m2 m3', 'm0 m1', 'm2 m3', 'm2', 'm3'],
    plain: ['m2'],
  });
});

test.each([
  ['any test', () => true],
  ['one of its tests', (t) => t.test === 'a::two'],
])('a survivor that another kept from running in %s is confirmed again', async (_, skips) => {
  const path = (t) => void ((t.run('a') && skips(t)) || (t.state.spoilt = t.run('b')));
  const tests = { 'a::one': path, 'a::two': path, ...distant((on) => `${on}` === 'b') };
  expect(await judgeFast({ mutants: ['a', 'b'], tests })).toMatchObject({
    statuses: { a: 'missed', b: 'caught' },
    confirmations: ['a b', 'b'],
  });
});

test('a green run in which the mutant did not run vouches for nothing', async () => {
  const one = (t) => (t.has('switched') && !t.selection && t.on.length > 0) || runs('a')(t);
  expect((await judgeFast({ mutants: ['a'], tests: { 'a::one': one } })).plain).toEqual(['a']);
});

test('one that is alone need not run in the same tests as it did when they were picked out', async () => {
  const cached = (t) => void (t.state.value ??= t.run('a'));
  const warms = (t) => t.on.length === 0 || cached(t);
  const result = await judgeFast({
    mutants: ['a'],
    tests: { 'a::warms': warms, 'b::two': cached },
  });
  expect(result).toMatchObject({ statuses: { a: 'missed' }, plain: [] });
});

test('one that its picked-out tests did not run is confirmed alone', async () => {
  const tests = { 'a::one': (t) => (t.selection ? runs('a', 'c') : runs('a', 'b', 'c'))(t) };
  const { confirmations } = await judgeFast({ mutants: ['a', 'b', 'c'], tests });
  expect(confirmations).toEqual(['a c', 'b']);
});

test('files that cost nearly as much as the suite are run whole only once', async () => {
  const tests = {
    'a::one': runs(...ids(3)),
    'a::slow': (t) => t.take(6),
    'b::rest': (t) => t.take(3),
  };
  const { confirmations, processes } = await judge({ mutants: ids(3), tests, fast: ONCE });
  expect(confirmations).toEqual(['m0', 'm1', 'm2']);
  expect(processes.filter((t) => t.selection?.whole)).toHaveLength(1);
});

describe('an exit code of 0', () => {
  const script = { mutants: ['a'], tests: { 'a::one': runs('a'), ...distant((on) => on.length) } };

  test('that hides a failure confirms nothing', () =>
    expect(judgeFast({ ...script, report: () => ({ code: 0 }) })).rejects.toThrow(/exits with 0/));

  test('is enough where the output always reports a failure', async () => {
    const report = () => ({ code: 0, reading: { tests: 'failed' } });
    expect(await judgeFast({ ...script, report })).toMatchObject({
      statuses: { a: 'missed' },
      plain: [],
    });
  });

  test('after a loop was ended early confirms nothing', async () => {
    const swallows = (t) => {
      try {
        if (t.on.length > 0) t.loop(1e9);
      } catch {
        return true;
      }
    };
    const tests = { 'a::one': runs('a'), 'b::swallows': swallows };
    expect((await judgeFast({ mutants: ['a'], tests })).plain).toEqual(['a']);
  });
});

describe('a survivor that acts on loading', () => {
  const mutants = { a: {}, b: {}, loading: {}, far: { file: 'b.x' } };
  const script = { mutants, load: runs('loading') };
  const tests = { 'a::one': runs('a', 'b'), 'b::far': runs('far') };

  test('shares a run only with those whose test files it has passed', async () => {
    expect((await judgeFast({ ...script, tests })).confirmations).toEqual(['a b loading', 'far']);
    const farFirst = { far: mutants.far, ...mutants };
    const { confirmations } = await judgeFast({ ...script, mutants: farFirst, tests });
    expect(confirmations).toEqual(['far a b', 'loading']);
  });

  test('never with another that acts on loading', async () => {
    const { confirmations } = await judgeFast({ ...script, tests, load: runs('b', 'loading') });
    expect(confirmations).toEqual(['a b', 'loading', 'far']);
  });

  test('is confirmed again if one of those then ran in another file', async () => {
    const strays = (t) => void (t.on.includes('loading') && t.run('a'));
    const { confirmations } = await judgeFast({
      ...script,
      tests: { ...tests, 'c::strays': strays },
    });
    expect(confirmations).toEqual(['a b loading', 'loading', 'far']);
  });

  test('is the first suspect in a red run', async () => {
    const result = await judgeFast({
      ...script,
      tests: { ...tests, ...distant((on) => on.includes('loading')) },
    });
    expect(result.confirmations).toEqual(['a b loading', 'loading', 'a b', 'far']);
    expect(result.statuses.loading).toBe('caught');
  });

  test('is the only kind for which the build is run again', async () => {
    const fast = { ...ONCE, withoutBuilding: () => [launch('binary')] };
    const steps = [step('build'), step('test', 'test', { fast })];
    const { trialsOf } = await judgeFast({ ...script, tests, steps });
    const whole = (id) => trialsOf(id).flatMap((t) => (t.selection ? [] : t.command));
    expect([whole('loading'), whole('far')]).toEqual([['build', 'test'], ['binary']]);
  });
});
