/** One pass of the poll: the pull requests, then the inbox and the board. */
import { loadPolicy, type PolicyOptions } from '../commands/poll-policy.js';
import type { Context } from '../context.js';
import { inboxStateSchema, type InboxState, type PollState } from '../formats/poll-state.js';
import { attempt } from '../github/client/failure.js';
import { expandScopes, readRepositories } from '../github/repositories/repositories.js';
import type { Decision, PassError } from '../model/decision.js';
import { sameRepository, type Item, type Repository } from '../model/item.js';
import type { Board } from '../model/project.js';
import { SECOND, timestamp } from '../model/time.js';
import { previewStatus, readBoard, repositoriesOf, type BoardSource } from '../projects/board.js';
import type { Policy } from '../pulls/pull.js';
import { Dispatcher, WriteBudget } from '../runs/gate.js';
import { poolsLine } from '../runs/rules/pace.js';
import { readInput, repository as repositoryField } from '../settings/fields.js';
import { plural } from '../text/line.js';
import { carriesState, runInbox } from './inbox/pass.js';
import { PollMemory } from './memory.js';
import { listFollowed, requestsToDecide } from './pull-requests/decisions.js';
import { pollPullRequests, type PollPass, type PullOutcome } from './pull-requests/pass.js';
import { decisionOf, errorOf, notFollowed, type PollReport } from './report.js';
import {
  beginningAt,
  byItem,
  envelopeOf,
  isInFlight,
  isInShard,
  nextInterval,
  type Shard,
} from './schedule.js';

export interface PollOptions extends PolicyOptions, BoardSource {
  activity?: boolean;
  watch?: Repository[];
  maxWrites?: number;
  shard?: Shard;
  /** The state is in a folder, so it costs nothing to carry. */
  localState?: boolean;
}

/** What the parts of a pass share, and add to. */
interface Run {
  context: Context;
  options: PollOptions;
  pass: PollPass;
  memory: PollMemory;
  /** Whether anyone may read this pass's output. */
  isSeenPublicly: () => Promise<boolean>;
  decisions: Decision[];
  errors: PassError[];
  notes: string[];
  warnings: string[];
}

export async function poll(context: Context, given: PollOptions = {}): Promise<PollReport> {
  const { github, clock } = context;
  const options = { ...given, watch: given.watch?.map((name) => readInput('watch', name, repositoryField)) };
  const { policy, warnings } = await loadPolicy(context, options);
  const run: Run = {
    context,
    options,
    warnings,
    decisions: [],
    errors: [],
    notes: [],
    pass: passOf(context, options, policy),
    memory: new PollMemory(context),
    isSeenPublicly: publicityOf(context),
  };
  // What belongs to no repository is the first shard's. A bad board is a mistake, so it is read before any write.
  const isFirstShard = (options.shard?.index ?? 1) === 1;
  const board = isFirstShard ? await boardOf(run) : undefined;

  const { repositories, unread } = await expandScopes(github, policy.config.follow);
  run.errors.push(
    ...unread.map(({ scope, cause }) => ({ repository: scope, message: `it could not be listed: ${cause}` })),
  );
  const { shard } = options;
  const { admitted, next } = await admit(
    run,
    shard ? repositories.filter((one) => isInShard(one, shard)) : repositories,
  );
  const { outcomes, resumeAt } = await followPullRequests(run, admitted);
  const inbox = isFirstShard ? await readInbox(run, repositories, board) : undefined;
  if (isFirstShard) await previewBoard(run, board);
  const pools = poolsLine(policy.pace, { figures: !policy.config.pace || !(await run.isSeenPublicly()) });
  if (pools) run.notes.push(pools);

  const isBusy = run.errors.length > 0 || outcomes.some(isInFlight) || inbox?.active === true;
  const interval = await handOver(run, isBusy, inbox?.state, { follow_cursor: next, resume_at: resumeAt });

  return {
    schema: 'agent-board/poll/v1',
    apply: context.writers !== undefined,
    decisions: run.decisions,
    errors: run.errors,
    notes: run.notes,
    warnings: run.warnings,
    next_due: timestamp(clock.now() + interval * SECOND),
    next_due_seconds: interval,
    cost: { ...github.meter.cost },
  };
}

/** Keeps what the next pass needs, and gives the seconds until that pass is due. */
async function handOver(
  { context, options, memory }: Run,
  isBusy: boolean,
  inbox: InboxState | undefined,
  cursors: Pick<PollState, 'follow_cursor' | 'resume_at'>,
): Promise<number> {
  const carried = memory.wasRecalled ? await memory.recall() : undefined;
  const interval = nextInterval(isBusy, carried?.interval_seconds);
  // An artifact costs an upload, so the interval alone starts none, and nor does a preview.
  const hasMore = [carried, inbox, ...Object.values(cursors)].some((part) => part !== undefined);
  if (options.localState || (context.writers && hasMore)) {
    const kept = context.writers ? cursors : carried;
    await memory.keep({ ...kept, ...inbox, interval_seconds: interval });
  }
  return interval;
}

function passOf({ github, clock, writers }: Context, options: PollOptions, policy: Policy): PollPass {
  const dispatcher = new Dispatcher(github, clock, policy.config);
  const bench = { github, clock, policy, dispatcher };
  const tools = writers && {
    ...bench,
    writer: writers.bot,
    dispatchWriter: writers.dispatch,
    mentionWriter: options.mentionToken === undefined ? undefined : writers.bot.as(options.mentionToken),
    bot: policy.config.bot,
    footer: policy.config.generatedBy,
  };
  return { ...bench, tools, writeBudget: new WriteBudget(options.maxWrites) };
}

