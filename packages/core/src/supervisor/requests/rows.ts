/** Joins a pure validator to its reads and its write. */
import type { Applying, Writers } from '../../context.js';
import type { Subject } from '../../formats/log-entry.js';
import { attempt, GitHubError } from '../../github/client/failure.js';
import { postComment } from '../../github/issues/comments.js';
import { closeIssue, createIssue, editIssue, readIssue } from '../../github/issues/issues.js';
import { createHoldLabel } from '../../github/issues/labels.js';
import { createStatusUpdate } from '../../github/projects/projects.js';
import { isAmong } from '../../model/account.js';
import { hasLabel, NEEDS_HUMAN, type Issue } from '../../model/issue.js';
import { sameItem } from '../../model/item.js';
import { readAdmitted } from '../../runs/backlog/screen.js';
import { liftHold } from '../../runs/lift-hold.js';
import {
  postable,
  type Executor,
  type PreparedRequest,
  type RefusedRequest,
  type RequestKind,
} from './kind.js';
import {
  itemOf,
  notOrdinary,
  outOfReach,
  ownIssues,
  type Allowed,
  type ExecutorSettings,
  type ItemFields,
  type Refused,
  type Validator,
  type Write,
} from './validators/form.js';

/** A request that the settings allow, as its evidence is read. */
export interface RequestInHand<Fields> {
  fields: Fields;
  executor: Executor;
  settings: ExecutorSettings;
  ahead: readonly Subject[];
}

/** A request whose target is configured. */
export function onSettings<Fields, Facts>(
  validator: Validator<Fields, Facts>,
  read: (inquiry: RequestInHand<Fields>) => Promise<Facts>,
): RequestKind<Fields> {
  return kindOf(validator, async (inquiry) =>
    planOf(validator.judge(inquiry.fields, await read(inquiry), inquiry.settings)),
  );
}

/** A request that names an issue or a pull request, which must be an ordinary one in a followed repository. */
export function onItem<Fields extends ItemFields, Facts>(
  validator: Validator<Fields, Facts>,
  read: (issue: Issue, inquiry: RequestInHand<Fields>) => Promise<Facts>,
): RequestKind<Fields> {
  return kindOf(validator, async (inquiry) => {
    const { fields, executor, settings } = inquiry;
    const item = itemOf(fields);
    const forbidden = outOfReach(item, settings);
    if (forbidden) return { refused: forbidden };
    const issue = await readIssue(executor.github, item);
    if (!issue) return { refused: 'its target does not exist, or the token cannot see it' };
    const refused = notOrdinary(item, issue) ?? (await ownUnderFormerName(issue, inquiry));
    if (refused) return { refused };
    if (validator.sparesBacklog && (await readAdmitted(executor, { issue, comments: [] })))
      return { refused: 'the issue is in the backlog' };
    return planOf(validator.judge(fields, await read(issue, inquiry), settings));
  });
}

/** The settings may still give a renamed repository its old name. Only an issue with the same number can be meant. */
async function ownUnderFormerName(
  issue: Issue,
  { executor, settings }: RequestInHand<unknown>,
): Promise<string | undefined> {
  for (const own of ownIssues(settings).filter(({ number }) => number === issue.number)) {
    const found = await readIssue(executor.github, own);
    if (found && sameItem(found, issue)) return own.refused;
  }
  return undefined;
}

/** A request that is read once, before the batch's first write, and whose facts refuse no request but itself. */
export function onItsOwn<Fields, Facts>(
  validator: Validator<Fields, Facts>,
  read: (inquiry: RequestInHand<Fields>) => Promise<Facts>,
): RequestKind<Fields> {
  return kindOf(validator, async (inquiry) => {
    const { fields, executor, settings } = inquiry;
    const facts = await attempt(() => read(inquiry));
    if (!facts.known) return { refused: postable(facts.cause, executor.log), alone: true };
    const plan = planOf(validator.judge(fields, facts.value, settings));
    return 'refused' in plan ? { ...plan, alone: true } : { ...plan, settled: true };
  });
}

function kindOf<Fields, Facts>(
  validator: Validator<Fields, Facts>,
  decide: (inquiry: RequestInHand<Fields>) => Promise<PreparedRequest | RefusedRequest>,
): RequestKind<Fields> {
  return {
    ...validator,
    async prepare(fields, executor, ahead) {
      const { github, run } = executor;
      const { agent } = executor.settings.supervisor;
      if (!agent) return { refused: 'the agent is off' };
      const settings = { ...executor.settings, agent, serverUrl: github.serverUrl, runUrl: run?.url };
      const refused = validator.forbids?.(fields, settings);
      return refused ? { refused } : decide({ fields, executor, settings, ahead });
    },
  };
}

function planOf(judgement: Allowed | Refused): PreparedRequest | Refused {
  if ('refused' in judgement) return judgement;
  return {
    remark: judgement.remark,
    async apply(executor) {
      const link = await perform(judgement.write, executor);
      return judgement.evidence ?? link;
    },
  };
}

/** Makes a write, and gives a link to what it made. */
async function perform(write: Write, executor: Applying<Executor>): Promise<string | undefined> {
  const { writers } = executor;
  switch (write.is) {
    case 'nothing':
      return undefined;
    case 'dispatch': {
      const result = await executor.gate.start(writers, write.request, write);
      if (result.outcome !== 'started') throw new GitHubError(result.outcome, result.cause);
      return result.run?.url;
    }
    case 'comment':
      return (await postComment(writers.bot, write.item, write.body)).url;
    case 'new-issue':
      return openIssue(write, writers);
    case 'closure':
      await closeIssue(writers.bot, write.item);
      return undefined;
    case 'release':
      if (await liftHold(executor, write.item, write.hold)) return undefined;
      throw new GitHubError('refused', `${NEEDS_HUMAN} changed hands meanwhile, so it stays as it was`);
    case 'new-body':
      await editIssue(writers.bot, write.item, { body: write.body });
      return `${executor.github.serverUrl}/${write.item.repository}/issues/${write.item.number}`;
    case 'status-update':
      return (await createStatusUpdate(writers.bot, write.project, write)).url;
  }
}

async function openIssue(
  { repository, issue }: Write & { is: 'new-issue' },
  { bot }: Writers,
): Promise<string> {
  const { labels = [], assignees = [] } = issue;
  if (labels.includes(NEEDS_HUMAN)) await createHoldLabel(bot, repository);
  const made = await createIssue(bot, repository, issue);
  const isWhole =
    labels.every((label) => hasLabel(made.labels, label)) &&
    assignees.every((login) => isAmong(login, made.assignees));
  if (isWhole) return made.url;
  // A question that reaches nobody would wait in silence.
  throw new GitHubError(
    'partial',
    `GitHub opened ${made.url} without its label or assignee, which takes write access`,
  );
}
