/** GitHub Actions in one repository: starts the workflows that its events and schedules call for, and plays their jobs. */
import { conclusionOf, pausedFor, type Jobs } from '@agent-board/action-kit/test/jobs';
import type { FinishedAction } from '@agent-board/action-kit/test/built';
import {
  SECOND,
  type Conclusion,
  type Dispatch,
  type JobOptions,
  type Repository,
  type RequestRecord,
  type Run,
  type Simulator,
} from '@agent-board/simulator';
import { parse } from 'yaml';
import { reusableWorkflows, WORKFLOWS, type Job, type Workflow } from '../../scripts/workflows.js';
import type { Agent } from './agent.js';
import { Events, type WorkflowEvent } from './events.js';
import { CI, runTests } from './project.js';
import type { Process, Timeline } from './timeline.js';
import { contextsOf, filled, listensTo, nextTick, starts, type Contexts } from './triggers.js';

/** How long things take. A write's time includes the pause that the client leaves after it. */
export const TAKES = { queue: 5 * SECOND, setUp: 10 * SECOND, read: SECOND / 2, write: 2 * SECOND };

/** One run of a built action. */
export interface Step {
  /** `poll` for action-poll. */
  action: string;
  run: Run;
  at: number;
  /** As the simulator recorded them. */
  requests: RequestRecord[];
  finished: FinishedAction;
}

interface Fittings {
  sim: Simulator;
  repository: Repository;
  timeline: Timeline;
  jobs: Jobs;
  agent: Agent;
}

/** A job that a concurrency group may hold back. */
interface Queued {
  run: Run;
  name: string;
  work: Process;
}

export class Runners {
  readonly steps: Step[] = [];
  private readonly workflows = new Map<string, Workflow>();
  /** For each concurrency group that has a job running, the one that waits. */
  private readonly groups = new Map<string, Queued | undefined>();
  private readonly pollJob = reusableWorkflows().find(({ name }) => name === 'poll')?.workflow.jobs.poll;
  private readonly events: Events;
  private dispatched = 0;

  /** The workflows are those on the default branch now. */
  constructor(private readonly world: Fittings) {
    const { repository, timeline } = world;
    for (const [path, bytes] of repository.tip.tree) {
      if (!path.startsWith(WORKFLOWS)) continue;
      const file = path.slice(WORKFLOWS.length + 1);
      const workflow = parse(bytes.toString()) as Workflow;
      this.workflows.set(file, workflow);
      repository.workflow(file, {
        name: workflow.name,
        inputs: workflow.on.workflow_dispatch?.inputs,
        runName: (inputs) => filled(workflow['run-name'] ?? workflow.name, { inputs }),
      });
      timeline.start(this.schedule(file, workflow));
    }
    this.events = new Events(repository);
  }

  /** Starts the runs for all that has happened. A run that is skipped ends at once, which is an event too. */
  wake(): void {
    const { dispatches } = this.world.repository;
    for (const dispatch of dispatches.slice(this.dispatched))
      this.world.timeline.start(this.agentRun(dispatch), TAKES.queue);
    this.dispatched = dispatches.length;

    for (let events = this.events.take(); events.length > 0; events = this.events.take()) {
      for (const event of events)
        for (const [file, workflow] of this.workflows)
          if (listensTo(workflow, event)) this.startRun(file, workflow, event);
    }
  }

  private *schedule(file: string, workflow: Workflow): Process {
    const { now } = this.world.sim.clock;
    for (let tick = nextTick(workflow, now()); tick; tick = nextTick(workflow, now())) {
      yield tick - now();
      this.startRun(file, workflow, { name: 'schedule', payload: {} });
    }
  }

  private startRun(file: string, workflow: Workflow, event: WorkflowEvent): void {
    const contexts = contextsOf(workflow, event);
    const title = filled(workflow['run-name'] ?? '', contexts).trim() || undefined;
    const { name, commit, actor } = event;
    const run = this.world.repository.run({ workflow: file, event: name, commit, by: actor, title });
    for (const [id, job] of Object.entries(workflow.jobs)) {
      if (starts(job, contexts)) this.startJob(run, id, job, contexts);
      else run.job(id, 'skipped');
    }
  }

