export const paths = ['a.rb'];
export const wrap = (snippet) => `def f(n)\n  start\n${snippet}\n  nil\nend\n`;

export const examples = {
  logging: [
    ['logger.info "n is #{n + 1}"'],
    ['Rails.logger.debug { "n is #{n + 1}" }'],
    ['@logger&.warn(n + 1) if n > 2'],
    ['unless n > 2\n  warn n + 1\nend'],
    ['$stderr.puts n + 1'],
    ['StatsD.increment("a", 2)'],
    ['logger.info(n) if save(n)', 'save(n) → true', 'save(n) → false'],
  ],
  timing: [['sleep 2 * n'], ['x = get(timeout: 30, limit: 5)', '5 → 6']],
  capacity: [['cache_size = 128']],
  flags: [['opts.on("-n", Integer, 3)']],
  imports: [['require "json"']],
  entry: [['main(2) if __FILE__ == $0']],
  unreachable: [['raise NotImplementedError'], ['raise "unreachable"']],
  kept: ['puts n + 1', 'y = Math.log(n + 1)', 'raise ArgumentError'],
};
