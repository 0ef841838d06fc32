// A log goes in, and a verdict or a need comes out.
import { expect, test } from 'vitest';
import { failuresAfter } from '../../../src/engine/decide/chance.ts';
import { decide } from '../../../src/engine/decide/index.ts';
import { jointOutcome } from '../../../src/engine/decide/joint.ts';
import { mayShare } from '../../../src/engine/decide/sharing.ts';
import { createLog } from '../../../src/engine/log.ts';
import { mutantNamed } from './simulation.js';

const [T, NONE] = ['f::t', new Set()];
const m = mutantNamed('m', 0);
const other = mutantNamed('other', 1);
const [ONE, FILE] = [
  { tests: [T], whole: false, fresh: false },
  { tests: ['f'], whole: true, fresh: false },
];
const LIKELY = { ...ONE, stage: 'likely' };
const HIT = { ran: true, loaded: true, tests: new Set([T]) };
const hit = (more) => ({ hits: new Map([[m, { ...HIT, ...more }]]) });
const [TEST, BUILD, OPAQUE] = ['test', 'build', 'opaque'].map((kind) => ({ kind, label: kind }));

const run = (executor, scope, end, more) => ({
  executor,
  scope,
  end,
  mutants: [m],
  seconds: 1,
  ...hit(),
  ...more,
});
const control = (executor, scope, end = 'passed', more) =>
  run(executor, scope, end, { mutants: [], ...more });
const whole = (end, more) => run('rewritten', 'suite', end, { step: TEST, ...more });
const times = (count, one) => Array(count).fill(one);
const GREEN = control('rewritten', 'suite');
const trap = (end, standIn = 'trap') => whole(end, { standIn });

const SWITCHED = { reach: { switch: {} } };
const warm = (runner) => ({ ...SWITCHED, runner });
const RESIDENT = warm({ isExact: true, resides: true });
const U = 'f::u';
const WIDE = { runner: {}, reach: { switch: {}, tests: new Set([T, U]) } };
const REST = { ...ONE, tests: [U], stage: 'rest' };
const ISOLATED = warm({ isolates: true, resides: true });
const crowded = (runs) => runs.map((one) => ({ ...one, worker: 1 }));
const inItsFile = (failedTest) => run('selected', FILE, 'failed', { failedTest });
const SILENT = { reach: { ran: false, tests: NONE } };
const failsAlone = [
  run('warm', LIKELY, 'failed', { failedTest: T }),
  control('warm', ONE),
  ...times(4, run('warm', ONE, 'failed')),
];
const overTime = (count) => [
  run('warm', LIKELY, 'over-time', { count }),
  control('selected', ONE, 'passed', { count: 8 }),
];
const late = { step: OPAQUE };
const lateFailure = whole('failed', { ...late, ...hit({ inLastStep: false }) });
const afterTests = (more) =>
  run('switched', 'suite', 'failed', { ...late, reading: { tests: 'passed', ...more } });
const onlyLate = (end) => whole(end, { ...late, from: OPAQUE, ...hit({ ran: false }) });
const is = (status, more) => ({ status, ...more });

