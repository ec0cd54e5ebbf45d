/** The starter settings. */
import { ACTIONS_BOT, isAmong } from '@agent-board/core/model/account';
import { inScope } from '@agent-board/core/model/item';
import { DEFAULT_PATHS } from '@agent-board/core/settings/load';
import { PAGE } from '@agent-board/core/settings/supervisor';
import { botOf, type Answers } from './answers.js';
import { commented, commentedJson } from './commented-json.js';
import { commandPool, recipesOf, type PoolRecipe } from './recipes.js';
import { fileOf } from './workflows.js';

const SCHEMAS = 'https://raw.githubusercontent.com/org/agent-board/v1/schemas';

export const BACKLOG_LABEL = 'agent';
export const PAGE_COMMENT = 'The issue that shows what needs you.';

const REVIEW_POOL = 'review';
const REVIEW_USD = 2;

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
    ...(names.length > 0 && file(DEFAULT_PATHS.pools, withBudgets(pools))),
    ...file(DEFAULT_PATHS.supervisorConfig, supervisor(answers, names[0])),
  };
}

function file(path: string, settings: object): Record<string, string> {
  const $schema = SCHEMAS + path.slice(path.lastIndexOf('/'));
  return { [path]: commentedJson({ $schema, ...settings }) };
}

function poolsOf({ agent, command }: Answers): Record<string, PoolRecipe> {
  if (command) return { command: commandPool(command) };
  return Object.fromEntries(recipesOf(agent).flatMap(({ name, pool }) => (pool ? [[name, pool]] : [])));
}

/** A run holds its whole budget while it lasts, so a review, which only reads, gets a smaller one. */
function withBudgets(pools: Record<string, PoolRecipe>): object {
  const entry = ({ keys, runUsd }: PoolRecipe): object => ({
    ...keys,
    budgetUsd: commented(runUsd, 'What one run may cost.'),
  });
  const [first] = Object.values(pools);
  return {
    ...Object.fromEntries(Object.entries(pools).map(([name, pool]) => [name, entry(pool)])),
    [REVIEW_POOL]: first && entry({ ...first, runUsd: Math.min(first.runUsd, REVIEW_USD) }),
  };
}

function config(answers: Answers, pools: string[]): object {
  const { probe, repository, page } = answers;
  return {
    ...people(answers),
    ...runs(pools),
    ...asking(answers),
    ...merging(pools.length > 0),
    brokerOutage: commented(
      probe ? { repository, author: ACTIONS_BOT, leadSeconds: 3600 } : undefined,
      'A round that fails while the probe does is given back.',
    ),
    page: commented(page, PAGE_COMMENT),
  };
}

function people(answers: Answers): object {
  const { operator, follow, approvers, hasDependabot } = answers;
  const bot = botOf(answers);
  const agents = recipesOf(answers.agent).flatMap((recipe) => recipe.authors(operator));
  // GitHub lets nobody approve a pull request that was opened in their name.
  const opensAsOperator = isAmong(bot, operator) || agents.some(({ author }) => operator.includes(author));
  return {
    operator: commented(operator.length === 1 ? operator[0] : operator, 'Whose approval and text count.'),
    bot: commented(bot, 'The account that writes.'),
    follow: commented(follow, 'The repositories to work in.'),
    agents: commented(agents, "Whose pull requests are followed, besides the bot's."),
    mergeAuthors: commented(
      hasDependabot ? ['dependabot[bot]'] : undefined,
      'Merged when approved and green, with no agent.',
    ),
    approvers: commented(approvers, 'Who else may approve.'),
    selfApprove: commented(opensAsOperator, 'Whether your review "/approve" approves your own pull request.'),
    notify: commented(operator, 'Who is mentioned when work stops.'),
  };
}

function runs(pools: string[]): object {
  const [pool] = pools;
  return {
    ...(pool && {
      backlog: commented(
        { label: BACKLOG_LABEL },
        'An agent implements each issue that you give this label.',
      ),
      spend: commented({ dailyUsd: 20 }, 'No run starts whose budget would take 24 hours past this.'),
      review: commented({ rounds: 2 }, 'An agent reviews each green pull request before you are asked.'),
      dispatchWorkflow: commented(fileOf('run'), 'The workflow that runs an agent.'),
      fixPools: commented(pools, 'The pools of pools.json that fix pull requests.'),
      kindPools: commented(
        { implement: pool, review: REVIEW_POOL, triage: pool, research: pool },
        'The pools for other work.',
      ),
    }),
    maxRunsPerDay: commented(pool ? 30 : 10, 'Bounds the runs, whatever they say that they cost.'),
    rerunFlaky: commented(1, 'A failure that looks like infrastructure is re-run before an agent is paid.'),
    waitForBase: commented(true, 'No agent is paid for a check that fails on the base too.'),
    rebaseRounds: commented(1, 'Further rounds for an approved pull request that only conflicts.'),
  };
}

function asking(answers: Answers): object {
  return {
    commands: commented(true, 'Comments such as "/bot fix" and "/bot why" are obeyed.'),
    feedback: commented(
      { from: ['writers', ...REVIEW_APPS] },
      'Inline review comments go back to the agent.',
    ),
    operatorAnswers: commented(
      !isAmong(botOf(answers), answers.operator),
      'Whether your comment restarts a stopped pull request.',
    ),
    requestReviews: commented(true, 'You are asked for a review when only your approval is missing.'),
    keepApprovals: commented(
      true,
      'An approval outlasts an update from the base that changes no line of the patch.',
    ),
  };
}

function merging(hasReviews: boolean): object {
  const docs = {
    name: 'docs',
    paths: ['README.md', 'docs/**.md'],
    review: hasReviews,
    apply: commented(false, 'It only says what it would have merged, until this is true.'),
  };
  return {
    lanes: commented([docs], 'Small changes that may merge with no approval.'),
    mergeMethod: commented(['squash', 'rebase', 'merge'], 'Squash, wherever the repository allows it.'),
    distrustEmptyChecks: commented(true, 'Checks that were all skipped do not make a pull request green.'),
    ignoreChecks: commented(['agent-board *'], 'Nor do the checks of these workflows, which test nothing.'),
    mergeQueue: commented({ tries: 2 }, 'How often a pull request goes back into a merge queue.'),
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
    sweepHours: commented(0, 'No model is started while every check passes.'),
    nudges: commented(
      { enabled: true, issue: PAGE },
      'A failure gets its known remedy, or else you are called once.',
    ),
    dashboard: commented(PAGE, "The checks are shown in a comment on the poll's page."),
    agent: {
      requests: at(requestsIssue),
      log: at(logIssue),
      pool,
      cooldownHours: 6,
      skipUnchangedFailures: 'offenders',
      kinds: pool ? ['triage', 'research'] : [],
      maxDispatchesPerPass: 1,
      maxDispatchesPerDay: 2,
      tracker,
      dailyCaps: { comment: 3, create_issue: tracker ? 2 : 0 },
    },
  };
}
