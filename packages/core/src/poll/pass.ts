/** One pass of the poll: the commands, the pull requests, the backlog, then the inbox and the board. */
import type { Context } from '../context.js';
import { inboxStateSchema, type InboxState, type PollState } from '../formats/poll-state.js';
import { attempt } from '../github/client/failure.js';
import { expandScopes } from '../github/repositories/repositories.js';
import { isApp } from '../model/account.js';
import { PRIVATE } from '../model/audience.js';
import type { PassError } from '../model/decision.js';
import type { Item, Repository } from '../model/item.js';
import type { Board } from '../model/project.js';
import { SECOND, timestamp } from '../model/time.js';
import { readBoard, repositoriesOf, type BoardSource } from '../projects/board.js';
import { Gate } from '../runs/gate.js';
import { poolsLine } from '../runs/rules/pace.js';
import type { SettingsOptions } from '../settings/load.js';
import type { Settings } from '../settings/settings.js';
import { membersOf, namedTeams } from '../settings/teams.js';
import { plural } from '../text/line.js';
import { followBacklog } from './backlog/report.js';
import { carriesState, runInbox } from './inbox/pass.js';
import { PollMemory } from './memory.js';
import { keepPage, type PageOptions } from './page/pass.js';
import { entriesOf } from './page/pull-entries.js';
import { listFollowed, requestsToDecide } from './pull-requests/decisions.js';
import { pollPullRequests, type PullOutcome } from './pull-requests/pass.js';
import { decisionOf, errorOf, INCOMPLETE, notFollowed, spendReportOf, type PollReport } from './report.js';
import {
  beginningAt,
  byItem,
  envelopeOf,
  isInFlight,
  isInShard,
  nextInterval,
  type Envelope,
} from './schedule.js';
import { takeCommands, takeMissedCommands } from './slash/pass.js';
import { WriteBudget, type PollPass } from './source.js';
import { reconcileStatus } from './status.js';

export interface PollOptions extends SettingsOptions, BoardSource, PageOptions {
  activity?: boolean;
  watch?: Repository[];
  maxWrites?: number;
  /** The state is in a folder, so it costs nothing to carry. */
  localState?: boolean;
}

/** The pass, with what only its outline needs. */
interface WholePass extends PollPass {
  options: PollOptions;
  memory: PollMemory;
}

export async function pollPass(context: Context, options: PollOptions): Promise<PollReport> {
  const { github, clock, settings, writers } = context;
  const pass: WholePass = {
    ...context,
    options,
    gate: new Gate(context, { isPreview: !writers }),
    budget: new WriteBudget(options.maxWrites),
    memory: new PollMemory(context),
    report: { decisions: [], entries: [], errors: [], notes: [], active: false },
  };
  const { report } = pass;
  report.errors.push(...teamErrors(settings));
  const paced = await pass.gate.snapshotPace();

  // What belongs to no repository is the first shard's. A bad board is a mistake, so it is read before any write.
  const isFirstShard = (options.shard?.index ?? 1) === 1;
  const board = isFirstShard ? await boardOf(pass) : undefined;

  const { repositories, unread } = await expandScopes(github, settings.config.follow);
  report.errors.push(
    ...unread.map(({ scope, cause }) => ({ repository: scope, message: `it could not be listed: ${cause}` })),
  );
  const { shard } = options;
  const { admitted, outside, next } = await withinEnvelope(
    pass,
    shard ? repositories.filter((one) => isInShard(one, shard)) : repositories,
  );
  const commanded = await takeCommands(pass, admitted, { withPage: isFirstShard });
  const { outcomes, resumeAt } = await followPullRequests(pass, admitted);
  await takeMissedCommands(pass, outcomes, commanded);
  await followBacklog(pass, admitted);
  const inbox = isFirstShard ? await readInbox(pass, repositories, board) : undefined;
  // A board that could not be read has had its error.
  if (isFirstShard && (board ?? options.project === undefined)) await reconcileStatus(pass, board);
  const pace = pass.gate.lastPace ?? paced;
  const pools = pace && poolsLine(pace, { figures: !paced || (await pass.audience.maySee(PRIVATE)) });
  if (pools) report.notes.push(pools);
  const page = await keepPage(pass, outside);
  const charges = settings.config.spend && (await pass.gate.chargesIfRead());
  const spend = charges && spendReportOf(charges, settings.config, clock.now());

  const isBusy = report.active || report.errors.length > 0 || outcomes.some(isInFlight);
  const interval = await handOver(pass, isBusy, inbox, { follow_cursor: next, resume_at: resumeAt });

  return {
    schema: 'agent-board/poll/v1',
    apply: writers !== undefined,
    decisions: report.decisions,
    errors: report.errors,
    notes: report.notes,
    warnings: warningsOf(context),
    spend,
    page,
    next_due: timestamp(clock.now() + interval * SECOND),
    next_due_seconds: interval,
    cost: { ...github.meter.cost },
  };
}

function teamErrors({ config, configs: [general], teams }: Settings): PassError[] {
  return namedTeams(general).flatMap((team) => {
    const members = membersOf(team, teams);
    return members.known ? [] : { repository: config.dispatchRepo, message: members.cause };
  });
}

const APP_LOCKED_OUT =
  'GitHub lets no App comment on a locked issue, so no run can report on an issue that `lockCollaboratorItems` has ' +
  'locked. Leave that key out, or make the bot a user who can push.';

