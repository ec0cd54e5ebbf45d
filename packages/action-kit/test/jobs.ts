/** The jobs of the poll's and the run's workflows, played with the built actions and real git. */
import { expect } from '@jest/globals';
import {
  ACTIONS_BOT,
  type Dispatch,
  type Repository,
  type Run,
  type Simulator,
} from '@agent-board/simulator';
import { Clone } from '../../simulator/test/clone.js';
import { runBuiltAction, type ActionOptions, type FinishedAction } from './built.js';

const READ_ONLY = { contents: 'read', issues: 'read', pull_requests: 'read', actions: 'read' } as const;

/** The `run-name` of the run workflow that `init` writes. */
export function runName({ kind, repo, item, pool }: Dispatch['inputs']): string {
  return `${kind} ${repo}#${item}${pool ? ` (${pool})` : ''}`;
}

export interface AgentRun {
  composed: FinishedAction;
  goal: FinishedAction;
  delivered: FinishedAction;
}

interface AgentRunOptions {
  /** In place of the pool's. */
  command?: string;
  /** Happens while the agent works. */
  meanwhile?: () => unknown;
}

export class Jobs {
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

  async poll(): Promise<FinishedAction> {
    const polled = await this.write('poll', this.home.run({ workflow: 'poll.yml', event: 'schedule' }));
    expect(polled.errors).toEqual([]);
    return polled;
  }

  async agentRun({ run, inputs }: Dispatch, { command, meanwhile }: AgentRunOptions = {}): Promise<AgentRun> {
    const { kind, repo, item, task, pool } = inputs;
    const composed = await this.step('compose', run.start(), { inputs: { kind, repo, item, task, pool } });
    expect(composed.errors).toEqual([]);
    const { outputs } = composed;

    const { folder } = await Clone.of(this.sim, this.sim.repository(outputs['head-repo']), {
      at: outputs.head,
    });
    const goal = await this.step('goal', run, {
      inputs: { task: outputs.task, command: command ?? outputs.command, 'max-restarts': 0 },
      cwd: folder,
    });
    expect(goal.errors).toEqual([]);
    await meanwhile?.();

    const result = { head: outputs.head, 'result-dir': goal.outputs['result-dir'] };
    const delivered = await this.write('deliver', run, { kind, repo, item, ...result });
    const needsPerson = ['blocked', 'gave-up'].includes(goal.outputs.outcome);
    run.finish(delivered.exitCode === 0 && !needsPerson ? 'success' : 'failure');
    return { composed, goal, delivered };
  }

  private write(name: string, run: Run, inputs: ActionOptions['inputs'] = {}): Promise<FinishedAction> {
    return this.step(name, run, { inputs: { ...inputs, token: this.botToken, apply: true }, env: this.env });
  }

  private step(name: string, run: Run, options: ActionOptions): Promise<FinishedAction> {
    const GITHUB_TOKEN = this.sim.token(ACTIONS_BOT, { permissions: READ_ONLY });
    const env = { ...this.sim.runnerEnvironment(run, name), GITHUB_TOKEN, ...options.env };
    return runBuiltAction(name, { ...options, env });
  }
}
