/** What the workflows and templates promise, as far as their text can show it. */
import { readFileSync } from 'node:fs';
import { isAgentJob } from '@agent-board/core/formats/run-jobs';
import { DEFAULT_FOOTER } from '@agent-board/core/settings/config';
import { describe, expect, test } from 'vitest';
import { readWorkflows, reusableWorkflows, TEMPLATES, type WorkflowFile } from '../../scripts/workflows.js';
import type { WorkflowEvent } from '../night/events.js';
import { contextsOf, filled, listensTo, starts } from '../night/triggers.js';

const reusable = reusableWorkflows();
const templates = readWorkflows(TEMPLATES);
const jobs = [...reusable, ...templates].flatMap(({ path, workflow }) =>
  Object.entries(workflow.jobs).map(([id, job]) => ({ path, id, job, workflow })),
);

const named = (files: WorkflowFile[], name: string): WorkflowFile =>
  files.find((file) => file.name === name)!;
const secretsIn = (part: unknown): string[] => [
  ...new Set(JSON.stringify(part).match(/(?<=\bsecrets\b)(\.\w+|\[|\))/g)),
];

describe.each(jobs)('$path, job $id', ({ path, job, workflow }) => {
  test('names its permissions, of which only the probe has one that writes', () => {
    const permissions = job.permissions ?? workflow.permissions;
    const writes = Object.entries(permissions ?? { unnamed: 'write' }).filter(
      ([, access]) => access !== 'read',
    );
    expect(writes).toEqual(path.endsWith('probe.yml') ? [['issues', 'write']] : []);
  });

  test('has a timeout, or calls a workflow whose jobs do', () => {
    expect(job['timeout-minutes'] ?? job.uses).toBeDefined();
  });

  test('puts no expression into a script, and inherits no secrets', () => {
    expect((job.steps ?? []).filter(({ run }) => run?.includes('${{'))).toEqual([]);
    expect(job.secrets).not.toBe('inherit');
  });
});

describe("the agent's job", () => {
  const HARMLESS = [
    '.AGENT_BOARD_READ_TOKEN',
    '.AGENT_BOARD_READ_APP_KEY',
    '.ANTHROPIC_API_KEY',
    '.CLAUDE_CODE_OAUTH_TOKEN',
    '.OPENAI_API_KEY',
    '.AGENT_API_KEY',
    '.SETUP_TOKEN',
  ].sort();
  const callers = jobs.filter(({ job }) => job.uses?.includes('/agent.yml@'));
  const { agent } = named(reusable, 'agent').workflow.jobs;

  test('is the only one that runs a model or checks out code', () => {
    const runsForeignCode = jobs.filter(({ job }) =>
      job.steps?.some(({ uses }) => /action-goal|checkout/.test(uses ?? '')),
    );
    expect(runsForeignCode.map(({ job }) => job)).toEqual([agent]);
  });

  test("names no secret that can write, is passed none, and stays out of the bot's environment", () => {
    expect(callers).toHaveLength(2);
    for (const job of [agent, ...callers.map((caller) => caller.job)]) {
      expect(secretsIn(job).sort()).toEqual(HARMLESS);
      expect(JSON.stringify(job)).not.toMatch(/inputs\.(environment|app-client-id)/);
    }
  });

  test("gives the setup's secret to that step alone, and the keys to the agent's", () => {
    const givenTo = (secret: string) =>
      agent.steps
        ?.filter((step) => new RegExp(`secrets\\.${secret}\\b(?! !=)`).test(JSON.stringify(step)))
        .map(({ id }) => id);
    const secrets = [
      'SETUP_TOKEN',
      'ANTHROPIC_API_KEY',
      'CLAUDE_CODE_OAUTH_TOKEN',
      'OPENAI_API_KEY',
      'AGENT_API_KEY',
    ];
    expect(secrets.map(givenTo)).toEqual([['setup'], ['goal'], ['goal'], ['goal'], ['goal']]);
    expect(secretsIn({ ...agent, steps: [] })).toEqual([]);
  });

  test("checks out compose's `checkout`, and runs neither setup nor gates for a review", () => {
    const { agent: job, deliver } = named(reusable, 'agent-run').workflow.jobs;
    expect(job.with).toMatchObject({
      head: '${{ needs.compose.outputs.checkout }}',
      setup: expect.stringMatching(/^\$\{\{ inputs.kind != 'review' && \(.*\) \|\| '' \}\}$/),
      gates: expect.stringContaining("${{ (inputs.kind == 'fix' || inputs.kind == 'implement') && "),
    });
    expect(JSON.stringify(deliver)).toContain('"head":"${{ needs.compose.outputs.head }}"');
  });

  test('asks its App for a token that only reads, and leaves no credentials in the checkout', () => {
    const inputs = (action: string) => agent.steps?.find(({ uses }) => uses?.includes(action))?.with ?? {};
    const asked = Object.entries(inputs('create-github-app-token')).filter(([name]) =>
      name.startsWith('permission-'),
    );
    expect(new Set(asked.map(([, access]) => access))).toEqual(new Set(['read']));
    expect(inputs('checkout')['persist-credentials']).toBe(false);
  });

  test('is the only job of the supervisor that the cooldown counts', () => {
    const [caller] = Object.keys(named(templates, 'supervisor').workflow.jobs);
    const ids = Object.keys(named(reusable, 'supervisor').workflow.jobs);
    expect(ids.filter((id) => isAgentJob({ name: `${caller} / ${id}`, conclusion: 'success' }))).toEqual([
      'agent',
    ]);
  });
});

