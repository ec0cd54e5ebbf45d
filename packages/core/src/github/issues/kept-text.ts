/** A text that a step keeps up to date on an issue: its body or, where another has that, one comment. */
import { sameAccount, type Login } from '../../model/account.js';
import type { CommentedIssue, Issue } from '../../model/issue.js';
import { unixLines } from '../../text/line.js';
import type { Writer } from '../client/client.js';
import { editComment, postComment } from './comments.js';
import { editIssue } from './issues.js';

export interface KeptText {
  /** Empty while there is no such comment. */
  text: string;
  url: string;
  write(writer: Writer, text: string): Promise<void>;
}

export function keptBody(issue: Issue): KeptText {
  return { text: issue.body, url: issue.url, write: (writer, body) => editIssue(writer, issue, { body }) };
}

/** The bot's oldest comment that goes by this name. The first write posts it. */
export function keptComment(issue: CommentedIssue, bot: Login, name: string): KeptText {
  const tag = `<!-- agent-board-kept: ${name} -->`;
  const found = issue.comments.find(({ author, body }) => sameAccount(author, bot) && body.startsWith(tag));
  let id = found?.id;
  return {
    text: unixLines(found?.body ?? '').slice(tag.length + 1),
    url: found?.url ?? issue.url,
    async write(writer, text) {
      if (id) await editComment(writer, issue.repository, id, `${tag}\n${text}`);
      else ({ id } = await postComment(writer, issue, `${tag}\n${text}`));
    },
  };
}
