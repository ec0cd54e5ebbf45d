import { requirePool, type Pools } from '../../config/pools.js';

/** What the agent's job is started with, by the names of the outputs. */
export type PoolOutputs = Record<'agent' | 'model' | 'budget' | 'command' | 'budget-usd', string | undefined>;

export function poolOutputs(pools: Pools, name: string): PoolOutputs {
  const { agent, model, budget, command, budgetUsd } = requirePool(pools, name);
  return { agent, model, budget, command, 'budget-usd': budgetUsd?.toString() };
}