test("the bot's secret is named only by the jobs that write, each in the environment", () => {
  const holders = jobs.filter(
    ({ job }) => job.steps && /secrets\.AGENT_BOARD_(TOKEN|APP_KEY)/.test(JSON.stringify(job)),
  );
  expect(holders.map(({ id, job }) => [id, job.environment])).toEqual(
    ['deliver', 'poll', 'execute'].map((id) => [id, '${{ inputs.environment }}']),
  );
});

test("no trigger runs a pull request's own copy of a workflow that has a secret", () => {
  const FROM_DEFAULT_BRANCH = [
    'workflow_run',
    'issue_comment',
    'issues',
    'check_suite',
    'status',
    'schedule',
    'workflow_dispatch',
  ];
  const exposed = templates.filter(({ workflow }) =>
    Object.keys(workflow.on).some((on) => !FROM_DEFAULT_BRANCH.includes(on)),
  );
  expect(exposed.map(({ name, workflow }) => [name, secretsIn(workflow)])).toEqual([
    ['preview', []],
    ['relay', []],
  ]);
});

test('the relay and the end of an agent run wake the poll, by their names', () => {
  const { workflows } = named(templates, 'poll').workflow.on.workflow_run as { workflows: string[] };
  expect(workflows).toEqual(['CI', ...['relay', 'run'].map((name) => named(templates, name).workflow.name)]);
});

test("a comment that carries the bot's footer wakes nothing", () => {
  for (const { name, workflow } of templates.filter(({ workflow }) => 'issue_comment' in workflow.on)) {
    expect(workflow.jobs[name].if).toContain(`!contains(github.event.comment.body, '${DEFAULT_FOOTER}')`);
  }
});

