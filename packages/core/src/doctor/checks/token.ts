/** Whose the token is, and what it may do. */
import type { Access, TokenFacts } from '../../github/repositories/access.js';
import { sameAccount } from '../../model/account.js';
import { everyConfig } from '../../settings/overrides.js';
import { mentionsIn } from '../../settings/people.js';
import {
  eachOf,
  fail,
  ok,
  untold,
  warn,
  type DoctorFacts,
  type Finding,
  type Installation,
} from './finding.js';

const TOKEN_KINDS = {
  classic: 'a classic token',
  'fine-grained': 'a fine-grained token',
  app: "an App's token",
  workflow: "a workflow's own token",
};

export function isBots({ config, token }: Installation): boolean {
  return config.bot === undefined || sameAccount(config.bot, token.login);
}

export function checkToken(facts: DoctorFacts): Finding[] {
  const { config, token } = facts;
  const identity = `This is ${TOKEN_KINDS[token.kind]} of ${token.login}`;
  if (isBots(facts)) return [ok(`${identity}, the bot.`), ...limitsOfKind(facts)];
  if (facts.botIsInWorkflows)
    return [ok(`${identity}. The bot is ${config.bot ?? ''}, whose secret the workflows hold.`)];
  return [
    fail(
      `${identity}, but the bot is ${config.bot ?? ''}. A step that applies would refuse it.`,
      'Run this with the bot\'s token in GH_TOKEN, or correct "bot".',
    ),
  ];
}

function limitsOfKind({ config, token }: DoctorFacts): Finding[] {
  const findings: Finding[] = [];
  if (token.kind === 'workflow') {
    findings.push(
      warn(
        "GitHub starts no workflow for a merge or a push by a workflow's own token.",
        "Give the bot an App or a user's token.",
      ),
    );
  }
  const readsNotifications = token.scopes.includes('notifications') || token.scopes.includes('repo');
  if (config.notifications && !readsNotifications) {
    findings.push(
      fail(
        '"notifications" is set, and this token cannot read them.',
        'Use a classic token with the scope repo or notifications, or take "notifications" out.',
      ),
    );
  }
  const [mention] = mentionsIn(everyConfig(config));
  if (mention && (token.kind === 'app' || token.kind === 'workflow')) {
    findings.push(
      untold(
        `whether the poll has a person's token for its comments to ${mention}, which answers no App.`,
        'See that the secret AGENT_BOARD_MENTION_TOKEN is set, or the input mention-token.',
      ),
    );
  }
  return findings;
}

const GRANT = {
  classic: 'Give the token the scope repo',
  'fine-grained': 'Edit the token, and grant it',
  app: "Edit the App's permissions, accept the change in its installation, and so grant it",
  workflow: "In the job's permissions, grant it",
};

export function checkPermissions(facts: DoctorFacts): Finding[] {
  const found = [...reach(facts), ...reads(facts)];
  if (!isBots(facts)) {
    const fix = facts.botIsInWorkflows
      ? "The summary of the poll's next run shows any write that is refused."
      : 'Run this with its token.';
    return [...found, untold("what the bot may write, as the token is not the bot's.", fix)];
  }
  return [
    ...found,
    ...eachOf(facts.followed, (access) => [merging(facts.token, access)]),
    ...(facts.token.kind === 'classic' ? workflowScope(facts.token) : otherWrites(facts.token)),
    ...dispatching(facts),
  ];
}

function grant({ kind }: TokenFacts, permission: string): string {
  return kind === 'classic' ? `${GRANT.classic}.` : `${GRANT[kind]} ${permission}.`;
}

function reach({ unreached, followed }: DoctorFacts): Finding[] {
  const fix =
    'Check "follow" and "dispatchRepo". Install the App there, or give the token and its account access.';
  if (unreached.length + followed.length === 0) return [fail('The token sees no followed repository.', fix)];
  return unreached.map(({ name, cause }) =>
    cause === undefined
      ? fail(`The token sees no repository ${name}.`, fix)
      : fail(`${name} cannot be read: ${cause}`, fix),
  );
}

function reads({ refusedReads, token }: DoctorFacts): Finding[] {
  return eachOf(refusedReads, ({ refused }) => {
    if (!refused.known) return [untold(`what the token can read: ${refused.cause}`)];
    if (refused.value.length === 0) return [ok('It reads contents, pull requests, issues, checks and runs.')];
    return refused.value.map((permission) =>
      fail(
        `The token cannot read ${permission}.`,
        permission === 'Checks' && token.kind === 'fine-grained'
          ? 'GitHub offers fine-grained tokens no such permission. Use an App or a classic token.'
          : grant(token, `${permission}: read`),
      ),
    );
  });
}

function merging(token: TokenFacts, access: Access): Finding {
  if (access.isArchived) return fail('The repository is archived.', 'Take it out of "follow".');
  const fault = writeFault(token, access);
  if (fault) return fault;
  if (token.kind === 'classic') return ok('It can merge, comment, label and re-run.');
  return access.seesMergeSettings
    ? ok('It can write contents, which a merge takes.')
    : fail('The token cannot write contents, so it cannot merge.', grant(token, 'Contents: write here'));
}

/** What rules out every write: a person's role, or a classic token's scopes. */
export function writeFault(token: TokenFacts, { accountCanPush, isPrivate }: Access): Finding | undefined {
  const { kind, login, scopes } = token;
  if (kind === 'app' || kind === 'workflow') return undefined;
  if (!accountCanPush) return fail(`${login} cannot push.`, `Give ${login} the Write role.`);
  const isScoped = scopes.includes('repo') || (!isPrivate && scopes.includes('public_repo'));
  if (kind === 'classic' && !isScoped) return fail('The token has no scope to write.', `${GRANT.classic}.`);
  return undefined;
}

function workflowScope({ scopes }: TokenFacts): Finding[] {
  if (scopes.includes('workflow')) return [];
  return [
    warn(
      'GitHub may refuse to merge or update a pull request across a change to a workflow file.',
      'Give the token the scope workflow, or merge those by hand.',
    ),
  ];
}

/** Whether a write is sure to be allowed, once `writeFault` has found nothing. */
export function surelyWrites({ kind, granted }: TokenFacts, permission: string): boolean {
  return kind === 'classic' || granted?.[permission] === 'write';
}

function otherWrites(token: TokenFacts): Finding[] {
  const { kind } = token;
  if (['pull_requests', 'issues', 'actions', 'workflows'].every((name) => surelyWrites(token, name)))
    return [ok('It can comment, label and re-run.')];
  const forWorkflowFiles =
    kind === 'workflow' ? '' : ' Workflows: write lets it merge changes to workflow files.';
  return [
    untold(
      'whether it can comment, label and re-run: only a write would show it.',
      `See that it has Pull requests, Issues and Actions: write.${forWorkflowFiles}`,
    ),
  ];
}

function dispatching({ config, token, dispatchAccess, hasDispatchToken }: DoctorFacts): Finding[] {
  if (!config.dispatchWorkflow || !dispatchAccess) return [];
  const there = (finding: Finding): Finding[] => [{ ...finding, repositories: [config.dispatchRepo] }];
  const needed = 'See that it has Actions: write there.';
  if (hasDispatchToken) return there(untold('whether DISPATCH_TOKEN can start runs.', needed));
  const fault = writeFault(token, dispatchAccess);
  if (fault) return there({ ...fault, message: `No run can start. ${fault.message}` });
  if (surelyWrites(token, 'actions')) return there(ok('It can start runs.'));
  return there(untold('whether it can start runs: only a write would show it.', needed));
}
