import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

const NOBODY = 65534;

/** A server for one test, on a socket in its own folder, with one database of the user's if it is named. */
export function startPostgres(database) {
  // A socket's path must be short, and PostgreSQL refuses to run as root.
  const host = fs.mkdtempSync('/tmp/bugbait-pg-');
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) fs.chownSync(host, NOBODY, NOBODY);
  const run = (program, ...args) =>
    execFileSync(program, ['-D', join(host, 'data'), ...args], {
      ...user,
      cwd: host,
      stdio: 'ignore',
    });
  run('initdb', '--no-sync', '--no-locale', '-E', 'UTF8', '-U', 'shop');
  run('pg_ctl', 'start', '-o', `-F -h '' -k ${host}`);
  onTestFinished(() => {
    run('pg_ctl', 'stop', '-m', 'immediate');
    fs.rmSync(host, { recursive: true });
  });
  const creation = `import psycopg, sys
psycopg.connect(host=sys.argv[1], user="shop", dbname="postgres", autocommit=True).execute("create database ${database}")`;
  if (database) execFileSync('python3', ['-c', creation, host]);
  const listing = `import psycopg, sys
server = psycopg.connect(host=sys.argv[1], user="shop", dbname="postgres")
print(*(row[0] for row in server.execute("select datname from pg_database where not datistemplate order by 1")))`;
  return {
    host,
    databases: () => execFileSync('python3', ['-c', listing, host], { encoding: 'utf8' }).trim(),
  };
}
