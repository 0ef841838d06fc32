import { stripVTControlCharacters } from 'node:util';

const HEAD_BYTES = 128 * 1024;
const TAIL_BYTES = 512 * 1024;

export interface OutputBuffer {
  add(chunk: Buffer): void;
  /** Decoded leniently, without colours. */
  text(): string;
}

/** Takes any amount of output, and keeps its start and its end. */
export function boundedOutput(): OutputBuffer {
  const head: Buffer[] = [];
  const tail: Buffer[] = [];
  let headBytes = 0;
  let tailBytes = 0;
  let dropped = 0;
  return {
    add(chunk) {
      if (headBytes < HEAD_BYTES) {
        head.push(chunk);
        headBytes += chunk.length;
        return;
      }
      tail.push(chunk);
      tailBytes += chunk.length;
      if (tailBytes < 2 * TAIL_BYTES) return;
      const kept = Buffer.from(Buffer.concat(tail.splice(0)).subarray(-TAIL_BYTES));
      dropped += tailBytes - kept.length;
      tail.push(kept);
      tailBytes = kept.length;
    },
    text() {
      const gap = dropped > 0 ? [Buffer.from(`\n[${dropped} bytes left out]\n`)] : [];
      const text = Buffer.concat([...head, ...gap, ...tail]).toString();
      return stripVTControlCharacters(text).replaceAll('\r\n', '\n');
    },
  };
}

const TAIL_LINES = 40;
const TAIL_CHARACTERS = 6000;

/** As much of the end of some output as an error message should show. */
export function tailOf(output: string): string {
  return output.trimEnd().slice(-TAIL_CHARACTERS).split('\n').slice(-TAIL_LINES).join('\n');
}
