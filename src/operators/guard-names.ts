// The decorators that turn a caller away. Any that is not named here is left alone.
const SUBJECT =
  '(fresh)?(log(ged)?in|signin|signedin|auth[nz]?|authenticat(ed|ion)|authori[sz](ed|ation)|perm(ission)?s?|roles?|anyrole|admin|staff(member)?|superuser|user|owner(ship)?|member(ship)?|token|jwt|scopes?|groups?|apikey|access|verified(email)?|otp|mfa|2fa|subscription)';

/** Each is matched against a whole name, in lower case and without underscores. */
const GUARDS = [
  `\\w*${SUBJECT}(required|only|accepted|allowed)`,
  `(requires?|required|needs?|ensure|check|verify|has|must(be|have))${SUBJECT}\\w*`,
  'authenticated?|(pre|post)?authori[sz]ed?|(pre|post)filter|secured|denyall|protect(ed)?|roles',
  'auth|permissions|checkpolicies',
  'authenticate(user|admin|account|request|member)|authori[sz]e(user|admin|resource|request)',
  'userpassestest|permissionclasses|useguards|isgranted|loadandauthorizeresource',
  'require(post|get|safe|httpmethods)',
  'ratelimit(ed|er)?|throttleclasses|enableratelimiting',
  'valid|validated|validate(call|arguments|request|body|json|schema|input|params)',
];
const GUARD = new RegExp(`^(${GUARDS.join('|')})(attribute)?$`);

/** These apply the guard that their first argument names. */
const APPLIES = /^(method_decorator|(prepend_)?before_(action|filter))[\s(]+[[:]?/;
/** With such an argument a guard lets everyone in. */
const OPEN =
  /AllowAny|permitAll|PUBLIC_ACCESS|optional\s*=\s*True|^[\w.]+\(\s*(\w+\s*=\s*)?(\[\s*\]|\(\s*\)|AuthType\.None)/;

export function isGuard(decorator: string): boolean {
  const text = decorator.replace(/^@/, '').replace(APPLIES, '');
  const path = /^[\w.:\\]*/.exec(text)![0];
  const name = path.split(/\W/).at(-1)!.replaceAll('_', '').toLowerCase();
  // Lodash's `throttle` only spaces calls out, and Nest's refuses them.
  const isLimit = /limiter\.limit$|^Throttle$/.test(path);
  return (isLimit || GUARD.test(name)) && !OPEN.test(text);
}
