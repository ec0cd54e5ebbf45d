import { Simulator } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { runBuiltAction } from './built.js';

test("a built action finds the shared artifact client, and reads the last run's upload", async () => {
  const sim = new Simulator({ realTime: true });
  const repo = sim.repository('acme/ops');
  repo.file(
    '.github/agent-board/agent-board.json',
    JSON.stringify({ operator: 'operator', bot: 'acme-bot' }),
  );
  const workflows = { pollWorkflow: 'poll.yml', supervisorWorkflow: 'supervisor.yml' };
  repo.file('.github/agent-board/supervisor.json', JSON.stringify(workflows));
  await sim.listen();
  const health = async () => {
    const run = repo.run({ workflow: 'supervisor.yml', event: 'schedule', outcome: 'in_progress' });
    const inputs = { token: sim.connection('acme-bot').token };
    return { run, ...(await runBuiltAction('health', { inputs, env: sim.runnerEnvironment(run) })) };
  };
  try {
    const first = await health();
    expect(first.errors).toEqual([]);
    expect(first.run.artifacts.map(({ name }) => name)).toEqual(['agent-board-health-supervisor']);

    await health();
    expect(sim.requests.filter(({ name }) => name === 'actions/download-artifact')).toHaveLength(1);
  } finally {
    await sim.close();
  }
});
