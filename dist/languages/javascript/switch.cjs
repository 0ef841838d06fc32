// Copied to the end of a switched file; see model/switch.ts. It is one hoisted function in old
// syntax, so that it works before the file has run and passes any compiler. It relies on no global's
// name, since the file may have its own `String` or `undefined`. It gives the file's switches.
//
// A runner's hooks talk to it through `process[Symbol.for('bugbait')]`: `currentTest(globalThis)`
// names the running test, and raising `generation` has it read `active` again. A subprocess is
// named by BUGBAIT_TEST. `allOff` overrides `active`, and `outlived` is set when code that was
// loaded in an earlier generation runs. In a replay, `only` (for a subprocess, BUGBAIT_ONLY) is
// the one key that is on, and nothing is logged. They hand `noticeText` what a function was turned into.
/* global FOLDER */
/* eslint-disable @typescript-eslint/no-unused-vars */
function HELPER() {
  if (HELPER.switches) return HELPER.switches;
  // The rest has a function of its own, or every site would pay for making the closures in it.
  HELPER.switches = (function () {
    var world;
    try {
      world = globalThis.globalThis;
    } catch (error) {
      // The file has a `globalThis` of its own.
    }
    if (!world) world = HELPER.constructor('return this')();
    var name = world.Symbol.for('bugbait');
    var host = world.process;
    if (!host || !host._kill) {
      // The sandbox of a VM context was made by the code outside it. In a sealed context, or outside
      // Node, this throws, and the file gets plain probes.
      world = world.constructor.constructor('process._kill.name; return globalThis')();
      host = world.process;
    }
    var shared = host[name] || (host[name] = { generation: 0 });
    // Where no hook came first, these are taken now, before most tests put their mocks in place.
    if (!shared.io) {
      var fs = builtIn('fs');
      shared.io = {
        open: fs.openSync,
        read: fs.readSync,
        write: fs.writeSync,
        close: fs.closeSync,
      };
    }
    var io = shared.io;
    var env = shared.env || (shared.env = world.Object.assign({}, host.env));
    var slot = FOLDER + '/' + (env.BUGBAIT_SLOT || 0) + '/';
    var isSame = world.Object.is;
    var Bytes = world.Uint8Array;
    var fromCodes = world.String.fromCharCode;
    var generation, on, only, watching, logged, tally;

    function withFile(file, flags, use) {
      function attempt() {
        var descriptor = io.open(slot + file, flags);
        use(descriptor);
        io.close(descriptor);
      }
      try {
        attempt();
      } catch (error) {
        try {
          // mock-fs works beneath the functions of `fs`.
          var binding = host.binding('fs');
          var mock = binding._mockedBinding;
          if (mock) binding._mockedBinding = null;
          attempt();
          if (mock) binding._mockedBinding = mock;
        } catch (again) {
          host._kill(host.pid, 9);
        }
      }
    }

    function reload() {
      var words = [];
      only = shared.only || env.BUGBAIT_ONLY;
      if (only) words = [only];
      else if (!shared.allOff) {
        withFile('active', 'r', function (descriptor) {
          var bytes = new Bytes(65536);
          words = fromCodes.apply(null, bytes.subarray(0, io.read(descriptor, bytes))).split(' ');
        });
      }
      if (on) shared.outlived = true;
      generation = shared.generation;
      watching = words.indexOf('watch') >= 0;
      on = [];
      for (var at = 0; at < words.length; at++) if (+words[at]) on[+words[at]] = true;
      logged = { r: [], d: [], u: [], t: [], c: {} };
      // All files count together.
      if (!shared.tally || shared.tally.generation !== generation)
        shared.tally = { generation: generation, hits: 0, next: 1024 };
      tally = shared.tally;
    }

    function log(kind, key) {
      if (only) return;
      var test = (shared.currentTest && shared.currentTest(world)) || env.BUGBAIT_TEST || '';
      if (logged[kind][key] === test) return;
      logged[kind][key] = test;
      withFile('log', 'a', function (descriptor) {
        io.write(descriptor, kind + ' ' + key + ' ' + test.replace(/\n/g, ' ') + '\n');
      });
    }

    /** A function's text may be run where no switch reaches, so the sites in it are logged. */
    function noticeText(text) {
      // A compiler may write 1000 as 1e3.
      var sites = /\.bugbaitSite\(\s*([\de]+)/g;
      for (var site; (site = sites.exec(text));) log('t', +site[1]);
    }

    function watchTexts() {
      shared.noticeText = noticeText;
      var functions = world.Object.getPrototypeOf(HELPER);
      var realms = shared.realms || (shared.realms = new world.WeakMap());
      var isWrapped = realms.has(functions);
      realms.set(functions, noticeText);
      if (isWrapped) return;
      var original = functions.toString;
      var apply = world.Reflect.apply;
      var wrapped = new world.Proxy(original, {
        apply: function (target, self, args) {
          var text = apply(original, self === wrapped ? original : self, args);
          realms.get(functions)(text);
          return text;
        },
      });
      // So that a runner's hooks do not take it for a test's doing.
      realms.set(wrapped, noticeText);
      world.Object.defineProperty(functions, 'toString', { value: wrapped });
    }

    function builtIn(id) {
      return host.getBuiltinModule ? host.getBuiltinModule(id) : host.mainModule.require(id);
    }

    function startsBelow(top, files) {
      function hex(text) {
        return builtIn('buffer').Buffer.from(text).toString('hex');
      }
      var pid = host.pid;
      if (host.platform !== 'linux') {
        var words = [host.execPath].concat(host.execArgv, host.argv.slice(1));
        var variables = '';
        for (var key in env) variables += key + '=' + env[key] + '\x00';
        return [pid, hex(host.cwd()), hex(words.join('\x00')), hex(variables)].join(':');
      }
      var call = (env.BUGBAIT_CALL || '').split(' ');
      var starts = [];
      while (pid > 1 && pid !== top) {
        var at = '/proc/' + pid + '/';
        var line = +call[0] === pid ? call[1] : files.readFileSync(at + 'cmdline', 'hex');
        var folder = files.readlinkSync(at + 'cwd', 'hex');
        starts.push([pid, folder, line, files.readFileSync(at + 'environ', 'hex')].join(':'));
        pid = +/PPid:\s*(\d+)/.exec(files.readFileSync(at + 'status', 'latin1'))[1];
      }
      return pid === top ? starts.join(' ') : '';
    }

    /** Tells how this process was started, if that is asked. No test may fail for it. */
    function record() {
      var descriptor;
      try {
        // To read and append, and never to create.
        var files = builtIn('fs');
        descriptor = io.open(slot + 'record', files.constants.O_RDWR | files.constants.O_APPEND);
        var head = new Bytes(20);
        io.read(descriptor, head, 0, 20, 0);
        var top = +fromCodes.apply(null, head).split('\n')[0];
        if (files.fstatSync(descriptor).size < 4194304)
          io.write(descriptor, startsBelow(top, files) + '\n');
      } catch (error) {
        if (descriptor) io.write(descriptor, '\n');
      }
      if (descriptor) io.close(descriptor);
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
        else if (!isSame(operate(operator, a, b), operate(alternatives[at + 1], left, right)))
          log('d', alternatives[at]);
      }
    }

    reload();
    if (watching && !shared.isRecorded) record();
    shared.isRecorded = true;
    watchTexts();
    return {
      bugbaitSite: function (key) {
        if (generation !== shared.generation) reload();
        log('r', key);
        if (++tally.hits !== tally.next) return;
        tally.next *= 2;
        log('c', tally.hits);
      },
      on: function (key) {
        return on[key] === true;
      },
      note: function (key) {
        if (watching && key) log('d', key);
      },
      value: function (key, value) {
        if (watching && value !== void 0) log('d', key);
        return value;
      },
      compare: function (a, operator, b, alternatives) {
        if (watching) watch(a, operator, b, alternatives);
        return operate(operator, a, b);
      },
    };
  })();
  return HELPER.switches;
}
