/** What a copy and the checkout each provide, for a workspace to be built on. */
import type { Source } from '../model/source.js';
import type { Environment } from '../system/supervisor.js';
import type { Freshener } from './freshness.js';
import type { Guard } from './guard.js';
import type { Place } from './home.js';

export interface WorkspaceOptions {
  isolate: boolean;
  /** Which copy to use under `isolate`. Each worker has its own, and its own `scratch`. */
  worker?: number;
  /** The test commands, as for the checkout. */
  commands: readonly string[];
  /** The files that may be planted. A copy has them as they were planned. */
  sources?: readonly Source[];
}

export interface Ground {
  place: Place;
  guard: Guard;
  freshener: Freshener;
  env?: Environment;
  afterRun(): void;
  close(finished: boolean): Promise<void>;
}
