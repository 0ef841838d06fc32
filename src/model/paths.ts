/** Whether two paths, each absolute or relative to some folder or other, may name one file. */
export function isSameFile(one: string, other: string): boolean {
  const [a = '', b = ''] = [one, other].map(
    (path) => `/${path.replaceAll('\\', '/').replace(/^(\.{0,2}\/)+/, '')}`,
  );
  return a.endsWith(b) || b.endsWith(a);
}

/** A test's name for people, with its file relative to the repository. */
export function testName(root: string, test: string): string {
  return test.startsWith(root) && /[/\\]/.test(test[root.length] ?? '')
    ? test.slice(root.length + 1)
    : test;
}