// prettier-ignore
test.each([
  ['a silent probe needs a trap', SILENT, [], { standIn: 'trap' }],
  ['a trap that is not sprung', SILENT, [trap('passed')], is('unreached', { reason: 'line-not-run' })],
  ['a silent switch is proof', { reach: { ran: false, loaded: false, certain: true } }, [], is('unreached', { reason: 'file-not-loaded' })],
  ['a sprung trap leads to a trial', SILENT, [trap('failed')], { executor: 'rewritten', without: [] }],
  ['a language that cannot run', { reach: { loaded: false, certain: true }, foreignLanguage: () => 'go' }, [], is('unassessed', { foreign: true })],
  ['a value that never differs', { reach: { switch: { watch: { proof: 'exact', hint: 'h' } } } }, [], is('missed', { reason: 'no-difference', hint: 'h' })],
  ['one that may skip code is confirmed', { reach: { switch: { watch: { proof: 'likely' } } } }, [], { executor: 'switched', company: Infinity }],
  ['a pass', {}, [whole('passed')], is('missed')],
  ['a pass from a cache', {}, [whole('passed', hit({ ran: false, loaded: false }))], is('refused')],
  ['a pass that did not run the code, twice', {}, times(2, whole('passed', hit({ ran: false }))), is('unreached')],
  ['a hidden failure', {}, times(2, whole('hid-failure')), { executor: 'rewritten' }],
  ['a hidden failure, three times', {}, times(3, whole('hid-failure')), is('refused')],
  ['four failures may be chance', {}, times(4, whole('failed')), { repeats: {} }],
  ['five need a control', {}, times(5, whole('failed')), { control: true }],
  ['and then catch', {}, [...times(5, whole('failed')), GREEN], is('caught')],
  ['two do for a test that has often passed', {}, [...times(20, GREEN), ...times(2, whole('failed')), GREEN], is('caught')],
  ['seven do not for a flaky one', { flaky: [undefined] }, [...times(7, whole('failed')), GREEN], { repeats: {} }],
  ['a failure that goes away', {}, [whole('failed'), whole('passed')], is('missed')],
  ['controls that fail', {}, [...times(8, whole('failed')), ...times(3, control('rewritten', 'suite', 'failed'))], is('refused')],
  ['a build that fails', {}, [whole('failed', { step: BUILD, ...hit({ ran: false }) }), GREEN], is('invalid')],
  ['code that ran at compile time, and broke the build', {}, [...times(5, whole('failed', { step: BUILD })), GREEN], is('caught')],
  ['a failure before the code ran', {}, [...times(5, whole('failed', hit({ ran: false }))), GREEN], is('invalid')],
  ['a failure after the tests passed', {}, [...times(5, whole('failed', { ...late, reading: { tests: 'passed' } })), GREEN], is('invalid')],
  ['on switches, that is a later test', SWITCHED, [...times(5, afterTests()), control('switched', 'suite')], is('caught')],
  ['unless it speaks of coverage', SWITCHED, [afterTests({ speaksOfCoverage: true })], { executor: 'rewritten' }],
  ['a late step is tried by itself', {}, [lateFailure], { from: OPAQUE }],
  ['a checker is left out', {}, [lateFailure, onlyLate('failed'), { ...GREEN, from: OPAQUE }], { without: [OPAQUE] }],
  ['a golden file is not', {}, [...times(5, lateFailure), onlyLate('passed'), GREEN], is('caught')],
  ['a busy hang', {}, [whole('over-time'), GREEN], is('timeout', { reason: 'time' })],
  ['too much memory', {}, [whole('over-memory'), GREEN], is('timeout', { reason: 'memory' })],
  ['a stall is repeated', {}, [whole('over-time', { slept: true })], { patience: 35 }],
  ['so is a hang beside other workers', {}, [whole('over-time', { worker: 1 })], { alone: true }],
  ['any command gets switches', SWITCHED, [], { executor: 'switched', company: 1 }],
  ['a pass on switches that did not run it', SWITCHED, [run('switched', 'suite', 'passed', hit({ ran: false }))], { executor: 'rewritten' }],
  ['the tests that reach it come first', warm({}), [], { executor: 'warm', scope: LIKELY }],
  ['a survivor of those may share a run', warm({}), [run('warm', LIKELY, 'passed')], { company: Infinity }],
  ['a red shared run is halved', warm({}), [run('warm', LIKELY, 'passed'), run('switched', 'suite', 'failed', { mutants: [m, other] })], { company: 1 }],
  ['a green one must have run it in the same tests', warm({}), [run('warm', LIKELY, 'passed'), run('switched', 'suite', 'passed', { mutants: [m, other], ...hit({ tests: NONE }) })], { company: 1 }],
  ['after one green suite, exact files are run instead', warm({ isExact: true }), [run('warm', LIKELY, 'passed'), GREEN], { executor: 'selected', scope: FILE }],
  ['but not one that was in a red suite', warm({ isExact: true }), [run('warm', LIKELY, 'passed'), run('switched', 'suite', 'failed', { mutants: [m, other] }), GREEN], { executor: 'switched' }],
  ['and confirm it', warm({ isExact: true }), [run('warm', LIKELY, 'passed'), GREEN, run('selected', FILE, 'passed')], is('missed')],
  ['beside a resident, survivors share a new process for those', RESIDENT, [run('warm', LIKELY, 'passed'), run('selected', FILE, 'passed'), GREEN], { scope: FILE, anew: true, company: Infinity }],
  ['which confirms them', RESIDENT, [run('warm', LIKELY, 'passed'), GREEN, run('selected', FILE, 'passed', { anew: true, mutants: [m, other] })], is('missed')],
  ['unless it fails', RESIDENT, [run('warm', LIKELY, 'passed'), GREEN, run('selected', FILE, 'failed', { anew: true })], { executor: 'switched', company: 1 }],
  ['a suite that survivors failed together is no reason for another', warm({ isExact: true }), [run('warm', LIKELY, 'passed'), run('switched', 'suite', 'failed', { mutants: [m, other], failedTest: T, hits: new Map([[m, HIT], [other, HIT]]) }), GREEN], { executor: 'selected', scope: FILE }],
  ['the rest of its tests follow the likeliest', WIDE, [run('warm', LIKELY, 'passed')], { scope: { stage: 'rest', tests: [U] } }],
  ['and their files, if one fails for want of another', WIDE, [run('warm', LIKELY, 'passed'), run('warm', REST, 'failed', { failedTest: U }), control('warm', { ...ONE, tests: [U] }, 'failed'), control('warm', FILE), run('warm', FILE, 'passed')], { scope: { stage: 'files' } }],
  ['a shared run must have run it in the tests that it has not met', WIDE, [run('warm', LIKELY, 'passed', { seconds: 9 }), run('switched', 'suite', 'passed', { mutants: [m, other] })], { executor: 'switched', company: 1 }],
  ['a failure needs a control', warm({}), failsAlone.slice(0, 1), { scope: ONE, control: true }],
  ['a test that fails by itself is tried with its file', warm({}), [failsAlone[0], control('warm', ONE, 'failed')], { scope: FILE, control: true }],
  ['a catch is replayed', warm({ replays: true }), failsAlone, { executor: 'replayed' }],
  ['or its file is run in a clean process', warm({ isolates: true }), failsAlone, { executor: 'selected', scope: FILE }],
  ['but a script may forgive a test that passes by itself, so it is asked', warm({ isolates: true, isLearnt: true }), [run('switched', 'suite', 'failed', { mutants: [other], hits: new Map([[other, HIT]]) }), run('warm', LIKELY, 'failed', { failedTest: T }), run('warm', ONE, 'passed'), control('warm', FILE), ...times(8, inItsFile(T))], { executor: 'switched', scope: 'suite' }],
  ['which workers may do side by side', ISOLATED, crowded(failsAlone), { scope: FILE, alone: false }],
  ['if the test then fails with none about', ISOLATED, crowded([...failsAlone, inItsFile(T)]), { scope: ONE, alone: true }],
  ['and only then', ISOLATED, [...crowded([...failsAlone, inItsFile(T)]), run('warm', ONE, 'failed')], is('caught')],
  ['another test of the file may have collided', ISOLATED, crowded([...failsAlone, inItsFile(U)]), { scope: FILE, alone: true }],
  ['or else the suite', warm({}), failsAlone, { executor: 'switched', alone: true }],
  ['a failure in order', warm({ replays: true }), [...failsAlone, run('replayed', ONE, 'failed')], is('caught', { caughtBy: T })],
  ['a pass in order', warm({}), [...failsAlone, run('switched', 'suite', 'passed')], is('missed', { reachedBy: [T] })],
  ['another test of the file fails', warm({ isolates: true }), [...failsAlone, run('selected', FILE, 'failed', { failedTest: 'f::u' })], { scope: FILE, control: true }],
  ['a slow trial is timed by a clean control', warm({}), overTime(8).slice(0, 1), { executor: 'selected', control: true }],
  ['and gets full patience', warm({}), overTime(8), { executor: 'selected', patience: 8, alone: true }],
  ['a runaway loop gets less, and no switches', warm({ narrows: true }), overTime(2 ** 20), { executor: 'rewritten', patience: 5.5 }],
  ['a clean trial that spun through the full patience', warm({}), [run('selected', LIKELY, 'over-time', { count: 8, busy: 9 }), control('selected', ONE)], is('timeout')],
  ['one that mostly slept is run again', warm({}), [run('selected', LIKELY, 'over-time', { count: 8, busy: 1 }), control('selected', ONE)], { patience: 8 }],
  ['a hang that shows again', warm({}), [...overTime(8), run('selected', ONE, 'over-time', { patience: 8 })], is('timeout')],
  ['a long loop that ends', warm({}), [...overTime(8), run('selected', ONE, 'passed', { patience: 8 }), whole('passed')], is('missed')],
])('%s', (_, { reach, ...more }, observations, expected) => {
  const reachOf = () => ({ ...HIT, differed: NONE, unknown: NONE, seesLoading: true, ...reach });
  const log = createLog({ mutants: [m], seconds: 10, reachOf, foreignLanguage() {}, facesChecker: () => false, isOverwritten: () => false, ...more });
  observations.forEach(log.add);
  expect(decide(m, log)).toMatchObject(expected);
});

