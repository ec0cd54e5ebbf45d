/** A dispatched run, as its compose job and its deliver job both see it. */
import type { ConfigWithBot } from '../../config/board.js';
import type { FixBounds } from '../../config/fix-bounds.js';
import type { Comment } from '../../model/comment.js';
import type { Issue } from '../../model/issue.js';
import type { Item, Repository } from '../../model/item.js';
import type { PullRequest } from '../../model/pull-request.js';

export const KINDS = ['fix', 'implement', 'triage', 'research'] as const;
export type DeliveredKind = (typeof KINDS)[number];

/** The other kinds only answer. */
export function pushes(kind: DeliveredKind): boolean {
  return kind === 'fix' || kind === 'implement';
}

/** From the workflow's inputs. Nothing that the agent wrote is in it. */
export interface Assignment {
  kind: DeliveredKind;
  item: Item;
  run: { id: number; url: string };
}

export interface Policy {
  config: ConfigWithBot;
  fixBounds: FixBounds;
  implementBranchPrefix: string;
  /** The calling repository, and the settings' files in it. */
  home: { repository: Repository; isPrivate: boolean; settings: string[] };
}

/** Where a run's commits go. For a run that only answers, what it looks at. */
export interface Place {
  /** `null` once a fork is deleted. */
  repository: Repository | null;
  branch: string;
  base: string;
}

export interface Target {
  issue: Issue;
  comments: Comment[];
  place: Place;
  /** A fix's pull request. */
  pr?: PullRequest;
}

/** A public repository's runs show their logs, inputs and summaries to everyone. */
export function isConfidential({ isPrivate }: Issue, { home }: Policy): boolean {
  return isPrivate && !home.isPrivate;
}
