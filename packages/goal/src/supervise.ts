import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@agent-board/core/model/mistake';
import { duration } from '@agent-board/core/model/time';
import { prove } from './claim.js';
import { deliver, raise } from './escalation.js';
import { runGates } from './gates.js';
import type { Job } from './job.js';
import { recover, SENTINEL_OF } from './recover.js';
import { bandOf, MAX_CRAMPED_SESSIONS, percent } from './rules/context.js';
import { nextStep, type Turn } from './rules/next-step.js';
import { checkpointFrom, withCheckpoint } from './rules/notes.js';
import { remaining } from './rules/spend.js';
import * as stops from './rules/stops.js';
import type { Conclusion } from './rules/stops.js';
import { FILES } from './store/folder.js';
import type { Stop } from './store/state.js';
import { restoreOwnConfig, useTrustedConfig } from './trusted-config.js';
import { hasNewCleanCommit } from './turn-watcher.js';
import { takeTurn } from './turn.js';

/** Keeps one agent at its goal until the work is proven done, or there is a reason to stop. */
export async function supervise(job: Job): Promise<Stop> {
  const { standing, lostTurn } = await recover(job);
  if (standing) return standing;

  // The runner's own death counts as a restart, or one that kept dying would pay for turns without end.
  let conclusion = lostTurn && (await follow(job, lostTurn, { backOff: false }));
  while (!conclusion) conclusion = (await checkSentinel(job)) ?? atLimit(job) ?? (await advance(job));
  return conclude(job, conclusion);
}

async function checkSentinel(job: Job): Promise<Conclusion | undefined> {
  switch (job.folder.sentinel()) {
    case 'BLOCKED':
      return stops.agentBlocked(
        job.read('BLOCKED') ?? '',
        job.read(FILES.checkpoint) ?? job.state.lastMessage,
      );
    case 'GAVE_UP':
      return stops.agentGaveUp(job.read('GAVE_UP') ?? '');
    case 'DONE':
      return checkClaim(job);
    default:
      return undefined;
  }
}

async function checkClaim(job: Job): Promise<Conclusion | undefined> {
  const conclusion = await prove(job, { mayRemind: !atLimit(job) });
  if (conclusion?.outcome !== 'done' || !job.settings.permanent || atLimit(job)) return conclusion;

  job.folder.remove('DONE');
  job.update({ strikes: [], reminded: undefined, answerReturned: undefined });
  const ending = 'The agent was done, and a permanent goal then starts again.';
  const turn = { lasted: job.lastTurnLasted, failed: false, ending, output: '', excused: false };
  return follow(job, turn, { backOff: true });
}

function atLimit(job: Job): Conclusion | undefined {
  const { budgetUsd } = job.settings;
  const halt = job.halted();
  if (halt) return stops.halted(halt);
  return remaining(job.state.spend, budgetUsd) === 0 ? stops.overBudget(budgetUsd) : undefined;
}

async function advance(job: Job): Promise<Conclusion | undefined> {
  if (job.state.unproven === undefined) {
    const runs = await runGates(job, 'Before any work');
    job.update({ unproven: runs?.filter((run) => run.passed).map((run) => run.command) });
  }
  const conclusion = (await renewContext(job)) ?? atLimit(job);
  if (conclusion) return conclusion;
  job.claimed = undefined;
  const unsafe = attempt(job, useTrustedConfig);
  const turn = unsafe ? undefined : await takeTurn(job);
  job.lastTurnLasted = turn?.lasted ?? 0;
  const stuck = attempt(job, restoreOwnConfig);
  return unsafe ?? stuck ?? (turn && follow(job, turn, { backOff: true }));
}

/** A swap that fails stops the run as `blocked`, so that the commits and the cost are still handed on. */
function attempt(job: Job, swap: (job: Job) => void): Conclusion | undefined {
  try {
    swap(job);
    return undefined;
  } catch (thrown) {
    return stops.notWhole(job.scrub(`The agent's configuration could not be swapped: ${messageOf(thrown)}`));
  }
}

/** Drops a session that is too full to go on, or full enough to end at this seam. */
async function renewContext(job: Job): Promise<Conclusion | undefined> {
  const { context, session, crampedSessions } = job.state;
  const band = bandOf(context);
  if (!session || band === 'roomy' || job.settings.mode === 'workflow') return undefined;
  if (band === 'full') {
    if (crampedSessions >= MAX_CRAMPED_SESSIONS) return stops.cramped(context);
    raise(job, stops.contextFull(session.id, context));
    await deliver(job);
  } else {
    const runs = hasNewCleanCommit(job) ? await runGates(job, 'At a seam') : undefined;
    if (!runs?.every((run) => run.passed)) return undefined;
    job.info(`The context is ${percent(context)} full and this is a seam, so a new session begins.`);
  }
  job.update({
    handover: `The last session's context was ${percent(context)} full, so this one takes over.`,
  });
  job.dropSession();
  return undefined;
}

/** Does what the end of a turn calls for. */
async function follow(
  job: Job,
  turn: Turn,
  { backOff }: { backOff: boolean },
): Promise<Conclusion | undefined> {
  const next = nextStep(turn, job.state.restarts, job.settings, Date.now());
  job.update({ handover: 'The runner interrupted your last turn.' });
  if (next.step === 'stop') return next.conclusion;
  if (next.step === 'new-session') startAfresh(job, 'cannot be resumed');
  if (next.step === 'wait') {
    job.update({ restarts: next.restarts, handover: 'Your last turn ended at a quota wall.' });
    job.info(`${next.reason} The next try is in ${duration(next.delay)}.`);
    await wait(job, next.delay);
  }
  if (next.step !== 'restart') return undefined;

  const { restarts, discardSession } = next.restart;
  const delay = backOff ? next.restart.delay : 0;
  job.update({ restarts, handover: turn.ending });
  job.info(
    `${turn.ending} Restart ${restarts.recent.length} of ${job.settings.maxRestarts} in ${duration(delay)}.`,
  );
  if (discardSession && job.state.session) startAfresh(job, 'keeps failing at once');
  await wait(job, delay);
  return undefined;
}

async function wait(job: Job, delay: number): Promise<void> {
  const until = Date.now() + delay;
  while (Date.now() < until && !job.halted())
    await sleep(Math.min(job.settings.timings.tick, until - Date.now()));
}

function startAfresh(job: Job, fault: string): void {
  job.info(`The session ${fault}, so a new one starts from the checkpoint.`);
  job.update({ handover: `The last session ${fault}, so this one takes over.` });
  job.dropSession();
}

/** The sentinel goes before the state: a stop in the state with no sentinel reads as one that a person has lifted. */
function conclude(job: Job, { escalation, ...stop }: Conclusion): Stop {
  const { folder } = job;
  if (stop.outcome !== 'done') {
    const notes = job.read(FILES.checkpoint) ?? '';
    folder.write(FILES.checkpoint, withCheckpoint(notes, checkpointFrom(notes, stop)));
    folder.remove('DONE');
  }
  const sentinel = SENTINEL_OF[stop.outcome];
  if (sentinel && !folder.has(sentinel)) folder.write(sentinel, `${stop.reason}\n`);
  if (escalation) raise(job, escalation);
  job.update({ stop });
  job.info(`Stopped as ${stop.outcome}. ${stop.reason}`);
  return stop;
}
