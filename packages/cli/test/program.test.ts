import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runBuiltCommand } from '@agent-board/action-kit/test/built';
import { Simulator } from '@agent-board/simulator';
import { afterEach, beforeEach, expect, test } from 'vitest';

const POLL = ['poll', '--operator', 'operator', '--agents', 'acme-bot', '--json'];

let sim: Simulator;
let token: string;
beforeEach(async () => {
  sim = new Simulator({ realTime: true });
  sim.repository('acme/app').pullRequest({ author: 'acme-bot' });
  await sim.listen();
  token = sim.connection('acme-bot').token;
});
afterEach(() => sim.close());

const folder = (): string => mkdtempSync(join(tmpdir(), 'program-'));
const decided = (stdout: string): unknown => JSON.parse(stdout).decisions[0].repository;

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await runBuiltCommand(['--version'])).toEqual({ exitCode: 0, stdout: `${version}\n`, stderr: '' });
});

test.each([
  [['pol'], 'Did you mean poll?'],
  [['poll', '--max-requests', 'many'], 'It must be a whole number, 1 or more.'],
  [[], 'Usage: agent-board'],
])('bad usage, %j, exits with 2', async (args, advice) => {
  expect(await runBuiltCommand(args)).toEqual({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining(advice),
  });
});

test('a reader that leaves early causes no error', async () => {
  const finished = await runBuiltCommand(['--help'], {}, { onStart: ({ stdout }) => stdout?.destroy() });
  expect(finished).toEqual({ exitCode: 0, stdout: '', stderr: '' });
});

test('with no token it says how to give one', async () => {
  const { exitCode, stderr } = await runBuiltCommand([...POLL, '-R', 'acme/app'], { PATH: folder() });
  expect(stderr).toBe('error: There is no token. Set GH_TOKEN or GITHUB_TOKEN, or run "gh auth login".\n');
  expect(exitCode).toBe(1);
});

test("the token is gh's for the API's host, and the repository is the folder's origin", async () => {
  const cwd = folder();
  const script = `#!/bin/sh\n[ "$*" = "auth token --hostname ${new URL(sim.apiUrl).host}" ] && echo ${token}`;
  writeFileSync(join(cwd, 'gh'), script, { mode: 0o755 });
  execFileSync('git', ['init', '-q'], { cwd });
  execFileSync('git', ['remote', 'add', 'origin', 'git@github.com:acme/app.git'], { cwd });

  const { stdout } = await runBuiltCommand(
    POLL,
    { GITHUB_API_URL: sim.apiUrl, PATH: `${cwd}:${process.env.PATH}` },
    { cwd },
  );
  expect(decided(stdout)).toBe('acme/app');
});

test('behind a proxy, requests go through it', async () => {
  const tunnels: (string | undefined)[] = [];
  const proxy = createServer().on('connect', (request, client) => {
    tunnels.push(request.url);
    const upstream = connect(Number(new URL(sim.apiUrl).port), '127.0.0.1');
    for (const socket of [client, upstream]) socket.on('error', () => socket.destroy());
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.pipe(upstream).pipe(client);
  });
  await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  // The toolkit sends 127.0.0.1 and localhost itself past any proxy.
  const host = `api.localhost:${new URL(sim.apiUrl).port}`;
  const { stdout } = await runBuiltCommand([...POLL, '-R', 'acme/app'], {
    GH_TOKEN: token,
    GITHUB_API_URL: `http://${host}`,
    http_proxy: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
  });
  proxy.close();
  expect(decided(stdout)).toBe('acme/app');
  expect(tunnels).toContain(host);
});
