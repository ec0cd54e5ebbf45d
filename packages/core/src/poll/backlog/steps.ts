/** The backlog's writes. Each follows a fresh read of its issue. */
import type { Applying } from '../../context.js';
import { backlogKindOf, stopSentence, writeMarker, type Marker } from '../../formats/marker.js';
import { cancelRun } from '../../github/actions/runs.js';
import { isUnknownChoice } from '../../github/actions/workflows.js';
import { GitHubError } from '../../github/client/failure.js';
import { editComment, postComment } from '../../github/issues/comments.js';
import { closeIssue } from '../../github/issues/issues.js';
import { addLabel, createHoldLabel } from '../../github/issues/labels.js';
import { NEEDS_HUMAN } from '../../model/issue.js';
import type { BacklogKind } from '../../model/run.js';
import { ON, wait } from '../../pulls/plan.js';
import { commentsScreenedSince, writersOf } from '../../runs/backlog/screen.js';
import { restate, startOnce, type RunComment } from '../../runs/claim.js';
import type { Pass } from '../../runs/gate.js';
import type { Admitted, RunRequest } from '../../runs/rules/admission.js';
import { frameTask } from '../../runs/tasks/frame.js';
import { cut } from '../../text/line.js';
import { defuse, inline } from '../../text/markdown.js';
import { callLineFor, readCalled } from '../owners.js';
import {
  setbacksOf,
  type Candidate,
  type IssuePlan,
  type IssueStart,
  type IssueStop,
} from './rules/candidate.js';

/** What came of a step. */
export interface IssueResult {
  /** Such as `closed`, or a run's URL. */
  result?: string;
  /** What GitHub's answer turned the step into. */
  instead?: { rule: string; plan: IssuePlan };
  error?: string;
  /** The stop that was posted. */
  posted?: { id: number; url: string; marker: Marker };
}

type PlanOf<Step extends IssuePlan['step']> = Extract<IssuePlan, { step: Step }>;

const MAX_REASON = 1000;
const MAX_WORDS = 4000;
const START: Record<BacklogKind, { name: string; task: string }> = {
  implement: { name: 'an implement run', task: 'Implement this issue.' },
  plan: {
    name: 'a plan run',
    task: 'Plan this issue. If a comment below says what the plan should be like, follow it.',
  },
};
const CLAIMED = {
  instead: { rule: 'claimed', plan: wait('another pass has claimed its next step', ON.otherPass) },
};

export function runRequest(
  kind: BacklogKind,
  { issue, vetted }: Pick<Candidate, 'issue' | 'vetted'>,
): RunRequest {
  return { kind, item: vetted?.lineage[0] ?? { ...issue, labelEvents: [] } };
}

/** `admitted` is the gate's answer, for a step that starts a run. */
export function takeIssueStep(
  pass: Applying<Pass>,
  plan: IssuePlan,
  candidate: Candidate,
  admitted?: Admitted,
): Promise<IssueResult> {
  switch (plan.step) {
    case 'implement':
    case 'plan':
      return start(pass, plan, candidate, admitted?.pool);
    case 'needs-human':
      return stopIssue(pass, plan, candidate);
    case 'refund':
      return giveBack(pass, plan, candidate);
    case 'cancel':
      return cancel(pass, plan, candidate);
    case 'close':
      return close(pass, candidate);
    case 'wait':
    case 'skip':
      return Promise.resolve({});
  }
}

