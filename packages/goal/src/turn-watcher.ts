import { statSync } from 'node:fs';
import { duration, SECOND, type Instant } from '@agent-board/core/model/time';
import { AgentLog } from './agent-log.js';
import type { Dialogue, SubagentMeter } from './agents/adapter.js';
import { describeKeys } from './agents/keys.js';
import { Progress } from './agents/progress.js';
import { lastLinesOf } from './agents/transcript.js';
import { wallAtExit } from './agents/walls/exit.js';
import { wallInOutput } from './agents/walls/output.js';
import { agentsFiles } from './git/uncommitted.js';
import type { Job } from './job.js';
import { describeExit, type Program, type Stream } from './process/group.js';
import { Tail } from './process/tail.js';
import type { Watched, Watcher } from './process/watch.js';
import { bandOf } from './rules/context.js';
import type { Turn } from './rules/next-step.js';
import { afterTurn, costOf, remaining } from './rules/spend.js';
import type { Spend } from './store/state.js';

const MAX_EVIDENCE_CHARACTERS = 2000;
/** Under a budget, an agent that tells its cost only when a turn ends gets so many tool calls a turn. */
const CALLS_A_COST_CHECK = 20;
/** Looking for subagents lists every transcript on the machine. */
const BETWEEN_SUBAGENT_READS = SECOND;

type Interruption = 'sentinel' | 'wall' | 'budget' | 'context' | 'cost-check' | 'turn-over';

/** These are no fault of the agent's. A turn that was cut short on an estimate may prove to have cost less. */
const EXCUSED: Watched<Interruption>['endedBy'][] = ['halt', 'context', 'cost-check', 'budget'];

/** A new commit with a clean tree: the half of a seam that can be seen without running the gates. */
export function hasNewCleanCommit({ checkout, state, baseline }: Job): boolean {
  if (!checkout || checkout.head() === state.turnCommit) return false;
  return agentsFiles(checkout, baseline.files)?.length === 0;
}

/** Reads the agent's output, keeps the state up with it, and says when to cut the turn short. */
export class TurnWatcher implements Watcher<Interruption> {
  readonly since = Date.now();
  readonly progress: Progress;
  private dialogue?: Dialogue;
  private readonly log = new AgentLog((text) => this.job.echo(text));
  private readonly shown = new Tail(4 * MAX_EVIDENCE_CHARACTERS);
  private lastShown = '';
  private savedReading = '';
  private sentinelAt?: Instant;
  private toolsSeen = 0;
  /** Decided between two tool calls. */
  private due?: Interruption;
  private transcript?: string;
  private transcriptSize = 0;
  private readonly meter?: SubagentMeter;
  /** What the subagents of a resumed session had used before this turn. */
  private readonly earlierSubagentUsd: number;
  private subagentsReadAt: Instant = 0;

  constructor(
    private readonly job: Job,
    private readonly resumed: boolean,
  ) {
    const { adapter, env, settings, state } = job;
    this.progress = new Progress(settings);
    this.meter = settings.prices && adapter.meterSubagents?.(env, settings.prices);
    this.earlierSubagentUsd = (state.session && this.meter?.(state.session.id)) ?? 0;
  }

  /** The agent's standard input: the prompt, or the runner's side of a dialogue that gives it. */
  async input(prompt: string): Promise<Program['input']> {
    const { job, progress } = this;
    this.dialogue = await job.adapter.converse?.({
      prompt,
      progress,
      session: job.state.session?.id,
      show: (text) => this.show(text),
      warn: (text) => job.warn(text),
    });
    return this.dialogue?.input ?? prompt;
  }

  /** An agent may print a million lines, so this writes nothing. */
  onLine(line: string, stream: Stream): boolean {
    if (stream === 'stderr' || !this.dialogue?.hear(line)) {
      for (const text of this.job.adapter.read(line, stream, this.progress, Date.now()))
        this.show(text, line);
    }
    const { toolsEnded, tools } = this.progress;
    if (this.due || toolsEnded === this.toolsSeen || tools.size > 0) return false;
    // The last open tool call has just ended: the only moment at which nothing is half done.
    this.toolsSeen = toolsEnded;
    this.due = this.needsNewContext() ? 'context' : this.needsCostCheck() ? 'cost-check' : undefined;
    return this.due !== undefined;
  }

  interrupt(): Interruption | undefined {
    const { job, progress } = this;
    const { sentinelGrace, exitGrace } = job.settings.timings;
    if (job.settings.prices) this.readTranscript();
    if (Date.now() - this.subagentsReadAt >= BETWEEN_SUBAGENT_READS) this.readSubagents();
    this.save();
    this.log.flush();
    if (progress.endedAt !== undefined)
      return Date.now() - progress.endedAt > exitGrace ? 'turn-over' : undefined;
    if (job.folder.sentinel()) {
      this.sentinelAt ??= Date.now();
      return Date.now() - this.sentinelAt > sentinelGrace ? 'sentinel' : undefined;
    }
    this.sentinelAt = undefined;
    if (progress.wall) return 'wall';
    // Claude Code keeps to the budget itself, and our guess at its prices is too rough to cut a turn short.
    const costIsKnown = progress.cost.reportedUsd !== undefined || this.dialogue !== undefined;
    if (costIsKnown && this.budgetIsSpent(this.spend())) return 'budget';
    return this.due;
  }

  async beforeEnd(): Promise<void> {
    const { cancelGrace, exitGrace } = this.job.settings.timings;
    await this.dialogue?.cancel(this.job.halted() ? cancelGrace : exitGrace);
  }

  activeAt(): Instant {
    const path = this.transcriptPath();
    const changedAt = path && statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    return Math.max(this.progress.waitsUntil ?? 0, changedAt || 0);
  }