/** A public repository's logs and summaries are public. Where that cannot be read, it is taken to be so. */
function publicityOf({ github, repository, run }: Context): () => Promise<boolean> {
  const read = async (): Promise<boolean> => {
    if (!run || !repository) return false;
    const facts = (await github.meter.overdrawing(() => readRepositories(github, [repository]))).get(
      repository,
    );
    return !facts?.known || !facts.value.isPrivate;
  };
  let answer: Promise<boolean> | undefined;
  return () => (answer ??= read());
}

async function boardOf({ context, options, errors, pass }: Run): Promise<Board | undefined> {
  const read = await attempt(() => readBoard(context.github, options));
  if (read.known) return read.value;
  errors.push({
    repository: pass.policy.config.dispatchRepo,
    message: `the board could not be read: ${read.cause}`,
  });
  return undefined;
}

async function admit(
  run: Run,
  repositories: Repository[],
): Promise<{ admitted: Repository[]; next?: Repository }> {
  const cap = run.pass.policy.config.repositoriesPerPass;
  if (cap === undefined) return { admitted: repositories };
  const carried = await run.memory.recall();
  const envelope = envelopeOf(repositories, cap, carried ? { cursor: carried.follow_cursor } : turnOf(run));
  run.notes.push(
    envelope.line,
    ...envelope.outside.map((name) => `${name} skip: outside this pass's envelope`),
  );
  return envelope;
}

function turnOf({ context }: Run): { turn: number } {
  return { turn: (context.run?.number ?? 1) - 1 };
}

/** Where the last pass left off. With no such place among these repositories, a pass that may run short takes turns. */
async function startOf(
  run: Run,
  repositories: Repository[],
  requestsNeeded: number,
): Promise<{ cursor?: Item } | { turn: number }> {
  const { context, options, memory } = run;
  const mayRunShort = requestsNeeded > context.github.meter.requestsLeft;
  const recalls = mayRunShort || options.maxWrites !== undefined || options.localState;
  const cursor = recalls ? (await memory.recall())?.resume_at : undefined;
  return mayRunShort && !(cursor && repositories.includes(cursor.repository)) ? turnOf(run) : { cursor };
}

async function followPullRequests(
  run: Run,
  repositories: Repository[],
): Promise<{ outcomes: PullOutcome[]; resumeAt?: Item }> {
  const { context, pass } = run;
  const { followed, others, errors } = await listFollowed(context.github, repositories, pass.policy.config);

  const start = await startOf(run, repositories, requestsToDecide(followed));
  const outcomes = await pollPullRequests(pass, beginningAt(followed.sort(byItem), start));

  const isPrivateElsewhere = ({ repository, isPrivate }: Item & { isPrivate: boolean }): boolean =>
    isPrivate && !sameRepository(repository, context.repository);
  const withholds = [...followed, ...others].some(isPrivateElsewhere) && (await run.isSeenPublicly());
  const decisions = [
    ...outcomes.map((outcome) => decisionOf(outcome, withholds && outcome.listed.isPrivate)),
    ...others.map((pr) => notFollowed(pr, withholds && pr.isPrivate)),
  ];
  run.decisions = decisions.sort(byItem);
  run.errors.push(
    ...errors,
    ...outcomes.flatMap((outcome) => errorOf(outcome, withholds && outcome.listed.isPrivate)),
  );

  const left = outcomes.filter(({ leftOver }) => leftOver !== undefined);
  if (left[0]?.leftOver) {
    const message = `the pass is incomplete, as ${left[0].leftOver}: merges went first, and the next pass begins with the ${plural(left.length, 'pull request')} left`;
    run.errors.push({ repository: left[0].listed.repository, message });
  }
  const first = (left[0] ?? outcomes.find(({ rule }) => rule === 'max-writes'))?.listed;
  return { outcomes, resumeAt: first && { repository: first.repository, number: first.number } };
}

async function readInbox(
  run: Run,
  followed: Repository[],
  board: Board | undefined,
): Promise<{ active: boolean; state: InboxState } | undefined> {
  const { options, pass, memory } = run;
  const { github, clock, policy, dispatcher, tools } = pass;
  const wantsActivity = options.activity === true || options.watch !== undefined || board !== undefined;
  const everywhere = [...followed, ...(options.watch ?? []), ...(board ? repositoriesOf(board) : [])];
  const watched = wantsActivity
    ? [...new Map(everywhere.map((name) => [name.toLowerCase(), name])).values()].sort()
    : [];
  if (!carriesState(policy, watched)) return undefined;

  const { decisions, errors, lines, active, state } = await runInbox({
    github,
    clock,
    dispatcher,
    followed,
    watched,
    hands: tools,
    dispatchWriter: tools?.dispatchWriter,
    budget: pass.writeBudget,
    settings: policy,
    pace: () => Promise.resolve(policy.pace),
    seenPublicly: await run.isSeenPublicly(),
    state: inboxStateSchema.parse((await memory.recall()) ?? {}),
  });
  run.decisions.push(...decisions);
  run.errors.push(...errors);
  run.notes.push(...lines);
  return { active, state };
}

async function previewBoard(run: Run, board: Board | undefined): Promise<void> {
  const settings = run.pass.policy.config;
  const wasUnreadable = !board && run.options.project !== undefined;
  if (!settings.statusReconcile?.enabled || wasUnreadable) return;
  const seenPublicly = await run.isSeenPublicly();
  const preview = await previewStatus(run.context.github, settings, board, { seenPublicly });
  if (preview?.known) run.context.log.info(preview.value);
  else if (preview)
    run.errors.push({ repository: settings.dispatchRepo, message: `no status preview: ${preview.cause}` });
}
