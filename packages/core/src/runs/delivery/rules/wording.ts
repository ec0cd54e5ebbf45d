/** What is posted as the bot. The agent's words go through `text/` first, so no program obeys them. */
import { readTriageVerdict, TRIAGE_FENCE, writeTriageReceipt } from '../../../formats/answer-blocks.js';
import {
  finishedBody,
  finishedTitle,
  readCheckpoint,
  saysPartial,
  withoutCheckpoint,
  writeCheckpoint,
} from '../../../formats/checkpoint.js';
import { REPLIES_FENCE } from '../../../formats/replies.js';
import { BUNDLE_REF, RESULT_FILES, type AgentResult } from '../../../formats/result.js';
import { admitterLine, unfinishedLine } from '../../../formats/run.js';
import { splitTitle } from '../../../formats/title-line.js';
import type { Login } from '../../../model/account.js';
import type { Issue } from '../../../model/issue.js';
import type { Known } from '../../../model/known.js';
import type { PullRequest } from '../../../model/pull-request.js';
import type { Sign } from '../../../model/sign.js';
import { signList } from '../../../signs/wording.js';
import { disarm } from '../../../text/disarm.js';
import { withoutFences } from '../../../text/fence.js';
import { cut, listed, oneLine, unixLines } from '../../../text/line.js';
import { code, defuse, inline } from '../../../text/markdown.js';
import { KINDS, pushes } from '../../kinds.js';
import type { Assignment } from '../../rules/assignment.js';

const MAX_TITLE = 256;
const MAX_BODY = 65_536;
const MAX_ANSWER = 50_000;
const MAX_NOTES = 5000;
const MAX_THREAD_COMMENT = 10_000;
const MAX_DESCRIPTION = 20_000;
/** A checkpoint, the footer and the blank lines between them. */
const ROOM_FOR_CHECKPOINT = 9000;

/** What the agent's job handed over, apart from its commits. */
export interface Handover {
  result: AgentResult;
  answer: string;
}

export interface Description {
  title: string;
  body: string;
}

export function isDone({ result }: Handover): boolean {
  return result.outcome === 'done';
}

export function describeNew(issue: Issue, work: Handover, footer: string, admitter?: Login): Description {
  const named = splitTitle(work.answer);
  const title = titleOf(named.title) || titleOf(issue.title) || `Implement issue ${issue.number}`;
  const story = isDone(work) ? prose(named.rest, MAX_DESCRIPTION) : checkpointOf(work);
  const closing = [`Closes #${issue.number}`, ...(admitter ? [admitterLine(admitter)] : [])].join('\n');
  return { title, body: paragraphs(closing, story, footer) };
}

export function wasUnfinished(pr: PullRequest): boolean {
  return saysPartial(pr) || readCheckpoint(pr.headMessage, pr.body) !== undefined;
}

/** Unfinished work gets its new checkpoint. Finished work loses every sign that it once was not. */
export function describeAgain(pr: PullRequest, work: Handover, subject: string, footer: string): Description {
  if (isDone(work) && !wasUnfinished(pr)) return { title: pr.title, body: pr.body };
  const bare = withoutCheckpoint(unixLines(pr.body)).trim();
  const signature = bare.endsWith(footer) ? footer : '';
  const kept = bare.slice(0, bare.length - signature.length).trim();
  if (!isDone(work)) {
    const body = paragraphs(cut(kept, MAX_BODY - ROOM_FOR_CHECKPOINT), checkpointOf(work), signature);
    return { title: pr.title, body };
  }
  const named = splitTitle(withoutFences(work.answer, REPLIES_FENCE));
  const title = titleOf(named.title) || finishedTitle(pr.title) || titleOf(subject) || `Change ${pr.number}`;
  const room = Math.min(MAX_DESCRIPTION, MAX_BODY - ROOM_FOR_CHECKPOINT - kept.length);
  const answer = room > 0 ? prose(named.rest, room) : '';
  return { title, body: finishedBody(paragraphs(finishedBody(kept), answer, signature)) };
}

