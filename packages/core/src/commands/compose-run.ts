/** The first job of a dispatched run: may it work on this item, from which commit, and with what task. It writes nothing. */
import type { Context } from '../context.js';
import { notesOfRun } from '../formats/run.js';
import { readTrail } from '../formats/trail.js';
import { readComments } from '../github/issues/comments.js';
import { readIssue } from '../github/issues/issues.js';
import { readBranchHead } from '../github/repositories/branches.js';
import { sameAccount } from '../model/account.js';
import { itemRef, sameRepository, shortSha } from '../model/item.js';
import { Mistake } from '../model/mistake.js';
import { issueNumberIn } from '../runs/delivery/rules/wording.js';
import {
  cannotPush,
  held,
  isConfidential,
  ownRound,
  roundOver,
  RunRefusal,
  type Assignment,
  type Policy,
  type Target,
} from '../runs/rules/assignment.js';
import { readTarget } from '../runs/target.js';
import { MAX_RUN_TASK_BYTES, runTask, type QuotedIssue } from '../runs/tasks/run.js';
import { poolOutputs } from '../settings/pools.js';
import { readLocalText } from '../settings/sources.js';
import { within } from '../supervisor/trigger/rules/task.js';
import type { Composed } from './compose.js';
import { loadRun, type RunOptions } from './run-policy.js';

export interface ComposeRunOptions extends RunOptions {
  /** What the dispatch asks for, or the path of a file that holds it. A run that a person starts may have none. */
  task?: string;
  taskFile?: string;
  /** Left out, `agent.pool` if the supervisor's settings name one. */
  pool?: string;
}

export type ComposedRun = Composed & { head: string; 'head-repo': string; branch: string; base: string };

export async function composeRun(context: Context, options: ComposeRunOptions): Promise<ComposedRun> {
  if (options.task && options.taskFile) throw new Mistake('Give task or task-file, not both.');
  const request = options.taskFile ? await readLocalText(options.taskFile) : (options.task ?? '');
  const { assignment, policy, pools, agentPool } = await loadRun(context, options);
  const poolName = options.pool ?? (agentPool !== undefined && agentPool in pools ? agentPool : undefined);
  const pool = poolName === undefined ? {} : poolOutputs(pools, poolName);

  const refuse = ({ rule, reason }: RunRefusal): never => {
    throw new Mistake(
      `No ${assignment.kind} run starts on ${itemRef(assignment.item)} (${rule}): ${reason}.`,
    );
  };
  const target = await readTarget(context.github, assignment, policy);
  if (target instanceof RunRefusal) return refuse(target);
  // A re-run keeps its id, so deliver would drop whatever a second agent made.
  const { delivery } = notesOfRun(target.comments, policy.config.bot, assignment.run.id);
  if (delivery) {
    throw new Mistake(`This run has been delivered (${delivery.url}). To try again, start a new run.`);
  }
  const head = await startingHead(context, assignment, target, policy);
  // The poll lifts a pull request's hold only after it has started the round on the operator's answer.
  const refusal =
    cannotPush(assignment, target, policy) ??
    (target.pr ? roundOver(assignment, target, head, policy, context.clock.now()) : held(target));
  if (refusal) return refuse(refusal);
  if (isConfidential(target.issue, policy)) {
    context.log.warn(
      `${assignment.item.repository} is private and this run is public. Anyone can read what its agent prints and hands over.`,
    );
  }

  const origin = await readOrigin(context, target, policy);
  const task = within(MAX_RUN_TASK_BYTES, runTask({ assignment, target, head, request, origin }, policy), {
    task: request,
  });
  const { repository, branch, base } = target.place;
  return { ...pool, task, head, 'head-repo': repository ?? assignment.item.repository, branch, base };
}

async function startingHead(
  { github, clock, log }: Context,
  { item, run }: Assignment,
  { pr, place, comments }: Target,
  { config }: Policy,
): Promise<string> {
  if (!pr) return readBranchHead(github, item.repository, place.base);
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
  { github }: Context,
  { pr }: Target,
  { config }: Policy,
): Promise<QuotedIssue | undefined> {
  const number = pr && sameAccount(pr.author, config.bot) ? issueNumberIn(pr) : undefined;
  if (!pr || !number) return undefined;
  const issue = await readIssue(github, { repository: pr.repository, number });
  if (!issue || !sameRepository(issue.repository, pr.repository)) return undefined;
  return { issue, comments: await readComments(github, issue) };
}
