import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOUR, type Run } from '@agent-board/simulator';
import { chapter, confirm, OPERATOR, tell, type Stage } from './stage.js';

export async function supervisorStory(stage: Stage): Promise<void> {
  const { repo, sim } = stage;
  const [requests, log] = [repo.issue({ title: 'Requests' }), repo.issue({ title: 'Log' })];
  stage.settings('pools.json', { small: { agent: 'claude', model: 'scripted', budget: '1' } });
  stage.settings('supervisor.json', {
    pollWorkflow: 'poll.yml',
    supervisorWorkflow: 'supervisor.yml',
    sweepHours: 0,
    agent: {
      pool: 'small',
      cooldownHours: 1,
      requests: { repository: repo.fullName, issue: requests.number },
      log: { repository: repo.fullName, issue: log.number },
      tracker: repo.fullName,
      dailyCaps: { create_issue: 2, comment: 1 },
    },
  });

  chapter('3. A health check fails, so the supervisor wakes its agent');
  const hung = repo.run({ workflow: 'deploy.yml', outcome: 'in_progress', at: sim.clock.now() - 9 * HOUR });
  tell('A deployment has been running for nine hours. Finding that takes no model.');
  await stage.inRun('supervisor.yml', async (run) => {
    const health = await stage.step(run, 'health', {}, { shown: /: fail/ });
    const trigger = await stage.step(run, 'trigger', { health: health.outputs.report });
    const { outputs } = await stage.step(run, 'compose', { 'task-file': trigger.outputs['task-file'] });
    confirm(outputs.task?.includes(hung.url) === true, 'The agent is handed a playbook and the evidence.');

    chapter('4. The agent can only ask, and the executor decides');
    tell('The scripted agent asks to put a question to you.');
    const question = {
      action: 'create_issue',
      title: 'Cancel the hung deployment?',
      body: `See ${hung.url}`,
    };
    await execute(stage, run, [question], 0);
    confirm(
      repo.issues.at(-1)?.isAssignedTo(OPERATOR) === true,
      'The question is an issue, assigned to you.',
    );
  });

  chapter('5. The caps hold, whatever the agent asks');
  tell('On a later run it asks for two comments, where your settings allow one a day.');
  const commentOn = (item: number): object => ({
    action: 'comment',
    repository: repo.fullName,
    item,
    body: 'Any news?',
  });
  const targets = [repo.issue(), repo.issue()];
  await stage.inRun('supervisor.yml', (run) =>
    execute(
      stage,
      run,
      targets.map(({ number }) => commentOn(number)),
      1,
    ),
  );
  confirm(
    targets.every(({ comments }) => comments.length === 0) && log.comments.length === 2,
    'The whole batch is refused, and neither comment is posted. Both batches are on the log issue.',
  );
}

async function execute(stage: Stage, run: Run, requests: object[], exitCode: number): Promise<void> {
  const lines = requests.map((request) => JSON.stringify({ type: 'supervisor_action', ...request }));
  const folder = mkdtempSync(join(tmpdir(), 'agent-board-demo-'));
  const answer = join(folder, 'result.md');
  writeFileSync(answer, ['I looked into it.', '```supervisor-actions', ...lines, '```'].join('\n'));
  await stage.step(run, 'execute', { 'result-file': answer, apply: true }, { exitCode });
  rmSync(folder, { recursive: true });
}
