import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RESULT_FILES, writeResult, type AgentResult } from '@agent-board/core/formats/result';
import { messageOf } from '@agent-board/core/model/mistake';
import { timestamp } from '@agent-board/core/model/time';
import { cut } from '@agent-board/core/text/line';
import { writeBundle } from './git/bundle.js';
import type { Work } from './git/changes.js';
import { MIB } from './git/checkout.js';
import { addsSecret } from './git/commits.js';
import type { Job } from './job.js';
import { shortAnswer } from '@agent-board/core/formats/long-answer';
import { checkpointFrom } from './rules/notes.js';
import { worstOutcome } from './rules/priority.js';
import { costOf, rounded } from './rules/spend.js';
import { FILES } from './store/folder.js';
import type { Stop } from './store/state.js';
import { inspectWork } from './work.js';

const MAX_REASON_CHARACTERS = 4000;
const MAX_NAMED_SCRIPTS = 50;
const RESERVE_BYTES = 4 * MIB;

/** All that goes into a result folder. No known secret is in it. */
export interface ResultFolder {
  result: AgentResult;
  answer: string;
  evidence?: string;
  /** The path of the bundle, which is written at once as it may be large. */
  bundle?: string;
}

/**
 * Keeps room for the result on a disk that the agent may fill, as an open file with no name. Returns the function that
 * gives the room back.
 */
export function reserveRoom(folder: string): () => void {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, '.reserve');
  const file = openSync(path, 'w');
  rmSync(path);
  writeFileSync(file, Buffer.alloc(RESERVE_BYTES));
  return () => closeSync(file);
}

/** `folder` is absent where nobody takes the commits away, as on a workstation. */
export function collectResult(job: Job, stopped: Stop, folder: string | undefined): ResultFolder {
  const { settings, state } = job;
  const work = job.claimed ?? inspectWork(job);
  const {
    head,
    bundle,
    faults = [],
  }: Bundled = folder ? bundled(job, work, folder) : { head: job.checkout?.head() };
  const findings = folder ? [work.unfinished ?? [], faults, work.leftovers].flat() : [];
  const notes = [...work.remarks, ...findings].map((note) => cut(job.scrub(note), MAX_REASON_CHARACTERS));
  for (const note of notes) job.warn(note);

  // Work that cannot be handed on needs a person, however well it went.
  const isWhole = faults.length === 0 && !(folder && work.unfinished && stopped.outcome === 'done');
  const outcome = isWhole ? stopped.outcome : worstOutcome([stopped.outcome, 'blocked']);
  const opening = stopped.outcome === 'done' && !isWhole ? '' : job.scrub(stopped.reason);
  const reason = [opening, ...notes.filter((note) => !opening.includes(note))].join(' ').trim();
  const stop = { ...stopped, outcome, reason: cut(reason, MAX_REASON_CHARACTERS) };
  const changedGates = work.changedGateScripts.slice(0, MAX_NAMED_SCRIPTS).map((path) => job.scrub(path));
  return {
    result: {
      outcome,
      reason: stop.reason,
      cost: costOf(state.spend),
      startCommit: state.startCommit,
      headCommit: head,
      checkpoint: outcome === 'done' ? undefined : checkpointFrom(job.read(FILES.checkpoint) ?? '', stop),
      agent: settings.agent,
      model: state.model ?? settings.model,
      restarts: state.restarts.total,
      wall: stop.wall,
      resetsAt: stop.resetsAt === undefined ? undefined : timestamp(stop.resetsAt),
      unprovenGates: state.unproven?.length ? state.unproven : undefined,
      changedGateScripts: changedGates.length > 0 ? changedGates : undefined,
      notes: notes.length > 0 ? notes : undefined,
    },
    answer: readAnswer(job) || state.lastMessage,
    evidence: job.read(FILES.evidence),
    bundle,
  };
}

/** Only the two ends of a huge file are read. */
export function readAnswer(job: Job): string {
  const start = job.folder.read(FILES.answer, MIB) ?? '';
  const end = job.folder.read(FILES.answer, 1, MIB) ? job.folder.read(FILES.answer, MIB, -MIB) : '';
  return shortAnswer(job.scrub(`${start}${end ?? ''}`).trim());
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
      wall: worst?.wall,
      resetsAt: worst?.resetsAt,
    },
    answer: advisors
      .map(({ name, result, answer }) => `## ${name}: ${result.outcome}\n\n${answer}`)
      .join('\n\n'),
  };
}

/** `result.json` goes first, as it has the cost. */
export function writeResultFolder(folder: string, { result, answer, evidence, bundle }: ResultFolder): void {
  mkdirSync(folder, { recursive: true });
  if (!bundle) rmSync(join(folder, RESULT_FILES.bundle), { force: true });
  const files = {
    [RESULT_FILES.result]: writeResult(result),
    [RESULT_FILES.answer]: answer && `${shortAnswer(answer).trimEnd()}\n`,
    [RESULT_FILES.evidence]: evidence,
  };
  for (const [name, content] of Object.entries(files)) {
    rmSync(join(folder, name), { force: true });
    if (content !== undefined) writeFileSync(join(folder, name), content);
  }
}

interface Bundled {
  head?: string;
  bundle?: string;
  faults?: string[];
}

function bundled({ checkout, state, run }: Job, { head, faults }: Work, folder: string): Bundled {
  const start = state.startCommit;
  if (!checkout || !head || (start && checkout.isAncestor(head, start))) return { head, faults };
  const bundle = join(folder, RESULT_FILES.bundle);
  try {
    if (addsSecret(checkout, [head, ...(start ? [`^${start}`] : []), '--'], run.secrets)) {
      return { faults: ["The agent's changes hold one of this job's secrets, so they are withheld."] };
    }
    mkdirSync(folder, { recursive: true });
    rmSync(bundle, { force: true });
    writeBundle(checkout, bundle, head, start);
    return { head, bundle, faults };
  } catch (thrown) {
    rmSync(bundle, { force: true });
    return { faults: [`The agent's changes could not be bundled: ${messageOf(thrown)}`] };
  }
}
