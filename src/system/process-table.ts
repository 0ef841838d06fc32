import { execFile } from 'node:child_process';
import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { promisify } from 'node:util';

export interface ProcessInfo {
  pid: number;
  parent: number;
  group: number;
  /** Tells a process from a later one with the same id. */
  born: string;
  residentBytes: number;
  /** The most that it has held so far. Known on Linux only. */
  peakBytes?: number;
  /** With that of its ended children. Known on Linux only. */
  cpuSeconds?: number;
  /** Whether a thread of it has a core, or waits for one or for the disk. Known on Linux only. */
  isAwake?(): boolean;
  /** The marks that the process inherited (see process-tree.ts), as one text to search. */
  marks(): string;
}

export const MARK_VARIABLE = 'BUGBAIT_RUN';
const MARK_ENTRY = new RegExp(`(?:^|[\\0 ])${MARK_VARIABLE}=([\\d,]+)`);

/** Shared, since `readFileSync` allocates a large one for each file of unknown size. */
const chunk = Buffer.allocUnsafe(16_384);

function readProc(pid: number, name: string): string {
  let file: number | undefined;
  try {
    file = openSync(`/proc/${pid}/${name}`, 'r');
    let text = '';
    // These files fill the buffer unless they end, which saves the read that would say so.
    for (let size = chunk.length; size === chunk.length;) {
      size = readSync(file, chunk);
      text += chunk.toString('latin1', 0, size);
    }
    return text;
  } catch {
    return ''; // It has ended, or belongs to someone else.
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

const AWAKE = /\) [RD] [^)]*$/;

function hasAwakeThread(pid: number): boolean {
  try {
    const threads = readdirSync(`/proc/${pid}/task`);
    return threads.some((thread) => AWAKE.test(readProc(pid, `task/${thread}/stat`)));
  } catch {
    return false; // It has ended.
  }
}

function linuxProcess(pid: number): ProcessInfo[] {
  const stat = readProc(pid, 'stat');
  // The name, in parentheses, may hold anything; the fields after it are numbers.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (!stat || fields[0] === 'Z') return [];
  const marks = () =>
    [
      MARK_ENTRY.exec(readProc(pid, 'environ'))?.[1],
      /^Max file locks +(\d+)/m.exec(readProc(pid, 'limits'))?.[1],
    ].join(',');
  const [parent, group] = [Number(fields[1]), Number(fields[2])];
  let status: string | undefined;
  const bytesIn = (entry: RegExp) =>
    Number(entry.exec((status ??= readProc(pid, 'status')))?.[1] ?? 0) * 1024;
  return [
    {
      pid,
      parent,
      group,
      born: fields[19] ?? '',
      cpuSeconds: fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / 100,
      marks,
      isAwake: () => AWAKE.test(stat) || (fields[17] !== '1' && hasAwakeThread(pid)),
      get residentBytes() {
        return bytesIn(/^VmRSS:\s+(\d+)/m);
      },
      get peakBytes() {
        return bytesIn(/^VmHWM:\s+(\d+)/m);
      },
    },
  ];
}

/** Reads `ps -axEww -o pid=,ppid=,pgid=,rss=,lstart=,command=`, as macOS prints it. */
export function parsePs(output: string): ProcessInfo[] {
  const rows = output.matchAll(/^ *(\d+) +(\d+) +(\d+) +(\d+) +((?:\S+ +){4}\d{4}) (.*)$/gm);
  return [...rows].map(([, pid, parent, group, kilobytes, born = '', command = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    born,
    residentBytes: Number(kilobytes) * 1024,
    marks: () => MARK_ENTRY.exec(command)?.[1] ?? '',
  }));
}

const WINDOWS_QUERY =
  'Get-CimInstance Win32_Process | ForEach-Object { $_.ProcessId, $_.ParentProcessId, $_.WorkingSetSize, $_.CreationDate.Ticks -join " " }';

/**
 * Reads what `WINDOWS_QUERY` prints. Windows keeps a dead parent's id, which may since have been
 * reused, so a "parent" that is younger than its child is dropped.
 */
export function parseWindowsProcesses(output: string): ProcessInfo[] {
  const rows = [...output.matchAll(/^(\d+) (\d+) (\d+) (\d+)\r?$/gm)];
  const births = new Map(rows.map(([, pid, , , born = '0']) => [pid, BigInt(born)]));
  return rows.map(([, pid, parent, bytes, born = '0']) => ({
    pid: Number(pid),
    parent: (births.get(parent) ?? 0n) > BigInt(born) ? 0 : Number(parent),
    group: 0,
    born,
    residentBytes: Number(bytes),
    marks: () => '',
  }));
}

async function outputOf(file: string, args: string[]): Promise<string> {
  const options = { maxBuffer: 1 << 28, env: { ...process.env, LC_ALL: 'C' }, windowsHide: true };
  const result = await promisify(execFile)(file, args, options).catch(() => ({ stdout: '' }));
  return result.stdout;
}

/** Ids of processes that are older than bugbait, for as long as they live. */
let elders = new Set<number>();

/** Polling is most of bugbait's own work in a long run, and the elders cannot be its descendants. */
function linuxYoungsters(pids: number[]): ProcessInfo[] {
  const known = pids.filter((pid) => elders.has(pid));
  const others = pids.filter((pid) => !elders.has(pid)).flatMap(linuxProcess);
  const ownBirth = Number(others.find(({ pid }) => pid === process.pid)?.born);
  const older = others.filter(({ born }) => Number(born) < ownBirth);
  elders = new Set([...known, ...older.map(({ pid }) => pid)]);
  return others.filter(({ pid }) => !elders.has(pid));
}

/**
 * Every live process on the machine; none where the system will not tell. With `onlyYoung`, those
 * that are older than this one may be left out.
 */
export async function listProcesses(onlyYoung = false): Promise<ProcessInfo[]> {
  if (process.platform === 'linux') {
    const pids = readdirSync('/proc').map(Number).filter(Boolean);
    return onlyYoung ? linuxYoungsters(pids) : pids.flatMap(linuxProcess);
  }
  if (process.platform === 'win32') {
    const script = Buffer.from(WINDOWS_QUERY, 'utf16le').toString('base64');
    return parseWindowsProcesses(
      await outputOf('powershell', ['-NoProfile', '-EncodedCommand', script]),
    );
  }
  return parsePs(await outputOf('ps', ['-axEww', '-o', 'pid=,ppid=,pgid=,rss=,lstart=,command=']));
}

/** What tells the process with this id from others that have had it; nothing if it has ended. */
export async function birthOf(pid: number): Promise<string | undefined> {
  const listed = process.platform === 'linux' ? linuxProcess(pid) : await listProcesses();
  return listed.find((info) => info.pid === pid)?.born;
}

/** Listing costs microseconds on Linux, a process on macOS and a PowerShell on Windows. */
export const POLL_MS =
  process.platform === 'linux' ? 100 : process.platform === 'win32' ? 2000 : 500;
