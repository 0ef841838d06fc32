// Declarations that hand the program's parts to a framework. What those parts do is mutated.
import { countBefore } from '../../model/edit.js';
import { enclosing } from '../../model/language.js';
import { spanOf, spansRound } from '../spans.js';
import { words } from './names.js';
import { headOf, nameOf, pairOf, statementOf, type File, type Region } from './regions.js';

const REGISTERS = new RegExp(
  [
    String.raw`(^|\.)services\.(try_)?add_\w+$`,
    String.raw`^app\.(use_(swagger\w*|static_files|routing|developer_exception_page)|map_(controllers|razor_pages)|listen)$`,
    String.raw`(^|\.)(admin\.site\.register|include_router|register_blueprint|init_app|load_dotenv|uvicorn\.run|spring_application\.run)$`,
    String.raw`(^|\.)(create_root\.render|create_app(\.use)*\.mount|custom_elements\.define|prometheus\.must_register)$`,
    String.raw`^this\.app\.(bind|singleton)$`,
  ].join('|'),
);
const GUARDS = /auth|cors|csrf|forgery|secur|limit|polic|permi|valid|depend/i;
const COLUMN = /^(models\.\w+|(\w+\.)?(column|mapped_column|relationship))$/;
/** Not `unique` or `default`, which decide what is stored. */
const COLUMN_OPTION = /^(blank|null|nullable|max_length|db_index|index|editable|primary_key)$/;
const SCHEMA =
  /^(migrations\.(add|alter|create|remove|rename|delete)_\w+|(op|batch_op|migration_builder)\.(add|alter|create|drop|rename)_(column|table|index))$/;
const LABEL = /\.(displayName|short_description|admin_order_field|__(name|doc|module|qualname)__)$/;
const ADMIN_OPTION = /^(list_per_page|extra|save_on_top|save_as|show_change_link)$/;

const COLLABORATOR = /(^|_)(fn|func|client|clock|factory|transport|executor)$/;
const DEFAULTS =
  /^if ?\(?(?:not |!)?(\w+)(?: (?:is|===?) (?:None|null|nil|undefined))?\)?[\s:{]+\1 = (?:new )?[\w.]+(?:\(\))?;?\s*\}?$/;

/** Where tests pass in a stand-in for a collaborator, its real default is what they must avoid. */
function defaultRegions({ text, placed }: File): Region[] {
  return placed('guard').flatMap(({ start, end }): Region[] => {
    const name = DEFAULTS.exec(headOf(text, { start, end }))?.[1];
    return name && COLLABORATOR.test(words(name)) ? [{ start, end, reason: 'wiring' }] : [];
  });
}

export function wiringRegions(file: File): Region[] {
  const { text, placed, calls } = file;
  const reason = 'wiring';
  const registrations = calls
    .filter((call) => REGISTERS.test(call.name) && !GUARDS.test(headOf(text, call)))
    .flatMap(({ node }): Region[] => {
      const { start, end } = statementOf(node);
      const statement = placed('call')[countBefore(placed('call'), start)];
      return statement?.start === start ? [{ start, end, reason, site: statement.site }] : [];
    });
  const callsRound = spansRound(calls);
  const options = placed('binding').flatMap(({ start, end, site }): Region[] => {
    const name = nameOf(site);
    if (LABEL.test(name)) return [{ ...statementOf(pairOf(site)), reason }];
    const owner = ADMIN_OPTION.test(name) ? enclosing(site, 'class') : undefined;
    const isOption = owner
      ? /^class \w+\([\w.]*(Admin|Inline)\)/.test(headOf(text, spanOf(owner.node)))
      : COLUMN_OPTION.test(name) && COLUMN.test(callsRound({ start, end })[0]?.name ?? '');
    return isOption ? [{ start, end, reason }] : [];
  });
  // A migration that also moves data is mutated, but not its changes to the schema.
  const schema = calls
    .filter(({ name }) => SCHEMA.test(name))
    .map(({ node }): Region => ({ ...statementOf(node), reason }));
  return [...registrations, ...options, ...schema, ...defaultRegions(file)];
}
