import { readFileSync } from 'node:fs';
import { DAY, HOUR, type PullRequest, type PullRequestOptions } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { writeReview } from '../../../src/formats/review.js';
import { readPullRequest } from '../../../src/github/pulls/details.js';
import { readPatch } from '../../../src/github/pulls/patch.js';
import { digestOfPatch } from '../../../src/pulls/kept-approval.js';
import { BOT, FOOTER, OPERATOR } from '../../cast.js';
import { Scene } from '../../scene.js';
import { outline, withPage } from '../page/builders.js';

const MERGE = 'pulls/merge';
const COMMENT = 'issues/create-comment';
const DOCS = { name: 'docs', paths: ['docs/**'], review: false, apply: true };
const BINARY = Uint8Array.of(0, 1, 2);

const withLane = (lane: object = {}, keys: object = {}) =>
  new Scene({ lanes: [{ ...DOCS, ...lane }], ...keys });

/** Green, and not approved. */
function change(
  scene: Scene,
  files?: PullRequestOptions['files'],
  options?: PullRequestOptions,
): PullRequest {
  return scene.open({ files: files ?? [`docs/${scene.sim.nextId()}.md`], ...options }).check('ci');
}

const receiptsOn = (pr: PullRequest) =>
  pr.comments.filter(({ body }) => body.startsWith('<!-- agent-board-receipt: '));

async function keptOutBy(scene: Scene, pr: PullRequest): Promise<string | undefined> {
  const { rule, reason } = await scene.decide(pr);
  expect([rule, scene.writes]).toEqual(['approval', []]);
  return /does not take it \((.*?)\)/.exec(reason)?.[1];
}

describe('a lane', () => {
  test('merges a documentation change with no person, and not the same change with one more file', async () => {
    const scene = withLane({}, { requestReviews: true });
    const alone = change(scene, { 'docs/guide.md': 'Fixed.\n' });
    const more = change(scene, { 'docs/guide.md': 'Fixed.\n', 'src/a.ts': 'run();\n' });

    expect((await scene.poll()).decisions).toMatchObject([
      { reason: 'admitted by lane docs, and green', result: 'merged' },
      {
        rule: 'approval',
        reason: expect.stringContaining("(paths): it changes src/a.ts, which is not among the lane's paths"),
      },
    ]);
    expect(scene.writes.slice(0, 2)).toEqual([COMMENT, MERGE]);
    expect([alone.reviews, alone.reviewRequests, receiptsOn(more)]).toEqual([[], [], []]);
    expect(more.reviewRequests).toHaveLength(1);
    expect((await scene.explain(alone)).explanation.notes[0]).toBe(
      `Approval: none. Lane docs admitted ${alone.sha.slice(0, 12)}.`,
    );
  });

  test("explain gives every lane's condition", async () => {
    const scene = new Scene({ lanes: [DOCS, { ...DOCS, name: 'tiny', paths: '**', maxLines: 1 }] });
    const { explanation } = await scene.explain(change(scene, { 'a.ts': 'a\nb\n' }));
    expect(explanation.notes).toEqual([
      "The lane docs does not take it (paths): it changes a.ts, which is not among the lane's paths.",
      'The lane tiny does not take it (max-lines): it changes 2 lines, and maxLines is 1.',
    ]);
  });

  const many = (count: number) => Array.from({ length: count }, (_, n) => `docs/${n}.md`);
  test.each([
    ['plain-files', 'a link', { 'docs/new': { kind: 'link', content: '../.env' } }],
    ['plain-files', 'a submodule', { 'docs/new': { kind: 'submodule', content: 'a'.repeat(40) } }],
    ['plain-files', 'an edit with a new mode', { 'docs/a.md': { kind: 'executable', content: 'Other.\n' } }],
    ['plain-files', 'a binary file that moved', { 'docs/a.png': null, 'docs/b.png': BINARY }],
    ['plain-files', 'a binary file that is emptied', { 'docs/a.png': '' }],
    ['whole-patch', 'a new mode alone', { 'docs/a.md': { kind: 'executable', content: 'Text.\n' } }],
    ['whole-patch', 'a binary file', { 'docs/new.png': Uint8Array.of(0, 9) }],
    ['whole-patch', 'more files than GitHub lists', [...many(300), 'src/last.ts']],
    ['whole-patch', '100,000 lines', { 'docs/long.md': 'A line.\n'.repeat(100_000) }],
    ['paths', 'a file past the first few', [...many(30), 'src/last.ts']],
    ['paths', 'a file that moved in', { 'src/a.ts': null, 'docs/a.ts': 'run();\n' }],
  ])('%s keeps out %s', async (condition, _, files) => {
    const scene = withLane({ maxLines: 1_000_000 });
    scene.app.push({ files: { 'docs/a.md': 'Text.\n', 'docs/a.png': BINARY, 'src/a.ts': 'run();\n' } });
    expect(await keptOutBy(scene, change(scene, files))).toBe(condition);
  });

  test('takes edits, moves and removals, but no edit of a file that the base has moved', async () => {
    const scene = withLane();
    scene.app.push({
      files: { 'docs/a.md': 'A\n', 'docs/b.md': 'B\n', 'docs/c.md': 'C\n', 'docs/d.md': 'D\n' },
    });
    const late = change(scene, { 'docs/d.md': 'Other.\n' });
    scene.app.push({ files: { 'docs/d.md': null, 'AGENTS.md': 'D\n' } });
    expect(await keptOutBy(scene, late)).toBe('plain-files');

    const pr = change(scene, {
      'docs/a.md': 'New\n',
      'docs/b.md': null,
      'docs/in/b.md': 'B\n',
      'docs/c.md': null,
    });
    expect(await scene.decide(pr)).toMatchObject({ result: 'merged' });
  });

  test.each([
    'ChangeSizes',
    'ReviewThreads',
    'TipChecks',
    'issues/list-comments-for-repo',
    'RecentCommits',
    'repos/compare-commits-with-basehead',
    'FoldersAndFiles',
  ])('merges nothing while %s fails', async (request) => {
    const scene = withLane();
    const pr = change(scene);
    scene.sim.faults.status(request, 502);
    expect(await scene.decide(pr)).toMatchObject({ rule: 'unreadable' });
    expect(scene.writes).toEqual([]);
  });

  test('judges again what is pushed during the pass', async () => {
    const scene = withLane();
    const pr = change(scene);
    scene.sim.beforeRequest(({ name }) => {
      if (name === COMMENT) pr.push({ files: ['src/a.ts'] }).check('ci');
    });
    expect(await scene.decide(pr)).toMatchObject({ rule: 'head-moved' });
    expect(await keptOutBy(scene, pr)).toBe('paths');
  });
});

