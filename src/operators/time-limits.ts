const LIMIT =
  /(^|_)(session|lockout|login|token|otp|password|inactivity)_((idle|inactivity|absolute|expiry|expiration|reset)_)?timeout(_|$)/;

/** Whether a name in snake case is a timeout that users meet as a rule, and no wait for a machine. */
export const limitsUser = (name: string): boolean => LIMIT.test(name);
