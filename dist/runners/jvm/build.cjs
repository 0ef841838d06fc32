// Compiles the agent with the project's JDK: `node build.cjs JDK-BIN FOLDER`.
const { execFileSync } = require('node:child_process');
const { existsSync, mkdirSync, readdirSync, writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');

// Where the project's JUnit lies is not yet known, so these stand in for the little that we call.
const JUNIT = {
  'runner.Description': `abstract class % { public abstract String getClassName();
    public abstract String getMethodName(); public abstract String getDisplayName();
    public abstract boolean isTest();
    public abstract java.util.ArrayList<Description> getChildren(); }`,
  'runner.JUnitCore': 'class % { public native Result run(Request request); }',
  'runner.Result': 'class % {}',
  'runner.Request': `class % { public static native Request aClass(Class<?> type);
    public native Request filterWith(org.junit.runner.manipulation.Filter filter); }`,
  'runner.manipulation.Filter': 'class % {}',
  'runner.notification.RunListener': 'class % {}',
  'runner.notification.Failure':
    'class % { public native org.junit.runner.Description getDescription(); }',
  'platform.engine.TestExecutionResult':
    'class % { public enum Status {} public native Status getStatus(); }',
  'platform.engine.discovery.UniqueIdSelector': 'class % {}',
  'platform.engine.discovery.DiscoverySelectors':
    'class % { public static native UniqueIdSelector selectUniqueId(String id); }',
  'platform.engine.support.descriptor.ClassSource':
    'class % { public native String getClassName(); }',
  'platform.engine.support.descriptor.MethodSource':
    'class % { public native String getMethodName(); }',
  'platform.launcher.TestExecutionListener': 'interface % {}',
  'platform.launcher.LauncherDiscoveryRequest': 'interface % {}',
  'platform.launcher.Launcher':
    'interface % { void execute(LauncherDiscoveryRequest request, TestExecutionListener... more); }',
  'platform.launcher.TestIdentifier': `class % { public native String getUniqueId();
    public native String getDisplayName(); public native boolean isTest();
    public native java.util.Optional<String> getParentId();
    public native java.util.Optional<Object> getSource(); }`,
  'platform.launcher.core.LauncherFactory':
    'class % { public static native org.junit.platform.launcher.Launcher create(); }',
  'platform.launcher.core.LauncherDiscoveryRequestBuilder': `class % {
    public static native % request(); public native % selectors(java.util.List<?> all);
    public native org.junit.platform.launcher.LauncherDiscoveryRequest build(); }`,
};

const [bin, folder] = process.argv.slice(2);

function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
  return path;
}

function call(tool, ...args) {
  const quickStart = ['-J-XX:TieredStopAtLevel=1', '-J-XX:+UseSerialGC'];
  execFileSync(join(bin, tool), [...args, ...quickStart], { cwd: folder, stdio: 'pipe' });
}

if (!existsSync(join(folder, 'agent.jar'))) {
  const stubs = Object.entries(JUNIT).map(([path, body]) => {
    const [, where, name] = /(.*)\.(.*)/.exec(path);
    const text = `package org.junit.${where}; public ${body.replaceAll('%', name)}`;
    return write(`stubs/${name}.java`, text);
  });
  const sources = readdirSync(join(__dirname, 'agent')).map((one) => join(__dirname, 'agent', one));
  // The tests may run on an older JDK than the build does.
  const level = ['-source', '8', '-target', '8', '-proc:none'];
  call('javac', ...level, '-cp', 'stubs', '-d', '.', ...stubs, ...sources);
  write('META-INF/services/org.junit.platform.launcher.TestExecutionListener', 'bugbait.JUnit5\n');
  call('jar', 'cfM', 'service.jar', 'META-INF');
  call('jar', 'cfm', 'agent.jar', write('manifest', 'Premain-Class: bugbait.Agent\n'), 'bugbait');
}
