/** What the operator asked of this run, if anything: a dispatch's prompt, or their comment on the requests issue. */
import * as z from 'zod';
import { BATCH_FENCE } from '../../../formats/answer-blocks.js';
import { commandIn } from '../../../formats/slash.js';
import { isOperatorsWord } from '../../../formats/tagged-comment.js';
import { restLoginOf, sameAccount, type Login } from '../../../model/account.js';
import { itemRef, sameItem } from '../../../model/item.js';
import { doubtAbout, isOperator, theOperator, type HasOperators } from '../../../model/operators.js';
import { itemAt, type IssueAddress } from '../../../settings/fields.js';
import { findFences } from '../../../text/fence.js';
import { unixLines } from '../../../text/line.js';

/** The event that started the run. A terminal may know only its name, or only its payload. */
export interface RunEvent {
  name?: string;
  payload?: unknown;
  /** The dispatch's prompt. */
  prompt?: string;
}

export type OperatorRequest =
  { found: 'none' } | { found: 'request'; text: string } | { found: 'refused'; why: string };

export interface Speakers extends HasOperators {
  bot: Login;
  generatedBy: string;
  commands?: boolean;
}

const commentEvent = z.object({
  action: z.string(),
  repository: z.object({ full_name: z.string() }),
  issue: z.object({
    number: z.int(),
    locked: z.boolean().default(false),
    pull_request: z.unknown().optional(),
  }),
  comment: z.object({
    body: z.string(),
    user: z.object({ login: z.string(), type: z.string().optional() }).nullable(),
  }),
});

export function operatorRequest(
  event: RunEvent,
  requests: IssueAddress | undefined,
  speakers: Speakers,
): OperatorRequest {
  if (isComment(event)) {
    return requests
      ? commentRequest(event.payload, requests, speakers)
      : refused('there is no requests issue');
  }
  const text = event.prompt?.trim();
  return text ? { found: 'request', text } : { found: 'none' };
}

function refused(why: string): OperatorRequest {
  return { found: 'refused', why };
}

function isComment({ name, payload }: RunEvent): boolean {
  return name === undefined ? 'comment' in Object(payload) : name.endsWith('_comment');
}

function commentRequest(payload: unknown, requests: IssueAddress, speakers: Speakers): OperatorRequest {
  const parsed = commentEvent.safeParse(payload);
  if (!parsed.success) return refused('it is not a comment on an issue');

  const { action, repository, issue, comment } = parsed.data;
  const wanted = itemAt(requests);
  const author = restLoginOf(comment.user);
  const body = unixLines(comment.body);
  // Anyone who can write may edit a comment, and it keeps its author.
  if (action !== 'created') return refused('it is not a new comment');
  if (issue.pull_request) return refused('it is on a pull request');
  if (!sameItem({ repository: repository.full_name, number: issue.number }, wanted)) {
    return refused(`it is not on the requests issue, ${itemRef(wanted)}`);
  }
  if (!isOperator(author, speakers))
    return refused(doubtAbout(author, speakers) ?? `it is not by ${theOperator(speakers)}`);
  if (!issue.locked) return refused(`${itemRef(wanted)} is not locked`);
  if (
    !isOperatorsWord({ author, body, editedByOther: false }, speakers) ||
    (sameAccount(author, speakers.bot) && isOwnPass(body))
  ) {
    return refused('it is empty, or the supervisor wrote it');
  }
  if (speakers.commands && commandIn(body, speakers.generatedBy))
    return refused('it is a /bot command, which is for the poll');
  return { found: 'request', text: body.trim() };
}

/** Under the operator's own account, an answer or a log entry would start the next run, without end. */
function isOwnPass(body: string): boolean {
  return findFences(body, BATCH_FENCE).length > 0 || body.startsWith('Supervisor [run](');
}
