/** pools.json: what each pool runs, and its tier. */
import * as z from 'zod';
import { tokenPrices } from '../formats/prices.js';
import { writeRefusalAnnotation } from '../formats/run-jobs.js';
import { Mistake } from '../model/mistake.js';
import { flag, poolName, textLike, textLine, whole } from './fields.js';

/** npm also takes a flag, a URL, a repository, an alias or a folder, and anything that ends like an archive. */
const exactPackage = textLike(
  'one npm package at an exact version, such as @google/gemini-cli@0.72.0',
  /^(?!.*\.(tgz|tar|tar\.gz)(@|$))(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*@\d+\.\d+\.\d+(-[a-z\d.-]+)?$/i,
);

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`;
}

const pool = z.object({
  agent: textLine.optional().describe('The agent that runs, such as `claude`, `codex`, `acp` or `command`.'),
  model: textLine.optional().describe('Its model.'),
  command: textLine.optional().describe('The command line of an `acp` or `command` agent.'),
  install: exactPackage.optional().describe("The npm package that the agent's job installs."),
  args: z
    .union([z.string().trim(), z.array(z.string())])
    .transform((args) => (typeof args === 'string' ? args : args.map(shellWord).join(' ')))
    .optional()
    .describe("More arguments for the agent's program: a list, or one text that is quoted as in a shell."),
  budget: z
    .union([textLine, z.number()])
    .transform(String)
    .optional()
    .describe('Handed to the workflow as it is, and never read as dollars.'),
  budgetUsd: z.number().positive().optional().describe('What one run may cost.'),
  prices: tokenPrices
    .optional()
    .describe(
      'Dollars a million tokens, for an agent that reports only tokens. `budgetUsd` then stops it too.',
    ),
  flatRate: flag('Each run is charged `budgetUsd`, whatever it reports, as on a subscription.'),
  weeklyUsd: z
    .number()
    .positive()
    .optional()
    .describe('With `pace: {}`, the most that its runs of any 7 days are charged.'),
  tier: whole(1, 9).optional().describe('Every pool needs one once a setting names a tier.'),
  auto: z.boolean().default(true).describe('`false` keeps the pool out of its tier, for dispatch by hand.'),
  allowance: z.unknown().optional().describe('Belongs to another program, and is ignored.'),
});

export const poolsSchema = z.record(poolName, pool);

export type Pool = z.output<typeof pool>;

/** By name. Empty where there is no pools file. */
export type Pools = Readonly<Record<string, Pool>>;

/** Safe for a name that an agent chose, such as `constructor`. */
export function findPool(pools: Pools, name: string): Pool | undefined {
  return Object.hasOwn(pools, name) ? pools[name] : undefined;
}

/** For a step that cannot go on without this pool. */
export function requirePool(pools: Pools, name: string): Pool {
  const found = findPool(pools, name);
  if (found) return found;
  const names = Object.keys(pools).join(', ');
  const known = names ? `The pools file has ${names}.` : 'There is no pools file, or it is empty.';
  throw new Mistake(
    `There is no pool ${JSON.stringify(name)}. ${known}`,
    writeRefusalAnnotation('unknown-pool'),
  );
}

export function isTier(name: string): boolean {
  return name.startsWith('tier-');
}

/** The automatic pools of a tier such as `tier-1`, in name order. */
export function poolsOfTier(pools: Pools, tier: string): string[] {
  const members = Object.entries(pools).filter(
    ([, entry]) => entry.auto && entry.tier !== undefined && `tier-${entry.tier}` === tier,
  );
  return members.map(([name]) => name).sort();
}

/** The pools that these names stand for: a pool for itself, a tier for its automatic pools. */
export function expandTiers(pools: Pools, names: readonly string[]): string[] {
  return names.flatMap((name) => (isTier(name) ? poolsOfTier(pools, name) : [name]));
}

/** What the agent's job is started with, by the names of the outputs. */
export type PoolOutputs = Record<
  'agent' | 'model' | 'budget' | 'command' | 'install' | 'args' | 'budget-usd' | 'prices',
  string | undefined
>;

export function poolOutputs(pools: Pools, name: string): PoolOutputs {
  const { agent, model, budget, command, install, args, budgetUsd, prices } = requirePool(pools, name);
  return {
    agent,
    model,
    budget,
    command,
    install,
    args,
    'budget-usd': budgetUsd?.toString(),
    prices: prices && JSON.stringify(prices),
  };
}
