import { createHash } from 'node:crypto';
import { DAY, HOUR } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { readPage } from '../../../src/formats/page.js';
import type { Entry } from '../../../src/model/entry.js';
import { bodyOf, fittedBody } from '../../../src/poll/page/body.js';
import { contentOf } from '../../../src/poll/page/content.js';
import { summaryOf } from '../../../src/poll/summary.js';
import { BOT, OPERATOR } from '../../cast.js';
import { address } from '../../organization.js';
import { cost, limited, ran } from '../../runs/spend/builders.js';
import { EDIT, outline, withPage } from './builders.js';

describe('an idle pass writes nothing', () => {
  test.each([BOT, OPERATOR])('as time passes, with %s as the bot', async (bot) => {
    const { scene, page } = withPage({ agents: [{ author: 'coder[bot]' }] }, { bot });
    const open = (options = {}) => scene.app.pullRequest({ author: 'coder[bot]', ...options });
    open().check('ci');
    open().check('ci').approve(OPERATOR);
    open({ title: 'Partial: half of it' });
    open().check('ci', 'failure');
    await scene.poll();
    expect(outline(page)[0]).toBe('2 for a person, 1 running, 1 merged');

    await scene.later(HOUR).poll();
    expect(scene.writes).toEqual([]);
    await scene.finishRound('failure').poll();
    await scene.later(3 * DAY).poll();
    expect(scene.writes).toEqual([]);
  });

  test('after a request for a review, and an entry into the merge queue', async () => {
    const { scene, page } = withPage({ requestReviews: true, approvers: ['alice'] });
    scene.app.mergeQueue();
    scene.open().check('ci');
    scene.ready();
    await scene.poll();
    expect(outline(page).join()).toMatch(/#### alice \(1\),- Review.*added to the merge queue/);

    await scene.later().poll();
    expect(scene.writes).toEqual([]);
  });

  test('as charges leave their window, and reads no run for the page', async () => {
    const scene = limited({ dailyUsd: 20 });
    const page = scene.ops.issue();
    ran(scene.configure({ page: address(page) }), cost(1.25));
    await scene.poll();
    expect(page.body).toContain('### Spend\n\n\\$1.25 of \\$20.00 in the last 24 hours');

    await scene.later(2 * DAY).poll();
    expect([scene.writes, scene.sim.requestsTo(/workflow-runs/)]).toEqual([[], []]);
  });

  test('as the repositories take turns', async () => {
    const { scene, page } = withPage({ follow: ['acme/app', 'acme/ops'], repositoriesPerPass: 1 });
    scene.open().check('ci');
    scene.open({}, scene.ops).check('ci');
    await scene.poll();
    await scene.poll();
    expect(outline(page)[0]).toBe('2 for a person');

    await scene.poll();
    expect(scene.writes).toEqual([]);
  });
});

test('the page costs a preview or an idle pass one request', async () => {
  const { scene, page } = withPage();
  scene.open().check('ci');
  const requests = async () => [
    (await scene.poll({ apply: false })).cost.requests,
    (await scene.poll()).cost.requests,
  ];
  await scene.poll({ apply: false });
  expect(page.body).toBe('');
  await scene.poll();

  const withIt = await requests();
  scene.configure({ page: undefined });
  expect(withIt).toEqual((await requests()).map((count) => count + 1));
});

describe("a person's text", () => {
  test('stays, wherever they typed it, and a web editor that saves CRLF causes no edit', async () => {
    const { scene, page } = withPage();
    page.edit('Our agents.\n\n\nAsk @alice.');
    const pr = scene.open().check('ci');
    await scene.poll();
    page.edit(`${page.body}\n\nBelow.`.replaceAll('\n', '\r\n'));
    await scene.poll();
    expect(scene.writes).toEqual([]);

    page.edit(page.body.replace('### Needs you', 'Within.\r\n\r\nTwice.\r\n### Needs you'));
    pr.close();
    await scene.poll();
    expect(readPage(page.body)).toMatchObject({
      before: 'Our agents.\n\n\nAsk @alice.\n\nWithin.\n\nTwice.',
      after: 'Below.',
    });
    expect(outline(page)).toEqual(['0 for a person', '### Needs you']);
  });

  test('stays when it is typed during the pass', async () => {
    const { scene, page } = withPage();
    scene.sim.afterRequest(({ name }) => {
      if (name === 'IssueFacts' && page.body === '') page.edit('Just now.');
    });
    await scene.poll();
    expect(page.body).toMatch(/^Just now\.[^]*Needs you/);
  });

  test('stays when the record is damaged, and the page starts afresh', async () => {
    const { scene, page } = withPage();
    await scene.poll();
    page.edit(`Mine.\n${page.body.replace(/v1 \S{8}/, 'v1 ')}`);
    await scene.poll();
    await scene.poll();
    expect([page.body.startsWith('Mine.'), scene.writes]).toEqual([true, []]);
  });

  test('that leaves no room is an error, and the merge is made', async () => {
    const { scene, page } = withPage();
    page.edit('x'.repeat(64_900));
    const pr = scene.ready();
    const { errors } = await scene.poll();
    expect([pr.merged, page.body.length, errors[0].message]).toEqual([
      true,
      64_900,
      expect.stringContaining('no room'),
    ]);
  });
});

describe('what could not be read', () => {
  test('is unknown, and keeps its entries', async () => {
    const { scene, page } = withPage();
    scene.open({ title: 'Still here' }).check('ci');
    await scene.poll();
    scene.sim.faults.badGateway('OpenPullRequests');

    await scene.poll();

    expect(page.body).toMatch(/1 for a person, some unknown[^]*error in acme\/app\.[^]*Still here/);
  });

  test('is never "0 for a person"', async () => {
    const { scene, page } = withPage();
    scene.sim.faults.unreadable(scene.open().check('ci'));

    const summary = summaryOf(await scene.poll(), '');

    for (const text of [page.body, summary]) {
      expect(text).toMatch(/1 waiting, some unknown[^]*Nothing, in what was read[^]*it has not been read/);
      expect(text).not.toContain('0 for a person');
    }
  });

  test('is said even by a pass that has spent its requests', async () => {
    const { scene, page } = withPage();
    scene.ready();
    await scene.poll({ maxRequests: 4 });
    expect(page.body).toContain('ran out of requests');
  });
});

describe('a private repository', () => {
  const secretive = () => {
    const { scene, page } = withPage({}, { app: { private: true } });
    scene.red({ title: 'Secret title' }).check('secret-check', 'failure');
    scene.open({ title: 'Secret too', assignees: ['secret-person'] }).label('wip');
    return { scene, page, merged: scene.open({ title: 'Secret merge' }) };
  };

  test('gives a public page its addresses and our own words', async () => {
    const { scene, page, merged } = secretive();
    await scene.poll({ from: 'acme/app' });
    merged.merge(OPERATOR);
    const report = await scene.poll({ from: 'acme/app' });

    expect(outline(page)).toContain('- Lift the hold: acme/app#2 | It has a label that holdLabels names');
    expect(page.body + JSON.stringify(readPage(page.body))).not.toMatch(/secret/i);
    expect(summaryOf(report, '')).toContain('Secret too');
  });

  test("gives a private page its text, which a public run's report does not get", async () => {
    const { scene, merged } = secretive();
    const page = scene.app.issue();
    await scene.configure({ page: address(page) }).poll();
    merged.merge(OPERATOR);
    await scene.poll();

    expect(page.body).toMatch(/Secret too[^]*secret-check[^]*Secret merge/);
    expect(JSON.stringify(await scene.poll())).not.toMatch(/secret/i);
  });
});

test('a further shard keeps one comment, which is retired with it', async () => {
  const { scene, page } = withPage();
  const shards = async (count: number) => {
    for (let index = 1; index <= count; index++) await scene.poll({ shard: { index, count } });
  };
  page.comment('stranger', '<!-- agent-board-kept: shard 2 -->\nMine.');
  await shards(2);
  scene.open({ title: 'One' }).check('ci');
  await shards(2);
  expect(scene.writes.length).toBeLessThan(2);
  expect(page.comments.map(({ body }) => /part \d of 2|Mine/.exec(body)?.[0])).toEqual([
    'Mine',
    'part 2 of 2',
  ]);
  expect((page.body + page.comments[1].body).match(/\[One\]/g)).toHaveLength(1);

  await shards(1);
  expect(page.comments[1].body).toMatch(/-->\nThis shard is no longer in use\.$/);
});

test('a dashboard on the same issue moves to one comment, and neither undoes the other', async () => {
  const { scene, page } = withPage();
  await scene
    .configure({ page: undefined })
    .supervise({ dashboard: address(page) })
    .tick();
  expect(page.body).toMatch(/^## Fleet/);

  await scene.configure({ page: address(page) }).poll();
  await scene.tick();
  scene.open().check('ci');
  await scene.tick();
  await scene.poll();

  expect(scene.writes).toEqual([EDIT]);
  expect(page.body).not.toContain('## Fleet');
  expect(page.comments.map(({ body }) => body)).toEqual([
    expect.stringContaining('## Fleet: 1 thing needs you'),
  ]);
});

test('it shows the pause', async () => {
  const { scene, page } = withPage();
  page.label('paused', OPERATOR);
  await scene.poll();
  expect(page.body).toContain('**Paused.**');
});

test.each([
  ['mostly backlog', (index: number) => (index < 300 ? 'needs-you' : index < 500 ? 'waiting' : 'up-next')],
  ['all for a person', () => 'needs-you'],
] as const)('500 pull requests and 5,000 issues fit, and are all counted: %s', (_, sectionOf) => {
  const noise = (seed: string) => createHash('sha512').update(seed).digest('base64');
  const entries = Array.from({ length: 5500 }, (_one, index): Entry => ({
    repository: `acme/service-number-${index % 200}`,
    number: index + 1,
    kind: index < 500 ? 'pull-request' : 'issue',
    isPrivate: false,
    section: sectionOf(index),
    rule: 'held',
    todo: 'Unblock',
    whom: [`person-${index % 60}`],
    title: noise(`title ${index}`),
    detail: noise(`detail ${index}`).repeat(9),
    since: 1_700_000_000_000 + index * 977_000,
    occasion: String(index),
  }));
  const seen = {
    entries,
    at: 0,
    outside: [],
    unknown: [],
    fates: new Map(),
    paused: false,
    ranShort: false,
    takesTurns: false,
  };
  const frame = { stored: readPage(''), serverUrl: 'https://github.com', footer: 'Ours' };

  const { text, record } = fittedBody(contentOf(seen, undefined), frame)!;

  expect(text.length).toBeLessThan(65_536);
  expect(record.size.listed).toBeGreaterThan(0);
  expect(record.rest.reduce((sum, { count }) => sum + count, record.entries.length)).toBe(5500);
  expect(bodyOf(contentOf(seen, readPage(text).record), frame, record.size).text).toBe(text);
});

test.each<[string, (world: ReturnType<typeof withPage>) => unknown, RegExp]>([
  ['can be written', () => undefined, /^ok .*can be written/],
  [
    'does not exist',
    ({ scene }) => scene.configure({ page: { repository: 'acme/ops', issue: 99 } }),
    /^fail .*no issue/,
  ],
  ['is archived', ({ scene }) => scene.ops.configure({ archived: true }), /^fail .*archived/],
  [
    'is where the bot cannot push',
    ({ scene }) => scene.ops.collaborator(BOT, 'read'),
    /^fail .*cannot be written/,
  ],
  [
    'is public, of a private fleet',
    ({ scene }) => scene.app.configure({ private: true }),
    /warn .*is public/,
  ],
])('doctor says of a page that it %s', async (_, change, expected) => {
  const world = withPage();
  change(world);
  const { findings } = await world.scene.doctor();
  const lines = findings.filter(({ check }) => check === 'page').map((one) => `${one.status} ${one.message}`);
  expect(lines.join('\n')).toMatch(expected);
});