/** The dispatch quotes nothing. Compose reads the issue, and checks who wrote it. */
async function start(
  pass: Applying<Pass>,
  { step: kind, reason, admission }: IssueStart,
  candidate: Candidate,
  pool: string | undefined,
): Promise<IssueResult> {
  const { issue, trail, vetted, config } = candidate;
  const since = commentsScreenedSince(kind, admission.at);
  const writers = vetted && (await writersOf({ ...vetted, context: pass, since, by: admission.by }));
  const unstarted: Marker = { rounds: 0, admission, ...setbacksOf(candidate) };
  const text = `Started ${START[kind].name}, as ${inline(reason)}.`;
  let started: Marker;
  const comment: RunComment = {
    claim: { from: trail.from },
    claiming: `Claiming ${START[kind].name}.`,
    counted() {
      const counted = candidate.turn?.counted;
      started = { ...unstarted, at: pass.clock.now(), pool, writers, counted, planning: kind === 'plan' };
      return writeMarker(started, text, config.generatedBy);
    },
    ended(result) {
      if (result.outcome === 'lost') return undefined;
      if (result.outcome === 'started')
        return (
          result.run &&
          writeMarker(
            { ...started, run: result.run.id },
            `${text}\n\nRun: ${result.run.url}`,
            config.generatedBy,
          )
        );
      // GitHub's reason may be about a private dispatch repository, so it goes to the pass's report only.
      const refusals = (unstarted.refusals ?? 0) + Number(result.outcome === 'refused');
      const isUnknown = isUnknownChoice(result, 'kind');
      return writeMarker(
        { ...unstarted, refusals, unknown_kind: isUnknown ? kind : undefined },
        `The ${kind} run could not start. ${isUnknown ? 'The dispatch workflow does not take that kind.' : 'A later pass tries again.'}`,
        config.generatedBy,
      );
    },
  };
  const task = frameTask([START[kind].task]);
  const result = await startOnce(pass, issue, trail, comment, () =>
    pass.gate.start(pass.writers, runRequest(kind, candidate), { task, pool }),
  );

  switch (result.outcome) {
    case 'claimed-by-another':
      return CLAIMED;
    case 'limited':
      throw new GitHubError('limited', result.cause);
    case 'refused':
      throw new GitHubError('refused', result.cause);
    case 'lost':
      return { result: 'may have started', error: `its run may or may not have started: ${result.cause}` };
    case 'started':
      return { result: result.run?.url ?? 'started' };
  }
}

/** The label goes on before the marker: a stop marker with no label is how a person's reset looks. */
async function stopIssue(pass: Applying<Pass>, plan: IssueStop, candidate: Candidate): Promise<IssueResult> {
  const { issue, trail, vetted, config, now } = candidate;
  const admission = vetted?.standing.admission ?? trail.state.admission;
  const breaker = plan.afterFailedRun && (await pass.gate.breakerOf(issue.repository));
  const called = await readCalled(pass, issue, {}, admission?.by);
  const text = [
    stopSentence(inline(cut(breaker ? `${plan.reason}; ${breaker}` : plan.reason, MAX_REASON)), 'issue'),
    plan.words && `The run said:\n\n${defuse(cut(plan.words, MAX_WORDS)).replace(/^/gm, '> ')}`,
    `${adviceFor(plan, config)} The next run is given what people who can push have said here.`,
    callLineFor(called, config),
  ];
  const { about, dropped } = plan;
  const marker: Marker = { rounds: 0, stopped: true, decided: now, admission, called, about, dropped };

  await createHoldLabel(pass.writers.bot, issue.repository);
  await addLabel(pass.writers.bot, issue, NEEDS_HUMAN);
  const body = writeMarker(marker, text.filter(Boolean).join('\n\n'), config.generatedBy);
  const comment = await postComment(pass.writers.bot, issue, body);
  return { result: `labelled ${NEEDS_HUMAN}`, posted: { ...comment, marker } };
}

function adviceFor({ about }: IssueStop, { commands }: Candidate['config']): string {
  if (about === 'question' && commands) return 'Say `/bot retry`, with your answer in the same comment.';
  if (about === 'question') return `Answer in a comment, then take \`${NEEDS_HUMAN}\` off.`;
  return `Take \`${NEEDS_HUMAN}\` off to ${about === 'dropped-blocker' ? 'go on all the same' : 'start it again'}.`;
}

async function giveBack(
  pass: Applying,
  { reason, marker }: PlanOf<'refund'>,
  { issue, trail }: Candidate,
): Promise<IssueResult> {
  const text = `A later pass starts it again: ${inline(reason)}.`;
  const isGivenBack = await restate(pass, issue, trail, { refund: 'its admission', marker, text });
  return isGivenBack ? { result: 'given back' } : CLAIMED;
}

/** The record is an edit of the run's own marker, so passes that race leave one. */
async function cancel(
  { writers }: Applying,
  { reason, run }: PlanOf<'cancel'>,
  { issue, trail, config }: Candidate,
): Promise<IssueResult> {
  await cancelRun(writers.dispatch, run.repository, run.id);
  const marker = { ...trail.state, run: run.id, cancelled: true };
  const text = `Cancelled the ${backlogKindOf(trail.state)} run: ${inline(reason)}.\n\nRun: ${run.url}`;
  await editComment(
    writers.bot,
    issue.repository,
    Number(trail.from),
    writeMarker(marker, text, config.generatedBy),
  );
  return { result: run.url };
}

async function close({ writers }: Applying, { issue }: Candidate): Promise<IssueResult> {
  await closeIssue(writers.bot, issue);
  return { result: 'closed' };
}
