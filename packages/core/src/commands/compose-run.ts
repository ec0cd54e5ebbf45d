/** The first job of a dispatched run: may it work on this item, from which commit, and with what task. It writes nothing. */
import type { Context, Host } from '../context.js';
import { deliveryOf, originOf } from '../formats/run.js';
import { readTrail } from '../formats/trail.js';
import { readAccountId } from '../github/client/accounts.js';
import { attempt } from '../github/client/failure.js';
import { readComments } from '../github/issues/comments.js';
import { readIssue } from '../github/issues/issues.js';
import { findPullRequestFrom } from '../github/pulls/lists.js';
import { readBranchHead } from '../github/repositories/branches.js';
import { itemRef, sameRepository, shortSha } from '../model/item.js';
import { valueOf } from '../model/known.js';
import { Mistake } from '../model/mistake.js';
import { withBacklog } from '../runs/backlog/briefing.js';
import { duplicateWork } from '../runs/duplicate.js';
import { pushes } from '../runs/kinds.js';
import { withReview } from '../runs/review/briefing.js';
import {
  cannotPush,
  nothingToReview,
  ownRound,
  roundOver,
  RunRefusal,
  type Assignment,
  type Target,
} from '../runs/rules/assignment.js';
import { defaultPool } from '../runs/rules/pools.js';
import { checkAgain, checkedAttempt, outlastLag } from '../runs/second-check.js';
import { openRun, readTarget, type RunOptions } from '../runs/target.js';
import { within } from '../runs/tasks/frame.js';
import { MAX_RUN_TASK_BYTES, runTask, type QuotedIssue } from '../runs/tasks/run.js';
import { poolOutputs } from '../settings/pools.js';
import { readLocalText } from '../settings/sources.js';
import type { Composed } from './compose.js';

export interface ComposeRunOptions extends RunOptions {
  /** What the dispatch asks for, or the path of a file that holds it. A run that a person starts may have none. */
  task?: string;
  taskFile?: string;
  /** Left out, the one that the settings give its kind. */
  pool?: string;
}

export type ComposedRun = Composed &
  Record<'head' | 'checkout' | 'head-repo' | 'branch' | 'base' | 'trusted-ref', string> &
  Partial<Record<'author-name' | 'author-email', string>>;

export async function composeRun(host: Host, options: ComposeRunOptions): Promise<ComposedRun> {
  if (options.task && options.taskFile) throw new Mistake('Give task or task-file, not both.');
  const request = options.taskFile ? await readLocalText(options.taskFile) : (options.task ?? '');
  const { context, assignment } = await openRun(host, options);
  const { settings, clock } = context;
  const poolName = options.pool ?? defaultPool(assignment.kind, settings);
  const pool = poolName === undefined ? {} : poolOutputs(settings.pools, poolName);

  const refuse = ({ rule, reason }: RunRefusal): never => {
    throw new Mistake(
      `No ${assignment.kind} run starts on ${itemRef(assignment.item)} (${rule}): ${reason}.`,
    );
  };
  await outlastLag(context);
  const target = await readTarget(context, assignment);
  if (target instanceof RunRefusal) return refuse(target);
  // A re-run keeps its id, so deliver would drop whatever a second agent made.
  const delivery = deliveryOf(target.comments, settings.config.bot, assignment.run.id);
  if (delivery) {
    throw new Mistake(`This run has been delivered (${delivery.url}). To try again, start a new run.`);
  }
  await checkAgain(context, assignment, target, poolName);
  const head = await startingHead(context, assignment, target);

  const refusal =
    cannotPush(assignment, target, settings) ??
    nothingToReview(assignment, target) ??
    roundOver(assignment, target, head, settings, clock.now()) ??
    (await duplicateWork(context, assignment));
  if (refusal) return refuse(refusal);
  const mayQuote = await context.audience.maySee(target.issue);
  if (!mayQuote) {
    context.log.warn(
      `${assignment.item.repository} is private and this run is public. Anyone can read what its agent prints and hands over.`,
    );
  }

  const origin = await readOrigin(context, target);
  const { repository, branch, base } = target.place;
  const trusted = await trustedRef(context, target);
  // A review runs nothing of the head, not even its hooks or its instructions for agents.
  const checkout =
    assignment.kind === 'review'
      ? await readBranchHead(context.github, assignment.item.repository, base)
      : head;
  const usual = await withBacklog(context, { assignment, target, head: checkout, request, origin, mayQuote });
  const briefing = await withReview(context, usual, trusted);
  const task = within(MAX_RUN_TASK_BYTES, runTask(briefing, settings), { task: request });
  const author = pushes(assignment.kind) ? await authorOutputs(context) : {};
  return {
    ...pool,
    ...checkedAttempt(settings, host.run),
    ...author,
    task,
    head,
    checkout,
    'trusted-ref': trusted,
    'head-repo': repository ?? assignment.item.repository,
    branch,
    base,
  };
}

/** A base that is or was another pull request's head is no more reviewed than this one. */
async function trustedRef({ github }: Context, { pr, place: { base } }: Target): Promise<string> {
  if (!pr?.defaultBranch || base === pr.defaultBranch) return base;
  return (await findPullRequestFrom(github, pr.repository, base)) ? pr.defaultBranch : base;
}

/** The bot's noreply address. Without its id that still names it, which is better than no run. */
async function authorOutputs({
  github,
  settings: {
    config: { bot },
  },
}: Context): Promise<Partial<ComposedRun>> {
  const id = valueOf(await attempt(() => readAccountId(github, bot)));
  const address = `${bot}@users.noreply.${new URL(github.serverUrl).hostname}`;
  return { 'author-name': bot, 'author-email': id ? `${id}+${address}` : address };
}

async function startingHead(
  { github, clock, log, settings: { config } }: Context,
  { kind, item, run }: Assignment,
  { pr, place, comments }: Target,
): Promise<string> {
  if (!pr) return readBranchHead(github, item.repository, place.base);
  if (!pushes(kind)) return pr.head;
  const head = ownRound(readTrail(comments, config.bot), run.id, clock.now())?.sha ?? pr.head;
  if (head !== pr.head) {
    log.warn(
      `The round is for ${shortSha(head)} and the head is now ${shortSha(pr.head)}, so no push will be delivered.`,
    );
  }
  return head;
}

/** A round that continues the bot's own pull request needs the issue that the first run was given. */
async function readOrigin(
  { github, settings }: Context,
  { issue: own, pr }: Target,
): Promise<QuotedIssue | undefined> {
  const { config } = settings.for(own.repository);
  // Any other run on it needs to know when the issue was admitted.
  const isWanted = pr !== undefined || (own.kind === 'pull-request' && config.backlog !== undefined);
  const origin = isWanted ? originOf(own, config.bot) : undefined;
  if (!origin) return undefined;
  const issue = await readIssue(github, origin);
  if (!issue || !sameRepository(issue.repository, origin.repository)) return undefined;
  return { issue, comments: await readComments(github, issue) };
}
