export const paths = ['a.rb'];

/** By operator: a snippet, then every mutant that the operator makes of it. */
export const examples = {
  comparison: [
    ['x = (a..b)', 'x = (a...b)'],
    ['x = s[a..]'],

    ['x = a > b', 'x = a >= b'],
    ['x = s =~ /a/', 'x = s !~ /a/'],
    ['x = n if /(?<n>a)/ =~ s'],
  ],
  arithmetic: [
    ['a += b * a', 'a -= b * a', 'a += b / a'],
    ['x = "a" + s; x = [a] * b'],
    ['x = <<~T\n  #{a + b}\nT', 'x = <<~T\n  #{a - b}\nT'],
  ],
  logic: [
    ['x = a&.size', 'x = a.size'],
    ['x = a || []', 'x = a'],
    ['x = a || "a"', 'x = a'],
    ['x = a || b', 'x = a && b'],
    ['x = a ||\n  []', 'x = a'],

    ['x = !a && b', 'x = true && b', 'x = !a && true'],
    ['x = (not a or b)', 'x = (false or b)', 'x = (not a or false)'],
    ['g(a) and return', 'g(a) or return'],
    ['x = a.admin? || b', 'x = false || b', 'x = a.admin? || false'],
  ],
  constant: [
    ['g true, -2.abs', 'g false, -2.abs', 'g true, -3.abs'],
    ['case a; in [1] then b; end', 'case a; in [0] then b; end'],
    ['sig { returns(T.any(1)) }'],
  ],
  return: [
    ['return a unless b', 'return nil unless b'],
    ['def g(a) a.size end', 'def g(a) nil end'],
    ['def g(a) = a + a', 'def g(a) = nil'],
    ['def g(a) if a then :x else nil end end', 'def g(a) if a then nil else nil end end'],
    ['def initialize(a) a.size end'],
    ['return nil if a; return *b'],
  ],
  swap: [['x = [a, b].max', 'x = [a, b].min']],
  loop: [
    ['a.each { next }', 'a.each { break }'],
    ['until a do break end', 'until a do next end'],
    ['while a do g { next } end'],
  ],
  branch: [
    ['g unless a', 'g unless true', 'g unless false'],
    ['x = a ? b : s', 'x = true ? b : s', 'x = false ? b : s'],
    ['begin g end until a', 'begin g end until !(a)'],
  ],
  guard: [
    [
      'x = Task.where(owner: a).reject(&:done?)',
      'x = Task.reject(&:done?)',
      'x = Task.where(owner: a)',
    ],
    ['x = a.select { |y| y }, a.select(:id)', 'x = a, a.select(:id)'],
  ],
  deletion: [
    ['a.push b if s', ' if s'],
    ['a << b', ''],
    ['a or raise "no"', 'a or '],
    ['g(<<~T)\n  text\nT', '\n  text\nT'],
    ['private; attr_reader :a'],
    ['@x = a; @y ||= b', '; @y ||= b'],
    ['a.x = b', ''],
  ],
  regex: [
    ['x = /\\Aa+/', 'x = /a+/', 'x = /\\Aa/'],
    ['x = Regexp.new("\\\\d")', 'x = Regexp.new("\\\\D")'],
    ['x = /^#{a}/; x = /a # b+/x'],
  ],
  body: [['def g(a) $a = a end', 'def g(a) nil end'], ['def g; end; g']],
  string: [['x = "a"', 'x = ""'], ['x = "#{a}"; x = ""']],
};

export const wrap = (snippet) => `# frozen_string_literal: true
def f(a, b, s)
${snippet}
  nil
end
__END__
1 + 1
`;
