import type { Language, Spelling } from '../../model/language.js';
import { C_LIKE } from '../c-like.js';
import { isField } from '../fields.js';
import { keepingAll } from '../links.js';
import { branching } from './branching.js';
import { mend } from './mend.js';
import { instrumentation } from './probes.js';
import { query } from './query.js';
import { refuses } from './refusals.js';
import { dropFallback, emptyBody, emptyReturn, omit, patternIn, unguard } from './rewrites.js';
import { switches } from './switches.js';

const spelling: Spelling = {
  ...C_LIKE,
  callees: [
    ['Max', 'Min'],
    ['Floor', 'Ceiling'],
    ['First', 'Last'],
    ['FirstOrDefault', 'LastOrDefault'],
    ['StartsWith', 'EndsWith'],
    ['OrderBy', 'OrderByDescending'],
    ['ThenBy', 'ThenByDescending'],
  ],
  emptyReturn,
  omit,
  isField,
  // A list and a query over it differ in type, so the link stays.
  dropLink: ({ parts: { arguments: list } }) =>
    /=>|^\([\w.]+\)$/.test(list!.text) ? keepingAll(list!, '_bugbait => true') : undefined,
  unguard,
  dropFallback,
  patternIn,
  emptyString: ({ text }) => (/u8$/i.test(text) ? '""u8' : '""'),
  emptyBody,
};

export const csharp: Language = {
  name: 'csharp',
  dialects: [{ extensions: ['.cs'], grammar: 'c_sharp', query, spelling, mend, refuses }],
  instrumentation: { ...instrumentation, switches },
  branching,
  aridCalls: {
    logging:
      /\.Log(Trace|Debug|Information|Warning|Error|Critical)$|(^|\.)(Debug|Trace|Console\.Error)\.(Write|Trace|Print)\w*$|(^|\.)_?[Ll]og(ger)?\.(Verbose|Debug|Info|Information|Warn|Warning|Error|Fatal|Log|IsEnabled|BeginScope)$|[Aa]ctivity\.(SetTag|AddTag|AddEvent|SetStatus)$/,
    timing: /(^|\.)(Thread\.Sleep|Task\.Delay|CancelAfter)$/,
    capacity: /\.(EnsureCapacity|TrimExcess)$|^GC\.SuppressFinalize$/,
    unreachable: /(^|\.)Debug\.(Assert|Fail)$/,
  },
  testFiles: /Tests?\.cs$/,
  testFolders: /\.(\w*Tests?|Specs)(\.|$)|^[A-Z]\w*Tests$/,
  generatedFiles:
    /\.([Dd]esigner|g|g\.i)\.cs$|(AssemblyInfo|AssemblyAttributes|ModelSnapshot)\.cs$/,
  generatedFolders: /^obj$/,
  toolFiles: /^(Build|GlobalSuppressions)\.cs$/,
};
