// Finds the loggers and meters that go by other names: by import, by value or by declared type.
import type { Span } from '../../model/edit.js';
import { within } from '../spans.js';
import { callName, words, writesLog } from './names.js';
import { headOf, nameOf, type File } from './regions.js';

const LOG_MODULE =
  /(^|[/.:\\_-])(log|logs|logger|loggers|logging|debug)(\.[cm]?[jt]s)?$|^(@actions\/core|(node:)?console|pino|winston|bunyan|loglevel|consola|signale|npmlog|loguru|structlog|logzero|log\/slog|.*\/(logrus|zerolog|zap))$/i;
/** A module called `log` may also be a journal, so what is taken from it must sound like output. */
const WRITES =
  /^((log|print|dev)_?)?(trace|debug|verbose|info|notice|warn|warning|error|exception|critical|log)(f|ln|_(log|once|message))?$/;

const LIST = String.raw`[\w\s,:$]{1,2000}`;
const FROM = String.raw`['"](?<module>[^'"\n]{1,200})['"]`;
const IMPORTS = [
  String.raw`\bimport\s(?<names>[\w\s,{}*$]{1,2000}?)\sfrom\s*${FROM}`,
  String.raw`\b(?:const|let|var)\s(?<names>\{${LIST}\}|[\w$]+)\s*=\s*require\(${FROM}`,
  String.raw`\b(?:const|let|var)\s(?<names>\{${LIST}\})\s*=\s*(?:this\.)?(?<module>console|logger|log)\b(?![.(])`,
  String.raw`^[ \t]*from (?<module>[\w.]+) import (?<names>\(${LIST}\)|[\w ,]+)`,
  String.raw`^[ \t]*import (?<module>[\w.]+) as (?<names>\w+)`,
  String.raw`^(?:import |\t)(?<names>\w+) ${FROM}\r?$`,
  String.raw`^[ \t]*(?:import static|use function|use|using) (?<module>[\w.:\\]+?)(?:\.|::|\\)(?<names>\{${LIST}\}|\w+(?: as \w+)?);`,
].map((source) => new RegExp(source, 'gm'));

const TYPE = String.raw`(?:\w+(?:\.|::))?(?:I?Logger(?:Interface|Service|Adapter)?|(?:Sugared|Bound|Field)Logger|ILog)\b`;
const DECLARATIONS = [
  String.raw`(?<![\w$])(\w+)[?!]?: ?&?(?:Optional\[)?${TYPE}(?![.(])`,
  String.raw`(?<![\w.])${TYPE}(?:<[\w.]+>)?[?*&]? [*&$]?(\w+) ?[=;,){]`,
  String.raw`\b(\w+)[ \t]+\*?(?:log|slog|zap|logrus|zerolog|logr|hclog)\.(?:\w*Logger|Entry)\b`,
].map((source) => new RegExp(source, 'g'));

const MAKES_LOGGER =
  /(^|\.)((get|create|make|new|setup|init)_(\w+_)?logger|log_factory\.get_log|logger(\.new)?|(log|slog|zap|logrus|zerolog)\.(new\w*|default|with\w*|l|s)|(logger|log)\.(child|bind|with\w*|named|sugar|get_child|for_context)|pino|console)$/;
const MAKES_WRITER = /^(create_debug|debug|(util\.)?debuglog)$/;
const MAKES_METER =
  /(^|\.)(meter\.create_\w+|(prometheus|promauto|prometheus_client)\.(new_)?(counter|gauge|histogram|summary)(_vec)?|registry\.(counter|timer))$/;
