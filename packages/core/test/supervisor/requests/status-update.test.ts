import { DAY, HOUR, type Item } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { writeRunRecord } from '../../../src/formats/run.js';
import { timestamp } from '../../../src/model/time.js';
import { BOT, FOOTER } from '../../cast.js';
import { admitted, ends, started, WRITER } from '../../poll/backlog/builders.js';
import { planned } from '../../poll/plans/builders.js';
import { cost, PRICED, ran } from '../../runs/spend/builders.js';
import type { Scene } from '../../scene.js';
import {
  bug,
  expectRefusal,
  expectRefused,
  lastEntry,
  permissive,
  request,
  triaged,
  type Options,
} from './builders.js';

const update = (fields: object = {}) =>
  request('status_update', { status: 'at-risk', summary: 'Slow week.', ...fields });
const link = ({ reference, repository, number }: Item, text = reference) =>
  `[${text}](${repository.url}/issues/${number})`;

async function bodyOf(scene: Scene, fields?: object): Promise<string> {
  expect(await scene.executeComment([update(fields)])).toMatchObject({ outcome: 'done', reason: undefined });
  return scene.project.statusUpdates.at(-1)?.body ?? '';
}

describe('the body', () => {
  test('lists what changed since the last update, with the notes', async () => {
    const scene = permissive();
    const { app, project } = scene;
    const onBoard = (title: string, labels: string[] = []) =>
      project.add(app.issue({ title, labels })).content as Item;
    const [fixed, dropped, held, released, quiet] = [
      onBoard('Fixed'),
      onBoard('Dropped'),
      onBoard('Held'),
      onBoard('Released', ['needs-human']),
      onBoard('Quiet'),
    ];
    project.add('A draft');
    app.pullRequest({ title: 'Landed before' }).merge();
    scene.later(HOUR);
    project.statusUpdate('Earlier.');
    scene.later(HOUR);

    const fix = app.pullRequest({ title: 'Repair [it] for @claude', body: `Fixes #${fixed.number}` });
    fix.merge();
    app.pullRequest({ author: 'dependabot[bot]' }).merge();
    app.pullRequest({ author: 'renovate' }).merge();
    dropped.close();
    held.label('needs-design');
    released.unlabel('needs-human');
    const ours = app.pullRequest({ author: BOT, title: 'Ours' });
    app.pullRequest({ author: 'stranger', title: 'Theirs' });
    app.pullRequest({ author: BOT, title: 'Abandoned' }).close();
    const fresh = onBoard('Fresh', ['needs-human']);

    const body = await bodyOf(scene, {
      summary: `See acme/app#1, app#2 and other#3.\n${FOOTER}`,
      notes: { [held.reference]: 'Needs a sketch.', [quiet.reference]: 'Next up.' },
    });
    expect(body.split('\n')).toEqual([
      `See ${link(fixed)}, ${link(dropped, 'app#2')} and other#3.`,
      '',
      '**Landed**',
      `- ${link(fix)} Repair \\[it\\] for @\u200bclaude (closes ${link(fixed)})`,
      '- 2 dependency and bot pull requests in acme/app',
      '',
      '**Closed**',
      `- ${link(dropped)} Dropped`,
      '',
      '**Opened**',
      `- ${link(ours)} Ours`,
      `- ${link(fresh)} Fresh`,
      '',
      '**Held**',
      `- ${link(held)} Held — Needs a sketch.`,
      `- ${link(released)} Released (released)`,
      '',
      '**Also**',
      `- ${link(quiet)} — Next up.`,
      '',
      FOOTER,
    ]);
    expect(project.statusUpdates.at(-1)?.status).toBe('AT_RISK');
  });

  test('of a first update looks back seven days, and says when nothing changed', async () => {
    const scene = permissive();
    scene.project.add(scene.app.issue());
    scene.later(8 * DAY);
    const since = timestamp(scene.sim.clock.now() - 7 * DAY);
    expect(await bodyOf(scene)).toBe(`Slow week.\n\nNo changes since ${since}\n\n${FOOTER}`);
  });

  test("is read before the batch's first write", async () => {
    const scene = permissive();
    const { issue, close } = triaged(scene);
    scene.project.add(issue);
    expect((await scene.executeComment([close, update()])).outcome).toBe('done');
    expect(scene.project.statusUpdates[0]?.body).toContain('**Opened**');
  });

  test('links a short reference only if one repository has that name, and leaves links alone', async () => {
    const scene = permissive();
    for (const repository of [scene.app, scene.sim.repository('other/app')])
      scene.project.add(repository.issue());
    const summary = 'app#1, `acme/app#1`, [acme/app#1](https://example.com) and https://example.com/a/b#1';
    expect((await bodyOf(scene, { summary })).split('\n')[0]).toBe(summary);
  });

  test('on a public project names nothing private', async () => {
    const scene = permissive({ publicProject: true });
    const secret = scene.sim.repository('acme/secret', { private: true });
    scene.project.add(secret.issue({ title: 'Hush' }));
    scene.project.add(scene.app.issue({ title: 'Known' }));
    secret.pullRequest().merge();
    const body = await bodyOf(scene, { notes: { 'acme/secret#1': 'Hush' } });
    expect(body).toContain('Known');
    expect(body).not.toMatch(/secret|Hush/);
  });

  test('is trimmed from its longest list, keeping noted lines and the end', async () => {
    const scene = permissive();
    scene.project.add(scene.app.issue({ title: 'The only one opened' }));
    for (let count = 0; count < 80; count++)
      scene.app.pullRequest({ title: 'A change of some length' }).merge();
    const body = await bodyOf(scene, { notes: { 'acme/app#81': 'The last.' } });

    expect(body.length).toBeGreaterThan(3900);
    expect(body.length).toBeLessThanOrEqual(4000);
    const shown = body.match(/^ {2}- /gm)?.length ?? 0;
    expect(body).toContain('**Landed**\n- acme/app\n  - [acme/app#2]');
    expect(body).toContain(`— The last.\n- +${80 - shown} more`);
    expect(body).toContain(`The only one opened\n\n${FOOTER}`);
  });
});

