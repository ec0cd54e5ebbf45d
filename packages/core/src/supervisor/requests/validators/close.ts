/** Nothing reviews a closure, so it asks for the most evidence. Two times in one second count against it. */
import * as z from 'zod';
import { readTriageVerdict } from '../../../formats/answer-blocks.js';
import { readRunTitle } from '../../../formats/run.js';
import { sameAccount } from '../../../model/account.js';
import type { Comment, Conversation, IssueEvent } from '../../../model/issue.js';
import { sameItem, sameRepository } from '../../../model/item.js';
import { isFinished, workflowPath, type Run } from '../../../model/run.js';
import { outsideInput } from '../../../runs/rules/collaborator-input.js';
import {
  dailyCapOf,
  itemFields,
  itemOf,
  itemSubject,
  notFreeIssue,
  requestSchema,
  type ExecutorSettings,
  type Validator,
} from './form.js';

const RUN_URL = /^(https?:\/\/[^/\s]+)\/([\w.-]+\/[\w.-]+)\/actions\/runs\/([1-9]\d{0,14})$/;

const schema = requestSchema('close', {
  ...itemFields,
  triage_run: z.string().regex(RUN_URL, "is not a run's URL").describe('The triage run that found it done.'),
  triage_comment: z.int().min(1).describe("The id of that run's comment on the issue. Not an issue number."),
});

export type CloseFields = z.infer<typeof schema>;

export interface CloseFacts extends Conversation {
  events: IssueEvent[];
  run: Run | null;
}

export function triageRunId({ triage_run }: CloseFields): number {
  return Number(RUN_URL.exec(triage_run)?.[3]);
}

export const close: Validator<CloseFields, CloseFacts> = {
  action: 'close',
  description: 'Closes an issue that a triage run found done.',
  conditions:
    "A successful triage run on this issue, and the bot's unedited comment from that run with one " +
    '`schedule-triage` block that says `done`. No comment, edit, renaming or reopening since. The issue is not in the backlog or ' +
    'labelled `question` or `needs-human`, has been locked since before the run, holds no supervisor note, and ' +
    'only users with write access wrote or edited its text.',
  schema,
  examples: [
    {
      type: 'supervisor_action',
      action: 'close',
      repository: 'acme/app',
      item: 9,
      triage_run: 'https://github.com/acme/tracker/actions/runs/456',
      triage_comment: 789,
    },
  ],
  dailyCap: dailyCapOf('close'),
  notAfter: ['close', 'comment', 'dispatch'],
  sparesBacklog: true,
  subject: itemSubject,

  forbids({ triage_run }, { config, serverUrl }) {
    const [, server, repository] = RUN_URL.exec(triage_run) ?? [];
    const isOurs = server === serverUrl && sameRepository(repository, config.dispatchRepo);
    return isOurs ? undefined : `triage_run is no run in ${config.dispatchRepo}`;
  },

  judge(fields, facts, settings) {
    const { issue, run, comments } = facts;
    const held = notFreeIssue(issue);
    if (held) return { refused: held };
    if (!run) return { refused: 'triage_run does not exist' };
    const receipt = comments.find(({ id }) => id === fields.triage_comment);
    if (!receipt) return { refused: 'triage_comment is no comment on this issue' };

    const refused =
      notItsTriage(run, facts, settings) ??
      notItsReceipt(receipt, run, settings) ??
      changedSince(receipt, run, facts, settings) ??
      openToOutsiders(run, facts) ??
      outsideInput(facts, settings.config.bot);
    return refused ? { refused } : { write: { is: 'closure', item: itemOf(fields) }, evidence: receipt.url };
  },
};

function notItsTriage(run: Run, { issue }: CloseFacts, { config }: ExecutorSettings): string | undefined {
  if (!config.dispatchWorkflow || run.path !== workflowPath(config.dispatchWorkflow)) {
    return 'triage_run is no run of the dispatch workflow';
  }
  // The title of any other event's run can be someone's text.
  const title = run.event === 'workflow_dispatch' ? readRunTitle(run.title) : undefined;
  if (title?.kind !== 'triage' || !sameItem(title.item, issue))
    return 'triage_run is no triage of this issue';
  return isFinished(run) && run.conclusion === 'success' ? undefined : 'triage_run has not succeeded';
}

function notItsReceipt(receipt: Comment, run: Run, { config }: ExecutorSettings): string | undefined {
  if (!sameAccount(receipt.author, config.bot)) return "triage_comment is not the bot's";
  if (receipt.edit) return 'triage_comment was edited';
  if (receipt.createdAt < run.createdAt || receipt.createdAt > run.updatedAt) {
    return 'triage_comment was not written during triage_run';
  }
  const verdict = readTriageVerdict(receipt.body);
  if (!verdict.known) return `triage_comment is no receipt: ${verdict.cause}`;
  return verdict.value === 'done' ? undefined : `the triage's verdict is ${verdict.value}`;
}

/** The finding must still describe the issue. */
function changedSince(
  receipt: Comment,
  run: Run,
  facts: CloseFacts,
  { config }: ExecutorSettings,
): string | undefined {
  const follows = (at: number | null | undefined): boolean => at != null && at >= receipt.createdAt;
  const event = facts.events.find(
    ({ change, at }) => ['reopened', 'renamed'].includes(change) && follows(at),
  );
  if (event) return `the issue was ${event.change} after the receipt`;
  if (follows(facts.issue.editedAt)) return 'the issue was edited after the receipt';

  const isTheRuns = ({ author, createdAt, edit }: Comment): boolean =>
    sameAccount(author, config.bot) &&
    createdAt <= run.updatedAt &&
    (!edit || sameAccount(edit.by, config.bot));
  const others = facts.comments.filter((comment) => !isTheRuns(comment));
  if (others.some(({ id }) => id > receipt.id)) return 'a comment follows the receipt';
  return others.some(({ edit }) => follows(edit?.at)) ? 'a comment was edited after the receipt' : undefined;
}

/** Whether the triage could have read text that is no longer there to be checked. */
function openToOutsiders(run: Run, { issue, events }: CloseFacts): string | undefined {
  const lock = events.findLast(({ change }) => change === 'locked' || change === 'unlocked');
  if (!issue.locked || lock?.change !== 'locked' || lock.at >= run.createdAt) {
    return 'the issue has not been locked since before triage_run';
  }
  const lostText = events.some(({ change, at }) => change === 'comment-deleted' && at >= run.createdAt);
  return lostText ? 'a comment that the triage could have read was deleted' : undefined;
}