describe("a lane's brakes", () => {
  test("one merge a base a pass, in a preview too, and the next waits for the base's checks", async () => {
    const scene = withLane({}, { requestReviews: true });
    const [, second] = [change(scene), change(scene)];
    for (const apply of [false, true])
      expect((await scene.poll({ apply })).decisions).toMatchObject([
        { step: 'merge' },
        { rule: 'one-lane-merge' },
      ]);

    scene.app.check('ci', 'in_progress');
    expect(await scene.decide(second)).toMatchObject({ rule: 'lane-base' });
    expect(scene.writes).toEqual([]);
    scene.app.tip.runs[0].finish();
    expect(await scene.decide(second)).toMatchObject({ result: 'merged' });
  });

  test.each(['FoldersAndFiles', MERGE])(
    'a pass that another overtakes at %s makes no second merge on that base',
    async (request) => {
      const scene = withLane();
      const prs = [change(scene), change(scene)];
      let rival: Promise<unknown> | undefined;
      scene.sim.beforeRequest(async ({ name }) => {
        if (name === request && !rival) await (rival = scene.poll());
      });

      expect(await scene.decide(prs[1])).toMatchObject({ rule: 'one-lane-merge' });
      expect(prs.map(({ merged }) => merged)).toEqual([true, false]);
    },
  );

  test('nor does one that finds the receipt first, and then the merge made', async () => {
    const scene = withLane();
    const prs = [change(scene), change(scene)];
    scene.sim.faults.status(MERGE, 500, { times: 1 });
    await scene.poll();
    // The base's rules are read as the last fact, and again just before the pull request is.
    let reads = 0;
    scene.sim.beforeRequest(({ name }) => {
      if (name === 'repos/get-branch-rules' && ++reads === 2) prs[0].merge();
    });

    expect(await scene.decide(prs[1])).toMatchObject({ rule: 'one-lane-merge' });
    expect(prs.map(({ merged }) => merged)).toEqual([true, false]);
  });

  test('one that GitHub refuses keeps no other waiting, and gets one receipt', async () => {
    const scene = withLane();
    const prs = [change(scene), change(scene)];
    scene.sim.faults.status(MERGE, 405, { message: 'Base branch was modified', times: 1 });
    await scene.poll();
    expect(prs.map(({ merged }) => merged)).toEqual([false, true]);
    await scene.poll();
    expect(scene.writes).toEqual([MERGE]);
  });

  test('perDay counts 24 hours of its own receipts', async () => {
    const scene = withLane({ perDay: 1 });
    const first = change(scene);
    await scene.poll();
    const second = change(scene.later(23 * HOUR));
    scene.app.issue().comment('dev', receiptsOn(first)[0].body);

    expect(await keptOutBy(scene, second)).toBe('per-day');
    expect(await scene.later(HOUR).decide(second)).toMatchObject({ result: 'merged' });
  });

  test('passes that race for the last place make one merge, and leave one receipt', async () => {
    const scene = withLane({ perDay: 1 });
    const prs = [change(scene), change(scene), change(scene)];
    await Promise.all([scene.poll(), scene.poll(), scene.poll()]);
    expect(prs.filter(({ merged }) => merged)).toHaveLength(1);
    expect(prs.flatMap(receiptsOn)).toHaveLength(1);
  });

  test.each([
    [1, 0],
    [2, 1],
  ])(
    "with perDay %i, a receipt that follows another pass's merges nothing, and %i stays",
    async (perDay, left) => {
      const scene = withLane({ perDay });
      const earlier = change(scene);
      await scene.poll();
      const { body } = receiptsOn(earlier)[0];
      const [pr, rival] = [change(scene.later(DAY)), scene.open()];
      scene.sim.beforeRequest(({ name }) => {
        if (name === COMMENT) rival.comment(BOT, body);
      });

      expect(await scene.decide(pr)).toMatchObject({ rule: 'one-lane-merge' });
      expect([pr.merged, receiptsOn(pr).length]).toEqual([false, left]);
    },
  );

  test('a receipt that cannot be written is no merge', async () => {
    const scene = withLane();
    const pr = change(scene);
    scene.sim.faults.status(COMMENT, 403, { message: 'Unable to create comment because issue is locked.' });
    expect(await scene.decide(pr)).toMatchObject({ rule: 'merge-refused', on: 'a person' });
    expect(pr.merged).toBe(false);
  });

  test.each([
    [
      'a new head',
      (pr: PullRequest) => pr.push({ files: ['docs/more.md'] }).check('ci'),
      'Lane docs admitted',
    ],
    ["a person's approval", (pr: PullRequest) => pr.approve(OPERATOR), `${OPERATOR} approved`],
  ])('the receipt of a merge that failed gives way to %s', async (_, then, words) => {
    const scene = withLane({ perDay: 1 });
    const pr = change(scene);
    scene.sim.faults.status(MERGE, 405, { message: 'Base branch was modified', times: 1 });
    await scene.poll();

    expect(await scene.later().decide(then(pr))).toMatchObject({ result: 'merged' });
    expect(receiptsOn(pr).map(({ body }) => body)).toEqual([
      expect.stringContaining(`${words} ${pr.sha.slice(0, 12)}`),
    ]);
  });

  test.each([
    ['git', (pr: PullRequest) => `Revert "Fix"\n\nThis reverts commit ${pr.mergeRecord.commit.sha}.`],
    ['GitHub', (pr: PullRequest) => `Undo\n\nReverts ${pr.reference}`],
  ])("a revert in %s's words stops the lane for a week", async (_, message) => {
    const scene = withLane();
    const reverted = change(scene);
    await scene.poll();
    scene.later(3 * DAY).app.push({ message: message(reverted) });
    const pr = change(scene);

    expect(await keptOutBy(scene.later(7 * DAY - HOUR), pr)).toBe('reverted');
    expect(await scene.later(2 * HOUR).decide(pr)).toMatchObject({ result: 'merged' });
  });

  test("a revert is found past a week's first hundred commits, and a thousand are too many", async () => {
    const scene = withLane();
    const reverted = change(scene);
    await scene.poll();
    const push = (count: number) => Array.from({ length: count }, () => scene.app.push({ files: {} }));
    scene.later().app.push({ message: `Reverts ${reverted.reference}` });
    push(150);
    const pr = change(scene);
    expect((await scene.decide(pr)).reason).toContain(`reverts pull request ${reverted.number}`);
    push(850);
    expect((await scene.decide(pr)).reason).toContain(
      "the last week's commits of main could not be read whole",
    );
  });

  test('a revert of anything else does not', async () => {
    const scene = withLane({}, { receipts: true });
    const approved = scene.ready();
    await scene.poll();
    scene.app.push({
      message: `Reverts ${approved.reference}\nReverts #999\nThis reverts commit ${'f'.repeat(40)}.`,
    });
    expect(await scene.decide(change(scene))).toMatchObject({ result: 'merged' });
  });

  test('a thread takes it out of the merge queue, and then it is for a person', async () => {
    const scene = withLane();
    scene.app.mergeQueue();
    const pr = change(scene);
    expect(await scene.decide(pr)).toMatchObject({ result: 'added to the merge queue' });

    const thread = pr.thread('dev', 'This is wrong.');
    expect(await scene.later().decide(pr)).toMatchObject({ result: 'taken out of the merge queue' });
    thread.resolve();
    expect(await keptOutBy(scene.later(), pr)).toBe('ejected');
  });

  test("a failure in the merge queue gets the tries of mergeQueue, and a person's removal gets none", async () => {
    const scene = withLane({}, { mergeQueue: { tries: 3 } });
    scene.app.mergeQueue();
    const pr = change(scene);
    await scene.poll();

    scene.later();
    pr.eject('failed_checks');
    expect(await scene.later().decide(pr)).toMatchObject({ result: 'added to the merge queue' });
    scene.later();
    pr.eject('manual', { by: 'dev' });
    expect(await keptOutBy(scene.later(), pr)).toBe('ejected');
  });
});

