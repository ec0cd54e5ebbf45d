/** agent-board.json: the poll's settings, which the supervisor reads too. */
import * as z from 'zod';
import type { Login } from '../model/account.js';
import { isExclusion, type Repository } from '../model/item.js';
import type { Operators } from '../model/operators.js';
import { MERGE_METHODS } from '../model/pull-request.js';
import {
  distinct,
  flag,
  followedScope,
  issueAddress,
  login,
  pathInRepository,
  repository,
  repositoryPattern,
  schemaKey,
  scope,
  textLike,
  textLine,
  time,
  whole,
  workflowFile,
} from './fields.js';
import { laneKeys } from './lanes.js';
import { group, peopleKeys } from './people.js';
import { optionalPool, routingKeys } from './routing.js';

export const DEFAULT_FOOTER = 'Generated-by: agent-board';

const NOTIFICATION_REASONS = [
  'assign',
  'author',
  'comment',
  'manual',
  'mention',
  'review_requested',
  'state_change',
  'subscribed',
  'team_mention',
] as const;

const repositories = z.array(repository).overwrite(distinct);
const scopes = z.array(scope).overwrite(distinct);

const placeKeys = {
  follow: z
    .array(followedScope)
    .overwrite(distinct)
    .refine(
      (given) => given.length === 0 || !given.every(isExclusion),
      'only leaves repositories out; name those to follow too, such as OWNER/*',
    )
    .optional()
    .describe(
      'The repositories whose pull requests are followed, less those with a `!`. Left out, the calling repository or, from a terminal, `dispatchRepo`.',
    ),
  repositories: z
    .record(repositoryPattern, z.looseObject({}))
    .optional()
    .describe('Other values for some repositories, by name or pattern. See [Teams](teams.md).'),
  dispatchRepo: repository.optional().describe('Where runs are started. Left out, the calling repository.'),
  dispatchWorkflow: workflowFile
    .optional()
    .describe('The workflow in `dispatchRepo` that runs an agent. Without it no run starts.'),
  reviewWorkflow: workflowFile
    .optional()
    .describe(
      "The review job whose verdict counts for the bot's fork pull requests into public repositories.",
    ),
  repositoriesPerPass: whole(1, 50)
    .optional()
    .describe('A pass takes steps in this many followed repositories, and the next pass goes on from there.'),
  generatedBy: textLine
    .max(200)
    .default(DEFAULT_FOOTER)
    .describe('The last line of everything that the bot posts.'),
};

const mergeMethod = z.enum(MERGE_METHODS);

const landingKeys = {
  holdLabels: z
    .array(textLine)
    .default(['do-not-merge', 'do-not-merge/*', 'do not merge', 'wip', 'hold', 'on-hold', 'blocked'])
    .describe('Patterns of labels, in any letter case. An item that has one gets no merge and no run.'),
  mergeMethod: z
    .union([z.array(mergeMethod).min(1), mergeMethod])
    .transform((given) => [...new Set([given].flat())])
    .optional()
    .describe(
      'How to merge, or a list in order of preference. No other is used. Left out, `rebase`, `squash`, then `merge`.',
    ),
  baseBranches: z
    .union([z.array(textLine), textLine])
    .transform((given) => [given].flat())
    .prefault([])
    .describe(
      'Patterns of branches to merge into besides the default one, such as `develop` or `release/*`.',
    ),
  allowNoChecks: flag('A head with no checks at all is green.'),
  ignoreChecks: z
    .array(textLine)
    .default([])
    .describe('Patterns of optional checks that count neither for nor against a head.'),
  expectChecks: z
    .array(textLine)
    .default([])
    .describe('Patterns of checks that must have reported and passed, as if a branch rule required them.'),
  distrustEmptyChecks: flag(
    'A head whose every check was skipped, neutral or over within the second it began is not green.',
  ),
  mergeQueue: z
    .strictObject({ tries: whole(1, 10).default(3).describe('How often one head is queued again.') })
    .optional()
    .describe('The poll reads why the merge queue removed a pull request, and retries, fixes or stops.'),
  keepApprovals: flag("The poll's own update of a branch keeps its approval, if its patch stays the same."),
  ...laneKeys,
  receipts: flag('Each merge leaves a comment with its approval, its checks, its rounds and its cost.'),
  freezeUntil: time.optional().describe('Until then nothing is merged or enqueued. Rounds go on.'),
};

