// One small program per language with the ways in which a shortcut goes wrong. Each function has
// one comparison, so under `--operators comparison` it has one mutant.

const python = {
  path: 'subject.py',
  source: `import functools, os, time

AT_LOAD = len("ab") < 2
state = []

def plain(n): return n < 5
def no_difference(price): return price >= 100
def not_asserted(n): return n < 5
@functools.lru_cache
def cached(n): return n < 5
def in_subprocess(n): return n < 5
def leaves_state(n): state.append(n < 5)
def after_another(n): return n < 5
def unreached(n): return n < 5

def exits(n):
    if n < 5:
        os._exit(3)

def slower(n):
    if n > 5:
        time.sleep(1)

def endless(n):
    at = 0
    while at < 3:
        at += int(n >= 5)
    return at
`,
  tests: {
    plain: 'assert not code.plain(5)',
    no_difference: 'assert code.no_difference(500)',
    not_asserted: 'code.not_asserted(5)',
    fills_cache: 'code.cached(5)',
    uses_cache: 'assert not code.cached(5)',
    subprocess: `import subprocess, sys
    subprocess.run([sys.executable, "-c", "import subject as c; assert not c.in_subprocess(5)"], env={}, check=True)`,
    leaves_state: 'code.leaves_state(5)',
    checks_state: 'assert code.state == [False]',
    needs_earlier: 'code.after_another(5); assert code.state',
    exits: 'code.exits(5)',
    slower: 'code.slower(5)',
    endless: 'assert code.endless(5) == 3',
  },
  elsewhere: { at_load: 'assert not code.AT_LOAD' },
};

const javascript = {
  path: 'code.js',
  source: `exports.AT_LOAD = 'ab'.length < 2;
const state = (exports.state = []);
const cache = {};

function plain(n) { return n < 5; }
function no_difference(price) { return price >= 100; }
function not_asserted(n) { return n < 5; }
function cached(n) { return (cache[n] ??= n < 5); }
function in_subprocess(n) { return n < 5; }
function leaves_state(n) { state.push(n < 5); }
function after_another(n) { return n < 5; }
function unreached(n) { return n < 5; }

function exits(n) {
  if (n < 5) process.exit(3);
}

function slower(n) {
  if (n > 5) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
}

function endless(n) {
  let at = 0;
  while (at < 3) at += Number(n >= 5);
  return at;
}

Object.assign(exports, { plain, no_difference, not_asserted, cached, in_subprocess, leaves_state, after_another, unreached, exits, slower, endless });
`,
  tests: {
    plain: 'assert(!code.plain(5))',
    no_difference: 'assert(code.no_difference(500))',
    not_asserted: 'code.not_asserted(5)',
    fills_cache: 'code.cached(5)',
    uses_cache: 'assert(!code.cached(5))',
    subprocess: `execFileSync(process.execPath, ['-e', 'process.exit(+require("./code.js").in_subprocess(5))'], { env: {} })`,
    leaves_state: 'code.leaves_state(5)',
    checks_state: 'assert(code.state[0] === false)',
    needs_earlier: 'code.after_another(5); assert(code.state.length)',
    exits: 'code.exits(5)',
    slower: 'code.slower(5)',
    endless: 'assert(code.endless(5) === 3)',
  },
  elsewhere: { at_load: 'assert(!code.AT_LOAD)' },
};

export const SCENARIOS = { python, javascript };

/** What the plain engine says, in order of line. */
export const VERDICTS = [
  ['', 'caught'],
  ['plain', 'caught'],
  ['no_difference', 'missed'],
  ['not_asserted', 'missed'],
  ['cached', 'caught'],
  ['in_subprocess', 'caught'],
  ['leaves_state', 'caught'],
  ['after_another', 'missed'],
  ['unreached', 'unreached'],
  ['exits', 'caught'],
  ['slower', 'missed'],
  ['endless', 'caught'],
  ['endless', 'timeout'],
];
