/** Undoes preload.ts, so that tests and their subprocesses get the user's own NODE_OPTIONS. */
module.exports = function unload() {
  const { env } = process;
  if (!env.BUGBAIT_PRELOAD) return;
  const own = (env.NODE_OPTIONS ?? '').replace(env.BUGBAIT_PRELOAD, '').trim();
  if (own) env.NODE_OPTIONS = own;
  else delete env.NODE_OPTIONS;
  delete env.BUGBAIT_PRELOAD;
  delete env.BUGBAIT_SELECTION;
  delete env.BUGBAIT_REPLAY;
};
