/** The demo's simulated organization, and the means to run the built actions in it. */
import { resolve } from 'node:path';
import { styleText } from 'node:util';
import { Simulator, type Repository, type Run } from '@agent-board/simulator';
import { runBuiltAction, type FinishedAction } from '../../packages/action-kit/test/built.js';

export const OPERATOR = 'operator';
export const AGENT = 'coder[bot]';
const BOT = 'agent-board[bot]';

export class Stage {
  readonly sim = new Simulator({ realTime: true });
  readonly repo: Repository = this.sim.repository('acme/app');

  constructor() {
    this.repo.workflow('agent-run.yml', {
      inputs: ['task', 'repo', 'item', 'kind', 'pool'],
      runName: ({ kind = '', repo = '', item = '' }) => `${kind} ${repo}#${item}`,
    });
    this.settings('agent-board.json', {
      operator: OPERATOR,
      bot: BOT,
      agents: [AGENT],
      dispatchWorkflow: 'agent-run.yml',
      notify: [OPERATOR],
    });
  }

  settings(name: string, content: object): void {
    this.repo.file(`.github/agent-board/${name}`, JSON.stringify(content));
  }

  /** Runs `steps` as the steps of one run of a workflow. */
  async inRun<T>(workflow: string, steps: (run: Run) => Promise<T>): Promise<T> {
    const run = this.repo.run({ workflow, event: 'schedule', outcome: 'in_progress' });
    const result = await steps(run);
    run.finish();
    return result;
  }

  /** Runs a committed bundle as a runner would, and shows the lines of its log that `shown` picks. */
  async step(
    run: Run,
    action: string,
    inputs: Record<string, string | boolean | undefined>,
    { shown = /./, exitCode = 0 } = {},
  ): Promise<FinishedAction> {
    console.log(styled('cyan', `  uses: org/agent-board/action-${action}@v1`));
    const finished = await runBuiltAction(action, {
      root: resolve(process.env.AGENT_BOARD_TEST_ROOT ?? '.'),
      inputs: { token: this.sim.token(BOT), ...inputs },
      env: this.sim.runnerEnvironment(run),
    });
    const lines = finished.stdout.split('\n').filter((line) => !line.startsWith('::') && shown.test(line));
    for (const line of [...lines, ...finished.errors]) console.log(styled('dim', `    ${line}`));
    if (finished.exitCode !== exitCode) {
      throw new Error(
        `action-${action} exited with ${String(finished.exitCode)}:\n${finished.stdout}${finished.stderr}`,
      );
    }
    return finished;
  }
}

export function chapter(title: string): void {
  console.log(`\n${styled('bold', title)}`);
}

export function tell(...lines: string[]): void {
  for (const line of lines) console.log(`  ${line}`);
}

/** Tells what happened only if it did, so the story cannot run ahead of the facts. */
export function confirm(happened: boolean, line: string): void {
  if (!happened) throw new Error(`The demo expected this, and it is not so: ${line}`);
  console.log(`  ${styled('green', '=>')} ${line}`);
}

function styled(style: 'bold' | 'dim' | 'cyan' | 'green', text: string): string {
  return process.stdout.isTTY && !process.env.NO_COLOR ? styleText(style, text) : text;
}
