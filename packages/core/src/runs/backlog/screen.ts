/** A writer admitted an issue as it stood. What others have written or edited since reaches no agent. */
import type { Context } from '../../context.js';
import { isPlannedStep } from '../../formats/plan-claims.js';
import { recordsIn } from '../../formats/run.js';
import { isOurText } from '../../formats/tagged-comment.js';
import { readTrail } from '../../formats/trail.js';
import { whole } from '../../github/client/failure.js';
import { Collaborators } from '../../github/repositories/access.js';
import { isAmong, type Login } from '../../model/account.js';
import type { IssueHistory } from '../../model/backlog.js';
import { hasLabel, type Comment } from '../../model/issue.js';
import { sameItem } from '../../model/item.js';
import { allOperators } from '../../model/operators.js';
import type { RunKind } from '../../model/run.js';
import type { Instant } from '../../model/time.js';
import type { QuotedIssue } from '../tasks/run.js';
import { vetIssues, withWriters, type Vetted } from './read.js';
import { backlogOf, othersChanges, type IsWriter } from './standing.js';

export interface AdmittedIssue extends Vetted {
  /** The context in which to ask who is a writer. */
  context: Context;
  /** When it was last admitted and by whom, even if that no longer stands. */
  since: Instant;
  by: Login;
}

/** `undefined` for one that nobody ever admitted. That costs no request where it shows no sign of the backlog. */
export async function readAdmitted(
  given: Context,
  { issue, comments }: QuotedIssue,
): Promise<AdmittedIssue | undefined> {
  const { github, settings } = given;
  const { config } = settings.for(issue.repository);
  const label = backlogOf(settings, issue.repository)?.label;
  const markers = readTrail(comments, config.bot).markers.map(({ marker }) => marker);
  const recorded = markers.findLast(({ admission }) => admission)?.admission;
  const mayBeAdmitted = label !== undefined && (hasLabel(issue.labels, label) || issue.parent !== null);
  if (issue.kind !== 'issue' || !(recorded ?? mayBeAdmitted)) return undefined;

  // GitHub does not tell a user who can only read who can push. Such a token takes the poll's word.
  const vouched = [...allOperators(config), ...markers.flatMap(({ writers = [] }) => writers)];
  const context = { ...given, collaborators: new Collaborators(github, (login) => isAmong(login, vouched)) };
  const vetted = whole((await vetIssues(context, [issue])).get(issue));
  const admission = vetted.standing.admission ?? recorded;
  return admission && { ...vetted, context, since: admission.at, by: admission.by };
}

/** Of this issue or one around it. A part that someone who is no writer has written or changed since is left out. */
export function screenText(
  { context, since, lineage: [own, parent] }: AdmittedIssue,
  issue: IssueHistory,
): Promise<Partial<Pick<IssueHistory, 'title' | 'body'>>> {
  // GitHub keeps whole seconds. Only the issue itself surely came before a word in the same second.
  const isLater = sameItem(issue, own) ? issue.createdAt > since : issue.createdAt >= since;
  const isNew = isLater && !isPlannedStep(issue, parent, context.settings.config.bot);
  return withWriters(context, (isWriter) => {
    if (isNew && !isWriter(issue.repository, issue.author)) return {};
    const changed = othersChanges(issue, since, isWriter).map(({ what }) => what);
    return {
      title: changed.includes('title') ? undefined : issue.title,
      body: changed.includes('body') ? undefined : issue.body,
    };
  });
}

/** A plan becomes issues that count as admitted, so its task has no comment of anyone's but a writer, however old. */
export function commentsScreenedSince(kind: RunKind, admittedAt: Instant): Instant {
  return kind === 'plan' ? 0 : admittedAt;
}

/** Each costs a request, so of a crowd only the newest are asked about. */
const MAX_SPEAKERS = 50;

/** Our own runs' notes stay: one of them may hold the question that a writer has since answered. */
export function screenComments(admitted: AdmittedIssue, comments: readonly Comment[]): Promise<Comment[]> {
  const { context, since, lineage, writers } = admitted;
  const { bot, generatedBy } = context.settings.config;
  const later = new Set(laterComments(comments, since));
  const asked = [...writers, ...[...new Set([...later].flatMap(handsOn).reverse())].slice(0, MAX_SPEAKERS)];
  const isKept = (comment: Comment, isWriter: IsWriter): boolean => {
    if (!later.has(comment) || recordsIn([comment], bot).length > 0) return true;
    const isWriters = (login: Login | null): boolean =>
      asked.includes(login) && isWriter(lineage[0].repository, login);
    return !isOurText(comment.body, generatedBy) && handsOn(comment).every(isWriters);
  };
  return withWriters(context, (isWriter) => comments.filter((comment) => isKept(comment, isWriter)));
}

function laterComments(comments: readonly Comment[], since: Instant): Comment[] {
  return comments.filter(({ createdAt, edit }) => (edit?.at ?? createdAt) >= since);
}

function handsOn({ author, edit }: Comment): (Login | null)[] {
  return edit ? [author, edit.by] : [author];
}

/** The writers on whom a run's admission and its task depend, for its marker. */
export async function writersOf(admitted: AdmittedIssue): Promise<Login[]> {
  const { bot } = admitted.context.settings.config;
  const kept = await screenComments(admitted, admitted.lineage[0].comments);
  const said = laterComments(kept, admitted.since).filter(
    (comment) => recordsIn([comment], bot).length === 0,
  );
  return [...new Set([...admitted.writers, ...said.flatMap(handsOn)])].filter((login) => login !== null);
}

const LEFT_OUT = '(Left out: someone who cannot push has changed this since the issue was admitted.)';

/** The issue as a task may quote it. Its text is that of the read which showed who had changed it. */
export async function screenIssue(
  admitted: AdmittedIssue,
  { issue }: QuotedIssue,
  kind: RunKind,
): Promise<QuotedIssue> {
  const [history] = admitted.lineage;
  const { title = LEFT_OUT, body = LEFT_OUT } = await screenText(admitted, history);
  const since = commentsScreenedSince(kind, admitted.since);
  return {
    issue: { ...issue, title, body },
    comments: await screenComments({ ...admitted, since }, history.comments),
  };
}