const WORKFLOW_TOKEN =
  "The poll is writing with the workflow's own token. GitHub starts no workflow for that token's merges, and no " +
  "checks for what it enqueues, so nothing is put in a merge queue. Give `token` an App's or a user's token.";

function warningsOf({ settings: { config, warnings, appliesAsWorkflow }, writers }: Context): string[] {
  const isLockedOut = writers && isApp(config.bot) && config.lockCollaboratorItems;
  return [
    ...warnings,
    ...(appliesAsWorkflow ? [WORKFLOW_TOKEN] : []),
    ...(isLockedOut ? [APP_LOCKED_OUT] : []),
  ];
}

/** Keeps what the next pass needs, and gives the seconds until that pass is due. */
async function handOver(
  { writers, options, memory }: WholePass,
  isBusy: boolean,
  inbox: InboxState | undefined,
  cursors: Pick<PollState, 'follow_cursor' | 'resume_at'>,
): Promise<number> {
  const carried = memory.wasRecalled ? await memory.recall() : undefined;
  const interval = nextInterval(isBusy, carried?.interval_seconds);
  // An artifact costs an upload, so the interval alone starts none, and nor does a preview.
  const hasMore = [carried, inbox, ...Object.values(cursors)].some((part) => part !== undefined);
  if (options.localState || (writers && hasMore)) {
    const kept = writers ? cursors : carried;
    await memory.keep({ ...kept, ...inbox, interval_seconds: interval });
  }
  return interval;
}

async function boardOf({ github, options, report, settings }: WholePass): Promise<Board | undefined> {
  const read = await attempt(() => readBoard(github, options));
  if (read.known) return read.value;
  report.errors.push({
    repository: settings.config.dispatchRepo,
    message: `the board could not be read: ${read.cause}`,
  });
  return undefined;
}

async function withinEnvelope(pass: WholePass, repositories: Repository[]): Promise<Omit<Envelope, 'line'>> {
  const cap = pass.settings.config.repositoriesPerPass;
  if (cap === undefined) return { admitted: repositories, outside: [] };
  const carried = await pass.memory.recall();
  const envelope = envelopeOf(repositories, cap, carried ? { cursor: carried.follow_cursor } : turnOf(pass));
  pass.report.notes.push(
    envelope.line,
    ...envelope.outside.map((name) => `${name} skip: outside this pass's envelope`),
  );
  return envelope;
}

function turnOf({ run }: Context): { turn: number } {
  return { turn: (run?.number ?? 1) - 1 };
}

/** Where the last pass left off. With no such place among these repositories, a pass that may run short takes turns. */
async function startOf(
  pass: WholePass,
  repositories: Repository[],
  requestsNeeded: number,
): Promise<{ cursor?: Item } | { turn: number }> {
  const { github, options, memory } = pass;
  const mayRunShort = requestsNeeded > github.meter.requestsLeft;
  const recalls = mayRunShort || options.maxWrites !== undefined || options.localState;
  const cursor = recalls ? (await memory.recall())?.resume_at : undefined;
  return mayRunShort && !(cursor && repositories.includes(cursor.repository)) ? turnOf(pass) : { cursor };
}

async function followPullRequests(
  pass: WholePass,
  repositories: Repository[],
): Promise<{ outcomes: PullOutcome[]; resumeAt?: Item }> {
  const { followed, others, errors } = await listFollowed(pass.github, repositories, pass.settings);
  const start = await startOf(pass, repositories, requestsToDecide(followed));
  const outcomes = await pollPullRequests(pass, beginningAt(followed.sort(byItem), start));

  const { report, audience } = pass;
  report.errors.push(...errors);
  for (const outcome of outcomes) {
    const withhold = !(await audience.maySee(outcome.listed));
    report.decisions.push(decisionOf(outcome, withhold));
    report.errors.push(...errorOf(outcome, withhold));
    report.entries.push(...entriesOf(outcome));
  }
  for (const pr of others) report.decisions.push(notFollowed(pr, !(await audience.maySee(pr))));
  report.decisions.sort(byItem);

  const left = outcomes.filter(({ leftOver }) => leftOver !== undefined);
  if (left[0]?.leftOver) {
    const message = `${INCOMPLETE}, as ${left[0].leftOver}: merges went first, and the next pass begins with the ${plural(left.length, 'pull request')} left`;
    pass.report.errors.push({ repository: left[0].listed.repository, message });
  }
  const first = (left[0] ?? outcomes.find(({ rule }) => rule === 'max-writes'))?.listed;
  return { outcomes, resumeAt: first && { repository: first.repository, number: first.number } };
}

async function readInbox(
  pass: WholePass,
  followed: Repository[],
  board: Board | undefined,
): Promise<InboxState | undefined> {
  const { options, memory, settings } = pass;
  const wantsActivity = options.activity === true || options.watch !== undefined || board !== undefined;
  const everywhere = [...followed, ...(options.watch ?? []), ...(board ? repositoriesOf(board) : [])];
  const watched = wantsActivity
    ? [...new Map(everywhere.map((name) => [name.toLowerCase(), name])).values()].sort()
    : [];
  if (!carriesState(settings, watched)) return undefined;
  const state = inboxStateSchema.parse((await memory.recall()) ?? {});
  // The cursors stay where they are, or they would pass what a member of that team wrote.
  if (settings.config.operators.unread) return state;

  return runInbox({ ...pass, followed, watched, state });
}
