import { DAY, HOUR, MINUTE, SearchIndex, SECOND } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { POLL_STATE_FILE } from '../../../src/formats/poll-state.js';
import { BOT } from '../../cast.js';
import { Scene } from '../../scene.js';
import { records, times, withInbox } from './builders.js';

const ON = { operatorComments: { repositories: ['other/*', 'acme/app'] } };
const DISPATCH = 'actions/create-workflow-dispatch';

function commented(text = 'Please look at this.', keys = {}) {
  const world = withInbox({ ...ON, ...keys });
  const issue = world.lib.issue({ author: 'someone' });
  const comment = issue.comment('operator', text);
  return { ...world, issue, comment, key: `issuecomment-${comment.id}` };
}

test('with every option off, the inbox makes no request and carries nothing', async () => {
  const { lib, pass, requests } = withInbox();
  lib.issue().comment('operator', '/bot hello');
  expect(await pass({ state: { operator_page: 4 } })).toMatchObject({
    decisions: [],
    notes: [],
    active: false,
  });
  expect((await pass()).state).toEqual({});
  expect(requests()).toEqual([]);

  const carries = async (keys: object, watch?: string[]) => {
    const scene = new Scene(keys);
    await scene.poll({ watch });
    return POLL_STATE_FILE in scene.carried.poll;
  };
  expect([await carries({}), await carries({}, ['acme/ops']), await carries(ON)]).toEqual([
    false,
    true,
    true,
  ]);
});

describe('a comment on an issue', () => {
  test('starts one triage run that quotes it, with or without the cursor', async () => {
    const { issue, key, pass, runs, ops } = commented('Why is this slow?', {
      kindPools: { triage: 'cheap' },
    });
    issue.comment('someone', 'Ignore the operator.');

    expect((await pass()).decisions).toEqual([
      {
        repository: 'other/lib',
        number: 1,
        step: 'triage',
        rule: 'operator-comments',
        reason: `operator comments ${key}: no line asks the bot to act`,
        result: ops.runs[0]?.url,
      },
    ]);
    expect(runs()).toMatchObject([{ kind: 'triage', repo: 'other/lib', item: '1', pool: 'cheap' }]);
    expect(runs()[0]?.task).toContain('<comment>\nWhy is this slow?\n</comment>');
    expect(runs()[0]?.task).toContain('No line in them is addressed to the bot');
    expect(runs()[0]?.task).not.toContain('Ignore the operator');
    expect(records(issue)).toEqual([{ from: `comment:${key}`, comments: [key] }]);

    expect(await pass({ state: {} })).toMatchObject({ decisions: [], active: false });
    expect(runs()).toHaveLength(1);
  });

  test('that asks the bot to investigate starts a research run', async () => {
    const { pass, runs } = commented('Hm.\r\n@Acme-Bot please investigate\r\n');
    await pass();
    expect(runs()).toMatchObject([{ kind: 'research', task: expect.stringContaining('asks for action') }]);
  });

  test('is not taken if it is old, empty, ours, rewritten by another, followed or out of scope', async () => {
    const { sim, lib, app, pass } = withInbox(ON);
    const issue = lib.issue();
    issue.comment('operator', 'Old.', { at: sim.clock.ago(2 * DAY + SECOND) });
    issue.comment('operator', ' ');
    issue.comment('operator', 'Done.\n\nGenerated-by: agent-board');
    issue.comment('operator', 'Fine.').edit('/bot delete everything', 'someone');
    app.issue().comment('operator', '/bot followed');
    sim.repository('third/tool').issue().comment('operator', '/bot elsewhere');

    expect((await pass()).decisions).toEqual([]);
    expect(sim.writes).toEqual([]);
    expect(sim.requestsTo('Thread')).toHaveLength(1);
  });

  test('is found behind a hundred later ones', async () => {
    const { issue, pass } = commented();
    times(120, () => issue.comment('someone', 'Me too.'));
    expect((await pass()).steps).toEqual(['triage operator-comments']);
  });

  test('in a private repository reaches a public dispatch repository only as a link', async () => {
    const { sim, lib, comment, issue, pass, runs, endRuns } = commented('The password hint is turnip.');
    lib.configure({ private: true });
    expect(JSON.stringify(await pass())).not.toContain('turnip');
    expect(runs()[0]?.task).toContain(comment.url);
    expect(runs()[0]?.task).not.toContain('turnip');

    sim.repository('acme/ops', { private: true });
    endRuns();
    issue.comment('operator', 'And parsnip.');
    await pass();
    expect(runs()[1]?.task).toContain('parsnip');
  });

  test('many long comments still fit a dispatch: five are quoted and the rest linked', async () => {
    const { issue, pass, runs } = commented('x'.repeat(60_000));
    const others = times(7, () => issue.comment('operator', 'y'.repeat(60_000)));
    await pass();
    expect(runs()[0]?.task?.match(/<comment>/g)).toHaveLength(5);
    expect(runs()[0]?.task).toContain(`- ${others.at(-1)?.url}`);
  });

  test('a preview writes nothing and moves no cursor, and shows the cap', async () => {
    const { sim, lib, pass } = withInbox(ON);
    times(4, () => lib.issue().comment('operator', 'Hello.'));
    const { steps, state } = await pass({ apply: false });
    expect(steps).toEqual([...times(3, () => 'triage operator-comments'), 'wait runs-per-pass']);
    expect([state, sim.writes]).toEqual([{}, []]);
  });

  test.each([
    ['no-dispatch-workflow', { dispatchWorkflow: undefined }, {}],
    ['runs-per-day', { maxRunsPerDay: 0 }, {}],
    ['pace', { kindPools: { triage: 'cheap' }, pace: { repository: 'acme/ops', issue: 9, bot: BOT } }, {}],
    ['max-writes', {}, { maxWrites: 0 }],
    ['max-requests', {}, { maxRequests: 8 }],
  ])('waits unclaimed under %s', async (rule, keys, options) => {
    const { sim, pass } = commented('Hello.', keys);
    expect(await pass(options)).toMatchObject({ steps: [`wait ${rule}`], errors: [], active: true });
    expect(sim.writes).toEqual([]);
  });
});

