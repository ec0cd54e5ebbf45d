/** Whether every pool can be held to the limits of `spend`. */
import type { RunKind } from '../model/run.js';
import type { Config } from './config.js';
import type { Problem } from './file.js';
import { unlistedPools } from './named-pools.js';
import type { Pools } from './pools.js';
import { usageSourceOf } from './routing.js';

export type SpendLimits = NonNullable<Config['spend']>;

/** Whether any setting needs to know what past runs are charged. */
export function countsCharges(config: Pick<Config, 'spend' | 'pace'>): boolean {
  return config.spend !== undefined || pacesByCharges(config);
}

export function pacesByCharges({ pace }: Pick<Config, 'pace'>): boolean {
  return pace !== undefined && !usageSourceOf(pace);
}

/** Problems of the pools file. A person can start any of its pools by hand, so each must be one that can be stopped. */
export function unboundedPools(config: Config, pools: Pools): Problem[] {
  const { spend } = config;
  return Object.entries(pools).flatMap(([name, pool]): Problem[] => {
    const isPaced = pacesByCharges(config) && pool.weeklyUsd !== undefined;
    if (!spend && !isPaced) return [];
    const { budgetUsd, agent = 'claude', prices, flatRate, weeklyUsd } = pool;
    const at = (key: string, message: string): Problem[] => [{ path: [name, key], message }];
    if (budgetUsd === undefined) {
      return at(
        'budgetUsd',
        `is missing; under ${spend ? 'spend' : 'weeklyUsd'} a pool must say what one run may cost`,
      );
    }

    const limits = [
      ...Object.entries(spend ?? {}).map(([key, usd]) => [`spend.${key}`, usd] as const),
      ['its weeklyUsd', weeklyUsd] as const,
    ];
    const passed = limits.find(([, usd]) => usd !== undefined && budgetUsd > usd);
    if (passed)
      return at(
        'budgetUsd',
        `is ${budgetUsd}, more than ${passed[0]} (${passed[1] ?? ''}), so no run could start`,
      );
    if (!spend || agent === 'claude' || flatRate) return [];
    const unstoppable = 'so under spend nothing would stop it at its budget';
    const flat = '"flatRate": true if a run costs the same however long it works';
    if (agent === 'command')
      return at('flatRate', `is missing; a command reports no tokens, ${unstoppable}. Give ${flat}`);
    return prices
      ? []
      : at('prices', `is missing; ${agent} reports no dollars, ${unstoppable}. Give prices, or ${flat}`);
  });
}

/** Problems of agent-board.json: a run on no pool, or on one that the pools file lacks, has no budget. */
export function runsWithNoBudget(config: Config, pools: Pools): Problem[] {
  const { spend, dispatchWorkflow, fixPools, kindPools, operatorComments, notifications } = config;
  if (!spend || !dispatchWorkflow) return [];
  if (Object.keys(pools).length === 0) {
    return [{ path: ['spend'], message: 'needs a pools file in which each pool has a budgetUsd' }];
  }
  const asked: RunKind[] = [
    ...(fixPools.length > 0 ? [] : ['fix' as const]),
    ...(operatorComments || notifications ? (['triage', 'research'] as const) : []),
    ...(config.review ? ['review' as const] : []),
  ];
  const unpooled = asked
    .filter((kind) => !kindPools[kind])
    .map((kind) => ({
      path: ['kindPools', kind],
      message: `is missing; under spend every ${kind} run needs a pool`,
    }));
  return [...unlistedPools(config, pools), ...unpooled];
}