test('passes lower the failures needed from five to two', () => {
  expect([0, 3, 4, 10, 11, 18, 19, 99].map(failuresAfter)).toEqual([5, 5, 4, 4, 3, 3, 2, 2]);
});

test('passes no longer speak for a test whose failure did not hold', () => {
  const log = createLog({});
  [GREEN, failsAlone[0]].forEach(log.add);
  expect(log.passesOf(T)).toBe(2);
  log.add(run('warm', ONE, 'passed'));
  expect([log.passesOf(T), log.passesOf('f::u'), log.flaky.size]).toEqual([0, 2, 0]);
});

test.each([
  [is('missed'), is('caught'), 'caught'],
  [is('missed'), undefined, 'untried'],
  [is('missed'), is('unreached'), 'missed'],
  [is('unreached'), is('missed'), 'missed'],
])('two suites: %j and %j', (first, second, status) => {
  expect(jointOutcome(first, second).status).toBe(status);
});

test('a call that names what another mutant sets does not share its run', () => {
  const deleted = (before, at, name) =>
    mutantNamed(before, at, { operator: 'deletion', effects: { globals: [], others: [name] } });
  const log = createLog({ reachOf: () => ({ ...HIT, differed: NONE, unknown: NONE }) });
  const start = deleted('this.timer = every(5)', 0, 'timer');
  expect(mayShare(start, deleted('cancel(this.timer)', 1, '()'), log)).toBe(false);
  expect(mayShare(start, deleted('cancel(this.job)', 1, '()'), log)).toBe(true);
});

