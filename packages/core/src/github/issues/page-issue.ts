import type { Issue } from '../../model/issue.js';
import { itemRef, type Item } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { GitHub } from '../client/client.js';
import { attempt, GitHubError } from '../client/failure.js';
import { readIssue } from './issues.js';

/** The issue that `page` names. It holds the page and the pause, which share one read of it. */
export class PageIssue {
  private reading: Promise<Known<Issue>> | undefined;

  constructor(
    private readonly github: GitHub,
    readonly item: Item,
  ) {}

  /** As it was last read. One that does not exist is unknown too. */
  read(): Promise<Known<Issue>> {
    return this.reading ?? this.reread();
  }

  reread(): Promise<Known<Issue>> {
    return (this.reading = attempt(() => requireIssue(this.github, this.item)));
  }
}

/** It throws where the settings name a pull request, or nothing. */
export async function requireIssue(github: GitHub, item: Item): Promise<Issue> {
  const issue = await readIssue(github, item);
  if (issue?.kind === 'issue') return issue;
  throw new GitHubError('refused', `${itemRef(item)} is no issue that the token can see`, 404);
}