  private startJob(run: Run, id: string, { uses }: Job, contexts: Contexts): void {
    const { timeline, jobs } = this.world;
    if (uses === undefined) {
      run.job(id, 'queued');
      return timeline.start(run.workflow.name === CI ? runTests(run, id) : this.script(run, id), TAKES.queue);
    }
    if (!uses.includes('/poll.yml@')) throw new Error(`${uses} is not modelled.`);

    const name = `${id} / poll (1)`;
    const group = filled(this.pollJob?.concurrency ?? String(run.id), { ...contexts, matrix: { shard: 1 } });
    const queued = { run, name, work: this.pass(run, name, () => jobs.poll(run)) };
    run.job(name, 'queued');
    if (!this.groups.has(group)) return this.enter(group, queued);
    // A newcomer replaces the job that waits, which never gets a runner.
    this.groups.get(group)?.run.finish('cancelled', { seconds: 0, steps: [] });
    this.groups.set(group, queued);
  }

  private enter(group: string, { work }: Queued): void {
    const { groups } = this;
    const enterNext = (next: Queued): void => this.enter(group, next);
    async function* holding(): Process {
      yield* work;
      const next = groups.get(group);
      if (next) enterNext(next);
      else groups.delete(group);
    }
    groups.set(group, undefined);
    this.world.timeline.start(holding(), TAKES.queue);
  }

  private *script(run: Run, name: string): Process {
    run.job(name, 'in_progress');
    yield TAKES.setUp;
    endJob(run, name, 'success');
  }

  private async *pass(run: Run, name: string, poll: () => Promise<FinishedAction>): Process {
    yield* this.action('poll', run, name, poll);
    endJob(run, name, 'success');
  }

  /** The jobs of agent-run.yml. Each is listed before the last ends, so that the run does not seem to be over. */
  private async *agentRun(dispatch: Dispatch): Process {
    const { jobs, agent } = this.world;
    const { run } = dispatch;
    const [compose, work, deliver] = ['run / compose', 'run / agent / agent', 'run / deliver'];

    const composed = yield* this.action('compose', run, compose, () => jobs.compose(dispatch));
    const isRefused = composed.exitCode !== 0;
    run.job(work, isRefused ? 'skipped' : 'queued');
    endJob(run, compose, isRefused ? 'failure' : 'success', { annotations: composed.errors });
    if (isRefused) return;

    yield TAKES.queue;
    const turn = agent.turnFor(dispatch, composed.outputs);
    const goal = yield* this.action('goal', run, work, () => jobs.agent(dispatch, composed, turn));
    yield turn.takes;
    run.job(deliver, 'queued');
    endJob(run, work, 'success');

    yield TAKES.queue;
    const delivered = yield* this.action('deliver', run, deliver, () =>
      jobs.deliver(dispatch, composed, goal),
    );
    endJob(run, deliver, conclusionOf({ goal, delivered }), { annotations: delivered.errors });
  }

  /** Begins a job, and runs its action. That takes effect in an instant, and then its requests and pauses take time. */
  private async *action(
    action: string,
    run: Run,
    job: string,
    step: () => Promise<FinishedAction>,
  ): AsyncGenerator<number, FinishedAction> {
    const { sim } = this.world;
    run.job(job, 'in_progress');
    yield TAKES.setUp;
    const before = sim.requests.length;
    const finished = await step();
    const requests = sim.requests.slice(before);
    this.steps.push({ action, run, at: sim.clock.now(), requests, finished });
    yield requests.reduce((sum, { write }) => sum + TAKES[write ? 'write' : 'read'], pausedFor(finished));
    return finished;
  }
}

function endJob(run: Run, name: string, conclusion: Conclusion, options: JobOptions = {}): void {
  const now = run.world.clock.stamp();
  const startedAt = run.jobs.find((job) => job.name === name)?.startedAt ?? now;
  run.job(name, conclusion, { ...options, seconds: (now - startedAt) / SECOND });
}
