import { insert, type Instrumentation } from '../../model/language.js';
import { bytesLiteral } from '../literals.js';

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
  writerFor({ root, text, id, runtime }) {
    const name = `_bugbait_${id}`;
    const code = runtime.replaceAll('HELPER', name);
    const imports = [...code.matchAll(/^\t(\w+ "[\w/]+")$/gm)].map(([, one]) => `; import ${one}`);
    const clause = root.namedChildren.find(({ type }) => type === 'package_clause');
    const [top, afterClause] = [clause?.startIndex ?? 0, clause?.endIndex ?? 0];
    return {
      seesLoading: true,
      silencers: [
        insert(top, '//nolint:all\n'),
        insert(text.length, '\n//lint:file-ignore S*,U*,QF* bugbait\n'),
      ],
      define({ folder = '', keyLimit, loadKey }) {
        const helper = code
          .slice(code.indexOf('\nvar '))
          .replace('KEY_LIMIT', String(keyLimit))
          .replace('FOLDER', () => bytesLiteral(folder));
        const onLoad = loadKey === undefined ? '' : `\nvar _ = ${name}(${loadKey})\n`;
        return [insert(afterClause, imports.join('')), insert(text.length, helper + onLoad)];
      },
      wrap: ({ form }, key) =>
        form === 'statement' ? [`${name}(${key}); `, ''] : [`(${name}(${key}) == 0 && (`, '))'],
      // A type error, since gofmt also reads the files that are not built.
      breakBuild: () => insert(text.length, '\nvar _ int = "built"\n'),
    };
  },
};