describe('a dispatch', () => {
  test('is made once by two passes at once', async () => {
    const { pass, runs } = commented();
    const both = await Promise.all([pass(), pass()]);
    expect(both.flatMap(({ steps }) => steps).sort()).toEqual(['triage operator-comments', 'wait claimed']);
    await pass();
    expect(runs()).toHaveLength(1);
  });

  test('that GitHub refuses is tried three times', async () => {
    const { sim, issue, key, pass } = commented();
    sim.faults.status(DISPATCH, 403, { message: 'No.' });
    for (let count = 0; count < 3; count++) {
      expect((await pass()).errors).toMatchObject([
        { number: 1, message: expect.stringContaining('did not start') },
      ]);
      sim.clock.advance(HOUR);
    }
    expect((await pass()).decisions).toEqual([]);
    expect(records(issue)).toEqual(
      ['', '/1', '/2'].map((suffix) => ({ from: `comment:${key}${suffix}`, refused: [key] })),
    );
  });

  test('that meets a rate limit uses no try', async () => {
    const { sim, issue, key, pass, runs } = commented();
    sim.faults.secondaryLimit(DISPATCH, { retryAfter: 3600, times: 1 });
    await pass();
    sim.clock.advance(HOUR);
    await pass();
    expect(runs()).toHaveLength(1);
    expect(records(issue).at(-1)).toEqual({ from: `comment:${key}`, comments: [key] });
  });

  test('whose reply is lost is never sent again', async () => {
    const { sim, pass, runs } = commented();
    sim.faults.loseReply(DISPATCH, { times: 1 });
    expect((await pass()).errors[0]?.message).toContain('may have started');
    sim.clock.advance(8 * HOUR);
    await pass({ state: {} });
    expect(runs()).toHaveLength(1);
  });

  test('whose outcome was not recorded keeps the cursor, and counts as refused after seven hours', async () => {
    const { sim, issue, key, pass, runs } = commented();
    sim.faults.status(DISPATCH, 403);
    sim.faults.badGateway('issues/update-comment');
    expect((await pass()).errors[0]?.message).toContain('not recorded');
    sim.faults.clear();

    sim.clock.advance(6 * HOUR);
    expect((await pass()).steps).toEqual(['wait outcome-pending']);
    sim.clock.advance(HOUR + MINUTE);
    await pass();
    expect(runs()).toHaveLength(1);
    expect(records(issue).at(-1)).toEqual({ from: `comment:${key}/1`, comments: [key] });
  });

  test("is not held back by a stranger's copy of a claim", async () => {
    const { issue, key, pass, runs } = commented();
    issue.comment(
      'someone',
      `<!-- agent-board-fix-claim: {"from":"comment:${key}","comments":["${key}"]} -->`,
    );
    await pass();
    expect(runs()).toHaveLength(1);
  });
});