describe('the request', () => {
  const many = Object.fromEntries(Array.from({ length: 21 }, (_, n) => [`acme/app#${n + 1}`, 'x']));
  test.each([
    [{ status: 'complete' }, '`status` is not'],
    [{ summary: 'x'.repeat(1001) }, 'longer than 1000'],
    [{ summary: '**Needs human:** 0' }, 'Needs human line'],
    [{ summary: '<!-- x -->' }, 'HTML comment'],
    [{ notes: many }, 'more than 20'],
    [{ notes: { '#1': 'x' } }, 'not OWNER/REPO#N'],
    [{ notes: { 'acme/app#1': 'a\rb' } }, 'more than one line'],
    [{ notes: { 'acme/app#1': 'x'.repeat(281) } }, 'longer than 280'],
  ])('refuses the batch when it is not valid (%#)', async (fields, reason) => {
    await expectRefused(permissive(), [update(fields)], reason);
  });

  function hideAnItem({ sim, project }: Scene): void {
    project.add(sim.repository('other/secret', { private: true, defaultRole: 'none' }).issue());
  }

  test('needs a project', async () => {
    await expectRefused(
      permissive({ agent: { project: undefined } }),
      [update()],
      'agent.project is not set',
    );
  });

  test.each<[string, (scene: Scene) => unknown, object, string]>([
    ['the search fails', ({ sim }) => sim.faults.badGateway('GET /search/issues'), {}, 'GitHub answered 502'],
    [
      'the board cannot be read whole',
      ({ sim }) => sim.faults.status('ProjectItems', 403),
      {},
      'GitHub answered 403',
    ],
    [
      'a hold lies past the labels that are read',
      ({ app, project }) =>
        project.add(app.issue({ labels: [...Array(50).keys()].map(String) }).label('needs-human')),
      {},
      'too many labels',
    ],
    ['an item is hidden from the token', hideAnItem, {}, 'items that the token cannot see'],
    [
      'the summary alone is too long once linked',
      () => undefined,
      { summary: 'a/b#1 '.repeat(160) },
      'does not fit',
    ],
  ])('is refused alone, and uses no cap, when %s', async (_, change, fields, reason) => {
    const scene = permissive();
    scene.project.add(scene.app.issue());
    change(scene);
    expect(await scene.executeComment([update(fields), bug()])).toMatchObject({
      outcome: 'failed',
      reason: expect.stringContaining(reason),
    });
    expect(lastEntry(scene)).toEqual([
      expect.stringMatching(/\(refused: .*\): not attempted$/),
      expect.stringContaining('done'),
    ]);
    expect(scene.project.statusUpdates).toEqual([]);
    scene.sim.faults.clear();
    scene.project.items.length = 0;
    await bodyOf(scene);
  });
});

