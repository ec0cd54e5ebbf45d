import { HOUR, Project, Simulator } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { connect } from '../../src/github/client/client.js';
import { readProjectBoard } from '../../src/github/projects/items.js';
import {
  createStatusUpdate,
  readNewestStatusUpdate,
  readProject,
} from '../../src/github/projects/projects.js';

function scene() {
  const sim = new Simulator();
  const project = new Project(sim, 'acme', { fields: { Priority: ['P1', 'P0'], Run: 'text' } });
  return { sim, project, repo: sim.repository('acme/app'), ...connect(sim.connection('acme-bot')) };
}

test('a project is found by its URL, a view of it or its node id, with options in the order of the board', async () => {
  const { github, project } = scene();
  for (const name of [project.url, `${project.url}/views/2`, project.nodeId]) {
    const { id, fields } = await readProject(github, name);
    expect(id).toBe(project.nodeId);
    expect(fields).toContainEqual({ name: 'Priority', type: 'SINGLE_SELECT', options: ['P1', 'P0'] });
  }
});

test('a project that the token cannot see is refused with the likely cause', async () => {
  const { sim, project, repo, github } = scene();
  const workflows = connect(sim.connection('github-actions[bot]')).github;
  await expect(readProject(workflows, project.url)).rejects.toThrow("a workflow's own token sees no project");
  await expect(readProject(github, repo.nodeId)).rejects.toThrow('sees no project');
});

test('items come with their content, values and linked pull requests; drafts and hidden ones with none', async () => {
  const { sim, github, project, repo } = scene();
  const issue = repo.issue({ labels: ['bug'] });
  const pr = repo.pullRequest({ closes: [issue], draft: true }).requestReview('operator');
  project.add(issue, { Status: 'Todo', Run: 'soon' });
  project.add(pr);
  project.add('An idea');
  project.add(sim.repository('acme/vault', { private: true, defaultRole: 'none' }).issue());
  project.add(repo.issue()).archive();

  expect((await readProjectBoard(github, project.url)).items).toMatchObject([
    {
      content: { kind: 'issue', repository: 'acme/app', number: 1, state: 'open', labels: ['bug'] },
      values: { Status: 'Todo', Run: 'soon' },
      linked: [{ repository: 'acme/app', number: 2, state: 'open' }],
      unread: [],
    },
    { kind: 'pull-request', content: { isDraft: true, reviewers: ['operator'] } },
    { kind: 'draft', content: null },
    { kind: 'redacted', content: null },
  ]);
});

test('a list that is longer than the query reads is named as unread', async () => {
  const { github, project, repo } = scene();
  project.add(repo.issue({ labels: Array.from({ length: 51 }, (_, index) => `label-${index}`) }));
  expect((await readProjectBoard(github, project.url)).items[0]?.unread).toEqual(['labels']);
});

test('a long board is read whole, in smaller pages if GitHub finds full ones too heavy', async () => {
  const { sim, github, project, repo } = scene();
  for (let count = 0; count < 120; count++) project.add(repo.issue());
  expect((await readProjectBoard(github, project.url)).items).toHaveLength(120);
  expect(github.meter.cost).toEqual({ requests: 3, points: 9 });

  sim.faults.tooHeavy(10_000, { count: 'nodes' });
  expect((await readProjectBoard(github, project.url)).items).toHaveLength(120);
});

test('a status update is posted, and is then the newest', async () => {
  const { sim, github, writer, project } = scene();
  expect(await readNewestStatusUpdate(github, project.nodeId)).toBeNull();
  project.statusUpdate('Earlier.', { at: sim.clock.ago(HOUR) });

  await createStatusUpdate(writer, project.nodeId, { status: 'at-risk', body: 'Slow.' });
  expect(project.statusUpdates.at(-1)?.status).toBe('AT_RISK');
  expect(await readNewestStatusUpdate(github, project.nodeId)).toMatchObject({
    body: 'Slow.',
    author: 'acme-bot',
  });
});
