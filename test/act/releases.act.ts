/** What users hold of a release: the callers that the first one wrote, and a caller that is pinned to a commit. */
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_ROOT } from '@agent-board/action-kit/test/built';
import { HOUR } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { Scratch } from '../../scripts/test/scratch.js';
import { WORKFLOWS } from '../../scripts/workflows.js';
import type { Runner } from './runner.js';
import { AGENT, ended, POLL, project, sim, SUPERVISOR, writers } from './scene.js';

const RUN = 'agent-board-run.yml';

/** A repository with the .github/ that `init` wrote in version 1.0.0. */
function setUpByV1(name: string, sample: 'home' | 'followed'): Runner {
  const folder = `test/workflows/v1/${sample}`;
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.includes('.'),
  );
  const files = paths.map((path) => [`.github/${path}`, readFileSync(join(folder, path), 'utf8')]);
  const app = project(name).commit(Object.fromEntries(files));
  writeFileSync(join(app.programs, 'scripted-agent'), `#!/bin/sh\n${AGENT}`, { mode: 0o755 });
  app.variables.AGENT_BOARD_APPLY = 'true';
  return app;
}

test('the callers of version 1.0.0 run unchanged: a fix, its merge, the supervisor, the probe and the wake', async () => {
  const app = setUpByV1('acme/app', 'home');
  const api = setUpByV1('acme/api', 'followed');
  app.secrets.AGENT_BOARD_TOKEN = sim.token('operator');
  api.secrets.AGENT_BOARD_WAKE_TOKEN = sim.token('waker', { permissions: { actions: 'write' } });
  const log = app.repo.issue({ title: 'Supervisor', locked: true });
  const pr = app.repo
    .pullRequest({ author: 'operator', branch: 'claude/answer', files: { 'answer.txt': '41\n' } })
    .check('ci', 'failure');
  const { dispatches } = app.repo;

  await api.play('agent-board-wake.yml', 'workflow_run', ended('CI'));
  await app.playDispatch(dispatches[0]);
  await app.playDispatch(dispatches[1]);
  expect(pr.head.tree.get('answer.txt')?.toString()).toBe('42\n');

  pr.check('ci').review('operator', 'COMMENTED', { body: '/approve' });
  await app.play(POLL, 'workflow_run', ended('CI'));
  expect(pr.merged).toBe(true);

  app.repo.run({ workflow: 'deploy.yml', outcome: 'in_progress', at: sim.clock.now() - 9 * HOUR });
  await app.play(SUPERVISOR, 'schedule');
  await app.play('agent-board-probe.yml', 'schedule');
  expect(log.comments.at(-1)?.body).toContain('I looked at the fleet.');
  expect([dispatches.map(({ workflow }) => workflow), writers()]).toEqual([
    [POLL, RUN],
    ['waker', 'operator'],
  ]);
});

test('a release passes the linters with no exception for tags, and runs where only commits can be fetched', async () => {
  const scratch = new Scratch();
  cpSync(BUILT_ROOT, scratch.root, { recursive: true });
  scratch.commit();
  const [release = ''] = /\b[\da-f]{40}\b/.exec(scratch.release()) ?? [];
  const commits = scratch.git('rev-list', `HEAD..${release}`).split('\n');
  const folderOf = (commit: string): string => join(scratch.home, commit);
  for (const commit of commits) scratch.git('worktree', 'add', '--detach', folderOf(commit), commit);

  // With no settings, zizmor wants a commit for every action.
  const lint = { cwd: folderOf(release), stdio: 'inherit' } as const;
  execFileSync('actionlint', [], lint);
  execFileSync('zizmor', ['--offline', '--quiet', '--no-config', WORKFLOWS], lint);

  const app = setUpByV1('acme/app', 'home');
  app.secrets.AGENT_BOARD_TOKEN = sim.token('operator');
  app.refs = Object.fromEntries(commits.map((commit) => [commit, folderOf(commit)]));
  const caller = `${WORKFLOWS}/${RUN}`;
  app.commit({ [caller]: app.read(caller).replace(/@v\d+$/m, `@${release}`) });
  const issue = app.repo.issue({ author: 'operator' });
  const inputs = { kind: 'implement', repo: 'acme/app', item: String(issue.number) };
  app.commit({ 'answer.txt': '41\n' });

  await app.play(RUN, 'workflow_dispatch', { inputs });

  expect(app.repo.pullRequests.map(({ head }) => head.tree.get('answer.txt')?.toString())).toEqual(['42\n']);
});
