import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Launch } from '../model/suite.js';
import { socketAddress } from './socket-address.js';
import { supervise, type Exit, type Limits } from './supervisor.js';
import { waitFor } from './wait.js';

/** How long a resident may take to undo a project's set-up, once its socket has ended. */
const TEARDOWN_MS = 10_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A line of JSON, or else how the process ended. */
export type Answer = { message: unknown } | { exit: Exit };

/** A supervised process that answers questions, one JSON line each way. */
export interface Resident {
  /** Sends `question`, if any, and waits for a line. A resident that is late is ended, by `time`. */
  ask(question: unknown, limits: Pick<Limits, 'seconds' | 'isOver'>): Promise<Answer>;
  close(): Promise<void>;
}

/** The process gets the address to connect to in BUGBAIT_SOCKET. */
export async function startResident(
  launch: Launch,
  scratch: string,
  { memoryBytes, signal }: Pick<Limits, 'memoryBytes' | 'signal'>,
): Promise<Resident> {
  const address = socketAddress(scratch);
  const server = createServer().listen(address.path);
  await once(server, 'listening').catch((error: unknown) => {
    address.release();
    throw error;
  });
  let socket: Socket | undefined;
  const lines = once(server, 'connection').then(([connection]) => {
    socket = (connection as Socket).on('error', () => undefined);
    const reader = createInterface({ input: socket }).on('error', () => undefined);
    return reader[Symbol.asyncIterator]();
  });

  const closing = new AbortController();
  const env = { ...launch.env, BUGBAIT_SOCKET: address.path };
  let isLate: Limits['isOver'];
  const limits = {
    isOver: (spent: number, busy: number) => isLate?.(spent, busy) === true,
    seconds: Infinity,
    memoryBytes,
    signal: AbortSignal.any([signal, closing.signal]),
  };
  const ended = supervise([{ ...launch, env }], limits).finally(() => {
    socket?.destroy();
    server.close();
    address.release();
  });

  return {
    async ask(question, { seconds, isOver }) {
      let since: { spent: number; busy: number } | undefined;
      let isEnding = false;
      isLate = (spent, busy) => {
        since ??= { spent, busy };
        return (isEnding ||= isOver?.(spent - since.spent, busy - since.busy) === true);
      };
      if (question !== undefined) socket?.write(`${JSON.stringify(question)}\n`);
      let line: string | undefined;
      let late = true;
      const heard = lines.then(
        async (iterator) => void (line = (await iterator.next()).value as string | undefined),
      );
      await waitFor(
        Math.min(seconds * 1000, LONGEST_TIMER_MS),
        Promise.race([heard.catch(() => undefined), ended]).then(() => (late = false)),
      );
      isLate = undefined;
      // What it says while it is being ended is no answer.
      if (line !== undefined && !isEnding) return { message: JSON.parse(line) };
      // Read first: ending the process settles the race too.
      const wasLate = late;
      closing.abort();
      return { exit: { ...(await ended), ...(wasLate && { endedBy: 'time' }) } };
    },
    async close() {
      socket?.end();
      if (socket) await waitFor(TEARDOWN_MS, ended);
      closing.abort();
      await ended;
    },
  };
}
