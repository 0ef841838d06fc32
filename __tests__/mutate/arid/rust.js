export const paths = ['a.rs'];
export const wrap = (snippet) => `fn f() {\n    start();\n${snippet}\n}\n`;

export const examples = {
  logging: [
    ['if n > 5 {\nlog::warn!("{n}");\n}'],
    ['if n > 5 {\nerror!("{n}");\n}'],
    ['if verbose {\neprintln!("done");\n}'],
  ],
  timing: [['std::thread::sleep(Duration::from_millis(50));']],
  capacity: [['let v = Vec::with_capacity(n + 1);'], ['v.reserve(n * 2);']],
  unreachable: [['if n > 5 {\nunreachable!();\n}']],
  kept: ['if n > 5 {\nwriteln!(out, "{n}")?;\n}', 'let y = x.log(2.0);', 'return error(n + 1);'],
};
