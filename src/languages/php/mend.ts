import { mendBy } from '../mending.js';

const VISIBILITY = '(?:public|protected|private)';
const pattern = (source: string) => new RegExp(source, 'dg');

export const mend = mendBy([
  // The grammar gives a promoted parameter one visibility, and then at most `readonly`.
  [pattern(String.raw`\b${VISIBILITY}\s+(${VISIBILITY}\(set\))`)],
  [pattern(String.raw`\b(final|readonly)\s+${VISIBILITY}\b`)],
  [/[(,]\s*(final)\s+[?\w\\|]+\s+\$/dg],
  [
    pattern(String.raw`\b(?=readonly\s+[?\w\\|&()]+\s+\$)(?<!(?:${VISIBILITY}|\))\s+)(readonly)`),
    'public',
  ],
  // Keywords that are now functions, or that name an argument.
  [/(?<![\w$>:])(?=clone\(|(?:exit|die)\(\s*(?:\w+:|\.\.\.))(\w)/dg, '_'],
  [/[(,]\s*(?=(?:new|clone|print|list|throw|yield|(?:include|require)(?:_once)?):[^:])(\w)/dg, '_'],
  // As a prefix, so that the statement still starts there.
  [/(\( *void *\))\s*[\w$\\]/dg, '@'],
]);
