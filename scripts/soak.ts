/** npm run soak [-- --family NAME --seed N --count N]   plays seeded histories, and checks the promises after each */
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Family } from '../packages/core/test/simulation/trial.js';
import type { Order } from './soak/player.js';
import { Players } from './soak/players.js';
import { SHARES } from './soak/shares.js';

const NOTHING = { histories: 0, failed: 0, passes: 0, requests: 0, 'CPU-seconds': 0 };
type Totals = typeof NOTHING;

function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, from 1.');
}

const families = Object.keys(SHARES) as Family[];
const {
  family: only,
  seed,
  count,
  keepGoing,
} = new Command('npm run soak --')
  .addOption(new Option('--family <name>', 'play this family of histories only').choices(families))
  .option('--seed <number>', "the first history's seed; the others follow it", wholeNumber, 1)
  .option(
    '--count <number>',
    'how many histories of each family to play (default: its share of 10,000)',
    wholeNumber,
  )
  .option('--keep-going', 'list every seed that fails, and shrink none')
  .parse()
  .opts<{ family?: Family; seed: number; count?: number; keepGoing?: true }>();

function addTo(tally: Map<string, number>, names: Set<string>): void {
  for (const name of names) tally.set(name, (tally.get(name) ?? 0) + 1);
}

function print(heading: string, tally: Map<string, number>): void {
  if (tally.size > 0) console.log(`\n${heading}`);
  for (const [name, histories] of [...tally].sort(
    ([one, a], [other, b]) => b - a || one.localeCompare(other),
  )) {
    console.log(`${String(histories).padStart(7)}  ${name}`);
  }
}

async function soak(players: Players, family: Family): Promise<Totals> {
  const wanted = count ?? SHARES[family];
  const totals = { ...NOTHING };
  const reached = new Map<string, number>();
  const races = new Map<string, number>();

  function* orders(): Generator<Order> {
    for (let next = seed; next < seed + wanted && (keepGoing || totals.failed === 0); next++)
      yield { family, seed: next, shrink: !keepGoing };
  }

  await players.play(orders(), ({ findings, failure, cpuSeconds }) => {
    totals.histories += 1;
    totals.passes += findings.passes;
    totals.requests += findings.requests;
    totals['CPU-seconds'] += cpuSeconds;
    addTo(reached, findings.reached);
    addTo(races, findings.races);
    if (failure) {
      totals.failed += 1;
      console.log(failure);
    }
    if (totals.histories % 250 === 0)
      console.error(`${family}: ${totals.histories} of ${wanted} histories, ${totals.failed} failed`);
  });
  print(`Histories of ${family} that reached:`, reached);
  print(`Histories of ${family} that met a case excused in docs/reliability.md:`, races);
  return { ...totals, 'CPU-seconds': Math.round(totals['CPU-seconds']) };
}

const players = new Players(count ?? Infinity);
const table: Record<string, Totals> = {};
try {
  for (const family of only ? [only] : families) table[family] = await soak(players, family);
} finally {
  players.dismiss();
}
const all = { ...NOTHING };
for (const totals of Object.values(table))
  for (const column of Object.keys(all) as (keyof Totals)[]) all[column] += totals[column];
console.log();
console.table(only ? table : { ...table, all });
if (all.failed > 0) process.exitCode = 1;
