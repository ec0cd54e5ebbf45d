/** From nothing to a first merge, as the README tells it: the installed command, Chromium, the built actions and real git. */
import { execFileSync, spawnSync } from 'node:child_process';
import { Jobs, UNSPACED } from '@agent-board/action-kit/test/jobs';
import { systemClock } from '@agent-board/core/context';
import { createInstallationToken } from '@agent-board/core/github/client/apps';
import { ACTIONS_BOT, Apps, Simulator, Stores, type Repository, type Store } from '@agent-board/simulator';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { chromium, type Browser } from 'playwright-core';
import { Clone } from '../../packages/simulator/test/clone.js';
import { AGENT, Turns } from '../backlog/turns.js';
import { Terminal } from './terminal.js';

const ME = 'operator';
const MODEL_KEY = 'sk-ant-api03-made-up';
const CI = { '.github/workflows/ci.yml': 'name: CI\non: pull_request\n' };
const TEAM = "agent-board setup --follow 'acme/*' --approvers @acme/platform --environment agent-board";

let browser: Browser;
let fleet: NewFleet;
beforeAll(async () => {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
});
afterAll(() => browser.close());
afterEach(async () => {
  fleet.terminal.close();
  await fleet.sim.close();
});

class NewFleet extends Turns {
  // With no spacing between writes, GitHub's limit for a minute would be met.
  readonly sim = new Simulator({ realTime: true, rateLimits: false });
  readonly command = AGENT;
  readonly home: Repository;
  jobs!: Jobs;
  terminal!: Terminal;
  clone!: Clone;

  constructor(name: string) {
    super();
    this.sim.part(Apps).signedIn = this.sim.user(ME);
    this.sim.organization('acme').ownedBy(ME).team('platform', [ME, 'bob']);
    this.home = this.sim.repository(name, { private: true, git: true }).collaborator(ME, 'admin');
  }

  get store(): Store {
    return this.sim.part(Stores).of(this.home);
  }

  /** In a clone that has CI and tests. */
  async type(installedFrom: string, line: string): Promise<Terminal> {
    const token = this.sim.token(ME);
    if (!this.clone) {
      this.clone = await Clone.of(this.sim, this.home, { token });
      await this.push({
        ...CI,
        'package.json': '{"scripts": {"test": "node --test"}}',
        'package-lock.json': '{}',
      });
    }
    const { apiUrl } = this.sim;
    const env = { ...UNSPACED, GH_TOKEN: token, GITHUB_API_URL: apiUrl, GITHUB_SERVER_URL: apiUrl };
    return (this.terminal = new Terminal(installedFrom, line, this.clone.folder, env));
  }

  async answerBothQuestions(): Promise<void> {
    await this.terminal.answer('Go ahead? [Y/n]', '');
    await this.terminal.answer("Paste the model's key", MODEL_KEY);
  }

  /** Opens the page that the command asks for, and clicks these buttons. */
  async click(buttons: string[], options = { javaScriptEnabled: true }): Promise<void> {
    const page = await browser.newPage(options);
    const hosts = new Set<string>();
    page.on('request', (request) => hosts.add(new URL(request.url()).hostname));
    await page.goto(await this.terminal.opens(), { waitUntil: 'commit' });
    for (const name of buttons) await page.getByRole('button', { name }).click({ timeout: 120_000 });
    await page.getByRole('heading', { name: 'was installed' }).waitFor();
    await page.close();
    expect([...hosts]).toEqual(['127.0.0.1']);
  }

  async expectCleanEnd(): Promise<void> {
    const exitCode = await this.terminal.exitCode;
    const { screen, home } = this.terminal;
    expect({ exitCode, screen }).toEqual({
      exitCode: 0,
      screen: expect.stringContaining('0 faults, 0 warnings, 0 that'),
    });
    expect(screen).toMatch(
      /\nNext\n.*git push.*Put the label agent on an issue.*See what needs you at \S+\n$/s,
    );
    // The plan tells a team that its other repositories have no gates yet.
    expect(screen).not.toMatch(/warning:|Go ahead.*Note:/s);

    const keys = [MODEL_KEY, ...this.sim.part(Apps).all.map(({ privateKey }) => privateKey.split('\n')[1])];
    for (const key of keys) {
      expect(screen).not.toContain(key);
      expect(spawnSync('grep', ['-rqF', '--', key, home, this.clone.folder]).status).toBe(1);
    }
  }

