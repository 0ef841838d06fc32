// What a runner's hooks share with switched files: see languages/javascript/switch.cjs. It hangs on
// `process`, which jsdom and VM contexts keep, as they do not keep `globalThis`.
const fs = require('node:fs');
const watchTexts = require('./texts.cjs');

const name = Symbol.for('bugbait');
const shared = (process[name] ??= { generation: 0 });
// Taken before any test can mock or replace them.
shared.io ??= { open: fs.openSync, read: fs.readSync, write: fs.writeSync, close: fs.closeSync };
shared.env ??= { ...process.env };
watchTexts(globalThis);

module.exports = shared;
