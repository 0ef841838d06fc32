// Attributes whose plain value is worth a mutant. A value with operators has theirs.
const NAME = /^\s*[A-Za-z_$][\w$]*(\.[\w$]+)*\s*$/;
const NAME_OR_CALL = /^\s*[A-Za-z_$][\w$.]*(\([\w$.,'"\s]*\))?\s*$/;

export const isName = (code: string): boolean => NAME.test(code);

/** Whether it decides what a user can do with a control. One that is only handed on decides nothing. */
export function isControlState(attribute: string, code: string): boolean {
  const isHandedOn = code.trim().replace(/^\$?props\./, '') === attribute;
  return (
    /^(disabled|read[oO]nly|required|checked)$/.test(attribute) &&
    NAME_OR_CALL.test(code) &&
    !isHandedOn
  );
}
