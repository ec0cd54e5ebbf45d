/** On whose word an issue is in the backlog. The poll, compose and deliver all ask this. */
import { acceptedCommands, changesSince, type CommandRecord } from '../../formats/command.js';
import type { Marker } from '../../formats/marker.js';
import { isPlannedStep } from '../../formats/plan-claims.js';
import { sameAccount, type Login } from '../../model/account.js';
import type { IssueChange, IssueHistory } from '../../model/backlog.js';
import { hasLabel, remarkOfComment, sameLabel, type Comment, type LabelEvent } from '../../model/issue.js';
import { inScope, type Repository } from '../../model/item.js';
import type { Instant } from '../../model/time.js';
import type { Config } from '../../settings/config.js';
import type { Settings } from '../../settings/settings.js';

export type BacklogSettings = NonNullable<Config['backlog']>;

/** `undefined` where the repository has no backlog. */
export function backlogOf(settings: Settings, repository: Repository): BacklogSettings | undefined {
  return inScope(repository, settings.config.follow) ? settings.for(repository).config.backlog : undefined;
}

export function hasBacklog({ configs }: Pick<Settings, 'configs'>): boolean {
  return configs.some(({ backlog }) => backlog);
}

export type IssueAdmission = NonNullable<Marker['admission']>;

export type Standing =
  | { is: 'admitted'; admission: IssueAdmission }
  | { is: 'voided'; admission: IssueAdmission; reason: string }
  /** `withdrawn`: neither it nor an issue above it has the label. */
  | { is: 'not-admitted' | 'withdrawn'; admission?: undefined; reason: string };

/** An issue, then its parent, and so on up. */
export type Lineage = readonly [IssueHistory, ...IssueHistory[]];

export type IsWriter = (repository: Repository, login: Login | null) => boolean;

export function standingOf(
  [issue, parent, ...above]: Lineage,
  settings: Settings,
  isWriter: IsWriter,
): Standing {
  const label = backlogOf(settings, issue.repository)?.label;
  if (label === undefined) return { is: 'withdrawn', reason: 'its repository has no backlog' };
  const own = ownStanding(issue, label, settings.config.bot, isWriter);
  if (own.admission || parent?.state !== 'open') return own;

  const parents = standingOf([parent, ...above], settings, isWriter);
  if (parents.is === 'withdrawn') return own;
  if (parents.is !== 'admitted')
    return { ...parents, reason: `its parent is not admitted: ${parents.reason}` };
  if (parents.admission.plan === 'asked')
    return { is: 'not-admitted', reason: 'only a plan was asked for its parent' };
  // What the bot wrote in a step, a writer had read in the plan.
  const { bot } = settings.config;
  const maker = isPlannedStep(issue, parent, bot) ? bot : undefined;
  const reason = whyNotInherited(issue, label, parents.admission, isWriter, maker);
  return reason
    ? { is: 'not-admitted', reason: `its parent is admitted, but ${reason}` }
    : { is: 'admitted', admission: { ...parents.admission, inherited: true, plan: undefined } };
}

function ownStanding(issue: IssueHistory, label: string, bot: Login, isWriter: IsWriter): Standing {
  if (!hasLabel(issue.labels, label)) return { is: 'withdrawn', reason: `it is not labelled ${label}` };
  const word = newestWord(issue, label, bot);
  if (!word) return { is: 'not-admitted', reason: `GitHub does not say who labelled it ${label}` };
  const { by } = word;
  if (by === null || !isWriter(issue.repository, by))
    return {
      is: 'not-admitted',
      reason: `${nameOf(by)} labelled it ${label}, and is no person who can push`,
    };

  const admission = { ...word, by };
  const [change] = othersChanges(issue, word.at, isWriter);
  return change
    ? { is: 'voided', admission, reason: `${describeChange(change)} after ${by} admitted it` }
    : { is: 'admitted', admission };
}

const ADMITTING_VERBS = new Map<string, IssueAdmission['plan']>([
  ['implement', undefined],
  ['plan', 'asked'],
  ['go', 'accepted'],
]);

export function admittingCommands(comments: readonly Comment[], bot: Login): CommandRecord[] {
  return acceptedCommands(comments, bot).filter(({ verb }) => ADMITTING_VERBS.has(verb));
}

/** The last command, if the label has not changed since but for being put on. Else the label's newest event. */
function newestWord(
  issue: IssueHistory,
  label: string,
  bot: Login,
): (Omit<IssueAdmission, 'by'> & { by: Login | null }) | undefined {
  const command = admittingCommands(issue.comments, bot).at(-1);
  const [first, second] = command ? changesSince(command, issue, label) : [];
  if (command && !second && (!first || first.change === 'added')) {
    // The writer had seen the issue as it was when they spoke, which may be well before the command was taken.
    const said = issue.comments.find((comment) => remarkOfComment(comment).key === command.key);
    const plan = ADMITTING_VERBS.get(command.verb);
    return { key: command.key, by: command.by, at: (said ?? command.comment).createdAt, plan };
  }
  const added = eventsOf(issue, label).at(-1);
  return added?.change === 'added' ? { key: added.id, by: added.actor, at: added.at } : undefined;
}

function eventsOf({ labelEvents }: IssueHistory, label: string): LabelEvent[] {
  return labelEvents.filter((event) => sameLabel(event.label, label));
}

/** Whoever admits a parent need not have read its sub-issues, so all of a sub-issue must be writers' own. */
function whyNotInherited(
  issue: IssueHistory,
  label: string,
  { by, at }: IssueAdmission,
  isWriter: IsWriter,
  maker: Login | undefined,
): string | undefined {
  const { repository, author, changes } = issue;
  const mayMake = (login: Login | null): boolean => sameAccount(login, maker) || isWriter(repository, login);
  const removal = eventsOf(issue, label).findLast((event) => event.change === 'removed' && event.at >= at);
  if (removal) return `${nameOf(removal.actor)} took ${label} off this one`;
  if (!isWriter(repository, by)) return `${by}, who admitted it, cannot push here`;
  if (!mayMake(author)) return `${nameOf(author)} wrote this one, and is no person who can push`;
  const [change] = othersChanges(issue, 0, isWriter);
  if (change) return describeChange(change);
  const link = changes.findLast(({ what }) => what === 'parent');
  return link && !mayMake(link.by)
    ? `${nameOf(link.by)} made this one its sub-issue, and is no person who can push`
    : undefined;
}

/** The changes to its text by anyone but a writer. GitHub keeps whole seconds, so one in the same second counts. */
export function othersChanges(issue: IssueHistory, since: Instant, isWriter: IsWriter): IssueChange[] {
  return issue.changes.filter(
    ({ what, by, at }) =>
      (what === 'title' || what === 'body') && at >= since && !isWriter(issue.repository, by),
  );
}

function describeChange({ what, by }: IssueChange): string {
  return `${nameOf(by)}, who is no person who can push, changed its ${what === 'body' ? 'description' : what}`;
}

function nameOf(login: Login | null): string {
  return login ?? 'a deleted account';
}
