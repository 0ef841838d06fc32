import type { FastPath } from '../../model/fast-path.js';
import type { Launch } from '../../model/suite.js';
import { callWith } from '../command/call.js';
import { toWords } from '../command/words.js';
import type { Invocation, Variables } from '../runner.js';
import { withNotes } from '../shared/notes.js';
import { encodeSelection } from '../shared/selection.js';

export const FAILURE = /^ {2}● (?!Test suite failed to run|Console$|process\.exit called)(.+)/m;
const FAILED_FILE = /^ ?FAIL +(.+?)(?: \([^()]*\))?$/m;

/** `env` brings in the preload. */
export function fastPath(call: Invocation, step: Launch, env: Variables): FastPath {
  const launch = { ...step, env: { ...step.env, ...env } };
  return withNotes(launch, 'always', (fileFor, ranInBand) => ({
    env,
    narrowed(selection) {
      const BUGBAIT_SELECTION = encodeSelection(selection);
      if (!BUGBAIT_SELECTION) return [];
      // It runs in band, where a handle that a test leaves open keeps jest from ending.
      // That must show if it would keep the command from ending too.
      if (selection.whole && ranInBand())
        return [{ ...launch, env: { ...launch.env, BUGBAIT_SELECTION } }];
      const command = callWith(call, [...toWords('--forceExit'), ...call.args]);
      const hidden = JSON.parse(step.env.BUGBAIT_JEST_HIDDEN ?? '[]') as string[];
      const BUGBAIT_JEST_HIDDEN = JSON.stringify(['--forceExit', ...hidden]);
      const own = { ...launch.env, BUGBAIT_SELECTION, BUGBAIT_JEST_HIDDEN };
      return [{ ...launch, command, env: own }];
    },

    failedIn(output) {
      const heading = FAILED_FILE.exec(output);
      if (!heading) return undefined;
      // A project's name may come first, and both may hold spaces.
      const words = heading[1]!.split(' ').slice(-20);
      const file = words.map((_, at) => fileFor(words.slice(at).join(' '))).find(Boolean);
      const [section = ''] = output
        .slice(heading.index + heading[0].length)
        .split(/^ ?(?:FAIL|PASS) /m, 1);
      const name = FAILURE.exec(section)?.[1];
      return file && name ? `${file}::${name}` : file;
    },
  }));
}
