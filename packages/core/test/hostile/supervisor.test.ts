import { describe, expect, test } from 'vitest';
import { composePass } from '../../src/commands/compose.js';
import { healthSummary } from '../../src/commands/health.js';
import { writeBatch } from '../../src/formats/answer-blocks.js';
import { executeSummary } from '../../src/supervisor/requests/report.js';
import { BOT } from '../cast.js';
import { address } from '../organization.js';
import { checkout, handOver, withGit } from '../runs/delivery/builders.js';
import { observations, supervised } from '../supervisor/builders.js';
import { commentOn, lastEntry, permissive, request } from '../supervisor/requests/builders.js';
import { FAKE_TOKEN } from '../text/hostile.js';
import {
  CANARY,
  expectDisarmed,
  expectInertMarkdown,
  expectInertTask,
  expectOnlyInVariables,
  HOSTILE,
  HOSTILE_BRANCH,
  HOSTILE_LINE,
} from './payload.js';

const TEXTS = { title: HOSTILE_LINE, body: HOSTILE, branch: HOSTILE_BRANCH };
/** A secret is refused before anything is posted, so the rest is tried without it. */
const WITHOUT_SECRET = HOSTILE.replace(FAKE_TOKEN, '');

describe("a fleet's hostile text stays text", () => {
  function troubled() {
    const scene = supervised().withAgent().withNudges().withStalledPoll();
    const dashboard = scene.ops.issue();
    scene.supervise({ dashboard: address(dashboard) });
    const held = scene.open(TEXTS).check(HOSTILE_LINE, 'failure', { log: HOSTILE });
    held.label('needs-human', BOT, scene.ago(13)).comment(BOT, HOSTILE);
    const hollow = scene.open({ ...TEXTS, branch: `${HOSTILE_BRANCH}2` });
    hollow.check(HOSTILE_LINE, 'skipped').approve('operator', scene.ago(3));
    scene.app.check(HOSTILE_LINE, 'failure');
    scene.ops.issue({ ...TEXTS, author: BOT, labels: ['question'], ...scene.ago(72) }).assign('operator');
    const jobs = [{ name: HOSTILE_LINE, outcome: 'failure' as const, annotations: [HOSTILE], log: HOSTILE }];
    scene.agentRun(`fix acme/app#1 (${HOSTILE_LINE})`, { outcome: 'failure', jobs });
    scene.agentRun(HOSTILE_LINE, { outcome: 'in_progress', ...scene.ago(9) });
    scene.app.run({ event: 'schedule', outcome: 'failure', title: HOSTILE_LINE, jobs });
    return { scene, dashboard };
  }

  test("in health's summary, with the organization's runners", async () => {
    const { scene } = troubled();
    scene.app.run({ outcome: 'queued', jobs: [{ name: 'a', outcome: 'queued', labels: [HOSTILE_LINE] }] });

    const summary = healthSummary(await scene.health({ organization: { owner: 'acme' } }));

    expect(summary).toContain(CANARY);
    expectInertMarkdown(summary);
    expectOnlyInVariables(scene.sim);
  });

  test("in the agent's task, the dashboard, the nudges' thread and the log", async () => {
    const { scene, dashboard } = troubled();

    const { start } = await scene.tick();

    const composed = await composePass(scene.context(), { task: start?.task });
    expect(composed.task).toContain('held');
    expect(composed.task).toContain(CANARY);
    expectInertTask(composed.task.slice(composed.task.indexOf('## This pass')));
    expect(composed.task.replace(/<evidence>.*?<\/evidence>/g, '')).not.toMatch(/pwned|victim/);
    expect([dashboard.body.includes(CANARY), observations(scene).length]).toEqual([true, 1]);
    expectInertMarkdown(dashboard.body);
    for (const { body } of [...scene.nudges.comments, ...scene.log.comments]) expectInertMarkdown(body);
  });
});

describe("the supervisor agent's hostile text", () => {
  test('is disarmed in each request that posts it, and never reaches the log', async () => {
    const scene = permissive();
    const issue = scene.app.issue(TEXTS);
    // A request that holds a fence or an HTML comment is refused outright.
    const body = WITHOUT_SECRET.replace(/```|<!--/g, '');
    const title = HOSTILE_LINE.replace(/\p{Cc}|<!--/gu, '');
    const batch = writeBatch([
      commentOn(issue, body),
      request('file_bug', { title, body }),
      request('status_update', { status: 'at-risk', summary: title }),
    ]);

    const report = await scene.executeFile(`${HOSTILE}\n${batch}`);

    expect(report).toMatchObject({ outcome: 'done', reason: undefined, errors: [] });
    const bug = scene.ops.issues.at(-1);
    const posted = [issue.comments[0], scene.requests.comments[0], bug, scene.project.statusUpdates[0]];
    for (const text of [bug?.title, ...posted.map((post) => post?.body)]) {
      expect(text).toContain(CANARY);
      expectDisarmed(text ?? '');
    }
    expect(lastEntry(scene).join()).not.toContain(CANARY);
    expectInertMarkdown(executeSummary(report));
  });

  test.each(['action', 'repository', 'item', 'body', HOSTILE])(
    'in the field %# is not repeated by the refusal',
    async (field) => {
      const scene = permissive();

      const report = await scene.executeComment([{ ...commentOn(scene.app.issue()), [field]: HOSTILE }]);

      expect(report.outcome).toBe('refused');
      expect([lastEntry(scene), executeSummary(report)].join()).not.toContain(CANARY);
    },
  );
});

describe("a dispatched run's hostile text stays text", () => {
  test('in the task that quotes its issue', async () => {
    const scene = withGit();
    const issue = scene.app.issue({ ...TEXTS, author: 'operator' });
    issue.comment('operator', HOSTILE);

    const { task } = await scene.compose('research', issue).finally(() => scene.sim.close());

    expect(task).toContain(CANARY);
    expectInertTask(task);
  });

  test('in the pull request and the comment that deliver writes', async () => {
    const scene = withGit();
    try {
      const issue = scene.app.issue({ ...TEXTS, author: 'operator' });
      const clone = await checkout(scene);
      await clone.commit({ '$(touch pwned) @victim.txt': 'text\n' });
      const said = WITHOUT_SECRET;
      const checkpoint = { reason: 'budget', done: said, left: said, next: said } as const;
      const result = { reason: said, agent: said, model: said, resetsAt: said, unprovenGates: [said] };
      await handOver(scene, clone, { ...result, outcome: 'paused', checkpoint }, said);

      expect(await scene.deliver('implement', issue)).toMatchObject({ outcome: 'opened' });

      const [pr] = scene.app.pullRequests;
      for (const text of [pr?.title, pr?.body, issue.comments[0]?.body]) {
        expect(text).toContain(CANARY);
        expectDisarmed(text ?? '');
      }
      expect(pr?.closingIssues).toEqual([issue]);
    } finally {
      await scene.sim.close();
    }
  });
});