const askingKeys = {
  commands: flag('A line that begins `/bot` in a comment or a review is read as a command.'),
  feedback: z
    .strictObject({
      from: group
        .prefault('writers')
        .describe('Whose unresolved inline threads start a round. A review App may be named.'),
      rounds: whole(0, 10).default(3).describe('Rounds for feedback alone, between two resets.'),
    })
    .optional()
    .describe('Inline review comments go back to the agent, which answers each.'),
  review: z
    .strictObject({
      rounds: whole(1, 10).default(2).describe('Review runs between two resets.'),
      instructions: pathInRepository
        .optional()
        .describe('A file on the base branch that the reviewer is given.'),
    })
    .optional()
    .describe('An agent reviews a green pull request before a person is asked. It can only veto.'),
  requestReviews: flag('When only an approval is missing, a review is requested, once a head.'),
  page: issueAddress.optional().describe('The issue on which the poll shows what needs a person.'),
};

const backlogKeys = {
  backlog: z
    .strictObject({
      label: textLine
        .max(50)
        .default('agent')
        .describe('A writer admits an issue by putting this label on it.'),
      maxRuns: whole(1, 50).default(2).describe('Implement runs in flight at once, in the whole fleet.'),
      maxOpen: whole(1, 100)
        .default(5)
        .describe("The backlog's open pull requests and runs in one repository."),
      priorities: z
        .array(textLine)
        .default(['P0', 'P1', 'P2'])
        .describe('Labels that put an issue first, in order. Then the oldest goes first.'),
    })
    .optional()
    .describe('Each admitted issue gets a run that implements it.'),
};

const roundKeys = {
  maxRunsPerDay: whole(0).optional().describe('No dispatch past this many in 24 hours.'),
  rebaseRounds: whole(0, 3)
    .default(0)
    .describe('Rounds, apart from the fix rounds, for an approved head whose only failure is a conflict.'),
  rerunFlaky: whole(1, 3)
    .optional()
    .describe('Re-runs of a run whose failure looks like infrastructure, before an agent is paid.'),
  waitForBase: flag('A check that also fails on the base costs no round.'),
  operatorAnswers: flag(
    "The operator's comment on a stopped pull request starts a round and lifts the hold.",
  ),
  continuation: z
    .strictObject({
      rounds: whole(0, 5).default(2).describe('Continuation rounds for one pull request.'),
      pools: z
        .strictObject({
          budget: optionalPool('After a `budget` checkpoint.'),
          runtime: optionalPool('After a `runtime` checkpoint.'),
          cap: optionalPool('After a `cap` checkpoint, once for a pull request.'),
        })
        .prefault({})
        .describe('The pool that continues, by why the agent stopped.'),
      retitle: flag("Finished work that is still titled as partial takes its head commit's message."),
    })
    .prefault({})
    .describe('How a draft with a checkpoint is continued.'),
  brokerOutage: z
    .strictObject({
      repository: repository.describe('Where the probe opens outage issues.'),
      author: login.describe('The account that opens them.'),
      leadSeconds: whole(0, 25_200).describe('How long before its issue an outage counts as begun.'),
    })
    .optional()
    .describe('A round whose run failed during an outage is given back.'),
};

function limit(description: string): z.ZodOptional<z.ZodNumber> {
  return z.number().positive().optional().describe(description);
}

const spendKeys = {
  spend: z
    .strictObject({
      dailyUsd: limit('The most that the runs of any 24 hours are charged.'),
      weeklyUsd: limit('The most that the runs of any 7 days are charged.'),
      perItemUsd: limit(
        'The most for an issue and its pull request between two resets. Reaching it is a stop.',
      ),
    })
    .optional()
    .describe("No run starts whose pool's `budgetUsd` would take the charges past one of these."),
  runsPerPass: whole(1, 50)
    .default(3)
    .describe('The most runs that one pass starts, shared fairly between repositories.'),
};

const peer = z.strictObject({
  login: login.describe('Neither the operator nor the bot.'),
  repositories: repositories.min(1).max(10).describe('The public repositories where it is answered.'),
  kind: z.enum(['research']).default('research').describe('The kind of run that answers.'),
});

const inboxKeys = {
  operatorComments: z
    .strictObject({ repositories: scopes.min(1).max(10).describe('Where to look.') })
    .optional()
    .describe("The operator's comments outside the followed repositories start runs."),
  notifications: z
    .strictObject({
      reasons: z.array(z.enum(NOTIFICATION_REASONS)).min(1).describe('Which notifications are routed.'),
      peers: z.array(peer).max(10).default([]).describe('Accounts whose questions get a research run.'),
    })
    .optional()
    .describe("Reads the bot's notifications. Needs a classic token."),
  lockCollaboratorItems: whole(1, 100)
    .optional()
    .describe('A pass checks this many open issues, and locks those that only collaborators wrote in.'),
};

