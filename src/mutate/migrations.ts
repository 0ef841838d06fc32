// Recognises a database migration: a script that runs once, and that a framework mostly wrote.
import { posix } from 'node:path';

export const MIGRATION_FOLDER = /^((db_?)?migrations?|migrate|alembic)$/i;

/** A framework's own `migrations/` folder holds ordinary code, whose names have no serial number. */
export const isNumbered = (name: string): boolean =>
  /^((m|Version|Migration)?\d{3,}|[VU]\d[\d_]*__|(?=[a-f]*\d)[\da-f]{12}_)/.test(name);

const DECLARES = new RegExp(
  [
    String.raw`^class Migration\(migrations\.Migration\)`,
    String.raw`^down_revision\b`,
    String.raw`^class \w+ < ActiveRecord::Migration\b`,
    String.raw`\bclass (\w+ )?(extends (Abstract|BaseJava)?Migration|implements MigrationInterface|: Migration)\s*\{`,
    String.raw`^(exports\.up = (async )?(function ?)?|export (async )?function up)\(knex\b`,
  ].join('|'),
  'm',
);

/** For those that their path does not give away. The others are left to `include`. */
export function declaresMigration(path: string, text: string): boolean {
  const isKnown =
    isNumbered(posix.basename(path)) && path.split('/').some((each) => MIGRATION_FOLDER.test(each));
  return !isKnown && DECLARES.test(text);
}
