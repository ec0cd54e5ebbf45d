import { randomUUID } from 'node:crypto';
import { duration, type Instant } from '@agent-board/core/model/time';
import { newProgress, type Progress } from './agents/adapter.js';
import { Transcript } from './agents/transcript.js';
import { contractDigest, placeContract } from './contract.js';
import { agentsFilesIfKnown } from './git/uncommitted.js';
import type { Job } from './job.js';
import { describeExit, type Stream } from './process/group.js';
import { watch, type Watched, type Watcher } from './process/watch.js';
import { brief } from './rules/brief.js';
import { bandOf } from './rules/context.js';
import type { Turn } from './rules/next-step.js';
import { afterTurn, costOf, remaining, type TurnCost } from './rules/spend.js';
import { FILES } from './store/folder.js';
import { discard, unread } from './store/mailbox.js';
import type { Spend } from './store/state.js';

const MAX_EVIDENCE_CHARACTERS = 2000;

type Interruption = 'sentinel' | 'wall' | 'budget' | 'context';

/** Launches the agent once, and follows it to its end. */
export async function takeTurn(job: Job): Promise<Turn> {
  const { settings, adapter, checkout, folder, state } = job;
  const resumed = state.session !== undefined;
  const id = state.session?.id ?? (adapter.pinsSession ? randomUUID() : undefined);
  const instructions = unread(folder);
  const input = brief({
    ...settings,
    contract: placeContract(job),
    branch: job.advisor?.branch,
    inRepository: checkout !== undefined,
    swappedFiles: job.swapped,
    foreignFiles: [...job.baseline.files.keys()],
    unproven: state.unproven ?? [],
    resumed,
    handover: state.handover,
    notes: job.read(FILES.checkpoint),
    failedGates: state.failedGates,
    instructions: instructions.map((instruction) => instruction.text),
  });
  const program = adapter.launch({
    settings,
    session: id === undefined ? undefined : { id, resume: resumed },
    budgetUsd: remaining(state.spend, settings.budgetUsd),
    gitFolder: checkout?.gitFolder(),
  });

  const watcher = new TurnWatcher(job, resumed);
  job.update({
    turns: state.turns + 1,
    turn: { since: watcher.since, usd: 0 },
    turnCommit: checkout?.head(),
    session: id === undefined ? undefined : { agent: settings.agent, id },
  });
  job.info(
    `Turn ${job.state.turns}: ${resumed ? 'resuming' : 'starting'} ${settings.agent}${id ? `, session ${id}` : ''}.`,
  );
  const turn = watcher.finish(await watch(job, { ...program, input }, watcher));

  const { usd, partial } = costOf(job.state.spend);
  if (
    settings.budgetUsd !== undefined &&
    state.turns === 0 &&
    settings.agent === 'command' &&
    partial &&
    usd === 0
  ) {
    job.warn('The command printed no cost, so the budget cannot stop it. Set a deadline.');
  }
  // An agent that failed without a word may never have seen its prompt.
  if (!turn.failed || turn.wroteSentinel || watcher.agentSpoke()) discard(folder, instructions);
  return turn;
}

/** A new commit with a clean tree: the half of a seam that can be seen without running the gates. */
export function hasNewCleanCommit({ checkout, state, baseline }: Job): boolean {
  if (!checkout || checkout.head() === state.turnCommit) return false;
  return agentsFilesIfKnown(checkout, baseline.files)?.length === 0;
}

/** Reads the agent's output, keeps the state up with it, and says when to cut the turn short. */
class TurnWatcher implements Watcher<Interruption> {
  readonly since = Date.now();
  private readonly progress: Progress = newProgress();
  private readonly transcript: Transcript;
  private sentinelAt?: Instant;
  private toolsSeen = 0;
  private shown = '';
  private lastShown = '';
  private savedReading = '';

  constructor(
    private readonly job: Job,
    private readonly resumed: boolean,
  ) {
    this.transcript = new Transcript(job.adapter, job.env, () => job.state.session?.id);
  }

  onLine(line: string, stream: Stream): void {
    const { progress } = this;
    for (const text of this.job.adapter.read(line, stream, progress, Date.now()).filter(Boolean)) {
      // Both CLIs report an error twice: as it happens, and as the turn's result.
      if (text !== line && text === this.lastShown) continue;
      this.lastShown = text;
      this.job.echo(text);
      this.shown = `${this.shown}${this.job.scrub(text)}\n`.slice(-MAX_EVIDENCE_CHARACTERS);
    }
    // Most lines change nothing that the state holds.
    const reading = JSON.stringify([
      progress.session,
      progress.model,
      progress.tokens,
      progress.window,
      this.spend(),
    ]);
    if (reading !== this.savedReading) this.save();
    this.savedReading = reading;
  }

