import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { Simulator } from '@agent-board/simulator';
import { runBuiltAction, type ActionOptions } from '../../packages/action-kit/test/built.js';
import { median, reported, type Result } from './figure.js';
import { serving } from './step.js';

const STARTS = 21;
const TARGET = { kind: 'fix', repo: 'acme/app', item: 1 };

/** The actions that call GitHub and can do without carried state, with inputs that reach their first request. */
const ACTIONS: Record<string, ActionOptions['inputs']> = {
  poll: { operator: 'operator' },
  compose: { ...TARGET, task: 'Fix it.' },
  execute: {},
  deliver: { ...TARGET, head: 'a'.repeat(40), 'result-dir': '.' },
};

export async function startUp(): Promise<Result[]> {
  const sim = new Simulator({ realTime: true });
  const bare: number[] = [];
  const starts = new Map(Object.keys(ACTIONS).map((action) => [action, [] as number[]]));
  await serving(sim, async () => {
    // In turns, so that whatever else the machine does slows all of them alike.
    while (bare.length < STARTS) {
      bare.push(await bareNode());
      for (const [action, times] of starts) times.push(await toFirstRequest(sim, action));
    }
  });
  const figures = [...starts].map(([action, times]) => reported(`\`action-${action}\``, median(times), 'ms'));
  return [
    { work: 'Start to first request', figures: [reported('`node -e 0`', median(bare), 'ms'), ...figures] },
  ];
}

/** As for an action, the time starts once the process exists, which leaves out the cost of forking this one. */
async function bareNode(): Promise<number> {
  const child = spawn(process.execPath, ['-e', '0'], { env: {} });
  const startedAt = performance.now();
  await once(child, 'exit');
  return performance.now() - startedAt;
}

async function toFirstRequest(sim: Simulator, action: string): Promise<number> {
  let started: { child: ChildProcess; at: number } | undefined;
  let milliseconds: number | undefined;
  const stopListening = sim.beforeRequest(() => {
    milliseconds ??= started && performance.now() - started.at;
    started?.child.kill();
  });
  const { stdout, stderr } = await runBuiltAction(action, {
    inputs: { token: sim.token('operator'), ...ACTIONS[action] },
    env: sim.runnerEnvironment(sim.repository('acme/app').run({ workflow: 'bench.yml' })),
    onStart: (child) => (started = { child, at: performance.now() }),
  });
  stopListening();
  if (milliseconds === undefined) throw new Error(`action-${action} made no request:\n${stdout}${stderr}`);
  return milliseconds;
}
