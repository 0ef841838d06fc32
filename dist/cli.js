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
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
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
    const candidates = [...deleted].map(([path, text]) => ({ path, lines: distinctLines(text) }));
    const moves = new Map();
    for (const [path, text] of added) {
        const lines = [...distinctLines(text)];
        let best = LEAST_SIMILARITY;
        for (const candidate of candidates) {
            const shared = lines.filter((line) => candidate.lines.has(line)).length;
            const similarity = shared / Math.max(lines.length, candidate.lines.size);
            if (!(similarity >= best))
                continue;
            best = similarity;
            moves.set(path, candidate.path);
        }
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
;// CONCATENATED MODULE: ./.build/changes/text-diff.js

/** The lines of `after` that `before` lacks, whatever the line endings. */
function editedLines(before, after) {
    const lines = new Set();
    let line = 1;
    for (const { added, removed, count } of diffArrays(before.split(/\r?\n/), after.split(/\r?\n/))) {
        if (removed)
            continue;
        for (const end = line + count; line < end; line++)
            if (added)
                lines.add(line);
    }
    return lines;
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
async function changedLines(root, base, entry, now) {
    const { path, from, untracked } = entry;
    if (!from)
        return new Set(now.text.split('\n').map((_, index) => index + 1));
    const before = await sourceAt(root, base, from);
    // Git cannot count the lines of UTF-16, and takes a byte-order mark that comes or goes for an edit.
    if (untracked || now.bom || before.bom)
        return editedLines(before.text, now.text);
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
        for (const { entry, now } of readable) {
            const moved = { ...entry, from: entry.from ?? moves.get(entry.path) };
            files.push({ path: entry.path, lines: await changedLines(root, base.sha, moved, now) });
        }
        const notAssessed = read.flatMap(({ now }) => ('cause' in now ? [now] : []));
        return { base: base.name, paths: entries.map(({ path }) => path), files, notAssessed };
    };
}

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
    minScore: optional(fraction, 'Gate on this score instead of on any gap.'),
    workingDirectory: table_option(values_text('folder'), '.', 'Where the command runs. Only changes below it are mutated.'),
    include: table_option(list('globs'), [], 'Mutate only files that match these globs.', {
        shownDefault: 'all source files',
    }),
    exclude: table_option(list('globs'), [], 'Also leave out files that match these globs.'),
    timeout: optional(duration, 'Seconds for one mutant.', { shownDefault: 'from the baseline' }),
    seed: table_option(wholeNumber, 0, 'Chooses another sample when there are more mutants than max.'),
    reportDir: optional(values_text('folder'), 'Where report.json goes.', {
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
    json: table_option(flag, false, 'Print the JSON report, alone, on stdout.', { only: 'cli' }),
    all: table_option(flag, false, 'Show caught mutants too.', { only: 'cli' }),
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
            throw new UserError(`Bad value for ${label}: expected ${type.expected}, but got ${JSON.stringify(given)}.`);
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
/**
 * Makes sure that no cache takes one version of a file for another, and leaves all other caches
 * warm. Many go by size and whole seconds, so no two versions may share both; and build tools
 * want each version to be newer than what they made of the last.
 */
function freshener() {
    const seen = new Set();
    const stamp = (file, size, ms) => `${Math.floor(ms / 1000)} ${size} ${file}`;
    return {
        remember(file) {
            const { size, mtimeMs } = external_node_fs_.statSync(file);
            seen.add(stamp(file, size, mtimeMs));
        },
        freshen(file) {
            const size = statOf(file)?.size;
            if (size === undefined)
                return;
            let time = Date.now() + 1;
            while (seen.has(stamp(file, size, time)))
                time = Math.floor(time / 1000) * 1000 + 1001;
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
/** Saves content that would otherwise be lost, where no run removes it, and says where. */
function keep({ state }, path, content) {
    const kept = (0,external_node_path_.join)(state, 'kept', `${hashOf(content).slice(0, 8)}-${(0,external_node_path_.basename)(path)}`);
    external_node_fs_.mkdirSync((0,external_node_path_.dirname)(kept), { recursive: true });
    replaceFile(kept, content, { durable: true });
    return kept;
}
function putBack(original, file, mode) {
    external_node_fs_.mkdirSync((0,external_node_path_.dirname)(file), { recursive: true });
    try {
        moveOver(original, file);
    }
    catch (error) {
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
    const { record, original } = entryFiles(place, path);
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
    external_node_fs_.rmSync(record, { force: true });
    external_node_fs_.rmSync(original, { force: true });
    return conflict;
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

;// CONCATENATED MODULE: ./.build/system/planter.js







function writeError(path, error) {
    const remedy = codeOf(error) === 'ENOSPC'
        ? 'Free some disk space.'
        : 'Make its folder and the git directory writable.';
    return new UserError(`Could not write ${path}; your version of it is safe. ${remedy} ${messageOf(error)}`);
}
function createPlanter(place) {
    const entries = new Map();
    const { remember, freshen } = freshener();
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
        isPlanted: (path) => entries.has(path),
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

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __nccwpck_require__(421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __nccwpck_require__(474);
;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");
;// CONCATENATED MODULE: ./.build/system/process-table.js



const MARK_VARIABLE = 'BUGBAIT_RUN';
const MARK_ENTRY = new RegExp(`(?:^|[\\0 ])${MARK_VARIABLE}=([\\d,]+)`);
function readProc(pid, name) {
    try {
        return (0,external_node_fs_.readFileSync)(`/proc/${pid}/${name}`, 'latin1');
    }
    catch {
        return ''; // It has ended, or belongs to someone else.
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
    return [
        {
            pid,
            parent,
            group,
            born: fields[19] ?? '',
            marks,
            get residentBytes() {
                return Number(/^VmRSS:\s+(\d+)/m.exec(readProc(pid, 'status'))?.[1] ?? 0) * 1024;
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
/** Every live process on the machine; none where the system will not tell. */
async function listProcesses() {
    if (process.platform === 'linux') {
        return (0,external_node_fs_.readdirSync)('/proc').map(Number).filter(Boolean).flatMap(linuxProcess);
    }
    if (process.platform === 'win32') {
        const script = Buffer.from(WINDOWS_QUERY, 'utf16le').toString('base64');
        return parseWindowsProcesses(await outputOf('powershell', ['-NoProfile', '-EncodedCommand', script]));
    }
    return parsePs(await outputOf('ps', ['-axEww', '-o', 'pid=,ppid=,pgid=,rss=,lstart=,command=']));
}
/** Listing costs microseconds on Linux, a process on macOS and a PowerShell on Windows. */
const POLL_MS = process.platform === 'linux' ? 100 : process.platform === 'win32' ? 2000 : 500;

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
/** The processes that carry `mark`, or descend from `leader` or from one that does. */
function processTree(mark, leader) {
    const isMember = new Map();
    const keyOf = ({ pid, born }) => `${pid}@${born}`;
    async function members() {
        const all = (await listProcesses()).filter(({ pid }) => pid !== process.pid);
        const byPid = new Map(all.map((info) => [info.pid, info]));
        const belongs = (info) => {
            const known = isMember.get(keyOf(info));
            if (known !== undefined)
                return known;
            isMember.set(keyOf(info), false);
            const parent = byPid.get(info.parent);
            const answer = (info.pid === leader && info.parent === process.pid) ||
                info.group === leader ||
                (parent ? belongs(parent) : info.parent === leader) ||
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
            if (leader && process.platform !== 'win32' && pass === 0)
                signalProcess(-leader, 'SIGKILL');
            if (alive.length === 0)
                return;
            for (const { pid } of alive)
                signalProcess(pid, 'SIGKILL');
            await (0,promises_namespaceObject.setTimeout)(2 + pass);
        }
    }
    return { members, kill };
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
/** The program and arguments that run `command` as a workflow's `run:` step would. */
function shellCall(command, mark, platform = process.platform) {
    if (platform === 'win32') {
        const script = `$ErrorActionPreference = 'stop'\n${command}\nexit $LASTEXITCODE`;
        const encoded = Buffer.from(script, 'utf16le').toString('base64');
        return [
            findProgram('pwsh') ?? 'powershell',
            '-NoProfile',
            '-NonInteractive',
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
    const timer = new AbortController();
    await Promise.race([event, (0,promises_namespaceObject.setTimeout)(milliseconds, undefined, timer).catch(() => undefined)]);
    timer.abort();
}
/** Runs a shell command with no input, within limits, and leaves none of its processes behind. */
async function supervise({ command, cwd, env }, limits) {
    const started = performance.now();
    const elapsedMs = () => performance.now() - started;
    const mark = nextMark();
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
    const closed = (0,external_node_events_.once)(child, 'close');
    let seconds;
    const exited = (0,external_node_events_.once)(child, 'exit').then(() => (seconds = elapsedMs() / 1000));
    const tree = processTree(mark, child.pid);
    let peakBytes = 0;
    let endedBy;
    while (!endedBy) {
        await within(POLL_MS, exited);
        if (seconds !== undefined)
            break;
        const bytes = (await tree.members()).reduce((sum, member) => sum + member.residentBytes, 0);
        peakBytes = Math.max(peakBytes, bytes);
        if (limits.signal.aborted)
            endedBy = 'signal';
        else if (bytes > limits.memoryBytes)
            endedBy = 'memory';
        else if (elapsedMs() > limits.seconds * 1000)
            endedBy = 'time';
    }
    if (endedBy && endedBy !== 'memory') {
        for (const { pid } of await tree.members())
            signalProcess(pid, 'SIGTERM');
        await within(GRACE_MS, exited);
    }
    await tree.kill();
    child.kill('SIGKILL');
    await within(DRAIN_MS, closed);
    child.stdout.destroy();
    child.stderr.destroy();
    const code = endedBy ? 1 : (child.exitCode ?? 1);
    return {
        code,
        endedBy,
        output: output.text(),
        seconds: seconds ?? elapsedMs() / 1000,
        peakBytes,
    };
}

;// CONCATENATED MODULE: ./.build/engine/plain.js








const BASELINE_SECONDS = 1800;
/** Writes each mutant into the workspace, runs the whole command, and restores. */
async function tryMutants(job, mutants) {
    const { session, cwd, host } = job;
    const planter = createPlanter(session.place);
    const temporary = (0,external_node_path_.join)(session.scratch, 't');
    (0,external_node_fs_.mkdirSync)(temporary);
    const run = ({ command, env }, seconds) => supervise({ command, cwd, env: { ...testEnvironment(session.scratch, temporary), ...env } }, { seconds, memoryBytes: Infinity, signal: host.signal });
    const limits = new Map();
    const outcomes = new Map();
    const started = performance.now();
    for (const mutant of mutants) {
        const suite = job.suiteFor(mutant.file);
        const source = job.sources.get(mutant.file);
        if (!limits.has(suite.command)) {
            planter.plant([]);
            const baseline = await run(suite, BASELINE_SECONDS);
            if (host.signal.aborted)
                break;
            if (baseline.code !== 0) {
                throw new UserError(`The tests fail without any mutant. Make \`${suite.command}\` pass first.`, tailOf(baseline.output));
            }
            limits.set(suite.command, job.timeout ?? 10 + 3 * baseline.seconds);
        }
        planter.plant([{ source, text: applyEdits(source.text, [mutant.edit]) }]);
        const { code, endedBy, output } = await run(suite, limits.get(suite.command));
        if (endedBy === 'signal')
            break;
        const detail = suite.buildFailure(output);
        if (endedBy)
            outcomes.set(mutant, { status: 'timeout', reason: endedBy });
        else if (code === 0)
            outcomes.set(mutant, { status: 'missed' });
        else
            outcomes.set(mutant, detail ? { status: 'invalid', detail } : { status: 'caught' });
        const [done, total] = [outcomes.size, mutants.length];
        host.progress({
            done,
            total,
            secondsLeft: ((performance.now() - started) / 1000 / done) * (total - done),
        });
    }
    planter.plant([]);
    return outcomes;
}

;// CONCATENATED MODULE: ./.build/languages/go/query.js
const query = String.raw `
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
`;

;// CONCATENATED MODULE: ./.build/model/language.js
/**
 * The labels that a language's query may put on a node. Any other capture in the same pattern is
 * a part of that site, and `@keep.OPERATOR` forbids one operator on one node.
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
    'condition', // of an `if`
    'loopCondition',
    'call', // a call whose value is not used
    'raise', // parts: operand, where the spelling needs it
    // Regions. Nothing is changed inside a type or a test.
    'function', // parts: name, unless it is anonymous
    'class', // parts: name
    'loop',
    'switch', // anything but a loop that `break` leaves
    'type',
    'test',
    // Facts.
    'comment',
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

;// CONCATENATED MODULE: ./.build/languages/go/returns.js

const NUMERIC = /^(u?int(8|16|32|64)?|uintptr|byte|rune|float(32|64)|complex\d+|time\.Duration)$/;
const NILABLE = /^(pointer|slice|map|channel|function|interface)_type$/;
const ALREADY_ZERO = /^(nil|false|""|``|0(\.0*)?|[\w.]+\{\s*\})$/;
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
function zeroOf(named) {
    const { type, text } = underlying(named);
    if (NILABLE.test(type) || text === 'error' || text === 'any')
        return 'nil';
    if (NUMERIC.test(text))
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
function emptyReturn(site) {
    const { node } = site;
    const statement = site.parts.statement;
    if (ALREADY_ZERO.test(node.text))
        return undefined;
    const values = childrenOf(childrenOf(statement)[0]);
    const zeros = resultTypes(site).map(zeroOf);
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
function isDivisor(number) {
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
function refuses(site, mutated) {
    const { role, node, parts } = site;
    switch (role) {
        case 'arithmetic':
            return mutated === '/' && Number(parts.right?.text) === 0;
        case 'number':
            return ((Number(mutated) === 0 && isDivisor(node)) ||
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
const spelling = {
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
    emptyReturn: emptyReturn,
    omit: ({ node }) => `if false { ${node.text} }`,
};
const go = {
    name: 'go',
    dialects: [{ extensions: ['.go'], grammar: 'go', query: query, spelling, refuses: refuses }],
    testFiles: /_test\.go$/,
    generatedFiles: /\.pb(\.gw)?\.go$|[._]gen\.go$|^zz_generated/,
    toolFiles: /^magefile\.go$/,
};

;// CONCATENATED MODULE: ./.build/languages/javascript/query.js
const javascriptQuery = String.raw `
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

; A constructor must call super(). The rest have no value that anything reads.
(call_expression function: (super)) @keep.deletion
(expression_statement (unary_expression) @keep.logic)
(unary_expression operator: "void" argument: (number) @keep.constant)
(return_statement [(undefined) (null) (unary_expression operator: "void")] @keep.return)
(pair key: (number) @keep.constant)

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
`;
const typescriptQuery = String.raw `${javascriptQuery}
; Only a literal type holds anything that an operator could change.
[(literal_type) (ambient_declaration)] @type
(abstract_class_declaration name: (_) @name) @class
(public_field_definition name: (_) @name value: (arrow_function) @function)
((required_parameter pattern: (identifier) @sequenceName type: (type_annotation (_) @_type))
  (#eq? @_type "string"))
`;

;// CONCATENATED MODULE: ./.build/languages/javascript/index.js


/** The code that a mutant turns off stays in the text, so that its variables stay in use. */
function spell(constant, nothing) {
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
            written: replace(node, `(${constant(true)}) ? ${nothing} : (${node.text})`),
        }),
        omit({ node, parts: { operand = node } }) {
            const rest = node.text.slice(operand.endIndex - node.startIndex);
            return `${constant(false)} && (${operand.text})${rest}`;
        },
    };
}
// TypeScript narrows no types in code behind a bare literal, and `undefined!` fits every type.
const typescript = {
    query: typescriptQuery,
    spelling: spell((value) => `${value} as boolean`, 'undefined!'),
};
const javascript = {
    name: 'javascript',
    dialects: [
        {
            extensions: ['.js', '.jsx', '.mjs', '.cjs'],
            grammar: 'javascript',
            query: javascriptQuery,
            spelling: spell(String, 'undefined'),
        },
        { extensions: ['.ts', '.mts', '.cts'], grammar: 'typescript', ...typescript },
        { extensions: ['.tsx'], grammar: 'tsx', ...typescript },
    ],
    testFiles: /(^tests?|^test-.*|[._-]test|[._]spec|\.(test-d|e2e|e2e-spec|cy|bench)|^setupTests)\.\w+$/,
    generatedFiles: /\.(min|bundle|gen)\.|\.d\.[cm]?ts$|_pb\./,
    toolFiles: /\.(config|conf|setup|workspace)\.|^(gulpfile|gruntfile)\./i,
};

;// CONCATENATED MODULE: ./.build/languages/python/query.js
const query_query = String.raw `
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
};
const python = {
    name: 'python',
    dialects: [{ extensions: ['.py', '.pyw'], grammar: 'python', query: query_query, spelling: python_spelling }],
    testFiles: /^(test_.*|.*_tests?|tests?|conftest)\.pyw?$/,
    generatedFiles: /_pb2(_grpc)?\./,
    toolFiles: /^(setup|noxfile|fabfile|manage|versioneer|hatch_build|gunicorn\.conf)\.py$/,
};

;// CONCATENATED MODULE: ./.build/languages/index.js




const LANGUAGES = [python, javascript, go];
function dialectOf(path) {
    const extension = external_node_path_.posix.extname(path);
    return LANGUAGES.flatMap(({ dialects }) => dialects).find(({ extensions }) => extensions.includes(extension));
}
function languageOf(path) {
    const dialect = dialectOf(path);
    return dialect && LANGUAGES.find(({ dialects }) => dialects.includes(dialect));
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
    if (stop === 'cancelled' || stop === 'unrunnable')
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
        ...judge(counts, policy, findings.stopped),
        ...counts,
        policy: { allowPartial, allowUnreached, failOnMissed, minScore },
        ...rest,
    };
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

;// CONCATENATED MODULE: ./.build/mutate/identity.js

function hash(text) {
    return (0,external_node_crypto_namespaceObject.createHash)('sha256').update(text).digest('hex').slice(0, 8);
}
/** The dotted name of the classes and named functions round a site. */
function functionName(site) {
    const names = [];
    for (let region = site.outer; region; region = region.outer) {
        if (region.parts.name)
            names.unshift(region.parts.name.text);
    }
    return names.join('.').replace(/\s+/g, ' ');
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
function groupBy(items, keyOf) {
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
    const spreadLine = (onLine) => interleave(groupBy(onLine, ({ operator }) => operator));
    const spreadFile = (inFile) => interleave(groupBy(inFile, ({ line }) => line).map(spreadLine));
    return interleave(groupBy(shuffled, ({ file }) => file).map(spreadFile));
}

;// CONCATENATED MODULE: ./.build/runners/go-test/index.js


const goTest = {
    languages: ['go'],
    detect: (cwd) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, 'go.mod'))
        ? { command: 'go test -failfast ./...', evidence: 'go.mod' }
        : undefined,
    // A cached pass is no verdict, and neither is vet's opinion of a mutant.
    env: () => ({ GOFLAGS: `${process.env.GOFLAGS ?? ''} -count=1 -vet=off`.trim() }),
    buildFailure(output) {
        if (!/^FAIL\s+\S+ \[(build|setup) failed\]$/m.test(output))
            return undefined;
        return /^\S+\.go:\d+:\d+: (.*)$/m.exec(output)?.[1] ?? 'the build failed';
    },
};

;// CONCATENATED MODULE: ./.build/runners/npm/index.js



const LOCK_FILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn' };
const packageScript = {
    languages: ['javascript'],
    detect(cwd) {
        const manifest = readText((0,external_node_path_.join)(cwd, 'package.json')) ?? '';
        if (!/"test"\s*:\s*"(?!echo )/.test(manifest))
            return undefined;
        const manager = Object.entries(LOCK_FILES).find(([lock]) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, lock)))?.[1];
        return { command: `${manager ?? 'npm'} test`, evidence: 'package.json' };
    },
};

;// CONCATENATED MODULE: ./.build/runners/pytest/index.js




const CONFIGS = ['pytest.ini', 'conftest.py', 'pyproject.toml', 'tox.ini', 'setup.cfg'];
const TEST_FILE = /^test_.*\.py$|_test\.py$/;
function evidenceIn(cwd) {
    const config = CONFIGS.find((name) => readText((0,external_node_path_.join)(cwd, name))?.includes('pytest'));
    const holdsTests = (folder) => listFolder((0,external_node_path_.join)(cwd, folder)).some((name) => TEST_FILE.test(name));
    return config ?? (['.', 'tests', 'test'].some(holdsTests) ? 'test files' : undefined);
}
const pytest = {
    languages: ['python'],
    detect(cwd) {
        const evidence = evidenceIn(cwd);
        const own = ['.venv/bin/python', 'venv/bin/python'].find((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, path)));
        const python = own ?? (findProgram('python') ? 'python' : 'python3');
        return evidence ? { command: `${python} -m pytest -x`, evidence } : undefined;
    },
};

;// CONCATENATED MODULE: ./.build/runners/index.js



const RUNNERS = [pytest, packageScript, goTest];
/** The test command of the project in `cwd`, preferring one for the languages that changed. */
function detectCommand(cwd, languages) {
    const fits = (runner) => runner.languages.some((name) => languages.includes(name));
    return [...RUNNERS.filter(fits), ...RUNNERS].map((runner) => runner.detect(cwd)).find(Boolean);
}
function resolveSuite(command) {
    return {
        command,
        env: Object.assign({}, ...RUNNERS.map((runner) => runner.env?.())),
        buildFailure: (output) => RUNNERS.map((runner) => runner.buildFailure?.(output)).find(Boolean),
    };
}

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");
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
async function birthOf(pid) {
    return (await listProcesses()).find((info) => info.pid === pid)?.born;
}
async function isAlive({ pid, born }) {
    if (born !== undefined)
        return (await birthOf(pid)) === born;
    try {
        return pid !== undefined && process.kill(pid, 0);
    }
    catch {
        return false;
    }
}
/** Ends the processes of a run that was killed, and removes its temporary folder and its claim. */
async function clearAway(file, mark, { scratch }) {
    await processTree(mark).kill();
    if (scratch && (0,external_node_path_.basename)(scratch) === SCRATCH_PREFIX + mark) {
        external_node_fs_.rmSync(scratch, { recursive: true, force: true });
    }
    external_node_fs_.rmSync(file, { force: true });
}
/** Two runs that start together both step back, and the one that returns first wins. */
const ATTEMPTS = 3;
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
        if (attempt === ATTEMPTS) {
            throw new UserError(`Another bugbait run (process ${holder}) is using this checkout. Wait for it to end, or use a second checkout.`);
        }
        await (0,promises_namespaceObject.setTimeout)(20 + Math.random() * 100);
    }
}

;// CONCATENATED MODULE: ./.build/system/session.js







function placeOf({ root, gitDir }) {
    return { root, state: (0,external_node_path_.join)(gitDir, 'bugbait') };
}
/** Locks the checkout and undoes what a killed run left; however `work` ends, restores again. */
async function withSession(repository, work) {
    const place = placeOf(repository);
    const scratch = (0,external_node_path_.join)(external_node_fs_.realpathSync.native((0,external_node_os_namespaceObject.tmpdir)()), SCRATCH_PREFIX + RUN_MARK);
    const release = await acquireLock(place.state, scratch).catch((error) => {
        if (error instanceof UserError)
            throw error;
        throw new UserError(`Could not write in ${place.state}. Make the git directory writable, or free some disk space. ${messageOf(error)}`);
    });
    try {
        const restored = restoreJournal(place);
        external_node_fs_.mkdirSync(scratch, { mode: 0o700 });
        try {
            return await work({ place, scratch, restored });
        }
        finally {
            restoreJournal(place);
            external_node_fs_.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
        }
    }
    finally {
        release();
    }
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

;// CONCATENATED MODULE: ./.build/operators/return.js
const return_emptyReturn = {
    name: 'return',
    rewrites: {
        returned(site, { spelling, sitesAt }) {
            // `constant` flips a boolean, and few callers could tell none from false.
            if (sitesAt(site.node, 'boolean').length > 0)
                return [];
            const rewrite = spelling.emptyReturn(site);
            return rewrite ? [rewrite] : [];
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
];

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
    const candidates = operators.flatMap(({ name, rewrites }) => sites.flatMap((site) => (rewrites[site.role]?.(site, code) ?? []).map(({ shown, written = shown }) => ({
        site,
        operator: name,
        shown,
        written: spaced(code.text, written),
    }))));
    return candidates.sort((a, b) => a.shown.start - b.shown.start);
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
        after: head + withPlainBreaks(spaced(text, shown).text) + tail,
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

;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");
;// CONCATENATED MODULE: ./.build/system/assets.js


const here = (0,external_node_path_.dirname)((0,external_node_url_namespaceObject.fileURLToPath)(import.meta.url));
const bundled = !import.meta.url.endsWith('.ts');
/**
 * A file that ships beside the bundle: `languages/…` and `runners/…` as they lie in `src/`, and
 * `parsers/…`, which only bundling collects, so unbundled code borrows those from `dist/`.
 */
function assetPath(name) {
    if (bundled)
        return (0,external_node_path_.join)(here, name);
    return name.startsWith('parsers/') ? (0,external_node_path_.join)(here, '../../dist', name) : (0,external_node_path_.join)(here, '..', name);
}

;// CONCATENATED MODULE: ./.build/mutate/grammar.js


let runtime;
const grammars = new Map();
async function loadRuntime() {
    const url = (0,external_node_url_namespaceObject.pathToFileURL)(assetPath('parsers/web-tree-sitter.js')).href;
    const loaded = await import(/* webpackIgnore: true */ url);
    await loaded.Parser.init();
    return loaded;
}
async function load(dialect) {
    const { Language, Parser, Query } = await (runtime ??= loadRuntime());
    const language = await Language.load(assetPath(`parsers/tree-sitter-${dialect.grammar}.wasm`));
    const parser = new Parser().setLanguage(language);
    return {
        query: new Query(language, dialect.query),
        withTree(text, use) {
            const tree = parser.parse(text);
            if (!tree)
                throw new Error(`The ${dialect.grammar} parser gave no tree.`);
            try {
                return use(tree.rootNode);
            }
            finally {
                tree.delete();
            }
        },
    };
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

;// CONCATENATED MODULE: ./.build/mutate/labels.js

const KNOWN = new Set(ROLES);
/** Outermost first, for a node that is several at once. */
const REGIONS = ['test', 'type', 'class', 'function', 'loop', 'switch'];
function nest(sites) {
    // Reading a node's end calls into WebAssembly, so it is done once.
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
    const kept = new Set();
    for (const { captures } of query.matches(root)) {
        const main = captures.find(({ name }) => KNOWN.has(name));
        const parts = {};
        for (const { name, node } of captures) {
            if (name.startsWith('keep.'))
                kept.add(`${name} ${node.id}`);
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
        sites: nest([...byNode.values()].flat()),
        sitesAt(node, role) {
            let inner = node;
            for (let next; (next = on(inner, 'group')[0]?.parts.operand);)
                inner = next;
            return on(inner, role);
        },
        keeps: (node, operator) => kept.has(`keep.${operator} ${node.id}`),
    };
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
function unparsable(grammar, text, errors, candidates) {
    function culprits(batch) {
        const mutated = applyEdits(text, batch.map(({ written }) => written));
        if (grammar.withTree(mutated, syntaxErrors).length <= errors)
            return [];
        if (batch.length === 1)
            return batch;
        const half = batch.length >>> 1;
        return [...culprits(batch.slice(0, half)), ...culprits(batch.slice(half))];
    }
    return new Set(batchesOf(candidates).flatMap(culprits));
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
const WAIVER = /\b(?:bugbait|wouldcatch|teeth):[ \t]*ignore(?![-\w])(.*)/g;
/** The reason given on each waived line; empty where there is none. */
function waiversOf(sites, lines) {
    const waivers = new Map();
    for (const { role, node } of sites) {
        if (role !== 'comment')
            continue;
        for (const { index, 1: rest = '' } of node.text.matchAll(WAIVER)) {
            const reason = rest
                .replace(/\*\/$/, '')
                .replace(/^[\s:,–—-]+/, '')
                .trim();
            waivers.set(lines.lineAt(node.startIndex + index), reason);
        }
    }
    return waivers;
}

;// CONCATENATED MODULE: ./.build/mutate/plan.js












const LARGEST_FILE = 1_000_000;
/** The time that a query takes grows much faster than the depth of the tree. */
const DEEPEST_NESTING = 500;
function planTree({ source: { path, text }, lines: changed }, { root, dialect, grammar }, { operators }) {
    const wanted = (line) => changed === 'all' || changed.has(line);
    const lines = indexLines(text);
    const errors = syntaxErrors(root);
    const unreadable = unreadableLines(lines, errors);
    const labels = label(root, grammar.query);
    const sites = labels.sites.filter(({ node }) => !unreadable.has(lines.lineAt(node.startIndex)) && !node.hasError);
    // The whole file is proposed and identified, so that an id does not depend on the change.
    const objection = objector({ text, dialect, labels });
    const code = { text, spelling: dialect.spelling, sitesAt: labels.sitesAt };
    const all = propose(sites, code, OPERATORS).filter((candidate) => !objection(candidate));
    const identity = identities(text, all);
    const chosen = all.filter(({ shown, operator }) => {
        const line = lines.lineAt(shown.start);
        return wanted(line) && !unreadable.has(line) && (operators?.includes(operator) ?? true);
    });
    const broken = unparsable(grammar, text, errors.length, chosen);
    const waivers = waiversOf(labels.sites, lines);
    const mutants = chosen
        .filter((candidate) => !broken.has(candidate))
        .map((candidate) => {
        const facts = describe(candidate, text, lines);
        const waiver = waivers.get(facts.line);
        return {
            id: hash(`${path}\0${identity.get(candidate)}`),
            file: path,
            ...facts,
            edit: candidate.written,
            ...(waiver !== undefined && { waiver }),
        };
    });
    return { mutants, notAssessed: stretchesOf(path, unreadable, wanted) };
}
async function planFile(file, options) {
    const { path, text } = file.source;
    const refuse = (cause) => ({ mutants: [], notAssessed: [{ file: path, cause }] });
    if (file.lines !== 'all' && file.lines.size === 0)
        return { mutants: [], notAssessed: [] };
    const dialect = dialectOf(path);
    if (!dialect)
        return refuse('no grammar for this language');
    if (text.length > LARGEST_FILE) {
        return refuse(`file longer than ${LARGEST_FILE.toLocaleString('en-US')} characters`);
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
    return { mutants, notAssessed: plans.flatMap((plan) => plan.notAssessed) };
}

// EXTERNAL MODULE: ../../main/node_modules/picomatch/index.js
var picomatch = __nccwpck_require__(636);
;// CONCATENATED MODULE: ./.build/mutate/select.js



/** Program source, whether or not there is a grammar for it. Data, docs and shell are not. */
const PROGRAM = /\.(rs|java|kt|scala|groovy|swift|cs|fs|vb|c|h|cc|cpp|cxx|hh|hpp|mm?|cu|rb|php|pl|pm|lua|dart|exs?|erl|hs|ml|clj[cs]?|elm|jl|[rR]|zig|nim|cr|sol|pyx|coffee|vue|svelte|astro)$/;
const TEST_FILE_WITHOUT_GRAMMAR = /(^test_.*|^tests?|[._](tests?|spec)|[a-z\d](Tests?|Spec))\.\w+$/;
const TEST_FOLDER = /^(tests?|testdata|__(tests?|mocks|fixtures|snapshots)__|(unit|integration|e2e)[-_]tests?)$/i;
const TEST_FOLDER_OUTSIDE_CODE = /^(specs?|e2e|cypress)$/;
/** Below one of these, `docs`, `example` or `app.config.ts` is a part of the program. */
const CODE_FOLDER = /^(src|lib|app|internal|pkg|cmd)$/;
const FOREIGN_FOLDER = /^(node_modules|bower_components|_?vendor(ed)?|third[-_]?party|site-packages|venv|generated|__generated__)$/;
const SIDE_FOLDER = /^(docs?|_?examples?|samples|demos?|bench(es|marks?)?|dist)$/;
const TOP_FOLDER = /^build$/;
const HIDDEN = /^\.[^.]/;
const GENERATED_FILE = /[._]generated\./;
function outsideCode(folders) {
    const code = folders.findIndex((folder) => CODE_FOLDER.test(folder));
    return code === -1 ? folders : folders.slice(0, code);
}
function isTest(folders, name, language) {
    return ((language?.testFiles ?? TEST_FILE_WITHOUT_GRAMMAR).test(name) ||
        folders.some((folder) => TEST_FOLDER.test(folder)) ||
        outsideCode(folders).some((folder) => TEST_FOLDER_OUTSIDE_CODE.test(folder)));
}
/** The patterns by which a path is left out unless `include` names it. */
function defaultExclusions(folders, name, language) {
    const outside = outsideCode(folders);
    const rules = [
        [FOREIGN_FOLDER, folders],
        [SIDE_FOLDER, outside],
        [TOP_FOLDER, folders.slice(0, 1)],
        [HIDDEN, [...folders, name]],
        [GENERATED_FILE, [name]],
        [language?.generatedFiles, [name]],
        [language?.toolFiles, outside.length === folders.length ? [name] : []],
    ];
    return rules.flatMap(([rule, names]) => (names.some((each) => rule?.test(each)) ? [rule] : []));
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
/** Decides, by repository-relative path alone, which files are mutated. */
function fileSelector({ include, exclude, directory, }) {
    const prefix = directory === '' ? '' : `${directory}/`;
    const includes = include.map((glob) => compile(glob, prefix));
    if (includes[0]?.negated)
        includes.unshift(compile('**', prefix));
    const excludes = exclude.map((glob) => compile(glob, prefix));
    return (path) => {
        const language = languageOf(path);
        if (!path.startsWith(prefix) || !(language || PROGRAM.test(path)))
            return 'skip';
        const folders = path.slice(prefix.length).split('/').slice(0, -1);
        const name = external_node_path_.posix.basename(path);
        if (isTest(folders, name, language) || holding(excludes, path).length > 0)
            return 'skip';
        const including = holding(includes, path);
        if (includes.length > 0 && including.length === 0)
            return 'skip';
        const lifted = (place) => including.some(({ names }) => names(place));
        if (!defaultExclusions(folders, name, language).every(lifted))
            return 'skip';
        return language ? 'source' : 'no-grammar';
    };
}

;// CONCATENATED MODULE: ./.build/commands/survey.js



async function survey({ root, directory }, options, readChange) {
    const select = fileSelector({ include: options.include, exclude: options.exclude, directory });
    const change = await readChange(root, (path) => select(path) === 'source');
    const notAssessed = [
        ...change.notAssessed,
        ...change.paths
            .filter((path) => select(path) === 'no-grammar')
            .map((file) => ({ file, cause: 'bugbait has no grammar for its language' })),
    ];
    const files = change.files.flatMap(({ path, lines }) => {
        if (lines.size === 0)
            return [];
        const source = readSource(root, path);
        if (!('cause' in source))
            return [{ source, lines }];
        notAssessed.push(source);
        return [];
    });
    const plan = await planMutants(files);
    return {
        change,
        sources: new Map(files.map(({ source }) => [source.path, source])),
        mutants: plan.mutants,
        notAssessed: [...notAssessed, ...plan.notAssessed],
    };
}
function whyNothing({ change, notAssessed, sources }) {
    if (change.paths.length === 0)
        return 'no file was added or edited';
    if (notAssessed.length > 0)
        return 'the changed code could not be assessed';
    if (change.files.length === 0)
        return 'the change touches only tests, docs or other files that are not mutated';
    return sources.size === 0
        ? 'no source line was added or edited'
        : 'the changed lines hold no logic to plant a bug in';
}
/** Joins the mutants with their outcomes, on the lines that reviewers see. */
function findingsOf(surveyed, outcomes) {
    const { change, mutants } = surveyed;
    const maps = new Map(change.files.map(({ path, toHeadLine }) => [path, toHeadLine]));
    const headLine = (file, line) => maps.get(file)?.(line) ?? line;
    const rows = mutants.map((mutant) => {
        const { id, file, column, endColumn, operator, original, mutated, before, after, waiver } = mutant;
        const line = headLine(file, mutant.line);
        const endLine = Math.max(line, headLine(file, mutant.endLine));
        const outcome = waiver === undefined
            ? (outcomes.get(mutant) ?? { status: 'untried' })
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
        message: rows.length === 0 ? `Nothing to mutate: ${whyNothing(surveyed)}.` : undefined,
        mutants: rows,
        notAssessed: surveyed.notAssessed.map((entry) => entry.line ? { ...entry, line: headLine(entry.file, entry.line) } : entry),
        notes: [],
    };
}

;// CONCATENATED MODULE: ./.build/commands/check.js











function chooseCommand(cwd, mutants, host) {
    const detected = detectCommand(cwd, mutants.map(({ file }) => languageOf(file)?.name ?? ''));
    if (!detected)
        throw new UserError('Found no test command for this project. Give one with cmd.');
    host.log(`Test command: ${detected.command} (detected from ${detected.evidence})`);
    return detected.command;
}
/** Checks one change. A failure becomes a report too. */
async function check(options, readChange, host) {
    try {
        const repository = await openRepository(options.workingDirectory);
        const cwd = (0,external_node_path_.join)(repository.root, repository.directory);
        return await withSession(repository, async (session) => {
            const surveyed = await survey(repository, options, readChange);
            const wanted = surveyed.mutants.filter(({ waiver }) => waiver === undefined);
            if (wanted.length === 0)
                return buildReport(findingsOf(surveyed, new Map()), { ...options, allowUnreached: false });
            const command = options.cmd ?? chooseCommand(cwd, wanted, host);
            const suiteFor = (path) => resolveSuite(command.replaceAll('{file}', () => quoteWord(external_node_path_.posix.relative(repository.directory, path))));
            const outcomes = await tryMutants({ session, cwd, sources: surveyed.sources, suiteFor, timeout: options.timeout, host }, spreadOrder(wanted, options.seed).slice(0, options.max || undefined));
            const stopped = host.signal.aborted ? 'cancelled' : undefined;
            return buildReport({ ...findingsOf(surveyed, outcomes), command, stopped }, { ...options, allowUnreached: false });
        });
    }
    catch (error) {
        return errorReport(error, options.base);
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
        close: () => show(''),
    };
}

;// CONCATENATED MODULE: ./.build/commands/list.js





/** Listing writes nothing, so it takes the lock only when a mutant may be in the files. */
async function settle(repository) {
    if (readJournal(placeOf(repository)).length > 0)
        await withSession(repository, async () => undefined);
}
/** The mutants of a change, all untried. */
async function list_list(options, readChange) {
    const repository = await openRepository(options.workingDirectory);
    await settle(repository);
    const findings = findingsOf(await survey(repository, options, readChange), new Map());
    return { ...buildReport(findings, { ...options, allowUnreached: false }), exitCode: 0 };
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
/** Why a mutant has its status, where that is known. Plain text that may hold users' text. */
function explain(row) {
    switch (row.status) {
        case 'caught':
            return row.caughtBy && `by ${row.caughtBy}`;
        case 'unreached':
            return row.reason === 'file-not-loaded'
                ? 'no test loads this file'
                : 'no test runs this code';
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
function voidSentence(report) {
    if (report.stopped === 'cancelled')
        return 'The run was cancelled, so it proves nothing.';
    if (report.stopped === 'unrunnable') {
        return 'The detected command can run none of the changed files: set cmd.';
    }
    return 'Nothing was measured: no test judged a mutant.';
}
/** The result in a line. It holds none of the users' text, except an error's or `message`. */
function headline(report) {
    const { caught, missed, unreached, skipped, score, policy } = report;
    if (report.result === 'error')
        return `No verdict. ${report.message}`;
    if (report.mutants.length === 0 && !report.stopped)
        return report.message ?? 'Nothing to mutate.';
    const judged = caught + missed + (policy.allowUnreached ? 0 : unreached);
    const sentences = judged > 0 ? [`${caught}/${judged} caught.`] : [];
    if (missed > 0)
        sentences.push(`${plural(missed, 'bug')} your tests would not notice.`);
    if (unreached > 0) {
        sentences.push(`${plural(stretches(report.mutants).length, 'place')} that no test runs.`);
    }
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
    else if (judged === 0 && unreached === 0)
        sentences.push('No mutant counts towards a score.');
    else if (missed + unreached === 0)
        sentences.push('No bug got past your tests.');
    return sentences.join(' ');
}

;// CONCATENATED MODULE: ./.build/report/annotations.js

/** The runner shows no more warnings than this for one step. */
const WARNINGS_SHOWN = 10;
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
/** One annotation for each line with survivors, then one for each stretch of unreached code. */
function annotationsOf(report) {
    const missed = report.mutants.filter((row) => row.status === 'missed');
    const survivors = groupRows(missed, (row) => `${row.line}:${row.file}`).map((rows) => ({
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
/** What `--list` prints. */
function renderList(report) {
    const lines = report.mutants.map((row) => {
        const waived = row.status === 'ignored' ? `  (waived${row.reason ? `: ${row.reason}` : ''})` : '';
        return printableLine(`  ${row.id}  ${row.file}:${row.line}  ${row.operator}  ${describeEdit(row)}${waived}`);
    });
    const total = report.message ?? `${plural(lines.length, 'mutant')}, none run.`;
    return paragraphs(notAssessedLines(report), lines, [printableLine(total)]);
}

;// CONCATENATED MODULE: ./.build/commands/report-files.js




function renderJson(report) {
    return `${JSON.stringify(report, null, 2)}\n`;
}
/** Writes the report into `reportDir`, or a new temporary folder, and gives the JSON's path. */
function writeReportFiles(report, reportDir) {
    try {
        const folder = reportDir ?? (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(process.env.RUNNER_TEMP || (0,external_node_os_namespaceObject.tmpdir)(), 'bugbait-report-'));
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        const path = (0,external_node_path_.resolve)(folder, 'report.json');
        (0,external_node_fs_.writeFileSync)(path, renderJson(report));
        return path;
    }
    catch (error) {
        throw new UserError(`Could not write the report. Set report-dir to a folder that can be written. ${messageOf(error)}`);
    }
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
    if (github)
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
/** `bugbait` with no command name. */
function defineCheck(program) {
    addFlags(program)
        .addHelpText('after', EXAMPLES)
        .action(async () => {
        const options = readFlags(program);
        const change = localChange(options.base);
        const host = consoleHost();
        const report = await (options.list ? list_list(options, change) : check(options, change, host));
        host.close();
        if (options.reportDir)
            writeReportFiles(report, options.reportDir);
        printReport(report, options);
    });
}

;// CONCATENATED MODULE: ./.build/model/version.js
const VERSION = '0.1.0';

;// CONCATENATED MODULE: ./.build/cli.js






const cli_program = new Command('bugbait')
    .description('Plants small bugs in the changed lines and reports the ones your tests miss.')
    .version(VERSION)
    .enablePositionalOptions()
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
for (const define of [defineCheck])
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

