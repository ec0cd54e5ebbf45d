/** The facts that only lanes ask for. */
import type { PullRequest } from './pull-request.js';

/** What GitHub says of many pull requests at once. It can lag behind a push, so it only ever keeps one out. */
export interface ChangeSummary {
  lines: number;
  /** The first few, by their new names. */
  paths: string[];
}

/** A path in one commit. */
export interface TreeEntry {
  kind: 'file' | 'executable' | 'link' | 'submodule' | 'other';
  blob: string;
}

/** A changed file at the base's tip, by its old name, and at the head. `null` where it is not there. */
export interface FileEntries {
  path: string;
  before: TreeEntry | null;
  after: TreeEntry | null;
  /** Asked only of a file that the patch shows no line of. */
  isBinary?: boolean;
}

export type TipChecks = Pick<PullRequest, 'checks' | 'headRuns'>;

export interface LaneReceipt {
  lane: string;
  /** The pull request, and the comment on it. */
  number: number;
  id: number;
}

/** A commit of the base says that it reverts what this lane merged. */
export interface LaneRevert {
  lane: string;
  number: number;
  commit: string;
}
