// Names a process's first failed test in its output, for failed-in.ts. Reporters leave out the
// file, and would escape parts of a name that was not encoded.
const { Buffer } = require('node:buffer');
const { io } = require('./shared.cjs');

let isAnnounced = false;

module.exports = function announceFailure(test) {
  if (isAnnounced || !test) return;
  isAnnounced = true;
  try {
    io.write(2, `bugbait-failed:${Buffer.from(test).toString('base64')};\n`);
  } catch {
    // The engine does without the name.
  }
};
