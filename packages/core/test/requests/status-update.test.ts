import { DAY, HOUR, type Item } from '@agent-board/simulator';
import { describe, expect, test } from '@jest/globals';
import { writeRunRecord } from '../../src/formats/run.js';
import { timestamp } from '../../src/model/time.js';
import { BOT, bug, Fleet, FOOTER, request, type Options } from './fleet.js';

const update = (fields: object = {}) =>
  request('status_update', { status: 'at-risk', summary: 'Slow week.', ...fields });
const link = ({ reference, repository, number }: Item, text = reference) =>
  `[${text}](${repository.url}/issues/${number})`;

async function bodyOf(fleet: Fleet, fields?: object): Promise<string> {
  expect(await fleet.execute([update(fields)])).toMatchObject({ outcome: 'done', reason: undefined });
  return fleet.project.statusUpdates.at(-1)?.body ?? '';
}

describe('the body', () => {
  test('lists what changed since the last update, with the notes', async () => {
    const fleet = new Fleet();
    const { app, project } = fleet;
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
    fleet.later(HOUR);
    project.statusUpdate('Earlier.');
    fleet.later(HOUR);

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

    const body = await bodyOf(fleet, {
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
    const fleet = new Fleet();
    fleet.project.add(fleet.app.issue());
    fleet.later(8 * DAY);
    const since = timestamp(fleet.sim.clock.now() - 7 * DAY);
    expect(await bodyOf(fleet)).toBe(`Slow week.\n\nNo changes since ${since}\n\n${FOOTER}`);
  });

  test("is read before the batch's first write", async () => {
    const fleet = new Fleet();
    const { issue, close } = fleet.triaged();
    fleet.project.add(issue);
    expect((await fleet.execute([close, update()])).outcome).toBe('done');
    expect(fleet.project.statusUpdates[0]?.body).toContain('**Opened**');
  });

  test('links a short reference only if one repository has that name, and leaves links alone', async () => {
    const fleet = new Fleet();
    for (const repository of [fleet.app, fleet.sim.repository('other/app')])
      fleet.project.add(repository.issue());
    const summary = 'app#1, `acme/app#1`, [acme/app#1](https://example.com) and https://example.com/a/b#1';
    expect((await bodyOf(fleet, { summary })).split('\n')[0]).toBe(summary);
  });

  test('on a public project names nothing private', async () => {
    const fleet = new Fleet({ publicProject: true });
    const secret = fleet.sim.repository('acme/secret', { private: true });
    fleet.project.add(secret.issue({ title: 'Hush' }));
    fleet.project.add(fleet.app.issue({ title: 'Known' }));
    secret.pullRequest().merge();
    const body = await bodyOf(fleet, { notes: { 'acme/secret#1': 'Hush' } });
    expect(body).toContain('Known');
    expect(body).not.toMatch(/secret|Hush/);
  });

  test('is trimmed from its longest list, keeping noted lines and the end', async () => {
    const fleet = new Fleet();
    fleet.project.add(fleet.app.issue({ title: 'The only one opened' }));
    for (let count = 0; count < 80; count++)
      fleet.app.pullRequest({ title: 'A change of some length' }).merge();
    const body = await bodyOf(fleet, { notes: { 'acme/app#81': 'The last.' } });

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
    await new Fleet().expectRefused([update(fields)], reason);
  });

  function hideAnItem({ sim, project }: Fleet): void {
    project.add(sim.repository('other/secret', { private: true, defaultRole: 'none' }).issue());
  }

  test('needs a project', async () => {
    await new Fleet({ agent: { project: undefined } }).expectRefused([update()], 'agent.project is not set');
  });

  test.each<[string, (fleet: Fleet) => unknown, object, string]>([
    ['the search fails', ({ sim }) => sim.faults.badGateway('GET /search/issues'), {}, 'GitHub answered 502'],
    [
      'the board cannot be read whole',
      ({ sim }) => sim.faults.status('ProjectItems', 403),
      {},
      'GitHub answered 403',
    ],
    ['an item is hidden from the token', hideAnItem, {}, 'items that the token cannot see'],
    [
      'the summary alone is too long once linked',
      () => undefined,
      { summary: 'a/b#1 '.repeat(160) },
      'does not fit',
    ],
  ])('is refused alone, and uses no cap, when %s', async (_, change, fields, reason) => {
    const fleet = new Fleet();
    fleet.project.add(fleet.app.issue());
    change(fleet);
    expect(await fleet.execute([update(fields), bug()])).toMatchObject({
      outcome: 'failed',
      reason: expect.stringContaining(reason),
    });
    expect(fleet.entry).toEqual([
      expect.stringMatching(/\(refused: .*\): not attempted$/),
      expect.stringContaining('done'),
    ]);
    expect(fleet.project.statusUpdates).toEqual([]);
    fleet.sim.faults.clear();
    fleet.project.items.length = 0;
    await bodyOf(fleet);
  });
});

describe('the Needs human line', () => {
  const hold = (item: string | null, priority: string | null = null, kind = 'needs-human') => ({
    item,
    priority,
    kind,
  });

  function withHolds(holds: object[] | undefined, options: Options = {}) {
    const fleet = new Fleet({
      files: { 'usage.json': { repo: 'acme/ops', issue: 4, bot: 'meter' } },
      ...options,
    });
    const snapshot = (all: object[]) =>
      `<!-- agent-board-holds v1 -->\n\`\`\`json\n${JSON.stringify({ schema: 'agent-board/holds/v1', at: '2026-03-01T08:00:00.000Z', holds: all })}\n\`\`\``;
    const usage = fleet.ops.issue();
    usage.comment('stranger', snapshot([]));
    if (holds) usage.comment('meter', snapshot(holds));
    return fleet;
  }
  const lineOf = async (fleet: Fleet) =>
    (await bodyOf(fleet)).split('\n')[2]?.replace(/\[(.*?)\]\(.*?\)/g, '$1');

  test('counts the holds, and names the first five by priority', async () => {
    const priorities = [null, 'P2', 'Gone', 'P0', 'P1', 'P0'];
    const fleet = withHolds([
      ...priorities.map((priority, n) => hold(`acme/app#${n + 1}`, priority)),
      hold(null, null, 'wip'),
    ]);
    expect(await lineOf(fleet)).toBe(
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
    const fleet = withHolds([hold('acme/app#1'), hold('acme/app#2')]);
    fleet.project.statusUpdate(earlier, { by });
    expect(await lineOf(fleet)).toContain(`**Needs human:** ${expected}`);
  });

  test('on a public project counts what is not known to be public, without naming it', async () => {
    const fleet = withHolds([hold('acme/secret#1')], { publicProject: true });
    expect(await lineOf(fleet)).toBe('**Needs human:** 1, as of 2026-03-01T08:00:00Z.');
  });

  test('is left out with no snapshot', async () => {
    expect(await bodyOf(withHolds(undefined))).not.toContain('Needs human');
  });

  test('refuses the update if a hold names no item', async () => {
    const fleet = withHolds([hold(null)]);
    fleet.expectRefusal(await fleet.execute([update()]), 'names no item for a hold');
  });
});

describe('the spend split', () => {
  const withPass = (budget: object = { harnessRepositories: ['acme/ops'] }) =>
    new Fleet({ agent: { passConfig: 'pass.json' }, files: { 'pass.json': { budget } } });
  const record = (run: number, usd?: number, partial = false) =>
    `Done.\n\n${writeRunRecord({ run, cost: usd === undefined ? undefined : { usd, partial } })}`;

  test("gives percentages of the window's runs, each once, from the bot's own public comments", async () => {
    const fleet = withPass();
    const [upstream, harness] = [fleet.app.pullRequest(), fleet.ops.issue()];
    upstream.comment(BOT, record(1, 100));
    const begun = upstream.comment(BOT, record(2));
    fleet.later(8 * DAY);
    begun.edit(record(2, 5));
    upstream.comment(BOT, record(3, 3, true));
    fleet.app.issue().comment(BOT, record(3, 3, true));
    upstream.comment(BOT, record(4));
    harness.comment(BOT, record(5, 2));
    harness.comment('stranger', record(6, 100));
    harness.comment(BOT, 'x').edit(record(7, 100), 'stranger');
    fleet.sim.repository('acme/secret', { private: true }).issue().comment(BOT, record(8, 100));

    expect(await bodyOf(fleet)).toContain(
      `\n\nspend: 80% upstream, 20% harness (2 and 1 runs; 1 without a cost; at least, partial costs)\n\n${FOOTER}`,
    );
  });

  test('says when no run had a price', async () => {
    expect(await bodyOf(withPass())).toContain('spend: no priced runs');
  });

  test.each<[string, () => Fleet]>([
    ['agent.passConfig has no budget.harnessRepositories', () => withPass({})],
    ['agent.passConfig could not be read', () => new Fleet({ agent: { passConfig: 'missing.json' } })],
  ])('is left out, with its reason on the log, when %s', async (reason, fleetOf) => {
    const fleet = fleetOf();
    expect(await bodyOf(fleet)).not.toContain('spend');
    expect(fleet.entry).toEqual([
      `- \`status_update\` configured target (no spend split: ${reason}): done, ${fleet.project.url}`,
    ]);
  });
});
