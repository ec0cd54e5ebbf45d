import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { address, type OrganizationOptions } from '../../organization.js';
import { Scene } from '../../scene.js';

export const EDIT = 'issues/update';

/** A scene whose page is an issue of acme/ops, which is public. */
export function withPage(keys: object = {}, options?: OrganizationOptions) {
  const scene = new Scene(keys, options);
  const page = scene.ops.issue({ title: 'Agents', body: '' });
  return { scene: scene.configure({ page: address(page) }), page };
}

/** The page's headings and entries, as a reader sees them and without ages. */
export function outline({ body }: { body: string }): string[] {
  return (body.match(/^(#|- |\*\*).*/gm) ?? []).map((line) =>
    line
      .replace(/ · <relative-time.*?<\/relative-time>|<relative-time.*?<\/relative-time>( · )?/, '')
      .replaceAll('<br>', ' | ')
      .replace(/\]\(\S+?\)|<\/?sup>|\*\*|(?<!\\)\[/g, ''),
  );
}

/** An incoming webhook on loopback, for the tests of one file. */
export function slackOnLoopback() {
  const slack = { slackWebhook: '', messages: [] as string[], refuses: false };
  const server = createServer(async (request, response) => {
    const message = JSON.parse(await text(request)).text;
    if (!slack.refuses) slack.messages.push(message);
    response.writeHead(slack.refuses ? 404 : 200).end(slack.refuses ? `no_service at ${request.url}` : 'ok');
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    slack.slackWebhook = `http://127.0.0.1:${(server.address() as AddressInfo).port}/services/T0/B0/not-a-real-secret`;
  });
  beforeEach(() => void Object.assign(slack, { messages: [], refuses: false }));
  afterAll(() => void server.close().closeAllConnections());
  return slack;
}
