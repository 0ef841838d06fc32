// The note that the given command never ran a changed test. It may explain every finding.
const START = 'The given cmd never ran ';

export function describeUnrun(path: string, command?: string): string {
  const remedy = command ? `\`${command}\` would run it: add that to cmd` : 'Make cmd run it';
  return `${START}${path}, a test that this change adds or edits, so it may catch what is reported here. ${remedy}.`;
}

/** A report opens with such a note. */
export function isAboutUnrun(note: string): boolean {
  return note.startsWith(START);
}
