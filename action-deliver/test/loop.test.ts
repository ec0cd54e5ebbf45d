/** The built poll, compose, goal and deliver, one after the other, with a shell script for an agent. */
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Simulator, type Dispatch, type PullRequest, type Repository } from '@agent-board/simulator';
import type { FinishedAction } from '../../packages/action-kit/test/built.js';
import { Jobs } from '../../packages/action-kit/test/jobs.js';
import { block } from '../../packages/core/test/review/builders.js';
import { Clone } from '../../packages/simulator/test/clone.js';

const BOT = 'acme-bot';
const SETTINGS_PATH = '.github/agent-board/agent-board.json';
const SETTINGS = { operator: 'operator', bot: BOT, dispatchWorkflow: 'agent.yml' };
const SLOW = 240_000;
const COMMIT = 'git add --all && git -c user.name=Agent -c user.email=agent@example.com commit --quiet';
const FIXES = `echo fixed > app.txt && ${COMMIT} -m 'Fix the app' && echo 'It works now.' > .supervisor/result.md && touch .supervisor/DONE`;

let sim: Simulator;
let repo: Repository;
let botToken: string;
let jobs: Jobs;

beforeEach(async () => {
  sim = new Simulator({ realTime: true });
  await sim.listen();
  botToken = sim.token(BOT);
  repo = sim.repository('acme/app', { git: true }).file(SETTINGS_PATH, JSON.stringify(SETTINGS));
  jobs = new Jobs(sim, repo, botToken).withRunWorkflow('agent.yml');
});
afterEach(() => sim.close());

async function poll(): Promise<Record<string, string>> {
  return (await jobs.poll()).outputs;
}

/** Plays the newest dispatch, and gives its deliver step. */
async function agentRun(command: string, meanwhile?: () => unknown): Promise<FinishedAction> {
  return (await jobs.agentRun(repo.dispatches.at(-1) as Dispatch, { command, meanwhile })).delivered;
}

function redPullRequest(): PullRequest {
  return repo
    .pullRequest({ author: BOT, fork: true, files: { 'app.txt': 'broken\n' } })
    .check('ci', 'failure');
}

async function onMain(path: string): Promise<string> {
  return (await Clone.of(sim, repo)).git('show', `HEAD:${path}`);
}

test(
  'a red pull request gets a round, is fixed, and merges once it is approved',
  async () => {
    const pr = redPullRequest();
    expect(await poll()).toMatchObject({ started: '1' });

    const delivered = await agentRun(FIXES);
    expect(delivered).toMatchObject({ exitCode: 0, outputs: { outcome: 'pushed', url: pr.url } });
    expect(delivered.stdout.replace(/^::add-mask::.*$/gm, '') + delivered.summary).not.toContain(botToken);
    expect(pr.head.message).toBe('Fix the app');

    pr.check('ci');
    expect(await poll()).toMatchObject({ merged: '0', started: '0' });
    pr.approve('operator');
    expect(await poll()).toMatchObject({ merged: '1' });
    expect(await onMain('app.txt')).toBe('fixed');
  },
  SLOW,
);

test(
  'a blocker is found, fixed and cleared before anyone is asked',
  async () => {
    repo.file(SETTINGS_PATH, JSON.stringify({ ...SETTINGS, review: {}, requestReviews: true }));
    const pr = repo.pullRequest({ author: BOT, fork: true, files: { 'app.txt': 'broken\n' } }).check('ci');
    const answers = (answer: string) =>
      `printf '%s' '${answer}' > .supervisor/result.md && touch .supervisor/DONE`;
    await poll();

    // It finds no file of the head, and its first answer has no block.
    const blocker = { id: '1', severity: 'blocker', path: 'app.txt', line: 1, text: 'It is broken.' };
    const isSentBack = "grep -q 'has no whole agent-board-review block'";
    const found = await agentRun(
      `test ! -e app.txt && if ${isSentBack}; then ${answers(block([blocker]))}; else ${answers('Broken.')}; fi`,
    );
    expect([found.outputs.outcome, pr.threads.length]).toEqual(['answered', 1]);

    await poll();
    await agentRun(`grep -q 'It is broken' && ${FIXES}`);
    pr.check('ci');
    await poll();
    await agentRun(`grep -q '^+fixed' && ${answers(block([], ['1']))}`);
    expect([pr.threads[0].resolved, pr.reviewRequests]).toEqual([true, []]);

    expect(await poll()).toMatchObject({ merged: '0', started: '0', 'needs-human': '0' });
    expect(pr.reviewRequests).toHaveLength(1);
  },
  SLOW,
);

test(
  'an issue becomes a draft, is continued, and merges',
  async () => {
    const issue = repo.issue({ title: 'Greet people', body: 'Say ahoy.' });
    const inputs = {
      kind: 'implement',
      repo: repo.fullName,
      item: String(issue.number),
      task: 'Implement it.',
    };
    repo.workflow('agent.yml').dispatch(sim.user('operator'), 'main', inputs);

    const notes = "printf '## Done\\nthe word\\n## Left\\nthe name\\n' > .supervisor/checkpoint.md";
    const first = await agentRun(`grep -o ahoy > greeting.txt && ${COMMIT} -m Greet && ${notes}; exit 1`);
    const pr = repo.pullRequests[0] as PullRequest;
    expect([first.outputs.outcome, pr.draft]).toEqual(['opened', true]);

    expect(await poll()).toMatchObject({ started: '1' });
    const knowsItsJob =
      'task=$(cat) && echo "$task" | grep -q "Left: the name" && echo "$task" | grep -q "Say ahoy"';
    const second = await agentRun(
      `${knowsItsJob} && printf 'ahoy\\nfriend\\n' > greeting.txt && touch .supervisor/DONE`,
    );
    expect([second.outputs.outcome, pr.draft, pr.title]).toEqual(['pushed', false, 'Greet people']);
    expect(pr.body).not.toContain('checkpoint');

    pr.check('ci').approve('operator');
    expect(await poll()).toMatchObject({ merged: '1', 'needs-human': '0' });
    expect([issue.state, await onMain('greeting.txt')]).toEqual(['closed', 'ahoy\nfriend']);
  },
  SLOW,
);

