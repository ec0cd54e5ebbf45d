import type { Outcome } from '@agent-board/core/formats/result';
import { contractDigest } from './contract.js';
import type { Job, UnrestoredCommits } from './job.js';
import { endGroup } from './process/group.js';
import { isRunning } from './process/table.js';
import type { Turn } from './rules/next-step.js';
import { afterTurn } from './rules/spend.js';
import { takeBaseline } from './store/baseline.js';
import { FILES, FOLDER, SENTINELS, type Sentinel } from './store/folder.js';
import { newState, type Stop } from './store/state.js';
import { restoreOwnConfig } from './trusted-config.js';
import { readGateScripts } from './work.js';

export const SENTINEL_OF: Record<Outcome, Sentinel | undefined> = {
  done: 'DONE',
  blocked: 'BLOCKED',
  'gave-up': 'GAVE_UP',
  paused: undefined,
};

export interface Recovery {
  /** An earlier stop that still holds. */
  standing?: Stop;
  /** The turn during which the last runner died. */
  lostTurn?: Turn;
}

/** Takes over a folder from whatever ran in it before. */
export async function recover(job: Job): Promise<Recovery> {
  const { group } = job.state;
  if (group && isRunning(group)) {
    job.info(`Ending process group ${group.pid}, which the last runner left.`);
    await endGroup(group.pid, job.settings.timings.killGrace);
  }
  restoreOwnConfig(job);
  const contract = contractDigest(job);
  const changed = job.state.contract !== undefined && job.state.contract !== contract;
  if (job.settings.fresh) startOver(job);
  else if (changed) takeNewContract(job);
  if (job.state.contract === undefined) markStart(job);
  if (job.state.session && job.state.session.agent !== job.settings.agent) job.dropSession();
  job.update({ group: undefined, contract, advisors: [] });

  const { stop } = job.state;
  if (stop?.limit === 'cap' && job.settings.waitForQuota) job.folder.remove('BLOCKED');
  if (stop?.outcome === 'done' && job.settings.permanent) job.folder.remove('DONE');
  const sentinel = stop && SENTINEL_OF[stop.outcome];
  if (sentinel && job.folder.sentinel() === sentinel) {
    job.info(`Still ${stop.outcome}. ${stop.reason}`);
    job.info(`To run again, remove ${FOLDER}/${sentinel} or use "fresh".`);
    return { standing: stop };
  }
  if (sentinel) lift(job, sentinel);
  job.update({ stop: undefined, gateScripts: job.state.gateScripts ?? readGateScripts(job) });
  if (job.unrestored) tellOfUnrestored(job, job.unrestored);
  return { lostTurn: lostTurn(job) };
}

/** Notes what is there before the agent, so that its work can be told apart. */
function markStart(job: Job): void {
  const { checkout, state } = job;
  if (checkout) job.baseline = takeBaseline(checkout);
  job.update({ startCommit: state.startCommit ?? checkout?.head() });
}

/** The checkpoint stays as memory, and so does what Slack can still be told. */
function startOver(job: Job): void {
  const { contract, startCommit, escalations } = job.state;
  job.folder.remove(...SENTINELS, FILES.answer, FILES.evidence, FILES.workflowRun);
  const untold = escalations.filter(({ undelivered }) => undelivered && job.settings.slackWebhook);
  job.replace({ ...newState(), contract, startCommit, escalations: untold });
}

function takeNewContract(job: Job): void {
  if (job.folder.sentinel() !== 'DONE') {
    job.update({ handover: 'The contract has changed since your last turn. Read it again.' });
    return;
  }
  job.info('The goal has changed since it was done, so the work starts over.');
  job.folder.remove(FILES.checkpoint);
  job.unrestored = undefined;
  startOver(job);
}

/** A person removed the sentinel, so they know of it, and the counts that led to it start again. */
function lift(job: Job, sentinel: Sentinel): void {
  job.update({
    restarts: { ...newState().restarts, total: job.state.restarts.total },
    escalations: job.state.escalations.filter(({ undelivered }) => !undelivered),
    strikes: [],
    reminded: undefined,
    answerReturned: undefined,
    unappliedEdits: [],
    crampedSessions: 0,
    handover: `The operator removed ${FOLDER}/${sentinel}, and wants you to go on. Read the contract again first.`,
  });
}

/** A claim of DONE was about commits that this branch may lack, so the agent must look again. */
function tellOfUnrestored(job: Job, { notice }: UnrestoredCommits): void {
  job.folder.remove('DONE');
  job.update({ handover: `${job.state.handover ?? ''} ${notice}`.trim() });
}

function lostTurn(job: Job): Turn | undefined {
  const { turn, spend, session } = job.state;
  if (!turn) return undefined;
  // Whether the agent could save this turn's cost is unknown. Counting it twice is the safe mistake.
  job.update({ turn: undefined, spend: afterTurn(spend, { estimatedUsd: turn.usd, saved: false }) });
  if (!session) job.dropSession();
  return {
    lasted: Date.now() - turn.since,
    failed: false,
    ending: 'The runner died during the last turn.',
    output: '',
    excused: false,
    wroteSentinel: job.folder.sentinel() !== undefined,
  };
}
