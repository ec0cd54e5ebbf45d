import { readFileSync } from 'node:fs';
import type { Repository, Simulator } from '@agent-board/simulator';
import { beforeEach, describe, expect, test } from 'vitest';
import type { DoctorOptions } from '../../src/commands/doctor.js';
import { Scene, type StepOptions } from '../scene.js';

const RUN = '.github/workflows/run.yml';
const TEMPLATE = readFileSync('.github/workflow-templates/agent-board-run.yml', 'utf8');
const SETTINGS = { operator: 'operator', agents: ['claude[bot]'], dispatchWorkflow: 'run.yml' };
const APP = 'acme-board[bot]';

let scene: Scene;
let sim: Simulator;
let repo: Repository;

beforeEach(() => {
  scene = new Scene();
  sim = scene.sim;
  repo = scene.app.configure({ private: true }).file(RUN, TEMPLATE);
  repo.workflow('run.yml');
  repo.label('needs-human');
  repo.label('needs-operator-approval');
});

interface Visit extends DoctorOptions, StepOptions {
  settings?: object;
  supervisor?: object;
  poolsFile?: object;
}

/** Every finding but the good ones, each as one line. */
async function complaints({ settings, supervisor, poolsFile, ...options }: Visit = {}) {
  Object.assign(scene, { config: { ...SETTINGS, ...settings }, supervisor, pools: poolsFile });
  const { findings } = await scene.doctor({ from: 'acme/app', ...options });
  expect(sim.requests.filter(({ write }) => write)).toEqual([]);
  return findings
    .filter(({ status }) => status !== 'ok')
    .map(({ status, check, repositories = [], message, fix }) => {
      expect(fix).toBeTruthy();
      return `${status} ${check} [${repositories.join()}] ${message} Fix: ${fix}`;
    });
}

const faults = async (visit?: Visit) => (await complaints(visit)).filter((line) => line.startsWith('fail'));
const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

test('a sound set-up with a classic token has nothing to mend', async () => {
  expect(await complaints()).toEqual([]);
});

describe('settings', () => {
  test('a misspelt key is a fault, and nothing else is called good', async () => {
    expect(await complaints({ settings: { selfAprove: true } })).toEqual(
      like(/^fail settings .*selfAprove.*selfApprove/, /^unknown others/),
    );
  });

  test("a key that the token's account rules out is a fault", async () => {
    expect(await faults({ settings: { operatorAnswers: true }, as: 'operator' })).toEqual(
      like(/not the operator/),
    );
  });

  test('pull requests that nobody can approve are a fault', async () => {
    const agents = [{ author: 'operator', branches: 'claude/**' }];
    expect(await complaints({ settings: { agents } })).toEqual(
      like(/^fail .*Nobody can approve.*selfApprove/),
    );
    expect(await complaints({ settings: { agents, selfApprove: true } })).toEqual([]);
    expect(await complaints({ settings: { agents, approvers: 'writers' } })).toEqual([]);
  });

  test('no agent, and an operator who cannot push, are warnings', async () => {
    repo.collaborator('operator', 'read');
    expect(await complaints({ settings: { agents: [] } })).toEqual(
      like(/^warn .*No agent/, /^warn .*cannot push/),
    );
  });

  test('a team of approvers must be readable, and have members', async () => {
    sim.organization('acme').team('core', ['alice']).team('empty', []);
    const settings = { approvers: ['@acme/core', '@acme/empty'] };
    expect(await complaints({ settings })).toEqual(like(/^warn .*@acme\/empty/));
    expect(await faults({ settings, as: APP, token: { without: ['members'] } })).toEqual(
      like(/@acme\/core.*Members: read/, /@acme\/empty/),
    );
  });

  test("the supervisor's workflows and issues must exist", async () => {
    repo.workflow('poll.yml');
    const supervisor = {
      pollWorkflow: 'poll.yml',
      supervisorWorkflow: 'supervisor.yml',
      probeWorkflow: 'gone.yml',
      dashboard: { repository: 'acme/app', issue: 99 },
      nudges: { enabled: true, issue: { repository: 'acme/app', issue: repo.issue().number } },
    };
    expect(await complaints({ settings: { bot: 'acme-bot' }, supervisor })).toEqual(
      like(
        /^fail .*"dashboard" names acme\/app#99/,
        /^warn .*the supervisor does not run/,
        /^fail .*"probeWorkflow" names gone.yml/,
      ),
    );
  });

  test("the requests issue needs a lock, and an App's log needs none", async () => {
    repo.workflow('poll.yml');
    const issue = repo.issue();
    const at = { repository: 'acme/app', issue: issue.number };
    const agent = { requests: at, log: at, pool: 'main', cooldownHours: 6 };
    const supervisor = { pollWorkflow: 'poll.yml', supervisorWorkflow: 'poll.yml', agent };
    const found = async (bot: string) =>
      (await complaints({ settings: { bot }, supervisor, as: bot })).filter((line) =>
        line.includes(' settings '),
      );

    expect(await found(APP)).toEqual(like(/"agent.requests".*gh issue lock/));
    issue.lock();
    expect([await found(APP), await found('acme-bot')]).toEqual([like(/^fail .*"agent.log".*unlocked/), []]);
  });
});

