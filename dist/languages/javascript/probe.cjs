// Copied to the end of a file that has probes or traps. It is one hoisted function in old syntax,
// so that it works before the file has run, as in a circle of imports, and passes any compiler.
/* global FOLDER */
/* eslint-disable @typescript-eslint/no-unused-vars */
function HELPER(key) {
  if (HELPER[key]) return;
  var folder = FOLDER;
  var world;
  try {
    world = globalThis.globalThis;
  } catch (error) {
    // The file has a `globalThis` of its own.
  }
  var host;
  try {
    if (!world) world = HELPER.constructor('return this')();
    host = world.process;
    // The sandbox of a VM context was made by the code outside it.
    if (!host || !host._kill) host = world.constructor.constructor('return process')();
  } catch (error) {
    // It is sealed, or this is not Node.
  }
  if (folder === null) {
    // Tests mock `exit` and `kill`, and in a worker `exit` ends only the thread.
    try {
      host._kill(host.pid, 9);
      host.reallyExit(97);
    } catch (error) {
      // With no process in sight, the time limit ends the run.
    }
    for (;;);
  }
  HELPER[key] = true;
  try {
    if (!HELPER.create) {
      // Taken when the file loads, which is before most tests put their mocks in place.
      var fs = host.getBuiltinModule ? host.getBuiltinModule('fs') : host.mainModule.require('fs');
      HELPER.close = fs.closeSync;
      HELPER.create = fs.openSync;
    }
    create();
  } catch (error) {
    var binding, mock;
    try {
      // mock-fs works beneath the functions of `fs`.
      binding = host.binding('fs');
      mock = binding._mockedBinding;
      if (mock) binding._mockedBinding = null;
      create();
    } catch (again) {
      // A probe that cannot write stays silent.
    }
    if (mock) binding._mockedBinding = mock;
  }

  function create() {
    HELPER.close(HELPER.create(folder + '/' + key, 'a'));
  }
}
