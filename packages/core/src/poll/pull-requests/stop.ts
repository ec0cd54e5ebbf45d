/** What the poll records on a pull request with no claim: a stop, or a note. */
import type { Applying } from '../../context.js';
import { freshQueue, stopSentence, writeMarker, type Marker } from '../../formats/marker.js';
import { postComment } from '../../github/issues/comments.js';
import { addLabel, createHoldLabel } from '../../github/issues/labels.js';
import { hasLabel, NEEDS_HUMAN } from '../../model/issue.js';
import { theOperator } from '../../model/operators.js';
import { stop, type Pause, type Plan, type Stop } from '../../pulls/plan.js';
import { stateToRecord, type Pull } from '../../pulls/pull.js';
import { stopAfterADay } from '../../pulls/rules/waits.js';
import { readFirstFailedJob } from '../../runs/evidence.js';
import { annotationsOf, describeJob } from '../../runs/tasks/round.js';
import { cut } from '../../text/line.js';
import { fenced, inline } from '../../text/markdown.js';
import { callLine } from '../owners.js';

/** What came of a step. */
export interface Taken {
  /** Such as `merged`, or a run's URL. */
  result?: string;
  /** What GitHub's answer turned the step into. */
  instead?: { rule: string; plan: Plan };
  error?: string;
}

const MAX_REASON = 1000;

/** The label goes on before the marker: a stop marker with no label is how a person's reset looks. */
export async function takeStop(context: Applying, plan: Stop, pull: Pull): Promise<Taken> {
  const writer = context.writers.bot;
  const { pr } = pull;
  if (plan.labelOnly) {
    await addLabel(writer, pr, NEEDS_HUMAN);
    return { result: `put ${NEEDS_HUMAN} back` };
  }
  const text = await stopText(context, plan, pull);
  await createHoldLabel(writer, pr.repository);
  await addLabel(writer, pr, NEEDS_HUMAN);

  const { rounds, queue } = stateToRecord(pull);
  const marker = {
    rounds,
    sha: pr.head,
    stopped: true,
    decided: pull.now,
    ...plan.record,
    queue: queue && { ...freshQueue(pr.head), seen: queue.seen },
  };
  await postComment(writer, pr, writeMarker(marker, text, pull.config.generatedBy));
  return { result: `labelled ${NEEDS_HUMAN}` };
}

/** A step that GitHub will go on refusing becomes one stop. A pull request that gets no stops stays an error. */
export async function stopInstead(
  context: Applying,
  pull: Pull,
  rule: string,
  reason: string,
): Promise<Taken> {
  if (!pull.getsRounds)
    return { instead: { rule, plan: { step: 'wait', reason, on: theOperator(pull.config) } }, error: reason };
  const plan = stop(reason);
  return { ...(await takeStop(context, plan, pull)), instead: { rule, plan } };
}

/** A refusal that may pass by itself is a wait, and one stop once a day has not changed it. */
export async function waitInstead(context: Applying, pull: Pull, rule: string, pause: Pause): Promise<Taken> {
  const plan = stopAfterADay(pause, pull);
  return plan.step === 'needs-human'
    ? stopInstead(context, pull, rule, plan.reason)
    : { instead: { rule, plan } };
}

async function stopText(context: Applying, plan: Stop, pull: Pull): Promise<string> {
  const { github } = context;
  const { operatorAnswers, commands } = pull.config;
  const parts = [stopSentence(inline(cut(plan.reason, MAX_REASON)))];

  const job = plan.withExcerpt && (await github.meter.keeping(3, () => readFirstFailedJob(github, pull)));
  if (job) parts.push(describeJob(job), ...(annotationsOf(job) ? [fenced(annotationsOf(job))] : []));

  const answer = operatorAnswers
    ? ` A comment by ${inline(theOperator(pull.config))} does the same, and goes to the agent.`
    : '';
  parts.push(`Take the label off to hand it back, with fresh rounds.${answer}`);
  if (commands)
    parts.push(
      'Or say `/bot retry`, which does the same, or `/bot fix` and what you want, for a round on that.',
    );
  parts.push(await github.meter.keeping(3, () => callLine(context, pull.pr, pull.facts)));
  return parts.join('\n\n');
}

export type MarkerNote = Pick<
  Marker,
  'queue' | 'base_wait' | 'updated' | 'checks' | 'errors' | 'told' | 'asked'
>;

/** A wait writes nothing but its note, if it has one. */
export async function takePause(context: Applying, { note, on, reason }: Pause, pull: Pull): Promise<void> {
  if (note) await postNote(context, pull, note, `Waiting for ${inline(on)}: ${inline(reason)}.`);
}

/** Adds to the current marker without replacing it, so it needs no claim and cannot roll back a round. */
export async function postNote(context: Applying, pull: Pull, note: MarkerNote, text: string): Promise<void> {
  const { pr, trail, state } = pull;
  // While the label is on, a note leaves the stop standing.
  const followsStop = trail.markers.at(-1)?.marker.stopped && !hasLabel(pr.labels, NEEDS_HUMAN);
  const marker: Marker = {
    rounds: 0,
    queue_only: true,
    queue: state.queue,
    ...note,
    queue_reset_from: followsStop ? Number(trail.from) : undefined,
  };
  const said = note.told ? `${text}\n\n${await callLine(context, pr, pull.facts)}` : text;
  await postComment(context.writers.bot, pr, writeMarker(marker, said, pull.config.generatedBy));
}