describe('the token', () => {
  test('one that GitHub refuses is a fault', async () => {
    sim.faults.status('*', 401, { message: 'Bad credentials' });
    expect(await complaints()).toEqual(like(/^fail token .*Bad credentials.*GH_TOKEN/, /^unknown others/));
  });

  test("another account's is a fault, and says nothing of what the bot may write", async () => {
    expect(await complaints({ settings: { bot: APP }, as: 'operator' })).toEqual(
      like(
        /^fail token .*of operator, but the bot is acme-board/,
        /^unknown permissions .*what the bot may write/,
      ),
    );
  });

  test("an App's writes, other than to contents, cannot be told", async () => {
    expect(await complaints({ as: APP })).toEqual(
      like(
        /^unknown .*Could not tell whether it can comment/,
        /^unknown .*Could not tell whether it can start runs/,
      ),
    );
  });

  test('an App that lacks a permission is told which', async () => {
    const permissions = {
      contents: 'read',
      pull_requests: 'write',
      issues: 'write',
      actions: 'write',
    } as const;
    expect(await faults({ as: APP, token: { permissions } })).toEqual(
      like(/Checks: read/, /Commit statuses: read/, /cannot merge.*Contents: write/),
    );
  });

  test('a fine-grained token cannot read the checks of a private repository', async () => {
    sim.repository('acme/all-public');
    expect(await faults({ settings: { follow: ['acme/*'] }, token: { kind: 'fine-grained' } })).toEqual(
      like(/\[acme\/app\] The token cannot read Checks.*an App or a classic token/),
    );
  });

  test('a classic token needs its scopes, and its account a role', async () => {
    expect(await complaints({ token: { without: ['workflows'] } })).toEqual(like(/^warn .*scope workflow/));
    expect(await faults({ token: { without: ['contents'] } })).toContainEqual(
      expect.stringMatching(/no scope to write/),
    );
    repo.collaborator('acme-bot', 'read');
    expect(await faults()).toEqual(like(/acme-bot cannot push/, /No run can start/));
  });

  test('a separate dispatch token is not vouched for', async () => {
    expect(await complaints({ hasDispatchToken: true })).toEqual(like(/^unknown .*DISPATCH_TOKEN/));
  });

  test('an App reads no notifications, and no agent answers it', async () => {
    const settings = {
      notifications: { reasons: ['mention'] },
      agents: [{ author: 'Copilot', mention: '@copilot' }],
    };
    expect((await complaints({ settings, as: APP })).slice(0, 2)).toEqual(
      like(/^fail .*"notifications"/, /^unknown .*AGENT_BOARD_MENTION_TOKEN/),
    );
  });

  test('a repository out of reach, or archived, hides no other', async () => {
    sim.repository('acme/old', { archived: true });
    expect(await faults({ settings: { follow: ['acme/app', 'acme/old', 'acme/typo'] } })).toEqual(
      like(/sees no repository acme\/typo/, /\[acme\/old\] The repository is archived/),
    );
  });
});

test('a label that several repositories lack is one warning', async () => {
  for (const name of ['acme/api', 'acme/ops']) sim.repository(name).label('Needs-Human');
  expect(await complaints({ settings: { follow: ['acme/*'] } })).toEqual(
    like(/^warn labels \[acme\/api,acme\/ops\] .*gh label create needs-operator-approval/),
  );
});

