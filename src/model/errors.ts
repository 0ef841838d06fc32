/** A problem that the user can fix. Its message names the cause and the remedy. */
export class UserError extends Error {
  /** @param output The end of a command's output, when that explains the problem. */
  constructor(
    message: string,
    readonly output?: string,
  ) {
    super(message);
  }
}

/** The user's files are not as they were, so no part of a run may go on as if all were well. */
export class NotRestored extends UserError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a failed system call, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
