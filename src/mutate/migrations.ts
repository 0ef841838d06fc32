// Recognises a schema migration: a script that runs once, and that a framework mostly wrote.
import type { Source } from '../model/source.js';

/** A framework's own `migrations/` folder holds ordinary code, whose names have no serial number. */
const NUMBERED =
  /(^|\/)((db_?)?migrations?|migrate|alembic)\/([^/]+\/)?((m|Version|Migration)?\d{3,}|[VU]\d[\d_]*__|(?=[a-f]*\d)[\da-f]{12}_)[^/]*$/i;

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

const LOOPS = /^[ \t]*(for|foreach|while)\b|\.(find_each|each|forEach)\b/m;
const WRITES_ROWS = /[.>](save|update\w*|insert|create|bulk_\w+|add|executeUpdate)\b/;

/** One that works through the rows is logic, and a mistake in it loses data. */
const movesData = (text: string) => LOOPS.test(text) && WRITES_ROWS.test(text);

export const isSchemaMigration = ({ path, text }: Source): boolean =>
  (NUMBERED.test(path) || DECLARES.test(text)) && !movesData(text);