test("the backlog's label is wanted only where there is a backlog", async () => {
  for (const label of ['needs-human', 'needs-operator-approval']) sim.repository('acme/api').label(label);
  const settings = {
    follow: ['acme/app', 'acme/api'],
    repositories: { 'acme/api': { backlog: { label: 'for agents' } } },
  };
  expect(await complaints({ settings })).toEqual(
    like(/^warn labels \[acme\/api\] .*in the backlog.*gh label create "for agents" /),
  );

  sim.repository('acme/api').label('For Agents');
  expect(await complaints({ settings })).toEqual([]);
});

describe('the dispatch workflow', () => {
  const withInput = (line: string) => TEMPLATE.replace(/^ +task: \{.*$/m, `$&\n      ${line}`);

  test.each([
    ['is absent', null, /^fail .*has no .github\/workflows\/run.yml/],
    ['is not YAML', 'on: [', /^fail .*not a valid workflow/],
    ['has another trigger', 'on: [push]', /^fail .*no workflow_dispatch trigger/],
    ['lacks an input', TEMPLATE.replace(/^ +task: \{.*\n/m, ''), /^fail .*no input "task"/],
    ['requires another', withInput('model: { required: true }'), /^fail .*requires the input "model"/],
    ['does not allow a kind', TEMPLATE.replace('[fix, ', '['), /^fail .*"kind".*does not allow fix/],
    ['has no title', TEMPLATE.replace(/^run-name.*\n/m, ''), /^fail .*not titled.*run-name:/],
    [
      'computes its title',
      TEMPLATE.replace(/^run-name.*/m, 'run-name: ${{ vars.TITLE }}'),
      /^unknown .*run-name/,
    ],
  ])('that %s', async (_what, text, expected) => {
    repo.file(RUN, text);
    expect(await complaints()).toEqual(like(expected));
  });

  test.each([
    [{}, []],
    [{ backlog: {} }, like(/^fail .*does not allow plan\./)],
    [{ commands: true }, like(/^warn .*does not allow plan and review\./)],
    [{ review: {} }, like(/^fail .*does not allow review\./)],
  ])('as it was released, with %j', async (settings, expected) => {
    repo.file(RUN, TEMPLATE.replace(', plan, review', ''));
    expect((await complaints({ settings })).filter((line) => line.includes('"kind"'))).toEqual(expected);
  });

  test('may require an input that has a default', async () => {
    repo.file(RUN, withInput('model: { required: true, default: small }'));
    expect(await complaints()).toEqual([]);
  });

  test('needs the input "pool" only where there are pools', async () => {
    repo.file(RUN, TEMPLATE.replace(/^ +pool: \{.*\n/m, ''));
    const poolsFile = { main: { agent: 'claude', model: 'sonnet', budget: '1' } };
    expect([await complaints(), await faults({ poolsFile })]).toEqual([[], like(/no input "pool"/)]);
  });

  test('must be enabled', async () => {
    repo.workflow('run.yml', { state: 'disabled_inactivity' });
    expect(await complaints()).toEqual(like(/^fail .*gh workflow enable run.yml --repo acme\/app/));
  });

  test('is not missed where every agent has a mention', async () => {
    const agents = [{ author: 'Copilot', mention: '@copilot' }];
    expect(await complaints({ settings: { dispatchWorkflow: undefined, agents } })).toEqual([]);
    expect(await complaints({ settings: { dispatchWorkflow: undefined } })).toEqual(like(/^warn dispatch/));
  });
});

describe('branch rules', () => {
  test('a private repository on the free plan has none, which is no fault', async () => {
    repo.settings.plan = 'free';
    expect(await complaints()).toEqual([]);
  });

  test('rules that cannot be read are unknown', async () => {
    sim.faults.status('repos/get-branch-rules', 502);
    expect(await complaints()).toEqual(like(/^unknown branch-rules .*502/));
  });

  test('no merge method in common is a fault', async () => {
    repo.ruleset({ linearHistory: true }).settings.mergeMethods = ['merge'];
    expect(await complaints()).toEqual(like(/^fail .*nothing can merge/));
  });

  test('mergeMethod is held against what the repository and its rules allow', async () => {
    repo.ruleset({ linearHistory: true });
    expect(await complaints({ settings: { mergeMethod: ['merge', 'squash'] } })).toEqual([]);
    expect(await complaints({ settings: { mergeMethod: 'merge' } })).toEqual(
      like(/^fail .*acme\/app.*"mergeMethod" allows only merge, .* only rebase and squash/),
    );
  });

  test('a merge queue has its own method', async () => {
    repo.mergeQueue();
    expect(await complaints({ settings: { mergeQueue: {}, mergeMethod: 'squash' } })).toEqual([]);
    expect(await complaints({ settings: { mergeQueue: {}, mergeMethod: 'rebase' } })).toEqual(
      like(/^warn .*merges by squash/),
    );
  });

  test.each(['ruleset', 'protect'] as const)(
    'delivered commits cannot merge where signatures are required (%s)',
    async (kind) => {
      repo[kind]({ signatures: true });
      expect(await complaints()).toEqual(like(/^fail .*requires signed commits.*cannot merge/));
      const agents = [{ author: 'Copilot', mention: '@copilot' }];
      expect(await complaints({ settings: { dispatchWorkflow: undefined, agents } })).toEqual([]);
    },
  );

  test("a merge queue wants its setting, and a token that is not a workflow's", async () => {
    repo.mergeQueue();
    expect(await complaints()).toEqual(like(/^warn .*"mergeQueue"/));
    expect(await faults({ settings: { mergeQueue: {} }, as: 'github-actions[bot]' })).toEqual(
      like(/enqueues nothing/),
    );
  });

  test('a required approval that a lone operator cannot give is a warning', async () => {
    const settings = { selfApprove: true, agents: ['Copilot'] };
    expect(await complaints({ settings })).toEqual([]);
    repo.ruleset({ approvals: 1 });
    expect(await complaints({ settings })).toEqual(like(/^warn .*\/approve/, /^warn .*Copilot/));
    expect(await complaints({ settings: { ...settings, approvers: 'writers' } })).toEqual([]);
  });
});

describe('an option that cannot work', () => {
  const ofOptions = async (visit: Visit) =>
    (await complaints(visit)).filter((line) => line.includes(' options '));

  test.each<[object, object, RegExp[]]>([
    [{}, {}, []],
    [{ bot: APP }, {}, [/cannot work.*no App comment/]],
    [{ dispatchWorkflow: undefined }, { kinds: [] }, [/cannot work.*no run can start/]],
    [{ lockCollaboratorItems: undefined }, { kinds: ['research'] }, [/may not start/, /nothing locks any/]],
    [{ bot: APP }, { dailyCaps: {} }, []],
  ])('close, with %j and %j', async (keys, own, expected) => {
    const at = { repository: 'acme/app', issue: repo.issue().number };
    const caps = {
      kinds: ['triage'],
      maxDispatchesPerPass: 1,
      maxDispatchesPerDay: 1,
      dailyCaps: { close: 1 },
    };
    const agent = { requests: at, log: at, pool: 'small', cooldownHours: 1, ...caps, ...own };
    const supervisor = { pollWorkflow: 'poll.yml', supervisorWorkflow: 'supervisor.yml', agent };
    const settings = { bot: scene.bot, lockCollaboratorItems: 10, ...keys };
    expect(await ofOptions({ settings, supervisor })).toEqual(like(...expected));
  });

  test('"page" with no page, once the supervisor runs', async () => {
    const supervisor = { pollWorkflow: 'poll.yml', supervisorWorkflow: 'supervisor.yml', dashboard: 'page' };
    const visit = { settings: { bot: scene.bot }, supervisor };
    expect(await ofOptions(visit)).toEqual([]);
    repo.workflow('supervisor.yml');
    expect(await ofOptions(visit)).toEqual(like(/names no page/));
  });

  test('reviewWorkflow', async () => {
    const settings = { reviewWorkflow: 'review.yml' };
    expect(await ofOptions({ settings })).toEqual(
      like(/^warn options \[acme\/app\].*public repositories only/),
    );
    repo.configure({ private: false });
    expect(await ofOptions({ settings })).toEqual(like(/has no review\.yml/));
    repo.file('.github/workflows/review.yml', 'on: pull_request # not pull_request_target');
    expect(await ofOptions({ settings })).toEqual(like(/does not run on pull_request_target/));
    repo.file('.github/workflows/review.yml', 'on: [pull_request_target]');
    expect(await ofOptions({ settings })).toEqual([]);
    expect(await ofOptions({ settings: { ...settings, bot: APP } })).toEqual(like(/an App can own none/));
  });
});
