import { describe, expect, test } from '@jest/globals';
import { composePass } from '../../src/commands/compose.js';
import { healthSummary } from '../../src/commands/health.js';
import { writeBatch } from '../../src/formats/answer-blocks.js';
import { executeSummary } from '../../src/supervisor/requests/report.js';
import { Scene } from '../delivery/scene.js';
import { commentOn, Fleet, request } from '../requests/fleet.js';
import { FAKE_TOKEN } from '../text/hostile.js';
import { BOT, Supervised } from '../trigger/supervised.js';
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
    const fleet = new Supervised().withAgent().withNudges().withStalledPoll();
    const dashboard = fleet.ops.issue();
    fleet.set({ dashboard: fleet.address(dashboard) });
    const held = fleet.agentPullRequest(TEXTS).check(HOSTILE_LINE, 'failure', { log: HOSTILE });
    held.label('needs-human', BOT, fleet.ago(13)).comment(BOT, HOSTILE);
    const hollow = fleet.agentPullRequest({ ...TEXTS, branch: `${HOSTILE_BRANCH}2` });
    hollow.check(HOSTILE_LINE, 'skipped').approve('operator', fleet.ago(3));
    fleet.app.check(HOSTILE_LINE, 'failure');
    fleet.ops.issue({ ...TEXTS, author: BOT, labels: ['question'], ...fleet.ago(72) }).assign('operator');
    const jobs = [{ name: HOSTILE_LINE, outcome: 'failure' as const, annotations: [HOSTILE], log: HOSTILE }];
    fleet.agentRun(`fix acme/app#1 (${HOSTILE_LINE})`, { outcome: 'failure', jobs });
    fleet.agentRun(HOSTILE_LINE, { outcome: 'in_progress', ...fleet.ago(9) });
    fleet.app.run({ event: 'schedule', outcome: 'failure', title: HOSTILE_LINE, jobs });
    return { fleet, dashboard };
  }

  test("in health's summary, with the organization's runners", async () => {
    const { fleet } = troubled();
    fleet.app.run({ outcome: 'queued', jobs: [{ name: 'a', outcome: 'queued', labels: [HOSTILE_LINE] }] });
    fleet.options.organization = { owner: 'acme' };

    const summary = healthSummary(await fleet.pass());

    expect(summary).toContain(CANARY);
    expectInertMarkdown(summary);
    expectOnlyInVariables(fleet.sim);
  });

  test("in the agent's task, the dashboard, the nudges' thread and the log", async () => {
    const { fleet, dashboard } = troubled();

    const { start } = await fleet.tick();

    const composed = await composePass(fleet.step(), { task: start?.task });
    expect(composed.task).toContain('held');
    expect(composed.task).not.toMatch(/pwned|victim/);
    expect([dashboard.body.includes(CANARY), fleet.thread.length]).toEqual([true, 1]);
    expectInertMarkdown(dashboard.body);
    for (const { body } of [...fleet.nudgeIssue.comments, ...fleet.logIssue.comments])
      expectInertMarkdown(body);
  });
});

describe("the supervisor agent's hostile text", () => {
  test('is disarmed in each request that posts it, and never reaches the log', async () => {
    const fleet = new Fleet();
    const issue = fleet.app.issue(TEXTS);
    // A request that holds a fence or an HTML comment is refused outright.
    const body = WITHOUT_SECRET.replace(/```|<!--/g, '');
    const title = HOSTILE_LINE.replace(/\p{Cc}|<!--/gu, '');
    const batch = writeBatch([
      commentOn(issue, body),
      request('file_bug', { title, body }),
      request('status_update', { status: 'at-risk', summary: title }),
    ]);

    const report = await fleet.executeFile(`${HOSTILE}\n${batch}`);

    expect(report).toMatchObject({ outcome: 'done', reason: undefined, errors: [] });
    const bug = fleet.ops.issues.at(-1);
    const posted = [issue.comments[0], fleet.requests.comments[0], bug, fleet.project.statusUpdates[0]];
    for (const text of [bug?.title, ...posted.map((post) => post?.body)]) {
      expect(text).toContain(CANARY);
      expectDisarmed(text ?? '');
    }
    expect(fleet.entry.join()).not.toContain(CANARY);
    expectInertMarkdown(executeSummary(report));
  });

  test.each(['action', 'repository', 'item', 'body', HOSTILE])(
    'in the field %# is not repeated by the refusal',
    async (field) => {
      const fleet = new Fleet();

      const report = await fleet.execute([{ ...commentOn(fleet.app.issue()), [field]: HOSTILE }]);

      expect(report.outcome).toBe('refused');
      expect([fleet.entry, executeSummary(report)].join()).not.toContain(CANARY);
    },
  );
});

describe("a dispatched run's hostile text stays text", () => {
  test('in the task that quotes its issue', async () => {
    const scene = new Scene();
    const issue = scene.repo.issue({ ...TEXTS, author: 'operator' });
    issue.comment('operator', HOSTILE);

    const { task } = await scene.compose('research', issue).finally(() => scene.sim.close());

    expect(task).toContain(CANARY);
    expectInertTask(task);
  });

  test('in the pull request and the comment that deliver writes', async () => {
    const scene = new Scene();
    try {
      const issue = scene.repo.issue({ ...TEXTS, author: 'operator' });
      const clone = await scene.checkout();
      await clone.commit({ '$(touch pwned) @victim.txt': 'text\n' });
      const said = WITHOUT_SECRET;
      const checkpoint = { reason: 'budget', done: said, left: said, next: said } as const;
      const result = { reason: said, agent: said, model: said, resetsAt: said, unprovenGates: [said] };
      await scene.handOver(clone, { ...result, outcome: 'paused', checkpoint }, said);

      expect(await scene.deliver('implement', issue)).toMatchObject({ outcome: 'opened' });

      const [pr] = scene.repo.pullRequests;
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
