import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { doctor } from '@agent-board/core/commands/doctor';
import { connect } from '@agent-board/core/github/client/client';
import { withKey } from '@agent-board/core/settings/edit';
import { DEFAULT_PATHS } from '@agent-board/core/settings/load';
import { workspaceSource } from '@agent-board/core/settings/sources';
import { Apps, Simulator, Stores, type Repository, type RequestRecord } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { parse } from 'jsonc-parser';
import { RELEASED } from '../src/init/generated/released.js';
import { init } from '../src/init/init.js';
import { askOn } from '../src/setup/person.js';
import { setup, type SetupOptions, type SetupReport } from '../src/setup/setup.js';

const MODEL_KEY = 'sk-ant-api03-made-up';
const LABELS = ['agent', 'needs-human', 'needs-operator-approval'];

/** Alice at her terminal, with a browser that submits each form that it is shown. */
class Desk {
  readonly sim = new Simulator();
  readonly apps = this.sim.part(Apps);
  readonly root = mkdtempSync(join(tmpdir(), 'agent-board-setup-'));
  readonly home: Repository;
  readonly screen: string[] = [];
  readonly questions: string[] = [];
  readonly clicks: string[] = [];
  shell: Record<string, string> = {};
  /** What she pastes, in turn. After these she has only the model's key. */
  pastes: string[] = [];
  agrees = true;
  hasTerminal = true;
  installs = true;
  renamesTo?: string;
  onPage?: (url: string) => Promise<void>;
  private browsing: Promise<unknown> = Promise.resolve();

  constructor(name = 'alice/app') {
    this.apps.signedIn = this.sim.user('alice');
    this.sim.user('bob');
    this.sim.organization('acme').ownedBy('alice');
    this.home = this.sim.repository(name, { private: true }).collaborator('alice', 'admin');
    this.file('.github/workflows/ci.yml', 'name: CI\non: pull_request\n');
  }

  get store() {
    return this.sim.part(Stores).of(this.home);
  }

  get settings() {
    return parse(this.read(DEFAULT_PATHS.config));
  }

  get files(): Record<string, string> {
    const paths = readdirSync(this.root, { recursive: true, encoding: 'utf8' }).filter((path) =>
      /\w\.\w/.test(path),
    );
    return Object.fromEntries(paths.map((path) => [path, this.read(path)]));
  }

  variable(name: string): string | undefined {
    return this.store.variables.get(name)?.value;
  }

  read(path: string): string {
    return readFileSync(join(this.root, path), 'utf8');
  }

  file(path: string, text: string): void {
    mkdirSync(join(this.root, path, '..'), { recursive: true });
    writeFileSync(join(this.root, path), text);
  }

  /** As if she had generated a key on the App's page, and downloaded it. */
  keyOf({ clientId, privateKey } = this.apps.all[0]): SetupOptions['existingApp'] {
    const keyFile = join(mkdtempSync(join(tmpdir(), 'agent-board-key-')), 'key.pem');
    writeFileSync(keyFile, privateKey);
    return { clientId, keyFile };
  }

  async setUp(options: Partial<SetupOptions> = {}): Promise<SetupReport> {
    const { sim } = this;
    // Once the browser is done there is nothing to wait for, so time flies.
    const sleep = async (ms: number) =>
      sim.clock.advance(await Promise.race([this.browsing.then(() => 100 * ms), setTimeout(50, ms)]));
    const ask = async (question: string) => {
      this.questions.push(question);
      await this.browsing;
      if (question.startsWith('Paste'))
        return this.pastes.shift() ?? (question.includes('model') ? MODEL_KEY : '');
      return this.agrees ? '' : 'no';
    };
    const person = {
      tell: (line: string) => void this.screen.push(line),
      ask: this.hasTerminal ? ask : undefined,
      show: (url: string) =>
        void (this.browsing = this.browsing.then(() => this.onPage?.(url)).then(() => this.visit(url))),
    };
    const connection = { ...sim.connection('alice'), clock: { now: () => sim.clock.now(), sleep } };
    return setup(
      { repository: this.home.fullName, answers: {}, ...options },
      { connection, root: this.root, person, shell: (name) => this.shell[name] },
    ).finally(() => this.browsing);
  }