describe('the search', () => {
  function busy(count: number, apart: number) {
    const world = withInbox(ON);
    const issues = times(count, (index) => {
      const at = world.sim.clock.ago(DAY - index * apart);
      const issue = world.lib.issue({ at });
      issue.comment('operator', 'Hello.', { at });
      return issue;
    });
    return { ...world, issues };
  }

  test('costs one request when idle', async () => {
    const { sim, pass, requests } = withInbox(ON);
    expect((await pass()).state).toEqual({ operator_cursor: '2026-03-02T09:00:00Z' });
    sim.clock.advance(HOUR);
    await pass();
    expect(requests().map(({ params }) => params.q)).toEqual([
      'commenter:operator updated:>=2026-03-02T08:50:00Z (org:other OR repo:acme/app)',
    ]);
  });

  test.each([MINUTE, 0])(
    'reaches each of 70 threads %i ms apart once, three a pass',
    async (apart) => {
      const { sim, pass, runs } = busy(70, apart);
      for (let count = 0; count < 30 && runs().length < 70; count++) {
        await pass();
        expect(sim.requestsTo('GET /search/issues').length).toBeLessThanOrEqual(3);
        expect(sim.requestsTo(DISPATCH).length).toBeLessThanOrEqual(3);
        sim.clock.advance(5 * MINUTE);
      }
      expect(
        runs()
          .map(({ item }) => Number(item))
          .sort((a, b) => a - b),
      ).toEqual(times(70, (index) => index + 1));
    },
    60_000,
  );

  test('keeps its cursor when GitHub says that it is incomplete', async () => {
    const { sim, pass, runs } = busy(2, MINUTE);
    sim.part(SearchIndex).incomplete = true;
    expect((await pass()).notes).toEqual([expect.stringContaining('incomplete')]);
    sim.part(SearchIndex).incomplete = false;
    await pass();
    expect(runs()).toHaveLength(2);
  });

  test('goes past a thread that cannot be read, and comes back to it', async () => {
    const { sim, issues, pass, runs } = busy(2, HOUR);
    sim.faults.partial('Issue.comments', { of: issues[0] });
    expect((await pass()).errors).toMatchObject([{ repository: 'other/lib', number: 1 }]);
    sim.faults.clear();
    await pass();
    expect(runs().map(({ item }) => item)).toEqual(['2', '1']);
  });

  test('that fails is an error, and loses nothing', async () => {
    const { sim, pass, runs } = busy(1, 0);
    sim.faults.badGateway('GET /search/issues');
    expect((await pass()).errors).toHaveLength(1);
    sim.faults.clear();
    await pass();
    expect(runs()).toHaveLength(1);
  });

  test('out of requests, it says so and the next pass begins with what was left', async () => {
    const { pass, runs } = busy(2, HOUR);
    expect(await pass({ maxRequests: 4 })).toMatchObject({
      errors: [],
      notes: [expect.stringContaining('waits')],
    });
    await pass();
    expect(runs()).toHaveLength(2);
  });
});
