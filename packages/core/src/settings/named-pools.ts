/** Which pools agent-board.json names, and whether the pools file and the clock bear that out. */
import { DAY, type Instant } from '../model/time.js';
import { listed } from '../text/line.js';
import type { Config, RepositoryValues } from './config.js';
import type { KeyPath, Problem } from './file.js';
import { everyValue } from './overrides.js';
import { expandTiers, findPool, isTier, poolsOfTier, type Pools } from './pools.js';
import { MAX_OVERRIDE_DAYS } from './routing.js';

interface PoolUse {
  path: KeyPath;
  name: string;
  /** Other settings name the one pool that a round must take. */
  mayBeTier: boolean;
}

function poolUses(config: Partial<RepositoryValues>): PoolUse[] {
  const {
    fixPools = [],
    kindPools = {},
    toilFixPool,
    conflictFixPool,
    diagnosticPool,
    continuation,
  } = config;
  const under = (path: KeyPath, names: Record<string, string | undefined>, mayBeTier: boolean): PoolUse[] =>
    Object.entries(names).flatMap(([key, name]) => (name ? { path: [...path, key], name, mayBeTier } : []));
  return [
    ...fixPools.map((name, index) => ({ path: ['fixPools', index], name, mayBeTier: true })),
    ...under(['kindPools'], kindPools, true),
    ...under([], { toilFixPool, conflictFixPool, diagnosticPool }, false),
    ...under(['continuation', 'pools'], continuation?.pools ?? {}, false),
  ];
}

/** Every pool that a setting names for any repository, each tier as its pools, in name order. */
export function namedPools(config: Config, pools: Pools): string[] {
  const names = everyValue(config)
    .flatMap(poolUses)
    .map(({ name }) => name);
  return [...new Set(expandTiers(pools, names))].sort();
}

/** Problems of agent-board.json. */
export function tierProblems(config: Config, pools: Pools): Problem[] {
  return poolUses(config).flatMap((use) => {
    const message = isTier(use.name) ? tierFault(use, pools) : undefined;
    return message ? { path: use.path, message } : [];
  });
}

function tierFault({ name, mayBeTier }: PoolUse, pools: Pools): string | undefined {
  if (!mayBeTier) return `takes one pool, not a tier such as ${name}`;
  if (Object.keys(pools).length === 0) return `${name} is a tier, which needs a pools file`;
  if (poolsOfTier(pools, name).length > 0) return undefined;
  const isGiven = Object.values(pools).some(({ tier }) => tier !== undefined && `tier-${tier}` === name);
  return isGiven ? `every pool of ${name} has "auto": false` : `no pool in the pools file is of ${name}`;
}

/** Problems of the pools file, which must be unambiguous once a setting names a tier. */
export function untieredProblems(config: Config, pools: Pools): Problem[] {
  if (
    !everyValue(config)
      .flatMap(poolUses)
      .some(({ name }) => isTier(name))
  )
    return [];
  return Object.entries(pools).flatMap(([name, { tier }]): Problem | [] => {
    if (isTier(name)) return { path: [name], message: 'is named like a tier; give the pool another name' };
    const message = 'is missing; every pool needs one once a setting names a tier';
    return tier === undefined ? { path: [name, 'tier'], message } : [];
  });
}

/** Only worth a warning: the dispatch workflow may know pools that the file does not. */
export function unlistedPools(config: Config, pools: Pools): Problem[] {
  if (Object.keys(pools).length === 0) return [];
  return poolUses(config)
    .filter(({ name }) => !isTier(name) && !findPool(pools, name))
    .map(({ path, name }) => ({ path, message: notInPoolsFile(name, pools) }));
}

export function notInPoolsFile(name: string, pools: Pools): string {
  return `${name} is not in the pools file, which has ${listed(Object.keys(pools))}`;
}

export function overrideProblems(config: Config, pools: Pools, now: Instant): Problem[] {
  const overrides = config.pace?.overrides ?? [];
  const named = namedPools(config, pools);
  const problems: Problem[] = [];
  for (const [index, { pool, until }] of overrides.entries()) {
    const add = (key: string, message: string): void => {
      problems.push({ path: ['pace', 'overrides', index, key], message });
    };
    if (!named.includes(pool))
      add('pool', `no setting names a pool ${pool}; they name ${listed(named) || 'none'}`);
    if (overrides.findIndex((other) => other.pool === pool) < index)
      add('pool', `${pool} has an override already`);
    if (until > now + MAX_OVERRIDE_DAYS * DAY) add('until', `is more than ${MAX_OVERRIDE_DAYS} days ahead`);
  }
  return problems;
}
