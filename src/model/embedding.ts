// Code that lies in a file of another kind, as in a Vue or Svelte component.
import type { Span } from './edit.js';

export interface Embedding {
  /**
   * A program with the file's length and line breaks, which the parser reads in its place. The
   * file's code keeps its offsets, and the markup gives way to brackets and keywords that join it.
   */
  program: string;
  /** The stretches of `program` that are the file's own code, in order. */
  pieces: (Span & { inMarkup: boolean })[];
  /** Named as in JSX, and each with its name and its value. */
  attributes: (Span & { name: string })[];
  /** What may hold code, but cannot be read. */
  unread: (Span & { cause: string })[];
}
