export const paths = ['a.go'];
export const wrap = (snippet) => `package a\n\nfunc f() {\n\tstart()\n${snippet}\n}\n`;

export const examples = {
  platform: [
    ['if runtime.GOOS != "js" {\na = 5\n}', '5 → 6'],
    ...(process.platform === 'win32' ? [] : [['if runtime.GOOS == "windows" {\na = 1\n}']]),
  ],
  unused: [
    [
      '_ = func() (int, bool, error) { return -1, false, errors.New("a") }',
      'errors.New("a") → nil',
    ],
    [
      '_ = func() (int, error) {\nif err != nil {\nreturn 0, err\n}\nreturn 0, nil }',
      'err != nil → false',
      '0 → 1',
    ],
  ],
  logging: [
    ['log.Printf("%d", n+1)'],
    ['s.logger.With("n", n+1).Info("done")'],
    ['log.Info().Int("n", n+1).Msg("done")'],
    ['if err := save(5); err != nil {\nslog.Error("save", "err", err)\n}', '5 → 6'],
    ['if bad {\nlog.Fatal(n + 1)\n}', 'bad → true', 'bad → false', 'log.Fatal(n + 1) →'],
    ['hits.WithLabelValues("a").Inc()'],
    ['fmt.Fprintln(os.Stderr, n+1)'],
  ],
  timing: [
    ['time.Sleep(2 * time.Second)'],
    ['ctx, cancel := context.WithTimeout(ctx, 5*time.Second)'],
    ['c := Client{Timeout: 30 * time.Second, Limit: 5}', '5 → 6'],
  ],
  capacity: [['xs := make([]int, 5, n+1)', '5 → 6'], ['m := make(map[int]int, n*2)']],
  flags: [['n := flag.Int("n", 3, "count")'], ['cmd.Flags().BoolVarP(&v, "v", "v", false, "")']],
  unreachable: [['panic("unreachable")']],
  kept: [
    '_ = func() (int, bool, error) { return n + 1, true, ErrBusy }',
    '_ = func() (int, error) { return n + 1, err }',
    'fmt.Fprintf(w, "%d", n+1)',
    'y := math.Log(x + 1)',
    'c := make(chan int, 1)',
  ],
};
