// The runner's side of notes.ts.
const { appendFileSync } = require('node:fs');

const file = process.env.BUGBAIT_NOTES;
const noted = new Set();

/** Does nothing outside the probe run and a resident. */
module.exports = function note(line) {
  if (!file || noted.has(line)) return;
  noted.add(line);
  appendFileSync(file, `${line}\n`);
};
