// Names vitest's tasks as model/fast-path.ts wants them.
const names = new WeakMap();

/** The task and the suites round it, outermost first, without the file. */
function lineOf(task) {
  return !task || task.filepath ? [] : [...lineOf(task.suite), task];
}

/** `FILE::NAME`; or `FILE` for what is no test, or may run beside others. */
exports.nameOf = function (file, task) {
  if (!task || task.type === 'suite') return file;
  if (!names.has(task)) {
    const line = lineOf(task);
    const name = line
      .map((one) => one.name)
      .filter(Boolean)
      .join(' > ')
      .replace(/\n/g, ' ');
    names.set(task, line.some((one) => one.concurrent) ? file : `${file}::${name}`);
  }
  return names.get(task);
};