  /** `completed`: the agent ended the turn itself, and nothing went wrong. */
  async finish({ exit, endedBy }: Watched<Interruption>): Promise<Turn & { completed: boolean }> {
    const { job, progress } = this;
    await this.dialogue?.close();
    if (!endedBy && !progress.ending && !progress.unresumable)
      progress.wall ??= wallAtExit(exit, progress, Date.now());
    if (endedBy === 'stall') progress.wall ??= wallInOutput(String(progress.plainOutput), false, Date.now());
    const { wall } = progress;
    this.readTranscript();
    this.readSubagents();
    this.save();
    this.log.flush({ ended: true });
    const cramped = bandOf(this.fill(progress.firstTokens)) === 'full';
    job.update({
      turn: undefined,
      spend: this.spend(exit.signal === null),
      lastMessage: job.scrub(progress.lastMessage).trim() || job.state.lastMessage,
      ...(!this.resumed && { crampedSessions: cramped ? job.state.crampedSessions + 1 : 0 }),
    });
    // With no session to resume, the next report counts from nothing.
    if (!job.state.session) job.dropSession();

    const stalled = `stalled: it showed no activity for ${duration(job.settings.stallMs)}`;
    const ended = `${job.scrub(progress.ending ?? describeExit(exit))} before it created DONE`;
    const failed = progress.failed ?? exit.code !== 0;
    return {
      lasted: Date.now() - this.since,
      failed,
      completed: !failed && !wall && (endedBy === undefined || endedBy === 'turn-over'),
      ending: `The agent ${endedBy === 'stall' ? stalled : ended}.`,
      output: job.scrub(String(this.shown)).slice(-MAX_EVIDENCE_CHARACTERS),
      excused: EXCUSED.includes(endedBy),
      wall: wall && {
        ...wall,
        evidence: job.scrub(wall.evidence),
        keys: describeKeys(job.settings.agent, job.run.keys, wall),
      },
      budgetSpent: progress.budgetSpent === true || this.budgetIsSpent(job.state.spend),
      unresumable: this.resumed && progress.unresumable,
    };
  }

  /** An error is often reported twice: as it happens, and as the turn's result. Plain lines may repeat. */
  private show(text: string, line?: string): void {
    if (!text || (text !== line && text === this.lastShown)) return;
    this.lastShown = text;
    this.log.add(text);
    this.shown.addLine(text);
  }

  private needsCostCheck(): boolean {
    const { settings, state } = this.job;
    const { session, toolsEnded, cost } = this.progress;
    if (!this.dialogue || !session || settings.budgetUsd === undefined) return false;
    const { usd, partial } = costOf(state.spend);
    const neverTells = partial && usd === 0;
    return toolsEnded >= CALLS_A_COST_CHECK && !cost.reportedUsd && !cost.estimatedUsd && !neverTells;
  }

  private needsNewContext(): boolean {
    const { job, progress } = this;
    // A new session would lose the workflow's journal.
    if (job.settings.mode === 'workflow') return false;
    this.readTranscript();
    const band = bandOf(this.fill(progress.tokens) ?? job.state.context);
    return band === 'full' || (band === 'high' && progress.subagents.size === 0 && hasNewCleanCommit(job));
  }

  private transcriptPath(): string | undefined {
    const { adapter, env, state } = this.job;
    const session = this.progress.session ?? state.session?.id;
    return (this.transcript ??= session && adapter.transcripts?.find(env, session));
  }

  private readTranscript(): void {
    const { adapter } = this.job;
    const path = adapter.readTranscript && this.transcriptPath();
    const size = path && statSync(path, { throwIfNoEntry: false })?.size;
    if (!size || size === this.transcriptSize) return;
    this.transcriptSize = size;
    adapter.readTranscript?.(lastLinesOf(path), this.progress);
  }

  private readSubagents(): void {
    const { session, cost } = this.progress;
    if (!this.meter || !session) return;
    this.subagentsReadAt = Date.now();
    cost.subagentUsd = Math.max(0, this.meter(session) - this.earlierSubagentUsd);
  }

  private save(): void {
    const { job, progress } = this;
    const { session, model, window, tokens, cost } = progress;
    // Most output changes nothing that the state holds.
    const reading = [
      session,
      model,
      window,
      tokens,
      cost.reportedUsd,
      cost.estimatedUsd,
      cost.subagentUsd,
    ].join();
    if (reading === this.savedReading) return;
    this.savedReading = reading;
    job.update({
      turn: { since: this.since, usd: Math.max(0, costOf(this.spend()).usd - costOf(job.state.spend).usd) },
      context: this.fill(tokens) ?? job.state.context,
      ...(session && { session: { agent: job.settings.agent, id: session } }),
      ...(model && { model }),
      ...(window && { windows: { ...job.state.windows, [model ?? job.settings.agent]: window } }),
    });
  }

  private fill(tokens: number | undefined): number | undefined {
    const { settings, state, adapter } = this.job;
    const { model = settings.agent, window: reported } = this.progress;
    const window = settings.contextWindow ?? reported ?? state.windows[model] ?? adapter.windowOf?.(model);
    return tokens === undefined || !window ? undefined : tokens / window;
  }

  private spend(saved = true): Spend {
    const { job, progress } = this;
    // A launch that was turned away before its first request cost nothing, and leaves no gap.
    const turnedAway = (progress.wall ?? progress.unresumable) && !progress.agentSpoke();
    if (turnedAway && progress.cost.reportedUsd === undefined) return job.state.spend;
    return afterTurn(job.state.spend, { ...progress.cost, saved });
  }

  private budgetIsSpent(spend: Spend): boolean {
    return remaining(spend, this.job.settings.budgetUsd) === 0;
  }
}
