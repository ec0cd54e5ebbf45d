/** Days in a fleet that has only what `init --supervisor` wrote, and the page that it asks for. */
import { readFileSync } from 'node:fs';
import { DEFAULT_PATHS } from '@agent-board/core/settings/load';
import type { Issue } from '@agent-board/simulator';
import { expect, test } from 'vitest';
import { parse } from 'jsonc-parser';
import { address } from '../../core/test/organization.js';
import { admitted, ends, opens, WRITER } from '../../core/test/poll/backlog/builders.js';
import { planned, say } from '../../core/test/poll/plans/builders.js';
import { Scene } from '../../core/test/scene.js';
import type { Answers } from '../src/init/answers.js';
import { init } from '../src/init/init.js';

const POLL = 'agent-board-poll.yml';
/** Just short of a stall. */
const EVERY_HOURS = 5.5;
const TIMEOUT = 120_000;

class Supervised extends Scene {
  readonly page = this.ops.issue({ title: 'Page' });
  isCronAlive = true;
  /** Each check that warned or failed in any pass, and how often the supervisor's agent was woken. */
  readonly troubled = new Set<string>();
  woken = 0;

  static async start(answers: Partial<Answers> = {}): Promise<Supervised> {
    const scene = new Supervised({}, { rateLimits: false });
    const { ops, files, bot } = scene;
    const save = (_root: string, path: string, text: string) => {
      files[path] = text;
      return 'written' as const;
    };
    const given = { operator: ['operator'], bot, repository: ops.fullName, follow: ['acme/*'], ...answers };
    await init({ ...given, supervisor: true }, { ask: false, root: scene.folder, save });
    const config = { ...parse(files[DEFAULT_PATHS.config]!), page: address(scene.page) };
    files[DEFAULT_PATHS.config] = JSON.stringify(config);
    ops.workflow(POLL);
    ops.workflow('agent-board-supervisor.yml');
    ops.workflow(config.dispatchWorkflow, {
      inputs: ['task', 'repo', 'item', 'kind', 'pool'],
      runName: ({ kind, repo, item, pool }) => `${kind} ${repo}#${item} (${pool})`,
    });
    scene.commitSettings();
    await scene.scheduledPoll();
    return scene;
  }

  async scheduledPoll(): Promise<void> {
    const run = this.later().pollRun({ workflow: POLL, event: 'schedule', outcome: 'in_progress' });
    await this.poll({ run: { id: run.id, workflow: POLL } });
    run.finish();
  }

  /** The schedules fire only every few hours, as GitHub's may. A poll that a nudge started runs at once. */
  async days(count: number): Promise<void> {
    for (let hour = 0; hour < count * 24; hour += EVERY_HOURS) {
      if (this.isCronAlive) await this.scheduledPoll();
      const { act, executed } = await this.tick(EVERY_HOURS * 60);
      expect(executed?.errors ?? []).toEqual([]);
      this.woken += Number(act);
      for (const { id, status } of parse(readFileSync(this.report, 'utf8')))
        if (status !== 'ok') this.troubled.add(id);
      for (const { workflow, run } of this.dispatches) {
        if (workflow !== POLL || run.status === 'completed') continue;
        await this.poll({ run: { id: run.id, workflow: POLL } });
        run.finish();
      }
    }
  }

  /** The bot's comments that notify a person, as people see them. */
  get calls(): string[] {
    return [this.ops, this.app]
      .flatMap(({ issues, pullRequests }) => [...issues, ...pullRequests])
      .flatMap(({ comments }) => comments)
      .map(({ author, body }) => (author.login === this.bot ? body.replace(/<!--[^]*?-->/g, '') : ''))
      .filter((text) => /(?<![\w`])@(operator|alice)\b/.test(text));
  }

  async admit(): Promise<Issue> {
    const issue = admitted(this);
    await this.scheduledPoll();
    return issue;
  }
}

test('every check looks at something, or says that it is not configured', async () => {
  const scene = await Supervised.start();
  const { checks } = (await scene.health()).report;
  const saying = (words: string) =>
    checks.filter(({ suggestedAction }) => suggestedAction === words).map(({ id }) => id);

  const unconfigured = ['broker', 'dispatch', 'infrastructure', 'dependabot', 'decisions', 'release', 'pace'];
  expect(saying('Not configured.')).toEqual(unconfigured);
  expect(saying('None.')).toHaveLength(checks.length - unconfigured.length);
  expect(scene.warnings).toEqual([]);
});

test(
  'a healthy week has no warning, calls nobody, and starts no model even with the agent on',
  async () => {
    const scene = await Supervised.start({ requestsIssue: 2 });
    scene.requests.lock('operator');
    for (let day = 0; day < 7; day++) {
      const issue = await scene.admit();
      const pr = opens(scene, issue).check('ci').approve('operator');
      await scene.days(1);
      expect([pr.merged, issue.state]).toEqual([true, 'closed']);
    }
    expect([[...scene.troubled], scene.woken, scene.calls]).toEqual([[], 0, []]);
    expect(scene.page.comments.map(({ body }) => body)).toEqual([expect.stringContaining('## Fleet')]);
  },
  TIMEOUT,
);

test(
  'a dead cron is restarted, then reaches a person once, and an approved head still merges',
  async () => {
    const scene = await Supervised.start();
    scene.isCronAlive = false;
    await scene.days(1);
    const pr = scene.ready();
    await scene.days(2);
    expect(pr.merged).toBe(true);
    expect(scene.calls).toEqual([expect.stringMatching(/stalled acme\/ops\/agent-board-poll\.yml.*silent/)]);
  },
  TIMEOUT,
);

const REFUSED_KEY = {
  outcome: 'blocked',
  wall: 'key',
  reason: 'The key was refused.',
  cost: { usd: 0, partial: false },
} as const;

test(
  'a refused key reaches a person once',
  async () => {
    const scene = await Supervised.start();
    ends(scene, await scene.admit(), REFUSED_KEY, '');
    await scene.days(3);
    expect(scene.calls).toEqual([expect.stringContaining('The key was refused.')]);
  },
  TIMEOUT,
);

test(
  'a starved backlog reaches a person once',
  async () => {
    const scene = await Supervised.start();
    const blocker = scene.app.issue({ author: WRITER });
    for (let count = 0; count < 2; count++) admitted(scene, { body: `Depends on #${blocker.number}` });
    await scene.days(4);
    expect(scene.calls).toEqual([
      expect.stringMatching(/idle backlog: acme\/app#2: .*2 issues blocked from outside/),
    ]);
  },
  TIMEOUT,
);

test.each<[string, (scene: Supervised, step: Issue) => unknown, RegExp]>([
  ['has stopped', (scene, step) => ends(scene, step), /The poll stopped following this issue/],
  [
    'waits for an issue that nobody works on',
    (scene, step) => {
      const [, second] = step.parent!.subIssues;
      second!.edit(`Depends on #${scene.app.issue().number}`, WRITER);
      opens(scene, step).check('ci').approve('operator');
    },
    /epics acme\/app#\d+: it last changed 2 days ago, and its open steps wait \(blocked\)/,
  ],
])(
  'a stuck epic reaches a person once, where a step %s',
  async (_, stick, call) => {
    const scene = await Supervised.start();
    const epic = await planned(scene);
    await say(scene, epic, '/bot go');
    await scene.scheduledPoll();
    stick(scene, epic.subIssues[0]!);
    await scene.days(3);
    expect(scene.troubled).toContain('epics');
    expect(scene.calls).toEqual([expect.stringMatching(call)]);
  },
  TIMEOUT,
);