describe('the page', () => {
  const merged = (page: { body: string }) => outline(page).at(-1);

  test.each([false, true])('says what a lane merged (by a queue: %s)', async (hasQueue) => {
    const { scene, page } = withPage({ lanes: [DOCS] });
    if (hasQueue) scene.app.mergeQueue();
    const pr = change(scene);
    await scene.poll();
    await scene.later().poll();
    pr.queue?.land();
    await scene.later().poll();
    expect(merged(page)).toMatch(/ · by lane docs$/);
  });

  test('says what one without apply would have merged, also once a person has approved it', async () => {
    const { scene, page } = withPage({ lanes: [{ ...DOCS, apply: false }] });
    const pr = change(scene);
    await scene.poll();
    expect([scene.writes, outline(page).at(-1)]).toEqual([
      ['issues/update'],
      expect.stringMatching(/^- Review: .*lane docs would have merged it$/),
    ]);

    await scene.later().decide(pr.approve(OPERATOR));
    expect([pr.merged, pr.comments, merged(page)]).toEqual([
      true,
      [],
      expect.stringMatching(/ · lane docs would have merged it$/),
    ]);
  });
});

describe("the manual's recipe", () => {
  const manual = readFileSync('docs/lanes.md', 'utf8');
  const [documentation, dependabot] = Array.from(manual.matchAll(/```json\n(.*?)```/gs), ([, json]) =>
    JSON.parse(json),
  );

  test('for documentation merges a page once a review has found nothing', async () => {
    const scene = new Scene(documentation);
    const [pr, legal] = [change(scene, ['docs/a.md', 'README.md']), change(scene, ['docs/legal/terms.md'])];
    for (const one of [pr, legal]) {
      expect((await scene.explain(one)).explanation.decision.step).not.toBe('merge');
      const { github } = scene.context();
      const patch = digestOfPatch(
        await readPatch(
          github,
          await readPullRequest(github, { repository: 'acme/app', number: one.number }),
        ),
      );
      one.review(BOT, 'COMMENTED', {
        body: writeReview({ run: 1, head: one.sha, patch, blockers: [] }, 'No blocker.', FOOTER),
      });
    }
    await scene.poll();
    await scene.poll();
    expect([pr.merged, legal.merged]).toEqual([true, false]);
  });

  test('for Dependabot merges an update of the lock file alone', async () => {
    const scene = new Scene(dependabot);
    const update = (...files: string[]) => change(scene, files, { author: 'dependabot[bot]', fork: false });
    expect(await keptOutBy(scene, update('package.json', 'package-lock.json'))).toBe('paths');
    const pushedTo = update('package-lock.json').push({ by: 'dev', files: ['web/package-lock.json'] });
    expect(await keptOutBy(scene, pushedTo.check('ci'))).toBe('own-commits');
    expect(await scene.decide(update('package-lock.json'))).toMatchObject({ result: 'merged' });
  });
});

