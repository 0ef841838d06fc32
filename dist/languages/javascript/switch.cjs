// Copied to the end of a switched file; see model/switch.ts. It is one hoisted function in old
// syntax, so that it works before the file has run and passes any compiler. It gives the board.
//
// A runner's hooks talk to it through `process[Symbol.for('bugbait')]`: `currentTest(globalThis)`
// names the running test, and raising `generation` has it read `active` again. A subprocess is
// named by BUGBAIT_TEST. `allOff` overrides `active`, and `outlived` is set when code that was
// loaded in an earlier generation runs.
/* global FOLDER */
/* eslint-disable @typescript-eslint/no-unused-vars */
function HELPER() {
  if (HELPER.board) return HELPER.board;
  // Turns of one entry to a loop: with its sides getting no closer, or with nothing to measure.
  var TURNS_WITHOUT_PROGRESS = 3e6;
  var TURNS_UNMEASURED = 5e7;
  // Unmutated code that comes within this factor of them makes such counts mean nothing.
  var MARGIN = 100;

  var world = globalThis;
  var name = world.Symbol.for('bugbait');
  var host = world.process;
  if (!host || !host._kill) {
    // The sandbox of a VM context was made by the code outside it. In a sealed context, or outside
    // Node, this throws, and the plain engine takes over.
    world = world.constructor.constructor('process._kill.name; return globalThis')();
    host = world.process;
  }
  var shared = host[name] || (host[name] = { generation: 0 });
  var fs =
    shared.fs ||
    (host.getBuiltinModule ? host.getBuiltinModule('fs') : host.mainModule.require('fs'));
  // Taken when the file loads, which is before most tests put their mocks in place.
  var io =
    shared.io ||
    (shared.io = {
      open: fs.openSync,
      read: fs.readSync,
      write: fs.writeSync,
      close: fs.closeSync,
    });
  var slot = FOLDER + '/' + (host.env.BUGBAIT_SLOT || 0) + '/';
  var inherited = host.env.BUGBAIT_TEST || '';
  var generation, on, watching, impatient, logged;
  var turns = [];
  var totals = [];
  var gaps = [];

  function withFile(file, flags, use) {
    try {
      var descriptor = io.open(slot + file, flags);
      use(descriptor);
      io.close(descriptor);
    } catch (error) {
      host._kill(host.pid, 9);
    }
  }

  function reload() {
    var words = [];
    withFile('active', 'r', function (descriptor) {
      var bytes = new Uint8Array(65536);
      words = String.fromCharCode
        .apply(null, bytes.subarray(0, io.read(descriptor, bytes)))
        .split(' ');
    });
    if (shared.allOff) words = [];
    if (generation !== undefined) shared.outlived = true;
    generation = shared.generation;
    watching = words.indexOf('watch') >= 0;
    impatient = words.indexOf('impatient') >= 0;
    on = [];
    for (var at = 0; at < words.length; at++) if (+words[at]) on[+words[at]] = true;
    logged = { r: [], d: [], u: [], e: [] };
  }

  function log(kind, key) {
    var test = (shared.currentTest && shared.currentTest(world)) || inherited;
    if (logged[kind][key] === test) return;
    logged[kind][key] = test;
    withFile('log', 'a', function (descriptor) {
      io.write(descriptor, kind + ' ' + key + ' ' + test.replace(/\n/g, ' ') + '\n');
    });
  }

  function operate(operator, a, b) {
    // prettier-ignore
    switch (operator) {
      case 0: return a < b;
      case 1: return a <= b;
      case 2: return a > b;
      case 3: return a >= b;
      case 4: return a == b;
      case 5: return a != b;
      case 6: return a + b;
      case 7: return a - b;
      case 8: return a * b;
      case 9: return a / b;
      case 10: return a === b;
      default: return a !== b;
    }
  }

  /** Operations on these run no code of the user's, and cannot throw. */
  function isPlain(value) {
    var type = typeof value;
    return value == null || type === 'number' || type === 'string' || type === 'boolean';
  }

  function watch(a, operator, b, alternatives) {
    for (var at = 0; at < alternatives.length; at += 4) {
      var left = alternatives[at + 2] === null ? a : alternatives[at + 2];
      var right = alternatives[at + 3] === null ? b : alternatives[at + 3];
      if (!isPlain(a) || !isPlain(b)) log('u', alternatives[at]);
      else if (!Object.is(operate(operator, a, b), operate(alternatives[at + 1], left, right)))
        log('d', alternatives[at]);
    }
  }

  reload();
  HELPER.board = {
    site: function (key) {
      if (generation !== shared.generation) reload();
      log('r', key);
    },
    on: function (key) {
      return on[key] === true;
    },
    note: function (key, value) {
      if (watching && key) log('d', key);
      return value;
    },
    value: function (key, value) {
      if (watching && value !== undefined) log('d', key);
      return value;
    },
    compare: function (a, operator, b, loop, alternatives) {
      if (loop && typeof a === 'number' && typeof b === 'number') {
        var gap = a > b ? a - b : b - a;
        // Any step closer counts, since a work list grows and shrinks.
        if (gaps[loop] < 0 || gap < gaps[loop]) turns[loop] = 0;
        gaps[loop] = gap;
      }
      if (watching) watch(a, operator, b, alternatives);
      return operate(operator, a, b);
    },
    enter: function (loop) {
      if (generation !== shared.generation) reload();
      turns[loop] = totals[loop] = 0;
      gaps[loop] = -1;
    },
    turn: function (loop) {
      var most = gaps[loop] < 0 ? TURNS_UNMEASURED : TURNS_WITHOUT_PROGRESS;
      var stalled = ++turns[loop];
      var isLong = stalled === most / MARGIN || ++totals[loop] === TURNS_UNMEASURED / MARGIN;
      if (watching && isLong) log('e', loop);
      if (!impatient || stalled !== most) return;
      log('e', loop);
      throw new Error('bugbait: this loop is endless');
    },
  };
  return HELPER.board;
}