const projectUrl = textLike(
  "a project's URL, such as https://github.com/orgs/OWNER/projects/1",
  /^https?:\/\/[^/]+\/(orgs|users)\/[\w-]+\/projects\/[1-9]\d*$/,
  (url) => url.replace(/(\/projects\/\d+)[/?#].*$/, '$1'),
);

const planKeys = {
  statusReconcile: z
    .strictObject({
      enabled: flag('Switches the preview on.'),
      apply: flag('An applying poll also writes the Status that it previews, within `max-writes`.'),
      project: projectUrl.describe('The board. It must be the one that the poll is given.'),
      repositories: repositories.default([]).describe('Whose issues and pull requests are in scope.'),
      runRepositories: repositories.default([]).describe('The only repositories whose run links are read.'),
    })
    .optional()
    .describe("Finds where a board's Status has drifted."),
  // Other programs keep keys of their own in these two sections.
  epics: z
    .object({ repository: repository.optional().describe('Its open issues labelled `epic` are the plans.') })
    .prefault({})
    .describe('Read by the supervisor. Other keys in it are ignored.'),
  schedule: z
    .object({
      repositories: repositories.default([]).describe('Whose implement runs the `dispatch` check reads.'),
    })
    .prefault({})
    .describe('Read by the supervisor. Other keys in it are ignored.'),
};

const foreign = z.unknown().optional().describe('Belongs to another program, and is ignored.');
const foreignKeys = {
  board: foreign,
  decisions: foreign,
  coordinator: foreign,
  source: foreign,
  branch: foreign,
};

const { operator, bot, ...roleKeys } = peopleKeys;
const { maxRunsPerDay, brokerOutage, ...ownRoundKeys } = roundKeys;
const { commands, page, ...ownAskingKeys } = askingKeys;
const { pace, ...poolKeys } = routingKeys;

/** The keys that concern one repository, and so may stand in `repositories`. Every other holds for the whole fleet. */
export const repositoryKeys = {
  ...roleKeys,
  reviewWorkflow: placeKeys.reviewWorkflow,
  ...landingKeys,
  ...ownRoundKeys,
  ...ownAskingKeys,
  ...backlogKeys,
  ...poolKeys,
};

export type RepositoryKey = keyof typeof repositoryKeys;
export type RepositoryValues = Pick<Config, RepositoryKey>;

/** One entry of `repositories`. */
export interface Override {
  /** Its key in the file. */
  written: string;
  pattern: string;
  /** A key that it switches off is there, as `undefined` or empty. */
  values: Partial<RepositoryValues>;
}

/** The keys by topic, as the reference lists them. */
export const CONFIG_TOPICS = {
  'Who is who': peopleKeys,
  Where: placeKeys,
  Merging: landingKeys,
  Rounds: roundKeys,
  'Asking people': askingKeys,
  Backlog: backlogKeys,
  Pools: routingKeys,
  Dollars: spendKeys,
  Inbox: inboxKeys,
  Boards: planKeys,
};

/** Strict, because every option ships off: a misspelt one would stay off in silence. */
export const configSchema = z.strictObject({
  $schema: schemaKey,
  ...peopleKeys,
  ...placeKeys,
  ...landingKeys,
  ...roundKeys,
  ...askingKeys,
  ...backlogKeys,
  ...routingKeys,
  ...spendKeys,
  ...inboxKeys,
  ...planKeys,
  ...foreignKeys,
});

/** The file with the step's inputs and the defaults filled in. */
export interface Config extends Omit<
  z.output<typeof configSchema>,
  '$schema' | 'operator' | 'repositories' | keyof typeof foreignKeys
> {
  /** Ask `isOperator` and its neighbours. */
  operators: Operators;
  /** Each `OWNER/REPO`, `OWNER/*` or `!OWNER/REPO`. Ask `inScope` or `expandScopes`. */
  follow: string[];
  dispatchRepo: Repository;
  repositories: Override[];
  /** The agents' own accounts. One that is a machine in any repository is one in all. Ask `machineAccounts`. */
  machines: Login[];
}

export interface ConfigWithBot extends Config {
  bot: Login;
}

/** What is the same in every repository. For any other key, ask `settings.for(repository).config`. */
export type FleetConfig = Omit<ConfigWithBot, RepositoryKey>;

/** What a step's inputs, or a command's flags, may give. A key in the file overrides them. */
export interface ConfigInputs {
  operator?: string | string[];
  bot?: string;
  follow?: string[];
  dispatchRepo?: string;
  agents?: string[];
  dispatchWorkflow?: string;
  reviewWorkflow?: string;
}