describe('the Needs human line', () => {
  const hold = (item: string | null, priority: string | null = null, kind = 'needs-human') => ({
    item,
    priority,
    kind,
  });

  function withHolds(holds: object[] | undefined, options: Options = {}) {
    const scene = permissive({
      files: { 'usage.json': { repo: 'acme/ops', issue: 4, bot: 'meter' } },
      ...options,
    });
    const snapshot = (all: object[]) =>
      `<!-- agent-board-holds v1 -->\n\`\`\`json\n${JSON.stringify({ schema: 'agent-board/holds/v1', at: '2026-03-01T08:00:00.000Z', holds: all })}\n\`\`\``;
    const usage = scene.ops.issue();
    usage.comment('stranger', snapshot([]));
    if (holds) usage.comment('meter', snapshot(holds));
    return scene;
  }
  const lineOf = async (scene: Scene) =>
    (await bodyOf(scene)).split('\n')[2]?.replace(/\[(.*?)\]\(.*?\)/g, '$1');

  test('counts the holds, and names the first five by priority', async () => {
    const priorities = [null, 'P2', 'Gone', 'P0', 'P1', 'P0'];
    const scene = withHolds([
      ...priorities.map((priority, n) => hold(`acme/app#${n + 1}`, priority)),
      hold(null, null, 'wip'),
    ]);
    expect(await lineOf(scene)).toBe(
      '**Needs human:** 6, as of 2026-03-01T08:00:00Z. First by priority: acme/app#4 (P0), acme/app#6 (P0), acme/app#5 (P1), acme/app#2 (P2), acme/app#1.',
    );
  });

  test.each([
    ['**Needs human:** 0, as of then.', BOT, '2, 2 more than at the last update, as of'],
    ['**Needs human:** 5', BOT, '2, 3 fewer than at the last update, as of'],
    ['Fine.\n\n**Needs human:** 2', BOT, '2, as at the last update, as of'],
    ['No such line.', BOT, '2, as of'],
    ['**Needs human:** 5', 'operator', '2, as of'],
  ])('after %j by %s reads %j', async (earlier, by, expected) => {
    const scene = withHolds([hold('acme/app#1'), hold('acme/app#2')]);
    scene.project.statusUpdate(earlier, { by });
    expect(await lineOf(scene)).toContain(`**Needs human:** ${expected}`);
  });

  test('on a public project counts what is not known to be public, without naming it', async () => {
    const scene = withHolds([hold('acme/secret#1')], { publicProject: true });
    expect(await lineOf(scene)).toBe('**Needs human:** 1, as of 2026-03-01T08:00:00Z.');
  });

  test('with a backlog and no snapshot, counts its stops and plans and the held pull requests', async () => {
    const scene = permissive({ config: { backlog: {}, commands: true } });
    const stopped = await started(scene, { labels: ['P1'] });
    ends(scene, stopped);
    const epic = await planned(scene);
    const held = scene.open().label('needs-human');
    scene.project.add(held, { Priority: 'P0' });
    scene.open();
    admitted(scene);
    admitted(scene).label('needs-human', WRITER).close(WRITER);
    const { length } = scene.dispatches;

    const now = timestamp(scene.sim.clock.now());
    expect(await lineOf(scene)).toBe(
      `**Needs human:** 3, as of ${now}. First by priority: ${held.reference} (P0), ${stopped.reference} (P1), ${epic.reference}.`,
    );
    expect(scene.dispatches).toHaveLength(length);
  });

  test('takes a snapshot before the backlog', async () => {
    const scene = withHolds([], { config: { backlog: {} } });
    scene.open().label('needs-human');
    expect(await lineOf(scene)).toContain('**Needs human:** 0,');
  });

  test("on a public project counts a private backlog's holds, without naming them", async () => {
    const scene = permissive({ config: { backlog: {} }, publicProject: true, app: { private: true } });
    admitted(scene).label('needs-human', WRITER);
    expect(await lineOf(scene)).toMatch(/^\*\*Needs human:\*\* 1, as of \S+$/);
  });

  test.each(['Backlog', 'OpenPullRequests'])('refuses the update where %s cannot be read', async (read) => {
    const scene = permissive({ config: { backlog: {} } });
    scene.sim.faults.status(read, 403);
    expect((await scene.executeComment([update()])).outcome).not.toBe('done');
    expect(scene.project.statusUpdates).toEqual([]);
  });

  test('is left out with no snapshot', async () => {
    expect(await bodyOf(withHolds(undefined))).not.toContain('Needs human');
  });

  test('refuses the update if a hold names no item', async () => {
    const scene = withHolds([hold(null)]);
    expectRefusal(scene, await scene.executeComment([update()]), 'names no item for a hold');
  });
});

