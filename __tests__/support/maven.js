/** Maven ends before compiling its own code pays. */
export const MAVEN_OPTS = [
  process.env.MAVEN_OPTS ?? '',
  '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms512m',
  '-XX:Tier3InvocationThreshold=1000 -XX:Tier3MinInvocationThreshold=500 -XX:Tier3CompileThreshold=8000',
].join(' ');
