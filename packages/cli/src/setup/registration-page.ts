/** The page on loopback that posts an App's manifest to GitHub, and to which GitHub sends the browser back. */
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import { HOUR } from '@agent-board/core/model/time';
import { RUN_AGAIN } from './person.js';

interface Finished<T> {
  result: T;
  /** Where the browser goes next. */
  nextUrl: string;
}

interface Registration<T> {
  /** GitHub's page for a new App. */
  formUrl: string;
  manifest: object;
  onListening(url: string): void;
  /** It is called once, with GitHub's code. */
  finish(code: string): Promise<Finished<T>>;
}

/** Serves the page until GitHub's answer has been handled. Only a request with this run's `state` is heard. */
export async function registerInBrowser<T>(registration: Registration<T>): Promise<T> {
  const state = randomBytes(24).toString('hex');
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const manifest = { ...registration.manifest, redirect_url: `${origin}/created` };

  let finishing: Promise<Finished<T>> | undefined;
  let timer: NodeJS.Timeout | undefined;
  const answered = new Promise<Finished<T>>((resolve, reject) => {
    timer = setTimeout(() => reject(new Mistake(`No App was created within an hour. ${RUN_AGAIN}`)), HOUR);
    server.on('request', ({ url = '' }, response) => {
      const [path, query] = url.split('?');
      const parameters = new URLSearchParams(query);
      const code = parameters.get('code');
      if (!isSame(parameters.get('state') ?? '', state)) {
        send(
          response,
          403,
          paragraph('This address is not from the setup that is running. Open the one that it printed.'),
        );
      } else if (path === '/created' && code) {
        clearTimeout(timer);
        const finished = (finishing ??= registration.finish(code));
        void sendOn(response, finished).then(() => resolve(finished));
      } else {
        send(response, 200, form(`${registration.formUrl}?state=${state}`, manifest));
      }
    });
  });
  try {
    registration.onListening(`${origin}/?state=${state}`);
    return (await answered).result;
  } finally {
    clearTimeout(timer);
    server.close().closeAllConnections();
  }
}

/** Ends when the browser has its answer, or has gone. */
async function sendOn(response: ServerResponse, finished: Promise<Finished<unknown>>): Promise<void> {
  const closed = new Promise((resolve) => response.on('close', resolve));
  try {
    response.writeHead(303, { location: (await finished).nextUrl }).end();
  } catch (thrown) {
    send(response, 500, paragraph(messageOf(thrown)));
  }
  await closed;
}

function isSame(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** GitHub takes a manifest only from a form. This one submits itself, and has a button in case scripts are off. */
function form(action: string, manifest: object): string {
  return `<form method="post" action="${escaped(action)}">
  <input type="hidden" name="manifest" value="${escaped(JSON.stringify(manifest))}">
  ${paragraph('GitHub will ask you to confirm the new App.')}
  <button>Continue to GitHub</button>
</form>
<script>document.forms[0].submit()</script>`;
}

function paragraph(text: string): string {
  return `<p style="white-space: pre-line">${escaped(text)}</p>`;
}

function send(response: ServerResponse, status: number, body: string): void {
  response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' });
  response.end(
    `<!doctype html><html lang="en"><title>agent-board setup</title><h1>agent-board setup</h1>${body}`,
  );
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
