import { insert } from '../../model/edit.js';
import type { Instrumentation } from '../../model/instrumentation.js';
import { embed, packageClause } from './embed.js';
import { switches } from './switches.js';

const PLATFORMS =
  `aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd
  plan9 solaris wasip1 windows zos 386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle
  mips64 mips64le mips64p32 mips64p32le ppc ppc64 ppc64le riscv riscv64 s390 s390x sparc sparc64
  wasm`.split(/\s+/);
const PLATFORM_FILE = new RegExp(`[^/]_(${PLATFORMS.join('|')})\\.go$`);
/** A file that imports C is left out where cgo is off. */
const CONSTRAINT = /^(\/\/(go:build|\s*\+build)\s|import "C")/m;

export const instrumentation: Instrumentation = {
  runtime: 'go/probe.go',
  blocks: ['statement_list', 'import_spec_list'],
  // A comment that touches `import "C"` is C code.
  keepsGapAfter: ['comment'],
  isConditional: ({ path, text }) => PLATFORM_FILE.test(path) || CONSTRAINT.test(text),
  switches,
  writerFor({ root, text, id, runtime }) {
    const name = `_bugbait_${id}`;
    const clause = packageClause(root);
    return {
      seesLoading: true,
      silencers: [
        insert(clause.start, '//nolint:all\n'),
        insert(text.length, '\n//lint:file-ignore S*,U*,QF* bugbait\n'),
      ],
      define: (values) => embed({ clause, text, runtime }, name, values),
      wrap: ({ form }, key) =>
        form === 'statement' ? [`${name}(${key}); `, ''] : [`(${name}(${key}) == 0 && (`, '))'],
      placebo: ({ form }) => (form === 'statement' ? ['_ = 0; ', ''] : ['(0 == 0 && (', '))']),
      // A type error, since gofmt also reads the files that are not built.
      breakBuild: () => insert(text.length, '\nvar _ int = "built"\n'),
    };
  },
};