test('doctor says where a lane cannot work', async () => {
  const said = async (scene: Scene) =>
    (await scene.doctor()).findings
      .filter(({ check }) => check === 'lanes')
      .map(({ status, message }) => `${status}: ${message}`);
  expect(await said(new Scene())).toEqual([]);
  expect(await said(withLane())).toEqual(['ok: Lane docs makes up to 5 merges a day.']);

  const scene = withLane(
    { authors: ['dependabot[bot]', 'renovate[bot]'], review: true },
    { review: {}, mergeAuthors: ['dependabot[bot]'] },
  );
  scene.app.ruleset({ approvals: 1 });
  expect(await said(withLane({ authors: 'ann' }))).toEqual([
    'warn: Lane docs names ann, whose pull requests the poll does not follow.',
  ]);
  expect(
    await said(withLane({ authors: 'ann' }, { agents: [{ author: 'writers', branches: ['docs/*'] }] })),
  ).toEqual([expect.stringMatching(/^ok/)]);
  expect(await said(scene)).toEqual([
    'warn: Lane docs names renovate[bot], whose pull requests the poll does not follow.',
    'warn: Lane docs waits for a review run, and dependabot[bot] gets one only when a person says /bot review.',
    'warn: The default branch requires 1 approval and the bot gives none, so no lane can merge.',
  ]);
});
