import { sameAccount } from '../../model/account.js';
import type { DoctorFacts, Installation } from './facts.js';
import { fail, ok, untold, warn, type Finding } from './finding.js';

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
  const mention = config.agents.find((agent) => agent.mention)?.mention;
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
