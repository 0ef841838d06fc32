// The ways in which tests share state. A shape gives declarations, as `[tag, ...parts]` trees that
// printers.js spells, and the steps that tests take, in order. A step is a call and how its result
// is checked: 'exact', 'weak' or 'none'. `n` keeps names apart, and `draw` makes the choices.

const fn = (name, ...body) => ['function', name, ['block', ...body]];
const procedure = (name, ...body) => ['procedure', name, ['block', ...body]];
const when = (condition, ...body) => ['if', condition, ['block', ...body]];
const run = (name, a, b) => ['statement', ['call', name, a, b]];
const reader = (name, value) => fn(name, ['return', value]);

export const SHAPES = {
  /** Early tests count without looking, and a later one checks the total. */
  counter: (n, { value, condition, step, loosely }) => ({
    declarations: [
      ['cell', `count${n}`],
      procedure(`visit${n}`, when(condition(), ['write', `count${n}`, '+=', value()])),
      reader(`visits${n}`, ['read', `count${n}`]),
    ],
    steps: [
      ...[1, 2, 3].map(() => step(`visit${n}`, 'none')),
      step(`visits${n}`, loosely('exact')),
    ],
  }),

  registry: (n, { value, condition, step, loosely }) => ({
    declarations: [
      ['list', `members${n}`],
      fn(`enrol${n}`, when(condition(), ['append', `members${n}`, 'a']), ['return', value()]),
      reader(`enrolled${n}`, ['length', `members${n}`]),
    ],
    steps: [
      ...[1, 2, 3].map(() => step(`enrol${n}`, loosely('weak'))),
      step(`enrolled${n}`, 'exact'),
    ],
  }),

  /** The test that checks a value is not the one that computes it. */
  cache: (n, { value, step, small, pick }) => {
    const [a, b] = [small(), small()];
    return {
      declarations: [
        ['map', `prices${n}`],
        fn(`price${n}`, when(['lacks', `prices${n}`, 'a'], ['put', `prices${n}`, 'a', value()]), [
          'return',
          ['get', `prices${n}`, 'a'],
        ]),
        reader(`quote${n}`, ['call', `price${n}`, 'a', ['infix', 'b', '+', 1]]),
      ],
      steps: [
        step(`price${n}`, pick(['none', 'weak']), a, b + 1),
        step(`quote${n}`, 'exact', a, b),
      ],
    };
  },

  /** Without the set-up call the second test fails alone, but passes after the first. */
  setUp: (n, { step, small }) => ({
    declarations: [
      ['cell', `rate${n}`],
      procedure(`prepare${n}`, ['write', `rate${n}`, '=', small() + 1]),
      fn(`charge${n}`, run(`prepare${n}`, 'a', 'b'), [
        'return',
        ['infix', 'a', '+', ['read', `rate${n}`]],
      ]),
    ],
    steps: [step(`prepare${n}`, 'none'), step(`charge${n}`, 'exact')],
  }),

  /** Each mutant upsets the balance, and two together restore it. */
  pair: (n, { step }) => ({
    declarations: [
      ['cell', `held${n}`],
      procedure(`hold${n}`, ['write', `held${n}`, '+=', 1]),
      procedure(`release${n}`, ['write', `held${n}`, '-=', 1]),
      reader(`balance${n}`, ['read', `held${n}`]),
    ],
    steps: [step(`hold${n}`, 'none'), step(`release${n}`, 'none'), step(`balance${n}`, 'exact')],
  }),

  /** A function runs while the code loads, and again in a test that hardly looks. */
  loading: (n, { value, step, small, loosely }) => ({
    declarations: [
      ['constant', `BASE${n}`, small()],
      reader(`scale${n}`, value()),
      ['computed', `LIMIT${n}`, ['call', `scale${n}`, `BASE${n}`, small()]],
      reader(`room${n}`, ['infix', ['loaded', `LIMIT${n}`], '-', 'a']),
    ],
    steps: [step(`scale${n}`, 'none'), step(`room${n}`, loosely('exact'))],
  }),

  /** A package remembers the first value for a key, and outlives a reload of the project. */
  packageMemory: (n, { value, step, small, loosely }) => {
    const [a, b] = [small(), small()];
    return {
      declarations: [reader(`settle${n}`, ['ledger', 'keep', `slot${n}`, value()])],
      steps: [step(`settle${n}`, 'none', a, b), step(`settle${n}`, loosely('exact'), a, b)],
    };
  },

  /** A package's total grows with every run in one process, until a bound breaks. */
  packageTotal: (n, { value, step, pick }) => ({
    declarations: [reader(`book${n}`, ['ledger', 'add', `slot${n}`, value()])],
    steps: [step(`book${n}`, 'none'), step(`book${n}`, pick(['weak', 'weak', 'exact']))],
  }),

  /** No state. One in ten has a loop that a mutant can make endless, which costs seconds. */
  pure: (n, { value, condition, step, loosely, oneIn }) => ({
    declarations: [
      fn(
        `grade${n}`,
        when(condition(), ['return', value()]),
        oneIn(10)
          ? ['while', ['infix', 'a', '<', 'b'], ['block', ['assign', 'a', '+=', 2]]]
          : ['twice', ['block', ['assign', 'a', '-=', 'b']]],
        ['return', value()],
      ),
    ],
    steps: [step(`grade${n}`, loosely('exact')), step(`grade${n}`, loosely('weak'))],
  }),
};