  private async visit(url: string, body?: URLSearchParams): Promise<void> {
    const isOnGitHub = url.startsWith(this.sim.serverUrl);
    const request = { method: body ? 'POST' : 'GET', body: body?.toString(), redirect: 'manual' as const };
    const response = await (isOnGitHub
      ? this.sim.fetch(url.replace(this.sim.serverUrl, this.sim.apiUrl), request)
      : fetch(url, request));
    const html = await response.text();
    const location = response.headers.get('location');
    if (location) return this.visit(location);

    const plain = (text: string) => text.replace(/&#(\d+);/g, (_all, code) => String.fromCharCode(code));
    const [, action, button] = /action="(.*?)".*<button>(.*?)</s.exec(html) ?? [];
    if (!action || (button === 'Install' && !this.installs)) return;
    const inputs = [...html.matchAll(/name="(.*?)" value="(.*?)"/g)];
    const form = new URLSearchParams(
      inputs.map(([, name, value]) => [name, plain(value)] as [string, string]),
    );
    if (this.renamesTo && form.has('name')) form.set('name', this.renamesTo);
    if (isOnGitHub) this.clicks.push(button);
    return this.visit(new URL(plain(action), url).href, form);
  }
}

function troubles({ doctor }: SetupReport) {
  return doctor!.findings.filter(({ status }) => status !== 'ok');
}

async function expectWorkingFleet(desk: Desk): Promise<void> {
  const [app, ...others] = desk.apps.all;
  expect([others, app.installationOn(desk.home)]).toEqual([[], expect.anything()]);
  expect(await desk.store.reveal('AGENT_BOARD_APP_KEY')).toBe(app.privateKey);
  expect(await desk.store.reveal('ANTHROPIC_API_KEY')).toBe(MODEL_KEY);
  expect(['AGENT_BOARD_APP_CLIENT_ID', 'AGENT_BOARD_APPLY'].map((name) => desk.variable(name))).toEqual([
    app.clientId,
    'true',
  ]);
  expect([...desk.home.labels.keys()].sort()).toEqual(LABELS);
  expect(desk.home.issues).toHaveLength(1);
  expect(desk.settings).toMatchObject({
    bot: app.bot.login,
    page: { repository: desk.home.fullName, issue: 1 },
  });
}

describe('one developer', () => {
  test('two questions and two clicks make a working fleet, of which doctor doubts nothing', async () => {
    const desk = new Desk();
    const report = await desk.setUp();

    await expectWorkingFleet(desk);
    expect(desk.questions).toHaveLength(2);
    expect(desk.clicks).toEqual(['Create GitHub App for alice', 'Install']);
    expect(troubles(report)).toEqual([]);
    expect(desk.apps.all[0]).toMatchObject({
      manifest: { public: false },
      installation: { repositories: [desk.home] },
    });
    expect(report.next).toEqual([
      expect.stringContaining('git push'),
      expect.stringContaining('Put the label agent on an issue'),
      'See what needs you at https://github.com/alice/app/issues/1',
    ]);
  });

  test('no key is on the disk, on the screen or in a request', async () => {
    const desk = new Desk();
    const report = await desk.setUp();

    const seen = JSON.stringify([
      desk.files,
      desk.screen,
      report,
      desk.sim.requests.map(({ path, body }) => [path, body]),
    ]);
    expect(seen).not.toContain(MODEL_KEY);
    expect(seen).not.toContain(desk.apps.all[0].privateKey.split('\n')[1]);
  });

  test('a second run asks nothing and writes nothing, and doctor takes her own token', async () => {
    const desk = new Desk();
    await desk.setUp();
    const { files } = desk;
    for (const [path, text] of Object.entries(files)) desk.home.file(path, text);
    for (const name of ['poll', 'run']) desk.home.workflow(`agent-board-${name}.yml`);
    desk.sim.forgetRequests();
    desk.hasTerminal = false;
    const report = await desk.setUp();

    expect([report.plan, desk.sim.writes, desk.files]).toEqual([[], [], files]);
    expect(report.next.join()).not.toContain('git push');
    const { github } = connect(desk.sim.connection('alice'));
    const alone = await doctor({
      github,
      files: workspaceSource(desk.root),
      clock: desk.sim.clock,
      repository: 'alice/app',
    });
    expect(alone.findings.filter(({ status }) => status === 'fail' || status === 'warn')).toEqual([]);
  });

  test.each([
    ['a dry run', { dryRun: true }, true],
    ['a no', {}, false],
  ])('%s shows the plan and writes nothing', async (_name, options, agrees) => {
    const desk = Object.assign(new Desk(), { agrees });
    const { files } = desk;
    await desk.setUp(options);

    expect(desk.screen.join('\n')).toMatch(
      /agent-board-poll\.yml.*ANTHROPIC_API_KEY.*App alice-app-board.*\$20 a day.*Nothing was written/s,
    );
    expect([desk.sim.writes, desk.files, desk.clicks]).toEqual([[], files, []]);
  });

  test('with no terminal it needs --yes, and takes the key from the shell', async () => {
    const desk = Object.assign(new Desk(), { hasTerminal: false, shell: { ANTHROPIC_API_KEY: MODEL_KEY } });
    await expect(desk.setUp()).rejects.toThrow('Add --yes');
    expect(desk.sim.writes).toEqual([]);

    await desk.setUp({ yes: true });
    await expectWorkingFleet(desk);
  });

  test('with no terminal the plan promises no question', async () => {
    const { plan } = await Object.assign(new Desk(), { hasTerminal: false }).setUp({ dryRun: true });
    expect(plan[1]).toMatch(/^Leave ANTHROPIC_API_KEY/);
  });

  test('a label of her own that would start agents is pointed out', async () => {
    const desk = new Desk();
    const notes = async () => (await desk.setUp({ dryRun: true })).notes.join();
    expect(await notes()).not.toContain('label');

    desk.home.label('Agent');
    expect(await notes()).toContain('The label agent exists already in alice/app');
  });

  test('a run workflow that is missing beside pushed settings is written, and must be pushed too', async () => {
    const desk = new Desk();
    await desk.setUp();
    desk.home.file(DEFAULT_PATHS.config, desk.read(DEFAULT_PATHS.config));
    rmSync(join(desk.root, '.github/workflows/agent-board-run.yml'));

    const { plan, next } = await desk.setUp();
    expect(plan).toEqual([expect.stringContaining('agent-board-run.yml')]);
    expect(next.join()).toContain('git push');
  });

  test("a released poll's caller that the new relay cannot wake is pointed out before the push", async () => {
    const desk = new Desk();
    desk.file('.github/workflows/agent-board-poll.yml', RELEASED.poll.replace('YOUR-LOGIN', 'alice'));

    expect(troubles(await desk.setUp())).toContainEqual(
      expect.objectContaining({ message: expect.stringContaining('is older than agent-board-relay.yml') }),
    );
  });

  test('with no key for the model it stays a preview, until a later run is given one', async () => {
    const desk = Object.assign(new Desk(), { pastes: [''] });
    const { next } = await desk.setUp();
    expect([next[0], desk.variable('AGENT_BOARD_APPLY')]).toEqual([
      expect.stringContaining('ANTHROPIC_API_KEY'),
      undefined,
    ]);

    await desk.setUp();
    await expectWorkingFleet(desk);
  });

  test.each([
    [[`export ANTHROPIC_API_KEY="${MODEL_KEY}"`], 'ANTHROPIC_API_KEY', MODEL_KEY],
    [['my key', 'sk-ant…', MODEL_KEY], 'ANTHROPIC_API_KEY', MODEL_KEY],
    [['y', 'ghp_made_up', MODEL_KEY], 'ANTHROPIC_API_KEY', MODEL_KEY],
    [['sk-ant-oat01-made-up'], 'CLAUDE_CODE_OAUTH_TOKEN', 'sk-ant-oat01-made-up'],
  ])('pasting %j sets %s', async (pastes, name, value) => {
    const desk = Object.assign(new Desk(), { pastes });
    await desk.setUp();
    expect(await desk.store.reveal(name)).toBe(value);
  });

  test('what is set already stays: a secret, and the choice of previews', async () => {
    const desk = Object.assign(new Desk(), { shell: { ANTHROPIC_API_KEY: MODEL_KEY } });
    await desk.store.variable('AGENT_BOARD_APPLY', 'false').secret('ANTHROPIC_API_KEY', 'older');
    const { next } = await desk.setUp();

    expect([await desk.store.reveal('ANTHROPIC_API_KEY'), desk.variable('AGENT_BOARD_APPLY')]).toEqual([
      'older',
      'false',
    ]);
    expect(next.join()).toContain('It only previews');
  });

  test('however many secrets are missing, there are three questions', async () => {
    const desk = new Desk();
    const { next } = await desk.setUp({ answers: { agent: ['claude', 'codex', 'copilot'] } });
    expect([desk.questions.length, next[0]]).toEqual([
      3,
      expect.stringContaining('AGENT_BOARD_MENTION_TOKEN'),
    ]);
  });

  test('settings that were there keep their comments and their values', async () => {
    const desk = new Desk();
    await init({ operator: ['alice'], repository: 'alice/app' }, { ask: false, root: desk.root });
    const before = desk.read(DEFAULT_PATHS.config).replace('{\n', '{\n  // Mine.\n');
    desk.file(DEFAULT_PATHS.config, before);
    await desk.setUp();

    await expectWorkingFleet(desk);
    expect({ ...desk.settings, bot: 'alice', page: undefined }).toEqual(parse(before));
    for (const comment of before.match(/ \/\/ .*/g)!)
      expect(desk.read(DEFAULT_PATHS.config)).toContain(comment);
  });
});

test.each([
  ['agent-board-preview.yml', true],
  ['my-poll.yml', false],
])('beside settings of her own and %s, the callers are written: %s', async (file, areWritten) => {
  const desk = new Desk();
  desk.file(DEFAULT_PATHS.config, '{ "operator": "alice" }');
  desk.file(
    `.github/workflows/${file}`,
    'on: push\njobs: { a: { steps: [{ uses: org/agent-board/action-poll@v1 }] } }',
  );
  const { plan } = await desk.setUp({ dryRun: true });
  expect(plan.join().includes('agent-board-poll.yml')).toBe(areWritten);
});

describe('the App', () => {
  test("a name that is taken is passed over, and one that she types on GitHub's page is the bot's", async () => {
    const desk = Object.assign(new Desk(), { renamesTo: 'Night Shift' });
    desk.sim.app('alice-app-board');
    const { plan } = await desk.setUp();

    expect([plan.join(), desk.settings.bot]).toEqual([
      expect.stringContaining('alice-app-board-2'),
      'night-shift[bot]',
    ]);
    await expectWorkingFleet(desk);
  });

  test("the page hears nobody who lacks this run's state, and goes on waiting", async () => {
    const desk = new Desk();
    const answers: unknown[] = [];
    desk.onPage = async (url) => {
      for (const path of ['/', '/created?code=abc', `/created?code=abc&state=${'0'.repeat(48)}`]) {
        const response = await fetch(new URL(path, url));
        answers.push([
          response.status,
          (await response.text()).includes(new URL(url).searchParams.get('state')!),
        ]);
      }
    };
    await desk.setUp();

    expect(answers).toEqual(Array(3).fill([403, false]));
    expect(desk.sim.requestsTo('apps/create-from-manifest')).toHaveLength(1);
    await expectWorkingFleet(desk);
  });

  test("one that was made in another person's browser is not taken", async () => {
    const desk = new Desk();
    desk.apps.signedIn = desk.sim.user('bob');
    await expect(desk.setUp()).rejects.toThrow('signed in as bob');
    expect(desk.store.secrets.has('AGENT_BOARD_APP_KEY')).toBe(false);
  });

  test('the workflows are not told of it until it is installed', async () => {
    const desk = Object.assign(new Desk(), { installs: false });
    await expect(desk.setUp()).rejects.toThrow('was not installed on alice/app within 30 minutes');
    expect(desk.variable('AGENT_BOARD_APP_CLIENT_ID')).toBeUndefined();

    desk.installs = true;
    await desk.setUp();
    await expectWorkingFleet(desk);
  });

  test('its key outlasts a spell in which GitHub fails', async () => {
    const desk = new Desk();
    desk.sim.faults.badGateway(({ path }) => path.endsWith('/conversions'), { times: 2 });
    desk.sim.faults.badGateway(({ path }) => path.endsWith('/AGENT_BOARD_APP_KEY'), { times: 5 });
    await desk.setUp();
    await expectWorkingFleet(desk);
  });

  test('a key that cannot be right is refused before anything is written', async () => {
    const desk = new Desk();
    const register = (owner: string, name: string, contents: 'read' | 'write') =>
      desk.apps.register(desk.sim.user(owner), name, { default_permissions: { contents } });
    const [reader, bobs] = [register('alice', 'reader', 'read'), register('bob', 'bobs', 'write')];
    const refusals = [
      [desk.keyOf(reader), 'can only read'],
      [desk.keyOf(bobs), "not one of alice's"],
      [{ ...desk.keyOf(reader), clientId: bobs.clientId }, 'is no key of the App'],
      [
        { clientId: reader.clientId, keyFile: join(desk.root, '.github/workflows/ci.yml') },
        'holds no private key',
      ],
    ] as const;

    for (const [existingApp, cause] of refusals)
      await expect(desk.setUp({ existingApp: existingApp as SetupOptions['existingApp'] })).rejects.toThrow(
        cause,
      );
    expect(desk.sim.writes).toEqual([]);
  });

  test("a key of someone's own is not replaced", async () => {
    const desk = new Desk();
    await desk.store.secret('AGENT_BOARD_APP_KEY', 'theirs');
    await expect(desk.setUp()).rejects.toThrow('has AGENT_BOARD_APP_KEY, but not AGENT_BOARD_APP_CLIENT_ID');
    expect(desk.sim.writes).toEqual([]);
  });
});

test('cut off at any write, it is finished by the next run, and nothing is made twice', async () => {
  const isFromSetup = ({ name }: RequestRecord) => !name.startsWith('web/');
  const whole = new Desk();
  await whole.setUp();
  const writes = whole.sim.requests.filter((request) => request.write && isFromSetup(request));
  const neededNewKey: string[] = [];

  // The browser's own write, which makes the App, is followed by the conversion.
  const conversion = writes.findIndex(({ name }) => name === 'apps/create-from-manifest');
  const cuts = [
    ['beforeRequest', conversion] as const,
    ...writes.map((_write, at) => ['afterRequest', at] as const),
  ];
  for (const [moment, at] of cuts) {
    const desk = new Desk();
    let seen = 0;
    const cut = () => Promise.reject(new Error('cut off'));
    const mend = [
      desk.sim.beforeRequest((request) => seen > at && isFromSetup(request) && cut()),
      desk.sim[moment]((request) => request.write && isFromSetup(request) && seen++ === at && cut()),
    ];
    await expect(desk.setUp()).rejects.toThrow('Run the same command again');
    for (const remove of mend) remove();

    await desk.setUp().catch(({ message }) => {
      expect(message).toContain(
        'Generate a private key at https://github.com/settings/apps/alice-app-board,',
      );
      neededNewKey.push(`${moment} ${writes[at].name}`);
      return desk.setUp({ existingApp: desk.keyOf() });
    });
    await expectWorkingFleet(desk);
  }

  // Only between GitHub's making the App and the storing of its key.
  expect(neededNewKey).toEqual([
    'beforeRequest apps/create-from-manifest',
    'afterRequest apps/create-from-manifest',
    'afterRequest actions/create-repo-variable',
    'afterRequest actions/update-repo-variable',
  ]);
}, 240_000);

describe('a personal token', () => {
  const classic = (desk: Desk, who = 'alice') => desk.sim.token(who);

  test('takes three questions and no browser, and is kept by later runs', async () => {
    const desk = new Desk();
    const token = classic(desk);
    desk.pastes = [token];
    const report = await desk.setUp({ personalToken: true });

    expect(await desk.store.reveal('AGENT_BOARD_TOKEN')).toBe(token);
    expect([desk.questions.length, desk.apps.all, desk.settings.bot, troubles(report)]).toEqual([
      3,
      [],
      'alice',
      [],
    ]);
    expect(report.next.join()).toContain('/approve');
    expect((await desk.setUp()).plan).toEqual([]);
  });

  test('is asked for again until it can work, and its owner becomes the bot', async () => {
    const desk = new Desk();
    const token = classic(desk, 'alice-bot');
    desk.pastes = [MODEL_KEY, 'ghp_unknown', desk.sim.token('alice', { without: ['workflows'] }), token];
    await desk.setUp({ personalToken: true });

    expect(desk.screen.join()).toMatch(/is a model's key.*does not accept that token.*workflow/);
    expect([await desk.store.reveal('AGENT_BOARD_TOKEN'), desk.settings.bot]).toEqual([token, 'alice-bot']);
  });

  test("is refused if it is not the named bot's", async () => {
    const desk = new Desk();
    desk.shell = { AGENT_BOARD_TOKEN: classic(desk) };
    await expect(desk.setUp({ answers: { bot: 'alice-bot' } })).rejects.toThrow(
      "is alice's, but --bot names alice-bot",
    );
    expect(desk.store.secrets.size).toBe(0);
  });

  test("is not taken for the agents' token, which must only read", async () => {
    const desk = new Desk('acme/agents');
    desk.sim.repository('acme/api', { private: true }).collaborator('alice', 'admin');
    desk.home.collaborator('reader', 'read');
    const [own, readers] = [classic(desk), classic(desk, 'reader')];
    Object.assign(desk, { shell: { ANTHROPIC_API_KEY: MODEL_KEY }, pastes: [own, own, readers] });
    await desk.setUp({ personalToken: true, answers: { follow: ['acme/*'] } });

    expect(desk.screen.join()).toContain('That token can push as alice');
    expect(await desk.store.reveal('AGENT_BOARD_READ_TOKEN')).toBe(readers);
  });

  test('can follow a try at an App that came to nothing', async () => {
    const desk = new Desk();
    desk.apps.signedIn = desk.sim.user('bob');
    await expect(desk.setUp()).rejects.toThrow();
    desk.pastes = [classic(desk)];
    const report = await desk.setUp({ personalToken: true });

    expect([desk.settings, troubles(report)]).toMatchObject([{ bot: 'alice', selfApprove: true }, []]);
    expect((await desk.setUp()).plan).toEqual([]);
  });

  test('is refused where the workflows would pass it over for an App', async () => {
    const desk = new Desk();
    desk.store.variable('AGENT_BOARD_APP_CLIENT_ID', 'Iv23');
    await expect(desk.setUp({ personalToken: true })).rejects.toThrow('gh variable delete');
  });
});

describe('a team', () => {
  const answers = { follow: ['acme/*'], approvers: ['writers'], environment: 'agent-board' };

  test("the bot's key goes in the environment, and agents get an App that only reads", async () => {
    const desk = new Desk('acme/agents');
    const api = desk.sim.repository('acme/api', { private: true });
    const report = await desk.setUp({ answers });

    const [bot, reader] = desk.apps.all;
    const environment = desk.sim.part(Stores).environment(desk.home, 'agent-board');
    expect([await environment.reveal('AGENT_BOARD_APP_KEY'), environment.branches]).toEqual([
      bot.privateKey,
      ['main'],
    ]);
    expect([...desk.store.secrets.keys()]).toEqual(['ANTHROPIC_API_KEY', 'AGENT_BOARD_READ_APP_KEY']);
    expect(await desk.store.reveal('AGENT_BOARD_READ_APP_KEY')).toBe(reader.privateKey);
    expect(Object.values(reader.permissions)).not.toContain('write');
    expect([desk.clicks.length, [...api.labels.keys()].sort(), troubles(report)]).toEqual([4, LABELS, []]);
    expect((await desk.setUp()).plan).toEqual([]);
  });

  test('a later init --supervisor goes by what setup wrote, and the same setup again has nothing to say', async () => {
    const desk = Object.assign(new Desk('acme/agents'), { shell: { OPENAI_API_KEY: 'sk-made-up' } });
    const options = { answers: { ...answers, agent: ['codex' as const] } };
    await desk.setUp(options);
    expect(await desk.setUp(options)).toMatchObject({ plan: [], notes: [] });

    const later = { supervisor: true, repository: 'acme/agents' };
    const { files, add, next } = await init(later, { ask: false, root: desk.root });

    const path = '.github/workflows/agent-board-supervisor.yml';
    expect(files.filter(({ state }) => state !== 'kept')).toEqual([{ path, state: 'written' }]);
    expect(desk.read(path)).toContain('environment: agent-board');
    expect(add.map(({ name }) => name).join()).not.toMatch(/AGENT_BOARD_TOKEN|ANTHROPIC/);
    expect(next.join()).not.toMatch(/page|label|AGENT_BOARD_APPLY/);
  });

  test('public repositories need no reader, and one that refuses labels stops no other', async () => {
    const desk = new Desk('acme/agents');
    desk.sim.repository('acme/api').collaborator('alice', 'read');
    const web = desk.sim.repository('acme/web');
    const report = await desk.setUp({ answers });

    expect([desk.clicks.length, web.labels.size]).toEqual([2, 3]);
    expect(troubles(report)).toContainEqual(
      expect.objectContaining({ check: 'labels', repositories: ['acme/api'] }),
    );
  });

  test.each([
    ['acme/agents', { follow: ['acme/*', 'bob/lib'] }, 'Use --personal-token'],
    ['acme/agents', { follow: ['acme/misspelt'] }, 'acme/misspelt is followed, but cannot be read'],
    ['bob/app', {}, 'Only bob can create an App'],
  ])('%s with %j is refused, and nothing is written', async (name, given, cause) => {
    const desk = new Desk(name);
    await expect(desk.setUp({ answers: given })).rejects.toThrow(cause);
    expect([desk.sim.writes, existsSync(join(desk.root, DEFAULT_PATHS.config))]).toEqual([[], false]);
  });
});

test('a hidden answer is not echoed, and Ctrl-C stops', async () => {
  const [keyboard, screen] = [new PassThrough(), new PassThrough()];
  const ask = askOn(keyboard, screen);
  const answer = ask('Key?', { hidden: true });
  keyboard.write(` ${MODEL_KEY}\r`);
  expect([await answer, String(screen.read())]).toEqual([MODEL_KEY, 'Key? \n']);

  const stopped = ask('Go ahead?');
  keyboard.write('\x03');
  await expect(stopped).rejects.toThrow('Stopped');
});

test.each([
  ['{\n  "a": 1 // One.\n}\n', '{\n  "a": 1, // One.\n  "page": { "issue": 2 } // New.\n}\n'],
  ['{\r\n\t"a": 1, /* , */\r\n}', '{\r\n\t"a": 1, /* , */\r\n\t"page": { "issue": 2 } // New.\r\n}'],
  ['{}', '{\n  "page": { "issue": 2 } // New.\n}'],
  ['{ "page": false, // Off.\n"a": 1 }', '{ "page": { "issue": 2 }, // Off.\n"a": 1 }'],
])('a key is set in %j with all else kept', (before, after) => {
  expect(withKey(before, 'page', { issue: 2 }, 'New.')).toBe(after);
});
