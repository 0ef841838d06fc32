import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Runner } from '../runner.js';

export const goTest: Runner = {
  languages: ['go'],
  detect: (cwd) =>
    existsSync(join(cwd, 'go.mod'))
      ? { command: 'go test -failfast ./...', evidence: 'go.mod' }
      : undefined,
  // A cached pass is no verdict, and neither is vet's opinion of a mutant.
  env: () => ({ GOFLAGS: `${process.env.GOFLAGS ?? ''} -count=1 -vet=off`.trim() }),
  buildFailure(output) {
    if (!/^FAIL\s+\S+ \[(build|setup) failed\]$/m.test(output)) return undefined;
    return /^\S+\.go:\d+:\d+: (.*)$/m.exec(output)?.[1] ?? 'the build failed';
  },
};
