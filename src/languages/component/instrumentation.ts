// JavaScript's probes and switches, with the helper where both scripts and markup can reach it.
import { insert, type Edit, type Span } from '../../model/edit.js';
import type { FileToProbe, Instrumentation } from '../../model/instrumentation.js';
import type { Wrapping } from '../../model/switch.js';
import { helperText } from '../javascript/helper.js';
import { instrumentation as javascript, SILENCERS, probeWriter } from '../javascript/probes.js';
import { switchWriter } from '../javascript/switches.js';
import { isName } from './attributes.js';
import { isBlank, type Component, type Script } from './component.js';

export interface Framework {
  read(text: string): Component;
  /** What comes before the helper's name wherever it is used. */
  holder: string;
  /** Adapts the wrapping of a handler that is given by its name. */
  roundHandler(wrapping: Wrapping): Wrapping;
  /** Has statements run on loading, in a component that has no script for that. */
  addModule(file: FileToProbe, component: Component): (code: string) => Edit[];
}

const FIRST_BREAK = /^[ \t]*\r?\n/;

/** Where code goes to run first in a script. A line break there may end the silencers. */
const headOf = (text: string, { start, end }: Script): number =>
  start + (FIRST_BREAK.exec(text.slice(start, end))?.[0].length ?? 0);

/** So that no line moves. The runtimes have comments only on lines of their own. */
const inOneLine = (code: string) => code.replace(/^\s*\/\/.*/gm, '').replace(/\s*\n\s*/g, ' ');

/** Vue copies a prop's default without its brackets, so no comma may be outermost there. */
const whole = ([before, after]: Wrapping): Wrapping =>
  before.startsWith('(') ? [`(true ? ${before}`, `${after} : 0)`] : [before, after];

/** Where their names start. */
function namedHandlers(text: string, { parts }: Component): Set<number> {
  const starts = parts.flatMap((part) => {
    if (part.kind !== 'handler') return [];
    const code = text.slice(part.start, part.end);
    return isName(code) ? part.start + code.search(/\S/) : [];
  });
  return new Set(starts);
}

export function instrumentationFor(framework: Framework): Instrumentation {
  const { read, holder, addModule, roundHandler } = framework;
  function onLoading(file: FileToProbe, component: Component) {
    if (component.hasOtherScript) return undefined;
    const module = component.scripts.find(({ isModule }) => isModule);
    if (!module) return addModule(file, component);
    return (code: string) => [insert(headOf(file.text, module), code)];
  }

  function helperIn(file: FileToProbe) {
    const name = `__bugbait_${file.id}`;
    const component = read(file.text);
    const add = onLoading(file, component);
    function define(folder: string | undefined, first: string): Edit[] {
      const code = inOneLine(helperText(file.runtime, name, folder));
      const held = holder && `${holder}${name} = ${name}; `;
      return add?.(`/* istanbul ignore next */ ${code} ${held}${first}`) ?? [];
    }
    const handlers = namedHandlers(file.text, component);
    const fit = ({ start }: Span, wrapping: Wrapping) =>
      handlers.has(start) ? roundHandler(wrapping) : whole(wrapping);
    return { name, component, define, fit, seesLoading: add !== undefined };
  }

  return {
    runtime: javascript.runtime,
    writerFor(file) {
      const { name, component, define, fit, seesLoading } = helperIn(file);
      const { wrap, placebo } = probeWriter(file, holder + name);
      const silence = (script: Script) =>
        insert(
          script.start,
          headOf(file.text, script) > script.start ? SILENCERS.trim() : SILENCERS,
        );
      return {
        seesLoading,
        wrap: (site, key) => fit(site, wrap(site, key)),
        placebo: (site) => fit(site, placebo(site)),
        silencers: component.scripts.filter((one) => !isBlank(file.text, one)).map(silence),
        define: ({ folder, loadKey }) =>
          define(folder, loadKey === undefined ? '' : `${name}(${loadKey}); `),
      };
    },
    switches: {
      runtime: javascript.switches!.runtime,
      writerFor(file) {
        const { name, define, fit } = helperIn(file);
        // A compiler renames what markup uses, so `eval` would not find it.
        const writer = switchWriter({ ...file, veiled: false }, holder + name);
        return {
          ...writer,
          define: (folder, loadKey) => define(folder, `${name}().bugbaitSite(${loadKey}); `),
          // The space keeps a variant's last brace from making a `}}`, which ends an interpolation.
          wrap(site, key, variants) {
            const spaced = variants.map((variant) => ({ ...variant, text: `${variant.text} ` }));
            return fit(site, writer.wrap(site, key, spaced));
          },
          // A prop such as `checked` is tested as a condition, but need not be a boolean.
          truth(whenTrue, whenFalse) {
            const [before, after] = writer.truth!(whenTrue, whenFalse);
            return [`((held) => (${before}held${after}, held))((`, '))'];
          },
        };
      },
    },
  };
}
