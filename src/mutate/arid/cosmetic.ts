// How things look: styles, colours, sizes and the dressing of charts. What is shown is not here.
import type { Span } from '../../model/edit.js';
import { enclosing, type Role } from '../../model/language.js';
import { spanOf, spansRound } from '../spans.js';
import { words } from './names.js';
import { headOf, nameOf, pairOf, statementOf, type File, type Region } from './regions.js';

const LITERALS: Role[] = ['number', 'string'];
const SIZES: Role[] = [...LITERALS, 'arithmetic'];

const LOOK = new RegExp(
  [
    '(font|icon|marker|fig|tick)_?size|labelsize|font_?(weight|family|name)',
    '(line|stroke|border|col|column|bar|label|edge)_?widths?',
    '(background|bg|fg|border|text|font|fill|stroke|face|edge|line)_?colou?r',
    '(margin|padding)_(top|bottom|left|right|x|y|horizontal|vertical|inline|block)',
    '(border|corner)_radius|line_height|letter_spacing|opacity|z_?index|zorder|linestyle',
    'flex_(grow|shrink|basis)|box_shadow|(animation|transition)_duration(_ms)?',
  ]
    .map((source) => `(^|[._])(${source})$`)
    .join('|'),
);
/** These are looks only where something is drawn: elsewhere a margin is money, and alpha a risk. */
const MAYBE_LOOK =
  /^((min_|max_)?(width|height)|(default_|min_)?size|alpha|margin|padding|pad|gap|spacing|radius|elevation|colou?r|lw|ms|s|dpi|rotation|[hw]space|ncol|frameon|share[xy]|bold|dim|italic|underline|no_wrap|expand|show_(header|lines|edge)|indent|ensure_ascii)$/;
const DRAWS =
  /(^|\.)(plt|pyplot|sns|px|fig|ax\d?|axes|axs)(\[.*\])?\.|(^|\.)(add_column|tabulate|secho|(click|typer)\.style|(json|yaml)\.(safe_)?dumps?|(go|rich)\.\w+)$/;
/** Calls in which every number is a measure of layout. */
const MEASURES =
  /(^|\.)(rgba?|hsla?|color(\.from_a?rgb)?|tabwriter\.new_writer|setw|font|insets|thickness|set_(preferred_size|column_width|col_width|padding|margin|text_size|font_size))$/;
const PADS = /\.([lr]just|center|pad_(end|right))$/;
const STYLES =
  /^(styled[.]|(css|keyframes|create_global_style|style_sheet\.create|(make|create|with)_styles|clsx|cx|cn|class_?names|cva|tw_merge|lipgloss\.new_style(\..*)?)$)|\.style\.(set|remove)_property$/;
const STYLE_NAME = /(^|[._])(styles?|class_names?|sx)$/;
const STYLE_ATTRIBUTE = /^(class|css|sx|tw|style|className|classNames|\w+(Style|Class|ClassName))$/;
/** The short names of margins, paddings and grid columns in component libraries. */
const LAYOUT_ATTRIBUTE = /^([mp][trblxy]|xs|sm|md|lg|xx?l)$/;
const WORKS_OUT = /\b[a-z_]\w*([(.[]| [-+*/<>&])|[-+*/<>] [a-z_]/i;
const HIDES = /\b(display|visibility|hidden|pointer-?[eE]vents)\b/;

const region = ({ start, end }: Span, roles?: Role[]): Region => ({
  start,
  end,
  reason: 'cosmetic',
  roles,
});

/** A style that can hide an element decides what is shown, so only its measures are left alone. */
const style = (text: string, span: Span) =>
  region(span, HIDES.test(headOf(text, span, 5000)) ? ['number'] : undefined);

function attributeRegions({ nodes, markup, text: program }: File): Region[] {
  const { text = program, attributes = [] } = markup ?? {};
  const inJsx = nodes('jsx_attribute').map((node) => ({
    ...spanOf(node),
    name: node.firstChild?.text ?? '',
  }));
  return [...inJsx, ...attributes].flatMap(({ name, ...span }) => {
    if (STYLE_ATTRIBUTE.test(name)) return [style(text, span)];
    if (LAYOUT_ATTRIBUTE.test(name) && /=.\d+.$/.test(headOf(text, span))) return [region(span)];
    const isLook = LOOK.test(words(name)) || MAYBE_LOOK.test(words(name));
    return isLook && !headOf(text, span).includes('=>') ? [region(span, SIZES)] : [];
  });
}

/** A component that takes nothing and only returns markup is a page of text. */
function markupRegions({ text, placed }: File): Region[] {
  return placed('returned').flatMap(({ start, end, site }) => {
    const owner = /^\(?\s*</.test(headOf(text, { start, end }, 40)) && enclosing(site, 'function');
    const head =
      owner && start - owner.node.startIndex < 100 ? text.slice(owner.node.startIndex, start) : '';
    if (!owner || !/^(function \w*)?\(\)\s*(=>\s*)?(\{\s*return\s*)?$/.test(head)) return [];
    // With no handler in it, not even a test that runs it is asked for.
    const whole = text.slice(start, end).includes('=>')
      ? []
      : [region(spanOf(owner.node), ['body', 'call'])];
    return [{ ...region({ start, end }), site }, ...whole];
  });
}

export function cosmeticRegions(file: File): Region[] {
  const { text, placed, calls } = file;
  const regions = [...attributeRegions(file), ...markupRegions(file)];
  for (const { start, end, list, name, node } of calls) {
    if (STYLES.test(name)) {
      regions.push(style(text, name.includes('.style.') ? statementOf(node) : { start, end }));
    } else if (list && MEASURES.test(name) && !WORKS_OUT.test(headOf(text, spanOf(list))))
      regions.push(region(spanOf(list), ['number']));
    else if (list && PADS.test(name) && /^\(\d+\)$/.test(headOf(text, spanOf(list))))
      regions.push(region(spanOf(list), ['number']));
    else if (list?.namedChildCount === 3 && name === 'json.stringify')
      regions.push(region(spanOf(list.lastNamedChild!), ['number']));
  }

  const callsRound = spansRound(calls);
  const bindings = placed('binding').map((each) => ({ ...each, name: nameOf(each.site) }));
  const plain = (name: string) => words(name.replace(/['":]/g, '').replace(/->/g, '.'));
  const holderOf = ({ site }: (typeof bindings)[number]) => pairOf(site).parent;
  const looks = new Set(bindings.filter(({ name }) => LOOK.test(plain(name))));
  // Among the arguments or keys beside a font size, a width is a look too.
  const dressed = new Set([...looks].map((each) => holderOf(each)?.id));
  for (const binding of bindings) {
    const name = plain(binding.name);
    if (/\.style\.\w+$/.test(name)) {
      regions.push(style(text, statementOf(pairOf(binding.site))));
    } else if (STYLE_NAME.test(name) && /^\{[^]*?\b\w+: /.test(headOf(text, binding))) {
      regions.push(style(text, binding));
    } else if (looks.has(binding)) {
      // A width that is worked out is the logic of a layout.
      if (!WORKS_OUT.test(headOf(text, binding)))
        regions.push(region(statementOf(pairOf(binding.site)), [...SIZES, 'boolean']));
    } else if (MAYBE_LOOK.test(name)) {
      const holder = holderOf(binding);
      const isBeside =
        dressed.has(holder?.id) && /argum|object|dict|hash|literal/.test(holder!.type);
      if (isBeside || DRAWS.test(callsRound(binding)[0]?.name ?? ''))
        regions.push(region(binding, [...SIZES, 'boolean']));
    }
  }
  return regions;
}
