import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runBuiltCommand } from '@agent-board/action-kit/test/built';
import type { DoctorReport } from '@agent-board/core/commands/doctor';
import { load, WITH_SUPERVISOR } from '@agent-board/core/settings/load';
import { workspaceSource } from '@agent-board/core/settings/sources';
import { matchesAny } from '@agent-board/core/text/pattern';
import { Simulator } from '@agent-board/simulator';
import { beforeEach, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import type { Answers } from '../src/init/answers.js';
import { TEMPLATES } from '../src/init/generated/templates.js';
import { init as initHere, type InitReport } from '../src/init/init.js';
import { renew } from '../src/init/update/caller.js';
import { update } from '../src/init/update/update.js';

let root: string;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'init-'));
  execFileSync('git', ['init', '-q'], { cwd: root });
  execFileSync('git', ['remote', 'add', 'origin', 'git@github.com:acme/app.git'], { cwd: root });
});

function put(path: string, text: string | Buffer): void {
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
  expect((await init('--agent', 'copilot')).next.join()).not.toContain('label create agent');
  expect((await init('--agent', 'claude')).next.join()).toContain('gh label create agent');
});

test('a user of claude-code-action gets the starter, in preview, and is asked for one secret', async () => {
  put('.github/workflows/ci.yml', 'name: CI\non: [push, pull_request]');
  put('go.mod', 'module app');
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
  expect([unset, supervisor.lacksPage]).toEqual([[], true]);
  expect(report.next).toContainEqual(expect.stringContaining('calls nobody until there is a page'));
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
  expect(warnings[0]).toContain('f.yml is left out');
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

test('a file that git checked out with CRLF, or that has a byte-order mark, does not differ', async () => {
  const { files } = await start();
  for (const { path } of files) put(path, `\ufeff${read(path).replaceAll('\n', '\r\n')}`);

  expect((await start()).files.filter(({ state }) => state !== 'kept')).toEqual([]);
});

test('a followed repository needs no operator', async () => {
  const report = await initHere({ wake: 'acme/fleet' }, { ask: false, root });

  expect(workflowsOf(report)).toEqual(['wake', 'relay']);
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
  [['--update', '--gates', 'npm test'], "'--update' cannot be used with option '--gates"],
  [['--update'], 'there is nothing to update'],
  [['--operator', 'me', '--command', 'a\nb'], 'one line of text'],
])('%j is refused before anything is written', async (flags, cause) => {
  const { exitCode, stderr } = await runBuiltCommand(['init', ...flags], {}, { cwd: root });

  expect(stderr).toContain(cause);
  expect([exitCode === 0, existsSync(join(root, '.github'))]).toEqual([false, false]);
});

const start = (given: Partial<Answers> = {}) =>
  initHere({ operator: ['operator'], repository: 'acme/app', ...given }, { ask: false, root });

describe('setup and gates', () => {
  const CI = '.github/workflows/ci.yml';
  const ci = (steps = '') => `name: CI\non: pull_request\nsteps: |\n  ${steps}`;
  const manifest = (more: object = {}) => JSON.stringify({ scripts: { test: 'jest' }, ...more });
  const scripted = (scripts: object) => ({ 'package.json': manifest({ scripts }), 'package-lock.json': '' });
  const BERRY = '__metadata:\n  version: 8';
  const UV = 'pipx install uv';
  const nvm = (version: string) =>
    `source ~/.nvm/nvm.sh --no-use; nvm install ${version}; echo "$NVM_BIN" >> "$GITHUB_PATH"`;

  test.each<[string, Record<string, string | Buffer>, string, string, ...string[]]>([
    ['npm', scripted({ test: 'vitest', lint: 'eslint .' }), 'npm ci', 'npm test'],
    ['no lock file', { 'package.json': `\ufeff${manifest()}` }, 'npm install --no-package-lock', 'npm test'],
    [
      'a lock file that git ignores, and UTF-16',
      {
        'package.json': Buffer.from(`\ufeff${manifest()}`, 'utf16le'),
        'package-lock.json': '',
        '.gitignore': 'package-lock.json',
      },
      'npm install --no-package-lock',
      'npm test',
    ],
    [
      'the checks that CI runs, less one that rewrites files',
      {
        ...scripted({ test: 'jest', build: 'tsc', typecheck: 'tsc', lint: 'eslint --fix .' }),
        [CI]: ci('npm run build && npm run lint # npm run typecheck'),
      },
      'npm ci',
      'npm run build\nnpm test',
    ],
    [
      "npm's placeholder",
      scripted({ test: 'echo "Error: no test specified" && exit 1' }),
      'npm ci',
      '',
      'no "test" script that tests',
      'No command was found for "gates"',
    ],
    [
      'a watcher beside one that ends',
      scripted({ test: 'jest --watchAll', 'test:ci': 'jest --watchAll=false' }),
      'npm ci',
      'npm run test:ci',
    ],
    [
      'a watcher behind another script',
      scripted({ test: 'npm run unit', unit: 'ng test', build: 'ng build' }),
      'npm ci',
      'npm run build',
      'watches and never ends',
    ],
    [
      'packageManager, beside a stray lock file',
      {
        'package.json': manifest({ packageManager: 'pnpm@9.1.0+sha512.ab; id' }),
        'pnpm-lock.yaml': '',
        'package-lock.json': '',
      },
      'npm install --global pnpm@9.1.0\npnpm install --frozen-lockfile',
      'pnpm test',
    ],
    [
      'devEngines',
      { 'package.json': manifest({ devEngines: { packageManager: { name: 'pnpm', version: '^11.2' } } }) },
      'npm install --global pnpm@11\npnpm install --no-lockfile',
      'pnpm test',
    ],
    [
      'an old pnpm, and two lock files',
      { 'package.json': manifest(), 'pnpm-lock.yaml': "lockfileVersion: '6.0'", 'yarn.lock': '' },
      'npm install --global pnpm@8\npnpm install --frozen-lockfile',
      'pnpm test',
      'different package managers',
    ],
    [
      'Yarn 1',
      { 'package.json': manifest(), 'yarn.lock': '' },
      'yarn install --frozen-lockfile',
      'yarn test',
    ],
    [
      'Yarn 4',
      { 'package.json': manifest({ packageManager: 'yarn@4.5.0' }), 'yarn.lock': BERRY },
      'corepack enable\nyarn install --immutable',
      'yarn test',
    ],
    [
      'a Yarn that is kept in the repository',
      { 'package.json': manifest(), 'yarn.lock': BERRY, '.yarnrc.yml': 'yarnPath: .yarn/yarn.cjs' },
      'yarn install --immutable',
      'yarn test',
    ],
    [
      'a Yarn of no version',
      { 'package.json': manifest(), 'yarn.lock': BERRY },
      '',
      '',
      'which Yarn',
      'No command',
    ],
    [
      'uv, with groups and extras',
      {
        'pyproject.toml':
          '\ufeff[project.optional-dependencies]\nlint = ["ruff"]\n[dependency-groups]\ntests = ["pytest>=8", { include-group = "x" }]',
        'uv.lock': '',
        [CI]: ci('uv run ruff check'),
      },
      `${UV}\nuv sync --locked --group tests --extra lint`,
      'uv run ruff check\nuv run pytest',
    ],
    [
      'uv of a required version',
      { 'pyproject.toml': '[tool.uv]\nrequired-version = ">= 0.5"\ndev-dependencies = ["pytest"]' },
      "pipx install 'uv>=0.5'\nuv sync",
      'uv run pytest',
    ],
    [
      'Poetry',
      { 'pyproject.toml': '[project]\ndependencies = ["pytest"]', 'poetry.lock': '' },
      '',
      '',
      'no commands for pyproject.toml',
      'No command was found for "setup" and "gates"',
    ],
    [
      'a Cargo workspace',
      { 'Cargo.toml': '[package]\n[workspace]', 'Cargo.lock': '' },
      'cargo fetch --locked',
      'cargo test --workspace',
    ],
    [
      'several toolchains, one in a folder',
      {
        'go.mod': '',
        'Cargo.toml': '',
        'web app/package.json': manifest({ packageManager: 'yarn@4.5.0' }),
        'docs/package.json': manifest(),
      },
      "corepack enable\n(cd 'web app' && yarn install --no-immutable)\ngo mod download\ncargo fetch",
      "(cd 'web app' && yarn test)\ngo test ./...\ncargo test",
    ],
    [
      'too many folders',
      Object.fromEntries([...'abcde'].map((name) => [`${name}/go.mod`, ''])),
      '',
      '',
      'too many projects',
      'No command',
    ],
    [
      'a broken manifest beside a sound one',
      { 'package.json': '{', 'go.mod': '' },
      'go mod download',
      'go test ./...',
      'package.json cannot be read',
    ],
    [
      '.nvmrc, with a comment',
      { ...scripted({ test: 'jest' }), '.nvmrc': '\ufeff# Ours\r\nlts/*\r\n' },
      `${nvm("'lts/*'")}\nnpm ci`,
      'npm test',
    ],
    [
      'a .node-version above the project',
      { 'web/package.json': manifest(), 'web/package-lock.json': '', '.node-version': '22.x\n' },
      `${nvm('22')}\n(cd web && npm ci)`,
      '(cd web && npm test)',
    ],
    [
      'an .nvmrc that is no version',
      { ...scripted({ test: 'jest' }), '.nvmrc': '22; ls' },
      'npm ci',
      'npm test',
      '.nvmrc names no version',
    ],
    ['Bun', { 'package.json': manifest(), 'bun.lock': '' }, '', '', 'is for bun', 'No command'],
    ['nothing', {}, '', '', 'No command was found for "setup" and "gates"'],
  ])('%s', async (_, files, setup, gates, ...warned) => {
    for (const [path, text] of Object.entries({ [CI]: ci(), ...files })) put(path, text);

    const { warnings } = await start();

    expect(workflow('run').jobs.run.with).toMatchObject({ setup, gates });
    expect(warnings).toEqual(warned.map((text) => expect.stringContaining(text)));
  });

  test('a flag outranks what is found, and an empty one wants nothing', async () => {
    put('go.mod', '');

    const { warnings } = await start({ ci: ['CI'], gates: '' });

    expect(workflow('run').jobs.run.with).toMatchObject({ setup: 'go mod download', gates: '' });
    expect(warnings).toEqual([]);
  });

  test("in a fleet they are this repository's alone", async () => {
    put('go.mod', '');

    const { warnings } = await start({ ci: ['CI'], follow: ['acme/*'] });

    const { setup, gates, 'by-repository': own } = workflow('run').jobs.run.with;
    expect([setup, gates]).toEqual(['', '']);
    expect(JSON.parse(own)).toEqual({ 'acme/app': { setup: 'go mod download', gates: 'go test ./...' } });
    expect(warnings).toEqual([expect.stringContaining('The other repositories have no "setup" and "gates"')]);
  });

  test('a followed repository is told its entry', async () => {
    put('go.mod', '');

    const { next } = await start({ wake: 'acme/fleet' });

    expect(next.join()).toContain('"acme/app": {"setup":"go mod download","gates":"go test ./..."}');
  });
});

test('it notices Dependabot, and CI outside Actions', async () => {
  for (const path of ['.github/dependabot.yml', '.circleci/config.yml', 'go.mod']) put(path, '');

  expect(await start()).toMatchObject({ hasDependabot: true, warnings: [] });
  expect((await settings()).config.mergeAuthors).toEqual(['dependabot[bot]']);
});

describe('--update', () => {
  const pathOf = (name: string) => `.github/workflows/agent-board-${name}.yml`;
  const released = (sample = 'home') =>
    cpSync(`test/workflows/v1/${sample}`, join(root, '.github'), { recursive: true });
  const edit = (name: string, change: (text: string) => string) => {
    const edited = change(read(pathOf(name)));
    expect(edited).not.toBe(read(pathOf(name)));
    put(pathOf(name), edited);
  };
  const outcome = (name: string) => update(root).files.find(({ path }) => path === pathOf(name));
  const condition = parse(TEMPLATES.poll).jobs.poll.if;

  test.each(['home', 'followed'])('the released callers of %s become what init writes, once', (sample) => {
    released(sample);
    const { files } = update(root);

    for (const { path } of files) {
      const name = /(\w+)\.yml/.exec(path)?.[1] as keyof typeof TEMPLATES;
      const { on, jobs } = parse(
        readFileSync(path.replace('.github', `test/workflows/v1/${sample}`), 'utf8'),
      );
      const expected = parse(TEMPLATES[name]);
      if (on.workflow_run) expected.on.workflow_run.workflows = on.workflow_run.workflows;
      Object.assign(expected.jobs[name].with ?? {}, jobs[name].with);
      expect(workflow(name)).toEqual(expected);
    }
    expect(files.length).toBe(sample === 'home' ? 5 : 2);
    expect(update(root).files.map(({ state }) => state)).toEqual(files.map(() => 'current'));
  });

  test('what init writes today is current', async () => {
    await start({ supervisor: true, probe: 'true' });

    expect(update(root).files.map(({ state }) => state)).toEqual(Array(5).fill('current'));
  });

  test('the command shows the difference, and changes no setting', async () => {
    released();

    const { stdout, stderr, exitCode } = await runBuiltCommand(['init', '--update'], {}, { cwd: root });

    expect(stdout).toMatch(/^\+ {2}issues:$/m);
    expect([exitCode, stderr]).toEqual([0, '']);
    execFileSync('diff', ['-r', 'test/workflows/v1/home/agent-board', join(root, '.github/agent-board')]);
  });

  test("the user's names, inputs, secrets, schedule, comments and layout stay", () => {
    released();
    edit('poll', (text) =>
      `\ufeff${text}`
        .replace("'17 */2 * * *'", '"5 * * * *"   # hourly')
        .replace('  workflow_dispatch:', '  # by hand\n  workflow_dispatch:')
        .replace('  poll:', '  ours:')
        .replace('    if: |', '    # saves money\n    if: | # a lot')
        .replace('    with:', '    with:\n      shard: 1/2 # of two')
        .replace('secrets.AGENT_BOARD_TOKEN', 'secrets.MINE')
        .replace(/ +AGENT_BOARD_MENTION_TOKEN.*\n/, '# no Copilot here')
        .replace(/^ +/gm, '$&$&')
        .replaceAll('\n', '\r\n'),
    );
    const before = read(pathOf('poll')).split('\r\n');

    expect(outcome('poll')?.state).toBe('updated');

    const after = read(pathOf('poll'));
    expect(before.filter((line) => !after.split('\r\n').includes(line)).join()).toMatch(
      /^ +if: .*agent-board'\)\)\)$/,
    );
    expect([after.includes('# a lot'), /[^\r]\n/.test(after), after.includes('MENTION')]).toEqual([
      true,
      false,
      false,
    ]);
    expect(workflow('poll')).toMatchObject({
      on: { issues: expect.anything() },
      jobs: { ours: { if: condition } },
    });
    expect(outcome('poll')?.state).toBe('current');
  });

  test('terms around the released condition stay around the new one', () => {
    released();
    edit('poll', (text) => text.replace('if: |\n', "if: >-\n      vars.ON == 'yes' &&\n"));

    update(root);

    expect(workflow('poll').jobs.poll.if).toBe(`vars.ON == 'yes' && (${condition.trim()})\n`);
    expect(outcome('poll')?.state).toBe('current');
  });

  test("terms in the relay's condition no longer hold the poll back, and it says so", () => {
    released();
    edit('relay', (text) => text.replace(/if: (.*)/, "if: github.actor != 'renovate[bot]' && ($1)"));

    expect(update(root).warnings).toEqual([expect.stringContaining('"run-name" now decides')]);
    expect(workflow('relay').jobs.relay.if).toContain('renovate[bot]');
  });

  test.each([
    ['a list with dashes', 'options:\n          - fix # most\n          - mine\n          - research'],
    ['a list in brackets', 'options: [ "fix", mine, research, ] # most'],
  ])('%s gets the new kinds, and inherited secrets stay so', (_, options) => {
    released();
    edit('run', (text) =>
      text
        .replace(/kind: \{desc.*/, `kind:\n        type: choice\n        ${options}`)
        .replace(/secrets:\n.*/s, 'secrets: inherit\n'),
    );

    update(root);

    const { on, jobs } = workflow('run');
    expect(on.workflow_dispatch.inputs.kind.options).toEqual(['fix', 'mine', 'research', 'plan', 'review']);
    expect([jobs.run.secrets, read(pathOf('run'))]).toEqual(['inherit', expect.stringContaining('# most')]);
  });

  test('a pinned caller is passed nothing that its version may not take', () => {
    released();
    edit('poll', (text) => text.replace('@v1', '@v1.0.0'));

    expect(update(root).warnings).toContainEqual(expect.stringContaining('SLACK_WEBHOOK'));
    expect(read(pathOf('poll'))).not.toContain('SLACK');
  });

  test('an event that the user had already gains the types that it lacks', () => {
    released();
    edit('poll', (text) => text.replace('  schedule:', '  issues: { types: [opened, closed] }\n  schedule:'));

    update(root);

    expect(workflow('poll').on.issues.types.sort()).toEqual(['closed', 'labeled', 'opened', 'unlabeled']);
  });

  test('a change to the new condition is kept', async () => {
    await start();
    edit('poll', (text) => text.replace('OWNER MEMBER', 'OWNER'));

    const { files, warnings } = update(root);

    expect([files[0].state, warnings]).toEqual([
      'current',
      [expect.stringContaining('"jobs.poll.if" is kept')],
    ]);
  });

  test.each<[string, string, (text: string) => string | Buffer, string]>([
    [
      'poll',
      'its own condition',
      (text) => text.replace("login == 'operator'", "type == 'User'"),
      'have changed "jobs.poll.if"',
    ],
    ['poll', 'another job', (text) => `${text}  deploy:\n    runs-on: x\n`, 'would also start "deploy"'],
    [
      'poll',
      'a list of events',
      (text) => text.replace(/^on:.*?\n\n/ms, 'on: [issue_comment]\n'),
      'Write "on" with one key a line',
    ],
    [
      'poll',
      'a shared anchor',
      (text) => `${text.replace('secrets:\n', 'secrets: &all\n')}env: *all\n`,
      'with no anchor',
    ],
    ['poll', 'another encoding', (text) => Buffer.from(`# café\n${text}`, 'latin1'), 'not UTF-8'],
    [
      'poll',
      'steps in place of the call',
      (text) => text.replace(/uses: org.*/, 'steps: []'),
      'nothing to update',
    ],
    ['relay', 'its own title', (text) => `run-name: Mine\n${text}`, 'have changed "run-name"'],
    ['relay', 'a further step', (text) => `${text}      - run: notify\n`, 'have changed "jobs.relay.steps"'],
    ['run', 'a fault', (text) => `${text}  broken: [`, 'run.yml cannot be updated: '],
  ])('a %s with %s is refused, and no file is written', (name, _, change, reason) => {
    released();
    put(pathOf(name), change(read(pathOf(name))));
    const all = () => ['poll', 'relay', 'run', 'supervisor'].map((one) => read(pathOf(one)));
    const before = all();

    expect(() => update(root)).toThrow(reason);
    expect(all()).toEqual(before);
  });

  test.each([
    ['  a:\n    types: [x, y]\n  b: # why\n    types: [x]\n  c:', '  a:\n    types: [y]\n  # why\n  c:'],
    [
      '  a:\n    types:\n    - y\n    - x\n  b: {types: [z]}\n  c:',
      '  a:\n    types:\n    - y\n  b: {types: [z]}\n  c:',
    ],
    ['  { a: { types: [y, x] }, b: { types: [x] }, c: }', '  { a: { types: [y] }, c: }'],
  ])('what a template drops goes, unless the user changed it: %j', (own, expected) => {
    const caller = (on: string) => `name: agent-board relay\non:\n${on}\njobs:\n  relay: {}\n`;
    const versions = {
      name: 'relay',
      released: caller('  a: { types: [x, y] }\n  b: { types: [x] }\n  c:'),
      current: caller('  a: { types: [y] }\n  c:'),
    };

    expect(renew(caller(own), versions)).toEqual({ text: caller(expected), notes: [] });
  });
});

describe('doctor', () => {
  /** What is not well, once the files are pushed and the labels made. */
  async function complaints(): Promise<string[]> {
    const sim = new Simulator({ realTime: true });
    const app = sim.repository('acme/app');
    for (const folder of ['.github/workflows', '.github/agent-board'])
      for (const file of readdirSync(join(root, folder)))
        app.file(`${folder}/${file}`, read(`${folder}/${file}`));
    for (const file of readdirSync(join(root, '.github/workflows'))) app.workflow(file);
    for (const label of ['needs-human', 'needs-operator-approval', 'agent']) app.label(label);
    await sim.listen();
    const env = { GITHUB_API_URL: sim.apiUrl, GH_TOKEN: sim.token('operator') };
    const { stdout } = await runBuiltCommand(['doctor', '--json', '-R', 'acme/app'], env, { cwd: root });
    await sim.close();
    const { findings }: DoctorReport = JSON.parse(stdout);
    return findings.filter(({ status }) => status !== 'ok').map(({ message, fix }) => `${message} ${fix}`);
  }

  test('has nothing to say of the starter', async () => {
    await start();

    expect(await complaints()).toEqual([]);
  });

  test("names --update for the starter's options on released callers, and then has nothing to say", async () => {
    await start();
    for (const file of readdirSync(join(root, '.github/workflows')))
      cpSync(`test/workflows/v1/home/workflows/${file}`, join(root, '.github/workflows', file));

    expect(await complaints()).toEqual(Array(4).fill(expect.stringContaining('init --update')));
    update(root);
    expect(await complaints()).toEqual([]);
  });
});
