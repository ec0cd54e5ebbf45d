/** What the doctor's checks judge, and what they answer. */
import type { Access, TokenFacts } from '../../github/repositories/access.js';
import type { RepositorySetup } from '../../github/repositories/repositories.js';
import type { ReviewRules } from '../../github/repositories/rules.js';
import type { Issue } from '../../model/issue.js';
import type { Item, Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { BranchRules } from '../../model/pull-request.js';
import type { GivenSettings } from '../../settings/settings.js';
import type { SupervisorConfig } from '../../settings/supervisor.js';

/** What the doctor knows before it reads any repository. */
export interface Installation extends GivenSettings {
  supervisor?: SupervisorConfig;
  token: TokenFacts;
  hasDispatchToken: boolean;
  /** The bot's credential is a secret of the workflows, so whoever asks has only their own token. */
  botIsInWorkflows: boolean;
}

export interface DoctorFacts extends Installation {
  /** Followed scopes and repositories, and the dispatch repository, where they could not be read. */
  unreached: { name: string; cause?: string }[];
  followed: Followed[];
  dispatchAccess?: Access;
  /** The read permissions that the token lacks, tried on one repository of each owner. */
  refusedReads: { repository: Repository; refused: Known<string[]> }[];
  /** Each team that a key names, with its size. */
  teams: { key: string; team: string; size: Known<number> }[];
  /** `null` where the default branch lacks the file. */
  dispatchFile?: Known<string | null>;
  /** The callers that wake the poll, where an option depends on them. */
  callers: Partial<Record<'poll' | 'relay', { file: string; text: Known<string | null> }>>;
  workflows: { key: string; file: string; state: Known<'active' | 'disabled' | 'absent' | 'unpushed'> }[];
  issues: { key: string; item: Item; issue: Known<Issue | null> }[];
  page?: { item: Item; read: Known<{ issue: Issue | null; access: Access | null }> };
}

export interface Followed extends Access {
  repository: Repository;
  setup: Known<RepositorySetup>;
  rules: Known<BranchRules & ReviewRules>;
  operatorCanPush: Known<boolean>;
  /** The text of its `reviewWorkflow`, where it has one and is public. `null` where the default branch lacks the file. */
  reviewJob?: Known<string | null>;
}

export interface Finding {
  /** `unknown` is what a read cannot tell, or could not this time. */
  status: 'ok' | 'warn' | 'fail' | 'unknown';
  message: string;
  /** Every status but `ok` has one. */
  fix?: string;
  repositories?: Repository[];
}

export const ok = (message: string): Finding => ({ status: 'ok', message });
export const warn = (message: string, fix: string): Finding => ({ status: 'warn', message, fix });
export const fail = (message: string, fix: string): Finding => ({ status: 'fail', message, fix });

/** `what` goes on from "Could not tell". */
export function untold(what: string, fix = 'Mend that cause, and run this again.'): Finding {
  return { status: 'unknown', message: `Could not tell ${what}`, fix };
}

/** Judges each repository, and says once what holds for several. */
export function eachOf<T extends { repository: Repository }>(
  subjects: readonly T[],
  judge: (subject: T) => Finding[],
): Finding[] {
  const byMessage = new Map<string, Finding>();
  for (const subject of subjects) {
    for (const finding of judge(subject)) {
      const earlier = byMessage.get(finding.message)?.repositories ?? [];
      byMessage.set(finding.message, { ...finding, repositories: [...earlier, subject.repository] });
    }
  }
  return [...byMessage.values()];
}