  interrupt(): Interruption | undefined {
    if (this.job.folder.sentinel()) {
      this.sentinelAt ??= Date.now();
      return Date.now() - this.sentinelAt > this.job.settings.timings.sentinelGrace ? 'sentinel' : undefined;
    }
    this.sentinelAt = undefined;
    if (this.progress.wall) return 'wall';
    // An estimate is too rough to cut a turn short. It counts before the next one.
    if (this.progress.reportedUsd !== undefined && this.budgetIsSpent(this.spend())) return 'budget';
    return this.needsNewContext() ? 'context' : undefined;
  }

  activeAt(): Instant {
    return Math.max(this.progress.waitsUntil ?? 0, this.transcript.changedAt());
  }

  agentSpoke(): boolean {
    const { lastMessage, toolsEnded, tokens } = this.progress;
    return lastMessage !== '' || toolsEnded > 0 || tokens !== undefined;
  }

  finish({ exit, endedBy, output }: Watched<Interruption>): Turn {
    const { job, progress } = this;
    this.transcript.readInto(progress);
    this.save();
    const cramped = bandOf(this.fill(progress.firstTokens)) === 'full';
    job.update({
      turn: undefined,
      // An agent that ticks off items in its goal file has not been given a new goal.
      contract: contractDigest(job) ?? job.state.contract,
      spend: this.spend(exit.signal === null),
      lastMessage: job.scrub(progress.lastMessage).trim() || job.state.lastMessage,
      ...(!this.resumed && { crampedSessions: cramped ? job.state.crampedSessions + 1 : 0 }),
    });
    // With no session to resume, the next report counts from nothing.
    if (!job.state.session) job.dropSession();

    const wall = exit.error
      ? { kind: 'prerequisite' as const, evidence: exit.error }
      : (progress.wall ?? (endedBy ? undefined : job.adapter.wallAtExit?.(exit, output, Date.now())));
    const stalled = `stalled: it showed no activity for ${duration(job.settings.stallMs)}`;
    return {
      lasted: Date.now() - this.since,
      failed: exit.code !== 0,
      ending: `The agent ${endedBy === 'stall' ? stalled : `${describeExit(exit)} before it created DONE`}.`,
      output: this.shown,
      excused: endedBy === 'halt' || endedBy === 'context',
      wroteSentinel: job.folder.sentinel() !== undefined,
      wall: wall && { ...wall, evidence: job.scrub(wall.evidence) },
      budgetSpent: progress.budgetSpent === true || this.budgetIsSpent(job.state.spend),
      unresumable: this.resumed && progress.unresumable,
    };
  }

  /** Asked once each time that the last open tool call ends: the only moment at which nothing is half done. */
  private needsNewContext(): boolean {
    const { job, progress } = this;
    if (progress.toolsEnded === this.toolsSeen || progress.tools.size > 0) return false;
    this.toolsSeen = progress.toolsEnded;
    // A new session would lose the workflow's journal.
    if (job.settings.mode === 'workflow') return false;
    this.transcript.readInto(progress);
    this.save();
    const band = bandOf(job.state.context);
    return band === 'full' || (band === 'high' && progress.subagents.size === 0 && hasNewCleanCommit(job));
  }

  private save(): void {
    const { job, progress } = this;
    const { session, model, window } = progress;
    job.update({
      turn: { since: this.since, usd: Math.max(0, costOf(this.spend()).usd - costOf(job.state.spend).usd) },
      context: this.fill(progress.tokens) ?? job.state.context,
      ...(session && { session: { agent: job.settings.agent, id: session } }),
      ...(model && { model }),
      ...(model && window && { windows: { ...job.state.windows, [model]: window } }),
    });
  }

  private fill(tokens: number | undefined): number | undefined {
    const { settings, state, adapter } = this.job;
    const { model = '', window: reported } = this.progress;
    const window = settings.contextWindow ?? reported ?? state.windows[model] ?? adapter.windowOf?.(model);
    return tokens === undefined || !window ? undefined : tokens / window;
  }

  private spend(saved = true): Spend {
    const { reportedUsd, estimates } = this.progress;
    const cost: TurnCost = {
      reportedUsd,
      estimatedUsd: [...estimates.values()].reduce((a, b) => a + b, 0),
      saved,
    };
    // A launch that was turned away before its first request cost nothing, and leaves no gap.
    const { wall, unresumable } = this.progress;
    const turnedAway = reportedUsd === undefined && (wall ?? unresumable) && !this.agentSpoke();
    return turnedAway ? this.job.state.spend : afterTurn(this.job.state.spend, cost);
  }

  private budgetIsSpent(spend: Spend): boolean {
    return remaining(spend, this.job.settings.budgetUsd) === 0;
  }
}
