// npm run mutate [-- AREA...] [--force]: mutation-tests the rules, checks and validators.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { Stryker } from '@stryker-mutator/core';
import { AREAS, configOf } from './stryker.config.js';

const MINIMUM_PERCENT = 90;

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { force: { type: 'boolean' } },
});
const unknown = positionals.find((area) => !Object.hasOwn(AREAS, area));
if (unknown) {
  console.error(`There is no area "${unknown}". The areas are: ${Object.keys(AREAS).join(', ')}.`);
  process.exit(1);
}

const scores = {};
for (const area of positionals.length > 0 ? positionals : Object.keys(AREAS)) {
  // Stryker has logged the cause of a failure by the time it throws.
  const mutants = await new Stryker({ ...configOf(area), ...values })
    .runMutationTest()
    .catch(() => process.exit(1));
  const count = (...statuses) => mutants.filter(({ status }) => statuses.includes(status)).length;
  const killed = count('Killed', 'Timeout');
  const percent = Math.floor((1000 * killed) / (mutants.length - count('Ignored'))) / 10;
  scores[area] = { killed, survived: count('Survived', 'NoCoverage'), ignored: count('Ignored'), percent };
  if (percent < MINIMUM_PERCENT) process.exitCode = 1;
}
console.table(scores);
if (process.exitCode)
  console.error(`An area is under ${MINIMUM_PERCENT}%. Its survivors are in .cache/mutation/AREA.html.`);
