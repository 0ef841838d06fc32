export const paths = ['a.cs'];
export const wrap = (snippet) => `class C {\nasync void F() {\nStart();\n${snippet}\n}\n}\n`;

export const examples = {
  logging: [['_logger.LogInformation("{N}", n + 1);'], ['if (n > 2) Debug.WriteLine(n);']],
  timing: [['Thread.Sleep(200);'], ['await Task.Delay(200);']],
  unreachable: [['Debug.Assert(n > 2);']],
  kept: ['y = Math.Log(x + 1);'],
};
