import type { InboxState } from '../../formats/poll-state.js';
import { lockIssue, readIssue } from '../../github/issues/issues.js';
import { readUnlockedIssues, type UnlockedIssue } from '../../github/issues/lists.js';
import { readConversation } from '../../github/issues/threads.js';
import type { Decision } from '../../model/decision.js';
import { itemRef, type Item } from '../../model/item.js';
import { timestamp } from '../../model/time.js';
import { outsideInput } from '../../runs/rules/collaborator-input.js';
import { affords, reporting, type Inbox } from './inbox.js';

/** The issue, its comments, its authors, one author's role, and the lock. */
const REQUESTS_FOR_A_LOCK = 5;

/** Locks the followed repositories' open issues that only collaborators wrote in. */
export async function lockCollaboratorItems(inbox: Inbox): Promise<Pick<InboxState, 'lock_refused'>> {
  const { settings, budget, report } = inbox;
  const most = settings.config.lockCollaboratorItems;
  if (most === undefined) return {};
  const earlier = inbox.state.lock_refused ?? {};
  if (!affords(inbox, REQUESTS_FOR_A_LOCK, 'locks')) return { lock_refused: earlier };

  const { issues, unread } = await listUnlocked(inbox);
  const listed = new Set(issues.map(itemRef));
  const stillMatters = (ref: string): boolean =>
    listed.has(ref) || unread.some((name) => ref.startsWith(`${name}#`));
  const refused = new Map(Object.entries(earlier).filter(([ref]) => stillMatters(ref)));
  const counts = { lock: 0, skip: 0 };
  for (const issue of inLockOrder(issues, earlier).slice(0, most)) {
    if (budget.spent || !affords(inbox, REQUESTS_FOR_A_LOCK, 'locks')) break;
    const item = { repository: issue.repository, number: issue.number };
    const decision = await reporting(inbox, item, 'locking', () => checkAndLock(inbox, item));
    if (decision) {
      report.decisions.push(decision);
      counts[decision.step] += 1;
    }
    // One that could not be checked goes to the back too, or it would take a place in every pass.
    refused.delete(itemRef(issue));
    if (decision?.step !== 'lock') refused.set(itemRef(issue), timestamp(issue.updatedAt));
  }

  const unchecked = issues.length - counts.lock - counts.skip;
  const why = unchecked > 0 && budget.spent ? `; ${budget.spent}` : '';
  const locked = `${counts.lock} ${inbox.writers ? 'locked' : 'to lock'}`;
  report.notes.push(`locks: ${locked}, ${counts.skip} left unlocked, ${unchecked} not checked${why}`);
  return { lock_refused: Object.fromEntries(refused) };
}

async function listUnlocked(inbox: Inbox): Promise<{ issues: UnlockedIssue[]; unread: string[] }> {
  const issues: UnlockedIssue[] = [];
  const unread: string[] = [];
  for (const [repository, read] of await readUnlockedIssues(inbox.github, inbox.followed)) {
    if (read.known) issues.push(...read.value);
    else {
      unread.push(repository);
      inbox.report.errors.push({ repository, message: `locking: ${read.cause}` });
    }
  }
  return { issues, unread };
}

async function checkAndLock(inbox: Inbox, item: Item): Promise<Decision & { step: 'lock' | 'skip' }> {
  const { github, writers, settings, budget } = inbox;
  const issue = await readIssue(github, item);
  if (issue?.state !== 'open' || issue.locked) {
    return { ...item, step: 'skip', rule: 'changed', reason: 'it was closed or locked meanwhile' };
  }
  const objection = outsideInput(await readConversation(github, issue), settings.config.bot);
  if (objection) {
    const why = (await inbox.audience.maySee(issue)) ? objection : "not all of its text is collaborators'";
    return { ...item, step: 'skip', rule: 'outside-input', reason: `left unlocked: ${why}` };
  }
  budget.count();
  if (writers) await lockIssue(writers.bot, item);
  const reason = 'only collaborators wrote in it';
  return { ...item, step: 'lock', rule: 'collaborators-only', reason, result: writers && 'locked' };
}

/** By `OWNER/REPO#N`, the last update of each issue that was left unlocked. The longest unchecked comes first. */
export type LeftUnlocked = Record<string, string>;

/** An issue that was left unlocked waits behind the others until it changes, and then takes turns with its like. */
function inLockOrder(issues: readonly UnlockedIssue[], refused: LeftUnlocked): UnlockedIssue[] {
  const turns = new Map(Object.keys(refused).map((ref, turn) => [ref, turn]));
  const place = (issue: UnlockedIssue): number =>
    refused[itemRef(issue)] === timestamp(issue.updatedAt) ? (turns.get(itemRef(issue)) ?? 0) : -1;
  return issues.toSorted((a, b) => place(a) - place(b));
}
