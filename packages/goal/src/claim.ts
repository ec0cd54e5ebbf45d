/** What follows a claim of DONE: the answer and the checkout are looked at, and then the gates run. */
import { faultsOfAnswer } from '@agent-board/core/formats/checked-blocks';
import { contractText } from './contract.js';
import { runGates } from './gates.js';
import type { Job } from './job.js';
import { readAnswer } from './result.js';
import { mendingRequest, tidyingRequest } from './rules/brief.js';
import { judgeClaim } from './rules/next-step.js';
import * as stops from './rules/stops.js';
import type { Conclusion } from './rules/stops.js';
import { FILES } from './store/folder.js';
import { unread } from './store/mailbox.js';
import { inspectWork } from './work.js';

/** Undefined if the agent must go on. `mayRemind` is false where there is no time or money for another turn. */
export async function prove(
  job: Job,
  { mayRemind }: { mayRemind: boolean },
): Promise<Conclusion | undefined> {
  if (mayRemind && returnAnswer(job)) return undefined;
  const work = inspectWork(job);
  job.claimed = work;
  const faults = [...(work.unfinished ? [work.unfinished] : []), ...work.faults];
  if (mayRemind && remind(job, [...faults, ...work.leftovers])) return undefined;
  if (faults.length > 0) return stops.notWhole(job.scrub(faults.join(' ')));

  const runs = await runGates(job, 'On a claim of DONE');
  if (!runs) return undefined;
  const judgement = judgeClaim(runs, job.state.strikes);
  if (judgement.verdict === 'proven' && unread(job.folder).length === 0) {
    const unproven = job.state.unproven?.filter((gate) => runs.some((run) => run.command === gate)) ?? [];
    job.update({ failedGates: [], unproven });
    return stops.done(job.settings.gates, unproven);
  }

  job.folder.remove('DONE');
  if (judgement.verdict === 'proven') {
    job.info('The agent claims to be done, but has mail that it has not seen.');
    job.update({
      failedGates: [],
      handover: 'The operator wrote while you worked. Act on it, then create DONE again.',
    });
    return undefined;
  }
  job.update({ failedGates: judgement.failed, handover: 'Your claim of DONE did not hold.' });
  if (judgement.verdict === 'failed-twice') return stops.failedTwice(judgement.gate);
  job.update({ strikes: judgement.strikes });
  return undefined;
}

/** Sends a faulty answer back, once. Whoever reads the result judges the next one. */
function returnAnswer(job: Job): boolean {
  if (job.state.answerReturned) return false;
  const faults = faultsOfAnswer(contractText(job) ?? '', readAnswer(job) || job.state.lastMessage);
  if (faults.length === 0) return false;
  job.info(`The answer goes back once. ${faults.join(' ')}`);
  job.folder.remove('DONE');
  job.update({ answerReturned: true, handover: mendingRequest(faults) });
  return true;
}

/** Sends an untidy claim back, once. */
function remind(job: Job, findings: string[]): boolean {
  const { folder, state, settings } = job;
  if (findings.length === 0 || state.reminded || settings.mode === 'workflow') return false;
  job.info(`The claim of DONE goes back once. ${findings.join(' ')}`);
  // The next turn's last message will be about the tidying, and is no answer to the goal.
  if (!folder.has(FILES.answer) && state.lastMessage) folder.write(FILES.answer, state.lastMessage);
  folder.remove('DONE');
  job.update({ reminded: true, handover: job.scrub(tidyingRequest(findings)) });
  return true;
}
