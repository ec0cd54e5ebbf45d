/**
 * The options of the steps, declared once for the actions and the command. An action reads each as the input of the
 * same name in kebab case, and the command as the flag given here.
 */
import * as z from 'zod';
import { choice, list, onOrOff, parsed, text, wholeNumber, type Options } from '../formats/options.js';
import { RUN_KINDS } from '../model/run.js';
import { parseShard } from '../poll/schedule.js';
import type { ConfigInputs } from '../settings/config.js';
import { DEFAULT_PATHS } from '../settings/load.js';

export interface Flag {
  /** As commander takes it, such as `--bot <login>`. */
  usage: string;
  help: string;
  /** The name of an option that cannot be given with this one. */
  conflicts?: string;
}

/** The flag of each option that has one. */
export const flagRegistry = z.registry<Flag>();

export function required(usage: string, help: string): z.ZodType<string> {
  return z.string().register(flagRegistry, { usage, help });
}

export function optional<Value = string>(
  usage: string,
  help: string,
  type = text as z.ZodType as z.ZodType<Value>,
  { conflicts }: Pick<Flag, 'conflicts'> = {},
): z.ZodOptional<z.ZodType<Value>> {
  const option = type.optional();
  flagRegistry.add(option, { usage, help, conflicts });
  return option;
}

export const CONFIG_SOURCE = {
  configSource: optional(
    '--config-source <source>',
    'where settings files are read: workspace (the default) or default-branch',
    choice(['default-branch', 'workspace']),
  ),
};
export const APPLY = { apply: optional('--apply', 'write to GitHub; without it, only preview', onOrOff) };
export const STATE_DIR = {
  stateDir: optional('--state-dir <folder>', 'carries files from one run to the next'),
};
export const MAX_REQUESTS = {
  maxRequests: optional('--max-requests <count>', 'the most requests to make', wholeNumber(1)),
};

// A path that is given must exist, and a default one need not. So no path has a `default` in action.yml.
export const CONFIG_FILES = {
  config: optional('--config <file>', `the poll's settings (default: ${DEFAULT_PATHS.config}, if any)`),
  pools: optional('--pools <file>', `the agent pools (default: ${DEFAULT_PATHS.pools}, if any)`),
  ...CONFIG_SOURCE,
};
export const SUPERVISOR_FILES = {
  supervisorConfig: optional(
    '--supervisor-config <file>',
    `the supervisor's settings (default: ${DEFAULT_PATHS.supervisorConfig})`,
  ),
  ...CONFIG_FILES,
};
export const USAGE_FILE = { usageConfig: optional('--usage-config <file>', 'where the usage snapshot is') };
const fixBounds = optional('--fix-bounds <files>', 'where agents may push', list());

/** Options that stand for keys of the config. A key in the file overrides its option. */
const CONFIG_KEYS = {
  follow: optional(
    '--follow <repositories>',
    'each OWNER/REPO, OWNER/* or !OWNER/REPO (default: the calling repository)',
    list(),
  ),
  operator: optional('--operator <names>', 'whose approval and text count: logins, or @org/team', list()),
  agents: optional('--agents <logins>', 'authors whose pull requests get rounds and stops', list()),
  bot: optional('--bot <login>', "the account that writes (default: the token's)"),
  dispatchWorkflow: optional('--dispatch-workflow <file>', 'the workflow that runs an agent'),
  dispatchRepo: optional('--dispatch-repo <owner/name>', 'its repository (default: the calling one)'),
  reviewWorkflow: optional('--review-workflow <file>', 'the review job whose verdict counts'),
};

/** Adds `inputs`, under which the settings' loader takes the options that stand for keys of the config. */
export function withConfigInputs<Given extends Options<typeof CONFIG_KEYS>>(
  options: Given,
): Given & { inputs: ConfigInputs } {
  const names = Object.keys(CONFIG_KEYS) as (keyof typeof CONFIG_KEYS)[];
  return { ...options, inputs: Object.fromEntries(names.map((name) => [name, options[name]])) };
}

