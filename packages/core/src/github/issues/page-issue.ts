import type { CommentedIssue } from '../../model/issue.js';
import { itemRef, type Item } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { GitHub } from '../client/client.js';
import { attempt, GitHubError, present } from '../client/failure.js';
import { readIssue } from './issues.js';

/** The issue that `page` names. It holds the page, the pause and the commands for that, which share one read of it. */
export class PageIssue {
  private reading: Promise<Known<CommentedIssue>> | undefined;

  constructor(
    private readonly github: GitHub,
    readonly item: Item,
  ) {}

  /** As it was last read. One that does not exist is unknown too. */
  read(): Promise<Known<CommentedIssue>> {
    return this.reading ?? this.reread();
  }

  reread(): Promise<Known<CommentedIssue>> {
    return (this.reading = attempt(() => requireIssue(this.github, this.item)));
  }

  /** Whoever asks next reads it again. */
  refresh(): void {
    this.reading = undefined;
  }
}

/** It throws where the settings name a pull request, or nothing. */
export async function requireIssue(github: GitHub, item: Item): Promise<CommentedIssue> {
  const issue = await readIssue(github, item, { withComments: true });
  if (issue?.kind === 'issue') return { ...issue, comments: present(issue.comments, 'the comments') };
  throw new GitHubError('refused', `${itemRef(item)} is no issue that the token can see`, 404);
}
