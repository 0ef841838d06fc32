// The names that mean the same in every language. A name that could be real logic is not here.
import type { AridReason } from '../../model/arid.js';
import type { Language } from '../../model/language.js';
import { limitsUser } from '../../operators/time-limits.js';

export type Reason = AridReason | 'ignore-calls';

/** `self._auditLog.Info` as `self.audit_log.info`, so that one pattern fits every naming style. */
export function words(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/(?<=^|\.)[_$@#*&]+|_+(?=\.|$)/g, '')
    .toLowerCase();
}

const LOGGER = String.raw`(^|\.)((\w+_)?logger|log|logging|slog|klog|glog|logrus|zap|console|tracing)`;
const LEVEL =
  '(trace|debug|verbose|fine[rs]?t?|info|information|notice|success|warn|warning|error|severe|exception|critical|fatal|panic|log|print)';
const LOG_CALL = new RegExp(
  String.raw`${LOGGER}\.(\w+\.)*(log_|at_)?${LEVEL}(f|ln|w|_s|_context|_attrs)?(\.(?!push$|append$)|$)|^log_?(trace|debug|info|warn|warning|error)$`,
);
const LOG_TEST = new RegExp(
  String.raw`${LOGGER}\.(\w+\.)*((is_)?(${LEVEL}_|level_)?enabled(_for)?|is_loggable|(trace|debug|info)\?)$|^log_enabled$`,
);
/** These end the program or unwind it. Loggers that spell them in lower case only write. */
const EXITS = /(^|\.)(Fatal|D?Panic|Exit)/;

const COUNTING = '(inc|incr|increment|decr|decrement|gauge|histogram|timing|observe)';
const MEASURING = new RegExp(
  [
    String.raw`(^|\.)(statsd|dogstatsd)(_client)?\.\w+$`,
    String.raw`(^|\.)(metrics|telemetry|meter_registry)\.(\w+\.)*(${COUNTING}(_\w+)?|dec)$`,
    String.raw`\.(labels|with_label_values)\.(inc|dec|add|set|observe)$`,
    String.raw`(histogram|latency|_seconds)\.observe$`,
    String.raw`(^|[._])span\.(set_(attributes?|tag|status)|add_event|record_(exception|error))$`,
    String.raw`(^|\.)tracer\.(start(_active|_as_current)?(_span)?|trace)$`,
    String.raw`(^|\.)(pbar|progress_?bar|spinner|tqdm)\.(update|tick|inc|increment|advance|set_(description|postfix|message)|start|stop|succeed|finish|write)$`,
  ].join('|'),
);

const LOG_SETUP = new RegExp(
  String.raw`${LOGGER}\.(get_logger\.)?(set_(level|formatter|flags|prefix)|add_handler|basic_config)$`,
);

/** The dressing of a matplotlib chart. What is plotted is not here. */
const DRESSING =
  /(^|\.)(plt|pyplot|sns|fig|ax\d?|axes|axs)(\[\w+\])?\.((spines\[\]|[xy]axis|patch)\.\w+|(set_)?((sup)?title|[xy](label|ticks|ticklabels)|facecolor|axisbelow|theme|style|palette)|grid|legend|tight_layout|subplots_adjust|tick_params|autofmt_xdate|despine|update_(layout|[xy]axes))$/;

const SHARED_CALLS: [AridReason, RegExp][] = [
  ['logging', LOG_CALL],
  ['logging', LOG_SETUP],
  ['logging', MEASURING],
  ['cosmetic', DRESSING],
  ['timing', /^((time|thread|asyncio|trio|anyio|gevent|kernel|timers)\.)?(u|nano)?sleep(_ms)?$/],
  ['capacity', /\.ensure_capacity$/],
  ['unreachable', /(^|\.)assert_(never|unreachable)$|^unreachable$/],
];

/** A call's name as `Language.aridCalls` describes it, from the text before its arguments. */
export function callName(callee: string): string {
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
function globPattern(glob: string): RegExp {
  const parts = callName(glob).split('*');
  const pattern = parts.map((part) => part.replace(/[^\w]/g, '\\$&')).join('.*');
  return new RegExp(String.raw`(^|\.)[$@#]?${pattern}$`);
}

export function callJudge(
  { aridCalls = {} }: Pick<Language, 'aridCalls'>,
  ignoreCalls: readonly string[],
): (name: string) => Reason | undefined {
  const own = [
    ...ignoreCalls.map((glob) => ['ignore-calls', globPattern(glob)]),
    ...Object.entries(aridCalls),
  ] as [Reason, RegExp][];
  return (name) => {
    const plain = words(name);
    return (own.find(([, pattern]) => pattern.test(name)) ??
      SHARED_CALLS.find(([, pattern]) => pattern.test(plain)))?.[0];
  };
}

/** A tracer may be given, by name, a function to run. */
export const doesMore = (name: string): boolean =>
  EXITS.test(name) || /tracer\.(trace|start_?active)/i.test(name);
export const writesLog = (name: string): boolean => LOG_CALL.test(words(name));
export const asksLogLevel = (name: string): boolean => LOG_TEST.test(words(name));

const QUESTION =
  /(^|\.)((is|has)_\w+|len|length|size|count|empty|isinstance|hasattr|get|contains(_key)?|includes|has|is|equals?|(starts|ends)_?with|keys|values|items|entries|iter|range|enumerate|sorted|abs|since|elapsed|now|\w+\?)$/;

/** Whether a call evidently only answers a question, so that nothing is lost without it. */
export const onlyAsks = (name: string): boolean => QUESTION.test(words(name)) || asksLogLevel(name);

const UNIT = '(_(in_)?(ms|millis|milliseconds|s|secs?|seconds|minutes|ns|us))?$';
const BINDINGS: [AridReason, RegExp][] = [
  ['timing', new RegExp(`(^|_)(timeout|sleep(_time)?|poll(ing)?_interval)${UNIT}`)],
  ['timing', /(^|_)delay_(ms|millis)$/],
  ['capacity', /(^|_)((cache|buf|buffer)_?size|(initial|cache|buffer)_capacity|size_hint)$/],
  ['flags', /^(help|help_text|usage|epilog|metavar)$/],
  ['version', /^((app|package|lib|sdk)_)?version(_info|_string)?$/],
];
const BACKOFF = new RegExp(
  `(^|_)(backoff(_factor|_base)?|(retry|reconnect|backoff)_(delay|interval|wait))${UNIT}`,
);

const lastWord = (name: string) => words(name.replace(/['":]/g, '')).split('.').at(-1) ?? '';

export const isBackoff = (name: string): boolean => BACKOFF.test(lastWord(name));

export function bindingReason(name: string): AridReason | undefined {
  const plain = lastWord(name);
  if (limitsUser(plain)) return undefined;
  return BACKOFF.test(plain) ? 'timing' : BINDINGS.find(([, pattern]) => pattern.test(plain))?.[0];
}
