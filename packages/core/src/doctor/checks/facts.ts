import type { PollSettings } from '../../config/setup.js';
import type { SupervisorSettings } from '../../config/supervisor.js';
import type { Access, TokenFacts } from '../../github/access.js';
import type { RepositorySetup, ReviewRules } from '../../github/repository-setup.js';
import type { Issue } from '../../model/issue.js';
import type { Item, Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { BranchRules } from '../../model/pull-request.js';

/** What the doctor knows before it reads any repository. */
export interface Installation extends PollSettings {
  supervisor?: SupervisorSettings;
  token: TokenFacts;
  hasDispatchToken: boolean;
}

export interface DoctorFacts extends Installation {
  /** Followed scopes and repositories, and the dispatch repository, where they could not be read. */
  unreached: { name: string; cause?: string }[];
  followed: Followed[];
  dispatchAccess?: Access;
  /** The read permissions that the token lacks, tried on one repository of each owner. */
  refusedReads: { repository: Repository; refused: Known<string[]> }[];
  /** Each team of `approvers`, with its size. */
  teams: { team: string; size: Known<number> }[];
  /** `null` where the default branch lacks the file. */
  dispatchFile?: Known<string | null>;
  workflows: { key: string; file: string; state: Known<'active' | 'disabled' | 'absent'> }[];
  issues: { key: string; item: Item; issue: Known<Issue | null> }[];
}

export interface Followed extends Access {
  repository: Repository;
  setup: Known<RepositorySetup>;
  rules: Known<BranchRules & ReviewRules>;
  operatorCanPush: Known<boolean>;
}