/** What the poll's decisions depend on. */
export const DECIDING = {
  supervisorConfig: SUPERVISOR_FILES.supervisorConfig,
  ...CONFIG_KEYS,
  ...CONFIG_FILES,
  fixBounds,
  ...MAX_REQUESTS,
};

export const POLL = {
  ...DECIDING,
  ...APPLY,
  ...STATE_DIR,
  maxWrites: optional('--max-writes <count>', 'the most steps that write, in one pass', wholeNumber(0)),
  shard: optional(
    '--shard <i/n>',
    'take only this share of the followed repositories',
    parsed('a share such as 2/4', parseShard),
  ),
  activity: optional('--activity', "print the operator's and the bot's activity", onOrOff),
  watch: optional('--watch <repositories>', 'further repositories whose activity is printed', list()),
  project: optional('--project <url>', 'a project board, for activity and the Status preview'),
  snapshot: optional('--snapshot <file>', 'that board, from "reconcile plan --save"', text, {
    conflicts: 'project',
  }),
};

export const HEALTH = { ...SUPERVISOR_FILES, ...USAGE_FILE, ...STATE_DIR };

/** What an organization's status covers, in `status` and in the health action. */
export const ORGANIZATION = {
  jobLimit: optional(
    '--job-limit <count>',
    "how many jobs it may run at once on GitHub's runners",
    wholeNumber(1),
  ),
  project: optional(
    '--project <url>',
    "add this board's Status counts, and its P0 items that nothing works on",
  ),
};

export const HEALTH_REPORTS = {
  health: required('--health <file>', "this pass's report"),
  previousHealth: optional('--previous <file>', "the last pass's report, for agent.skipUnchangedFailures"),
};

export const TRIGGER = {
  ...HEALTH_REPORTS,
  executorPreviews: optional(
    '--executor-previews',
    'no nudge will be made, so none keeps the agent asleep',
    onOrOff,
  ),
  ...SUPERVISOR_FILES,
  ...USAGE_FILE,
};

export const PROMPT = { prompt: optional('--prompt <text>', "a dispatch's prompt") };
const pool = optional('--pool <name>', 'the pool whose settings are printed (default: agent.pool)');
const TASK = {
  task: optional('--task <text>', "the trigger's task", text, { conflicts: 'taskFile' }),
  taskFile: optional('--task-file <file>', 'a file that holds it'),
};

export const COMPOSE_PASS = { ...TASK, ...PROMPT, pool, ...SUPERVISOR_FILES };

export const COMPOSE_SESSION = {
  session: required('--session <file>', 'the session file'),
  rules: required('--rules <file>', "the session's rules"),
  idleMinutes: optional('--idle-minutes <minutes>', "from 1 to 60, in place of the file's", wholeNumber(1)),
  prompt: optional('--prompt <text>', 'the opening prompt'),
  pool,
  ...SUPERVISOR_FILES,
};

export const EXECUTE = {
  resultUrl: optional('--result-url <url>', "the agent's comment on the requests issue", text, {
    conflicts: 'resultFile',
  }),
  resultFile: optional('--result-file <file>', "the agent's answer, in place of its comment"),
  health: optional('--health <file>', "this pass's report, for the nudges and the dashboard"),
  ...APPLY,
  ...SUPERVISOR_FILES,
  ...USAGE_FILE,
};

/** A dispatched run has actions, and no command. */
const RUN = {
  kind: choice(RUN_KINDS),
  repo: text,
  item: wholeNumber(1),
  operator: CONFIG_KEYS.operator,
  bot: CONFIG_KEYS.bot,
  follow: CONFIG_KEYS.follow,
  ...SUPERVISOR_FILES,
  fixBounds,
};

export const COMPOSE_RUN = { ...RUN, ...TASK, pool };
export const DELIVER = {
  ...RUN,
  ...APPLY,
  head: text.optional(),
  resultDir: text,
  artifactId: wholeNumber(1).optional(),
};
