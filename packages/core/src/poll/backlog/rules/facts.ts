/** What the backlog's rules decide on. */
import type { Marker } from '../../../formats/marker.js';
import type { FreeRefusal } from '../../../formats/run-jobs.js';
import type { BacklogIssue } from '../../../model/backlog.js';
import type { Comment, IssueSummary } from '../../../model/issue.js';
import type { Item } from '../../../model/item.js';
import type { Run } from '../../../model/run.js';
import type { Need } from '../../../pulls/plan.js';
import type { NamedBlocker, Vetted } from '../../../runs/backlog/read.js';
import type { BacklogSettings } from '../../../runs/backlog/standing.js';

/** What the listing of the whole backlog gives. */
export interface ListedFacts {
  issue: BacklogIssue;
  backlog: BacklogSettings;
  blockers: NamedBlocker[];
  /** The issues through which it waits for itself, from one of its own blockers on. */
  circle?: Pick<IssueSummary, keyof Item | 'isPrivate'>[];
  subIssues: BacklogIssue[];
  /** The implement and plan runs on it, among the dispatch workflow's newest. */
  runs: Run[];
}

/** What costs requests, and so is read only once a rule asks for it. */
export interface CostlyIssueFacts {
  comments: Comment[];
  /** It is read for an issue that is about to start, or to be written to. */
  vetted: Vetted;
  /** The one that its marker names. `null` if that is gone or never began. */
  run: Run | null;
  refusal: FreeRefusal | null;
  /** The pull request that its run opened, where GitHub does not link the two. */
  opened: IssueSummary | null;
}

/** How things stand when its turn comes. */
export interface Turn {
  /** The rule under which an issue above it waits, if one does. Its reason may be private. */
  parentWaits?: string;
  /** Of other issues: in the fleet, and in its repository. */
  runsInFlight: number;
  counted: NonNullable<Marker['counted']>;
}

export type IssueFacts = ListedFacts & Partial<CostlyIssueFacts> & { turn?: Turn };
export type IssueNeed = Need<keyof CostlyIssueFacts | 'turn'>;
