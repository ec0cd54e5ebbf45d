/** Joins a pure validator to its reads and its write. */
import type { Subject } from '../../formats/log-entry.js';
import { attempt, GitHubError } from '../../github/client/failure.js';
import { postComment } from '../../github/issues/comments.js';
import { closeIssue, createIssue, editIssue, readIssue } from '../../github/issues/issues.js';
import { createHoldLabel } from '../../github/issues/labels.js';
import { createStatusUpdate } from '../../github/projects/projects.js';
import { isAmong } from '../../model/account.js';
import { hasLabel, NEEDS_HUMAN, type Issue } from '../../model/issue.js';
import { sameItem } from '../../model/item.js';
import { liftHold } from '../../runs/lift-hold.js';
import {
  postable,
  type Desk,
  type PreparedRequest,
  type RefusedRequest,
  type RequestKind,
  type Writers,
} from './kind.js';
import {
  itemOf,
  notOrdinary,
  outOfReach,
  ownIssues,
  type Allowed,
  type ItemFields,
  type Policy,
  type Refused,
  type Validator,
  type Write,
} from './validators/form.js';

/** A request that the settings allow, as its evidence is read. */
export interface RequestInHand<Fields> {
  fields: Fields;
  desk: Desk;
  policy: Policy;
  ahead: readonly Subject[];
}

/** A request whose target is configured, so that nothing is read for it. */
export function onSettings<Fields>(validator: Validator<Fields, unknown>): RequestKind<Fields> {
  return kindOf(validator, ({ fields, desk, policy }) =>
    Promise.resolve(planOf(validator.judge(fields, undefined, policy), desk)),
  );
}

/** A request that names an issue or a pull request, which must be an ordinary one in a followed repository. */
export function onItem<Fields extends ItemFields, Facts>(
  validator: Validator<Fields, Facts>,
  read: (issue: Issue, inquiry: RequestInHand<Fields>) => Promise<Facts>,
): RequestKind<Fields> {
  return kindOf(validator, async (inquiry) => {
    const { fields, desk, policy } = inquiry;
    const item = itemOf(fields);
    const forbidden = outOfReach(item, policy);
    if (forbidden) return { refused: forbidden };
    const issue = await readIssue(desk.github, item);
    if (!issue) return { refused: 'its target does not exist, or the token cannot see it' };
    const refused = notOrdinary(item, issue) ?? (await ownUnderFormerName(issue, inquiry));
    if (refused) return { refused };
    return planOf(validator.judge(fields, await read(issue, inquiry), policy), desk);
  });
}

/** The settings may still give a renamed repository its old name. Only an issue with the same number can be meant. */
async function ownUnderFormerName(
  issue: Issue,
  { desk, policy }: RequestInHand<unknown>,
): Promise<string | undefined> {
  for (const own of ownIssues(policy).filter(({ number }) => number === issue.number)) {
    const found = await readIssue(desk.github, own);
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
    const { fields, desk, policy } = inquiry;
    const facts = await attempt(() => read(inquiry));
    if (!facts.known) return { refused: postable(facts.cause, desk.log), alone: true };
    const plan = planOf(validator.judge(fields, facts.value, policy), desk);
    return 'refused' in plan ? { ...plan, alone: true } : { ...plan, settled: true };
  });
}

function kindOf<Fields, Facts>(
  validator: Validator<Fields, Facts>,
  decide: (inquiry: RequestInHand<Fields>) => Promise<PreparedRequest | RefusedRequest>,
): RequestKind<Fields> {
  return {
    ...validator,
    async prepare(fields, desk, ahead) {
      const { setup, github, run } = desk;
      const { agent } = setup.supervisor;
      if (!agent) return { refused: 'the agent is off' };
      const policy = { ...setup, agent, serverUrl: github.serverUrl, runUrl: run?.url };
      const refused = validator.forbids?.(fields, policy);
      return refused ? { refused } : decide({ fields, desk, policy, ahead });
    },
  };
}

function planOf(judgement: Allowed | Refused, desk: Desk): PreparedRequest | Refused {
  if ('refused' in judgement) return judgement;
  return {
    remark: judgement.remark,
    async apply(writers) {
      const link = await perform(judgement.write, writers, desk);
      return judgement.evidence ?? link;
    },
  };
}

/** Makes a write, and gives a link to what it made. */
export async function perform(write: Write, writers: Writers, desk: Desk): Promise<string | undefined> {
  switch (write.is) {
    case 'dispatch': {
      const result = await desk.dispatcher.start(writers.dispatch, write.run);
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
      if (await liftHold({ ...desk, writer: writers.bot }, write.item, write.hold)) return undefined;
      throw new GitHubError('refused', `${NEEDS_HUMAN} changed hands meanwhile, so it stays as it was`);
    case 'new-body':
      await editIssue(writers.bot, write.item, { body: write.body });
      return `${desk.github.serverUrl}/${write.item.repository}/issues/${write.item.number}`;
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
