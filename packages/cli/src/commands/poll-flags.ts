import type { PolicyOptions } from '@agent-board/core/commands/poll-policy';
import type { ConfigInputs } from '@agent-board/core/settings/config';
import type { Command } from 'commander';
import { secret } from '../environment.js';
import { list, withFlags, type SharedFlags } from '../flags.js';

export interface PolicyFlags extends SharedFlags, ConfigInputs {
  pollWorkflow?: string;
}

/** The flags that the poll's decisions depend on, which `explain` takes too. A key in the settings overrides them. */
export function withPolicyFlags(command: Command): Command {
  command
    .option('--operator <login>', 'the one person whose approval and text count')
    .option('--agents <logins>', 'authors whose pull requests get rounds and stops', list)
    .option('--bot <login>', "the account that writes (default: the token's)")
    .option('--dispatch-workflow <file>', 'the workflow that runs an agent')
    .option('--dispatch-repo <owner/name>', 'its repository (default: the calling one)')
    .option('--review-workflow <file>', 'the review job whose verdict counts')
    .option('--poll-workflow <file>', "the poll's own workflow, whose checks count for nothing");
  return withFlags(
    command,
    'repository',
    'config',
    'pools',
    'fix-bounds',
    'config-source',
    'max-requests',
    'json',
  );
}

export function policyOptions(flags: PolicyFlags): PolicyOptions {
  const { config, pools, fixBounds, pollWorkflow } = flags;
  const { operator, agents, bot, follow, dispatchWorkflow, dispatchRepo, reviewWorkflow } = flags;
  const inputs = { operator, agents, bot, follow, dispatchWorkflow, dispatchRepo, reviewWorkflow };
  return { config, pools, fixBounds, pollWorkflow, inputs, mentionToken: secret('MENTION_TOKEN') };
}
