/** npm run soak [-- --family NAME --seed N --count N]   plays seeded histories, and checks the promises after each */
import { Command, InvalidArgumentError, Option } from 'commander';
import {
  describeBroken,
  describeFailure,
  FAMILIES,
  trial,
  type Family,
} from '../packages/core/test/simulation/trial.js';

function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, from 1.');
}

const families = Object.keys(FAMILIES) as Family[];
const {
  family: only,
  seed,
  count,
  keepGoing,
} = new Command('npm run soak --')
  .addOption(new Option('--family <name>', 'play this family of histories only').choices(families))
  .option('--seed <number>', "the first history's seed; the others follow it", wholeNumber, 1)
  .option('--count <number>', 'how many histories of each family to play', wholeNumber, 10_000)
  .option('--keep-going', 'list every seed that fails, and shrink none')
  .parse()
  .opts<{ family?: Family; seed: number; count: number; keepGoing?: true }>();

function addTo(tally: Map<string, number>, names: Set<string>): void {
  for (const name of names) tally.set(name, (tally.get(name) ?? 0) + 1);
}

function print(heading: string, tally: Map<string, number>): void {
  if (tally.size > 0) console.log(`\n${heading}`);
  for (const [name, histories] of [...tally].sort(([, a], [, b]) => b - a)) {
    console.log(`${String(histories).padStart(7)}  ${name}`);
  }
}

async function soak(family: Family): Promise<void> {
  const totals = { histories: 0, failed: 0, passes: 0, requests: 0 };
  const reached = new Map<string, number>();
  const races = new Map<string, number>();
  const usedBefore = process.cpuUsage();

  function progress(): string {
    const { user, system } = process.cpuUsage(usedBefore);
    const { histories, failed, passes, requests } = totals;
    const seconds = Math.round((user + system) / 1e6);
    return `${family}: ${histories} of ${count} histories, ${failed} failed: ${passes} passes, ${requests} requests, ${seconds} CPU-seconds`;
  }

  for (let next = seed; next < seed + count && (keepGoing || totals.failed === 0); next++) {
    const { findings, failure } = await trial(family, next, { shrink: !keepGoing });
    totals.histories += 1;
    totals.passes += findings.passes;
    totals.requests += findings.requests;
    addTo(reached, findings.reached);
    addTo(races, findings.races);
    if (failure) {
      totals.failed += 1;
      console.log(keepGoing ? describeBroken(next, findings) : describeFailure(family, next, failure));
    }
    if (totals.histories % 250 === 0) console.error(progress());
  }
  print('Histories that reached:', reached);
  print('Histories that met a race named in docs/reliability.md:', races);
  console.log(`\n${progress()}`);
  if (totals.failed > 0) process.exitCode = 1;
}

for (const family of only ? [only] : families) await soak(family);
