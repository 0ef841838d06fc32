// The resident's side of model/fast-path.ts, for runners on Node.
const { connect } = require('node:net');
const { createInterface } = require('node:readline');
const shared = require('./shared.cjs');

const { exit } = process;
const { parse, stringify } = JSON;

/** `prepare` gives the function from a selection to its reply. If it throws, that is the reason why not. */
module.exports = async function serve(prepare, finish = () => exit(0)) {
  const socket = connect(process.env.BUGBAIT_SOCKET);
  delete process.env.BUGBAIT_SOCKET;
  const lines = createInterface({ input: socket })[Symbol.asyncIterator]();
  const reply = (message) => socket.write(`${stringify(message)}\n`);
  let run;
  try {
    run = await prepare();
    reply({});
  } catch (error) {
    reply({ unable: String(error?.message ?? error).split('\n')[0] });
  }
  for await (const line of lines) {
    shared.generation += 1;
    reply(await run(parse(line)));
  }
  finish();
};
