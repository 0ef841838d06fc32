export const paths = ['A.java'];
export const wrap = (snippet) => `class A {\nA() {\n${snippet}\n}\n}\n`;

export const examples = {
  logging: [
    ['LOGGER.fine("n" + (n * 2));'],
    ['System.out.println(n * 2);'],
    ['if (log.isDebugEnabled()) {\nlog.debug("{}", n * 2);\n}'],
    ['e.printStackTrace();'],
  ],
  timing: [['Thread.sleep(2 * 1000);']],
  capacity: [['List<String> xs = new ArrayList<>(n * 2);']],
  version: [['long serialVersionUID = 1L;']],
  unreachable: [['assert n > 0;']],
  kept: ['writer.println(n * 2);', 'double y = Math.log(x * 2);'],
};
