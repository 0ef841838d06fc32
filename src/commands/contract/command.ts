import type { Command } from 'commander';
import { UserError } from '../../model/errors.js';
import { readJsonFile } from '../../system/json-file.js';
import { addPairFlags, either } from './flags.js';
import { runPairs, type Request } from './run.js';
import { nearNames } from './targets.js';

const PAIR_EXAMPLE = `
Example:
  bugbait check-pair --verifier "pytest -q test_shop.py::test_member" --target shop.py::total

Exit codes: 0 ALIVE (it caught a mutant) or N/A (nothing to mutate), 1 DEAD, 2 BLOCKED.`;

const CONTRACT_EXAMPLE = `
Example:
  bugbait contract acceptance-contract.json --require-targets
  bugbait contract acceptance-contract.json --explain AC-2

Exit codes: 2 a bad contract or a BLOCKED item; else 1 a DEAD item, or N/A under --require-targets; else 0.`;

function readPair({
  verifier = '',
  target = [],
}: {
  verifier?: string;
  target?: string[];
}): Request {
  if (!verifier.trim()) throw new UserError('Give the test command with --verifier.');
  if (target.length === 0 || target.some((one) => !one.trim()))
    throw new UserError('Give the code with --target FILE or --target FILE::FUNCTION.');
  return { pairs: [{ id: 'pair', verifier: verifier.trim(), targets: target }] };
}

async function readContract(
  argument: string | undefined,
  flags: { contract?: string; explain?: string; item?: string },
): Promise<Request> {
  // As in `contract explain --contract FILE --item ID`.
  const isVerb = flags.contract !== undefined && (argument === 'check' || argument === 'explain');
  const file = either({
    'The file argument': isVerb ? undefined : argument,
    '--contract': flags.contract,
  });
  const id = either({ '--explain': flags.explain, '--item': flags.item });
  if (!file)
    throw new UserError('Name the contract, as in: bugbait contract acceptance-contract.json');
  const { contractSchema } = await import('./schema.js');
  const { items } = readJsonFile(file, {
    name: 'an acceptance contract',
    schema: contractSchema,
    megabytes: 4,
    remedy:
      'It should read { "items": [{ "id": "…", "verifier": "command", "targets": ["file::function"] }] }.',
  });
  if (id === undefined) return { pairs: items };
  const pairs = items.filter((item) => item.id === id.trim());
  if (pairs.length > 0) return { pairs, inFull: true };
  const near = nearNames(
    id,
    items.map((item) => item.id),
  );
  throw new UserError(`${file} has no item with the id ${JSON.stringify(id)}.${near}`);
}

export function defineContract(program: Command): void {
  const pair = program
    .command('check-pair')
    .description('Does this test fail when this code has a bug?')
    .option('--verifier <command>', 'The test command, run by the shell.')
    .option(
      '--target <file[::function]>',
      'The code that it should test. May be given several times.',
      (value, earlier: string[] = []) => [...earlier, value],
    );
  addPairFlags(pair)
    .addHelpText('after', PAIR_EXAMPLE)
    .action(() => runPairs(pair, () => readPair(pair.opts())));

  const contract = program
    .command('contract')
    .description('Run check-pair for each item of an acceptance contract.')
    .argument('[file]', 'an acceptance-contract.json')
    .option('--explain <id>', "Check only this item, and list each mutant's outcome.")
    .option('--contract <file>', 'Another way to name the file.')
    .option('--item <id>', 'Another name for --explain.');
  addPairFlags(contract)
    .addHelpText('after', CONTRACT_EXAMPLE)
    .action((file?: string) => runPairs(contract, () => readContract(file, contract.opts())));
}
