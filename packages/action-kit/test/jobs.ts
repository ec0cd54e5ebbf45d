/** The jobs of the poll's and the run's workflows, played with the built actions and real git. */
import { deepEqual } from 'node:assert/strict';
import {
  ACTIONS_BOT,
  type Clock,
  type Dispatch,
  type Repository,
  type Run,
  type Simulator,
} from '@agent-board/simulator';
import { Clone } from '../../simulator/test/clone.js';
import { runBuiltAction, type ActionOptions, type FinishedAction } from './built.js';

const READ_ONLY = { contents: 'read', issues: 'read', pull_requests: 'read', actions: 'read' } as const;

const preload = (file: string): string => `--import=${new URL(file, import.meta.url).href}`;

/** With these variables a step does not pause between its writes. */
export const UNSPACED = { NODE_OPTIONS: preload('unspaced.js') };

/** The `run-name` of the run workflow that `init` writes. */
export function runName({ kind = '', repo = '', item = '', pool }: Dispatch['inputs']): string {
  return `${kind} ${repo}#${item}${pool ? ` (${pool})` : ''}`;
}

export interface AgentRun {
  composed: FinishedAction;
  goal: FinishedAction;
  delivered: FinishedAction;
}

interface AgentOptions {
  /** In place of the pool's. */
  command?: string;
  env?: ActionOptions['env'];
}

interface AgentRunOptions extends AgentOptions {
  /** Happens while the agent works. */
  meanwhile?: () => unknown;
}

export class Jobs {
  private readToken?: string;

  /** `home` has the settings and the workflows. `env` is added to the steps that write. */
  constructor(
    private readonly sim: Simulator,
    private readonly home: Repository,
    private readonly botToken: string,
    private readonly env: ActionOptions['env'] = {},
  ) {}

  /** Declares the workflow that the settings name as `dispatchWorkflow`. */
  withRunWorkflow(file: string): this {
    this.home.workflow(file, { inputs: ['task', 'repo', 'item', 'kind', 'pool'], runName });
    return this;
  }

  /** The token of compose and of the agent's checkout. Without one, only public repositories can be checked out. */
  withReadToken(token: string): this {
    this.readToken = token;
    return this;
  }

  async poll(run = this.home.run({ workflow: 'poll.yml', event: 'schedule' })): Promise<FinishedAction> {
    const polled = await this.write('poll', run);
    deepEqual(polled.errors, []);
    return polled;
  }

  /** The three jobs of a run, one after the other. */
  async agentRun(dispatch: Dispatch, { meanwhile, ...agent }: AgentRunOptions = {}): Promise<AgentRun> {
    const composed = await this.compose(dispatch);
    deepEqual(composed.errors, []);
    const goal = await this.agent(dispatch, composed, agent);
    await meanwhile?.();
    const delivered = await this.deliver(dispatch, composed, goal);
    dispatch.run.finish(conclusionOf({ goal, delivered }));
    return { composed, goal, delivered };
  }

  compose({ run, inputs: { kind, repo, item, task, pool } }: Dispatch): Promise<FinishedAction> {
    return this.step('compose', run.start(), {
      inputs: { kind, repo, item, task, pool, token: this.readToken },
    });
  }

  async agent(
    { run }: Dispatch,
    { outputs }: FinishedAction,
    { command, env }: AgentOptions = {},
  ): Promise<FinishedAction> {
    const repository = this.sim.repository(outputs['head-repo'] ?? '');
    const { folder } = await Clone.of(this.sim, repository, {
      at: outputs.checkout || outputs.head,
      token: this.readToken,
    });
    const pool = { agent: outputs.agent, command: outputs.command, 'budget-usd': outputs['budget-usd'] };
    const goal = await this.step('goal', run, {
      inputs: { task: outputs.task, ...(command ? { command } : pool), 'max-restarts': 0 },
      cwd: folder,
      env,
    });
    deepEqual(goal.errors, []);
    return goal;
  }

  deliver(
    { run, inputs }: Dispatch,
    composed: FinishedAction,
    goal: FinishedAction,
  ): Promise<FinishedAction> {
    const { kind, repo, item } = inputs;
    const result = { head: composed.outputs.head, 'result-dir': goal.outputs['result-dir'] };
    return this.write('deliver', run, { kind, repo, item, ...result });
  }

  private write(name: string, run: Run, inputs: ActionOptions['inputs'] = {}): Promise<FinishedAction> {
    return this.step(name, run, { inputs: { ...inputs, token: this.botToken, apply: true }, env: this.env });
  }

  private step(name: string, run: Run, options: ActionOptions): Promise<FinishedAction> {
    const GITHUB_TOKEN = this.sim.token(ACTIONS_BOT, { permissions: READ_ONLY });
    const runner = { ...this.sim.runnerEnvironment(run, name), ...timeVariables(this.sim.clock, name) };
    return runBuiltAction(name, { ...options, env: { ...runner, GITHUB_TOKEN, ...options.env } });
  }
}

/** How the deliver job ends, and with it the run. */
export function conclusionOf({ goal, delivered }: Omit<AgentRun, 'composed'>): 'success' | 'failure' {
  const needsPerson = ['blocked', 'gave-up'].includes(goal.outputs.outcome ?? '');
  return delivered.exitCode === 0 && !needsPerson ? 'success' : 'failure';
}

/** The milliseconds for which a step would have paused, had the clock not stood still. */
export function pausedFor({ stderr }: FinishedAction): number {
  return [...stderr.matchAll(/^paused (\d+)$/gm)].reduce((sum, [, pause]) => sum + Number(pause), 0);
}

/** Where the simulator's clock stands still, so does the step's, and that of its agent's git. */
function timeVariables(clock: Clock, action: string): ActionOptions['env'] {
  if (clock.real) return {};
  const date = new Date(clock.now()).toISOString();
  return {
    NODE_OPTIONS: `${UNSPACED.NODE_OPTIONS} ${preload('stopped-clock.js')}`,
    SIMULATED_NOW: String(clock.now()),
    // The goal runner's pauses wait for a real process.
    SIMULATED_PAUSES: action === 'goal' ? undefined : 'true',
    GIT_AUTHOR_DATE: date,
    GIT_COMMITTER_DATE: date,
  };
}
