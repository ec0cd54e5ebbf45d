import { Simulator } from '@agent-board/simulator';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { listRuns } from '../../src/github/actions/runs.js';
import { connect } from '../../src/github/client/client.js';
import { postComment } from '../../src/github/issues/comments.js';
import { readPullRequests } from '../../src/github/pulls/details.js';
import { listOpenPullRequests } from '../../src/github/pulls/lists.js';

const RUNS = 'actions/list-workflow-runs-for-repo';
let sim: Simulator;

beforeEach(async () => {
  sim = new Simulator();
  sim.repository('acme/app').issue();
  await sim.listen();
});
afterEach(() => sim.close());

/** Over HTTP, with Octokit's own queues. */
const client = (options = {}) => connect({ ...sim.connection('acme-bot'), fetch: undefined, ...options });

test.each(['badGateway', 'reset', 'cutOff', 'hang'] as const)(
  'a read is tried again after a %s',
  async (fault) => {
    sim.repository('acme/app').run();
    sim.faults[fault](RUNS, { times: 1 });

    expect(await listRuns(client({ timeoutSeconds: 5 }).github, 'acme/app', {})).toHaveLength(1);
  },
);

test('a list whose body is always cut off is lost, not empty', async () => {
  sim.faults.cutOff(RUNS);
  await expect(listRuns(client().github, 'acme/app', {})).rejects.toMatchObject({ kind: 'lost' });
  expect(sim.requests).toHaveLength(3);
});

test('a write whose reply is lost is not sent again', async () => {
  sim.faults.loseReply('issues/create-comment');

  await expect(
    postComment(client().writer, { repository: 'acme/app', number: 1 }, 'x'),
  ).rejects.toMatchObject({ kind: 'lost' });
  expect(sim.requests).toHaveLength(1);
});

test('a GraphQL rate limit, which comes as a 200, is waited out', async () => {
  sim.faults.primaryLimit('OpenPullRequests', { resetsInSeconds: 100, times: 1 });

  const lists = await listOpenPullRequests(client().github, ['acme/app']);

  expect(lists.get('acme/app')).toEqual({ known: true, value: [] });
  expect(sim.requests[1].at - sim.requests[0].at).toBeGreaterThanOrEqual(100_000);
});

test('nothing is sent past the budget or the deadline', async () => {
  const { github } = client({ maxRequests: 1, deadlineSeconds: 60 });
  await listRuns(github, 'acme/app', {});
  await expect(listRuns(github, 'acme/app', {})).rejects.toThrow('the budget of 1 requests is spent');

  github.meter.bound(10, 60);
  sim.clock.advance(61_000);
  await expect(listRuns(github, 'acme/app', {})).rejects.toThrow('ran out of time');
  expect(sim.requests).toHaveLength(1);
});

test('at most four reads are in flight', async () => {
  const { github } = client();
  let [inFlight, most] = [0, 0];
  sim.beforeRequest(async () => {
    most = Math.max(most, ++inFlight);
    await new Promise((resolve) => setTimeout(resolve, 100));
  });
  sim.afterRequest(() => inFlight--);

  await Promise.all(Array.from({ length: 12 }, () => listRuns(github, 'acme/app', {})));

  expect(most).toBeGreaterThan(1);
  expect(most).toBeLessThanOrEqual(4);
});

test('while GitHub is down, a large batch gives up after a bounded number of requests', async () => {
  const { github } = connect(sim.connection('acme-bot'));
  const listed = Array.from({ length: 500 }, (_, n) => ({ id: `PR_${n}`, repository: 'acme/app' }));
  sim.faults.badGateway('*');

  const reads = await readPullRequests(github, listed);

  expect([...reads.values()].filter(({ known }) => !known)).toHaveLength(500);
  expect(sim.requests.length).toBeLessThan(60);
});
