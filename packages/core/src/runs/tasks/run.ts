/** A dispatched run's whole task. Its agent may have no way to read GitHub, so the task brings what it needs. */
import { hasSupervisorNote } from '../../formats/answer-blocks.js';
import { askForBlock } from '../../formats/checked-blocks.js';
import { readMarker } from '../../formats/marker.js';
import { readClaim } from '../../formats/trail.js';
import { COMMAND_NAMES } from '../../model/agent-config.js';
import type { Comment, Issue } from '../../model/issue.js';
import { itemRef } from '../../model/item.js';
import type { Settings } from '../../settings/settings.js';
import { plural } from '../../text/line.js';
import { code } from '../../text/markdown.js';
import { quote } from '../../text/quote.js';
import { limitsFor, type SeriesLimits } from '../delivery/rules/series.js';
import { wasUnfinished } from '../delivery/rules/wording.js';
import { KINDS, pushes } from '../kinds.js';
import type { Assignment, Target } from '../rules/assignment.js';
import { frameTask, quoteRemark } from './frame.js';

/** The task reaches the goal runner in one environment variable, which Linux ends at 128 KiB. */
export const MAX_RUN_TASK_BYTES = 120_000;
const MAX_QUOTED_BYTES = 48_000;
const MAX_BODY_CHARACTERS = 10_000;
/** An issue of the backlog is all that its run has to go by, so it gets this many times the room. */
const ROOM_FOR_THE_BACKLOG = 2;

export interface QuotedIssue {
  issue: Issue;
  comments: Comment[];
}

export interface Briefing {
  assignment: Assignment;
  target: Target;
  /** The commit that its agent starts from. */
  head: string;
  /** What whoever started the run asked for. */
  request: string;
  /** The issue that a fix's pull request implements. */
  origin?: QuotedIssue;
  /** Further parts of the task, which quote only what its readers may see. */
  background?: string[];
  /** Whether this run's readers may see the item. */
  mayQuote: boolean;
}

export function runTask(briefing: Briefing, settings: Settings): string {
  const { assignment, target, head, request, mayQuote } = briefing;
  const { kind, item } = assignment;
  const { duty, receipt, block } = KINDS[kind];
  const asked = [
    `This is a run of kind ${kind} on ${itemRef(item)} (${target.issue.url}).`,
    request.trim(),
    '## How your work is delivered',
    `The checkout is at ${head}. ${duty} You cannot write to GitHub: a later job does that.`,
    pushes(kind) &&
      (!target.pr || wasUnfinished(target.pr)) &&
      'To name the pull request, begin your answer with a line `Title: ...`, in the style that this repository wants.',
    target.pr && mayQuote && `Its base branch is ${code(target.place.base)}.`,
    pushes(kind) && limitsText(limitsFor(item.repository, target.place.branch, settings)),
    receipt && !request.includes(receipt) && receipt,
    block && askForBlock(block),
    ...(briefing.background ?? []),
    '## What GitHub holds',
  ].filter(Boolean);
  const left = MAX_RUN_TASK_BYTES - Buffer.byteLength(asked.join('\n\n')) - 1000;
  const quoted = mayQuote
    ? quotedThreads(briefing, settings, Math.min(left, scaleOf(briefing) * MAX_QUOTED_BYTES))
    : [
        'Its repository is private and this run is public, so nothing is quoted. Read it at its address if you can.',
      ];
  return `${frameTask([...asked, ...quoted], Infinity)}\n`;
}

function limitsText({ bytes, files, bounds }: SeriesLimits): string {
  const most = bounds && (bounds.replacement_max_commits ?? 0);
  const rewriting = most
    ? `Only add commits, unless you are asked above to replace the branch: then it may have ${plural(most, 'commit')}.`
    : 'Only add commits: rewrite none.';
  return [
    `Your commits together may touch ${plural(files, 'file')} and change ${bytes} bytes.`,
    most !== undefined && rewriting,
    !bounds?.unprotected_files &&
      `None may touch .github/. None may touch these, at any depth: ${COMMAND_NAMES.join(', ')}.`,
    'None may hold a string shaped like a secret, even a made-up one.',
    "Leave no conflict marker, and add nothing to Git LFS. Drop or squash no person's commit, and keep all that the base has gained.",
    'To take some of that back on purpose, do so in a commit of its own after the merge or rebase.',
    'Otherwise all of them are refused.',
  ]
    .filter(Boolean)
    .join(' ');
}

function scaleOf({ background }: Briefing): number {
  return background ? ROOM_FOR_THE_BACKLOG : 1;
}

/** A fix's own task quotes the reviews and comments that it is about. */
function quotedThreads(briefing: Briefing, settings: Settings, bytes: number): string[] {
  const { target, origin } = briefing;
  const characters = scaleOf(briefing) * MAX_BODY_CHARACTERS;
  const threads = target.pr ? [{ issue: target.issue, comments: [] }, ...(origin ? [origin] : [])] : [target];
  return threads.flatMap((thread) => quotedThread(thread, settings, bytes / threads.length, characters));
}

/** The description, and as many of the newest comments as fit. */
function quotedThread(
  { issue, comments }: QuotedIssue,
  { config }: Settings,
  bytes: number,
  characters: number,
): string[] {
  // The supervisor's agent may not brief the next run in its own words.
  const isForPeople = (comment: Comment): boolean =>
    !readMarker(comment, config.bot) && !readClaim(comment, config.bot) && !hasSupervisorNote(comment.body);
  const text = hasSupervisorNote(issue.body) ? issue.title : `${issue.title}\n\n${issue.body}`;
  const max = Math.min(characters, Math.floor(bytes / 4));
  const opening = `${itemRef(issue)}, by ${issue.author ?? 'a deleted account'}:\n${quote('issue', text, { max, url: issue.url })}`;

  const wanted = comments.filter(isForPeople);
  const shown: string[] = [];
  let used = Buffer.byteLength(opening);
  for (const comment of wanted.toReversed()) {
    const part = quoteRemark(comment);
    used += Buffer.byteLength(part) + 2;
    if (used > bytes) break;
    shown.unshift(part);
  }
  const omitted = wanted.length - shown.length;
  return [opening, ...(omitted > 0 ? [`Left out: ${plural(omitted, 'earlier comment')}.`] : []), ...shown];
}