const METER_CLASS = /(^|\.)(counter|gauge|histogram|summary)$/;
const METER_PACKAGE = /\bprometheus_client\b|['"]prom-client['"]/;

const lastOf = (name: string) => /[\w]*$/.exec(name.slice(-100))![0];

interface Aliases {
  /** What each name stands for when a method is called on it. */
  objects: Map<string, 'logger' | 'metrics'>;
  /** Functions that write to a log when called by their bare name. */
  writers: Set<string>;
}

function addImported(text: string, { objects, writers }: Aliases): void {
  for (const { groups } of IMPORTS.flatMap((pattern) => [...text.matchAll(pattern)])) {
    if (!LOG_MODULE.test(groups!.module!)) continue;
    for (const entry of groups!.names!.split(',')) {
      const names = entry.match(/[\w$]+/g) ?? [];
      const [original, local] = [names[0], names.at(-1)];
      if (!original || !local) continue;
      objects.set(local, 'logger');
      if (WRITES.test(words(original))) writers.add(local);
    }
  }
}

function addAssigned({ text, placed }: File, { objects, writers }: Aliases): void {
  const hasMeters = METER_PACKAGE.test(text);
  for (const binding of placed('binding')) {
    const value = headOf(text, binding).replace(/^require\(.debug.\)/, 'debug');
    const head = /^(new )?[\w$.:<>\\-]+/.exec(value)?.[0] ?? '';
    const isCall = value[head.length] === '(';
    if (!head || (!isCall && head !== value)) continue;
    const [maker, name] = [words(callName(head)), lastOf(nameOf(binding.site))];
    if (MAKES_LOGGER.test(maker)) objects.set(name, 'logger');
    else if (isCall ? MAKES_WRITER.test(maker) : writesLog(maker)) writers.add(name);
    else if (isCall && (MAKES_METER.test(maker) || (hasMeters && METER_CLASS.test(maker))))
      objects.set(name, 'metrics');
  }
}

/** The file's own `warn` or `logError`, where it only hands its message on. */
function addWrappers({ text, placed }: File, { writers }: Aliases): void {
  for (const span of placed('function')) {
    const name = nameOf(span.site);
    if (!WRITES.test(words(name)) || within(placed('raise'), span).length > 0) continue;
    const calls = within(placed('call'), span).map((call) => headOf(text, call).split('(')[0]!);
    if (calls.length > 0 && calls.every((call) => writesLog(callName(call)))) writers.add(name);
  }
}

/** Gives a call the name that it would have on a plain `logger` or `metrics`: `l.Info` is `logger.Info`. */
export function usualNames(file: File): (name: string) => string {
  const aliases: Aliases = { objects: new Map(), writers: new Set() };
  addImported(file.text, aliases);
  for (const [, name] of DECLARATIONS.flatMap((pattern) => [...file.text.matchAll(pattern)]))
    aliases.objects.set(name!, 'logger');
  addAssigned(file, aliases);
  addWrappers(file, aliases);

  return (name) => {
    const parts = name.replace(/[$@#]/g, '').split('.');
    if (aliases.writers.has(parts.join('.').replace(/^(this|self)\./, ''))) return 'logger.log';
    const at = parts.slice(0, -1).findIndex((part) => aliases.objects.has(part));
    if (at < 0) return name;
    const [kind, rest] = [aliases.objects.get(parts[at]!), parts.slice(at + 1).join('.')];
    if (kind === 'metrics') return `metrics.${rest.replace(/\b(add|set|record|dec)$/i, 'inc')}`;
    return `logger.${rest.replace(/^(start|end)Group$/, 'log')}`;
  };
}

const SETTING =
  /(^|\.)(\w+_)?(logger|log)\.(level|propagate|disabled|silent|formatter|progname|handlers)$/;
const COUNT =
  /(?<![\w$.>-])[\w$.>-]{0,80}?\b(metrics|telemetry)(\.|->)\w+ ?(\+\+|\+= 1\b(?! ?[^\s;}]));?/gi;

export const isLoggerSetting = (name: string): boolean => SETTING.test(words(name));

/** Where a field of `metrics` is counted up. Any other write to one may be a result. */
export const countsIn = (text: string): Span[] =>
  [...text.matchAll(COUNT)].map(({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  }));