  /** Pushes what setup wrote. From then on the jobs have only what the workflows would find in the secrets and variables. */
  async goLive(botSecrets: Store): Promise<void> {
    await this.push({});
    expect([
      this.store.variables.get('AGENT_BOARD_APPLY')?.value,
      await this.store.reveal('ANTHROPIC_API_KEY'),
    ]).toEqual(['true', MODEL_KEY]);
    const ownToken = this.sim.token(ACTIONS_BOT, { repositories: [this.home.fullName] });
    this.jobs = new Jobs(this.sim, this.home, (await this.tokenOf('AGENT_BOARD_APP', botSecrets))!, UNSPACED)
      .withRunWorkflow('agent-board-run.yml')
      .withReadToken((await this.tokenOf('AGENT_BOARD_READ_APP', this.store)) ?? ownToken);
  }

  async expectMergeIn(repository: Repository): Promise<void> {
    const issue = repository.issue({ author: ME, body: 'Write parts/first.' }).label('agent', ME);
    await this.until(() => issue.state === 'closed');

    const [pr, ...others] = this.pullRequests;
    expect([pr.merged, pr.author, others]).toEqual([true, this.sim.part(Apps).all[0].bot, []]);
    expect(repository.tip.tree.has('parts/first')).toBe(true);
    expect(this.home.dispatches.map(({ inputs }) => inputs.kind)).toEqual(['implement', 'review']);
    expect(this.home.issues[0].body).toContain('Merged');
    expect(this.sim.requests.filter(({ status }) => status === 403).map(({ name }) => name)).toEqual([]);
  }

  private async push(files: Record<string, string>): Promise<void> {
    await this.clone.commit(files, 'Add files');
    await this.clone.git('push', '--quiet');
  }

  private async tokenOf(app: string, secrets: Store): Promise<string | undefined> {
    const clientId = this.store.variables.get(`${app}_CLIENT_ID`)?.value;
    if (!clientId) return undefined;
    const key = { clientId, privateKey: await secrets.reveal(`${app}_KEY`) };
    const connection = { ...this.sim.connection(ME), clock: systemClock };
    return (await createInstallationToken(connection, key, this.home.fullName))?.token;
  }
}

describe.each(['pack', 'git'])('installed from %s', (installedFrom) => {
  test('one developer answers two questions, clicks twice, labels an issue and gets a merge', async () => {
    fleet = new NewFleet(`${ME}/app`);
    await fleet.type(installedFrom, 'agent-board setup');
    await fleet.answerBothQuestions();
    await fleet.click(['Create GitHub App', 'Install']);
    await fleet.expectCleanEnd();

    await fleet.goLive(fleet.store);
    await fleet.expectMergeIn(fleet.home);
  });

  test('so does a team with 40 private repositories, with two more clicks for the App that only reads', async () => {
    fleet = new NewFleet('acme/agents');
    const repositories = Array.from({ length: 40 }, (_one, index) =>
      fleet.sim.repository(`acme/service-${index}`, { private: true, git: index === 39 }),
    );
    await fleet.type(installedFrom, TEAM);
    await fleet.answerBothQuestions();
    await fleet.click(['Create GitHub App', 'Install']);
    await fleet.click(['Create GitHub App', 'Install']);
    await fleet.expectCleanEnd();
    expect(repositories.map(({ labels }) => labels.size)).toEqual(Array(40).fill(3));

    await fleet.goLive(fleet.sim.part(Stores).environment(fleet.home, 'agent-board'));
    await fleet.expectMergeIn(repositories[39]);
  });
});

test('a browser that runs no scripts gets a button', async () => {
  fleet = new NewFleet(`${ME}/app`);
  await fleet.type('pack', 'agent-board setup');
  await fleet.answerBothQuestions();
  await fleet.click(['Continue to GitHub', 'Create GitHub App', 'Install'], { javaScriptEnabled: false });
  await fleet.expectCleanEnd();
});

test('Ctrl-C while GitHub hands over the key waits until it is stored, and the next run finishes', async () => {
  fleet = new NewFleet(`${ME}/app`);
  const first = await fleet.type('pack', 'agent-board setup');
  fleet.sim.afterRequest(async ({ name }) => {
    if (name !== 'apps/create-from-manifest') return;
    first.type('\x03');
    await first.shows('One moment');
  });
  await fleet.answerBothQuestions();
  const page = await browser.newPage();
  await page.goto(await first.opens(), { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Create GitHub App' }).click({ timeout: 120_000 });
  await page.getByText('Stopped. Run the same command again').waitFor();
  expect(await first.exitCode).toBe(1);

  const second = await fleet.type('pack', 'agent-board setup --yes');
  await fleet.click(['Install']);
  await second.answer('Press Enter once it is installed', '');
  expect(await second.exitCode).toBe(0);
  const { all } = fleet.sim.part(Apps);
  expect([all.length, await fleet.store.reveal('AGENT_BOARD_APP_KEY')]).toEqual([1, all[0].privateKey]);
});
