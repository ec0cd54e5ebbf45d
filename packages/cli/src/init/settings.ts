/** The starter settings. */
import { ACTIONS_BOT, isAmong } from '@agent-board/core/model/account';
import { inScope } from '@agent-board/core/model/item';
import { DEFAULT_PATHS } from '@agent-board/core/settings/load';
import { botOf, type Answers } from './answers.js';
import { recipesOf } from './recipes.js';
import { fileOf } from './workflows.js';

const SCHEMAS = 'https://raw.githubusercontent.com/org/agent-board/v1/schemas';

export const BACKLOG_LABEL = 'agent';

/** The review Apps of Copilot, Codex, Gemini and CodeRabbit. Naming one that is not installed costs nothing. */
const REVIEW_APPS = [
  'copilot-pull-request-reviewer[bot]',
  'chatgpt-codex-connector[bot]',
  'gemini-code-assist[bot]',
  'coderabbitai[bot]',
];

/** By path. */
export function settingsFor(answers: Answers): Record<string, string> {
  const pools = poolsOf(answers);
  const names = Object.keys(pools);
  return {
    ...file(DEFAULT_PATHS.config, config(answers, names)),
    ...(names.length > 0 && file(DEFAULT_PATHS.pools, pools)),
    ...file(DEFAULT_PATHS.supervisorConfig, supervisor(answers, names[0])),
  };
}

function file(path: string, settings: object): Record<string, string> {
  const $schema = SCHEMAS + path.slice(path.lastIndexOf('/'));
  return { [path]: `${JSON.stringify({ $schema, ...settings }, null, 2)}\n` };
}

function poolsOf({ agent, command }: Answers): Record<string, object> {
  if (command) return { command: { agent: 'command', command } };
  return Object.fromEntries(recipesOf(agent).flatMap(({ name, pool }) => (pool ? [[name, pool]] : [])));
}

function config(answers: Answers, pools: string[]): object {
  const { operator, follow, approvers, probe, repository } = answers;
  const bot = botOf(answers);
  const agents = recipesOf(answers.agent).flatMap((recipe) => recipe.authors(operator));
  const hasOwnBot = !isAmong(bot, operator);
  const [pool] = pools;
  return {
    operator: operator.length === 1 ? operator[0] : operator,
    bot,
    follow,
    agents,
    approvers,
    // GitHub lets nobody approve a pull request that was opened in their name.
    selfApprove: !hasOwnBot || agents.some(({ author }) => operator.includes(author)),
    operatorAnswers: hasOwnBot,
    notify: operator,
    ignoreChecks: ['agent-board *'],
    ...(pool && {
      dispatchWorkflow: fileOf('run'),
      fixPools: pools,
      kindPools: { triage: pool, research: pool, implement: pool },
      backlog: { label: BACKLOG_LABEL },
    }),
    commands: true,
    feedback: { from: ['writers', ...REVIEW_APPS] },
    requestReviews: true,
    keepApprovals: true,
    maxRunsPerDay: 10,
    rerunFlaky: 1,
    waitForBase: true,
    rebaseRounds: 1,
    mergeQueue: { tries: 2 },
    ...(probe && { brokerOutage: { repository, author: ACTIONS_BOT, leadSeconds: 3600 } }),
  };
}

function supervisor(answers: Answers, pool: string | undefined): object {
  const { repository, follow, requestsIssue, logIssue = requestsIssue, probe } = answers;
  const at = (issue: number | undefined): object | undefined => (issue ? { repository, issue } : undefined);
  const tracker = repository && (!follow || inScope(repository, follow)) ? repository : undefined;
  return {
    pollWorkflow: fileOf('poll'),
    supervisorWorkflow: fileOf('supervisor'),
    // A schedule can be hours late, and that alone should wake no agent.
    ...(probe && { probeWorkflow: fileOf('probe'), probeStaleMinutes: 360 }),
    loops: [{ workflow: fileOf('poll'), everyMinutes: 120 }],
    sweepHours: 24,
    agent: {
      requests: at(requestsIssue),
      log: at(logIssue),
      pool,
      cooldownHours: 6,
      skipUnchangedFailures: true,
      kinds: pool ? ['triage', 'research'] : [],
      maxDispatchesPerPass: 1,
      maxDispatchesPerDay: 2,
      tracker,
      dailyCaps: { comment: 3, create_issue: tracker ? 2 : 0 },
    },
  };
}
