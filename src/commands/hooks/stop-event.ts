import { addAbortSignal } from 'node:stream';
import { messageOf, UserError } from '../../model/errors.js';

const WAIT_SECONDS = 5;
const MEGABYTES = 16;

export interface StopEvent {
  cwd: string;
  stop_hook_active: boolean;
}

async function readInput(): Promise<unknown> {
  if (process.stdin.isTTY) throw new Error('it is a terminal');
  const late = AbortSignal.timeout(WAIT_SECONDS * 1000);
  const decoder = new TextDecoder();
  let text = '';
  try {
    for await (const chunk of addAbortSignal(late, process.stdin)) {
      text += decoder.decode(chunk as Buffer, { stream: true });
      if (text.length > MEGABYTES * 2 ** 20) throw new Error(`it is over ${MEGABYTES} MB`);
    }
  } catch (error) {
    // A caller may send a whole event and leave the pipe open.
    if (!late.aborted) throw error;
  }
  if (!text.trim()) throw new Error('it is empty');
  return JSON.parse(text);
}

export async function readStopEvent(): Promise<StopEvent> {
  try {
    const event = (await readInput()) as Partial<StopEvent> | null;
    if (typeof event !== 'object' || !event || Array.isArray(event))
      throw new Error('it is not a JSON object');
    const { cwd = '.', stop_hook_active } = event;
    if (typeof cwd !== 'string') throw new Error('cwd is not text');
    // Without it, nothing would end a loop of blocks.
    if (typeof stop_hook_active !== 'boolean')
      throw new Error('stop_hook_active is not true or false');
    return { cwd, stop_hook_active };
  } catch (error) {
    throw new UserError(
      `Could not read a Stop event from standard input: ${messageOf(error)}. See bugbait hook --help.`,
    );
  }
}
