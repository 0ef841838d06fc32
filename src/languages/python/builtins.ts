// A module that is loaded again may have its own `exec` or `globals` by then.
export const EXEC =
  '(__builtins__ if __builtins__.__class__ is {}.__class__ else __builtins__.__dict__)["exec"]';
export const GLOBALS = '(lambda: 0).__globals__';
