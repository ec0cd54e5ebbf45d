import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import type { ArtifactClient } from '@actions/artifact';
import { DAY, Simulator, type Run } from '../src/index.js';

const sim = new Simulator();
const repo = sim.repository('acme/app');
const folder = mkdtempSync(join(tmpdir(), 'artifacts-'));
let client: ArtifactClient;

const enter = (run: Run) => Object.assign(process.env, sim.runnerEnvironment(run));
const from = (run: Run) => ({
  findBy: {
    token: sim.token('github-actions[bot]'),
    workflowRunId: run.id,
    repositoryOwner: 'acme',
    repositoryName: 'app',
  },
});

function upload(text: string) {
  writeFileSync(join(folder, 'state.json'), text);
  return client.uploadArtifact('state', [join(folder, 'state.json')], folder);
}

async function download(id: number, options = {}): Promise<string> {
  const path = join(folder, String(id));
  await client.downloadArtifact(id, { path, ...options });
  return readFileSync(join(path, 'state.json'), 'utf8');
}

beforeAll(async () => {
  await sim.listen();
  // The client reads the API's address as it is imported.
  enter(repo.run());
  client = (await import('@actions/artifact')).default;
});

beforeEach(() => void vi.spyOn(process.stdout, 'write').mockReturnValue(true));

afterAll(async () => {
  rmSync(folder, { recursive: true });
  await sim.close();
});

test('a run uploads an artifact, which it and a later run can download', async () => {
  const first = repo.run();
  enter(first);
  const { id = 0 } = await upload('{"n":1}');
  expect(first.artifacts.map(({ files }) => files)).toEqual([{ 'state.json': '{"n":1}' }]);
  expect(await download(id)).toBe('{"n":1}');

  enter(repo.run());
  expect((await client.listArtifacts()).artifacts).toEqual([]);
  expect((await client.getArtifact('state', from(first))).artifact.id).toBe(id);
  expect(await download(id, from(first))).toBe('{"n":1}');
});

test('a name can be used once in a run', async () => {
  enter(repo.run());
  await upload('one');
  await expect(upload('two')).rejects.toThrow('already exists');
});

test('an artifact that a test planted can be downloaded until it expires', async () => {
  const run = repo.run();
  const { id } = run.artifact('state', { 'state.json': 'planted' });
  expect(await download(id, from(run))).toBe('planted');

  sim.clock.advance(90 * DAY);
  expect((await client.listArtifacts(from(run))).artifacts).toEqual([]);
  await expect(download(id, from(run))).rejects.toThrow('expired');
});
