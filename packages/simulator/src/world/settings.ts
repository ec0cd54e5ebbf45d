import type { MergeMethod } from './rules.js';

export const ROLES = ['none', 'read', 'triage', 'write', 'maintain', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export interface Settings {
  private: boolean;
  /** Seen by a whole enterprise. It counts as private too. */
  internal: boolean;
  archived: boolean;
  /** On the free plan a private repository has no rules. */
  plan: 'free' | 'paid';
  defaultBranch: string;
  mergeMethods: MergeMethod[];
  /** What a squashed commit's message holds, where the merge names none. */
  squashMessage: 'COMMIT_MESSAGES' | 'PR_BODY' | 'BLANK';
  autoMerge: boolean;
  deleteBranchOnMerge: boolean;
  /** A merge closes the issues that its pull request is linked to. */
  autoCloseIssues: boolean;
  /** The role of an account that `collaborator` has not named. */
  defaultRole: Role;
  /** Its commits are real, and git can fetch and push over HTTP. Give it when the repository is made. */
  git: boolean;
  topics: string[];
}

export type RepositoryOptions = Partial<Settings>;

export const DEFAULT_SETTINGS: Settings = {
  private: false,
  internal: false,
  archived: false,
  plan: 'paid',
  defaultBranch: 'main',
  mergeMethods: ['merge', 'squash', 'rebase'],
  squashMessage: 'COMMIT_MESSAGES',
  autoMerge: false,
  deleteBranchOnMerge: false,
  autoCloseIssues: true,
  defaultRole: 'write',
  git: false,
  topics: [],
};