/** The comment of a run that was delivered. `sentence` is ours, about the commits, if the kind has any. */
export function reportOf({ kind, run }: Assignment, work: Handover, sentence?: string): string {
  const { unprovenGates = [] } = work.result;
  const unproven = listed(
    unprovenGates.map((gate) => code(cut(gate, 200))),
    5,
  );
  return paragraphs(
    sentence,
    !isDone(work) && unfinishedLine(work.result),
    prose(withoutFences(work.answer, TRIAGE_FENCE), MAX_ANSWER) || (!sentence && 'The agent gave no answer.'),
    KINDS[kind].receipt && isDone(work) && receiptOf(work),
    notesOf(work),
    unproven && `These gates had passed before any work was done, so they prove nothing: ${unproven}.`,
    `Run: ${run.url}`,
  );
}

/** Nothing where the commits add no sign. */
export function signsText(signs: Known<Sign[]> | undefined): string | undefined {
  if (!signs) return undefined;
  if (!signs.known) return `These commits were not checked for weakened tests: ${inline(signs.cause)}.`;
  return signs.value.length > 0
    ? `These commits show signs of weakened tests:\n\n${signList(signs.value)}`
    : undefined;
}

export function refusalText({ kind, run }: Assignment, reason: string): string {
  return paragraphs(
    `The work of this ${kind} run was not delivered: ${inline(cut(reason, 1000))}.`,
    `Run: ${run.url}`,
  );
}

export function failureText({ kind, run }: Assignment, cause: string): string {
  return paragraphs(
    `The delivery of this ${kind} run failed: ${inline(cut(cause, 1000))}`,
    `A re-run of the job that failed finishes it, with no new agent. Run: ${run.url}`,
  );
}

export function artifactUrl({ run }: Pick<Assignment, 'run'>, artifact: number | undefined): string {
  return artifact ? `${run.url}/artifacts/${artifact}` : `${run.url}#artifacts`;
}

/** Where work that was not delivered is, and how to get it. */
export function recoveryText(assignment: Omit<Assignment, 'item'>, artifact: number | undefined): string {
  const url = artifactUrl(assignment, artifact);
  const commits = ` To get any commits, unzip it in an up-to-date clone and run \`git fetch ${RESULT_FILES.bundle} ${BUNDLE_REF}:recovered\`.`;
  return `The work is in [the run's artifact](${url}) until that expires. \`${RESULT_FILES.answer}\` is the answer.${pushes(assignment.kind) ? commits : ''}`;
}

/** For the log, where a failure leaves no way to comment. */
export function noCommentText(assignment: Omit<Assignment, 'item'>, artifact: number | undefined): string {
  return `No comment could say that the delivery failed. ${recoveryText(assignment, artifact)}`;
}

/** What the goal runner wants a reviewer to know. */
function notesOf({ result: { notes = [], changedGateScripts = [] } }: Handover): string {
  const scripts = listed(
    changedGateScripts.slice(0, 50).map((path) => code(cut(path, 200))),
    5,
  );
  const lines = notes.slice(0, 20).map((note) => `- ${inline(cut(note, 1000))}`);
  return paragraphs(
    scripts && `The agent changed the gates' own scripts: ${scripts}.`,
    cut(lines.join('\n'), MAX_NOTES),
  );
}

/** Written afresh from the verdict alone, as an issue may be closed on it. */
function receiptOf({ answer }: Handover): string {
  const verdict = readTriageVerdict(answer);
  return verdict.known ? writeTriageReceipt(verdict.value) : `The answer has no verdict: ${verdict.cause}.`;
}

function checkpointOf({ result: { checkpoint, reason } }: Handover): string {
  const { done = '', left = reason, next = '' } = checkpoint ?? {};
  const safe = { done: disarm(done), left: disarm(left), next: disarm(next) };
  return writeCheckpoint({ reason: checkpoint?.reason ?? 'incomplete', ...safe });
}

function titleOf(text: string): string {
  return cut(finishedTitle(disarm(oneLine(text))), MAX_TITLE);
}

/** Defused before the cut, as half a secret is not shaped like one, and again after it, to close a cut fence. */
export function prose(text: string, max: number): string {
  return defuse(cut(defuse(text.trim()), max));
}

/** GitHub commits such a block at one click, past every check of a delivery. */
const SUGGESTION_FENCE = /(```|~~~)[ \t]*suggestion/gi;

/** For a comment on the diff. */
export function threadProse(text: string): string {
  return prose(text, MAX_THREAD_COMMENT).replace(SUGGESTION_FENCE, '$1text');
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
