/** From a step's inputs to what the poll's rules are handed. The poll and `explain` share it. */
import { posix } from 'node:path';
import type { Context } from '../context.js';
import { ACTIONS_BOT, isApp, sameAccount, type Login } from '../model/account.js';
import { workflowPath } from '../model/run.js';
import type { Policy } from '../pulls/pull.js';
import { readPace } from '../runs/gate.js';
import type { Pace } from '../runs/rules/pace.js';
import type { ConfigInputs } from '../settings/config.js';
import { loadPollSettings, SETTINGS_FOLDER, type PollPaths } from '../settings/load.js';
import { withBot } from '../settings/read-config.js';
import type { PollSettings } from '../settings/settings.js';
import { botOf } from './bot.js';

export interface PolicyOptions extends PollPaths {
  inputs?: ConfigInputs;
  mentionToken?: string;
  /** The poll's workflow file. An action knows its own. */
  pollWorkflow?: string;
}

export async function loadPolicy(
  context: Context,
  options: PolicyOptions,
): Promise<{ policy: Policy; warnings: string[] }> {
  const { github, clock, repository, writers } = context;
  const settings = await loadPollSettings(context.settings, { ...options, repository }, clock.now());
  const bot = await botOf(context, settings.config.bot);
  const pace = await readPace(github, settings, clock.now());
  const pollWorkflow = options.pollWorkflow ?? context.run?.workflow;
  const appliesAsWorkflow = writers !== undefined && sameAccount(bot, ACTIONS_BOT);
  const policy = policyOf(
    settings,
    { ...options, pollWorkflow },
    { bot, pace, repository, appliesAsWorkflow },
  );
  const warnings = [...settings.warnings];
  if (appliesAsWorkflow) warnings.push(WORKFLOW_TOKEN);
  if (writers && isApp(bot) && settings.config.lockCollaboratorItems) warnings.push(APP_LOCKED_OUT);
  return { policy, warnings };
}

const APP_LOCKED_OUT =
  'GitHub lets no App comment on a locked issue, so no run can report on an issue that `lockCollaboratorItems` has ' +
  'locked. Leave that key out, or make the bot a user who can push.';

const WORKFLOW_TOKEN =
  "The poll is writing with the workflow's own token. GitHub starts no workflow for that token's merges, and no " +
  "checks for what it enqueues, so nothing is put in a merge queue. Give `token` an App's or a user's token.";

export function policyOf(
  { config, pools, fixBounds }: PollSettings,
  options: PolicyOptions,
  found: { bot: Login; pace: Pace; repository?: string; appliesAsWorkflow: boolean },
): Policy {
  const { bot, pace, repository, appliesAsWorkflow } = found;
  const file = options.pollWorkflow;
  // The workflow's inputs are settings too, and they say which files hold the rest.
  const given = [
    options.config,
    options.pools,
    ...(options.fixBounds ?? []),
    file && workflowPath(file),
  ].filter((path) => path !== undefined);
  return {
    config: withBot(config, bot),
    pools,
    fixBounds,
    pace,
    ownWorkflow: repository && file ? { repository, file } : undefined,
    settingsAt: { repository, paths: [SETTINGS_FOLDER, ...given.map((path) => posix.normalize(path))] },
    hasMentionToken: options.mentionToken !== undefined,
    appliesAsWorkflow,
  };
}