describe('the spend split', () => {
  const withPass = (budget: object = { harnessRepositories: ['acme/ops'] }) =>
    permissive({ agent: { passConfig: 'pass.json' }, files: { 'pass.json': { budget } } });
  const record = (run: number, usd?: number, partial = false) =>
    `Done.\n\n${writeRunRecord({ run, cost: usd === undefined ? undefined : { usd, partial } })}`;

  test("gives percentages of the window's runs, each once, from the bot's own public comments", async () => {
    const scene = withPass();
    const [upstream, harness] = [scene.app.pullRequest(), scene.ops.issue()];
    upstream.comment(BOT, record(1, 100));
    const begun = upstream.comment(BOT, record(2));
    scene.later(8 * DAY);
    begun.edit(record(2, 5));
    upstream.comment(BOT, record(3, 3, true));
    scene.app.issue().comment(BOT, record(3, 3, true));
    upstream.comment(BOT, record(4));
    harness.comment(BOT, record(5, 2));
    harness.comment('stranger', record(6, 100));
    harness.comment(BOT, 'x').edit(record(7, 100), 'stranger');
    scene.sim.repository('acme/secret', { private: true }).issue().comment(BOT, record(8, 100));

    expect(await bodyOf(scene)).toContain(
      `\n\nspend: 80% upstream, 20% harness (2 and 1 runs; 1 without a cost; at least, partial costs)\n\n${FOOTER}`,
    );
  });

  function charged(scene: Scene): Scene {
    scene.pools = PRICED;
    const pools = {
      fixPools: ['small'],
      kindPools: { implement: 'small', triage: 'small', research: 'small' },
    };
    return scene.configure({ spend: { dailyUsd: 100 }, ...pools });
  }

  test.each([
    ['with no pass file', () => permissive()],
    ['where a pass file finds no cost in public', withPass],
  ])("divides the window's charges by kind %s", async (_, sceneOf) => {
    const scene = charged(sceneOf());
    const secret = scene.sim.repository('acme/secret', { private: true });
    ran(scene, cost(9), { on: secret.issue(), hoursAgo: 200 });
    ran(scene, cost(3), { on: secret.issue(), kind: 'implement' });
    ran(scene, undefined, { on: secret.issue(), kind: 'implement' });
    ran(scene, cost(2), { on: secret.pullRequest(), kind: 'fix' });
    expect(await bodyOf(scene)).toContain('\nspend: 80% implement, 20% fix (3 runs; 1 without a cost)\n');
  });

  test('says when nothing ran, and is left out where the charges cannot be read', async () => {
    expect(await bodyOf(charged(permissive()))).toContain('spend: no runs');
    const scene = charged(permissive());
    ran(scene, cost(2));
    scene.sim.faults.status('Threads', 403);
    expect(await bodyOf(scene)).not.toContain('spend');
    expect(lastEntry(scene).join()).toContain('no spend split: the charges could not be read whole');
  });

  test('says when no run had a price', async () => {
    expect(await bodyOf(withPass())).toContain('spend: no priced runs');
  });

  test.each<[string, () => Scene]>([
    ['agent.passConfig has no budget.harnessRepositories', () => withPass({})],
    ['agent.passConfig could not be read', () => permissive({ agent: { passConfig: 'missing.json' } })],
  ])('is left out, with its reason on the log, when %s', async (reason, sceneOf) => {
    const scene = sceneOf();
    expect(await bodyOf(scene)).not.toContain('spend');
    expect(lastEntry(scene)).toEqual([
      `- \`status_update\` configured target (no spend split: ${reason}): done, ${scene.project.url}`,
    ]);
  });
});
