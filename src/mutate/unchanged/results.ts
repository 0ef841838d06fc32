// In Ruby and Rust, a function's last value is returned with or without `return`.
import { languageOf } from '../../languages/index.js';
import type { Key } from './keys.js';
import type { Shape } from './shape.js';
import { isClause, leavesOf, type Statement, type Unit } from './units.js';

const BRANCHING = /^(if|unless|case|when|(if|match)_expression|match_arm|else_clause)$/;

/** The statements whose value is the function's. */
function lastIn({ statements }: Unit): Set<Statement> {
  const plain = statements.filter(({ shape }) => !isClause(shape));
  const lastUnder = new Map(plain.map((one) => [one.parent, one]));
  const last = new Set<Statement>();
  for (const one of statements) {
    const { parent, shape } = one;
    const isPassedOn = !parent || (last.has(parent) && BRANCHING.test(parent.shape.kind));
    const isLast = isClause(shape) ? BRANCHING.test(shape.kind) : lastUnder.get(parent) === one;
    if (isPassedOn && isLast) last.add(one);
  }
  return last;
}

function returnedBy({ kind, children: [, value] }: Shape): Shape | undefined {
  if (kind === 'return_statement') return value;
  return kind === 'return' && value?.children.length === 1 ? value.children[0] : undefined;
}

/** `model`, a `return`, with another value. */
function returning(model: Shape, value: Shape): Shape {
  const [word, list] = model.children as [Shape, Shape];
  const plain = { ...value, field: '' };
  const given = model.kind === 'return' ? { ...list, children: [plain] } : plain;
  return { ...model, children: [{ ...word }, given] };
}

/**
 * Gives the step that spells the results of `old` as `now` does. They are told by their place, so
 * this is asked before the statements are laid out anew, and the step is taken after.
 */
export function resultsRespeller(old: Unit, now: Unit, key: Key): () => void {
  const applies = now.kind === 'function' && /^(ruby|rust)$/.test(languageOf(now.path)?.name ?? '');
  if (!applies) return () => {};
  const wasLast = lastIn(old);
  const bare = new Set([...lastIn(now)].map(({ shape }) => key(shape)));
  const returns = new Map(
    now.statements.flatMap(({ shape }) => {
      const value = returnedBy(shape);
      return value ? [[key(value), shape] as const] : [];
    }),
  );
  function respelt(one: Statement, isLast: boolean): Shape | undefined {
    const value = returnedBy(one.shape);
    const own = key(value ?? one.shape);
    if (value)
      return bare.has(own) && (wasLast.has(one) || (isLast && !returns.has(own)))
        ? value
        : undefined;
    const model = wasLast.has(one) && !bare.has(own) && returns.get(own);
    return model ? returning(model, one.shape) : undefined;
  }
  return () => {
    const last = lastIn(old);
    for (const one of old.statements) {
      const shape = respelt(one, last.has(one));
      if (shape) Object.assign(one, { shape, leaves: leavesOf(shape) });
    }
  };
}
