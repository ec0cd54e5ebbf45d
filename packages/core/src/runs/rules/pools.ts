/** Which pool a run takes. This routes cost: it never decides whether the run is allowed. */
import type { Checkpoint } from '../../formats/checkpoint.js';
import type { RunKind } from '../../model/run.js';
import type { RoundWant } from '../../pulls/plan.js';
import type { Config } from '../../settings/config.js';
import { expandTiers, findPool } from '../../settings/pools.js';
import type { GivenSettings } from '../../settings/settings.js';
import { describePool, NO_POOL, type Pace, type PoolPace } from './pace.js';

/** `pool` is undefined where no setting names one. `raising` says that this run uses up the `cap` pool. */
export type PoolChoice = { pool: string | undefined; raising?: true } | { held: string };

/** The settings of the run's own repository. */
type Routing = Pick<GivenSettings, 'config' | 'pools'>;

export interface PoolRequest {
  kind: RunKind;
  /** A pool that whoever asks has already chosen. */
  pool?: string;
  round?: RoundWant;
  /** Whom to call in a comment, in place of a dispatch. Such an agent runs on nobody's pool. */
  mention?: string;
}

export function choosePool(
  { kind, pool, round: want, mention }: PoolRequest,
  { config, pools }: Routing,
  pace: Pace,
): PoolChoice {
  if (mention) return { pool: undefined };
  const among = (names: (string | undefined)[], turn = 0): PoolChoice => {
    const given = names.filter((name) => name !== undefined);
    return mostRoom(startingAt(turn, expandTiers(pools, given)), pace);
  };
  const standIn = kind === 'plan' ? config.kindPools.implement : undefined;
  if (!want) return among([pool ?? config.kindPools[kind] ?? standIn]);

  const own = ownPool(want, config);
  if (own !== undefined) {
    const choice = among([own]);
    const isRaise = want.kind === 'continue' && want.checkpointReason === 'cap';
    return isRaise && 'pool' in choice ? { ...choice, raising: true } : choice;
  }
  return config.fixPools.length > 0
    ? among(config.fixPools, turnOf(want, config))
    : among([config.kindPools.fix]);
}

/**
 * The pool of a run that was dispatched with none: the gate's first choice for its kind, else the supervisor's agent's.
 * Pacing has no say, so the settings alone tell what such a run may cost. A pool that the file lacks is passed over.
 */
export function defaultPool(kind: RunKind, settings: Routing & { agentPool?: string }): string | undefined {
  const round = kind === 'fix' ? ({ kind } as const) : undefined;
  const choice = choosePool({ kind, round }, settings, { pools: new Map(), expired: [] });
  const names = ['pool' in choice ? choice.pool : undefined, settings.agentPool];
  return names.find((name) => name !== undefined && findPool(settings.pools, name));
}

/** The one pool that this round must take, where a setting gives it one. */
function ownPool(want: RoundWant, config: Config): string | undefined {
  const toilPool = (want.conflict ? config.conflictFixPool : undefined) ?? config.toilFixPool;
  switch (want.kind) {
    case 'continue':
      return continuationPool(want, config.continuation.pools);
    case 'rebase':
      return config.conflictFixPool ?? config.toilFixPool;
    case 'fix':
      if (want.diagnostic) return config.diagnosticPool;
      return want.toil && (want.round ?? 1) === 1 ? toilPool : undefined;
    case 'answer':
    case 'review':
      return undefined;
  }
}

function continuationPool(
  { checkpointReason, raised }: RoundWant,
  pools: Partial<Record<Checkpoint['reason'], string>>,
): string | undefined {
  if (checkpointReason === undefined || (checkpointReason === 'cap' && raised)) return undefined;
  return pools[checkpointReason];
}

function turnOf({ kind, round = 1, lastPool, feedback }: RoundWant, config: Config): number {
  if (kind === 'rebase' || kind === 'answer' || feedback) return 0;
  // Toil used no turn, so the first real attempt still goes to the first pool.
  const followsToil =
    lastPool !== undefined && [config.toilFixPool, config.conflictFixPool].includes(lastPool);
  return kind === 'fix' && followsToil ? 0 : round - 1;
}

function startingAt(turn: number, names: string[]): string[] {
  const first = turn % names.length;
  return [...names.slice(first), ...names.slice(0, first)];
}

/** Ties go to the earliest name, so without pacing it is the first. */
function mostRoom(names: string[], pace: Pace): PoolChoice {
  const candidates = [...new Set(names.length > 0 ? names : [NO_POOL])].map((name) => ({
    name,
    ...(pace.pools.get(name) ?? UNPACED),
  }));
  const usable = candidates.filter(({ standing }) => standing.mode !== 'held');
  if (usable.length === 0) {
    const holds = candidates.map((pool) => `pool ${describePool(pool.name, pool)}`).join(', ');
    return { held: pace.blind ? `${holds}: ${pace.blind}` : holds };
  }
  const spending = usable.filter(({ override }) => override?.mode === 'spend');
  const [best] = (spending.length > 0 ? spending : usable).sort((a, b) => room(b) - room(a));
  return { pool: names.length > 0 ? best?.name : undefined };
}

const UNPACED: PoolPace = { standing: { mode: 'unpaced' } };

function room({ standing }: PoolPace): number {
  return standing.mode === 'normal' ? standing.ceilingPercent - standing.usedPercent : 0;
}
