import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runBuiltCommand } from '@agent-board/action-kit/test/built';
import { load, WITH_SUPERVISOR } from '@agent-board/core/settings/load';
import { workspaceSource } from '@agent-board/core/settings/sources';
import { matchesAny } from '@agent-board/core/text/pattern';
import { beforeEach, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import type { InitReport } from '../src/init/init.js';

let root: string;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'init-'));
  execFileSync('git', ['init', '-q'], { cwd: root });
  execFileSync('git', ['remote', 'add', 'origin', 'git@github.com:acme/app.git'], { cwd: root });
});

function put(path: string, text: string): void {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

async function init(...flags: string[]): Promise<InitReport> {
  const args = ['init', '--json', '--operator', '@operator', ...flags];
  const { stdout, stderr, exitCode } = await runBuiltCommand(args, {}, { cwd: root });
  if (exitCode !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

const read = (path: string): string => readFileSync(join(root, path), 'utf8');
const workflow = (name: string) => parse(read(`.github/workflows/agent-board-${name}.yml`));
const settings = () =>
  load(
    { files: workspaceSource(root), repository: 'acme/app', clock: { now: () => 0 } },
    {},
    WITH_SUPERVISOR,
  );
const names = (report: InitReport): string[] => report.add.map(({ name }) => name);
const workflowsOf = ({ files }: InitReport): string[] =>
  files.flatMap(({ path }) => /agent-board-(\w+)\.yml$/.exec(path)?.[1] ?? []);

test('it says how to give the backlog work, where there is one', async () => {
  expect((await init('--agent', 'copilot')).next.join()).not.toContain('label');
  expect((await init('--agent', 'claude')).next.join()).toContain('gh label create agent');
});

test('a user of claude-code-action gets the starter, in preview, and is asked for one secret', async () => {
  put('.github/workflows/ci.yml', 'name: CI\non: [push, pull_request]');
  put(
    '.github/workflows/claude.yml',
    'on: issue_comment\nx: anthropics/claude-code-action@v1\ny: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}',
  );

  const report = await init();

  expect([workflowsOf(report), names(report), report.warnings]).toEqual([
    ['poll', 'relay', 'run'],
    ['AGENT_BOARD_TOKEN'],
    [],
  ]);
  const { on, jobs } = workflow('poll');
  expect(on.workflow_run.workflows).toEqual(['CI', workflow('relay').name, workflow('run').name]);
  expect(jobs.poll.if).not.toContain('operator');
  expect(jobs.poll.with.apply).toBe("${{ vars.AGENT_BOARD_APPLY == 'true' }}");
  const { config, supervisor, warnings } = await settings();
  expect(warnings).toEqual([]);
  expect(config).toMatchObject({
    bot: 'operator',
    selfApprove: true,
    agents: [{ author: 'claude[bot]' }, { author: 'operator', branches: ['claude/**'] }],
    dispatchWorkflow: 'agent-board-run.yml',
    maxRunsPerDay: 30,
    spend: { dailyUsd: 20 },
    mergeMethod: ['squash', 'rebase', 'merge'],
    distrustEmptyChecks: true,
    review: { rounds: 2 },
    lanes: [{ name: 'docs', review: true, apply: false }],
    notify: ['operator'],
    rerunFlaky: 1,
    waitForBase: true,
    mergeQueue: { tries: 2 },
    rebaseRounds: 1,
    backlog: { label: 'agent' },
    commands: true,
    feedback: {
      from: { writers: true, logins: expect.arrayContaining(['copilot-pull-request-reviewer[bot]']) },
    },
    requestReviews: true,
    keepApprovals: true,
  });
  expect([supervisor.sweepHours, supervisor.agent]).toEqual([0, undefined]);
  expect(matchesAny(workflow('relay').name, config.ignoreChecks)).toBe(true);
  expect(matchesAny('CI', config.ignoreChecks)).toBe(false);
});

test('a user of Copilot gets rounds by mention, and no workflow that runs an agent', async () => {
  put('.github/workflows/copilot-setup-steps.yml', 'on: workflow_dispatch');

  const report = await init();

  expect([workflowsOf(report), names(report)]).toEqual([['poll', 'relay'], ['AGENT_BOARD_TOKEN']]);
  expect(report.warnings).toEqual([expect.stringContaining('No workflow here runs on pull requests')]);
  const { config, pools } = await settings();
  expect([config.agents[0].mention, config.dispatchWorkflow, pools]).toEqual(['@copilot', undefined, {}]);
});

test('a team gets its App, its environment, the supervisor and the probe', async () => {
  const report = await init(
    ...[
      '--bot',
      'app/board',
      '--follow',
      'acme/*',
      '--agent',
      'codex,copilot',
      '--approvers',
      '@acme/owners',
    ],
    ...[
      '--environment',
      'bot',
      '--requests-issue',
      '3',
      '--log-issue',
      '4',
      '--probe',
      'curl -f "$URL" # up?',
    ],
    ...['--setup', 'npm ci', '--gates', 'npm test', '--gates', "grep 'a: b' x"],
  );

  expect(workflowsOf(report)).toEqual(['poll', 'relay', 'run', 'supervisor', 'probe']);
  expect(report.add.map(({ name, environment }) => [name, environment])).toEqual([
    ['AGENT_BOARD_APP_CLIENT_ID', undefined],
    ['AGENT_BOARD_APP_KEY', 'bot'],
    ['AGENT_BOARD_MENTION_TOKEN', 'bot'],
    ['AGENT_BOARD_READ_APP_CLIENT_ID', undefined],
    ['AGENT_BOARD_READ_APP_KEY', undefined],
    ['OPENAI_API_KEY', undefined],
  ]);
  expect(workflow('run').jobs.run.with).toMatchObject({
    setup: 'npm ci',
    gates: "npm test\ngrep 'a: b' x",
    environment: 'bot',
  });
  expect(workflow('probe').jobs.probe.with.command).toBe('curl -f "$URL" # up?');
  const { config, supervisor, warnings, unset } = await settings();
  expect(warnings).toEqual([]);
  // These two need an issue.
  expect(unset.filter((name) => name !== 'nudges' && name !== 'dashboard')).toEqual([]);
  expect(config).toMatchObject({
    bot: 'board[bot]',
    approvers: { teams: ['acme/owners'] },
    operatorAnswers: true,
  });
  expect(supervisor.agent).toMatchObject({
    requests: { issue: 3 },
    log: { issue: 4 },
    pool: 'codex',
    skipUnchangedFailures: 'offenders',
  });
});

test('a followed repository gets only the wake and the relay', async () => {
  const report = await init('--wake', 'acme/fleet', '--ci', 'Build, test');

  expect([report.files.length, workflowsOf(report), names(report)]).toEqual([
    2,
    ['wake', 'relay'],
    ['AGENT_BOARD_WAKE_TOKEN'],
  ]);
  expect(workflow('wake').on.workflow_run.workflows).toEqual(['Build, test', 'agent-board relay']);
  expect(workflow('wake').jobs.wake.with.repository).toBe('acme/fleet');
});

test('CI is what runs on pull requests, by the name that GitHub gives it', async () => {
  const files = {
    'a.yml': 'name: "C++ [fast]"\non: { pull_request: { branches: [main] } }',
    'b.yaml': 'on: push',
    'c.yml': 'name: Branches\non: { push: { branches: ["**"] } }',
    'd.yml': 'name: Deploy\non: { push: { branches: [main] } }',
    'e.yml': 'name: Release\non: { push: { tags: ["v*"] }, schedule: [{ cron: "0 0 * * *" }] }',
    'f.yml': 'name: [broken',
    'agent-board-relay.yml': 'name: agent-board relay\non: pull_request',
  };
  for (const [file, text] of Object.entries(files)) put(`.github/workflows/${file}`, text);

  const { ci, warnings } = await init();

  expect(ci).toEqual(['C++ [fast]', '.github/workflows/b.yaml', 'Branches']);
  expect(workflow('poll').on.workflow_run.workflows[0]).toBe('C\\+\\+ \\[fast\\]');
  expect(warnings).toEqual([expect.stringContaining('f.yml is left out')]);
});

test('it overwrites nothing, and says which file differs', async () => {
  await init();
  put('.github/agent-board/agent-board.json', 'mine');

  const { files } = await init('--supervisor');

  expect(read('.github/agent-board/agent-board.json')).toBe('mine');
  expect(files.filter(({ state }) => state !== 'kept')).toEqual([
    { path: '.github/workflows/agent-board-supervisor.yml', state: 'written' },
    { path: '.github/agent-board/agent-board.json', state: 'differs' },
  ]);
});

test('from a subfolder it writes at the top, and prints the commands that are left', async () => {
  put('src/main.c', '');
  const { stdout } = await runBuiltCommand(
    ['init', '--operator', 'operator'],
    {},
    { cwd: join(root, 'src') },
  );

  expect(existsSync(join(root, '.github/workflows/agent-board-poll.yml'))).toBe(true);
  for (const name of [
    'secret set AGENT_BOARD_TOKEN',
    'secret set ANTHROPIC_API_KEY',
    'variable set AGENT_BOARD_APPLY',
  ])
    expect(stdout).toContain(`gh ${name}`);
});

test.each([
  [[], 'with --operator LOGIN'],
  [['--operator', "x' || true"], 'is not a login'],
  [['--operator', 'board[bot]'], 'a person, not an App'],
  [['--operator', 'me', '--agent', 'cursor'], 'none of claude, codex, copilot'],
  [['--operator', 'me', '--follow', 'acme'], 'is not OWNER/REPO, OWNER/* or !OWNER/REPO'],
  [['--operator', 'me', '--bot', 'board[bot]', '--requests-issue', '2'], 'unlocked one with --log-issue'],
  [['--operator', 'me', '--log-issue', '2'], 'needs --requests-issue'],
  [['--operator', 'me', '--agent', 'copilot', '--requests-issue', '2'], "cannot be the supervisor's agent"],
  [['--operator', 'me', '--wake', 'acme/fleet', '--supervisor'], '--supervisor belongs where the poll runs'],
  [['--operator', 'me', '--command', 'a\nb'], 'one line of text'],
])('%j is refused before anything is written', async (flags, cause) => {
  const { exitCode, stderr } = await runBuiltCommand(['init', ...flags], {}, { cwd: root });

  expect(stderr).toContain(cause);
  expect([exitCode === 0, existsSync(join(root, '.github'))]).toEqual([false, false]);
});
