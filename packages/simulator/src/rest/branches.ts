import type { Account } from '../world/account.js';
import { iso } from '../world/clock.js';
import type { Commit } from '../world/commit.js';
import { found, Refusal } from '../world/refusal.js';
import type { Repository } from '../world/repository.js';
import { requiredChecks, type Rules } from '../world/rules.js';
import { userJson } from './accounts.js';
import type { RestCall, Routes } from './call.js';
import { requirePlan } from './rulesets.js';

export function commitJson({
  sha,
  nodeId,
  url,
  message,
  author,
  committedAt,
  parents,
  signed,
}: Commit): object {
  const signature = { name: author.login, date: iso(committedAt) };
  return {
    sha,
    node_id: nodeId,
    html_url: url,
    commit: {
      message,
      author: signature,
      committer: signature,
      verification: { verified: signed !== false, reason: signed ? 'valid' : 'unsigned' },
    },
    author: userJson(author),
    parents: parents.map((parent) => ({ sha: parent.sha })),
  };
}

export function namedCommit(call: RestCall, repository: Repository, ref = call.text('ref')): Commit {
  const commit = repository.resolve(ref);
  if (!commit) throw new Refusal(422, `No commit found for SHA: ${ref}`);
  return commit;
}

function classicRules(repository: Repository, branch: string): Rules[] {
  return repository.rulesFor(branch).filter(({ source }) => source === 'classic');
}

function classicChecksJson(classic: Rules[], { world }: Repository): object {
  const checks = requiredChecks(classic);
  return {
    contexts: checks.map(({ context }) => context),
    checks: checks.map(({ context, app }) => ({
      context,
      app_id: app === undefined ? null : world.app(app).appId,
    })),
  };
}

function restrictionsJson(accounts: Account[]): object {
  return {
    users: accounts.filter(({ type }) => type === 'User').map(userJson),
    teams: [],
    apps: accounts.filter(({ type }) => type === 'Bot').map(({ appId, slug }) => ({ id: appId, slug })),
  };
}

function enforcementLevel(classic: Rules[]): string {
  if (requiredChecks(classic).length === 0) return 'off';
  return classic.some(({ enforceAdmins }) => enforceAdmins) ? 'everyone' : 'non_admins';
}

export const branchRoutes: Routes = {
  'GET /repos/{owner}/{repo}/branches/{branch}': (call) => {
    const repository = call.repository('contents');
    const name = call.text('branch');
    const classic = classicRules(repository, name);
    const checks = {
      enforcement_level: enforcementLevel(classic),
      ...classicChecksJson(classic, repository),
    };
    return {
      name,
      commit: commitJson(found(repository.branches.get(name), 'Branch not found')),
      protected: repository.rulesFor(name).length > 0,
      protection: { enabled: classic.length > 0, required_status_checks: checks },
    };
  },

  'GET /repos/{owner}/{repo}/branches/{branch}/protection': (call) => {
    const repository = call.repository('administration');
    if (!call.token.isInstallation && !repository.holds(call.account, 'admin'))
      throw new Refusal(404, 'Not Found');
    requirePlan(repository);
    const classic = classicRules(repository, call.text('branch'));
    const { strict = false, signatures = false, pushers } = found(classic[0], 'Branch not protected');
    return {
      required_status_checks: { strict, ...classicChecksJson(classic, repository) },
      required_signatures: { enabled: signatures },
      restrictions: pushers && restrictionsJson(pushers.map((login) => call.world.account(login))),
    };
  },

  'GET /repos/{owner}/{repo}/commits/{ref}': (call) =>
    commitJson(namedCommit(call, call.repository('contents'))),
};
