import { toWords, type Word } from '../command/words.js';

/** Puts flags before the packages, but after `-C`, which must stay first. */
export function withFlags(args: Word[], ...flags: string[]): Word[] {
  const first = args[0]?.value ?? '';
  return args.toSpliced(
    first === '-C' ? 2 : Number(first.startsWith('-C=')),
    0,
    ...toWords(...flags),
  );
}

const VALUED =
  /^--?(test\.)?(C|p|o|asmflags|buildmode|compiler|gccgoflags|gcflags|installsuffix|ldflags|mod|modfile|overlay|pgo|pkgdir|tags|toolexec|covermode|coverpkg|vet|bench|benchtime|blockprofilerate|count|cpu|fuzztime|fuzzminimizetime|list|memprofilerate|mutexprofilefraction|outputdir|parallel|run|shuffle|skip|timeout)$/;
const UNVALUED =
  /^--?(test\.)?(a|n|v|x|race|msan|asan|cover|work|buildvcs|linkshared|modcacherw|trimpath|json|artifacts|benchmem|failfast|fullpath|short)$|^-[^=]+=/;

/** The arguments with these packages in place of the user's, if it is certain which those are. */
export function withPackages(args: Word[], directories: string[]): Word[] | undefined {
  let start = 0;
  for (; args[start]?.value.startsWith('-'); start++) {
    if (VALUED.test(args[start]!.value)) start++;
    else if (!UNVALUED.test(args[start]!.value)) return undefined;
  }
  const next = args.findIndex(({ value }, at) => at >= start && value.startsWith('-'));
  const own = args.slice(start, next < 0 ? undefined : next);
  // Single files are not their package, and a variable may hold flags too.
  const isUnclear = ({ value, text }: Word) =>
    value.endsWith('.go') || (/[$`]/.test(text) && !/^(\$\(|`)go list /.test(text));
  return own.some(isUnclear)
    ? undefined
    : args.toSpliced(start, own.length, ...toWords(...directories));
}
