import { insert } from '../../model/edit.js';
import type { FileToProbe, Instrumentation, ProbeWriter } from '../../model/instrumentation.js';
import type { Node } from '../../model/language.js';

/** What a mutant or a probe can make GCC say. Unlike Clang, it has no name for all warnings. */
const WARNINGS = `pragmas pedantic declaration-after-statement overlength-strings unused-variable
  unused-parameter unused-function unused-value unused-result unused-but-set-variable
  unused-but-set-parameter unused-const-variable unused-macros parentheses dangling-else empty-body
  logical-not-parentheses logical-op type-limits tautological-compare bool-compare address
  int-in-bool-context duplicated-cond duplicated-branches return-type implicit-fallthrough
  switch-unreachable uninitialized maybe-uninitialized array-bounds stringop-overflow
  stringop-overread stringop-truncation format-overflow format-truncation nonnull null-dereference
  restrict use-after-free free-nonheap-object dangling-pointer div-by-zero overflow strict-overflow
  conversion sign-conversion sign-compare shift-count-overflow shift-count-negative shift-overflow
  aggressive-loop-optimizations infinite-recursion alloc-size-larger-than memset-transposed-args
  misleading-indentation zero-as-null-pointer-constant missing-declarations redundant-decls
  stack-protector inline suggest-attribute=const suggest-attribute=pure suggest-attribute=noreturn`;

const SILENCER = [
  '#if defined(__clang__)',
  '#pragma clang diagnostic ignored "-Weverything"',
  '#elif defined(__GNUC__)',
  ...WARNINGS.split(/\s+/).map((name) => `#pragma GCC diagnostic ignored "-W${name}"`),
  '#endif',
  '#line 1\n',
].join('\n');

/** What both runtimes start with: an include guard, and the way to the C library. */
const PRELUDE = `#ifndef HELPER_DEFINED
#define HELPER_DEFINED
#define HELPER_TEXT(name) #name
#define HELPER_JOIN(prefix, name) __asm__(HELPER_TEXT(prefix) name)
#define HELPER_LIBC(name) HELPER_JOIN(__USER_LABEL_PREFIX__, name)
#if defined(__APPLE__) || defined(__FreeBSD__)
extern int *HELPER_errno(void) HELPER_LIBC("__error");
#elif defined(_WIN32)
extern int *HELPER_errno(void) HELPER_LIBC("_errno");
#else
extern int *HELPER_errno(void) HELPER_LIBC("__errno_location");
#endif
extern void HELPER_exit(int) HELPER_LIBC("_exit");
`;

/** In octal, because a hexadecimal escape would swallow the digits after it. */
function stringLiteral(text: string): string {
  const bytes = [...Buffer.from(text)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`);
  return `"${bytes.join('')}"`;
}

/** Where statements start that may belong to a macro before them: `for_each(item) use(item);`. */
function afterMacros(root: Node): Set<number> {
  const starts = new Set<number>();
  for (const block of root.descendantsOfType(['compound_statement', 'case_statement'])) {
    const items = block.hasError ? block.namedChildren.filter((n) => n.type !== 'comment') : [];
    items.forEach(({ type, startIndex }, index) => {
      if (items[index - 1]?.hasError && type !== 'declaration') starts.add(startIndex);
    });
  }
  return starts;
}

/** Switches log their sites with this too, through a helper of another name. */
export function probeWriter({ root, text, runtime }: FileToProbe, name: string): ProbeWriter {
  const governed = afterMacros(root);
  // A file without functions may be a table that is included in the middle of an expression.
  const hasCode = root.descendantsOfType('compound_statement').length > 0;
  return {
    seesLoading: hasCode,
    silencers: hasCode ? [insert(0, SILENCER)] : [],
    define({ folder = '', keyLimit, loadKey }) {
      const onLoad = `__attribute__((constructor)) static void HELPER_load(void) { HELPER(${loadKey}); }`;
      const code = runtime.slice(runtime.indexOf('*/\n') + 3);
      const helper = `${PRELUDE}${code}${loadKey === undefined ? '' : onLoad}\n#endif\n`
        .replaceAll('KEY_LIMIT', String(keyLimit))
        .replace('FOLDER', () => stringLiteral(folder))
        .replaceAll('HELPER', name);
      return hasCode ? [insert(0, `${helper}#line 1\n`)] : [];
    },
    wrap({ form, start }, key) {
      const call = `${name}(${key})`;
      if (form === 'body') return [`{ ${call}; `, ' }'];
      const isAlone = form === 'branch' || governed.has(start);
      return [isAlone ? `if (${call}, 0) {} else ` : `${call}; `, ''];
    },
    placebo({ form, start }) {
      if (form === 'body') return ['{ (void)0; ', ' }'];
      return [form === 'branch' || governed.has(start) ? 'if (0) {} else ' : '(void)0; ', ''];
    },
    breakBuild({ start }) {
      const directive = /(\\\r?\n|\/\*[^]*?\*\/|[^\r\n])*/y;
      directive.lastIndex = start;
      directive.exec(text);
      const end = directive.lastIndex;
      const next = text.indexOf('\n', end) + 1;
      // A stray character moves no line, but before a directive it would hide that.
      const isDirective = /^[ \t]*(#|\/\*)/.test(text.slice(next, next + 200));
      return isDirective ? insert(end, '\n#error built') : insert(next, '@');
    },
  };
}

export const instrumentation: Instrumentation = {
  runtime: 'c/probe.h',
  writerFor: (file) => probeWriter(file, `bugbait_${file.id}`),
};
