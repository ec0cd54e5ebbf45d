import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach, expect, test } from 'vitest';
import { Scene } from './scene.js';

const BLOCKS = 'printf "prerequisite: no database\\nrefused <!channel>" > .supervisor/BLOCKED';
let server: Server | undefined;

afterEach(() => {
  server?.close().closeAllConnections();
});

/** Gives these answers in turn, and `ok` after them. */
async function slack(...answers: [number, string][]): Promise<{ slackWebhook: string; posts: string[] }> {
  const posts: string[] = [];
  server = createServer(async (request, response) => {
    posts.push(JSON.parse(await text(request)).text);
    const [status, body] = answers.shift() ?? [200, 'ok'];
    response.writeHead(status).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { slackWebhook: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`, posts };
}

test('a blocker is sent once, with its evidence quoted and unable to mention anyone', async () => {
  const { slackWebhook, posts } = await slack();
  const scene = new Scene(BLOCKS);
  await scene.run({ slackWebhook });
  scene.remove('.supervisor/BLOCKED');
  await scene.run({ slackWebhook });

  expect(scene.launches()).toBe(2);
  expect(posts).toEqual([
    expect.stringContaining('```\nprerequisite: no database\nrefused &lt;!channel&gt;\n```'),
  ]);
  expect(scene.warnings).toEqual([]);
});

test.each<[number, string]>([
  [200, '<html>Sign in</html>'],
  [410, 'channel_is_archived'],
])('an answer of %i %s is no delivery: it is kept, shown, and sent by the next run', async (status, body) => {
  const { slackWebhook, posts } = await slack([status, body]);
  const scene = new Scene(BLOCKS);
  const first = await scene.run({ slackWebhook });

  expect(first.goals[0]?.escalations).toMatchObject([{ undelivered: `Slack answered ${status} ${body}` }]);
  expect(scene.warnings).toEqual([expect.stringContaining('Not delivered')]);

  const second = await scene.run({ slackWebhook });
  expect(second.goals[0]?.escalations[0]?.undelivered).toBeUndefined();
  expect([posts.length, scene.launches()]).toEqual([2, 1]);
});

test('a busy Slack is tried again', async () => {
  const { slackWebhook, posts } = await slack([429, ''], [503, '']);
  const { goals } = await new Scene(BLOCKS).run({ slackWebhook });

  expect(posts).toHaveLength(3);
  expect(goals[0]?.escalations[0]?.undelivered).toBeUndefined();
});

test('with no webhook, a decision is kept and shown', async () => {
  const { goals } = await new Scene('echo "decision: which database?" > .supervisor/BLOCKED').run();

  expect(goals[0]?.escalations).toMatchObject([
    { key: expect.stringMatching(/^decision:/), undelivered: 'no Slack webhook is set' },
  ]);
});