test(
  'a head that moved meanwhile is not overwritten',
  async () => {
    const pr = redPullRequest();
    await poll();

    const delivered = await agentRun(FIXES, () => pr.push({ by: 'operator', message: 'Fix it by hand' }));
    expect(delivered).toMatchObject({ exitCode: 0, outputs: { outcome: 'refused', rule: 'head-moved' } });
    expect(delivered.warnings.join()).toContain('its head moved');
    expect(pr.head.message).toBe('Fix it by hand');
    expect(sim.requestsTo('git/push')).toEqual([]);
  },
  SLOW,
);

test(
  'a change to a workflow fails the run, and the poll calls a person',
  async () => {
    const pr = redPullRequest();
    await poll();

    const delivered = await agentRun(`mkdir .github/workflows && touch .github/workflows/ci.yml && ${FIXES}`);
    expect(delivered).toMatchObject({ exitCode: 1, outputs: { rule: 'protected-path' } });
    expect(await poll()).toMatchObject({ 'needs-human': '1' });
    expect(pr.commits).toHaveLength(1);
  },
  SLOW,
);

test(
  'an inline comment gets a round, a push and a reply in its thread',
  async () => {
    const settings = { operator: 'operator', bot: BOT, dispatchWorkflow: 'agent.yml', feedback: {} };
    repo.file('.github/agent-board/agent-board.json', JSON.stringify(settings));
    const pr = repo.pullRequest({ author: BOT, fork: true, files: { 'app.txt': 'broken\n' } }).check('ci');
    const thread = pr.thread('dev', 'This says broken.', { path: 'app.txt' });
    expect(await poll()).toMatchObject({ started: '1' });

    const url = /^Thread (\S+)/m.exec(repo.dispatches[0].inputs.task)?.[1];
    const block = JSON.stringify({ replies: [{ thread: url, text: 'It says fixed now.' }] });
    const replies = `printf '%s\\n' '\`\`\`agent-board-replies' '${block}' '\`\`\`' >> .supervisor/result.md`;
    expect(await agentRun(`${FIXES} && ${replies}`)).toMatchObject({
      exitCode: 0,
      outputs: { outcome: 'pushed' },
    });
    expect(thread.comments.map(({ body }) => body)).toEqual([
      'This says broken.',
      expect.stringContaining('It says fixed now.'),
    ]);

    pr.check('ci');
    expect(await poll()).toMatchObject({ merged: '0', started: '0' });
  },
  SLOW,
);

/** An agent whose nth turn answers with the nth plan, and says what it was told of the last. */
function planner(...plans: object[][]): string {
  const turns = plans.map((steps, turn) => `${turn + 1}) plan='${JSON.stringify({ steps })}';;`);
  return [
    'told=$(grep -o "cannot be used.*")',
    'echo >> .supervisor/turns',
    `case $(($(wc -l < .supervisor/turns))) in ${turns.join(' ')} esac`,
    `printf '%s\\n' "$told" '\`\`\`agent-board-steps' "$plan" '\`\`\`' > .supervisor/result.md`,
    'touch .supervisor/DONE',
  ].join('; ');
}

test(
  'an invalid plan goes back to its agent once, and a mended one is made on /bot go',
  async () => {
    const settings = {
      operator: 'operator',
      bot: BOT,
      dispatchWorkflow: 'agent.yml',
      backlog: {},
      commands: true,
    };
    repo.file('.github/agent-board/agent-board.json', JSON.stringify(settings));
    const valid = [{ id: 'a', title: 'Store it', body: 'Add the table.' }];
    const circle = [{ ...valid[0], after: ['a'] }];
    const issue = repo.issue({ author: 'dev' });
    issue.comment('dev', '/bot plan');
    expect(await poll()).toMatchObject({ started: '1' });
    await agentRun(planner(circle, circle, valid));
    expect(issue.comments.at(-1)?.body).toMatch(/^The answer has .* forms a circle/);

    issue.comment('dev', '/bot plan');
    expect(await poll()).toMatchObject({ started: '1' });
    expect(await agentRun(planner(circle, valid))).toMatchObject({
      exitCode: 0,
      outputs: { outcome: 'answered' },
    });
    expect(issue.comments.at(-1)?.body).toMatch(/1\. Store it[^]*> cannot be used.*forms a circle/);

    issue.comment('dev', '/bot go');
    expect(await poll()).toMatchObject({ started: '1' });
    expect(issue.subIssues.map(({ title }) => title)).toEqual(['Store it']);
    expect(repo.dispatches.map(({ inputs }) => inputs.kind)).toEqual(['plan', 'plan', 'implement']);
  },
  SLOW,
);
