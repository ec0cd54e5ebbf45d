/** All that a nudge can do. Each remedy is reversible, and its targets come from the settings alone. */
import { inScope, sameRepository, type Item, type Repository } from '../../../model/item.js';
import type { SupervisorSettings } from '../../../settings/settings.js';
import type { CheckId } from '../../../settings/supervisor.js';

export type NudgeSetup = Pick<SupervisorSettings, 'config' | 'for' | 'supervisor'>;

/** `target` is its one spelling. Nudges that share one are the same act, whatever their kinds. */
export type Remedy = { target: string } & (
  | { act: 'dispatch'; repository: Repository; workflow: string }
  | { act: 'rerun'; pullRequest: Item }
  | { act: 'flag' }
);

interface Allowed {
  meaning: string;
  /** The checks that show whether it helped, where the agent asked for it and no offender called for it. */
  watches: CheckId[];
  /** Left out where the target is a pull request. */
  remedies?: (settings: NudgeSetup) => Remedy[];
}

export const NUDGE_ALLOWLIST = {
  restart_stalled_loop: {
    meaning: 'Starts a workflow that is listed in `loops`.',
    watches: ['stalled', 'poll', 'scheduled'],
    remedies: (settings) =>
      settings.supervisor.loops.flatMap((loop) => start(settings, loop.workflow, loop.repository)),
  },
  poke_wedged_promotion: {
    meaning: 'Starts the poll for an approved head that has not landed, or the train for an overdue release.',
    watches: ['approved', 'unqueued', 'release', 'poll', 'scheduled'],
    remedies: (settings) => [
      ...start(settings, settings.supervisor.pollWorkflow),
      ...start(settings, settings.supervisor.releaseTrainWorkflow),
    ],
  },
  rerun_flaky_check: {
    meaning: "Re-runs a pull request's failed jobs where the failure looks like infrastructure.",
    watches: [],
  },
  rearm_credit_probe: {
    meaning: 'Starts the broker probe.',
    watches: ['broker'],
    remedies: (settings) => start(settings, settings.supervisor.probeWorkflow),
  },
  flag_boot_sha_staleness: {
    meaning: "Says in the thread that the wrapper's pin is behind the latest release. It changes nothing.",
    watches: ['release'],
    remedies: ({ supervisor: { wrapperRepository: target } }) => (target ? [{ act: 'flag', target }] : []),
  },
} satisfies Record<string, Allowed>;

export type NudgeKind = keyof typeof NUDGE_ALLOWLIST;
export const NUDGE_KINDS = Object.keys(NUDGE_ALLOWLIST) as [NudgeKind, ...NudgeKind[]];

/** Nothing, for a target that the settings do not give this kind. */
export function remedyFor(kind: NudgeKind, target: string, settings: NudgeSetup): Remedy | undefined {
  if (kind === 'rerun_flaky_check') return rerun(target, settings);
  const spellings = [target, `${settings.config.dispatchRepo}/${target}`].map((one) => one.toLowerCase());
  return fixedRemedies(kind, settings).find((remedy) => spellings.includes(remedy.target.toLowerCase()));
}

export function fixedRemedies(kind: NudgeKind, settings: NudgeSetup): Remedy[] {
  const allowed: Allowed = NUDGE_ALLOWLIST[kind];
  return allowed.remedies?.(settings) ?? [];
}

export function workflowTarget(repository: Repository, workflow: string): string {
  return `${repository}/${workflow}`;
}

function start({ config }: NudgeSetup, workflow: string | undefined, given?: Repository): Remedy[] {
  const repository = given && !sameRepository(given, config.dispatchRepo) ? given : config.dispatchRepo;
  return workflow
    ? [{ act: 'dispatch', target: workflowTarget(repository, workflow), repository, workflow }]
    : [];
}

/** With `rerunFlaky` the poll re-runs, and counts its own attempts. */
function rerun(target: string, setup: NudgeSetup): Remedy | undefined {
  const [, repository, number] = /^([\w.-]+\/[\w.-]+)#([1-9]\d{0,8})$/.exec(target) ?? [];
  if (!repository || !inScope(repository, setup.config.follow)) return undefined;
  if (setup.for(repository).config.rerunFlaky !== undefined) return undefined;
  return { act: 'rerun', target: target.toLowerCase(), pullRequest: { repository, number: Number(number) } };
}
