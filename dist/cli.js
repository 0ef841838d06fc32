#!/usr/bin/env node
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 663:
/***/ ((module) => {

module.exports=n=>{if(!n)return[];if(typeof n!="string"||n.match(/^\s+$/))return[];const s=n.split(`
`);if(s.length===0)return[];const a=[];let o=null,d=null,u=0,m=0,l=null;const g=e=>{d?.changes.push({type:"normal",normal:!0,ln1:u++,ln2:m++,content:e}),l.oldLines--,l.newLines--},p=e=>{const[t,r]=parseFiles(e)??[];o={chunks:[],deletions:0,additions:0,from:t,to:r},a.push(o)},i=()=>{(!o||o.chunks.length)&&p()},$=(e,t)=>{i(),o.new=!0,o.newMode=t[1],o.from="/dev/null"},N=(e,t)=>{i(),o.deleted=!0,o.oldMode=t[1],o.to="/dev/null"},x=(e,t)=>{i(),o.oldMode=t[1]},F=(e,t)=>{i(),o.newMode=t[1]},S=(e,t)=>{i(),o.index=e.split(" ").slice(1),t[1]&&(o.oldMode=o.newMode=t[1].trim())},k=e=>{i(),o.from=parseOldOrNewFile(e)},y=e=>{i(),o.to=parseOldOrNewFile(e)},f=e=>+(e||1),M=(e,t)=>{o||p(e);const[r,c,w,L]=t.slice(1);u=+r,m=+w,d={content:e,changes:[],oldStart:+r,oldLines:f(c),newStart:+w,newLines:f(L)},l={oldLines:f(c),newLines:f(L)},o.chunks.push(d)},R=e=>{d&&(d.changes.push({type:"del",del:!0,ln:u++,content:e}),o.deletions++,l.oldLines--)},b=e=>{d&&(d.changes.push({type:"add",add:!0,ln:m++,content:e}),o.additions++,l.newLines--)},h=e=>{if(!d)return;const[t]=d.changes.slice(-1);d.changes.push({type:t.type,[t.type]:!0,ln1:t.ln1,ln2:t.ln2,ln:t.ln,content:e})},_=[[/^diff\s/,p],[/^new file mode (\d+)$/,$],[/^deleted file mode (\d+)$/,N],[/^old mode (\d+)$/,x],[/^new mode (\d+)$/,F],[/^index\s[\da-zA-Z]+\.\.[\da-zA-Z]+(\s(\d+))?$/,S],[/^---\s/,k],[/^\+\+\+\s/,y],[/^@@\s+-(\d+),?(\d+)?\s+\+(\d+),?(\d+)?\s@@/,M],[/^\\ No newline at end of file$/,h]],v=[[/^\\ No newline at end of file$/,h],[/^-/,R],[/^\+/,b],[/^\s*/,g]],C=e=>{for(const[t,r]of v){const c=e.match(t);if(c){r(e,c);break}}l.oldLines===0&&l.newLines===0&&(l=null)},H=e=>{for(const[t,r]of _){const c=e.match(t);if(c){r(e,c);break}}},O=e=>{l?C(e):H(e)};for(const e of s)O(e);return a};const fileNameDiffRegex=/(a|i|w|c|o|1|2)\/.*(?=["']? ["']?(b|i|w|c|o|1|2)\/)|(b|i|w|c|o|1|2)\/.*$/g,gitFileHeaderRegex=/^(a|b|i|w|c|o|1|2)\//,parseFiles=n=>n?.match(fileNameDiffRegex)?.map(a=>a.replace(gitFileHeaderRegex,"").replace(/("|')$/,"")),qoutedFileNameRegex=/^\\?['"]|\\?['"]$/g,parseOldOrNewFile=n=>{let s=leftTrimChars(n,"-+").trim();return s=removeTimeStamp(s),s.replace(qoutedFileNameRegex,"").replace(gitFileHeaderRegex,"")},leftTrimChars=(n,s)=>{if(n=makeString(n),!s&&String.prototype.trimLeft)return n.trimLeft();const a=formTrimmingString(s);return n.replace(new RegExp(`^${a}+`),"")},timeStampRegex=/\t.*|\d{4}-\d\d-\d\d\s\d\d:\d\d:\d\d(.\d+)?\s(\+|-)\d\d\d\d/,removeTimeStamp=n=>{const s=timeStampRegex.exec(n);return s&&(n=n.substring(0,s.index).trim()),n},formTrimmingString=n=>n==null?"\\s":n instanceof RegExp?n.source:`[${makeString(n).replace(/([.*+?^=!:${}()|[\]/\\])/g,"\\$1")}]`,makeString=n=>`${n??""}`;


/***/ }),

/***/ 406:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 636:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const pico = __nccwpck_require__(366);
const utils = __nccwpck_require__(313);

function picomatch(glob, options, returnState = false) {
  // default to os.platform()
  if (options && (options.windows === null || options.windows === undefined)) {
    // don't mutate the original options object
    options = { ...options, windows: utils.isWindows() };
  }

  return pico(glob, options, returnState);
}

Object.assign(picomatch, pico);
module.exports = picomatch;


/***/ }),

/***/ 701:
/***/ ((module) => {



const WIN_SLASH = '\\\\/';
const WIN_NO_SLASH = `[^${WIN_SLASH}]`;

const DEFAULT_MAX_EXTGLOB_RECURSION = 0;

/**
 * Posix glob regex
 */

const DOT_LITERAL = '\\.';
const PLUS_LITERAL = '\\+';
const QMARK_LITERAL = '\\?';
const SLASH_LITERAL = '\\/';
const ONE_CHAR = '(?=.)';
const QMARK = '[^/]';
const END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
const START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
const DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
const NO_DOT = `(?!${DOT_LITERAL})`;
const NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
const NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
const NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
const QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
const STAR = `${QMARK}*?`;
const SEP = '/';

const POSIX_CHARS = {
  DOT_LITERAL,
  PLUS_LITERAL,
  QMARK_LITERAL,
  SLASH_LITERAL,
  ONE_CHAR,
  QMARK,
  END_ANCHOR,
  DOTS_SLASH,
  NO_DOT,
  NO_DOTS,
  NO_DOT_SLASH,
  NO_DOTS_SLASH,
  QMARK_NO_DOT,
  STAR,
  START_ANCHOR,
  SEP
};

/**
 * Windows glob regex
 */

const WINDOWS_CHARS = {
  ...POSIX_CHARS,

  SLASH_LITERAL: `[${WIN_SLASH}]`,
  QMARK: WIN_NO_SLASH,
  STAR: `${WIN_NO_SLASH}*?`,
  DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
  NO_DOT: `(?!${DOT_LITERAL})`,
  NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
  NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
  NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
  QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
  START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
  END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
  SEP: '\\'
};

/**
 * POSIX Bracket Regex
 */

const POSIX_REGEX_SOURCE = {
  __proto__: null,
  alnum: 'a-zA-Z0-9',
  alpha: 'a-zA-Z',
  ascii: '\\x00-\\x7F',
  blank: ' \\t',
  cntrl: '\\x00-\\x1F\\x7F',
  digit: '0-9',
  graph: '\\x21-\\x7E',
  lower: 'a-z',
  print: '\\x20-\\x7E ',
  punct: '\\-!"#$%&\'()\\*+,./:;<=>?@[\\]^_`{|}~',
  space: ' \\t\\r\\n\\v\\f',
  upper: 'A-Z',
  word: 'A-Za-z0-9_',
  xdigit: 'A-Fa-f0-9'
};

module.exports = {
  DEFAULT_MAX_EXTGLOB_RECURSION,
  MAX_LENGTH: 1024 * 64,
  POSIX_REGEX_SOURCE,

  // regular expressions
  REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
  REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
  REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
  REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
  REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
  REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,

  // Replace globs with equivalent patterns to reduce parsing time.
  REPLACEMENTS: {
    __proto__: null,
    '***': '*',
    '**/**': '**',
    '**/**/**': '**'
  },

  // Digits
  CHAR_0: 48, /* 0 */
  CHAR_9: 57, /* 9 */

  // Alphabet chars.
  CHAR_UPPERCASE_A: 65, /* A */
  CHAR_LOWERCASE_A: 97, /* a */
  CHAR_UPPERCASE_Z: 90, /* Z */
  CHAR_LOWERCASE_Z: 122, /* z */

  CHAR_LEFT_PARENTHESES: 40, /* ( */
  CHAR_RIGHT_PARENTHESES: 41, /* ) */

  CHAR_ASTERISK: 42, /* * */

  // Non-alphabetic chars.
  CHAR_AMPERSAND: 38, /* & */
  CHAR_AT: 64, /* @ */
  CHAR_BACKWARD_SLASH: 92, /* \ */
  CHAR_CARRIAGE_RETURN: 13, /* \r */
  CHAR_CIRCUMFLEX_ACCENT: 94, /* ^ */
  CHAR_COLON: 58, /* : */
  CHAR_COMMA: 44, /* , */
  CHAR_DOT: 46, /* . */
  CHAR_DOUBLE_QUOTE: 34, /* " */
  CHAR_EQUAL: 61, /* = */
  CHAR_EXCLAMATION_MARK: 33, /* ! */
  CHAR_FORM_FEED: 12, /* \f */
  CHAR_FORWARD_SLASH: 47, /* / */
  CHAR_GRAVE_ACCENT: 96, /* ` */
  CHAR_HASH: 35, /* # */
  CHAR_HYPHEN_MINUS: 45, /* - */
  CHAR_LEFT_ANGLE_BRACKET: 60, /* < */
  CHAR_LEFT_CURLY_BRACE: 123, /* { */
  CHAR_LEFT_SQUARE_BRACKET: 91, /* [ */
  CHAR_LINE_FEED: 10, /* \n */
  CHAR_NO_BREAK_SPACE: 160, /* \u00A0 */
  CHAR_PERCENT: 37, /* % */
  CHAR_PLUS: 43, /* + */
  CHAR_QUESTION_MARK: 63, /* ? */
  CHAR_RIGHT_ANGLE_BRACKET: 62, /* > */
  CHAR_RIGHT_CURLY_BRACE: 125, /* } */
  CHAR_RIGHT_SQUARE_BRACKET: 93, /* ] */
  CHAR_SEMICOLON: 59, /* ; */
  CHAR_SINGLE_QUOTE: 39, /* ' */
  CHAR_SPACE: 32, /*   */
  CHAR_TAB: 9, /* \t */
  CHAR_UNDERSCORE: 95, /* _ */
  CHAR_VERTICAL_LINE: 124, /* | */
  CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279, /* \uFEFF */

  /**
   * Create EXTGLOB_CHARS
   */

  extglobChars(chars) {
    return {
      '!': { type: 'negate', open: '(?:(?!(?:', close: `))${chars.STAR})` },
      '?': { type: 'qmark', open: '(?:', close: ')?' },
      '+': { type: 'plus', open: '(?:', close: ')+' },
      '*': { type: 'star', open: '(?:', close: ')*' },
      '@': { type: 'at', open: '(?:', close: ')' }
    };
  },

  /**
   * Create GLOB_CHARS
   */

  globChars(win32) {
    return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
  }
};


/***/ }),

/***/ 915:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const constants = __nccwpck_require__(701);
const utils = __nccwpck_require__(313);

/**
 * Constants
 */

const {
  MAX_LENGTH,
  POSIX_REGEX_SOURCE,
  REGEX_NON_SPECIAL_CHARS,
  REGEX_SPECIAL_CHARS_BACKREF,
  REPLACEMENTS
} = constants;

/**
 * Helpers
 */

const expandRange = (args, options) => {
  if (typeof options.expandRange === 'function') {
    return options.expandRange(...args, options);
  }

  args.sort();
  const value = `[${args.join('-')}]`;

  try {
    /* eslint-disable-next-line no-new */
    new RegExp(value);
  } catch (ex) {
    return args.map(v => utils.escapeRegex(v)).join('..');
  }

  return value;
};

/**
 * Create the message for a syntax error
 */

const syntaxError = (type, char) => {
  return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
};

const splitTopLevel = input => {
  const parts = [];
  let bracket = 0;
  let paren = 0;
  let quote = 0;
  let value = '';
  let escaped = false;

  for (const ch of input) {
    if (escaped === true) {
      value += ch;
      escaped = false;
      continue;
    }

    if (ch === '\\') {
      value += ch;
      escaped = true;
      continue;
    }

    if (ch === '"') {
      quote = quote === 1 ? 0 : 1;
      value += ch;
      continue;
    }

    if (quote === 0) {
      if (ch === '[') {
        bracket++;
      } else if (ch === ']' && bracket > 0) {
        bracket--;
      } else if (bracket === 0) {
        if (ch === '(') {
          paren++;
        } else if (ch === ')' && paren > 0) {
          paren--;
        } else if (ch === '|' && paren === 0) {
          parts.push(value);
          value = '';
          continue;
        }
      }
    }

    value += ch;
  }

  parts.push(value);
  return parts;
};

const isPlainBranch = branch => {
  let escaped = false;

  for (const ch of branch) {
    if (escaped === true) {
      escaped = false;
      continue;
    }

    if (ch === '\\') {
      escaped = true;
      continue;
    }

    if (/[?*+@!()[\]{}]/.test(ch)) {
      return false;
    }
  }

  return true;
};

const normalizeSimpleBranch = branch => {
  let value = branch.trim();
  let changed = true;

  while (changed === true) {
    changed = false;

    if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
      value = value.slice(2, -1);
      changed = true;
    }
  }

  if (!isPlainBranch(value)) {
    return;
  }

  return value.replace(/\\(.)/g, '$1');
};

const hasRepeatedCharPrefixOverlap = branches => {
  const values = branches.map(normalizeSimpleBranch).filter(Boolean);

  for (let i = 0; i < values.length; i++) {
    for (let j = i + 1; j < values.length; j++) {
      const a = values[i];
      const b = values[j];
      const char = a[0];

      if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
        continue;
      }

      if (a === b || a.startsWith(b) || b.startsWith(a)) {
        return true;
      }
    }
  }

  return false;
};

const parseRepeatedExtglob = (pattern, requireEnd = true) => {
  if ((pattern[0] !== '+' && pattern[0] !== '*') || pattern[1] !== '(') {
    return;
  }

  let bracket = 0;
  let paren = 0;
  let quote = 0;
  let escaped = false;

  for (let i = 1; i < pattern.length; i++) {
    const ch = pattern[i];

    if (escaped === true) {
      escaped = false;
      continue;
    }

    if (ch === '\\') {
      escaped = true;
      continue;
    }

    if (ch === '"') {
      quote = quote === 1 ? 0 : 1;
      continue;
    }

    if (quote === 1) {
      continue;
    }

    if (ch === '[') {
      bracket++;
      continue;
    }

    if (ch === ']' && bracket > 0) {
      bracket--;
      continue;
    }

    if (bracket > 0) {
      continue;
    }

    if (ch === '(') {
      paren++;
      continue;
    }

    if (ch === ')') {
      paren--;

      if (paren === 0) {
        if (requireEnd === true && i !== pattern.length - 1) {
          return;
        }

        return {
          type: pattern[0],
          body: pattern.slice(2, i),
          end: i
        };
      }
    }
  }
};

const buildCharClassStar = chars => {
  const source = chars.length === 1
    ? utils.escapeRegex(chars[0])
    : `[${chars.map(ch => utils.escapeRegex(ch)).join('')}]`;

  return `${source}*`;
};

const getStarExtglobSequenceChars = pattern => {
  let index = 0;
  const chars = [];

  while (index < pattern.length) {
    const match = parseRepeatedExtglob(pattern.slice(index), false);

    if (!match || match.type !== '*') {
      return;
    }

    const branches = splitTopLevel(match.body).map(branch => branch.trim());
    if (branches.length !== 1) {
      return;
    }

    const branch = normalizeSimpleBranch(branches[0]);
    if (!branch || branch.length !== 1) {
      return;
    }

    chars.push(branch);
    index += match.end + 1;
  }

  if (chars.length < 1) {
    return;
  }

  return chars;
};

const repeatedExtglobRecursion = pattern => {
  let depth = 0;
  let value = pattern.trim();
  let match = parseRepeatedExtglob(value);

  while (match) {
    depth++;
    value = match.body.trim();
    match = parseRepeatedExtglob(value);
  }

  return depth;
};

const analyzeRepeatedExtglob = (body, options) => {
  if (options.maxExtglobRecursion === false) {
    return { risky: false };
  }

  const max =
    typeof options.maxExtglobRecursion === 'number'
      ? options.maxExtglobRecursion
      : constants.DEFAULT_MAX_EXTGLOB_RECURSION;

  const branches = splitTopLevel(body).map(branch => branch.trim());

  if (branches.length > 1) {
    if (
      branches.some(branch => branch === '') ||
      branches.some(branch => /^[*?]+$/.test(branch)) ||
      hasRepeatedCharPrefixOverlap(branches)
    ) {
      return { risky: true };
    }
  }

  // A repeated extglob is "risky" (prone to catastrophic backtracking) when a
  // branch is itself a `*(...)` sequence, since that nests an unbounded quantifier
  // inside the outer `+(...)`/`*(...)`. When *every* branch reduces to single
  // characters we can emit one flat, ReDoS-safe character class that preserves the
  // meaning of ALL branches (e.g. `+(*(a)|*(b))` -> `[ab]*`), rather than dropping
  // every branch but the first.
  const safeChars = [];
  let sawStarSequence = false;
  let combinable = true;

  for (const branch of branches) {
    const chars = getStarExtglobSequenceChars(branch);
    if (chars) {
      sawStarSequence = true;
      safeChars.push(...chars);
      continue;
    }

    const literal = normalizeSimpleBranch(branch);
    if (literal && literal.length === 1) {
      safeChars.push(literal);
      continue;
    }

    combinable = false;

    if (repeatedExtglobRecursion(branch) > max) {
      return { risky: true };
    }
  }

  if (sawStarSequence) {
    return combinable
      ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) }
      : { risky: true };
  }

  return { risky: false };
};

/**
 * Parse the given input string.
 * @param {String} input
 * @param {Object} options
 * @return {Object}
 */

const parse = (input, options) => {
  if (typeof input !== 'string') {
    throw new TypeError('Expected a string');
  }

  input = REPLACEMENTS[input] || input;

  const opts = { ...options };
  const max = typeof opts.maxLength === 'number' ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;

  let len = input.length;
  if (len > max) {
    throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
  }

  const bos = { type: 'bos', value: '', output: opts.prepend || '' };
  const tokens = [bos];

  const capture = opts.capture ? '' : '?:';

  // create constants based on platform, for windows or posix
  const PLATFORM_CHARS = constants.globChars(opts.windows);
  const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);

  const {
    DOT_LITERAL,
    PLUS_LITERAL,
    SLASH_LITERAL,
    ONE_CHAR,
    DOTS_SLASH,
    NO_DOT,
    NO_DOT_SLASH,
    NO_DOTS_SLASH,
    QMARK,
    QMARK_NO_DOT,
    STAR,
    START_ANCHOR
  } = PLATFORM_CHARS;

  const globstar = opts => {
    return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
  };

  const nodot = opts.dot ? '' : NO_DOT;
  const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
  let star = opts.bash === true ? globstar(opts) : STAR;

  if (opts.capture) {
    star = `(${star})`;
  }

  // minimatch options support
  if (typeof opts.noext === 'boolean') {
    opts.noextglob = opts.noext;
  }

  const state = {
    input,
    index: -1,
    start: 0,
    dot: opts.dot === true,
    consumed: '',
    output: '',
    prefix: '',
    backtrack: false,
    negated: false,
    brackets: 0,
    braces: 0,
    parens: 0,
    quotes: 0,
    globstar: false,
    tokens
  };

  input = utils.removePrefix(input, state);
  len = input.length;

  const extglobs = [];
  const braces = [];
  const stack = [];
  let prev = bos;
  let value;

  /**
   * Tokenizing helpers
   */

  const eos = () => state.index === len - 1;
  const peek = state.peek = (n = 1) => input[state.index + n];
  const advance = state.advance = () => input[++state.index] || '';
  const remaining = () => input.slice(state.index + 1);
  const consume = (value = '', num = 0) => {
    state.consumed += value;
    state.index += num;
  };

  const append = token => {
    state.output += token.output != null ? token.output : token.value;
    consume(token.value);
  };

  const negate = () => {
    let count = 1;

    while (peek() === '!' && (peek(2) !== '(' || peek(3) === '?')) {
      advance();
      state.start++;
      count++;
    }

    if (count % 2 === 0) {
      return false;
    }

    state.negated = true;
    state.start++;
    return true;
  };

  const increment = type => {
    state[type]++;
    stack.push(type);
  };

  const decrement = type => {
    state[type]--;
    stack.pop();
  };

  /**
   * Push tokens onto the tokens array. This helper speeds up
   * tokenizing by 1) helping us avoid backtracking as much as possible,
   * and 2) helping us avoid creating extra tokens when consecutive
   * characters are plain text. This improves performance and simplifies
   * lookbehinds.
   */

  const push = tok => {
    if (prev.type === 'globstar') {
      const isBrace = state.braces > 0 && (tok.type === 'comma' || tok.type === 'brace');
      const isExtglob = tok.extglob === true || (extglobs.length && (tok.type === 'pipe' || tok.type === 'paren'));

      if (tok.type !== 'slash' && tok.type !== 'paren' && !isBrace && !isExtglob) {
        state.output = state.output.slice(0, -prev.output.length);
        prev.type = 'star';
        prev.value = '*';
        prev.output = star;
        state.output += prev.output;
      }
    }

    if (extglobs.length && tok.type !== 'paren') {
      extglobs[extglobs.length - 1].inner += tok.value;
    }

    if (tok.value || tok.output) append(tok);
    if (prev && prev.type === 'text' && tok.type === 'text') {
      prev.output = (prev.output || prev.value) + tok.value;
      prev.value += tok.value;
      return;
    }

    tok.prev = prev;
    tokens.push(tok);
    prev = tok;
  };

  const extglobOpen = (type, value) => {
    const token = { ...EXTGLOB_CHARS[value], conditions: 1, inner: '' };

    token.prev = prev;
    token.parens = state.parens;
    token.output = state.output;
    token.startIndex = state.index;
    token.tokensIndex = tokens.length;
    const output = (opts.capture ? '(' : '') + token.open;

    increment('parens');
    push({ type, value, output: state.output ? '' : ONE_CHAR });
    push({ type: 'paren', extglob: true, value: advance(), output });
    extglobs.push(token);
  };

  const extglobClose = token => {
    const literal = input.slice(token.startIndex, state.index + 1);
    const body = input.slice(token.startIndex + 2, state.index);
    const analysis = analyzeRepeatedExtglob(body, opts);

    if ((token.type === 'plus' || token.type === 'star') && analysis.risky) {
      const safeOutput = analysis.safeOutput
        ? (token.output ? '' : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput)
        : undefined;
      const open = tokens[token.tokensIndex];

      open.type = 'text';
      open.value = literal;
      open.output = safeOutput || utils.escapeRegex(literal);

      for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
        tokens[i].value = '';
        tokens[i].output = '';
        delete tokens[i].suffix;
      }

      state.output = token.output + open.output;
      state.backtrack = true;

      push({ type: 'paren', extglob: true, value, output: '' });
      decrement('parens');
      return;
    }

    let output = token.close + (opts.capture ? ')' : '');
    let rest;

    if (token.type === 'negate') {
      let extglobStar = star;

      if (token.inner && token.inner.length > 1 && token.inner.includes('/')) {
        extglobStar = globstar(opts);
      }

      if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
        output = token.close = `)$))${extglobStar}`;
      }

      if (token.inner.includes('*') && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
        // Any non-magical string (`.ts`) or even nested expression (`.{ts,tsx}`) can follow after the closing parenthesis.
        // In this case, we need to parse the string and use it in the output of the original pattern.
        // Suitable patterns: `/!(*.d).ts`, `/!(*.d).{ts,tsx}`, `**/!(*-dbg).@(js)`.
        //
        // Disabling the `fastpaths` option due to a problem with parsing strings as `.ts` in the pattern like `**/!(*.d).ts`.
        const expression = parse(rest, { ...options, fastpaths: false }).output;

        output = token.close = `)${expression})${extglobStar})`;
      }

      if (token.prev.type === 'bos') {
        state.negatedExtglob = true;
      }
    }

    push({ type: 'paren', extglob: true, value, output });
    decrement('parens');
  };

  /**
   * Fast paths
   */

  if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
    let backslashes = false;

    let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
      if (first === '\\') {
        backslashes = true;
        return m;
      }

      if (first === '?') {
        if (esc) {
          return esc + first + (rest ? QMARK.repeat(rest.length) : '');
        }
        if (index === 0) {
          return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : '');
        }
        return QMARK.repeat(chars.length);
      }

      if (first === '.') {
        return DOT_LITERAL.repeat(chars.length);
      }

      if (first === '*') {
        if (esc) {
          return esc + first + (rest ? star : '');
        }
        return star;
      }
      return esc ? m : `\\${m}`;
    });

    if (backslashes === true) {
      if (opts.unescape === true) {
        output = output.replace(/\\/g, '');
      } else {
        output = output.replace(/\\+/g, m => {
          return m.length % 2 === 0 ? '\\\\' : (m ? '\\' : '');
        });
      }
    }

    if (output === input && opts.contains === true) {
      state.output = input;
      return state;
    }

    state.output = utils.wrapOutput(output, state, options);
    return state;
  }

  /**
   * Tokenize input until we reach end-of-string
   */

  while (!eos()) {
    value = advance();

    if (value === '\u0000') {
      continue;
    }

    /**
     * Escaped characters
     */

    if (value === '\\') {
      const next = peek();

      if (next === '/' && opts.bash !== true) {
        continue;
      }

      if (next === '.' || next === ';') {
        continue;
      }

      if (!next) {
        value += '\\';
        push({ type: 'text', value });
        continue;
      }

      // collapse slashes to reduce potential for exploits
      const match = /^\\+/.exec(remaining());
      let slashes = 0;

      if (match && match[0].length > 2) {
        slashes = match[0].length;
        state.index += slashes;
        if (slashes % 2 !== 0) {
          value += '\\';
        }
      }

      if (opts.unescape === true) {
        value = advance();
      } else {
        value += advance();
      }

      if (state.brackets === 0) {
        push({ type: 'text', value });
        continue;
      }
    }

    /**
     * If we're inside a regex character class, continue
     * until we reach the closing bracket.
     */

    if (state.brackets > 0 && (value !== ']' || prev.value === '[' || prev.value === '[^')) {
      if (opts.posix !== false && value === ':') {
        const inner = prev.value.slice(1);
        if (inner.includes('[')) {
          prev.posix = true;

          if (inner.includes(':')) {
            const idx = prev.value.lastIndexOf('[');
            const pre = prev.value.slice(0, idx);
            const rest = prev.value.slice(idx + 2);
            const posix = POSIX_REGEX_SOURCE[rest];
            if (posix) {
              prev.value = pre + posix;
              state.backtrack = true;
              advance();

              if (!bos.output && tokens.indexOf(prev) === 1) {
                bos.output = ONE_CHAR;
              }
              continue;
            }
          }
        }
      }

      if ((value === '[' && peek() !== ':') || (value === '-' && peek() === ']')) {
        value = `\\${value}`;
      }

      if (value === ']' && (prev.value === '[' || prev.value === '[^')) {
        value = `\\${value}`;
      }

      if (opts.posix === true && value === '!' && prev.value === '[') {
        value = '^';
      }

      prev.value += value;
      append({ value });
      continue;
    }

    /**
     * If we're inside a quoted string, continue
     * until we reach the closing double quote.
     */

    if (state.quotes === 1 && value !== '"') {
      value = utils.escapeRegex(value);
      prev.value += value;
      append({ value });
      continue;
    }

    /**
     * Double quotes
     */

    if (value === '"') {
      state.quotes = state.quotes === 1 ? 0 : 1;
      if (opts.keepQuotes === true) {
        push({ type: 'text', value });
      }
      continue;
    }

    /**
     * Parentheses
     */

    if (value === '(') {
      increment('parens');
      push({ type: 'paren', value });
      continue;
    }

    if (value === ')') {
      if (state.parens === 0 && opts.strictBrackets === true) {
        throw new SyntaxError(syntaxError('opening', '('));
      }

      const extglob = extglobs[extglobs.length - 1];
      if (extglob && state.parens === extglob.parens + 1) {
        extglobClose(extglobs.pop());
        continue;
      }

      push({ type: 'paren', value, output: state.parens ? ')' : '\\)' });
      decrement('parens');
      continue;
    }

    /**
     * Square brackets
     */

    if (value === '[') {
      if (opts.nobracket === true || !remaining().includes(']')) {
        if (opts.nobracket !== true && opts.strictBrackets === true) {
          throw new SyntaxError(syntaxError('closing', ']'));
        }

        value = `\\${value}`;
      } else {
        increment('brackets');
      }

      push({ type: 'bracket', value });
      continue;
    }

    if (value === ']') {
      if (opts.nobracket === true || (prev && prev.type === 'bracket' && prev.value.length === 1)) {
        push({ type: 'text', value, output: `\\${value}` });
        continue;
      }

      if (state.brackets === 0) {
        if (opts.strictBrackets === true) {
          throw new SyntaxError(syntaxError('opening', '['));
        }

        push({ type: 'text', value, output: `\\${value}` });
        continue;
      }

      decrement('brackets');

      const prevValue = prev.value.slice(1);
      if (prev.posix !== true && prevValue[0] === '^' && !prevValue.includes('/')) {
        value = `/${value}`;
      }

      prev.value += value;
      append({ value });

      // when literal brackets are explicitly disabled
      // assume we should match with a regex character class
      if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
        continue;
      }

      const escaped = utils.escapeRegex(prev.value);
      state.output = state.output.slice(0, -prev.value.length);

      // when literal brackets are explicitly enabled
      // assume we should escape the brackets to match literal characters
      if (opts.literalBrackets === true) {
        state.output += escaped;
        prev.value = escaped;
        continue;
      }

      // when the user specifies nothing, try to match both
      prev.value = `(${capture}${escaped}|${prev.value})`;
      state.output += prev.value;
      continue;
    }

    /**
     * Braces
     */

    if (value === '{' && opts.nobrace !== true) {
      increment('braces');

      const open = {
        type: 'brace',
        value,
        output: '(',
        outputIndex: state.output.length,
        tokensIndex: state.tokens.length
      };

      braces.push(open);
      push(open);
      continue;
    }

    if (value === '}') {
      const brace = braces[braces.length - 1];

      if (opts.nobrace === true || !brace) {
        push({ type: 'text', value, output: value });
        continue;
      }

      let output = ')';

      if (brace.dots === true) {
        const arr = tokens.slice();
        const range = [];

        for (let i = arr.length - 1; i >= 0; i--) {
          tokens.pop();
          if (arr[i].type === 'brace') {
            break;
          }
          if (arr[i].type !== 'dots') {
            range.unshift(arr[i].value);
          }
        }

        output = expandRange(range, opts);
        state.backtrack = true;
      }

      if (brace.comma !== true && brace.dots !== true) {
        const out = state.output.slice(0, brace.outputIndex);
        const toks = state.tokens.slice(brace.tokensIndex);
        brace.value = brace.output = '\\{';
        value = output = '\\}';
        state.output = out;
        for (const t of toks) {
          state.output += (t.output || t.value);
        }
      }

      push({ type: 'brace', value, output });
      decrement('braces');
      braces.pop();
      continue;
    }

    /**
     * Pipes
     */

    if (value === '|') {
      if (extglobs.length > 0) {
        extglobs[extglobs.length - 1].conditions++;
      }
      push({ type: 'text', value });
      continue;
    }

    /**
     * Commas
     */

    if (value === ',') {
      let output = value;

      const brace = braces[braces.length - 1];
      if (brace && stack[stack.length - 1] === 'braces') {
        brace.comma = true;
        output = '|';
      }

      push({ type: 'comma', value, output });
      continue;
    }

    /**
     * Slashes
     */

    if (value === '/') {
      // if the beginning of the glob is "./", advance the start
      // to the current index, and don't add the "./" characters
      // to the state. This greatly simplifies lookbehinds when
      // checking for BOS characters like "!" and "." (not "./")
      if (prev.type === 'dot' && state.index === state.start + 1) {
        state.start = state.index + 1;
        state.consumed = '';
        state.output = '';
        tokens.pop();
        prev = bos; // reset "prev" to the first token
        continue;
      }

      push({ type: 'slash', value, output: SLASH_LITERAL });
      continue;
    }

    /**
     * Dots
     */

    if (value === '.') {
      if (state.braces > 0 && prev.type === 'dot') {
        if (prev.value === '.') prev.output = DOT_LITERAL;
        const brace = braces[braces.length - 1];
        prev.type = 'dots';
        prev.output += value;
        prev.value += value;
        brace.dots = true;
        continue;
      }

      if ((state.braces + state.parens) === 0 && prev.type !== 'bos' && prev.type !== 'slash') {
        push({ type: 'text', value, output: DOT_LITERAL });
        continue;
      }

      push({ type: 'dot', value, output: DOT_LITERAL });
      continue;
    }

    /**
     * Question marks
     */

    if (value === '?') {
      const isGroup = prev && prev.value === '(';
      if (!isGroup && opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        extglobOpen('qmark', value);
        continue;
      }

      if (prev && prev.type === 'paren') {
        const next = peek();
        let output = value;

        if ((prev.value === '(' && !/[!=<:]/.test(next)) || (next === '<' && !/<([!=]|\w+>)/.test(remaining()))) {
          output = `\\${value}`;
        }

        push({ type: 'text', value, output });
        continue;
      }

      if (opts.dot !== true && (prev.type === 'slash' || prev.type === 'bos')) {
        push({ type: 'qmark', value, output: QMARK_NO_DOT });
        continue;
      }

      push({ type: 'qmark', value, output: QMARK });
      continue;
    }

    /**
     * Exclamation
     */

    if (value === '!') {
      if (opts.noextglob !== true && peek() === '(') {
        if (peek(2) !== '?' || !/[!=<:]/.test(peek(3))) {
          extglobOpen('negate', value);
          continue;
        }
      }

      if (opts.nonegate !== true && state.index === 0) {
        negate();
        continue;
      }
    }

    /**
     * Plus
     */

    if (value === '+') {
      if (opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        extglobOpen('plus', value);
        continue;
      }

      if ((prev && prev.value === '(') || opts.regex === false) {
        push({ type: 'plus', value, output: PLUS_LITERAL });
        continue;
      }

      if ((prev && (prev.type === 'bracket' || prev.type === 'paren' || prev.type === 'brace')) || state.parens > 0) {
        push({ type: 'plus', value });
        continue;
      }

      push({ type: 'plus', value: PLUS_LITERAL });
      continue;
    }

    /**
     * Plain text
     */

    if (value === '@') {
      if (opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        push({ type: 'at', extglob: true, value, output: '' });
        continue;
      }

      push({ type: 'text', value });
      continue;
    }

    /**
     * Plain text
     */

    if (value !== '*') {
      if (value === '$' || value === '^') {
        value = `\\${value}`;
      }

      const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
      if (match) {
        value += match[0];
        state.index += match[0].length;
      }

      push({ type: 'text', value });
      continue;
    }

    /**
     * Stars
     */

    if (prev && (prev.type === 'globstar' || prev.star === true)) {
      prev.type = 'star';
      prev.star = true;
      prev.value += value;
      prev.output = star;
      state.backtrack = true;
      state.globstar = true;
      consume(value);
      continue;
    }

    let rest = remaining();
    if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
      extglobOpen('star', value);
      continue;
    }

    if (prev.type === 'star') {
      if (opts.noglobstar === true) {
        consume(value);
        continue;
      }

      const prior = prev.prev;
      const before = prior.prev;
      const isStart = prior.type === 'slash' || prior.type === 'bos';
      const afterStar = before && (before.type === 'star' || before.type === 'globstar');

      if (opts.bash === true && (!isStart || (rest[0] && rest[0] !== '/'))) {
        push({ type: 'star', value, output: '' });
        continue;
      }

      const isBrace = state.braces > 0 && (prior.type === 'comma' || prior.type === 'brace');
      const isExtglob = extglobs.length && (prior.type === 'pipe' || prior.type === 'paren');
      if (!isStart && prior.type !== 'paren' && !isBrace && !isExtglob) {
        push({ type: 'star', value, output: '' });
        continue;
      }

      // strip consecutive `/**/`
      while (rest.slice(0, 3) === '/**') {
        const after = input[state.index + 4];
        if (after && after !== '/') {
          break;
        }
        rest = rest.slice(3);
        consume('/**', 3);
      }

      // A globstar followed only by balanced closing parens is at the logical end of patterns like
      // `test(/utils/**)` and `test?(/utils/**)`. Treat it as EOS so the trailing `/**` can match its
      // parent path, except in negated extglobs where that would change the exclusion semantics.
      const isEnd = eos() || (
        state.parens > 0
        && rest === ')'.repeat(state.parens)
        && !extglobs.some(extglob => extglob.type === 'negate')
      );

      if (prior.type === 'bos' && eos()) {
        prev.type = 'globstar';
        prev.value += value;
        prev.output = globstar(opts);
        state.output = prev.output;
        state.globstar = true;
        consume(value);
        continue;
      }

      if (prior.type === 'slash' && prior.prev.type !== 'bos' && !afterStar && isEnd) {
        state.output = state.output.slice(0, -(prior.output + prev.output).length);
        prior.output = `(?:${prior.output}`;

        prev.type = 'globstar';
        prev.output = globstar(opts) + (opts.strictSlashes ? ')' : '|$)');
        prev.value += value;
        state.globstar = true;
        state.output += prior.output + prev.output;
        consume(value);
        continue;
      }

      if (prior.type === 'slash' && prior.prev.type !== 'bos' && rest[0] === '/') {
        const end = rest[1] !== void 0 ? '|$' : '';

        state.output = state.output.slice(0, -(prior.output + prev.output).length);
        prior.output = `(?:${prior.output}`;

        prev.type = 'globstar';
        prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
        prev.value += value;

        state.output += prior.output + prev.output;
        state.globstar = true;

        consume(value + advance());

        push({ type: 'slash', value: '/', output: '' });
        continue;
      }

      if (prior.type === 'bos' && rest[0] === '/') {
        prev.type = 'globstar';
        prev.value += value;
        prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
        state.output = prev.output;
        state.globstar = true;
        consume(value + advance());
        push({ type: 'slash', value: '/', output: '' });
        continue;
      }

      // remove single star from output
      state.output = state.output.slice(0, -prev.output.length);

      // reset previous token to globstar
      prev.type = 'globstar';
      prev.output = globstar(opts);
      prev.value += value;

      // reset output with globstar
      state.output += prev.output;
      state.globstar = true;
      consume(value);
      continue;
    }

    const token = { type: 'star', value, output: star };

    if (opts.bash === true) {
      token.output = '.*?';
      if (prev.type === 'bos' || prev.type === 'slash') {
        token.output = nodot + token.output;
      }
      push(token);
      continue;
    }

    if (prev && (prev.type === 'bracket' || prev.type === 'paren') && opts.regex === true) {
      token.output = value;
      push(token);
      continue;
    }

    if (state.index === state.start || prev.type === 'slash' || prev.type === 'dot') {
      if (prev.type === 'dot') {
        state.output += NO_DOT_SLASH;
        prev.output += NO_DOT_SLASH;

      } else if (opts.dot === true) {
        state.output += NO_DOTS_SLASH;
        prev.output += NO_DOTS_SLASH;

      } else {
        state.output += nodot;
        prev.output += nodot;
      }

      if (peek() !== '*') {
        state.output += ONE_CHAR;
        prev.output += ONE_CHAR;
      }
    }

    push(token);
  }

  while (state.brackets > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', ']'));
    state.output = utils.escapeLast(state.output, '[');
    decrement('brackets');
  }

  while (state.parens > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', ')'));
    state.output = utils.escapeLast(state.output, '(');
    decrement('parens');
  }

  while (state.braces > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', '}'));
    state.output = utils.escapeLast(state.output, '{');
    decrement('braces');
  }

  if (opts.strictSlashes !== true && (prev.type === 'star' || prev.type === 'bracket')) {
    push({ type: 'maybe_slash', value: '', output: `${SLASH_LITERAL}?` });
  }

  // rebuild the output if we had to backtrack at any point
  if (state.backtrack === true) {
    state.output = '';

    for (const token of state.tokens) {
      state.output += token.output != null ? token.output : token.value;

      if (token.suffix) {
        state.output += token.suffix;
      }
    }
  }

  return state;
};

/**
 * Fast paths for creating regular expressions for common glob patterns.
 * This can significantly speed up processing and has very little downside
 * impact when none of the fast paths match.
 */

parse.fastpaths = (input, options) => {
  const opts = { ...options };
  const max = typeof opts.maxLength === 'number' ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
  const len = input.length;
  if (len > max) {
    throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
  }

  input = REPLACEMENTS[input] || input;

  // create constants based on platform, for windows or posix
  const {
    DOT_LITERAL,
    SLASH_LITERAL,
    ONE_CHAR,
    DOTS_SLASH,
    NO_DOT,
    NO_DOTS,
    NO_DOTS_SLASH,
    STAR,
    START_ANCHOR
  } = constants.globChars(opts.windows);

  const nodot = opts.dot ? NO_DOTS : NO_DOT;
  const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
  const capture = opts.capture ? '' : '?:';
  const state = { negated: false, prefix: '' };
  let star = opts.bash === true ? '.*?' : STAR;

  if (opts.capture) {
    star = `(${star})`;
  }

  const globstar = opts => {
    if (opts.noglobstar === true) return star;
    return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
  };

  const create = str => {
    switch (str) {
      case '*':
        return `${nodot}${ONE_CHAR}${star}`;

      case '.*':
        return `${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '*.*':
        return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '*/*':
        return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;

      case '**':
        return nodot + globstar(opts);

      case '**/*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;

      case '**/*.*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '**/.*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;

      default: {
        const match = /^(.*?)\.(\w+)$/.exec(str);
        if (!match) return;

        const source = create(match[1]);
        if (!source) return;

        return source + DOT_LITERAL + match[2];
      }
    }
  };

  const output = utils.removePrefix(input, state);
  let source = create(output);

  if (source && opts.strictSlashes !== true) {
    source += `${SLASH_LITERAL}?`;
  }

  return source;
};

module.exports = parse;


/***/ }),

/***/ 366:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const scan = __nccwpck_require__(607);
const parse = __nccwpck_require__(915);
const utils = __nccwpck_require__(313);
const constants = __nccwpck_require__(701);
const isObject = val => val && typeof val === 'object' && !Array.isArray(val);

/**
 * Creates a matcher function from one or more glob patterns. The
 * returned function takes a string to match as its first argument,
 * and returns true if the string is a match. The returned matcher
 * function also takes a boolean as the second argument that, when true,
 * returns an object with additional information.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch(glob[, options]);
 *
 * const isMatch = picomatch('*.!(*a)');
 * console.log(isMatch('a.a')); //=> false
 * console.log(isMatch('a.b')); //=> true
 *
 * // For environments without `node.js`, `picomatch/posix` provides you a dependency-free matcher, without automatic OS detection.
 * const picomatch = require('picomatch/posix');
 * // the same API, defaulting to posix paths
 * const isMatch = picomatch('a/*');
 * console.log(isMatch('a\\b')); //=> false
 * console.log(isMatch('a/b')); //=> true
 *
 * // you can still configure the matcher function to accept windows paths
 * const isMatch = picomatch('a/*', { options: windows });
 * console.log(isMatch('a\\b')); //=> true
 * console.log(isMatch('a/b')); //=> true
 * ```
 * @name picomatch
 * @param {String|Array} `globs` One or more glob patterns.
 * @param {Object=} `options`
 * @return {Function=} Returns a matcher function.
 * @api public
 */

const picomatch = (glob, options, returnState = false) => {
  if (Array.isArray(glob)) {
    const fns = glob.map(input => picomatch(input, options, returnState));
    const arrayMatcher = str => {
      for (const isMatch of fns) {
        const state = isMatch(str);
        if (state) return state;
      }
      return false;
    };
    return arrayMatcher;
  }

  const isState = isObject(glob) && glob.tokens && glob.input;

  if (glob === '' || (typeof glob !== 'string' && !isState)) {
    throw new TypeError('Expected pattern to be a non-empty string');
  }

  const opts = options || {};
  const posix = opts.windows;
  const regex = isState
    ? picomatch.compileRe(glob, options)
    : picomatch.makeRe(glob, options, false, true);

  const state = regex.state;
  delete regex.state;

  let isIgnored = () => false;
  if (opts.ignore) {
    const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
    isIgnored = picomatch(opts.ignore, ignoreOpts, returnState);
  }

  const matcher = (input, returnObject = false) => {
    const { isMatch, match, output } = picomatch.test(input, regex, options, { glob, posix });
    const result = { glob, state, regex, posix, input, output, match, isMatch };

    if (typeof opts.onResult === 'function') {
      opts.onResult(result);
    }

    if (isMatch === false) {
      result.isMatch = false;
      return returnObject ? result : false;
    }

    if (isIgnored(input)) {
      if (typeof opts.onIgnore === 'function') {
        opts.onIgnore(result);
      }
      result.isMatch = false;
      return returnObject ? result : false;
    }

    if (typeof opts.onMatch === 'function') {
      opts.onMatch(result);
    }
    return returnObject ? result : true;
  };

  if (returnState) {
    matcher.state = state;
  }

  return matcher;
};

/**
 * Test `input` with the given `regex`. This is used by the main
 * `picomatch()` function to test the input string.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.test(input, regex[, options]);
 *
 * console.log(picomatch.test('foo/bar', /^(?:([^/]*?)\/([^/]*?))$/));
 * // { isMatch: true, match: [ 'foo/', 'foo', 'bar' ], output: 'foo/bar' }
 * ```
 * @param {String} `input` String to test.
 * @param {RegExp} `regex`
 * @return {Object} Returns an object with matching info.
 * @api public
 */

picomatch.test = (input, regex, options, { glob, posix } = {}) => {
  if (typeof input !== 'string') {
    throw new TypeError('Expected input to be a string');
  }

  if (input === '') {
    return { isMatch: false, output: '' };
  }

  const opts = options || {};
  const format = opts.format || (posix ? utils.toPosixSlashes : null);
  let match = input === glob;
  let output = (match && format) ? format(input) : input;

  if (match === false) {
    output = format ? format(input) : input;
    match = output === glob;
  }

  if (match === false || opts.capture === true) {
    if (opts.matchBase === true || opts.basename === true) {
      match = picomatch.matchBase(input, regex, options, posix);
    } else {
      match = regex.exec(output);
    }
  }

  return { isMatch: Boolean(match), match, output };
};

/**
 * Match the basename of a filepath.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.matchBase(input, glob[, options]);
 * console.log(picomatch.matchBase('foo/bar.js', '*.js'); // true
 * ```
 * @param {String} `input` String to test.
 * @param {RegExp|String} `glob` Glob pattern or regex created by [.makeRe](#makeRe).
 * @return {Boolean}
 * @api public
 */

picomatch.matchBase = (input, glob, options, posix = options && options.windows) => {
  const regex = glob instanceof RegExp ? glob : picomatch.makeRe(glob, options);
  return regex.test(utils.basename(input, { windows: posix }));
};

/**
 * Returns true if **any** of the given glob `patterns` match the specified `string`.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.isMatch(string, patterns[, options]);
 *
 * console.log(picomatch.isMatch('a.a', ['b.*', '*.a'])); //=> true
 * console.log(picomatch.isMatch('a.a', 'b.*')); //=> false
 * ```
 * @param {String|Array} str The string to test.
 * @param {String|Array} patterns One or more glob patterns to use for matching.
 * @param {Object} [options] See available [options](#options).
 * @return {Boolean} Returns true if any patterns match `str`
 * @api public
 */

picomatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str);

/**
 * Parse a glob pattern to create the source string for a regular
 * expression.
 *
 * ```js
 * const picomatch = require('picomatch');
 * const result = picomatch.parse(pattern[, options]);
 * ```
 * @param {String} `pattern`
 * @param {Object} `options`
 * @return {Object} Returns an object with useful properties and output to be used as a regex source string.
 * @api public
 */

picomatch.parse = (pattern, options) => {
  if (Array.isArray(pattern)) return pattern.map(p => picomatch.parse(p, options));
  return parse(pattern, { ...options, fastpaths: false });
};

/**
 * Scan a glob pattern to separate the pattern into segments.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.scan(input[, options]);
 *
 * const result = picomatch.scan('!./foo/*.js');
 * console.log(result);
 * { prefix: '!./',
 *   input: '!./foo/*.js',
 *   start: 3,
 *   base: 'foo',
 *   glob: '*.js',
 *   isBrace: false,
 *   isBracket: false,
 *   isGlob: true,
 *   isExtglob: false,
 *   isGlobstar: false,
 *   negated: true }
 * ```
 * @param {String} `input` Glob pattern to scan.
 * @param {Object} `options`
 * @return {Object} Returns an object with
 * @api public
 */

picomatch.scan = (input, options) => scan(input, options);

/**
 * Compile a regular expression from the `state` object returned by the
 * [parse()](#parse) method.
 *
 * ```js
 * const picomatch = require('picomatch');
 * const state = picomatch.parse('*.js');
 * // picomatch.compileRe(state[, options]);
 *
 * console.log(picomatch.compileRe(state));
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {Object} `state`
 * @param {Object} `options`
 * @param {Boolean} `returnOutput` Intended for implementors, this argument allows you to return the raw output from the parser.
 * @param {Boolean} `returnState` Adds the state to a `state` property on the returned regex. Useful for implementors and debugging.
 * @return {RegExp}
 * @api public
 */

picomatch.compileRe = (state, options, returnOutput = false, returnState = false) => {
  if (returnOutput === true) {
    return state.output;
  }

  const opts = options || {};
  const prepend = opts.contains ? '' : '^';
  const append = opts.contains ? '' : '$';

  let source = `${prepend}(?:${state.output})${append}`;
  if (state && state.negated === true) {
    source = `^(?!${source}).*$`;
  }

  const regex = picomatch.toRegex(source, options);
  if (returnState === true) {
    regex.state = state;
  }

  return regex;
};

/**
 * Create a regular expression from a parsed glob pattern.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.makeRe(state[, options]);
 *
 * const result = picomatch.makeRe('*.js');
 * console.log(result);
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {String} `state` The object returned from the `.parse` method.
 * @param {Object} `options`
 * @param {Boolean} `returnOutput` Implementors may use this argument to return the compiled output, instead of a regular expression. This is not exposed on the options to prevent end-users from mutating the result.
 * @param {Boolean} `returnState` Implementors may use this argument to return the state from the parsed glob with the returned regular expression.
 * @return {RegExp} Returns a regex created from the given pattern.
 * @api public
 */

picomatch.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
  if (!input || typeof input !== 'string') {
    throw new TypeError('Expected a non-empty string');
  }

  let parsed = { negated: false, fastpaths: true };

  if (options.fastpaths !== false && (input[0] === '.' || input[0] === '*')) {
    parsed.output = parse.fastpaths(input, options);
  }

  if (!parsed.output) {
    parsed = parse(input, options);
  }

  return picomatch.compileRe(parsed, options, returnOutput, returnState);
};

/**
 * Create a regular expression from the given regex source string.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.toRegex(source[, options]);
 *
 * const { output } = picomatch.parse('*.js');
 * console.log(picomatch.toRegex(output));
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {String} `source` Regular expression source string.
 * @param {Object} `options`
 * @return {RegExp}
 * @api public
 */

picomatch.toRegex = (source, options) => {
  try {
    const opts = options || {};
    return new RegExp(source, opts.flags || (opts.nocase ? 'i' : ''));
  } catch (err) {
    if (options && options.debug === true) throw err;
    return /$^/;
  }
};

/**
 * Picomatch constants.
 * @return {Object}
 */

picomatch.constants = constants;

/**
 * Expose "picomatch"
 */

module.exports = picomatch;


/***/ }),

/***/ 607:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const utils = __nccwpck_require__(313);
const {
  CHAR_ASTERISK,             /* * */
  CHAR_AT,                   /* @ */
  CHAR_BACKWARD_SLASH,       /* \ */
  CHAR_COMMA,                /* , */
  CHAR_DOT,                  /* . */
  CHAR_EXCLAMATION_MARK,     /* ! */
  CHAR_FORWARD_SLASH,        /* / */
  CHAR_LEFT_CURLY_BRACE,     /* { */
  CHAR_LEFT_PARENTHESES,     /* ( */
  CHAR_LEFT_SQUARE_BRACKET,  /* [ */
  CHAR_PLUS,                 /* + */
  CHAR_QUESTION_MARK,        /* ? */
  CHAR_RIGHT_CURLY_BRACE,    /* } */
  CHAR_RIGHT_PARENTHESES,    /* ) */
  CHAR_RIGHT_SQUARE_BRACKET  /* ] */
} = __nccwpck_require__(701);

const isPathSeparator = code => {
  return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
};

const depth = token => {
  if (token.isPrefix !== true) {
    token.depth = token.isGlobstar ? Infinity : 1;
  }
};

/**
 * Quickly scans a glob pattern and returns an object with a handful of
 * useful properties, like `isGlob`, `path` (the leading non-glob, if it exists),
 * `glob` (the actual pattern), `negated` (true if the path starts with `!` but not
 * with `!(`) and `negatedExtglob` (true if the path starts with `!(`).
 *
 * ```js
 * const pm = require('picomatch');
 * console.log(pm.scan('foo/bar/*.js'));
 * { isGlob: true, input: 'foo/bar/*.js', base: 'foo/bar', glob: '*.js' }
 * ```
 * @param {String} `str`
 * @param {Object} `options`
 * @return {Object} Returns an object with tokens and regex source string.
 * @api public
 */

const scan = (input, options) => {
  const opts = options || {};

  const length = input.length - 1;
  const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
  const slashes = [];
  const tokens = [];
  const parts = [];

  let str = input;
  let index = -1;
  let start = 0;
  let lastIndex = 0;
  let isBrace = false;
  let isBracket = false;
  let isGlob = false;
  let isExtglob = false;
  let isGlobstar = false;
  let braceEscaped = false;
  let backslashes = false;
  let negated = false;
  let negatedExtglob = false;
  let finished = false;
  let braces = 0;
  let prev;
  let code;
  let token = { value: '', depth: 0, isGlob: false };

  const eos = () => index >= length;
  const peek = () => str.charCodeAt(index + 1);
  const advance = () => {
    prev = code;
    return str.charCodeAt(++index);
  };

  while (index < length) {
    code = advance();
    let next;

    if (code === CHAR_BACKWARD_SLASH) {
      backslashes = token.backslashes = true;
      code = advance();

      if (code === CHAR_LEFT_CURLY_BRACE) {
        braceEscaped = true;
      }
      continue;
    }

    if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
      braces++;

      while (eos() !== true && (code = advance())) {
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          advance();
          continue;
        }

        if (code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          continue;
        }

        if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
          isBrace = token.isBrace = true;
          isGlob = token.isGlob = true;
          finished = true;

          if (scanToEnd === true) {
            continue;
          }

          break;
        }

        if (braceEscaped !== true && code === CHAR_COMMA) {
          isBrace = token.isBrace = true;
          isGlob = token.isGlob = true;
          finished = true;

          if (scanToEnd === true) {
            continue;
          }

          break;
        }

        if (code === CHAR_RIGHT_CURLY_BRACE) {
          braces--;

          if (braces === 0) {
            braceEscaped = false;
            isBrace = token.isBrace = true;
            finished = true;
            break;
          }
        }
      }

      if (scanToEnd === true) {
        continue;
      }

      break;
    }

    if (code === CHAR_FORWARD_SLASH) {
      slashes.push(index);
      tokens.push(token);
      token = { value: '', depth: 0, isGlob: false };

      if (finished === true) continue;
      if (prev === CHAR_DOT && index === (start + 1)) {
        start += 2;
        continue;
      }

      lastIndex = index + 1;
      continue;
    }

    if (opts.noext !== true) {
      const isExtglobChar = code === CHAR_PLUS
        || code === CHAR_AT
        || code === CHAR_ASTERISK
        || code === CHAR_QUESTION_MARK
        || code === CHAR_EXCLAMATION_MARK;

      if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
        isGlob = token.isGlob = true;
        isExtglob = token.isExtglob = true;
        finished = true;
        if (code === CHAR_EXCLAMATION_MARK && index === start) {
          negatedExtglob = true;
        }

        if (scanToEnd === true) {
          let parens = 0;

          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }

            if (code === CHAR_LEFT_PARENTHESES) {
              parens++;
              continue;
            }

            if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
              finished = true;
              break;
            }
          }
          continue;
        }
        break;
      }
    }

    if (code === CHAR_ASTERISK) {
      if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
      isGlob = token.isGlob = true;
      finished = true;

      if (scanToEnd === true) {
        continue;
      }
      break;
    }

    if (code === CHAR_QUESTION_MARK) {
      isGlob = token.isGlob = true;
      finished = true;

      if (scanToEnd === true) {
        continue;
      }
      break;
    }

    if (code === CHAR_LEFT_SQUARE_BRACKET) {
      while (eos() !== true && (next = advance())) {
        if (next === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          advance();
          continue;
        }

        if (next === CHAR_RIGHT_SQUARE_BRACKET) {
          isBracket = token.isBracket = true;
          isGlob = token.isGlob = true;
          finished = true;
          break;
        }
      }

      if (scanToEnd === true) {
        continue;
      }

      break;
    }

    if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
      negated = token.negated = true;
      start++;
      continue;
    }

    if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
      isGlob = token.isGlob = true;

      if (scanToEnd === true) {
        let parens = 1;

        while (eos() !== true && (code = advance())) {
          if (code === CHAR_BACKWARD_SLASH) {
            backslashes = token.backslashes = true;
            advance();
            continue;
          }

          if (code === CHAR_LEFT_PARENTHESES) {
            parens++;
            continue;
          }

          if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
            finished = true;
            break;
          }
        }
        continue;
      }
      break;
    }

    if (isGlob === true) {
      finished = true;

      if (scanToEnd === true) {
        continue;
      }

      break;
    }
  }

  if (opts.noext === true) {
    isExtglob = false;
    isGlob = false;
  }

  let base = str;
  let prefix = '';
  let glob = '';

  if (start > 0) {
    prefix = str.slice(0, start);
    str = str.slice(start);
    lastIndex -= start;
  }

  if (base && isGlob === true && lastIndex > 0) {
    base = str.slice(0, lastIndex);
    glob = str.slice(lastIndex);
  } else if (isGlob === true) {
    base = '';
    glob = str;
  } else {
    base = str;
  }

  if (base && base !== '' && base !== '/' && base !== str) {
    if (isPathSeparator(base.charCodeAt(base.length - 1))) {
      base = base.slice(0, -1);
    }
  }

  if (opts.unescape === true) {
    if (glob) glob = utils.removeBackslashes(glob);

    if (base && backslashes === true) {
      base = utils.removeBackslashes(base);
    }
  }

  const state = {
    prefix,
    input,
    start,
    base,
    glob,
    isBrace,
    isBracket,
    isGlob,
    isExtglob,
    isGlobstar,
    negated,
    negatedExtglob
  };

  if (opts.tokens === true) {
    state.maxDepth = 0;
    if (!isPathSeparator(code)) {
      tokens.push(token);
    }
    state.tokens = tokens;
  }

  if (opts.parts === true || opts.tokens === true) {
    let prevIndex;

    for (let idx = 0; idx < slashes.length; idx++) {
      const n = prevIndex !== undefined ? prevIndex + 1 : start;
      const i = slashes[idx];
      const value = input.slice(n, i);
      if (opts.tokens) {
        if (idx === 0 && start !== 0) {
          tokens[idx].isPrefix = true;
          tokens[idx].value = prefix;
        } else {
          tokens[idx].value = value;
        }
        depth(tokens[idx]);
        state.maxDepth += tokens[idx].depth;
      }
      if (i >= start) {
        parts.push(value);
        prevIndex = i;
      }
    }

    const n = prevIndex !== undefined ? prevIndex + 1 : start;
    const value = input.slice(n);
    parts.push(value);

    if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
      tokens[tokens.length - 1].value = value;
      depth(tokens[tokens.length - 1]);
      state.maxDepth += tokens[tokens.length - 1].depth;
    }

    state.slashes = slashes;
    state.parts = parts;
  }

  return state;
};

module.exports = scan;


/***/ }),

/***/ 313:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

/*global navigator*/


const {
  REGEX_BACKSLASH,
  REGEX_REMOVE_BACKSLASH,
  REGEX_SPECIAL_CHARS,
  REGEX_SPECIAL_CHARS_GLOBAL
} = __nccwpck_require__(701);

exports.isObject = val => val !== null && typeof val === 'object' && !Array.isArray(val);
exports.hasRegexChars = str => REGEX_SPECIAL_CHARS.test(str);
exports.isRegexChar = str => str.length === 1 && exports.hasRegexChars(str);
exports.escapeRegex = str => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, '\\$1');
exports.toPosixSlashes = str => str.replace(REGEX_BACKSLASH, '/');

exports.isWindows = () => {
  if (typeof navigator !== 'undefined' && navigator.platform) {
    const platform = navigator.platform.toLowerCase();
    return platform === 'win32' || platform === 'windows';
  }

  if (typeof process !== 'undefined' && process.platform) {
    return process.platform === 'win32';
  }

  return false;
};

exports.removeBackslashes = str => {
  return str.replace(REGEX_REMOVE_BACKSLASH, match => {
    return match === '\\' ? '' : match;
  });
};

exports.escapeLast = (input, char, lastIdx) => {
  const idx = input.lastIndexOf(char, lastIdx);
  if (idx === -1) return input;
  if (input[idx - 1] === '\\') return exports.escapeLast(input, char, idx - 1);
  return `${input.slice(0, idx)}\\${input.slice(idx)}`;
};

exports.removePrefix = (input, state = {}) => {
  let output = input;
  if (output.startsWith('./')) {
    output = output.slice(2);
    state.prefix = './';
  }
  return output;
};

exports.wrapOutput = (input, state = {}, options = {}) => {
  const prepend = options.contains ? '' : '^';
  const append = options.contains ? '' : '$';

  let output = `${prepend}(?:${input})${append}`;
  if (state.negated === true) {
    output = `(?:^(?!${output}).*$)`;
  }
  return output;
};

exports.basename = (path, { windows } = {}) => {
  const segs = path.split(windows ? /[\\/]/ : '/');
  const last = segs[segs.length - 1];

  if (last === '') {
    return segs[segs.length - 2];
  }

  return last;
};


/***/ }),

/***/ 421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 24:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 531:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const { Argument } = __nccwpck_require__(940);
const { Command } = __nccwpck_require__(346);
const { CommanderError, InvalidArgumentError } = __nccwpck_require__(865);
const { Help } = __nccwpck_require__(944);
const { Option } = __nccwpck_require__(402);

exports.DM = new Command();

exports.gu = (name) => new Command(name);
exports.Ww = (flags, description) => new Option(flags, description);
exports.er = (name, description) => new Argument(name, description);

/**
 * Expose classes
 */

exports.uB = Command;
exports.c$ = Option;
exports.ef = Argument;
exports._V = Help;

exports.b7 = CommanderError;
exports.Di = InvalidArgumentError;
exports.a2 = InvalidArgumentError; // Deprecated


/***/ }),

/***/ 940:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const { InvalidArgumentError } = __nccwpck_require__(865);

class Argument {
  /**
   * Initialize a new command argument with the given name and description.
   * The default is that the argument is required, and you can explicitly
   * indicate this with <> around the name. Put [] around the name for an optional argument.
   *
   * @param {string} name
   * @param {string} [description]
   */

  constructor(name, description) {
    this.description = description || '';
    this.variadic = false;
    this.parseArg = undefined;
    this.defaultValue = undefined;
    this.defaultValueDescription = undefined;
    this.argChoices = undefined;

    switch (name[0]) {
      case '<': // e.g. <required>
        this.required = true;
        this._name = name.slice(1, -1);
        break;
      case '[': // e.g. [optional]
        this.required = false;
        this._name = name.slice(1, -1);
        break;
      default:
        this.required = true;
        this._name = name;
        break;
    }

    if (this._name.endsWith('...')) {
      this.variadic = true;
      this._name = this._name.slice(0, -3);
    }
  }

  /**
   * Return argument name.
   *
   * @return {string}
   */

  name() {
    return this._name;
  }

  /**
   * @package
   */

  _collectValue(value, previous) {
    if (previous === this.defaultValue || !Array.isArray(previous)) {
      return [value];
    }

    previous.push(value);
    return previous;
  }

  /**
   * Set the default value, and optionally supply the description to be displayed in the help.
   *
   * @param {*} value
   * @param {string} [description]
   * @return {Argument}
   */

  default(value, description) {
    this.defaultValue = value;
    this.defaultValueDescription = description;
    return this;
  }

  /**
   * Set the custom handler for processing CLI command arguments into argument values.
   *
   * @param {Function} [fn]
   * @return {Argument}
   */

  argParser(fn) {
    this.parseArg = fn;
    return this;
  }

  /**
   * Only allow argument value to be one of choices.
   *
   * @param {string[]} values
   * @return {Argument}
   */

  choices(values) {
    this.argChoices = values.slice();
    this.parseArg = (arg, previous) => {
      if (!this.argChoices.includes(arg)) {
        throw new InvalidArgumentError(
          `Allowed choices are ${this.argChoices.join(', ')}.`,
        );
      }
      if (this.variadic) {
        return this._collectValue(arg, previous);
      }
      return arg;
    };
    return this;
  }

  /**
   * Make argument required.
   *
   * @returns {Argument}
   */
  argRequired() {
    this.required = true;
    return this;
  }

  /**
   * Make argument optional.
   *
   * @returns {Argument}
   */
  argOptional() {
    this.required = false;
    return this;
  }
}

/**
 * Takes an argument and returns its human readable equivalent for help usage.
 *
 * @param {Argument} arg
 * @return {string}
 * @private
 */

function humanReadableArgName(arg) {
  const nameOutput = arg.name() + (arg.variadic === true ? '...' : '');

  return arg.required ? '<' + nameOutput + '>' : '[' + nameOutput + ']';
}

exports.Argument = Argument;
exports.humanReadableArgName = humanReadableArgName;


/***/ }),

/***/ 346:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const EventEmitter = (__nccwpck_require__(474).EventEmitter);
const childProcess = __nccwpck_require__(421);
const path = __nccwpck_require__(760);
const fs = __nccwpck_require__(24);
const process = __nccwpck_require__(708);

const { Argument, humanReadableArgName } = __nccwpck_require__(940);
const { CommanderError } = __nccwpck_require__(865);
const { Help, stripColor } = __nccwpck_require__(944);
const { Option, DualOptions } = __nccwpck_require__(402);
const { suggestSimilar } = __nccwpck_require__(308);

class Command extends EventEmitter {
  /**
   * Initialize a new `Command`.
   *
   * @param {string} [name]
   */

  constructor(name) {
    super();
    /** @type {Command[]} */
    this.commands = [];
    /** @type {Option[]} */
    this.options = [];
    this.parent = null;
    this._allowUnknownOption = false;
    this._allowExcessArguments = false;
    /** @type {Argument[]} */
    this.registeredArguments = [];
    this._args = this.registeredArguments; // deprecated old name
    /** @type {string[]} */
    this.args = []; // cli args with options removed
    this.rawArgs = [];
    this.processedArgs = []; // like .args but after custom processing and collecting variadic
    this._scriptPath = null;
    this._name = name || '';
    this._optionValues = {};
    this._optionValueSources = {}; // default, env, cli etc
    this._storeOptionsAsProperties = false;
    this._actionHandler = null;
    this._executableHandler = false;
    this._executableFile = null; // custom name for executable
    this._executableDir = null; // custom search directory for subcommands
    this._defaultCommandName = null;
    this._exitCallback = null;
    this._aliases = [];
    this._combineFlagAndOptionalValue = true;
    this._description = '';
    this._summary = '';
    this._argsDescription = undefined; // legacy
    this._enablePositionalOptions = false;
    this._passThroughOptions = false;
    this._lifeCycleHooks = {}; // a hash of arrays
    /** @type {(boolean | string)} */
    this._showHelpAfterError = false;
    this._showSuggestionAfterError = true;
    this._savedState = null; // used in save/restoreStateBeforeParse

    // see configureOutput() for docs
    this._outputConfiguration = {
      writeOut: (str) => process.stdout.write(str),
      writeErr: (str) => process.stderr.write(str),
      outputError: (str, write) => write(str),
      getOutHelpWidth: () =>
        process.stdout.isTTY ? process.stdout.columns : undefined,
      getErrHelpWidth: () =>
        process.stderr.isTTY ? process.stderr.columns : undefined,
      getOutHasColors: () =>
        useColor() ?? (process.stdout.isTTY && process.stdout.hasColors?.()),
      getErrHasColors: () =>
        useColor() ?? (process.stderr.isTTY && process.stderr.hasColors?.()),
      stripColor: (str) => stripColor(str),
    };

    this._hidden = false;
    /** @type {(Option | null | undefined)} */
    this._helpOption = undefined; // Lazy created on demand. May be null if help option is disabled.
    this._addImplicitHelpCommand = undefined; // undecided whether true or false yet, not inherited
    /** @type {Command} */
    this._helpCommand = undefined; // lazy initialised, inherited
    this._helpConfiguration = {};
    /** @type {string | undefined} */
    this._helpGroupHeading = undefined; // soft initialised when added to parent
    /** @type {string | undefined} */
    this._defaultCommandGroup = undefined;
    /** @type {string | undefined} */
    this._defaultOptionGroup = undefined;
  }

  /**
   * Copy settings that are useful to have in common across root command and subcommands.
   *
   * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
   *
   * @param {Command} sourceCommand
   * @return {Command} `this` command for chaining
   */
  copyInheritedSettings(sourceCommand) {
    this._outputConfiguration = sourceCommand._outputConfiguration;
    this._helpOption = sourceCommand._helpOption;
    this._helpCommand = sourceCommand._helpCommand;
    this._helpConfiguration = sourceCommand._helpConfiguration;
    this._exitCallback = sourceCommand._exitCallback;
    this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
    this._combineFlagAndOptionalValue =
      sourceCommand._combineFlagAndOptionalValue;
    this._allowExcessArguments = sourceCommand._allowExcessArguments;
    this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
    this._showHelpAfterError = sourceCommand._showHelpAfterError;
    this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;

    return this;
  }

  /**
   * @returns {Command[]}
   * @private
   */

  _getCommandAndAncestors() {
    const result = [];
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    for (let command = this; command; command = command.parent) {
      result.push(command);
    }
    return result;
  }

  /**
   * Define a command.
   *
   * There are two styles of command: pay attention to where to put the description.
   *
   * @example
   * // Command implemented using action handler (description is supplied separately to `.command`)
   * program
   *   .command('clone <source> [destination]')
   *   .description('clone a repository into a newly created directory')
   *   .action((source, destination) => {
   *     console.log('clone command called');
   *   });
   *
   * // Command implemented using separate executable file (description is second parameter to `.command`)
   * program
   *   .command('start <service>', 'start named service')
   *   .command('stop [service]', 'stop named service, or all if no name supplied');
   *
   * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
   * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
   * @param {object} [execOpts] - configuration options (for executable)
   * @return {Command} returns new command for action handler, or `this` for executable command
   */

  command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
    let desc = actionOptsOrExecDesc;
    let opts = execOpts;
    if (typeof desc === 'object' && desc !== null) {
      opts = desc;
      desc = null;
    }
    opts = opts || {};
    const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);

    const cmd = this.createCommand(name);
    if (desc) {
      cmd.description(desc);
      cmd._executableHandler = true;
    }
    if (opts.isDefault) this._defaultCommandName = cmd._name;
    cmd._hidden = !!(opts.noHelp || opts.hidden); // noHelp is deprecated old name for hidden
    cmd._executableFile = opts.executableFile || null; // Custom name for executable file, set missing to null to match constructor
    if (args) cmd.arguments(args);
    this._registerCommand(cmd);
    cmd.parent = this;
    cmd.copyInheritedSettings(this);

    if (desc) return this;
    return cmd;
  }

  /**
   * Factory routine to create a new unattached command.
   *
   * See .command() for creating an attached subcommand, which uses this routine to
   * create the command. You can override createCommand to customise subcommands.
   *
   * @param {string} [name]
   * @return {Command} new command
   */

  createCommand(name) {
    return new Command(name);
  }

  /**
   * You can customise the help with a subclass of Help by overriding createHelp,
   * or by overriding Help properties using configureHelp().
   *
   * @return {Help}
   */

  createHelp() {
    return Object.assign(new Help(), this.configureHelp());
  }

  /**
   * You can customise the help by overriding Help properties using configureHelp(),
   * or with a subclass of Help by overriding createHelp().
   *
   * @param {object} [configuration] - configuration options
   * @return {(Command | object)} `this` command for chaining, or stored configuration
   */

  configureHelp(configuration) {
    if (configuration === undefined) return this._helpConfiguration;

    this._helpConfiguration = configuration;
    return this;
  }

  /**
   * The default output goes to stdout and stderr. You can customise this for special
   * applications. You can also customise the display of errors by overriding outputError.
   *
   * The configuration properties are all functions:
   *
   *     // change how output being written, defaults to stdout and stderr
   *     writeOut(str)
   *     writeErr(str)
   *     // change how output being written for errors, defaults to writeErr
   *     outputError(str, write) // used for displaying errors and not used for displaying help
   *     // specify width for wrapping help
   *     getOutHelpWidth()
   *     getErrHelpWidth()
   *     // color support, currently only used with Help
   *     getOutHasColors()
   *     getErrHasColors()
   *     stripColor() // used to remove ANSI escape codes if output does not have colors
   *
   * @param {object} [configuration] - configuration options
   * @return {(Command | object)} `this` command for chaining, or stored configuration
   */

  configureOutput(configuration) {
    if (configuration === undefined) return this._outputConfiguration;

    this._outputConfiguration = {
      ...this._outputConfiguration,
      ...configuration,
    };
    return this;
  }

  /**
   * Display the help or a custom message after an error occurs.
   *
   * @param {(boolean|string)} [displayHelp]
   * @return {Command} `this` command for chaining
   */
  showHelpAfterError(displayHelp = true) {
    if (typeof displayHelp !== 'string') displayHelp = !!displayHelp;
    this._showHelpAfterError = displayHelp;
    return this;
  }

  /**
   * Display suggestion of similar commands for unknown commands, or options for unknown options.
   *
   * @param {boolean} [displaySuggestion]
   * @return {Command} `this` command for chaining
   */
  showSuggestionAfterError(displaySuggestion = true) {
    this._showSuggestionAfterError = !!displaySuggestion;
    return this;
  }

  /**
   * Add a prepared subcommand.
   *
   * See .command() for creating an attached subcommand which inherits settings from its parent.
   *
   * @param {Command} cmd - new subcommand
   * @param {object} [opts] - configuration options
   * @return {Command} `this` command for chaining
   */

  addCommand(cmd, opts) {
    if (!cmd._name) {
      throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
    }

    opts = opts || {};
    if (opts.isDefault) this._defaultCommandName = cmd._name;
    if (opts.noHelp || opts.hidden) cmd._hidden = true; // modifying passed command due to existing implementation

    this._registerCommand(cmd);
    cmd.parent = this;
    cmd._checkForBrokenPassThrough();

    return this;
  }

  /**
   * Factory routine to create a new unattached argument.
   *
   * See .argument() for creating an attached argument, which uses this routine to
   * create the argument. You can override createArgument to return a custom argument.
   *
   * @param {string} name
   * @param {string} [description]
   * @return {Argument} new argument
   */

  createArgument(name, description) {
    return new Argument(name, description);
  }

  /**
   * Define argument syntax for command.
   *
   * The default is that the argument is required, and you can explicitly
   * indicate this with <> around the name. Put [] around the name for an optional argument.
   *
   * @example
   * program.argument('<input-file>');
   * program.argument('[output-file]');
   *
   * @param {string} name
   * @param {string} [description]
   * @param {(Function|*)} [parseArg] - custom argument processing function or default value
   * @param {*} [defaultValue]
   * @return {Command} `this` command for chaining
   */
  argument(name, description, parseArg, defaultValue) {
    const argument = this.createArgument(name, description);
    if (typeof parseArg === 'function') {
      argument.default(defaultValue).argParser(parseArg);
    } else {
      argument.default(parseArg);
    }
    this.addArgument(argument);
    return this;
  }

  /**
   * Define argument syntax for command, adding multiple at once (without descriptions).
   *
   * See also .argument().
   *
   * @example
   * program.arguments('<cmd> [env]');
   *
   * @param {string} names
   * @return {Command} `this` command for chaining
   */

  arguments(names) {
    names
      .trim()
      .split(/ +/)
      .forEach((detail) => {
        this.argument(detail);
      });
    return this;
  }

  /**
   * Define argument syntax for command, adding a prepared argument.
   *
   * @param {Argument} argument
   * @return {Command} `this` command for chaining
   */
  addArgument(argument) {
    const previousArgument = this.registeredArguments.slice(-1)[0];
    if (previousArgument?.variadic) {
      throw new Error(
        `only the last argument can be variadic '${previousArgument.name()}'`,
      );
    }
    if (
      argument.required &&
      argument.defaultValue !== undefined &&
      argument.parseArg === undefined
    ) {
      throw new Error(
        `a default value for a required argument is never used: '${argument.name()}'`,
      );
    }
    this.registeredArguments.push(argument);
    return this;
  }

  /**
   * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
   *
   * @example
   *    program.helpCommand('help [cmd]');
   *    program.helpCommand('help [cmd]', 'show help');
   *    program.helpCommand(false); // suppress default help command
   *    program.helpCommand(true); // add help command even if no subcommands
   *
   * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
   * @param {string} [description] - custom description
   * @return {Command} `this` command for chaining
   */

  helpCommand(enableOrNameAndArgs, description) {
    if (typeof enableOrNameAndArgs === 'boolean') {
      this._addImplicitHelpCommand = enableOrNameAndArgs;
      if (enableOrNameAndArgs && this._defaultCommandGroup) {
        // make the command to store the group
        this._initCommandGroup(this._getHelpCommand());
      }
      return this;
    }

    const nameAndArgs = enableOrNameAndArgs ?? 'help [command]';
    const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
    const helpDescription = description ?? 'display help for command';

    const helpCommand = this.createCommand(helpName);
    helpCommand.helpOption(false);
    if (helpArgs) helpCommand.arguments(helpArgs);
    if (helpDescription) helpCommand.description(helpDescription);

    this._addImplicitHelpCommand = true;
    this._helpCommand = helpCommand;
    // init group unless lazy create
    if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);

    return this;
  }

  /**
   * Add prepared custom help command.
   *
   * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
   * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
   * @return {Command} `this` command for chaining
   */
  addHelpCommand(helpCommand, deprecatedDescription) {
    // If not passed an object, call through to helpCommand for backwards compatibility,
    // as addHelpCommand was originally used like helpCommand is now.
    if (typeof helpCommand !== 'object') {
      this.helpCommand(helpCommand, deprecatedDescription);
      return this;
    }

    this._addImplicitHelpCommand = true;
    this._helpCommand = helpCommand;
    this._initCommandGroup(helpCommand);
    return this;
  }

  /**
   * Lazy create help command.
   *
   * @return {(Command|null)}
   * @package
   */
  _getHelpCommand() {
    const hasImplicitHelpCommand =
      this._addImplicitHelpCommand ??
      (this.commands.length &&
        !this._actionHandler &&
        !this._findCommand('help'));

    if (hasImplicitHelpCommand) {
      if (this._helpCommand === undefined) {
        this.helpCommand(undefined, undefined); // use default name and description
      }
      return this._helpCommand;
    }
    return null;
  }

  /**
   * Add hook for life cycle event.
   *
   * @param {string} event
   * @param {Function} listener
   * @return {Command} `this` command for chaining
   */

  hook(event, listener) {
    const allowedValues = ['preSubcommand', 'preAction', 'postAction'];
    if (!allowedValues.includes(event)) {
      throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
    }
    if (this._lifeCycleHooks[event]) {
      this._lifeCycleHooks[event].push(listener);
    } else {
      this._lifeCycleHooks[event] = [listener];
    }
    return this;
  }

  /**
   * Register callback to use as replacement for calling process.exit.
   *
   * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
   * @return {Command} `this` command for chaining
   */

  exitOverride(fn) {
    if (fn) {
      this._exitCallback = fn;
    } else {
      this._exitCallback = (err) => {
        if (err.code !== 'commander.executeSubCommandAsync') {
          throw err;
        } else {
          // Async callback from spawn events, not useful to throw.
        }
      };
    }
    return this;
  }

  /**
   * Call process.exit, and _exitCallback if defined.
   *
   * @param {number} exitCode exit code for using with process.exit
   * @param {string} code an id string representing the error
   * @param {string} message human-readable description of the error
   * @return never
   * @private
   */

  _exit(exitCode, code, message) {
    if (this._exitCallback) {
      this._exitCallback(new CommanderError(exitCode, code, message));
      // Expecting this line is not reached.
    }
    process.exit(exitCode);
  }

  /**
   * Register callback `fn` for the command.
   *
   * @example
   * program
   *   .command('serve')
   *   .description('start service')
   *   .action(function() {
   *      // do work here
   *   });
   *
   * @param {Function} fn
   * @return {Command} `this` command for chaining
   */

  action(fn) {
    const listener = (args) => {
      // The .action callback takes an extra parameter which is the command or options.
      const expectedArgsCount = this.registeredArguments.length;
      const actionArgs = args.slice(0, expectedArgsCount);
      if (this._storeOptionsAsProperties) {
        actionArgs[expectedArgsCount] = this; // backwards compatible "options"
      } else {
        actionArgs[expectedArgsCount] = this.opts();
      }
      actionArgs.push(this);

      return fn.apply(this, actionArgs);
    };
    this._actionHandler = listener;
    return this;
  }

  /**
   * Factory routine to create a new unattached option.
   *
   * See .option() for creating an attached option, which uses this routine to
   * create the option. You can override createOption to return a custom option.
   *
   * @param {string} flags
   * @param {string} [description]
   * @return {Option} new option
   */

  createOption(flags, description) {
    return new Option(flags, description);
  }

  /**
   * Wrap parseArgs to catch 'commander.invalidArgument'.
   *
   * @param {(Option | Argument)} target
   * @param {string} value
   * @param {*} previous
   * @param {string} invalidArgumentMessage
   * @private
   */

  _callParseArg(target, value, previous, invalidArgumentMessage) {
    try {
      return target.parseArg(value, previous);
    } catch (err) {
      if (err.code === 'commander.invalidArgument') {
        const message = `${invalidArgumentMessage} ${err.message}`;
        this.error(message, { exitCode: err.exitCode, code: err.code });
      }
      throw err;
    }
  }

  /**
   * Check for option flag conflicts.
   * Register option if no conflicts found, or throw on conflict.
   *
   * @param {Option} option
   * @private
   */

  _registerOption(option) {
    const matchingOption =
      (option.short && this._findOption(option.short)) ||
      (option.long && this._findOption(option.long));
    if (matchingOption) {
      const matchingFlag =
        option.long && this._findOption(option.long)
          ? option.long
          : option.short;
      throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
    }

    this._initOptionGroup(option);
    this.options.push(option);
  }

  /**
   * Check for command name and alias conflicts with existing commands.
   * Register command if no conflicts found, or throw on conflict.
   *
   * @param {Command} command
   * @private
   */

  _registerCommand(command) {
    const knownBy = (cmd) => {
      return [cmd.name()].concat(cmd.aliases());
    };

    const alreadyUsed = knownBy(command).find((name) =>
      this._findCommand(name),
    );
    if (alreadyUsed) {
      const existingCmd = knownBy(this._findCommand(alreadyUsed)).join('|');
      const newCmd = knownBy(command).join('|');
      throw new Error(
        `cannot add command '${newCmd}' as already have command '${existingCmd}'`,
      );
    }

    this._initCommandGroup(command);
    this.commands.push(command);
  }

  /**
   * Add an option.
   *
   * @param {Option} option
   * @return {Command} `this` command for chaining
   */
  addOption(option) {
    this._registerOption(option);

    const oname = option.name();
    const name = option.attributeName();

    // store default value
    if (option.negate) {
      // --no-foo is special and defaults foo to true, unless a --foo option is already defined
      const positiveLongFlag = option.long.replace(/^--no-/, '--');
      if (!this._findOption(positiveLongFlag)) {
        this.setOptionValueWithSource(
          name,
          option.defaultValue === undefined ? true : option.defaultValue,
          'default',
        );
      }
    } else if (option.defaultValue !== undefined) {
      this.setOptionValueWithSource(name, option.defaultValue, 'default');
    }

    // handler for cli and env supplied values
    const handleOptionValue = (val, invalidValueMessage, valueSource) => {
      // val is null for optional option used without an optional-argument.
      // val is undefined for boolean and negated option.
      if (val == null && option.presetArg !== undefined) {
        val = option.presetArg;
      }

      // custom processing
      const oldValue = this.getOptionValue(name);
      if (val !== null && option.parseArg) {
        val = this._callParseArg(option, val, oldValue, invalidValueMessage);
      } else if (val !== null && option.variadic) {
        val = option._collectValue(val, oldValue);
      }

      // Fill-in appropriate missing values. Long winded but easy to follow.
      if (val == null) {
        if (option.negate) {
          val = false;
        } else if (option.isBoolean() || option.optional) {
          val = true;
        } else {
          val = ''; // not normal, parseArg might have failed or be a mock function for testing
        }
      }
      this.setOptionValueWithSource(name, val, valueSource);
    };

    this.on('option:' + oname, (val) => {
      const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
      handleOptionValue(val, invalidValueMessage, 'cli');
    });

    if (option.envVar) {
      this.on('optionEnv:' + oname, (val) => {
        const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
        handleOptionValue(val, invalidValueMessage, 'env');
      });
    }

    return this;
  }

  /**
   * Internal implementation shared by .option() and .requiredOption()
   *
   * @return {Command} `this` command for chaining
   * @private
   */
  _optionEx(config, flags, description, fn, defaultValue) {
    if (typeof flags === 'object' && flags instanceof Option) {
      throw new Error(
        'To add an Option object use addOption() instead of option() or requiredOption()',
      );
    }
    const option = this.createOption(flags, description);
    option.makeOptionMandatory(!!config.mandatory);
    if (typeof fn === 'function') {
      option.default(defaultValue).argParser(fn);
    } else if (fn instanceof RegExp) {
      // deprecated
      const regex = fn;
      fn = (val, def) => {
        const m = regex.exec(val);
        return m ? m[0] : def;
      };
      option.default(defaultValue).argParser(fn);
    } else {
      option.default(fn);
    }

    return this.addOption(option);
  }

  /**
   * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
   *
   * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
   * option-argument is indicated by `<>` and an optional option-argument by `[]`.
   *
   * See the README for more details, and see also addOption() and requiredOption().
   *
   * @example
   * program
   *     .option('-p, --pepper', 'add pepper')
   *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
   *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
   *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
   *
   * @param {string} flags
   * @param {string} [description]
   * @param {(Function|*)} [parseArg] - custom option processing function or default value
   * @param {*} [defaultValue]
   * @return {Command} `this` command for chaining
   */

  option(flags, description, parseArg, defaultValue) {
    return this._optionEx({}, flags, description, parseArg, defaultValue);
  }

  /**
   * Add a required option which must have a value after parsing. This usually means
   * the option must be specified on the command line. (Otherwise the same as .option().)
   *
   * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
   *
   * @param {string} flags
   * @param {string} [description]
   * @param {(Function|*)} [parseArg] - custom option processing function or default value
   * @param {*} [defaultValue]
   * @return {Command} `this` command for chaining
   */

  requiredOption(flags, description, parseArg, defaultValue) {
    return this._optionEx(
      { mandatory: true },
      flags,
      description,
      parseArg,
      defaultValue,
    );
  }

  /**
   * Alter parsing of short flags with optional values.
   *
   * @example
   * // for `.option('-f,--flag [value]'):
   * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
   * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
   *
   * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
   * @return {Command} `this` command for chaining
   */
  combineFlagAndOptionalValue(combine = true) {
    this._combineFlagAndOptionalValue = !!combine;
    return this;
  }

  /**
   * Allow unknown options on the command line.
   *
   * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
   * @return {Command} `this` command for chaining
   */
  allowUnknownOption(allowUnknown = true) {
    this._allowUnknownOption = !!allowUnknown;
    return this;
  }

  /**
   * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
   *
   * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
   * @return {Command} `this` command for chaining
   */
  allowExcessArguments(allowExcess = true) {
    this._allowExcessArguments = !!allowExcess;
    return this;
  }

  /**
   * Enable positional options. Positional means global options are specified before subcommands which lets
   * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
   * The default behaviour is non-positional and global options may appear anywhere on the command line.
   *
   * @param {boolean} [positional]
   * @return {Command} `this` command for chaining
   */
  enablePositionalOptions(positional = true) {
    this._enablePositionalOptions = !!positional;
    return this;
  }

  /**
   * Pass through options that come after command-arguments rather than treat them as command-options,
   * so actual command-options come before command-arguments. Turning this on for a subcommand requires
   * positional options to have been enabled on the program (parent commands).
   * The default behaviour is non-positional and options may appear before or after command-arguments.
   *
   * @param {boolean} [passThrough] for unknown options.
   * @return {Command} `this` command for chaining
   */
  passThroughOptions(passThrough = true) {
    this._passThroughOptions = !!passThrough;
    this._checkForBrokenPassThrough();
    return this;
  }

  /**
   * @private
   */

  _checkForBrokenPassThrough() {
    if (
      this.parent &&
      this._passThroughOptions &&
      !this.parent._enablePositionalOptions
    ) {
      throw new Error(
        `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`,
      );
    }
  }

  /**
   * Whether to store option values as properties on command object,
   * or store separately (specify false). In both cases the option values can be accessed using .opts().
   *
   * @param {boolean} [storeAsProperties=true]
   * @return {Command} `this` command for chaining
   */

  storeOptionsAsProperties(storeAsProperties = true) {
    if (this.options.length) {
      throw new Error('call .storeOptionsAsProperties() before adding options');
    }
    if (Object.keys(this._optionValues).length) {
      throw new Error(
        'call .storeOptionsAsProperties() before setting option values',
      );
    }
    this._storeOptionsAsProperties = !!storeAsProperties;
    return this;
  }

  /**
   * Retrieve option value.
   *
   * @param {string} key
   * @return {object} value
   */

  getOptionValue(key) {
    if (this._storeOptionsAsProperties) {
      return this[key];
    }
    return this._optionValues[key];
  }

  /**
   * Store option value.
   *
   * @param {string} key
   * @param {object} value
   * @return {Command} `this` command for chaining
   */

  setOptionValue(key, value) {
    return this.setOptionValueWithSource(key, value, undefined);
  }

  /**
   * Store option value and where the value came from.
   *
   * @param {string} key
   * @param {object} value
   * @param {string} source - expected values are default/config/env/cli/implied
   * @return {Command} `this` command for chaining
   */

  setOptionValueWithSource(key, value, source) {
    if (this._storeOptionsAsProperties) {
      this[key] = value;
    } else {
      this._optionValues[key] = value;
    }
    this._optionValueSources[key] = source;
    return this;
  }

  /**
   * Get source of option value.
   * Expected values are default | config | env | cli | implied
   *
   * @param {string} key
   * @return {string}
   */

  getOptionValueSource(key) {
    return this._optionValueSources[key];
  }

  /**
   * Get source of option value. See also .optsWithGlobals().
   * Expected values are default | config | env | cli | implied
   *
   * @param {string} key
   * @return {string}
   */

  getOptionValueSourceWithGlobals(key) {
    // global overwrites local, like optsWithGlobals
    let source;
    this._getCommandAndAncestors().forEach((cmd) => {
      if (cmd.getOptionValueSource(key) !== undefined) {
        source = cmd.getOptionValueSource(key);
      }
    });
    return source;
  }

  /**
   * Get user arguments from implied or explicit arguments.
   * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
   *
   * @private
   */

  _prepareUserArgs(argv, parseOptions) {
    if (argv !== undefined && !Array.isArray(argv)) {
      throw new Error('first parameter to parse must be array or undefined');
    }
    parseOptions = parseOptions || {};

    // auto-detect argument conventions if nothing supplied
    if (argv === undefined && parseOptions.from === undefined) {
      if (process.versions?.electron) {
        parseOptions.from = 'electron';
      }
      // check node specific options for scenarios where user CLI args follow executable without scriptname
      const execArgv = process.execArgv ?? [];
      if (
        execArgv.includes('-e') ||
        execArgv.includes('--eval') ||
        execArgv.includes('-p') ||
        execArgv.includes('--print')
      ) {
        parseOptions.from = 'eval'; // internal usage, not documented
      }
    }

    // default to using process.argv
    if (argv === undefined) {
      argv = process.argv;
    }
    this.rawArgs = argv.slice();

    // extract the user args and scriptPath
    let userArgs;
    switch (parseOptions.from) {
      case undefined:
      case 'node':
        this._scriptPath = argv[1];
        userArgs = argv.slice(2);
        break;
      case 'electron':
        // @ts-ignore: because defaultApp is an unknown property
        if (process.defaultApp) {
          this._scriptPath = argv[1];
          userArgs = argv.slice(2);
        } else {
          userArgs = argv.slice(1);
        }
        break;
      case 'user':
        userArgs = argv.slice(0);
        break;
      case 'eval':
        userArgs = argv.slice(1);
        break;
      default:
        throw new Error(
          `unexpected parse option { from: '${parseOptions.from}' }`,
        );
    }

    // Find default name for program from arguments.
    if (!this._name && this._scriptPath)
      this.nameFromFilename(this._scriptPath);
    this._name = this._name || 'program';

    return userArgs;
  }

  /**
   * Parse `argv`, setting options and invoking commands when defined.
   *
   * Use parseAsync instead of parse if any of your action handlers are async.
   *
   * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
   *
   * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
   * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
   * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
   * - `'user'`: just user arguments
   *
   * @example
   * program.parse(); // parse process.argv and auto-detect electron and special node flags
   * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
   * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
   *
   * @param {string[]} [argv] - optional, defaults to process.argv
   * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
   * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
   * @return {Command} `this` command for chaining
   */

  parse(argv, parseOptions) {
    this._prepareForParse();
    const userArgs = this._prepareUserArgs(argv, parseOptions);
    this._parseCommand([], userArgs);

    return this;
  }

  /**
   * Parse `argv`, setting options and invoking commands when defined.
   *
   * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
   *
   * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
   * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
   * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
   * - `'user'`: just user arguments
   *
   * @example
   * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
   * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
   * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
   *
   * @param {string[]} [argv]
   * @param {object} [parseOptions]
   * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
   * @return {Promise}
   */

  async parseAsync(argv, parseOptions) {
    this._prepareForParse();
    const userArgs = this._prepareUserArgs(argv, parseOptions);
    await this._parseCommand([], userArgs);

    return this;
  }

  _prepareForParse() {
    if (this._savedState === null) {
      this.saveStateBeforeParse();
    } else {
      this.restoreStateBeforeParse();
    }
  }

  /**
   * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
   * Not usually called directly, but available for subclasses to save their custom state.
   *
   * This is called in a lazy way. Only commands used in parsing chain will have state saved.
   */
  saveStateBeforeParse() {
    this._savedState = {
      // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
      _name: this._name,
      // option values before parse have default values (including false for negated options)
      // shallow clones
      _optionValues: { ...this._optionValues },
      _optionValueSources: { ...this._optionValueSources },
    };
  }

  /**
   * Restore state before parse for calls after the first.
   * Not usually called directly, but available for subclasses to save their custom state.
   *
   * This is called in a lazy way. Only commands used in parsing chain will have state restored.
   */
  restoreStateBeforeParse() {
    if (this._storeOptionsAsProperties)
      throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);

    // clear state from _prepareUserArgs
    this._name = this._savedState._name;
    this._scriptPath = null;
    this.rawArgs = [];
    // clear state from setOptionValueWithSource
    this._optionValues = { ...this._savedState._optionValues };
    this._optionValueSources = { ...this._savedState._optionValueSources };
    // clear state from _parseCommand
    this.args = [];
    // clear state from _processArguments
    this.processedArgs = [];
  }

  /**
   * Throw if expected executable is missing. Add lots of help for author.
   *
   * @param {string} executableFile
   * @param {string} executableDir
   * @param {string} subcommandName
   */
  _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
    if (fs.existsSync(executableFile)) return;

    const executableDirMessage = executableDir
      ? `searched for local subcommand relative to directory '${executableDir}'`
      : 'no directory for search for local subcommand, use .executableDir() to supply a custom directory';
    const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
    throw new Error(executableMissing);
  }

  /**
   * Execute a sub-command executable.
   *
   * @private
   */

  _executeSubCommand(subcommand, args) {
    args = args.slice();
    let launchWithNode = false; // Use node for source targets so do not need to get permissions correct, and on Windows.
    const sourceExt = ['.js', '.ts', '.tsx', '.mjs', '.cjs'];

    function findFile(baseDir, baseName) {
      // Look for specified file
      const localBin = path.resolve(baseDir, baseName);
      if (fs.existsSync(localBin)) return localBin;

      // Stop looking if candidate already has an expected extension.
      if (sourceExt.includes(path.extname(baseName))) return undefined;

      // Try all the extensions.
      const foundExt = sourceExt.find((ext) =>
        fs.existsSync(`${localBin}${ext}`),
      );
      if (foundExt) return `${localBin}${foundExt}`;

      return undefined;
    }

    // Not checking for help first. Unlikely to have mandatory and executable, and can't robustly test for help flags in external command.
    this._checkForMissingMandatoryOptions();
    this._checkForConflictingOptions();

    // executableFile and executableDir might be full path, or just a name
    let executableFile =
      subcommand._executableFile || `${this._name}-${subcommand._name}`;
    let executableDir = this._executableDir || '';
    if (this._scriptPath) {
      let resolvedScriptPath; // resolve possible symlink for installed npm binary
      try {
        resolvedScriptPath = fs.realpathSync(this._scriptPath);
      } catch {
        resolvedScriptPath = this._scriptPath;
      }
      executableDir = path.resolve(
        path.dirname(resolvedScriptPath),
        executableDir,
      );
    }

    // Look for a local file in preference to a command in PATH.
    if (executableDir) {
      let localFile = findFile(executableDir, executableFile);

      // Legacy search using prefix of script name instead of command name
      if (!localFile && !subcommand._executableFile && this._scriptPath) {
        const legacyName = path.basename(
          this._scriptPath,
          path.extname(this._scriptPath),
        );
        if (legacyName !== this._name) {
          localFile = findFile(
            executableDir,
            `${legacyName}-${subcommand._name}`,
          );
        }
      }
      executableFile = localFile || executableFile;
    }

    launchWithNode = sourceExt.includes(path.extname(executableFile));

    let proc;
    if (process.platform !== 'win32') {
      if (launchWithNode) {
        args.unshift(executableFile);
        // add executable arguments to spawn
        args = incrementNodeInspectorPort(process.execArgv).concat(args);

        proc = childProcess.spawn(process.argv[0], args, { stdio: 'inherit' });
      } else {
        proc = childProcess.spawn(executableFile, args, { stdio: 'inherit' });
      }
    } else {
      this._checkForMissingExecutable(
        executableFile,
        executableDir,
        subcommand._name,
      );
      args.unshift(executableFile);
      // add executable arguments to spawn
      args = incrementNodeInspectorPort(process.execArgv).concat(args);
      proc = childProcess.spawn(process.execPath, args, { stdio: 'inherit' });
    }

    if (!proc.killed) {
      // testing mainly to avoid leak warnings during unit tests with mocked spawn
      const signals = ['SIGUSR1', 'SIGUSR2', 'SIGTERM', 'SIGINT', 'SIGHUP'];
      signals.forEach((signal) => {
        process.on(signal, () => {
          if (proc.killed === false && proc.exitCode === null) {
            // @ts-ignore because signals not typed to known strings
            proc.kill(signal);
          }
        });
      });
    }

    // By default terminate process when spawned process terminates.
    const exitCallback = this._exitCallback;
    proc.on('close', (code) => {
      code = code ?? 1; // code is null if spawned process terminated due to a signal
      if (!exitCallback) {
        process.exit(code);
      } else {
        exitCallback(
          new CommanderError(
            code,
            'commander.executeSubCommandAsync',
            '(close)',
          ),
        );
      }
    });
    proc.on('error', (err) => {
      // @ts-ignore: because err.code is an unknown property
      if (err.code === 'ENOENT') {
        this._checkForMissingExecutable(
          executableFile,
          executableDir,
          subcommand._name,
        );
        // @ts-ignore: because err.code is an unknown property
      } else if (err.code === 'EACCES') {
        throw new Error(`'${executableFile}' not executable`);
      }
      if (!exitCallback) {
        process.exit(1);
      } else {
        const wrappedError = new CommanderError(
          1,
          'commander.executeSubCommandAsync',
          '(error)',
        );
        wrappedError.nestedError = err;
        exitCallback(wrappedError);
      }
    });

    // Store the reference to the child process
    this.runningCommand = proc;
  }

  /**
   * @private
   */

  _dispatchSubcommand(commandName, operands, unknown) {
    const subCommand = this._findCommand(commandName);
    if (!subCommand) this.help({ error: true });

    subCommand._prepareForParse();
    let promiseChain;
    promiseChain = this._chainOrCallSubCommandHook(
      promiseChain,
      subCommand,
      'preSubcommand',
    );
    promiseChain = this._chainOrCall(promiseChain, () => {
      if (subCommand._executableHandler) {
        this._executeSubCommand(subCommand, operands.concat(unknown));
      } else {
        return subCommand._parseCommand(operands, unknown);
      }
    });
    return promiseChain;
  }

  /**
   * Invoke help directly if possible, or dispatch if necessary.
   * e.g. help foo
   *
   * @private
   */

  _dispatchHelpCommand(subcommandName) {
    if (!subcommandName) {
      this.help();
    }
    const subCommand = this._findCommand(subcommandName);
    if (subCommand && !subCommand._executableHandler) {
      subCommand.help();
    }

    // Fallback to parsing the help flag to invoke the help.
    return this._dispatchSubcommand(
      subcommandName,
      [],
      [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? '--help'],
    );
  }

  /**
   * Check this.args against expected this.registeredArguments.
   *
   * @private
   */

  _checkNumberOfArguments() {
    // too few
    this.registeredArguments.forEach((arg, i) => {
      if (arg.required && this.args[i] == null) {
        this.missingArgument(arg.name());
      }
    });
    // too many
    if (
      this.registeredArguments.length > 0 &&
      this.registeredArguments[this.registeredArguments.length - 1].variadic
    ) {
      return;
    }
    if (this.args.length > this.registeredArguments.length) {
      this._excessArguments(this.args);
    }
  }

  /**
   * Process this.args using this.registeredArguments and save as this.processedArgs!
   *
   * @private
   */

  _processArguments() {
    const myParseArg = (argument, value, previous) => {
      // Extra processing for nice error message on parsing failure.
      let parsedValue = value;
      if (value !== null && argument.parseArg) {
        const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
        parsedValue = this._callParseArg(
          argument,
          value,
          previous,
          invalidValueMessage,
        );
      }
      return parsedValue;
    };

    this._checkNumberOfArguments();

    const processedArgs = [];
    this.registeredArguments.forEach((declaredArg, index) => {
      let value = declaredArg.defaultValue;
      if (declaredArg.variadic) {
        // Collect together remaining arguments for passing together as an array.
        if (index < this.args.length) {
          value = this.args.slice(index);
          if (declaredArg.parseArg) {
            value = value.reduce((processed, v) => {
              return myParseArg(declaredArg, v, processed);
            }, declaredArg.defaultValue);
          }
        } else if (value === undefined) {
          value = [];
        }
      } else if (index < this.args.length) {
        value = this.args[index];
        if (declaredArg.parseArg) {
          value = myParseArg(declaredArg, value, declaredArg.defaultValue);
        }
      }
      processedArgs[index] = value;
    });
    this.processedArgs = processedArgs;
  }

  /**
   * Once we have a promise we chain, but call synchronously until then.
   *
   * @param {(Promise|undefined)} promise
   * @param {Function} fn
   * @return {(Promise|undefined)}
   * @private
   */

  _chainOrCall(promise, fn) {
    // thenable
    if (promise?.then && typeof promise.then === 'function') {
      // already have a promise, chain callback
      return promise.then(() => fn());
    }
    // callback might return a promise
    return fn();
  }

  /**
   *
   * @param {(Promise|undefined)} promise
   * @param {string} event
   * @return {(Promise|undefined)}
   * @private
   */

  _chainOrCallHooks(promise, event) {
    let result = promise;
    const hooks = [];
    this._getCommandAndAncestors()
      .reverse()
      .filter((cmd) => cmd._lifeCycleHooks[event] !== undefined)
      .forEach((hookedCommand) => {
        hookedCommand._lifeCycleHooks[event].forEach((callback) => {
          hooks.push({ hookedCommand, callback });
        });
      });
    if (event === 'postAction') {
      hooks.reverse();
    }

    hooks.forEach((hookDetail) => {
      result = this._chainOrCall(result, () => {
        return hookDetail.callback(hookDetail.hookedCommand, this);
      });
    });
    return result;
  }

  /**
   *
   * @param {(Promise|undefined)} promise
   * @param {Command} subCommand
   * @param {string} event
   * @return {(Promise|undefined)}
   * @private
   */

  _chainOrCallSubCommandHook(promise, subCommand, event) {
    let result = promise;
    if (this._lifeCycleHooks[event] !== undefined) {
      this._lifeCycleHooks[event].forEach((hook) => {
        result = this._chainOrCall(result, () => {
          return hook(this, subCommand);
        });
      });
    }
    return result;
  }

  /**
   * Process arguments in context of this command.
   * Returns action result, in case it is a promise.
   *
   * @private
   */

  _parseCommand(operands, unknown) {
    const parsed = this.parseOptions(unknown);
    this._parseOptionsEnv(); // after cli, so parseArg not called on both cli and env
    this._parseOptionsImplied();
    operands = operands.concat(parsed.operands);
    unknown = parsed.unknown;
    this.args = operands.concat(unknown);

    if (operands && this._findCommand(operands[0])) {
      return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
    }
    if (
      this._getHelpCommand() &&
      operands[0] === this._getHelpCommand().name()
    ) {
      return this._dispatchHelpCommand(operands[1]);
    }
    if (this._defaultCommandName) {
      this._outputHelpIfRequested(unknown); // Run the help for default command from parent rather than passing to default command
      return this._dispatchSubcommand(
        this._defaultCommandName,
        operands,
        unknown,
      );
    }
    if (
      this.commands.length &&
      this.args.length === 0 &&
      !this._actionHandler &&
      !this._defaultCommandName
    ) {
      // probably missing subcommand and no handler, user needs help (and exit)
      this.help({ error: true });
    }

    this._outputHelpIfRequested(parsed.unknown);
    this._checkForMissingMandatoryOptions();
    this._checkForConflictingOptions();

    // We do not always call this check to avoid masking a "better" error, like unknown command.
    const checkForUnknownOptions = () => {
      if (parsed.unknown.length > 0) {
        this.unknownOption(parsed.unknown[0]);
      }
    };

    const commandEvent = `command:${this.name()}`;
    if (this._actionHandler) {
      checkForUnknownOptions();
      this._processArguments();

      let promiseChain;
      promiseChain = this._chainOrCallHooks(promiseChain, 'preAction');
      promiseChain = this._chainOrCall(promiseChain, () =>
        this._actionHandler(this.processedArgs),
      );
      if (this.parent) {
        promiseChain = this._chainOrCall(promiseChain, () => {
          this.parent.emit(commandEvent, operands, unknown); // legacy
        });
      }
      promiseChain = this._chainOrCallHooks(promiseChain, 'postAction');
      return promiseChain;
    }
    if (this.parent?.listenerCount(commandEvent)) {
      checkForUnknownOptions();
      this._processArguments();
      this.parent.emit(commandEvent, operands, unknown); // legacy
    } else if (operands.length) {
      if (this._findCommand('*')) {
        // legacy default command
        return this._dispatchSubcommand('*', operands, unknown);
      }
      if (this.listenerCount('command:*')) {
        // skip option check, emit event for possible misspelling suggestion
        this.emit('command:*', operands, unknown);
      } else if (this.commands.length) {
        this.unknownCommand();
      } else {
        checkForUnknownOptions();
        this._processArguments();
      }
    } else if (this.commands.length) {
      checkForUnknownOptions();
      // This command has subcommands and nothing hooked up at this level, so display help (and exit).
      this.help({ error: true });
    } else {
      checkForUnknownOptions();
      this._processArguments();
      // fall through for caller to handle after calling .parse()
    }
  }

  /**
   * Find matching command.
   *
   * @private
   * @return {Command | undefined}
   */
  _findCommand(name) {
    if (!name) return undefined;
    return this.commands.find(
      (cmd) => cmd._name === name || cmd._aliases.includes(name),
    );
  }

  /**
   * Return an option matching `arg` if any.
   *
   * @param {string} arg
   * @return {Option}
   * @package
   */

  _findOption(arg) {
    return this.options.find((option) => option.is(arg));
  }

  /**
   * Display an error message if a mandatory option does not have a value.
   * Called after checking for help flags in leaf subcommand.
   *
   * @private
   */

  _checkForMissingMandatoryOptions() {
    // Walk up hierarchy so can call in subcommand after checking for displaying help.
    this._getCommandAndAncestors().forEach((cmd) => {
      cmd.options.forEach((anOption) => {
        if (
          anOption.mandatory &&
          cmd.getOptionValue(anOption.attributeName()) === undefined
        ) {
          cmd.missingMandatoryOptionValue(anOption);
        }
      });
    });
  }

  /**
   * Display an error message if conflicting options are used together in this.
   *
   * @private
   */
  _checkForConflictingLocalOptions() {
    const definedNonDefaultOptions = this.options.filter((option) => {
      const optionKey = option.attributeName();
      if (this.getOptionValue(optionKey) === undefined) {
        return false;
      }
      return this.getOptionValueSource(optionKey) !== 'default';
    });

    const optionsWithConflicting = definedNonDefaultOptions.filter(
      (option) => option.conflictsWith.length > 0,
    );

    optionsWithConflicting.forEach((option) => {
      const conflictingAndDefined = definedNonDefaultOptions.find((defined) =>
        option.conflictsWith.includes(defined.attributeName()),
      );
      if (conflictingAndDefined) {
        this._conflictingOption(option, conflictingAndDefined);
      }
    });
  }

  /**
   * Display an error message if conflicting options are used together.
   * Called after checking for help flags in leaf subcommand.
   *
   * @private
   */
  _checkForConflictingOptions() {
    // Walk up hierarchy so can call in subcommand after checking for displaying help.
    this._getCommandAndAncestors().forEach((cmd) => {
      cmd._checkForConflictingLocalOptions();
    });
  }

  /**
   * Parse options from `argv` removing known options,
   * and return argv split into operands and unknown arguments.
   *
   * Side effects: modifies command by storing options. Does not reset state if called again.
   *
   * Examples:
   *
   *     argv => operands, unknown
   *     --known kkk op => [op], []
   *     op --known kkk => [op], []
   *     sub --unknown uuu op => [sub], [--unknown uuu op]
   *     sub -- --unknown uuu op => [sub --unknown uuu op], []
   *
   * @param {string[]} args
   * @return {{operands: string[], unknown: string[]}}
   */

  parseOptions(args) {
    const operands = []; // operands, not options or values
    const unknown = []; // first unknown option and remaining unknown args
    let dest = operands;

    function maybeOption(arg) {
      return arg.length > 1 && arg[0] === '-';
    }

    const negativeNumberArg = (arg) => {
      // return false if not a negative number
      if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
      // negative number is ok unless digit used as an option in command hierarchy
      return !this._getCommandAndAncestors().some((cmd) =>
        cmd.options
          .map((opt) => opt.short)
          .some((short) => /^-\d$/.test(short)),
      );
    };

    // parse options
    let activeVariadicOption = null;
    let activeGroup = null; // working through group of short options, like -abc
    let i = 0;
    while (i < args.length || activeGroup) {
      const arg = activeGroup ?? args[i++];
      activeGroup = null;

      // literal
      if (arg === '--') {
        if (dest === unknown) dest.push(arg);
        dest.push(...args.slice(i));
        break;
      }

      if (
        activeVariadicOption &&
        (!maybeOption(arg) || negativeNumberArg(arg))
      ) {
        this.emit(`option:${activeVariadicOption.name()}`, arg);
        continue;
      }
      activeVariadicOption = null;

      if (maybeOption(arg)) {
        const option = this._findOption(arg);
        // recognised option, call listener to assign value with possible custom processing
        if (option) {
          if (option.required) {
            const value = args[i++];
            if (value === undefined) this.optionMissingArgument(option);
            this.emit(`option:${option.name()}`, value);
          } else if (option.optional) {
            let value = null;
            // historical behaviour is optional value is following arg unless an option
            if (
              i < args.length &&
              (!maybeOption(args[i]) || negativeNumberArg(args[i]))
            ) {
              value = args[i++];
            }
            this.emit(`option:${option.name()}`, value);
          } else {
            // boolean flag
            this.emit(`option:${option.name()}`);
          }
          activeVariadicOption = option.variadic ? option : null;
          continue;
        }
      }

      // Look for combo options following single dash, eat first one if known.
      if (arg.length > 2 && arg[0] === '-' && arg[1] !== '-') {
        const option = this._findOption(`-${arg[1]}`);
        if (option) {
          if (
            option.required ||
            (option.optional && this._combineFlagAndOptionalValue)
          ) {
            // option with value following in same argument
            this.emit(`option:${option.name()}`, arg.slice(2));
          } else {
            // boolean option
            this.emit(`option:${option.name()}`);
            // remove the processed option and keep processing group
            activeGroup = `-${arg.slice(2)}`;
          }
          continue;
        }
      }

      // Look for known long flag with value, like --foo=bar
      if (/^--[^=]+=/.test(arg)) {
        const index = arg.indexOf('=');
        const option = this._findOption(arg.slice(0, index));
        if (option && (option.required || option.optional)) {
          this.emit(`option:${option.name()}`, arg.slice(index + 1));
          continue;
        }
      }

      // Not a recognised option by this command.
      // Might be a command-argument, or subcommand option, or unknown option, or help command or option.

      // An unknown option means further arguments also classified as unknown so can be reprocessed by subcommands.
      // A negative number in a leaf command is not an unknown option.
      if (
        dest === operands &&
        maybeOption(arg) &&
        !(this.commands.length === 0 && negativeNumberArg(arg))
      ) {
        dest = unknown;
      }

      // If using positionalOptions, stop processing our options at subcommand.
      if (
        (this._enablePositionalOptions || this._passThroughOptions) &&
        operands.length === 0 &&
        unknown.length === 0
      ) {
        if (this._findCommand(arg)) {
          operands.push(arg);
          unknown.push(...args.slice(i));
          break;
        } else if (
          this._getHelpCommand() &&
          arg === this._getHelpCommand().name()
        ) {
          operands.push(arg, ...args.slice(i));
          break;
        } else if (this._defaultCommandName) {
          unknown.push(arg, ...args.slice(i));
          break;
        }
      }

      // If using passThroughOptions, stop processing options at first command-argument.
      if (this._passThroughOptions) {
        dest.push(arg, ...args.slice(i));
        break;
      }

      // add arg
      dest.push(arg);
    }

    return { operands, unknown };
  }

  /**
   * Return an object containing local option values as key-value pairs.
   *
   * @return {object}
   */
  opts() {
    if (this._storeOptionsAsProperties) {
      // Preserve original behaviour so backwards compatible when still using properties
      const result = {};
      const len = this.options.length;

      for (let i = 0; i < len; i++) {
        const key = this.options[i].attributeName();
        result[key] =
          key === this._versionOptionName ? this._version : this[key];
      }
      return result;
    }

    return this._optionValues;
  }

  /**
   * Return an object containing merged local and global option values as key-value pairs.
   *
   * @return {object}
   */
  optsWithGlobals() {
    // globals overwrite locals
    return this._getCommandAndAncestors().reduce(
      (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
      {},
    );
  }

  /**
   * Display error message and exit (or call exitOverride).
   *
   * @param {string} message
   * @param {object} [errorOptions]
   * @param {string} [errorOptions.code] - an id string representing the error
   * @param {number} [errorOptions.exitCode] - used with process.exit
   */
  error(message, errorOptions) {
    // output handling
    this._outputConfiguration.outputError(
      `${message}\n`,
      this._outputConfiguration.writeErr,
    );
    if (typeof this._showHelpAfterError === 'string') {
      this._outputConfiguration.writeErr(`${this._showHelpAfterError}\n`);
    } else if (this._showHelpAfterError) {
      this._outputConfiguration.writeErr('\n');
      this.outputHelp({ error: true });
    }

    // exit handling
    const config = errorOptions || {};
    const exitCode = config.exitCode || 1;
    const code = config.code || 'commander.error';
    this._exit(exitCode, code, message);
  }

  /**
   * Apply any option related environment variables, if option does
   * not have a value from cli or client code.
   *
   * @private
   */
  _parseOptionsEnv() {
    this.options.forEach((option) => {
      if (option.envVar && option.envVar in process.env) {
        const optionKey = option.attributeName();
        // Priority check. Do not overwrite cli or options from unknown source (client-code).
        if (
          this.getOptionValue(optionKey) === undefined ||
          ['default', 'config', 'env'].includes(
            this.getOptionValueSource(optionKey),
          )
        ) {
          if (option.required || option.optional) {
            // option can take a value
            // keep very simple, optional always takes value
            this.emit(`optionEnv:${option.name()}`, process.env[option.envVar]);
          } else {
            // boolean
            // keep very simple, only care that envVar defined and not the value
            this.emit(`optionEnv:${option.name()}`);
          }
        }
      }
    });
  }

  /**
   * Apply any implied option values, if option is undefined or default value.
   *
   * @private
   */
  _parseOptionsImplied() {
    const dualHelper = new DualOptions(this.options);
    const hasCustomOptionValue = (optionKey) => {
      return (
        this.getOptionValue(optionKey) !== undefined &&
        !['default', 'implied'].includes(this.getOptionValueSource(optionKey))
      );
    };
    this.options
      .filter(
        (option) =>
          option.implied !== undefined &&
          hasCustomOptionValue(option.attributeName()) &&
          dualHelper.valueFromOption(
            this.getOptionValue(option.attributeName()),
            option,
          ),
      )
      .forEach((option) => {
        Object.keys(option.implied)
          .filter((impliedKey) => !hasCustomOptionValue(impliedKey))
          .forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option.implied[impliedKey],
              'implied',
            );
          });
      });
  }

  /**
   * Argument `name` is missing.
   *
   * @param {string} name
   * @private
   */

  missingArgument(name) {
    const message = `error: missing required argument '${name}'`;
    this.error(message, { code: 'commander.missingArgument' });
  }

  /**
   * `Option` is missing an argument.
   *
   * @param {Option} option
   * @private
   */

  optionMissingArgument(option) {
    const message = `error: option '${option.flags}' argument missing`;
    this.error(message, { code: 'commander.optionMissingArgument' });
  }

  /**
   * `Option` does not have a value, and is a mandatory option.
   *
   * @param {Option} option
   * @private
   */

  missingMandatoryOptionValue(option) {
    const message = `error: required option '${option.flags}' not specified`;
    this.error(message, { code: 'commander.missingMandatoryOptionValue' });
  }

  /**
   * `Option` conflicts with another option.
   *
   * @param {Option} option
   * @param {Option} conflictingOption
   * @private
   */
  _conflictingOption(option, conflictingOption) {
    // The calling code does not know whether a negated option is the source of the
    // value, so do some work to take an educated guess.
    const findBestOptionFromValue = (option) => {
      const optionKey = option.attributeName();
      const optionValue = this.getOptionValue(optionKey);
      const negativeOption = this.options.find(
        (target) => target.negate && optionKey === target.attributeName(),
      );
      const positiveOption = this.options.find(
        (target) => !target.negate && optionKey === target.attributeName(),
      );
      if (
        negativeOption &&
        ((negativeOption.presetArg === undefined && optionValue === false) ||
          (negativeOption.presetArg !== undefined &&
            optionValue === negativeOption.presetArg))
      ) {
        return negativeOption;
      }
      return positiveOption || option;
    };

    const getErrorMessage = (option) => {
      const bestOption = findBestOptionFromValue(option);
      const optionKey = bestOption.attributeName();
      const source = this.getOptionValueSource(optionKey);
      if (source === 'env') {
        return `environment variable '${bestOption.envVar}'`;
      }
      return `option '${bestOption.flags}'`;
    };

    const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
    this.error(message, { code: 'commander.conflictingOption' });
  }

  /**
   * Unknown option `flag`.
   *
   * @param {string} flag
   * @private
   */

  unknownOption(flag) {
    if (this._allowUnknownOption) return;
    let suggestion = '';

    if (flag.startsWith('--') && this._showSuggestionAfterError) {
      // Looping to pick up the global options too
      let candidateFlags = [];
      // eslint-disable-next-line @typescript-eslint/no-this-alias
      let command = this;
      do {
        const moreFlags = command
          .createHelp()
          .visibleOptions(command)
          .filter((option) => option.long)
          .map((option) => option.long);
        candidateFlags = candidateFlags.concat(moreFlags);
        command = command.parent;
      } while (command && !command._enablePositionalOptions);
      suggestion = suggestSimilar(flag, candidateFlags);
    }

    const message = `error: unknown option '${flag}'${suggestion}`;
    this.error(message, { code: 'commander.unknownOption' });
  }

  /**
   * Excess arguments, more than expected.
   *
   * @param {string[]} receivedArgs
   * @private
   */

  _excessArguments(receivedArgs) {
    if (this._allowExcessArguments) return;

    const expected = this.registeredArguments.length;
    const s = expected === 1 ? '' : 's';
    const forSubcommand = this.parent ? ` for '${this.name()}'` : '';
    const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
    this.error(message, { code: 'commander.excessArguments' });
  }

  /**
   * Unknown command.
   *
   * @private
   */

  unknownCommand() {
    const unknownName = this.args[0];
    let suggestion = '';

    if (this._showSuggestionAfterError) {
      const candidateNames = [];
      this.createHelp()
        .visibleCommands(this)
        .forEach((command) => {
          candidateNames.push(command.name());
          // just visible alias
          if (command.alias()) candidateNames.push(command.alias());
        });
      suggestion = suggestSimilar(unknownName, candidateNames);
    }

    const message = `error: unknown command '${unknownName}'${suggestion}`;
    this.error(message, { code: 'commander.unknownCommand' });
  }

  /**
   * Get or set the program version.
   *
   * This method auto-registers the "-V, --version" option which will print the version number.
   *
   * You can optionally supply the flags and description to override the defaults.
   *
   * @param {string} [str]
   * @param {string} [flags]
   * @param {string} [description]
   * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
   */

  version(str, flags, description) {
    if (str === undefined) return this._version;
    this._version = str;
    flags = flags || '-V, --version';
    description = description || 'output the version number';
    const versionOption = this.createOption(flags, description);
    this._versionOptionName = versionOption.attributeName();
    this._registerOption(versionOption);

    this.on('option:' + versionOption.name(), () => {
      this._outputConfiguration.writeOut(`${str}\n`);
      this._exit(0, 'commander.version', str);
    });
    return this;
  }

  /**
   * Set the description.
   *
   * @param {string} [str]
   * @param {object} [argsDescription]
   * @return {(string|Command)}
   */
  description(str, argsDescription) {
    if (str === undefined && argsDescription === undefined)
      return this._description;
    this._description = str;
    if (argsDescription) {
      this._argsDescription = argsDescription;
    }
    return this;
  }

  /**
   * Set the summary. Used when listed as subcommand of parent.
   *
   * @param {string} [str]
   * @return {(string|Command)}
   */
  summary(str) {
    if (str === undefined) return this._summary;
    this._summary = str;
    return this;
  }

  /**
   * Set an alias for the command.
   *
   * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
   *
   * @param {string} [alias]
   * @return {(string|Command)}
   */

  alias(alias) {
    if (alias === undefined) return this._aliases[0]; // just return first, for backwards compatibility

    /** @type {Command} */
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    let command = this;
    if (
      this.commands.length !== 0 &&
      this.commands[this.commands.length - 1]._executableHandler
    ) {
      // assume adding alias for last added executable subcommand, rather than this
      command = this.commands[this.commands.length - 1];
    }

    if (alias === command._name)
      throw new Error("Command alias can't be the same as its name");
    const matchingCommand = this.parent?._findCommand(alias);
    if (matchingCommand) {
      // c.f. _registerCommand
      const existingCmd = [matchingCommand.name()]
        .concat(matchingCommand.aliases())
        .join('|');
      throw new Error(
        `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`,
      );
    }

    command._aliases.push(alias);
    return this;
  }

  /**
   * Set aliases for the command.
   *
   * Only the first alias is shown in the auto-generated help.
   *
   * @param {string[]} [aliases]
   * @return {(string[]|Command)}
   */

  aliases(aliases) {
    // Getter for the array of aliases is the main reason for having aliases() in addition to alias().
    if (aliases === undefined) return this._aliases;

    aliases.forEach((alias) => this.alias(alias));
    return this;
  }

  /**
   * Set / get the command usage `str`.
   *
   * @param {string} [str]
   * @return {(string|Command)}
   */

  usage(str) {
    if (str === undefined) {
      if (this._usage) return this._usage;

      const args = this.registeredArguments.map((arg) => {
        return humanReadableArgName(arg);
      });
      return []
        .concat(
          this.options.length || this._helpOption !== null ? '[options]' : [],
          this.commands.length ? '[command]' : [],
          this.registeredArguments.length ? args : [],
        )
        .join(' ');
    }

    this._usage = str;
    return this;
  }

  /**
   * Get or set the name of the command.
   *
   * @param {string} [str]
   * @return {(string|Command)}
   */

  name(str) {
    if (str === undefined) return this._name;
    this._name = str;
    return this;
  }

  /**
   * Set/get the help group heading for this subcommand in parent command's help.
   *
   * @param {string} [heading]
   * @return {Command | string}
   */

  helpGroup(heading) {
    if (heading === undefined) return this._helpGroupHeading ?? '';
    this._helpGroupHeading = heading;
    return this;
  }

  /**
   * Set/get the default help group heading for subcommands added to this command.
   * (This does not override a group set directly on the subcommand using .helpGroup().)
   *
   * @example
   * program.commandsGroup('Development Commands:);
   * program.command('watch')...
   * program.command('lint')...
   * ...
   *
   * @param {string} [heading]
   * @returns {Command | string}
   */
  commandsGroup(heading) {
    if (heading === undefined) return this._defaultCommandGroup ?? '';
    this._defaultCommandGroup = heading;
    return this;
  }

  /**
   * Set/get the default help group heading for options added to this command.
   * (This does not override a group set directly on the option using .helpGroup().)
   *
   * @example
   * program
   *   .optionsGroup('Development Options:')
   *   .option('-d, --debug', 'output extra debugging')
   *   .option('-p, --profile', 'output profiling information')
   *
   * @param {string} [heading]
   * @returns {Command | string}
   */
  optionsGroup(heading) {
    if (heading === undefined) return this._defaultOptionGroup ?? '';
    this._defaultOptionGroup = heading;
    return this;
  }

  /**
   * @param {Option} option
   * @private
   */
  _initOptionGroup(option) {
    if (this._defaultOptionGroup && !option.helpGroupHeading)
      option.helpGroup(this._defaultOptionGroup);
  }

  /**
   * @param {Command} cmd
   * @private
   */
  _initCommandGroup(cmd) {
    if (this._defaultCommandGroup && !cmd.helpGroup())
      cmd.helpGroup(this._defaultCommandGroup);
  }

  /**
   * Set the name of the command from script filename, such as process.argv[1],
   * or require.main.filename, or __filename.
   *
   * (Used internally and public although not documented in README.)
   *
   * @example
   * program.nameFromFilename(require.main.filename);
   *
   * @param {string} filename
   * @return {Command}
   */

  nameFromFilename(filename) {
    this._name = path.basename(filename, path.extname(filename));

    return this;
  }

  /**
   * Get or set the directory for searching for executable subcommands of this command.
   *
   * @example
   * program.executableDir(__dirname);
   * // or
   * program.executableDir('subcommands');
   *
   * @param {string} [path]
   * @return {(string|null|Command)}
   */

  executableDir(path) {
    if (path === undefined) return this._executableDir;
    this._executableDir = path;
    return this;
  }

  /**
   * Return program help documentation.
   *
   * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
   * @return {string}
   */

  helpInformation(contextOptions) {
    const helper = this.createHelp();
    const context = this._getOutputContext(contextOptions);
    helper.prepareContext({
      error: context.error,
      helpWidth: context.helpWidth,
      outputHasColors: context.hasColors,
    });
    const text = helper.formatHelp(this, helper);
    if (context.hasColors) return text;
    return this._outputConfiguration.stripColor(text);
  }

  /**
   * @typedef HelpContext
   * @type {object}
   * @property {boolean} error
   * @property {number} helpWidth
   * @property {boolean} hasColors
   * @property {function} write - includes stripColor if needed
   *
   * @returns {HelpContext}
   * @private
   */

  _getOutputContext(contextOptions) {
    contextOptions = contextOptions || {};
    const error = !!contextOptions.error;
    let baseWrite;
    let hasColors;
    let helpWidth;
    if (error) {
      baseWrite = (str) => this._outputConfiguration.writeErr(str);
      hasColors = this._outputConfiguration.getErrHasColors();
      helpWidth = this._outputConfiguration.getErrHelpWidth();
    } else {
      baseWrite = (str) => this._outputConfiguration.writeOut(str);
      hasColors = this._outputConfiguration.getOutHasColors();
      helpWidth = this._outputConfiguration.getOutHelpWidth();
    }
    const write = (str) => {
      if (!hasColors) str = this._outputConfiguration.stripColor(str);
      return baseWrite(str);
    };
    return { error, write, hasColors, helpWidth };
  }

  /**
   * Output help information for this command.
   *
   * Outputs built-in help, and custom text added using `.addHelpText()`.
   *
   * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
   */

  outputHelp(contextOptions) {
    let deprecatedCallback;
    if (typeof contextOptions === 'function') {
      deprecatedCallback = contextOptions;
      contextOptions = undefined;
    }

    const outputContext = this._getOutputContext(contextOptions);
    /** @type {HelpTextEventContext} */
    const eventContext = {
      error: outputContext.error,
      write: outputContext.write,
      command: this,
    };

    this._getCommandAndAncestors()
      .reverse()
      .forEach((command) => command.emit('beforeAllHelp', eventContext));
    this.emit('beforeHelp', eventContext);

    let helpInformation = this.helpInformation({ error: outputContext.error });
    if (deprecatedCallback) {
      helpInformation = deprecatedCallback(helpInformation);
      if (
        typeof helpInformation !== 'string' &&
        !Buffer.isBuffer(helpInformation)
      ) {
        throw new Error('outputHelp callback must return a string or a Buffer');
      }
    }
    outputContext.write(helpInformation);

    if (this._getHelpOption()?.long) {
      this.emit(this._getHelpOption().long); // deprecated
    }
    this.emit('afterHelp', eventContext);
    this._getCommandAndAncestors().forEach((command) =>
      command.emit('afterAllHelp', eventContext),
    );
  }

  /**
   * You can pass in flags and a description to customise the built-in help option.
   * Pass in false to disable the built-in help option.
   *
   * @example
   * program.helpOption('-?, --help' 'show help'); // customise
   * program.helpOption(false); // disable
   *
   * @param {(string | boolean)} flags
   * @param {string} [description]
   * @return {Command} `this` command for chaining
   */

  helpOption(flags, description) {
    // Support enabling/disabling built-in help option.
    if (typeof flags === 'boolean') {
      if (flags) {
        if (this._helpOption === null) this._helpOption = undefined; // reenable
        if (this._defaultOptionGroup) {
          // make the option to store the group
          this._initOptionGroup(this._getHelpOption());
        }
      } else {
        this._helpOption = null; // disable
      }
      return this;
    }

    // Customise flags and description.
    this._helpOption = this.createOption(
      flags ?? '-h, --help',
      description ?? 'display help for command',
    );
    // init group unless lazy create
    if (flags || description) this._initOptionGroup(this._helpOption);

    return this;
  }

  /**
   * Lazy create help option.
   * Returns null if has been disabled with .helpOption(false).
   *
   * @returns {(Option | null)} the help option
   * @package
   */
  _getHelpOption() {
    // Lazy create help option on demand.
    if (this._helpOption === undefined) {
      this.helpOption(undefined, undefined);
    }
    return this._helpOption;
  }

  /**
   * Supply your own option to use for the built-in help option.
   * This is an alternative to using helpOption() to customise the flags and description etc.
   *
   * @param {Option} option
   * @return {Command} `this` command for chaining
   */
  addHelpOption(option) {
    this._helpOption = option;
    this._initOptionGroup(option);
    return this;
  }

  /**
   * Output help information and exit.
   *
   * Outputs built-in help, and custom text added using `.addHelpText()`.
   *
   * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
   */

  help(contextOptions) {
    this.outputHelp(contextOptions);
    let exitCode = Number(process.exitCode ?? 0); // process.exitCode does allow a string or an integer, but we prefer just a number
    if (
      exitCode === 0 &&
      contextOptions &&
      typeof contextOptions !== 'function' &&
      contextOptions.error
    ) {
      exitCode = 1;
    }
    // message: do not have all displayed text available so only passing placeholder.
    this._exit(exitCode, 'commander.help', '(outputHelp)');
  }

  /**
   * // Do a little typing to coordinate emit and listener for the help text events.
   * @typedef HelpTextEventContext
   * @type {object}
   * @property {boolean} error
   * @property {Command} command
   * @property {function} write
   */

  /**
   * Add additional text to be displayed with the built-in help.
   *
   * Position is 'before' or 'after' to affect just this command,
   * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
   *
   * @param {string} position - before or after built-in help
   * @param {(string | Function)} text - string to add, or a function returning a string
   * @return {Command} `this` command for chaining
   */

  addHelpText(position, text) {
    const allowedValues = ['beforeAll', 'before', 'after', 'afterAll'];
    if (!allowedValues.includes(position)) {
      throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
    }

    const helpEvent = `${position}Help`;
    this.on(helpEvent, (/** @type {HelpTextEventContext} */ context) => {
      let helpStr;
      if (typeof text === 'function') {
        helpStr = text({ error: context.error, command: context.command });
      } else {
        helpStr = text;
      }
      // Ignore falsy value when nothing to output.
      if (helpStr) {
        context.write(`${helpStr}\n`);
      }
    });
    return this;
  }

  /**
   * Output help information if help flags specified
   *
   * @param {Array} args - array of options to search for help flags
   * @private
   */

  _outputHelpIfRequested(args) {
    const helpOption = this._getHelpOption();
    const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
    if (helpRequested) {
      this.outputHelp();
      // (Do not have all displayed text available so only passing placeholder.)
      this._exit(0, 'commander.helpDisplayed', '(outputHelp)');
    }
  }
}

/**
 * Scan arguments and increment port number for inspect calls (to avoid conflicts when spawning new command).
 *
 * @param {string[]} args - array of arguments from node.execArgv
 * @returns {string[]}
 * @private
 */

function incrementNodeInspectorPort(args) {
  // Testing for these options:
  //  --inspect[=[host:]port]
  //  --inspect-brk[=[host:]port]
  //  --inspect-port=[host:]port
  return args.map((arg) => {
    if (!arg.startsWith('--inspect')) {
      return arg;
    }
    let debugOption;
    let debugHost = '127.0.0.1';
    let debugPort = '9229';
    let match;
    if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
      // e.g. --inspect
      debugOption = match[1];
    } else if (
      (match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null
    ) {
      debugOption = match[1];
      if (/^\d+$/.test(match[3])) {
        // e.g. --inspect=1234
        debugPort = match[3];
      } else {
        // e.g. --inspect=localhost
        debugHost = match[3];
      }
    } else if (
      (match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null
    ) {
      // e.g. --inspect=localhost:1234
      debugOption = match[1];
      debugHost = match[3];
      debugPort = match[4];
    }

    if (debugOption && debugPort !== '0') {
      return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
    }
    return arg;
  });
}

/**
 * @returns {boolean | undefined}
 * @package
 */
function useColor() {
  // Test for common conventions.
  // NB: the observed behaviour is in combination with how author adds color! For example:
  //   - we do not test NODE_DISABLE_COLORS, but util:styletext does
  //   - we do test NO_COLOR, but Chalk does not
  //
  // References:
  // https://no-color.org
  // https://bixense.com/clicolors/
  // https://github.com/nodejs/node/blob/0a00217a5f67ef4a22384cfc80eb6dd9a917fdc1/lib/internal/tty.js#L109
  // https://github.com/chalk/supports-color/blob/c214314a14bcb174b12b3014b2b0a8de375029ae/index.js#L33
  // (https://force-color.org recent web page from 2023, does not match major javascript implementations)

  if (
    process.env.NO_COLOR ||
    process.env.FORCE_COLOR === '0' ||
    process.env.FORCE_COLOR === 'false'
  )
    return false;
  if (process.env.FORCE_COLOR || process.env.CLICOLOR_FORCE !== undefined)
    return true;
  return undefined;
}

exports.Command = Command;
exports.useColor = useColor; // exporting for tests


/***/ }),

/***/ 865:
/***/ ((__unused_webpack_module, exports) => {

/**
 * CommanderError class
 */
class CommanderError extends Error {
  /**
   * Constructs the CommanderError class
   * @param {number} exitCode suggested exit code which could be used with process.exit
   * @param {string} code an id string representing the error
   * @param {string} message human-readable description of the error
   */
  constructor(exitCode, code, message) {
    super(message);
    // properly capture stack trace in Node.js
    Error.captureStackTrace(this, this.constructor);
    this.name = this.constructor.name;
    this.code = code;
    this.exitCode = exitCode;
    this.nestedError = undefined;
  }
}

/**
 * InvalidArgumentError class
 */
class InvalidArgumentError extends CommanderError {
  /**
   * Constructs the InvalidArgumentError class
   * @param {string} [message] explanation of why argument is invalid
   */
  constructor(message) {
    super(1, 'commander.invalidArgument', message);
    // properly capture stack trace in Node.js
    Error.captureStackTrace(this, this.constructor);
    this.name = this.constructor.name;
  }
}

exports.CommanderError = CommanderError;
exports.InvalidArgumentError = InvalidArgumentError;


/***/ }),

/***/ 944:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const { humanReadableArgName } = __nccwpck_require__(940);

/**
 * TypeScript import types for JSDoc, used by Visual Studio Code IntelliSense and `npm run typescript-checkJS`
 * https://www.typescriptlang.org/docs/handbook/jsdoc-supported-types.html#import-types
 * @typedef { import("./argument.js").Argument } Argument
 * @typedef { import("./command.js").Command } Command
 * @typedef { import("./option.js").Option } Option
 */

// Although this is a class, methods are static in style to allow override using subclass or just functions.
class Help {
  constructor() {
    this.helpWidth = undefined;
    this.minWidthToWrap = 40;
    this.sortSubcommands = false;
    this.sortOptions = false;
    this.showGlobalOptions = false;
  }

  /**
   * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
   * and just before calling `formatHelp()`.
   *
   * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
   *
   * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
   */
  prepareContext(contextOptions) {
    this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
  }

  /**
   * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
   *
   * @param {Command} cmd
   * @returns {Command[]}
   */

  visibleCommands(cmd) {
    const visibleCommands = cmd.commands.filter((cmd) => !cmd._hidden);
    const helpCommand = cmd._getHelpCommand();
    if (helpCommand && !helpCommand._hidden) {
      visibleCommands.push(helpCommand);
    }
    if (this.sortSubcommands) {
      visibleCommands.sort((a, b) => {
        // @ts-ignore: because overloaded return type
        return a.name().localeCompare(b.name());
      });
    }
    return visibleCommands;
  }

  /**
   * Compare options for sort.
   *
   * @param {Option} a
   * @param {Option} b
   * @returns {number}
   */
  compareOptions(a, b) {
    const getSortKey = (option) => {
      // WYSIWYG for order displayed in help. Short used for comparison if present. No special handling for negated.
      return option.short
        ? option.short.replace(/^-/, '')
        : option.long.replace(/^--/, '');
    };
    return getSortKey(a).localeCompare(getSortKey(b));
  }

  /**
   * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
   *
   * @param {Command} cmd
   * @returns {Option[]}
   */

  visibleOptions(cmd) {
    const visibleOptions = cmd.options.filter((option) => !option.hidden);
    // Built-in help option.
    const helpOption = cmd._getHelpOption();
    if (helpOption && !helpOption.hidden) {
      // Automatically hide conflicting flags. Bit dubious but a historical behaviour that is convenient for single-command programs.
      const removeShort = helpOption.short && cmd._findOption(helpOption.short);
      const removeLong = helpOption.long && cmd._findOption(helpOption.long);
      if (!removeShort && !removeLong) {
        visibleOptions.push(helpOption); // no changes needed
      } else if (helpOption.long && !removeLong) {
        visibleOptions.push(
          cmd.createOption(helpOption.long, helpOption.description),
        );
      } else if (helpOption.short && !removeShort) {
        visibleOptions.push(
          cmd.createOption(helpOption.short, helpOption.description),
        );
      }
    }
    if (this.sortOptions) {
      visibleOptions.sort(this.compareOptions);
    }
    return visibleOptions;
  }

  /**
   * Get an array of the visible global options. (Not including help.)
   *
   * @param {Command} cmd
   * @returns {Option[]}
   */

  visibleGlobalOptions(cmd) {
    if (!this.showGlobalOptions) return [];

    const globalOptions = [];
    for (
      let ancestorCmd = cmd.parent;
      ancestorCmd;
      ancestorCmd = ancestorCmd.parent
    ) {
      const visibleOptions = ancestorCmd.options.filter(
        (option) => !option.hidden,
      );
      globalOptions.push(...visibleOptions);
    }
    if (this.sortOptions) {
      globalOptions.sort(this.compareOptions);
    }
    return globalOptions;
  }

  /**
   * Get an array of the arguments if any have a description.
   *
   * @param {Command} cmd
   * @returns {Argument[]}
   */

  visibleArguments(cmd) {
    // Side effect! Apply the legacy descriptions before the arguments are displayed.
    if (cmd._argsDescription) {
      cmd.registeredArguments.forEach((argument) => {
        argument.description =
          argument.description || cmd._argsDescription[argument.name()] || '';
      });
    }

    // If there are any arguments with a description then return all the arguments.
    if (cmd.registeredArguments.find((argument) => argument.description)) {
      return cmd.registeredArguments;
    }
    return [];
  }

  /**
   * Get the command term to show in the list of subcommands.
   *
   * @param {Command} cmd
   * @returns {string}
   */

  subcommandTerm(cmd) {
    // Legacy. Ignores custom usage string, and nested commands.
    const args = cmd.registeredArguments
      .map((arg) => humanReadableArgName(arg))
      .join(' ');
    return (
      cmd._name +
      (cmd._aliases[0] ? '|' + cmd._aliases[0] : '') +
      (cmd.options.length ? ' [options]' : '') + // simplistic check for non-help option
      (args ? ' ' + args : '')
    );
  }

  /**
   * Get the option term to show in the list of options.
   *
   * @param {Option} option
   * @returns {string}
   */

  optionTerm(option) {
    return option.flags;
  }

  /**
   * Get the argument term to show in the list of arguments.
   *
   * @param {Argument} argument
   * @returns {string}
   */

  argumentTerm(argument) {
    return argument.name();
  }

  /**
   * Get the longest command term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestSubcommandTermLength(cmd, helper) {
    return helper.visibleCommands(cmd).reduce((max, command) => {
      return Math.max(
        max,
        this.displayWidth(
          helper.styleSubcommandTerm(helper.subcommandTerm(command)),
        ),
      );
    }, 0);
  }

  /**
   * Get the longest option term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestOptionTermLength(cmd, helper) {
    return helper.visibleOptions(cmd).reduce((max, option) => {
      return Math.max(
        max,
        this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))),
      );
    }, 0);
  }

  /**
   * Get the longest global option term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestGlobalOptionTermLength(cmd, helper) {
    return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
      return Math.max(
        max,
        this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))),
      );
    }, 0);
  }

  /**
   * Get the longest argument term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  longestArgumentTermLength(cmd, helper) {
    return helper.visibleArguments(cmd).reduce((max, argument) => {
      return Math.max(
        max,
        this.displayWidth(
          helper.styleArgumentTerm(helper.argumentTerm(argument)),
        ),
      );
    }, 0);
  }

  /**
   * Get the command usage to be displayed at the top of the built-in help.
   *
   * @param {Command} cmd
   * @returns {string}
   */

  commandUsage(cmd) {
    // Usage
    let cmdName = cmd._name;
    if (cmd._aliases[0]) {
      cmdName = cmdName + '|' + cmd._aliases[0];
    }
    let ancestorCmdNames = '';
    for (
      let ancestorCmd = cmd.parent;
      ancestorCmd;
      ancestorCmd = ancestorCmd.parent
    ) {
      ancestorCmdNames = ancestorCmd.name() + ' ' + ancestorCmdNames;
    }
    return ancestorCmdNames + cmdName + ' ' + cmd.usage();
  }

  /**
   * Get the description for the command.
   *
   * @param {Command} cmd
   * @returns {string}
   */

  commandDescription(cmd) {
    // @ts-ignore: because overloaded return type
    return cmd.description();
  }

  /**
   * Get the subcommand summary to show in the list of subcommands.
   * (Fallback to description for backwards compatibility.)
   *
   * @param {Command} cmd
   * @returns {string}
   */

  subcommandDescription(cmd) {
    // @ts-ignore: because overloaded return type
    return cmd.summary() || cmd.description();
  }

  /**
   * Get the option description to show in the list of options.
   *
   * @param {Option} option
   * @return {string}
   */

  optionDescription(option) {
    const extraInfo = [];

    if (option.argChoices) {
      extraInfo.push(
        // use stringify to match the display of the default value
        `choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(', ')}`,
      );
    }
    if (option.defaultValue !== undefined) {
      // default for boolean and negated more for programmer than end user,
      // but show true/false for boolean option as may be for hand-rolled env or config processing.
      const showDefault =
        option.required ||
        option.optional ||
        (option.isBoolean() && typeof option.defaultValue === 'boolean');
      if (showDefault) {
        extraInfo.push(
          `default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`,
        );
      }
    }
    // preset for boolean and negated are more for programmer than end user
    if (option.presetArg !== undefined && option.optional) {
      extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
    }
    if (option.envVar !== undefined) {
      extraInfo.push(`env: ${option.envVar}`);
    }
    if (extraInfo.length > 0) {
      const extraDescription = `(${extraInfo.join(', ')})`;
      if (option.description) {
        return `${option.description} ${extraDescription}`;
      }
      return extraDescription;
    }

    return option.description;
  }

  /**
   * Get the argument description to show in the list of arguments.
   *
   * @param {Argument} argument
   * @return {string}
   */

  argumentDescription(argument) {
    const extraInfo = [];
    if (argument.argChoices) {
      extraInfo.push(
        // use stringify to match the display of the default value
        `choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(', ')}`,
      );
    }
    if (argument.defaultValue !== undefined) {
      extraInfo.push(
        `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`,
      );
    }
    if (extraInfo.length > 0) {
      const extraDescription = `(${extraInfo.join(', ')})`;
      if (argument.description) {
        return `${argument.description} ${extraDescription}`;
      }
      return extraDescription;
    }
    return argument.description;
  }

  /**
   * Format a list of items, given a heading and an array of formatted items.
   *
   * @param {string} heading
   * @param {string[]} items
   * @param {Help} helper
   * @returns string[]
   */
  formatItemList(heading, items, helper) {
    if (items.length === 0) return [];

    return [helper.styleTitle(heading), ...items, ''];
  }

  /**
   * Group items by their help group heading.
   *
   * @param {Command[] | Option[]} unsortedItems
   * @param {Command[] | Option[]} visibleItems
   * @param {Function} getGroup
   * @returns {Map<string, Command[] | Option[]>}
   */
  groupItems(unsortedItems, visibleItems, getGroup) {
    const result = new Map();
    // Add groups in order of appearance in unsortedItems.
    unsortedItems.forEach((item) => {
      const group = getGroup(item);
      if (!result.has(group)) result.set(group, []);
    });
    // Add items in order of appearance in visibleItems.
    visibleItems.forEach((item) => {
      const group = getGroup(item);
      if (!result.has(group)) {
        result.set(group, []);
      }
      result.get(group).push(item);
    });
    return result;
  }

  /**
   * Generate the built-in help text.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {string}
   */

  formatHelp(cmd, helper) {
    const termWidth = helper.padWidth(cmd, helper);
    const helpWidth = helper.helpWidth ?? 80; // in case prepareContext() was not called

    function callFormatItem(term, description) {
      return helper.formatItem(term, termWidth, description, helper);
    }

    // Usage
    let output = [
      `${helper.styleTitle('Usage:')} ${helper.styleUsage(helper.commandUsage(cmd))}`,
      '',
    ];

    // Description
    const commandDescription = helper.commandDescription(cmd);
    if (commandDescription.length > 0) {
      output = output.concat([
        helper.boxWrap(
          helper.styleCommandDescription(commandDescription),
          helpWidth,
        ),
        '',
      ]);
    }

    // Arguments
    const argumentList = helper.visibleArguments(cmd).map((argument) => {
      return callFormatItem(
        helper.styleArgumentTerm(helper.argumentTerm(argument)),
        helper.styleArgumentDescription(helper.argumentDescription(argument)),
      );
    });
    output = output.concat(
      this.formatItemList('Arguments:', argumentList, helper),
    );

    // Options
    const optionGroups = this.groupItems(
      cmd.options,
      helper.visibleOptions(cmd),
      (option) => option.helpGroupHeading ?? 'Options:',
    );
    optionGroups.forEach((options, group) => {
      const optionList = options.map((option) => {
        return callFormatItem(
          helper.styleOptionTerm(helper.optionTerm(option)),
          helper.styleOptionDescription(helper.optionDescription(option)),
        );
      });
      output = output.concat(this.formatItemList(group, optionList, helper));
    });

    if (helper.showGlobalOptions) {
      const globalOptionList = helper
        .visibleGlobalOptions(cmd)
        .map((option) => {
          return callFormatItem(
            helper.styleOptionTerm(helper.optionTerm(option)),
            helper.styleOptionDescription(helper.optionDescription(option)),
          );
        });
      output = output.concat(
        this.formatItemList('Global Options:', globalOptionList, helper),
      );
    }

    // Commands
    const commandGroups = this.groupItems(
      cmd.commands,
      helper.visibleCommands(cmd),
      (sub) => sub.helpGroup() || 'Commands:',
    );
    commandGroups.forEach((commands, group) => {
      const commandList = commands.map((sub) => {
        return callFormatItem(
          helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
          helper.styleSubcommandDescription(helper.subcommandDescription(sub)),
        );
      });
      output = output.concat(this.formatItemList(group, commandList, helper));
    });

    return output.join('\n');
  }

  /**
   * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
   *
   * @param {string} str
   * @returns {number}
   */
  displayWidth(str) {
    return stripColor(str).length;
  }

  /**
   * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
   *
   * @param {string} str
   * @returns {string}
   */
  styleTitle(str) {
    return str;
  }

  styleUsage(str) {
    // Usage has lots of parts the user might like to color separately! Assume default usage string which is formed like:
    //    command subcommand [options] [command] <foo> [bar]
    return str
      .split(' ')
      .map((word) => {
        if (word === '[options]') return this.styleOptionText(word);
        if (word === '[command]') return this.styleSubcommandText(word);
        if (word[0] === '[' || word[0] === '<')
          return this.styleArgumentText(word);
        return this.styleCommandText(word); // Restrict to initial words?
      })
      .join(' ');
  }
  styleCommandDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleOptionDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleSubcommandDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleArgumentDescription(str) {
    return this.styleDescriptionText(str);
  }
  styleDescriptionText(str) {
    return str;
  }
  styleOptionTerm(str) {
    return this.styleOptionText(str);
  }
  styleSubcommandTerm(str) {
    // This is very like usage with lots of parts! Assume default string which is formed like:
    //    subcommand [options] <foo> [bar]
    return str
      .split(' ')
      .map((word) => {
        if (word === '[options]') return this.styleOptionText(word);
        if (word[0] === '[' || word[0] === '<')
          return this.styleArgumentText(word);
        return this.styleSubcommandText(word); // Restrict to initial words?
      })
      .join(' ');
  }
  styleArgumentTerm(str) {
    return this.styleArgumentText(str);
  }
  styleOptionText(str) {
    return str;
  }
  styleArgumentText(str) {
    return str;
  }
  styleSubcommandText(str) {
    return str;
  }
  styleCommandText(str) {
    return str;
  }

  /**
   * Calculate the pad width from the maximum term length.
   *
   * @param {Command} cmd
   * @param {Help} helper
   * @returns {number}
   */

  padWidth(cmd, helper) {
    return Math.max(
      helper.longestOptionTermLength(cmd, helper),
      helper.longestGlobalOptionTermLength(cmd, helper),
      helper.longestSubcommandTermLength(cmd, helper),
      helper.longestArgumentTermLength(cmd, helper),
    );
  }

  /**
   * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
   *
   * @param {string} str
   * @returns {boolean}
   */
  preformatted(str) {
    return /\n[^\S\r\n]/.test(str);
  }

  /**
   * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
   *
   * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
   *   TTT  DDD DDDD
   *        DD DDD
   *
   * @param {string} term
   * @param {number} termWidth
   * @param {string} description
   * @param {Help} helper
   * @returns {string}
   */
  formatItem(term, termWidth, description, helper) {
    const itemIndent = 2;
    const itemIndentStr = ' '.repeat(itemIndent);
    if (!description) return itemIndentStr + term;

    // Pad the term out to a consistent width, so descriptions are aligned.
    const paddedTerm = term.padEnd(
      termWidth + term.length - helper.displayWidth(term),
    );

    // Format the description.
    const spacerWidth = 2; // between term and description
    const helpWidth = this.helpWidth ?? 80; // in case prepareContext() was not called
    const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
    let formattedDescription;
    if (
      remainingWidth < this.minWidthToWrap ||
      helper.preformatted(description)
    ) {
      formattedDescription = description;
    } else {
      const wrappedDescription = helper.boxWrap(description, remainingWidth);
      formattedDescription = wrappedDescription.replace(
        /\n/g,
        '\n' + ' '.repeat(termWidth + spacerWidth),
      );
    }

    // Construct and overall indent.
    return (
      itemIndentStr +
      paddedTerm +
      ' '.repeat(spacerWidth) +
      formattedDescription.replace(/\n/g, `\n${itemIndentStr}`)
    );
  }

  /**
   * Wrap a string at whitespace, preserving existing line breaks.
   * Wrapping is skipped if the width is less than `minWidthToWrap`.
   *
   * @param {string} str
   * @param {number} width
   * @returns {string}
   */
  boxWrap(str, width) {
    if (width < this.minWidthToWrap) return str;

    const rawLines = str.split(/\r\n|\n/);
    // split up text by whitespace
    const chunkPattern = /[\s]*[^\s]+/g;
    const wrappedLines = [];
    rawLines.forEach((line) => {
      const chunks = line.match(chunkPattern);
      if (chunks === null) {
        wrappedLines.push('');
        return;
      }

      let sumChunks = [chunks.shift()];
      let sumWidth = this.displayWidth(sumChunks[0]);
      chunks.forEach((chunk) => {
        const visibleWidth = this.displayWidth(chunk);
        // Accumulate chunks while they fit into width.
        if (sumWidth + visibleWidth <= width) {
          sumChunks.push(chunk);
          sumWidth += visibleWidth;
          return;
        }
        wrappedLines.push(sumChunks.join(''));

        const nextChunk = chunk.trimStart(); // trim space at line break
        sumChunks = [nextChunk];
        sumWidth = this.displayWidth(nextChunk);
      });
      wrappedLines.push(sumChunks.join(''));
    });

    return wrappedLines.join('\n');
  }
}

/**
 * Strip style ANSI escape sequences from the string. In particular, SGR (Select Graphic Rendition) codes.
 *
 * @param {string} str
 * @returns {string}
 * @package
 */

function stripColor(str) {
  // eslint-disable-next-line no-control-regex
  const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
  return str.replace(sgrPattern, '');
}

exports.Help = Help;
exports.stripColor = stripColor;


/***/ }),

/***/ 402:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

const { InvalidArgumentError } = __nccwpck_require__(865);

class Option {
  /**
   * Initialize a new `Option` with the given `flags` and `description`.
   *
   * @param {string} flags
   * @param {string} [description]
   */

  constructor(flags, description) {
    this.flags = flags;
    this.description = description || '';

    this.required = flags.includes('<'); // A value must be supplied when the option is specified.
    this.optional = flags.includes('['); // A value is optional when the option is specified.
    // variadic test ignores <value,...> et al which might be used to describe custom splitting of single argument
    this.variadic = /\w\.\.\.[>\]]$/.test(flags); // The option can take multiple values.
    this.mandatory = false; // The option must have a value after parsing, which usually means it must be specified on command line.
    const optionFlags = splitOptionFlags(flags);
    this.short = optionFlags.shortFlag; // May be a short flag, undefined, or even a long flag (if option has two long flags).
    this.long = optionFlags.longFlag;
    this.negate = false;
    if (this.long) {
      this.negate = this.long.startsWith('--no-');
    }
    this.defaultValue = undefined;
    this.defaultValueDescription = undefined;
    this.presetArg = undefined;
    this.envVar = undefined;
    this.parseArg = undefined;
    this.hidden = false;
    this.argChoices = undefined;
    this.conflictsWith = [];
    this.implied = undefined;
    this.helpGroupHeading = undefined; // soft initialised when option added to command
  }

  /**
   * Set the default value, and optionally supply the description to be displayed in the help.
   *
   * @param {*} value
   * @param {string} [description]
   * @return {Option}
   */

  default(value, description) {
    this.defaultValue = value;
    this.defaultValueDescription = description;
    return this;
  }

  /**
   * Preset to use when option used without option-argument, especially optional but also boolean and negated.
   * The custom processing (parseArg) is called.
   *
   * @example
   * new Option('--color').default('GREYSCALE').preset('RGB');
   * new Option('--donate [amount]').preset('20').argParser(parseFloat);
   *
   * @param {*} arg
   * @return {Option}
   */

  preset(arg) {
    this.presetArg = arg;
    return this;
  }

  /**
   * Add option name(s) that conflict with this option.
   * An error will be displayed if conflicting options are found during parsing.
   *
   * @example
   * new Option('--rgb').conflicts('cmyk');
   * new Option('--js').conflicts(['ts', 'jsx']);
   *
   * @param {(string | string[])} names
   * @return {Option}
   */

  conflicts(names) {
    this.conflictsWith = this.conflictsWith.concat(names);
    return this;
  }

  /**
   * Specify implied option values for when this option is set and the implied options are not.
   *
   * The custom processing (parseArg) is not called on the implied values.
   *
   * @example
   * program
   *   .addOption(new Option('--log', 'write logging information to file'))
   *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
   *
   * @param {object} impliedOptionValues
   * @return {Option}
   */
  implies(impliedOptionValues) {
    let newImplied = impliedOptionValues;
    if (typeof impliedOptionValues === 'string') {
      // string is not documented, but easy mistake and we can do what user probably intended.
      newImplied = { [impliedOptionValues]: true };
    }
    this.implied = Object.assign(this.implied || {}, newImplied);
    return this;
  }

  /**
   * Set environment variable to check for option value.
   *
   * An environment variable is only used if when processed the current option value is
   * undefined, or the source of the current value is 'default' or 'config' or 'env'.
   *
   * @param {string} name
   * @return {Option}
   */

  env(name) {
    this.envVar = name;
    return this;
  }

  /**
   * Set the custom handler for processing CLI option arguments into option values.
   *
   * @param {Function} [fn]
   * @return {Option}
   */

  argParser(fn) {
    this.parseArg = fn;
    return this;
  }

  /**
   * Whether the option is mandatory and must have a value after parsing.
   *
   * @param {boolean} [mandatory=true]
   * @return {Option}
   */

  makeOptionMandatory(mandatory = true) {
    this.mandatory = !!mandatory;
    return this;
  }

  /**
   * Hide option in help.
   *
   * @param {boolean} [hide=true]
   * @return {Option}
   */

  hideHelp(hide = true) {
    this.hidden = !!hide;
    return this;
  }

  /**
   * @package
   */

  _collectValue(value, previous) {
    if (previous === this.defaultValue || !Array.isArray(previous)) {
      return [value];
    }

    previous.push(value);
    return previous;
  }

  /**
   * Only allow option value to be one of choices.
   *
   * @param {string[]} values
   * @return {Option}
   */

  choices(values) {
    this.argChoices = values.slice();
    this.parseArg = (arg, previous) => {
      if (!this.argChoices.includes(arg)) {
        throw new InvalidArgumentError(
          `Allowed choices are ${this.argChoices.join(', ')}.`,
        );
      }
      if (this.variadic) {
        return this._collectValue(arg, previous);
      }
      return arg;
    };
    return this;
  }

  /**
   * Return option name.
   *
   * @return {string}
   */

  name() {
    if (this.long) {
      return this.long.replace(/^--/, '');
    }
    return this.short.replace(/^-/, '');
  }

  /**
   * Return option name, in a camelcase format that can be used
   * as an object attribute key.
   *
   * @return {string}
   */

  attributeName() {
    if (this.negate) {
      return camelcase(this.name().replace(/^no-/, ''));
    }
    return camelcase(this.name());
  }

  /**
   * Set the help group heading.
   *
   * @param {string} heading
   * @return {Option}
   */
  helpGroup(heading) {
    this.helpGroupHeading = heading;
    return this;
  }

  /**
   * Check if `arg` matches the short or long flag.
   *
   * @param {string} arg
   * @return {boolean}
   * @package
   */

  is(arg) {
    return this.short === arg || this.long === arg;
  }

  /**
   * Return whether a boolean option.
   *
   * Options are one of boolean, negated, required argument, or optional argument.
   *
   * @return {boolean}
   * @package
   */

  isBoolean() {
    return !this.required && !this.optional && !this.negate;
  }
}

/**
 * This class is to make it easier to work with dual options, without changing the existing
 * implementation. We support separate dual options for separate positive and negative options,
 * like `--build` and `--no-build`, which share a single option value. This works nicely for some
 * use cases, but is tricky for others where we want separate behaviours despite
 * the single shared option value.
 */
class DualOptions {
  /**
   * @param {Option[]} options
   */
  constructor(options) {
    this.positiveOptions = new Map();
    this.negativeOptions = new Map();
    this.dualOptions = new Set();
    options.forEach((option) => {
      if (option.negate) {
        this.negativeOptions.set(option.attributeName(), option);
      } else {
        this.positiveOptions.set(option.attributeName(), option);
      }
    });
    this.negativeOptions.forEach((value, key) => {
      if (this.positiveOptions.has(key)) {
        this.dualOptions.add(key);
      }
    });
  }

  /**
   * Did the value come from the option, and not from possible matching dual option?
   *
   * @param {*} value
   * @param {Option} option
   * @returns {boolean}
   */
  valueFromOption(value, option) {
    const optionKey = option.attributeName();
    if (!this.dualOptions.has(optionKey)) return true;

    // Use the value to deduce if (probably) came from the option.
    const preset = this.negativeOptions.get(optionKey).presetArg;
    const negativeValue = preset !== undefined ? preset : false;
    return option.negate === (negativeValue === value);
  }
}

/**
 * Convert string from kebab-case to camelCase.
 *
 * @param {string} str
 * @return {string}
 * @private
 */

function camelcase(str) {
  return str.split('-').reduce((str, word) => {
    return str + word[0].toUpperCase() + word.slice(1);
  });
}

/**
 * Split the short and long flag out of something like '-m,--mixed <value>'
 *
 * @private
 */

function splitOptionFlags(flags) {
  let shortFlag;
  let longFlag;
  // short flag, single dash and single character
  const shortFlagExp = /^-[^-]$/;
  // long flag, double dash and at least one character
  const longFlagExp = /^--[^-]/;

  const flagParts = flags.split(/[ |,]+/).concat('guard');
  // Normal is short and/or long.
  if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
  if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
  // Long then short. Rarely used but fine.
  if (!shortFlag && shortFlagExp.test(flagParts[0]))
    shortFlag = flagParts.shift();
  // Allow two long flags, like '--ws, --workspace'
  // This is the supported way to have a shortish option flag.
  if (!shortFlag && longFlagExp.test(flagParts[0])) {
    shortFlag = longFlag;
    longFlag = flagParts.shift();
  }

  // Check for unprocessed flag. Fail noisily rather than silently ignore.
  if (flagParts[0].startsWith('-')) {
    const unsupportedFlag = flagParts[0];
    const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
    if (/^-[^-][^-]/.test(unsupportedFlag))
      throw new Error(
        `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`,
      );
    if (shortFlagExp.test(unsupportedFlag))
      throw new Error(`${baseError}
- too many short flags`);
    if (longFlagExp.test(unsupportedFlag))
      throw new Error(`${baseError}
- too many long flags`);

    throw new Error(`${baseError}
- unrecognised flag format`);
  }
  if (shortFlag === undefined && longFlag === undefined)
    throw new Error(
      `option creation failed due to no flags found in '${flags}'.`,
    );

  return { shortFlag, longFlag };
}

exports.Option = Option;
exports.DualOptions = DualOptions;


/***/ }),

/***/ 308:
/***/ ((__unused_webpack_module, exports) => {

const maxDistance = 3;

function editDistance(a, b) {
  // https://en.wikipedia.org/wiki/Damerau–Levenshtein_distance
  // Calculating optimal string alignment distance, no substring is edited more than once.
  // (Simple implementation.)

  // Quick early exit, return worst case.
  if (Math.abs(a.length - b.length) > maxDistance)
    return Math.max(a.length, b.length);

  // distance between prefix substrings of a and b
  const d = [];

  // pure deletions turn a into empty string
  for (let i = 0; i <= a.length; i++) {
    d[i] = [i];
  }
  // pure insertions turn empty string into b
  for (let j = 0; j <= b.length; j++) {
    d[0][j] = j;
  }

  // fill matrix
  for (let j = 1; j <= b.length; j++) {
    for (let i = 1; i <= a.length; i++) {
      let cost = 1;
      if (a[i - 1] === b[j - 1]) {
        cost = 0;
      } else {
        cost = 1;
      }
      d[i][j] = Math.min(
        d[i - 1][j] + 1, // deletion
        d[i][j - 1] + 1, // insertion
        d[i - 1][j - 1] + cost, // substitution
      );
      // transposition
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
      }
    }
  }

  return d[a.length][b.length];
}

/**
 * Find close matches, restricted to same number of edits.
 *
 * @param {string} word
 * @param {string[]} candidates
 * @returns {string}
 */

function suggestSimilar(word, candidates) {
  if (!candidates || candidates.length === 0) return '';
  // remove possible duplicates
  candidates = Array.from(new Set(candidates));

  const searchingOptions = word.startsWith('--');
  if (searchingOptions) {
    word = word.slice(2);
    candidates = candidates.map((candidate) => candidate.slice(2));
  }

  let similar = [];
  let bestDistance = maxDistance;
  const minSimilarity = 0.4;
  candidates.forEach((candidate) => {
    if (candidate.length <= 1) return; // no one character guesses

    const distance = editDistance(word, candidate);
    const length = Math.max(word.length, candidate.length);
    const similarity = (length - distance) / length;
    if (similarity > minSimilarity) {
      if (distance < bestDistance) {
        // better edit distance, throw away previous worse matches
        bestDistance = distance;
        similar = [candidate];
      } else if (distance === bestDistance) {
        similar.push(candidate);
      }
    }
  });

  similar.sort((a, b) => a.localeCompare(b));
  if (searchingOptions) {
    similar = similar.map((candidate) => `--${candidate}`);
  }

  if (similar.length > 1) {
    return `\n(Did you mean one of ${similar.join(', ')}?)`;
  }
  if (similar.length === 1) {
    return `\n(Did you mean ${similar[0]}?)`;
  }
  return '';
}

exports.suggestSimilar = suggestSimilar;


/***/ }),

/***/ 177:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ MOST_SHARDS),
/* harmony export */   t: () => (/* binding */ shareOf)
/* harmony export */ });
/** As many jobs as a matrix may have. */
const MOST_SHARDS = 256;
/** Deals the chosen mutants out like cards, so that shares differ by one at most. */
function shareOf(chosen, shard) {
    return chosen.filter((_, place) => !shard || place % shard.total === shard.index - 1);
}


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".cli.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXTERNAL MODULE: ../../main/node_modules/commander/index.js
var commander = __nccwpck_require__(531);
;// CONCATENATED MODULE: ../../main/node_modules/commander/esm.mjs


// wrapper to provide named exports for ESM.
const {
  /* program */ "DM": program,
  /* createCommand */ "gu": createCommand,
  /* createArgument */ "er": createArgument,
  /* createOption */ "Ww": createOption,
  /* CommanderError */ "b7": CommanderError,
  /* InvalidArgumentError */ "Di": InvalidArgumentError,
  /* InvalidOptionArgumentError */ "a2": InvalidOptionArgumentError, // deprecated old name
  /* Command */ "uB": Command,
  /* Argument */ "ef": Argument,
  /* Option */ "c$": Option,
  /* Help */ "_V": Help,
} = commander;

;// CONCATENATED MODULE: ./.build/model/source.js
const MARKS = {
    utf8: Buffer.from([0xef, 0xbb, 0xbf]),
    utf16le: Buffer.from([0xff, 0xfe]),
    utf16be: Buffer.from([0xfe, 0xff]),
    latin1: Buffer.alloc(0),
};
/**
 * Takes the first reading that encodes back to the same bytes. Latin-1 always does, so a file in
 * any legacy encoding keeps every byte outside an edit.
 */
function decodeSource(path, bytes) {
    for (const encoding of ['utf16le', 'utf16be', 'utf8']) {
        const mark = MARKS[encoding];
        const bom = bytes.subarray(0, mark.length).equals(mark);
        if (encoding !== 'utf8' && (!bom || bytes.length % 2 === 1))
            continue;
        const body = bytes.subarray(bom ? mark.length : 0);
        const text = encoding === 'utf16be'
            ? Buffer.from(body).swap16().toString('utf16le')
            : body.toString(encoding);
        const source = { path, text, encoding, bom };
        if (encodeSource(source, text).equals(bytes))
            return source;
    }
    return { path, text: bytes.toString('latin1'), encoding: 'latin1', bom: false };
}
/** The bytes of `text`, saved the way `source` was. */
function encodeSource({ encoding, bom }, text) {
    const body = encoding === 'utf16be' ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text, encoding);
    return bom ? Buffer.concat([MARKS[encoding], body]) : body;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(24);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(760);
;// CONCATENATED MODULE: external "node:stream"
const external_node_stream_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");
;// CONCATENATED MODULE: external "string_decoder"
const external_string_decoder_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");
;// CONCATENATED MODULE: external "os"
const external_os_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");
;// CONCATENATED MODULE: external "events"
const external_events_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");
;// CONCATENATED MODULE: external "child_process"
const external_child_process_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");
;// CONCATENATED MODULE: external "path"
const external_path_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");
;// CONCATENATED MODULE: external "assert"
const external_assert_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");
;// CONCATENATED MODULE: external "fs"
const external_fs_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");
;// CONCATENATED MODULE: ../../main/node_modules/@actions/io/lib/io-util.js
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


const { chmod, copyFile, lstat, mkdir, open: io_util_open, readdir, rename, rm, rmdir, stat, symlink, unlink } = external_fs_namespaceObject.promises;
// export const {open} = 'fs'
const IS_WINDOWS = process.platform === 'win32';
/**
 * Custom implementation of readlink to ensure Windows junctions
 * maintain trailing backslash for backward compatibility with Node.js < 24
 *
 * In Node.js 20, Windows junctions (directory symlinks) always returned paths
 * with trailing backslashes. Node.js 24 removed this behavior, which breaks
 * code that relied on this format for path operations.
 *
 * This implementation restores the Node 20 behavior by adding a trailing
 * backslash to all junction results on Windows.
 */
function readlink(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        const result = yield fs.promises.readlink(fsPath);
        // On Windows, restore Node 20 behavior: add trailing backslash to all results
        // since junctions on Windows are always directory links
        if (IS_WINDOWS && !result.endsWith('\\')) {
            return `${result}\\`;
        }
        return result;
    });
}
// See https://github.com/nodejs/node/blob/d0153aee367422d0858105abec186da4dff0a0c5/deps/uv/include/uv/win.h#L691
const UV_FS_O_EXLOCK = 0x10000000;
const READONLY = external_fs_namespaceObject.constants.O_RDONLY;
function exists(fsPath) {
    return __awaiter(this, void 0, void 0, function* () {
        try {
            yield stat(fsPath);
        }
        catch (err) {
            if (err.code === 'ENOENT') {
                return false;
            }
            throw err;
        }
        return true;
    });
}
function isDirectory(fsPath_1) {
    return __awaiter(this, arguments, void 0, function* (fsPath, useStat = false) {
        const stats = useStat ? yield stat(fsPath) : yield lstat(fsPath);
        return stats.isDirectory();
    });
}
/**
 * On OSX/Linux, true if path starts with '/'. On Windows, true for paths like:
 * \, \hello, \\hello\share, C:, and C:\hello (and corresponding alternate separator cases).
 */
function isRooted(p) {
    p = normalizeSeparators(p);
    if (!p) {
        throw new Error('isRooted() parameter "p" cannot be empty');
    }
    if (IS_WINDOWS) {
        return (p.startsWith('\\') || /^[A-Z]:/i.test(p) // e.g. \ or \hello or \\hello
        ); // e.g. C: or C:\hello
    }
    return p.startsWith('/');
}
/**
 * Best effort attempt to determine whether a file exists and is executable.
 * @param filePath    file path to check
 * @param extensions  additional file extensions to try
 * @return if file exists and is executable, returns the file path. otherwise empty string.
 */
function tryGetExecutablePath(filePath, extensions) {
    return __awaiter(this, void 0, void 0, function* () {
        let stats = undefined;
        try {
            // test file exists
            stats = yield stat(filePath);
        }
        catch (err) {
            if (err.code !== 'ENOENT') {
                // eslint-disable-next-line no-console
                console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
            }
        }
        if (stats && stats.isFile()) {
            if (IS_WINDOWS) {
                // on Windows, test for valid extension
                const upperExt = external_path_namespaceObject.extname(filePath).toUpperCase();
                if (extensions.some(validExt => validExt.toUpperCase() === upperExt)) {
                    return filePath;
                }
            }
            else {
                if (isUnixExecutable(stats)) {
                    return filePath;
                }
            }
        }
        // try each extension
        const originalFilePath = filePath;
        for (const extension of extensions) {
            filePath = originalFilePath + extension;
            stats = undefined;
            try {
                stats = yield stat(filePath);
            }
            catch (err) {
                if (err.code !== 'ENOENT') {
                    // eslint-disable-next-line no-console
                    console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
                }
            }
            if (stats && stats.isFile()) {
                if (IS_WINDOWS) {
                    // preserve the case of the actual file (since an extension was appended)
                    try {
                        const directory = external_path_namespaceObject.dirname(filePath);
                        const upperName = external_path_namespaceObject.basename(filePath).toUpperCase();
                        for (const actualName of yield readdir(directory)) {
                            if (upperName === actualName.toUpperCase()) {
                                filePath = external_path_namespaceObject.join(directory, actualName);
                                break;
                            }
                        }
                    }
                    catch (err) {
                        // eslint-disable-next-line no-console
                        console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
                    }
                    return filePath;
                }
                else {
                    if (isUnixExecutable(stats)) {
                        return filePath;
                    }
                }
            }
        }
        return '';
    });
}
function normalizeSeparators(p) {
    p = p || '';
    if (IS_WINDOWS) {
        // convert slashes on Windows
        p = p.replace(/\//g, '\\');
        // remove redundant slashes
        return p.replace(/\\\\+/g, '\\');
    }
    // remove redundant slashes
    return p.replace(/\/\/+/g, '/');
}
// on Mac/Linux, test the execute bit
//     R   W  X  R  W X R W X
//   256 128 64 32 16 8 4 2 1
function isUnixExecutable(stats) {
    return ((stats.mode & 1) > 0 ||
        ((stats.mode & 8) > 0 &&
            process.getgid !== undefined &&
            stats.gid === process.getgid()) ||
        ((stats.mode & 64) > 0 &&
            process.getuid !== undefined &&
            stats.uid === process.getuid()));
}
// Get the path of cmd.exe in windows
function getCmdPath() {
    var _a;
    return (_a = process.env['COMSPEC']) !== null && _a !== void 0 ? _a : `cmd.exe`;
}
//# sourceMappingURL=io-util.js.map
;// CONCATENATED MODULE: ../../main/node_modules/@actions/io/lib/io.js
var io_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};



/**
 * Copies a file or folder.
 * Based off of shelljs - https://github.com/shelljs/shelljs/blob/9237f66c52e5daa40458f94f9565e18e8132f5a6/src/cp.js
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See CopyOptions.
 */
function cp(source_1, dest_1) {
    return io_awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        const { force, recursive, copySourceDirectory } = readCopyOptions(options);
        const destStat = (yield ioUtil.exists(dest)) ? yield ioUtil.stat(dest) : null;
        // Dest is an existing file, but not forcing
        if (destStat && destStat.isFile() && !force) {
            return;
        }
        // If dest is an existing directory, should copy inside.
        const newDest = destStat && destStat.isDirectory() && copySourceDirectory
            ? path.join(dest, path.basename(source))
            : dest;
        if (!(yield ioUtil.exists(source))) {
            throw new Error(`no such file or directory: ${source}`);
        }
        const sourceStat = yield ioUtil.stat(source);
        if (sourceStat.isDirectory()) {
            if (!recursive) {
                throw new Error(`Failed to copy. ${source} is a directory, but tried to copy without recursive flag.`);
            }
            else {
                yield cpDirRecursive(source, newDest, 0, force);
            }
        }
        else {
            if (path.relative(source, newDest) === '') {
                // a file cannot be copied to itself
                throw new Error(`'${newDest}' and '${source}' are the same file`);
            }
            yield io_copyFile(source, newDest, force);
        }
    });
}
/**
 * Moves a path.
 *
 * @param     source    source path
 * @param     dest      destination path
 * @param     options   optional. See MoveOptions.
 */
function mv(source_1, dest_1) {
    return io_awaiter(this, arguments, void 0, function* (source, dest, options = {}) {
        if (yield ioUtil.exists(dest)) {
            let destExists = true;
            if (yield ioUtil.isDirectory(dest)) {
                // If dest is directory copy src into dest
                dest = path.join(dest, path.basename(source));
                destExists = yield ioUtil.exists(dest);
            }
            if (destExists) {
                if (options.force == null || options.force) {
                    yield rmRF(dest);
                }
                else {
                    throw new Error('Destination already exists');
                }
            }
        }
        yield mkdirP(path.dirname(dest));
        yield ioUtil.rename(source, dest);
    });
}
/**
 * Remove a path recursively with force
 *
 * @param inputPath path to remove
 */
function rmRF(inputPath) {
    return io_awaiter(this, void 0, void 0, function* () {
        if (ioUtil.IS_WINDOWS) {
            // Check for invalid characters
            // https://docs.microsoft.com/en-us/windows/win32/fileio/naming-a-file
            if (/[*"<>|]/.test(inputPath)) {
                throw new Error('File path must not contain `*`, `"`, `<`, `>` or `|` on Windows');
            }
        }
        try {
            // note if path does not exist, error is silent
            yield ioUtil.rm(inputPath, {
                force: true,
                maxRetries: 3,
                recursive: true,
                retryDelay: 300
            });
        }
        catch (err) {
            throw new Error(`File was unable to be removed ${err}`);
        }
    });
}
/**
 * Make a directory.  Creates the full path with folders in between
 * Will throw if it fails
 *
 * @param   fsPath        path to create
 * @returns Promise<void>
 */
function mkdirP(fsPath) {
    return io_awaiter(this, void 0, void 0, function* () {
        ok(fsPath, 'a path argument must be provided');
        yield ioUtil.mkdir(fsPath, { recursive: true });
    });
}
/**
 * Returns path of a tool had the tool actually been invoked.  Resolves via paths.
 * If you check and the tool does not exist, it will throw.
 *
 * @param     tool              name of the tool
 * @param     check             whether to check if tool exists
 * @returns   Promise<string>   path to tool
 */
function which(tool, check) {
    return io_awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // recursive when check=true
        if (check) {
            const result = yield which(tool, false);
            if (!result) {
                if (IS_WINDOWS) {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
                }
                else {
                    throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
                }
            }
            return result;
        }
        const matches = yield findInPath(tool);
        if (matches && matches.length > 0) {
            return matches[0];
        }
        return '';
    });
}
/**
 * Returns a list of all occurrences of the given tool on the system path.
 *
 * @returns   Promise<string[]>  the paths of the tool
 */
function findInPath(tool) {
    return io_awaiter(this, void 0, void 0, function* () {
        if (!tool) {
            throw new Error("parameter 'tool' is required");
        }
        // build the list of extensions to try
        const extensions = [];
        if (IS_WINDOWS && process.env['PATHEXT']) {
            for (const extension of process.env['PATHEXT'].split(external_path_namespaceObject.delimiter)) {
                if (extension) {
                    extensions.push(extension);
                }
            }
        }
        // if it's rooted, return it if exists. otherwise return empty.
        if (isRooted(tool)) {
            const filePath = yield tryGetExecutablePath(tool, extensions);
            if (filePath) {
                return [filePath];
            }
            return [];
        }
        // if any path separators, return empty
        if (tool.includes(external_path_namespaceObject.sep)) {
            return [];
        }
        // build the list of directories
        //
        // Note, technically "where" checks the current directory on Windows. From a toolkit perspective,
        // it feels like we should not do this. Checking the current directory seems like more of a use
        // case of a shell, and the which() function exposed by the toolkit should strive for consistency
        // across platforms.
        const directories = [];
        if (process.env.PATH) {
            for (const p of process.env.PATH.split(external_path_namespaceObject.delimiter)) {
                if (p) {
                    directories.push(p);
                }
            }
        }
        // find all matches
        const matches = [];
        for (const directory of directories) {
            const filePath = yield tryGetExecutablePath(external_path_namespaceObject.join(directory, tool), extensions);
            if (filePath) {
                matches.push(filePath);
            }
        }
        return matches;
    });
}
function readCopyOptions(options) {
    const force = options.force == null ? true : options.force;
    const recursive = Boolean(options.recursive);
    const copySourceDirectory = options.copySourceDirectory == null
        ? true
        : Boolean(options.copySourceDirectory);
    return { force, recursive, copySourceDirectory };
}
function cpDirRecursive(sourceDir, destDir, currentDepth, force) {
    return io_awaiter(this, void 0, void 0, function* () {
        // Ensure there is not a run away recursive copy
        if (currentDepth >= 255)
            return;
        currentDepth++;
        yield mkdirP(destDir);
        const files = yield ioUtil.readdir(sourceDir);
        for (const fileName of files) {
            const srcFile = `${sourceDir}/${fileName}`;
            const destFile = `${destDir}/${fileName}`;
            const srcFileStat = yield ioUtil.lstat(srcFile);
            if (srcFileStat.isDirectory()) {
                // Recurse
                yield cpDirRecursive(srcFile, destFile, currentDepth, force);
            }
            else {
                yield io_copyFile(srcFile, destFile, force);
            }
        }
        // Change the mode for the newly created directory
        yield ioUtil.chmod(destDir, (yield ioUtil.stat(sourceDir)).mode);
    });
}
// Buffered file copy
function io_copyFile(srcFile, destFile, force) {
    return io_awaiter(this, void 0, void 0, function* () {
        if ((yield ioUtil.lstat(srcFile)).isSymbolicLink()) {
            // unlink/re-link it
            try {
                yield ioUtil.lstat(destFile);
                yield ioUtil.unlink(destFile);
            }
            catch (e) {
                // Try to override file permission
                if (e.code === 'EPERM') {
                    yield ioUtil.chmod(destFile, '0666');
                    yield ioUtil.unlink(destFile);
                }
                // other errors = it doesn't exist, no work to do
            }
            // Copy over symlink
            const symlinkFull = yield ioUtil.readlink(srcFile);
            yield ioUtil.symlink(symlinkFull, destFile, ioUtil.IS_WINDOWS ? 'junction' : null);
        }
        else if (!(yield ioUtil.exists(destFile)) || force) {
            yield ioUtil.copyFile(srcFile, destFile);
        }
    });
}
//# sourceMappingURL=io.js.map
;// CONCATENATED MODULE: external "timers"
const external_timers_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");
;// CONCATENATED MODULE: ../../main/node_modules/@actions/exec/lib/toolrunner.js
var toolrunner_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};







/* eslint-disable @typescript-eslint/unbound-method */
const toolrunner_IS_WINDOWS = process.platform === 'win32';
/*
 * Class for running command line tools. Handles quoting and arg parsing in a platform agnostic way.
 */
class ToolRunner extends external_events_namespaceObject.EventEmitter {
    constructor(toolPath, args, options) {
        super();
        if (!toolPath) {
            throw new Error("Parameter 'toolPath' cannot be null or empty.");
        }
        this.toolPath = toolPath;
        this.args = args || [];
        this.options = options || {};
    }
    _debug(message) {
        if (this.options.listeners && this.options.listeners.debug) {
            this.options.listeners.debug(message);
        }
    }
    _getCommandString(options, noPrefix) {
        const toolPath = this._getSpawnFileName();
        const args = this._getSpawnArgs(options);
        let cmd = noPrefix ? '' : '[command]'; // omit prefix when piped to a second tool
        if (toolrunner_IS_WINDOWS) {
            // Windows + cmd file
            if (this._isCmdFile()) {
                cmd += toolPath;
                for (const a of args) {
                    cmd += ` ${a}`;
                }
            }
            // Windows + verbatim
            else if (options.windowsVerbatimArguments) {
                cmd += `"${toolPath}"`;
                for (const a of args) {
                    cmd += ` ${a}`;
                }
            }
            // Windows (regular)
            else {
                cmd += this._windowsQuoteCmdArg(toolPath);
                for (const a of args) {
                    cmd += ` ${this._windowsQuoteCmdArg(a)}`;
                }
            }
        }
        else {
            // OSX/Linux - this can likely be improved with some form of quoting.
            // creating processes on Unix is fundamentally different than Windows.
            // on Unix, execvp() takes an arg array.
            cmd += toolPath;
            for (const a of args) {
                cmd += ` ${a}`;
            }
        }
        return cmd;
    }
    _processLineBuffer(data, strBuffer, onLine) {
        try {
            let s = strBuffer + data.toString();
            let n = s.indexOf(external_os_namespaceObject.EOL);
            while (n > -1) {
                const line = s.substring(0, n);
                onLine(line);
                // the rest of the string ...
                s = s.substring(n + external_os_namespaceObject.EOL.length);
                n = s.indexOf(external_os_namespaceObject.EOL);
            }
            return s;
        }
        catch (err) {
            // streaming lines to console is best effort.  Don't fail a build.
            this._debug(`error processing line. Failed with error ${err}`);
            return '';
        }
    }
    _getSpawnFileName() {
        if (toolrunner_IS_WINDOWS) {
            if (this._isCmdFile()) {
                return process.env['COMSPEC'] || 'cmd.exe';
            }
        }
        return this.toolPath;
    }
    _getSpawnArgs(options) {
        if (toolrunner_IS_WINDOWS) {
            if (this._isCmdFile()) {
                let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
                for (const a of this.args) {
                    argline += ' ';
                    argline += options.windowsVerbatimArguments
                        ? a
                        : this._windowsQuoteCmdArg(a);
                }
                argline += '"';
                return [argline];
            }
        }
        return this.args;
    }
    _endsWith(str, end) {
        return str.endsWith(end);
    }
    _isCmdFile() {
        const upperToolPath = this.toolPath.toUpperCase();
        return (this._endsWith(upperToolPath, '.CMD') ||
            this._endsWith(upperToolPath, '.BAT'));
    }
    _windowsQuoteCmdArg(arg) {
        // for .exe, apply the normal quoting rules that libuv applies
        if (!this._isCmdFile()) {
            return this._uvQuoteCmdArg(arg);
        }
        // otherwise apply quoting rules specific to the cmd.exe command line parser.
        // the libuv rules are generic and are not designed specifically for cmd.exe
        // command line parser.
        //
        // for a detailed description of the cmd.exe command line parser, refer to
        // http://stackoverflow.com/questions/4094699/how-does-the-windows-command-interpreter-cmd-exe-parse-scripts/7970912#7970912
        // need quotes for empty arg
        if (!arg) {
            return '""';
        }
        // determine whether the arg needs to be quoted
        const cmdSpecialChars = [
            ' ',
            '\t',
            '&',
            '(',
            ')',
            '[',
            ']',
            '{',
            '}',
            '^',
            '=',
            ';',
            '!',
            "'",
            '+',
            ',',
            '`',
            '~',
            '|',
            '<',
            '>',
            '"'
        ];
        let needsQuotes = false;
        for (const char of arg) {
            if (cmdSpecialChars.some(x => x === char)) {
                needsQuotes = true;
                break;
            }
        }
        // short-circuit if quotes not needed
        if (!needsQuotes) {
            return arg;
        }
        // the following quoting rules are very similar to the rules that by libuv applies.
        //
        // 1) wrap the string in quotes
        //
        // 2) double-up quotes - i.e. " => ""
        //
        //    this is different from the libuv quoting rules. libuv replaces " with \", which unfortunately
        //    doesn't work well with a cmd.exe command line.
        //
        //    note, replacing " with "" also works well if the arg is passed to a downstream .NET console app.
        //    for example, the command line:
        //          foo.exe "myarg:""my val"""
        //    is parsed by a .NET console app into an arg array:
        //          [ "myarg:\"my val\"" ]
        //    which is the same end result when applying libuv quoting rules. although the actual
        //    command line from libuv quoting rules would look like:
        //          foo.exe "myarg:\"my val\""
        //
        // 3) double-up slashes that precede a quote,
        //    e.g.  hello \world    => "hello \world"
        //          hello\"world    => "hello\\""world"
        //          hello\\"world   => "hello\\\\""world"
        //          hello world\    => "hello world\\"
        //
        //    technically this is not required for a cmd.exe command line, or the batch argument parser.
        //    the reasons for including this as a .cmd quoting rule are:
        //
        //    a) this is optimized for the scenario where the argument is passed from the .cmd file to an
        //       external program. many programs (e.g. .NET console apps) rely on the slash-doubling rule.
        //
        //    b) it's what we've been doing previously (by deferring to node default behavior) and we
        //       haven't heard any complaints about that aspect.
        //
        // note, a weakness of the quoting rules chosen here, is that % is not escaped. in fact, % cannot be
        // escaped when used on the command line directly - even though within a .cmd file % can be escaped
        // by using %%.
        //
        // the saving grace is, on the command line, %var% is left as-is if var is not defined. this contrasts
        // the line parsing rules within a .cmd file, where if var is not defined it is replaced with nothing.
        //
        // one option that was explored was replacing % with ^% - i.e. %var% => ^%var^%. this hack would
        // often work, since it is unlikely that var^ would exist, and the ^ character is removed when the
        // variable is used. the problem, however, is that ^ is not removed when %* is used to pass the args
        // to an external program.
        //
        // an unexplored potential solution for the % escaping problem, is to create a wrapper .cmd file.
        // % can be escaped within a .cmd file.
        let reverse = '"';
        let quoteHit = true;
        for (let i = arg.length; i > 0; i--) {
            // walk the string in reverse
            reverse += arg[i - 1];
            if (quoteHit && arg[i - 1] === '\\') {
                reverse += '\\'; // double the slash
            }
            else if (arg[i - 1] === '"') {
                quoteHit = true;
                reverse += '"'; // double the quote
            }
            else {
                quoteHit = false;
            }
        }
        reverse += '"';
        return reverse.split('').reverse().join('');
    }
    _uvQuoteCmdArg(arg) {
        // Tool runner wraps child_process.spawn() and needs to apply the same quoting as
        // Node in certain cases where the undocumented spawn option windowsVerbatimArguments
        // is used.
        //
        // Since this function is a port of quote_cmd_arg from Node 4.x (technically, lib UV,
        // see https://github.com/nodejs/node/blob/v4.x/deps/uv/src/win/process.c for details),
        // pasting copyright notice from Node within this function:
        //
        //      Copyright Joyent, Inc. and other Node contributors. All rights reserved.
        //
        //      Permission is hereby granted, free of charge, to any person obtaining a copy
        //      of this software and associated documentation files (the "Software"), to
        //      deal in the Software without restriction, including without limitation the
        //      rights to use, copy, modify, merge, publish, distribute, sublicense, and/or
        //      sell copies of the Software, and to permit persons to whom the Software is
        //      furnished to do so, subject to the following conditions:
        //
        //      The above copyright notice and this permission notice shall be included in
        //      all copies or substantial portions of the Software.
        //
        //      THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
        //      IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
        //      FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
        //      AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
        //      LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING
        //      FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS
        //      IN THE SOFTWARE.
        if (!arg) {
            // Need double quotation for empty argument
            return '""';
        }
        if (!arg.includes(' ') && !arg.includes('\t') && !arg.includes('"')) {
            // No quotation needed
            return arg;
        }
        if (!arg.includes('"') && !arg.includes('\\')) {
            // No embedded double quotes or backslashes, so I can just wrap
            // quote marks around the whole thing.
            return `"${arg}"`;
        }
        // Expected input/output:
        //   input : hello"world
        //   output: "hello\"world"
        //   input : hello""world
        //   output: "hello\"\"world"
        //   input : hello\world
        //   output: hello\world
        //   input : hello\\world
        //   output: hello\\world
        //   input : hello\"world
        //   output: "hello\\\"world"
        //   input : hello\\"world
        //   output: "hello\\\\\"world"
        //   input : hello world\
        //   output: "hello world\\" - note the comment in libuv actually reads "hello world\"
        //                             but it appears the comment is wrong, it should be "hello world\\"
        let reverse = '"';
        let quoteHit = true;
        for (let i = arg.length; i > 0; i--) {
            // walk the string in reverse
            reverse += arg[i - 1];
            if (quoteHit && arg[i - 1] === '\\') {
                reverse += '\\';
            }
            else if (arg[i - 1] === '"') {
                quoteHit = true;
                reverse += '\\';
            }
            else {
                quoteHit = false;
            }
        }
        reverse += '"';
        return reverse.split('').reverse().join('');
    }
    _cloneExecOptions(options) {
        options = options || {};
        const result = {
            cwd: options.cwd || process.cwd(),
            env: options.env || process.env,
            silent: options.silent || false,
            windowsVerbatimArguments: options.windowsVerbatimArguments || false,
            failOnStdErr: options.failOnStdErr || false,
            ignoreReturnCode: options.ignoreReturnCode || false,
            delay: options.delay || 10000
        };
        result.outStream = options.outStream || process.stdout;
        result.errStream = options.errStream || process.stderr;
        return result;
    }
    _getSpawnOptions(options, toolPath) {
        options = options || {};
        const result = {};
        result.cwd = options.cwd;
        result.env = options.env;
        result['windowsVerbatimArguments'] =
            options.windowsVerbatimArguments || this._isCmdFile();
        if (options.windowsVerbatimArguments) {
            result.argv0 = `"${toolPath}"`;
        }
        return result;
    }
    /**
     * Exec a tool.
     * Output will be streamed to the live console.
     * Returns promise with return code
     *
     * @param     tool     path to tool to exec
     * @param     options  optional exec options.  See ExecOptions
     * @returns   number
     */
    exec() {
        return toolrunner_awaiter(this, void 0, void 0, function* () {
            // root the tool path if it is unrooted and contains relative pathing
            if (!isRooted(this.toolPath) &&
                (this.toolPath.includes('/') ||
                    (toolrunner_IS_WINDOWS && this.toolPath.includes('\\')))) {
                // prefer options.cwd if it is specified, however options.cwd may also need to be rooted
                this.toolPath = external_path_namespaceObject.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
            }
            // if the tool is only a file name, then resolve it from the PATH
            // otherwise verify it exists (add extension on Windows if necessary)
            this.toolPath = yield which(this.toolPath, true);
            return new Promise((resolve, reject) => toolrunner_awaiter(this, void 0, void 0, function* () {
                this._debug(`exec tool: ${this.toolPath}`);
                this._debug('arguments:');
                for (const arg of this.args) {
                    this._debug(`   ${arg}`);
                }
                const optionsNonNull = this._cloneExecOptions(this.options);
                if (!optionsNonNull.silent && optionsNonNull.outStream) {
                    optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + external_os_namespaceObject.EOL);
                }
                const state = new ExecState(optionsNonNull, this.toolPath);
                state.on('debug', (message) => {
                    this._debug(message);
                });
                if (this.options.cwd && !(yield exists(this.options.cwd))) {
                    return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
                }
                const fileName = this._getSpawnFileName();
                const cp = external_child_process_namespaceObject.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
                let stdbuffer = '';
                if (cp.stdout) {
                    cp.stdout.on('data', (data) => {
                        if (this.options.listeners && this.options.listeners.stdout) {
                            this.options.listeners.stdout(data);
                        }
                        if (!optionsNonNull.silent && optionsNonNull.outStream) {
                            optionsNonNull.outStream.write(data);
                        }
                        stdbuffer = this._processLineBuffer(data, stdbuffer, (line) => {
                            if (this.options.listeners && this.options.listeners.stdline) {
                                this.options.listeners.stdline(line);
                            }
                        });
                    });
                }
                let errbuffer = '';
                if (cp.stderr) {
                    cp.stderr.on('data', (data) => {
                        state.processStderr = true;
                        if (this.options.listeners && this.options.listeners.stderr) {
                            this.options.listeners.stderr(data);
                        }
                        if (!optionsNonNull.silent &&
                            optionsNonNull.errStream &&
                            optionsNonNull.outStream) {
                            const s = optionsNonNull.failOnStdErr
                                ? optionsNonNull.errStream
                                : optionsNonNull.outStream;
                            s.write(data);
                        }
                        errbuffer = this._processLineBuffer(data, errbuffer, (line) => {
                            if (this.options.listeners && this.options.listeners.errline) {
                                this.options.listeners.errline(line);
                            }
                        });
                    });
                }
                cp.on('error', (err) => {
                    state.processError = err.message;
                    state.processExited = true;
                    state.processClosed = true;
                    state.CheckComplete();
                });
                cp.on('exit', (code) => {
                    state.processExitCode = code;
                    state.processExited = true;
                    this._debug(`Exit code ${code} received from tool '${this.toolPath}'`);
                    state.CheckComplete();
                });
                cp.on('close', (code) => {
                    state.processExitCode = code;
                    state.processExited = true;
                    state.processClosed = true;
                    this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
                    state.CheckComplete();
                });
                state.on('done', (error, exitCode) => {
                    if (stdbuffer.length > 0) {
                        this.emit('stdline', stdbuffer);
                    }
                    if (errbuffer.length > 0) {
                        this.emit('errline', errbuffer);
                    }
                    cp.removeAllListeners();
                    if (error) {
                        reject(error);
                    }
                    else {
                        resolve(exitCode);
                    }
                });
                if (this.options.input) {
                    if (!cp.stdin) {
                        throw new Error('child process missing stdin');
                    }
                    cp.stdin.end(this.options.input);
                }
            }));
        });
    }
}
/**
 * Convert an arg string to an array of args. Handles escaping
 *
 * @param    argString   string of arguments
 * @returns  string[]    array of arguments
 */
function argStringToArray(argString) {
    const args = [];
    let inQuotes = false;
    let escaped = false;
    let arg = '';
    function append(c) {
        // we only escape double quotes.
        if (escaped && c !== '"') {
            arg += '\\';
        }
        arg += c;
        escaped = false;
    }
    for (let i = 0; i < argString.length; i++) {
        const c = argString.charAt(i);
        if (c === '"') {
            if (!escaped) {
                inQuotes = !inQuotes;
            }
            else {
                append(c);
            }
            continue;
        }
        if (c === '\\' && escaped) {
            append(c);
            continue;
        }
        if (c === '\\' && inQuotes) {
            escaped = true;
            continue;
        }
        if (c === ' ' && !inQuotes) {
            if (arg.length > 0) {
                args.push(arg);
                arg = '';
            }
            continue;
        }
        append(c);
    }
    if (arg.length > 0) {
        args.push(arg.trim());
    }
    return args;
}
class ExecState extends external_events_namespaceObject.EventEmitter {
    constructor(options, toolPath) {
        super();
        this.processClosed = false; // tracks whether the process has exited and stdio is closed
        this.processError = '';
        this.processExitCode = 0;
        this.processExited = false; // tracks whether the process has exited
        this.processStderr = false; // tracks whether stderr was written to
        this.delay = 10000; // 10 seconds
        this.done = false;
        this.timeout = null;
        if (!toolPath) {
            throw new Error('toolPath must not be empty');
        }
        this.options = options;
        this.toolPath = toolPath;
        if (options.delay) {
            this.delay = options.delay;
        }
    }
    CheckComplete() {
        if (this.done) {
            return;
        }
        if (this.processClosed) {
            this._setResult();
        }
        else if (this.processExited) {
            this.timeout = (0,external_timers_namespaceObject.setTimeout)(ExecState.HandleTimeout, this.delay, this);
        }
    }
    _debug(message) {
        this.emit('debug', message);
    }
    _setResult() {
        // determine whether there is an error
        let error;
        if (this.processExited) {
            if (this.processError) {
                error = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
            }
            else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) {
                error = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
            }
            else if (this.processStderr && this.options.failOnStdErr) {
                error = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
            }
        }
        // clear the timeout
        if (this.timeout) {
            clearTimeout(this.timeout);
            this.timeout = null;
        }
        this.done = true;
        this.emit('done', error, this.processExitCode);
    }
    static HandleTimeout(state) {
        if (state.done) {
            return;
        }
        if (!state.processClosed && state.processExited) {
            const message = `The STDIO streams did not close within ${state.delay / 1000} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
            state._debug(message);
        }
        state._setResult();
    }
}
//# sourceMappingURL=toolrunner.js.map
;// CONCATENATED MODULE: ../../main/node_modules/@actions/exec/lib/exec.js
var exec_awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};


/**
 * Exec a command.
 * Output will be streamed to the live console.
 * Returns promise with return code
 *
 * @param     commandLine        command to execute (can include additional args). Must be correctly escaped.
 * @param     args               optional arguments for tool. Escaping is handled by the lib.
 * @param     options            optional exec options.  See ExecOptions
 * @returns   Promise<number>    exit code
 */
function exec(commandLine, args, options) {
    return exec_awaiter(this, void 0, void 0, function* () {
        const commandArgs = argStringToArray(commandLine);
        if (commandArgs.length === 0) {
            throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
        }
        // Path to tool to execute should be first arg
        const toolPath = commandArgs[0];
        args = commandArgs.slice(1).concat(args || []);
        const runner = new ToolRunner(toolPath, args, options);
        return runner.exec();
    });
}
/**
 * Exec a command and get the output.
 * Output will be streamed to the live console.
 * Returns promise with the exit code and collected stdout and stderr
 *
 * @param     commandLine           command to execute (can include additional args). Must be correctly escaped.
 * @param     args                  optional arguments for tool. Escaping is handled by the lib.
 * @param     options               optional exec options.  See ExecOptions
 * @returns   Promise<ExecOutput>   exit code, stdout, and stderr
 */
function getExecOutput(commandLine, args, options) {
    return exec_awaiter(this, void 0, void 0, function* () {
        var _a, _b;
        let stdout = '';
        let stderr = '';
        //Using string decoder covers the case where a mult-byte character is split
        const stdoutDecoder = new StringDecoder('utf8');
        const stderrDecoder = new StringDecoder('utf8');
        const originalStdoutListener = (_a = options === null || options === void 0 ? void 0 : options.listeners) === null || _a === void 0 ? void 0 : _a.stdout;
        const originalStdErrListener = (_b = options === null || options === void 0 ? void 0 : options.listeners) === null || _b === void 0 ? void 0 : _b.stderr;
        const stdErrListener = (data) => {
            stderr += stderrDecoder.write(data);
            if (originalStdErrListener) {
                originalStdErrListener(data);
            }
        };
        const stdOutListener = (data) => {
            stdout += stdoutDecoder.write(data);
            if (originalStdoutListener) {
                originalStdoutListener(data);
            }
        };
        const listeners = Object.assign(Object.assign({}, options === null || options === void 0 ? void 0 : options.listeners), { stdout: stdOutListener, stderr: stdErrListener });
        const exitCode = yield exec(commandLine, args, Object.assign(Object.assign({}, options), { listeners }));
        //flush any remaining characters
        stdout += stdoutDecoder.end();
        stderr += stderrDecoder.end();
        return {
            exitCode,
            stdout,
            stderr
        };
    });
}
//# sourceMappingURL=exec.js.map
;// CONCATENATED MODULE: ./.build/model/errors.js
/** A problem that the user can fix. Its message names the cause and the remedy. */
class UserError extends Error {
    output;
    /** @param output The end of a command's output, when that explains the problem. */
    constructor(message, output) {
        super(message);
        this.output = output;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The `code` of a failed system call, such as `ENOENT`. */
function codeOf(error) {
    return error?.code;
}

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");
;// CONCATENATED MODULE: ./.build/system/files.js




function hashOf(content) {
    return (0,external_node_crypto_namespaceObject.createHash)('sha256').update(content).digest('hex');
}
function isAbsence(error) {
    return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}
function statOf(path) {
    try {
        return external_node_fs_.lstatSync(path, { throwIfNoEntry: false });
    }
    catch (error) {
        if (isAbsence(error))
            return undefined;
        throw error;
    }
}
/** A file's text, or `undefined` when it cannot be read. A byte-order mark is dropped. */
function readText(path) {
    try {
        return new TextDecoder().decode(external_node_fs_.readFileSync(path));
    }
    catch {
        return undefined;
    }
}
function listFolder(path) {
    try {
        return external_node_fs_.readdirSync(path).sort();
    }
    catch (error) {
        if (isAbsence(error))
            return [];
        throw error;
    }
}
/** Whether `path`, or a folder on the way to it from `root`, is a symbolic link. */
function crossesLink(root, path) {
    for (let part = path; part !== '.'; part = (0,external_node_path_.dirname)(part)) {
        if (statOf((0,external_node_path_.join)(root, part))?.isSymbolicLink())
            return true;
    }
    return false;
}
/** Where `replaceFile` stages the new content of `path`. */
function stagingPath(path) {
    return (0,external_node_path_.join)((0,external_node_path_.dirname)(path), `.bugbait-${hashOf(path).slice(0, 8)}.tmp`);
}
/**
 * Replaces a file in one step, so that a crash or a full disk leaves the old content whole, and
 * nothing is written through a link. `durable` also survives a power cut.
 */
function replaceFile(path, content, { mode, durable } = {}) {
    const staged = stagingPath(path);
    try {
        external_node_fs_.rmSync(staged, { force: true });
        external_node_fs_.writeFileSync(staged, content, { flag: 'wx', flush: durable });
        if (mode !== undefined)
            external_node_fs_.chmodSync(staged, mode);
        moveOver(staged, path);
    }
    catch (error) {
        external_node_fs_.rmSync(staged, { force: true });
        throw error;
    }
}
function moveOver(from, to) {
    // Windows refuses to replace a read-only file.
    if (process.platform === 'win32' && statOf(to))
        external_node_fs_.chmodSync(to, 0o666);
    external_node_fs_.renameSync(from, to);
}
function unlockFolders(folder) {
    if (!statOf(folder)?.isDirectory())
        return;
    external_node_fs_.chmodSync(folder, 0o700);
    for (const name of listFolder(folder))
        unlockFolders((0,external_node_path_.join)(folder, name));
}
/** Removes a folder of ours, whatever read-only folders the tests made in it. Follows no link. */
function removeTree(folder) {
    const remove = () => external_node_fs_.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    try {
        remove();
    }
    catch {
        unlockFolders(folder);
        remove();
    }
}
/** Moves a file, link or folder, also to another disk. */
function moveTree(from, to) {
    external_node_fs_.mkdirSync((0,external_node_path_.dirname)(to), { recursive: true });
    try {
        external_node_fs_.renameSync(from, to);
    }
    catch (error) {
        if (codeOf(error) !== 'EXDEV')
            throw error;
        external_node_fs_.cpSync(from, to, { recursive: true, verbatimSymlinks: true });
        removeTree(from);
    }
}
const MOST_NAMED = 5;
/** Some paths, for a sentence. */
function namePaths(paths) {
    const more = paths.length - MOST_NAMED;
    return paths.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

;// CONCATENATED MODULE: ./.build/system/git.js






/** Git exports these to its hooks, where they would point our commands, and the tests', astray. */
const HOOK_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|DIFF_OPTS)$/;
async function run(cwd, args) {
    const inherited = Object.entries(process.env).filter(([name]) => !HOOK_VARIABLES.test(name));
    const stdout = [];
    const stderr = [];
    try {
        const code = await exec('git', args, {
            cwd,
            env: {
                ...Object.fromEntries(inherited),
                LC_ALL: 'C',
                GIT_OPTIONAL_LOCKS: '0',
                GIT_LITERAL_PATHSPECS: '1',
                GIT_TERMINAL_PROMPT: '0',
            },
            silent: true,
            ignoreReturnCode: true,
            outStream: new external_node_stream_namespaceObject.Writable(),
            listeners: { stdout: (data) => stdout.push(data), stderr: (data) => stderr.push(data) },
        });
        return { code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() };
    }
    catch (error) {
        throw new UserError(`Could not start git. Install it and put it on PATH. ${messageOf(error)}`);
    }
}
async function git(cwd, args) {
    const { code, stdout, stderr } = await run(cwd, args);
    if (code !== 0)
        throw new UserError(`git ${args[0]} failed: ${stderr.trim()}`);
    return stdout.toString();
}
/** The output, or `undefined` when git fails. */
async function gitBytes(cwd, args) {
    const { code, stdout } = await run(cwd, args);
    return code === 0 ? stdout : undefined;
}
/** The trimmed output, or `undefined` when git fails. */
async function tryGit(cwd, args) {
    return (await gitBytes(cwd, args))?.toString().trim();
}
/** The fields of a command that was given `-z`. */
async function gitFields(cwd, args) {
    return (await git(cwd, args)).split('\0').slice(0, -1);
}
async function openRepository(workingDirectory) {
    if (!(0,external_node_fs_.statSync)((0,external_node_path_.resolve)(workingDirectory), { throwIfNoEntry: false })?.isDirectory()) {
        throw new UserError(`working-directory "${workingDirectory}" is not a folder. Name one inside the repository.`);
    }
    const cwd = external_node_fs_.realpathSync.native(workingDirectory);
    const found = await run(cwd, ['rev-parse', '--show-toplevel', '--absolute-git-dir']);
    const [top, gitDir] = found.stdout.toString().split('\n');
    if (found.code !== 0 || !top || !gitDir) {
        throw new UserError(`${cwd} is not in a git repository that can be read. Run bugbait in a checkout; in a workflow, after actions/checkout.`, found.stderr);
    }
    const root = external_node_fs_.realpathSync.native(top);
    return { root, gitDir: (0,external_node_path_.resolve)(gitDir), directory: (0,external_node_path_.relative)(root, cwd).replaceAll(external_node_path_.sep, '/') };
}
/** What `git ls-files` lists with these flags, also inside submodules and nested repositories. */
async function listFiles(root, flags) {
    const files = [];
    for (const listed of new Set(await gitFields(root, ['ls-files', '-z', ...flags]))) {
        const path = listed.replace(/\/$/, '');
        const folder = (0,external_node_path_.resolve)(root, path);
        if (!statOf(folder)?.isDirectory())
            files.push(path);
        else if (statOf((0,external_node_path_.resolve)(folder, '.git'))) {
            const inner = await listFiles(folder, flags).catch(() => []);
            for (const name of inner)
                files.push(`${path}/${name}`);
        }
    }
    return files;
}

;// CONCATENATED MODULE: ./.build/system/sources.js





/** Far above what the parser takes; it only keeps a huge file out of memory. */
const LARGEST_MB = 16;
function whyNotText(text) {
    // An MPEG stream also ends in .ts.
    if (/\0[^]{0,8}\0/.test(text.slice(0, 8000)))
        return 'it is binary, or UTF-16 with no byte-order mark';
    const bareReturns = text.includes('\r') && !text.includes('\n');
    return bareReturns
        ? 'its lines end in CR alone, which git takes for one line; save it with LF or CRLF'
        : undefined;
}
/** Reads a file that could be mutated, or says why it cannot be. */
function readSource(root, file) {
    const stats = statOf((0,external_node_path_.join)(root, file));
    if (crossesLink(root, file))
        return { file, cause: 'it is a symbolic link, which is never written through' };
    if (!stats?.isFile())
        return { file, cause: 'no file of this name is in the workspace' };
    if (stats.size > LARGEST_MB * 2 ** 20)
        return { file, cause: `it is larger than ${LARGEST_MB} MB` };
    try {
        const source = decodeSource(file, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, file)));
        const cause = whyNotText(source.text);
        return cause ? { file, cause } : source;
    }
    catch (error) {
        return { file, cause: `it cannot be read (${codeOf(error)})` };
    }
}

;// CONCATENATED MODULE: ./.build/changes/base.js


function commitOf(root, ref) {
    return tryGit(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}
async function isShallow(root) {
    return (await tryGit(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
}
const DEEPEN = 'Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.';
/** Where HEAD left `ref`. A branch that exists only on origin may be named without it. */
async function namedBase(root, ref) {
    const commit = (await commitOf(root, ref)) ?? (await commitOf(root, `origin/${ref}`));
    if (!commit) {
        const remedy = (await isShallow(root))
            ? `The clone is shallow. ${DEEPEN}`
            : 'Check the name, or fetch it.';
        throw new UserError(`base "${ref}" is not a commit in this clone. ${remedy}`);
    }
    const sha = await tryGit(root, ['merge-base', commit, 'HEAD']);
    if (sha)
        return { name: ref, sha };
    const remedy = (await isShallow(root)) ? `The clone is shallow. ${DEEPEN}` : 'Give another base.';
    throw new UserError(`base "${ref}" and HEAD have no merge base. ${remedy}`);
}
async function emptyTree(root) {
    const nothing = process.platform === 'win32' ? 'NUL' : '/dev/null';
    const sha = (await git(root, ['hash-object', '-t', 'tree', nothing])).trim();
    return { name: 'the empty tree', sha };
}
/** The default branch, here and on origin. Either may lag the other. */
async function defaultBranches(root) {
    const origin = await tryGit(root, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD']);
    const names = [
        ...(origin ? [origin.replace('origin/', '')] : []),
        'main',
        'master',
        'trunk',
        'develop',
    ];
    const format = '--format=%(refname:lstrip=2)';
    const patterns = names.flatMap((name) => [`refs/heads/${name}`, `refs/remotes/origin/${name}`]);
    const existing = (await git(root, ['for-each-ref', format, ...patterns])).split('\n');
    const candidates = names.map((name) => [name, `origin/${name}`].filter((ref) => existing.includes(ref)));
    return candidates.find((refs) => refs.length > 0) ?? [];
}
/** The later of the points where HEAD left these branches. */
async function branchPoint(root, branches) {
    let latest;
    for (const name of branches) {
        const sha = await tryGit(root, ['merge-base', name, 'HEAD']);
        if (!sha || sha === latest?.sha)
            continue;
        const isLater = !latest || (await tryGit(root, ['merge-base', '--is-ancestor', latest.sha, sha])) === '';
        if (isLater)
            latest = { name, sha };
    }
    return latest;
}
/**
 * On a branch, all since it left the default branch. On the default branch, the uncommitted source
 * changes, or else the last commit.
 */
async function automaticBase(root, hasUncommittedSource) {
    const head = await commitOf(root, 'HEAD');
    if (!head)
        return emptyTree(root);
    const current = await tryGit(root, ['symbolic-ref', '--quiet', '--short', 'HEAD']);
    const branches = await defaultBranches(root);
    const [trunk] = branches;
    if (trunk && !branches.some((name) => name === current || name === `origin/${current}`)) {
        const left = (await branchPoint(root, branches)) ?? (await namedBase(root, trunk));
        // A detached HEAD in the default branch's history counts as that branch.
        if (current || left.sha !== head)
            return left;
    }
    if (await hasUncommittedSource(head))
        return { name: 'HEAD', sha: head };
    const parent = await commitOf(root, 'HEAD~1');
    if (parent)
        return { name: 'HEAD~1', sha: parent };
    if (await isShallow(root)) {
        throw new UserError(`This shallow clone has no earlier commit to compare with. ${DEEPEN}`);
    }
    return emptyTree(root);
}

;// CONCATENATED MODULE: ./.build/changes/moves.js
/** Git's own default: files that share half their lines are one file, moved. */
const LEAST_SIMILARITY = 0.5;
function distinctLines(text) {
    return new Set(text
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean));
}
/** Pairs new files with the deleted ones that they were moved from; git does so only once staged. */
function findMoves(added, deleted) {
    const candidates = new Map([...deleted].map(([path, text]) => [path, distinctLines(text)]));
    const moves = new Map();
    for (const [path, text] of added) {
        const lines = [...distinctLines(text)];
        let best = LEAST_SIMILARITY;
        for (const [from, known] of candidates) {
            const shared = lines.filter((line) => known.has(line)).length;
            const similarity = shared / Math.max(lines.length, known.size);
            if (!(similarity >= best))
                continue;
            best = similarity;
            moves.set(path, from);
        }
        // A second file made from the same one is new code.
        candidates.delete(moves.get(path) ?? '');
    }
    return moves;
}

// EXTERNAL MODULE: ../../main/node_modules/parse-diff/index.js
var parse_diff = __nccwpck_require__(663);
;// CONCATENATED MODULE: ./.build/changes/patch.js

/** The lines that one file's patch adds, as numbered in the new file. Headers are optional. */
function addedLines(patch) {
    const changes = parse_diff(patch).flatMap((file) => file.chunks.flatMap((hunk) => hunk.changes));
    const lines = new Set();
    for (const change of changes) {
        // parse-diff repeats the last change for the "\ No newline" marker.
        if (change.type === 'add' && change.content.startsWith('+'))
            lines.add(change.ln);
    }
    return lines;
}

;// CONCATENATED MODULE: ../../main/node_modules/diff/libesm/util/yield.js
let enqueueTaskCalls = 0;
let lastSetTimeoutTime = 0;
// Adds `callback` to the event queue as a macrotask, much like setTimeout(callback, 0) would.
// Unlike setTimeout(callback, 0), this MessageChannel-based approach isn't delayed by timer
// clamping (at least 4ms per nested timer in browsers, 1ms per timer in Node). We want to avoid
// timer clamping because it would make jsdiff's async mode much much slower than sync mode for
// no good reason.
function enqueueTask(callback) {
    // The occasional setTimeout calls are a compromise to mitigate
    // https://bugs.webkit.org/show_bug.cgi?id=327531.
    // Without this workaround, async mode would be effectively sync inside a web worker in Safari.
    // Instead, we very occasionally yield just so that really long-running async diffs will
    // occasionally yield in Safari. We do it on every 10th call, but at most once per 50ms, so the
    // clamping adds at most a few percent to the time a diff takes in all environments.
    if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
        lastSetTimeoutTime = Date.now();
        setTimeout(callback, 0);
        return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
        // An open port would keep a Node process alive
        port1.close();
        callback();
    };
    port2.postMessage(undefined);
}
//# sourceMappingURL=yield.js.map
;// CONCATENATED MODULE: ../../main/node_modules/diff/libesm/diff/base.js

class Diff {
    diff(oldStr, newStr, 
    // Type below is not accurate/complete - see above for full possibilities - but it compiles
    options = {}) {
        let callback;
        if (typeof options === 'function') {
            callback = options;
            options = {};
        }
        else if ('callback' in options) {
            callback = options.callback;
        }
        // Allow subclasses to massage the input prior to running
        const oldString = this.castInput(oldStr, options);
        const newString = this.castInput(newStr, options);
        const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
        const newTokens = this.removeEmpty(this.tokenize(newString, options));
        return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
    }
    diffWithOptionsObj(oldTokens, newTokens, options, callback) {
        var _a;
        const done = (lastComponent) => {
            // The main Myers algorithm loop (henceforth "the main loop", implemented below via repeated
            // calls to execEditLength) produced components for the skeleton of the rump only (the rump
            // being each input minus its cut common prefix, and the skeleton the rump minus its dropped
            // tokens), as a back-to-front linked list. Walk it into an array in output order (detaching
            // the links as we go, so the components end up as plain objects), then reinstate the dropped
            // tokens and the cut prefix with expandDiscarded, before buildValues (which slices the
            // *original* token arrays by component count).
            let components = [];
            for (let component = lastComponent; component;) {
                const previous = component.previousComponent;
                delete component.previousComponent;
                components.push(component);
                component = previous;
            }
            components.reverse();
            if (plan) {
                components = this.expandDiscarded(components, plan, options);
            }
            let value = this.buildValues(components, newTokens, oldTokens);
            value = this.postProcess(value, options);
            if (callback) {
                enqueueTask(function () { callback(value); });
                return undefined;
            }
            else {
                return value;
            }
        };
        let editLength = 1;
        let maxEditLength = oldTokens.length + newTokens.length;
        if (options.maxEditLength != null) {
            maxEditLength = Math.min(maxEditLength, options.maxEditLength);
        }
        const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
        const abortAfterTimestamp = Date.now() + maxExecutionTime;
        // Tokens are compared in normalized form, but the returned change objects are built from the
        // original tokens.
        const oldNormalizedAll = oldTokens.map(token => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map(token => this.normalizeToken(token, options));
        // A token that occurs (post-normalization) on only one side must be an insertion or a
        // deletion: no common subsequence can contain it, since every token of a common
        // subsequence occurs on both sides. Dropping such tokens before diffing therefore leaves
        // every possible match intact while shrinking the N and the D of the O(ND) main loop; the
        // dropped tokens are reinstated afterwards. The maximal common prefix is cut first so that
        // the occurrence scan only has to look at the part that changed - the unoptimised algorithm
        // consumes a common prefix in linear time anyway, so cutting it is not itself a speedup.
        // The common suffix is deliberately left in place - see the comment at the cut in
        // buildDiscardPlan.
        const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
        // So long as we were able to generate a `plan`, the main loop then runs on the skeleton.
        // All lengths from here on are skeleton lengths.
        const oldNormalized = plan
            ? (plan.discard.oldSkNorm)
            : oldNormalizedAll;
        const newNormalized = plan
            ? (plan.discard.newSkNorm)
            : newNormalizedAll;
        const newLen = newNormalized.length, oldLen = oldNormalized.length;
        if (plan) {
            // The dropped tokens (representing guaranteed insertions or deletions) cost one edit each:
            maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
        }
        // If the discard step has ALREADY used our full quota of edits - or if the maxEditLength
        // provided by the caller was negative, for some reason - then abort immediately:
        if (maxEditLength < 0) {
            if (callback) {
                enqueueTask(function () { callback(undefined); });
            }
            return undefined;
        }
        // Seed editLength = 0, i.e. the content starts with the same values
        const initialPath = { oldPos: -1, lastComponent: undefined };
        let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
        if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
            // The main loop's inputs are unchanged; the full inputs differ only by dropped tokens.
            return done(initialPath.lastComponent);
        }
        // bestPath[offset + k] holds the furthest-reaching path on diagonal k = oldPos - newPos.
        // Positions range over -1 <= oldPos < oldLen and -1 <= newPos < newLen, so the edit graph has
        // the oldLen + newLen + 1 diagonals -newLen..oldLen, and the loop below never leaves them: a
        // path that reaches an edge of the graph stops the exploration beyond it (see
        // minDiagonalToConsider and maxDiagonalToConsider). The loop also reads k - 1 and k + 1, hence
        // one spare slot on each side. Diagonals go negative, and JavaScript engines store negative
        // array indices as ordinary named properties rather than as array elements, which would make
        // every lookup in the loop a slow dictionary access; the offset keeps every index within
        // [0, oldLen + newLen + 2].
        const offset = newLen + 1;
        const bestPath = new Array(oldLen + newLen + 3);
        bestPath[offset] = initialPath;
        // Once we hit the right edge of the edit graph on some diagonal k, we can
        // definitely reach the end of the edit graph in no more than k edits, so
        // there's no point in considering any moves to diagonal k+1 any more (from
        // which we're guaranteed to need at least k+1 more edits).
        // Similarly, once we've reached the bottom of the edit graph, there's no
        // point considering moves to lower diagonals.
        // We record this fact by setting minDiagonalToConsider and
        // maxDiagonalToConsider to some finite value once we've hit the edge of
        // the edit graph.
        // This optimization is not faithful to the original algorithm presented in
        // Myers's paper, which instead pointlessly extends D-paths off the end of
        // the edit graph - see page 7 of Myers's paper which notes this point
        // explicitly and illustrates it with a diagram. This has major performance
        // implications for some common scenarios. For instance, to compute a diff
        // where the new text simply appends d characters on the end of the
        // original text of length n, the true Myers algorithm will take O(n+d^2)
        // time while this optimization needs only O(n+d) time.
        let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
        // The seed path may already sit on an edge of the graph (one text empty, or a prefix of the
        // other). Apply the same rule as the loop below; otherwise the first iteration would read one
        // slot before the start of bestPath when the new text is empty.
        if (initialPath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = -1;
        }
        if (newPos + 1 >= newLen) {
            minDiagonalToConsider = 1;
        }
        // Main worker method. checks all permutations of a given edit length for acceptance.
        const execEditLength = () => {
            // k here represents the number of a diagonal in the edit graph
            // (The variable name k is chosen to match the Myers diff paper)
            for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
                let basePath;
                const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
                if (removePath) {
                    // No one else is going to attempt to use this value, clear it
                    // @ts-expect-error - perf optimisation. This type-violating value will never be read.
                    bestPath[offset + k - 1] = undefined;
                }
                const canAdd = addPath && addPath.oldPos - k < newLen;
                const canRemove = removePath && removePath.oldPos + 1 < oldLen;
                if (!canAdd && !canRemove) {
                    // If this path is a terminal then prune
                    // @ts-expect-error - perf optimisation. This type-violating value will never be read.
                    bestPath[offset + k] = undefined;
                    continue;
                }
                // Select the diagonal that we want to branch from. We select the prior
                // path whose position in the old string is the farthest from the origin
                // and does not pass the bounds of the diff graph
                if (!canRemove || (canAdd && removePath.oldPos < addPath.oldPos)) {
                    basePath = this.addToPath(addPath, true, false, 0, options);
                }
                else {
                    basePath = this.addToPath(removePath, false, true, 1, options);
                }
                newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
                if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
                    // If we have hit the end of both strings, then we are done
                    return done(basePath.lastComponent) || true;
                }
                else {
                    bestPath[offset + k] = basePath;
                    if (basePath.oldPos + 1 >= oldLen) {
                        maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
                    }
                    if (newPos + 1 >= newLen) {
                        minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
                    }
                }
            }
            editLength++;
        };
        // Performs the length of edit iteration. Is a bit fugly as this has to support the
        // sync and async mode which is never fun. Loops over execEditLength until a value
        // is produced, or until the edit length exceeds options.maxEditLength (if given),
        // in which case it will return undefined.
        if (callback) {
            (function exec() {
                enqueueTask(function () {
                    if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
                        return callback(undefined);
                    }
                    if (!execEditLength()) {
                        exec();
                    }
                });
            }());
        }
        else {
            while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
                const ret = execEditLength();
                if (ret) {
                    return ret;
                }
            }
        }
    }
    addToPath(path, added, removed, oldPosInc, options) {
        const last = path.lastComponent;
        if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
            return {
                oldPos: path.oldPos + oldPosInc,
                lastComponent: { count: last.count + 1, added: added, removed: removed, previousComponent: last.previousComponent }
            };
        }
        else {
            return {
                oldPos: path.oldPos + oldPosInc,
                lastComponent: { count: 1, added: added, removed: removed, previousComponent: last }
            };
        }
    }
    extractCommon(basePath, newTokens, oldTokens, k, options) {
        const newLen = newTokens.length, oldLen = oldTokens.length;
        let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
        while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
            newPos++;
            oldPos++;
            commonCount++;
            if (options.oneChangePerToken) {
                basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
            }
        }
        if (commonCount && !options.oneChangePerToken) {
            basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
        }
        basePath.oldPos = oldPos;
        return newPos;
    }
    // Receives tokens that have already been through normalizeToken().
    equals(left, right, options) {
        if (options.comparator) {
            return options.comparator(left, right);
        }
        else {
            return left === right;
        }
    }
    // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
    // front, rather than on every call to equals(), which the diff loop makes many times per token.
    // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
    // working.
    normalizeToken(token, options) {
        // Only strings have a case. Tokens can be any value in diffArrays, which has no ignoreCase
        // option but may still be passed one, so leave other tokens alone rather than throwing.
        if (options.ignoreCase && typeof token === 'string') {
            return token.toLowerCase();
        }
        return token;
    }
    /**
     * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
     * (normalized) token values on both sides of the rump and dropping every token whose value
     * does not occur on the other side, unless a custom comparator was passed or equals was
     * overridden. NaN is a special case that is dropped.
     *
     * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
     * relation except when one operand is NaN, in which case it always returns false, and is also
     * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
     * default notion of token equality, NaN tokens are never equal to anything, including other NaN
     * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
     * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
     * an array with NaN in it.)
     *
     * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
     * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
     * collect each side's items in a Set to determine which items are unique to one side (as the
     * set's notion of equality may differ from the comparator's).
     */
    buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
        if (options.comparator) {
            return undefined;
        }
        if (this.equals !== Diff.prototype.equals) {
            return undefined;
        }
        // Cut the maximal common prefix, so that the occurrence scan below only looks at the part
        // that changed after it. The comparison here is the same one the main loop's seed path uses
        // to consume the prefix, so this cuts exactly the unoptimised algorithm's first equal run.
        // Note that the common *suffix* cannot be cut the same way: the unoptimised algorithm's final
        // equal run is whatever its chosen alignment matches last, which is not necessarily the
        // maximal common suffix (e.g. diffChars('aa', 'ba') produces [insert 'b'][equal 'a']
        // [delete 'a'], matching the old leading 'a' against the new trailing 'a' and deleting the
        // old trailing 'a' - cutting the suffix would force [delete 'a'][insert 'b'][equal 'a']
        // instead), so forcing the suffix to the ends would change which minimal edit script gets
        // picked.
        const minLen = Math.min(oldNormalized.length, newNormalized.length);
        let prefixLen = 0;
        while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
            prefixLen++;
        }
        // The values occurring anywhere in each side's rump; a rump token whose value is absent from
        // the other side's set is dropped.
        const oldValues = new Set();
        for (let i = prefixLen; i < oldNormalized.length; i++) {
            oldValues.add(oldNormalized[i]);
        }
        const newValues = new Set();
        for (let i = prefixLen; i < newNormalized.length; i++) {
            newValues.add(newNormalized[i]);
        }
        // Set equality agrees with === except for NaN, which never matches and must be dropped even
        // if it occurs on both sides. Remember where each retained token sat in its input.
        function buildSkeleton(norm, otherValues) {
            const skNorm = [];
            const skToOrig = [];
            for (let i = prefixLen; i < norm.length; i++) {
                if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
                    skNorm.push(norm[i]);
                    skToOrig.push(i);
                }
            }
            return { skNorm, skToOrig };
        }
        const oldS = buildSkeleton(oldNormalized, newValues);
        const newS = buildSkeleton(newNormalized, oldValues);
        return {
            prefixLen,
            discard: {
                oldSkNorm: oldS.skNorm,
                newSkNorm: newS.skNorm,
                oldSkToOrig: oldS.skToOrig,
                newSkToOrig: newS.skToOrig,
                discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
                discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
            }
        };
    }
    /**
     * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
     * into the main loop's output. Both `components` and the return value are in output order.
     */
    expandDiscarded(components, plan, options) {
        const { prefixLen, discard } = plan;
        const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
        const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
        const out = [];
        function emit(count, added, removed) {
            if (options.oneChangePerToken) {
                for (let i = 0; i < count; i++) {
                    out.push({ added, removed, count: 1 });
                }
            }
            else if (count) {
                out.push({ added, removed, count });
            }
        }
        emit(prefixLen, false, false);
        // Next skeleton index unconsumed on each side.
        let skOld = 0, skNew = 0;
        // Each "gap" between matches (i.e. conserved/equal/unchanged tokens) begins just after the
        // previous match on each side.
        let oldGapStart = prefixLen, newGapStart = prefixLen;
        for (const component of components) {
            if (component.added) {
                skNew += component.count;
            }
            else if (component.removed) {
                skOld += component.count;
            }
            else {
                let equalCount = 0;
                for (let i = 0; i < component.count; i++) {
                    const oldGapEnd = discard.oldSkToOrig[skOld++];
                    const newGapEnd = discard.newSkToOrig[skNew++];
                    if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
                        // Everything since the previous match is an edit, whether it came from the skeleton
                        // or was discarded. Emit removals first, as in the unoptimised diff.
                        emit(equalCount, false, false);
                        equalCount = 0;
                        emit(oldGapEnd - oldGapStart, false, true);
                        emit(newGapEnd - newGapStart, true, false);
                    }
                    equalCount++;
                    oldGapStart = oldGapEnd + 1;
                    newGapStart = newGapEnd + 1;
                }
                emit(equalCount, false, false);
            }
        }
        emit(endOld - oldGapStart, false, true);
        emit(endNew - newGapStart, true, false);
        return out;
    }
    removeEmpty(array) {
        const ret = [];
        for (let i = 0; i < array.length; i++) {
            if (array[i]) {
                ret.push(array[i]);
            }
        }
        return ret;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    castInput(value, options) {
        return value;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    tokenize(value, options) {
        return Array.from(value);
    }
    join(chars) {
        // Assumes ValueT is string, which is the case for most subclasses.
        // When it's false, e.g. in diffArrays, this method needs to be overridden (e.g. with a no-op)
        // Yes, the casts are verbose and ugly, because this pattern - of having the base class SORT OF
        // assume tokens and values are strings, but not completely - is weird and janky.
        return chars.join('');
    }
    postProcess(changeObjects, 
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    options) {
        return changeObjects;
    }
    get useLongestToken() {
        return false;
    }
    buildValues(components, newTokens, oldTokens) {
        // The components arrive in output order, covering the full inputs (the dropped tokens and the
        // cut prefix have already been reinstated), so walking them in order walks both token arrays.
        const componentLen = components.length;
        let componentPos = 0, newPos = 0, oldPos = 0;
        for (; componentPos < componentLen; componentPos++) {
            const component = components[componentPos];
            if (!component.removed) {
                if (!component.added && this.useLongestToken) {
                    let value = newTokens.slice(newPos, newPos + component.count);
                    value = value.map(function (value, i) {
                        const oldValue = oldTokens[oldPos + i];
                        return oldValue.length > value.length ? oldValue : value;
                    });
                    component.value = this.join(value);
                }
                else {
                    component.value = this.join(newTokens.slice(newPos, newPos + component.count));
                }
                newPos += component.count;
                // Common case
                if (!component.added) {
                    oldPos += component.count;
                }
            }
            else {
                component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
                oldPos += component.count;
            }
        }
        return components;
    }
}
//# sourceMappingURL=base.js.map
;// CONCATENATED MODULE: ../../main/node_modules/diff/libesm/diff/array.js

class ArrayDiff extends Diff {
    tokenize(value) {
        return value.slice();
    }
    join(value) {
        return value;
    }
    removeEmpty(value) {
        return value;
    }
}
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
    return arrayDiff.diff(oldArr, newArr, options);
}
//# sourceMappingURL=array.js.map
;// CONCATENATED MODULE: ./.build/changes/line-map.js

/** Lines as git counts them. A checkout may have changed their endings, so those are dropped. */
function linesOf(text) {
    const lines = text.split(/\r?\n/);
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
function numbered(text) {
    return linesOf(text).map((line, index) => ({ text: line, number: index + 1 }));
}
/** Lines that one side lacks cannot match, and leaving them out keeps a rewrite quick to diff. */
function alsoIn(lines, other) {
    const texts = new Set(other.map((line) => line.text));
    return lines.filter((line) => texts.has(line.text));
}
/** Pairs of line numbers for the longest run of lines that both sides have in the same order. */
function commonLines(allFrom, allTo) {
    const from = alsoIn(allFrom, allTo);
    const to = alsoIn(allTo, allFrom);
    const pairs = new Map();
    let fromIndex = 0;
    let toIndex = 0;
    for (const part of diffArrays(from, to, { comparator: (a, b) => a.text === b.text })) {
        for (let step = 0; step < part.count; step += 1) {
            if (part.added)
                toIndex += 1;
            else if (part.removed)
                fromIndex += 1;
            else
                pairs.set(from[fromIndex++].number, to[toIndex++].number);
        }
    }
    return pairs;
}
/** The lines of `after` that are new or edited: what a patch would have said. */
function changedLines(before, after) {
    const lines = numbered(after);
    const kept = commonLines(lines, numbered(before));
    return new Set(lines.map((line) => line.number).filter((number) => !kept.has(number)));
}
/** Relates the file that reviewers see to the one on disk, which has the base's edits too. */
function mapLines(headText, workspaceText) {
    const head = numbered(headText);
    const workspace = numbered(workspaceText);
    const forward = commonLines(head, workspace);
    // When the base moves a block past some lines, a diff has those lines removed and added again.
    const taken = new Set(forward.values());
    const moved = commonLines(head.filter((line) => !forward.has(line.number)), workspace.filter((line) => !taken.has(line.number)));
    for (const [from, to] of moved)
        forward.set(from, to);
    const backward = new Map([...forward].map(([from, to]) => [to, from]));
    return {
        toWorkspace: (line) => forward.get(line),
        toHead(workspaceLine) {
            let line = workspaceLine;
            while (line > 0 && !backward.has(line))
                line -= 1;
            return backward.get(line) ?? 1;
        },
    };
}

;// CONCATENATED MODULE: ./.build/changes/local.js







/** Pinned, because each of these can be configured otherwise. */
const DIFF = ['diff', '--no-color', '--no-ext-diff', '--no-textconv', '--no-relative', '-M', '-l0'];
const PATCH = [
    '-U0',
    '--inter-hunk-context=0',
    '--text',
    '--ignore-cr-at-eol',
    '--diff-algorithm=myers',
];
/** Each costs two calls of git, which can run beside those of the others. */
const FILES_AT_ONCE = 4;
async function changedEntries(root, base) {
    const [fields, untracked] = await Promise.all([
        gitFields(root, [...DIFF, '--name-status', '-z', '--ignore-submodules', base, '--']),
        gitFields(root, ['ls-files', '-z', '--others', '--exclude-standard']),
    ]);
    const entries = untracked.map((path) => ({ path, untracked: true }));
    const deleted = [];
    for (let at = 0; at < fields.length;) {
        const status = fields[at++] ?? '';
        const from = fields[at++] ?? '';
        const path = /^[RC]/.test(status) ? (fields[at++] ?? '') : from;
        if (status === 'D')
            deleted.push(path);
        else
            entries.push({ path, from: status === 'A' ? undefined : from });
    }
    return { entries, deleted };
}
async function sourceAt(root, base, path) {
    const blob = await gitBytes(root, ['cat-file', 'blob', `${base}:${path}`]);
    return decodeSource(path, blob ?? Buffer.alloc(0));
}
async function local_linesOf(root, base, entry, now) {
    const { path, from, untracked } = entry;
    if (!from)
        return new Set(now.text.split('\n').map((_, index) => index + 1));
    const before = await sourceAt(root, base, from);
    // Git cannot count the lines of UTF-16, and takes a byte-order mark that comes or goes for an edit.
    if (untracked || now.bom || before.bom)
        return changedLines(before.text, now.text);
    // Naming the blob keeps out whatever has since taken a moved file's place.
    const sides = from === path ? [base] : [`${base}:${from}`];
    return addedLines(await git(root, [...DIFF, ...PATCH, ...sides, '--', path]));
}
/** The change from a base to the files on disk: commits, uncommitted edits and untracked files. */
function localChange(ref) {
    return async (root, wanted) => {
        const hasSource = async (head) => (await changedEntries(root, head)).entries.some(({ path }) => wanted(path));
        const base = await (ref ? namedBase(root, ref) : automaticBase(root, hasSource));
        const { entries, deleted } = await changedEntries(root, base.sha);
        const read = entries
            .filter(({ path }) => wanted(path))
            .map((entry) => ({ entry, now: readSource(root, entry.path) }));
        const readable = read.flatMap(({ entry, now }) => ('cause' in now ? [] : [{ entry, now }]));
        const added = new Map(readable.filter(({ entry }) => entry.untracked).map(({ now }) => [now.path, now.text]));
        const gone = new Map();
        for (const path of added.size > 0 ? deleted.filter(wanted) : [])
            gone.set(path, (await sourceAt(root, base.sha, path)).text);
        const moves = findMoves(added, gone);
        const files = [];
        for (let at = 0; at < readable.length; at += FILES_AT_ONCE) {
            const some = readable.slice(at, at + FILES_AT_ONCE).map(async ({ entry, now }) => {
                const moved = { ...entry, from: entry.from ?? moves.get(entry.path) };
                return { path: entry.path, lines: await local_linesOf(root, base.sha, moved, now) };
            });
            files.push(...(await Promise.all(some)));
        }
        const notAssessed = read.flatMap(({ now }) => ('cause' in now ? [now] : []));
        return { base: base.name, paths: entries.map(({ path }) => path), files, notAssessed };
    };
}

;// CONCATENATED MODULE: ./.build/model/gate.js
function count(outcomes) {
    const counts = {
        caught: 0,
        missed: 0,
        unreached: 0,
        timeout: 0,
        invalid: 0,
        ignored: 0,
        skipped: 0,
    };
    for (const { status } of outcomes)
        counts[status === 'untried' ? 'skipped' : status] += 1;
    return counts;
}
/** Fewer tries than this may all be invalid or hang by chance. */
const TRIES_THAT_MUST_MEASURE = 5;
/** A void run proves nothing, and no option forgives it. */
function isVoid(counts, stop) {
    if (counts.lacking || stop === 'cancelled' || stop === 'unrunnable')
        return true;
    const measured = counts.caught + counts.missed + counts.unreached;
    const tried = counts.timeout + counts.invalid;
    const stoppedEarly = stop !== undefined || counts.skipped > 0;
    return measured === 0 && (stoppedEarly || tried >= TRIES_THAT_MUST_MEASURE);
}
function judge(counts, policy, stop) {
    const gaps = counts.missed + (policy.allowUnreached ? 0 : counts.unreached);
    const score = counts.caught + gaps === 0 ? null : counts.caught / (counts.caught + gaps);
    const failing = policy.minScore === undefined ? gaps > 0 : score !== null && score < policy.minScore;
    const partial = counts.skipped > 0 && !policy.allowPartial;
    const voided = isVoid(counts, stop);
    const measures = { complete: counts.skipped === 0 && !voided, score };
    if (failing && policy.failOnMissed)
        return { result: 'missed', exitCode: 1, ...measures };
    if (partial || voided)
        return { result: 'incomplete', exitCode: 3, ...measures };
    return { result: failing ? 'missed' : 'passed', exitCode: 0, ...measures };
}

;// CONCATENATED MODULE: ./.build/model/report.js


function buildReport(findings, policy) {
    const { base, ...rest } = findings;
    const { allowPartial, allowUnreached, failOnMissed, minScore } = policy;
    const counts = count(findings.mutants);
    return {
        schema: 1,
        base,
        ...judge({ ...counts, lacking: findings.lacking }, policy, findings.stopped),
        ...counts,
        policy: { allowPartial, allowUnreached, failOnMissed, minScore },
        ...rest,
    };
}
/** A shard does not gate: only an error fails it. */
function asShard(report, shard) {
    if (!shard)
        return report;
    return { ...report, shard: report.shard ?? shard, exitCode: report.result === 'error' ? 2 : 0 };
}
const STRICT = { allowPartial: false, allowUnreached: false, failOnMissed: true };
/** The report of a run that gave no verdicts. A bug of ours is told apart from a user's mistake. */
function errorReport(error, base = '') {
    const known = error instanceof UserError;
    return {
        ...buildReport({ base, mutants: [], notAssessed: [], notes: [] }, STRICT),
        result: 'error',
        exitCode: 2,
        complete: false,
        message: known ? error.message : `Internal error, please report it: ${messageOf(error)}`,
        output: known ? error.output : error?.stack,
    };
}

;// CONCATENATED MODULE: ./.build/model/operators.js
/** The operators that are used unless the `operators` option says otherwise. */
const DEFAULT_OPERATORS = [
    'comparison',
    'arithmetic',
    'logic',
    'constant',
    'return',
    'swap',
    'loop',
    'branch',
    'deletion',
    'regex',
    'body',
];
const OPERATOR_NAMES = [...DEFAULT_OPERATORS, 'string'];

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");
// EXTERNAL MODULE: ./.build/model/shard.js
var model_shard = __nccwpck_require__(177);
;// CONCATENATED MODULE: ./.build/options/values.js


function values_text(placeholder) {
    return { expected: 'some text', placeholder, parse: (value) => value };
}
const flag = {
    expected: 'true or false',
    parse: (value) => (/^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined),
};
const wholeNumber = {
    expected: 'a whole number, 0 or more',
    placeholder: 'n',
    parse: (value) => (/^\d{1,15}$/.test(value) ? Number(value) : undefined),
};
const MOST_WORKERS = 256;
const workers = {
    expected: `auto, or a whole number from 1 to ${MOST_WORKERS}`,
    placeholder: 'n|auto',
    parse(value) {
        const count = value === 'auto' ? (0,external_node_os_namespaceObject.availableParallelism)() : wholeNumber.parse(value);
        return count && count <= MOST_WORKERS ? count : undefined;
    },
};
const share = {
    expected: `i/n with i from 1 to n and n up to ${model_shard/* MOST_SHARDS */.Y}, such as 2/4`,
    placeholder: 'i/n',
    parse(value) {
        const [, index = 0, total = 0] = /^(\d+) *\/ *(\d+)$/.exec(value)?.map(Number) ?? [];
        return index >= 1 && index <= total && total <= model_shard/* MOST_SHARDS */.Y ? { index, total } : undefined;
    },
};
const fraction = {
    expected: 'a number from 0 to 1, such as 0.8',
    placeholder: '0..1',
    parse: (value) => (/^\d*\.?\d+$/.test(value) && Number(value) <= 1 ? Number(value) : undefined),
};
const SECONDS_IN = { '': 1, s: 1, m: 60, h: 3600 };
const LONGEST_SECONDS = 24 * 3600;
/** In seconds. */
const duration = {
    expected: 'a time above 0 and up to 24h: seconds, or with units as in 90s, 10m or 1h30m',
    placeholder: 'time',
    parse(value) {
        if (!/^(\d*\.?\d+|(\d*\.?\d+ ?[smh] ?)+)$/.test(value))
            return undefined;
        let seconds = 0;
        for (const [, amount, unit = ''] of value.matchAll(/(\d*\.?\d+) ?([smh]?)/g)) {
            seconds += Number(amount) * (SECONDS_IN[unit] ?? 1);
        }
        return seconds > 0 && seconds <= LONGEST_SECONDS ? seconds : undefined;
    },
};
/** In bytes. */
const size = {
    expected: 'a size with its unit, such as 500MB or 2GB',
    placeholder: 'size',
    parse(value) {
        const [, amount, unit = ''] = /^(\d*\.?\d+) ?([kmgt])(?:i?b)?$/i.exec(value) ?? [];
        return Number(amount) * 1024 ** ('kmgt'.indexOf(unit.toLowerCase()) + 1) || undefined;
    },
};
function choice(...names) {
    return {
        expected: names.join(' or '),
        placeholder: names.join('|'),
        parse: (value) => names.find((name) => name === value),
    };
}
/** Items by line or comma. A comma inside braces belongs to its glob: `*.{js,ts}`. */
function list(placeholder) {
    return {
        expected: 'a list, by line or comma',
        placeholder,
        parse: (value) => value
            .split(/\r?\n|,(?![^{}]*\})/)
            .map((item) => item.trim())
            .filter(Boolean),
    };
}
/** Bare names replace the defaults; `+name` and `-name` then add and drop, in order. */
function selection(known, defaults) {
    const itemsOf = (value) => value.split(/[\s,]+/).filter(Boolean);
    const nameOf = (item) => item.replace(/^[+-]/, '');
    return {
        expected: `a list that leaves at least one of ${known.join(', ')}; +name adds and -name drops`,
        placeholder: 'names',
        culprit: (value) => itemsOf(value).find((item) => !known.includes(nameOf(item))),
        parse(value) {
            const items = itemsOf(value);
            if (!items.every((item) => known.includes(nameOf(item))))
                return undefined;
            const chosen = new Set(items.some((item) => item === nameOf(item)) ? [] : defaults);
            for (const item of items) {
                if (item.startsWith('-'))
                    chosen.delete(nameOf(item));
                else
                    chosen.add(nameOf(item));
            }
            // With no operator every change would pass.
            return chosen.size > 0 ? [...chosen] : undefined;
        },
    };
}

;// CONCATENATED MODULE: ./.build/options/table.js


function table_option(type, fallback, help, extras) {
    return { type, fallback, help, ...extras };
}
function optional(type, help, extras) {
    return table_option(type, undefined, help, extras);
}
/** The one table behind the action's inputs, the flags, action.yml and the reference page. */
const OPTIONS = {
    cmd: optional(values_text('command'), 'The test command, run by the shell. {file} stands for the mutated file.', { shownDefault: 'detected' }),
    base: optional(values_text('ref'), 'Compare with this ref (its merge base).', {
        shownDefault: "the pull request's base; locally, automatic",
    }),
    max: table_option(wholeNumber, 50, 'Most mutants to run; 0 for all.'),
    allowPartial: table_option(flag, false, 'Accept a run that left mutants untried.'),
    failOnMissed: table_option(flag, true, 'Fail on gaps. When off, gaps are advisory.'),
    allowUnreached: table_option(flag, false, 'List code that no test runs, but do not fail for it.'),
    minScore: optional(fraction, 'Gate on this score instead of on any gap.'),
    workingDirectory: table_option(values_text('folder'), '.', 'Where the command runs. Only changes below it are mutated.'),
    include: table_option(list('globs'), [], 'Mutate only files that match these globs.', {
        shownDefault: 'all source files',
    }),
    exclude: table_option(list('globs'), [], 'Also leave out files that match these globs.'),
    operators: table_option(selection(OPERATOR_NAMES, DEFAULT_OPERATORS), [...DEFAULT_OPERATORS], 'The operators to use. +string,-deletion adjusts the default set; bare names replace it.', { shownDefault: 'all but string' }),
    ignoreCalls: table_option(list('names'), [], 'Treat these calls like logging: names or globs, as in audit.*'),
    timeout: optional(duration, 'Seconds for one mutant.', { shownDefault: 'from the baseline' }),
    budget: optional(duration, 'Time for the whole run. What is left over is untried.'),
    memoryLimit: optional(size, "Memory for one mutant's processes together.", {
        shownDefault: 'from the baseline and the machine',
    }),
    engine: table_option(choice('auto', 'plain'), 'auto', 'plain runs the whole test command for each reached mutant.'),
    isolate: table_option(flag, false, 'Work in a disposable copy and never touch the working tree.'),
    jobs: table_option(workers, 1, 'Mutants to try at the same time; auto for one per core.'),
    cacheDir: optional(values_text('folder'), 'Keeps hints that speed up the next push. They never change a result.'),
    seed: table_option(wholeNumber, 0, 'Chooses another sample when there are more mutants than max.'),
    shard: optional(share, 'Try only this share of the mutants, as in 2/4, and leave the verdict to the merge.'),
    reportDir: optional(values_text('folder'), 'Where report.json and the Markdown, HTML, SARIF, Stryker and Gremlins reports go.', {
        shownDefault: 'a temporary folder',
    }),
    githubToken: optional(values_text('token'), 'Reads the pull request and posts the result.', {
        only: 'action',
        shownDefault: 'github.token',
    }),
    comment: table_option(flag, true, 'Keep one comment with the result on the pull request.', {
        only: 'action',
    }),
    checkName: table_option(values_text('name'), 'bugbait report', 'Name of the check run.', { only: 'action' }),
    mode: table_option(choice('run', 'publish'), 'run', 'publish runs no tests: it merges and posts the reports below report-dir.', { only: 'action' }),
    json: table_option(flag, false, 'Print the JSON report, alone, on stdout.', { only: 'cli' }),
    all: table_option(flag, false, 'Show caught mutants too; with --list, what was skipped and why.', {
        only: 'cli',
    }),
    github: table_option(flag, false, 'Print workflow annotations.', { only: 'cli' }),
    list: table_option(flag, false, 'List the mutants and run nothing.', { only: 'cli' }),
};
/** The options of one surface, or all of them. */
function optionsOf(surface) {
    return Object.entries(OPTIONS)
        .filter(([, { only }]) => !surface || !only || only === surface)
        .map(([key, rest]) => ({
        key,
        name: key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
        ...rest,
    }));
}
function defaultOf({ shownDefault, fallback }) {
    return shownDefault ?? (String(fallback ?? '') || 'none');
}

;// CONCATENATED MODULE: ./.build/options/parse.js


/** Reads every option. The runner passes an input that was not given as an empty string. */
function readOptions(surface, valueOf) {
    const values = optionsOf().map(({ key, name, type, fallback, only }) => {
        const given = only && only !== surface ? undefined : valueOf(name)?.trim();
        if (given === undefined || (given === '' && surface === 'action'))
            return [key, fallback];
        const value = given === '' ? undefined : type.parse(given);
        if (value === undefined) {
            const label = surface === 'cli' ? `--${name}` : `the input ${name}`;
            throw new UserError(`Bad value for ${label}: expected ${type.expected}, but got ${JSON.stringify(type.culprit?.(given) ?? given)}.`);
        }
        return [key, value];
    });
    return Object.fromEntries(values);
}

;// CONCATENATED MODULE: ./.build/options/flags.js



/** Gives a command the table's options as flags: all of them, or those in `keys`. */
function addFlags(command, keys) {
    for (const option of optionsOf('cli').filter(({ key }) => keys?.includes(key) ?? true)) {
        const { name, type, help, fallback } = option;
        if (type.placeholder) {
            const flag = new Option(`--${name} <${type.placeholder}>`, `${help} (${defaultOf(option)})`);
            // A list may be given in several flags.
            if (Array.isArray(fallback)) {
                flag.argParser((value, earlier) => (earlier ? `${earlier}\n${value}` : value));
            }
            command.addOption(flag);
        }
        else {
            command.addOption(new Option(`--${name}`, fallback ? `${help} (on)` : help));
            command.addOption(new Option(`--no-${name}`, `Turn --${name} off.`).hideHelp(!fallback));
        }
    }
    return command;
}
function readFlags(command) {
    const given = command.opts();
    const keys = new Map(optionsOf('cli').map(({ name, key }) => [name, key]));
    return readOptions('cli', (name) => given[keys.get(name) ?? name]?.toString());
}

;// CONCATENATED MODULE: ./.build/system/json-file.js


/**
 * Millions of problems would fill the memory. This stops at the first wrong type, and at a failed
 * check that has `abort: true`.
 */
const FIRST_PROBLEM = { abortEarly: true };
/** Windows PowerShell's `>` writes UTF-16 with a byte-order mark. The decoder drops any mark. */
function decode(bytes) {
    const mark = bytes.toString('hex', 0, 2);
    const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}
function json_file_readText(path, megabytes) {
    // Opening a pipe would wait for ever.
    const stats = (0,external_node_fs_.statSync)(path);
    if (!stats.isFile())
        throw new Error('it is not a regular file');
    if (stats.size > megabytes * 2 ** 20)
        throw new Error(`it is over the limit of ${megabytes} MB`);
    return decode((0,external_node_fs_.readFileSync)(path));
}
function parse(text) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        // Node 20 gives only an offset.
        const message = messageOf(error).replace(/at position (\d+).*/, (_, offset) => {
            const lines = text.slice(0, Number(offset)).split('\n');
            return `at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
        });
        throw new Error(`it is not JSON (${message})`, { cause: error });
    }
}
/** As in `mutants[3].line`. */
function placeOf(path) {
    const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
    return steps.join('').replace(/^\./, '') || 'the top level';
}
/** Reads a file that anyone may have written. An error names the file and the place in it. */
function readJsonFile(path, format) {
    try {
        const parsed = format.schema.safeParse(parse(json_file_readText(path, format.megabytes)), FIRST_PROBLEM);
        if (parsed.success)
            return parsed.data;
        const [issue] = parsed.error.issues;
        throw new Error(`at ${placeOf(issue?.path ?? [])}: ${issue?.message}`);
    }
    catch (error) {
        const cause = codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
        throw new UserError(`Could not read ${path} as ${format.name}: ${cause}. ${format.remedy}`);
    }
}

;// CONCATENATED MODULE: ./.build/system/report-file.js





const FILE_MEGABYTES = 32;
const TOTAL_MEGABYTES = 512;
const MOST_FILES = 2 * model_shard/* MOST_SHARDS */.Y;
/** Reads an untrusted `report.json`. Only its shape is checked: its counts and result may lie. */
async function readReport(path) {
    const { reportSchema } = await Promise.all(/* import() */[__nccwpck_require__.e(838), __nccwpck_require__.e(951)]).then(__nccwpck_require__.bind(__nccwpck_require__, 951));
    return readJsonFile(path, {
        name: 'a bugbait report',
        schema: reportSchema,
        megabytes: FILE_MEGABYTES,
        remedy: 'Give the report.json that bugbait wrote to its report-dir.',
    });
}
function isFolder(path) {
    return (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
/** Every `report.json` below `folder`. An artifact's links could lead anywhere, so none is followed. */
function findReports(folder) {
    return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true })
        .flatMap((entry) => {
        const path = (0,external_node_path_.join)(folder, entry.name);
        if (entry.isDirectory())
            return findReports(path);
        return entry.isFile() && entry.name === 'report.json' ? [path] : [];
    })
        .sort();
}
async function readReports(paths) {
    const sizeOf = (path) => (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.size ?? 0;
    const bytes = paths.reduce((sum, path) => sum + sizeOf(path), 0);
    if (paths.length > MOST_FILES || (paths.length > 1 && bytes > TOTAL_MEGABYTES * 2 ** 20)) {
        throw new UserError(`The reports are over the limit of ${MOST_FILES} files or ${TOTAL_MEGABYTES} MB together. Merge the reports of one run only.`);
    }
    const parts = [];
    for (const path of paths)
        parts.push({ path, report: await readReport(path) });
    return parts;
}

;// CONCATENATED MODULE: ./.build/model/hints.js
function remember(entries, key, value) {
    entries.delete(key);
    entries.set(key, value);
}

;// CONCATENATED MODULE: ./.build/model/suite.js
/** The same step, started in another way. */
function relaunch(step, launch, env = {}) {
    return { ...step, ...launch, env: { ...step.env, ...launch.env, ...env } };
}
function replaceStep(suite, old, steps) {
    return { ...suite, steps: suite.steps.flatMap((step) => (step === old ? steps : [step])) };
}

;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");
;// CONCATENATED MODULE: ./.build/system/output.js

const HEAD_BYTES = 128 * 1024;
const TAIL_BYTES = 512 * 1024;
/** Takes any amount of output, and keeps its start and its end. */
function boundedOutput() {
    const head = [];
    const tail = [];
    let headBytes = 0;
    let tailBytes = 0;
    let dropped = 0;
    return {
        add(chunk) {
            if (headBytes < HEAD_BYTES) {
                head.push(chunk);
                headBytes += chunk.length;
                return;
            }
            tail.push(chunk);
            tailBytes += chunk.length;
            if (tailBytes < 2 * TAIL_BYTES)
                return;
            const kept = Buffer.from(Buffer.concat(tail.splice(0)).subarray(-TAIL_BYTES));
            dropped += tailBytes - kept.length;
            tail.push(kept);
            tailBytes = kept.length;
        },
        text() {
            const gap = dropped > 0 ? [Buffer.from(`\n[${dropped} bytes left out]\n`)] : [];
            const text = Buffer.concat([...head, ...gap, ...tail]).toString();
            return (0,external_node_util_namespaceObject.stripVTControlCharacters)(text).replaceAll('\r\n', '\n');
        },
    };
}
const TAIL_LINES = 40;
const TAIL_CHARACTERS = 6000;
/** As much of the end of some output as an error message should show. */
function tailOf(output) {
    return output.trimEnd().slice(-TAIL_CHARACTERS).split('\n').slice(-TAIL_LINES).join('\n');
}

;// CONCATENATED MODULE: ./.build/engine/job.js
/** Thrown through the engine when time is up, or the run is cancelled. */
class Interruption extends Error {
    stop;
    constructor(stop) {
        super(stop);
        this.stop = stop;
    }
}
function targetOf({ targets }, path) {
    const target = targets.get(path);
    if (!target)
        throw new Error(`${path} was not planned.`);
    return target;
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return groups;
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __nccwpck_require__(421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __nccwpck_require__(474);
;// CONCATENATED MODULE: ./.build/system/pace.js
// Looking at a test run's processes is most of bugbait's own work in a long check.
const LONGEST_PAUSE_MS = 1000;
/** About as fast as a runaway process can fill memory. */
const BYTES_PER_MS = 4 * 2 ** 20;
/** A short run is looked at often, or its use of memory would not be known. */
const SHARE_OF_AGE = 0.25;
/** Milliseconds until the next look: as long as neither limit can be passed meanwhile. */
function pauseAfter(used, limits) {
    return Math.min(LONGEST_PAUSE_MS, used.seconds * 1000 * SHARE_OF_AGE, (limits.seconds - used.seconds) * 1000, (limits.memoryBytes - used.bytes) / BYTES_PER_MS);
}

;// CONCATENATED MODULE: ./.build/system/process-table.js



const MARK_VARIABLE = 'BUGBAIT_RUN';
const MARK_ENTRY = new RegExp(`(?:^|[\\0 ])${MARK_VARIABLE}=([\\d,]+)`);
/** Shared, since `readFileSync` allocates a large one for each file of unknown size. */
const chunk = Buffer.allocUnsafe(16_384);
function readProc(pid, name) {
    let file;
    try {
        file = (0,external_node_fs_.openSync)(`/proc/${pid}/${name}`, 'r');
        let text = '';
        for (let size; (size = (0,external_node_fs_.readSync)(file, chunk)) > 0;)
            text += chunk.toString('latin1', 0, size);
        return text;
    }
    catch {
        return ''; // It has ended, or belongs to someone else.
    }
    finally {
        if (file !== undefined)
            (0,external_node_fs_.closeSync)(file);
    }
}
function linuxProcess(pid) {
    const stat = readProc(pid, 'stat');
    // The name, in parentheses, may hold anything; the fields after it are numbers.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (!stat || fields[0] === 'Z')
        return [];
    const marks = () => [
        MARK_ENTRY.exec(readProc(pid, 'environ'))?.[1],
        /^Max file locks +(\d+)/m.exec(readProc(pid, 'limits'))?.[1],
    ].join(',');
    const [parent, group] = [Number(fields[1]), Number(fields[2])];
    let status;
    const bytesIn = (entry) => Number(entry.exec((status ??= readProc(pid, 'status')))?.[1] ?? 0) * 1024;
    return [
        {
            pid,
            parent,
            group,
            born: fields[19] ?? '',
            cpuSeconds: fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / 100,
            marks,
            get residentBytes() {
                return bytesIn(/^VmRSS:\s+(\d+)/m);
            },
            get peakBytes() {
                return bytesIn(/^VmHWM:\s+(\d+)/m);
            },
        },
    ];
}
/** Reads `ps -axEww -o pid=,ppid=,pgid=,rss=,lstart=,command=`, as macOS prints it. */
function parsePs(output) {
    const rows = output.matchAll(/^ *(\d+) +(\d+) +(\d+) +(\d+) +((?:\S+ +){4}\d{4}) (.*)$/gm);
    return [...rows].map(([, pid, parent, group, kilobytes, born = '', command = '']) => ({
        pid: Number(pid),
        parent: Number(parent),
        group: Number(group),
        born,
        residentBytes: Number(kilobytes) * 1024,
        marks: () => MARK_ENTRY.exec(command)?.[1] ?? '',
    }));
}
const WINDOWS_QUERY = 'Get-CimInstance Win32_Process | ForEach-Object { $_.ProcessId, $_.ParentProcessId, $_.WorkingSetSize, $_.CreationDate.Ticks -join " " }';
/**
 * Reads what `WINDOWS_QUERY` prints. Windows keeps a dead parent's id, which may since have been
 * reused, so a "parent" that is younger than its child is dropped.
 */
function parseWindowsProcesses(output) {
    const rows = [...output.matchAll(/^(\d+) (\d+) (\d+) (\d+)\r?$/gm)];
    const births = new Map(rows.map(([, pid, , , born = '0']) => [pid, BigInt(born)]));
    return rows.map(([, pid, parent, bytes, born = '0']) => ({
        pid: Number(pid),
        parent: (births.get(parent) ?? 0n) > BigInt(born) ? 0 : Number(parent),
        group: 0,
        born,
        residentBytes: Number(bytes),
        marks: () => '',
    }));
}
async function outputOf(file, args) {
    const options = { maxBuffer: 1 << 28, env: { ...process.env, LC_ALL: 'C' }, windowsHide: true };
    const result = await (0,external_node_util_namespaceObject.promisify)(external_node_child_process_.execFile)(file, args, options).catch(() => ({ stdout: '' }));
    return result.stdout;
}
/** Ids of processes that are older than bugbait, for as long as they live. */
let elders = new Set();
/** Polling is most of bugbait's own work in a long run, and the elders cannot be its descendants. */
function linuxYoungsters(pids) {
    const known = pids.filter((pid) => elders.has(pid));
    const others = pids.filter((pid) => !elders.has(pid)).flatMap(linuxProcess);
    const ownBirth = Number(others.find(({ pid }) => pid === process.pid)?.born);
    const older = others.filter(({ born }) => Number(born) < ownBirth);
    elders = new Set([...known, ...older.map(({ pid }) => pid)]);
    return others.filter(({ pid }) => !elders.has(pid));
}
/**
 * Every live process on the machine; none where the system will not tell. With `onlyYoung`, those
 * that are older than this one may be left out.
 */
async function listProcesses(onlyYoung = false) {
    if (process.platform === 'linux') {
        const pids = (0,external_node_fs_.readdirSync)('/proc').map(Number).filter(Boolean);
        return onlyYoung ? linuxYoungsters(pids) : pids.flatMap(linuxProcess);
    }
    if (process.platform === 'win32') {
        const script = Buffer.from(WINDOWS_QUERY, 'utf16le').toString('base64');
        return parseWindowsProcesses(await outputOf('powershell', ['-NoProfile', '-EncodedCommand', script]));
    }
    return parsePs(await outputOf('ps', ['-axEww', '-o', 'pid=,ppid=,pgid=,rss=,lstart=,command=']));
}
/** What tells the process with this id from others that have had it; nothing if it has ended. */
async function birthOf(pid) {
    const listed = process.platform === 'linux' ? linuxProcess(pid) : await listProcesses();
    return listed.find((info) => info.pid === pid)?.born;
}
/** Listing costs microseconds on Linux, a process on macOS and a PowerShell on Windows. */
const POLL_MS = process.platform === 'linux' ? 100 : process.platform === 'win32' ? 2000 : 500;

;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");
;// CONCATENATED MODULE: ./.build/system/process-tree.js



/**
 * Every command inherits a mark: this run's random number, then the command's own. It finds a
 * process that left its group and lost its parent, even after bugbait itself was killed.
 */
const RUN_MARK = String((0,external_node_crypto_namespaceObject.randomInt)(1e10, 9e10));
let commands = 0;
function nextMark() {
    return RUN_MARK + String(++commands).padStart(7, '0');
}
function signalProcess(pid, signal) {
    try {
        process.kill(pid, signal);
    }
    catch {
        // It has ended already.
    }
}
/** A process that forks as fast as it is killed is given up on after this many passes. */
const KILL_PASSES = 50;
/** The processes that carry `mark`, or descend from an adopted one or from one that does. */
function processTree(mark) {
    const leaders = new Set();
    const isMember = new Map();
    const keyOf = ({ pid, born }) => `${pid}@${born}`;
    async function members() {
        const listed = await listProcesses(mark.startsWith(RUN_MARK));
        const ownBirth = Number(listed.find(({ pid }) => pid === process.pid)?.born);
        const all = listed.filter(({ pid }) => pid !== process.pid);
        const byPid = new Map(all.map((info) => [info.pid, info]));
        // Windows keeps a dead parent's id, and may have given that id to a child of ours since.
        const predatesUs = ({ born }) => Number(born) < ownBirth;
        const belongs = (info) => {
            const known = isMember.get(keyOf(info));
            if (known !== undefined)
                return known;
            isMember.set(keyOf(info), false);
            const parent = byPid.get(info.parent);
            const answer = (leaders.has(info.pid) && info.parent === process.pid) ||
                leaders.has(info.group) ||
                (parent ? belongs(parent) : leaders.has(info.parent) && !predatesUs(info)) ||
                info
                    .marks()
                    .split(',')
                    .some((found) => found.startsWith(mark));
            isMember.set(keyOf(info), answer);
            return answer;
        };
        return all.filter(belongs);
    }
    async function kill() {
        for (let pass = 0; pass < KILL_PASSES; pass++) {
            const alive = await members();
            if (alive.length === 0)
                return;
            for (const { pid } of alive)
                signalProcess(pid, 'SIGKILL');
            await (0,promises_namespaceObject.setTimeout)(2 + pass);
        }
    }
    return { adopt: (pid) => void leaders.add(pid), members, kill };
}

;// CONCATENATED MODULE: ./.build/system/shell.js


function findProgram(name, path = process.env.PATH ?? '') {
    const endings = process.platform === 'win32' ? ['.exe', '.cmd', '.bat'] : [''];
    return path
        .split(external_node_path_.delimiter)
        .filter(Boolean)
        .flatMap((folder) => endings.map((ending) => (0,external_node_path_.join)(folder, name + ending)))
        .find((file) => (0,external_node_fs_.existsSync)(file));
}
/** One word for the shell that `shellCall` starts. */
function quoteWord(word, platform = process.platform) {
    if (platform === 'win32')
        return /^[\w/-]+$/.test(word) ? word : `'${word.replace(/['‘’]/g, '$&$&')}'`;
    return /^[\w./:=+,@%-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
/** Whether `shellCall` marks processes in a way that an emptied environment does not undo. */
function markIsIndelible() {
    return process.platform === 'linux' && findProgram('bash') !== undefined;
}
/** The program and arguments that run `command` as a workflow's `run:` step would. */
function shellCall(command, mark, platform = process.platform) {
    if (platform === 'win32') {
        const script = `$ErrorActionPreference = 'stop'\n$ProgressPreference = 'SilentlyContinue'\n${command}\nexit $LASTEXITCODE`;
        const encoded = Buffer.from(script, 'utf16le').toString('base64');
        return [
            findProgram('pwsh') ?? 'powershell',
            '-NoProfile',
            '-NonInteractive',
            // Or an encoded command's errors come as XML.
            '-OutputFormat',
            'Text',
            '-EncodedCommand',
            encoded,
        ];
    }
    const bash = findProgram('bash');
    if (!bash)
        return ['/bin/sh', '-e', '-c', command];
    // Linux ignores the file-lock limit, so it can carry the mark through an emptied environment.
    const marking = platform === 'linux' ? `ulimit -Sx ${mark} 2>/dev/null || :; ` : '';
    // Without pipefail, `pytest | tee log` would pass whatever the tests said.
    return [bash, '--noprofile', '--norc', '-eo', 'pipefail', '-c', marking + command];
}

;// CONCATENATED MODULE: ./.build/system/supervisor.js








/** Time for a test runner to stop what it started elsewhere, such as containers. */
const GRACE_MS = 500;
/** Time for output that is still in the pipes. A stray that holds them is not waited for. */
const DRAIN_MS = 250;
async function within(milliseconds, event) {
    let timer;
    try {
        await Promise.race([event, new Promise((done) => (timer = setTimeout(done, milliseconds)))]);
    }
    finally {
        clearTimeout(timer);
    }
}
async function start({ command, cwd, env }, mark) {
    const [file, ...args] = shellCall(command, mark);
    const child = (0,external_node_child_process_.spawn)(file, args, {
        cwd,
        env: { ...env, [MARK_VARIABLE]: [env[MARK_VARIABLE], mark].filter(Boolean).join(',') },
        stdio: ['ignore', 'pipe', 'pipe'],
        detached: process.platform !== 'win32',
        windowsHide: true,
    });
    await (0,external_node_events_.once)(child, 'spawn').catch((error) => {
        throw new UserError(`Could not start the test command in ${cwd}: ${error.message}`);
    });
    const output = boundedOutput();
    child.stdout.on('data', output.add);
    child.stderr.on('data', output.add);
    return { child, output, exited: (0,external_node_events_.once)(child, 'exit'), closed: (0,external_node_events_.once)(child, 'close') };
}
/**
 * Runs shell commands in turn, up to the first that fails, with no input and within limits. What
 * one leaves running, such as a server, lives until the last has ended, and no longer.
 */
async function supervise(launches, limits) {
    const began = performance.now();
    const elapsed = () => (performance.now() - began) / 1000;
    const mark = nextMark();
    const tree = processTree(mark);
    const started = [];
    const exit = { code: 0, seconds: 0, cpuSeconds: 0, peakBytes: 0 };
    const mayRest = markIsIndelible();
    async function watch({ child, exited }) {
        let nextLook = 0;
        for (;;) {
            await within(POLL_MS, exited);
            if (child.exitCode !== null || child.signalCode !== null)
                return undefined;
            if (limits.signal.aborted)
                return 'signal';
            // Rounded down to a tick.
            if (performance.now() + POLL_MS <= nextLook)
                continue;
            const members = await tree.members();
            const bytes = members.reduce((sum, member) => sum + member.residentBytes, 0);
            exit.cpuSeconds = members.reduce((sum, member) => sum + (member.cpuSeconds ?? 0), 0);
            // A process's own peak shows what came and went between two looks.
            const peaks = members.map((member) => member.peakBytes ?? 0);
            exit.peakBytes = Math.max(exit.peakBytes, bytes, ...peaks);
            if (bytes > limits.memoryBytes)
                return 'memory';
            if (elapsed() > limits.seconds)
                return 'time';
            if (mayRest)
                nextLook = performance.now() + pauseAfter({ seconds: elapsed(), bytes }, limits);
        }
    }
    try {
        for (const launch of launches) {
            const current = await start(launch, mark);
            started.push(current);
            tree.adopt(current.child.pid);
            exit.endedBy = await watch(current);
            exit.seconds = elapsed();
            exit.code = current.child.exitCode ?? 1;
            if (exit.endedBy && exit.endedBy !== 'memory') {
                exit.code = 1;
                for (const { pid } of await tree.members())
                    signalProcess(pid, 'SIGTERM');
                await within(GRACE_MS, current.exited);
            }
            if (exit.code !== 0)
                break;
        }
    }
    finally {
        await tree.kill();
        await within(DRAIN_MS, Promise.all(started.map(({ closed }) => closed)));
        for (const { child } of started) {
            child.kill('SIGKILL');
            child.stdout?.destroy();
            child.stderr?.destroy();
        }
    }
    return { ...exit, outputs: started.map(({ output }) => output.text()) };
}

;// CONCATENATED MODULE: ./.build/engine/run.js




/** The command passed, although its runner reported a failure. */
function hidesFailure({ passed, reading }) {
    return passed && reading.tests === 'failed';
}
function probeFolder({ workspace }) {
    return (0,external_node_path_.join)(workspace.scratch, 'fired');
}
/** How long the next run may take before the budget ends. Throws if none may start. */
function secondsLeft({ deadline, host }, { reserve = 0 }) {
    const left = (deadline - performance.now()) / 1000 - reserve;
    if (host.signal.aborted)
        throw new Interruption('cancelled');
    if (left <= 0)
        throw new Interruption('budget');
    return left;
}
/** A suite without its opening builds, for files that they have just built. */
function onceBuilt(suite) {
    return {
        ...suite,
        steps: suite.steps.slice(suite.steps.findIndex(({ kind }) => kind !== 'build')),
    };
}
/** Runs the steps on whatever is planted. Call it inside `workspace.runWith`. */
async function runPlanted(job, { steps }, limits) {
    const { host, workspace } = job;
    const left = secondsLeft(job, limits);
    const folder = probeFolder(job);
    // Not the folder itself, which a worker beside this one may be reading.
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    for (const name of (0,external_node_fs_.readdirSync)(folder))
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, name), { recursive: true, force: true });
    const { code, endedBy, outputs, ...usage } = await supervise(steps.map((step) => ({ ...step, env: { ...workspace.env, ...step.env } })), {
        seconds: Math.min(limits.seconds, left),
        memoryBytes: limits.memoryBytes,
        signal: host.signal,
    });
    if (endedBy === 'signal' || host.signal.aborted)
        throw new Interruption('cancelled');
    if (endedBy === 'time' && left < limits.seconds)
        throw new Interruption('budget');
    const done = steps.slice(0, outputs.length).map((step, index) => {
        const output = outputs[index] ?? '';
        return { step, output, reading: step.read(output) };
    });
    const last = done.at(-1);
    if (!last)
        throw new Error('A suite has no steps.');
    const fired = new Set((0,external_node_fs_.readdirSync)(folder).map(Number));
    // A coverage threshold is no test: the step counts as passed, and the steps after it still run.
    const { coverageShort, tests, rejection } = last.reading;
    const passed = code === 0 || (!endedBy && coverageShort === true && tests === 'passed' && !rejection);
    if (passed && code !== 0 && last.step.kind === 'opaque') {
        host.note(`A coverage threshold failed \`${last.step.label}\`, which catches nothing. Any tests after it in that step did not run, so a gap may be false: leave the threshold out of cmd.`);
    }
    if (passed && done.length < steps.length) {
        const rest = await runPlanted(job, { steps: steps.slice(done.length), notes: [] }, limits);
        return {
            ...rest,
            noTests: false,
            seconds: usage.seconds + rest.seconds,
            fired: new Set([...fired, ...rest.fired]),
        };
    }
    const testing = done.filter(({ step }) => step.kind !== 'build');
    return {
        passed,
        endedBy,
        ...last,
        noTests: testing.length > 0 && testing.every(({ reading }) => reading.tests === 'none'),
        fired,
        ...usage,
    };
}
/** The one way that tests are run, with or without a mutant: plant these versions, run the steps. */
function runSuite(job, suite, versions, limits) {
    return job.workspace.runWith(versions, () => runPlanted(job, suite, limits));
}
/** Runs only a suite's build steps, if it has any. */
async function runBuilds(job, { steps }, versions, limits) {
    const builds = steps.filter(({ kind }) => kind === 'build');
    if (builds.length > 0)
        await runSuite(job, { steps: builds, notes: [] }, versions, limits);
}

;// CONCATENATED MODULE: ./.build/engine/versions.js


/** One version of each file that these mutants are in. */
function perFile(job, mutants, textOf) {
    return [...groupBy(mutants, ({ file }) => file)].map(([path, own]) => {
        const target = targetOf(job, path);
        return { source: target.source, text: textOf(target, own) };
    });
}
/** Equal for mutants that share a site; for a mutant without one, it stands for the whole file. */
function versions_placeOf({ file, site }) {
    return site ? `${site.start}-${site.end} ${file}` : file;
}
function sitesOf(mutants) {
    return [...groupBy(mutants, versions_placeOf).values()].flatMap(([first]) => first?.site ?? []);
}
/** The files with a probe at each mutant's site, and with `planted` in place if it is given. */
function withProbes(job, mutants, planted) {
    const keys = new Map();
    const keyOf = (file, site) => {
        const place = versions_placeOf({ file, site });
        if (!keys.has(place))
            keys.set(place, keys.size);
        return keys.get(place);
    };
    const versions = perFile(job, mutants, (target, own) => {
        const { path } = target.source;
        return target.probed({
            folder: probeFolder(job),
            loadKey: keyOf(path),
            probes: sitesOf(own).map((site) => ({ site, key: keyOf(path, site) })),
            edit: planted?.file === path ? planted.edit : undefined,
        });
    });
    const filesSeen = new WeakMap();
    return {
        versions,
        sightOf({ file, site }, fired) {
            // A file that crashes half-way through loading fires its sites, and maybe no more.
            if (!filesSeen.has(fired)) {
                const seen = mutants.filter((one) => fired.has(keyOf(one.file)) || fired.has(keyOf(one.file, one.site)));
                filesSeen.set(fired, new Set(seen.map((one) => one.file)));
            }
            const loaded = filesSeen.get(fired)?.has(file) || (targetOf(job, file).seesLoading ? false : undefined);
            if (site)
                return { loaded, ran: fired.has(keyOf(file, site)) };
            return { loaded };
        },
    };
}
/** Whether the code was seen to run, or at least to load where no more can be seen. */
function isSeen({ ran, loaded }) {
    return (ran ?? loaded) === true;
}

;// CONCATENATED MODULE: ./.build/model/paths.js
/** Whether two paths, each absolute or relative to some folder or other, may name one file. */
function isSameFile(one, other) {
    const [a = '', b = ''] = [one, other].map((path) => `/${path.replaceAll('\\', '/').replace(/^(\.{0,2}\/)+/, '')}`);
    return a.endsWith(b) || b.endsWith(a);
}

;// CONCATENATED MODULE: ./.build/engine/fast/board.js
// The engine's side of the switches: the files that hold them, turning them on, reading the log.





const NONE = new Set();
function readLog(file, from) {
    const bytes = Buffer.alloc(Math.max(0, (0,external_node_fs_.fstatSync)(file).size - from));
    (0,external_node_fs_.readSync)(file, bytes, { position: from });
    const logged = new Map();
    for (const [, entry = '', test = ''] of bytes.toString().matchAll(/(\w \d+) ([^\n]*)\n/g)) {
        logged.set(entry, (logged.get(entry) ?? new Set()).add(test));
    }
    return logged;
}
/** `mutants` must all be in files that can be switched. Those in `without` get only a probe. */
function createBoard(job, mutants, without = new Set()) {
    // Its own, so that what was built from another board's files cannot pass for this one's.
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(job.workspace.scratch, 'switch'));
    const keys = new Map();
    const keyOf = (thing) => keys.get(thing) ?? keys.set(thing, keys.size + 1).size;
    const files = new Map();
    for (const [path, own] of groupBy(mutants, ({ file }) => file)) {
        const sites = [...groupBy(own, versions_placeOf)].flatMap(([place, here]) => {
            const site = here[0]?.site;
            const keyed = here
                .filter((mutant) => !without.has(mutant))
                .map((mutant) => ({ mutant, key: keyOf(mutant) }));
            return site ? [{ site, key: keyOf(place), mutants: keyed }] : [];
        });
        files.set(path, targetOf(job, path).switched({ folder, loadKey: keyOf(path), sites }));
    }
    const switches = new Map([...files.values()].flatMap((file) => [...file.switches]));
    function openSlot(number) {
        const slot = (0,external_node_path_.join)(folder, String(number));
        (0,external_node_fs_.mkdirSync)(slot, { recursive: true });
        const activeFile = (0,external_node_fs_.openSync)((0,external_node_path_.join)(slot, 'active'), 'w');
        const logFile = (0,external_node_fs_.openSync)((0,external_node_path_.join)(slot, 'log'), 'w+');
        // Neither is ever shortened: that waits for the disk, and would be done for each trial.
        let [activeLength, logStart] = [0, 0];
        return {
            env: number === 0 ? {} : { BUGBAIT_SLOT: String(number) },
            set(active, flag) {
                const words = [...active.map(keyOf), flag ?? ''].join(' ');
                activeLength = (0,external_node_fs_.writeSync)(activeFile, words.padEnd(activeLength), 0);
                logStart = (0,external_node_fs_.fstatSync)(logFile).size;
            },
            read() {
                const logged = readLog(logFile, logStart);
                const tests = (kind, thing) => logged.get(`${kind} ${keys.get(thing)}`) ?? NONE;
                return {
                    ran: (mutant) => tests('r', versions_placeOf(mutant)),
                    differed: (mutant) => switches.get(mutant)?.watch?.always ? tests('r', versions_placeOf(mutant)) : tests('d', mutant),
                    unknown: (mutant) => tests('u', mutant),
                    loaded: (file) => tests('r', file),
                    longLoop: [...logged.keys()].some((entry) => entry.startsWith('e')),
                };
            },
        };
    }
    return {
        ...openSlot(0),
        versions: [...files].map(([path, { text }]) => ({ source: targetOf(job, path).source, text })),
        switches,
        openSlot,
        blame: (errors = []) => errors.flatMap(({ file, line, column }) => [...files]
            .filter(([path]) => isSameFile(path, file))
            .flatMap(([, switched]) => switched.blame(line, column))),
    };
}

;// CONCATENATED MODULE: ./.build/engine/fast/probe.js
// The probe run of the fast engine: the real command, on switched files, with no mutant on.






/** Switches for this suite, or why it has to do without. */
function withSwitches(job, group, plain, without = new Set()) {
    const { mutants } = group;
    const opaque = plain.steps.find(({ kind }) => kind === 'opaque');
    if (opaque)
        return `bugbait cannot see into \`${opaque.label}\``;
    const step = plain.steps.find(({ fast }) => typeof fast === 'object');
    const path = step?.fast;
    if (!step || typeof path !== 'object') {
        const { label, fast } = plain.steps.find(({ kind }) => kind === 'test') ?? {};
        return typeof fast === 'string' ? fast : `there is no fast path for \`${label}\``;
    }
    const canSwitch = (file) => targetOf(job, file).switched !== undefined;
    const board = createBoard(job, mutants.filter(({ file }) => canSwitch(file)), without);
    if (board.switches.size === 0)
        return 'none of them can be put behind a run-time switch';
    const probes = withProbes(job, mutants.filter(({ file }) => !canSwitch(file)));
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(job.workspace.scratch, 'built'));
    const hooked = { ...step, env: { ...step.env, ...path.env } };
    const suite = replaceStep(plain, step, [hooked]);
    return {
        suite: replaceStep(suite, hooked, [relaunch(hooked, path.keeping?.(folder) ?? hooked)]),
        versions: [...board.versions, ...probes.versions],
        reset: () => board.set([], 'watch'),
        repair({ reading }) {
            const blamed = board.blame(reading.errorsAt);
            return blamed.length > 0
                ? withSwitches(job, group, plain, new Set([...without, ...blamed]))
                : undefined;
        },
        learn({ fired }) {
            const hits = board.read();
            const seen = new Set(mutants
                .filter((one) => hits.ran(one).size + hits.loaded(one.file).size > 0)
                .map(({ file }) => file));
            return {
                survey: { board, suite, step: hooked, path, folder, hits },
                sightOf(mutant) {
                    if (!canSwitch(mutant.file))
                        return probes.sightOf(mutant, fired);
                    const loaded = seen.has(mutant.file) || (targetOf(job, mutant.file).seesLoading ? false : undefined);
                    return { loaded, ran: mutant.site && hits.ran(mutant).size > 0, certain: true };
                },
            };
        },
    };
}

;// CONCATENATED MODULE: ./.build/engine/limits.js

const BASELINE_SECONDS = 30 * 60;
/** The first run may have to build everything, so it gets several times a mutant's `timeout`. */
const COLD_FACTOR = 5;
const LEAST_MEMORY = 2 * 2 ** 30;
function machineBytes() {
    return Math.min((0,external_node_os_namespaceObject.totalmem)(), process.constrainedMemory() || Infinity);
}
function baselineLimits({ timeout, memoryLimit }) {
    return {
        seconds: timeout === undefined ? BASELINE_SECONDS : timeout * COLD_FACTOR,
        // A build may need more than the tests; a limit that is too tight for both is refused later.
        memoryBytes: Math.max(memoryLimit ?? 0, machineBytes()),
    };
}
/** From a run in which every changed file was new to the build, as a mutated one will be. */
function mutantLimits({ timeout, memoryLimit }, { seconds, peakBytes }) {
    const roomy = Math.min(Math.max(LEAST_MEMORY, 4 * peakBytes), 0.75 * machineBytes());
    return {
        seconds: timeout ?? 10 + 3 * seconds,
        memoryBytes: memoryLimit ?? Math.max(roomy, 1.25 * peakBytes),
    };
}
/** Which of the user's limits even this unmutated run broke. */
function brokenLimit({ timeout, memoryLimit }, { seconds, peakBytes }) {
    if (timeout !== undefined && seconds > timeout) {
        return `take ${seconds.toFixed(1)} seconds without any mutant, more than timeout allows`;
    }
    if (memoryLimit !== undefined && peakBytes > memoryLimit) {
        return `use ${Math.ceil(peakBytes / 2 ** 20)} MB without any mutant, more than memory-limit allows`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./.build/engine/baseline.js
// Finds a way to run the tests that passes unmutated, and learns what it reaches.






const MOST_REPAIRS = 8;
function refuseUseless(job, { command }, run) {
    const output = tailOf(run.output);
    if (run.noTests) {
        throw new UserError(`\`${command}\` ran no tests. Point cmd or working-directory at the project's tests.`, output);
    }
    if (run.endedBy === 'memory') {
        throw new UserError(`\`${command}\` ran out of memory without any mutant. Use a larger machine, or fewer tests.`, output);
    }
    if (run.endedBy === 'time') {
        const limit = baselineLimits(job).seconds;
        throw new UserError(`\`${command}\` did not end within ${limit} seconds without any mutant. Turn off watch mode if it is on, or raise timeout.`, output);
    }
}
/** The suite without a step that rejected a harmless edit, if another step can still test. */
function withoutJudgeOfText(suite, { step, reading, output }) {
    const steps = suite.steps.filter((other) => other !== step);
    if (step.kind !== 'test' && !reading.tests && steps.some(({ kind }) => kind !== 'build')) {
        const note = `Left out \`${step.label}\`: it rejects an edit that changes no behaviour, so it is no test.`;
        return { ...suite, steps, notes: [...suite.notes, note] };
    }
    throw new UserError(`\`${step.label}\` fails on an edit that changes no behaviour${reading.failedTest ? ` (in ${reading.failedTest})` : ''}, so it would "catch" every mutant. It probably runs a formatter, a linter or a checksum: give cmd a command that only builds and tests.`, tailOf(output));
}
function withPlainProbes(job, { mutants }, suite) {
    const { versions, sightOf } = withProbes(job, mutants);
    return {
        suite,
        versions,
        learn: ({ fired }) => ({ sightOf: (mutant) => sightOf(mutant, fired) }),
    };
}
/** A baseline for this suite, or the run in which it failed unmutated. */
async function attempt(job, group, suite) {
    const flaky = new Set();
    function run(setting) {
        setting.reset?.();
        return runSuite(job, setting.suite, setting.versions, baselineLimits(job));
    }
    async function established(green, setting, more) {
        refuseUseless(job, group, green);
        const learnt = setting.learn(green);
        // Otherwise survivors would pass for hangs, and the check for green. The first run was cold.
        const broken = brokenLimit(job, green) &&
            brokenLimit(job, await run(learnt.survey ? { suite, versions: [] } : setting));
        if (broken)
            throw new UserError(`The tests ${broken}. Raise it, or leave it out.`);
        const [limits, printsFailure] = [mutantLimits(job, green), hidesFailure(green)];
        return {
            suite,
            seconds: green.seconds,
            output: green.output,
            limits,
            flaky,
            marks: true,
            hidesChecker: false,
            printsFailure,
            ...learnt,
            ...more,
        };
    }
    const switches = job.engine === 'auto' ? withSwitches(job, group, suite) : undefined;
    let slowBecause = typeof switches === 'string' ? switches : undefined;
    let red;
    for (const instruments of [...(typeof switches === 'object' ? [switches] : []), undefined]) {
        let setting = instruments ?? withPlainProbes(job, group, suite);
        let probed = await run(setting);
        // A compiler may stop at the first few errors, so this can take several rounds.
        for (let round = 0; round < MOST_REPAIRS && !probed.passed; round++) {
            const repaired = setting.repair?.(probed);
            if (typeof repaired !== 'object')
                break;
            setting = repaired;
            probed = await run(setting);
        }
        if (!probed.passed && !red) {
            const bare = await run({ suite, versions: [] });
            if (bare.endedBy)
                refuseUseless(job, group, bare);
            if (!bare.passed)
                return bare;
            const { failedTest } = probed.reading;
            if (!probed.endedBy)
                probed = await run(setting);
            if (probed.passed)
                flaky.add(failedTest);
        }
        if (probed.passed)
            return established(probed, setting, { slowBecause });
        red = probed;
        slowBecause ??=
            switches &&
                `${red.reading.failedTest ?? `\`${red.step.label}\``} fails with run-time switches in the code`;
    }
    const versions = perFile(job, group.mutants, (target) => target.reworded());
    const rewording = { suite, versions, learn: () => ({ sightOf: () => ({}) }) };
    let reworded = await run(rewording);
    if (!reworded.passed)
        reworded = await run(rewording);
    if (!reworded.passed)
        return attempt(job, group, withoutJudgeOfText(suite, reworded));
    job.host.note(`Probes made \`${red?.step.label}\` fail, so slower traps tell which code the tests run.`);
    const hidesChecker = red?.step.kind === 'opaque' && red.fired.size === 0;
    return established(reworded, rewording, { marks: false, hidesChecker });
}
/** Takes the first of the group's suites that passes without a mutant. */
async function establishBaseline(job, group) {
    let red;
    for (const suite of group.suites) {
        const result = await attempt(job, group, suite);
        if ('sightOf' in result) {
            if (red)
                job.host.note(`\`${red.step.label}\` fails with bugbait's adjustments, so it runs with fewer of them.`);
            for (const note of result.suite.notes)
                job.host.note(note);
            return result;
        }
        red = result;
    }
    if (red)
        refuseUseless(job, group, red);
    const missing = /([\w.-]+): (?:command )?not found$|: No module named (\w+)$/m.exec(red?.output ?? '');
    if (missing) {
        throw new UserError(`\`${group.command}\` needs ${missing[1] ?? missing[2]}, which is not installed. Install the project and its test tools first, or give another cmd.`, tailOf(red?.output ?? ''));
    }
    throw new UserError(`The tests fail without any mutant, so they cannot judge one. Make \`${group.command}\` pass, or give another cmd.`, tailOf(red?.output ?? ''));
}

;// CONCATENATED MODULE: ./.build/model/fast-path.js
function fileOf(test) {
    return test.split('::', 1)[0] ?? test;
}

;// CONCATENATED MODULE: ./.build/engine/fast/reasons.js

/** Core code is run by thousands of tests, and a report needs only a few. */
const reasons_MOST_NAMED = 20;
/** A test's name for people, with its file relative to the repository. */
function testName(root, test) {
    return test.startsWith(root + external_node_path_.sep) ? test.slice(root.length + 1) : test;
}
function neverDiffers({ board, hits }, mutant) {
    return (board.switches.get(mutant)?.watch !== undefined &&
        hits.differed(mutant).size + hits.unknown(mutant).size === 0);
}
/** A survivor's outcome, with what the probe run knows of why it survived. */
function explainSurvivor(root, survey, mutant) {
    const differed = survey.hits.differed(mutant);
    const tests = [...new Set([...differed, ...survey.hits.ran(mutant)])].filter(Boolean);
    const reachedBy = tests.slice(0, reasons_MOST_NAMED).map((test) => testName(root, test));
    if (differed.size > 0)
        return { status: 'missed', reason: 'not-asserted', reachedBy };
    if (!neverDiffers(survey, mutant))
        return { status: 'missed', reachedBy };
    return {
        status: 'missed',
        reason: 'no-difference',
        hint: survey.board.switches.get(mutant)?.watch?.hint,
        reachedBy,
    };
}

;// CONCATENATED MODULE: ./.build/engine/fast/ranking.js
// Which tests to try on a mutant, the likeliest catchers first.




/** Past these, a catch is unlikely, and the tests may as well run in their own order. */
const LIKELY_TESTS = 24;
/** The code also runs outside any test, as when it is loaded. */
function runsOutsideTests({ hits }, mutant) {
    return hits.ran(mutant).has('');
}
function createRanking({ changedPaths, hints, workspace }, survey) {
    const { hits, board } = survey;
    const catches = [];
    const changedFiles = new Map();
    function isChanged(test) {
        const file = fileOf(test);
        if (!changedFiles.has(file))
            changedFiles.set(file, changedPaths.some((path) => isSameFile(path, file)));
        return changedFiles.get(file) === true;
    }
    /** What earlier runs say for a test, which can only move it among those that reach the mutant. */
    function hinted(mutant, test) {
        const name = testName(workspace.root, test);
        return hints.catchers.get(mutant.id) === name
            ? 1000
            : -Math.log2(1 + (hints.seconds.get(name) ?? 0));
    }
    return {
        candidates(mutant) {
            if (runsOutsideTests(survey, mutant)) {
                // What is worked out on loading shows wherever the file's other code runs.
                const siblings = [...board.switches.keys()].filter(({ file }) => file === mutant.file);
                const close = siblings.filter((other) => other.function === mutant.function);
                return [
                    ...new Set([...close, ...siblings].flatMap((other) => [...hits.ran(other)])),
                ].filter(Boolean);
            }
            const watch = board.switches.get(mutant)?.watch;
            const tells = (test) => hits.differed(mutant).has(test) || hits.unknown(mutant).has(test);
            return [...hits.ran(mutant)].filter((test) => !watch || watch.proof === 'weak' || tells(test));
        },
        likeliest(mutant, tests) {
            const nearby = (other) => other.file === mutant.file && other.function === mutant.function;
            const earned = new Map();
            for (const { mutant: other, test } of catches)
                earned.set(test, (earned.get(test) ?? 0) + (nearby(other) ? 4 : 1));
            // The cases of one parametrised test are alike, so each test gets a turn before any gets two.
            const kinds = groupBy(tests, (test) => test.replace(/\[.*/, ''));
            const scored = [...kinds.values()].flatMap((cases) => cases.map((test, turn) => ({
                test,
                score: (earned.get(test) ?? -Math.log2(1 + turn)) +
                    (hits.differed(mutant).has(test) ? 3 : 0) +
                    (isChanged(test) ? 2 : 0) +
                    hinted(mutant, test),
            })));
            return scored
                .sort((a, b) => b.score - a.score)
                .slice(0, LIKELY_TESTS)
                .map(({ test }) => test);
        },
        rememberCatch: (mutant, test) => void catches.push({ mutant, test }),
    };
}

;// CONCATENATED MODULE: ./.build/engine/fast/confirm.js
/**
 * Confirms survivors with the real command on the whole suite, since a selection misses what one
 * test leaves for another. Several are on at once, but a green run vouches for a mutant only if it
 * still ran in every test that ran it alone: another survivor may have led the tests round it.
 */




/** A variant holds its own mutant only, so none can be on inside another. */
function overlap({ file, site }, other) {
    return file === other.file && site.start < other.site.end && other.site.start < site.end;
}
function intoBatches(mutants, clash) {
    const batches = [];
    for (const mutant of mutants) {
        const batch = batches.find((members) => !members.some((other) => clash(mutant, other)));
        if (batch)
            batch.push(mutant);
        else
            batches.push([mutant]);
    }
    return batches;
}
function withoutBuilding({ suite, step, path }) {
    const direct = path.withoutBuilding?.().map((launch) => relaunch(step, launch)) ?? [];
    return onceBuilt(direct.length > 0 ? replaceStep(suite, step, direct) : suite);
}
/** Records those that are confirmed as missed. The rest need the plain engine. */
async function confirmSurvivors({ job, baseline, judgement }, survey, survivors) {
    const { board } = survey;
    /**
     * What acts on loading may show in any test, and no log tells where. So `other` could hide it
     * wherever it runs, except in the files that `mutant` has passed by itself.
     */
    const mayHide = (other, mutant, hits) => runsOutsideTests(survey, mutant) &&
        [...hits.ran(other)].some((test) => !test || !survivors.get(mutant)?.files.has(fileOf(test)));
    const clash = (a, b) => !survivors.get(a) ||
        !survivors.get(b) ||
        overlap(a, b) ||
        mayHide(a, b, survey.hits) ||
        mayHide(b, a, survey.hits);
    function actedAsAlone(mutant, batch, hits) {
        const others = batch.filter((other) => other !== mutant);
        const expected = others.length === 0 ? [] : [...(survivors.get(mutant)?.tests ?? [])];
        return (hits.ran(mutant).size > 0 &&
            expected.every((test) => hits.ran(mutant).has(test)) &&
            !others.some((other) => mayHide(other, mutant, hits)));
    }
    async function confirm(batch) {
        // What runs outside the tests may run in the build.
        const suite = batch.some((mutant) => runsOutsideTests(survey, mutant))
            ? survey.suite
            : withoutBuilding(survey);
        board.set(batch, survey.hits.longLoop ? undefined : 'impatient');
        const run = await runSuite(job, suite, board.versions, { ...baseline.limits, reserve: 0 });
        const hits = board.read();
        const green = run.passed &&
            (baseline.printsFailure || !hidesFailure(run)) &&
            (survey.hits.longLoop || !hits.longLoop);
        const isVouchedFor = (mutant) => green && actedAsAlone(mutant, batch, hits);
        for (const mutant of batch.filter(isVouchedFor))
            judgement.outcomes.set(mutant, { status: 'missed' });
        const rest = batch.filter((mutant) => !isVouchedFor(mutant));
        if (batch.length === 1)
            return;
        if (rest.length === batch.length) {
            // One that acts on loading has had the narrowest trial, so it is the first suspect.
            const loading = rest.filter((mutant) => runsOutsideTests(survey, mutant));
            const suspects = loading.length === 1 ? loading : rest.slice(0, rest.length >>> 1);
            await confirm(suspects);
            await confirm(rest.filter((mutant) => !suspects.includes(mutant)));
        }
        else if (rest.length > 0)
            await confirm(rest);
    }
    for (const batch of intoBatches([...survivors.keys()], clash))
        await confirm(batch);
}

;// CONCATENATED MODULE: ./.build/engine/queue.js
/**
 * Has each worker take items from one queue. After a failure no more are handed out, and the
 * failure is thrown only once every worker has stopped, so that none outlives the run.
 */
async function shareOut(items, workers, work) {
    const left = [...items];
    function* queue() {
        for (let item = left.shift(); item !== undefined; item = left.shift())
            yield item;
    }
    const settled = await Promise.allSettled(workers.map((worker) => work(worker, queue()).catch((error) => {
        left.length = 0;
        throw error;
    })));
    return settled.map((result) => {
        if (result.status === 'rejected')
            throw result.reason;
        return result.value;
    });
}
const COLLISION = 'Using one worker: the tests fail when they run side by side. To use more, give each its own database, port or folder by BUGBAIT_WORKER.';

;// CONCATENATED MODULE: ./.build/engine/fast/warm-trial.js
// Tries one mutant on the tests that reach it.


/** A run of whole files that costs this share of the suite saves nothing over the suite itself. */
const NEARLY_THE_SUITE = 0.7;
function warmTrials({ baseline, survey, worker, unreliable, }) {
    const costOfFiles = new Map();
    // Never remembered: an earlier mutant may have left a file or a row that fails these tests.
    const passesUnmutated = async (selection) => (await worker.run(selection, [])).result === 'passed';
    /** A catch, if these tests pass without the mutant and fail again with it. */
    async function verify(mutant, selection, first) {
        if (!(await passesUnmutated(selection)))
            return undefined;
        const again = await worker.run(selection, [mutant]);
        if (again.result !== 'failed' || again.hits.ran(mutant).size === 0)
            return undefined;
        return {
            kind: 'caught',
            selection,
            test: again.failedTest ?? first.failedTest,
            seconds: again.seconds,
        };
    }
    async function judgeFailure(mutant, selection, attempt) {
        const { failedTest, hits } = attempt;
        // A runner that died, or that names tests its own way, still leaves the last one in the log.
        const known = failedTest !== undefined &&
            (hits.ran(mutant).has(failedTest) || selection.tests.includes(failedTest));
        const suspect = known ? failedTest : [...hits.ran(mutant)].at(-1);
        const single = suspect && { tests: [suspect], whole: false, fresh: selection.fresh };
        const caught = single && (await verify(mutant, single, attempt));
        if (caught)
            return caught;
        if (known)
            unreliable.add(failedTest);
        return selection.whole || selection.fresh ? verify(mutant, selection, attempt) : undefined;
    }
    return async (mutant, ranking) => {
        const fresh = runsOutsideTests(survey, mutant);
        const tests = ranking.candidates(mutant);
        const files = [...new Set(tests.map(fileOf))].sort().join('\n');
        const likely = ranking.likeliest(mutant, tests.filter((test) => !unreliable.has(test)));
        const selections = [];
        // Whether a hang or a failure comes first depends on the order, so loops keep the suite's.
        if (survey.board.switches.get(mutant)?.inLoop)
            likely.splice(0, Infinity, ...tests.slice(0, likely.length));
        if (likely.length > 0 && !fresh)
            selections.push({ tests: likely, whole: false, fresh });
        if (tests.length > 0 && (costOfFiles.get(files) ?? 0) < NEARLY_THE_SUITE * baseline.seconds) {
            selections.push({
                tests: fresh ? likely : [...new Set([...likely, ...tests])],
                whole: true,
                fresh,
            });
        }
        for (const selection of selections) {
            const attempt = await worker.run(selection, [mutant]);
            const reached = attempt.hits.ran(mutant);
            if (attempt.result === 'unclear')
                return { kind: 'unclear' };
            if (attempt.result === 'endless') {
                return (await passesUnmutated(selection)) ? { kind: 'endless' } : { kind: 'unclear' };
            }
            if (attempt.result === 'failed') {
                const finding = await judgeFailure(mutant, selection, attempt);
                if (finding?.kind === 'caught' && !finding.selection.whole)
                    ranking.rememberCatch(mutant, finding.selection.tests[0]);
                if (finding)
                    return finding;
            }
            else if (selection.whole && (fresh ? reached.has('') : reached.size > 0)) {
                if (!fresh)
                    costOfFiles.set(files, attempt.seconds);
                return { kind: 'survived', tests: reached, files: new Set(selection.tests.map(fileOf)) };
            }
        }
        return { kind: 'alone' };
    };
}

;// CONCATENATED MODULE: external "node:net"
const external_node_net_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");
;// CONCATENATED MODULE: external "node:readline"
const external_node_readline_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");
;// CONCATENATED MODULE: ./.build/system/resident.js






/** How long a resident may take to undo a project's set-up, once its socket has ended. */
const TEARDOWN_MS = 10_000;
/** The process gets the address to connect to in BUGBAIT_SOCKET. */
async function startResident(launch, scratch, { memoryBytes, signal }) {
    const name = nextMark();
    const address = process.platform === 'win32'
        ? `\\\\.\\pipe\\bugbait-${name}`
        : (0,external_node_path_.join)(scratch, `s${Number(name.slice(-7))}`);
    const server = (0,external_node_net_namespaceObject.createServer)().listen(address);
    await (0,external_node_events_.once)(server, 'listening');
    let socket;
    const lines = (0,external_node_events_.once)(server, 'connection').then(([connection]) => {
        socket = connection.on('error', () => undefined);
        const reader = (0,external_node_readline_namespaceObject.createInterface)({ input: socket }).on('error', () => undefined);
        return reader[Symbol.asyncIterator]();
    });
    const closing = new AbortController();
    const env = { ...launch.env, BUGBAIT_SOCKET: address };
    const limits = {
        seconds: Infinity,
        memoryBytes,
        signal: AbortSignal.any([signal, closing.signal]),
    };
    const ended = supervise([{ ...launch, env }], limits).finally(() => {
        socket?.destroy();
        server.close();
    });
    return {
        async ask(question, seconds) {
            if (question !== undefined)
                socket?.write(`${JSON.stringify(question)}\n`);
            let line;
            let late = true;
            const heard = lines.then(async (iterator) => void (line = (await iterator.next()).value));
            await within(seconds * 1000, Promise.race([heard.catch(() => undefined), ended]).then(() => (late = false)));
            if (line !== undefined)
                return { message: JSON.parse(line) };
            // Read first: ending the process settles the race too.
            const wasLate = late;
            closing.abort();
            return { exit: await ended, late: wasLate };
        },
        async close() {
            socket?.end();
            if (socket)
                await within(TEARDOWN_MS, ended);
            closing.abort();
            await ended;
        },
    };
}

;// CONCATENATED MODULE: ./.build/engine/fast/worker.js





function createWorker(job, baseline, survey, files, seat) {
    const { path, step } = survey;
    const { slot } = seat;
    const own = { ...slot.env, BUGBAIT_WORKER: String(seat.worker) };
    const { workspace, host } = job;
    const flag = survey.hits.longLoop ? undefined : 'impatient';
    // Short, because running out of it decides nothing: the plain engine then gives the full time.
    const seconds = Math.min(baseline.limits.seconds, 2 + 1.2 * baseline.seconds);
    let resident;
    let canReside = path.resident !== undefined && files.length > 0;
    async function ask(question, limit) {
        const left = secondsLeft(job, baseline.limits);
        const answer = await resident.ask(question, Math.min(limit, left));
        if ('message' in answer)
            return answer.message;
        resident = undefined;
        if (host.signal.aborted)
            throw new Interruption('cancelled');
        if (answer.late && left < limit)
            throw new Interruption('budget');
        return answer.late || answer.exit.endedBy === 'memory'
            ? 'late'
            : { died: answer.exit.outputs.join('') };
    }
    async function close() {
        await resident?.close();
        resident = undefined;
    }
    async function giveUp(cause) {
        canReside = false;
        const instead = path.once ? 'starts it anew' : 'runs the whole command';
        host.log(`\`${step.label}\` cannot be kept warm, so each trial ${instead}: ${cause}`);
        await close();
    }
    async function warmUp() {
        slot.set([], flag);
        const launch = path.resident(files);
        const env = { ...workspace.env, ...step.env, ...launch.env, ...own };
        // It holds the loaded tests and one trial at the same time.
        const memoryBytes = 2 * baseline.limits.memoryBytes;
        resident = await startResident({ ...launch, env }, workspace.scratch, {
            memoryBytes,
            signal: host.signal,
        });
        const ready = await ask(undefined, baseline.limits.seconds);
        if (ready === 'late')
            await giveUp('it did not get ready in time.');
        else if ('died' in ready)
            await giveUp(`it ended with "${tailOf(ready.died).split('\n').at(-1)}".`);
        else if (ready.unable)
            await giveUp(ready.unable);
    }
    async function inResident(selection, mutants) {
        if (!resident)
            await warmUp();
        if (!canReside)
            return undefined;
        slot.set(mutants, flag);
        const reply = await ask(selection, seconds);
        if (reply === 'late')
            return { result: 'unclear' };
        // Whether the mutant is to blame for a death, the control tells.
        if ('died' in reply)
            return { result: 'failed' };
        if (!reply.unable)
            return { result: reply.passed ? 'passed' : 'failed', failedTest: reply.failedTest };
        await giveUp(reply.unable);
        return undefined;
    }
    async function inNewProcesses(selection, mutants) {
        const launches = path.once?.(selection) ?? [];
        if (launches.length === 0)
            return { result: 'unclear' };
        slot.set(mutants, flag);
        const steps = launches.map((launch) => relaunch(step, launch, own));
        const { passed, endedBy, reading } = await runPlanted(job, { steps, notes: [] }, { ...baseline.limits, seconds });
        if (endedBy)
            return { result: 'unclear' };
        return { result: passed ? 'passed' : 'failed', failedTest: reading.failedTest };
    }
    return {
        async run(selection, mutants) {
            const began = performance.now();
            const suits = canReside && (!selection.fresh || path.reloads);
            const warm = suits ? await inResident(selection, mutants) : undefined;
            const ending = warm ?? (await inNewProcesses(selection, mutants));
            const hits = slot.read();
            return {
                ...ending,
                ...(flag && hits.longLoop && { result: 'endless' }),
                hits,
                seconds: (performance.now() - began) / 1000,
            };
        },
        usable: () => canReside || path.once !== undefined,
        close,
    };
}

;// CONCATENATED MODULE: ./.build/engine/fast/crew.js
// Has one worker, or several that share the switched tree, try the mutants.






/**
 * A worker takes this many mutants of one function at a time, and learns its likely catchers from
 * those alone, so that the number of workers does not decide which test is named.
 */
const CHAIN_LENGTH = 8;
function intoChains(mutants) {
    const functions = groupBy(mutants, (mutant) => `${mutant.function} ${mutant.file}`);
    return [...functions.values()].flatMap((own) => [...groupBy(own.entries(), ([index]) => Math.floor(index / CHAIN_LENGTH)).values()].map((chain) => chain.map(([, mutant]) => mutant)));
}
function createCrew({ job, baseline }, survey, mutants) {
    const { board } = survey;
    const { workspace } = job;
    const files = [...new Set(mutants.flatMap(createRanking(job, survey).candidates).map(fileOf))];
    const findings = new Map();
    const unreliable = new Set();
    const guarded = (work) => workspace.runWith(board.versions, work);
    function hire(number, slot = board.openSlot(number + 1)) {
        const worker = createWorker(job, baseline, survey, files, { worker: number, slot });
        const tryWarm = warmTrials({ baseline, survey, worker, unreliable });
        async function tryChain(chain, onTried, guard = guarded) {
            const ranking = createRanking(job, survey);
            for (const mutant of chain) {
                const finding = worker.usable()
                    ? await guard(() => tryWarm(mutant, ranking))
                    : { kind: 'unclear' };
                findings.set(mutant, finding);
                if (finding.kind !== 'unclear')
                    onTried(mutant);
            }
        }
        return { worker, tryChain };
    }
    const single = hire(0, board);
    let several = [];
    async function dismissSeveral() {
        await Promise.all(several.map(({ worker }) => worker.close()));
        several = [];
    }
    /** Workers share files, through which one's mutant can fail another's test. Alone it cannot. */
    async function dropCatchesThatNeedCompany({ worker }) {
        for (const [mutant, finding] of findings) {
            if (finding.kind !== 'caught')
                continue;
            if ((await worker.run(finding.selection, [mutant])).result !== 'failed')
                findings.delete(mutant);
        }
    }
    async function trySideBySide(chains, onTried) {
        // A process that loses its environment sees slot 0, and must see no mutant there.
        board.set([]);
        several = Array.from({ length: Math.min(job.jobs, chains.length) }, (_, number) => hire(number));
        const everything = { tests: files, whole: true, fresh: false };
        const controls = await guarded(() => shareOut([], several, ({ worker }) => worker.run(everything, [])));
        if (controls.some(({ result }) => result === 'failed'))
            return job.host.note(COLLISION);
        if (controls.some(({ result }) => result !== 'passed'))
            return;
        const before = workspace.disturbances();
        let checked = false;
        try {
            await guarded(async () => {
                await shareOut(chains, several, async ({ tryChain }, queue) => {
                    for (const chain of queue)
                        await tryChain(chain, onTried, (work) => work());
                });
                await dropCatchesThatNeedCompany(several[0]);
            });
            checked = true;
        }
        finally {
            // Files that one mutant spoils are put back only now, so others may have failed for them.
            const trusted = checked && workspace.disturbances() === before;
            for (const [mutant, { kind }] of findings)
                if (kind === 'caught' && !trusted)
                    findings.delete(mutant);
        }
    }
    return {
        findings,
        unreliable,
        async tryAll(onTried) {
            const outside = mutants.filter((mutant) => runsOutsideTests(survey, mutant));
            const chains = intoChains(mutants.filter((mutant) => !outside.includes(mutant)));
            if (job.jobs > 1 && chains.length > 1)
                await trySideBySide(chains, onTried);
            const left = [...chains, ...intoChains(outside)].filter((chain) => !chain.every((mutant) => findings.has(mutant)));
            if (left.length > 0)
                await dismissSeveral();
            for (const chain of left)
                await single.tryChain(chain, onTried);
        },
        async close() {
            await Promise.all([dismissSeveral(), single.worker.close()]);
        },
    };
}

;// CONCATENATED MODULE: ./.build/engine/fast/index.js
// The fast engine. Whatever it cannot settle beyond doubt, it leaves to the plain one.








/** Builds what the trials need, or says why there can be none. */
async function prepare({ job, baseline }, { board, path, folder, step, suite }) {
    // Another group's files have been built since the probe run.
    if (job.groups.length > 1)
        await runBuilds(job, suite, board.versions, baseline.limits);
    const run = (launch) => runSuite(job, { steps: [relaunch(step, launch)], notes: [] }, board.versions, baselineLimits(job));
    return path.prepare?.(run, folder);
}
/** Records the crew's catches and hangs, and adds its survivors to `survivors`. */
function accept({ job, judgement }, crew, survivors) {
    for (const [mutant, finding] of crew.findings) {
        if (finding.kind === 'endless')
            judgement.outcomes.set(mutant, { status: 'timeout', reason: 'time' });
        else if (finding.kind === 'survived')
            survivors.set(mutant, finding);
        else if (finding.kind === 'alone')
            survivors.set(mutant, undefined);
        else if (finding.kind === 'caught' && !crew.unreliable.has(finding.test ?? '')) {
            const caughtBy = finding.test && testName(job.workspace.root, finding.test);
            judgement.outcomes.set(mutant, { status: 'caught', caughtBy });
            if (caughtBy && !finding.selection.whole)
                remember(job.hints.seconds, caughtBy, Number(finding.seconds.toFixed(3)));
        }
    }
}
/** Judges what it can of `mutants`, and gives the rest. */
async function runFastTrials(inquiry, survey, mutants, onTried) {
    const { job, baseline, judgement } = inquiry;
    const { board, hits } = survey;
    const survivors = new Map();
    const toTry = [];
    for (const mutant of mutants.filter((one) => board.switches.has(one))) {
        const proof = neverDiffers(survey, mutant)
            ? board.switches.get(mutant)?.watch?.proof
            : undefined;
        if (proof === 'exact')
            judgement.outcomes.set(mutant, { status: 'missed' });
        else if (proof === 'likely')
            survivors.set(mutant, { tests: hits.ran(mutant), files: new Set() });
        else
            toTry.push(mutant);
        if (toTry.at(-1) !== mutant)
            onTried(mutant);
    }
    const obstacle = toTry.length > 0 ? await prepare(inquiry, survey) : undefined;
    if (obstacle)
        job.host.log(`\`${survey.step.label}\` cannot run single tests: ${obstacle}`);
    const crew = createCrew(inquiry, survey, obstacle ? [] : toTry);
    let interruption;
    try {
        await crew.tryAll(onTried).catch((error) => {
            if (!(error instanceof Interruption) || error.stop !== 'budget')
                throw error;
            // The time that was kept back goes to making sure of what has been found.
            interruption = error;
            baseline.limits.reserve = 0;
        });
    }
    finally {
        accept(inquiry, crew, survivors);
        await crew.close();
    }
    job.host.phase?.('confirmation');
    // In the order of `mutants`, whichever worker finished first.
    const ordered = mutants
        .filter((mutant) => survivors.has(mutant))
        .map((mutant) => [mutant, survivors.get(mutant)]);
    await confirmSurvivors(inquiry, survey, new Map(ordered));
    if (interruption)
        throw interruption;
    return mutants.filter((mutant) => !judgement.outcomes.has(mutant));
}

;// CONCATENATED MODULE: ./.build/engine/reach.js



const NOT_BUILT = 'it is not built on this platform, or with these features';
/** A pass proves that nothing set the change off. A failure gets a second chance on a flaky suite. */
async function passesWith({ job, baseline }, versions) {
    const passes = async () => (await runSuite(job, baseline.suite, versions, baseline.limits)).passed;
    return (await passes()) || (baseline.flaky.size > 0 && (await passes()));
}
function evidentlyBuilt({ job, baseline }, file, region) {
    return job.order.some((other) => other.file === file &&
        other.site &&
        other.site.start >= region.start &&
        other.site.end <= region.end &&
        baseline.sightOf(other).ran);
}
/** Mutants in a conditional region that this platform does not compile at all. */
async function notBuilt(inquiry, mutants) {
    const found = new Set();
    const regions = groupBy(mutants, ({ file, conditional }) => conditional && `${conditional.start} ${file}`);
    for (const members of regions.values()) {
        const region = members[0]?.conditional;
        if (region && evidentlyBuilt(inquiry, members[0].file, region))
            continue;
        const versions = region && perFile(inquiry.job, members, (target) => target.broken(region));
        if (versions && (await passesWith(inquiry, versions)))
            for (const one of members)
                found.add(one);
    }
    return found;
}
async function recordUnreached(inquiry, mutants, isLoaded) {
    const { job, baseline, judgement } = inquiry;
    const absent = await notBuilt(inquiry, mutants);
    for (const mutant of mutants) {
        const { language } = targetOf(job, mutant.file);
        const loaded = isLoaded(mutant);
        judgement.outcomes.delete(mutant);
        if (!loaded && baseline.suite.languages?.includes(language) === false) {
            judgement.unrunnable = true;
            judgement.unassessed.set(mutant, `the test command runs no ${language} code`);
        }
        else if (absent.has(mutant)) {
            judgement.unassessed.set(mutant, NOT_BUILT);
        }
        else {
            const reason = loaded === false ? 'file-not-loaded' : 'line-not-run';
            judgement.outcomes.set(mutant, { status: 'unreached', reason });
        }
    }
}
/** Settles the mutants whose probes never fired, with one run that has traps on all of them. */
async function settleUnprobed(inquiry, mutants) {
    const { job, baseline } = inquiry;
    const isLoaded = (mutant) => baseline.sightOf(mutant).loaded;
    const silent = mutants.filter((mutant) => baseline.sightOf(mutant).ran === false || isLoaded(mutant) === false);
    if (silent.length === 0)
        return;
    const traps = perFile(job, silent, (target, own) => target.trapped(own.some((mutant) => isLoaded(mutant) === false) ? 'load' : sitesOf(own)));
    const certain = silent.every((mutant) => baseline.sightOf(mutant).certain);
    if (certain || (await passesWith(inquiry, traps)))
        return recordUnreached(inquiry, silent, isLoaded);
    baseline.marks = false;
    baseline.survey = undefined;
    job.host.note('The tests run code where probes cannot report, as in a container, so slower traps tell which.');
}
/** Tells the survivors that no probe vouches for into missed and unreached. */
async function settleSurvivors(inquiry, survivors) {
    const { job, baseline, judgement } = inquiry;
    const unproven = survivors.filter((mutant) => {
        const { ran, loaded } = baseline.sightOf(mutant);
        return !(mutant.site ? ran : loaded);
    });
    for (const [path, own] of groupBy(unproven, ({ file }) => file)) {
        const { seesLoading } = targetOf(job, path);
        const springs = async (mutants, where) => !(await passesWith(inquiry, perFile(job, mutants, (target) => target.trapped(where ?? sitesOf(mutants)))));
        const loaded = seesLoading ? await springs(own, 'load') : undefined;
        const unreached = loaded === false ? own : [];
        for (const atSite of loaded === false ? [] : groupBy(own, versions_placeOf).values()) {
            if (atSite[0]?.site && !(await springs(atSite)))
                unreached.push(...atSite);
        }
        for (const mutant of own)
            judgement.outcomes.set(mutant, { status: 'missed' });
        await recordUnreached(inquiry, unreached, () => loaded);
    }
    for (const mutant of survivors)
        if (!unproven.includes(mutant))
            judgement.outcomes.set(mutant, { status: 'missed' });
}
/** No probe or trap stands for a constant, but one that is not even built was not missed. */
async function settleSiteless(inquiry, mutants) {
    const { outcomes, unassessed } = inquiry.judgement;
    const missed = mutants.filter((one) => !one.site && outcomes.get(one)?.status === 'missed');
    for (const mutant of await notBuilt(inquiry, missed)) {
        outcomes.delete(mutant);
        unassessed.set(mutant, NOT_BUILT);
    }
}

;// CONCATENATED MODULE: ./.build/engine/verdict.js
const invalid = (detail, needsRepeat) => ({
    outcome: { status: 'invalid', detail },
    needsRepeat,
});
/** What one run with a mutant shows. An exit code is not a verdict: only a test may catch. */
function rule({ passed, endedBy, step, reading }, { ran }, hidesChecker) {
    const { tests, failedTest, rejection } = reading;
    // A test that failed has caught the mutant, even if a later one hangs.
    if (endedBy && !(failedTest && ran))
        return { outcome: { status: 'timeout', reason: endedBy } };
    if (passed) {
        if (ran !== false)
            return { outcome: { status: 'missed' } };
        return { outcome: { status: 'unreached', reason: 'line-not-run' }, needsRepeat: true };
    }
    if (step.kind === 'build')
        return invalid(rejection ?? `\`${step.label}\` failed`);
    if (rejection && (!failedTest || ran === false))
        return invalid(rejection);
    if (ran === false)
        return invalid(`\`${step.label}\` failed before the mutated code ran`, true);
    if (step.kind === 'opaque' && tests === 'passed') {
        return invalid(`the tests passed, and something else in \`${step.label}\` failed`, true);
    }
    if (step.kind === 'opaque' && hidesChecker && tests !== 'failed') {
        return invalid(`\`${step.label}\` failed, with no sign that a test did`, true);
    }
    return { outcome: { status: 'caught', caughtBy: failedTest }, needsRepeat: true };
}

;// CONCATENATED MODULE: ./.build/engine/trial.js
// The plain engine, which defines the truth: plant one mutant, run the whole command.





const HIDDEN_FAILURES = 3;
/** A failure that may be chance must come this many times in a row. */
function failuresNeeded({ flaky }, failedTest) {
    if (flaky.size === 0)
        return 2;
    return failedTest === undefined || flaky.has(failedTest) ? 8 : 3;
}
/** A hang that kept a core busy had its time. One that did not may have been starved of it. */
function hadItsTime({ cpuSeconds, seconds }) {
    return cpuSeconds > 0.7 * seconds;
}
function plantingOf(job, { marks }, mutant) {
    if (marks)
        return withProbes(job, [mutant], mutant);
    return {
        versions: perFile(job, [mutant], (target) => target.mutated(mutant.edit)),
        sightOf: () => ({}),
    };
}
function isShaky(baseline, { outcome, run, repeats }) {
    const failed = outcome.status === 'caught' || (outcome.status === 'invalid' && repeats > 1);
    return failed && repeats < failuresNeeded(baseline, run.reading.failedTest);
}
async function tryMutant(job, baseline, mutant) {
    const { versions, sightOf } = plantingOf(job, baseline, mutant);
    const { limits } = baseline;
    let { suite } = baseline;
    let buildStands = true;
    let hidden = 0;
    const failedTests = [];
    for (let repeats = 1;; repeats++) {
        let run = await runSuite(job, suite, versions, limits);
        if (run.endedBy === 'time' && !hadItsTime(run)) {
            run = await runSuite(job, suite, versions, {
                ...limits,
                seconds: job.timeout ?? 2 * limits.seconds,
            });
        }
        const sight = sightOf(mutant, run.fired);
        // Build output that git tracks is put back after each run, so this repeat had no mutant.
        if (suite.steps.length < baseline.suite.steps.length && !isSeen(sight)) {
            ({ suite } = baseline);
            buildStands = false;
            repeats--;
            continue;
        }
        if (hidesFailure(run) && !baseline.printsFailure) {
            // A command that retries a flaky test looks the same, but not every time.
            if (++hidden < HIDDEN_FAILURES) {
                repeats--;
                continue;
            }
            throw new UserError(`\`${run.step.label}\` exits with 0 although tests fail, so caught bugs would look missed. A pipe or \`|| true\` in it may hide their exit code: give cmd a command that fails when a test does.`, tailOf(run.output));
        }
        const { outcome, needsRepeat } = rule(run, sight, baseline.hidesChecker);
        if (baseline.partial && (run.passed || run.endedBy))
            return { outcome: { status: 'untried' }, run, repeats };
        if (run.passed)
            for (const name of failedTests)
                baseline.flaky.add(name);
        else
            failedTests.push(run.reading.failedTest);
        // Only a mark can show that a repeat without the build still had the mutant.
        if (buildStands && isSeen(sight) && run.step.kind !== 'build')
            suite = onceBuilt(suite);
        if (needsRepeat && repeats < failuresNeeded(baseline, run.reading.failedTest))
            continue;
        if (run.passed && sight.loaded === false) {
            throw new UserError(`The tests passed without loading ${mutant.file}, which they loaded before. Something replays cached results, or keeps old code running: turn that cache or daemon off in cmd.`, tailOf(run.output));
        }
        return { outcome, run, repeats };
    }
}

;// CONCATENATED MODULE: ./.build/engine/controls.js



const ATTEMPTS = 3;
/**
 * Runs the tests on the user's own files, which also rebuilds whatever held a mutant. Returns when
 * they pass; if they never do, the failures since they last passed mean nothing.
 */
async function runControl(job, baseline, limits) {
    const failedTests = [];
    for (;;) {
        const run = await runSuite(job, baseline.suite, [], { ...limits, seconds: 2 * limits.seconds });
        if (run.passed)
            break;
        if (failedTests.push(run.reading.failedTest) === ATTEMPTS) {
            throw new UserError('The tests passed at first and now fail without any mutant, so their catches cannot be trusted. A service that they need may have stopped, or a mutant left bad state behind: make the tests set up what they need, and run again.', tailOf(run.output));
        }
    }
    for (const name of failedTests)
        baseline.flaky.add(name);
}
function describeFlakiness({ flaky }) {
    const names = [...flaky].filter(Boolean).slice(0, 3).join(', ');
    return `The tests are flaky${names && ` (${names})`}: they both failed and passed on the same code. Each catch was repeated to rule out chance.`;
}

;// CONCATENATED MODULE: ./.build/engine/related.js



/** Gives a catch by related tests, which pass without the mutant; otherwise nothing. */
function relatedTrials(job, baseline) {
    const controls = new Map();
    return async (mutant) => {
        const { steps } = baseline.suite;
        const last = steps.at(-1);
        const launch = job.engine === 'auto' &&
            last?.related?.(mutant.file, baseline.output, job.hints.catchers.get(mutant.id));
        if (!last || !launch || !baseline.marks || controls.get(launch.command) === false)
            return undefined;
        const suite = { ...baseline.suite, steps: [...steps.slice(0, -1), relaunch(last, launch)] };
        const trial = await tryMutant(job, { ...baseline, suite, partial: true }, mutant);
        if (trial.outcome.status !== 'caught')
            return undefined;
        if (!controls.has(launch.command))
            controls.set(launch.command, (await runSuite(job, suite, [], baseline.limits)).passed);
        return controls.get(launch.command) ? trial : undefined;
    };
}

;// CONCATENATED MODULE: ./.build/engine/trials.js
// Tries one group's mutants. A failure counts only once the tests have been seen to pass after it.







/** So that an outage which begins and ends during the trials is seen, and a lasting one early. */
const MOST_FAILURES_UNCHECKED = 12;
function refuseIfAllRejected(trials) {
    const [first] = trials;
    const rejected = ({ outcome, run }) => outcome.status === 'invalid' && run.step.kind === 'opaque';
    if (!first || !trials.every(rejected))
        return;
    throw new UserError(`\`${first.run.step.label}\` rejected every mutant before a test could judge it. It probably runs a linter or a type checker: give cmd a command that only builds and tests.`, tailOf(first.run.output));
}
/** `mutants` may be a queue that other workers take from too. */
async function runTrials(inquiry, mutants, onTried) {
    const { job, baseline, judgement } = inquiry;
    const trials = new Map();
    const tryRelated = relatedTrials(job, baseline);
    let unchecked = [];
    function acceptUnchecked() {
        for (const mutant of unchecked) {
            const trial = trials.get(mutant);
            if (trial && !isShaky(baseline, trial))
                judgement.outcomes.set(mutant, trial.outcome);
        }
        unchecked = [];
    }
    async function control(reserve = baseline.limits.reserve) {
        await runControl(job, baseline, { ...baseline.limits, reserve });
        acceptUnchecked();
    }
    async function tryEach(batch) {
        const survivors = [];
        for (const mutant of batch) {
            const trial = (await tryRelated(mutant)) ?? (await tryMutant(job, baseline, mutant));
            onTried(mutant);
            job.host.onTestOutput?.(trial.run.output);
            trials.set(mutant, trial);
            if (trial.outcome.status === 'missed' && !baseline.marks)
                survivors.push(mutant);
            else
                unchecked.push(mutant);
            if (trial.run.passed)
                acceptUnchecked();
            else if (unchecked.length >= MOST_FAILURES_UNCHECKED)
                await control();
        }
        await settleSurvivors(inquiry, survivors);
    }
    /** Withdraws the catches that were accepted before the suite proved flaky. */
    function withdrawShaky() {
        const shaky = [...trials]
            .filter(([, trial]) => isShaky(baseline, trial))
            .map(([mutant]) => mutant);
        for (const mutant of shaky)
            judgement.outcomes.delete(mutant);
        return shaky;
    }
    try {
        await tryEach(mutants);
        await control(0);
        for (let shaky = withdrawShaky(); shaky.length > 0; shaky = withdrawShaky()) {
            await tryEach(shaky);
            await control(0);
        }
        await settleSiteless(inquiry, [...trials.keys()]);
    }
    catch (error) {
        // The budget has kept time back for this.
        if (error instanceof Interruption && error.stop === 'budget')
            await control(0);
        throw error;
    }
    finally {
        withdrawShaky();
        if (baseline.flaky.size > 0)
            job.host.note(describeFlakiness(baseline));
    }
    return trials;
}

;// CONCATENATED MODULE: ./.build/engine/plain.js






/** With fewer mutants each, a copy and its control cost more than they save. */
const LEAST_PER_WORKER = 2;
function relocate(suite, from, to) {
    const root = new RegExp(`${from.replace(/[^\w]/g, '\\$&')}(?![\\w.-])`, 'g');
    const moved = (text) => text.replace(root, () => to);
    const steps = suite.steps.map((step) => ({
        ...step,
        command: moved(step.command),
        cwd: moved(step.cwd),
        env: Object.fromEntries(Object.entries(step.env).map(([name, value]) => [name, value && moved(value)])),
        // It would name the first tree.
        related: undefined,
    }));
    return { ...suite, steps };
}
/** One inquiry per worker, once unmutated runs side by side have shown that they keep apart. */
async function openWorkers(first, mutants) {
    const { job, baseline } = first;
    const count = Math.min(job.jobs, Math.floor(mutants.length / LEAST_PER_WORKER));
    if (count < 2)
        return [first];
    if (!baseline.marks) {
        job.host.log('Using one worker: without probes, nothing proves that the tests load a copy.');
        return [first];
    }
    // The code that the baseline saw run must be seen to run in each copy.
    const files = new Set(mutants.map(({ file }) => file));
    const witnesses = job.order.filter((mutant) => files.has(mutant.file) && isSeen(baseline.sightOf(mutant)));
    await job.workspace.runWith([], async () => undefined);
    const workers = [first];
    for (let number = 1; number < count; number++) {
        const workspace = await job.openCopy(number);
        const suite = relocate(baseline.suite, job.workspace.root, workspace.root);
        workers.push({ ...first, job: { ...job, workspace }, baseline: { ...baseline, suite } });
    }
    const controls = await shareOut([], workers, async (worker) => {
        const { versions, sightOf } = withProbes(worker.job, witnesses);
        const limits = { ...baselineLimits(job), reserve: baseline.limits.reserve };
        const run = await runSuite(worker.job, worker.baseline.suite, versions, limits);
        const seen = witnesses.filter((mutant) => isSeen(sightOf(mutant, run.fired)));
        const loadsItsOwn = seen.length > 0 && witnesses.every((mutant) => !mutant.site || seen.includes(mutant));
        return { run, loadsItsOwn };
    });
    if (controls.some(({ run }) => !run.passed))
        job.host.note(COLLISION);
    else if (controls.some(({ loadsItsOwn }) => !loadsItsOwn)) {
        job.host.note('Using one worker: the tests were not seen to run the code in a copy of the tree.');
    }
    else {
        // Workers that share cores are slower than the baseline was. A copy's first build says nothing.
        const limits = controls.map(({ run }) => mutantLimits(job, run).seconds);
        const seconds = Math.max(baseline.limits.seconds, Math.min(...limits));
        for (const worker of workers.slice(1))
            worker.baseline.limits = { ...baseline.limits, seconds };
        return workers;
    }
    return [first];
}
async function runPlainTrials(inquiry, mutants, onTried) {
    const { baseline, judgement } = inquiry;
    const workers = await openWorkers(inquiry, mutants);
    const results = await shareOut(mutants, workers, (worker, queue) => runTrials(worker, queue, onTried));
    const trials = results.flatMap((own) => [...own]);
    // A failure that came and went may have been a collision, so then every failure is tried alone.
    const mayHaveCollided = workers.length > 1 && baseline.flaky.size > 0;
    const mayHaveStarved = ({ run }) => workers.length > 1 && run.endedBy === 'time';
    const doubtful = trials.filter(([, trial]) => (mayHaveCollided && !trial.run.passed) || mayHaveStarved(trial) || isShaky(baseline, trial));
    for (const [mutant] of doubtful)
        judgement.outcomes.delete(mutant);
    if (doubtful.length > 0)
        await runTrials(inquiry, doubtful.map(([mutant]) => mutant), onTried);
    refuseIfAllRejected(trials.map(([, trial]) => trial));
}

;// CONCATENATED MODULE: ./.build/engine/index.js










/** The closing control may be slower than the baseline was. */
const CONTROL_MARGIN = 1.5;
/** The fast engine must still confirm its survivors. */
const CONFIRMING_MARGIN = 3;
function progressCounter(host, total) {
    const began = performance.now();
    const tried = new Set();
    return (mutant) => {
        if (tried.has(mutant))
            return;
        const done = tried.add(mutant).size;
        const secondsLeft = ((performance.now() - began) / 1000 / done) * (total - done);
        host.progress({ done, total, secondsLeft });
    };
}
/** Takes the fast engine's switches out of the build output, however late it is. */
async function rebuild({ job, baseline }) {
    const { survey, suite, limits } = baseline;
    if (!survey)
        return;
    job.host.phase?.('rebuild');
    const launch = survey.path.rebuild;
    const own = launch ? [{ ...relaunch(survey.step, launch), kind: 'build' }] : [];
    const steps = [...suite.steps, ...own];
    await runBuilds({ ...job, deadline: Infinity }, { ...suite, steps }, [], limits);
}
async function tryGroup(inquiry, mutants, onTried) {
    const { job, baseline, judgement } = inquiry;
    const { survey, slowBecause } = baseline;
    if (slowBecause && mutants.length > 0)
        job.host.log(`Running the whole command for each mutant: ${slowBecause}.`);
    job.host.phase?.('trials');
    if (!survey)
        return runPlainTrials(inquiry, mutants, onTried);
    try {
        // A flaky suite needs the plain engine's repeats.
        const rest = baseline.flaky.size > 0 ? mutants : await runFastTrials(inquiry, survey, mutants, onTried);
        job.host.phase?.('plain trials');
        if (rest.length > 0) {
            job.host.log(`Running the whole command for ${rest.length} of the mutants, which the fast path could not settle.`);
            return await runPlainTrials(inquiry, rest, onTried);
        }
        await rebuild(inquiry);
    }
    finally {
        for (const mutant of mutants) {
            if (judgement.outcomes.get(mutant)?.status !== 'missed')
                continue;
            judgement.outcomes.set(mutant, explainSurvivor(job.workspace.root, survey, mutant));
        }
    }
}
/** `unfinished` holds the groups that have been probed, until their trials are over. */
async function judgeAll(job, judgement, unfinished) {
    for (const group of job.groups) {
        job.host.phase?.('probe run');
        const baseline = await establishBaseline(job, group);
        baseline.limits.reserve =
            (baseline.survey ? CONFIRMING_MARGIN : CONTROL_MARGIN) * baseline.seconds + 0.5;
        const inquiry = { job, baseline, judgement };
        unfinished.set(group, inquiry);
        await settleUnprobed(inquiry, group.mutants);
    }
    const open = job.order.filter((mutant) => !judgement.outcomes.has(mutant) && !judgement.unassessed.has(mutant));
    judgement.chosen = open.slice(0, job.max || undefined);
    const chosen = (0,model_shard/* shareOf */.t)(judgement.chosen, job.shard);
    const onTried = progressCounter(job.host, chosen.length);
    for (const [group, inquiry] of unfinished) {
        const own = new Set(group.mutants);
        await tryGroup(inquiry, chosen.filter((mutant) => own.has(mutant)), onTried);
        unfinished.delete(group);
    }
}
/** Baseline and probe run, then trials between controls. An interruption keeps what is sure. */
async function judgeMutants(job) {
    const judgement = { outcomes: new Map(), unassessed: new Map() };
    const unfinished = new Map();
    try {
        await judgeAll(job, judgement, unfinished).catch(async (error) => {
            if (error instanceof Interruption && error.stop === 'budget')
                for (const inquiry of unfinished.values())
                    await rebuild(inquiry);
            throw error;
        });
    }
    catch (error) {
        if (!(error instanceof Interruption))
            throw error;
        judgement.stopped = error.stop;
    }
    for (const [{ id }, outcome] of judgement.outcomes) {
        if (outcome.status === 'caught' && outcome.caughtBy)
            remember(job.hints.catchers, id, outcome.caughtBy);
    }
    job.host.phase?.('clean-up');
    return judgement;
}

;// CONCATENATED MODULE: ./.build/model/host.js
function noting(host) {
    const notes = [];
    const note = (sentence) => {
        if (notes.includes(sentence))
            return;
        notes.push(sentence);
        host.log(sentence);
    };
    return { ...host, note, notes };
}

;// CONCATENATED MODULE: ./.build/mutate/identity.js

function hash(text) {
    return (0,external_node_crypto_namespaceObject.createHash)('sha256').update(text).digest('hex').slice(0, 8);
}
const nameOf = (node) => node?.text.replace(/\s+/g, ' ') ?? '';
const namesInside = new WeakMap();
/** The dotted name of the classes and named functions round a site. */
function functionName({ outer }) {
    if (!outer)
        return '';
    let name = namesInside.get(outer);
    if (name === undefined) {
        name = [functionName(outer), nameOf(outer.parts.name)].filter(Boolean).join('.');
        namesInside.set(outer, name);
    }
    return name;
}
/** The touched sites and all that bear on their ids: those under the same top-level name. */
function bearingOn(sites, isTouched) {
    const ownName = ({ role, parts }) => role === 'function' || role === 'class' ? nameOf(parts.name) : '';
    const topName = (site) => (functionName(site) || ownName(site)).split('.', 1)[0];
    const names = new Set(sites.filter(isTouched).map(topName));
    return sites.filter((site) => names.has(topName(site)));
}
/**
 * What each candidate's id is a hash of: its function, its edit, and how many like it come before.
 * Given all of a file's candidates, this depends neither on line numbers nor on the change.
 */
function identities(text, candidates) {
    const seen = new Map();
    return new Map(candidates.map((candidate) => {
        const { site, operator, shown } = candidate;
        const edit = `${text.slice(shown.start, shown.end)}\0${shown.text}`.replace(/\s+/g, '');
        const key = `${functionName(site)}\0${operator}\0${edit}`;
        const occurrence = seen.get(key) ?? 0;
        seen.set(key, occurrence + 1);
        return [candidate, `${key}\0${occurrence}`];
    }));
}
/** Eight digits can collide in a large plan; the later mutant then takes another id. */
function claimId(id, taken) {
    while (taken.has(id))
        id = hash(id);
    taken.add(id);
    return id;
}

;// CONCATENATED MODULE: ./.build/mutate/sample.js

/** Groups in order of first appearance. */
function sample_groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return [...groups.values()];
}
/** The first of each group, then the second of each, and so on. */
function interleave(groups) {
    const rounds = [];
    for (const group of groups)
        group.forEach((item, round) => (rounds[round] ??= []).push(item));
    return rounds.flat();
}
/**
 * An order whose every prefix is spread over files, then lines, then operators. Ties go by a hash
 * of seed and id, so a push that only moves lines keeps the sample.
 */
function spreadOrder(mutants, seed) {
    const shuffled = mutants
        .map((mutant) => ({ mutant, rank: hash(`${seed}\0${mutant.id}`) + mutant.id }))
        .sort((a, b) => (a.rank < b.rank ? -1 : 1))
        .map(({ mutant }) => mutant);
    const spreadLine = (onLine) => interleave(sample_groupBy(onLine, ({ operator }) => operator));
    const spreadFile = (inFile) => interleave(sample_groupBy(inFile, ({ line }) => line).map(spreadLine));
    return interleave(sample_groupBy(shuffled, ({ file }) => file).map(spreadFile));
}

;// CONCATENATED MODULE: ./.build/model/language.js
/**
 * The labels that a language's query may put on a node. Any other capture in the same pattern is
 * a part of that site, and `@keep.OPERATOR` forbids one operator on one node.
 *
 * `@arid.REASON` marks code whose mutants are worth no reviewer's time; see `AridReason`.
 *
 * These labels, which may share a pattern, say where probes go. A mutant gets the innermost site
 * that holds it, so the code inside a site must never run without its start having run.
 * - `@probe.FORM`: a site. Of several with the same extent, the earliest pattern gives the form.
 * - `@keep.probe`: no site after all, whatever another pattern says.
 * - `@sealed`: no site lies inside; this node or one round it stands for the code there.
 * - `@static`: code that no site stands for, such as a constant that the compiler works out.
 * - `@conditional`: code that only some platforms or features build.
 */
const ROLES = [
    // What operators change.
    'comparison', // parts: operator
    'arithmetic', // parts: left, operator, right
    'logic', // parts: operator
    'negation', // parts: operator
    'boolean',
    'number',
    'returned', // a returned value; parts: statement
    'callee', // the name of a function that has an opposite
    'jump', // a `break` or `continue` keyword
    'condition', // of an `if`, an `unless`, a ternary or a comprehension's filter
    'loopCondition',
    'call', // a call whose value is not used
    'raise', // parts: operand, where the spelling needs it
    'optional', // a call or access that gives none for none, as `a?.b`; parts: operator
    'fallback', // a value with a default for none, as `a ?? b`; parts: left, right
    'range', // parts: operator
    'pattern', // a regex literal, or a string literal that a regex call is given as its pattern
    'string', // a literal with no interpolation
    'body', // of a named function, or its first statement; `emptyBody` shows the whole as replaced
    // Regions. Nothing is changed inside a type or a test.
    'function', // parts: name, unless it is anonymous
    'class', // parts: name
    'loop',
    'switch', // anything but a loop that `break` leaves
    'type',
    'test',
    // Facts.
    'comment',
    'invocation', // any call, macro call or construction; parts: arguments (its name is what precedes)
    'guard', // an `if` with no `else`, or a loop; parts: then (its block or statement)
    'binding', // a value that is given a name: assignment, keyword argument, field, default; parts: name
    'errorCheck', // a condition such as `err != nil`; parts: values, if its branch only returns them
    'group', // parentheses; parts: operand
    'sequence', // evidently a string or a list, so its `+` is not arithmetic
    'sequenceName', // the name in a declaration of a variable that holds one
];
/** The nearest region round `site` that has one of these roles. */
function enclosing(site, ...roles) {
    let region = site.outer;
    while (region && !roles.includes(region.role))
        region = region.outer;
    return region;
}
function replace(node, text) {
    return { start: node.startIndex, end: node.endIndex, text };
}
function insert(offset, text) {
    return { start: offset, end: offset, text };
}

;// CONCATENATED MODULE: ./.build/languages/c/probes.js

/** What a mutant or a probe can make GCC say. Unlike Clang, it has no name for all warnings. */
const WARNINGS = `pragmas pedantic declaration-after-statement overlength-strings unused-variable
  unused-parameter unused-function unused-value unused-result unused-but-set-variable
  unused-but-set-parameter unused-const-variable unused-macros parentheses dangling-else empty-body
  logical-not-parentheses logical-op type-limits tautological-compare bool-compare address
  int-in-bool-context duplicated-cond duplicated-branches return-type implicit-fallthrough
  switch-unreachable uninitialized maybe-uninitialized array-bounds stringop-overflow
  stringop-overread stringop-truncation format-overflow format-truncation nonnull null-dereference
  restrict use-after-free free-nonheap-object dangling-pointer div-by-zero overflow strict-overflow
  conversion sign-conversion sign-compare shift-count-overflow shift-count-negative shift-overflow
  aggressive-loop-optimizations infinite-recursion alloc-size-larger-than memset-transposed-args
  misleading-indentation zero-as-null-pointer-constant missing-declarations redundant-decls
  stack-protector inline suggest-attribute=const suggest-attribute=pure suggest-attribute=noreturn`;
const SILENCER = [
    '#if defined(__clang__)',
    '#pragma clang diagnostic ignored "-Weverything"',
    '#elif defined(__GNUC__)',
    ...WARNINGS.split(/\s+/).map((name) => `#pragma GCC diagnostic ignored "-W${name}"`),
    '#endif',
    '#line 1\n',
].join('\n');
/** In octal, because a hexadecimal escape would swallow the digits after it. */
function stringLiteral(text) {
    const bytes = [...Buffer.from(text)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`);
    return `"${bytes.join('')}"`;
}
/** Where statements start that may belong to a macro before them: `for_each(item) use(item);`. */
function afterMacros(root) {
    const starts = new Set();
    for (const block of root.descendantsOfType(['compound_statement', 'case_statement'])) {
        const items = block.hasError ? block.namedChildren.filter((n) => n.type !== 'comment') : [];
        items.forEach(({ type, startIndex }, index) => {
            if (items[index - 1]?.hasError && type !== 'declaration')
                starts.add(startIndex);
        });
    }
    return starts;
}
const instrumentation = {
    runtime: 'c/probe.h',
    writerFor({ root, text, id, runtime }) {
        const name = `bugbait_${id}`;
        const governed = afterMacros(root);
        // A file without functions may be a table that is included in the middle of an expression.
        const hasCode = root.descendantsOfType('compound_statement').length > 0;
        return {
            seesLoading: hasCode,
            silencers: hasCode ? [insert(0, SILENCER)] : [],
            define({ folder = '', keyLimit, loadKey }) {
                const onLoad = `__attribute__((constructor)) static void HELPER_load(void) { HELPER(${loadKey}); }`;
                const helper = runtime
                    .slice(runtime.indexOf('#ifndef'))
                    .replace('ON_LOAD', loadKey === undefined ? '' : onLoad)
                    .replace('KEY_LIMIT', String(keyLimit))
                    .replace('FOLDER', () => stringLiteral(folder))
                    .replaceAll('HELPER', name);
                return hasCode ? [insert(0, `${helper}#line 1\n`)] : [];
            },
            wrap({ form, start }, key) {
                const call = `${name}(${key})`;
                if (form === 'body')
                    return [`{ ${call}; `, ' }'];
                const isAlone = form === 'branch' || governed.has(start);
                return [isAlone ? `if (${call}, 0) {} else ` : `${call}; `, ''];
            },
            breakBuild({ start }) {
                const directive = /(\\\r?\n|\/\*[^]*?\*\/|[^\r\n])*/y;
                directive.lastIndex = start;
                directive.exec(text);
                const end = directive.lastIndex;
                const next = text.indexOf('\n', end) + 1;
                // A stray character moves no line, but before a directive it would hide that.
                const isDirective = /^[ \t]*(#|\/\*)/.test(text.slice(next, next + 200));
                return isDirective ? insert(end, '\n#error built') : insert(next, '@');
            },
        };
    },
};

;// CONCATENATED MODULE: ./.build/languages/c/query.js
const STATEMENTS = `(expression_statement) (return_statement) (if_statement) (switch_statement)
  (while_statement) (do_statement) (for_statement) (for_range_loop) (break_statement)
  (continue_statement) (throw_statement) (co_return_statement) (co_yield_statement)`;
const BLOCK_ITEMS = `${STATEMENTS} (declaration declarator: (init_declarator))`;
const FUNCTION = `[(function_declarator) (pointer_declarator) (reference_declarator) (operator_cast)]`;
/** An include guard, and the `extern "C" {` whose `#endif` the parser misplaces. */
const NO_CHOICE = String.raw `^#\\s*(ifndef|if\\s*!\\s*defined)\\W*(\\w+)\\b[^#]*#\\s*define\\s+\\2\\b|^#.*__cplusplus.*\\s+extern\\s*.C.\\s*[{]\\s*#`;
const query = String.raw `
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(assignment_expression left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||" "and" "or"] @operator) @logic
(unary_expression operator: ["!" "not"] @operator) @negation
[(true) (false)] @boolean
(number_literal) @number
(return_statement (_) @returned) @statement
((call_expression function: (qualified_identifier scope: (_) @_scope name: (identifier) @callee)
  arguments: (argument_list (_))) (#eq? @_scope "std"))
(call_expression function: (identifier) @callee (#any-of? @callee "fmax" "fmin"))
(break_statement "break" @jump)
(continue_statement "continue" @jump)
(if_statement condition: (condition_clause value: (expression) @condition))
(conditional_expression condition: (_) @condition consequence: (_))
(while_statement condition: (condition_clause value: (expression) @loopCondition))
(do_statement condition: (parenthesized_expression (_) @loopCondition))
(for_statement condition: (_) @loopCondition)
(expression_statement (call_expression) @call)
(throw_statement) @raise
(string_literal) @string
(function_definition declarator: ${FUNCTION} body: (compound_statement) @body)
((call_expression function: (_) @_name
  arguments: (argument_list [(string_literal) (raw_string_literal)] @pattern))
  (#match? @_name "^((std|boost)::w?regex|regcomp|RE2)$"))
((declaration type: (_) @_type declarator: (init_declarator value: [
  (argument_list . [(string_literal) (raw_string_literal)] @pattern)
  (initializer_list . [(string_literal) (raw_string_literal)] @pattern)]))
  (#match? @_type "^(((std|boost)::)?w?regex|RE2)$"))

(do_statement condition: (parenthesized_expression (number_literal) @keep.constant))
((initializer_list . (number_literal) @keep.constant .) (#eq? @keep.constant "0"))

(function_definition declarator: [
  (function_declarator declarator: (_) @name)
  (pointer_declarator declarator: (function_declarator declarator: (_) @name))
  (pointer_declarator declarator: (pointer_declarator declarator: (function_declarator declarator: (_) @name)))
  (reference_declarator (function_declarator declarator: (_) @name))
  (operator_cast type: (_) @name)]) @function
(lambda_expression) @function
(class_specifier name: (_) @name body: (_)) @class
(struct_specifier name: (_) @name body: (_)) @class
[(while_statement) (do_statement) (for_statement) (for_range_loop)] @loop
(switch_statement) @switch

[(template_argument_list) (template_parameter_list) (type_descriptor) (type_definition)
 (enumerator_list) (bitfield_clause) (static_assert_declaration) (sizeof_expression) (decltype)
 (noexcept) (requires_clause) (concept_definition) (explicit_function_specifier) (alignas_qualifier)
 (attribute_specifier) (attribute_declaration) (gnu_asm_expression) (subscript_designator)
 (preproc_include)] @type
(array_declarator size: (_) @type)
(linkage_specification value: (_) @type)
(user_defined_literal (string_literal) @keep.string)
(preproc_if condition: (_) @type)
(preproc_elif condition: (_) @type)
(if_statement "constexpr" condition: (_) @type)
(field_declaration declarator: [(function_declarator) (pointer_declarator declarator: (function_declarator))
  (reference_declarator (function_declarator))] default_value: (_) @type)
((call_expression function: (identifier) @_name) @type (#match? @_name "^_Static_assert$|STATIC_ASSERT$"))
((function_definition declarator: (function_declarator declarator: (identifier) @_name)) @test
  (#match? @_name "^(TYPED_)?TEST(_[FP])?$|^BOOST_\\w+_TEST_CASE$"))
((_ (expression_statement (call_expression function: (identifier) @_name)) @test . (compound_statement))
  (#match? @_name "^(TEST_CASE\\w*|SCENARIO)$"))
((_ (expression_statement (call_expression function: (identifier) @_name)) . (compound_statement) @test)
  (#match? @_name "^(TEST_CASE\\w*|SCENARIO)$"))

(comment) @comment
(parenthesized_expression (_) @operand) @group
(call_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(for_statement body: (_) @then) @guard
(for_range_loop body: (_) @then) @guard
(init_declarator declarator: (identifier) @name value: (_) @binding)
(assignment_expression left: [(identifier) @name (field_expression field: (_) @name)] right: (_) @binding)
(field_declaration declarator: (field_identifier) @name default_value: (_) @binding)
(optional_parameter_declaration declarator: (identifier) @name default_value: (_) @binding)
((expression_statement (binary_expression operator: "<<")) @arid.logging
  (#match? @arid.logging "^((std::)?w?c(err|log)\\b|(\\w+_)?[DVP]?LOG(_\\w+)?\\b|q(Debug|Info|Warning|Critical)\\b)"))
((call_expression function: (_) @_name arguments: (argument_list (identifier) @_stream)) @arid.logging
  (#match? @_name "^(std::)?(v?fprintf|fputs|fflush)$") (#eq? @_stream "stderr"))
; These are not known by a call's name, so their guards need a pattern too. The test must do no work.
((if_statement condition: (condition_clause value: (expression) @arid.logging)
  consequence: [(expression_statement) @_log (compound_statement . (expression_statement) @_log .)] !alternative)
  (#match? @_log "^(std::)?(w?c(err|log)\\s*<<|v?fprintf\\s*\\(\\s*stderr\\b)")
  (#not-match? @arid.logging "[\\w>)\\]]\\s*\\(|\\+\\+|--|<<|>>|[^=!<>]=[^=]"))
[(string_literal) (raw_string_literal) (concatenated_string)] @sequence
((call_expression function: (_) @_name) @sequence
  (#match? @_name "^(std::)?(to_)?w?string$|[.>](str|substr|string)$"))
((_ type: [(qualified_identifier) (type_identifier)] @_type declarator: [
  (identifier) @sequenceName (field_identifier) @sequenceName
  (reference_declarator (identifier) @sequenceName)
  (init_declarator declarator: (identifier) @sequenceName)])
  (#match? @_type "^(std::)?w?string$"))

; Only statements get probes: an expression may have to be constant, or be a macro's argument.
(compound_statement [${BLOCK_ITEMS}] @probe.statement)
(case_statement [${BLOCK_ITEMS}] @probe.statement)
(if_statement consequence: [${STATEMENTS}] @probe.branch)
(else_clause [${STATEMENTS}] @probe.branch)
(_ body: [${STATEMENTS}] @probe.branch)
(labeled_statement [${STATEMENTS}] @probe.branch)
(compound_statement [
  (preproc_if [${STATEMENTS}] @probe.branch) (preproc_ifdef [${STATEMENTS}] @probe.branch)
  (_ alternative: (preproc_else [${STATEMENTS}] @probe.branch))])
(function_definition declarator: ${FUNCTION} body: (compound_statement) @probe.body)
; A pragma must touch its loop.
(_ (preproc_call) . (for_statement) @keep.probe)

((_ (type_qualifier) @_qualifier) @static (#any-of? @_qualifier "constexpr" "consteval" "constinit"))
((declaration (storage_class_specifier) @_class) @static (#eq? @_class "static"))
(case_statement value: (_) @static)
([(preproc_if) (preproc_ifdef)] @conditional (#not-match? @conditional "${NO_CHOICE}"))
[(preproc_else) (preproc_elif) (preproc_elifdef)] @conditional
`;

;// CONCATENATED MODULE: ./.build/languages/c/returns.js

const NUMERIC = /^(std::)?(char|int|float|double|s?size_t|ptrdiff_t|off_t|time_t|u?int(\d+|ptr|max)_t|_Bool)$/;
const HAS_EMPTY_VALUE = /^std::(w?string(_view)?$|(vector|list|deque|(unordered_)?(map|set)|optional|(unique|shared)_ptr)<[^]*>$)/;
const ALREADY_ZERO = /^(NULL|nullptr|false|""|'\\0'|0(\.0*)?[fuUlL]*|\{\s*\}|std::nullopt|[\w:]*string\(\))$/;
/** What the function round `site` returns for nothing: '' if it is void, absent if not evident. */
function zeroOf(site) {
    const definition = enclosing(site, 'function')?.node;
    const declarator = definition?.childForFieldName('declarator');
    if (declarator?.type === 'pointer_declarator')
        return 'NULL';
    if (!/^(function|lambda)_declarator$/.test(declarator?.type ?? ''))
        return undefined;
    const trailing = declarator?.namedChildren.find(({ type }) => type === 'trailing_return_type');
    const type = trailing?.lastNamedChild ?? definition?.childForFieldName('type');
    if (!type)
        return undefined;
    if (type.text === 'void')
        return '';
    if (type.text === 'bool')
        return 'false';
    if (type.type === 'sized_type_specifier' || NUMERIC.test(type.text))
        return '0';
    return HAS_EMPTY_VALUE.test(type.text) ? '{}' : undefined;
}
/** `NULL` needs a header. */
const spelled = (zero) => (zero === 'NULL' ? '0' : zero);
const lineBreaksOf = ({ text }) => text.match(/\r?\n/g)?.join('') ?? '';
function emptyReturn(site) {
    const { node } = site;
    const zero = zeroOf(site);
    // A directive inside the value may pair with one outside it.
    if (!zero || ALREADY_ZERO.test(node.text) || /^\s*#/m.test(node.text))
        return undefined;
    return { shown: replace(node, zero), written: replace(node, spelled(zero) + lineBreaksOf(node)) };
}
function emptyBody(site) {
    const { node } = site;
    const zero = zeroOf(site);
    const statements = node.namedChildren.filter(({ isExtra }) => !isExtra);
    if (zero === undefined || statements.length === 0)
        return undefined;
    const [first] = statements;
    const value = first?.type === 'return_statement' && (first.firstNamedChild?.text ?? '0');
    if (value && ALREADY_ZERO.test(value))
        return undefined;
    return {
        shown: replace(node, zero ? `{ return ${zero}; }` : '{}'),
        written: replace(node, `{ return ${spelled(zero)}; ${node.text} }`),
    };
}

;// CONCATENATED MODULE: ./.build/languages/c/refusals.js


/** Calls that give a pointer, an iterator or a point in time, none of which can be added to another. */
const POSITION = /(^|[.>:])(c?r?(begin|end)|data|c_str|now|(str|mem)r?(chr|str)|(lower|upper)_bound)$/;
const declared = new WeakMap();
/** The variables that a function declares as pointers or arrays; or, for the root, the fields. */
function pointersIn(scope, kind) {
    const scopes = declared.get(scope.tree) ?? new Map();
    declared.set(scope.tree, scopes);
    if (!scopes.has(scope.id)) {
        const names = scope
            .descendantsOfType(['pointer_declarator', 'array_declarator'])
            .map((declarator) => declarator.childForFieldName('declarator'))
            .flatMap((name) => (name?.type === kind ? name.text : []));
        scopes.set(scope.id, new Set(names));
    }
    return scopes.get(scope.id);
}
function isPointer(node, site) {
    const field = (name) => node?.childForFieldName(name);
    const isField = (name = '') => pointersIn(site.node.tree.rootNode, 'field_identifier').has(name);
    switch (node?.type) {
        case 'identifier': {
            const scope = enclosing(site, 'function')?.node;
            return (scope && pointersIn(scope, 'identifier').has(node.text)) || isField(node.text);
        }
        case 'field_expression':
            return isField(field('field')?.text);
        case 'pointer_declarator':
            return true;
        case 'pointer_expression':
            return node.text.startsWith('&');
        case 'cast_expression':
            return field('type')?.text.endsWith('*') ?? false;
        case 'call_expression':
            return POSITION.test(field('function')?.text ?? '');
        case 'parenthesized_expression':
            return isPointer(node.firstNamedChild, site);
        case 'binary_expression':
            return field('operator')?.text === '+' && isPointer(field('left'), site);
        default:
            return false;
    }
}
function refusesNumber(site, mutated) {
    const { node } = site;
    const holder = node.parent;
    const field = (name) => holder?.childForFieldName(name);
    const operator = field('operator')?.text ?? '=';
    if (holder?.type === 'case_statement') {
        const labels = holder.parent?.namedChildren.map((arm) => arm.childForFieldName('value')?.text);
        return labels?.some((label) => Number(label) === Number(mutated)) ?? false;
    }
    if (/^[/%]=?$/.test(operator))
        return field('right')?.id === node.id && !parseFloat(mutated);
    if (node.text !== '0')
        return false;
    // Zero is also the null pointer, and no other number is a pointer.
    if (holder?.type === 'return_statement')
        return zeroOf(site) === 'NULL';
    if (holder?.type === 'field_initializer' || holder?.parent?.type === 'field_initializer') {
        const name = holder.parent?.firstNamedChild?.text ?? '';
        return pointersIn(node.tree.rootNode, 'field_identifier').has(name);
    }
    return /^[=!]?=$/.test(operator) && isPointer(field('left') ?? field('declarator'), site);
}
/** Whether the function would run off its end, with no value to return, without this statement. */
function endsFunction(site, statement) {
    const body = enclosing(site, 'function')?.node.childForFieldName('body');
    const last = body?.namedChildren.findLast(({ isExtra }) => !isExtra);
    return zeroOf(site) !== '' && last?.id === statement?.id;
}
/** A statement outside every function is a declaration that a macro hid from the parser. */
function isMisread(site) {
    if (enclosing(site, 'function'))
        return false;
    let outer = site.node.parent;
    while (outer && !outer.type.endsWith('_statement'))
        outer = outer.parent;
    return outer !== null;
}
function refuses(site, mutated) {
    const { role, node, parts } = site;
    if (isMisread(site))
        return true;
    switch (role) {
        case 'arithmetic':
            if (mutated === '/')
                return Number(parts.right?.text) === 0;
            return /^[-+]/.test(mutated) && isPointer(parts.right, site);
        case 'number':
            return refusesNumber(site, mutated);
        case 'call':
            return (node.parent?.parent?.type === 'init_statement' ||
                (/^(std::)?(abort|_?exit)\b/.test(node.text) && endsFunction(site, node.parent)));
        case 'raise':
            return endsFunction(site, node);
        default:
            return false;
    }
}

;// CONCATENATED MODULE: ./.build/languages/c/index.js




const spelling = {
    booleans: ['true', 'false'],
    logic: [
        ['&&', '||'],
        ['and', 'or'],
    ],
    opposites: [['==', '!=']],
    jumps: ['break', 'continue'],
    callees: [
        ['max', 'min'],
        ['fmax', 'fmin'],
        ['max_element', 'min_element'],
        ['any_of', 'all_of'],
    ],
    // C has no `true` without a header.
    force: (condition, value) => `${value ? '1 ||' : '0 &&'} (${condition})`,
    negate: (condition) => `!(${condition})`,
    emptyReturn: emptyReturn,
    emptyBody: emptyBody,
    // Fits a macro that is a statement, and takes no `else` from an `if` round it.
    omit: ({ node }) => `if (1) {} else ${node.text}`,
    patternIn({ type, text, startIndex, endIndex }) {
        const raw = type === 'raw_string_literal';
        const [opening, quote] = [text.indexOf(raw ? '(' : '"') + 1, text.indexOf('"')];
        return { start: startIndex + opening, end: endIndex - (opening - quote), escaped: !raw };
    },
    emptyString: ({ text }) => `${/^(u8|[LuU])?/.exec(text)?.[0]}""`,
};
function member(name, extensions) {
    return {
        name,
        dialects: [{ extensions, grammar: 'cpp', query: query, spelling, refuses: refuses }],
        instrumentation: instrumentation,
        aridCalls: {
            logging: /^(perror|v?syslog|printk|v?warnx?|spdlog\.\w+|(\w+_)?[DV]?LOG(_?[A-Z]+)?)$/,
            timing: /^(u|nano)?sleep$|^Sleep$|(^|\.)sleep_(for|until)$/,
            capacity: /\.(reserve|shrink_to_fit)$|^setvbuf$/,
            flags: /^(DEFINE_(bool|u?int\d+|double|string)|ABSL_FLAG)$/,
            unreachable: /^(assert|__builtin_unreachable|(std\.)?unreachable|(\w+_)?(ASSERT|UNREACHABLE))$/,
        },
        testFiles: /(^test[-_].*|^(unit)?tests?|[-._](unit)?tests?|[a-z\d]Tests?)\.\w+$/,
        generatedFiles: /\.(pb|pb-c|tab|yy)\.\w+$|^(moc|qrc)_/,
        toolFiles: /^(conftest\.c|CMake\w+\.\w+|(catch|catch_amalgamated|doctest|acutest)\.\w+)$/,
    };
}
const c = member('c', ['.c', '.h']);
const cpp = member('cpp', ['.cc', '.cpp', '.cxx', '.c++', '.hh', '.hpp', '.hxx', '.h++']);

;// CONCATENATED MODULE: ./.build/languages/literals.js
// String literals in plain ASCII, which any encoding of a source file can hold.
const PLAIN = /[\w ./:-]/;
/** The UTF-8 bytes of `text` in double quotes, for languages where `\xff` is one byte. */
function bytesLiteral(text) {
    const escaped = [...Buffer.from(text)].map((byte) => {
        const character = String.fromCharCode(byte);
        return PLAIN.test(character) ? character : `\\x${byte.toString(16).padStart(2, '0')}`;
    });
    return `"${escaped.join('')}"`;
}
/** `text` in double quotes, for languages where `\uffff` is one UTF-16 unit. */
function unicodeLiteral(text) {
    return JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

;// CONCATENATED MODULE: ./.build/languages/csharp/syntax.js
const syntax_FUNCTION = /^((method|constructor|destructor|accessor|property|indexer|(conversion_)?operator)_declaration|local_function_statement|lambda_expression|anonymous_method_expression)$/;
function above(node, type) {
    let outer = node.parent;
    while (outer && !type.test(outer.type))
        outer = outer.parent;
    return outer ?? undefined;
}
const functionOf = (node) => above(node, syntax_FUNCTION);
/** `text`, with the line breaks of the node that it replaces. */
const padded = (text, node) => text + node.text.replace(/[^\r\n]/g, '');
/** The type as one line. */
const typeText = (type) => type?.text.replace(/\/\/.*|\/\*[^]*?\*\//g, '').replace(/\s+/g, ' ');
/** What a `return` at `node` must give: `void` for nothing, and no type where it is inferred. */
function resultType(node) {
    let owner = functionOf(node);
    if (owner?.type === 'accessor_declaration') {
        if (owner.childForFieldName('name')?.text !== 'get')
            return 'void';
        owner = functionOf(owner);
    }
    if (!owner || owner.type.endsWith('_expression'))
        return undefined;
    const type = typeText(owner.childForFieldName('returns') ?? owner.childForFieldName('type'));
    if (!type)
        return 'void';
    const isAsync = owner.children.some((one) => one.type === 'modifier' && one.text === 'async');
    return isAsync ? (/<(.*)>/.exec(type)?.[1] ?? 'void') : type;
}

;// CONCATENATED MODULE: ./.build/languages/csharp/probes.js



const probes_SILENCER = '#pragma warning disable\n';
const OWNERS = ['if', 'for', 'foreach', 'while', 'do', 'using', 'lock', 'fixed'].map((keyword) => `${keyword}_statement`);
/** Where the statements start that stand alone after an `if` or a loop, and so need braces. */
function embeddedStarts(root) {
    const inner = (node) => node.namedChildren.flatMap((one) => (/^(preproc|labeled)_/.test(one.type) ? inner(one) : one));
    const statements = root.descendantsOfType(OWNERS).flatMap(inner);
    return new Set(statements.map(({ startIndex }) => startIndex));
}
/** The declared type of each expression body and initial value, by where it starts. */
function valuesIn(root) {
    const types = new Map();
    const asBlocks = [];
    for (const arrow of root.descendantsOfType('arrow_expression_clause')) {
        const value = arrow.namedChildren.find(({ isExtra }) => !isExtra);
        const type = resultType(arrow);
        if (value)
            types.set(value.startIndex, type);
        if (type !== 'void')
            continue;
        // No expression can hold a call that gives nothing, so the body becomes a block.
        const { startIndex } = arrow;
        const end = arrow.parent.endIndex;
        asBlocks.push(insert(startIndex, '/*'), insert(startIndex + 2, '*/{'), insert(end, '}'));
    }
    for (const member of root.descendantsOfType(['variable_declarator', 'property_declaration'])) {
        const owner = member.type === 'variable_declarator' ? member.parent : member;
        const value = member.namedChildren.findLast(({ isExtra }) => !isExtra);
        if (value)
            types.set(value.startIndex, typeText(owner?.childForFieldName('type')));
    }
    return { types, asBlocks };
}
const probes_instrumentation = {
    runtime: 'csharp/probe.cs',
    blocks: ['block', 'declaration_list'],
    writerFor({ root, text, id, runtime }) {
        const name = `_bugbait_${id}`;
        const embedded = embeddedStarts(root);
        const { types, asBlocks } = valuesIn(root);
        const nextLine = (offset) => text.indexOf('\n', offset) + 1 || text.length;
        const restores = root
            .descendantsOfType('preproc_pragma')
            .filter((pragma) => /\brestore\s*($|\/\/)/.test(pragma.text))
            .map(({ startIndex }) => nextLine(text.indexOf('#', startIndex)))
            .filter((offset) => offset < text.length);
        const top = text.startsWith('#!') ? nextLine(0) : 0;
        return {
            seesLoading: false,
            silencers: [top, ...restores].map((offset) => insert(offset, probes_SILENCER)),
            define({ folder = '', keyLimit }) {
                const helper = runtime
                    .slice(runtime.indexOf('\n['))
                    .replace('HELPER', name)
                    .replace('KEY_LIMIT', String(keyLimit))
                    .replace('FOLDER', () => unicodeLiteral(folder));
                return [...asBlocks, insert(text.length, `\n${probes_SILENCER}${helper}`)];
            },
            wrap({ form, start }, key) {
                const hit = `${name}.Hit(${key})`;
                if (form === 'statement')
                    return embedded.has(start) ? [`{ ${hit}; `, ' }'] : [`${hit}; `, ''];
                const type = types.get(start);
                // The cast gives `null`, a lambda or `new()` the type that its place gave it.
                return type === 'void' ? [`${hit}; `, ''] : [`${hit} ? throw null : (${type})(`, ')'];
            },
            breakBuild: ({ start }) => insert(nextLine(text.indexOf('#', start)), '#error built\n'),
        };
    },
};

;// CONCATENATED MODULE: ./.build/languages/csharp/query.js
const STATEMENT = `[(expression_statement) (return_statement) (throw_statement) (if_statement)
  (local_declaration_statement) (for_statement) (foreach_statement) (while_statement) (do_statement)
  (switch_statement) (try_statement) (using_statement) (lock_statement) (fixed_statement)
  (yield_statement) (break_statement) (continue_statement)]`;
const STRING = '[(string_literal) (verbatim_string_literal) (raw_string_literal)]';
const REGEX = String.raw `"(^|\\.)Regex$"`;
const query_query = String.raw `
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(relational_pattern ["<" "<=" ">" ">="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(assignment_expression left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(prefix_unary_expression "!" @operator) @negation
(boolean_literal) @boolean
[(integer_literal) (real_literal)] @number
(return_statement (_) @returned) @statement
(arrow_expression_clause (_) @returned) @statement
((invocation_expression function: (member_access_expression name: (identifier) @callee))
  (#match? @callee "^(Max|Min|Floor|Ceiling|(First|Last)(OrDefault)?|(Starts|Ends)With|(Order|Then)By(Descending)?)$"))
(break_statement "break" @jump)
(continue_statement "continue" @jump)
(if_statement condition: (_) @condition)
(conditional_expression condition: (_) @condition)
(where_clause (_) @condition)
(when_clause (_) @condition)
(catch_filter_clause (_) @condition)
(while_statement condition: (_) @loopCondition)
(do_statement condition: (_) @loopCondition)
(for_statement condition: (_) @loopCondition)
(expression_statement [(invocation_expression) (await_expression (invocation_expression))] @call)
(arrow_expression_clause [(invocation_expression) (await_expression (invocation_expression))] @call)
; Anywhere else, the compiler may count on a throw to end its path.
(if_statement consequence: [(throw_statement) @raise (block (throw_statement) @raise)] !alternative)
(conditional_access_expression "?" @operator) @optional
(binary_expression left: (_) @left operator: "??" right: (_) @right) @fallback
((object_creation_expression type: (_) @_type arguments: (argument_list . (argument ${STRING} @pattern)))
  (#match? @_type ${REGEX}))
((variable_declaration type: (_) @_type (variable_declarator
  (implicit_object_creation_expression (argument_list . (argument ${STRING} @pattern)))))
  (#match? @_type ${REGEX}))
((invocation_expression function: (member_access_expression expression: (_) @_type)
  arguments: (argument_list . (argument) . (argument ${STRING} @pattern)))
  (#match? @_type ${REGEX}))
[(string_literal) (verbatim_string_literal)] @string
(method_declaration body: (block) @body)
(local_function_statement body: (block) @body)

; Without its endless loop, a method would lack a return.
(while_statement condition: (boolean_literal) @keep.constant)
(do_statement condition: (boolean_literal) @keep.constant)
; Which context an await resumes on is nothing that a unit test sees.
((invocation_expression function: (member_access_expression name: (_) @_name)
  arguments: (argument_list (argument (boolean_literal) @keep.constant))) (#eq? @_name "ConfigureAwait"))

(method_declaration name: (_) @name) @function
(constructor_declaration name: (_) @name) @function
(local_function_statement name: (_) @name) @function
(property_declaration name: (_) @name) @function
[(lambda_expression) (anonymous_method_expression) (operator_declaration) (indexer_declaration)
 (conversion_operator_declaration) (destructor_declaration)] @function
(class_declaration name: (_) @name) @class
(struct_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
[(for_statement) (foreach_statement) (while_statement) (do_statement)] @loop
(switch_statement) @switch
[(attribute_list) (global_attribute) (array_type) (enum_declaration) (goto_statement)
 (interpolation_alignment_clause) (preproc_pragma) (preproc_line)] @type
(preproc_if condition: (_) @type)
(preproc_elif condition: (_) @type)
((method_declaration (attribute_list (attribute name: (_) @_name))) @test
  (#match? @_name "(Fact|Theory|^Test|^TestCase|^TestCaseSource|TestMethod|^Benchmark)$"))
((class_declaration (attribute_list (attribute name: (_) @_name))) @test
  (#match? @_name "(TestFixture|TestClass)$"))

(comment) @comment
(invocation_expression arguments: (_) @arguments) @invocation
(object_creation_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(foreach_statement body: (_) @then) @guard
(for_statement body: (_) @then) @guard
(variable_declarator name: (_) @name "=" (_) @binding)
(assignment_expression left: (_) @name operator: "=" right: (_) @binding)
(property_declaration name: (_) @name value: (_) @binding)
(parameter name: (_) @name "=" (_) @binding)
(argument name: (_) @name ":" (_) @binding)
(parenthesized_expression (_) @operand) @group
${STRING} @sequence
(interpolated_string_expression) @sequence
((invocation_expression function: (_) @_name) @sequence
  (#match? @_name "^nameof$|^[Ss]tring\\.(Join|Format|Concat)$|\\.(ToString|Substring|Trim\\w*|To(Upper|Lower)\\w*|Pad(Left|Right))$"))
((member_access_expression name: (_) @_name) @sequence (#match? @_name "^(NewLine|Message|(Full)?Name)$"))
((parameter type: (_) @_type name: (_) @sequenceName) (#match? @_type "^string\\??$"))
((variable_declaration type: (_) @_type (variable_declarator name: (_) @sequenceName))
  (#match? @_type "^string\\??$"))
(variable_declarator name: (_) @sequenceName ${STRING})
(variable_declarator name: (_) @sequenceName (interpolated_string_expression))
((throw_statement (object_creation_expression type: (_) @_type)) @arid.unreachable
  (#match? @_type "UnreachableException$"))
((throw_expression (object_creation_expression type: (_) @_type)) @arid.unreachable
  (#match? @_type "UnreachableException$"))

; Where probes go. None lies within an expression, so expression trees stay as they are.
${STATEMENT} @probe.statement
(arrow_expression_clause (_) @probe.value)
(property_declaration accessors: (_) value: (_) @probe.value)
(field_declaration (variable_declaration (variable_declarator "=" (_) @probe.value)))
((field_declaration (modifier) @_modifier) @static (#eq? @_modifier "const"))
((local_declaration_statement (modifier) @_modifier) @static (#eq? @_modifier "const"))
(parameter) @static
[(preproc_if) (preproc_elif) (preproc_else)] @conditional
(variable_declarator (initializer_expression) @keep.probe)
(property_declaration value: (initializer_expression) @keep.probe)
(arrow_expression_clause [(throw_expression) (ref_expression)] @static)
`;

;// CONCATENATED MODULE: ./.build/languages/csharp/assignment.js

const PATTERNS = ['declaration_pattern', 'var_pattern', 'recursive_pattern', 'list_pattern'];
const CHAIN = /^(binary|prefix_unary|parenthesized|conditional_access)_expression$/;
/** Those of a lambda inside `node` are that lambda's own affair. */
function assignment_within(node, types) {
    const owner = functionOf(node)?.id;
    return node.descendantsOfType(types).filter((one) => functionOf(one)?.id === owner);
}
const patternsIn = (node) => assignment_within(node, PATTERNS).filter((one) => one.lastNamedChild?.type === 'identifier');
const outsIn = (node) => assignment_within(node, ['argument']).filter((one) => one.children.some(({ type }) => type === 'out') && !/\s_$/.test(one.text));
const assigns = (node) => patternsIn(node).length + outsIn(node).length > 0;
/** Whether an `out` in the condition is reached only if an earlier operand allows it. */
const hasLateOut = (node) => outsIn(node).some((out) => /&&|\|\||\?/.test(node.text.slice(0, out.startIndex - node.startIndex)));
const dependsOnResult = (node) => patternsIn(node).length > 0 || hasLateOut(node);
function isNegated(inner, condition) {
    let negated = false;
    for (let at = inner.parent; at && at.id !== condition.parent?.id; at = at.parent) {
        if (/^(!|not)$/.test(at.firstChild?.type ?? ''))
            negated = !negated;
    }
    return negated;
}
/** A forced condition assigns nothing, so it may only lead away from the variables' uses. */
function breaksWhenForced(condition, value) {
    const outs = outsIn(condition);
    if ([...patternsIn(condition), ...outs].some((one) => isNegated(one, condition) !== value))
        return true;
    const then = condition.parent?.childForFieldName('consequence');
    return outs.some((out) => {
        const name = out.lastNamedChild?.childForFieldName('name')?.text;
        if (!then || !name || out.lastNamedChild?.type !== 'declaration_expression')
            return true;
        const scope = above(condition, /^(block|arrow_expression_clause|compilation_unit)$/);
        const uses = (value ? then : scope)?.descendantsOfType('identifier') ?? [];
        return uses.some((use) => use.text === name && (value || use.startIndex >= then.endIndex));
    });
}
function leavesUnassigned({ role, node, parts }, mutated) {
    switch (role) {
        case 'condition':
            return breaksWhenForced(node, mutated === 'true');
        case 'logic': {
            let chain = node;
            while (chain.parent && CHAIN.test(chain.parent.type))
                chain = chain.parent;
            return dependsOnResult(chain);
        }
        case 'negation':
        case 'loopCondition':
            return dependsOnResult(node);
        case 'comparison':
            return hasLateOut(node);
        case 'call':
        case 'returned':
            return outsIn(node).length > 0;
        case 'fallback':
            return parts.right !== undefined && outsIn(parts.right).length > 0;
        case 'raise':
            return assigns(above(node, /^if_statement$/)?.childForFieldName('condition') ?? node);
        default:
            return false;
    }
}

;// CONCATENATED MODULE: ./.build/languages/csharp/refusals.js



const LIMITS = new Set([7, 8, 15, 16, 31, 32, 63, 64].map((bits) => 2 ** bits));
const DATE = /\.(Utc)?Now$|\.Today$|(Date|At|Utc)$/;
const stringMembers = new WeakMap();
/** Whether `node` names a field or property that the file declares as a string. */
function isStringMember(node) {
    if (!stringMembers.has(node.tree)) {
        const declared = node.tree.rootNode.text.matchAll(/\bstring\?? +(\w+)\s*[{=;]/g);
        stringMembers.set(node.tree, new Set([...declared].map(([, name]) => name)));
    }
    const name = node.type === 'member_access_expression' ? node.childForFieldName('name') : node;
    return name?.type === 'identifier' && stringMembers.get(node.tree).has(name.text);
}
/** The switch in one of whose labels `node` lies. */
function switchOf(node) {
    const pattern = node.type === 'relational_pattern'
        ? node
        : above(node, /_pattern$|_statement$|^switch_expression_arm$/);
    if (!pattern?.type.endsWith('_pattern'))
        return undefined;
    const owner = above(pattern, /^(switch_body|switch_expression|is_pattern_expression)$/);
    return owner?.type === 'is_pattern_expression' ? undefined : owner;
}
/** A label that an earlier one covers is an error. Labels mostly ascend, so neighbours suffice. */
function mayClash(node, mutated) {
    if (!switchOf(node))
        return false;
    if (node.type !== 'integer_literal' || node.parent?.type !== 'constant_pattern')
        return true;
    const arm = above(node, /^switch_(section|expression_arm)$/);
    return [arm?.previousNamedSibling, arm, arm?.nextNamedSibling].some((one) => {
        const label = one?.firstNamedChild?.text ?? '';
        return /[<>]/.test(label) || label.split(/\W+/).includes(mutated);
    });
}
function isDivisor(node) {
    const operator = node.parent?.childForFieldName('operator')?.text ?? '';
    return /^[/%]=?$/.test(operator) && node.parent?.childForFieldName('right')?.id === node.id;
}
/** Only a probe inside an `#if` region can tell that it is left out, and not merely untested. */
function isUnprovable(node) {
    const REGION = /^preproc_(if|elif|else)$/;
    if (!above(node, REGION) || /_statement$|^block$/.test(node.type))
        return false;
    const holder = above(node, /^(preproc_\w+|parameter|arrow_\w+)$|_statement$|(field|property)_d/);
    return /^(preproc_|parameter)/.test(holder.type) || /^[\w\s]*\bconst\s/.test(holder.text);
}
function breaksRule(site, mutated) {
    const { role, node, parts } = site;
    switch (role) {
        case 'arithmetic': {
            const operands = [parts.left, parts.right];
            if (mutated === '/')
                return Number(parts.right?.text) === 0;
            if (mutated === '+')
                return DATE.test(parts.right?.text ?? '');
            return mutated.startsWith('-') && operands.some(isStringMember);
        }
        case 'comparison':
            return node.type === 'relational_pattern' && mutated.endsWith('=') && !!switchOf(node);
        case 'number': {
            const value = Number(mutated.replace(/[ul]+$/i, ''));
            return LIMITS.has(value) || (value === 0 && isDivisor(node)) || mayClash(node, mutated);
        }
        case 'boolean':
        case 'string':
            return mayClash(node, mutated);
        case 'condition':
            // The grammar reads `a is > 1 && b ? c : d` as one long pattern.
            return /_pattern$/.test(node.parent?.parent?.type ?? '');
        case 'call':
            return node.parent?.type === 'arrow_expression_clause' && resultType(node) !== 'void';
        case 'jump': {
            const loop = enclosing(site, 'loop')?.node;
            const condition = loop?.childForFieldName('condition')?.text ?? 'true';
            return mutated === 'break' && loop?.type !== 'foreach_statement' && condition === 'true';
        }
        default:
            return false;
    }
}
const refusals_refuses = (site, mutated) => breaksRule(site, mutated) || leavesUnassigned(site, mutated) || isUnprovable(site.node);

;// CONCATENATED MODULE: ./.build/languages/csharp/rewrites.js


const rewrites_ALREADY_ZERO = /^(null!?|false|default(\(.*\))?!?|0(\.0*)?[a-z]*)$/i;
const rewrites_NUMERIC = /^(s?byte|u?short|n?u?int|u?long|float|double|decimal)$/;
function rewrites_zeroOf(type) {
    // A missing task fails at its first await, which says nothing about the tests.
    if (!type || /^(void$|ref |([\w.]+\.)?Task\b)/.test(type))
        return undefined;
    if (rewrites_NUMERIC.test(type))
        return '0';
    if (type === 'bool')
        return 'false';
    return /^(string|object)$|\]$/.test(type) ? 'null' : 'default';
}
function exchanged(node, text) {
    return { shown: replace(node, text), written: replace(node, padded(text, node)) };
}
function rewrites_emptyReturn({ node }) {
    const zero = rewrites_zeroOf(resultType(node));
    if (!zero || rewrites_ALREADY_ZERO.test(node.text) || node.type === 'throw_expression')
        return undefined;
    return exchanged(node, zero);
}
function rewrites_emptyBody({ node }) {
    const type = resultType(node);
    const zero = rewrites_zeroOf(type);
    const parameters = functionOf(node)?.childForFieldName('parameters')?.text ?? '';
    if (node.namedChildren.every(({ isExtra }) => isExtra))
        return undefined;
    if ((!zero && type !== 'void') || /\bout\s/.test(parameters))
        return undefined;
    const isIterator = node.descendantsOfType('yield_statement').length > 0;
    const exit = isIterator ? 'yield break;' : zero ? `return ${zero};` : 'return;';
    return {
        shown: replace(node, `{ ${exit} }`),
        written: replace(node, `{ ${exit}${node.text.slice(1)}`),
    };
}
/** Unlike an `if`, a `while` cannot take over an `else` that follows. */
function omit({ node }) {
    const isBody = node.parent?.type === 'arrow_expression_clause';
    return isBody ? padded('_ = 0', node) : `while (false) ${node.text}`;
}
/** The value is checked and the `?` stays, since `a.b` may have another type than `a?.b`. */
function unguard({ node, parts: { operator } }) {
    let value = node.childForFieldName('condition');
    // The grammar reads `a && b?.c` as `(a && b)?.c`.
    while (value && /^(binary|prefix_unary|await|cast|conditional)_expression$/.test(value.type))
        value = value.lastNamedChild;
    const isPlain = /^(identifier|(member_access|element_access|invocation|parenthesized)_\w+)$/;
    if (!value || !operator || !isPlain.test(value.type))
        return undefined;
    if (value.type !== 'parenthesized_expression' && /\?\s*[.[]/.test(value.text))
        return undefined;
    const name = `_bugbait${operator.startIndex}`;
    const failure = 'throw new global::System.NullReferenceException()';
    const checked = `(${value.text} is var ${name} && (object)${name} == null ? ${failure} : ${name})`;
    return { shown: replace(operator, ''), written: replace(value, checked) };
}
/** `a` alone would not compile where it is an `int?`. */
function dropFallback({ node, parts: { right } }) {
    const isMisread = node.parent?.type === 'conditional_access_expression';
    if (!right || isMisread || rewrites_ALREADY_ZERO.test(right.text))
        return undefined;
    return exchanged(right, 'default');
}
function patternIn({ text, startIndex, endIndex, }) {
    const [, at = '', quotes = ''] = /^(@?)("{3,}|")/.exec(text) ?? [];
    const width = at ? 1 : quotes.length;
    if (!text.endsWith('"') || text.includes('\n'))
        return undefined;
    const escaped = !at && width === 1;
    return { start: startIndex + at.length + width, end: endIndex - width, escaped };
}

;// CONCATENATED MODULE: ./.build/languages/csharp/index.js




const csharp_spelling = {
    booleans: ['true', 'false'],
    logic: [['&&', '||']],
    opposites: [['==', '!=']],
    jumps: ['break', 'continue'],
    callees: [
        ['Max', 'Min'],
        ['Floor', 'Ceiling'],
        ['First', 'Last'],
        ['FirstOrDefault', 'LastOrDefault'],
        ['StartsWith', 'EndsWith'],
        ['OrderBy', 'OrderByDescending'],
        ['ThenBy', 'ThenByDescending'],
    ],
    // The condition stays, since it may declare variables.
    force: (condition, value) => `${value ? 'true ||' : 'false &&'} (${condition})`,
    negate: (condition) => `!(${condition})`,
    emptyReturn: rewrites_emptyReturn,
    omit: omit,
    unguard: unguard,
    dropFallback: dropFallback,
    patternIn: patternIn,
    emptyString: ({ text }) => (/u8$/i.test(text) ? '""u8' : '""'),
    emptyBody: rewrites_emptyBody,
};
const csharp = {
    name: 'csharp',
    dialects: [{ extensions: ['.cs'], grammar: 'c-sharp', query: query_query, spelling: csharp_spelling, refuses: refusals_refuses }],
    instrumentation: probes_instrumentation,
    aridCalls: {
        logging: /\.Log(Trace|Debug|Information|Warning|Error|Critical)$|(^|\.)(Debug|Trace|Console\.Error)\.(Write|Trace|Print)\w*$|(^|\.)_?[Ll]og(ger)?\.(Verbose|Debug|Info|Information|Warn|Warning|Error|Fatal|Log|IsEnabled|BeginScope)$|[Aa]ctivity\.(SetTag|AddTag|AddEvent|SetStatus)$/,
        timing: /(^|\.)(Thread\.Sleep|Task\.Delay|CancelAfter)$/,
        capacity: /\.(EnsureCapacity|TrimExcess)$|^GC\.SuppressFinalize$/,
        unreachable: /(^|\.)Debug\.(Assert|Fail)$/,
    },
    testFiles: /Tests?\.cs$/,
    testFolders: /\.(\w*Tests?|Specs)(\.|$)|^[A-Z]\w*Tests$/,
    generatedFiles: /\.([Dd]esigner|g|g\.i)\.cs$|(AssemblyInfo|AssemblyAttributes|ModelSnapshot)\.cs$/,
    generatedFolders: /^obj$/,
    toolFiles: /^(Build|GlobalSuppressions)\.cs$/,
};

;// CONCATENATED MODULE: ./.build/languages/go/arid.js
const aridQuery = String.raw `
(call_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(for_statement body: (_) @then) @guard
(const_spec name: (_) @name value: (expression_list . (_) @binding .))
(var_spec name: (_) @name value: (expression_list . (_) @binding .))
(short_var_declaration left: (expression_list . (_) @name .) right: (expression_list (_) @binding))
(assignment_statement
  left: (expression_list . (_) @name .) operator: "=" right: (expression_list (_) @binding))
(keyed_element . (_) @name (_) @binding .)

(import_declaration) @arid.imports
; A slice's length and a channel's buffer change what the program does. These do not.
((call_expression function: (identifier) @_name
  arguments: (argument_list . (_) . (_) . (_) @arid.capacity)) (#eq? @_name "make"))
((call_expression function: (identifier) @_name
  arguments: (argument_list . (map_type) . (_) @arid.capacity)) (#eq? @_name "make"))
((call_expression function: (selector_expression) @_name
  arguments: (argument_list (_) @arid.timing .)) (#eq? @_name "context.WithTimeout"))
`;
const aridCalls = {
    timing: /^time\.(After|Tick|NewTimer|NewTicker)$/,
    capacity: /^(slices|b|sb|buf|builder)\.Grow$/,
    flags: /(^p?flag|^flags|(^|\.)(Persistent)?Flags|[fF]lagSet)\.(Bool|Count|Duration|Float64|U?[iI]nt(64)?|String)(Slice|Array)?(Var)?P?$/,
};

;// CONCATENATED MODULE: ./.build/languages/go/embed.js


function packageClause(root) {
    const clause = root.namedChildren.find(({ type }) => type === 'package_clause');
    return { start: clause?.startIndex ?? 0, end: clause?.endIndex ?? 0 };
}
/** Puts a runtime into a file, under a name that no other file of the package has. */
function embed_embed({ clause, text, runtime }, name, { folder = '', keyLimit, loadKey }) {
    const code = runtime.replaceAll('HELPER', name);
    const imports = [...code.matchAll(/^\t(\w+ "[\w/]+")$/gm)].map(([, one]) => `; import ${one}`);
    const helper = code
        .slice(code.indexOf('\nvar '))
        .replaceAll('KEY_LIMIT', String(keyLimit))
        .replace('FOLDER', () => bytesLiteral(folder));
    const onLoad = loadKey === undefined ? '' : `\nvar _ = ${name}(${loadKey})\n`;
    return [insert(clause.end, imports.join('')), insert(text.length, helper + onLoad)];
}

;// CONCATENATED MODULE: ./.build/languages/go/declarations.js
const PURE_CALL = /^(len|cap|min|max|u?int\d*|float\d+|byte|rune|math\.\w+)$/;
function mayPanic(node) {
    if (/^(index|slice)_expression$/.test(node.type))
        return true;
    const operator = node.childForFieldName('operator')?.type ?? '';
    return /^([/%]|<<|>>)$/.test(operator) && !/_literal$/.test(node.lastNamedChild?.type ?? '');
}
/** Whether working out the original value first, and dropping it, can have no effect. */
function canReassign(statement) {
    const [left, right] = ['left', 'right'].map((field) => statement.childForFieldName(field));
    if (!left || !right || left.namedChildCount !== 1 || right.text.includes('<-'))
        return false;
    const inside = (...types) => right.descendantsOfType(types);
    return (inside('func_literal').length === 0 &&
        !inside('identifier', 'type_identifier', 'package_identifier').some(({ text }) => text === left.text) &&
        !inside('index_expression', 'slice_expression', 'binary_expression').some(mayPanic) &&
        inside('call_expression').every((call) => PURE_CALL.test(call.firstChild?.text ?? '')));
}
function isIntegral(sum) {
    return (/^(index|slice)_expression$/.test(sum.parent?.type ?? '') ||
        sum.namedChildren.some(({ text }) => /^(len|cap)\(/.test(text)));
}
/** A constant that is shifted by a variable still takes its type from where it stands. */
function operandSwitch(statement, { edit }) {
    const node = statement.descendantForIndex(edit.start, edit.end);
    if (!node?.parent)
        return undefined;
    const string = [node, node.parent].find(({ type }) => type.endsWith('string_literal'));
    const { startIndex, text } = string ?? node;
    const mutated = text.slice(0, edit.start - startIndex) + edit.text + text.slice(edit.end - startIndex);
    if (string)
        return { node: string, around: (helper, key) => [`${helper}_text(${key}, ${mutated}, `, ')'] };
    if (/^(true|false)$/.test(node.type))
        return { node, around: (helper, key) => ['(', ` == (${helper}_on(${key}) == 0))`] };
    // As a constant, a shifted number may be wider than any type.
    if (statement.text.includes('<<'))
        return undefined;
    const blend = (on, between) => `<<${on} ${between}<<(64-${on}))`;
    if (node.type === 'int_literal')
        return {
            node,
            around: (helper, key) => ['(', blend(`${helper}_on(${key})`, `| (${mutated})`)],
        };
    const right = node.parent.childForFieldName('right');
    if (right && /^[-+]$/.test(node.type) && isIntegral(node.parent))
        return {
            node: right,
            around: (helper, key) => ['(', `)*(1${blend(`${helper}_on(${key})`, '- 1')}`],
        };
    return undefined;
}

;// CONCATENATED MODULE: ./.build/languages/go/switches.js



function wayFor(root, site, mutant) {
    if (mutant.operator === 'body' && mutant.edit.end === site.start)
        return 'prefix';
    const statement = root.descendantForIndex(site.start, site.end);
    if (!statement)
        return undefined;
    if (statement.type.endsWith('_declaration'))
        return canReassign(statement) ? 'reassign' : operandSwitch(statement, mutant);
    // A function cannot have a label twice.
    return statement.descendantsOfType('labeled_statement').length > 0 ? undefined : 'branch';
}
/** Where several end together, the innermost closes first. A product lies outside its factor. */
function nested(operands) {
    const isProduct = ({ texts }) => Number(texts[1].startsWith(')*'));
    const innerFirst = operands.toSorted((a, b) => a.node.text.length - b.node.text.length || isProduct(a) - isProduct(b));
    return [
        ...innerFirst.map(({ node, texts }) => insert(node.endIndex, texts[1])),
        ...innerFirst.map(({ node, texts }) => insert(node.startIndex, texts[0])).reverse(),
    ];
}
const switches = {
    runtime: 'go/switch.go',
    loops: ['for_statement'],
    writerFor({ root, text, id, runtime }) {
        // Short, as the compiler's errors have no column far into a line.
        const helper = `_b${id}`;
        const isOn = (key) => `${helper}_on(${key}) != 0`;
        /** For each site, in the order of its variants. */
        const ways = new Map();
        const operands = [];
        let lastKey = 0;
        return {
            define: (folder, loadKey) => [
                ...nested(operands),
                ...embed_embed({ clause: packageClause(root), text, runtime }, helper, {
                    folder,
                    loadKey,
                    keyLimit: Math.max(lastKey, loadKey) + 1,
                }),
            ],
            canSwitch(site, mutant) {
                if (site.form !== 'statement')
                    return true;
                const way = wayFor(root, site, mutant);
                if (way)
                    ways.set(site, [...(ways.get(site) ?? []), way]);
                return way !== undefined;
            },
            wrap(site, siteKey, variants) {
                lastKey = Math.max(lastKey, siteKey, ...variants.map(({ key }) => key));
                const log = `${helper}(${siteKey})`;
                if (site.form !== 'statement') {
                    const choices = variants.map(({ key, text }) => `${isOn(key)} && (${text}) || ${helper}_on(${key}) == 0 && (`);
                    return [`(${log} == 0 && (${choices.join('')}`, ')'.repeat(variants.length + 2)];
                }
                let [before, branches, after] = [`${log}; `, '', ''];
                for (const [index, { key, text }] of variants.entries()) {
                    const way = ways.get(site)[index];
                    const when = (code) => `if ${isOn(key)} { ${code} }`;
                    if (way === 'prefix')
                        before += `${when(text.slice(0, site.start - site.end))}; `;
                    else if (way === 'branch')
                        branches += `${when(text)} else `;
                    else if (way === 'reassign')
                        after += `; ${when(text.replace(':=', '='))}`;
                    else
                        operands.push({ node: way.node, texts: way.around(helper, key) });
                }
                // With its `else`, an `if` is a terminating statement wherever its branches are.
                return branches ? [`${before}${branches}{ `, ' }'] : [before, after];
            },
            truth: (whenTrue, whenFalse) => [
                '((',
                `) && ${helper}_d(${whenTrue}) == 0 || ${helper}_d(${whenFalse}) != 0)`,
            ],
        };
    },
};

;// CONCATENATED MODULE: ./.build/languages/go/probes.js



const PLATFORMS = `aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd
  plan9 solaris wasip1 windows zos 386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle
  mips64 mips64le mips64p32 mips64p32le ppc ppc64 ppc64le riscv riscv64 s390 s390x sparc sparc64
  wasm`.split(/\s+/);
const PLATFORM_FILE = new RegExp(`[^/]_(${PLATFORMS.join('|')})\\.go$`);
/** A file that imports C is left out where cgo is off. */
const CONSTRAINT = /^(\/\/(go:build|\s*\+build)\s|import "C")/m;
const go_probes_instrumentation = {
    runtime: 'go/probe.go',
    blocks: ['statement_list', 'import_spec_list'],
    // A comment that touches `import "C"` is C code.
    keepsGapAfter: ['comment'],
    isConditional: ({ path, text }) => PLATFORM_FILE.test(path) || CONSTRAINT.test(text),
    switches: switches,
    writerFor({ root, text, id, runtime }) {
        const name = `_bugbait_${id}`;
        const clause = packageClause(root);
        return {
            seesLoading: true,
            silencers: [
                insert(clause.start, '//nolint:all\n'),
                insert(text.length, '\n//lint:file-ignore S*,U*,QF* bugbait\n'),
            ],
            define: (values) => embed_embed({ clause, text, runtime }, name, values),
            wrap: ({ form }, key) => form === 'statement' ? [`${name}(${key}); `, ''] : [`(${name}(${key}) == 0 && (`, '))'],
            // A type error, since gofmt also reads the files that are not built.
            breakBuild: () => insert(text.length, '\nvar _ int = "built"\n'),
        };
    },
};

;// CONCATENATED MODULE: ./.build/languages/go/query.js
const errorCheck = '(binary_expression left: (_) @_error operator: "!=" right: (nil)) @errorCheck';
const isError = '(#match? @_error "^err|[eE]rr(or)?$")';
const go_query_query = String.raw `
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(assignment_statement
  left: (expression_list (_) @left) operator: ["+=" "-="] @operator right: (expression_list (_) @right)) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(unary_expression operator: "!" @operator) @negation
[(true) (false)] @boolean
[(int_literal) (float_literal) (imaginary_literal)] @number
(return_statement (expression_list (_) @returned)) @statement
(call_expression function: (identifier) @callee (#any-of? @callee "max" "min"))
((selector_expression operand: (identifier) @_package field: (_) @callee)
  (#any-of? @_package "math" "slices") (#any-of? @callee "Max" "Min"))
(break_statement "break" @jump)
(continue_statement "continue" @jump)
(if_statement condition: (_) @condition)
(for_statement
  [(binary_expression) (unary_expression) (call_expression) (identifier) (selector_expression)
   (index_expression) (parenthesized_expression)] @loopCondition)
(statement_list (expression_statement (call_expression) @call))
((call_expression function: (selector_expression) @_name
  arguments: (argument_list . [(interpreted_string_literal) (raw_string_literal)] @pattern))
  (#match? @_name "^regexp\\.((Must)?Compile(POSIX)?|Match(String|Reader)?)$"))
[(interpreted_string_literal) (raw_string_literal)] @string
(function_declaration body: (block (statement_list . (_) @body)))
(method_declaration body: (block (statement_list . (_) @body)))
((if_statement condition: ${errorCheck}) ${isError})
((if_statement condition: ${errorCheck}
  consequence: (block (statement_list . (return_statement (expression_list) @values) .))) ${isError})

(import_spec path: (_) @keep.string)
; A base and a bit size, as in ParseInt(s, 10, 64).
((call_expression function: (_) @_name arguments: (argument_list (_) (int_literal) @keep.constant))
  (#match? @_name "^strconv\\.(Parse|Format)(Int|Uint|Float)$"))

(break_statement "break" @keep.loop (label_name))
(continue_statement "continue" @keep.loop (label_name))

(function_declaration name: (_) @name) @function
(method_declaration name: (_) @name) @function
(func_literal) @function
(method_declaration
  receiver: (parameter_list (parameter_declaration type: [
    (type_identifier) @name (generic_type type: (_) @name)
    (pointer_type [(type_identifier) @name (generic_type type: (_) @name)])]))) @class
(for_statement) @loop
[(expression_switch_statement) (type_switch_statement) (select_statement)] @switch

[(array_type) (type_declaration)] @type

(comment) @comment
(parenthesized_expression (_) @operand) @group
[(interpreted_string_literal) (raw_string_literal)] @sequence
((call_expression function: [(identifier) (selector_expression)] @_name) @sequence
  (#match? @_name "^string$|^fmt\\.Sprint|^strconv\\.(Itoa|Format|Quote)|^strings\\.(Join|Re|To|Trim)|\\.(String|Error)$"))
((parameter_declaration name: (_) @sequenceName type: (_) @_type) (#eq? @_type "string"))
((var_spec name: (identifier) @sequenceName type: (_) @_type) (#eq? @_type "string"))
(const_spec name: (identifier) @sequenceName
  value: (expression_list . [(interpreted_string_literal) (raw_string_literal)] .))
(short_var_declaration
  left: (expression_list . (identifier) @sequenceName .)
  right: (expression_list [(interpreted_string_literal) (raw_string_literal)]))

; Where probes go. A swapped && or || regroups its chain, so the chain is one site.
(statement_list (_) @probe.statement)
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "&&" "||"]) @probe.condition
(unary_expression operator: "!") @probe.condition
(if_statement condition: (_) @probe.condition)
(for_statement
  [(call_expression) (identifier) (selector_expression) (index_expression) (unary_expression)
   (parenthesized_expression)] @probe.condition)
(binary_expression left: (binary_expression operator: ["&&" "||"]) @keep.probe)
(binary_expression right: (binary_expression operator: ["&&" "||"]) @keep.probe)
; A goto would skip a probe before a label, and one after it would part it from its loop.
(labeled_statement) @keep.probe
(labeled_statement
  [(expression_statement) (return_statement) (assignment_statement) (short_var_declaration)
   (if_statement) (break_statement) (continue_statement)] @probe.statement)
(const_declaration) @static
`;

;// CONCATENATED MODULE: ./.build/languages/go/returns.js

const returns_NUMERIC = /^(u?int(8|16|32|64)?|uintptr|byte|rune|float(32|64)|complex\d+|time\.Duration)$/;
const NILABLE = /^(pointer|slice|map|channel|function|interface)_type$/;
const returns_ALREADY_ZERO = /^(nil|false|""|``|0(\.0*)?|[\w.]+\{\s*\})$/;
function childrenOf(node) {
    return node?.namedChildren.filter((child) => !child.isExtra) ?? [];
}
/** The type of each value that the function round `site` returns. */
function resultTypes(site) {
    const result = enclosing(site, 'function')?.node.childForFieldName('result');
    if (result?.type !== 'parameter_list')
        return result ? [result] : [];
    return childrenOf(result).flatMap((declaration) => {
        const names = declaration.childrenForFieldName('name').length;
        return Array(names || 1).fill(declaration.childForFieldName('type'));
    });
}
const declarations = new WeakMap();
/** What the file's own top-level declaration says that a named type is. */
function underlying(type) {
    if (!declarations.has(type.tree)) {
        const specs = childrenOf(type.tree.rootNode)
            .filter((node) => node.type === 'type_declaration')
            .flatMap(childrenOf);
        const entries = specs.flatMap((spec) => {
            const [name, meaning] = [spec.childForFieldName('name'), spec.childForFieldName('type')];
            return name && meaning ? [[name.text, meaning]] : [];
        });
        declarations.set(type.tree, new Map(entries));
    }
    return declarations.get(type.tree)?.get(type.text) ?? type;
}
function returns_zeroOf(named) {
    const { type, text } = underlying(named);
    if (NILABLE.test(type) || text === 'error' || text === 'any')
        return 'nil';
    if (returns_NUMERIC.test(text))
        return '0';
    if (text === 'string')
        return '""';
    if (text === 'bool')
        return 'false';
    return type === 'struct_type' || type === 'array_type'
        ? `${named.text}{}`
        : `*new(${named.text})`;
}
/** The value moves into dead code, so that its variables and imports stay in use. */
function returns_emptyReturn(site) {
    const { node } = site;
    const statement = site.parts.statement;
    if (returns_ALREADY_ZERO.test(node.text))
        return undefined;
    const values = childrenOf(childrenOf(statement)[0]);
    const zeros = resultTypes(site).map(returns_zeroOf);
    // A lone value may be a call that gives every result.
    const zero = values.length === 1 ? zeros.join(', ') : zeros[values.findIndex(({ id }) => id === node.id)];
    if (!zero)
        return undefined;
    const dead = values.length === 1 ? `return ${node.text}` : `_ = ${node.text}`;
    const before = statement.text.slice(0, node.startIndex - statement.startIndex);
    const after = statement.text.slice(node.endIndex - statement.startIndex);
    return {
        shown: replace(node, zero),
        written: replace(statement, `if false { ${dead} }; ${before.replace(/\w$/, '$& ')}${zero}${after}`),
    };
}
/** The site is the first statement, which is where a probe can go. */
function returns_emptyBody(site) {
    const { node } = site;
    if (node.type === 'return_statement')
        return undefined;
    const text = `return ${resultTypes(site).map(returns_zeroOf).join(', ')}`.trim();
    const last = childrenOf(node.parent).at(-1) ?? node;
    return {
        shown: { start: node.startIndex, end: last.endIndex, text },
        written: insert(node.startIndex, `if true { ${text} }; `),
    };
}

;// CONCATENATED MODULE: ./.build/languages/go/refusals.js


/** Whether a function with results ends at `node`, where Go demands a terminating statement. */
function mustTerminate(site, node) {
    if (resultTypes(site).length === 0)
        return false;
    const body = enclosing(site, 'function')?.node.childForFieldName('body');
    for (let inner = node, outer = node.parent; outer; inner = outer, outer = outer.parent) {
        if (outer.id === body?.id)
            return true;
        if (outer.type === 'for_statement')
            return false;
        if (outer.type === 'statement_list' && childrenOf(outer).at(-1)?.id !== inner.id)
            return false;
    }
    return false;
}
function refusals_isDivisor(number) {
    const operand = number.parent?.type === 'expression_list' ? number.parent : number;
    const operation = operand.parent;
    return (operation?.childForFieldName('right')?.id === operand.id &&
        /^[/%]=?$/.test(operation.childForFieldName('operator')?.text ?? ''));
}
/** The constants that must differ from `number`: its switch's cases, or its literal's keys. */
function rivalsOf(number) {
    const holder = number.parent;
    const entry = holder?.parent;
    if (entry?.type === 'expression_case') {
        return childrenOf(entry.parent).flatMap((arm) => childrenOf(arm.childForFieldName('value')));
    }
    if (entry?.type === 'keyed_element' && entry.firstNamedChild?.id === holder?.id) {
        // Keys mostly ascend, and looking at all of them for each would be slow in a large table.
        return [entry.previousNamedSibling, entry.nextNamedSibling].flatMap((neighbour) => neighbour?.firstNamedChild ?? []);
    }
    return [];
}
function go_refusals_refuses(site, mutated) {
    const { role, node, parts } = site;
    switch (role) {
        case 'arithmetic':
            return mutated === '/' && Number(parts.right?.text) === 0;
        case 'number':
            return ((Number(mutated) === 0 && refusals_isDivisor(node)) ||
                rivalsOf(node).some(({ text }) => Number(text) === Number(mutated)));
        case 'call':
            return node.childForFieldName('function')?.text === 'panic' && mustTerminate(site, node);
        case 'jump': {
            const loop = enclosing(site, 'loop');
            return mutated === 'break' && loop !== undefined && mustTerminate(site, loop.node);
        }
        default:
            return false;
    }
}

;// CONCATENATED MODULE: ./.build/languages/go/index.js





// An unused variable or import does not compile, so the code that a mutant turns off stays.
const go_spelling = {
    booleans: ['true', 'false'],
    logic: [['&&', '||']],
    opposites: [['==', '!=']],
    jumps: ['break', 'continue'],
    callees: [
        ['max', 'min'],
        ['Max', 'Min'],
    ],
    force: (condition, value) => `${value ? 'true ||' : 'false &&'} (${condition})`,
    negate: (condition) => `!(${condition})`,
    emptyReturn: returns_emptyReturn,
    omit: ({ node }) => `if false { ${node.text} }`,
    patternIn: (node) => ({
        start: node.startIndex + 1,
        end: node.endIndex - 1,
        escaped: node.type === 'interpreted_string_literal',
        verbose: false,
        onlyTested: node.parent?.previousSibling?.text.startsWith('regexp.Match'),
    }),
    emptyString: ({ text }) => text[0].repeat(2),
    emptyBody: returns_emptyBody,
};
const go = {
    name: 'go',
    dialects: [{ extensions: ['.go'], grammar: 'go', query: go_query_query + aridQuery, spelling: go_spelling, refuses: go_refusals_refuses }],
    instrumentation: go_probes_instrumentation,
    aridCalls: aridCalls,
    testFiles: /_test\.go$/,
    generatedFiles: /\.pb(\.gw)?\.go$|[._]gen\.go$|^zz_generated/,
    toolFiles: /^magefile\.go$/,
};

;// CONCATENATED MODULE: ./.build/languages/java/flow.js
const flow_FUNCTION = /^(method|(compact_)?constructor)_declaration$|^lambda_expression$/;
const LOOP = /^(for|enhanced_for|while|do)_statement$/;
const HOLDS_STATEMENTS = /^(block|constructor_body|switch_block_statement_group)$/;
function flow_childrenOf(node) {
    return node?.namedChildren.filter((child) => !child.isExtra) ?? [];
}
function flow_above(node, types) {
    let outer = node.parent;
    while (outer && !types.test(outer.type))
        outer = outer.parent;
    return outer ?? undefined;
}
/** Whether this arm belongs to a `switch` whose value is used. */
function isSwitchValue(arm) {
    const holder = arm.parent?.parent?.parent;
    if (holder?.type === 'expression_statement') {
        return holder.parent?.type === 'switch_rule' && isSwitchValue(holder.parent);
    }
    const type = holder?.type ?? '';
    return !(HOLDS_STATEMENTS.test(type) || LOOP.test(type) || /^(if|labeled)_statement$/.test(type));
}
/** Whether a condition brings a pattern's variable into scope when it has this value. */
function binds(node, value) {
    if (!node)
        return false;
    const field = (name) => node.childForFieldName(name);
    if (node.type === 'parenthesized_expression')
        return binds(flow_childrenOf(node)[0], value);
    if (node.type === 'instanceof_expression')
        return value && !!(field('name') ?? field('pattern'));
    const operator = field('operator')?.text;
    if (operator === '!')
        return binds(field('operand'), !value);
    if (operator !== (value ? '&&' : '||'))
        return false;
    return binds(field('left'), value) || binds(field('right'), value);
}
/** Locals that are declared without a value, in the function round `node`. */
function blankLocals(node) {
    return (flow_above(node, flow_FUNCTION)?.descendantsOfType('variable_declarator') ?? [])
        .filter((declarator) => !declarator.childForFieldName('value'))
        .map(({ text }) => text);
}
/** Whether code may give a variable its first value. */
function initialises(node) {
    const targets = node?.descendantsOfType('assignment_expression') ?? [];
    if (!node || targets.length === 0)
        return false;
    if (flow_above(node, flow_FUNCTION)?.type !== 'method_declaration')
        return true;
    const blank = blankLocals(node);
    return targets.some((target) => blank.includes(target.childForFieldName('left')?.text ?? ''));
}
function isLast(node) {
    let next = node.nextNamedSibling;
    while (next?.isExtra)
        next = next.nextNamedSibling;
    return !next;
}
/** Whether the code still compiles if control can go on past a statement that it never left. */
function mayComplete(statement) {
    const allAssigned = () => flow_above(statement, flow_FUNCTION)?.type === 'method_declaration' &&
        blankLocals(statement).length === 0;
    for (let inner = statement, outer = inner.parent; outer; inner = outer, outer = outer.parent) {
        const { type } = outer;
        if (flow_FUNCTION.test(type))
            return outer.childForFieldName('type')?.type === 'void_type';
        if (type === 'class_body' || (type === 'switch_rule' && isSwitchValue(outer)))
            return false;
        if (type === 'switch_block_statement_group' && isSwitchValue(outer))
            return false;
        if (type === 'if_statement') {
            const condition = outer.childForFieldName('condition');
            if (binds(condition, false) || initialises(condition))
                return false;
            if (!outer.childForFieldName('alternative'))
                return true;
        }
        if (LOOP.test(type) || (HOLDS_STATEMENTS.test(type) && !isLast(inner)))
            return allAssigned();
    }
    return false;
}
/** An endless loop can be left only by `break`, which decides whether what follows is reachable. */
function maySwapJump(keyword) {
    const loop = flow_above(keyword, LOOP);
    if (!loop)
        return false;
    const condition = loop.childForFieldName('condition')?.text ?? 'true';
    if (loop.type === 'enhanced_for_statement' || !/^\(?\s*true\s*\)?$/.test(condition))
        return true;
    const leaves = (other) => other.id !== keyword.parent?.id &&
        flow_childrenOf(other).length === 0 &&
        flow_above(other, /^(for|enhanced_for|while|do)_statement$|^switch_expression$/)?.id === loop.id;
    if (keyword.text === 'continue' && blankLocals(loop).length > 0)
        return false;
    if (loop.descendantsOfType('break_statement').some(leaves))
        return true;
    return keyword.text === 'continue' && mayComplete(loop);
}

;// CONCATENATED MODULE: ./.build/languages/java/probes.js



/** Error Prone, PMD and Checkstyle know "all". javac wants its own warnings named. */
const probes_WARNINGS = '"all", "divzero", "fallthrough", "finally"';
/** A declaration may have only one such annotation, so one that is there is extended. */
function silence(declaration) {
    const modifiers = flow_childrenOf(declaration).find(({ type }) => type === 'modifiers');
    const own = flow_childrenOf(modifiers).find((modifier) => /(^|\.)SuppressWarnings$/.test(modifier.childForFieldName('name')?.text ?? ''));
    const [argument] = flow_childrenOf(own?.childForFieldName('arguments'));
    const value = argument?.childForFieldName('value') ?? argument;
    if (!value)
        return [insert(declaration.startIndex, `@java.lang.SuppressWarnings({${probes_WARNINGS}}) `)];
    return value.type === 'element_value_array_initializer'
        ? [insert(value.startIndex + 1, `${probes_WARNINGS}, `)]
        : [insert(value.startIndex, `{${probes_WARNINGS}, `), insert(value.endIndex, '}')];
}
/** Where the expressions start that give a `switch` its value. */
function yieldingArms(root) {
    const rules = root.descendantsOfType('switch_rule').filter(isSwitchValue);
    return new Set(rules.flatMap((rule) => flow_childrenOf(rule).at(-1)?.startIndex ?? []));
}
const java_probes_instrumentation = {
    runtime: 'java/Probe.java',
    blocks: [],
    writerFor({ root, text, id, runtime }) {
        const name = `Bugbait${id}`;
        const yielding = yieldingArms(root);
        return {
            // The compiler copies constants into other classes, so a class matters even if never loaded.
            seesLoading: false,
            silencers: flow_childrenOf(root)
                .filter(({ type }) => /^(class|interface|enum|record)_declaration$/.test(type))
                .flatMap(silence),
            define({ folder = '', keyLimit }) {
                const helper = runtime
                    .slice(runtime.indexOf('\n/**'))
                    .replaceAll('HELPER', name)
                    .replace('KEY_LIMIT', String(keyLimit))
                    .replace('FOLDER', () => unicodeLiteral(folder));
                return [insert(text.length, helper)];
            },
            wrap({ form, start }, key) {
                const hit = `${name}.hit(${key})`;
                if (form === 'statement')
                    return [`${hit}; `, ''];
                // The constant lets the compiler see that the condition always runs, and what it assigns.
                if (form === 'condition')
                    return [`((${hit} && false) || (`, '))'];
                return [`{ ${hit}; ${form === 'arm' && yielding.has(start) ? 'yield ' : ''}`, ' }'];
            },
        };
    },
};

;// CONCATENATED MODULE: ./.build/languages/java/query.js
const INTEGER = '(decimal_integer_literal) (hex_integer_literal) (octal_integer_literal) (binary_integer_literal)';
/** What may be a constant expression and hold a condition. */
const COMPUTED = '[(binary_expression) (unary_expression) (ternary_expression) (parenthesized_expression) (cast_expression)]';
const LONE_STATEMENT = `[(expression_statement) (return_statement) (throw_statement) (break_statement)
  (continue_statement) (yield_statement) (if_statement)]`;
const java_query_query = String.raw `
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(assignment_expression left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(unary_expression operator: "!" @operator) @negation
[(true) (false)] @boolean
[${INTEGER} (decimal_floating_point_literal)] @number
(return_statement (_) @returned) @statement
((method_invocation object: (identifier) @_class name: (_) @callee)
  (#any-of? @_class "Math" "StrictMath" "Integer" "Long" "Double" "Float" "Collections")
  (#any-of? @callee "max" "min"))
((method_invocation object: (method_invocation) name: (_) @callee) (#any-of? @callee "anyMatch" "allMatch"))
((method_invocation object: (_) @_class name: (_) @operator) @range
  (#match? @_class "^(java\\.util\\.stream\\.)?(Int|Long)Stream$") (#any-of? @operator "range" "rangeClosed"))
((method_invocation name: (_) @_name arguments: (argument_list . (_) @left . (_) @right .)) @fallback
  (#any-of? @_name "requireNonNullElse" "requireNonNullElseGet"))
(break_statement "break" @jump)
(continue_statement "continue" @jump)
(if_statement condition: (parenthesized_expression (_) @condition))
(ternary_expression condition: (_) @condition)
(while_statement condition: (parenthesized_expression (_) @loopCondition))
(do_statement condition: (parenthesized_expression (_) @loopCondition))
(for_statement condition: (_) @loopCondition)
(expression_statement (method_invocation)) @call
(throw_statement) @raise
(string_literal) @string
(method_declaration body: (block) @body)
((method_invocation object: (_) @_class name: (_) @_name arguments: (argument_list . (string_literal) @pattern))
  (#match? @_class "^(java\\.util\\.regex\\.)?Pattern$") (#eq? @_name "compile"))
((method_invocation name: (_) @_name arguments: (argument_list . (string_literal) @pattern))
  (#any-of? @_name "matches" "replaceAll" "replaceFirst" "split"))

(break_statement "break" @keep.loop (identifier))
(continue_statement "continue" @keep.loop (identifier))

(method_declaration name: (_) @name) @function
(constructor_declaration name: (_) @name) @function
(compact_constructor_declaration name: (_) @name) @function
(lambda_expression) @function
(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class
[(for_statement) (enhanced_for_statement) (while_statement) (do_statement)] @loop
(switch_expression) @switch

[(annotation) (annotation_type_declaration)] @type
((class_declaration (modifiers [(annotation name: (_) @_name) (marker_annotation name: (_) @_name)])) @type
  (#match? @_name "(^|\\.)Generated$"))
((method_declaration (modifiers [(annotation name: (_) @_name) (marker_annotation name: (_) @_name)])) @test
  (#match? @_name "(^|\\.)((Parameterized|Repeated)?Test|TestFactory|(Before|After)(Each|All|Class)|Benchmark)$"))

[(line_comment) (block_comment)] @comment
(parenthesized_expression (_) @operand) @group
(string_literal) @sequence
(method_invocation arguments: (_) @arguments) @invocation
(object_creation_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(enhanced_for_statement body: (_) @then) @guard
(for_statement body: (_) @then) @guard
(variable_declarator name: (_) @name value: (_) @binding)
(assignment_expression left: (_) @name operator: "=" right: (_) @binding)

((variable_declarator name: (_) @_name value: (_) @arid.version) (#eq? @_name "serialVersionUID"))
((object_creation_expression type: (_) @_type
  arguments: (argument_list . [${INTEGER} (binary_expression operator: ["*" "/" "-" "<<"])] @arid.capacity))
  (#match? @_type "^([a-z.]+\\.)?(String(Builder|Buffer)|Array(List|Deque)|\\w*Hash(Map|Set)|ByteArrayOutputStream)(<|$)"))
((throw_statement (object_creation_expression type: (_) @_type)) @arid.unreachable
  (#eq? @_type "AssertionError"))
(assert_statement) @arid.unreachable

; Where probes go. Nothing may come before this(...) or super(...).
(block (_) @probe.statement)
(constructor_body (_) @probe.statement)
(switch_block_statement_group (_) @probe.statement)
[(explicit_constructor_invocation) (switch_label)] @keep.probe
(method_declaration body: (block) @probe.braced)
(if_statement consequence: ${LONE_STATEMENT} @probe.braced)
(if_statement alternative: ${LONE_STATEMENT} @probe.braced)
(_ body: ${LONE_STATEMENT} @probe.braced)
(switch_rule (throw_statement) @probe.braced)
(switch_rule (expression_statement) @probe.arm)
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "&&" "||"]) @probe.condition
(unary_expression operator: "!") @probe.condition
(ternary_expression condition: (_) @probe.condition)
; A swapped && or || regroups its chain, so the chain is one site.
(binary_expression left: (binary_expression operator: ["&&" "||"]) @keep.probe)
(binary_expression right: (binary_expression operator: ["&&" "||"]) @keep.probe)
; No wrapping passes a pattern's variables on both when true and when false.
([(binary_expression) (unary_expression) (instanceof_expression) (parenthesized_expression)] @keep.probe
  (#match? @keep.probe "\\binstanceof\\b"))
; A probe would keep these from being constants.
(switch_label) @static
((field_declaration (modifiers "final") declarator: (variable_declarator value: ${COMPUTED} @static)))
(constant_declaration declarator: (variable_declarator value: ${COMPUTED} @static))
(local_variable_declaration (modifiers "final") declarator: (variable_declarator value: ${COMPUTED})) @sealed
`;

;// CONCATENATED MODULE: ./.build/languages/java/types.js

const types_NUMERIC = /^(byte|short|int|long|float|double|char)$/;
const BOXED = /^(Byte|Short|Integer|Long|Float|Double)$/;
const NUMERIC_MEMBER = /^(length|size|ordinal|hashCode|(lastI|i)ndexOf|\w+Value|M(AX|IN)_VALUE)$/;
const TEXT_MEMBER = /^(toString|substring|trim|format|join|repeat|get\w*(Name|Message|String))$/;
const DECLARATIONS = [
    'variable_declarator',
    'formal_parameter',
    'enhanced_for_statement',
    'method_declaration',
];
const types_declarations = new WeakMap();
/** By name, which for a method ends in `()`, with the stretch of text where each holds. */
function declarationsIn(tree) {
    const known = types_declarations.get(tree);
    if (known)
        return known;
    const found = new Map();
    for (const node of tree.rootNode.descendantsOfType(DECLARATIONS)) {
        const typed = node.type === 'variable_declarator' ? node.parent : node;
        const holder = node.type === 'formal_parameter' ? node.parent : typed;
        const scope = node.type === 'enhanced_for_statement' ? node : holder?.parent;
        const name = `${node.childForFieldName('name')?.text}${node.type === 'method_declaration' ? '()' : ''}`;
        const type = typed?.childForFieldName('type')?.text;
        if (!scope || !type)
            continue;
        if (!found.has(name))
            found.set(name, []);
        found.get(name)?.push({ start: scope.startIndex, end: scope.endIndex, type });
    }
    types_declarations.set(tree, found);
    return found;
}
function declaredType(name, { tree, startIndex }) {
    const candidates = declarationsIn(tree).get(name) ?? [];
    return (candidates.findLast(({ start, end }) => start <= startIndex && startIndex < end)?.type ?? '');
}
function kindOfType(type = '') {
    if (type !== 'char' && (types_NUMERIC.test(type) || BOXED.test(type)))
        return 'number';
    return /^(java\.lang\.)?(String|CharSequence|Object)$/.test(type) ? 'text' : undefined;
}
function kindOfSum(...operands) {
    const kinds = operands.map(kindOf);
    return kinds.includes('text') ? 'text' : kinds.find(Boolean);
}
function kindOf(node) {
    if (!node)
        return undefined;
    const field = (name) => node.childForFieldName(name);
    switch (node.type) {
        case 'string_literal':
            return 'text';
        case 'identifier':
            return kindOfType(declaredType(node.text, node));
        case 'parenthesized_expression':
            return kindOf(flow_childrenOf(node)[0]);
        case 'cast_expression':
            return kindOfType(field('type')?.text);
        case 'array_access':
            return kindOfType(declaredType(field('array')?.text ?? '', node).replace('[]', ''));
        case 'ternary_expression':
            return kindOfSum(field('consequence'), field('alternative'));
        case 'binary_expression':
            return field('operator')?.text === '+' ? kindOfSum(field('left'), field('right')) : 'number';
        case 'field_access':
        case 'method_invocation': {
            const name = (field('field') ?? field('name'))?.text ?? '';
            if (NUMERIC_MEMBER.test(name) || field('object')?.text === 'Math')
                return 'number';
            if (TEXT_MEMBER.test(name))
                return 'text';
            return kindOfType(declaredType(field('field') ? name : `${name}()`, node));
        }
        default:
            return /(integer|point)_literal$|^(unary|update)_/.test(node.type) ? 'number' : undefined;
    }
}
/** Whether a `+` or `+=` evidently adds. `resultType` is that of the method round it. */
function isAddition({ node, parts }, resultType) {
    const kind = kindOfSum(parts.left, parts.right);
    if (kind)
        return kind === 'number';
    const holder = node.parent;
    if (holder?.type === 'return_statement')
        return kindOfType(resultType) === 'number';
    const target = holder?.type === 'variable_declarator' ? 'name' : 'left';
    return kindOf(holder?.childForFieldName(target)) === 'number';
}

;// CONCATENATED MODULE: ./.build/languages/java/returns.js



const ALREADY_EMPTY = /^(null|false|""|'\\0'|0(\.0*)?[dfl]?|[\w.]*Optional\w*\.empty\(\))$/i;
/** What the method round `site` is declared to return. A lambda does not say. */
function returns_resultType(site) {
    const method = enclosing(site, 'function')?.node;
    const type = method?.childForFieldName('type')?.text;
    return type && type + (method?.childForFieldName('dimensions')?.text ?? '');
}
function emptyOf(type) {
    if (types_NUMERIC.test(type))
        return '0';
    if (/^[bB]oolean$/.test(type))
        return 'false';
    if (type === 'String')
        return '""';
    const optional = /^((?:java\.util\.)?Optional(?:Int|Long|Double)?)(<.*>)?$/s.exec(type)?.[1];
    return optional ? `${optional}.empty()` : 'null';
}
function java_returns_emptyReturn(site) {
    const type = returns_resultType(site);
    if (!type || ALREADY_EMPTY.test(site.node.text))
        return undefined;
    const statement = site.parts.statement;
    const empty = emptyOf(type);
    return {
        shown: replace(site.node, empty),
        written: replace(statement, `{ if (false) ${statement.text} return ${empty}; }`),
    };
}
function java_returns_emptyBody(site) {
    const { node } = site;
    const type = returns_resultType(site);
    const [first] = flow_childrenOf(node);
    if (!type || !first)
        return undefined;
    if (first.type === 'return_statement' && ALREADY_EMPTY.test(flow_childrenOf(first)[0]?.text ?? 'null'))
        return undefined;
    const leave = type === 'void' ? 'return;' : `return ${emptyOf(type)};`;
    return {
        shown: replace(node, type === 'void' ? '{}' : `{ ${leave} }`),
        written: replace(node, `{ if (true) ${leave} ${node.text.slice(1)}`),
    };
}

;// CONCATENATED MODULE: ./.build/languages/java/refusals.js



const bindsAtAll = (node) => binds(node, true) || binds(node, false);
const refusals_valueOf = (literal = '') => Number(literal.replace(/_|l$/gi, ''));
/** The whole condition that an operand of `&&`, `||` or `!` belongs to. */
function wholeCondition(node) {
    const { parent } = node;
    const isPart = /^(binary|unary|parenthesized)_expression$/.test(parent?.type ?? '');
    return parent && isPart ? wholeCondition(parent) : node;
}
function overflows(number, mutated) {
    if (/^(2147483648|9223372036854775808l|0x10{8}|0x10{16}l|0b10{32})$/i.test(mutated))
        return true;
    const value = refusals_valueOf(mutated);
    if (![128, 129, 32768, 32769, 65536].includes(value))
        return false;
    const declared = flow_above(number, /_declaration$|^array_creation_expression$/);
    return /^(byte|short|char)\b/.test(declared?.childForFieldName('type')?.text ?? '');
}
const labelled = new WeakMap();
/** The values of the file's constants that are named in its `case` labels. */
function caseConstants(tree) {
    if (!labelled.has(tree)) {
        const labels = tree.rootNode.descendantsOfType('switch_label').flatMap(flow_childrenOf);
        const names = new Set(labels.map(({ text }) => text));
        const values = new Map();
        for (const declarator of tree.rootNode.descendantsOfType('variable_declarator')) {
            const name = declarator.childForFieldName('name')?.text ?? '';
            if (names.has(name))
                values.set(name, refusals_valueOf(declarator.childForFieldName('value')?.text));
        }
        labelled.set(tree, values);
    }
    return labelled.get(tree);
}
/** The values from which `number` must differ, since no two cases may be equal. */
function refusals_rivalsOf(number, holder) {
    if (holder?.type === 'switch_label') {
        const labels = flow_childrenOf(holder.parent?.parent)
            .flatMap(flow_childrenOf)
            .filter(({ type }) => type === 'switch_label');
        return labels.flatMap(flow_childrenOf).map(({ text }) => refusals_valueOf(text));
    }
    if (holder?.type !== 'variable_declarator')
        return [];
    const constants = caseConstants(number.tree);
    return constants.has(holder.childForFieldName('name')?.text ?? '') ? [...constants.values()] : [];
}
function refusals_refusesNumber(number, mutated) {
    const holder = number.parent;
    const isDivisor = holder?.childForFieldName('right')?.id === number.id &&
        /^[/%]=?$/.test(holder.childForFieldName('operator')?.text ?? '');
    return ((isDivisor && refusals_valueOf(mutated) === 0) ||
        overflows(number, mutated) ||
        refusals_rivalsOf(number, holder).includes(refusals_valueOf(mutated)));
}
function java_refusals_refuses(site, mutated) {
    const { role, node, parts } = site;
    switch (role) {
        case 'arithmetic':
            if (mutated.startsWith('-'))
                return !isAddition(site, returns_resultType(site));
            return mutated === '/' && refusals_valueOf(parts.right?.text) === 0;
        case 'number':
            return refusals_refusesNumber(node, mutated);
        case 'boolean': {
            // A loop's constant condition decides what is reachable.
            const holder = node.parent?.type === 'parenthesized_expression' ? node.parent : node;
            return /^(while|do|for)_statement$/.test(holder.parent?.type ?? '');
        }
        case 'logic':
            return bindsAtAll(node) || bindsAtAll(wholeCondition(node)) || initialises(node);
        case 'negation':
        case 'loopCondition':
            return bindsAtAll(node);
        case 'condition':
            return binds(node, mutated === 'true') || initialises(node);
        case 'call':
            return ((node.parent?.type === 'switch_rule' && isSwitchValue(node.parent)) || initialises(node));
        case 'raise':
            return !mayComplete(node);
        case 'jump':
            return !maySwapJump(node);
        default:
            return false;
    }
}

;// CONCATENATED MODULE: ./.build/languages/java/index.js





// Code that a mutant turns off stays behind an `if`, which Java never calls unreachable. A `catch`
// of a checked exception that only this code throws then still compiles.
const java_spelling = {
    booleans: ['true', 'false'],
    logic: [['&&', '||']],
    opposites: [['==', '!=']],
    jumps: ['break', 'continue'],
    callees: [
        ['max', 'min'],
        ['anyMatch', 'allMatch'],
    ],
    ranges: [['range', 'rangeClosed']],
    force: (condition, value) => `${value ? 'true ||' : 'false &&'} (${condition})`,
    negate: (condition) => `!(${condition})`,
    emptyReturn: java_returns_emptyReturn,
    emptyBody: java_returns_emptyBody,
    omit: ({ node }) => `{ if (false) ${node.text} }`,
    patternIn: ({ text, startIndex, endIndex }) => text.startsWith('"""')
        ? undefined
        : { start: startIndex + 1, end: endIndex - 1, escaped: true },
    emptyString: ({ text }) => (text.startsWith('"""') ? undefined : '""'),
    dropFallback: ({ node, parts: { left } }) => left && { shown: replace(node, left.text), written: replace(node, `(${left.text})`) },
};
const java = {
    name: 'java',
    dialects: [{ extensions: ['.java'], grammar: 'java', query: java_query_query, spelling: java_spelling, refuses: java_refusals_refuses }],
    instrumentation: java_probes_instrumentation,
    aridCalls: {
        logging: /^System\.(out|err)\.(print(ln|f)?|format|flush)$|\.printStackTrace$|^MDC\.|^Log\.[deivw]$|(^|\.)(log|logger|LOG|LOGGER)\.(fine[rs]?t?|severe|config|entering|exiting|throwing|at[A-Z]\w*|is\w+)\b/,
        timing: /\.parkNanos$|\.set\w*Timeout$/,
        capacity: /\.ensureCapacity$/,
    },
    testFiles: /(Tests?|TestCase|[a-z\d]IT|ITCase)\.java$/,
    generatedFiles: /^(package|module)-info\.java$|(OuterClass|Grpc|_)\.java$/,
    toolFiles: /^MavenWrapperDownloader\.java$/,
};

;// CONCATENATED MODULE: ./.build/languages/javascript/arid.js
const shared = String.raw `
(call_expression arguments: (_) @arguments) @invocation
(new_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(for_statement body: (_) @then) @guard
(for_in_statement body: (_) @then) @guard
(while_statement body: (_) @then) @guard
(variable_declarator name: (identifier) @name value: (_) @binding)
(assignment_expression left: (_) @name right: (_) @binding)
(pair key: (_) @name value: (_) @binding)
(assignment_pattern left: (_) @name right: (_) @binding)
(object_assignment_pattern left: (_) @name right: (_) @binding)

; Only the delay: the callback, and whether it is scheduled at all, are the program's own work.
((call_expression function: (_) @_name arguments: (arguments . (_) . (_) @arid.timing))
  (#match? @_name "^((window|globalThis|self)\\.)?set(Timeout|Interval)$"))
((await_expression (call_expression function: (identifier) @_name arguments: (arguments . (_) .)))
  @arid.timing (#eq? @_name "delay"))
(import_statement) @arid.imports
(export_statement source: (_) @arid.imports)
((call_expression function: (_) @_name arguments: (arguments . (string) @arid.imports))
  (#any-of? @_name "require" "import"))
((expression_statement (call_expression function: (identifier) @_name)) @arid.imports
  (#eq? @_name "require"))
((if_statement condition: (_) @_test @arid.entry consequence: (_) @arid.entry)
  (#match? @_test "^\\((require\\.main\\s*===?\\s*module|module\\s*===?\\s*require\\.main|import\\.meta\\.main)\\)$"))
`;
const javascriptArid = `${shared}
(field_definition property: (_) @name value: (_) @binding)
`;
const typescriptArid = `${shared}
(public_field_definition name: (_) @name value: (_) @binding)
(required_parameter pattern: (identifier) @name value: (_) @binding)
`;
const arid_aridCalls = {
    logging: /^(debug|console\.(time(End|Log)?|group(End|Collapsed)?|count|dir|table)|performance\.(mark|measure))$/,
    timing: /^AbortSignal\.timeout$/,
    flags: /^(program|commander|yargs|cli)\.(\w+\.)*(option|requiredOption|argument|positional|description|usage|version|addHelpText|epilog)$/,
};

;// CONCATENATED MODULE: ./.build/languages/javascript/layout.js
const isDirective = (node) => node.type === 'expression_statement' && node.firstChild?.type === 'string';
/** The start of a statement, or of the comment that gives it types. Pragmas must stay first. */
function startOf(statement) {
    const comment = statement.previousSibling;
    const documents = comment?.type === 'comment' &&
        comment.text.startsWith('/**') &&
        !/@(jsx|flow)/.test(comment.text);
    return (documents ? comment : statement).startIndex;
}
function layoutOf(root, text) {
    const statements = root.namedChildren.filter(({ type }) => type !== 'comment' && type !== 'hash_bang_line');
    const first = statements.find((node) => !isDirective(node));
    const top = statements[0] ? startOf(statements[0]) : text.length;
    const body = first ? startOf(first) : text.length;
    const statementStarts = new Set(root.descendantsOfType('expression_statement').map((node) => node.startIndex));
    return { top, body, bracketAt: (offset) => (statementStarts.has(offset) ? 'void 0, (' : '(') };
}

;// CONCATENATED MODULE: ./.build/languages/javascript/switches.js



const DECLARATION = /^(@|(const|let|var|using|await\s+using|(async\s+)?function|(abstract\s+)?class|enum|type|interface|declare)\b)/;
const switches_switches = {
    runtime: 'javascript/switch.cjs',
    loops: ['while_statement', 'do_statement', 'for_statement'],
    writerFor({ root, text, id, runtime }) {
        const name = `__bugbait_${id}`;
        const board = `${name}()`;
        const { body, bracketAt } = layoutOf(root, text);
        const declares = ({ form, start }) => form === 'opening' && DECLARATION.test(text.slice(start, start + 40));
        return {
            define(folder, loadKey) {
                const code = runtime
                    .slice(runtime.indexOf('function HELPER'))
                    .replaceAll('HELPER', name)
                    .replace('FOLDER', () => unicodeLiteral(folder));
                return [
                    insert(body, `;${board}.site(${loadKey}); `),
                    insert(text.length, `\n/* istanbul ignore next */\n${code}`),
                ];
            },
            // A variant's declaration would not be seen after it, so only one that returns can stand in.
            canSwitch: (site, { operator }) => !declares(site) || operator === 'body',
            wrap(site, key, variants) {
                const { form, start } = site;
                const log = `${board}.site(${key})`;
                const branches = variants.map((variant) => `if (${board}.on(${variant.key})) {${variant.text}}`);
                if (declares(site))
                    return [`${log}; ${branches.join(' ')} `, ''];
                if (form !== 'expression') {
                    // One statement, with nothing to close, so it fits a body without braces.
                    return [`if (${log}); else ${branches.map((branch) => `${branch} else `).join('')}`, ''];
                }
                const choices = variants.map((variant) => `${board}.on(${variant.key}) ? (${variant.text}) : `);
                return [`${bracketAt(start)}${log}, ${choices.join('')}(`, '))'];
            },
            truth: (whenTrue, whenFalse) => [
                '((',
                `) ? ${board}.note(${whenTrue}, true) : ${board}.note(${whenFalse}, false))`,
            ],
            value: (key) => [`${board}.value(${key}, (`, '))'],
            operation(operator, alternatives, loop) {
                const rows = alternatives.flatMap((one) => [
                    one.key,
                    one.operator,
                    one.left ?? 'null',
                    one.right ?? 'null',
                ]);
                return [`${board}.compare((`, `), ${operator}, (`, `), ${loop}, [${rows.join(', ')}])`];
            },
            loop: (key) => ({
                entry: `if (${board}.enter(${key})); else `,
                condition: [`(${board}.turn(${key}), (`, '))'],
            }),
        };
    },
};

;// CONCATENATED MODULE: ./.build/languages/javascript/probes.js




// ESLint reports a directive that silences nothing, so one comment gives it something to silence.
const SILENCERS = [
    '/* eslint-disable */',
    '/* eslint no-warning-comments: [2, { terms: ["bugbait"] }] */ /* bugbait */',
    '/* biome-ignore-all lint: bugbait */',
    '// @ts-nocheck\n',
].join(' ');
const javascript_probes_instrumentation = {
    runtime: 'javascript/probe.cjs',
    blocks: ['statement_block', 'class_body'],
    switches: switches_switches,
    writerFor({ root, text, id, runtime }) {
        const name = `__bugbait_${id}`;
        const { top, body, bracketAt } = layoutOf(root, text);
        const helper = runtime.slice(runtime.indexOf('function HELPER')).replaceAll('HELPER', name);
        // A function that is turned into text and run elsewhere has no helper.
        const call = (key) => `typeof ${name} === "function" && ${name}(${key})`;
        return {
            // The compiler copies a constant enum's values to its users, who then never load the file.
            seesLoading: !/\bconst\s+enum\s/.test(text),
            silencers: [insert(top, SILENCERS)],
            define({ folder, loadKey }) {
                const where = folder === undefined ? 'null' : unicodeLiteral(folder);
                const code = helper.replace('FOLDER', () => where);
                return [
                    ...(loadKey === undefined ? [] : [insert(body, `;${name}(${loadKey}); `)]),
                    insert(text.length, `\n/* istanbul ignore next */\n${code}`),
                ];
            },
            wrap({ form, start }, key) {
                // One statement, with nothing to close, so it fits a body without braces.
                if (form === 'statement')
                    return [`if (${call(key)}); else `, ''];
                if (form === 'opening')
                    return [`${call(key)}; `, ''];
                return [`${bracketAt(start)}${call(key)}, `, ')'];
            },
        };
    },
};

;// CONCATENATED MODULE: ./.build/languages/javascript/query.js
const firstStatement = '(statement_block . (comment)* . (statement) @body @probe.opening) @block';
const namedFunction = `[
  (arrow_function body: ${firstStatement}) (function_expression body: ${firstStatement})]`;
const sharedQuery = String.raw `
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "===" "!=="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(augmented_assignment_expression left: (_) @left operator: _ @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(unary_expression operator: "!" @operator) @negation
[(true) (false)] @boolean
(number) @number
(return_statement (_) @returned)
((member_expression object: (identifier) @_object property: (_) @callee)
  (#eq? @_object "Math") (#any-of? @callee "max" "min"))
(break_statement "break" @jump !label)
(continue_statement "continue" @jump !label)
(if_statement condition: (parenthesized_expression (_) @condition))
(while_statement condition: (parenthesized_expression (_) @loopCondition))
(do_statement condition: (parenthesized_expression (_) @loopCondition))
(expression_statement
  [(call_expression) (await_expression (call_expression))
   (unary_expression operator: "void" argument: (call_expression))] @call)
(throw_statement (_) @operand) @raise
(arrow_function body: (expression) @returned @probe.expression)
(ternary_expression condition: (_) @condition @probe.expression)
(member_expression (optional_chain) @operator) @optional
(subscript_expression (optional_chain) @operator) @optional
(binary_expression left: (_) @left operator: "??" @operator right: (_) @right) @fallback
(regex) @pattern @probe.expression
((new_expression constructor: (identifier) @_name
  arguments: (arguments . [(string) (template_string)] @pattern @probe.expression))
  (#eq? @_name "RegExp"))
((call_expression function: (identifier) @_name
  arguments: (arguments . [(string) (template_string)] @pattern @probe.expression))
  (#eq? @_name "RegExp"))
(string) @string
(function_declaration body: ${firstStatement})
(generator_function_declaration body: ${firstStatement})
(method_definition body: ${firstStatement})
(variable_declarator value: ${namedFunction})
(pair value: ${namedFunction})
(assignment_expression right: ${namedFunction})

; A constructor must call super(). The rest have no value that anything reads.
(call_expression function: (super)) @keep.deletion
(expression_statement (unary_expression) @keep.logic)
(unary_expression operator: "void" argument: (number) @keep.constant)
(return_statement [(undefined) (null) (unary_expression operator: "void")] @keep.return)
(pair key: (number) @keep.constant)
(arrow_function
  body: [(undefined) (null) (unary_expression operator: "void") (arrow_function)] @keep.return)
((call_expression function: (_) @_name arguments: (arguments (_) . (number) @keep.constant .))
  (#match? @_name "^(Number\\.)?parseInt$"))
; Directives, and the names of modules and of keys.
(expression_statement (string) @keep.string)
(import_statement (string) @keep.string)
(export_statement source: (string) @keep.string)
(pair key: (string) @keep.string)
(pair_pattern key: (string) @keep.string)
(method_definition name: (string) @keep.string)
((call_expression function: [(identifier) (import)] @_name arguments: (arguments (string) @keep.string))
  (#any-of? @_name "require" "import"))

(function_declaration name: (_) @name) @function
(generator_function_declaration name: (_) @name) @function
(method_definition name: (_) @name) @function
(function_expression name: (_) @name) @function
(variable_declarator name: (identifier) @name value: [(arrow_function) (function_expression !name)] @function)
(pair key: (property_identifier) @name value: [(arrow_function) (function_expression !name)] @function)
(assignment_expression
  left: [(identifier) @name (member_expression property: (_) @name)]
  right: [(arrow_function) (function_expression !name)] @function)
(class_declaration name: (_) @name) @class
[(for_statement) (for_in_statement) (while_statement) (do_statement)] @loop
(switch_statement) @switch

((if_statement condition: (_) @_condition) @test (#match? @_condition "^\\(\\s*import\\.meta\\.vitest\\b"))

(comment) @comment
(parenthesized_expression (_) @operand) @group
[(string) (template_string)] @sequence
(ternary_expression alternative: (string)) @sequence
(binary_expression operator: ["||" "??"] right: (string)) @sequence
((call_expression function: (identifier) @_name) @sequence (#eq? @_name "String"))
((call_expression function: (member_expression property: (_) @_name)) @sequence
  (#any-of? @_name "join" "toString" "toFixed" "stringify" "trim" "replace" "repeat" "charAt"
    "substring" "toLowerCase" "toUpperCase" "padStart" "padEnd"))
(variable_declarator name: (identifier) @sequenceName value: [(string) (template_string)])

; Where probes go. A swapped && or || regroups its chain, so the chain is one site.
[(throw_statement) (break_statement) (continue_statement)] @probe.statement
[(binary_expression) (augmented_assignment_expression) (true) (false) (number)] @probe.expression
(unary_expression operator: "!") @probe.expression
(expression_statement
  [(call_expression) (await_expression) (unary_expression) (assignment_expression)] @probe.expression)
((call_expression function: (member_expression object: (identifier) @_object)) @probe.expression
  (#eq? @_object "Math"))
(return_statement (_) @probe.expression)
; Brackets round a part of an optional chain would end it, so only a whole one is a site.
((variable_declarator
  value: [(member_expression) (subscript_expression) (call_expression)] @probe.expression)
  (#match? @probe.expression "[?][.]"))
(if_statement condition: (parenthesized_expression (_) @probe.expression))
(while_statement condition: (parenthesized_expression (_) @probe.expression))
(do_statement condition: (parenthesized_expression (_) @probe.expression))
(binary_expression left: (binary_expression operator: ["&&" "||"]) @keep.probe)
(binary_expression right: (binary_expression operator: ["&&" "||"]) @keep.probe)
(call_expression function: (super)) @keep.probe
; A number as a name is no expression, and a signed one keeps its literal type only as a whole.
(pair key: (number) @keep.probe)
(pair_pattern key: (number) @keep.probe)
(method_definition name: (number) @keep.probe)
(unary_expression operator: ["-" "+"] argument: (number) @keep.probe) @probe.expression
; Node finds a CommonJS module's exports by reading their text.
((assignment_expression left: (_) @_target right: (object (pair value: [(true) (false)] @keep.probe)))
  (#eq? @_target "module.exports"))
((pair key: (property_identifier) @_key value: (true) @keep.probe) (#eq? @_key "enumerable"))
; Test runners and bundlers move these calls, or work them out, before the file runs.
((call_expression function: (member_expression object: [(identifier) (meta_property)]) @_callee) @static
  (#match? @_callee "^((jest|vi)\\.(mock|unmock|hoisted|(en|dis)ableAutomock)|import\\.meta\\.glob)$"))
`;
const javascriptQuery = `${sharedQuery}
(call_expression (optional_chain) @operator) @optional
(field_definition property: (number) @keep.probe)
`;
const typescriptQuery = String.raw `${sharedQuery}
; Only a literal type holds anything that an operator could change.
[(literal_type) (ambient_declaration)] @type
(call_expression "?." @operator) @optional
(property_signature name: (string) @keep.string)
(import_require_clause (string) @keep.string)
(abstract_class_declaration name: (_) @name) @class
(public_field_definition name: (_) @name value: (arrow_function) @function)
((required_parameter pattern: (identifier) @sequenceName type: (type_annotation (_) @_type))
  (#eq? @_type "string"))

(public_field_definition name: (number) @keep.probe)
[(enum_declaration) (property_signature) (method_signature)] @static
; A probe inside would widen the types that other files see.
(as_expression "const") @probe.expression @sealed
`;

;// CONCATENATED MODULE: ./.build/languages/javascript/spellings.js

function spellings_patternIn(node) {
    if (node.namedChildren.some(({ type }) => type === 'template_substitution'))
        return undefined;
    const literal = node.childForFieldName('pattern');
    if (!literal) {
        return { start: node.startIndex + 1, end: node.endIndex - 1, escaped: true, verbose: false };
    }
    const holder = node.parent;
    const name = holder?.type === 'variable_declarator' ? holder.firstChild?.text : undefined;
    return {
        start: literal.startIndex,
        end: literal.endIndex,
        escaped: false,
        anchored: node.childForFieldName('flags')?.text.includes('y') ? 'start' : undefined,
        onlyTested: name
            ? node.tree.rootNode.text.includes(`${name}.test(`)
            : holder?.childForFieldName('property')?.text === 'test',
    };
}
function startsStatement(node) {
    for (let outer = node.parent; outer?.startIndex === node.startIndex; outer = outer.parent) {
        if (outer.type === 'expression_statement')
            return true;
    }
    return false;
}
/** The code that a mutant turns off stays in the text, so that its variables stay in use. */
function spell(typed) {
    // TypeScript narrows no types in code behind a bare literal, and `undefined!` fits every type.
    const constant = (value) => (typed ? `${value} as boolean` : String(value));
    const sure = typed ? '!' : '';
    return {
        booleans: ['true', 'false'],
        logic: [['&&', '||']],
        opposites: [
            ['==', '!='],
            ['===', '!=='],
        ],
        jumps: ['break', 'continue'],
        callees: [['max', 'min']],
        force: (condition, value) => `${constant(value)} ${value ? '||' : '&&'} (${condition})`,
        negate: (condition) => `!(${condition})`,
        emptyReturn: ({ node }) => ({
            shown: replace(node, 'undefined'),
            written: replace(node, `(${constant(true)}) ? undefined${sure} : (${node.text})`),
        }),
        omit({ node, parts: { operand = node } }) {
            const rest = node.text.slice(operand.endIndex - node.startIndex);
            return `${constant(false)} && (${operand.text})${rest}`;
        },
        unguard({ node, parts: { operator } }) {
            if (!operator || !node.firstChild)
                return undefined;
            const shown = replace(operator, node.type === 'member_expression' ? '.' : '');
            const start = node.firstChild.endIndex;
            const gap = node.text.slice(start - node.startIndex, shown.start - node.startIndex);
            return { shown, written: { start, end: shown.end, text: sure + gap + shown.text } };
        },
        dropFallback({ node, parts: { left, operator, right } }) {
            if (!left || !operator || !right || /^(undefined|null)$/.test(right.text))
                return undefined;
            const cut = (from, to) => node.text.slice(from - node.startIndex, to && to - node.startIndex);
            const [value, fallback] = [cut(node.startIndex, operator.startIndex), cut(operator.endIndex)];
            const start = operator.startIndex - /[ \t]*$/.exec(value.slice(-80))[0].length;
            // A bracket at a statement's start would continue a line that has no semicolon.
            if (startsStatement(node))
                return undefined;
            return {
                shown: { start, end: node.endIndex, text: '' },
                written: replace(node, `(${constant(true)} ? (${value})${sure} : (${fallback}))`),
            };
        },
        patternIn: spellings_patternIn,
        emptyString: ({ text }) => text[0].repeat(2),
        // The site is the first statement, which is where a probe can go.
        emptyBody({ node, parts: { block } }) {
            const last = block?.namedChildren.findLast((child) => !child.isExtra);
            if (!last || /^(return\b|super\(|['";])/.test(node.text))
                return undefined;
            // The compiler insists that fields are assigned, and that a declared result is returned.
            const owner = block?.parent;
            const result = owner?.childForFieldName('return_type')?.text ?? 'void';
            const isConstructor = owner?.childForFieldName('name')?.text === 'constructor';
            if (typed && (isConstructor || !/\bvoid\b|Generator/.test(result)))
                return undefined;
            return {
                shown: { start: node.startIndex, end: last.endIndex, text: 'return;' },
                written: insert(node.startIndex, `if (${constant(true)}) return; `),
            };
        },
    };
}

;// CONCATENATED MODULE: ./.build/languages/javascript/index.js




const typescript = { query: typescriptQuery + typescriptArid, spelling: spell(true) };
const javascript = {
    name: 'javascript',
    dialects: [
        {
            extensions: ['.js', '.jsx', '.mjs', '.cjs'],
            grammar: 'javascript',
            query: javascriptQuery + javascriptArid,
            spelling: spell(false),
        },
        { extensions: ['.ts', '.mts', '.cts'], grammar: 'typescript', ...typescript },
        { extensions: ['.tsx'], grammar: 'tsx', ...typescript },
    ],
    instrumentation: javascript_probes_instrumentation,
    aridCalls: arid_aridCalls,
    testFiles: /(^tests?|^test-.*|[._-]test|[._]spec|\.(test-d|e2e|e2e-spec|cy|bench)|^setupTests)\.\w+$/,
    generatedFiles: /\.(min|bundle|gen)\.|\.d\.[cm]?ts$|_pb\./,
    toolFiles: /\.(config|conf|setup|workspace)\.|^(gulpfile|gruntfile)\./i,
};

;// CONCATENATED MODULE: ./.build/languages/python/arid.js
const arid_aridQuery = String.raw `
(call arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(for_statement body: (_) @then !alternative) @guard
(while_statement body: (_) @then !alternative) @guard
(assignment left: [(identifier) (attribute)] @name right: (_) @binding)
(keyword_argument name: (_) @name value: (_) @binding)
(default_parameter name: (_) @name value: (_) @binding)
(typed_default_parameter name: (_) @name value: (_) @binding)
(pair key: (string) @name value: (_) @binding)

((if_statement condition: (_) @_test @arid.entry consequence: (_) @arid.entry)
  (#match? @_test "^((\\w+\\.)?TYPE_CHECKING|__name__\\s*==\\s*.__main__.|.__main__.\\s*==\\s*__name__)$"))
((assert_statement . (_) @_test) @arid.unreachable (#any-of? @_test "False" "0"))
((raise_statement) @arid.unreachable (#match? @arid.unreachable "^raise AssertionError(\\(\\))?$"))
`;
const python_arid_aridCalls = {
    logging: /^(tqdm(\.tqdm)?\.write|traceback\.print_(exc|stack))$/,
    timing: /\.settimeout$|^(asyncio|async_timeout)\.timeout$/,
    capacity: /^(functools\.)?lru_cache$/,
    flags: /\.add_argument(_group)?$|parser\.add_option$|^(argparse\.)?ArgumentParser$|^click\.(\w+_)?(option|argument)$|^typer\.(Option|Argument)$|(^|\.)DEFINE_[a-z_]+$/,
};

;// CONCATENATED MODULE: ./.build/languages/python/spellings.js

const COMPOUND = /_definition$|^(if|for|while|try|with|match)_statement$/;
const STUB = /^(pass|\.\.\.|return( None)?)$/;
const isCompound = ({ type }) => COMPOUND.test(type);
/** The names of the methods that are used with a pattern, as far as its file shows. */
function usesOf(call) {
    const method = call.childForFieldName('function')?.lastChild?.text ?? '';
    if (method !== 'compile')
        return [method];
    const holder = call.parent;
    if (holder?.type === 'attribute')
        return [holder.lastChild?.text ?? ''];
    const [name] = /\w+$/.exec(holder?.childForFieldName('left')?.text ?? '') ?? [];
    const uses = name ? call.tree.rootNode.text.matchAll(new RegExp(`\\b${name}\\.(\\w+)`, 'g')) : [];
    return [...uses].map(([, used]) => used);
}
function python_spellings_patternIn(node) {
    const [opening, closing] = [node.firstChild, node.lastChild];
    let call = node.parent;
    while (call && call.type !== 'call')
        call = call.parent;
    if (!opening || !closing || !call || /[ft]/i.test(opening.text))
        return undefined;
    const uses = usesOf(call);
    // With no use in sight, `match` is the likeliest, and a doubtful mutant is worse than none.
    const anchored = uses.includes('fullmatch') ? 'both' : 'start';
    const isAnchored = uses.every((use) => /match$|^pattern$/.test(use));
    return {
        start: opening.endIndex,
        end: closing.startIndex,
        escaped: !/r/i.test(opening.text),
        verbose: /\.(X|VERBOSE)\b/.test(call.text),
        anchored: isAnchored ? anchored : undefined,
        onlyTested: /^(if_\w+|elif_clause|not_operator|comparison_operator)$/.test(call.parent.type),
    };
}
function emptyString({ firstChild, lastChild }) {
    if (!firstChild || !lastChild || /[ft]/i.test(firstChild.text))
        return undefined;
    return firstChild.text + lastChild.text;
}
/** The site is the first statement after any docstring, which is where a probe can go. */
function spellings_emptyBody({ node, parts: { block } }) {
    const isDocstring = node.type === 'expression_statement' && node.firstChild?.type === 'string';
    const last = block?.namedChildren.findLast((child) => !child.isExtra);
    if (!last || isDocstring || STUB.test(node.text))
        return undefined;
    const shown = { start: node.startIndex, end: last.endIndex, text: 'return' };
    if (!isCompound(node))
        return { shown, written: insert(shown.start, 'return; ') };
    // Nothing can precede a compound statement on its line. A generator must stay one.
    const exit = node.descendantsOfType('yield').length > 0 ? 'return; yield' : 'return';
    const text = exit + node.text.replace(/[^\r\n]/g, '');
    return { shown, written: { start: shown.start, end: node.endIndex, text } };
}

;// CONCATENATED MODULE: ./.build/languages/python/opening.js

function isText(node) {
    if (node.type === 'string')
        return !/^\w*[ft]\w*['"]/i.test(node.firstChild?.text ?? '');
    const parts = node.namedChildren.filter((child) => !child.isExtra);
    const isWrapper = /^(expression_statement|parenthesized_expression|concatenated_string)$/;
    return isWrapper.test(node.type) && parts.every(isText);
}
/** Where a simple statement goes to run first, yet after the docstring and `__future__`. */
function opening(root, text) {
    const statements = root.namedChildren.filter((node) => !node.isExtra);
    const [first] = statements;
    if (!first)
        return { at: text.length, before: '', after: '\n' };
    const last = statements.findLast(({ type }) => type === 'future_import_statement') ??
        (isText(first) ? first : undefined);
    if (last)
        return { at: last.endIndex, before: '; ', after: '' };
    return { at: first.startIndex, before: '', after: isCompound(first) ? '\n' : '; ' };
}

;// CONCATENATED MODULE: ./.build/languages/python/switches.js



const python_switches_switches = {
    runtime: 'python/switch.py',
    loops: ['while_statement'],
    writerFor({ root, text, id, runtime }) {
        // A class does not mangle such a name, and `import *` leaves it out.
        const board = `__bugbait_${id}__`;
        const { at, before, after } = opening(root, text);
        const lineBefore = (offset) => text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset);
        const isOn = (key) => `${key} in ${board}.on`;
        return {
            define(folder, loadKey) {
                const code = unicodeLiteral(`${runtime}\ninstall(*given)`);
                const given = `(globals(), "${board}", b${bytesLiteral(folder)})`;
                const statements = `exec(${code}, {"given": ${given}}); ${board}(${loadKey})`;
                // A line of its own, as the first statement may become a compound one.
                return [insert(at, before + statements + (after && '\n'))];
            },
            // A statement becomes an `if`, which needs its line to itself.
            canSwitch: ({ form, start, end }) => form !== 'statement' ||
                (lineBefore(start).trim() === '' && !/^[ \t]*;/.test(text.slice(end, end + 80))),
            wrap({ form, start }, key, variants) {
                const log = `${board}(${key})`;
                if (form !== 'statement') {
                    const choices = variants.map((variant) => `(${variant.text}) if ${isOn(variant.key)} else `);
                    return [`(${log} or (${choices.join('')}(`, ')))'];
                }
                const [first] = variants;
                if (!first)
                    return [`${log}; `, ''];
                // A lone deletion fits the statement's own line.
                if (variants.length === 1 && /^(pass|\(None\s*\))$/.test(first.text))
                    return [`if ${log} or not ${isOn(first.key)}: `, ''];
                const branches = variants.map((variant, index) => `if ${index === 0 ? `${log} or ` : ''}${isOn(variant.key)}: ${variant.text}`);
                return [`${[...branches, 'se: '].join(`\n${lineBefore(start)}el`)}`, ''];
            },
            // This form asks the condition for its truth once, as the original does.
            truth: (whenTrue, whenFalse) => [
                `(${board}.note(${whenTrue}, True) if (`,
                `) else ${board}.note(${whenFalse}, False))`,
            ],
            value: (key) => [`${board}.value(${key}, (`, '))'],
            operation(operator, alternatives, loop) {
                const rows = alternatives.map((one) => `(${one.key}, ${one.operator}, ${one.left ?? 'None'}, ${one.right ?? 'None'}),`);
                return [`${board}.compare((`, `), ${operator}, (`, `), ${loop}, (${rows.join('')}))`];
            },
            loop: (key, start) => ({
                entry: `${board}.enter(${key})\n${lineBefore(start)}`,
                condition: [`(${board}.turn(${key}) or (`, '))'],
            }),
        };
    },
};

;// CONCATENATED MODULE: ./.build/languages/python/probes.js




/** A shebang and a coding line count only at the very top. */
const FIXED_LINES = /^(?:(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*coding[:=].*\r?\n|#!.*\r?\n)/;
// Pyright has no switch for a whole file that leaves mypy's view of the file's types alone.
const PYRIGHT_RULES = `ArgumentType AssignmentType AttributeAccessIssue CallIssue GeneralTypeIssues
  IndexIssue OperatorIssue OptionalCall OptionalIterable OptionalMemberAccess OptionalOperand
  OptionalSubscript PossiblyUnboundVariable ReturnType UnusedExpression`.split(/\s+/);
const probes_SILENCERS = [
    'mypy: ignore-errors',
    `pyright: basic, ${PYRIGHT_RULES.map((rule) => `report${rule}=false`).join(', ')}`,
    'ruff: noqa',
    // This rule objects to the line above, and has to be named.
    'ruff: noqa: PGH004',
    'flake8: noqa',
    'pylint: skip-file',
    'isort: skip_file',
];
const python_probes_instrumentation = {
    runtime: 'python/probe.py',
    blocks: ['block'],
    switches: python_switches_switches,
    writerFor({ root, text, id, runtime }) {
        // A class does not mangle such a name, and `import *` leaves it out.
        const name = `__bugbait_${id}__`;
        const { at, before, after } = opening(root, text);
        const code = unicodeLiteral(`${runtime}\ninstall(*given)`);
        return {
            seesLoading: true,
            silencers: [
                insert(FIXED_LINES.exec(text)?.[0].length ?? 0, '# fmt: off\n'),
                insert(text.length, `\n${probes_SILENCERS.map((line) => `# ${line}\n`).join('')}`),
            ],
            define({ folder, loadKey }) {
                const where = folder === undefined ? 'None' : `b${bytesLiteral(folder)}`;
                const statements = [
                    // Tells type checkers that `probe() or value` has the type of the value.
                    `${name} = lambda key: None`,
                    `exec(${code}, {"given": (globals(), "${name}", ${where})})`,
                    ...(loadKey === undefined ? [] : [`${name}(${loadKey})`]),
                ];
                return [insert(at, before + statements.join('; ') + after)];
            },
            wrap: ({ form }, key) => form === 'statement' ? [`${name}(${key}); `, ''] : [`(${name}(${key}) or (`, '))'],
        };
    },
};

;// CONCATENATED MODULE: ./.build/languages/python/query.js
const regexCall = (argument) => String.raw `
((call function: (attribute) @_name arguments: (argument_list ${argument}))
  (#match? @_name "^(re|regex)\\.(compile|search|match|fullmatch|subn?|split|findall|finditer)$"))`;
const python_query_query = String.raw `
(comparison_operator operators: _ @operator) @comparison
(binary_operator left: (_) @left operator: _ @operator right: (_) @right) @arithmetic
(augmented_assignment left: (_) @left operator: _ @operator right: (_) @right) @arithmetic
(boolean_operator operator: _ @operator) @logic
(not_operator "not" @operator) @negation
[(true) (false)] @boolean
[(integer) (float)] @number
(return_statement (_) @returned)
(call function: (identifier) @callee (#any-of? @callee "max" "min"))
[(break_statement) (continue_statement)] @jump
(if_statement condition: (_) @condition)
(elif_clause condition: (_) @condition)
(while_statement condition: (_) @loopCondition)
(expression_statement . [(call) (await (call))] @call .)
(raise_statement) @raise
(lambda body: (_) @returned @probe.expression)
(conditional_expression "if" . (_) @condition @probe.expression)
(if_clause (_) @condition @probe.expression)
${regexCall('. (string) @pattern @probe.expression')}
${regexCall('. (comment) . (string) @pattern @probe.expression')}
${regexCall('. (concatenated_string (string) @pattern) @probe.expression')}
${regexCall('. (keyword_argument value: (string) @pattern @probe.expression)')}
(string) @string
(function_definition body: (block . (_) @body) @block)
(function_definition body: (block . (expression_statement (string)) . (_) @body) @block)

; Docstrings, names for the interpreter, and what only says whom a warning blames.
(expression_statement (string) @keep.string)
(concatenated_string (string) @keep.string)
((assignment left: (_) @_name right: [(string) @keep.string (_ (string) @keep.string)])
  (#match? @_name "^__\\w+__$"))
((call function: (_) @_name arguments: (argument_list (string) @keep.string))
  (#match? @_name "^(\\w+\\.)?(TypeVar|ParamSpec|NewType|TypedDict|NamedTuple|cast|import_module)$"))
((keyword_argument name: (_) @_name value: (integer) @keep.constant) (#eq? @_name "stacklevel"))

(function_definition name: (_) @name) @function
(class_definition name: (_) @name) @class
[(for_statement) (while_statement)] @loop

[(type) (type_alias_statement)] @type
((subscript value: (_) @_name) @type (#match? @_name "^(\\w+\\.)?(Literal|Annotated)$"))
((assignment type: (_) @_name) @type (#match? @_name "^(\\w+\\.)?TypeAlias$"))

((class_definition superclasses: (_) @_bases) @test (#match? @_bases "TestCase\\b"))
((decorated_definition (decorator) @_mark) @test (#match? @_mark "^@pytest\\.(mark|fixture)\\b"))

(comment) @comment
(parenthesized_expression (_) @operand) @group
[(string) (concatenated_string) (list) (list_comprehension) (tuple)] @sequence
(binary_operator left: (string) operator: "%") @sequence
((call function: (identifier) @_name) @sequence
  (#any-of? @_name "str" "repr" "bytes" "chr" "list" "tuple" "sorted"))
((call function: (attribute attribute: (_) @_name)) @sequence
  (#any-of? @_name "join" "format" "strip" "lstrip" "rstrip" "lower" "upper"))
((typed_parameter (identifier) @sequenceName type: (_) @_type) (#any-of? @_type "str" "bytes"))
((typed_default_parameter name: (_) @sequenceName type: (_) @_type) (#any-of? @_type "str" "bytes"))
(assignment left: (identifier) @sequenceName right: (string))

; Where probes go. A swapped "and" or "or" regroups its chain, so the chain is one site.
[(raise_statement) (break_statement) (continue_statement) (augmented_assignment)] @probe.statement
(expression_statement . [(call) (await (call))] @probe.statement .)
[(comparison_operator) (binary_operator) (boolean_operator) (not_operator)
 (true) (false) (integer) (float)] @probe.expression
((call function: (identifier) @_name) @probe.expression (#any-of? @_name "max" "min"))
(return_statement (_) @probe.expression)
(if_statement condition: (_) @probe.expression)
(elif_clause condition: (_) @probe.expression)
(while_statement condition: (_) @probe.expression)
(boolean_operator (boolean_operator) @keep.probe)
; The parser takes *a + b for a sum whose left side is starred.
([(binary_operator) (boolean_operator) (comparison_operator) (call)] @keep.probe
  (#match? @keep.probe "^\\*"))
(expression_statement (assignment)) @probe.statement
(function_definition body: (block (delete_statement) @probe.statement))
; f"{a + b = }" prints its own text.
(interpolation "=") @sealed
(case_pattern) @static
`;

;// CONCATENATED MODULE: ./.build/languages/python/index.js





const python_spelling = {
    booleans: ['True', 'False'],
    logic: [['and', 'or']],
    opposites: [
        ['==', '!='],
        ['in', 'not in'],
        ['is', 'is not'],
    ],
    jumps: ['break', 'continue'],
    callees: [['max', 'min']],
    force: (condition, value) => `${value ? 'True or' : 'False and'} (${condition})`,
    negate: (condition) => `not (${condition})`,
    emptyReturn: ({ node }) => ({
        shown: replace(node, 'None'),
        written: replace(node, `None and (${node.text})`),
    }),
    omit({ node }) {
        // Only brackets carry a statement over empty lines to a `;` that may follow it.
        const breaks = node.text.match(/\r?\n/g);
        return breaks ? `(None${breaks.join('')})` : 'pass';
    },
    patternIn: python_spellings_patternIn,
    emptyString: emptyString,
    emptyBody: spellings_emptyBody,
};
const python = {
    name: 'python',
    dialects: [
        { extensions: ['.py', '.pyw'], grammar: 'python', query: python_query_query + arid_aridQuery, spelling: python_spelling },
    ],
    instrumentation: python_probes_instrumentation,
    aridCalls: python_arid_aridCalls,
    testFiles: /^(test_.*|.*_tests?|tests?|conftest)\.pyw?$/,
    generatedFiles: /_pb2(_grpc)?\./,
    toolFiles: /^(setup|noxfile|fabfile|manage|versioneer|hatch_build|gunicorn\.conf)\.py$/,
};

;// CONCATENATED MODULE: ./.build/languages/rust/literal.js
function literal_stringLiteral(text) {
    const escape = (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`;
    return `"${text.replace(/[^\w ./:-]/gu, escape)}"`;
}

;// CONCATENATED MODULE: ./.build/languages/rust/switches.js


const PLACE = /^(index|field|parenthesized|unary)_expression$/;
/** A branch would move or copy a place, of which a pattern may borrow or take only a part. */
function bindsPlace(declaration, value) {
    const isWhole = declaration.childForFieldName('pattern')?.type === 'identifier';
    return !isWhole && PLACE.test(value.type);
}
const rust_switches_switches = {
    runtime: 'rust/switch.rs',
    loops: ['while_expression', 'loop_expression'],
    writerFor({ root, text, id, runtime }) {
        const helper = `bugbait_${id}`;
        const keys = [];
        const declarations = new Map(root.descendantsOfType('let_declaration').map((node) => [node.startIndex, node]));
        const declarationAt = ({ start, end }) => declarations.get(start)?.endIndex === end ? declarations.get(start) : undefined;
        /** A `let` in a branch would bind nothing after it, so the branches go round its value. */
        const roundValues = [];
        const branches = (variants) => variants.map((one) => `if ${helper}::on(${one.key}) { ${one.text} } else `).join('');
        function switchValue(site, value, variants) {
            const values = variants.map((one) => ({
                key: one.key,
                text: one.text
                    .slice(value.startIndex - site.start, one.text.length - (site.end - value.endIndex))
                    .replaceAll('\r\n', '\n'),
            }));
            roundValues.push(insert(value.startIndex, `(${branches(values)}{ `), insert(value.endIndex, ' })'));
        }
        return {
            define(folder) {
                const first = keys.reduce((least, key) => Math.min(least, key), keys[0] ?? 0);
                const last = keys.reduce((most, key) => Math.max(most, key), first);
                const module = runtime
                    .replace(/^\s*\/\/.*/gm, '')
                    .replace(/\s+/g, ' ')
                    .replace('HELPER', helper)
                    .replace('FIRST_KEY', String(first))
                    .replace('KEY_COUNT', String(last - first + 1))
                    .replace('FOLDER', () => literal_stringLiteral(folder));
                const imports = root
                    .descendantsOfType('mod_item')
                    .flatMap((node) => node.childForFieldName('body') ?? [])
                    .map(({ endIndex }) => insert(endIndex - 1, ` #[allow(unused_imports)] use super::${helper}; `));
                // The comment on a last line may have no line break after it.
                return [...roundValues, ...imports, insert(text.length, `\n${module.trim()}\n`)];
            },
            canSwitch(site, { edit }) {
                const declaration = declarationAt(site);
                if (!declaration)
                    return true;
                const value = declaration.childForFieldName('value');
                if (!value || bindsPlace(declaration, value))
                    return false;
                return value.startIndex <= edit.start && edit.end <= value.endIndex;
            },
            wrap(site, key, variants) {
                keys.push(key, ...variants.map((one) => one.key));
                const log = `${helper}::site(${key}); `;
                const value = declarationAt(site)?.childForFieldName('value');
                if (value && variants.length > 0)
                    switchValue(site, value, variants);
                const [before, after] = value || variants.length === 0 ? [log, ''] : [`${log}${branches(variants)}{ `, ' }'];
                if (site.form === 'statement')
                    return [before, after];
                return site.form === 'block'
                    ? [`{ ${before}`, `${after} }`]
                    : [`({ ${before}`, `${after} })`];
            },
            truth: (whenTrue, whenFalse) => [`${helper}::truth(${whenTrue}, ${whenFalse}, `, ')'],
        };
    },
};

;// CONCATENATED MODULE: ./.build/languages/rust/probes.js



/**
 * An attribute overrides `-D warnings`, `[lints]` and `#![deny]` alike. Flags would do that too, but
 * rebuild every dependency. It goes on each item, since `include!` refuses an inner attribute.
 */
const ALLOW = `#[allow(${[
    'warnings',
    'arithmetic_overflow',
    'unconditional_panic',
    'unreachable_code',
    'unreachable_patterns',
    'unused_assignments',
    'unused_braces',
    'unused_comparisons',
    'unused_parens',
    'unused_variables',
].join(', ')})] `;
/** What must come before a file's first item. */
function isHeader(node) {
    if (node.isExtra)
        return !node.childForFieldName('outer');
    return node.type === 'inner_attribute_item' || node.type === 'shebang';
}
const rust_probes_instrumentation = {
    runtime: 'rust/probe.rs',
    blocks: [],
    switches: rust_switches_switches,
    // Whether a file is built is decided elsewhere: by `#[cfg(…)] mod name;`, or by Cargo.
    isConditional: () => true,
    writerFor({ root, text, id, runtime }) {
        const name = `bugbait_${id}`;
        const macro = runtime.replace(/^\s*\/\/.*/gm, '').replace(/\s+/g, ' ');
        const top = root.namedChildren.find((node) => !isHeader(node))?.startIndex ?? text.length;
        const items = root
            .descendantsOfType(['function_item', 'const_item', 'static_item'])
            .map(({ startIndex }) => startIndex);
        return {
            seesLoading: false,
            silencers: items.map((start) => insert(start, ALLOW)),
            define({ folder }) {
                const helper = macro
                    .replaceAll('HELPER', name)
                    .replace('IS_TRAP', String(folder === undefined))
                    .replace('FOLDER', () => literal_stringLiteral(folder ?? ''));
                // The helper takes the attribute of an item at the very top, which then needs another.
                return [insert(top, helper.trimStart() + (items[0] === top ? ALLOW : ''))];
            },
            wrap({ form }, key) {
                const probe = `${name}!(${key}); `;
                if (form === 'statement')
                    return [probe, ''];
                return form === 'block' ? [`{ ${probe}`, ' }'] : [`({ ${probe}`, ' })'];
            },
            // Code that is not built is still parsed, so a syntax error would not tell.
            breakBuild: ({ start, end }) => start === 0 && end === text.length
                ? insert(end, '\ncompile_error!("built");\n')
                : insert(start, `#[${name}_is_built] `),
        };
    },
};

;// CONCATENATED MODULE: ./.build/languages/rust/query.js
const TEST_ATTRIBUTE = String.raw `((attribute_item (attribute) @_attribute)
  (#match? @_attribute "^(\\w+::)*(test|bench|rstest|test_case|quickcheck|proptest|\\w+_test)\\b|^cfg\\s*\\(\\s*(all\\s*\\(\\s*([^()]*,\\s*)?)?(doc)?test\\s*[,)]"))`;
const CFG_ATTRIBUTE = `(attribute_item (attribute . (identifier) @_name (#eq? @_name "cfg")))`;
/** An attribute is a sibling of what it marks, and other attributes and comments may lie between. */
const after = (attribute, marked) => `
(${attribute} . ${marked})
(${attribute} . [(attribute_item) (line_comment) (block_comment)]+ . ${marked})`;
const ITEM = `[(function_item) (mod_item) (impl_item) (trait_item) (const_item) (static_item)
  (let_declaration) (expression_statement) (_expression)]`;
/** A condition that calls nothing, and guards only one call of this macro. */
const guardOf = (macro, reason) => `
(if_expression
  condition: (_) @arid.${reason}
  consequence: (block . (expression_statement (macro_invocation macro: (_) @_macro)) .)
  !alternative (#eq? @_macro "${macro}") (#not-match? @arid.${reason} "[(]"))`;
const rust_query_query = String.raw `
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(compound_assignment_expr left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(unary_expression "!" @operator) @negation
(boolean_literal) @boolean
[(integer_literal) (float_literal)] @number
(return_expression (_) @returned)
(block (_expression) @returned)
(match_arm value: (_) @returned)
(call_expression function: (field_expression field: (_) @callee)
  (#match? @callee "^(m(in|ax)(_by_key)?|any|all|floor|ceil|(starts|ends)_with|(checked|saturating|wrapping)_(add|sub))$"))
(call_expression function: (scoped_identifier path: (_) @_path name: (_) @callee)
  (#match? @_path "\\b(cmp|[uif]\\d+|[ui]size)$") (#any-of? @callee "min" "max"))
((break_expression "break" @jump) @_jump (#eq? @_jump "break"))
((continue_expression "continue" @jump) @_jump (#eq? @_jump "continue"))
; A condition that binds names cannot be forced, but the rest of its chain can.
(if_expression condition: (_expression) @condition)
(let_chain (_expression) @condition)
(match_pattern condition: (_expression) @condition)
(while_expression condition: (_expression) @loopCondition)
(expression_statement [(call_expression) (try_expression) (await_expression)] @call)
(range_expression (_) [".." "..="] @operator (_)) @range
(range_expression . [".." "..="] @operator (_)) @range
(call_expression
  function: (field_expression value: (_) @left field: (_) @_method) arguments: (_) @right
  (#any-of? @_method "unwrap_or" "unwrap_or_default")) @fallback
(call_expression
  function: (scoped_identifier) @_function
  arguments: (arguments . [(string_literal) (raw_string_literal)] @pattern)
  (#match? @_function "\\bRegex(Builder)?::new$"))
[(string_literal) (raw_string_literal)] @string
(function_item body: (_) @body)

(field_expression field: (integer_literal) @keep.constant)
((macro_invocation macro: (_) @_macro) @keep.branch (#eq? @_macro "cfg"))

(function_item name: (_) @name) @function
[(closure_expression) (async_block)] @function
(impl_item type: [(type_identifier) @name (generic_type type: (_) @name)]) @class
(trait_item name: (_) @name) @class
[(for_expression) (while_expression) (loop_expression)] @loop

; Only a macro knows what its tokens mean.
[(token_tree) (macro_definition) (attribute_item) (inner_attribute_item) (extern_modifier)
 (array_type) (type_arguments) (type_parameters) (enum_item) (range_pattern)] @type
(array_expression length: (_) @type)
${after(TEST_ATTRIBUTE, `${ITEM} @test`)}
((source_file (inner_attribute_item) @_attribute) @test (#eq? @_attribute "#![cfg(test)]"))
((declaration_list (inner_attribute_item) @_attribute) @test (#eq? @_attribute "#![cfg(test)]"))

[(line_comment) (block_comment)] @comment
(parenthesized_expression (_) @operand) @group
(call_expression arguments: (_) @arguments) @invocation
(macro_invocation (token_tree) @arguments) @invocation
; A function named error may well be logic, so the macro is not among the arid calls.
${guardOf('error', 'logging')}
${guardOf('unreachable', 'unreachable')}
(if_expression consequence: (_) @then !alternative) @guard
(for_expression body: (_) @then) @guard
(let_declaration pattern: (identifier) @name value: (_) @binding)
(const_item name: (_) @name value: (_) @binding)
(static_item name: (_) @name value: (_) @binding)
(field_initializer field: (_) @name value: (_) @binding)
(assignment_expression left: (_) @name right: (_) @binding)
[(string_literal) (raw_string_literal)] @sequence
((macro_invocation macro: (_) @_macro) @sequence (#eq? @_macro "format"))
((call_expression function: (_) @_function) @sequence
  (#match? @_function "^String::|\\.(to_string|as_str|join|repeat)$"))
((parameter pattern: (identifier) @sequenceName type: (_) @_type)
  (#match? @_type "^(&('\\w+ )?(mut )?)?(str|String)$"))
((let_declaration pattern: (identifier) @sequenceName value: (_) @_value)
  (#match? @_value "^(String::\\w+|format!)\\([^()]*\\)$"))

; Where probes go. A probe before a statement would take its attributes, so braces hold the two.
${after('(attribute_item)', '[(expression_statement) (_expression)] @probe.block')}
${after('(attribute_item)', '(let_declaration) @keep.probe')}
${after('(attribute_item)', '(let_declaration value: (_) @probe.operand)')}
(block [(expression_statement) (let_declaration) (_expression)] @probe.statement)
(function_item body: (_) @probe.block)
(closure_expression body: (_) @probe.block)
(match_arm value: (_) @probe.block)
(match_pattern condition: (_expression) @probe.operand)
(if_expression condition: (_expression) @probe.operand)
(let_chain (_expression) @probe.operand)
(field_initializer (attribute_item) value: (_) @probe.operand)
; A swapped && or || regroups its chain, so no site is a part of a chain with an operator in it.
(binary_expression operator: ["&&" "||"] right: (_) @probe.operand)
(binary_expression right: (binary_expression operator: ["&&" "||"]) @keep.probe)
[(const_item) (static_item) (const_block)] @static
(function_item (function_modifiers "const")) @static

${after(CFG_ATTRIBUTE, `${ITEM} @conditional`)}
(match_arm ${CFG_ATTRIBUTE}) @conditional
(field_initializer ${CFG_ATTRIBUTE}) @conditional
(mod_item body: (_ (inner_attribute_item (attribute . (identifier) @_name (#eq? @_name "cfg"))))) @conditional
`;

;// CONCATENATED MODULE: ./.build/languages/rust/returns.js

const COLLECTION = /^((Hash|BTree)(Map|Set)|VecDeque|BinaryHeap|PathBuf)$/;
/** Their branches are returned values in their own right, or they give no value. */
const NO_VALUE = /^((if|match|loop|while|for|return|break|continue)_expression|(unsafe_)?block)$/;
const NEVER = /^(\w+::)*(panic|unreachable|todo|unimplemented|bail)!/;
/** Empty already, or what `constant` makes of it is the same. */
const returns_PLAIN = /^(Ok\()?(true|false|[01](\.0*)?(_?[uif]\w+)?|vec!\[\]|\w+::(new|default)\(\)|""\.\w+\(\))\)?$/;
function returns_childrenOf(node) {
    return node?.namedChildren.filter((child) => !child.isExtra) ?? [];
}
function zeroOfNamed(path, [first]) {
    const name = path.split('::').at(-1) ?? '';
    if (/^([ui](\d+|size))$/.test(name))
        return '0';
    if (/^f(32|64)$/.test(name))
        return '0.0';
    if (name === 'bool')
        return 'false';
    if (name === 'Option')
        return 'None';
    if (name === 'String' || name === 'Vec')
        return `${path}::new()`;
    if (COLLECTION.test(name))
        return `${path}::default()`;
    if (path.endsWith('fmt::Result'))
        return 'Ok(())';
    const value = name === 'Result' && first && rust_returns_zeroOf(first);
    return value ? `Ok(${value})` : undefined;
}
/** Nothing for a type that is not known to have an empty value. */
function rust_returns_zeroOf(type) {
    const inner = type.childForFieldName('type');
    switch (type.type) {
        case 'unit_type':
            return '()';
        case 'tuple_type': {
            const zeros = returns_childrenOf(type).map(rust_returns_zeroOf);
            return zeros.length > 1 && zeros.every(Boolean) ? `(${zeros.join(', ')})` : undefined;
        }
        case 'reference_type':
            if (returns_childrenOf(type).some((child) => child.type === 'mutable_specifier'))
                return undefined;
            if (inner?.type === 'array_type' && !inner.childForFieldName('length'))
                return '&[]';
            return inner?.text === 'str' ? '""' : undefined;
        case 'generic_type':
            return zeroOfNamed(inner?.text ?? '', returns_childrenOf(type.childForFieldName('type_arguments')));
        default:
            return /^[\w:]+$/.test(type.text) ? zeroOfNamed(type.text, []) : undefined;
    }
}
const resultOf = (site) => enclosing(site, 'function')?.node.childForFieldName('return_type');
function returns_isLast(node) {
    let next = node.nextNamedSibling;
    while (next?.isExtra)
        next = next.nextNamedSibling;
    return !next;
}
/** Whether the value of `node` is the value of its function. */
function isReturned(node) {
    const { parent } = node;
    switch (parent?.type) {
        case 'function_item':
        case 'closure_expression':
        case 'return_expression':
            return true;
        case 'block':
            return returns_isLast(node) && isReturned(parent);
        case 'expression_statement':
            return parent.lastChild?.type !== ';' && isReturned(parent);
        case 'if_expression':
            return parent.childForFieldName('condition')?.id !== node.id && isReturned(parent);
        case 'match_expression':
            return node.type === 'match_block' && isReturned(parent);
        case 'else_clause':
        case 'match_arm':
        case 'match_block':
        case 'unsafe_block':
            return isReturned(parent);
        default:
            return false;
    }
}
/** The value stays in dead code, so that its variables, functions and imports stay in use. */
function rust_returns_emptyReturn(site) {
    const { node } = site;
    if (NO_VALUE.test(node.type) || NEVER.test(node.text) || returns_PLAIN.test(node.text))
        return undefined;
    const result = resultOf(site);
    const zero = result && rust_returns_zeroOf(result);
    if (!zero || zero === '()' || !isReturned(node))
        return undefined;
    return {
        shown: replace(node, zero),
        written: replace(node, `if false { ${node.text} } else { ${zero} }`),
    };
}
function rust_returns_emptyBody(site) {
    const { node } = site;
    const result = resultOf(site);
    const zero = result ? rust_returns_zeroOf(result) : '';
    const [first, second] = returns_childrenOf(node);
    if (zero === undefined || !first || first.type === 'inner_attribute_item')
        return undefined;
    if (!second && (first.text === zero || returns_PLAIN.test(first.text) || NEVER.test(first.text)))
        return undefined;
    return {
        shown: replace(node, zero ? `{ ${zero} }` : '{}'),
        written: replace(node, `{ if true { return ${zero}; } ${node.text.slice(1)}`),
    };
}

;// CONCATENATED MODULE: ./.build/languages/rust/refusals.js


/** One more than the largest value of an integer type, which the literal may well have. */
const OVERFLOWS = new Set([7, 8, 15, 16, 31, 32, 63, 64, 127, 128].map((bits) => 2 ** bits));
const DIVERGES = /^(\w+::)*(exit|abort|unreachable_unchecked|resume_unwind|panic_any)\(/;
const TAKES_ANY_RANGE = /\.(get(_unchecked)?(_mut)?|drain|splice|range(_mut)?|(gen|random|replace)_range|slice|extend|zip|chain)$/;
const fieldOf = (node, name) => node?.childForFieldName(name);
const rust_refusals_valueOf = (literal = '') => Number(literal.replace(/_|[ui](\d+|size)$/g, ''));
function rust_refusals_isDivisor(number) {
    const operator = fieldOf(number.parent, 'operator')?.text ?? '';
    return fieldOf(number.parent, 'right')?.id === number.id && /^[/%]=?$/.test(operator);
}
/** A changed pattern leaves a value unmatched, unless the last arm takes everything. */
function breaksMatch(literal) {
    let pattern = literal;
    while (/_pattern$|^negative_literal$/.test(pattern.parent?.type ?? '')) {
        if (fieldOf(pattern.parent, 'condition')?.id === pattern.id)
            return false;
        pattern = pattern.parent;
    }
    if (pattern.type !== 'match_pattern')
        return false;
    let last = pattern.parent?.parent?.lastNamedChild;
    while (last?.isExtra)
        last = last.previousNamedSibling;
    return !/^(?!true|false)[a-z_]\w*$/.test(fieldOf(last, 'pattern')?.text ?? '');
}
/** `a..b` and `a..=b` have different types, so only some places take both. */
function takesAnyRange({ parent }) {
    if (parent?.type === 'parenthesized_expression') {
        return parent.parent?.type === 'field_expression' || takesAnyRange(parent);
    }
    if (parent?.type === 'arguments') {
        return TAKES_ANY_RANGE.test(fieldOf(parent.parent, 'function')?.text ?? '');
    }
    return parent?.type === 'for_expression' || parent?.type === 'index_expression';
}
/** Whether the block that this call ends has no type unless the call never returns. */
function mustDiverge(site) {
    const statement = site.node.parent;
    const block = statement?.parent;
    if (!block || !returns_isLast(statement))
        return false;
    const owner = block.parent;
    if (owner?.type === 'let_declaration')
        return true;
    if (owner?.type === 'if_expression' && !fieldOf(owner, 'alternative'))
        return false;
    const hasResult = Boolean(fieldOf(enclosing(site, 'function')?.node, 'return_type'));
    return DIVERGES.test(site.node.text) || (hasResult && isReturned(block));
}
function endsInCast(node) {
    if (node?.type === 'binary_expression')
        return endsInCast(fieldOf(node, 'right'));
    return node?.type === 'type_cast_expression';
}
function isInLetChain({ parent }) {
    return parent?.type === 'binary_expression' ? isInLetChain(parent) : parent?.type === 'let_chain';
}
function rust_refusals_refuses(site, mutated) {
    const { role, node, parts } = site;
    switch (role) {
        case 'comparison':
            // In `a as usize < b`, the `<` opens type arguments.
            return mutated === '<' && endsInCast(fieldOf(node, 'left'));
        case 'arithmetic':
            return ((mutated === '/' && rust_refusals_valueOf(parts.right?.text) === 0) ||
                (mutated.startsWith('-') && parts.right?.type === 'reference_expression') ||
                (mutated === '+' && returns_childrenOf(node).some(({ text }) => text.endsWith('::now()'))));
        case 'logic':
            return isInLetChain(node);
        case 'boolean':
            return breaksMatch(node);
        case 'number':
            return ((node.type === 'integer_literal' && OVERFLOWS.has(rust_refusals_valueOf(mutated))) ||
                (rust_refusals_valueOf(mutated) === 0 && rust_refusals_isDivisor(node)) ||
                breaksMatch(node));
        case 'range':
            return !takesAnyRange(node);
        case 'call':
            // A value that is not dropped may still be borrowed.
            return /^(\w+::)*drop\(/.test(node.text) || mustDiverge(site);
        case 'jump': {
            // A bare `break` gives `()`, which need not be the type of a `loop` that has none.
            const loop = enclosing(site, 'loop')?.node;
            return (mutated === 'break' &&
                loop?.type === 'loop_expression' &&
                !/\bbreak\s*[;,}]/.test(loop.text));
        }
        default:
            return false;
    }
}

;// CONCATENATED MODULE: ./.build/languages/rust/index.js





/** A default that can go without leaving a function, a constant or an import unused. */
const SIMPLE_DEFAULT = /^\((|[a-z_][a-z_\d]*|"[^"\n]*"|-?[\d.]+)\)$/;
// The code that a mutant turns off stays: types are inferred from it, and unused code may be denied.
const rust_spelling = {
    booleans: ['true', 'false'],
    logic: [['&&', '||']],
    opposites: [['==', '!=']],
    jumps: ['break', 'continue'],
    callees: [
        ['max', 'min'],
        ['max_by_key', 'min_by_key'],
        ['any', 'all'],
        ['floor', 'ceil'],
        ['starts_with', 'ends_with'],
        ['checked_add', 'checked_sub'],
        ['saturating_add', 'saturating_sub'],
        ['wrapping_add', 'wrapping_sub'],
    ],
    ranges: [['..', '..=']],
    force: (condition, value) => `(${value ? 'true ||' : 'false &&'} (${condition}))`,
    negate: (condition) => `!(${condition})`,
    emptyReturn: rust_returns_emptyReturn,
    emptyBody: rust_returns_emptyBody,
    omit: ({ node }) => `if false { ${node.text}; }`,
    dropFallback({ node, parts: { right } }) {
        const method = node.childForFieldName('function')?.childForFieldName('field');
        if (!method || !SIMPLE_DEFAULT.test(right?.text ?? ''))
            return undefined;
        return { shown: { ...replace(method, 'unwrap()'), end: node.endIndex } };
    },
    patternIn({ text, startIndex, endIndex }) {
        const [opening, raw, hashes = ''] = /^(r(#*))?"/.exec(text) ?? [];
        if (!opening)
            return undefined;
        return { start: startIndex + opening.length, end: endIndex - hashes.length - 1, escaped: !raw };
    },
    // The length of a byte string is a part of its type.
    emptyString: ({ text }) => (/^(r#*)?"/.test(text) && !/^r#*""#*$/.test(text) ? '""' : undefined),
};
const rust = {
    name: 'rust',
    dialects: [{ extensions: ['.rs'], grammar: 'rust', query: rust_query_query, spelling: rust_spelling, refuses: rust_refusals_refuses }],
    instrumentation: rust_probes_instrumentation,
    aridCalls: {
        logging: /^(eprint(ln)?|dbg|trace|debug|info|warn|log_enabled|(log|tracing|defmt|metrics)\.\w+)$/,
        timing: /(^|\.)(sleep|park_timeout|set_(read|write)_timeout)$/,
        capacity: /\.(with_capacity|(try_)?reserve(_exact)?|shrink_to(_fit)?)$/,
        unreachable: /(^|\.)(unreachable(_unchecked)?|debug_assert(_eq|_ne)?)$/,
    },
    testFiles: /^(tests?|tests?_\w+|\w+_tests?|test(util|helper)s?)\.rs$/,
    generatedFiles: /\.pb\.rs$|_(capnp|grpc)\.rs$/,
    toolFiles: /^build\.rs$/,
};

;// CONCATENATED MODULE: ./.build/languages/php/probes.js


/** Places statements to run first, yet after the `declare` and `namespace` that must lead. */
function probes_opening(root) {
    const nodes = root.namedChildren.filter(({ type }) => type !== 'comment' && type !== 'text');
    const [tag, ...statements] = nodes;
    if (!tag || tag.text === '<?=') {
        const at = tag?.startIndex ?? root.endIndex;
        return (code) => insert(at, `<?php ${code} ?>`);
    }
    let at = tag.endIndex;
    for (const node of statements) {
        if (!/^(declare_statement|namespace_definition)$/.test(node.type))
            break;
        const block = node.namedChildren.find(({ type }) => type === 'compound_statement');
        at = block ? block.startIndex + 1 : node.endIndex;
        if (block)
            break;
    }
    // A statement that `?>` ends has no semicolon of its own.
    return (code) => insert(at, ` ;${code}`);
}
const php_probes_instrumentation = {
    runtime: 'php/probe.php',
    blocks: [],
    writerFor({ root, text, id, runtime }) {
        const name = `bugbait_${id}`;
        const place = probes_opening(root);
        const echoed = new Set([...text.matchAll(/<\?=\s*/g)].map((tag) => tag.index + tag[0].length));
        return {
            seesLoading: true,
            silencers: [],
            define({ folder = '', loadKey }) {
                const code = runtime
                    .replace('<?php', '')
                    .replace('__HELPER__', name)
                    .replace('__FOLDER__', Buffer.from(folder).toString('hex'));
                // What `eval` declares is outside the file's namespace.
                const helper = `\\function_exists('${name}') || eval(${bytesLiteral(code)});`;
                return [place(loadKey === undefined ? helper : `${helper} \\${name}(${loadKey});`)];
            },
            wrap({ form, start }, key) {
                const call = `\\${name}(${key})`;
                if (form === 'expression')
                    return [`(${call} ?? (`, '))'];
                if (form === 'body')
                    return [`{ ${call}; `, ' }'];
                // This is still one statement, so it needs no braces and leaves a later `else` alone.
                return [echoed.has(start) ? `${call}, ` : `if (${call}) {} else `, ''];
            },
        };
    },
};

;// CONCATENATED MODULE: ./.build/languages/php/query.js
const CALLS = [
    'function_call_expression',
    'member_call_expression',
    'nullsafe_member_call_expression',
    'scoped_call_expression',
];
const ANY_CALL = `[${CALLS.map((type) => `(${type})`).join(' ')}]`;
const php_query_query = String.raw `
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "===" "!=="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(augmented_assignment_expression left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||" "and" "or"] @operator) @logic
(unary_op_expression "!" @operator) @negation
(boolean) @boolean
[(integer) (float)] @number
(return_statement (_) @returned)
(arrow_function body: (_) @returned)
((function_call_expression function: [(name) @callee (qualified_name (name) @callee)])
  (#any-of? @callee "max" "min"))
((break_statement "break" @jump) @_all (#not-match? @_all "[0-9]"))
((continue_statement "continue" @jump) @_all (#not-match? @_all "[0-9]"))
(if_statement condition: (parenthesized_expression (_) @condition))
(else_if_clause condition: (parenthesized_expression (_) @condition @probe.expression))
(conditional_expression condition: (_) @condition body: (_))
(while_statement condition: (parenthesized_expression (_) @loopCondition))
(do_statement condition: (parenthesized_expression (_) @loopCondition))
((for_statement condition: (_) @loopCondition) (#not-match? @loopCondition ","))
(expression_statement ${ANY_CALL} @call)
(expression_statement (error_suppression_expression ${ANY_CALL}) @call)
(expression_statement (throw_expression) @raise)
(nullsafe_member_access_expression "?->" @operator) @optional
(nullsafe_member_call_expression "?->" @operator) @optional
(binary_expression left: (_) @left operator: "??" right: (_) @right) @fallback
(conditional_expression condition: (_) @left !body alternative: (_) @right) @fallback
((function_call_expression function: (_) @_name
  arguments: (arguments . (argument [(string) (encapsed_string)] @pattern)))
  (#match? @_name "^.?preg_(match|match_all|replace|replace_callback|split|grep|filter)$"))
[(string) (encapsed_string . (string_content) .)] @string
(function_definition body: (_) @body @probe.body)
(method_declaration body: (_) @body @probe.body)

; A level, the subject of match (true), and values that must differ.
(break_statement (_) @keep.constant)
(continue_statement (_) @keep.constant)
(match_expression condition: (parenthesized_expression (boolean) @keep.constant))
(switch_statement condition: (parenthesized_expression (boolean) @keep.constant))
[(enum_case) (attribute_list) (declare_directive)] @type

(function_definition name: (_) @name) @function
(method_declaration name: (_) @name) @function
[(anonymous_function) (arrow_function)] @function
(class_declaration name: (_) @name) @class
(trait_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
[(for_statement) (foreach_statement) (while_statement) (do_statement)] @loop
(switch_statement) @switch
((class_declaration (base_clause) @_base) @test (#match? @_base "TestCase$"))

(comment) @comment
${[...CALLS, 'object_creation_expression'].map((type) => `(${type} (arguments) @arguments) @invocation`).join('\n')}
(if_statement body: (_) @then !alternative) @guard
(foreach_statement body: (_) @then) @guard
(assignment_expression left: [(variable_name) @name (member_access_expression name: (_) @name)] right: (_) @binding)
(argument name: (_) @name (_) @binding .)
(array_element_initializer . (string (string_content) @name) . (_) @binding)
(const_element (name) @name . (_) @binding)
(property_element name: (_) @name default_value: (_) @binding)
(simple_parameter name: (_) @name default_value: (_) @binding)
(property_promotion_parameter name: (_) @name default_value: (_) @binding)
[(include_expression) (include_once_expression) (require_expression) (require_once_expression)] @arid.imports
(parenthesized_expression (_) @operand) @group
; Arrays have a union, written +.
(array_creation_expression) @sequence
((simple_parameter type: (_) @_type name: (_) @sequenceName) (#eq? @_type "array"))

; Where probes go. Never round an argument, a returned value or what isset() is given, which may be references.
[(expression_statement) (return_statement) (echo_statement) (unset_statement) (if_statement)
 (switch_statement) (for_statement) (foreach_statement) (while_statement) (do_statement)
 (break_statement) (continue_statement)] @probe.statement
(conditional_expression body: (_) @probe.expression)
(conditional_expression alternative: (_) @probe.expression)
(match_conditional_expression return_expression: (_) @probe.expression)
(match_default_expression return_expression: (_) @probe.expression)
((arrow_function body: (_) @probe.expression) @_all (#not-match? @_all "^(static +)?fn *&"))
(arrow_function body: (throw_expression) @keep.probe)
[(const_declaration) (property_declaration) (formal_parameters) (function_static_declaration)] @static
`;

;// CONCATENATED MODULE: ./.build/languages/php/returns.js

const ZEROS = new Map([
    ['int', '0'],
    ['float', '0.0'],
    ['string', "''"],
    ['bool', 'false'],
    ['array', '[]'],
    ['iterable', '[]'],
]);
const IS_ZERO = /^(null|false|0(\.0)?|''|""|\[\s*\]|array\(\s*\))$/i;
const returns_nameOf = (fn) => fn.childForFieldName('name')?.text ?? '';
const typeOf = (fn) => fn.childForFieldName('return_type')?.text.toLowerCase();
/** The empty value that a function may return. Any other would only raise a TypeError. */
function php_returns_zeroOf(fn) {
    if (fn.children.some(({ type }) => type === 'reference_modifier'))
        return undefined;
    const type = typeOf(fn) ?? (returns_nameOf(fn) === '__toString' ? 'string' : 'mixed');
    if (/^\?|\b(null|mixed)\b/.test(type))
        return 'null';
    return type
        .split('|')
        .map((member) => ZEROS.get(member.trim()))
        .find(Boolean);
}
function php_returns_emptyReturn(site) {
    const { node } = site;
    const fn = enclosing(site, 'function')?.node;
    const zero = fn && php_returns_zeroOf(fn);
    if (!zero || IS_ZERO.test(node.text))
        return undefined;
    // The value stays, since a `yield` in it makes the function a generator.
    return { shown: replace(node, zero), written: replace(node, `true ? ${zero} : (${node.text})`) };
}
function php_returns_emptyBody({ node }) {
    const fn = node.parent;
    const statements = node.namedChildren.filter((child) => !child.isExtra);
    if (!fn || statements.length === 0)
        return undefined;
    const zero = typeOf(fn) === 'void' || /^__(con|de)struct$/.test(returns_nameOf(fn)) ? '' : php_returns_zeroOf(fn);
    const returned = /^return\s*(.*?)\s*;$/.exec(statements[0]?.text ?? '')?.[1];
    if (zero === undefined || IS_ZERO.test(returned ?? ''))
        return undefined;
    const exit = zero ? `return ${zero};` : 'return;';
    return {
        shown: replace(node, `{ ${exit} }`),
        written: replace(node, `{ ${exit}${node.text.slice(1)}`),
    };
}

;// CONCATENATED MODULE: ./.build/languages/php/index.js




/** Whether a property is read under `??`, `isset` or `empty`, which allow for null anyway. */
function isReadQuietly(node) {
    const { parent } = node;
    if (!parent || !/member_access|subscript/.test(node.type))
        return false;
    if (parent.type === 'argument')
        return /^(isset|empty)\b/.test(parent.parent?.parent?.text ?? '');
    if (parent.firstChild?.id !== node.id)
        return false;
    return parent.childForFieldName('operator')?.text === '??' || isReadQuietly(parent);
}
/** Whether `<?=` prints this, so that it only looks like a statement. */
function isEchoed(node) {
    let first = node;
    while (!first.previousSibling && first.parent)
        first = first.parent;
    let before = first.previousSibling;
    while (before?.lastChild)
        before = before.lastChild;
    return before?.text === '<?=';
}
const php_spelling = {
    booleans: ['true', 'false'],
    logic: [
        ['&&', '||'],
        ['and', 'or'],
    ],
    opposites: [
        ['===', '!=='],
        ['==', '!='],
    ],
    jumps: ['break', 'continue'],
    callees: [['max', 'min']],
    force: (condition, value) => `${value ? 'true ||' : 'false &&'} (${condition})`,
    negate: (condition) => `!(${condition})`,
    emptyReturn: php_returns_emptyReturn,
    emptyBody: php_returns_emptyBody,
    // Before PHP 8 a `throw` is no expression, and a bare `if` would take a later `else`.
    omit: ({ node }) => `if (true) {} else ${node.text}`,
    unguard: ({ node, parts: { operator } }) => operator && !isReadQuietly(node) ? { shown: replace(operator, '->') } : undefined,
    dropFallback({ node, parts: { left, right } }) {
        if (!left || !right || /^null$/i.test(right.text))
            return undefined;
        const breaks = node.text.slice(left.text.length).match(/\r?\n/g) ?? [];
        return { shown: replace(node, left.text), written: replace(node, left.text + breaks.join('')) };
    },
    patternIn(node) {
        const isPlain = node.namedChildren.every(({ type }) => /^(string_content|escape_seq)/.test(type));
        // Between the delimiters. With the modifier `x`, a part of the text is comments.
        const body = /^['"][^\w\s\\](.+)[^\w\s\\][a-wyzA-Z]*['"]$/s.exec(node.text)?.[1];
        if (!isPlain || !body)
            return undefined;
        const start = node.startIndex + 2;
        return { start, end: start + body.length, escaped: true };
    },
    emptyString: ({ text }) => (text.startsWith('"') ? '""' : "''"),
};
const php = {
    name: 'php',
    dialects: [
        {
            extensions: ['.php'],
            grammar: 'php',
            query: php_query_query,
            spelling: php_spelling,
            refuses: ({ role, node }) => role === 'call' && isEchoed(node),
        },
    ],
    instrumentation: php_probes_instrumentation,
    aridCalls: {
        logging: /^\\?(error_log|syslog|var_dump)$|(^|[.$\\])(logger|[Ll]og)\.(debug|info|notice|warning|error|critical|alert|emergency|log)$/,
        timing: /^\\?(u?sleep|time_nanosleep|set_time_limit)$/,
    },
    testFiles: /(Test|TestCase|Cest)\.php$|^Pest\.php$/,
    generatedFiles: /^_ide_helper|^\d{4}_\d\d_\d\d_\d{6}_|^Version\d{14}\.php$/,
    toolFiles: /^(rector|ecs|deploy|RoboFile|scoper\.inc)\.php$/,
};

;// CONCATENATED MODULE: ./.build/languages/ruby/probes.js


const ruby_probes_instrumentation = {
    runtime: 'ruby/probe.rb',
    blocks: [],
    writerFor({ root, text, id, runtime }) {
        // A global is seen from every scope, even a BasicObject's, and reloading it warns of nothing.
        const name = `$bugbait_${id}`;
        // On the first statement's line, which is after the magic comments and before `__END__`.
        const first = root.namedChildren.find((node) => !node.isExtra);
        return {
            seesLoading: true,
            silencers: [],
            define({ folder, loadKey }) {
                const where = folder === undefined ? 'nil' : bytesLiteral(folder);
                const helper = `${name} = ::Kernel.eval(${bytesLiteral(runtime)}).call(${where}); `;
                const code = loadKey === undefined ? helper : `${helper}${name}[${loadKey}]; `;
                return [first ? insert(first.startIndex, code) : insert(text.length, `\n${code}`)];
            },
            wrap: ({ form }, key) => form === 'statement' ? [`${name}[${key}]; `, ''] : [`(${name}[${key}] || (`, '))'],
        };
    },
};

;// CONCATENATED MODULE: ./.build/languages/ruby/query.js
/** Calls that declare or import, whose removal says nothing about the tests. */
const query_DECLARATIONS = '^(private|public|protected|module_function|private_constant|private_class_method|attr_[a-z]+|include|extend|prepend|using|alias_method|ruby2_keywords)([ (]|$)';
const RAISES = '^(raise|fail)([ (]|$)';
/** Methods whose last value nobody reads. */
const PROCEDURES = '^initialize|[a-z0-9_]=$';
const ITERATORS = '^(loop|times|upto|downto|step|(reverse_)?each.*|find_each|(flat_|filter_)?map|select|reject)$';
/** A plain literal, which after `||` is evidently a default. */
const DEFAULT = String.raw `^([0-9_.]+|:\\w+|\"[^\"]*\"|'[^']*'|\\[[^\\]]*\\]|[{][^}]*[}])$`;
const ACTION = '[(call) (identifier) (yield) (super) (binary operator: "<<")]';
const VALUE = `[(binary operator: ["+" "-" "*" "/" "%" "**" "&&" "||" "==" "!=" "<" "<=" ">" ">=" "<=>"])
  (unary) (conditional) (element_reference) (instance_variable) (constant) (scope_resolution)
  (string) (simple_symbol) (array) (hash)]`;
const LISTS = ['body_statement', 'block_body', 'then', 'else', 'do', 'begin', 'ensure'];
/** A pattern for each place where a statement stands. */
const statements = (statement, predicates = '') => [
    ...LISTS.map((list) => `(${list} ${statement})`),
    `(if_modifier body: ${statement})`,
    `(unless_modifier body: ${statement})`,
]
    .map((pattern) => `(${pattern} ${predicates})`)
    .join('\n');
const ruby_query_query = String.raw `
(binary operator: ["<" "<=" ">" ">=" "==" "!=" "=~" "!~"] @operator) @comparison
; Only =~ makes variables of named captures.
((binary left: (regex) @_regex) @keep.comparison (#match? @_regex "\\(\\?[<'][A-Za-z_]"))
(binary left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(operator_assignment left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary operator: ["&&" "and" "or"] @operator) @logic
((binary operator: "||" @operator right: (_) @_right) @logic (#not-match? @_right "${DEFAULT}"))
(unary operator: ["!" "not"] @operator) @negation
[(true) (false)] @boolean
[(integer) (float)] @number
((call method: (identifier) @callee) (#any-of? @callee "max" "min" "max_by" "min_by"))
(break "break" @jump)
(next "next" @jump)
${['if', 'unless', 'elsif', 'if_modifier', 'unless_modifier', 'conditional', 'if_guard', 'unless_guard'].map((type) => `(${type} condition: (_) @condition)`).join('\n')}
${['while', 'until', 'while_modifier', 'until_modifier'].map((type) => `(${type} condition: (_) @loopCondition) (${type}) @loop`).join('\n')}
(call operator: "&." @operator) @optional
((binary left: (_) @left operator: "||" right: (_) @right) @fallback (#match? @right "${DEFAULT}"))
(range begin: (_) operator: _ @operator end: (_)) @range
(regex) @pattern
((call receiver: (constant) @_class method: (_) @_name arguments: (argument_list . (string) @pattern .))
  (#eq? @_class "Regexp") (#any-of? @_name "new" "compile"))
(string . (string_content) .) @string

${statements(`${ACTION} @call`, `(#not-match? @call "${query_DECLARATIONS}|${RAISES}")`)}
([(call) (identifier)] @raise (#match? @raise "${RAISES}"))
(return (argument_list . (_) @returned .))
; The spelling tells which of these a method returns.
${VALUE} @returned
${['method', 'singleton_method']
    .map((type) => `
(${type} name: (_) @name) @function
(${type} body: (body_statement) @body @probe.statement)
(${type} "=" body: (_) @returned @probe.expression)
((${type} name: (_) @_name body: (body_statement ${ACTION} @returned @keep.deletion .))
  (#not-match? @_name "${PROCEDURES}") (#not-match? @returned "${RAISES}"))`)
    .join('')}

[(lambda) (block) (do_block)] @function
(class name: (_) @name) @class
(module name: (_) @name) @class
(for) @loop
((call method: (_) @_name block: (_) @loop) (#match? @_name "${ITERATORS}"))
((call method: (_) @_name block: (_) @switch) (#not-match? @_name "${ITERATORS}"))
(lambda) @switch
((call !receiver method: (_) @_name block: (_)) @type (#eq? @_name "sig"))
((class superclass: (_) @_base) @test (#match? @_base "(Minitest::(Test|Spec)|TestCase)$"))
((call receiver: (constant) @_name block: (_)) @test (#eq? @_name "RSpec"))

(comment) @comment
(call arguments: (_) @arguments) @invocation
(call !arguments block: (_) @arguments) @invocation
(if consequence: (_) @then !alternative) @guard
(unless consequence: (_) @then !alternative) @guard
(if_modifier body: (_) @then) @guard
(unless_modifier body: (_) @then) @guard
(assignment left: (_) @name right: (_) @binding)
(pair key: (_) @name value: (_) @binding)
(optional_parameter name: (_) @name value: (_) @binding)
(keyword_parameter name: (_) @name value: (_) @binding)
([(if condition: (binary) @_test) (if_modifier condition: (binary) @_test)] @arid.entry
  (#match? @_test "^(__FILE__ *== *[$](0|PROGRAM_NAME)|[$](0|PROGRAM_NAME) *== *__FILE__)$"))
((call method: (_) @_name arguments: (argument_list . (constant) @_error)) @arid.unreachable
  (#eq? @_name "raise") (#eq? @_error "NotImplementedError"))
(parenthesized_statements . (_) @operand .) @group
[(string) (chained_string) (heredoc_beginning) (array) (string_array) (symbol_array)] @sequence
((call method: (_) @_name) @sequence
  (#any-of? @_name "to_s" "to_a" "inspect" "join" "split" "map" "keys" "values" "strip" "upcase" "downcase"))
(assignment left: (identifier) @sequenceName right: [(string) (array)])

; Where probes go. Brackets change how Ruby reads a command or a minus sign, so operands get none.
${['program', ...LISTS].map((list) => `(${list} (_) @probe.statement)`).join('\n')}
(interpolation "#{" (_) @probe.statement)
[(rescue) (else) (ensure) (uninterpreted) (empty_statement)] @keep.probe
(if_modifier body: (_) @probe.expression)
(unless_modifier body: (_) @probe.expression)
(elsif condition: (_) @probe.expression)
(conditional consequence: (_) @probe.expression alternative: (_) @probe.expression)
(optional_parameter value: (_) @probe.expression)
(keyword_parameter value: (_) @probe.expression)
; This runs before the helper is defined.
(begin_block) @static
`;

;// CONCATENATED MODULE: ./.build/languages/ruby/returns.js

const METHOD = /^(singleton_)?method$/;
const LIST = /^(body_statement|then|else|begin)$/;
const CLAUSE = /^(rescue|else|ensure)$/;
const BRANCHING = /^(if|unless|elsif|case|when|case_match|in_clause|rescue|(if|unless)_modifier)$/;
/** These have no value of their own to replace, or have it already. */
const NOT_A_VALUE = /^(nil|splat_argument|hash_splat_argument|pair)$/;
function isLastStatement(node) {
    let next = node.nextNamedSibling;
    while (next?.isExtra)
        next = next.nextNamedSibling;
    return !next || CLAUSE.test(next.type);
}
/** Whether a method returns this node's value for its callers to use. */
function isResult(node) {
    const { parent } = node;
    if (!parent)
        return false;
    if (parent.type === 'argument_list')
        return parent.parent?.type === 'return' && parent.namedChildCount === 1;
    if (['condition', 'value'].some((field) => parent.childForFieldName(field)?.id === node.id))
        return false;
    if (METHOD.test(parent.type))
        return !/^initialize|\w=$/.test(parent.childForFieldName('name')?.text ?? '');
    const passesOn = LIST.test(parent.type) ? isLastStatement(node) : BRANCHING.test(parent.type);
    return passesOn && isResult(parent);
}
function ruby_returns_emptyReturn({ node }) {
    if (NOT_A_VALUE.test(node.type) || !isResult(node))
        return undefined;
    return { shown: replace(node, 'nil'), written: replace(node, `nil && (${node.text})`) };
}
function ruby_returns_emptyBody({ node }) {
    if (/^(nil|raise\b.*)$/.test(node.text))
        return undefined;
    return { shown: replace(node, 'nil'), written: replace(node, `return if true; ${node.text}`) };
}

;// CONCATENATED MODULE: ./.build/languages/ruby/index.js




// Code that a mutant turns off stays: it may open a heredoc or make a local variable.
const ruby_spelling = {
    booleans: ['true', 'false'],
    logic: [
        ['&&', '||'],
        ['and', 'or'],
    ],
    opposites: [
        ['==', '!='],
        ['=~', '!~'],
    ],
    jumps: ['break', 'next'],
    callees: [
        ['max', 'min'],
        ['max_by', 'min_by'],
    ],
    ranges: [['..', '...']],
    force: (condition, value) => `${value ? 'true ||' : 'false &&'} (${condition})`,
    negate: (condition) => `!(${condition})`,
    emptyReturn: ruby_returns_emptyReturn,
    emptyBody: ruby_returns_emptyBody,
    omit: ({ node }) => `(${node.text} if false)`,
    unguard: ({ parts: { operator } }) => operator && { shown: replace(operator, '.') },
    dropFallback({ node, parts: { left } }) {
        if (!left)
            return undefined;
        const breaks = node.text.slice(left.text.length).match(/\r?\n/g);
        const written = breaks ? `(${left.text}${breaks.join('')})` : left.text;
        return { shown: replace(node, left.text), written: replace(node, written) };
    },
    patternIn({ type, namedChildren, firstChild: opening, lastChild: closing }) {
        if (!opening || !closing || namedChildren.some((part) => part.type === 'interpolation'))
            return undefined;
        // In free-spacing mode a part of the text is comments.
        if (closing.text.includes('x'))
            return undefined;
        return { start: opening.endIndex, end: closing.startIndex, escaped: type === 'string' };
    },
    emptyString: ({ text }) => (text.startsWith('"') ? '""' : "''"),
};
const ruby = {
    name: 'ruby',
    dialects: [{ extensions: ['.rb'], grammar: 'ruby', query: ruby_query_query, spelling: ruby_spelling }],
    instrumentation: ruby_probes_instrumentation,
    aridCalls: {
        logging: /^(warn|pp|([$]stderr|STDERR)\.(puts|print|write)|Kernel\.warn|StatsD\.\w+)$/,
        imports: /^(require|require_relative|autoload)$/,
        flags: /^(opts?|parser)\.(on|on_head|on_tail|separator)$|^(desc|long_desc|method_option)$/,
    },
    testFiles: /^(test_.*|.*_(test|spec)|(spec|rails)_helper)\.rb$/,
    generatedFiles: /_pb\.rb$|^schema\.rb$|^\d{14}_\w+\.rb$/,
    toolFiles: /^(extconf|setup|seeds|boot|puma|deploy)\.rb$/,
};

;// CONCATENATED MODULE: ./.build/languages/index.js










const LANGUAGES = [
    python,
    javascript,
    go,
    rust,
    java,
    ruby,
    php,
    c,
    cpp,
    csharp,
];
function dialectOf(path) {
    const extension = external_node_path_.posix.extname(path);
    return LANGUAGES.flatMap(({ dialects }) => dialects).find(({ extensions }) => extensions.includes(extension));
}
function languageOf(path) {
    const dialect = dialectOf(path);
    return dialect && LANGUAGES.find(({ dialects }) => dialects.includes(dialect));
}

;// CONCATENATED MODULE: ./.build/model/edit.js
/** Applies edits that do not overlap. Insertions at one offset keep their given order. */
function applyEdits(text, edits) {
    const parts = [];
    let done = 0;
    for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
        if (edit.start < done)
            throw new Error(`Edits overlap at offset ${edit.start}.`);
        parts.push(text.slice(done, edit.start), edit.text);
        done = edit.end;
    }
    return parts.join('') + text.slice(done);
}

;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");
;// CONCATENATED MODULE: ./.build/system/assets.js


const here = (0,external_node_path_.dirname)((0,external_node_url_namespaceObject.fileURLToPath)(import.meta.url));
const bundled = !import.meta.url.endsWith('.ts');
/**
 * A file that ships beside the bundle: `languages/…` and `runners/…` as they lie in `src/`, and
 * `parsers/…` and `viewer/…`, which only bundling collects, so unbundled code borrows those from
 * `dist/`.
 */
function assetPath(name) {
    if (bundled)
        return (0,external_node_path_.join)(here, name);
    return /^(parsers|viewer)\//.test(name) ? (0,external_node_path_.join)(here, '../../dist', name) : (0,external_node_path_.join)(here, '..', name);
}

;// CONCATENATED MODULE: ./.build/mutate/lines.js
function indexLines(text) {
    const starts = [0];
    for (const { index } of text.matchAll(/\n/g))
        starts.push(index + 1);
    return {
        count: starts.length,
        lineAt(offset) {
            let [low, high] = [0, starts.length];
            while (low < high) {
                const middle = (low + high) >>> 1;
                if (starts[middle] <= offset)
                    low = middle + 1;
                else
                    high = middle;
            }
            return low;
        },
        startOf: (line) => starts[line - 1] ?? text.length,
        endOf(line) {
            const next = starts[line];
            if (next === undefined)
                return text.length;
            return next - (text[next - 2] === '\r' ? 2 : 1);
        },
    };
}

;// CONCATENATED MODULE: ./.build/mutate/blame.js

// Unicode keeps these code points out of all text, for just such a use.
const MARK = /\ufdd0(\d+)\ufdd1|\ufdd2/g;
function marked([before, after], site) {
    return [`\ufdd0${site}\ufdd1${before}`, `${after}\ufdd2`];
}
function unmark(markedText, held) {
    const open = [];
    /** Inner sites come first, as they close first. */
    const sites = [];
    let removed = 0;
    const text = markedText.replace(MARK, (mark, site, offset) => {
        const at = offset - removed;
        removed += mark.length;
        if (site)
            open.push({ start: at, own: held[Number(site)] ?? [] });
        else
            sites.push(...open.splice(-1).map((opened) => ({ ...opened, end: at })));
        return '';
    });
    function blame(line, column) {
        const lines = indexLines(text);
        const at = lines.startOf(line) + column - 1;
        const switched = sites.filter(({ own }) => own.length > 0);
        const site = switched.find(({ start, end }) => start <= at && at < end);
        // An error about a whole statement points outside its sites.
        const onLine = switched.filter(({ start, end }) => lines.lineAt(start) <= line && line <= lines.lineAt(end));
        if (!site)
            return onLine.flatMap(({ own }) => own.map(({ mutant }) => mutant));
        const exactly = site.own.filter((variant) => {
            const from = text.lastIndexOf(variant.text, at);
            return from >= site.start && at < from + variant.text.length;
        });
        return (exactly.length > 0 ? exactly : site.own).map(({ mutant }) => mutant);
    }
    return { text, blame };
}

;// CONCATENATED MODULE: external "node:v8"
const external_node_v8_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");
;// CONCATENATED MODULE: ./.build/mutate/grammar.js




/** Past this many edits, parsing afresh is quicker than telling the old tree of each. */
const MOST_EDITS_TO_REUSE = 200;
/** A file is read for its mutants, its probes and its switches, so this many characters stay parsed. */
let roomForTrees = 300_000;
let runtime;
const grammars = new Map();
/** Each reading of a node's end calls into WebAssembly. No node here is edited, so one will do. */
function rememberEnds({ prototype }) {
    const read = Object.getOwnPropertyDescriptor(prototype, 'endIndex')?.get;
    if (!read)
        return;
    Object.defineProperty(prototype, 'endIndex', {
        get() {
            return (this.knownEnd ??= read.call(this));
        },
    });
}
async function loadRuntime() {
    const url = (0,external_node_url_namespaceObject.pathToFileURL)(assetPath('parsers/web-tree-sitter.js')).href;
    const loaded = await import(/* webpackIgnore: true */ url);
    await loaded.Parser.init();
    rememberEnds(loaded.Node);
    return loaded;
}
function useOnce(tree, use) {
    try {
        return use(tree.rootNode);
    }
    finally {
        tree.delete();
    }
}
async function load(dialect) {
    const { Edit: TreeEdit, Language, Parser, Query } = await (runtime ??= loadRuntime());
    const language = await Language.load(assetPath(`parsers/tree-sitter-${dialect.grammar}.wasm`));
    const parser = new Parser().setLanguage(language);
    const kept = new Map();
    function parse(text, old) {
        const tree = parser.parse(text, old);
        if (!tree)
            throw new Error(`The ${dialect.grammar} parser gave no tree.`);
        return tree;
    }
    function withTree(text, use) {
        if (!kept.has(text) && text.length <= roomForTrees) {
            kept.set(text, parse(text));
            roomForTrees -= text.length;
        }
        const tree = kept.get(text);
        return tree ? use(tree.rootNode) : useOnce(parse(text), use);
    }
    function errorsAfter({ root, text, lines }, edits) {
        const mutated = applyEdits(text, edits);
        if (edits.length > MOST_EDITS_TO_REUSE)
            return useOnce(parse(mutated), syntaxErrors).length;
        const pointAt = (offset) => {
            const line = lines.lineAt(offset);
            return { row: line - 1, column: offset - lines.startOf(line) };
        };
        const old = root.tree.copy();
        try {
            for (const { start, end, text: added } of edits.toReversed()) {
                const [startPosition, oldEndPosition] = [pointAt(start), pointAt(end)];
                const lastBreak = added.lastIndexOf('\n');
                const column = added.length + (lastBreak < 0 ? startPosition.column : -lastBreak - 1);
                old.edit(new TreeEdit({
                    startIndex: start,
                    oldEndIndex: end,
                    newEndIndex: start + added.length,
                    startPosition,
                    oldEndPosition,
                    newEndPosition: { row: oldEndPosition.row, column },
                }));
            }
            return useOnce(parse(mutated, old), syntaxErrors).length;
        }
        finally {
            old.delete();
        }
    }
    return { query: new Query(language, dialect.query), withTree, errorsAfter };
}
/** Below this many characters, optimising the parsers' code costs more CPU time than it saves. */
const WORTH_OPTIMISING = 300_000;
/** Call it before the first grammar is loaded. */
function expectToParse(characters) {
    if (runtime || characters >= WORTH_OPTIMISING)
        return;
    (0,external_node_v8_namespaceObject.setFlagsFromString)('--no-wasm-dynamic-tiering');
    (0,external_node_v8_namespaceObject.setFlagsFromString)('--no-wasm-tier-up');
}
function grammarOf(dialect) {
    const grammar = grammars.get(dialect) ?? load(dialect);
    grammars.set(dialect, grammar);
    return grammar;
}
/** The outermost stretches that did not parse, in order. */
function syntaxErrors(root) {
    const errors = [];
    const pending = root.hasError ? [root] : [];
    for (let node = pending.pop(); node; node = pending.pop()) {
        const broken = node.isError ? [] : node.children.filter((child) => child.hasError);
        if (broken.length === 0)
            errors.push({ start: node.startIndex, end: node.endIndex });
        for (const child of broken)
            pending.push(child);
    }
    return errors.reverse();
}
function nestsDeeperThan(root, limit) {
    let level = [root];
    for (let left = limit; left > 0 && level.length > 0; left -= 1) {
        // A node with too few descendants cannot reach the limit, which spares most of the tree.
        level = level.flatMap((node) => (node.descendantCount > left ? node.namedChildren : []));
    }
    return level.length > 0;
}

;// CONCATENATED MODULE: ./.build/mutate/spans.js
const spanOf = (node) => ({ start: node.startIndex, end: node.endIndex });
const contains = (outer, inner) => outer.start <= inner.start && inner.end <= outer.end;
/** How many of these spans, which are in order, start before `offset`. */
function countBefore(sorted, offset) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (sorted[middle].start < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
/** Those of these spans, which are in order, that lie inside `outer`. */
function spans_within(sorted, outer) {
    return sorted
        .slice(countBefore(sorted, outer.start), countBefore(sorted, outer.end))
        .filter(({ end }) => end <= outer.end);
}
/** Finds the spans round a given one, innermost first. Of equal spans, the later is the inner. */
function spansRound(spans) {
    const sorted = spans.toSorted((a, b) => a.start - b.start || b.end - a.end);
    const outer = [];
    sorted.forEach(({ end }, index) => {
        let open = index - 1;
        while (open >= 0 && sorted[open].end < end)
            open = outer[open];
        outer.push(open);
    });
    return ({ start, end }) => {
        const round = [];
        for (let index = countBefore(sorted, start + 1) - 1; index >= 0; index = outer[index]) {
            if (sorted[index].end >= end)
                round.push(sorted[index]);
        }
        return round;
    };
}

;// CONCATENATED MODULE: ./.build/mutate/nesting.js

/**
 * Insertions in the order that makes wrappings nest where several start or end at one offset. Of
 * two with the same span, the earlier is the outer. Closings go before openings.
 */
function nest(wrapped) {
    const outerFirst = wrapped.toSorted(({ span: a }, { span: b }) => a.start - b.start || b.end - a.end);
    return {
        openings: outerFirst.map(({ span, texts }) => insert(span.start, texts[0])),
        closings: outerFirst.map(({ span, texts }) => insert(span.end, texts[1])).reverse(),
    };
}

;// CONCATENATED MODULE: ./.build/model/switch.js
/** The runtimes know these by their positions. */
const WATCHED_OPERATORS = [
    '<',
    '<=',
    '>',
    '>=',
    '==',
    '!=',
    '+',
    '-',
    '*',
    '/',
    '===',
    '!==',
];

;// CONCATENATED MODULE: ./.build/mutate/watches.js

const ALWAYS = { kind: 'always', watch: { always: true, proof: 'weak' } };
const LONGEST_OPERAND = 40;
/** Anything that could be a call, an assignment or a pause, in any language. */
const MAY_ACT = /[\w)\]>]\s*[(`]|[^=!<>]=[^=]|\+\+|--|\b(await|yield|new|delete)\b/;
function operationAt(whole) {
    const [left, operator, right, ...more] = whole?.children.filter((child) => !child.isExtra) ?? [];
    const isBinary = whole && left && operator && right && more.length === 0;
    return isBinary &&
        left.isNamed &&
        !left.text.startsWith('*') &&
        WATCHED_OPERATORS.includes(operator.type)
        ? { whole, left, operator, right }
        : undefined;
}
function hintFor(operand, value) {
    const [name, other] = [operand.text, value].map((text) => text.replace(/\s+/g, ' '));
    const fits = [name, other].every((text = '') => text.length <= LONGEST_OPERAND);
    return fits ? `no test has ${name} == ${other}` : undefined;
}
/** Of a literal and its mutant, the one on which `x OP literal` and `x OP mutant` disagree. */
function tellingValue(operator, onRight, original, mutated) {
    if (!/^[<>]/.test(operator))
        return original;
    const [low, high] = Number(original) > Number(mutated) ? [mutated, original] : [original, mutated];
    return /^(<|>=)$/.test(operator) === onRight ? low : high;
}
function watchOperation({ edit, original, mutated }, operation) {
    const { left, operator, right } = operation;
    const compares = !/^[-+*/]$/.test(operator.type);
    const watching = (alternative, hint) => ({
        kind: 'operation',
        operation,
        alternative,
        watch: { proof: 'exact', hint: compares ? hint : undefined },
    });
    if (edit.start === operator.startIndex) {
        if (/^[=!]=/.test(mutated))
            return ALWAYS;
        const swapped = WATCHED_OPERATORS.indexOf(mutated);
        return swapped < 0 ? undefined : watching({ operator: swapped }, hintFor(left, right.text));
    }
    const onRight = edit.start === right.startIndex;
    const hint = hintFor(onRight ? left : right, tellingValue(operator.type, onRight, original, mutated));
    return watching({ operator: WATCHED_OPERATORS.indexOf(operator.type), [onRight ? 'right' : 'left']: mutated }, hint);
}
function watchingOf(root, mutant) {
    const { operator, edit, original, mutated } = mutant;
    const proof = MAY_ACT.test(original) ? 'weak' : 'likely';
    if (operator === 'branch') {
        if (!/^(true|false)$/i.test(mutated))
            return ALWAYS;
        const forced = mutated.toLowerCase() === 'true';
        const hint = `no test makes this condition ${!forced}`;
        return { kind: 'truth', span: edit, forced, watch: { proof, hint } };
    }
    if (operator === 'return') {
        if (!/^(None|undefined)$/.test(mutated))
            return undefined;
        return {
            kind: 'value',
            span: edit,
            watch: { proof, hint: `no test gets anything but ${mutated} from here` },
        };
    }
    if (operator === 'logic')
        return /^(!|not)\s*$/.test(original) ? ALWAYS : undefined;
    if (!/^(comparison|arithmetic|constant)$/.test(operator))
        return undefined;
    const token = root.descendantForIndex(edit.start, edit.end);
    const exact = token?.startIndex === edit.start && token.endIndex === edit.end;
    const operation = exact ? operationAt(token.parent) : undefined;
    if (operation)
        return watchOperation(mutant, operation);
    return operator === 'constant' || /^(is|in|not)\b/.test(mutated) ? ALWAYS : undefined;
}

;// CONCATENATED MODULE: ./.build/mutate/switched.js
// Lays out the switches, watches and loop guards of one file.






function variantOf(text, site, { start, end, text: written }) {
    const edit = { start: start - site.start, end: end - site.start, text: written };
    return applyEdits(text.slice(site.start, site.end), [edit]);
}
/** The loops round these sites, each keyed by a site inside it that no other loop has taken. */
function guardedLoops({ root, loops }, sites) {
    const taken = new Set();
    return root
        .descendantsOfType([...loops])
        .reverse()
        .flatMap((loop) => {
        let condition = loop.childForFieldName('condition');
        if (condition?.type === 'parenthesized_expression')
            condition = condition.firstNamedChild;
        // A label must stay next to its loop.
        if (!condition ||
            /statement|comment/.test(condition.type) ||
            /label/.test(loop.parent?.type ?? ''))
            return [];
        const span = spanOf(loop);
        const key = sites
            .filter(({ site }) => contains(span, site))
            .flatMap((inside) => [inside, ...inside.mutants])
            .find((one) => !taken.has(one.key))?.key;
        if (key === undefined)
            return [];
        taken.add(key);
        return [{ key, span, condition }];
    });
}
function layOut(subject, sites) {
    const { root, text, writer } = subject;
    const switches = new Map();
    const operations = new Map();
    const truths = new Map();
    const [guards, values] = [[], []];
    function operationFor(operation) {
        const known = operations.get(operation.whole.id) ?? { ...operation, alternatives: [], loop: 0 };
        operations.set(operation.whole.id, known);
        return known;
    }
    /** Adds what watches a mutant, if this language can. */
    function watch(mutant, key) {
        const watching = watchingOf(root, mutant);
        // Where a language put no site of its own, as in `f"{a + b = }"`, nothing may be rewritten.
        const watched = watching?.kind === 'operation' ? spanOf(watching.operation.whole) : mutant.edit;
        const { start, end } = mutant.site ?? watched;
        if (watching?.kind !== 'always' && (start < watched.start || end > watched.end))
            return undefined;
        if (watching?.kind === 'operation' && writer.operation) {
            operationFor(watching.operation).alternatives.push({ key, ...watching.alternative });
        }
        else if (watching?.kind === 'truth' && writer.truth) {
            const name = `${watching.span.start} ${watching.span.end}`;
            const truth = truths.get(name) ?? { span: watching.span, keys: [0, 0] };
            truth.keys[watching.forced ? 1 : 0] = key;
            truths.set(name, truth);
        }
        else if (watching?.kind === 'value' && writer.value) {
            values.push({ span: watching.span, texts: writer.value(key) });
        }
        else if (watching?.kind !== 'always')
            return undefined;
        return watching.watch;
    }
    const loops = writer.loop ? guardedLoops(subject, sites) : [];
    for (const { key, span, condition } of loops) {
        const guard = writer.loop(key, span.start);
        guards.push({ span, texts: [guard.entry, ''] }, { span: spanOf(condition), texts: guard.condition });
        const operation = operationAt(condition);
        if (operation && writer.operation)
            operationFor(operation).loop = key;
    }
    const loopSpans = root.descendantsOfType([...subject.loops]).map(spanOf);
    const held = [];
    const atSites = sites.map(({ site, key, mutants }) => {
        const switchable = mutants.filter(({ mutant }) => writer.canSwitch(site, mutant));
        const inLoop = loopSpans.some((span) => contains(span, site));
        for (const one of switchable)
            switches.set(one.mutant, { watch: watch(one.mutant, one.key), inLoop });
        const variants = switchable.map((one) => ({
            key: one.key,
            text: variantOf(text, site, one.mutant.edit),
        }));
        const [before, after] = writer.wrap(site, key, variants);
        held.push(switchable.map(({ mutant }, index) => ({ mutant, text: variants[index]?.text ?? '' })));
        return { span: site, texts: marked([before, after], held.length - 1) };
    });
    const replacements = [];
    const atOperations = [...operations.values()].map(({ whole, operator, alternatives, loop }) => {
        const [before, between, after] = writer.operation(WATCHED_OPERATORS.indexOf(operator.type), alternatives, loop);
        replacements.push(replace(operator, between));
        return { span: spanOf(whole), texts: [before, after] };
    });
    const atTruths = [...truths.values()].map(({ span, keys }) => ({
        span,
        texts: writer.truth(...keys),
    }));
    // From the outside in: a guard counts a variant's turns too, and a watch sees only the original.
    return {
        wrapped: [...guards, ...atSites, ...values, ...atTruths, ...atOperations],
        replacements,
        switches,
        held,
    };
}

;// CONCATENATED MODULE: ./.build/mutate/spare-lines.js
/** The blank lines that mean nothing, in order, each with its line break. */
function spareLines(root, text, rules) {
    if (!rules.blocks)
        return [];
    const spare = [];
    for (const block of [root, ...root.descendantsOfType([...rules.blocks])]) {
        let previous;
        for (const child of block.namedChildren) {
            if (previous && !rules.keepsGapAfter?.includes(previous.type)) {
                const from = previous.endIndex;
                const gap = text.slice(from, child.startIndex);
                for (const { index, 0: line } of gap.matchAll(/(?<=\n)[ \t]*\r?\n/g)) {
                    spare.push({ start: from + index, end: from + index + line.length });
                }
            }
            previous = child;
        }
    }
    return spare.sort((a, b) => a.start - b.start);
}
/** Removes one spare line, the first after it, for each line that an insertion adds. */
function repay(insertions, spare) {
    const taken = new Set();
    for (const { start, text } of insertions) {
        for (let owed = text.split('\n').length - 1; owed > 0; owed -= 1) {
            const line = spare.find((one) => one.start >= start && !taken.has(one));
            if (!line)
                break;
            taken.add(line);
        }
    }
    return [...taken].map((line) => ({ ...line, text: '' }));
}

;// CONCATENATED MODULE: ./.build/mutate/target.js
// Puts together the versions of a file that the engine plants, from a language's spellings.












const target_overlap = (a, b) => a.start < b.end && b.start < a.end;
function runtimeText(name) {
    return name ? (0,external_node_fs_.readFileSync)(assetPath(`languages/${name}`), 'utf8').replaceAll('\r', '') : '';
}
async function targetFor(source) {
    const { path, text } = source;
    const [language, dialect] = [languageOf(path), dialectOf(path)];
    if (!language || !dialect)
        throw new Error(`${path} is in no known language.`);
    const { instrumentation } = language;
    const grammar = await grammarOf(dialect);
    const id = hash(path);
    const { writer, spare } = grammar.withTree(text, (root) => ({
        writer: instrumentation.writerFor({
            root,
            text,
            id,
            runtime: runtimeText(instrumentation.runtime),
        }),
        spare: spareLines(root, text, instrumentation),
    }));
    const lineBreak = /\r?\n/.exec(text)?.[0] ?? '\n';
    function assemble(additions, wrapped, edits) {
        const added = [...writer.silencers, ...additions];
        const { openings, closings } = nest(wrapped);
        const untouched = spare.filter((line) => !edits.some((edit) => target_overlap(line, edit)));
        return applyEdits(text, [
            ...closings,
            ...added.map((one) => ({ ...one, text: one.text.replaceAll('\n', lineBreak) })),
            ...openings,
            ...repay([...added, ...openings], untouched),
            ...edits,
        ]);
    }
    function write(additions, probes = [], edit) {
        const wrapped = probes
            .filter(({ site }) => !edit || !target_overlap(site, edit) || contains(site, edit))
            .map(({ site, key }) => ({ span: site, texts: writer.wrap(site, key) }));
        return assemble(additions, wrapped, edit ? [edit] : []);
    }
    const { switches: rules } = instrumentation;
    const switched = rules &&
        (({ folder, loadKey, sites }) => grammar.withTree(text, (root) => {
            const switcher = rules.writerFor({ root, text, id, runtime: runtimeText(rules.runtime) });
            const { wrapped, replacements, switches, held } = layOut({ root, text, writer: switcher, loops: rules.loops }, sites);
            return {
                ...unmark(assemble(switcher.define(folder, loadKey), wrapped, replacements), held),
                switches,
            };
        }));
    return {
        source,
        language: language.name,
        seesLoading: writer.seesLoading,
        probed({ folder, probes, loadKey, edit }) {
            const keyLimit = probes.reduce((most, { key }) => Math.max(most, key), loadKey) + 1;
            const onLoad = writer.seesLoading ? loadKey : undefined;
            return write(writer.define({ folder, keyLimit, loadKey: onLoad }), probes, edit);
        },
        trapped(sites) {
            if (sites === 'load')
                return write(writer.define({ keyLimit: 1, loadKey: 0 }));
            const traps = sites.map((site) => ({ site, key: 0 }));
            return write(writer.define({ keyLimit: 1 }), traps);
        },
        switched,
        mutated: (edit) => write([], [], edit),
        reworded: () => write([insert(text.length, '\n  \n\n')]),
        broken: (region) => write([writer.breakBuild?.(region) ?? insert(region.end, '\n)\n')]),
    };
}

;// CONCATENATED MODULE: ./.build/runners/project.js
// Looking around in a project's folders.



/** The folder and those above it, nearest first. */
function ancestors(directory) {
    const parent = (0,external_node_path_.dirname)(directory);
    return parent === directory ? [directory] : [directory, ...ancestors(parent)];
}
/** The nearest folder, from this one up, that holds one of the names. */
function findAbove(directory, ...names) {
    return ancestors(directory).find((folder) => names.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name))));
}
function readManifest(directory) {
    try {
        const text = readText((0,external_node_path_.join)(directory, 'package.json')) ?? '';
        const manifest = JSON.parse(text.trim());
        return { ...manifest, scripts: manifest.scripts ?? {} };
    }
    catch {
        // The package manager explains a broken manifest better than we could.
        return undefined;
    }
}
function installedPackage(directory, name) {
    const path = (0,external_node_path_.join)('node_modules', name);
    const folder = findAbove(directory, path);
    return folder ? readManifest((0,external_node_path_.join)(folder, path)) : undefined;
}
/** The text of all the folder's files that have such a name. */
function readMatching(directory, name) {
    const files = listFolder(directory).filter((file) => name.test(file));
    return files.map((file) => readText((0,external_node_path_.join)(directory, file)) ?? '').join('\n');
}

;// CONCATENATED MODULE: ./.build/runners/command/words.js

const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const toWords = (...values) => values.map((value) => ({ text: quoteWord(value), value }));
const valuesOf = (words) => words.map(({ value }) => value);
const textOf = (words) => words.map(({ text }) => text).join(' ');
const hasWord = (words, pattern) => words.some(({ value }) => pattern.test(value));
/** `jest` for `node_modules/.bin/jest.cmd` and for `jest@29`. */
function programName(word = '') {
    const name = word.split(/[\\/]/).at(-1) ?? '';
    return name.replace(/(?<=.)@.*|\.(exe|cmd|[cm]?js)$/, '');
}
/** The arguments without the unwanted flags. Those that match `valued` take the next word along. */
function strip(words, unwanted, valued) {
    const args = [];
    const turnedOff = [];
    let skip = false;
    for (const [index, word] of words.entries()) {
        const flag = word.value.split('=')[0] ?? '';
        const feature = Object.keys(unwanted).find((name) => unwanted[name]?.test(flag));
        if (!feature && !skip)
            args.push(word);
        if (feature && !word.value.endsWith('=false'))
            turnedOff.push(feature);
        const hasValue = valued?.test(flag) || /^(true|false)$/.test(words[index + 1]?.value ?? '');
        skip = Boolean(feature) && flag === word.value && hasValue;
    }
    return { args, turnedOff };
}

;// CONCATENATED MODULE: ./.build/runners/cargo/binaries.js
// Runs test binaries as cargo does, without cargo.





const VALUED = /^(-Z|--(skip|test-threads|color|format|logfile|shuffle-seed))$/;
/** A shell does not hand these on: `CARGO_BIN_EXE_my-tool`, and the library path of macOS. */
const LOST_IN_A_SHELL = /\W|^DYLD_/;
/**
 * Asks cargo, by standing in as its `runner`, for each binary's folder, arguments and environment.
 * Its JSON messages lack `[env]` and the library path. Neither setting makes it build anything.
 */
async function recordBinaries(runWith, folder) {
    const file = (0,external_node_path_.join)(folder, 'calls');
    const runner = JSON.stringify([process.execPath, assetPath('runners/cargo/record.cjs'), file]);
    const settings = [`target."cfg(all())".runner=${runner}`, 'build.rustdoc="true"'];
    try {
        const { passed } = await runWith(settings.flatMap((setting) => toWords('--config', setting)));
        const lines = (passed && readText(file)?.match(/.+/g)) || [];
        return lines.map((line) => {
            const call = JSON.parse(line);
            return { ...call, file: (0,external_node_path_.basename)(call.program).replace(/-[\da-f]{16}$/, '') };
        });
    }
    finally {
        // An environment may hold secrets.
        (0,external_node_fs_.rmSync)(file, { force: true });
    }
}
/** The harness's arguments for those of `names` that its own filters let through. */
function selecting(args, names) {
    const [flags, filters, skips] = [[], [], []];
    const words = args.flatMap((arg) => /^(--skip)=([^]*)/.exec(arg)?.slice(1) ?? arg);
    for (let at = 0; at < words.length; at++) {
        const word = words[at];
        if (word === '--skip')
            skips.push(words[++at] ?? '');
        else if (VALUED.test(word))
            flags.push(word, words[++at] ?? '');
        else if (!word.startsWith('-'))
            filters.push(word);
        else if (word !== '--exact')
            flags.push(word);
    }
    const isIn = (patterns, name) => patterns.some((one) => (words.includes('--exact') ? name === one : name.includes(one)));
    // A name may be that of a thread that some other test started.
    const allowed = names.filter((name) => (filters.length === 0 || isIn(filters, name)) && !isIn(skips, name));
    return allowed.length === names.length ? [...flags, '--exact', ...names] : args;
}
function launchOf({ program, args, cwd, env, standard }, names) {
    const again = Object.entries(env)
        .filter(([name]) => LOST_IN_A_SHELL.test(name))
        .map(([name, value]) => `${name}=${value}`);
    const words = [program, ...(names && standard ? selecting(args, names) : args)];
    const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
    return {
        command: textOf(toWords(...(again.length > 0 ? ['env', ...again] : []), ...words)),
        cwd,
        // Printing a backtrace takes longer than most tests, and nobody reads these.
        env: { ...unset, ...env, RUST_BACKTRACE: '0' },
    };
}

;// CONCATENATED MODULE: ./.build/runners/cargo/nextest.js

const FILTERSET = /^(?:-E=?|--filter(?:set|-expr)(?:=|$))([^]*)/;
/** The arguments for only these tests of one binary, among those that they pick already. */
function narrowed(args, file, names) {
    const binary = `binary(/^${file.replace(/[-_]/g, '[-_]')}$/)`;
    const ours = names ? `${binary} & (${names.map((name) => `test(=${name})`).join('|')})` : binary;
    // Several filtersets add up, so each of the user's is narrowed. Their text may hold a variable.
    const narrow = (theirs) => ({
        text: `'('${theirs.text}${toWords(`) & ${ours}`)[0]?.text}`,
        value: `(${theirs.value}) & ${ours}`,
    });
    const words = [];
    let hasOwn = false;
    for (let at = 0; at < args.length; at++) {
        const word = args[at];
        const attached = FILTERSET.exec(word.value)?.[1];
        if (attached === undefined)
            words.push(word);
        else {
            const inline = FILTERSET.exec(word.text)?.[1] ?? toWords(attached)[0].text;
            const theirs = attached ? { text: inline, value: attached } : args[++at];
            if (theirs)
                words.push(...toWords('-E'), narrow(theirs));
            hasOwn = true;
        }
    }
    return hasOwn ? words : [...toWords('-E', ours), ...words];
}

;// CONCATENATED MODULE: ./.build/runners/summaries.js
/** What several summaries say together. One failure outweighs every pass. */
function overall(results) {
    return ['failed', 'passed', 'none'].find((result) => results.includes(result));
}
/** What all the summaries that match a global pattern say. */
function summarise(output, summary, judge) {
    return overall((output.match(summary) ?? []).map(judge));
}
/** Judges a summary of the common form `1 failed, 2 passed`. */
function byCounts(line) {
    if (/\b[1-9]\d* (failed|failing|errors?)\b/.test(line))
        return 'failed';
    return /\b[1-9]\d* (passed|passing|xfailed|xpassed|expected fail)\b/.test(line)
        ? 'passed'
        : 'none';
}

;// CONCATENATED MODULE: ./.build/runners/cargo/read.js

const SUMMARY = /^test result: (ok|FAILED)\. \d+ passed.*/gm;
const NEXTEST_SUMMARY = /^ +Summary \[ *[\d.]+s\] .*/gm;
const PROGRAM = /^ +(Running|Doc-tests) \S/gm;
/** Also said of a test program that crashed before its summary. */
const FAILED = /^error: ((doc)?test failed, to rerun pass|test run failed$|\d+ targets? failed)/m;
const read_NOT_BUILT = /^error: (could not compile `|failed to run custom build command for `).*/m;
const DIAGNOSTIC = /^(?:\S{1,300}\.rs:\d+:\d+: )?error(?:\[E\d+\])?: (.*)/m;
/** In the long and in the short format. A warning has a place too, but breaks nothing. */
const ERROR_AT = /^error(?:\[E\d+\])?: .*\n(?: {2,}\S.*\n){0,9}? *--> (.{1,300}):(\d+):(\d+)$|^(\S{1,300}\.rs):(\d+):(\d+): error/gm;
/** A trial prints this and its binary's name first, as the harness names a test without it. */
const ANNOUNCEMENT = 'bugbait runs the tests of ';
const FAILED_TEST = [
    /^ +(?:FAIL|SIG[A-Z]+|ABORT) \[ *[\d.]+s\] (?:\([^)\n]{1,30}\) )?\S+ (.+)/m,
    /^test (.{1,300}?)(?: - should panic)? \.\.\. FAILED$/m,
    /^failures:\n {4}(\S.*)/m,
    /^thread '(.{1,300})' (?:\(\d+\) )?has overflowed its stack/m,
];
function read_resultOf(output) {
    if (FAILED.test(output))
        return 'failed';
    const result = overall([
        summarise(output, SUMMARY, byCounts),
        summarise(output, NEXTEST_SUMMARY, byCounts),
    ]);
    // A program with a harness of its own runs tests, and prints no summary that we know.
    const count = (pattern) => output.match(pattern)?.length ?? 0;
    return result === 'none' && count(PROGRAM) > count(SUMMARY) ? undefined : result;
}
function errorsAt(output) {
    return [...output.matchAll(ERROR_AT)].map((match) => {
        const [file = '', line, column] = match.slice(1).filter(Boolean);
        return { file, line: Number(line), column: Number(column) };
    });
}
function withBinary(output, test) {
    if (!test || !output.startsWith(ANNOUNCEMENT))
        return test;
    return `${output.slice(ANNOUNCEMENT.length, output.indexOf('\n'))}::${test}`;
}
function read(output) {
    const tests = read_resultOf(output);
    // Passing tests may run a compiler, or fail once and be retried.
    if (tests === 'passed' && !read_NOT_BUILT.test(output))
        return { tests };
    const failedTest = FAILED_TEST.map((pattern) => pattern.exec(output)?.[1]).find(Boolean);
    const isRejected = tests !== 'failed' && read_NOT_BUILT.test(output);
    return {
        tests,
        failedTest: failedTest === 'rustc' ? undefined : withBinary(output, failedTest),
        rejection: isRejected ? DIAGNOSTIC.exec(output)?.[1] : undefined,
        errorsAt: isRejected ? errorsAt(output) : undefined,
    };
}

;// CONCATENATED MODULE: ./.build/runners/cargo/fast.js
// The switch runtime names a test binary by its file name, without the hash.





const DOCTESTS = 'doc-tests';
/** For each binary, the tests to run; none stands for all. */
function byBinary({ tests, whole }) {
    return [...new Set(tests.map(fileOf))].map((file) => {
        const own = tests.filter((test) => fileOf(test) === file);
        const names = own.map((test) => test.slice(`${file}::`.length));
        return [file, whole || own.includes(file) ? undefined : names];
    });
}
function announced(file, launch) {
    const echo = textOf(toWords('echo', ANNOUNCEMENT + file));
    return { ...launch, command: `${echo}\n${launch.command}` };
}
function fastPath(invocation, launch) {
    const { prelude, wrapper, program, args } = invocation;
    if (process.platform === 'win32')
        return 'cargo has no fast path on Windows';
    const calling = (words) => ({
        ...launch,
        command: [...prelude, textOf([...wrapper, ...program, ...words])].join('\n'),
    });
    const onlyDoctests = hasWord(args, /^--doc$/);
    const rebuild = onlyDoctests ? undefined : calling([...toWords('--no-run'), ...args]);
    // Only nextest knows its profiles, setup scripts and time limits, so it runs its own trials.
    if (valuesOf(program).includes('nextest')) {
        if (hasWord(args, /^--partition(=|$)/))
            return 'a filter would change which tests `--partition` picks';
        return {
            rebuild,
            once: (selection) => byBinary(selection)
                .filter(([file]) => file !== DOCTESTS)
                .map(([file, names]) => announced(file, calling(narrowed(args, file, names)))),
        };
    }
    const around = wrapper.find(({ value }) => value !== 'env' && !ASSIGNMENT.test(value));
    if (around)
        return `test binaries cannot be run without \`${around.text}\``;
    const doctests = calling(onlyDoctests ? args : [...toWords('--doc'), ...args]);
    let binaries = [];
    return {
        rebuild,
        async prepare(run, folder) {
            if (onlyDoctests)
                return undefined;
            binaries = await recordBinaries((flags) => run(calling([...flags, ...args])), folder);
            return binaries.length > 0
                ? undefined
                : 'cargo did not tell how it starts them, as when a `runner` is configured.';
        },
        once(selection) {
            const wanted = byBinary(selection);
            const launches = wanted.flatMap(([file, names]) => binaries
                .filter((binary) => binary.file === file)
                .map((binary) => announced(file, launchOf(binary, names))));
            // Doctests are compiled on every run, so they wait until the likely tests have passed.
            const theirTurn = selection.whole || launches.length === 0;
            return theirTurn && wanted.some(([file]) => file === DOCTESTS)
                ? [...launches, doctests]
                : launches;
        },
    };
}

;// CONCATENATED MODULE: ./.build/runners/cargo/index.js





/** Cargo's subcommand and what follows it, past `+nightly` and flags such as `--locked`. */
function subcommandOf([name, ...words]) {
    if (programName(name) !== 'cargo')
        return [];
    const takesValue = (word = '') => /^(--color|--config|-Z)$/.test(word);
    const at = words.findIndex((word, index) => !/^[-+]/.test(word) && !takesValue(words[index - 1]));
    return at < 0 ? [] : words.slice(at);
}
/** Both `cargo test` and `cargo nextest run`. */
const cargo = {
    languages: ['rust'],
    recognise(words) {
        const rest = subcommandOf(words);
        const before = words.length - rest.length;
        if (rest[0] === 'test' || rest[0] === 't')
            return before + 1;
        return rest[0] === 'nextest' && (rest[1] === 'run' || rest[1] === 'r') ? before + 2 : 0;
    },
    roleOf(words) {
        const [verb = '', ...args] = subcommandOf(words);
        if (programName(words[0]) === 'rustfmt')
            return 'check';
        if (/^(clippy|fmt|check|c|doc|audit|deny|machete|udeps|semver-checks)$/.test(verb))
            return 'check';
        return /^(build|b|fetch|clean)$/.test(verb) || args.includes('--no-run') ? 'build' : undefined;
    },
    // Left alone, cargo stops after the first test program that fails, and nextest after the first test.
    tune: ({ args }) => ({ args: strip(args, { 'going on': /^--no-fail-fast$/ }).args }),
    // By default insta writes a new snapshot beside each one that differs.
    env: () => ({ INSTA_UPDATE: 'no', INSTA_FORCE_PASS: '0', CARGO_TERM_COLOR: 'never' }),
    fastPath: fastPath,
    read: read,
    detect(directory) {
        const manifest = readText((0,external_node_path_.join)(directory, 'Cargo.toml'));
        if (manifest === undefined)
            return undefined;
        // A workspace's root that is also a package would test only itself.
        const isWorkspace = /^\s*\[workspace[\].]/m.test(manifest);
        return { command: `cargo test${isWorkspace ? ' --workspace' : ''}`, evidence: 'Cargo.toml' };
    },
};

;// CONCATENATED MODULE: ./.build/runners/ctest/detect.js





const HAS_TESTS = /^[ \t]*(enable_testing\s*\(|include\s*\(\s*CTest\b)/im;
const TEST_OPTION = /^[ \t]*option\s*\(\s*(\w*(?:BUILD|ENABLE|WITH)_?(?:UNIT_?)?TEST(?:S|ING)?)\s/gim;
/** A build folder with tests that was configured from this very tree, and not from its original. */
function configuredFolder(directory) {
    const below = (parent) => listFolder((0,external_node_path_.join)(directory, parent)).map((name) => `${parent}/${name}`);
    const folders = ['build', ...listFolder(directory), ...below('build'), ...below('out/build')];
    return folders.find((folder) => {
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, folder, 'CTestTestfile.cmake')))
            return false;
        const cache = readText((0,external_node_path_.join)(directory, folder, 'CMakeCache.txt')) ?? '';
        const home = /^CMAKE_HOME_DIRECTORY:INTERNAL=(.*)/m.exec(cache)?.[1];
        return home && (0,external_node_fs_.existsSync)(home) && (0,external_node_fs_.realpathSync)(home) === (0,external_node_fs_.realpathSync)(directory);
    });
}
const buildAndTest = (folder) => `cmake --build ${folder} --parallel ${(0,external_node_os_namespaceObject.availableParallelism)()} && ctest --test-dir ${folder}`;
function detect(directory) {
    const lists = readText((0,external_node_path_.join)(directory, 'CMakeLists.txt'));
    if (lists === undefined)
        return undefined;
    const own = configuredFolder(directory);
    if (own) {
        const folder = quoteWord(own.replace(/^-/, './-'));
        return { command: buildAndTest(folder), evidence: `${own}/CMakeCache.txt` };
    }
    if (!HAS_TESTS.test(lists))
        return undefined;
    // The tests' temporary folder is private to the run, and is removed after it.
    const temporary = process.platform === 'win32' ? '$env:TEMP' : '$TMPDIR';
    const folder = `"${temporary}/cmake-${hashOf(directory).slice(0, 8)}"`;
    const options = [...lists.matchAll(TEST_OPTION)].map(([, name]) => ` -D${name}=ON`).join('');
    return {
        command: `cmake -S . -B ${folder}${options} && ${buildAndTest(folder)}`,
        evidence: 'CMakeLists.txt',
    };
}

;// CONCATENATED MODULE: ./.build/runners/ctest/index.js



const ctest_SUMMARY = /^(\d+% tests passed\b|No tests were found!!!).*/gm;
const ctest_FAILED_TEST = /^ *\d+\/\d+ Test +#\d+: (.{1,300}?) \.{2,300}[\w ]{0,40}\*\*\*(Failed|Exception|Timeout)/m;
/** Modes in which CTest builds for itself. */
const BUILDS = /^(--build-and-test|-S|--script|-D|--dashboard)$/;
function ctest_option(args, name) {
    const at = args.findIndex(({ value }) => name.test(value.split('=')[0] ?? ''));
    const text = args[at]?.text;
    return text?.includes('=') ? text.slice(text.indexOf('=') + 1) : text && args[at + 1]?.text;
}
/** CTest runs the programs that it finds, however old they are. */
function buildFor({ wrapper, args }) {
    if (hasWord(args, BUILDS))
        return undefined;
    const preset = ctest_option(args, /^--preset$/);
    const config = ctest_option(args, /^(-C|--build-config)$/);
    const what = preset ? `--preset ${preset}` : (ctest_option(args, /^--test-dir$/) ?? '.');
    return `${textOf(wrapper)} cmake --build ${what}${config ? ` --config ${config}` : ''}`.trim();
}
const ctest = {
    languages: ['c', 'cpp'],
    recognise: ([name]) => (programName(name) === 'ctest' ? 1 : 0),
    roleOf([first, ...args]) {
        const name = programName(first);
        if (/^(clang-(format|tidy)(-\d+)?|cppcheck|cpplint|gcovr|lcov|genhtml)$/.test(name))
            return 'check';
        if (/^(cc|gcc|[gc]\+\+|clang(\+\+)?)(-\d+)?$/.test(name))
            return 'build';
        if (!/^(cmake|ninja)$/.test(name))
            return undefined;
        // A script, a workflow or a named target may run the tests.
        const mayTest = args.some((arg, at) => /^(-[EP]|--workflow|--target=.*)$/.test(arg) ||
            (/test|check/i.test(arg) &&
                (name === 'ninja' || /^(-t|--target)$/.test(args[at - 1] ?? ''))));
        return mayTest ? undefined : 'build';
    },
    tune(invocation, mayAdd) {
        const added = mayAdd ? toWords('--stop-on-failure') : [];
        return { args: [...added, ...invocation.args], build: buildFor(invocation) };
    },
    read: (output) => ({
        tests: summarise(output, ctest_SUMMARY, (line) => {
            if (line.startsWith('No'))
                return 'none';
            return / [1-9]\d* tests? failed/.test(line) ? 'failed' : 'passed';
        }),
        failedTest: ctest_FAILED_TEST.exec(output)?.[1],
    }),
    detect: detect,
};

;// CONCATENATED MODULE: ./.build/runners/dotnet/read.js

const read_SUMMARY = new RegExp([
    /^ *(Passed|Failed|Skipped)! +- Failed: +\d+, Passed: +\d+/, // VSTest
    /^Test Run (Successful|Failed|Aborted)\b/, // VSTest, verbose or after a crash
    /^No test (is available in|matches the given testcase filter) /,
    /^ *Test run summary: (Passed!|Failed!|Aborted|Zero tests ran)/, // Microsoft.Testing.Platform
    /^.{0,300}\b(error( run failed)? ?: Tests failed|Tests succeeded): '/, // the same, under MSBuild
]
    .map(({ source }) => source)
    .join('|'), 'gm');
const read_FAILED_TEST = [
    /^ {2}Failed (\S.{0,300}?) \[[<\d][^\]\n]{0,30}\]$/m,
    /^\[xUnit\.net [\d:.]+\] +(\S.{0,300}) \[FAIL\]$/m,
    /^failed (\S.{0,300}) \(\d[\dhms ]{0,20}s\)$/m,
];
const BUILD_ERROR = /^.{0,400}?: error ((?!TS)[A-Z][A-Za-z]{1,9}\d{3,5}: .{1,400}?) \[.{1,400}proj(::.{1,100})?\]$/m;
function read_judge(line) {
    if (/^No test|Zero tests|Failed: +0, Passed: +0$/.test(line))
        return 'none';
    return /Failed[!.]|Run Failed|Aborted|Tests failed/.test(line) ? 'failed' : 'passed';
}
function read_read(output) {
    return {
        tests: summarise(output, read_SUMMARY, read_judge),
        failedTest: read_FAILED_TEST.map((pattern) => pattern.exec(output)?.[1]).find(Boolean),
        rejection: BUILD_ERROR.exec(output)?.[1],
    };
}

;// CONCATENATED MODULE: ./.build/runners/dotnet/index.js





const UNWANTED = {
    '`--no-build`': /^--no-build$/,
    'warnings as errors': /^(--?|\/)warnaserror(:|$)/i,
};
/** Given on the command line, these outrank the project's own. Source generators still run. */
const PROPERTIES = ['TreatWarningsAsErrors', 'RunAnalyzers', 'CollectCoverage'].map((name) => `-p:${name}=false`);
const TEST_PROJECT = /Microsoft\.NET\.Test\.Sdk|xunit|[nt]unit|MSTest|<IsTestProject>\s*true/i;
const dotnet = {
    languages: ['csharp'],
    recognise: ([name, verb]) => (programName(name) === 'dotnet' && verb === 'test' ? 2 : 0),
    roleOf([name, verb = '']) {
        if (programName(name) !== 'dotnet')
            return undefined;
        if (/^(format|csharpier)$/.test(verb))
            return 'check';
        return /^(build|restore|clean|publish|pack)$/.test(verb) ? 'build' : undefined;
    },
    tune({ args: given }, mayAdd) {
        const { args, turnedOff } = strip(given, UNWANTED);
        // What follows `--` goes to the tests, and an assembly is run without MSBuild.
        if (!mayAdd || hasWord(args, /^[^-].*\.(dll|exe)$/))
            return { args, turnedOff };
        const end = args.findIndex(({ value }) => value === '--');
        const implied = hasWord(given, /^--no-build$/) && !hasWord(given, /^--no-restore$/);
        const added = toWords(...PROPERTIES, ...(implied ? ['--no-restore'] : []));
        args.splice(end < 0 ? args.length : end, 0, ...added);
        return { args, turnedOff, env: { DOTNET_CLI_UI_LANGUAGE: 'en' } };
    },
    // No build server outlives a run, and the output is plain.
    env: () => ({
        MSBUILDDISABLENODEREUSE: '1',
        DOTNET_CLI_USE_MSBUILD_SERVER: '0',
        UseSharedCompilation: 'false',
        MSBUILDTERMINALLOGGER: 'off',
    }),
    read: read_read,
    detect(directory) {
        const files = listFolder(directory).sort();
        const solutions = files.filter((name) => /\.slnx?$/.test(name));
        const projects = files.filter((name) => /\.(\w*proj|slnf)$/.test(name));
        // A library's folder has a project too, but its tests are found from the solution above.
        const tests = TEST_PROJECT.test(readMatching(directory, /\.csproj$/));
        const evidence = solutions[0] ?? projects.find((name) => tests && name.endsWith('.csproj'));
        if (!evidence)
            return undefined;
        if (solutions.length + projects.length === 1)
            return { command: 'dotnet test', evidence };
        const isPlatform = /Microsoft\.Testing\.Platform/.test(readMatching(directory, /^global\.json$/));
        const flag = isPlatform ? `--${solutions.length > 0 ? 'solution' : 'project'} ` : '';
        return { command: `dotnet test ${flag}${quoteWord(evidence.replace(/^-/, './-'))}`, evidence };
    },
};

;// CONCATENATED MODULE: ./.build/runners/go-test/fast.js
// `go test` itself says how each test binary is run, so no flag has to be understood here.





const RUNS_ELSEWHERE = /(^|[\s='"])--?exec\b/;
const WRITES_FILES = /^-test\.(fuzz|\w+profile|trace|gocoverdir)(=|$)/;
/** With more packages, `go test` gains more by running them side by side than it loses by linking. */
const MOST_IN_A_ROW = 2;
/** The binaries that keep.cjs left, by the name under which the switch runtime logs them. */
function collect(folder) {
    const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
    return new Map((0,external_node_fs_.readdirSync)(folder).map((own) => {
        const record = (0,external_node_path_.join)(folder, own, 'call.json');
        const binary = JSON.parse((0,external_node_fs_.readFileSync)(record, 'utf8'));
        // It holds the environment.
        (0,external_node_fs_.rmSync)(record);
        const env = Object.entries({ ...unset, ...binary.env }).filter(([name]) => !name.startsWith('BUGBAIT_'));
        const name = (0,external_node_path_.basename)(binary.path).replace(/\.exe$/, '');
        return [(0,external_node_path_.join)(binary.cwd, name), { ...binary, env: Object.fromEntries(env) }];
    }));
}
/** An empty name stands for all tests. A binary has one `-run`, so the user's own stays. */
function fast_launchOf({ path, args, cwd, env }, names) {
    const runsAll = names.includes('') || args.some((arg) => /^--?test\.run(=|$)/.test(arg));
    const filter = runsAll ? [] : [`-test.run=^(${names.join('|')})$`];
    const readable = args.map((arg) => (arg === '-test.v=test2json' ? '-test.v=true' : arg));
    return { command: textOf(toWords(path, ...filter, ...readable)), cwd, env };
}
function fast_fastPath({ prelude, wrapper, program, args }, launch) {
    if (RUNS_ELSEWHERE.test(`${launch.command} ${launch.env.GOFLAGS}`))
        return '`go test -exec` runs the test binaries in its own way';
    if (hasWord(args, /^--?(fuzz|\w+profile|trace)(=|$)/))
        return '`go test` is asked to fuzz or to write a profile';
    let binaries = new Map();
    return {
        keeping(folder) {
            const keeper = [process.execPath, assetPath('runners/go-test/keep.cjs'), folder]
                .map((path) => (path.includes("'") ? `"${path}"` : `'${path}'`))
                .join(' ');
            // -C must stay first.
            const at = args[0]?.value === '-C' ? 2 : Number(args[0]?.value.startsWith('-C=') ?? 0);
            const words = [...wrapper, ...program, ...args.toSpliced(at, 0, ...toWords('-exec', keeper))];
            return { ...launch, command: [...prelude, textOf(words)].join('\n') };
        },
        async prepare(_run, folder) {
            const kept = collect(folder);
            const writes = [...kept.values()].some((one) => one.args.some((arg) => WRITES_FILES.test(arg)));
            if (writes)
                return 'its test binaries write coverage or profiles.';
            binaries = kept;
            return undefined;
        },
        withoutBuilding: () => binaries.size > MOST_IN_A_ROW ? [] : [...binaries.values()].map((one) => fast_launchOf(one, [''])),
        once: ({ tests, whole }) => [...new Set(tests.map(fileOf))].flatMap((file) => {
            const binary = binaries.get(file);
            const names = tests
                .filter((test) => fileOf(test) === file)
                .map((test) => test.slice(file.length + '::'.length));
            return binary ? [fast_launchOf(binary, whole ? [''] : names)] : [];
        }),
    };
}

;// CONCATENATED MODULE: ./.build/runners/go-test/index.js







const go_test_UNWANTED = {
    'snapshot updating': /^--?update([-_]?(golden|snapshots?))?$/,
    coverage: /^--?cover(profile|mode|pkg)?$/,
    vet: /^--?vet$/,
};
const PACKAGE_RESULT = /^(ok {2}|FAIL|\? {3})\t.*/gm;
const go_test_NOT_BUILT = /\[(build|setup) failed\]$/m;
/** From here on, the compiler gives no column. */
const LAST_COLUMN = 255;
/** The variable hides what `go env -w` saved, so that has to be carried over. */
function ownFlags() {
    const { GOFLAGS, GOENV, APPDATA, XDG_CONFIG_HOME } = process.env;
    if (GOFLAGS)
        return GOFLAGS;
    const folders = {
        win32: APPDATA,
        darwin: (0,external_node_path_.join)((0,external_node_os_namespaceObject.homedir)(), 'Library', 'Application Support'),
    };
    const folder = folders[process.platform] ?? (XDG_CONFIG_HOME || (0,external_node_path_.join)((0,external_node_os_namespaceObject.homedir)(), '.config'));
    return /^GOFLAGS=(.*)/m.exec(readText(GOENV || (0,external_node_path_.join)(folder, 'go', 'env')) ?? '')?.[1] ?? '';
}
/** The text that `go test -json` wraps in events. */
function withoutEvents(output) {
    return output.replace(/^\{"(Time|Action|ImportPath)":.*\n/gm, (line) => {
        try {
            return JSON.parse(line).Output ?? '';
        }
        catch {
            return line;
        }
    });
}
function errorsIn(output) {
    return [...output.matchAll(/^(\S.{0,300}?\.go):(\d+)(?::(\d+))?: /gm)].map(([, file = '', line, column = LAST_COLUMN]) => ({
        file,
        line: Number(line),
        column: Number(column),
    }));
}
const goTest = {
    languages: ['go'],
    recognise: ([name, verb]) => (programName(name) === 'go' && verb === 'test' ? 2 : 0),
    roleOf([first, verb = '', ...args]) {
        const name = programName(first);
        if (/^(gofmt|gofumpt|goimports|golint|golangci-lint|staticcheck|revive)$/.test(name))
            return 'check';
        if (name !== 'go')
            return undefined;
        if (/^(vet|fmt)$/.test(verb) || (verb === 'tool' && args[0] === 'cover'))
            return 'check';
        const builds = /^(build|generate|install|mod)$/.test(verb);
        return builds || (verb === 'test' && args.includes('-c')) ? 'build' : undefined;
    },
    tune({ args: given }, mayAdd) {
        const { args, turnedOff } = strip(given, go_test_UNWANTED, /^--?(vet|cover\w+)$/);
        // -C must stay first. The flags repeat GOFLAGS, which the command may set for itself.
        const at = args[0]?.value === '-C' ? 2 : 0;
        if (mayAdd)
            args.splice(at, 0, ...toWords('-failfast', '-count=1', '-vet=off'));
        return { args, turnedOff };
    },
    fastPath: fast_fastPath,
    // A cached pass is no verdict, and neither is vet's opinion of a mutant.
    env: () => ({ GOFLAGS: `${ownFlags()} -count=1 -vet=off`.trim() }),
    read(raw) {
        const output = withoutEvents(raw);
        const diagnostic = () => /^\S{1,300}\.go:\d+:\d+: (.*)/m.exec(output)?.[1];
        const results = output.match(PACKAGE_RESULT) ?? [];
        const notBuilt = results.some((line) => go_test_NOT_BUILT.test(line));
        const tests = summarise(output, PACKAGE_RESULT, (line) => {
            if (line.startsWith('FAIL'))
                return 'failed';
            return /\[no test/.test(line) ? 'none' : 'passed';
        });
        return {
            tests,
            failedTest: /^ *--- FAIL: (\S+)/m.exec(output)?.[1],
            rejection: notBuilt ? (diagnostic() ?? 'the build failed') : undefined,
            errorsAt: notBuilt ? errorsIn(output) : undefined,
        };
    },
    detect: (directory) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, 'go.mod'))
        ? { command: 'go test ./...', evidence: 'go.mod' }
        : undefined,
};

;// CONCATENATED MODULE: ./.build/runners/jvm.js
// What Maven and Gradle have in common.






/** How many words call the tool: `./mvnw`, `gradlew.bat`, `sh gradlew`. */
function wordsCalling(tool, [first, second]) {
    const isTool = (word) => tool.test(programName(word).replace(/\.bat$/, ''));
    if (isTool(first))
        return 1;
    return /^(ba)?sh$/.test(programName(first)) && isTool(second) ? 2 : 0;
}
/** The folder and those above it in its repository, nearest first. */
function foldersUp(directory) {
    const folders = ancestors(directory);
    const top = folders.findIndex((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')));
    return folders.slice(0, Math.max(top, 0) + 1);
}
const pathFrom = (directory, path) => (0,external_node_path_.relative)(directory, path).replaceAll(external_node_path_.sep, '/');
/** The command for the wrapper script in `root`, if there is one. */
function wrapperIn(root, directory, name, onWindows) {
    const windows = process.platform === 'win32';
    const file = (0,external_node_path_.join)(root, windows ? onWindows : name);
    const stats = statOf(file);
    if (!stats?.isFile())
        return undefined;
    const path = quoteWord(pathFrom(directory, file).replace(/^(?!\.\.\/)/, './'));
    // A wrapper that was committed on Windows is often not executable.
    return windows || stats.mode & 0o100 ? path : `sh ${path}`;
}
const withOptions = (variable, options) => ({
    [variable]: [process.env[variable] ?? '', ...options].join(' ').trim(),
});
/** What javac says of the first error, or of the first warning under -Werror. */
function javacDiagnostic(output) {
    const error = /^.{1,500}\.java:\d+: error: (.*)/m.exec(output);
    return (error ?? /^.{1,500}\.java:\d+: warning: (.*)/m.exec(output))?.[1];
}

;// CONCATENATED MODULE: ./.build/runners/jvm-related.js
// Which test classes of a Maven or Gradle build are likely to catch a mutant.



const SOURCE = /\.(java|kt|groovy|scala)$/;
const OUTPUT = /^(target|build|node_modules)$/;
function filesIn(folder, inSources) {
    return listFolder(folder).flatMap((name) => {
        // Among the sources, `build` is a package.
        if (name.startsWith('.') || (!inSources && OUTPUT.test(name)))
            return [];
        const path = (0,external_node_path_.join)(folder, name);
        return statOf(path)?.isDirectory() ? filesIn(path, inSources || name === 'src') : [path];
    });
}
/** The files of the repository that holds `directory`, without build output. */
function projectFiles(directory) {
    try {
        return filesIn(foldersUp(directory).at(-1) ?? directory, false);
    }
    catch {
        // An unreadable folder only costs the shortcut.
        return [];
    }
}
const namesIn = (text = '') => new Set(text.match(/[\p{L}\p{N}_]+/gu));
/**
 * Those of the classes that `ran` which are related to the file at `path`, by their full names.
 * Nothing if there is none, or if they are most of the suite.
 */
function relatedClasses(ran, files, path, earlierCatcher) {
    const subject = (0,external_node_path_.basename)(path).replace(SOURCE, '');
    const namesakes = [`${subject}Test`, `${subject}Tests`, `Test${subject}`];
    const likely = new Set([...namesakes, ...namesIn(earlierCatcher)]);
    const sources = files
        .filter((file) => SOURCE.test(file))
        .map((file) => ({ file, dotted: file.replace(SOURCE, '').replace(/[\\/]/g, '.') }));
    const classes = [...new Set(ran.map((name) => name.replace(/\$.*/, '')))].sort();
    const related = classes.flatMap((name) => {
        const [source, twin] = sources.filter(({ dotted }) => dotted.endsWith(`.${name}`));
        // A filter would also select the twin, which the command may leave out.
        if (!source || twin)
            return [];
        const isLikely = likely.has(name.replace(/.*\./, ''));
        return isLikely || namesIn(readText(source.file)).has(subject) ? [{ name, isLikely }] : [];
    });
    // When nearly every test names the class, its namesakes are still worth a try.
    return [related, related.filter(({ isLikely }) => isLikely)]
        .find(({ length }) => length > 0 && length <= classes.length / 2)
        ?.map(({ name }) => name);
}

;// CONCATENATED MODULE: ./.build/runners/gradle/index.js








const gradle_PROGRAM = /^gradlew?$/;
/** A cached pass is no verdict, and a daemon would outlive the run. */
const SETTINGS = ['daemon', 'caching', 'configuration-cache'].map((name) => `-Dorg.gradle.${name}=false`);
const gradle_UNWANTED = /^(--(daemon|(build|configuration)-cache|continuous|continue|quiet|scan)|-[qt])$/;
const gradle_VALUED = /^(-[pxIbcg]|--(project-dir|exclude-task|init-script|console|tests))$/;
const CHECK = /(^|:)(checkstyle|pmd|spotbugs|spotless|javadoc|sonar)\w*$/;
const BUILD = /(^|:)(clean|assemble|jar|classes|testClasses|compile\w*)$/;
const gradle_SUMMARY = /^\d+ tests? completed, \d+ failed.*|^(> Task )?\S{0,300}:test NO-SOURCE$/gm;
function gradle_judge(line) {
    if (/ [1-9]\d* failed/.test(line))
        return 'failed';
    return /^[1-9]/.test(line) ? 'passed' : 'none';
}
const scriptIn = (folder, name) => [`${name}.gradle`, `${name}.gradle.kts`].find((file) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, file)));
const gradle = {
    languages: ['java'],
    recognise: (words) => wordsCalling(gradle_PROGRAM, words),
    roleOf(words) {
        const length = wordsCalling(gradle_PROGRAM, words);
        const tasks = words.filter((word, at) => at >= length && !word.startsWith('-') && !gradle_VALUED.test(words[at - 1] ?? ''));
        if (length === 0 || tasks.length === 0)
            return undefined;
        if (tasks.every((task) => CHECK.test(task)))
            return 'check';
        return tasks.every((task) => CHECK.test(task) || BUILD.test(task)) ? 'build' : undefined;
    },
    tune({ args: given }, mayAdd) {
        const own = ['--no-daemon', '--no-build-cache', '--console=plain'];
        if (mayAdd)
            own.push('--init-script', assetPath('runners/gradle/init.gradle'));
        const args = given.filter(({ value }) => !gradle_UNWANTED.test(value) && !own.slice(0, 3).includes(value));
        return { args: [...toWords(...own), ...args] };
    },
    // The init script names the classes that ran, and reads this property.
    related({ directory, args }, path, output, catcher) {
        if (hasWord(args, /^--tests(=|$)/))
            return undefined;
        const ran = [...output.matchAll(/^Ran test class ([\w.$]+)$/gm)].map(([, name = '']) => name);
        const classes = relatedClasses(ran, projectFiles(directory), path, catcher);
        return classes && [...toWords(`-Pbugbait.related=${classes.join(',')}`), ...args];
    },
    env: () => withOptions('GRADLE_OPTS', SETTINGS),
    read(output) {
        const task = /^Execution failed for task '(.{1,300}?)'/m.exec(output)?.[1];
        const isRejected = task !== undefined && (CHECK.test(task) || BUILD.test(task));
        // Without the init script, tests that pass print no summary.
        const ranQuietly = /^(> Task )?\S{0,300}:test$/m.test(output) && !/tests? completed, /.test(output);
        return {
            tests: ranQuietly ? undefined : summarise(output, gradle_SUMMARY, gradle_judge),
            failedTest: /^([^\s>].{0,300} > .{1,300}) FAILED$/m.exec(output)?.[1],
            rejection: isRejected ? (javacDiagnostic(output) ?? `${task} failed`) : undefined,
        };
    },
    detect(directory) {
        const evidence = scriptIn(directory, 'build') ?? scriptIn(directory, 'settings');
        if (!evidence)
            return undefined;
        const root = foldersUp(directory).find((folder) => scriptIn(folder, 'settings')) ?? directory;
        const program = wrapperIn(root, directory, 'gradlew', 'gradlew.bat') ?? 'gradle';
        const project = root === directory ? '' : ` -p ${quoteWord(pathFrom(directory, root))}`;
        return { command: `${program}${project} test`, evidence };
    },
};

;// CONCATENATED MODULE: ./.build/runners/jest/index.js





const jest_UNWANTED = {
    'snapshot updating': /^(-u|--updateSnapshot|--update-snapshot)$/,
    'watch mode': /^--watch(All|-all)?$/,
    coverage: /^--(coverage|collectCoverage|collect-coverage)$/,
};
const NO_DIAGNOSTICS = '--globals={"ts-jest":{"diagnostics":false}}';
const FAILURE = /^ {2}● (?!Test suite failed to run|Console$|process\.exit called)(.+)/m;
const REPLACES_NODE_OPTIONS = /\bNODE_OPTIONS=(?!.*(\$\{?NODE_OPTIONS|jest\/preload\.cjs))/;
const PRELOAD = ` --require "${assetPath('runners/jest/preload.cjs').replaceAll('\\', '/')}"`;
const withPreload = () => `${process.env.NODE_OPTIONS ?? ''}${PRELOAD}`.trimStart();
/** `NODE_OPTIONS=--experimental-vm-modules jest` is how jest runs ES modules. */
function keepPreload(word) {
    if (!word.value.startsWith('NODE_OPTIONS=') || process.platform === 'win32')
        return word;
    return { text: word.text + quoteWord(PRELOAD), value: word.value + PRELOAD };
}
const jest = {
    languages: ['javascript'],
    recognise: ([name]) => Number(programName(name) === 'jest'),
    tune({ args: given, directory, wrapper }, mayAdd) {
        const { args, turnedOff } = strip(given, jest_UNWANTED);
        if (!mayAdd)
            return { args, turnedOff };
        const config = readMatching(directory, /^(jest\.config\.|package\.json$)/);
        const added = ['--coverage=false'];
        if (!hasWord(args, /^(-b|--bail)/))
            added.push('--bail=1');
        if (/collectCoverage"?: *true/.test(config))
            turnedOff.push('coverage');
        // The flag replaces the project's own globals, so it is only for projects that have none.
        const hasGlobals = /\bglobals["']?\s*:\s*\{/.test(config) || hasWord(args, /^--globals/);
        if (config.includes('ts-jest') && installedPackage(directory, 'ts-jest') && !hasGlobals) {
            added.push(NO_DIAGNOSTICS);
            turnedOff.push('type checks');
        }
        // Tests may read the arguments, so the preload takes these out once jest has them.
        const env = { NODE_OPTIONS: withPreload(), BUGBAIT_JEST_HIDDEN: JSON.stringify(added) };
        return {
            wrapper: wrapper.map(keepPreload),
            args: [...toWords(...added), ...args],
            env,
            turnedOff,
        };
    },
    fastPath({ prelude, wrapper, directory }, launch) {
        const version = installedPackage(directory, 'jest')?.version;
        if (version && parseInt(version) < 27)
            return `jest ${version} is older than 27`;
        if ([...prelude, textOf(wrapper)].some((text) => REPLACES_NODE_OPTIONS.test(text))) {
            return 'the command replaces NODE_OPTIONS, which brings bugbait into jest';
        }
        const env = { NODE_OPTIONS: withPreload(), BUGBAIT_JEST: '1' };
        return { env, resident: () => ({ ...launch, env }), reloads: true };
    },
    read(output) {
        const tests = overall([
            summarise(output, /^Tests: +\d.*/gm, byCounts),
            /^Test Suites: \d+ failed|^ {2}● +process\.exit called/m.test(output) ? 'failed' : undefined,
            /^No tests found/m.test(output) ? 'none' : undefined,
        ]);
        return { tests, failedTest: tests === 'failed' ? FAILURE.exec(output)?.[1] : undefined };
    },
};

;// CONCATENATED MODULE: ./.build/runners/maven/related.js




const FILTER = /(^|[\s'"=]|-D)(test|(surefire\.)?((in|ex)cludes(File)?|suiteXmlFiles))=/;
/** `-Dtest` replaces these, and would bring back methods that they leave out. */
const FILTER_IN_POM = /<(in|ex)cludes?>[^<]*#|<(surefire\.)?(test|(in|ex)cludesFile|suiteXmlFiles)>/;
const CLASS_RAN = /Tests run: [1-9]\d*, .{1,200} -{1,2} in ([\w.$]+)\s*$/gm;
/** The classes that Surefire ran. None if it has more executions: each would run what `-Dtest` names. */
function classesRun(output) {
    const goals = output
        .split(/^\[INFO\] --- /m)
        .filter((goal) => /^\S*surefire\S*:test /.test(goal));
    const isPlain = goals.every((goal) => /^\S+ \(default-(test|cli)\)/.test(goal));
    if (!isPlain || /^\[\d+ bytes left out\]$/m.test(output))
        return [];
    return goals.flatMap((goal) => [...goal.matchAll(CLASS_RAN)].map(([, name = '']) => name));
}
const related = ({ directory, wrapper, args }, path, output, catcher) => {
    // Without this, the tests have refused added arguments.
    if (!hasWord(args, /^-Dsurefire\.skipAfterFailureCount=1$/))
        return undefined;
    const options = [
        textOf([...wrapper, ...args]),
        process.env.MAVEN_ARGS,
        process.env.MAVEN_OPTS,
        ...foldersUp(directory).map((folder) => readText(`${folder}/.mvn/maven.config`)),
    ];
    if (FILTER.test(options.join(' ')))
        return undefined;
    const files = projectFiles(directory);
    const poms = files.filter((file) => file.endsWith('pom.xml'));
    if (poms.some((pom) => FILTER_IN_POM.test(readText(pom) ?? '')))
        return undefined;
    const classes = relatedClasses(classesRun(output), files, path, catcher);
    const rest = ['-Dsurefire.failIfNoSpecifiedTests=false', '-DfailIfNoTests=false', '-DskipITs'];
    return classes && [...args, ...toWords(`-Dtest=${classes.join(',')}`, ...rest)];
};

;// CONCATENATED MODULE: ./.build/runners/maven/index.js








const maven_PROGRAM = /^mvn[wd]?$/;
const SKIPPED = `checkstyle pmd cpd spotbugs findbugs jacoco enforcer rat license spotless.check spotless.apply
  fmt formatter impsort spring-javaformat animal.sniffer forbiddenapis modernizer japicmp revapi
  maven.javadoc maven.deploy`.split(/\s+/);
const maven_SETTINGS = [
    ...SKIPPED.map((plugin) => `-D${plugin}.skip=true`),
    '-Dmaven.compiler.failOnWarning=false',
    // Otherwise only the changed file is compiled, and other classes keep its old constants.
    '-Dmaven.compiler.useIncrementalCompilation=true',
    '-Dmaven.test.failure.ignore=false',
    '-Dmaven.build.cache.enabled=false',
    '-Dmvnd.noDaemon=true',
];
const maven_VALUED = /^(-(pl|rf|gs|[fPsTDtl])|--(projects|file|settings|activate-profiles|threads|define))$/;
const maven_CHECK = /^(checkstyle|pmd|spotbugs|spotless|enforcer|apache-rat|jacoco|javadoc|sonar):/;
const maven_BUILD = /^(clean|validate|compile|test-compile|(generate|process)-[a-z-]+|dependency:.*)$/;
const SKIPS_TESTS = /^-D(skipTests|maven\.test\.skip)(=true)?$/;
const PUBLISHES = /^(install|deploy)$/;
const maven_SUMMARY = /^(\[[A-Z]+\] )?(Tests run: \d+, Fail.*Skipped: \d+(, Flakes: \d+)?|No tests to run\.|Tests are skipped\.)$/gm;
const maven_FAILED_TEST = /^(?:\[ERROR\] )?(?!Tests run)([^\s[].{0,300}?) +(?:-- )?Time elapsed: .{1,30}<<< (?:FAILURE|ERROR)!/m;
const FAILED_GOAL = /^\[ERROR\] Failed to execute goal (.*)/m;
function maven_judge(line) {
    const [run = 0, failures = 0, errors = 0, skipped = 0] = line.match(/\d+/g)?.map(Number) ?? [];
    if (failures + errors > 0)
        return 'failed';
    return run > skipped ? 'passed' : 'none';
}
/** The outermost project that has this one as a module: alone, it could not find the others. */
function reactorOf(directory) {
    return foldersUp(directory).reduce((root, folder) => {
        const pom = readText((0,external_node_path_.join)(folder, 'pom.xml')) ?? '';
        const modules = [...pom.matchAll(/<module>\s*(?:\.\/)?([^<]*?)(?:\/|\/pom\.xml)?\s*</g)];
        return modules.some(([, path]) => path === pathFrom(folder, root)) ? folder : root;
    });
}
const maven = {
    languages: ['java'],
    recognise: (words) => wordsCalling(maven_PROGRAM, words),
    roleOf(words) {
        const length = wordsCalling(maven_PROGRAM, words);
        const goals = words.filter((word, at) => at >= length && !word.startsWith('-') && !maven_VALUED.test(words[at - 1] ?? ''));
        if (length === 0 || goals.length === 0)
            return undefined;
        if (goals.every((goal) => maven_CHECK.test(goal)))
            return 'check';
        const builds = goals.every((goal) => maven_CHECK.test(goal) || maven_BUILD.test(goal));
        return builds || words.some((word) => SKIPS_TESTS.test(word)) ? 'build' : undefined;
    },
    tune({ args: given }, mayAdd) {
        // A mutant must not stay in the local repository. Quiet output has no summary of the tests.
        const args = given
            .filter(({ value }) => !/^(-q|--quiet|-fn|--fail-never)$/.test(value))
            .flatMap((word) => (PUBLISHES.test(word.value) ? toWords('verify') : word));
        // Tests see these as system properties. They repeat MAVEN_OPTS, which `.mavenrc` may replace.
        if (mayAdd)
            args.push(...toWords('-B', '-Dsurefire.skipAfterFailureCount=1', ...maven_SETTINGS));
        return { args, turnedOff: hasWord(given, PUBLISHES) ? ['installing and deploying'] : [] };
    },
    related: related,
    env: () => withOptions('MAVEN_OPTS', maven_SETTINGS),
    read(output) {
        const goal = FAILED_GOAL.exec(output)?.[1];
        const diagnostic = () => /^\[ERROR\] .{1,500}\.java:\[\d+,\d+\] (.*)/m.exec(output)?.[1] ?? javacDiagnostic(output);
        const isRejected = goal !== undefined && !/^\S*(surefire|failsafe)/.test(goal);
        return {
            tests: summarise(output, maven_SUMMARY, maven_judge),
            failedTest: maven_FAILED_TEST.exec(output)?.[1],
            rejection: isRejected ? (diagnostic() ?? goal) : undefined,
        };
    },
    detect(directory) {
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, 'pom.xml')))
            return undefined;
        const root = reactorOf(directory);
        const program = wrapperIn(root, directory, 'mvnw', 'mvnw.cmd') ?? 'mvn';
        const pom = quoteWord(pathFrom(directory, (0,external_node_path_.join)(root, 'pom.xml')));
        return {
            command: `${program}${root === directory ? '' : ` -f ${pom}`} test`,
            evidence: 'pom.xml',
        };
    },
};

;// CONCATENATED MODULE: ./.build/runners/make/output.js

const output_SOURCE = String.raw `\.(?:[ch](?:c|h|pp|xx|\+\+)?|inl|ipp|tcc)`;
const DIAGNOSTICS = [
    new RegExp(String.raw `^.{1,300}${output_SOURCE}:\d+:\d+: (?:fatal )?error: (.*)`, 'm'),
    new RegExp(String.raw `^.{1,300}${output_SOURCE}\(\d+(?:,\d+)?\): (?:fatal )?error (C\d+: .*)`, 'm'),
    /^.{0,400}: ((?:undefined reference to|multiple definition of) .*)/m,
    /^(?:collect2|clang(?:\+\+)?(?:-\d+)?|ld\.lld): error: (.*)/m,
    /^cc1(?:plus)?: (.* warnings being treated as errors)/m,
];
/** GoogleTest, Catch2 and doctest. */
const output_SUMMARY = /^(\[ {2}(PASSED|FAILED) {2}\] \d+ tests?|All tests passed \(|No tests ran$|(\[doctest\] )?test cases: +\d+ \|).*/gm;
const ASSERTION = /^.{1,100}: (.{1,300}\.\w+:\d+): .{1,400}: Assertion .* failed\.$|^Assertion failed: .*, file (.{1,300}, line \d+)\.?$/m;
const FAILED_TESTS = [
    /^\[ {2}FAILED {2}\] ([\w/]+\.[\w/]+)/m,
    /^-{79}\n(.+)\n(?: .*\n){0,20}-{79}\n.+\n\.{79}\n\n.{1,300}: FAILED:/m,
    /^TEST CASE: +(.+)\n(?:.*\n){1,20}?.{1,300}: (?:FATAL )?ERROR: /m,
    ASSERTION,
];
/** A program that dies prints no summary, and an earlier program's pass must not stand for it. */
const CRASH = /^(g?make(\[\d+\])?: \*\*\* .{0,300}\] |.{0,200}line \d+: +\d+ )?(Segmentation fault|Aborted|Floating point exception|Bus error)\b|^==\d+==ERROR: \w+Sanitizer/m;
function firstCapture(patterns, output) {
    return patterns.map((pattern) => pattern.exec(output)?.slice(1).find(Boolean)).find(Boolean);
}
function output_judge(line) {
    if (/FAILED|\b[1-9]\d* failed(?! as)/.test(line))
        return 'failed';
    return /^No tests|\] 0 tests|cases: +0 /.test(line) ? 'none' : 'passed';
}
function readNative(output) {
    const failedTest = firstCapture(FAILED_TESTS, output);
    const summary = summarise(output, output_SUMMARY, output_judge);
    const failed = failedTest || (summary && CRASH.test(output));
    return {
        tests: overall([summary, failed ? 'failed' : undefined]),
        failedTest,
        rejection: firstCapture(DIAGNOSTICS, output),
    };
}

;// CONCATENATED MODULE: ./.build/runners/make/index.js





const COMPILES = /\$[({](CC|CXX|CFLAGS|CXXFLAGS)[)}]|^\t@?(g?cc|[gc]\+\+|clang)\s|\.(c|cc|cpp|o)\b/m;
/** The compiler, or a generator, tells make which headers each object needs. */
const TRACKS_HEADERS = /\s-MM?D?\b|\$\(DEPDIR\)|generated by (automake|"[\w ]+" Generator)/i;
const makefileIn = (directory) => readMatching(directory, /^(GNUm|M|m)akefile$/);
/** `make test` or `make check`, in any language. */
function makeTarget(directory) {
    const makefile = makefileIn(directory);
    const target = ['test', 'check'].find((name) => new RegExp(`^${name} *:(?!=)`, 'm').test(makefile));
    return target ? { command: `make ${target}`, evidence: 'Makefile' } : undefined;
}
const make = {
    languages: ['c', 'cpp'],
    opaque: true,
    recognise([name, ...args]) {
        const runsTests = args.some((arg) => /^[\w-]*(tests?|check|all)\b/.test(arg));
        const hasNoTarget = args.every((arg) => /^-|=|^\d+$/.test(arg));
        return /^g?make$/.test(programName(name)) && (runsTests || hasNoTarget) ? 1 : 0;
    },
    tune({ args, directory, wrapper, program }, mayAdd) {
        const at = valuesOf(args).indexOf('-C');
        const place = at < 0 ? [] : args.slice(at, at + 2);
        const folder = (0,external_node_path_.resolve)(directory, place[1]?.value ?? '.');
        // The `test` target that CMake writes builds nothing.
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'CMakeCache.txt')))
            return { args, build: textOf([...wrapper, ...program, ...place]) };
        // Otherwise a mutant in a header, or in a file that a test includes, may never be compiled.
        const makefile = makefileIn(folder);
        const mayBeStale = COMPILES.test(makefile) && !TRACKS_HEADERS.test(makefile);
        return { args: mayAdd && mayBeStale ? [...toWords('-B'), ...args] : args };
    },
    read: readNative,
    detect: makeTarget,
};

;// CONCATENATED MODULE: ./.build/runners/node/preload.js


/** The variables that have Node load a hook first, unseen in argv, or why none would. See unload.cjs. */
function preloading(hook, { prelude, wrapper }, launch) {
    const before = [...prelude, textOf(wrapper)].join('\n');
    if (/\bNODE_OPTIONS\b/.test(before) && !/\$\{?NODE_OPTIONS\b/.test(before)) {
        return 'the command replaces NODE_OPTIONS, through which bugbait follows the tests';
    }
    const own = launch.env.NODE_OPTIONS ?? process.env.NODE_OPTIONS;
    const flag = `--require ${JSON.stringify(assetPath(hook))}`;
    return {
        NODE_OPTIONS: own ? `${flag} ${own}` : flag,
        BUGBAIT_PRELOAD: flag,
        BUGBAIT_TEST: undefined,
    };
}

;// CONCATENATED MODULE: ./.build/runners/mocha/fast.js
// Every launch is the user's own call, so mocha reads its options as ever; hook.cjs does the rest.


function mocha_fast_fastPath(invocation, launch) {
    const env = preloading('runners/mocha/hook.cjs', invocation, launch);
    if (typeof env === 'string')
        return env;
    const asking = (selection) => ({
        ...launch,
        env: { ...launch.env, ...env, BUGBAIT_SELECTION: JSON.stringify(selection) },
    });
    return {
        env,
        resident: () => asking('resident'),
        reloads: true,
        once: ({ tests, whole }) => [asking(whole ? [...new Set(tests.map(fileOf))] : tests)],
    };
}

;// CONCATENATED MODULE: ./.build/runners/mocha/index.js



const mocha_UNWANTED = { 'watch mode': /^(-w|--watch)$/, 'snapshot updating': /^--update$/ };
/** The first entry of the failure list, which has a line for each suite and one for the test. */
function firstFailure(output) {
    const entry = /^ {2}\d+ failing\n+ {2}1\) ((?:.*\n){0,12}?.*?):$/m.exec(output)?.[1];
    return entry
        ?.split('\n')
        .map((line) => line.trim())
        .join(' ');
}
const mocha = {
    languages: ['javascript'],
    recognise: ([name]) => Number(/^(_|ts-)?mocha$/.test(programName(name))),
    tune({ args: given }, mayAdd) {
        const { args, turnedOff } = strip(given, mocha_UNWANTED);
        const bails = mayAdd && !hasWord(args, /^(-b|--bail)$/);
        return { args: bails ? [...toWords('--bail'), ...args] : args, turnedOff };
    },
    fastPath: mocha_fast_fastPath,
    read: (output) => ({
        tests: overall([
            summarise(output, /^ {2}\d+ (passing \(\d+\w+\)|failing)$/gm, byCounts),
            /^ ?Exception during run: /m.test(output) ? 'failed' : undefined,
            /^Error: No test files found/m.test(output) ? 'none' : undefined,
        ]),
        failedTest: firstFailure(output),
    }),
};

;// CONCATENATED MODULE: ./.build/runners/node-test/fast.js
// node:test gives each file a process, and so does this, but without the parent that collects them.



const fast_VALUED = /^(-[rC]|--(require|import|(experimental-)?loader|conditions|env-file(-if-exists)?|tsconfig|disable-warning|unhandled-rejections|experimental-default-type|dns-result-order|localstorage-file|(experimental-)?test-(reporter(-destination)?|concurrency|shard|timeout|isolation|(name|skip)-pattern)))$/;
const FOR_THE_PARENT = /^--((experimental-)?test-isolation|test(-(reporter(-destination)?|concurrency|shard))?)(=|$)/;
const NEEDS_THE_PARENT = /--((experimental-)?test-isolation[= ]none|test-(global-setup|rerun-failures)|experimental-(default-)?config-file)/;
/** The flags that a test file's process gets. Node takes everything after the first path for a path. */
function flagsForFiles(args) {
    const flags = [];
    for (let at = 0; /^-(?!-$)/.test(args[at]?.value ?? '');) {
        const { value } = args[at];
        const words = args.slice(at, (at += fast_VALUED.test(value) ? 2 : 1));
        if (!FOR_THE_PARENT.test(value))
            flags.push(...words);
    }
    return flags;
}
function node_test_fast_fastPath(invocation, launch) {
    const { prelude, wrapper, program, args } = invocation;
    const obstacle = NEEDS_THE_PARENT.exec(textOf(args))?.[0];
    if (obstacle)
        return `with \`${obstacle}\`, a test file cannot be run on its own`;
    const env = preloading('runners/node-test/hook.cjs', invocation, launch);
    if (typeof env === 'string')
        return env;
    const start = [...wrapper, ...program, ...flagsForFiles(args)];
    return {
        env,
        once: ({ tests, whole }) => [...new Set(tests.map(fileOf))].map((file) => {
            const own = whole || tests.includes(file) ? undefined : tests.filter((test) => fileOf(test) === file);
            return {
                command: [...prelude, textOf([...start, ...toWords(file)])].join('\n'),
                cwd: launch.cwd,
                env: { BUGBAIT_SELECTION: JSON.stringify({ file, tests: own }) },
            };
        }),
    };
}

;// CONCATENATED MODULE: ./.build/runners/node-test/index.js



const node_test_UNWANTED = {
    'snapshot updating': /^--test-update-snapshots$/,
    'watch mode': /^--watch$/,
    coverage: /^--(experimental-test-coverage|test-coverage-\w+)$/,
};
/** The tap reporter starts its totals with #, and the spec reporter with ℹ. */
const TOTALS = /^[#ℹ] pass \d+\n[#ℹ] fail \d+\n[#ℹ] cancelled \d+$/gm;
function node_test_firstFailure(output) {
    const lines = output.match(/^ *(not ok \d+ - |✖ ).*/gm) ?? [];
    const line = lines.find((text) => !/ # TODO|ms\) # |^✖ (failing tests:|\d+ problems? )/.test(text));
    return line?.replace(/^ *(not ok \d+ - |✖ )| \([\d.]+ms\)$/g, '');
}
const nodeTest = {
    languages: ['javascript'],
    recognise: ([name, ...args]) => Number(/^(node|tsx)$/.test(programName(name)) && args.includes('--test')),
    // It has no flag to stop at the first failure.
    tune: ({ args }) => strip(args, node_test_UNWANTED, /^--test-coverage-/),
    fastPath: node_test_fast_fastPath,
    read(output) {
        const tests = summarise(output, TOTALS, (totals) => {
            if (/(fail|cancelled) [1-9]/.test(totals))
                return 'failed';
            return /pass [1-9]/.test(totals) ? 'passed' : 'none';
        });
        return { tests, failedTest: tests === 'failed' ? node_test_firstFailure(output) : undefined };
    },
};

;// CONCATENATED MODULE: ./.build/runners/python.js
// What pytest and unittest have in common.





const TEST_FILE = /^test.*\.py$|_test\.py$/;
const INTERPRETER = process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python';
const MANAGERS = { 'uv.lock': 'uv', 'poetry.lock': 'poetry' };
/** The words that start the project's Python in this folder. */
function pythonOf(directory) {
    const has = (path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, path));
    const own = ['.venv', 'venv'].map((name) => `${name}/${INTERPRETER}`).find(has);
    if (own)
        return [own];
    const active = process.env.VIRTUAL_ENV && (0,external_node_path_.join)(process.env.VIRTUAL_ENV, INTERPRETER);
    if (active && (0,external_node_fs_.existsSync)(active))
        return [findProgram('python') === active ? 'python' : active];
    const manager = Object.entries(MANAGERS).find(([lock, name]) => has(lock) && findProgram(name));
    if (manager)
        return [manager[1], 'run', 'python'];
    return [findProgram('python') ? 'python' : 'python3'];
}
function lacksModule(directory, module) {
    const [python, ...managed] = pythonOf(directory);
    // Asking uv would make it install the project.
    if (managed.length > 0)
        return false;
    const script = `import importlib.util as u, sys; sys.exit(0 if u.find_spec("${module}") else 3)`;
    const options = { cwd: directory, stdio: 'ignore', timeout: 10_000 };
    return (0,external_node_child_process_.spawnSync)(python, ['-c', script], options).status === 3;
}
/** The first of the usual folders that holds test files, itself or one level down. */
function testFolder(directory) {
    const holdsTests = (folder) => listFolder(folder).some((name) => TEST_FILE.test(name));
    const nested = ['tests', 'test'].find((name) => {
        const folder = (0,external_node_path_.join)(directory, name);
        return holdsTests(folder) || listFolder(folder).some((sub) => holdsTests((0,external_node_path_.join)(folder, sub)));
    });
    return nested ?? (holdsTests(directory) ? '.' : undefined);
}
function pythonCommand(directory, args) {
    const python = pythonOf(directory).map((word) => quoteWord(word));
    // To PowerShell a quoted word is a string until & calls it.
    const call = process.platform === 'win32' && python[0]?.startsWith("'") ? ['&'] : [];
    return [...call, ...python, args].join(' ');
}

;// CONCATENATED MODULE: ./.build/runners/command/split.js
// Splits shell text into commands, but only where each can then run in a shell of its own.

const SUBSTITUTION = /\$\([^()#\n]*\)|\$\{[^{}'"]*\}|`[^`]*`/.source;
const DOUBLE_QUOTED = `"(?:\\\\[^]|${SUBSTITUTION}|\\$(?![({])|[^"\\\\$\`])*"`;
const WORD = `(?:'[^']*'|${DOUBLE_QUOTED}|\\\\[^]|${SUBSTITUTION}|\\$(?![({'])|[^\\s'"\\\\$\`;&|<>()])+`;
const TOKEN = new RegExp([
    /(?<blank>[ \t\r]+|\\\n|#[^\n]*|2>&1(?![^\s;&|]))/.source,
    /(?<end>&&|;(?!;)|\n)/.source,
    /(?<pipe>\|(?![|&])|&>>?|>&|>>?|<(?![<&]))/.source,
    WORD,
].join('|'), 'gy');
/** Words that start control flow, or that leave state which cannot be replayed. */
const NOT_ALONE = new Set(`if for while until case select function coproc { [[ ! eval exec exit return trap wait read alias
   pushd popd declare typeset readonly local let mapfile shift nvm conda micromamba`.split(/\s+/));
const STATEFUL = new Set('cd source . export unset set shopt umask ulimit'.split(' '));
/** What means the same to bash, cmd and PowerShell. */
const PORTABLE = /^(?:[\w ./:=*-]|&&|"[\w ./:=*-]+")*$/;
function unquote(text) {
    return text.replace(/'([^']*)'|"((?:\\[^]|[^"\\])*)"|\\([^])/g, (_, single, double, escaped) => single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? (escaped === '\n' ? '' : (escaped ?? '')));
}
/** Whether later commands depend on having run in the same shell as this one. */
function setsState({ words }) {
    return STATEFUL.has(words[0]?.value ?? '') || words.every(({ text }) => ASSIGNMENT.test(text));
}
function standsAlone(command) {
    const { text, words, piped } = command;
    if (NOT_ALONE.has(words[0]?.value ?? '') || /\$\{?([?!$]|_\b|PIPESTATUS)/.test(text))
        return false;
    return !setsState(command) || !(piped || /\$\(|`|\$\{?RANDOM|^set .*\+/.test(text));
}
/** The commands of an `&&`, `;` or newline chain; nothing if it is any other kind of script. */
function splitChain(script, platform = process.platform) {
    if (platform === 'win32' && !PORTABLE.test(script.trim()))
        return undefined;
    const commands = [];
    let current;
    let start = 0;
    let read = 0;
    let continues = false;
    for (const { 0: text, index, groups = {} } of script.matchAll(TOKEN)) {
        read = index + text.length;
        if (groups.blank || (continues && text === '\n'))
            continue;
        continues = text === '|' || text === '&&';
        if (groups.end) {
            current = undefined;
            continue;
        }
        if (!current) {
            commands.push((current = { text, words: [], piped: false }));
            start = index;
        }
        current.text = script.slice(start, read);
        if (groups.pipe)
            current.piped = true;
        else
            current.words.push({ text, value: unquote(text) });
    }
    return read === script.length && !continues && commands.every(standsAlone) ? commands : undefined;
}

;// CONCATENATED MODULE: ./.build/runners/pytest/config.js





/** pytest's configuration files in its order of preference, each with its section's heading. */
const SECTIONS = {
    'pytest.toml': /^\[pytest\]/m,
    'pytest.ini': /^\[pytest\]/m,
    '.pytest.ini': /^\[pytest\]/m,
    'pyproject.toml': /^\[tool\.pytest(\.ini_options)?\]/m,
    'tox.ini': /^\[pytest\]/m,
    'setup.cfg': /^\[tool:pytest\]/m,
};
const config_STRING = /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\])*"|'[^']*'/.source;
function splitOptions(text) {
    return splitChain(text.replace(/\\?\n/g, ' '), 'linux')?.[0]?.words ?? [];
}
function tomlOptions(value) {
    const content = (string) => {
        const inner = string.replace(/^("""|'''|"|')([^]*)\1$/, '$2');
        return string.startsWith('"') ? inner.replace(/\\(["\\])/g, '$1') : inner;
    };
    const tokens = value.match(new RegExp(`#.*|${config_STRING}|\\]`, 'g')) ?? [];
    if (!value.startsWith('['))
        return splitOptions(content(tokens[0] ?? ''));
    const items = tokens.slice(0, tokens.indexOf(']')).filter((token) => !token.startsWith('#'));
    return toWords(...items.map(content));
}
/** The `addopts` of the configuration that pytest finds from this folder. */
function configuredOptions(directory) {
    for (const folder of ancestors(directory)) {
        for (const [name, heading] of Object.entries(SECTIONS)) {
            const text = (readText((0,external_node_path_.join)(folder, name)) ?? '').replace(/^\uFEFF|\r/g, '');
            const start = text.search(heading);
            if (start < 0)
                continue;
            const section = text.slice(start).split(/\n(?=\[)/)[0] ?? '';
            const value = /^addopts *[=:] *([^]*)/m.exec(section)?.[1] ?? '';
            if (name.endsWith('.toml'))
                return tomlOptions(value);
            return splitOptions(value.replace(/\n[ \t]*[#;].*/g, '').split(/\n(?=\S)/)[0] ?? '');
        }
    }
    return [];
}

;// CONCATENATED MODULE: ./.build/runners/pytest/fast.js
// The user's own call, with the plugin beside this file loaded through the environment.





const WINDOWS = process.platform === 'win32';
/** The systems' limits on one variable, with some room. */
const MOST_BYTES = WINDOWS ? 30_000 : 120_000;
/** Shell text, since only the shell knows the value that the prelude leaves. */
function append(name, separator, value) {
    if (!WINDOWS)
        return `export ${name}="\${${name}:+$${name}${separator}}"${quoteWord(value)}`;
    return `$env:${name} = (@($env:${name}, '${value.replaceAll("'", "''")}') | Where-Object { $_ }) -join '${separator}'`;
}
function withPlugin({ prelude, wrapper, program, args }) {
    const additions = [
        ['PYTHONPATH', external_node_path_.delimiter, assetPath('runners/pytest/plugin')],
        ['PYTEST_PLUGINS', ',', '_bugbait_pytest'],
    ];
    // `PYTHONPATH=src pytest` would replace what was exported.
    const words = wrapper.map((word) => {
        const [, separator, value] = additions.find(([name]) => word.value.startsWith(`${name}=`)) ?? [];
        return value ? { ...word, text: word.text + separator + quoteWord(value) } : word;
    });
    const exports = additions.map(([name, separator, value]) => append(name, separator, value));
    return [...prelude, ...exports, textOf([...words, ...program, ...args])].join('\n');
}
function encode({ tests, whole }) {
    const text = JSON.stringify({ tests: whole ? [...new Set(tests.map(fileOf))] : tests, whole });
    return Buffer.byteLength(text) <= MOST_BYTES ? text : undefined;
}
function pytest_fast_fastPath(invocation, { cwd, env }) {
    const command = withPlugin(invocation);
    const launch = (order) => ({
        command,
        cwd,
        env: { ...env, BUGBAIT_SELECTION: order },
    });
    // Told of no files, it collects them all.
    const resident = (tests) => launch(encode({ tests, whole: true }) ?? encode({ tests: [], whole: true }));
    return {
        ...(!WINDOWS && { resident, reloads: true }),
        once(selection) {
            const order = encode(selection);
            return order ? [launch(order)] : [];
        },
    };
}

;// CONCATENATED MODULE: ./.build/runners/pytest/index.js










const CONFIGS = ['pytest.ini', 'pytest.toml', 'pyproject.toml', 'tox.ini', 'setup.cfg'];
const UPDATING = {
    'snapshot updating': /^--(snapshot-update|force-regen|regen-all|inline-snapshot)$/,
};
const pytest_UNWANTED = {
    ...UPDATING,
    'lint plugins': /^--(mypy|flake8|ruff|ruff-format|black|isort|pylint|flakes|py(code|doc)style|mypy-(ignore-missing-imports|no-status-check))$/,
    'watch mode': /^(-f|--looponfail)$/,
};
const pytest_SUMMARY = /^(=+ )?(\d+ [a-z]|no tests ran).{0,200} in [\d.]+ ?s.*/gm;
const LINT_ITEM = /::(mypy(-status)?|ruff(::format)?|flake-?8|black|isort|pylint)$/i;
const inherited = () => splitOptions(process.env.PYTEST_ADDOPTS ?? '');
/** pytest splits these as a POSIX shell does, on every system. */
const joined = (words) => words.map(({ value }) => quoteWord(value, 'linux')).join(' ');
/** A PYTEST_ADDOPTS that keeps the unwanted flags out of itself and of the configuration. */
function overrides(directory, unwanted) {
    const configured = strip(configuredOptions(directory), unwanted);
    const { args, turnedOff } = strip(inherited(), unwanted);
    if (configured.turnedOff.length > 0)
        args.push(...toWords('-o', `addopts=${joined(configured.args)}`));
    return { args, turnedOff: [...turnedOff, ...configured.turnedOff] };
}
const pytest = {
    languages: ['python'],
    recognise: ([name]) => Number(/^py\.?test(-3)?$/.test(programName(name))),
    tune({ args: given, directory }, mayAdd) {
        const { args, turnedOff } = strip(given, pytest_UNWANTED);
        const options = overrides(directory, pytest_UNWANTED);
        // Only pytest-cov knows --no-cov, and a --cov shows that it is installed.
        const covers = hasWord([...given, ...inherited(), ...configuredOptions(directory)], /^--cov(=|$)/);
        const added = mayAdd ? toWords('-x', ...(covers ? ['--no-cov'] : [])) : [];
        return {
            args: [...added, ...args],
            env: options.turnedOff.length > 0 ? { PYTEST_ADDOPTS: joined(options.args) } : {},
            turnedOff: [...turnedOff, ...options.turnedOff, ...(covers && mayAdd ? ['coverage'] : [])],
        };
    },
    fastPath: pytest_fast_fastPath,
    env(directory) {
        const { args, turnedOff } = overrides(directory, UPDATING);
        return turnedOff.length > 0 ? { PYTEST_ADDOPTS: joined(args) } : {};
    },
    read(output) {
        const failures = (output.match(/^(FAILED|ERROR) [^\s:]{1,300}::.*/gm) ?? []).map((line) => line.slice(line.indexOf(' ') + 1).split(' - ')[0] ?? '');
        const lint = failures.find((name) => LINT_ITEM.test(name));
        const crashed = /^ImportError while loading conftest /m.test(output);
        return {
            tests: crashed ? 'failed' : summarise(output, pytest_SUMMARY, byCounts),
            failedTest: failures.find((name) => !LINT_ITEM.test(name)),
            rejection: lint && `${lint} failed`,
        };
    },
    detect(directory) {
        const folder = testFolder(directory);
        const config = CONFIGS.find((name) => readText((0,external_node_path_.join)(directory, name))?.includes('pytest')) ??
            ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, 'conftest.py')) ? 'conftest.py' : undefined);
        if (!config) {
            if (!folder)
                return undefined;
            const tests = readMatching((0,external_node_path_.join)(directory, folder), TEST_FILE);
            const needsPytest = /^(import pytest|from pytest|def test)/m.test(tests);
            if (!needsPytest && tests.includes('unittest') && lacksModule(directory, 'pytest'))
                return undefined;
        }
        const command = pythonCommand(directory, '-m pytest');
        return { command, evidence: config ?? 'test files' };
    },
};

;// CONCATENATED MODULE: ./.build/runners/unittest/index.js





const unittest = {
    languages: ['python'],
    recognise: ([name]) => Number(name === 'unittest'),
    // Last, because `discover` must come first.
    tune: ({ args }, mayAdd) => ({ args: mayAdd ? [...args, ...toWords('-f')] : args }),
    read: (output) => ({
        tests: summarise(output, /^Ran \d+ tests? in [\d.]+s\n\n(OK|FAILED|NO TESTS RAN).*/gm, (text) => {
            if (text.includes('FAILED'))
                return 'failed';
            const skipped = /skipped=(\d+)/.exec(text)?.[1] ?? '0';
            return text.startsWith(`Ran ${skipped} `) || text.includes('NO TESTS') ? 'none' : 'passed';
        }),
        failedTest: /^={70}\n(?:FAIL|ERROR): (\S+ \((?!unittest\.loader)[\w.]+\))/m.exec(output)?.[1],
    }),
    detect(directory) {
        const folder = testFolder(directory);
        if (!folder)
            return undefined;
        const found = folder === '.' || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, folder, '__init__.py'));
        const args = found ? '-m unittest' : `-m unittest discover -s ${folder}`;
        return { command: pythonCommand(directory, args), evidence: 'test files' };
    },
};

;// CONCATENATED MODULE: ./.build/runners/vitest/fast.js



function vitest_fast_fastPath({ args, directory, prelude, wrapper }, launch) {
    const version = installedPackage(directory, 'vitest')?.version ?? '';
    if (!/^(0\.34|[1-4])\./.test(version))
        return 'only an installed vitest 0.34 to 4 can be kept warm';
    if ([...prelude, textOf(wrapper)].join().includes('NODE_OPTIONS'))
        return 'the command sets NODE_OPTIONS';
    if (hasWord(args, /^bench$|\.\w+:\d+$/))
        return 'vitest is asked for benchmarks, or for tests by line';
    const preload = `--require ${JSON.stringify(assetPath('runners/vitest/preload.cjs'))}`;
    const env = {
        NODE_OPTIONS: `${launch.env.NODE_OPTIONS ?? process.env.NODE_OPTIONS ?? ''} ${preload}`.trim(),
    };
    // It does not forget: packages in node_modules stay loaded.
    return { env, resident: () => ({ ...launch, env: { ...launch.env, ...env } }), reloads: true };
}

;// CONCATENATED MODULE: ./.build/runners/vitest/index.js




const vitest_UNWANTED = {
    'snapshot updating': /^(-u|--update)$/,
    'watch mode': /^(-w|--watch|--ui)$/,
    coverage: /^--coverage(\.enabled)?$/,
    'type checks': /^--typecheck(\.enabled)?$/,
};
const isVitest = (name) => programName(name) === 'vitest';
const vitest = {
    languages: ['javascript'],
    recognise: ([name]) => Number(isVitest(name)),
    roleOf([name, ...args]) {
        const [verb] = args.filter((arg) => arg !== '--run');
        const onlyTypes = verb === 'typecheck' || args.includes('--typecheck.only');
        return isVitest(name) && onlyTypes ? 'check' : undefined;
    },
    tune({ args: given, directory }, mayAdd) {
        const { args, turnedOff } = strip(given, vitest_UNWANTED);
        if (/^(watch|dev)$/.test(args[0]?.value ?? ''))
            args.splice(0, 1, ...toWords('run'));
        const config = readMatching(directory, /^vite(st)?\.config\./);
        const added = [];
        // Its workers do not see these arguments, and no verdict holds while snapshots follow the code.
        if (/\bupdate\s*:(?!\s*false)/.test(config)) {
            added.push('--no-update');
            turnedOff.push('snapshot updating');
        }
        if (mayAdd) {
            const [major = 1, minor = 0] = (installedPackage(directory, 'vitest')?.version ?? '1')
                .split('.')
                .map(Number);
            if (!hasWord(args, /^(--)?run$/))
                added.push('--run');
            if ((major > 0 || minor > 30) && !hasWord(args, /^--bail/))
                added.push('--bail=1');
            // In 0.x, `=false` is read as text, which turns coverage on.
            const noCoverage = major < 1 ? '--no-coverage.enabled' : '--coverage.enabled=false';
            if (!hasWord(args, /^--no-coverage$/))
                added.push(noCoverage);
            if (major > 0 && config.includes('typecheck'))
                added.push('--typecheck.enabled=false');
            if (/\bthresholds\b/.test(config))
                turnedOff.push('coverage');
        }
        return { args: [...args, ...toWords(...added)], turnedOff };
    },
    fastPath: vitest_fast_fastPath,
    read(output) {
        const tests = summarise(output, /^ {1,8}(Test Files|Tests|Errors) {2}(\d|no tests).*/gm, (line) => 
        // A file in which every test is skipped is no sign that one passed.
        line.includes('Files') && byCounts(line) === 'passed' ? undefined : byCounts(line));
        const typeError = /^TypeCheckError: .*/m.exec(output)?.[0];
        const failedTest = /^ FAIL {2}(.{1,300} > .*)/m.exec(output)?.[1];
        return {
            tests: overall([tests, /^No test files found/m.test(output) ? 'none' : undefined]),
            failedTest: typeError && !/^AssertionError/m.test(output) ? undefined : failedTest,
            rejection: typeError ?? /^Error: Failed to parse source .*/m.exec(output)?.[0],
        };
    },
};

;// CONCATENATED MODULE: ./.build/runners/ruby.js
// What Ruby's test runners have in common.



const CHECKER = /^(rubocop|standardrb|reek|brakeman|steep|srb|bundler?-audit|erb_?lint)$/;
const SYNTAX_ERROR = /^.{0,300}\.rb:\d+: (syntax errors?\b.*|.{1,300}\(SyntaxError\))|(?<=^SyntaxError:\n).+/m;
const OFFENCE = /^\S{1,300}:\d+:\d+: [CWEFR]: .*|^RuboCop failed!/m;
/** Spring keeps old code loaded, and Bootsnap knows a file by its size and the second of its change. */
const withoutCaches = () => ({
    DISABLE_SPRING: '1',
    DISABLE_BOOTSNAP_COMPILE_CACHE: '1',
});
const ruby_bundled = (directory, command) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, 'Gemfile')) ? `bundle exec ${command}` : command;
const rubyRole = ([name]) => CHECKER.test(programName(name)) ? 'check' : undefined;
const rubyRejection = (output) => (SYNTAX_ERROR.exec(output) ?? OFFENCE.exec(output))?.[0];

;// CONCATENATED MODULE: ./.build/runners/rspec/index.js






const rspec_UNWANTED = {
    'the choice of tests by earlier results': /^(--only-failures|--next-failure|-n)$/,
    'the test server': /^(--drb|-X)$/,
};
const rspec_SUMMARY = /^\d+ examples?, \d+ failures?.*/gm;
function rspec_judge(line) {
    if (/\b[1-9]\d* (failure|error)/.test(line))
        return 'failed';
    const [examples, pending] = [parseInt(line), Number(/(\d+) pending/.exec(line)?.[1] ?? 0)];
    return examples > pending ? 'passed' : 'none';
}
const rspec = {
    languages: ['ruby'],
    recognise: ([name]) => Number(programName(name) === 'rspec'),
    roleOf: rubyRole,
    env: withoutCaches,
    tune({ args: given }, mayAdd) {
        const { args, turnedOff } = strip(given, rspec_UNWANTED);
        const stops = mayAdd && !hasWord(args, /^--fail-fast/);
        // With a value, or it could take the path that follows for one.
        return { args: stops ? [...toWords('--fail-fast=1'), ...args] : args, turnedOff };
    },
    read: (output) => ({
        tests: summarise(output, rspec_SUMMARY, rspec_judge),
        failedTest: /^rspec \S.{0,300}? # (.+)/m.exec(output)?.[1],
        rejection: rubyRejection(output),
    }),
    detect(directory) {
        const evidence = ['.rspec', 'spec/spec_helper.rb'].find((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, name)));
        const specs = readMatching((0,external_node_path_.join)(directory, 'spec'), /_(spec|helper)\.rb$/);
        // Minitest has specs too.
        if (evidence !== '.rspec' && (!specs || /\bminitest\b/i.test(specs)))
            return undefined;
        return { command: ruby_bundled(directory, 'rspec'), evidence: evidence ?? 'spec' };
    },
};

;// CONCATENATED MODULE: ./.build/runners/minitest/index.js
// Minitest and test-unit, as rake, Rails or ruby itself starts them.







const TEST_TASK = /^(test|spec)(:|$)/;
const LINT_TASK = /^(rubocop|standard|lint|reek|steep|brakeman|yard)(:|$)/;
const minitest_SUMMARY = /^\d+ (runs|tests), \d+ assertions, \d+ failures, \d+ errors.*/gm;
const minitest_FAILURE = /^ *(?:\d+\) )?(?:Failure|Error):\n(.{1,300}?)(?: \[.*\])?:$/m;
const TEST_UNIT_FAILURE = /^(?:Failure|Error): (test.{0,300}?\([\w:]+\))/m;
const rakefileIn = (directory) => readMatching(directory, /^[Rr]akefile(\.rb)?$/);
const tasksIn = (words) => words.filter((word) => !/^-|=/.test(word));
/** The tasks behind a plain `rake`, if the Rakefile lists them in one place. */
function defaultTasks(directory) {
    const lines = rakefileIn(directory).match(/^[ \t]*task[ (]+:?default\b.*/gm) ?? [];
    const [line = '', ...others] = lines;
    const list = /^task[ (]+(?::default *=>|default:) *(%[iw]\[[\w: ]+\]|\[[\w:'", ]+\])\)?\s*$/;
    const names = others.length === 0 ? list.exec(line)?.[1] : undefined;
    return names?.replace(/^%./, '').match(/\w[\w:]*/g) ?? [];
}
function minitest_judge(line) {
    if (/\b[1-9]\d* (failures|errors)/.test(line))
        return 'failed';
    return parseInt(line) > Number(/(\d+) skips/.exec(line)?.[1] ?? 0) ? 'passed' : 'none';
}
const minitest = {
    languages: ['ruby'],
    recognise([first, ...args]) {
        const name = programName(first);
        if (name === 'rails')
            return /^(t|test(:\w+)?)$/.test(args[0] ?? '') ? 2 : 0;
        if (name === 'ruby')
            return Number(args.some((arg) => /(_test|\btest_\w+)\.rb$/.test(arg)));
        const isKnown = (task) => TEST_TASK.test(task) || LINT_TASK.test(task);
        return Number(name === 'rake' && tasksIn(args).every(isKnown));
    },
    roleOf([name, ...args]) {
        const tasks = programName(name) === 'rake' ? tasksIn(args) : [];
        return tasks.length > 0 && tasks.every((task) => LINT_TASK.test(task)) ? 'check' : undefined;
    },
    tune({ program, args, directory }, mayAdd) {
        // One order for every run, or a test that depends on another would catch mutants by chance.
        const env = { SEED: process.env.SEED ?? '1' };
        const name = programName(program[0]?.value);
        if (name === 'rails' && mayAdd)
            return { args: [...toWords('--fail-fast'), ...args], env };
        if (name !== 'rake')
            return { args, env };
        const tasks = args.length > 0 ? args : toWords(...defaultTasks(directory));
        const kept = tasks.filter(({ value }) => !LINT_TASK.test(value));
        if (kept.length === tasks.length || tasksIn(valuesOf(kept)).length === 0)
            return { args, env };
        return { args: kept, env, turnedOff: ["rake's lint tasks"] };
    },
    read(output) {
        // A rake task may run either framework.
        const specs = rspec.read(output);
        const tests = overall([summarise(output, minitest_SUMMARY, minitest_judge), specs.tests]);
        const failure = minitest_FAILURE.exec(output) ?? TEST_UNIT_FAILURE.exec(output);
        const laterTask = tests === 'passed' && /^rake aborted!/m.test(output) && !/^SimpleCov failed/m.test(output);
        return {
            tests,
            failedTest: tests === 'failed' ? (specs.failedTest ?? failure?.[1]) : undefined,
            rejection: laterTask ? 'the tests passed, and then rake failed' : rubyRejection(output),
        };
    },
    detect(directory) {
        const has = (name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, name));
        if (has('bin/rails') && has('test'))
            return { command: 'bin/rails test', evidence: 'bin/rails' };
        const rakefile = rakefileIn(directory);
        if (!/TestTask|\bHoe\b|task[ (]+:?test\b/.test(rakefile))
            return undefined;
        const task = /TestTask\.(?:new|create)[ (]+[:'"](\w+)/.exec(rakefile)?.[1];
        const isPlain = !task || /task[ (]+:?test\b|TestTask\.\w+[ (]+([:'"]test\b|do|\{)/.test(rakefile);
        return { command: ruby_bundled(directory, `rake ${isPlain ? 'test' : task}`), evidence: 'Rakefile' };
    },
};

;// CONCATENATED MODULE: ./.build/runners/phpunit/index.js
// PHPUnit, and Pest, which is built on it.




const phpunit_CONFIGS = ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'];
const PROGRAMS = ['vendor/bin/pest', 'vendor/bin/phpunit', 'bin/phpunit'];
const phpunit_CHECKER = /^(phpstan|psalm|phpcs|php-cs-fixer|pint|rector|ecs|phpmd|phan|parallel-lint)$/;
const phpunit_UNWANTED = {
    coverage: /^--(coverage(-\w+)?|min|exactly)$/,
    'snapshot updating': /^--update-snapshots$/,
    'the choice of tests by earlier results': /^--(retry|dirty|cache-result)$/,
};
const phpunit_VALUED = /^--(coverage-(clover|cobertura|crap4j|html|php|xml|filter)|min|exactly)$/;
// Not --stop-on-defect, which also stops at a risky test and then reports success.
const FLAGS = ['--stop-on-failure', '--stop-on-error', '--do-not-cache-result', '--no-coverage'];
const phpunit_SUMMARY = /^(OK \(\d+ tests?, .*|Tests: \d+, Assertions: .*|No tests executed!)/gm;
const phpunit_FAILURE = /^There (?:was 1|were \d+) (?:failure|error)s?:\n+1\) (.+)/m;
const NOT_COMPILED = /^(PHP )?(Parse error|(Fatal error: +Uncaught )?ParseError): .*/m;
/** How many words stand before the script in `php -d a=b script`. */
function interpreterLength(words) {
    if (!/^php[\d.]*$/.test(programName(words[0])))
        return 0;
    let at = 1;
    while (words[at]?.startsWith('-'))
        at += /^-[dc]$/.test(words[at] ?? '') ? 2 : 1;
    return at;
}
const toolName = (word) => programName(word).replace(/\.phar$/, '');
function phpunit_judge(line) {
    if (/(Errors|Failures): [1-9]/.test(line))
        return 'failed';
    const [tests, skipped] = [/\d+/.exec(line)?.[0], /Skipped: (\d+)/.exec(line)?.[1]];
    return Number(tests ?? 0) > Number(skipped ?? 0) ? 'passed' : 'none';
}
const phpunit = {
    languages: ['php'],
    recognise(words) {
        const at = interpreterLength(words);
        const name = toolName(words[at]);
        if (name === 'artisan')
            return words[at + 1] === 'test' ? at + 2 : 0;
        return /^((simple-)?phpunit|pest)$/.test(name) ? at + 1 : 0;
    },
    roleOf: (words) => phpunit_CHECKER.test(toolName(words[interpreterLength(words)])) ? 'check' : undefined,
    tune({ args: given }, mayAdd) {
        // Snapshot libraries have their flag passed as `-d --update-snapshots`.
        const words = given.filter(({ value }, at) => value !== '-d' || given[at + 1]?.value !== '--update-snapshots');
        const { args, turnedOff } = strip(words, phpunit_UNWANTED, phpunit_VALUED);
        // Opcache's file cache can serve a file as it was before the mutant.
        const added = mayAdd ? toWords(...FLAGS, '-d', 'opcache.enable=0') : [];
        return { args: [...added, ...args], turnedOff };
    },
    read(output) {
        const pest = summarise(output, /^ {2}Tests: {2,}\d+ [a-z]+.*/gm, byCounts);
        const pestFailure = pest && /^ {2,3}(?:FAILED {2}|• )(.{1,300}? > .+?)(?: {2,}.*)?$/m.exec(output);
        return {
            tests: overall([summarise(output, phpunit_SUMMARY, phpunit_judge), pest]),
            failedTest: (phpunit_FAILURE.exec(output) ?? pestFailure)?.[1],
            rejection: NOT_COMPILED.exec(output)?.[0],
        };
    },
    detect(directory) {
        const has = (name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, name));
        const [config, program] = [phpunit_CONFIGS.find(has), PROGRAMS.find(has)];
        if (config)
            return { command: program ?? 'phpunit', evidence: config };
        return program && has('tests') ? { command: `${program} tests`, evidence: program } : undefined;
    },
};

;// CONCATENATED MODULE: ./.build/runners/list.js
















/** Of two that detect a project for the same language, the earlier wins. */
const RUNNERS = [
    pytest,
    unittest,
    vitest,
    jest,
    mocha,
    nodeTest,
    goTest,
    cargo,
    maven,
    gradle,
    rspec,
    minitest,
    phpunit,
    ctest,
    make,
    dotnet,
];

;// CONCATENATED MODULE: ./.build/runners/detect.js





const LOCK_FILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'package-lock.json': 'npm' };
function managerIn(folder) {
    const declared = /^(npm|pnpm|yarn)@/.exec(readManifest(folder)?.packageManager ?? '')?.[1];
    return (declared ?? Object.entries(LOCK_FILES).find(([lock]) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, lock)))?.[1]);
}
const packageScript = {
    languages: ['javascript'],
    detect(directory) {
        const script = readManifest(directory)?.scripts?.test;
        if (!script || /no test specified|^echo [^&;|]*$/.test(script))
            return undefined;
        const manager = ancestors(directory).map(managerIn).find(Boolean) ?? 'npm';
        return { command: `${manager} test`, evidence: 'package.json' };
    },
};
const DETECTORS = [packageScript, ...RUNNERS];
const known = new Map();
function detectIn(directory, language) {
    const key = `${language}:${directory}`;
    if (!known.has(key)) {
        const fitting = DETECTORS.filter(({ languages }) => !language || languages.includes(language));
        const first = (found, { detect }) => found ?? detect?.(directory);
        known.set(key, fitting.reduce(first, undefined));
    }
    return known.get(key);
}
/** The command that a user would type to test a changed file, which is relative to `cwd`. */
function detectCommand(cwd, file, language) {
    const own = detectIn(cwd, language);
    if (own)
        return own;
    const above = ancestors(cwd);
    for (const folder of ancestors((0,external_node_path_.dirname)((0,external_node_path_.resolve)(cwd, file)))) {
        if (above.includes(folder))
            break;
        const found = detectIn(folder, language);
        if (!found)
            continue;
        const path = (0,external_node_path_.relative)(cwd, folder).replaceAll(external_node_path_.sep, '/');
        return {
            command: `cd ${quoteWord(path.replace(/^-/, './-'))} && ${found.command}`,
            evidence: `${found.evidence} in ${path}`,
        };
    }
    return detectIn(cwd);
}

;// CONCATENATED MODULE: ./.build/runners/other-copy.js
// Why tests may never load a file: they load a copy of it.







const BUILD_FOLDERS = ['dist', 'lib', 'build', 'out', 'build/lib', 'dist/cjs', 'dist/esm'];
let interpreterFolders;
async function askInterpreter() {
    const python = findProgram('python') ?? findProgram('python3');
    if (!python)
        return [];
    const script = 'import sys; print("\\n".join(sys.path))';
    const asked = (0,external_node_util_namespaceObject.promisify)(external_node_child_process_.execFile)(python, ['-c', script], { timeout: 10_000 });
    const { stdout } = await asked.catch(() => ({ stdout: '' }));
    return stdout.split(/\r?\n/).filter((folder) => folder.endsWith('-packages'));
}
function sitePackages(environment) {
    const lib = (0,external_node_path_.join)(environment, 'lib');
    const versions = listFolder(lib).map((version) => (0,external_node_path_.join)(lib, version, 'site-packages'));
    return [...versions, (0,external_node_path_.join)(environment, 'Lib', 'site-packages')];
}
/** Where a Python file would be installed. `folders` are those above it, nearest first. */
async function pythonCopies(file, folders) {
    const environments = folders.flatMap((folder) => [
        ...['.venv', 'venv'].map((name) => (0,external_node_path_.join)(folder, name)),
        ...listFolder((0,external_node_path_.join)(folder, '.tox')).map((name) => (0,external_node_path_.join)(folder, '.tox', name)),
    ]);
    if (process.env.VIRTUAL_ENV)
        environments.push(process.env.VIRTUAL_ENV);
    const sites = [
        ...environments.flatMap(sitePackages),
        ...(await (interpreterFolders ??= askInterpreter())),
    ];
    const top = folders.find((folder) => !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '__init__.py')));
    return top ? sites.map((site) => (0,external_node_path_.join)(site, (0,external_node_path_.relative)(top, file))) : [];
}
function packageCopies(folders) {
    const original = folders.find((folder) => readManifest(folder)?.name);
    if (!original)
        return [];
    const name = String(readManifest(original)?.name);
    return folders.map((folder) => ({ copy: (0,external_node_path_.join)(folder, 'node_modules', name), original }));
}
function builtCopies(file, folders) {
    return folders.flatMap((folder) => {
        const parts = (0,external_node_path_.relative)(folder, file.replace(/\.([cm]?)[jt]sx?$/, '.$1js')).split(external_node_path_.sep);
        // src/a.ts is built as dist/a.js or as dist/src/a.js.
        const paths = parts.length > 1 ? [parts.slice(1), parts] : [parts];
        return BUILD_FOLDERS.flatMap((build) => paths.map((path) => (0,external_node_path_.join)(folder, build, ...path)));
    });
}
const isOther = (copy, original) => (0,external_node_fs_.existsSync)(copy) && (0,external_node_fs_.existsSync)(original) && (0,external_node_fs_.realpathSync)(copy) !== (0,external_node_fs_.realpathSync)(original);
/** A sentence on the copy that the tests probably load in place of a repository's file. */
async function findOtherCopy(root, path) {
    const file = (0,external_node_path_.join)(root, path);
    const folders = ancestors((0,external_node_path_.dirname)(file)).slice(0, path.split('/').length);
    const shown = (copy) => copy.startsWith(root + external_node_path_.sep) ? (0,external_node_path_.relative)(root, copy).replaceAll(external_node_path_.sep, '/') : copy;
    if ((0,external_node_path_.basename)(file).endsWith('.py')) {
        const copy = (await pythonCopies(file, folders)).find((other) => isOther(other, file));
        if (copy)
            return `The tests probably import the installed copy at ${shown(copy)}. Install the project with pip install -e instead.`;
    }
    else if (/\.[cm]?[jt]sx?$/.test(file)) {
        const found = packageCopies(folders).find(({ copy, original }) => isOther(copy, original));
        if (found)
            return `The tests probably import the installed copy in ${shown(found.copy)}. Link the package, or import its source.`;
    }
    const built = builtCopies(file, folders).find((other) => isOther(other, file));
    return (built &&
        `The tests probably load the earlier build at ${shown(built)}. Add the build to cmd, before the tests.`);
}

;// CONCATENATED MODULE: ./.build/runners/environment.js

/** Variables that make snapshot libraries rewrite what they expect. */
const UPDATES_SNAPSHOTS = /^(UPDATE_(SNAP|GOLDEN|EXPECT)\w*|(\w+_)?(SNAPSHOTS?|GOLDEN)_UPDATE\w*|TAP_SNAPSHOT|INSTA_(UPDATE|FORCE_\w+)|TRYBUILD|TRYCMD)(=|$)/;
/** A task runner's cached pass is no verdict, and its daemon would outlive the run. */
const NO_REPLAYS = {
    TURBO_FORCE: 'true',
    TURBO_DAEMON: 'false',
    NX_SKIP_NX_CACHE: 'true',
    NX_DAEMON: 'false',
};
/** What every step gets, whatever it turns out to run. */
function commonEnvironment(directory) {
    const updating = Object.keys(process.env).filter((name) => UPDATES_SNAPSHOTS.test(name));
    return Object.assign(Object.fromEntries(updating.map((name) => [name, undefined])), NO_REPLAYS, ...RUNNERS.map((runner) => runner.env?.(directory)));
}

;// CONCATENATED MODULE: ./.build/runners/command/composer.js
// What `composer test` would run, so that its linters can be left out.



/** Composer's own command wins over a script of the same name. */
const BUILT_IN = /^(install|update|exec|audit|validate|dump-?autoload|check-platform-reqs)$/;
const NO_TIMEOUT = 'Composer\\Config::disableProcessTimeout';
/** A callback, or a directive such as `@putenv`. */
const NEEDS_COMPOSER = /^@|^[\w\\]+::\w+$|@(no_)?additional_args/;
function manifestIn(directory) {
    try {
        return {
            ...JSON.parse(readText((0,external_node_path_.join)(directory, 'composer.json'))?.trim() ?? ''),
        };
    }
    catch {
        // Composer explains a missing or broken manifest better than we could.
        return {};
    }
}
/** The commands that these words run, in order; nothing if only Composer can tell. */
function composerScripts(words, directory) {
    if (!/^composer(\.phar)?$/.test(programName(words[0]?.value)))
        return undefined;
    const [name, ...rest] = words.slice(/^run(-script)?$/.test(words[1]?.value ?? '') ? 2 : 1);
    if (!name || BUILT_IN.test(name.value) || (rest[0] && rest[0].value !== '--'))
        return undefined;
    const { scripts, config } = manifestIn(directory);
    const bin = (0,external_node_path_.resolve)(directory, config?.['bin-dir'] ?? `${config?.['vendor-dir'] ?? 'vendor'}/bin`);
    const env = { PATH: `${bin}${external_node_path_.delimiter}${process.env.PATH ?? ''}` };
    function expand(script, args, open) {
        if (open.includes(script))
            return [undefined];
        const lines = [scripts?.[script]].flat().filter((line) => line !== NO_TIMEOUT);
        return lines.flatMap((line) => {
            if (typeof line !== 'string')
                return [undefined];
            const [, other = '', more = ''] = /^@(\S+)(.*)/.exec(line) ?? [];
            if (scripts?.[other])
                return expand(other, `${more} ${args}`, [...open, script]);
            const text = line.replace(/^@php (?=-|\S*[/.]|artisan\b)/, 'php ');
            if (NEEDS_COMPOSER.test(text))
                return [undefined];
            return [{ name: script, text: `${text} ${args.trim()}`.trim(), directory, env }];
        });
    }
    const found = expand(name.value, textOf(rest.slice(1)), []);
    return found.every((script) => script !== undefined) ? found : undefined;
}

;// CONCATENATED MODULE: ./.build/runners/command/scripts.js
// What a package manager would run, so that it need not be started, or even installed.






const QUIET = /^(-s|--silent|-q|--quiet|--if-present)$/;
const RUN_ALL_FLAG = /^(-[spln]+|--(serial|sequential|parallel|silent|print-(label|name)))$/;
/** The manager's own command wins over a script of the same name. */
const scripts_BUILT_IN = /^(install|add|exec|dlx|audit|check|pack|publish|version|workspaces?|rebuild)$/;
function managerCall(manager, words) {
    const skipQuiet = (list) => QUIET.test(list[0]?.value ?? '') ? skipQuiet(list.slice(1)) : list;
    let rest = skipQuiet(words);
    const verb = rest[0]?.value ?? '';
    const runs = manager === 'node' ? verb === '--run' : /^run(-script)?$/.test(verb);
    if (runs)
        rest = skipQuiet(rest.slice(1));
    else if (manager === 'node' || scripts_BUILT_IN.test(verb))
        return undefined;
    else if (manager === 'npm' && !/^(test|t)$/.test(verb))
        return undefined;
    const names = [!runs && verb === 't' ? 'test' : (rest[0]?.value ?? '')];
    const args = rest.slice(1);
    const dashes = valuesOf(args).indexOf('--');
    if (manager !== 'npm')
        return { manager, names, args: args.slice(dashes === 0 ? 1 : 0) };
    // npm takes the flags before `--` for itself, and `--workspaces` changes what runs.
    const own = args.slice(0, dashes < 0 ? undefined : dashes).filter((w) => !QUIET.test(w.value));
    if (own.some(({ value }) => value.startsWith('-')))
        return undefined;
    return { manager, names, args: [...own, ...(dashes < 0 ? [] : args.slice(dashes + 1))] };
}
function runAllCall(words, scripts) {
    const patterns = valuesOf(words).filter((value) => !RUN_ALL_FLAG.test(value));
    if (!patterns.every((pattern) => /^[\w*][\w:*.-]*$/.test(pattern)))
        return undefined;
    const names = patterns.flatMap((pattern) => {
        const source = pattern
            .replaceAll('.', '\\.')
            .replace(/\*+/g, (stars) => (stars === '*' ? '[^:]*' : '.*'));
        const matches = scripts.filter((name) => new RegExp(`^${source}$`).test(name));
        return pattern.includes('*') ? matches : [pattern];
    });
    return { manager: 'npm', names, args: [] };
}
function callIn(words, { scripts = {} }) {
    const program = programName(words[0]?.value);
    if (/^(npm|pnpm|yarn|node)$/.test(program))
        return managerCall(program, words.slice(1));
    if (!/^(npm-run-all2?|run-[sp])$/.test(program))
        return undefined;
    return runAllCall(words.slice(1), Object.keys(scripts));
}
function packageVariables(prefix, value) {
    if (value === undefined || value === null)
        return [];
    if (typeof value !== 'object')
        return [[prefix, String(value)]];
    return Object.entries(value).flatMap(([key, inner]) => packageVariables(`${prefix}_${key}`, inner));
}
/** The folders that a script's PATH starts with. */
function binFolders(directory) {
    return ancestors(directory)
        .map((folder) => (0,external_node_path_.join)(folder, 'node_modules', '.bin'))
        .filter((folder) => (0,external_node_fs_.existsSync)(folder));
}
/** The scripts that these words run, in order; nothing if only the package manager can tell. */
function scriptsOf(words, from) {
    const directory = findAbove(from, 'package.json');
    const manifest = directory && readManifest(directory);
    const call = manifest && callIn(words, manifest);
    if (!call)
        return composerScripts(words, from);
    const { scripts = {}, name, version, config, engines } = manifest;
    const exists = (script) => typeof scripts[script] === 'string';
    // Under Plug'n'Play only Yarn can find a package.
    if (!call.names.every(exists) || findAbove(directory, '.pnp.cjs', '.pnp.js'))
        return undefined;
    const manager = findProgram(call.manager);
    const modernYarn = call.manager === 'yarn' && findAbove(directory, '.yarnrc.yml');
    const hooks = !modernYarn && call.manager !== 'node';
    const node = findProgram('node');
    const env = {
        ...Object.fromEntries(packageVariables('npm_package', { name, version, config, engines })),
        npm_package_json: (0,external_node_path_.join)(directory, 'package.json'),
        npm_config_local_prefix: directory,
        npm_execpath: manager && call.manager !== 'node' ? (0,external_node_fs_.realpathSync)(manager) : undefined,
        npm_node_execpath: node,
        NODE: node,
        INIT_CWD: from,
    };
    return call.names.flatMap((main) => (hooks ? [`pre${main}`, main, `post${main}`] : [main]).filter(exists).map((script) => ({
        name: script,
        text: `${scripts[script]} ${script === main ? textOf(call.args) : ''}`.trim(),
        directory,
        env: { ...env, npm_lifecycle_event: script, npm_lifecycle_script: scripts[script] },
    })));
}

;// CONCATENATED MODULE: ./.build/runners/command/tools.js
// Programs that run no test: those that check code, and those that build it.





const tools_list = (names) => new Set(names.split(/,\s*/));
/** By their first word, or their first two. */
const TOOLS = {
    check: tools_list(`eslint, prettier, standard, semistandard, ts-standard, xo, jshint, tslint, oxlint,
    oxfmt, biome, dprint, stylelint, markdownlint, markdownlint-cli2, cspell, codespell, knip,
    publint, attw, tsd, tstyche, dtslint, flow, svelte-check, size-limit, lockfile-lint, depcheck,
    editorconfig-checker, npm audit, mypy, pyright, basedpyright, pyre, ty, ruff, flake8, pyflakes,
    pylint, pycodestyle, pydocstyle, black, isort, yapf, bandit, pre-commit, shellcheck, codecov,
    coveralls, diff-cover, coverage report, coverage xml, coverage html, coverage json,
    coverage lcov, coverage combine, nyc report, nyc check-coverage, nyc merge, c8 report,
    c8 check-coverage`),
    build: tools_list(`babel, swc, esbuild, rollup, webpack, tsup, tsdown, unbuild, microbundle, ncc,
    browserify, uglifyjs, terser, vite build, next build, rimraf, del-cli, mkdirp, rm, mkdir, cp,
    mv, touch, echo, npm ci, npm install, pip install, uv sync, poetry install,
    coverage erase`),
};
const isCompiler = (words) => /^(vue-tsc|tsc|tsgo)$/.test(programName(words[0]));
function emitsNothing(config, depth = 0) {
    const text = (readText(config) ?? '').replace(/^[ \t]*(\/\/|\/\*).*/gm, '');
    const own = /"noEmit"\s*:\s*(true|false)/.exec(text)?.[1];
    if (own)
        return own === 'true';
    const parent = /"extends"\s*:\s*"(\.[^"]*?)(\.json)?"/.exec(text)?.[1];
    if (!parent || depth > 8)
        return false;
    return emitsNothing((0,external_node_path_.resolve)((0,external_node_path_.dirname)(config), `${parent}.json`), depth + 1);
}
function compilerRole(words, directory) {
    const flag = words.indexOf('--noEmit');
    if (flag > 0)
        return words[flag + 1] === 'false' ? 'build' : 'check';
    // Build mode follows references to other projects, and named files ignore the configuration.
    if (words.some((word) => /^(-b|--build)$|\.[cm]?tsx?$/.test(word)))
        return 'build';
    const at = words.findIndex((word) => /^(-p|--project)$/.test(word));
    const project = (0,external_node_path_.resolve)(directory, at < 0 ? '.' : (words[at + 1] ?? '.'));
    const inside = (0,external_node_path_.join)(project, 'tsconfig.json');
    return emitsNothing((0,external_node_fs_.existsSync)(inside) ? inside : project) ? 'check' : 'build';
}
function roleOfProgram(words, directory) {
    if (isCompiler(words))
        return compilerRole(words, directory);
    const [first = '', second] = words;
    // A project's own script may share a tool's name.
    if (first.includes('/') && !/node_modules\/|(^|\/)(bin|Scripts)\//.test(first))
        return undefined;
    const name = programName(first);
    const listed = ['check', 'build'].find((role) => TOOLS[role].has(name) || TOOLS[role].has(`${name} ${second}`));
    return listed ?? RUNNERS.map((runner) => runner.roleOf?.(words)).find(Boolean);
}
/** What a script's name says about the unknown programs in it. */
function roleOfScript(name) {
    if (/test|spec|e2e/.test(name.replace(/^test:(?=lint|types?$|typecheck|format)/, '')))
        return undefined;
    if (/^(test:)?(lint|format|type-?check)(:|$)/.test(name))
        return 'check';
    return /^(pre|post)?(build|compile|bundle|clean)(:|$)/.test(name) ? 'build' : undefined;
}
/** A build command that a type error does not stop. tsc exits with 2 when it emitted anyway. */
function tolerant(text, words) {
    if (!isCompiler(words) || words.some((word) => /^(-b|--build)$/.test(word)))
        return text;
    const forgiving = process.platform === 'win32' ? '; if ($LASTEXITCODE -eq 2) { exit 0 }' : ' || [ $? -eq 2 ]';
    return `${text} --noEmitOnError false${forgiving}`;
}

;// CONCATENATED MODULE: ./.build/runners/command/wrappers.js
// Programs that start another program.

const WRAPPERS = [
    { name: /^(env|cross-env)$/, kind: 'variables', valued: /^(-u|--unset)$/ },
    {
        name: /^(npx|(npm|pnpm|yarn) exec|(pnpm|yarn) run|pnpm|yarn)$/,
        kind: 'package',
        valued: /^(-[pwFC]|--(package|workspace|filter|dir|cwd|prefix))$/,
    },
    {
        name: /^(nyc|c8)$/,
        kind: 'coverage',
        valued: /^(-[rxneoic]|--(reporter|exclude|include|extension|require|lines|branches|functions|statements|reports?-dir|temp-dir(ectory)?|src|config|nycrc-path|cwd))$/,
    },
    {
        name: /^(uv|poetry|pipenv|pdm) run$/,
        kind: 'other',
        valued: /^(-p|--(with(-\w+)?|python|(no-)?extra|(no-|only-)?group|package|project|env-file|index(-url)?|resolution))$/,
    },
    {
        name: /^coverage run$/,
        kind: 'other',
        valued: /^--(source|include|omit|rcfile|data-file|context|concurrency)$/,
    },
    { name: /^(bundle exec|time)$/, kind: 'other' },
];
/** Interpreters wrap only a module (`python -m pytest`) or an installed package's program. */
function wrappers_interpreterLength(values) {
    const name = programName(values[0]);
    let at = 1;
    if (/^(python|pypy)[\d.]*$|^py$/.test(name)) {
        while (/^-[^mc]/.test(values[at] ?? ''))
            at += /^-[WX]$/.test(values[at] ?? '') ? 2 : 1;
        return values[at] === '-m' ? at + 1 : 0;
    }
    if (name !== 'node' || values.includes('--test'))
        return 0;
    const valued = /^(-r|--(require|import|(experimental-)?loader))$/;
    while (values[at]?.startsWith('-'))
        at += valued.test(values[at] ?? '') ? 2 : 1;
    return values[at]?.includes('node_modules/') ? at : 0;
}
function outermost(words) {
    const values = valuesOf(words);
    if (ASSIGNMENT.test(values[0] ?? ''))
        return { kind: 'variables', words: words.slice(0, 1) };
    const interpreter = wrappers_interpreterLength(values);
    if (interpreter)
        return { kind: 'other', words: words.slice(0, interpreter) };
    const first = programName(values[0]);
    for (const { name, kind, valued } of WRAPPERS) {
        let at = name.test(`${first} ${values[1]}`) ? 2 : Number(name.test(first));
        if (!at)
            continue;
        while (values[at]?.startsWith('-'))
            at += valued?.test(values[at] ?? '') ? 2 : 1;
        if (kind === 'coverage' && /^(report|check-coverage|merge|instrument)$/.test(values[at] ?? ''))
            return undefined;
        return { kind, words: words.slice(0, at) };
    }
    return undefined;
}
/** Takes the wrappers off a command, up to the words that `isInner` accepts. */
function unwrap(words, isInner) {
    const wrappings = [];
    let inner = words;
    for (;;) {
        const wrapping = isInner(inner) ? undefined : outermost(inner);
        if (!wrapping || wrapping.words.length >= inner.length)
            return { wrappings, inner };
        wrappings.push(wrapping);
        inner = inner.slice(wrapping.words.length);
    }
}
/** nyc or c8, still there in case it loads something that the tests need, but with no threshold. */
function withoutThreshold({ words }) {
    const { args } = strip(words, { threshold: /^--(100|check-coverage)?$/ });
    return [...args, ...toWords('--check-coverage=false')];
}

;// CONCATENATED MODULE: ./.build/runners/command/resolve.js
// Follows a command through its chains, package scripts and wrappers to the programs it runs.










const resolve_WINDOWS = process.platform === 'win32';
const resolve_after = (scope, ...lines) => ({
    ...scope,
    prelude: [...scope.prelude, ...lines],
});
function withPackagePrograms(scope) {
    const folders = binFolders(scope.directory).join(external_node_path_.delimiter);
    if (!folders)
        return scope;
    const line = resolve_WINDOWS
        ? `$env:PATH = ${quoteWord(`${folders};`)} + $env:PATH`
        : `export PATH=${quoteWord(folders)}:"$PATH"`;
    return scope.prelude.at(-1) === line ? scope : resolve_after(scope, line);
}
function withVariable(scope, { text, value }) {
    if (!resolve_WINDOWS)
        return resolve_after(scope, `export ${text}`);
    const [name, ...rest] = value.split('=');
    return resolve_after(scope, `$env:${name} = '${rest.join('=')}'`);
}
const unknownKind = (scope) => roleOfScript(scope.scripts.at(-1)?.name ?? '') ?? 'opaque';
function resolveScript(script, outer, how) {
    const { name, text, directory, env } = script;
    if (outer.scripts.some((open) => open.name === name && open.directory === directory))
        return undefined;
    const moved = directory === outer.directory ? outer : resolve_after(outer, `cd ${quoteWord(directory)}`);
    const scope = withPackagePrograms({
        prelude: moved.prelude,
        directory,
        env: { ...outer.env, ...env },
        scripts: [...outer.scripts, script],
    });
    const parts = resolveChain(text, scope, how);
    if (parts || resolve_WINDOWS)
        return parts;
    return [{ kind: unknownKind(scope), label: text, text: `sh -c ${quoteWord(text)}`, scope }];
}
/** The wrappers that a mutant's run needs, and the scope that stands in for the others. */
function simplify(wrappings, inner, outer, how) {
    let scope = outer;
    const kept = [];
    for (const [index, wrapping] of wrappings.entries()) {
        const { kind, words } = wrapping;
        const next = (wrappings[index + 1]?.words ?? inner)[0]?.value ?? '';
        const isInstalled = () => binFolders(scope.directory).some((bin) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(bin, next)));
        if (hasWord(words, UPDATES_SNAPSHOTS) && words.length === 1) {
            how.turnedOff.add('snapshot updating');
        }
        else if (kind === 'coverage') {
            how.turnedOff.add('coverage');
            if (!how.dropsCoverage)
                kept.push({ kind, words: withoutThreshold(wrapping) });
        }
        else if (kind === 'package' && !hasWord(words, /^-/) && isInstalled()) {
            scope = withPackagePrograms(scope);
        }
        else
            kept.push(wrapping);
    }
    return { scope, kept };
}
function resolveCommand({ text, words, piped }, outer, how) {
    const label = text;
    const untouched = { kind: unknownKind(outer), label, text, scope: outer };
    const { directory } = outer;
    const { wrappings, inner } = unwrap(words, (rest) => Boolean(scriptsOf(rest, directory)));
    const values = valuesOf(inner);
    // With flags such as `--filter`, the word after a package manager may be any package's script.
    const elsewhere = /^(-[rwFC]|--(recursive|workspaces?|filter|dir|cwd|prefix))(=|$)/;
    if (wrappings.some((w) => w.kind === 'package' && hasWord(w.words, elsewhere)))
        return [untouched];
    const role = roleOfProgram(values, directory);
    if (piped)
        return [untouched];
    if (role === 'check')
        return [{ ...untouched, kind: role }];
    const { scope, kept } = simplify(wrappings, inner, outer, how);
    const wrapper = kept.flatMap((wrapping) => wrapping.words);
    const plain = kept.length === wrappings.length && textOf([...wrapper, ...inner]) === textOf(words);
    const simplified = plain ? text : textOf([...wrapper, ...inner]);
    if (role)
        return [{ kind: role, label, text: tolerant(simplified, values), scope }];
    const scripts = scriptsOf(inner, directory);
    if (scripts && kept.every(({ kind }) => kind === 'variables') && !hasWord(wrapper, /^-/)) {
        const assigned = wrapper
            .filter(({ value }) => ASSIGNMENT.test(value))
            .reduce(withVariable, scope);
        const parts = scripts.map((script) => resolveScript(script, assigned, how));
        if (parts.every((part) => part !== undefined))
            return parts.flat();
    }
    for (const runner of scripts ? [] : RUNNERS) {
        const length = runner.recognise(values);
        if (!length)
            continue;
        const [program, args] = [inner.slice(0, length), inner.slice(length)];
        const invocation = { prelude: scope.prelude, directory, wrapper, program, args };
        return [{ kind: 'test', label, scope, runner, invocation }];
    }
    return [{ kind: unknownKind(scope), label, text: simplified, scope }];
}
/** The programs that shell text runs, in order; nothing if it cannot be split faithfully. */
function resolveChain(text, start, how) {
    const commands = splitChain(text);
    if (!commands)
        return undefined;
    const parts = [];
    let scope = start;
    for (const [index, command] of commands.entries()) {
        if (!setsState(command)) {
            parts.push(...resolveCommand(command, scope, how));
            continue;
        }
        const [name, target = '', ...more] = valuesOf(command.words);
        // State that nothing follows, such as a sourced script, is there for its own effects.
        if (index === commands.length - 1 && name !== 'cd')
            return undefined;
        if (resolve_WINDOWS && name !== 'cd')
            return undefined;
        if (name === 'cd') {
            if (more.length > 0 || /^$|^[-~]|[$*?]/.test(target))
                return undefined;
            scope = { ...scope, directory: (0,external_node_path_.resolve)(scope.directory, target) };
        }
        scope = resolve_after(scope, command.text);
        const updating = command.words.filter(({ value }) => UPDATES_SNAPSHOTS.test(value));
        for (const { value } of updating)
            scope = resolve_after(scope, `unset ${value.split('=')[0]}`);
        if (updating.length > 0)
            how.turnedOff.add('snapshot updating');
    }
    return parts;
}

;// CONCATENATED MODULE: ./.build/runners/reading.js


/** Compilers that a test runner may call as it loads a file. A run-time SyntaxError is not here. */
const COMPILERS = [
    /^.{0,300}\berror ?TS\d+: .*/m, // tsc, ts-jest, ts-node
    /^.{0,40}SyntaxError: .{1,300}\.[cm]?[jt]sx?: .{1,300}\(\d+:\d+\).*/m, // Babel
    /^\S{1,300}:\d+:\d+: ERROR: .*|^✘ \[ERROR\] .*/m, // esbuild
    /^.{0,40}\[PARSE_ERROR\] .*/m, // oxc
];
const CHECKERS = [
    /^\S{1,300}\.pyi?:\d+(:\d+)?: error: .*/m, // mypy
    /^ *\S{1,300}\.pyi?:\d+:\d+ - error: .*/m, // pyright
    /^ +\d+:\d+ +error {2}.*/m, // eslint
    /^\S{1,300}\.pyi?:\d+:\d+: [A-Z]{1,4}\d{3,4}\b.*/m, // flake8, pylint, ruff
    /^[A-Z]{1,4}\d{3,4} .*(?=\n +--> )/m, // ruff
    /^\[warn\] Code style issues .*/m, // prettier
    /^[Ww]ould reformat\b.*/m, // black, ruff format
    /^(vet: )?\S{1,300}\.go:\d+:\d+: .*/m, // go build, go vet
];
/** The threshold of nyc, c8, vitest, jest, pytest-cov, coverage.py and SimpleCov. */
const COVERAGE_SHORT = /^(ERROR: Coverage for |Jest: .{0,300}threshold|FAIL Required test coverage|(ERROR: )?Coverage failure: |SimpleCov failed with exit [23]\b)/m;
function combine(readings, diagnostics, output) {
    const tests = overall(readings.map((reading) => reading.tests));
    const failedTest = readings.find((reading) => reading.failedTest)?.failedTest;
    const diagnostic = () => readings.find((reading) => reading.rejection)?.rejection ??
        diagnostics.map((pattern) => pattern.exec(output)?.[0]).find(Boolean);
    // A failing test may print anything, and tests that crash also fall short of a threshold.
    const rejection = failedTest ? undefined : diagnostic()?.trim().slice(0, 300);
    const errorsAt = readings.flatMap((reading) => reading.errorsAt ?? []);
    return {
        ...(tests && { tests }),
        ...(failedTest && { failedTest: failedTest.trim().slice(0, 300) }),
        ...(rejection && { rejection }),
        ...(errorsAt.length > 0 && { errorsAt }),
        ...(tests === 'passed' && COVERAGE_SHORT.test(output) && { coverageShort: true }),
    };
}
const withPlainLineEnds = (output) => output.replace(/\r\n?/g, '\n');
function readTests(runner, raw) {
    const output = withPlainLineEnds(raw);
    return combine([runner.read(output)], runner.languages.includes('javascript') ? COMPILERS : [], output);
}
/** For a step that may have run any test runner, compiler or checker. */
function readAnything(raw) {
    const output = withPlainLineEnds(raw);
    const readings = RUNNERS.map((runner) => runner.read(output));
    // Once tests have failed, a checker's words are a warning that let them start, or their output.
    const failed = readings.some(({ tests }) => tests === 'failed');
    return combine(readings, failed ? COMPILERS : [...COMPILERS, ...CHECKERS], output);
}

;// CONCATENATED MODULE: ./.build/runners/suites.js






/** Made when needed, as loading the locale's data is slow. */
const inWords = (names) => new Intl.ListFormat('en').format(names);
function toSteps(part, cwd, mayAdd, turnedOff) {
    const { label, scope } = part;
    const env = { ...commonEnvironment(scope.directory), ...scope.env };
    // Otherwise ts-node checks types as it loads a file.
    if (installedPackage(scope.directory, 'ts-node'))
        env.TS_NODE_TRANSPILE_ONLY = 'true';
    const inScope = (text) => [...scope.prelude, text].join('\n');
    if (part.kind !== 'test') {
        const kind = part.kind === 'build' ? 'build' : 'opaque';
        return [{ kind, label, command: inScope(part.text), cwd, env, read: readAnything }];
    }
    const { runner, invocation } = part;
    const tuning = runner.tune(invocation, mayAdd);
    for (const feature of tuning.turnedOff ?? [])
        turnedOff.add(feature);
    const { wrapper = invocation.wrapper } = tuning;
    const tuned = { ...invocation, wrapper, args: tuning.args };
    const launchWith = (args) => ({
        command: inScope(textOf([...wrapper, ...invocation.program, ...args])),
        cwd,
        env: { ...env, ...tuning.env },
    });
    const launch = launchWith(tuning.args);
    const step = {
        kind: runner.opaque ? 'opaque' : 'test',
        label,
        ...launch,
        read: runner.opaque ? readAnything : (output) => readTests(runner, output),
        fast: runner.fastPath?.(tuned, launch),
        related(...about) {
            const args = runner.related?.(tuned, ...about);
            return args && launchWith(args);
        },
    };
    const { build } = tuning;
    if (!build)
        return [step];
    return [
        { kind: 'build', label: build, command: inScope(build), cwd, env, read: readAnything },
        step,
    ];
}
function resolved(command, cwd, mayAdd) {
    const turnedOff = new Set();
    const scope = { prelude: [], directory: cwd, env: {}, scripts: [] };
    const parts = resolveChain(command, scope, { dropsCoverage: mayAdd, turnedOff }) ?? [];
    const kept = parts.filter(({ kind }) => kind !== 'check');
    const checks = new Set(parts.filter(({ kind }) => kind === 'check').map((p) => `\`${p.label}\``));
    if (kept.every(({ kind }) => kind === 'build')) {
        if (checks.size === 0)
            return undefined;
        throw new UserError(`\`${command}\` runs no tests, only checks such as ${[...checks][0]}, and only a test may catch a mutant. Give cmd a command that runs the tests.`);
    }
    const steps = kept.flatMap((part) => toSteps(part, cwd, mayAdd, turnedOff));
    const notes = [];
    if (checks.size > 0)
        notes.push(`Left out ${inWords(checks)}: only a test may catch a mutant.`);
    if (turnedOff.size > 0)
        notes.push(`Turned off ${inWords(turnedOff)} while testing mutants.`);
    if (steps.some(({ kind }) => kind === 'opaque'))
        return { steps, notes };
    const languages = kept.flatMap((part) => (part.kind === 'test' ? part.runner.languages : []));
    return { steps, notes, languages: [...new Set(languages)] };
}
/** Distinct ways to run a command, from the most tuned to the command as given. */
function resolveSuites(command, cwd) {
    const env = commonEnvironment(cwd);
    const verbatim = {
        steps: [{ kind: 'opaque', label: command, command, cwd, env, read: readAnything }],
        notes: [],
    };
    const suites = [resolved(command, cwd, true), resolved(command, cwd, false), verbatim].filter((suite) => suite !== undefined);
    const launches = suites.map(({ steps }) => JSON.stringify(steps.map((s) => [s.command, s.env])));
    return suites.filter((_, index) => launches.indexOf(launches[index] ?? '') === index);
}

;// CONCATENATED MODULE: ./.build/runners/index.js




;// CONCATENATED MODULE: ./.build/system/hint-store.js
// `hints.json` in `cache-dir`. Nothing that is wrong with it may stop a run.




const VERSION = 1;
const hint_store_LARGEST_MB = 16;
const MOST_ENTRIES = 10_000;
const LONGEST_NAME = 500;
const fileIn = (folder) => (0,external_node_path_.join)(folder, 'hints.json');
function entriesOf(stored, fits) {
    const pairs = Array.isArray(stored) ? stored : [];
    return new Map(pairs.filter((pair) => Array.isArray(pair) && typeof pair[0] === 'string' && fits(pair[1])));
}
function hint_store_read(file) {
    const stats = statOf(file);
    if (!stats)
        return {};
    if (!stats.isFile())
        throw new Error('it is not a plain file');
    if (stats.size > hint_store_LARGEST_MB * 2 ** 20)
        throw new Error(`it is larger than ${hint_store_LARGEST_MB} MB`);
    const stored = { ...JSON.parse(readText(file) ?? '') };
    if (stored.version !== VERSION)
        throw new Error(`it is not of version ${VERSION}`);
    return stored;
}
function loadHints(folder, log) {
    let stored = {};
    try {
        if (folder)
            stored = hint_store_read(fileIn(folder));
    }
    catch (error) {
        log(`Starting without the hints in cache-dir, which will be written anew: ${messageOf(error)}`);
    }
    return {
        catchers: entriesOf(stored.catchers, (value) => typeof value === 'string'),
        seconds: entriesOf(stored.seconds, (value) => typeof value === 'number' && value >= 0),
    };
}
function saveHints(folder, { catchers, seconds }, log) {
    if (!folder)
        return;
    const latest = (entries) => [...entries].filter((pair) => pair.join().length <= LONGEST_NAME).slice(-MOST_ENTRIES);
    try {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        replaceFile(fileIn(folder), JSON.stringify({ version: VERSION, catchers: latest(catchers), seconds: latest(seconds) }));
    }
    catch (error) {
        log(`Could not save hints; set cache-dir to a folder that can be written. ${messageOf(error)}`);
    }
}

;// CONCATENATED MODULE: ./.build/system/copy-files.js
/** Copies a tree, with links in place of installed packages and no path left to the original. */




function isInside(folder, path) {
    return path === folder || path.startsWith(folder + external_node_path_.sep);
}
/** `text` with each mention of the folder `root` turned to `copy`. */
function repoint(text, root, copy) {
    const spellings = (path) => [path, path.replaceAll('\\', '\\\\')];
    const [plain = '', escaped = ''] = spellings(root);
    const either = [escaped, plain].map((path) => path.replace(/[^\w]/g, '\\$&')).join('|');
    const mention = new RegExp(`(?<![\\w.-])(?:${either})(?=$|[\\\\/:;"'\\r\\n])`, 'g');
    return text.replace(mention, (found) => spellings(copy)[found === plain ? 0 : 1] ?? copy);
}
/** Windows lets anyone link a folder, as a junction, but not a file. */
function linkTo(target, path) {
    if (process.platform !== 'win32')
        external_node_fs_.symlinkSync(target, path);
    else if (external_node_fs_.statSync(target).isDirectory())
        external_node_fs_.symlinkSync(target, path, 'junction');
    else
        external_node_fs_.copyFileSync(target, path);
}
const isVirtualenv = (folder) => external_node_fs_.existsSync((0,external_node_path_.join)(folder, 'pyvenv.cfg'));
/** Build folders that remember the original's path, and would build or run its code. */
function isBoundCache(folder) {
    if ((0,external_node_path_.basename)(folder) === '__pycache__')
        return true;
    const tagged = ['CACHEDIR.TAG', 'CMakeCache.txt'].some((tag) => external_node_fs_.existsSync((0,external_node_path_.join)(folder, tag)));
    return tagged && !isVirtualenv(folder);
}
const TOOL_CACHE = /^\.(cache|vite|vite-temp|vitest|tmp)$/;
const MAY_NAME_ROOT = /\.(pth|egg-link)$|^_.*editable.*\.py$|^(direct_url\.json|pyvenv\.cfg)$/;
const SCRIPT_FOLDER = /^(bin|Scripts|\.bin)$/;
const LARGEST_SCRIPT = 2 ** 20;
/** Returns the folders, relative to `root`, whose `.git` is still to be made. */
function copyFiles(root, copy) {
    const repositories = [];
    function copyFile(from, to, stats, zone) {
        const isScript = SCRIPT_FOLDER.test((0,external_node_path_.basename)((0,external_node_path_.dirname)(from))) && stats.size < LARGEST_SCRIPT;
        if (zone !== 'project' && (isScript || MAY_NAME_ROOT.test((0,external_node_path_.basename)(from)))) {
            const content = external_node_fs_.readFileSync(from);
            const repointed = content.includes(0) ? content : repoint(content.toString(), root, copy);
            return external_node_fs_.writeFileSync(to, repointed, { mode: stats.mode });
        }
        // File by file, so that an installer or Python's bytecode changes only the copy.
        if (zone === 'virtualenv' && !SCRIPT_FOLDER.test((0,external_node_path_.basename)((0,external_node_path_.dirname)(from)))) {
            return linkTo(from, to);
        }
        external_node_fs_.copyFileSync(from, to, external_node_fs_.constants.COPYFILE_FICLONE);
        external_node_fs_.utimesSync(to, stats.atimeMs / 1000, stats.mtimeMs / 1000);
    }
    function copyLink(from, to) {
        const target = repoint(external_node_fs_.readlinkSync(from), root, copy);
        const isFolder = process.platform === 'win32' && external_node_fs_.existsSync((0,external_node_path_.join)(from, '.') + external_node_path_.sep);
        external_node_fs_.symlinkSync(target, to, isFolder ? 'junction' : undefined);
    }
    function copyEntry(from, to, zone) {
        const name = (0,external_node_path_.basename)(from);
        const stats = statOf(from);
        if (name === '.git' && zone === 'project')
            repositories.push((0,external_node_path_.relative)(root, (0,external_node_path_.dirname)(from)));
        else if (stats?.isFile())
            copyFile(from, to, stats, zone);
        else if (isBoundCache(from) || (zone === 'packages' && TOOL_CACHE.test(name)))
            return;
        else if (stats?.isSymbolicLink())
            copyLink(from, to);
        else if (!stats?.isDirectory())
            return;
        else if (zone === 'packages' && !/^(@|\.bin$)/.test(name))
            linkTo(from, to);
        else if (zone !== 'project')
            copyFolder(from, to, zone);
        else if (name === 'node_modules')
            copyFolder(from, to, 'packages');
        else
            copyFolder(from, to, isVirtualenv(from) ? 'virtualenv' : 'project');
    }
    function copyFolder(from, to, zone) {
        external_node_fs_.mkdirSync(to);
        for (const name of listFolder(from)) {
            try {
                copyEntry((0,external_node_path_.join)(from, name), (0,external_node_path_.join)(to, name), zone);
            }
            catch (error) {
                // What has just gone, or cannot be read, is of no use to the tests either.
                if (codeOf(error) !== 'EACCES' && codeOf(error) !== 'ENOENT')
                    throw error;
            }
        }
    }
    copyFolder(root, copy, 'project');
    return repositories;
}

;// CONCATENATED MODULE: ./.build/system/copy.js
/** The disposable copy of a checkout that `isolate` works in. */







const COPIES_PREFIX = 'bugbait-copy-';
/** The same on every run, since build caches such as Go's grow with each new path. */
function copiesFolder(root) {
    return (0,external_node_path_.join)(external_node_fs_.realpathSync.native((0,external_node_os_namespaceObject.tmpdir)()), COPIES_PREFIX + hashOf(root).slice(0, 12));
}
/** Surrounds the copy with links to what surrounds the checkout, so that `..` finds the same. */
function linkSurroundings(root, copy) {
    for (let [real, twin] = [root, copy]; (0,external_node_path_.dirname)(real) !== real;) {
        const own = (0,external_node_path_.basename)(real);
        [real, twin] = [(0,external_node_path_.dirname)(real), (0,external_node_path_.dirname)(twin)];
        try {
            for (const name of listFolder(real)) {
                const ours = name === own || name === '.git' || name.startsWith(COPIES_PREFIX);
                if (!ours)
                    linkTo((0,external_node_path_.join)(real, name), (0,external_node_path_.join)(twin, name));
            }
        }
        catch {
            // A folder that may be crossed but not listed.
        }
    }
}
const NOT_COPIED = /^(objects|worktrees|modules|lfs|bugbait|commondir|gitdir|.*\.lock)$/;
/** Gives `twin` a repository of its own, which only reads the objects of the one in `folder`. */
async function copyRepository(folder, twin) {
    const found = await tryGit(folder, [
        '--git-dir=.git',
        'rev-parse',
        '--git-common-dir',
        '--git-dir',
    ]);
    const target = (0,external_node_path_.join)(twin, '.git');
    const options = { recursive: true, dereference: true };
    if (!found)
        return external_node_fs_.cpSync((0,external_node_path_.join)(folder, '.git'), target, { recursive: true });
    // A linked worktree has its HEAD and its index apart from the rest.
    const [common = '', own = ''] = found.split('\n').map((path) => (0,external_node_path_.resolve)(folder, path));
    external_node_fs_.mkdirSync((0,external_node_path_.join)(target, 'objects/info'), { recursive: true });
    for (const from of new Set([common, own])) {
        for (const name of listFolder(from).filter((one) => !NOT_COPIED.test(one))) {
            const filter = (path) => {
                const stats = external_node_fs_.statSync(path, { throwIfNoEntry: false });
                return Boolean(stats?.isFile() || stats?.isDirectory());
            };
            external_node_fs_.cpSync((0,external_node_path_.join)(from, name), (0,external_node_path_.join)(target, name), { ...options, filter });
        }
    }
    external_node_fs_.writeFileSync((0,external_node_path_.join)(target, 'objects/info/alternates'), `${(0,external_node_path_.join)(common, 'objects')}\n`);
    for (const config of ['config', 'config.worktree']) {
        for (const key of ['core.worktree', 'core.bare']) {
            if (!external_node_fs_.existsSync((0,external_node_path_.join)(target, config)))
                continue;
            await tryGit((0,external_node_path_.parse)(twin).root, ['config', '--file', (0,external_node_path_.join)(target, config), '--unset', key]);
        }
    }
}
/** Copies the checkout at `root` for one worker. The session removes the copy. */
async function makeCopy(root, worker) {
    const copies = copiesFolder(root);
    if (isInside(root, copies)) {
        throw new UserError('isolate needs a temporary folder outside the repository. Set TMPDIR.');
    }
    const home = (0,external_node_path_.join)(copies, String(worker));
    const copy = (0,external_node_path_.join)(home, 'fs', root.slice((0,external_node_path_.parse)(root).root.length));
    try {
        external_node_fs_.mkdirSync(copies, { recursive: true, mode: 0o700 });
        // The name can be foreseen, so another user may have made it first.
        const stats = external_node_fs_.lstatSync(copies);
        if (!stats.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) {
            throw new Error('It belongs to someone else.');
        }
        removeTree(home);
        external_node_fs_.mkdirSync((0,external_node_path_.dirname)(copy), { recursive: true });
        for (const folder of copyFiles(root, copy)) {
            await copyRepository((0,external_node_path_.join)(root, folder), (0,external_node_path_.join)(copy, folder));
        }
        linkSurroundings(root, copy);
    }
    catch (error) {
        throw new UserError(`Could not copy the checkout to ${copies}. Free some disk space, or set TMPDIR to another folder. ${messageOf(error)}`);
    }
    return { root: copy, state: (0,external_node_path_.join)(home, 'state') };
}

;// CONCATENATED MODULE: ./.build/system/freshness.js



/** Python keeps `__pycache__/NAME.TAG.pyc` beside a file, or under a prefix of its own. */
function dropBytecode(file) {
    if (!file.endsWith('.py'))
        return;
    const prefix = process.env.PYTHONPYCACHEPREFIX;
    const folders = [(0,external_node_path_.join)((0,external_node_path_.dirname)(file), '__pycache__')];
    if (prefix)
        folders.push((0,external_node_path_.join)(prefix, (0,external_node_path_.dirname)(file).slice((0,external_node_path_.parse)(file).root.length)));
    for (const folder of folders) {
        for (const name of listFolder(folder)) {
            const stale = name.startsWith((0,external_node_path_.basename)(file).slice(0, -2)) && name.endsWith('.pyc');
            if (stale)
                external_node_fs_.rmSync((0,external_node_path_.join)(folder, name), { force: true });
        }
    }
}
/** A time further ahead than this is not one that bugbait gave. */
const MOST_AHEAD_MS = 600_000;
const nextSecond = (ms) => Math.floor(ms / 1000) * 1000 + 1001;
/**
 * Makes sure that no cache takes one version of a file for another, and leaves all other caches
 * warm. Many go by size and whole seconds, so no two versions may share both; and build tools
 * want each version to be newer than what they made of the last. Times only rise, since a
 * build that copies files copies their times too, even ones that lie a little ahead.
 */
function freshener() {
    let latest = 0;
    const seen = new Set();
    const stamp = (file, size, ms) => `${Math.floor(ms / 1000)} ${size} ${file}`;
    return {
        remember(file) {
            const { size, mtimeMs } = external_node_fs_.statSync(file);
            seen.add(stamp(file, size, mtimeMs));
            if (mtimeMs < Date.now() + MOST_AHEAD_MS)
                latest = Math.max(latest, Math.ceil(mtimeMs));
        },
        freshen(file) {
            const stats = statOf(file);
            if (!stats?.isFile())
                return;
            const { size } = stats;
            // The make that macOS ships compares whole seconds.
            const now = process.platform === 'darwin' ? nextSecond(Date.now()) : Date.now();
            let time = Math.max(now, latest) + 1;
            while (seen.has(stamp(file, size, time)))
                time = nextSecond(time);
            latest = time;
            seen.add(stamp(file, size, time));
            external_node_fs_.utimesSync(file, time / 1000, time / 1000);
            dropBytecode(file);
        },
    };
}

;// CONCATENATED MODULE: ./.build/system/journal.js
/**
 * The record of every file that bugbait has replaced, written before the file is. Per file, in
 * `<git dir>/bugbait/journal/`: `NAME.original`, and `NAME.json` with an `Entry`.
 */




function entryFiles({ state }, path) {
    const name = (0,external_node_path_.join)(state, 'journal', hashOf(path).slice(0, 16));
    return { record: `${name}.json`, original: `${name}.original` };
}
/** A hard link keeps the very file, with its owner and attributes, and takes no disk space. */
function saveOriginal(file, original) {
    external_node_fs_.mkdirSync((0,external_node_path_.dirname)(original), { recursive: true });
    external_node_fs_.rmSync(original, { force: true });
    try {
        external_node_fs_.linkSync(file, original);
    }
    catch {
        replaceFile(original, external_node_fs_.readFileSync(file), { durable: true });
    }
}
/** Journals a file, or extends its entry, and then replaces it with `content`. */
function journalAndWrite(place, path, content, earlier) {
    const file = (0,external_node_path_.join)(place.root, path);
    const { record, original } = entryFiles(place, path);
    if (!earlier)
        saveOriginal(file, original);
    const mode = earlier?.mode ?? external_node_fs_.statSync(file).mode & 0o7777;
    const first = earlier?.ours[0] ?? hashOf(external_node_fs_.readFileSync(file));
    // A crash may come before or after the write, so the last content stays listed.
    const ours = [first, ...(earlier?.ours.slice(-1) ?? []), hashOf(content)];
    const entry = { version: 1, path, mode, ours };
    replaceFile(record, JSON.stringify(entry), { durable: true });
    replaceFile(file, content, { mode });
    return entry;
}
function isOurs({ root }, { path, ours }) {
    const file = (0,external_node_path_.join)(root, path);
    if (crossesLink(root, path))
        return false;
    const stats = statOf(file);
    return !stats || (stats.isFile() && ours.includes(hashOf(external_node_fs_.readFileSync(file))));
}
const keptFolder = ({ state }) => (0,external_node_path_.join)(state, 'kept');
/** Saves content that would otherwise be lost, where no run removes it, and says where. */
function keep(place, path, content) {
    const kept = (0,external_node_path_.join)(keptFolder(place), `${hashOf(content).slice(0, 8)}-${(0,external_node_path_.basename)(path)}`);
    external_node_fs_.mkdirSync((0,external_node_path_.dirname)(kept), { recursive: true });
    if (!statOf(kept))
        replaceFile(kept, content, { durable: true, mode: 0o600 });
    return kept;
}
function putBack(original, file, mode) {
    external_node_fs_.mkdirSync((0,external_node_path_.dirname)(file), { recursive: true });
    try {
        moveOver(original, file);
    }
    catch (error) {
        // In a read-only folder, nothing was planted in the first place.
        if (statOf(file) && external_node_fs_.readFileSync(file).equals(external_node_fs_.readFileSync(original)))
            return;
        if (codeOf(error) !== 'EXDEV')
            throw error;
        replaceFile(file, external_node_fs_.readFileSync(original), { mode, durable: true });
    }
    if ((external_node_fs_.statSync(file).mode & 0o7777) !== mode)
        external_node_fs_.chmodSync(file, mode);
}
/**
 * Puts one file back, unless someone else has changed it. `settle` runs while the entry still
 * exists, so that a crash cannot skip it.
 */
function undo(place, entry, settle) {
    const { path, mode } = entry;
    const file = (0,external_node_path_.join)(place.root, path);
    const { original } = entryFiles(place, path);
    let conflict;
    if (statOf(stagingPath(file)))
        external_node_fs_.rmSync(stagingPath(file));
    if (statOf(original)) {
        if (isOurs(place, entry))
            putBack(original, file, mode);
        else
            conflict = { path, original: keep(place, path, external_node_fs_.readFileSync(original)) };
    }
    if (!conflict)
        settle(file);
    forget(place, path);
    return conflict;
}
/** Drops a file's entry, and leaves the file as it is. */
function forget(place, path) {
    const { record, original } = entryFiles(place, path);
    external_node_fs_.rmSync(record, { force: true });
    external_node_fs_.rmSync(original, { force: true });
}
function parseEntry(record) {
    let entry;
    try {
        entry = JSON.parse(readText(record) ?? '');
    }
    catch {
        // Refused below.
    }
    const { version, path, mode, ours } = entry ?? {};
    const inside = typeof path === 'string' && !path.split(/[/\\]/).includes('..');
    if (version === 1 && inside && typeof mode === 'number' && Array.isArray(ours)) {
        return { version, path, mode, ours };
    }
    const cause = Number(version) > 1 ? 'comes from a newer bugbait; restore with that version' : 'is damaged';
    throw new UserError(`The journal entry ${record} ${cause}. Nothing was changed. The .original file beside it is your file as it was: copy it back if needed, then delete both.`);
}
function readJournal({ state }) {
    const folder = (0,external_node_path_.join)(state, 'journal');
    return listFolder(folder)
        .filter((name) => name.endsWith('.json'))
        .map((name) => parseEntry((0,external_node_path_.join)(folder, name)));
}
function describeConflict({ path, original }) {
    return `${path} was edited while it held bugbait's changes, so it is left as it is. Check it for a planted bug: your original is at ${original}.`;
}

;// CONCATENATED MODULE: ./.build/system/lock.js
/**
 * One run per checkout. Each contender first files a claim of its own and then looks for others,
 * so two can never both win, and clearing a dead run's claim cannot remove a live one's.
 */







const SCRATCH_PREFIX = 'bugbait-';
function readClaim(file) {
    try {
        return { ...JSON.parse(readText(file) ?? '') };
    }
    catch {
        return {};
    }
}
async function isAlive({ pid, born }) {
    if (typeof pid !== 'number')
        return false;
    if (born !== undefined)
        return (await birthOf(pid)) === born;
    try {
        return process.kill(pid, 0);
    }
    catch {
        return false;
    }
}
/** Ends the processes of a run that was killed, and removes its temporary folder and its claim. */
async function clearAway(file, mark, { scratch }) {
    await processTree(mark).kill();
    if (scratch && (0,external_node_path_.basename)(scratch) === SCRATCH_PREFIX + mark) {
        removeTree(scratch);
    }
    external_node_fs_.rmSync(file, { force: true });
}
/** Two runs that start together both step back, and the one that returns first wins. */
const lock_ATTEMPTS = 3;
/** Takes the lock in `state`, and gives the function that releases it. */
async function acquireLock(state, scratch) {
    const own = (0,external_node_path_.join)(state, `${RUN_MARK}.lock`);
    const release = () => external_node_fs_.rmSync(own, { force: true });
    const claim = { version: 1, pid: process.pid, born: await birthOf(process.pid), scratch };
    external_node_fs_.mkdirSync(state, { recursive: true });
    for (let attempt = 1;; attempt++) {
        replaceFile(own, JSON.stringify(claim));
        let holder;
        for (const name of listFolder(state)) {
            const mark = /^(\d{11})\.lock$/.exec(name)?.[1];
            if (!mark || mark === RUN_MARK)
                continue;
            const other = readClaim((0,external_node_path_.join)(state, name));
            if (await isAlive(other))
                holder = other.pid;
            else
                await clearAway((0,external_node_path_.join)(state, name), mark, other);
        }
        if (holder === undefined)
            return release;
        release();
        if (attempt === lock_ATTEMPTS) {
            throw new UserError(`Another bugbait run (process ${holder}) is using this checkout. Wait for it to end, or use a second checkout.`);
        }
        await (0,promises_namespaceObject.setTimeout)(20 + Math.random() * 100);
    }
}

;// CONCATENATED MODULE: ./.build/system/snapshot.js
/** A copy of the user's files from before any test ran, in `<state>/snapshot/`. */






const LARGEST_FILE = 64 * 2 ** 20;
const LARGEST_TOTAL = 2 ** 30;
const snapshotFolder = ({ state }) => (0,external_node_path_.join)(state, 'snapshot');
const indexFile = (place) => (0,external_node_path_.join)(snapshotFolder(place), 'index.json');
const copyOf = (place, { id }) => (0,external_node_path_.join)(snapshotFolder(place), String(id));
function signatureOf(stats) {
    return stats ? [stats.ino, stats.size, stats.mode, stats.mtimeMs, stats.ctimeMs].join() : '';
}
/** Tracked files, and untracked ones that git does not ignore. Python's bytecode is nobody's work. */
async function userFiles(root) {
    const paths = await listFiles(root, ['--cached', '--others', '--exclude-standard']);
    return paths.filter((path) => !/(^|\/)(__pycache__|node_modules\/\.[^/]+)\//.test(path));
}
/** Copies one file into the snapshot. Gives nothing for what is absent, special or unreadable. */
function save(place, path, id) {
    const file = (0,external_node_path_.join)(place.root, path);
    const stats = statOf(file);
    if (!stats)
        return undefined;
    const saved = { path, id, mode: stats.mode & 0o7777, signature: signatureOf(stats) };
    if (stats.isSymbolicLink())
        return { ...saved, link: external_node_fs_.readlinkSync(file) };
    if (!stats.isFile())
        return undefined;
    try {
        external_node_fs_.rmSync(copyOf(place, saved), { force: true });
        external_node_fs_.copyFileSync(file, copyOf(place, saved), external_node_fs_.constants.COPYFILE_FICLONE);
        return saved;
    }
    catch (error) {
        if (codeOf(error) === 'EACCES' || codeOf(error) === 'ENOENT')
            return undefined;
        throw new UserError(`Could not save a copy of ${path} in ${place.state}. Free some disk space. ${messageOf(error)}`);
    }
}
/** Saves the smallest files first, up to the limits. */
function takeSnapshot(place, paths) {
    external_node_fs_.mkdirSync(snapshotFolder(place), { recursive: true });
    const linked = new Set([...new Set(paths.map(external_node_path_.dirname))].filter((folder) => crossesLink(place.root, folder)));
    const sized = paths
        .filter((path) => !linked.has((0,external_node_path_.dirname)(path)))
        .map((path) => ({ path, size: statOf((0,external_node_path_.join)(place.root, path))?.size ?? 0 }))
        .sort((a, b) => a.size - b.size);
    const tooLarge = [];
    let total = 0;
    const files = sized.flatMap(({ path, size }, id) => {
        total += size;
        if (size <= LARGEST_FILE && total <= LARGEST_TOTAL)
            return save(place, path, id) ?? [];
        tooLarge.push(path);
        return [];
    });
    writeIndex(place, files);
    return { files, tooLarge };
}
function writeIndex(place, files) {
    replaceFile(indexFile(place), JSON.stringify([...files]));
}
function readIndex(place) {
    try {
        return JSON.parse(readText(indexFile(place)) ?? '');
    }
    catch {
        return []; // The run ended before any test had started.
    }
}
function savedContent(place, saved) {
    return saved.link === undefined ? external_node_fs_.readFileSync(copyOf(place, saved)) : Buffer.from(saved.link);
}
function look({ root }, path) {
    const stats = statOf((0,external_node_path_.join)(root, path));
    if (crossesLink(root, path))
        return { kind: 'other' };
    if (!stats)
        return { kind: 'absent' };
    if (!stats.isFile() || stats.size > LARGEST_TOTAL)
        return { kind: 'other' };
    try {
        return { kind: 'file', content: external_node_fs_.readFileSync((0,external_node_path_.join)(root, path)), mode: stats.mode & 0o7777 };
    }
    catch {
        return { kind: 'other' };
    }
}
/** How a file differs from the snapshot, or from `planted`. Costs one `stat` if it is untouched. */
function difference(place, saved, planted) {
    const file = (0,external_node_path_.join)(place.root, saved.path);
    const stats = statOf(file);
    if (signatureOf(stats) === saved.signature)
        return undefined;
    const found = look(place, saved.path);
    const same = saved.link === undefined
        ? found.kind === 'file' &&
            found.mode === saved.mode &&
            found.content.equals(planted ?? savedContent(place, saved))
        : stats?.isSymbolicLink() && external_node_fs_.readlinkSync(file) === saved.link;
    if (!same)
        return found;
    saved.signature = signatureOf(stats);
    return undefined;
}
/** Moves something out of the tree, to where no run removes it. */
function moveToKept(place, path) {
    external_node_fs_.mkdirSync(keptFolder(place), { recursive: true });
    const folder = external_node_fs_.mkdtempSync((0,external_node_path_.join)(keptFolder(place), 'moved-'));
    moveTree((0,external_node_path_.join)(place.root, path), (0,external_node_path_.join)(folder, path));
}
/** Makes the folders above `path` real and writable again. */
function clearWay(place, path) {
    const folder = (0,external_node_path_.dirname)(path);
    if (folder === '.')
        return;
    clearWay(place, folder);
    const stats = statOf((0,external_node_path_.join)(place.root, folder));
    if (stats?.isDirectory())
        return;
    if (stats)
        moveToKept(place, folder);
    external_node_fs_.mkdirSync((0,external_node_path_.join)(place.root, folder));
}
function writeBack(place, saved, planted) {
    const { path, link, mode } = saved;
    const file = (0,external_node_path_.join)(place.root, path);
    clearWay(place, path);
    const found = look(place, path);
    if (found.kind === 'file' && link === undefined)
        keep(place, path, found.content);
    else if (found.kind !== 'absent')
        moveToKept(place, path);
    if (link === undefined)
        replaceFile(file, planted ?? savedContent(place, saved), { mode });
    else
        external_node_fs_.symlinkSync(link, file);
}
/** Writes a saved file, or `planted`, back. Whatever stood in its place is kept. */
function reinstate(place, saved, planted) {
    try {
        writeBack(place, saved, planted);
    }
    catch (error) {
        if (codeOf(error) !== 'ENOSPC' || planted || saved.link !== undefined)
            throw error;
        // Moving and linking need no room for content. The run ends here, as the copy is now the file.
        const file = (0,external_node_path_.join)(place.root, saved.path);
        if (statOf(file))
            moveToKept(place, saved.path);
        external_node_fs_.linkSync(copyOf(place, saved), file);
        throw error;
    }
}
/** Removes what a kill in the middle of `reinstate` left. */
function dropStaged({ root }, { path }) {
    const staged = stagingPath((0,external_node_path_.join)(root, path));
    if (statOf(staged))
        external_node_fs_.rmSync(staged);
}

;// CONCATENATED MODULE: ./.build/system/leftovers.js
/** What the tests leave in the tree when a run does not reach its closing, unmutated run. */








const LARGEST_OUTPUT = 2 ** 30;
/** Some file systems keep times in steps of two seconds. */
const CLOCK_SLACK_MS = 2000;
/** Sentences that the next restore says if this run is killed. */
const noticeFile = (place) => (0,external_node_path_.join)(snapshotFolder(place), 'notices');
/**
 * Probes name the run's private folder, and so does all that is built from them. A log that only
 * names the tests' temporary folder, `t` inside it, is no build output.
 */
function holdsMark(content, mark) {
    const name = SCRATCH_PREFIX + mark;
    for (let at = content.indexOf(name); at >= 0; at = content.indexOf(name, at + 1)) {
        const end = at + name.length;
        if (!/^[\\/]+t\b/.test(content.toString('latin1', end, end + 8)))
            return true;
    }
    return false;
}
function describeDoubt(place, files) {
    return `Either you or the tests changed ${namePaths(files.map(({ path }) => path))}, so that is left as it is. The earlier version is in ${keptFolder(place)}.`;
}
function isBuiltBy(file, { mark, began }) {
    try {
        const stats = statOf(file);
        if (!stats?.isFile() || stats.size > LARGEST_OUTPUT)
            return false;
        return stats.ctimeMs >= began - CLOCK_SLACK_MS && holdsMark(external_node_fs_.readFileSync(file), mark);
    }
    catch {
        return false; // What we cannot read, our tests did not write.
    }
}
/** Moves what was built from planted files out of the tree. The user's own files never are. */
async function sweepBuildOutput(place, run, spared = []) {
    const own = new Set([...readIndex(place).map(({ path }) => path), ...spared]);
    if (own.size === 0)
        return [];
    const built = (await listFiles(place.root, ['--cached', '--others', '--exclude=node_modules'])).filter((path) => !own.has(path) && isBuiltBy((0,external_node_path_.join)(place.root, path), run));
    for (const path of built)
        moveToKept(place, path);
    if (built.length === 0)
        return [];
    return [
        `Moved ${namePaths(built)} to ${keptFolder(place)}: built from bugbait's changes. Build again before you use the project.`,
    ];
}
/** After a kill, anyone may have changed a file since. Only the run's mark proves that it did. */
function reviewSnapshot(place, { mark }, spared) {
    const notes = readText(noticeFile(place))?.split('\n').filter(Boolean) ?? [];
    const { freshen } = freshener();
    const built = [];
    const doubtful = [];
    for (const saved of readIndex(place)) {
        const found = spared.includes(saved.path) ? undefined : difference(place, saved);
        if (!found)
            continue;
        dropStaged(place, saved);
        if (found.kind === 'file' && holdsMark(found.content, mark)) {
            reinstate(place, saved);
            built.push(saved.path);
        }
        else {
            keep(place, saved.path, savedContent(place, saved));
            doubtful.push(saved);
        }
    }
    for (const path of built)
        freshen((0,external_node_path_.join)(place.root, path));
    if (built.length > 0)
        notes.push(`Put back ${namePaths(built)}: built from bugbait's changes.`);
    if (doubtful.length > 0)
        notes.push(describeDoubt(place, doubtful));
    return notes;
}

;// CONCATENATED MODULE: ./.build/system/planter.js







function writeError(path, error) {
    const remedy = codeOf(error) === 'ENOSPC'
        ? 'Free some disk space.'
        : 'Make its folder and the git directory writable.';
    return new UserError(`Could not write ${path}; your version of it is safe. ${remedy} ${messageOf(error)}`);
}
function createPlanter(place, { remember, freshen } = freshener()) {
    const entries = new Map();
    function write({ source, text }) {
        const { path } = source;
        const file = (0,external_node_path_.join)(place.root, path);
        const content = encodeSource(source, text);
        const earlier = entries.get(path);
        if (!earlier) {
            const same = !crossesLink(place.root, path) &&
                external_node_fs_.existsSync(file) &&
                external_node_fs_.readFileSync(file).equals(encodeSource(source, source.text));
            if (!same)
                throw new UserError(`${path} changed during the run. It is left as it is; run bugbait again.`);
            remember(file);
        }
        else if (earlier.ours.at(-1) === hashOf(content) && external_node_fs_.existsSync(file))
            return;
        try {
            entries.set(path, journalAndWrite(place, path, content, earlier));
            freshen(file);
        }
        catch (error) {
            throw writeError(path, error);
        }
    }
    return {
        plant(versions) {
            const wanted = new Set(versions.map(({ source }) => source.path));
            const conflicts = [];
            for (const [path, entry] of entries) {
                if (wanted.has(path) && isOurs(place, entry))
                    continue;
                const conflict = undo(place, entry, freshen);
                entries.delete(path);
                if (conflict)
                    conflicts.push(conflict);
            }
            if (conflicts.length > 0)
                throw new UserError(conflicts.map(describeConflict).join('\n'));
            versions.forEach(write);
        },
    };
}
/** Undoes all that the journal holds, whichever run wrote it. */
function restoreJournal(place) {
    const { remember, freshen } = freshener();
    const restored = { paths: [], conflicts: [] };
    for (const entry of readJournal(place)) {
        const file = (0,external_node_path_.join)(place.root, entry.path);
        if (external_node_fs_.existsSync(file))
            remember(file);
        const conflict = undo(place, entry, freshen);
        if (conflict)
            restored.conflicts.push(conflict);
        else
            restored.paths.push(entry.path);
    }
    external_node_fs_.rmSync((0,external_node_path_.join)(place.state, 'journal'), { recursive: true, force: true });
    return restored;
}

;// CONCATENATED MODULE: ./.build/system/session.js













function session_placeOf({ root, gitDir }) {
    return { root, state: (0,external_node_path_.join)(gitDir, 'bugbait') };
}
const recordFile = ({ state }) => (0,external_node_path_.join)(state, 'run.json');
/** Whether a run is using this checkout, or was killed in it. Writes nothing. */
function hasRunState({ state }) {
    return listFolder(state).some((name) => /^(journal|run\.json|\d+\.lock)$/.test(name));
}
function readRecord(place) {
    try {
        return JSON.parse(readText(recordFile(place)) ?? '');
    }
    catch {
        return undefined;
    }
}
function removeState(place, record) {
    if (record && (0,external_node_path_.basename)(record.copies).startsWith(COPIES_PREFIX))
        removeTree(record.copies);
    // The record goes first: without it, half a snapshot is never read.
    external_node_fs_.rmSync(recordFile(place), { force: true });
    removeTree(snapshotFolder(place));
}
async function recover(place, note) {
    const restored = restoreJournal(place);
    const { paths, conflicts } = restored;
    if (paths.length > 0)
        note(`Restored ${namePaths(paths)}, left changed by a run that was killed.`);
    for (const conflict of conflicts)
        note(describeConflict(conflict));
    const record = readRecord(place);
    if (record) {
        const spared = conflicts.map(({ path }) => path);
        reviewSnapshot(place, record, spared).forEach((sentence) => note(sentence));
        (await sweepBuildOutput(place, record, spared)).forEach((sentence) => note(sentence));
        // Newer than any build output that was put back.
        touchAll(paths.map((path) => (0,external_node_path_.join)(place.root, path)));
    }
    removeState(place, record);
    return restored;
}
function touchAll(files) {
    const { remember, freshen } = freshener();
    for (const file of files.filter((one) => external_node_fs_.existsSync(one))) {
        remember(file);
        freshen(file);
    }
}
function stateError({ state }, error) {
    if (error instanceof UserError)
        return error;
    return new UserError(`Could not write in ${state} or the temporary folder. Make both writable, or free some disk space. ${messageOf(error)}`);
}
/** Locks the checkout and undoes what a killed run left; however `work` ends, restores again. */
async function withSession(repository, work, note) {
    const place = session_placeOf(repository);
    const scratch = (0,external_node_path_.join)(external_node_fs_.realpathSync.native((0,external_node_os_namespaceObject.tmpdir)()), SCRATCH_PREFIX + RUN_MARK);
    const release = await acquireLock(place.state, scratch).catch((error) => {
        throw stateError(place, error);
    });
    try {
        const restored = await recover(place, note);
        const record = { mark: RUN_MARK, began: Date.now(), copies: copiesFolder(place.root) };
        try {
            replaceFile(recordFile(place), JSON.stringify(record));
            external_node_fs_.mkdirSync(scratch, { mode: 0o700 });
        }
        catch (error) {
            throw stateError(place, error);
        }
        const session = { place, scratch, restored, tainted: false, closers: [] };
        try {
            return await work(session);
        }
        catch (error) {
            session.tainted = true;
            throw codeOf(error) === 'ENOSPC' ? stateError(place, error) : error;
        }
        finally {
            // First, since on a full disk it makes room.
            removeTree(scratch);
            for (const conflict of restoreJournal(place).conflicts)
                note(describeConflict(conflict));
            if (session.tainted)
                for (const line of await sweepBuildOutput(place, record))
                    note(line);
            for (const close of session.closers)
                await close();
            if (!session.damaged)
                removeState(place, record);
        }
    }
    finally {
        release();
    }
}

;// CONCATENATED MODULE: ./.build/system/copy-environment.js
/** The environment that leads the tests to the copy, and not back to the checkout. */







const SITE_FOLDERS = 'import site; print(*site.getsitepackages(), site.getusersitepackages(), sep="\\n")';
/** The folders that one file in site-packages makes importable. */
function importFolders(file) {
    if (file.endsWith('.pth'))
        return readText(file)?.split(/\r?\n/) ?? [];
    if (!/__editable__.*\.py$/.test(file))
        return [];
    const mapping = /^MAPPING\b.*/m.exec(readText(file) ?? '')?.[0] ?? '';
    return [...mapping.matchAll(/'\w+': '([^']+)'/g)].map(([, path = '']) => (0,external_node_path_.dirname)(path.replaceAll('\\\\', '\\')));
}
/** Editable installs of the checkout, in a Python that lives outside it. */
async function editableFolders(env, root) {
    const python = findProgram('python', env.PATH) ?? findProgram('python3', env.PATH);
    if (!python)
        return [];
    const options = { env, timeout: 10_000, cwd: env.TMPDIR };
    const asked = (0,external_node_util_namespaceObject.promisify)(external_node_child_process_.execFile)(python, ['-B', '-c', SITE_FOLDERS], options);
    const { stdout } = await asked.catch(() => ({ stdout: '' }));
    return stdout
        .split(/\r?\n/)
        .filter(Boolean)
        .flatMap((site) => listFolder(site).flatMap((name) => importFolders((0,external_node_path_.join)(site, name))))
        .filter((folder) => isInside(root, folder));
}
async function copyEnvironment(original, root, copy) {
    const moved = (text) => repoint(text, root, copy.root);
    const env = Object.fromEntries(Object.entries(original).map(([name, value]) => [name, value && moved(value)]));
    const editable = (await editableFolders(env, root)).map(moved);
    if (editable.length > 0) {
        env.PYTHONPATH = [env.PYTHONPATH, ...editable].filter(Boolean).join(external_node_path_.delimiter);
    }
    // Cargo would take a mutant's build in a shared folder for the checkout's own.
    const shared = original.CARGO_TARGET_DIR ?? original.CARGO_BUILD_TARGET_DIR;
    if (shared || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, 'Cargo.toml'))) {
        env.CARGO_TARGET_DIR = (0,external_node_path_.join)(copy.root, 'target');
    }
    return env;
}

;// CONCATENATED MODULE: ./.build/system/environment.js


/** What the runner gives an action and not a `run:` step, and what an outer test runner leaves. */
const NOT_FOR_TESTS = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|CACHE|RESULTS|ID_TOKEN)_|NODE_TEST_CONTEXT$)/;
/** Through these files a step sets its outputs and summary, and later steps' environment. */
const RUNNER_FILES = /^GITHUB_(OUTPUT|ENV|PATH|STEP_SUMMARY|STATE)$/;
/** The environment of every test run. `scratch` is removed when bugbait ends. */
function testEnvironment(scratch, temporary) {
    const env = { TMPDIR: temporary, TMP: temporary, TEMP: temporary };
    const token = process.env['INPUT_GITHUB-TOKEN'];
    for (const [name, value] of Object.entries(process.env)) {
        if (NOT_FOR_TESTS.test(name) || HOOK_VARIABLES.test(name) || (token && value === token))
            continue;
        // Windows spells it Path, and a copy of its environment is no longer case-blind.
        const key = process.platform === 'win32' ? name.toUpperCase() : name;
        env[key] ??= RUNNER_FILES.test(name) ? (0,external_node_path_.join)(scratch, name) : value;
    }
    // Keeps test runners out of watch mode, and from writing new snapshots.
    env.CI ||= 'true';
    return env;
}

;// CONCATENATED MODULE: ./.build/system/tree-guard.js
/**
 * Undoes what a test run does to the user's files. A person may be editing them meanwhile, so a
 * change is blamed on the tests only when it comes back in a second run.
 */







/** A file that the tests were caught writing this often costs no more second runs. */
const HABIT = 2;
const pathsOf = (changes) => changes.map(({ saved }) => saved.path);
async function guardTree(place, options) {
    const { attended, disposable, note } = options;
    const { freshen } = options.freshener;
    const fileOf = ({ path }) => (0,external_node_path_.join)(place.root, path);
    const snapshot = takeSnapshot(place, await userFiles(place.root));
    const files = new Map(snapshot.files.map((saved) => [saved.path, saved]));
    const blames = new Map();
    let disturbances = 0;
    let usual;
    if (snapshot.tooLarge.length > 0) {
        note(`Too large to put back if the tests change them: ${namePaths(snapshot.tooLarge)}.`);
    }
    function findChanges(plantings) {
        return [...files.values()].flatMap((saved) => {
            const planted = plantings.get(saved.path);
            const found = difference(place, saved, planted);
            return found ? [{ saved, found, planted }] : [];
        });
    }
    function mayBeAnEdit({ saved, found, planted }) {
        if (!attended || saved.link !== undefined || found.kind === 'other')
            return false;
        if (found.kind === 'file' && planted)
            return true;
        if (found.kind === 'file' && holdsMark(found.content, RUN_MARK))
            return false;
        return (blames.get(saved.path) ?? 0) < HABIT;
    }
    function putBack(changes) {
        const failures = [];
        for (const { saved, planted } of changes) {
            try {
                reinstate(place, saved, planted);
                freshen(fileOf(saved));
            }
            catch (error) {
                failures.push(error);
            }
            blames.set(saved.path, (blames.get(saved.path) ?? 0) + 1);
        }
        if (failures.length > 0)
            throw failures[0];
        if (changes.length === 0)
            return;
        const did = `The tests changed or deleted ${namePaths(pathsOf(changes))}`;
        note(disposable
            ? `${did} in the copy; bugbait undid that.`
            : `${did}; bugbait undid that, and keeps what they wrote in ${keptFolder(place)}. With isolate, the tests run in a copy.`);
    }
    function setAside({ saved, found, planted }) {
        const { path, mode } = saved;
        const file = fileOf(saved);
        if (found.kind !== 'file') {
            reinstate(place, saved, planted);
            return { saved, giveBack: () => external_node_fs_.rmSync(file), drop: () => undefined };
        }
        const kept = keep(place, path, found.content);
        if (planted) {
            // The journal's entry for this file is taken, so a kill must leave word of the edit.
            external_node_fs_.appendFileSync(noticeFile(place), `An edit to ${path} is kept at ${kept}.\n`);
            reinstate(place, saved, planted);
            const giveBack = () => replaceFile(file, found.content, { mode: found.mode });
            return { saved, giveBack, drop: () => undefined };
        }
        const entry = journalAndWrite(place, path, savedContent(place, saved));
        external_node_fs_.chmodSync(file, mode);
        freshen(file);
        return { saved, giveBack: () => undo(place, entry, freshen), drop: () => forget(place, path) };
    }
    /** Takes the files as they now are for the user's own. */
    function adopt(edited) {
        for (const { path, id } of edited) {
            const saved = save(place, path, id);
            if (saved)
                files.set(path, saved);
            else
                files.delete(path);
        }
        if (edited.length > 0)
            writeIndex(place, files.values());
    }
    /** With no second run to tell who changed these, both versions are saved. */
    function leaveInDoubt(doubtful) {
        for (const saved of doubtful)
            keep(place, saved.path, savedContent(place, saved));
        if (doubtful.length > 0)
            note(describeDoubt(place, doubtful));
        adopt(doubtful);
    }
    async function watch(planted, run) {
        const attempt = async () => (await Promise.allSettled([run()]))[0];
        // Build output that was put back must not look newer than the sources that are planted.
        const outdateBuilds = () => planted.forEach((_, path) => freshen(fileOf({ path })));
        const isUnplanted = ({ path }) => !planted.has(path);
        let result = await attempt();
        const changes = findChanges(planted);
        if (changes.length > 0)
            disturbances += 1;
        const finished = result.status === 'fulfilled';
        const suspects = new Set(changes.filter((change) => mayBeAnEdit(change) && (finished || change.found.kind === 'file')));
        putBack(changes.filter((change) => !suspects.has(change)));
        if (!finished)
            leaveInDoubt([...suspects].map(({ saved }) => saved).filter(isUnplanted));
        else if (suspects.size > 0) {
            const aside = [...suspects].map(setAside);
            outdateBuilds();
            result = await attempt();
            const again = findChanges(planted);
            const suspected = new Set(pathsOf(aside));
            // An edit that first shows now is left for the next run to judge.
            putBack(again.filter((change) => suspected.has(change.saved.path) || !mayBeAnEdit(change)));
            const returned = new Set(pathsOf(again));
            for (const { saved, drop, giveBack } of aside)
                (returned.has(saved.path) ? drop : giveBack)();
            external_node_fs_.rmSync(noticeFile(place), { force: true });
            const edits = aside.filter(({ saved }) => !returned.has(saved.path) && isUnplanted(saved));
            if (result.status === 'rejected')
                leaveInDoubt(edits.map(({ saved }) => saved));
            else if (edits.length > 0) {
                // Tests that write a file only once look like a person, so the earlier version is kept too.
                for (const { saved } of edits)
                    keep(place, saved.path, savedContent(place, saved));
                adopt(edits.map(({ saved }) => saved));
                note(`${namePaths(pathsOf(edits))} changed during the run, and not again in a repeat, so that is taken for your edit and stays. The earlier version is in ${keptFolder(place)}.`);
            }
        }
        if (changes.length > 0)
            outdateBuilds();
        usual ??= new Set(await userFiles(place.root));
        return result;
    }
    async function nameNewFiles() {
        if (!usual)
            return;
        const added = (await userFiles(place.root)).filter((path) => !usual?.has(path));
        if (added.length === 0)
            return;
        note(`New files appeared while mutants ran: ${namePaths(added)}. Delete any that are not yours.`);
    }
    return { watch, nameNewFiles, disturbances: () => disturbances };
}

;// CONCATENATED MODULE: ./.build/system/workspace.js










const inCi = () => !/^(|0|false)$/i.test(process.env.CI ?? '');
async function openWorkspace(session, { isolate, worker = 0, note }) {
    const scratch = worker === 0 ? session.scratch : (0,external_node_path_.join)(session.scratch, `w${worker}`);
    const temporary = (0,external_node_path_.join)(scratch, 't');
    (0,external_node_fs_.mkdirSync)(temporary, { recursive: true });
    const env = {
        ...testEnvironment(scratch, temporary),
        BUGBAIT_WORKER: String(worker),
        BUGBAIT_SLOT: undefined,
    };
    const place = isolate ? await makeCopy(session.place.root, worker) : session.place;
    const times = freshener();
    const planter = createPlanter(place, times);
    const attended = !isolate && !inCi();
    const guard = await guardTree(place, { attended, disposable: isolate, freshener: times, note });
    if (!isolate)
        session.closers.push(guard.nameNewFiles);
    return {
        root: place.root,
        scratch,
        env: isolate ? await copyEnvironment(env, session.place.root, place) : env,
        disturbances: guard.disturbances,
        async runWith(versions, run) {
            if (!isolate)
                session.tainted = true;
            planter.plant(versions);
            const planted = versions.map(({ source, text }) => [source.path, encodeSource(source, text)]);
            const result = await guard.watch(new Map(planted), run).catch((error) => {
                session.damaged = !isolate;
                throw new UserError(`Could not undo all that the tests did to your files; bugbait has the earlier versions. Free some disk space or make the folders writable, then run \`bugbait restore\`. ${messageOf(error)}`);
            });
            if (result.status === 'rejected')
                throw result.reason;
            // An unmutated run has rebuilt whatever held a mutant.
            if (!isolate && versions.length === 0)
                session.tainted = false;
            return result.value;
        },
    };
}

;// CONCATENATED MODULE: ./.build/commands/groups.js





/** Sorts mutants by the command that judges them: one per file under `{file}`, or per project. */
function groupByCommand(mutants, grouping) {
    const { place, cmd, host } = grouping;
    const cwd = (0,external_node_path_.join)(place.root, place.directory);
    const announced = new Set();
    function commandFor(path) {
        const file = external_node_path_.posix.relative(`/${place.directory}`, `/${path}`);
        if (cmd)
            return cmd.replace(/(["']?)\{file\}\1/g, () => quoteWord(file.replace(/^-/, './-')));
        const detected = detectCommand(cwd, file, targetOf(grouping, path).language);
        if (!detected) {
            throw new UserError(`Found no test command for ${path}. Give one with cmd, or leave the file out with exclude.`);
        }
        const { command, evidence } = detected;
        if (!announced.has(command))
            host.log(`Test command: ${command} (detected from ${evidence})`);
        announced.add(command);
        return command;
    }
    const files = groupBy(mutants, ({ file }) => file);
    return [...groupBy(files.keys(), commandFor)].map(([command, paths]) => ({
        command,
        suites: resolveSuites(command, cwd),
        mutants: paths.flatMap((path) => files.get(path) ?? []),
    }));
}

;// CONCATENATED MODULE: ./.build/mutate/generated.js
/** The comments before the first code. A generator's own source has the same words further down. */
const HEADER = /^(\s*(<\?php|(\/\/|#).*|\/\*[^]*?\*\/|"""[^]*?"""))*/;
const MARKER = /^[\s/*#!"]*(@generated\b|<auto-?generated\b)/m;
const CLAIM = /^[\s/*#!"]*((this|the) (\w+ )?(file|code|module|class) (is|was|has been) |code |file )?(auto-?|automatically |machine[- ])?generated\b/im;
const WARNING = /\b(do not|don't) (edit|modify)\b/i;
function hasGeneratedHeader(text) {
    const header = HEADER.exec(text.slice(0, 4000))?.[0] ?? '';
    return MARKER.test(header) || (CLAIM.test(header) && WARNING.test(header));
}
/** Nearly all of it is long lines of code. A hand-written file with one long string is not. */
function isMinified({ path, text }) {
    if (!/\.[cm]?js$/.test(path))
        return false;
    const lines = text.split('\n');
    const long = lines.filter((line) => line.length > 500).join('');
    if (long.length < 0.9 * text.length || lines.some((line) => /^\s+\w.*[;{]\s*$/.test(line))) {
        return false;
    }
    const punctuation = long.length - long.replace(/[();=]/g, '').length;
    return punctuation > 0.05 * long.length;
}
/**
 * Why a file is left out, given the `linguist-` attributes that git has for it. One that is
 * turned off says that people wrote the file, whatever it looks like.
 */
function whyNotWritten(source, attributes = new Map()) {
    if (attributes.get('linguist-vendored'))
        return 'vendored';
    const declared = attributes.get('linguist-generated');
    if (declared !== undefined)
        return declared ? 'generated' : undefined;
    if (hasGeneratedHeader(source.text))
        return 'generated';
    return isMinified(source) ? 'minified' : undefined;
}

;// CONCATENATED MODULE: ./.build/operators/operator.js

function partnerOf(token, pairs) {
    const text = token?.text.replace(/\s+/g, ' ');
    const pair = pairs.find(([one, other]) => text === one || text === other);
    return pair?.find((member) => member !== text);
}
/** Replaces a token with its partner, if it has one. */
function exchange(token, pairs) {
    const partner = partnerOf(token, pairs);
    return token && partner ? [{ shown: replace(token, partner) }] : [];
}
function present(rewrite) {
    return rewrite ? [rewrite] : [];
}

;// CONCATENATED MODULE: ./.build/operators/arithmetic.js

const INVERSES = [
    ['+', '-'],
    ['*', '/'],
    ['+=', '-='],
];
const arithmetic = {
    name: 'arithmetic',
    rewrites: { arithmetic: ({ parts }) => exchange(parts.operator, INVERSES) },
};

;// CONCATENATED MODULE: ./.build/operators/body.js

/** A last resort: `redundant.ts` keeps it only in a new function that has no finer mutant. */
const body = {
    name: 'body',
    rewrites: { body: (site, { spelling }) => present(spelling.emptyBody?.(site)) },
};

;// CONCATENATED MODULE: ./.build/operators/branch.js


/** Forcing a literal changes nothing one way, and repeats `constant` the other. */
function isLiteral(node, { sitesAt }) {
    return sitesAt(node, 'boolean').length + sitesAt(node, 'number').length > 0;
}
/** Whether `logic` or `comparison` already negates the whole of this condition. */
function isNegatedElsewhere(node, { sitesAt, spelling }) {
    const [only, ...chained] = sitesAt(node, 'comparison');
    const hasOpposite = partnerOf(only?.parts.operator, spelling.opposites) !== undefined;
    return sitesAt(node, 'negation').length > 0 || (hasOpposite && chained.length === 0);
}
const branch = {
    name: 'branch',
    rewrites: {
        condition({ node }, code) {
            if (isLiteral(node, code))
                return [];
            return code.spelling.booleans.map((literal, index) => ({
                shown: replace(node, literal),
                written: replace(node, code.spelling.force(node.text, index === 0)),
            }));
        },
        loopCondition({ node }, code) {
            if (isLiteral(node, code) || isNegatedElsewhere(node, code))
                return [];
            return [{ shown: replace(node, code.spelling.negate(node.text)) }];
        },
    },
};

;// CONCATENATED MODULE: ./.build/operators/comparison.js

const BOUNDARIES = [
    ['<', '<='],
    ['>', '>='],
];
const comparison = {
    name: 'comparison',
    rewrites: {
        comparison: ({ parts }, { spelling }) => exchange(parts.operator, [...BOUNDARIES, ...spelling.opposites]),
        range: ({ parts }, { spelling }) => exchange(parts.operator, spelling.ranges ?? []),
    },
};

;// CONCATENATED MODULE: ./.build/operators/constant.js


/** Each captures a prefix, the digits and a suffix such as `n`, `j`, `UL` or `f32`. */
const INTEGERS = [
    { radix: 16, marker: '0x', form: /^(0x)([\da-f]+)((?:[g-oq-z]\w*)?)$/i },
    { radix: 2, marker: '0b', form: /^(0b)([01]+)([a-z]\w*|)$/i },
    { radix: 8, marker: '0o', form: /^(0o|0(?=0*[1-7]))([0-7]+)([a-df-z]\w*|)$/i },
    { radix: 10, marker: '', form: /^()(\d+)([a-df-z][a-z]*\d*|)$/i },
];
const FLOAT = /^([\d.]+(?:e[+-]?\d+)?)([a-z]+\d*|)$/i;
/** 1 becomes 0 and any other n becomes n + 1, in the same base and of the same type. */
function neighbourOf(literal) {
    const plain = literal.replace(/[_']/g, '');
    for (const { radix, marker, form } of INTEGERS) {
        const [, prefix, digits, suffix] = form.exec(plain) ?? [];
        if (!digits)
            continue;
        const value = BigInt(marker + digits);
        const next = (value === 1n ? 0n : value + 1n).toString(radix);
        return `${prefix}${/[A-F]/.test(digits) ? next.toUpperCase() : next}${suffix}`;
    }
    const [, digits, suffix] = FLOAT.exec(plain) ?? [];
    const value = Number(digits);
    // Fifteen digits hide the noise of binary fractions: 0.14 + 1 is 1.1400000000000001.
    const next = value === 1 ? 0 : Number((value + 1).toPrecision(15));
    if (!(value < 1e15) || next === value)
        return undefined;
    return `${Number.isInteger(next) ? next.toFixed(1) : next}${suffix}`;
}
const constant = {
    name: 'constant',
    rewrites: {
        boolean: ({ node }, { spelling }) => exchange(node, [spelling.booleans]),
        number({ node }) {
            const neighbour = neighbourOf(node.text);
            return neighbour ? [{ shown: replace(node, neighbour) }] : [];
        },
    },
};

;// CONCATENATED MODULE: ./.build/operators/deletion.js

function remove(site, { spelling }) {
    return [{ shown: replace(site.node, ''), written: replace(site.node, spelling.omit(site)) }];
}
const deletion = { name: 'deletion', rewrites: { call: remove, raise: remove } };

;// CONCATENATED MODULE: ./.build/operators/logic.js

const logic = {
    name: 'logic',
    rewrites: {
        // Only the token changes, as in a slip of the hand, so `a or b and c` regroups as it reads.
        logic: ({ parts }, { spelling }) => exchange(parts.operator, spelling.logic),
        optional: (site, { spelling }) => present(spelling.unguard?.(site)),
        fallback: (site, { spelling }) => present(spelling.dropFallback?.(site)),
        negation({ parts: { operator } }, { text }) {
            if (!operator)
                return [];
            let end = operator.endIndex;
            while (text[end] === ' ' || text[end] === '\t')
                end += 1;
            return [{ shown: { start: operator.startIndex, end, text: '' } }];
        },
    },
};

;// CONCATENATED MODULE: ./.build/operators/loop.js


const loop = {
    name: 'loop',
    rewrites: {
        // Inside a switch, `break` does not leave the loop, so the two are not opposites.
        jump: (site, { spelling }) => enclosing(site, 'loop', 'switch')?.role === 'loop'
            ? exchange(site.node, [spelling.jumps])
            : [],
    },
};

;// CONCATENATED MODULE: ./.build/operators/regex-tokens.js
// Splits a regex, as it is spelled in source code, into tokens. It takes the syntax that the
// common flavours share, and leaves the rest in tokens that nothing changes.
const KINDS = ['comment', 'anchor', 'set', 'shorthand', 'open', 'quantifier', 'other'];
const ESCAPED = String.raw `[pPNxuk]\{[^}]*\}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|[pPc]\w|\d+|[^]`;
/** The syntax of an escape. In a string with escapes of its own, the backslash may be doubled. */
function escapeOf(escaped) {
    const single = String.raw `\\(?!\\)(?:${ESCAPED})`;
    return escaped
        ? String.raw `\\\\(?:\\[^]|(?!\\)(?:${ESCAPED}))|${single}`
        : String.raw `\\\\|${single}`;
}
function tokenize(pattern, escaped, verbose) {
    const escape = escapeOf(escaped);
    const slash = escaped ? String.raw `\\\\` : String.raw `\\`;
    const syntax = {
        comment: String.raw `\(\?#[^)]*\)|\(\?[a-zA-Z-]+\)${verbose ? String.raw `|#.*|\s+` : ''}`,
        anchor: String.raw `[$^]|${slash}[AzZb]`,
        // Looking ahead and referring back forbids backtracking, which an unclosed set would make slow.
        set: String.raw `\[(?=(?<members>\^?\]?(?:${escape}|\[:\^?\w+:\]|[^\]\\])*))\k<members>\]|\[\^\]`,
        shorthand: String.raw `(?:${slash}|\\)[dwsDWS]`,
        open: String.raw `\((?:\*[^)]*|\?(?:P?<[\w-]+>|'\w+'|<?[=!]|[a-zA-Z-]*:|[^]))?`,
        quantifier: String.raw `(?:[*+?]|\{\d+(?:,\d*)?\})[?+]?`,
        other: String.raw `${slash}Q[^]*?(?:${slash}E|$)|#\{[^}]*\}|${escape}|[^]`,
    };
    const token = new RegExp(KINDS.map((kind) => `(?<${kind}>${syntax[kind]})`).join('|'), 'gu');
    return [...pattern.matchAll(token)]
        .map(({ 0: text, index: start, groups }) => ({
        kind: KINDS.find((kind) => groups[kind] !== undefined),
        text,
        start,
    }))
        .filter(({ kind }) => kind !== 'comment');
}
/** The characters, ranges and escapes between a set's brackets. */
function membersOf(inside, escaped) {
    const one = `(?:${escapeOf(escaped)}|[^])`;
    return inside.match(new RegExp(`${one}(?:-${one})?`, 'gu')) ?? [];
}

;// CONCATENATED MODULE: ./.build/operators/regex.js

const MOST_PER_PATTERN = 3;
/** Anything larger is a table of data. */
const LARGEST_SET = 100;
const LONGEST_PATTERN = 10_000;
const change = ({ start, text: old }, text) => ({
    start,
    end: start + old.length,
    text,
});
/** Whether only the brackets of groups lie between a token and that end of its alternative. */
function isAtEdge(tokens, index, step) {
    let next = index + step;
    while (step === 1 ? tokens[next]?.text === ')' : tokens[next]?.kind === 'open')
        next += step;
    return tokens[next] === undefined || tokens[next].text === '|';
}
function regex_anchors(tokens, { anchored }) {
    const isAnything = (at) => tokens[at]?.text === '.' && /^[*+]$/.test(textAt(at + 1));
    const textAt = (at) => tokens[at]?.text ?? '';
    const telling = tokens.filter(({ kind, text }, index) => {
        if (kind !== 'anchor' || tokens.length === 1)
            return false;
        if (tokens[index + 1]?.kind === 'quantifier')
            return false;
        if (text.endsWith('b'))
            return true;
        if (/[\^A]$/.test(text)) {
            const first = tokens[index + 1]?.kind === 'open' ? index + 2 : index + 1;
            return !(anchored && isAtEdge(tokens, index, -1)) && !isAnything(first);
        }
        const last = textAt(index - 1) === ')' ? index - 3 : index - 2;
        return anchored !== 'both' && !isAnything(last);
    });
    // Trailing rubbish is what validation most often lets through.
    const rank = ({ text }) => (/[$zZ]$/.test(text) ? 0 : text.endsWith('b') ? 2 : 1);
    return telling.sort((a, b) => rank(a) - rank(b)).map((token) => change(token, ''));
}
/** A quantifier that no longer allows one of the counts that it did. */
function regex_narrowed(quantifier) {
    const [, least, comma, most, mode] = /^\{(\d+)(,?)(\d*)\}(.?)$/.exec(quantifier) ?? [];
    if (!least)
        return quantifier.startsWith('*') ? `+${quantifier.slice(1)}` : '';
    if (Number(most) > Number(least))
        return `{${least},${Number(most) - 1}}${mode}`;
    return `{${Number(least) + 1}${most ? '' : comma}}${mode}`;
}
function quantifiers(tokens, { anchored, onlyTested }) {
    const edits = tokens.flatMap((token, index) => {
        const atom = tokens[index - 1];
        if (token.kind !== 'quantifier' || !atom || atom.kind === 'open')
            return [];
        const isLoose = (anchored !== 'both' && isAtEdge(tokens, index, 1)) ||
            (!anchored && isAtEdge(tokens, index - 1, -1));
        // Where there are many there is one, so `a+` is found in the same texts as `a`.
        if (onlyTested && isLoose && /^\+|,\d/.test(token.text))
            return [];
        const text = regex_narrowed(token.text);
        const touches = atom.start + atom.text.length === token.start && atom.text.length <= 20;
        const edit = change(token, text);
        // `\d+` → `\d` says more than `+` → nothing.
        return [touches ? { ...edit, start: atom.start, text: atom.text + text } : edit];
    });
    // A count is a stated rule, like the boundary of a comparison.
    const isCount = ({ text }) => Number(/\d,?\}.?$/.test(text));
    return edits.sort((a, b) => isCount(b) - isCount(a));
}
/** Whether the rest of a set may match what `member` does. Case may be ignored, so it is here. */
function mayCover(rest, member, escaped) {
    const plain = (text) => (escaped ? text.replaceAll('\\\\', '\\') : text);
    try {
        const [others, own] = [rest, member].map((text) => new RegExp(`[${plain(text)}]`, 'i'));
        const ascii = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
        const matched = ascii.filter((character) => own.test(character));
        if (matched.length === 0)
            return /\\[wWsSDpP]/.test(rest);
        return /\\[pP]/.test(rest) || matched.every((character) => others.test(character));
    }
    catch {
        return true;
    }
}
function classes(tokens, { escaped }) {
    const [narrowings, negations] = [[], []];
    for (const token of tokens) {
        const { kind, text } = token;
        if (kind === 'shorthand') {
            const opposite = /[dws]$/.test(text) ? text.toUpperCase() : text.toLowerCase();
            negations.push(change(token, opposite));
        }
        if (kind !== 'set')
            continue;
        const opening = text.startsWith('[^') ? '[^' : '[';
        const inside = text.slice(opening.length, -1);
        const members = membersOf(inside, escaped);
        // Flavours disagree about a leading `]` and about sets within sets.
        if (/^$|^\]|&&|--|(?<!\\)\[/.test(inside) || members.length > LARGEST_SET)
            continue;
        // `[\s\S]` is a way to write "anything".
        if (/^(\\+s\\+S|\\+S\\+s|\\+d\\+D|\\+w\\+W)$/.test(inside))
            continue;
        const without = (index) => members.toSpliced(index, 1).join('');
        const needed = members.findLastIndex((member, index) => /^[^^]/.test(without(index)) &&
            membersOf(without(index), escaped).length === members.length - 1 &&
            !mayCover(without(index), member, escaped));
        if (needed >= 0)
            narrowings.push(change(token, `${opening}${without(needed)}]`));
        else
            negations.push(change(token, `${opening === '[' ? '[^' : '['}${inside}]`));
    }
    // Almost any test notices a negation, so those come last.
    return [...narrowings, ...negations];
}
const regex = {
    name: 'regex',
    rewrites: {
        pattern({ node }, { spelling, text }) {
            const pattern = spelling.patternIn?.(node);
            if (!pattern || pattern.end - pattern.start > LONGEST_PATTERN)
                return [];
            const source = text.slice(pattern.start, pattern.end);
            const verbose = pattern.verbose ?? source.includes('\n');
            const tokens = tokenize(source, pattern.escaped, verbose || /\(\?[a-z]*x/.test(source));
            const inTurn = [regex_anchors, quantifiers, classes]
                .flatMap((kind) => kind(tokens, pattern).map((edit, turn) => ({ edit, turn })))
                .sort((a, b) => a.turn - b.turn);
            // Any line of a long pattern may be the changed one; `redundant.ts` limits the whole.
            const taken = new Map();
            return inTurn.flatMap(({ edit: { start, end, text } }) => {
                const line = source.slice(0, start).lastIndexOf('\n');
                taken.set(line, (taken.get(line) ?? 0) + 1);
                if (taken.get(line) > MOST_PER_PATTERN)
                    return [];
                return [{ shown: { start: pattern.start + start, end: pattern.start + end, text } }];
            });
        },
    },
};

;// CONCATENATED MODULE: ./.build/operators/return.js

const return_emptyReturn = {
    name: 'return',
    rewrites: {
        returned(site, { spelling, sitesAt }) {
            // `constant` flips a boolean, and few callers could tell none from false.
            if (sitesAt(site.node, 'boolean').length > 0)
                return [];
            return present(spelling.emptyReturn(site));
        },
    },
};

;// CONCATENATED MODULE: ./.build/operators/string.js

const string = {
    name: 'string',
    rewrites: {
        string({ node }, { spelling, sitesAt }) {
            const empty = sitesAt(node, 'pattern').length > 0 ? undefined : spelling.emptyString?.(node);
            return empty === undefined ? [] : [{ shown: replace(node, empty) }];
        },
    },
};

;// CONCATENATED MODULE: ./.build/operators/swap.js

const swap = {
    name: 'swap',
    rewrites: { callee: ({ node }, { spelling }) => exchange(node, spelling.callees) },
};

;// CONCATENATED MODULE: ./.build/operators/index.js












/** Of two operators that make the same mutant, the earlier names it. */
const OPERATORS = [
    comparison,
    arithmetic,
    logic,
    constant,
    return_emptyReturn,
    swap,
    loop,
    branch,
    deletion,
    regex,
    body,
    string,
];

;// CONCATENATED MODULE: ./.build/mutate/arid-names.js
/** `self._auditLog.Info` as `self.audit_log.info`, so that one pattern fits every naming style. */
function words(name) {
    return name
        .replace(/([a-z\d])([A-Z])/g, '$1_$2')
        .replace(/(?<=^|\.)[_$@#*&]+|_+(?=\.|$)/g, '')
        .toLowerCase();
}
const LOGGER = String.raw `(^|\.)((\w+_)?logger|log|logging|slog|klog|glog|logrus|zap|console|tracing)`;
const LEVEL = '(trace|debug|verbose|fine[rs]?t?|info|information|notice|success|warn|warning|error|severe|exception|critical|fatal|panic|log|print)';
const LOG_CALL = new RegExp(String.raw `${LOGGER}\.(\w+\.)*(log_|at_)?${LEVEL}(f|ln|w|_s|_context|_attrs)?(\.(?!push$|append$)|$)|^log_?(trace|debug|info|warn|warning|error)$`);
const LOG_TEST = new RegExp(String.raw `${LOGGER}\.(\w+\.)*((is_)?(${LEVEL}_|level_)?enabled(_for)?|is_loggable|(trace|debug|info)\?)$|^log_enabled$`);
/** These end the program or unwind it. Loggers that spell them in lower case only write. */
const EXITS = /(^|\.)(Fatal|D?Panic|Exit)/;
const COUNTING = '(inc|incr|increment|decr|decrement|gauge|histogram|timing|observe)';
const MEASURING = new RegExp([
    String.raw `(^|\.)(statsd|dogstatsd)(_client)?\.\w+$`,
    String.raw `(^|\.)(metrics|telemetry|meter_registry)\.(\w+\.)*(${COUNTING}(_\w+)?|dec)$`,
    String.raw `\.(labels|with_label_values)\.(inc|dec|add|set|observe)$`,
    String.raw `(histogram|latency|_seconds)\.observe$`,
    String.raw `(^|[._])span\.(set_(attributes?|tag|status)|add_event|record_(exception|error))$`,
    String.raw `(^|\.)tracer\.(start(_active|_as_current)?(_span)?|trace)$`,
    String.raw `(^|\.)(pbar|progress_?bar|spinner|tqdm)\.(update|tick|inc|increment|advance|set_(description|postfix|message)|start|stop|succeed|finish|write)$`,
].join('|'));
const SHARED_CALLS = [
    ['logging', LOG_CALL],
    ['logging', MEASURING],
    ['timing', /^((time|thread|asyncio|trio|anyio|gevent|kernel|timers)\.)?(u|nano)?sleep(_ms)?$/],
    ['capacity', /\.ensure_capacity$/],
    ['unreachable', /(^|\.)assert_(never|unreachable)$|^unreachable$/],
];
/** A call's name as `Language.aridCalls` describes it, from the text before its arguments. */
function callName(callee) {
    let name = callee.replace(/"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g, '');
    for (let longer = ''; longer !== name;) {
        longer = name;
        name = name.replace(/\([^()]*\)|<[^<>()]*>/g, '');
    }
    return name
        .replace(/^new\s+/, '')
        .replace(/::|\??->|[?&]\./g, '.')
        .replace(/[\s!]+/g, '')
        .replace(/^[.\\]|\.$/g, '');
}
/** Matches whole names and their ends: `audit.*` holds `self.audit.save`, but not `preaudit.save`. */
function globPattern(glob) {
    const parts = callName(glob).split('*');
    const pattern = parts.map((part) => part.replace(/[^\w]/g, '\\$&')).join('.*');
    return new RegExp(String.raw `(^|\.)[$@#]?${pattern}$`);
}
function callJudge({ aridCalls = {} }, ignoreCalls) {
    const own = [
        ...ignoreCalls.map((glob) => ['ignore-calls', globPattern(glob)]),
        ...Object.entries(aridCalls),
    ];
    return (name) => {
        const plain = words(name);
        return (own.find(([, pattern]) => pattern.test(name)) ??
            SHARED_CALLS.find(([, pattern]) => pattern.test(plain)))?.[0];
    };
}
/** A tracer may be given, by name, a function to run. */
const doesMore = (name) => EXITS.test(name) || /tracer\.(trace|start_?active)/i.test(name);
const writesLog = (name) => LOG_CALL.test(words(name));
const asksLogLevel = (name) => LOG_TEST.test(words(name));
const QUESTION = /(^|\.)((is|has)_\w+|len|length|size|count|empty|isinstance|hasattr|get|contains(_key)?|includes|has|is|equals?|(starts|ends)_?with|keys|values|items|entries|iter|range|enumerate|sorted|abs|since|elapsed|now|\w+\?)$/;
/** Whether a call evidently only answers a question, so that nothing is lost without it. */
const onlyAsks = (name) => QUESTION.test(words(name)) || asksLogLevel(name);
const UNIT = '(_(in_)?(ms|millis|milliseconds|s|secs?|seconds|minutes|ns|us))?$';
const BINDINGS = [
    ['timing', new RegExp(`(^|_)(timeout|sleep(_time)?|poll(ing)?_interval)${UNIT}`)],
    ['timing', /(^|_)delay_(ms|millis)$/],
    ['capacity', /(^|_)((cache|buf|buffer)_?size|(initial|cache|buffer)_capacity|size_hint)$/],
    ['flags', /^(help|help_text|usage|epilog|metavar)$/],
    ['version', /^((app|package|lib|sdk)_)?version(_info|_string)?$/],
];
const BACKOFF = new RegExp(`(^|_)(backoff(_factor|_base)?|(retry|reconnect|backoff)_(delay|interval|wait))${UNIT}`);
const lastWord = (name) => words(name.replace(/['":]/g, '')).split('.').at(-1) ?? '';
const isBackoff = (name) => BACKOFF.test(lastWord(name));
function bindingReason(name) {
    const plain = lastWord(name);
    return BACKOFF.test(plain) ? 'timing' : BINDINGS.find(([, pattern]) => pattern.test(plain))?.[0];
}

;// CONCATENATED MODULE: ./.build/mutate/arid-calls.js


const CALLBACK = /^(\w+\s*[=:]\s*)?((async|move|static)\s+)*((lambda|func|function|fn|delegate)\b|(\([^]*?\)|\w+)(\s*:[^=]+)?\s*(=>|->\s)|\||->|\[[&=\w, ]*\]\s*[({])/;
const HOLDS_CODE = /=>|\s->\s|\b(lambda|func|function)\b|\|\w*\|/;
const INNER_CALLBACK = /\)\s*(=>|->\s)|\(\w+\s*(=>|->\s)|\b(func|function)\s*\(|\(lambda\b/;
const hasCallback = (argument) => CALLBACK.test(argument) || INNER_CALLBACK.test(argument);
/** What may stand round the calls in a block that does nothing else. */
const FILLER = /^([\s{};:]|\.await\b|\b(await|void|defer|then|do|end)\b)*$/;
const CHANGES_STATE = /\+\+|--|<-|[^=!<>]=(?![=>~])|\b(await|yield)\b/;
const isOutput = (reason) => reason === 'logging' || reason === 'ignore-calls';
function readCall(text, { start, end, site }, judge) {
    const list = site.parts.arguments;
    const callee = text.slice(start, list?.startIndex ?? end);
    const name = callName(callee);
    const reason = judge(name);
    if (!reason)
        return { start, end, name, isIdle: false, regions: [] };
    // A logger's callback only makes the message. Any other is the program's own work.
    const isLog = writesLog(name);
    const given = list?.namedChildren ?? [];
    const values = given.filter((node) => isLog || !hasCallback(node.text));
    const hasBlock = list !== undefined && /[^\s;)]/.test(text.slice(list.endIndex, end));
    const runsCode = HOLDS_CODE.test(callee) || (!isLog && (hasBlock || values.length < given.length));
    const isIdle = !runsCode && !(reason === 'logging' && doesMore(name));
    // The call's own value may matter, as in `return logger.bind()`, so its first letter stays out.
    const spans = runsCode || !isOutput(reason) ? values.map(spanOf) : [{ start: start + 1, end }];
    return { start, end, name, reason, isIdle, regions: spans.map((span) => ({ ...span, reason })) };
}
/** Whether `outer` has only filler beside these spans, which are in order. */
function holdsOnly(text, outer, spans) {
    let done = outer.start;
    for (const { start, end } of spans) {
        if (start > done && !FILLER.test(text.slice(done, start)))
            return false;
        done = Math.max(done, end);
    }
    return FILLER.test(text.slice(done, outer.end));
}
function guardRegions({ text, placed }, calls) {
    const output = calls.filter(({ isIdle, reason }) => isIdle && isOutput(reason));
    const [comments, conditions, guards] = [placed('comment'), placed('condition'), placed('guard')];
    const idle = new Set();
    const regions = [];
    const isPure = (span) => spans_within(calls, span).every(({ name }) => onlyAsks(name));
    // Inner guards first: one that only logs is itself no more than a call to the logger.
    for (const guard of guards.toReversed()) {
        if (!guard.site.parts.then)
            continue;
        const then = spanOf(guard.site.parts.then);
        const logs = spans_within(output, then);
        const reason = logs[0]?.reason;
        if (!reason)
            continue;
        const head = then.start > guard.start
            ? { start: guard.start, end: then.start }
            : { start: then.end, end: guard.end };
        const [condition] = spans_within(conditions, head);
        const [asked] = condition ? spans_within(calls, condition) : [];
        const asksLevel = asked && contains(asked, condition) && asksLogLevel(asked.name);
        const inner = spans_within(guards, then).filter((each) => idle.has(each));
        const spans = [...logs, ...inner, ...spans_within(comments, then)].sort((a, b) => a.start - b.start);
        if (!holdsOnly(text, then, spans)) {
            if (asksLevel)
                regions.push({ start: asked.start, end: asked.end, reason });
            continue;
        }
        const test = condition ?? head;
        const changes = (span) => CHANGES_STATE.test(text.slice(span.start, span.end));
        // A counting loop may set its counter, but nothing else may be lost with the test.
        const counts = !condition && /^\s*(for|foreach)\b/.test(text.slice(head.start, head.end));
        if (!isPure(test) || (!counts && changes(test)))
            continue;
        regions.push({ start: test.start, end: test.end, reason });
        if (isPure(head) && (counts || !changes(head)))
            idle.add(guard);
    }
    return regions;
}
function callRegions(file, judge) {
    const calls = file.placed('invocation').map((call) => readCall(file.text, call, judge));
    const idle = calls.filter(({ isIdle }) => isIdle);
    const statements = [...file.placed('call'), ...file.placed('raise'), ...file.placed('body')];
    const whole = statements.flatMap(({ start, end, site }) => {
        const inside = spans_within(idle, { start, end });
        const reason = inside[0]?.reason;
        return reason && holdsOnly(file.text, { start, end }, inside)
            ? [{ start, end, reason, roles: [site.role] }]
            : [];
    });
    return [...calls.flatMap(({ regions }) => regions), ...whole, ...guardRegions(file, calls)];
}

;// CONCATENATED MODULE: ./.build/mutate/arid.js



const UNITS = /\b(time\.\w+|(datetime\.)?timedelta|(Duration|TimeSpan)(\.|::)\w+|(milli)?seconds|minutes|hours)\b=?/g;
const arid_isLiteral = (value) => /^[\s.*/+<()-]*$/.test(value.replace(UNITS, '').replace(/\b\d\w*/g, ''));
/** A value that chooses, indexes or holds code is logic, whatever its name. */
const HOLDS_LOGIC = /[<>=[{]|\s\?\s|\b(if|lambda|func|function)\b/;
/** The roles whose mutants only retune a value that has an arid name. */
function tuningRoles(reason, name, value) {
    if (reason === 'flags')
        return ['string'];
    if (reason === 'version')
        return /^\([\d\s,]+\)$/.test(value) ? ['number'] : ['string'];
    if (arid_isLiteral(value))
        return ['number', 'arithmetic'];
    if (HOLDS_LOGIC.test(value))
        return [];
    if (isBackoff(name))
        return ['number', 'arithmetic', 'callee'];
    // A default, as in `options.timeout || 30`.
    return /(\|\||\?\?|\bor)\s*[\d_.]+$/.test(value) && !value.includes('(') ? ['number'] : [];
}
function bindingRegions({ text, placed }) {
    return placed('binding').flatMap(({ start, end, site: { parts } }) => {
        const name = parts.name ? text.slice(parts.name.startIndex, parts.name.endIndex) : '';
        const reason = bindingReason(name);
        if (!reason)
            return [];
        return [{ start, end, reason, roles: tuningRoles(reason, name, text.slice(start, end)) }];
    });
}
const SAYS_UNREACHABLE = /["'`](unreachable( code| branch| state)?|(this )?should (never|not) (happen|be reached|get here))[.!]?["'`]/i;
function unreachableRegions({ text, placed }) {
    const panics = placed('call').filter(({ start }) => text.startsWith('panic', start));
    return [...placed('raise'), ...panics]
        .filter(({ start, end }) => SAYS_UNREACHABLE.test(text.slice(start, end)))
        .map(({ start, end }) => ({ start, end, reason: 'unreachable' }));
}
/** Gives the reason why a candidate is arid, if it is. */
function aridity(text, labels, language, ignoreCalls) {
    const byRole = new Map();
    function placed(role) {
        const found = byRole.get(role) ??
            labels.sites
                .filter((site) => site.role === role)
                .map((site) => ({ ...spanOf(site.node), site }));
        byRole.set(role, found);
        return found;
    }
    const file = { text, placed };
    const round = spansRound([
        ...labels.arid,
        ...callRegions(file, callJudge(language, ignoreCalls)),
        ...bindingRegions(file),
        ...unreachableRegions(file),
    ]);
    return ({ site, shown }) => round(shown).findLast(({ roles }) => roles?.includes(site.role) ?? true)?.reason;
}

;// CONCATENATED MODULE: ./.build/mutate/candidates.js
const TOKEN_KINDS = [/[\p{ID_Continue}$]/u, /[-+*/<>=!&|]/];
/** Adds the spaces without which the new text would fuse with its neighbours: `a - -b`. */
function spaced(text, edit) {
    const gap = (left = '', right = '') => TOKEN_KINDS.some((kind) => kind.test(left) && kind.test(right)) ? ' ' : '';
    const [before, after] = [text[edit.start - 1], text[edit.end]];
    const padded = edit.text === ''
        ? gap(before, after)
        : gap(before, edit.text[0]) + edit.text + gap(edit.text.at(-1), after);
    return padded === edit.text ? edit : { ...edit, text: padded };
}
/** Every operator's mutants at every site, in order of position and then of operator. */
function propose(sites, code, operators) {
    const candidates = [];
    for (const { name, rewrites } of operators) {
        const byRole = new Map(Object.entries(rewrites));
        for (const site of sites) {
            const rewrite = byRole.get(site.role);
            if (!rewrite)
                continue;
            for (const { shown, written: edit = shown } of rewrite(site, code)) {
                // Inside a regex a space is a character to match.
                const written = site.role === 'pattern' ? edit : spaced(code.text, edit);
                candidates.push({ site, operator: name, shown, written });
            }
        }
    }
    return candidates.sort((a, b) => a.shown.start - b.shown.start);
}

;// CONCATENATED MODULE: ./.build/operators/redundant.js



const LENGTH = /^(len|count|strlen)\(.*\)$|\.(length|size|len|count)(\(\))?$/i;
const LITERAL_ARITHMETIC = /^[\d\s_.*/+()-]+$/;
/** The mutant that turns the whole of `node` into its opposite. */
function negating(node, { at, sitesAt, spelling }) {
    const comparisons = sitesAt(node, 'comparison');
    const isOpposed = comparisons.length === 1 && partnerOf(comparisons[0].parts.operator, spelling.opposites);
    return at(isOpposed ? comparisons : sitesAt(node, 'negation'));
}
/** A test that notices a condition being forced also notices it being negated. */
const forced = ({ site: { role, node } }, context) => {
    if (role !== 'condition')
        return [];
    // `len(x) >= 0` is `true` again.
    const vacuous = context.at(context.sitesAt(node, 'comparison')).filter(({ site }) => {
        const [, left = ''] = /^(.*?)\s*>\s*0$/.exec(site.node.text) ?? [];
        return LENGTH.test(left);
    });
    return [...negating(node, context), ...vacuous];
};
/** Of a check that passes an error on, the one question is whether ignoring the error shows. */
const redundant_errorCheck = (mutant, { at, sitesAt, spelling }) => {
    const { role, node } = mutant.site;
    const checks = role === 'condition' ? sitesAt(node, 'errorCheck') : [];
    if (checks.length === 0 || mutant.shown.text !== spelling.booleans[1])
        return [];
    const values = checks.flatMap(({ parts }) => parts.values?.namedChildren ?? []);
    const sites = [mutant.site, ...values.flatMap((value) => sitesAt(value, 'returned'))];
    return at(sites).filter((other) => other !== mutant);
};
const returnedTruth = (mutant, context) => mutant.site.role === 'returned' && negating(mutant.site.node, context).length > 0 ? [mutant] : [];
/** `i >= 0` gives `i > 0` and `i >= 1`, which are the same. */
const sentinel = (mutant, { at, sitesAt }) => {
    const { role, parts } = mutant.site;
    const right = role === 'comparison' ? parts.operator?.nextSibling : undefined;
    if (!right || right.text.length > 2)
        return [];
    const test = `${parts.operator.text} ${right.text}`;
    // No index is below -1, so the telling mutant is the one that moves the number.
    if (test === '> -1' && right.lastChild) {
        return at(sitesAt(right.lastChild, 'number')).length > 0 ? [mutant] : [];
    }
    return ['>= 0', '< 0', '> 1', '<= 1'].includes(test) ? at(sitesAt(right, 'number')) : [];
};
/** `24 * 60 * 60` is one number, and needs one mutant. */
const spelledNumber = ({ site }, { at, sitesAt }) => {
    if (site.role !== 'arithmetic' || !LITERAL_ARITHMETIC.test(site.node.text))
        return [];
    const within = (node) => {
        const [sum] = node ? sitesAt(node, 'arithmetic') : [];
        if (sum)
            return [...within(sum.parts.left), sum, ...within(sum.parts.right)];
        return node ? sitesAt(node, 'number') : [];
    };
    return at(within(site.node)).slice(1);
};
const longPattern = (mutant, { at }) => {
    const all = mutant.site.role === 'pattern' ? at([mutant.site]) : [];
    if (all[0] !== mutant || all.length <= MOST_PER_PATTERN)
        return [];
    const step = (all.length - 1) / (MOST_PER_PATTERN - 1);
    return all.filter((_, index) => Math.round(Math.round(index / step) * step) !== index);
};
const RULES = [forced, redundant_errorCheck, returnedTruth, sentinel, spelledNumber, longPattern];
/** The `body` mutants of functions that hold a finer mutant, even one that a filter drops. */
function coarse(proposed) {
    const finer = proposed.filter(({ operator }) => operator !== 'string');
    return finer.filter((mutant, index) => {
        if (mutant.operator !== 'body')
            return false;
        const { start, end } = mutant.shown;
        const neighbours = [finer[index - 1], finer[index + 1]];
        return neighbours.some((one) => one && start <= one.shown.start && one.shown.start < end);
    });
}
function isInNewFunction({ site, shown }, text, isChanged) {
    const owner = enclosing(site, 'function');
    const head = owner?.parts.name ?? owner?.node ?? site.node;
    // A diff often pairs a new function's blank lines and braces with old ones.
    const statements = [...text.slice(shown.start, shown.end).matchAll(/^[ \t]*\w/gm)];
    return (isChanged(head.startIndex) && statements.every(({ index }) => isChanged(shown.start + index)));
}
/** Those of `chosen` that are not worth trying. `proposed` is all of the file's, in order. */
function redundant(chosen, proposed, code, isChanged) {
    const bySite = new Map();
    for (const mutant of chosen) {
        bySite.set(mutant.site, [...(bySite.get(mutant.site) ?? []), mutant]);
    }
    const context = { ...code, at: (sites) => sites.flatMap((one) => bySite.get(one) ?? []) };
    return new Set([
        ...chosen.flatMap((mutant) => RULES.flatMap((rule) => rule(mutant, context))),
        ...coarse(proposed),
        ...chosen.filter((mutant) => mutant.operator === 'body' && !isInNewFunction(mutant, code.text, isChanged)),
    ]);
}

;// CONCATENATED MODULE: ./.build/mutate/describe.js


const withPlainBreaks = (text) => text.replaceAll('\r\n', '\n');
/** What people are told about a candidate. */
function describe({ site, operator, shown }, text, lines) {
    const [line, endLine] = [lines.lineAt(shown.start), lines.lineAt(shown.end)];
    const head = text.slice(lines.startOf(line), shown.start);
    const tail = text.slice(shown.end, lines.endOf(endLine));
    const original = withPlainBreaks(text.slice(shown.start, shown.end));
    return {
        line,
        column: head.length + 1,
        endLine,
        endColumn: shown.end - lines.startOf(endLine) + 1,
        operator,
        original,
        mutated: withPlainBreaks(shown.text),
        function: functionName(site),
        before: head + original + tail,
        after: head + withPlainBreaks((site.role === 'pattern' ? shown : spaced(text, shown)).text) + tail,
    };
}

;// CONCATENATED MODULE: ./.build/mutate/sequences.js

/** The arithmetic sites that evidently join or repeat strings or lists. */
function sequenceOperations({ sites, sitesAt }) {
    const names = new Map();
    for (const site of sites.filter(({ role }) => role === 'sequenceName')) {
        const scope = enclosing(site, 'function', 'class');
        names.set(scope, (names.get(scope) ?? new Set()).add(site.node.text));
    }
    const found = new Set();
    function isSequence(operand, site) {
        if (!operand)
            return false;
        if (sitesAt(operand, 'sequence').length > 0)
            return true;
        if (operand.childCount > 0)
            return sitesAt(operand, 'arithmetic').some((s) => found.has(s));
        for (let scope = site.outer; scope; scope = scope.outer) {
            if (scope.role === 'function' && names.get(scope)?.has(operand.text))
                return true;
        }
        return names.get(undefined)?.has(operand.text) ?? false;
    }
    // Strings are never subtracted: where one seems to be, it is being used as a number.
    const operations = sites.filter(({ role, parts }) => role === 'arithmetic' && !parts.operator?.text.startsWith('-'));
    // Outwards, `"a" + b + c` is a string throughout; inwards, so is `a + b + "c"`.
    for (const site of operations.toReversed()) {
        if (isSequence(site.parts.left, site) || isSequence(site.parts.right, site))
            found.add(site);
    }
    const isSum = ({ parts }) => parts.operator?.text === '+';
    for (const site of found) {
        const { left } = site.parts;
        const [inner] = left && isSum(site) ? sitesAt(left, 'arithmetic') : [];
        if (inner && inner.node.id === left?.id && isSum(inner))
            found.add(inner);
    }
    return found;
}

;// CONCATENATED MODULE: ./.build/mutate/filters.js


const lineBreaks = (text) => text.split('\n').length;
/** Adding zero is subtracting it, and multiplying by one or minus one is dividing by it. */
function isEquivalent({ site: { role, parts } }) {
    if (role !== 'arithmetic')
        return false;
    const neutral = /[*/]/.test(parts.operator?.text ?? '') ? /^\(?-?1(\.0*)?\)?$/ : /^0(\.0*)?$/;
    return neutral.test(parts.right?.text ?? '');
}
function duplicates({ text }) {
    const seen = new Set();
    return ({ shown: { start, end, text: mutated } }) => {
        // Either `!` of `!!a` leaves the same text, so a removal is known by its leftmost place.
        while (mutated === '' && start > 0 && text[start - 1] === text[end - 1])
            [start, end] = [start - 1, end - 1];
        const key = `${start} ${end} ${mutated}`;
        return seen.size === seen.add(key).size;
    };
}
/** By the reason that each gives. The first to object is the last to be asked. */
const FILTERS = {
    type: () => ({ site }) => enclosing(site, 'type') !== undefined,
    test: () => ({ site }) => enclosing(site, 'test') !== undefined,
    kept: ({ labels }) => ({ site, operator }) => labels.keeps(site.node, operator),
    unchanged: ({ text }) => ({ shown }) => text.slice(shown.start, shown.end) === shown.text,
    equivalent: () => isEquivalent,
    'not a number': ({ labels }) => {
        const operations = sequenceOperations(labels);
        return ({ site }) => operations.has(site);
    },
    'moves lines': ({ text }) => ({ written }) => lineBreaks(text.slice(written.start, written.end)) !== lineBreaks(written.text),
    'would not compile': ({ dialect }) => ({ site, shown }) => dialect.refuses?.(site, shown.text) ?? false,
    duplicate: duplicates,
};
/** Gives the reason to drop a candidate, if there is one. */
function objector(subject) {
    const filters = Object.entries(FILTERS).map(([reason, make]) => ({
        reason,
        drops: make(subject),
    }));
    return (candidate) => filters.find(({ drops }) => drops(candidate))?.reason;
}

;// CONCATENATED MODULE: ./.build/mutate/places.js

const SITE = 'probe.';
/** Outermost first, for labels with the same extent. Sites lie where `probe` does. */
const ORDER = ['conditional', 'static', 'probe', 'sealed'];
const depthOf = (label) => ORDER.indexOf(label.startsWith(SITE) ? 'probe' : label);
function isPlaceLabel(label) {
    return depthOf(label) >= 0;
}
function locator(places) {
    const placesRound = spansRound(places.toSorted((a, b) => depthOf(a.label) - depthOf(b.label) || b.rank - a.rank));
    return (span) => {
        const round = placesRound(span);
        const region = round.find(({ label }) => label === 'conditional');
        const outside = round.slice(round.findLastIndex(({ label }) => label === 'sealed') + 1);
        const isStatic = round.some(({ label }) => label === 'static');
        const site = isStatic ? undefined : outside.find(({ label }) => label.startsWith(SITE));
        return {
            ...(site && {
                site: { start: site.start, end: site.end, form: site.label.slice(SITE.length) },
            }),
            ...(region && { conditional: { start: region.start, end: region.end } }),
        };
    };
}

;// CONCATENATED MODULE: ./.build/mutate/labels.js



const KNOWN = new Set(ROLES);
/** Outermost first, for a node that is several at once. */
const REGIONS = ['test', 'type', 'class', 'function', 'loop', 'switch'];
function labels_nest(sites) {
    const spans = sites.map((site) => ({
        site,
        start: site.node.startIndex,
        end: site.node.endIndex,
        rank: REGIONS.includes(site.role) ? REGIONS.indexOf(site.role) : REGIONS.length,
    }));
    spans.sort((a, b) => a.start - b.start || b.end - a.end || a.rank - b.rank);
    const open = [];
    return spans.map((span) => {
        while (open.length > 0 && open.at(-1).end <= span.start)
            open.pop();
        span.site.outer = open.at(-1)?.site;
        if (span.rank < REGIONS.length)
            open.push(span);
        return span.site;
    });
}
function label(root, query) {
    const byNode = new Map();
    const arid = [];
    const kept = new Set();
    const places = [];
    for (const { captures, patternIndex } of query.matches(root)) {
        const main = captures.find(({ name }) => KNOWN.has(name));
        const parts = {};
        for (const { name, node } of captures) {
            if (name.startsWith('keep.'))
                kept.add(`${name} ${node.id}`);
            else if (name.startsWith('arid.'))
                arid.push({ ...spanOf(node), reason: name.slice('arid.'.length) });
            else if (isPlaceLabel(name)) {
                const { id, startIndex: start, endIndex: end } = node;
                if (!node.isExtra)
                    places.push({ id, start, end, label: name, rank: patternIndex });
            }
            else if (name !== main?.name)
                parts[name] = node;
        }
        // A wildcard in a pattern also matches the comments between a node's children.
        if (!main || (main.name !== 'comment' && captures.some(({ node }) => node.isExtra)))
            continue;
        const site = { role: main.name, node: main.node, parts, outer: undefined };
        const others = byNode.get(main.node.id);
        if (others)
            others.push(site);
        else
            byNode.set(main.node.id, [site]);
    }
    const on = (node, role) => byNode.get(node.id)?.filter((site) => site.role === role) ?? [];
    return {
        sites: labels_nest([...byNode.values()].flat()),
        arid,
        places: places.filter(({ id, label }) => !label.startsWith('probe.') || !kept.has(`keep.probe ${id}`)),
        sitesAt(node, role) {
            let inner = node;
            for (let next; (next = on(inner, 'group')[0]?.parts.operand);)
                inner = next;
            return on(inner, role);
        },
        keeps: (node, operator) => kept.has(`keep.${operator} ${node.id}`),
    };
}

;// CONCATENATED MODULE: ./.build/mutate/syntax.js
/** Deals candidates into the fewest batches within which no two edits touch. */
function batchesOf(candidates) {
    const batches = [];
    for (const candidate of candidates.toSorted((a, b) => a.written.start - b.written.start)) {
        const batch = batches.find((each) => each.at(-1).written.end < candidate.written.start);
        if (batch)
            batch.push(candidate);
        else
            batches.push([candidate]);
    }
    return batches;
}
/**
 * The candidates that add a syntax error to the `errors` that the text has. Many are written at
 * once and only a failing batch is halved, so a file is parsed about as often as its edits nest.
 */
function unparsable(grammar, file, errors, candidates) {
    function culprits(batch) {
        const edits = batch.map(({ written }) => written);
        if (grammar.errorsAfter(file, edits) <= errors)
            return [];
        if (batch.length === 1)
            return batch;
        const half = batch.length >>> 1;
        return [...culprits(batch.slice(0, half)), ...culprits(batch.slice(half))];
    }
    // A condition forced false parses as it does forced true, so one of the two is tried.
    const isForced = ({ site, operator }) => operator === 'branch' && site.role === 'condition';
    const forced = new Map(candidates.filter(isForced).map((each) => [each.site, each]));
    const standIn = (each) => (isForced(each) ? forced.get(each.site) : each);
    const broken = new Set(batchesOf([...new Set(candidates.map(standIn))]).flatMap(culprits));
    return new Set(candidates.filter((each) => broken.has(standIn(each))));
}

;// CONCATENATED MODULE: ./.build/mutate/unreadable.js
/** Every mutant carries its line twice, so a minified line would cost the square of its length. */
const LONGEST_LINE = 2000;
/** The lines that are left alone, each with the cause. */
function unreadableLines(lines, errors) {
    const causes = new Map();
    for (let line = 1; line <= lines.count; line += 1) {
        if (lines.endOf(line) - lines.startOf(line) > LONGEST_LINE) {
            causes.set(line, `line longer than ${LONGEST_LINE} characters`);
        }
    }
    for (const { start, end } of errors) {
        const last = lines.lineAt(Math.max(start, end - 1));
        for (let line = lines.lineAt(start); line <= last; line += 1) {
            causes.set(line, 'syntax that the parser does not know');
        }
    }
    return causes;
}
/** One entry for each stretch of unreadable lines, at its first wanted line. */
function stretchesOf(file, causes, wanted) {
    const stretches = [];
    let named = false;
    for (const [line, cause] of [...causes].sort(([a], [b]) => a - b)) {
        if (causes.get(line - 1) !== cause)
            named = false;
        if (named || !wanted(line))
            continue;
        stretches.push({ file, line, cause });
        named = true;
    }
    return stretches;
}

;// CONCATENATED MODULE: ./.build/mutate/waivers.js
const WAIVER = /\b(?:bugbait|wouldcatch|teeth):[ \t]*ignore(?:-(next-line|start|end))?(?![-\w])(.*)/g;
function waiversOf(sites, lines) {
    const reasons = new Map();
    const unclosed = [];
    let open;
    for (const { role, node } of sites) {
        if (role !== 'comment')
            continue;
        for (const { index, 1: kind, 2: rest = '' } of node.text.matchAll(WAIVER)) {
            const line = lines.lineAt(node.startIndex + index);
            const reason = rest
                .replace(/\*\/$/, '')
                .replace(/^[\s:,–—-]+/, '')
                .trim();
            if (kind === undefined)
                reasons.set(line, reason);
            // Some grammars count the line break as a part of the comment.
            else if (kind === 'next-line')
                reasons.set(lines.lineAt(node.endIndex - 1) + 1, reason);
            else if (kind === 'start') {
                // Blocks do not nest, so a forgotten end cannot borrow a later block's.
                if (open)
                    unclosed.push(open.line);
                open = { line, reason };
            }
            else if (open) {
                for (let inside = open.line; inside <= line; inside += 1) {
                    if (!reasons.has(inside))
                        reasons.set(inside, open.reason);
                }
                open = undefined;
            }
        }
    }
    return { reasons, unclosed: open ? [...unclosed, open.line] : unclosed };
}

;// CONCATENATED MODULE: ./.build/mutate/plan.js
















const NOTHING = { mutants: [], filtered: [], notes: [], notAssessed: [] };
const plan_LARGEST_FILE = 1_000_000;
/** The time that a query takes grows much faster than the depth of the tree. */
const DEEPEST_NESTING = 500;
function planTree({ source, lines: changed }, { root, dialect, grammar }, { operators = DEFAULT_OPERATORS, ignoreCalls = [], explain, only }) {
    const { path, text } = source;
    const wanted = (line) => changed === 'all' || changed.has(line);
    const lines = indexLines(text);
    const errors = syntaxErrors(root);
    const unreadable = unreadableLines(lines, errors);
    const labels = label(root, grammar.query);
    function isTouched({ node }) {
        const last = lines.lineAt(node.endIndex);
        for (let line = lines.lineAt(node.startIndex); line <= last; line += 1) {
            if (wanted(line))
                return true;
        }
        return false;
    }
    const sites = bearingOn(labels.sites, isTouched).filter(({ node }) => !unreadable.has(lines.lineAt(node.startIndex)) && !(errors.length > 0 && node.hasError));
    // Whole functions are proposed and identified, so that an id does not depend on the change.
    const objection = objector({ text, dialect, labels });
    const arid = aridity(text, labels, languageOf(path) ?? {}, ignoreCalls);
    const dropped = new Map();
    function passes(candidate) {
        const reason = objection(candidate) ?? arid(candidate);
        if (reason && explain)
            dropped.set(candidate, reason);
        return !reason;
    }
    const code = { text, spelling: dialect.spelling, sitesAt: labels.sitesAt };
    const proposed = propose(sites, code, OPERATORS);
    const all = proposed.filter(passes);
    const identity = identities(text, all);
    const isChosen = ({ shown, operator }) => {
        const line = lines.lineAt(shown.start);
        return wanted(line) && !unreadable.has(line) && operators.includes(operator);
    };
    const eligible = all.filter(isChosen);
    const needless = redundant(eligible, proposed, code, (offset) => wanted(lines.lineAt(offset)));
    const idOf = (candidate) => hash(`${path}\0${identity.get(candidate)}`);
    const chosen = only
        ? all.filter((candidate) => idOf(candidate) === only)
        : eligible.filter((candidate) => !needless.has(candidate));
    const broken = unparsable(grammar, { root, text, lines }, errors.length, chosen);
    const waivers = waiversOf(labels.sites, lines);
    const locate = locator(labels.places);
    const wholeFile = languageOf(path)?.instrumentation.isConditional?.(source);
    const mutants = chosen
        .filter((candidate) => !broken.has(candidate))
        .map((candidate) => {
        const facts = describe(candidate, text, lines);
        const waiver = waivers.reasons.get(facts.line);
        const { site: { node }, written, } = candidate;
        return {
            id: idOf(candidate),
            file: path,
            ...facts,
            edit: written,
            ...(wholeFile && { conditional: { start: 0, end: text.length } }),
            ...locate({
                start: Math.min(node.startIndex, written.start),
                end: Math.max(node.endIndex, written.end),
            }),
            ...(waiver !== undefined && { waiver }),
        };
    });
    const filtered = [...dropped]
        .filter(([candidate]) => isChosen(candidate))
        .map(([candidate, reason]) => {
        const { line, column, operator, original, mutated } = describe(candidate, text, lines);
        return { file: path, line, column, operator, original, mutated, reason };
    });
    const notes = waivers.unclosed.map((line) => `${path}:${line}: this ignore-start waives nothing. Close it with "bugbait: ignore-end".`);
    return { mutants, filtered, notes, notAssessed: stretchesOf(path, unreadable, wanted) };
}
async function planFile(file, options) {
    const { path, text } = file.source;
    const refuse = (cause) => ({ ...NOTHING, notAssessed: [{ file: path, cause }] });
    if (file.lines !== 'all' && file.lines.size === 0)
        return NOTHING;
    const dialect = dialectOf(path);
    if (!dialect)
        return refuse('no grammar for this language');
    if (text.length > plan_LARGEST_FILE) {
        return refuse(`file longer than ${plan_LARGEST_FILE.toLocaleString('en-US')} characters`);
    }
    const grammar = await grammarOf(dialect);
    return grammar.withTree(text, (root) => nestsDeeperThan(root, DEEPEST_NESTING)
        ? refuse(`syntax nested more than ${DEEPEST_NESTING} levels deep`)
        : planTree(file, { root, dialect, grammar }, options));
}
/** Lists the mutants on the given lines, waived ones included. */
async function planMutants(files, options = {}) {
    const plans = [];
    for (const file of files.toSorted((a, b) => (a.source.path < b.source.path ? -1 : 1))) {
        plans.push(await planFile(file, options));
    }
    const mutants = plans.flatMap((plan) => plan.mutants);
    const taken = new Set();
    for (const mutant of mutants)
        mutant.id = claimId(mutant.id, taken);
    return {
        mutants,
        notes: plans.flatMap((plan) => plan.notes),
        filtered: plans.flatMap((plan) => plan.filtered),
        notAssessed: plans.flatMap((plan) => plan.notAssessed),
    };
}

// EXTERNAL MODULE: ../../main/node_modules/picomatch/index.js
var picomatch = __nccwpck_require__(636);
;// CONCATENATED MODULE: ./.build/mutate/select.js



/** Program source, whether or not there is a grammar for it. Data, docs and shell are not. */
const select_PROGRAM = /\.(rs|java|kt|scala|groovy|swift|cs|fs|vb|c|h|cc|cpp|cxx|hh|hpp|mm?|cu|rb|php|pl|pm|lua|dart|exs?|erl|hs|ml|clj[cs]?|elm|jl|[rR]|zig|nim|cr|sol|pyx|coffee|vue|svelte|astro)$/;
const TEST_FILE_WITHOUT_GRAMMAR = /(^test_.*|^tests?|[._](tests?|spec)|[a-z\d](Tests?|Spec))\.\w+$/;
const TEST_FOLDER = /^(tests?|testdata|__(tests?|mocks|fixtures|snapshots)__|(unit|integration|e2e)[-_]tests?)$/i;
const TEST_FOLDER_OUTSIDE_CODE = /^(specs?|e2e|cypress)$/;
/** Below one of these, `docs`, `example` or `app.config.ts` is a part of the program. */
const CODE_FOLDER = /^(src|lib|app|internal|pkg|cmd)$/;
const VENDORED_FOLDER = /^(node_modules|bower_components|_?vendor(ed)?|third[-_]?party|site-packages|venv)$/;
const GENERATED_FOLDER = /^(generated|__generated__)$/;
const OUTPUT_FOLDER = /^dist$/;
const SIDE_FOLDER = /^(docs?|_?examples?|samples|demos?|bench(es|marks?)?)$/;
const TOP_FOLDER = /^build$/;
const HIDDEN = /^\.[^.]/;
const GENERATED_FILE = /[._]generated\./;
function outsideCode(folders) {
    const code = folders.findIndex((folder) => CODE_FOLDER.test(folder));
    return code === -1 ? folders : folders.slice(0, code);
}
function isTest(folders, name, language) {
    return ((language?.testFiles ?? TEST_FILE_WITHOUT_GRAMMAR).test(name) ||
        folders.some((folder) => TEST_FOLDER.test(folder) || language?.testFolders?.test(folder)) ||
        outsideCode(folders).some((folder) => TEST_FOLDER_OUTSIDE_CODE.test(folder)));
}
/** The patterns by which a path is left out unless `include` names it, each with its reason. */
function defaultExclusions(folders, name, language) {
    const outside = outsideCode(folders);
    const rules = [
        [VENDORED_FOLDER, folders, 'vendored'],
        [GENERATED_FOLDER, folders, 'generated'],
        [language?.generatedFolders, folders, 'generated'],
        [OUTPUT_FOLDER, outside, 'generated'],
        [SIDE_FOLDER, outside, 'example or documentation'],
        [TOP_FOLDER, folders.slice(0, 1), 'generated'],
        [HIDDEN, [...folders, name], 'tool configuration'],
        [GENERATED_FILE, [name], 'generated'],
        [language?.generatedFiles, [name], name.includes('.min.') ? 'minified' : 'generated'],
        [language?.toolFiles, outside.length === folders.length ? [name] : [], 'tool configuration'],
    ];
    return rules.flatMap(([place, names, reason]) => place && names.some((each) => place.test(each)) ? [{ place, reason }] : []);
}
function compile(item, prefix) {
    const negated = /^!(?!\()/.test(item);
    const given = negated ? item.slice(1) : item;
    const glob = given
        .replace(/^\.?\//, '')
        .replace(/\/+$/, '')
        .replace(/^\.?$/, '**');
    const anywhere = !given.replace(/\/+$/, '').includes('/');
    const pattern = anywhere ? `**/${glob}` : glob;
    // `app/(shop)` is a folder's name more often than it is a group.
    const readings = [pattern, pattern.replace(/(?<=^|\/)\(([^()|/]*)\)/g, '[(]$1[)]')];
    const isMatch = picomatch(readings.flatMap((each) => [each, `${each}/**`]), { dot: true });
    const names = (glob.startsWith(prefix) ? glob.slice(prefix.length) : glob).split(/[/{},]/);
    return {
        negated,
        matches: (path) => isMatch(path) || isMatch(path.slice(prefix.length)),
        names: (place) => names.some((name) => place.test(name)),
    };
}
/** The globs that hold a path. A `!glob` takes it back from the globs before it. */
function holding(globs, path) {
    const matching = globs.filter(({ matches }) => matches(path));
    return matching.slice(matching.findLastIndex(({ negated }) => negated) + 1);
}
const isProgram = (path) => languageOf(path) !== undefined || select_PROGRAM.test(path);
/** Says why a source file is left out, if it is, by its repository-relative path alone. */
function pathObjector({ include, exclude, directory, }) {
    const prefix = directory === '' ? '' : `${directory}/`;
    const includes = include.map((glob) => compile(glob, prefix));
    if (includes[0]?.negated)
        includes.unshift(compile('**', prefix));
    const excludes = exclude.map((glob) => compile(glob, prefix));
    return (path) => {
        if (!isProgram(path))
            return undefined;
        if (!path.startsWith(prefix))
            return 'outside the working directory';
        const language = languageOf(path);
        const folders = path.slice(prefix.length).split('/').slice(0, -1);
        const name = external_node_path_.posix.basename(path);
        if (isTest(folders, name, language))
            return 'test';
        if (holding(excludes, path).length > 0)
            return 'excluded';
        const including = holding(includes, path);
        if (includes.length > 0 && including.length === 0)
            return 'not included';
        return defaultExclusions(folders, name, language).find(({ place }) => !including.some(({ names }) => names(place)))?.reason;
    };
}
/** Decides which files are mutated. */
function fileSelector(selection) {
    const objection = pathObjector(selection);
    return (path) => {
        if (!isProgram(path) || objection(path))
            return 'skip';
        return languageOf(path) ? 'source' : 'no-grammar';
    };
}

;// CONCATENATED MODULE: ./.build/report/wording.js


function plural(amount, noun) {
    return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
const LONGEST_SNIPPET = 60;
/** Source text on one short line. */
function snippet(text) {
    const characters = [...text.replace(/\s+/g, ' ').trim()];
    const fits = characters.length <= LONGEST_SNIPPET;
    return fits ? characters.join('') : `${characters.slice(0, LONGEST_SNIPPET - 1).join('')}…`;
}
/** Plain text, not Markdown: "`>=` -> `>`". */
function describeEdit({ original, mutated }) {
    if (!mutated)
        return `\`${snippet(original)}\` removed`;
    return `\`${snippet(original)}\` -> \`${snippet(mutated)}\``;
}
function whyMissed({ reason, hint, reachedBy = [], }) {
    if (reason === 'no-difference')
        return hint ?? 'no test has an input on which this changes the value';
    // Without its file, unless that is all there is.
    const name = snippet(reachedBy[0]?.replace(/^.*?::/, '') ?? '');
    const test = name.includes(' ') ? `"${name}"` : name;
    if (reason === 'not-asserted') {
        return test
            ? `${test} gets a different value here and still passes`
            : 'this value changes, and no test checks it';
    }
    return test ? `${test} runs this and still passes` : undefined;
}
/** What a reviewer should ask for. Plain text that may hold users' text. */
function lackingTest(row) {
    const why = explain(row);
    if (row.status !== 'missed' || !why)
        return 'Add a test that fails with this change.';
    if (row.reason === 'no-difference')
        return `Add a case: ${why}.`;
    return `${row.reason === 'not-asserted' ? 'Tighten a test' : 'Add a case or an assertion'}: ${why}.`;
}
/** Why a mutant has its status, where that is known. Plain text that may hold users' text. */
function explain(row) {
    switch (row.status) {
        case 'caught':
            return row.caughtBy && `by ${row.caughtBy}`;
        case 'missed':
            return whyMissed(row);
        case 'unreached':
            if (row.reason === 'line-not-run')
                return 'no test runs this code';
            return `no test loads this file: ${row.detail ?? 'it has no test, or the tests use an installed copy or a stale build'}`;
        case 'timeout':
            return row.reason === 'memory' ? 'hit the memory limit' : 'hit the time limit';
        case 'invalid':
            return row.detail;
        case 'ignored':
            return row.reason;
        default:
            return undefined;
    }
}
/** Unreached lines this close together read as one piece of code. */
const STRETCH_GAP = 5;
/** Groups unreached mutants. Give it all rows, in order: a mutant that ran ends a stretch. */
function stretches(rows) {
    const found = [];
    let open;
    for (const row of rows) {
        if (row.status !== 'unreached') {
            if (row.status !== 'ignored' && open && row.line > open.endLine)
                open = undefined;
            continue;
        }
        const { file, line, endLine, reason } = row;
        const sameFunction = row.function !== '' && row.function === open?.rows.at(-1)?.function;
        if (open?.file !== file ||
            (reason === 'line-not-run' && !sameFunction && line - open.endLine > STRETCH_GAP)) {
            open = { file, line, endLine, reason, rows: [] };
            found.push(open);
        }
        open.rows.push(row);
        open.endLine = Math.max(open.endLine, endLine);
    }
    return found;
}
function percent(share) {
    return `${Math.floor(share * 1000 + 1e-9) / 10}%`;
}
function lackingSentence({ shards, mutants }) {
    if (shards.length > 0) {
        const which = snippet(shards.join(', '));
        return `No report came from shard${shards.length === 1 ? '' : 's'} ${which}: rerun what failed or was cancelled.`;
    }
    if (mutants === 0)
        return 'No report was found: see the job that runs the tests.';
    return `The shards disagreed about what the tests reach, so none tried ${plural(mutants, 'chosen mutant')}: rerun them all, or use no shards.`;
}
function shardSentence({ index, total, chosen = [] }) {
    const share = (0,model_shard/* shareOf */.t)(chosen, { index, total }).length;
    return `Shard ${index}/${total} had ${share} of ${plural(chosen.length, 'mutant')} to try. The merge gives the verdict.`;
}
function voidSentence(report) {
    if (report.lacking)
        return lackingSentence(report.lacking);
    if (report.stopped === 'cancelled')
        return 'The run was cancelled, so it proves nothing.';
    if (report.stopped === 'unrunnable') {
        return 'The detected command can run none of the changed files: set cmd.';
    }
    return 'Nothing was measured: no test judged a mutant.';
}
function gapsOf({ missed, unreached, mutants }) {
    return [
        missed > 0 ? `${plural(missed, 'bug')} your tests would not notice` : [],
        unreached > 0 ? `${plural(stretches(mutants).length, 'place')} that no test runs` : [],
    ].flat();
}
function tallyOf({ caught, missed, unreached, policy }) {
    const judged = caught + missed + (policy.allowUnreached ? 0 : unreached);
    return judged > 0 ? [`${caught}/${judged} caught`] : [];
}
/** What qualifies the tally: the score that was asked for, and whatever was not measured. */
function remarksOn(report) {
    const { caught, missed, unreached, skipped, score, policy } = report;
    const sentences = [];
    if (policy.minScore !== undefined && score !== null) {
        const relation = score < policy.minScore ? 'is under' : 'meets';
        sentences.push(`The score of ${percent(score)} ${relation} the ${percent(policy.minScore)} required.`);
    }
    if (isVoid(report, report.stopped))
        sentences.push(voidSentence(report));
    else if (skipped > 0) {
        const limit = report.stopped === 'budget' ? 'budget' : 'max';
        const remedy = policy.allowPartial ? '' : `: raise ${limit} or set allow-partial`;
        sentences.push(`${plural(skipped, 'mutant')} untried${remedy}.`);
    }
    else if (caught + missed + unreached === 0)
        sentences.push('No mutant counts towards a score.');
    else if (missed + unreached === 0)
        sentences.push('No bug got past your tests.');
    return sentences;
}
const hasNothing = ({ mutants, stopped, lacking }) => mutants.length === 0 && !stopped && !lacking;
/** The result in a line. It holds none of the users' text, except an error's or `message`. */
function headline(report) {
    if (report.result === 'error')
        return `No verdict. ${report.message}`;
    if (report.shard)
        return shardSentence(report.shard);
    if (hasNothing(report))
        return report.message ?? 'Nothing to mutate.';
    const counts = [...tallyOf(report), ...gapsOf(report)].map((phrase) => `${phrase}.`);
    return [...counts, ...remarksOn(report)].join(' ');
}
/** The same for a comment: one sentence, with none of the users' text, and then the rest. */
function wording_opening(report) {
    const { message = '' } = report;
    if (report.result === 'error')
        return { result: 'No verdict.', remarks: message };
    if (report.shard)
        return { result: 'No verdict yet.', remarks: shardSentence(report.shard) };
    if (hasNothing(report))
        return { result: 'Nothing to mutate:', remarks: message.replace(/^Nothing to mutate:/, '') };
    const unfinished = report.result === 'incomplete' ? ['the check is incomplete'] : [];
    const facts = [...gapsOf(report), ...unfinished].join(', and ');
    const result = [...tallyOf(report), facts].filter(Boolean).join(': ') || 'Nothing got through';
    return {
        result: `${result[0].toUpperCase()}${result.slice(1)}.`,
        remarks: remarksOn(report).join(' '),
    };
}

;// CONCATENATED MODULE: ./.build/system/attributes.js

/** Few enough for the shortest command line, which is Windows's. */
const PATHS_AT_ONCE = 100;
/** For each path, those of these git attributes that are turned on or off. */
async function attributesOf(root, paths, names) {
    const found = new Map(paths.map((path) => [path, new Map()]));
    for (let from = 0; from < paths.length; from += PATHS_AT_ONCE) {
        const some = paths.slice(from, from + PATHS_AT_ONCE);
        const fields = await gitFields(root, ['check-attr', '-z', ...names, '--', ...some]);
        for (let at = 0; at < fields.length; at += 3) {
            const [path = '', name = '', value] = fields.slice(at, at + 3);
            if (value !== 'unspecified')
                found.get(path)?.set(name, value !== 'unset' && value !== 'false');
        }
    }
    return found;
}

;// CONCATENATED MODULE: ./.build/commands/survey.js







async function survey({ root, directory }, options, readChange, note) {
    const selection = { include: options.include, exclude: options.exclude, directory };
    const select = fileSelector(selection);
    const change = await readChange(root, (path) => select(path) === 'source');
    const notAssessed = [
        ...change.notAssessed,
        ...change.paths
            .filter((path) => select(path) === 'no-grammar')
            .map((file) => ({ file, cause: 'bugbait has no grammar for its language' })),
    ];
    const objection = pathObjector(selection);
    const filtered = change.paths.flatMap((file) => {
        const reason = objection(file);
        return reason ? [{ file, reason }] : [];
    });
    const attributes = await attributesOf(root, change.files.map(({ path }) => path), ['linguist-generated', 'linguist-vendored']);
    const files = change.files.flatMap(({ path, lines }) => {
        if (lines.size === 0)
            return [];
        const source = readSource(root, path);
        if ('cause' in source) {
            notAssessed.push(source);
            return [];
        }
        const reason = whyNotWritten(source, attributes.get(path));
        if (reason)
            filtered.push({ file: path, reason });
        return reason ? [] : [{ source, lines }];
    });
    const selectAll = fileSelector({ include: [], exclude: [], directory: '' });
    const leftOut = change.paths.filter((path) => selectAll(path) === 'source' && select(path) === 'skip');
    expectToParse(files.reduce((sum, { source }) => sum + source.text.length, 0));
    const plan = await planMutants(files, {
        operators: options.operators,
        ignoreCalls: options.ignoreCalls,
        only: options.only,
        explain: options.list && options.all,
    });
    for (const sentence of plan.notes)
        note(sentence);
    return {
        change,
        sources: new Map(files.map(({ source }) => [source.path, source])),
        mutants: plan.mutants,
        leftOut: leftOut.length,
        filtered: [...filtered, ...plan.filtered],
        notAssessed: [...notAssessed, ...plan.notAssessed],
    };
}
function whyNothing({ change, notAssessed, sources, leftOut }) {
    if (change.paths.length === 0)
        return 'no file was added or edited';
    if (notAssessed.length > 0)
        return 'the changed code could not be assessed';
    if (change.files.length === 0 && leftOut > 0) {
        return `include, exclude or working-directory left out ${plural(leftOut, 'changed source file')}`;
    }
    if (change.files.length === 0)
        return 'the change touches only tests, docs or other files that are not mutated';
    if (sources.size === 0 && change.files.some(({ lines }) => lines.size > 0))
        return 'the changed source is generated, vendored or minified';
    return sources.size === 0
        ? 'no source line was added or edited'
        : 'the changed lines hold no logic to plant a bug in';
}
/** Joins the mutants with their outcomes, on the lines that reviewers see. */
function findingsOf(surveyed, judgement) {
    const { change } = surveyed;
    const mutants = surveyed.mutants.filter((mutant) => !judgement?.unassessed.has(mutant));
    const notAssessed = [...surveyed.notAssessed];
    for (const [{ file, line, conditional }, cause] of judgement?.unassessed ?? []) {
        if (notAssessed.some((entry) => entry.file === file && entry.cause === cause))
            continue;
        notAssessed.push({ file, ...(conditional && { line }), cause });
    }
    const maps = new Map(change.files.map(({ path, toHeadLine }) => [path, toHeadLine]));
    const headLine = (file, line) => maps.get(file)?.(line) ?? line;
    const rows = mutants.map((mutant) => {
        const { id, file, column, endColumn, operator, original, mutated, before, after, waiver } = mutant;
        const line = headLine(file, mutant.line);
        const endLine = Math.max(line, headLine(file, mutant.endLine));
        const outcome = waiver === undefined
            ? (judgement?.outcomes.get(mutant) ?? { status: 'untried' })
            : { status: 'ignored', reason: waiver || undefined };
        return {
            id,
            file,
            line,
            column,
            operator,
            original,
            mutated,
            ...outcome,
            endLine,
            endColumn,
            function: mutant.function,
            before,
            after,
        };
    });
    return {
        base: change.base,
        message: rows.length === 0
            ? `Nothing to mutate: ${whyNothing({ ...surveyed, notAssessed })}.`
            : undefined,
        mutants: rows,
        notAssessed: notAssessed.map((entry) => entry.line ? { ...entry, line: headLine(entry.file, entry.line) } : entry),
        stopped: judgement?.stopped,
        notes: [],
    };
}

;// CONCATENATED MODULE: ./.build/commands/check.js













/** Gives each file that the tests never loaded its likely cause, where there is evidence of one. */
async function nameOtherCopies(root, { outcomes }) {
    const causes = new Map();
    for (const [mutant, outcome] of outcomes) {
        if (outcome.status !== 'unreached' || outcome.reason !== 'file-not-loaded')
            continue;
        if (!causes.has(mutant.file))
            causes.set(mutant.file, await findOtherCopy(root, mutant.file));
        outcomes.set(mutant, { ...outcome, detail: causes.get(mutant.file) });
    }
}
/** What lets a merge tell whether shards belong together, and whose each mutant was. */
function shardRecord({ mutants }, { shard, max, seed }, chosen) {
    if (!shard)
        return undefined;
    const planned = mutants.map(({ id, waiver }) => [id, waiver]);
    const plan = (0,external_node_crypto_namespaceObject.createHash)('sha256')
        .update(JSON.stringify([max, seed, planned]))
        .digest('hex');
    return { ...shard, plan, chosen: chosen?.map(({ id }) => id) };
}
async function examine(surveyed, { repository, session, options, host }) {
    const mutants = surveyed.mutants.filter(({ waiver }) => waiver === undefined);
    if (mutants.length === 0)
        return { ...findingsOf(surveyed), shard: shardRecord(surveyed, options, []) };
    const targets = new Map();
    for (const [path, source] of surveyed.sources)
        targets.set(path, await targetFor(source));
    const workspace = await openWorkspace(session, { isolate: options.isolate, note: host.note });
    const place = { root: workspace.root, directory: repository.directory };
    const groups = groupByCommand(mutants, { place, cmd: options.cmd, targets, host });
    const hints = loadHints(options.cacheDir, host.log);
    const copies = new Map();
    const judgement = await judgeMutants({
        ...options,
        workspace,
        groups,
        targets,
        changedPaths: surveyed.change.paths,
        order: spreadOrder(mutants, options.seed),
        // The clock starts with the process.
        deadline: (options.budget ?? Infinity) * 1000,
        host,
        hints,
        async openCopy(worker) {
            const copy = copies.get(worker) ??
                (await openWorkspace(session, { isolate: true, worker, note: host.note }));
            copies.set(worker, copy);
            return copy;
        },
    });
    saveHints(options.cacheDir, hints, host.log);
    await nameOtherCopies(repository.root, judgement);
    const ranNone = judgement.outcomes.size === 0 && judgement.unrunnable === true;
    if (!options.cmd && ranNone)
        judgement.stopped ??= 'unrunnable';
    const command = options.cmd ?? groups.map((group) => group.command).join('\n');
    const shard = shardRecord(surveyed, options, judgement.chosen);
    return { ...findingsOf(surveyed, judgement), command, shard };
}
/** Checks one change. A failure becomes a report too. The sources are left in `context`. */
async function check(options, readChange, plainHost, context = {}) {
    const host = noting(plainHost);
    let base = options.base;
    try {
        const repository = await openRepository(options.workingDirectory);
        const findings = await withSession(repository, async (session) => {
            const surveyed = await survey(repository, options, readChange, host.note);
            base = surveyed.change.base;
            context.sources = surveyed.sources;
            return examine(surveyed, { repository, session, options, host });
        }, host.note);
        const stopped = host.signal.aborted ? 'cancelled' : findings.stopped;
        return buildReport({ ...findings, stopped, notes: host.notes }, options);
    }
    catch (error) {
        return { ...errorReport(error, base), notes: host.notes };
    }
}

;// CONCATENATED MODULE: ./.build/report/printable.js
// eslint-disable-next-line no-control-regex -- control characters are what this file is about
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
/**
 * Makes text safe for a terminal or a workflow log: no escape sequence, and nothing that a runner
 * would take for a command.
 */
function printable(text) {
    return text
        .replaceAll('\r\n', '\n')
        .replace(CONTROL, '\ufffd')
        .replace(/^([^\S\n]*):(?=:)/gm, '$1\\:')
        .replaceAll('##[', '#\\#[');
}
function printableLine(text) {
    return printable(text.replace(/[\r\n]+/g, ' '));
}

;// CONCATENATED MODULE: ./.build/report/progress.js
function describeTime(seconds) {
    if (seconds < 10)
        return `${seconds.toFixed(1)}s`;
    const whole = Math.round(seconds);
    return whole < 60 ? `${whole}s` : `${Math.floor(whole / 60)}m ${whole % 60}s`;
}
function describeProgress({ done, total, secondsLeft }) {
    const left = secondsLeft === undefined || done === total ? '' : `, about ${describeTime(secondsLeft)} left`;
    return `${done}/${total} mutants tried${left}`;
}

;// CONCATENATED MODULE: ./.build/commands/cancel.js
/** Aborted by Ctrl-C or the runner. Later signals change nothing: the files must be put back. */
function cancelOnSignals() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(name, () => controller.abort());
    }
    return controller.signal;
}

;// CONCATENATED MODULE: ./.build/commands/console.js




/** Plain progress lines are this far apart at least, so that a long run's log stays short. */
const PLAIN_PROGRESS_MS = 10_000;
function wantsColor(stream) {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    if (NO_COLOR)
        return false;
    return FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY && TERM !== 'dumb';
}
/** Logs to stderr: one redrawn progress line on a terminal, plain lines elsewhere. */
function consoleHost() {
    const { stderr } = process;
    const redraws = stderr.isTTY && !process.env.CI && process.env.TERM !== 'dumb';
    let shown = '';
    let lastPlain = -Infinity;
    function show(line) {
        if (shown || line)
            stderr.write(`\r${' '.repeat(shown.length)}\r${line}`);
        shown = line;
    }
    return {
        signal: cancelOnSignals(),
        log(line) {
            const progress = shown;
            show('');
            stderr.write(`${printableLine(line)}\n`);
            show(progress);
        },
        progress(progress) {
            if (redraws)
                return show(describeProgress(progress));
            if (progress.done < progress.total && performance.now() - lastPlain < PLAIN_PROGRESS_MS)
                return;
            lastPlain = performance.now();
            stderr.write(`${describeProgress(progress)}\n`);
        },
        phase(name) {
            const file = process.env.BUGBAIT_PHASES;
            if (file)
                (0,external_node_fs_.appendFileSync)(file, `${Math.round(performance.now())} ${name}\n`);
        },
        close: () => show(''),
    };
}

;// CONCATENATED MODULE: ./.build/commands/restore.js


/** Undoes what a killed run left. Where no run left anything, it writes nothing. */
async function restoreRepository(repository, note) {
    if (!hasRunState(session_placeOf(repository)))
        return { paths: [], conflicts: [] };
    return withSession(repository, async ({ restored }) => restored, note);
}
async function restore(workingDirectory) {
    const notes = [];
    const repository = await openRepository(workingDirectory);
    return { ...(await restoreRepository(repository, (note) => notes.push(note))), notes };
}

;// CONCATENATED MODULE: ./.build/commands/list.js





/** The mutants of a change, all untried. */
async function list_list(options, readChange, plainHost) {
    const repository = await openRepository(options.workingDirectory);
    const { note, notes } = noting(plainHost);
    // Listing writes nothing, so it takes the lock only when a mutant may be in the files.
    await restoreRepository(repository, note);
    const surveyed = await survey(repository, options, readChange, note);
    const findings = { ...findingsOf(surveyed), ...(options.all && { filtered: surveyed.filtered }) };
    return { ...buildReport({ ...findings, notes }, options), exitCode: 0 };
}

;// CONCATENATED MODULE: ./.build/report/ranking.js
/** A function or a branch that can go unnoticed says more than a number that is off by one. */
const BY_WEIGHT = ['body', 'branch', 'deletion', 'return', 'logic', 'comparison', 'loop', 'swap'];
/** Splits rows into groups that share a key, keeping their order. */
function groupRows(rows, keyOf) {
    const groups = new Map();
    for (const row of rows) {
        const group = groups.get(keyOf(row));
        if (group)
            group.push(row);
        else
            groups.set(keyOf(row), [row]);
    }
    return [...groups.values()];
}
function weightOf({ operator }) {
    const place = BY_WEIGHT.indexOf(operator);
    return place < 0 ? 0 : BY_WEIGHT.length - place;
}
/** A finding that names the test to write comes before one that leaves it to the reader. */
function clarityOf(row) {
    if (row.status !== 'missed')
        return 0;
    return row.hint ? 2 : Number(row.reason !== undefined);
}
/** The survivors of each line together, the most useful line and survivor first. */
function survivorsByLine(rows) {
    const ranked = rows
        .filter(({ status }) => status === 'missed')
        .sort((a, b) => clarityOf(b) - clarityOf(a) || weightOf(b) - weightOf(a));
    return groupRows(ranked, ({ file, line }) => `${line}:${file}`);
}

;// CONCATENATED MODULE: ./.build/report/annotations.js


/** The runner shows no more warnings than this for one step. */
const WARNINGS_SHOWN = 10;
/** One annotation for each line with survivors, the most useful first, then one for each stretch of unreached code. */
function annotationsOf(report) {
    const survivors = survivorsByLine(report.mutants).map((rows) => ({
        file: rows[0].file,
        line: rows[0].line,
        endLine: rows[0].line,
        title: `${plural(rows.length, 'bug')} your tests would not notice`,
        message: rows
            .map((row) => [describeEdit(row), explain(row)].filter(Boolean).join(': '))
            .join('\n'),
    }));
    const unreached = stretches(report.mutants).map(({ file, line, endLine, reason, rows }) => ({
        file,
        line,
        endLine: Math.max(line, endLine),
        title: reason === 'file-not-loaded' ? 'No test loads this file' : 'No test runs this code',
        message: `${plural(rows.length, 'bug')} here would go unnoticed. Add a test that runs this code.`,
    }));
    return [...survivors, ...unreached];
}
function escapeData(text) {
    return text.replace(/[%\r\n]/g, encodeURIComponent);
}
function escapeProperty(text) {
    return text.replace(/[%\r\n:,]/g, encodeURIComponent);
}
/** The lines that make a runner show the findings, and the result when it fails the step. */
function workflowCommands(report) {
    const annotations = annotationsOf(report);
    const lines = annotations.slice(0, WARNINGS_SHOWN).map(({ message, ...place }) => {
        const properties = Object.entries(place).map(([name, value]) => `${name}=${escapeProperty(String(value))}`);
        return `::warning ${properties.join(',')}::${escapeData(message)}`;
    });
    const omitted = annotations.length - lines.length;
    if (omitted > 0) {
        lines.push(`::notice title=bugbait::A step can show ${WARNINGS_SHOWN} annotations. The log has the other ${omitted}.`);
    }
    return [...lines, ...failureCommand(report)];
}
/** Says why the step fails; empty when it does not. */
function failureCommand(report) {
    return report.exitCode === 0 ? [] : [`::error title=bugbait::${escapeData(headline(report))}`];
}

// EXTERNAL MODULE: ../../main/node_modules/picocolors/picocolors.js
var picocolors = __nccwpck_require__(406);
;// CONCATENATED MODULE: ./.build/report/diff.js
const MOST_LINES = 8;
const MOST_CHARACTERS = 160;
/** How much of a long line is shown before the edit. */
const LEAD = 60;
function excerpt(line, from) {
    const characters = [...line];
    const end = from + MOST_CHARACTERS;
    return `${from > 0 ? '…' : ''}${characters.slice(from, end).join('')}${characters.length > end ? '…' : ''}`;
}
/** Where to start showing two long lines, so that their first difference is in sight. */
function startOfExcerpt(before = '', after = '') {
    const [old, changed] = [[...before], [...after]];
    const same = old.findIndex((character, at) => character !== changed[at]);
    const at = changed.length === 0 ? 0 : same < 0 ? old.length : same;
    return at + LEAD > MOST_CHARACTERS ? at - LEAD : 0;
}
/** A mutant as a few lines that start with `-` or `+`. */
function diffLines({ before, after }) {
    const whole = [before, after].map((text) => (text.trim() ? text.split(/\r\n?|\n/) : []));
    const indent = whole
        .flat()
        .reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
    const sides = whole.map((side) => side.map((line) => line.slice(indent)));
    const from = startOfExcerpt(sides[0]?.[0], sides[1]?.[0]);
    return sides.flatMap((side, index) => {
        const shown = side.slice(0, MOST_LINES).map((line, at) => excerpt(line, at === 0 ? from : 0));
        if (side.length > MOST_LINES)
            shown.push('…');
        return shown.map((line) => `${index === 0 ? '-' : '+'} ${line}`);
    });
}

;// CONCATENATED MODULE: ./.build/report/terminal.js




const COLOURS = {
    caught: 'green',
    missed: 'red',
    unreached: 'yellow',
    timeout: 'magenta',
    invalid: 'dim',
    ignored: 'dim',
    untried: 'dim',
};
/** Explanations line up, unless an edit is longer than this. */
const WIDEST_COLUMN = 56;
function rowLine(row) {
    const what = `${row.file}:${row.line}  ${describeEdit(row)}`;
    return { status: row.status, what, why: explain(row) };
}
function findingLines({ mutants }, all) {
    const rows = (...statuses) => statuses.flatMap((status) => mutants.filter((row) => row.status === status).map(rowLine));
    const unreached = stretches(mutants).map(({ file, line, endLine, rows }) => {
        const place = `${file}:${line}${endLine > line ? `-${endLine}` : ''}`;
        const what = `${place}  ${plural(rows.length, 'mutant')}`;
        return { status: 'unreached', what, why: rows[0] && explain(rows[0]) };
    });
    return [
        ...(all ? rows('caught', 'invalid', 'untried') : []),
        ...rows('ignored', 'timeout'),
        ...unreached,
        ...rows('missed'),
    ];
}
function renderLines(lines, color) {
    const paint = picocolors.createColors(color);
    const widest = (texts) => texts.reduce((most, text) => Math.max(most, text.length), 0);
    const statusWidth = widest(lines.map(({ status }) => status));
    const whatWidth = Math.min(WIDEST_COLUMN, widest(lines.map(({ what }) => what)));
    return lines.map(({ status, what, why }) => {
        const label = paint[COLOURS[status]](status.toUpperCase().padEnd(statusWidth));
        if (!why)
            return `  ${label}  ${printableLine(what)}`;
        return `  ${label}  ${printableLine(what).padEnd(whatWidth)}  ${paint.dim(printableLine(why))}`;
    });
}
function notAssessedLines({ notAssessed }) {
    return notAssessed.map(({ file, line, cause }) => printableLine(`  not assessed: ${file}${line ? `:${line}` : ''}: ${cause}`));
}
function paragraphs(...groups) {
    const filled = groups.filter((lines) => lines.length > 0);
    return `${filled.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
function renderTerminal(report, { all, color }) {
    if (report.result === 'error') {
        const output = report.output?.trim() ? [printable(report.output.trimEnd())] : [];
        return paragraphs(output, [printable(`error: ${report.message}`)]);
    }
    const aside = report.invalid > 0 && !all
        ? [`  ${plural(report.invalid, 'mutant')} invalid, outside the score`]
        : [];
    return paragraphs([...notAssessedLines(report), ...aside], renderLines(findingLines(report, all), color), [picocolors.createColors(color).bold(printableLine(headline(report)))]);
}
/** What `replay` prints: the bug, what the tests said, and the verdict. */
function renderReplay(report, color) {
    const { red, green } = picocolors.createColors(color);
    const diff = report.mutants
        .flatMap(diffLines)
        .map((line) => (line.startsWith('-') ? red : green)(printableLine(line)));
    return paragraphs(diff, report.output?.trim() ? [printable(report.output)] : [], [
        ...notAssessedLines(report),
        ...renderLines(report.mutants.map(rowLine), color),
    ]);
}
function filteredLines({ filtered = [] }) {
    return filtered.map(({ file, line, operator, original = '', mutated = '', reason }) => {
        const mutant = line ? `:${line}  ${operator}  ${describeEdit({ original, mutated })}` : '';
        return printableLine(`  skipped   ${file}${mutant}  (${reason})`);
    });
}
/** What `--list` prints. */
function renderList(report) {
    const lines = report.mutants.map((row) => {
        const waived = row.status === 'ignored' ? `  (waived${row.reason ? `: ${row.reason}` : ''})` : '';
        return printableLine(`  ${row.id}  ${row.file}:${row.line}  ${row.operator}  ${describeEdit(row)}${waived}`);
    });
    const total = report.message ?? `${plural(lines.length, 'mutant')}, none run.`;
    return paragraphs(notAssessedLines(report), filteredLines(report), lines, [printableLine(total)]);
}

;// CONCATENATED MODULE: ./.build/report/gremlins.js

const STATUSES = {
    caught: 'KILLED',
    missed: 'LIVED',
    unreached: 'NOT COVERED',
    timeout: 'TIMED OUT',
    invalid: 'NOT VIABLE',
    ignored: 'SKIPPED',
    untried: 'RUNNABLE',
};
/** Gremlins' names for edits, each given as `original mutated`. */
const TYPES = [
    [/^(([<>]) \2=|([<>])= \3)$/, 'CONDITIONALS_BOUNDARY'],
    [/^(===? !==?|!==? ===?|< >=|>= <|> <=|<= >)$/, 'CONDITIONALS_NEGATION'],
    [/^[-+*/%] [-+*/%]$/, 'ARITHMETIC_BASE'],
    [/^(\+\+ --|-- \+\+)$/, 'INCREMENT_DECREMENT'],
    [/^[-+*/%]= [-+*/%]=$/, 'INVERT_ASSIGNMENTS'],
    [/^(&& \|\||\|\| &&|and or|or and)$/, 'INVERT_LOGICAL'],
    [/^(break continue|continue break)$/, 'INVERT_LOOPCTRL'],
];
function gremlins_typeOf({ original, mutated, operator }) {
    const edit = `${original} ${mutated}`;
    return TYPES.find(([pattern]) => pattern.test(edit))?.[1] ?? operator.toUpperCase();
}
function mutationOf(row) {
    const type = gremlins_typeOf(row);
    return {
        type,
        status: STATUSES[row.status],
        line: row.line,
        column: row.column,
        mutator: type,
        original_code: row.original,
        replacement_code: row.mutated,
    };
}
function gremlins_percent(part, whole) {
    return whole === 0 ? 0 : (100 * part) / whole;
}
function renderGremlins({ mutants, caught, missed, unreached }) {
    const invalid = mutants.filter((row) => row.status === 'invalid').length;
    const byType = groupRows(mutants, (row) => gremlins_typeOf(row).toLowerCase());
    const result = {
        // A report records neither a module nor a time, and Go reads these as "not set".
        go_module: '',
        elapsed_time: 0,
        files: groupRows(mutants, (row) => row.file).map((rows) => ({
            file_name: rows[0].file,
            mutations: rows.map(mutationOf),
        })),
        test_efficacy: gremlins_percent(caught, caught + missed),
        mutations_coverage: gremlins_percent(caught + missed, caught + missed + unreached),
        mutants_total: caught + missed + invalid,
        mutants_killed: caught,
        mutants_lived: missed,
        mutants_not_viable: invalid,
        mutants_not_covered: unreached,
        mutator_statistics: Object.fromEntries(byType.map((rows) => [gremlins_typeOf(rows[0]).toLowerCase(), rows.length])),
    };
    return `${JSON.stringify(result)}\n`;
}

;// CONCATENATED MODULE: ./.build/model/version.js
const version_VERSION = '0.1.0';

;// CONCATENATED MODULE: ./.build/report/stryker.js


const stryker_STATUSES = {
    caught: 'Killed',
    missed: 'Survived',
    unreached: 'NoCoverage',
    timeout: 'Timeout',
    invalid: 'CompileError',
    ignored: 'Ignored',
    untried: 'Pending',
};
/** Prism's names, where the extension is not one of them. */
const stryker_LANGUAGES = [
    [/^[cm]?jsx?$/, 'javascript'],
    [/^[cm]?tsx?$/, 'typescript'],
    [/^py$/, 'python'],
    [/^rs$/, 'rust'],
    [/^rb$/, 'ruby'],
    [/^(cc|cxx|h|hh|hpp|hxx)$/, 'cpp'],
];
function stryker_languageOf(file) {
    const extension = /\.(\w+)$/.exec(file)?.[1]?.toLowerCase() ?? 'plain';
    return stryker_LANGUAGES.find(([pattern]) => pattern.test(extension))?.[1] ?? extension;
}
/** The viewer ends a line at these too, and would then cut its diffs from the wrong lines. */
function withoutOddBreaks(text) {
    return text.replace(/[\r\u2028\u2029]/g, ' ');
}
/** Unlike `mutated`, this has the spaces that keep the edit apart from its neighbours. */
function replacementOf({ before, after, column, original }) {
    const tail = before.length - (column - 1) - original.length;
    return withoutOddBreaks(after.slice(column - 1, after.length - tail));
}
function mutantOf({ row, line, endLine }) {
    return {
        id: row.id,
        mutatorName: row.operator,
        status: stryker_STATUSES[row.status],
        statusReason: explain(row),
        description: `Mutant ${row.id}, on line ${row.line}`,
        replacement: replacementOf(row),
        location: {
            start: { line, column: row.column },
            end: { line: endLine, column: row.endColumn },
        },
    };
}
function strykerReport({ policy }, listings) {
    const files = listings.map(({ file, lines, placed }) => [
        file,
        {
            language: stryker_languageOf(file),
            source: withoutOddBreaks(lines.join('\n')),
            mutants: placed.map(mutantOf),
        },
    ]);
    // The viewer shows green from `high`, so that is the score that passes.
    const high = Math.round((policy.minScore ?? 1) * 100);
    return {
        schemaVersion: '2',
        thresholds: { high, low: Math.min(high, 60) },
        framework: { name: 'bugbait', version: version_VERSION },
        files: Object.fromEntries(files),
    };
}
function renderStryker(report, listings) {
    return `${JSON.stringify(strykerReport(report, listings))}\n`;
}

;// CONCATENATED MODULE: ./.build/report/html.js
// One page that needs no other file: the verdict, then the mutation-testing-elements viewer.



/** The viewer's own widths in rem, so that the header and its drawer line up with it. */
const WIDTHS = [40, 48, 64, 80, 96];
const STYLE = `
:root { color-scheme: light dark; }
body { margin: 0 auto; padding: 0 1rem; font-family: sans-serif; background: Canvas; }
${WIDTHS.map((rem) => `@media (min-width: ${rem}rem) { body { max-width: ${rem}rem; } }`).join('\n')}
header { padding-top: 1rem; line-height: 1.5; overflow-wrap: anywhere; }
h1 { margin: 0; padding-left: 0.75rem; border-left: 0.3rem solid #d97706; font-size: 1.25rem; }
h1.passed { border-color: #16a34a; }
h1.failed { border-color: #dc2626; }
header p { margin: 0.5rem 0 0; font-size: 0.875rem; opacity: 0.8; }
details { margin-top: 0.5rem; font-size: 0.875rem; }
pre { padding: 1rem; background: #8882; white-space: pre-wrap; }
`;
const START = `
const app = document.querySelector('mutation-test-report-app');
app.addEventListener('theme-changed', ({ detail }) => {
  document.documentElement.style.colorScheme = detail.theme;
  document.body.style.background = detail.themeBackgroundColor;
});
app.report = JSON.parse(document.getElementById('report').textContent);
`;
function escapeHtml(text) {
    return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function html_element(name, text) {
    return `<${name}>${escapeHtml(text)}</${name}>`;
}
/** Only our two scripts may run, and nothing may be fetched. */
function policyFor(scripts) {
    const hashes = scripts.map((script) => `'sha256-${(0,external_node_crypto_namespaceObject.createHash)('sha256').update(script).digest('base64')}'`);
    return [
        "default-src 'none'",
        `script-src ${hashes.join(' ') || "'none'"}`,
        "style-src 'unsafe-inline'",
        'img-src data:',
        "base-uri 'none'",
        "form-action 'none'",
    ].join('; ');
}
/** The viewer puts a path in the address unencoded, and could not open a file with these in it. */
function linkable(listing) {
    const file = listing.file.replaceAll('%', '\uff05').replace(/[\t\r\n]/g, '\ufffd');
    return { ...listing, file };
}
function headerOf(report, listings) {
    const { base, command, result, exitCode, notAssessed, output } = report;
    const tone = result === 'passed' ? 'passed' : exitCode === 0 ? 'forgiven' : 'failed';
    const remarks = [
        [base && `Compared with ${base}.`, command && `Tested with ${command}.`].join(' ').trim(),
        ...report.notes,
        report.mutants.some((row) => row.status === 'timeout') &&
            "The viewer's score counts a timeout as caught. The verdict above does not.",
        listings.some(({ whole }) => !whole) && 'Some files show only their lines with mutants.',
    ];
    const causes = notAssessed.map(({ file, line, cause }) => html_element('li', `${file}${line ? `:${line}` : ''}: ${cause}`));
    return [
        `<h1 class="${tone}">${escapeHtml(headline(report))}</h1>`,
        ...remarks.map((remark) => remark && html_element('p', remark)),
        causes.length > 0 &&
            `<details><summary>Not assessed (${causes.length})</summary><ul>${causes.join('')}</ul></details>`,
        output?.trim() && html_element('pre', output),
    ]
        .filter(Boolean)
        .join('\n');
}
function viewerOf(report, listings, scripts) {
    // Without a `<`, nothing in the data can end its element or open a comment.
    const data = JSON.stringify(strykerReport(report, listings.map(linkable)));
    return `<main><mutation-test-report-app title-postfix="bugbait"></mutation-test-report-app></main>
<noscript>The mutants are shown by a script. report.md lists the findings too.</noscript>
<script type="application/json" id="report">${data.replaceAll('<', '\\u003c')}</script>
<!-- The viewer is mutation-testing-elements, under the Apache License 2.0. -->
${scripts.map((script) => `<script>${script}</script>`).join('\n')}`;
}
/** `viewer` is the script of mutation-testing-elements. A page without mutants leaves it out. */
function renderHtml(report, listings, viewer) {
    const scripts = listings.length > 0 ? [viewer, START] : [];
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(scripts)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>bugbait</title>
<style>${STYLE}</style>
</head>
<body>
<header>
${headerOf(report, listings)}
</header>
${scripts.length > 0 ? viewerOf(report, listings, scripts) : ''}
</body>
</html>
`;
}

;// CONCATENATED MODULE: ./.build/report/listing.js

/** Blank lines stand for unknown ones. Past this many in a report, the gaps are closed up. */
const MOST_PADDING = 2_000_000;
function listing_linesOf(row) {
    return row.before.split('\n');
}
function place(rows, lineOf = (line) => line) {
    return rows.map((row) => {
        const line = lineOf(row.line);
        return { row, line, endLine: line + listing_linesOf(row).length - 1 };
    });
}
function knownLines(rows) {
    const known = new Map();
    for (const row of rows)
        listing_linesOf(row).forEach((text, index) => known.set(row.line + index, text));
    return known;
}
/**
 * Rows are numbered by the head commit, and the sources may be a merge commit's. A source is used
 * only if it has each row's lines where the row says.
 */
function listingsOf(report, sources) {
    let padding = MOST_PADDING;
    return groupRows(report.mutants, (row) => row.file).map((rows) => {
        const { file } = rows[0];
        const known = knownLines(rows);
        const source = sources?.get(file)?.text.split(/\r?\n/);
        if (source && [...known].every(([line, text]) => source[line - 1] === text)) {
            return { file, lines: source, whole: true, placed: place(rows) };
        }
        const numbers = [...known.keys()].sort((a, b) => a - b);
        const length = numbers.at(-1);
        if (length - known.size <= padding) {
            padding -= length - known.size;
            const lines = new Array(length).fill('');
            for (const [line, text] of known)
                lines[line - 1] = text;
            return { file, lines, whole: false, placed: place(rows) };
        }
        const closedUp = new Map(numbers.map((line, index) => [line, index + 1]));
        const lines = numbers.map((line) => known.get(line));
        return { file, lines, whole: false, placed: place(rows, (line) => closedUp.get(line)) };
    });
}

;// CONCATENATED MODULE: ./.build/report/markdown-fit.js
// Fits lists of entries into a number of bytes, dropping only whole entries.
/** A section that is closed until the reader opens it. `title` must be our own text. */
function folded(title, entries, open = false) {
    return {
        open: `<details${open ? ' open' : ''}><summary>${title} (${entries.length})</summary>\n\n`,
        entries,
        close: '\n</details>\n\n',
    };
}
/** Sections take turns, so that one long list cannot crowd the others out. */
function fit(sections, limit) {
    const shown = sections.map(() => []);
    const longest = sections.reduce((most, { entries }) => Math.max(most, entries.length), 0);
    let [room, dropped] = [limit, 0];
    for (let turn = 0; turn < longest; turn++) {
        for (const [index, { open, entries, close }] of sections.entries()) {
            const [entry, kept] = [entries[turn], shown[index]];
            if (entry === undefined)
                continue;
            const bytes = Buffer.byteLength(turn === 0 ? open + entry + close : entry);
            if (kept.length < turn || bytes > room)
                dropped += 1;
            else {
                kept.push(entry);
                room -= bytes;
            }
        }
    }
    const texts = sections.map(({ open, close }, index) => shown[index].length > 0 ? open + shown[index].join('') + close : '');
    return { text: texts.join(''), dropped };
}

;// CONCATENATED MODULE: ./.build/report/markdown-text.js
// The only ways for users' text to enter Markdown. None lets it format, link or mention.
/** The start of `text` that fits in `limit` bytes of UTF-8, ending in an ellipsis if it was cut. */
function clip(text, limit) {
    if (Buffer.byteLength(text) <= limit)
        return text;
    const { read } = new TextEncoder().encodeInto(text, new Uint8Array(limit - 3));
    return `${text.slice(0, read)}…`;
}
function oneLine(text) {
    return text.replace(/[\r\n]+/g, ' ');
}
/** More backticks than any run inside `text`, so that nothing in it ends the code early. */
function delimiter(text, least) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}
function code(text) {
    const content = oneLine(text) || ' ';
    const ticks = delimiter(content, 1);
    const pad = /^[` ]|[` ]$/.test(content) ? ' ' : '';
    return ticks + pad + content + pad + ticks;
}
function codeBlock(text, language = 'text') {
    const fence = delimiter(text, 3);
    return `${fence}${language}\n${text.replace(/\r\n?/g, '\n')}\n${fence}`;
}
/** GitHub finds mentions, references and addresses after unescaping, so those are broken up. */
function plain(text) {
    return text
        .replace(/[\\`*_[\]<>&|~$]/g, '\\$&')
        .replace(/@|#|:(?=\S)|www(?=\.)|GH(?=-\d)/gi, '$&&#8203;');
}
/** A sentence, for use after other text on its line. What it has in backticks stays code. */
function prose(text) {
    return oneLine(text)
        .split(/(?<!`)`([^`]+)`(?!`)/)
        .map((part, index) => (index % 2 === 1 ? code(part) : plain(part)))
        .join('');
}

;// CONCATENATED MODULE: ./.build/report/markdown.js





/** So many survivors are in sight, each from another line unless there are no more than this. */
const UNFOLDED = 5;
const SMALL_EDIT = 8;
const LINE_BYTES = 400;
const TEXT_BYTES = 2000;
const OUTPUT_CHARACTERS = 4000;
function icon({ result, exitCode }) {
    if (result === 'passed')
        return '✅';
    return exitCode === 0 ? '⚠️' : '❌';
}
function sentence(text) {
    return prose(clip(text, TEXT_BYTES));
}
function markdown_place(at, blobUrl) {
    const ends = at.line === undefined ? [] : [at.line];
    if (at.line !== undefined && at.endLine !== undefined && at.endLine > at.line) {
        ends.push(at.endLine);
    }
    const label = code(ends.length > 0 ? `${at.file}:${ends.join('-')}` : at.file);
    if (!blobUrl)
        return label;
    const path = encodeURIComponent(Buffer.from(at.file).toString())
        .replaceAll('%2F', '/')
        .replaceAll('(', '%28')
        .replaceAll(')', '%29');
    const anchor = ends.length > 0 ? `#${ends.map((line) => `L${line}`).join('-')}` : '';
    return `[${label}](${blobUrl}/${path}${anchor})`;
}
function survivorEntry(row, blobUrl) {
    const within = row.function ? ` in ${code(clip(row.function, LINE_BYTES))}` : '';
    const replay = code(clip(`bugbait replay ${row.id}`, LINE_BYTES));
    // An edit of a few characters is hard to spot in its diff.
    const edit = row.original.length <= SMALL_EDIT ? `: ${sentence(describeEdit(row))}` : '';
    const title = `${markdown_place(row, blobUrl)}${within}${edit} · ${replay}`;
    // Two spaces end a line.
    return `${title}  \n${sentence(lackingTest(row))}\n\n${codeBlock(diffLines(row).join('\n'), 'diff')}\n\n`;
}
function survivorSections({ mutants }, blobUrl) {
    const lines = survivorsByLine(mutants);
    const all = [...lines.map(([best]) => best), ...lines.flatMap((rows) => rows.slice(1))];
    const count = all.length <= UNFOLDED ? all.length : Math.min(UNFOLDED, lines.length);
    const entries = (rows) => rows.map((row) => survivorEntry(row, blobUrl));
    return [
        ...groupRows(all.slice(0, count), (row) => row.file).map((rows) => ({
            open: `#### ${code(clip(rows[0].file, LINE_BYTES))}\n\n`,
            entries: entries(rows),
            close: '',
        })),
        folded('More bugs that got through', entries(all.slice(count))),
    ];
}
function sectionsOf(report, blobUrl) {
    const item = (...parts) => `- ${parts.filter(Boolean).join(': ')}\n`;
    const listed = (status) => report.mutants
        .filter((row) => row.status === status)
        .map((row) => item(`${markdown_place(row, blobUrl)} ${sentence(describeEdit(row))}`, sentence(explain(row) ?? '')));
    const unreached = stretches(report.mutants).map(({ rows, ...stretch }) => item(markdown_place(stretch, blobUrl), sentence(explain(rows[0]) ?? '')));
    const notAssessed = report.notAssessed.map((entry) => item(markdown_place(entry, blobUrl), sentence(entry.cause)));
    const notes = report.notes.map((note) => `Note: ${sentence(note)}\n\n`);
    return [
        ...survivorSections(report, blobUrl),
        // Open when it is all that there is to fix.
        folded('Code that no test runs', unreached, report.missed === 0 && report.exitCode === 1),
        folded('Timed out, which proves nothing', listed('timeout')),
        folded('Waived', listed('ignored')),
        folded('Not assessed', notAssessed),
        { open: '', entries: notes, close: '' },
    ];
}
function footer({ base, command, missed }) {
    const facts = [
        'bugbait',
        base && `compared with ${code(clip(base, LINE_BYTES))}`,
        command && `tested with ${code(clip(command, LINE_BYTES))}`,
    ];
    const advice = 'If a bug cannot matter, waive its line with the comment `bugbait: ignore`.\n\n';
    return `${missed > 0 ? advice : ''}<sub>${facts.filter(Boolean).join(' · ')}</sub>\n`;
}
function omission(entries) {
    return `${entries} more did not fit here. The step's log and \`report.json\` have everything.\n\n`;
}
/** The report for the comment, the check run and the job summary. */
function renderMarkdown(report, { limit, blobUrl }) {
    const { result, remarks } = wording_opening(report);
    let head = `${icon(report)} **${result}** ${sentence(remarks.trim())}`.trimEnd() + '\n\n';
    if (report.output?.trim()) {
        head += `${codeBlock(report.output.trimEnd().slice(-OUTPUT_CHARACTERS))}\n\n`;
    }
    const frame = head + omission(Number.MAX_SAFE_INTEGER) + footer(report);
    const { text, dropped } = fit(sectionsOf(report, blobUrl), limit - Buffer.byteLength(frame));
    return head + text + (dropped > 0 ? omission(dropped) : '') + footer(report);
}

;// CONCATENATED MODULE: ./.build/report/sarif-log.js
// The SARIF 2.1.0 envelope, as GitHub code scanning wants it. It knows nothing of mutants.


/** Code scanning keeps no more than this, and refuses a file with five times as many. */
const MOST_RESULTS = 5000;
/** Keeps that many results under the 10 MB that can be uploaded. */
const MESSAGE_BYTES = 1000;
/** In a SARIF message, brackets make a link and braces a placeholder. */
function sarif_log_messageOf(text) {
    const plain = clip(text, MESSAGE_BYTES);
    return { text: plain.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}
/** The buffer replaces lone surrogates, which cannot be encoded. */
function uriOf(file) {
    return Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');
}
function sarif_log_resultOf(finding) {
    const { ruleId, level, line, column, endLine, endColumn } = finding;
    const physicalLocation = {
        artifactLocation: { uri: uriOf(finding.file), uriBaseId: '%SRCROOT%' },
        region: { startLine: line, startColumn: column, endLine, endColumn },
    };
    return {
        ruleId,
        level,
        message: sarif_log_messageOf(finding.message),
        locations: [{ physicalLocation }],
        // Code scanning reads no other key.
        partialFingerprints: { primaryLocationLineHash: finding.fingerprint },
    };
}
function renderSarifLog({ rules, findings, failure, notes = [] }) {
    const cut = `Only the first ${MOST_RESULTS} of ${findings.length} results are listed.`;
    const notify = (level) => (text) => ({ level, message: sarif_log_messageOf(text) });
    const driver = {
        name: 'bugbait',
        semanticVersion: version_VERSION,
        rules: rules.map(({ id, title, description, help }) => ({
            id,
            shortDescription: { text: title },
            fullDescription: { text: description },
            help: { text: help },
        })),
    };
    const invocation = {
        executionSuccessful: failure === undefined,
        toolExecutionNotifications: [
            ...(failure === undefined ? [] : [failure]).map(notify('error')),
            ...(findings.length > MOST_RESULTS ? [cut] : []).map(notify('warning')),
            ...notes.map(notify('note')),
        ],
    };
    const run = {
        tool: { driver },
        invocations: [invocation],
        columnKind: 'utf16CodeUnits',
        results: findings.slice(0, MOST_RESULTS).map(sarif_log_resultOf),
    };
    const $schema = 'https://json.schemastore.org/sarif-2.1.0.json';
    return `${JSON.stringify({ $schema, version: '2.1.0', runs: [run] })}\n`;
}

;// CONCATENATED MODULE: ./.build/report/sarif.js



const MISSED = {
    id: 'bugbait/missed',
    title: 'A bug that the tests would not notice',
    description: 'The tests still passed with a small bug planted in this code.',
    help: 'Add a test that fails with this edit. If the edit cannot change behaviour, waive it with a "bugbait: ignore" comment that says why.',
};
const UNREACHED = {
    id: 'bugbait/unreached',
    title: 'Code that no test runs',
    description: 'No test runs this changed code, so any bug in it would go unnoticed.',
    help: 'Add a test that runs this code and checks what it does.',
};
function sarif_placeOf({ file, line, column, endLine, endColumn, id }) {
    return { file, line, column, endLine, endColumn, fingerprint: id };
}
function survivor(row) {
    const edit = [describeEdit(row), explain(row)].filter(Boolean).join(': ');
    const message = `Your tests would not notice this bug. ${edit}`;
    return { ruleId: MISSED.id, level: 'warning', message, ...sarif_placeOf(row) };
}
function unreached(rows, level) {
    const first = rows[0];
    const { endLine, endColumn } = rows.reduce((last, row) => (row.endLine - last.endLine || row.endColumn - last.endColumn) > 0 ? row : last);
    const message = `${plural(rows.length, 'bug')} here would go unnoticed: ${explain(first)}`;
    return { ruleId: UNREACHED.id, level, message, ...sarif_placeOf(first), endLine, endColumn };
}
/** One result for each survivor, then one for each stretch of code that no test runs. */
function renderSarif(report) {
    const level = report.policy.allowUnreached ? 'note' : 'warning';
    const failed = report.result === 'error' || isVoid(report, report.stopped);
    return renderSarifLog({
        rules: [MISSED, UNREACHED],
        findings: [
            ...report.mutants.filter((row) => row.status === 'missed').map(survivor),
            ...stretches(report.mutants).map(({ rows }) => unreached(rows, level)),
        ],
        failure: failed ? headline(report) : undefined,
        notes: failed ? report.notes : [headline(report), ...report.notes],
    });
}

;// CONCATENATED MODULE: ./.build/commands/report-files.js











function renderJson(report) {
    return `${JSON.stringify(report, null, 2)}\n`;
}
function writing(work) {
    try {
        return work();
    }
    catch (error) {
        throw new UserError(`Could not write the report. Set report-dir to a folder that can be written. ${messageOf(error)}`);
    }
}
/** Makes `reportDir`, or a new temporary folder. Called early, it spares a run that could not be saved. */
function prepareReportFolder(reportDir) {
    return writing(() => {
        const folder = reportDir ?? (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(process.env.RUNNER_TEMP || (0,external_node_os_namespaceObject.tmpdir)(), 'bugbait-report-'));
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        (0,external_node_fs_.accessSync)(folder, external_node_fs_.constants.W_OK);
        return folder;
    });
}
function renderings(report, { sources, blobUrl }) {
    const listings = listingsOf(report, sources);
    const viewer = (0,external_node_fs_.readFileSync)(assetPath('viewer/mutation-test-elements.js'), 'utf8');
    return {
        'report.json': renderJson(report),
        'report.md': renderMarkdown(report, { limit: Infinity, blobUrl }),
        'report.html': renderHtml(report, listings, viewer),
        'report.sarif': renderSarif(report),
        'stryker.json': renderStryker(report, listings),
        'gremlins.json': renderGremlins(report),
    };
}
/** Writes the report's files, and gives the JSON's path. */
function writeReportFiles(report, reportDir, context = {}) {
    const folder = prepareReportFolder(reportDir);
    const files = Object.entries(renderings(report, context));
    writing(() => {
        // All go first, so that a failed write leaves no mix of two runs and no link is written through.
        for (const [name] of files)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, name), { force: true });
        for (const [name, text] of files)
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), text);
    });
    return (0,external_node_path_.resolve)(folder, 'report.json');
}

;// CONCATENATED MODULE: ./.build/commands/print.js




/** Prints a report as the flags ask, and sets the exit code. Errors go to stderr. */
function printReport(report, { json, all = false, github, list }) {
    const { stdout, stderr } = process;
    if (report.result === 'error')
        stderr.write(renderTerminal(report, { all, color: false }));
    if (json)
        stdout.write(renderJson(report));
    else if (report.result !== 'error') {
        stdout.write(list ? renderList(report) : renderTerminal(report, { all, color: wantsColor(stdout) }));
    }
    // The runner reads commands from both streams, so the JSON can stay alone on stdout.
    if (github && (!report.shard || report.result === 'error'))
        for (const line of workflowCommands(report))
            (json ? stderr : stdout).write(`${line}\n`);
    process.exitCode = report.exitCode;
}

;// CONCATENATED MODULE: ./.build/commands/check-command.js











const EXAMPLES = `
Examples:
  bugbait                                 check this branch, or the uncommitted work
  bugbait --base main --cmd "pytest -q"   name the base and the test command
  bugbait --list                          show the mutants and run nothing

Exit codes: 0 passed, 1 bugs got through, 2 set-up problem, 3 incomplete.`;
async function headOf(folder) {
    return isFolder(folder) ? tryGit(folder, ['rev-parse', '--verify', 'HEAD']) : undefined;
}
/** `bugbait` with no command name. */
function defineCheck(program) {
    addFlags(program)
        .addHelpText('after', EXAMPLES)
        .action(async () => {
        const options = readFlags(program);
        if (options.shard && options.list) {
            throw new UserError('--list cannot show a shard, whose share depends on a run of the tests. Leave --shard out.');
        }
        if (options.shard && !options.reportDir && !options.json) {
            throw new UserError('A shard gives no verdict, so keep its report for bugbait merge: add --report-dir or --json.');
        }
        if (options.reportDir)
            prepareReportFolder(options.reportDir);
        const change = localChange(options.base);
        const host = consoleHost();
        const context = {};
        const found = await (options.list
            ? list_list(options, change, host)
            : check(options, change, host, context));
        host.close();
        // Only a report that may be merged is worth another start of git.
        const commit = options.shard || options.reportDir ? await headOf(options.workingDirectory) : undefined;
        const report = asShard({ ...found, commit }, options.shard);
        if (options.reportDir)
            writeReportFiles(report, options.reportDir, context);
        printReport(report, options);
    });
}

;// CONCATENATED MODULE: ./.build/model/merge.js



const RERUN = 'Merge the reports of one run only.';
/** Refuses parts that give different answers. A part may have none, as after an error. */
function agreed(parts, problem, valueOf) {
    const [first, ...rest] = parts.filter(({ report }) => valueOf(report) !== undefined);
    const value = first && valueOf(first.report);
    const other = rest.find(({ report }) => valueOf(report) !== value);
    if (other)
        throw new UserError(`${first?.path} and ${other.path} ${problem}. ${RERUN}`);
    return value;
}
/** The shards that gave no report. A report without `shard` is the only shard of its run. */
function missingShards(parts) {
    const split = 'are not split into the same number of shards';
    const total = agreed(parts, split, ({ shard }) => shard?.total ?? 1) ?? 0;
    const paths = new Map();
    for (const { path, report } of parts) {
        const index = report.shard?.index ?? 1;
        if (index > total)
            throw new UserError(`${path} claims to be shard ${index}/${total}.`);
        if (paths.has(index)) {
            const what = report.shard ? `shard ${index}/${total}` : 'the report of a whole run';
            throw new UserError(`${paths.get(index)} and ${path} are both ${what}. Give each only once.`);
        }
        paths.set(index, path);
    }
    return Array.from({ length: total }, (_, at) => at + 1).filter((index) => !paths.has(index));
}
/** A verdict that only a trial gives. Where shards differ, the earliest here wins. */
const TRIED = ['missed', 'caught', 'timeout', 'invalid'];
/**
 * Each shard makes its own probe run, so with flaky tests they may differ about what is reached,
 * and so about what `max` chose and whose it is. `lost` counts the mutants that fell between them.
 */
function joinRows(reports) {
    const views = reports.map(({ mutants, shard }) => ({
        rows: new Map(mutants.map((row) => [row.id, row])),
        share: new Set((0,model_shard/* shareOf */.t)(shard?.chosen ?? [], shard)),
        probed: shard?.chosen !== undefined,
    }));
    const chosen = new Set(reports.flatMap(({ shard }) => shard?.chosen ?? []));
    // A shard that is missing, or that stopped before it chose, already accounts for its share.
    const probed = new Set(reports.map(({ shard }) => shard?.chosen && shard.index));
    const due = new Set(reports.flatMap(({ shard }) => (shard?.chosen ?? []).filter((_, place) => probed.has((place % (shard?.total ?? 1)) + 1))));
    const mutants = [];
    let lost = 0;
    for (const id of new Set(views.flatMap(({ rows }) => [...rows.keys()]))) {
        const having = (status, among = views) => among.map(({ rows }) => rows.get(id)).find((row) => row?.status === status);
        const owner = views.find(({ share }) => share.has(id));
        let row = TRIED.map((status) => having(status)).find(Boolean);
        if (!row && owner)
            row = owner.rows.get(id);
        else if (!row) {
            if (due.has(id))
                lost += 1;
            // A shard that left it open after its probe run saw it reached.
            const open = having('untried', chosen.has(id) ? views : views.filter((view) => view.probed));
            const unassessed = views.some((view) => view.probed && !view.rows.has(id));
            row = open ?? having('unreached') ?? having('ignored');
            if (!unassessed)
                row ??= having('untried');
        }
        if (row)
            mutants.push(row);
    }
    const files = new Map([...new Set(mutants.map(({ file }) => file))].map((file, at) => [file, at]));
    const rank = ({ file }) => files.get(file) ?? 0;
    mutants.sort((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);
    return { mutants, lost };
}
function joinStops(reports) {
    const stops = reports.map(({ stopped }) => stopped);
    if (stops.includes('cancelled'))
        return 'cancelled';
    // A shard with an empty share says this even when the others ran mutants.
    if (stops.every((stop) => stop === 'unrunnable'))
        return 'unrunnable';
    return stops.includes('budget') ? 'budget' : undefined;
}
function distinct(items) {
    return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
function describePolicy({ allowPartial, allowUnreached, failOnMissed, minScore }) {
    return `allow-partial ${allowPartial}, allow-unreached ${allowUnreached}, fail-on-missed ${failOnMissed}, min-score ${minScore ?? 'none'}`;
}
function policyNotes(reports, policy) {
    const own = describePolicy(policy);
    return reports
        .map((report) => describePolicy(report.policy))
        .filter((recorded) => recorded !== own)
        .map((recorded) => `The merge's own options decide (${own}), not those that a report was made with (${recorded}).`);
}
function joinShards(parts, first, missing) {
    const reports = parts.map(({ report }) => report);
    const plans = 'planned different mutants: their files, base, max or seed differ';
    agreed(parts, plans, ({ shard }) => shard?.plan ?? '');
    const { mutants, lost } = joinRows(reports);
    return {
        mutants,
        message: mutants.length === 0 ? first.message : undefined,
        notAssessed: distinct(reports.flatMap(({ notAssessed }) => notAssessed)),
        stopped: joinStops(reports),
        lacking: missing.length + lost > 0 ? { shards: missing, mutants: lost } : undefined,
    };
}
/** One verdict, from the rows alone and under `policy`. Throws if the parts do not belong together. */
function mergeReports(given, policy) {
    const parts = given.toSorted((a, b) => (a.report.shard?.index ?? 0) - (b.report.shard?.index ?? 0));
    const reports = parts.map(({ report }) => report);
    const [first] = reports;
    if (!first) {
        const nothing = { base: '', mutants: [], notAssessed: [], notes: [] };
        return buildReport({ ...nothing, merged: true, lacking: { shards: [], mutants: 0 } }, policy);
    }
    const commit = agreed(parts, 'are of different commits', (report) => report.commit);
    const missing = missingShards(parts);
    const notes = reports.flatMap((report) => report.notes);
    const failed = reports.find(({ result }) => result === 'error');
    if (failed) {
        const { shard, message = 'It gave no cause.', output, base } = failed;
        const where = shard ? `Shard ${shard.index}/${shard.total} failed. ` : '';
        const error = errorReport(new UserError(where + message, output), base);
        return { ...error, commit, merged: true, notes: distinct(notes) };
    }
    const { base, command, message, stopped, mutants, notAssessed, lacking } = first;
    const findings = {
        ...{ base, commit, command, message, stopped, mutants, notAssessed, lacking },
        ...(first.shard && joinShards(parts, first, missing)),
        notes: distinct([...notes, ...policyNotes(reports, policy)]),
        merged: true,
    };
    return buildReport(findings, policy);
}

;// CONCATENATED MODULE: ./.build/commands/merge-command.js








const GATE = ['allowPartial', 'failOnMissed', 'allowUnreached', 'minScore'];
const merge_command_OUTPUT = ['reportDir', 'json', 'all', 'github'];
const merge_command_EXAMPLES = `
Example:
  bugbait --shard 1/2 --report-dir reports/1
  bugbait --shard 2/2 --report-dir reports/2
  bugbait merge reports

Exit codes: 0 passed, 1 bugs got through, 2 a bad or failed report, 3 incomplete.`;
/** Leaves out an earlier merge's result: one that this merge will replace, or one beside its parts. */
async function readParts(paths, reportDir) {
    const found = await readReports(paths.flatMap((path) => (isFolder(path) ? findReports(path) : path)));
    const output = found.find(({ path }) => reportDir && (0,external_node_path_.resolve)(path) === (0,external_node_path_.resolve)(reportDir, 'report.json'));
    if (output && !output.report.merged) {
        throw new UserError(`The result would replace ${output.path}. Give another --report-dir.`);
    }
    const hasParts = found.some(({ report }) => !report.merged);
    return found.filter((part) => paths.includes(part.path) || !part.report.merged || !(hasParts || part === output));
}
function defineMerge(program) {
    const command = program
        .command('merge')
        .description("Join shards' reports into one verdict.")
        .argument('<report...>', 'report files, or folders to search for report.json');
    addFlags(command, [...GATE, ...merge_command_OUTPUT])
        .addHelpText('after', merge_command_EXAMPLES)
        .action(async (paths) => {
        const options = readFlags(command);
        const report = mergeReports(await readParts(paths, options.reportDir), options);
        for (const note of report.notes)
            process.stderr.write(`${printableLine(note)}\n`);
        if (options.reportDir)
            writeReportFiles(report, options.reportDir);
        printReport(report, options);
    });
}

;// CONCATENATED MODULE: ./.build/changes/whole.js


/** Every file that git tracks or would track, in order. */
async function whole_projectFiles(root) {
    return (await listFiles(root, ['--cached', '--others', '--exclude-standard'])).sort();
}
/** Takes every line of these files for changed; without `paths`, of the whole project. */
function wholeFiles(paths) {
    return async (root, wanted) => {
        const all = paths ?? (await whole_projectFiles(root));
        const change = { base: '', paths: all, files: [], notAssessed: [] };
        for (const path of all.filter(wanted)) {
            const source = readSource(root, path);
            if ('cause' in source)
                change.notAssessed.push(source);
            else {
                const lines = new Set(source.text.split('\n').map((_, index) => index + 1));
                change.files.push({ path, lines });
            }
        }
        return change;
    };
}

;// CONCATENATED MODULE: ./.build/commands/replay.js







/** Gives the file that holds the mutant. Changed files are read first, as it is usually there. */
function fileWith(id, { ignoreCalls }, { signal }) {
    return async (root, wanted) => {
        const changed = await localChange(undefined)(root, wanted).catch(() => undefined);
        for (const path of new Set([...(changed?.paths ?? []), ...(await whole_projectFiles(root))])) {
            const source = wanted(path) ? readSource(root, path) : undefined;
            if (!source || 'cause' in source)
                continue;
            const { mutants } = await planMutants([{ source, lines: 'all' }], { only: id, ignoreCalls });
            if (mutants.length > 0)
                return wholeFiles([path])(root, wanted);
            // Parsing never yields, so a signal would go unnoticed.
            await new Promise(setImmediate);
            if (signal.aborted)
                throw new UserError('The search was cancelled.');
        }
        throw new UserError(`No mutant has the id ${id} in today's files. Its code may have changed: run bugbait for the current ids. If the check had include, ignore-calls or working-directory, give the same here.`);
    };
}
/** Runs one mutant with the whole command. It passes only if that mutant is caught. */
async function replay(given, options, host) {
    const id = given.trim().toLowerCase();
    if (!/^[0-9a-f]{8}$/.test(id)) {
        throw new UserError(`${JSON.stringify(given)} is no mutant id. Give the eight characters from the comment, or from bugbait --list.`);
    }
    let output;
    const report = await check({ ...options, engine: 'plain', only: id }, fileWith(id, options, host), {
        ...host,
        onTestOutput: (text) => (output = tailOf(text)),
    });
    if (report.result === 'error')
        return report;
    // A hang, a waiver or a rejected mutant would pass a check, but is no catch.
    const undecided = report.exitCode === 0 && report.caught === 0;
    return { ...report, output, ...(undecided && { result: 'incomplete', exitCode: 3 }) };
}

;// CONCATENATED MODULE: ./.build/commands/replay-command.js





const replay_command_EXAMPLES = `
Example:
  bugbait replay 3fa9c1e2 --cmd "pytest -q"   see whether a new test catches this bug

Exit codes: 0 caught, 1 missed or unreached, 2 set-up problem, 3 no test judged it.`;
function defineReplay(program) {
    const command = program
        .command('replay')
        .argument('<id>', 'from the comment, the JSON or --list')
        .description("Run one mutant again, and show its diff and the tests' output.");
    addFlags(command, [
        'cmd',
        'workingDirectory',
        'include',
        'ignoreCalls',
        'timeout',
        'memoryLimit',
        'isolate',
        'json',
    ])
        .addHelpText('after', replay_command_EXAMPLES)
        .action(async (id) => {
        const options = readFlags(command);
        const host = consoleHost();
        const report = await replay(id, options, host).finally(host.close);
        if (options.json || report.result === 'error')
            return printReport(report, options);
        process.stdout.write(renderReplay(report, wantsColor(process.stdout)));
        process.exitCode = report.exitCode;
    });
}

;// CONCATENATED MODULE: ./.build/commands/restore-command.js




function defineRestore(program) {
    const command = program.command('restore').description('Undo what a killed run left.');
    addFlags(command, ['workingDirectory', 'json']).action(async () => {
        cancelOnSignals();
        const options = readFlags(command);
        const { paths, conflicts, notes } = await restore(options.workingDirectory);
        // A file that was left alone may still hold a planted bug.
        const exitCode = conflicts.length > 0 ? 2 : 0;
        const lines = notes.length > 0 ? notes.map(printableLine) : ['Nothing to restore.'];
        const json = { schema: 1, exitCode, restored: paths, conflicts, notes };
        process.stdout.write(`${options.json ? JSON.stringify(json, null, 2) : lines.join('\n')}\n`);
        process.exitCode = exitCode;
    });
}

;// CONCATENATED MODULE: ./.build/cli.js









const cli_program = new Command('bugbait')
    .description('Plants small bugs in the changed lines and reports the ones your tests miss.')
    .version(version_VERSION)
    .enablePositionalOptions()
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
for (const define of [defineCheck, defineMerge, defineReplay, defineRestore])
    define(cli_program);
// A reader that has gone, as in `bugbait | head`, must not end a run with a mutant in place.
for (const stream of [process.stdout, process.stderr])
    stream.on('error', () => undefined);
function usageError({ message }) {
    return new UserError(`${message.replace(/^error: |\.$/g, '')}. See bugbait --help.`);
}
cli_program.parseAsync().catch((error) => {
    if (error instanceof CommanderError && error.exitCode === 0)
        return;
    const report = errorReport(error instanceof CommanderError ? usageError(error) : error);
    const given = (flag) => process.argv.includes(flag);
    printReport(report, { json: given('--json'), github: given('--github') });
});

