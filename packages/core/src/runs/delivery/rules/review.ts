/** What a reviewer's findings come to: the blockers that are open, the review's words, and the threads to resolve. */
import { MAX_FINDING_TEXT, type ReviewFinding, type Findings } from '../../../formats/findings.js';
import {
  blockerOfThread,
  placeOfFinding,
  writeBlockerComment,
  writeReview,
  type ReviewBlocker,
  type ReviewRecord,
} from '../../../formats/review.js';
import { isOurText } from '../../../formats/tagged-comment.js';
import { isInHunks } from '../../../formats/unified-diff.js';
import type { NewReview } from '../../../github/pulls/reviews.js';
import type { Login } from '../../../model/account.js';
import { shortSha } from '../../../model/item.js';
import { isWholePatch, type PatchParts } from '../../../model/pull-request.js';
import type { ReviewThread } from '../../../model/review-thread.js';
import { digestOfPatch } from '../../../pulls/kept-approval.js';
import { findSigns } from '../../../signs/find.js';
import { kindsOf, signsParagraph } from '../../../signs/wording.js';
import { disarm } from '../../../text/disarm.js';
import { cut, listed, oneLine, plural } from '../../../text/line.js';
import { code } from '../../../text/markdown.js';
import { shownOf } from '../../review/shown.js';
import type { Assignment } from '../../rules/assignment.js';
import { paragraphs, threadProse } from './wording.js';

const MAX_BODY = 65_000;
/** The body holds each blocker twice, for people and in its record. Many long findings are all cut, and none is lost. */
const SHORTER_TEXTS = [400, 100];

export interface Reviewed {
  run: Assignment['run'];
  head: string;
  answer: Findings;
  /** Those that the review before this one left open. */
  earlier: readonly ReviewBlocker[];
  patch: PatchParts;
  /** Whether the task could quote the patch at all. */
  wasQuoted: boolean;
  /** Its base has changed since the run began, so `patch` may not be what the agent read. */
  isInDoubt: boolean;
}

export function reviewOf(reviewed: Reviewed, footer: string): NewReview {
  const { run, head, answer, earlier, patch, wasQuoted, isInDoubt } = reviewed;
  const found = answer.findings.filter(({ severity }) => severity === 'blocker').map(stored);
  const notes = answer.findings.filter(({ severity }) => severity === 'note').map(stored);
  const resolved = earlier.filter(({ id }) => isResolved(id, answer));
  const standing = earlier.filter((blocker) => !resolved.includes(blocker));
  const blockers = [...standing.filter(({ id }) => !found.some((other) => other.id === id)), ...found];

  const signs = findSigns(patch.files);
  const record: ReviewRecord = {
    run: run.id,
    head,
    patch: isWholePatch(patch) && !isInDoubt ? digestOfPatch(patch.files) : undefined,
    partial: wasQuoted && shownOf(patch).isWhole ? undefined : true,
    signs: signs.length > 0 ? kindsOf(signs) : undefined,
    blockers,
  };
  const bodyWith = (max: number): string => {
    const shorten = (finding: ReviewBlocker): ReviewBlocker => ({ ...finding, text: cut(finding.text, max) });
    const text = paragraphs(
      `An agent reviewed ${shortSha(head)}: ${verdictOn(blockers)}. This approves nothing.`,
      record.partial && 'Its task did not hold the whole patch, so it may not have read all of it.',
      ...blockers.map((blocker) => describe('Blocker', shorten(blocker))),
      ...notes.map((note) => describe('Note', shorten(note))),
      resolved.length > 0 && `Resolved: ${listed(resolved.map(({ id }) => code(id)))}.`,
      signsParagraph(signs, isWholePatch(patch)),
      `Run: ${run.url}`,
    );
    return writeReview({ ...record, blockers: blockers.map(shorten) }, text, footer);
  };
  const body = SHORTER_TEXTS.reduce(
    (longer, max) => (longer.length > MAX_BODY ? bodyWith(max) : longer),
    bodyWith(2 * MAX_FINDING_TEXT),
  );

  const isRepeat = ({ id, text }: ReviewBlocker): boolean =>
    standing.some((other) => other.id === id && other.text === text);
  const comments = found.flatMap((blocker) => {
    const { id, path, line } = blocker;
    const file = patch.files.find((one) => one.path === path);
    if (!file || line === undefined || !isInHunks(file.hunks, line) || isRepeat(blocker)) return [];
    const text = describe('Blocker', { id, text: blocker.text });
    return { path: file.path, line, body: writeBlockerComment({ run: run.id, id }, text, footer) };
  });
  return { head, body, comments };
}

/** The record is posted too, so it holds nothing that would call anyone. */
function stored({ id, path, line, text }: ReviewFinding): ReviewBlocker {
  return {
    id: storedId(id),
    path: path ? disarm(oneLine(path)).replace(/^\.?\//, '') : undefined,
    line: line ?? undefined,
    text: disarm(text),
  };
}

function storedId(id: string): string {
  return disarm(oneLine(id)).replaceAll('`', "'");
}

function isResolved(id: string, { resolved }: Findings): boolean {
  return resolved.map(storedId).includes(id);
}

function verdictOn({ length }: readonly ReviewBlocker[]): string {
  return length === 0 ? 'no blocker is open' : `${plural(length, 'blocker is', 'blockers are')} open`;
}

function describe(severity: string, finding: ReviewBlocker): string {
  return `**${severity} ${code(finding.id)}**${placeOfFinding(finding)}\n\n${threadProse(finding.text)}`;
}

/** Earlier runs' threads alone. One in which anyone else has written is theirs too, and is left to them. */
export function threadsToResolve(
  threads: readonly ReviewThread[],
  { run, answer }: Pick<Reviewed, 'run' | 'answer'>,
  { bot, generatedBy }: { bot: Login; generatedBy: string },
): ReviewThread[] {
  return threads.filter((thread) => {
    const blocker = blockerOfThread(thread, bot);
    if (!blocker || blocker.run >= run.id || thread.isResolved) return false;
    return (
      isResolved(blocker.id, answer) && thread.comments.every(({ body }) => isOurText(body, generatedBy))
    );
  });
}