test.each([
  ['leads no test elsewhere', [], true],
  ['leads a test round it', [T], false],
  ['leads a test into it', [U], false],
])('whether a survivor shares a run with another if it %s', (_, tests, shares) => {
  const log = createLog({ reachOf: () => ({ ...HIT, differed: NONE, unknown: NONE }) });
  log.add(run('warm', LIKELY, 'passed', { diverted: new Map([[other, tests]]) }));
  expect([mayShare(m, other, log), mayShare(other, m, log)]).toEqual([shares, shares]);
});

test('a runaway loop that an earlier test might prevent is seen in order, and then timed by its test', () => {
  const call = mutantNamed('call', 0, { effects: { globals: [], others: ['()'] } });
  const reachOf = () => ({ ...HIT, differed: NONE, unknown: NONE, switch: {} });
  const log = createLog({ mutants: [call], seconds: 60, reachOf, runner: { narrows: true } });
  const own = { mutants: [call], hits: new Map([[call, HIT]]), count: 2 ** 18 };
  function after(observation) {
    log.add(observation);
    return decide(call, log);
  }
  expect([
    after(run('warm', LIKELY, 'over-time', own)),
    after(run('switched', 'suite', 'over-time', own)),
    after(control('warm', ONE, 'passed', { count: 8 })),
    after(run('rewritten', ONE, 'over-time', { ...own, count: undefined, patience: 5.5 })),
  ]).toMatchObject([
    { executor: 'switched', company: 1 },
    { scope: ONE, control: true },
    { executor: 'rewritten', scope: ONE, patience: 5.5 },
    is('timeout'),
  ]);
});
