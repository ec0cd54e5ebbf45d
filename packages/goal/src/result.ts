import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RESULT_FILES, writeResult, type AgentResult } from '@agent-board/core/formats/result';
import { messageOf } from '@agent-board/core/model/mistake';
import { timestamp } from '@agent-board/core/model/time';
import { collectChanges, type Changes } from './git/changes.js';
import type { Job } from './job.js';
import { checkpointFrom } from './rules/notes.js';
import { worstOutcome } from './rules/priority.js';
import { costOf, rounded } from './rules/spend.js';
import { FILES } from './store/folder.js';
import type { Stop } from './store/state.js';

const HALF_REBASED =
  'The agent stopped in the middle of a rebase, so only its work before that is handed on.';

/** All that goes into a result folder. No known secret is in it. */
export interface ResultFolder {
  result: AgentResult;
  answer: string;
  evidence?: string;
  bundle?: Buffer;
}

/** `withChanges` is false where nobody takes the commits away, as on a workstation. */
export function collectResult(job: Job, stopped: Stop, withChanges: boolean): ResultFolder {
  const { settings, state } = job;
  const { head, bundle, fault } = withChanges ? changesOf(job, stopped) : { head: job.checkout?.head() };
  // Work that cannot be handed on needs a person, however well it went.
  const stop: Stop = fault ? { outcome: worstOutcome([stopped.outcome, 'blocked']), reason: fault } : stopped;
  if (fault) job.warn(fault);
  return {
    result: {
      outcome: stop.outcome,
      reason: job.scrub(stop.reason),
      cost: costOf(state.spend),
      startCommit: state.startCommit,
      headCommit: head,
      checkpoint:
        stop.outcome === 'done' ? undefined : checkpointFrom(job.read(FILES.checkpoint) ?? '', stop),
      agent: settings.agent,
      model: state.model ?? settings.model,
      restarts: state.restarts.total,
      resetsAt: stop.resetsAt === undefined ? undefined : timestamp(stop.resetsAt),
      unprovenGates: state.unproven?.length ? state.unproven : undefined,
    },
    answer: job.read(FILES.answer)?.trim() || state.lastMessage,
    evidence: job.read(FILES.evidence),
    bundle,
  };
}

/** The advisors' results as one, with the worst outcome. */
export function combine(advisors: (ResultFolder & { name: string })[]): ResultFolder {
  const results = advisors.map(({ result }) => result);
  const outcome = worstOutcome(results.map((result) => result.outcome));
  const worst = results.find((result) => result.outcome === outcome);
  const sum = (count: (result: AgentResult) => number): number =>
    rounded(results.reduce((total, result) => total + count(result), 0));
  return {
    result: {
      outcome,
      reason: advisors.map(({ name, result }) => `${name}: ${result.reason}`).join(' '),
      cost: { usd: sum(({ cost }) => cost.usd), partial: results.some(({ cost }) => cost.partial) },
      checkpoint: worst?.checkpoint,
      agent: worst?.agent,
      model: worst?.model,
      restarts: sum(({ restarts = 0 }) => restarts),
      resetsAt: worst?.resetsAt,
    },
    answer: advisors
      .map(({ name, result, answer }) => `## ${name}: ${result.outcome}\n\n${answer}`)
      .join('\n\n'),
  };
}

export function writeResultFolder(folder: string, { result, answer, evidence, bundle }: ResultFolder): void {
  mkdirSync(folder, { recursive: true });
  const files = {
    [RESULT_FILES.answer]: answer && `${answer.trimEnd()}\n`,
    [RESULT_FILES.evidence]: evidence,
    [RESULT_FILES.bundle]: bundle,
    [RESULT_FILES.result]: writeResult(result),
  };
  for (const [name, content] of Object.entries(files)) {
    rmSync(join(folder, name), { force: true });
    if (content !== undefined) writeFileSync(join(folder, name), content);
  }
}

function changesOf(job: Job, { outcome }: Stop): Changes & { fault?: string } {
  const { checkout, state, run } = job;
  if (!checkout) return {};
  try {
    const changes = collectChanges(checkout, state.startCommit, state.strays, run.secrets);
    if (changes.rebasing && outcome === 'done') return { ...changes, fault: HALF_REBASED };
    if (changes.rebasing) job.warn(HALF_REBASED);
    if (!changes.withheld) return changes;
    return { fault: "The agent's changes hold one of this job's secrets, so they are withheld." };
  } catch (thrown) {
    return { fault: `The agent's changes could not be bundled: ${messageOf(thrown)}` };
  }
}