describe.each(['poll', 'wake'])('what starts the job of the %s caller', (caller) => {
  const [person, app] = [{ type: 'User' }, { type: 'Bot', login: 'board[bot]' }];
  const relay = named(templates, 'relay').workflow;

  /** A pull request's events go through the relay, whose job never starts. */
  function wakes(name: string, payload: WorkflowEvent['payload'], ended?: string): boolean {
    const { workflow } = named(templates, caller);
    const event = { name, payload, workflow: ended };
    if (!listensTo(relay, event))
      return listensTo(workflow, event) && starts(workflow.jobs[caller], contextsOf(workflow, event));

    const contexts = contextsOf(relay, event);
    expect(starts(relay.jobs.relay, contexts)).toBe(false);
    const run = { conclusion: 'skipped', display_title: filled(relay['run-name']!, contexts) };
    return wakes('workflow_run', { action: 'completed', workflow_run: run }, relay.name);
  }
  const closed = (sender: object, state_reason: string, label = 'agent'): boolean =>
    wakes('issues', { action: 'closed', sender, issue: { state_reason, labels: [{ name: label }] } });
  const reviewed = (body: string | null): boolean =>
    wakes('pull_request_review', { action: 'submitted', review: { body } });
  const changed = (action: string, sender: object, more = {}): boolean =>
    wakes('pull_request', { action, sender, ...more });
  const ended = (workflow: string, conclusion: string): boolean =>
    wakes('workflow_run', { action: 'completed', workflow_run: { conclusion } }, workflow);

  test('a review does, unless it is ours', () => {
    expect([null, `No.\n\n> ${DEFAULT_FOOTER}`].map(reviewed)).toEqual([true, true]);
    expect(reviewed(`Done.\n\n${DEFAULT_FOOTER}`)).toBe(false);
  });

  test("a comment does, unless it is a stranger's on a public repository", () => {
    const commented = (author_association: string, isPrivate: boolean): boolean =>
      wakes('issue_comment', {
        action: 'created',
        repository: { private: isPrivate },
        comment: { user: person, body: 'Use the old name.', author_association },
      });
    const associations = ['MEMBER', 'CONTRIBUTOR', 'FIRST_TIME_CONTRIBUTOR', 'NONE'];
    expect(associations.map((one) => commented(one, false))).toEqual([true, true, false, false]);
    expect(commented('NONE', true)).toBe(true);
  });

  test('a change to a pull request does, where it may end a wait', () => {
    expect(changed('ready_for_review', app)).toBe(true);
    expect(changed('unlabeled', app)).toBe(true);
    expect([person, app].map((by) => changed('labeled', by))).toEqual([true, false]);
    const retitled = { changes: { title: { from: 'WIP' } } };
    expect([person, app].map((by) => changed('edited', by, retitled))).toEqual([true, false]);
    expect(changed('edited', person, { changes: { body: { from: '' } } })).toBe(false);
    expect(changed('closed', person, { pull_request: { merged: false } })).toBe(true);
    expect(changed('closed', person, { pull_request: { merged: true } })).toBe(false);
  });

  test('a closed issue does, unless an App has finished one of the backlog', () => {
    expect(closed(app, 'completed')).toBe(false);
    expect(closed(person, 'completed')).toBe(true);
    expect(closed(app, 'not_planned')).toBe(true);
    expect(closed(app, 'completed', 'bug')).toBe(true);
    expect(closed({ ...app, login: 'github-merge-queue[bot]' }, 'completed')).toBe(true);
  });

  test('a run that was not skipped does, so the released relay still works', () => {
    expect(['success', 'failure', 'skipped'].map((end) => ended('CI', end))).toEqual([true, true, false]);
    expect(['success', 'skipped'].map((end) => ended(relay.name, end))).toEqual([true, false]);
  });
});

test('executors share one group, and neither a caller nor an agent run has any', () => {
  expect(named(reusable, 'supervisor').workflow.jobs.execute).toMatchObject({
    concurrency: 'agent-board-executor',
  });
  for (const { workflow } of [...templates, named(reusable, 'agent-run'), named(reusable, 'agent')]) {
    expect(JSON.stringify(workflow)).not.toContain('"concurrency"');
  }
});

test('the idle starter bills under 500 minutes in the longest month', () => {
  const starter = ['poll', 'relay', 'run'].map((name) => named(templates, name).workflow);
  const crons = starter.flatMap(({ on }) => (on.schedule ?? []) as { cron: string }[]);
  const ticks = crons.map(({ cron }) => (24 / Number(/^\d+ \*\/(\d+) \* \* \*$/.exec(cron)?.[1])) * 31);
  const jobsEachTick = Object.keys(named(reusable, 'poll').workflow.jobs).length;
  expect(ticks.map((count) => count * jobsEachTick)).toEqual([372]);
});

test('the pasted workflow is at most 20 lines, and applies nothing', () => {
  const { text } = named(templates, 'preview');
  expect(text.trimEnd().split('\n').length).toBeLessThanOrEqual(20);
  expect(text).not.toMatch(/apply|config/);
});

test("siblings are of this version, templates follow its major, and others' actions are pinned by commit", () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  const refs = (files: WorkflowFile[], uses: RegExp) =>
    new Set(files.flatMap(({ text }) => text.match(uses) ?? []));
  const ours = /(?<=uses: [\w-]+\/agent-board\S*@)\S+/g;
  expect(refs(reusable, ours)).toEqual(new Set([`v${version}`]));
  expect(refs(templates, ours)).toEqual(new Set([`v${version.split('.')[0]}`]));
  expect(refs([...reusable, ...templates], /\buses: (?![\w-]+\/agent-board)(?!\S+@[\da-f]{40} ).*/g)).toEqual(
    new Set(),
  );
});
