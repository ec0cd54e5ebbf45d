import { DEFAULT_ACTOR, type Who } from './account.js';
import { Item, type ItemOptions } from './item.js';
import { referencesIn } from './references.js';
import type { Repository } from './repository.js';

export interface IssueOptions extends ItemOptions {
  parent?: Issue;
  blockedBy?: Issue[];
}

export class Issue extends Item {
  readonly subIssues: Issue[] = [];
  readonly blockers: Issue[] = [];
  readonly keywordsClose = false;
  parent: Issue | null = null;

  constructor(repository: Repository, options: IssueOptions) {
    super(repository, 'Issue', options);
    options.parent?.adopt(this, this.author);
    for (const blocker of options.blockedBy ?? []) this.blockBy(blocker, this.author);
  }

  blockBy(blocker: Issue, by: Who = DEFAULT_ACTOR): this {
    if (this.blockers.includes(blocker)) return this;
    this.blockers.push(blocker);
    return this.record('BlockedByAddedEvent', by, {}, { blockingIssue: blocker });
  }

  subIssueSummary(): { total: number; completed: number } {
    const completed = this.subIssues.filter(({ state }) => state === 'closed');
    return { total: this.subIssues.length, completed: completed.length };
  }

  adopt(subIssue: Issue, by: Who = DEFAULT_ACTOR): this {
    const siblings = subIssue.parent?.subIssues;
    siblings?.splice(siblings.indexOf(subIssue), 1);
    subIssue.parent = this;
    this.subIssues.push(subIssue);
    subIssue.record('ParentIssueAddedEvent', by, {}, { parent: this });
    return this.record('SubIssueAddedEvent', by, {}, { subIssue });
  }
}

/** The issues that a text names with a closing keyword. */
export function issuesClosedBy(text: string, home: Repository): Issue[] {
  return referencesIn(text, home).flatMap(({ item, closes }) =>
    closes && item instanceof Issue ? [item] : [],
  );
}
