export const paths = ['a.go'];
export const wrap = (snippet) => `package a\n\nfunc f() {\n\tstart()\n${snippet}\n}\n`;

export const examples = {
  ...(process.platform !== 'win32' && { platform: [['if runtime.GOOS == "windows" {\na = 1\n}']] }),
  logging: [
    ['log.Printf("%d", n+1)'],
    ['s.logger.With("n", n+1).Info("done")'],
    ['log.Info().Int("n", n+1).Msg("done")'],
    ['if err := save(5); err != nil {\nslog.Error("save", "err", err)\n}', '5 → 6'],
    ['if bad {\nlog.Fatal(n + 1)\n}', 'bad → true', 'bad → false', 'log.Fatal(n + 1) →'],
    ['hits.WithLabelValues("a").Inc()'],
  ],
  timing: [
    ['time.Sleep(2 * time.Second)'],
    ['ctx, cancel := context.WithTimeout(ctx, 5*time.Second)'],
    ['c := Client{Timeout: 30 * time.Second, Limit: 5}', '5 → 6'],
  ],
  capacity: [['xs := make([]int, 5, n+1)', '5 → 6'], ['m := make(map[int]int, n*2)']],
  flags: [['n := flag.Int("n", 3, "count")'], ['cmd.Flags().BoolVarP(&v, "v", "v", false, "")']],
  unreachable: [['panic("unreachable")']],
  kept: ['fmt.Fprintf(w, "%d", n+1)', 'y := math.Log(x + 1)', 'c := make(chan int, 1)'],
};
