import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  DEFAULT_PATHS,
  load,
  loadPassSettings,
  loadSession,
  POLL_ONLY,
  WITH_SUPERVISOR,
  type SettingsOptions,
} from '../../src/settings/load.js';
import { workspaceSource, type SettingsSource } from '../../src/settings/sources.js';
import { NOW } from '../settings/builders.js';

function sourceOf(files: Record<string, unknown>) {
  const reads: string[][] = [];
  const bytes = (path: string) => (path in files ? Buffer.from(JSON.stringify(files[path])) : null);
  const read = async (paths: string[]) => {
    reads.push(paths);
    return new Map(paths.map((path) => [path, bytes(path)]));
  };
  return { reads, read };
}

const repository = 'acme/app';
const inputs = { operator: '@operator', agents: ['claude[bot]'], follow: [], bot: '' };

type Asked = SettingsOptions & { repository?: string };
const reader = (files: SettingsSource, { repository }: Asked) => ({
  files,
  repository,
  clock: { now: () => NOW },
});
const loadPollSettings = (files: SettingsSource, asked: Asked) =>
  load(reader(files, asked), asked, POLL_ONLY);
const loadSupervisorSettings = (files: SettingsSource, asked: Asked) =>
  load(reader(files, asked), asked, WITH_SUPERVISOR);

test('a preview needs no file, and follows the calling repository', async () => {
  const source = sourceOf({});
  const { config, pools } = await loadPollSettings(source, { inputs, repository });
  expect(config).toMatchObject({
    operators: { logins: ['operator'] },
    agents: [{ author: 'claude[bot]' }],
    follow: [repository],
    dispatchRepo: repository,
  });
  expect([config.bot, pools]).toEqual([undefined, {}]);
  expect(source.reads).toEqual([[DEFAULT_PATHS.config, DEFAULT_PATHS.pools, DEFAULT_PATHS.supervisorConfig]]);
});

test('a key in the file overrides its input, and a null does not', async () => {
  const source = sourceOf({ [DEFAULT_PATHS.config]: { agents: [], operator: null } });
  const { config } = await loadPollSettings(source, { inputs, repository });
  expect(config).toMatchObject({ operators: { logins: ['operator'] }, agents: [] });
});

test('a bad input is named as an input', async () => {
  const options = { inputs: { ...inputs, dispatchRepo: 'ops' }, repository };
  await expect(loadPollSettings(sourceOf({}), options)).rejects.toThrow(
    'The input dispatch-repo: expected OWNER/REPO, not "ops"',
  );
});

test('from a terminal, only dispatching needs a dispatch repository', async () => {
  const load = (more: object) => loadPollSettings(sourceOf({}), { inputs: { ...inputs, ...more } });
  await expect(load({ operator: '' })).rejects.toThrow(/operator: is missing.*\n.*follow: is missing/);
  await expect(load({ follow: [repository] })).resolves.toHaveProperty('config.dispatchRepo', repository);
  await expect(load({ follow: [repository], dispatchWorkflow: 'a.yml' })).rejects.toThrow(
    'dispatchRepo: is missing',
  );
});

test.each([{ config: DEFAULT_PATHS.config }, { pools: 'p.json' }, { fixBounds: ['f.toml'] }])(
  'the given path %j must exist',
  async (paths) => {
    const loading = loadPollSettings(sourceOf({}), { ...paths, inputs, repository });
    await expect(loading).rejects.toThrow('there is no such file');
  },
);

test('a default file that was not read is not taken as absent', async () => {
  const source = { read: async () => new Map() };
  await expect(loadPollSettings(source, { inputs, repository })).rejects.toThrow('was not read');
});

test("the supervisor's files come in one read", async () => {
  const config = { [DEFAULT_PATHS.config]: { operator: 'operator', bot: 'acme-bot' } };
  const source = sourceOf({
    ...config,
    [DEFAULT_PATHS.supervisorConfig]: { pollWorkflow: 'a.yml', supervisorWorkflow: 'b.yml' },
    'usage.json': { repo: 'acme/ops', issue: 1, bot: 'meter' },
  });
  const setup = await loadSupervisorSettings(source, { usageConfig: 'usage.json', repository });
  expect([setup.supervisor.pollWorkflow, setup.usage?.repository]).toEqual(['a.yml', 'acme/ops']);
  expect(source.reads).toHaveLength(1);

  await expect(loadSupervisorSettings(sourceOf(config), { repository })).rejects.toThrow(
    'supervisor.json (no such file): pollWorkflow: is missing',
  );
});

test('a session must be enabled, and idle for at most an hour', async () => {
  const session = { enabled: true, repository, issue: 5, idleMinutes: 60 };
  const load = (keys: object) => loadSession(sourceOf({ s: { ...session, ...keys } }), 's');
  await expect(load({})).resolves.toEqual(session);
  await expect(load({ enabled: false })).rejects.toThrow('s:1: enabled: is false');
  await expect(load({ idleMinutes: 61 })).rejects.toThrow('from 1 to 60');
});

test('of a pass file only the harness repositories are read', async () => {
  const source = sourceOf({ p: { wip: 8, budget: { weeklyUsd: 1, harnessRepositories: [repository] } } });
  await expect(loadPassSettings(source, 'p')).resolves.toEqual({
    budget: { harnessRepositories: [repository] },
  });
});

test('in a workspace, a missing file is absent and a folder is an error', async () => {
  const root = mkdtempSync(join(tmpdir(), 'settings-'));
  try {
    writeFileSync(join(root, 'a.json'), '{}');
    mkdirSync(join(root, 'folder'));
    const files = await workspaceSource(root).read(['a.json', 'b.json']);
    expect([String(files.get('a.json')), files.get('b.json')]).toEqual(['{}', null]);
    await expect(workspaceSource(root).read(['folder'])).rejects.toThrow(
      'folder: cannot be read: it is a folder',
    );
  } finally {
    rmSync(root, { recursive: true });
  }
});

const noFiles = { read: (paths: string[]) => Promise.resolve(new Map(paths.map((path) => [path, null]))) };

test('with no settings file, an input is suggested only by a step that has it', async () => {
  await expect(loadSupervisorSettings(noFiles, { repository })).rejects.toThrow(
    /agent-board\.json \(no such file\): operator: is missing; name the person who approves$/,
  );
  await expect(loadPollSettings(noFiles, { repository, inputs: { operator: undefined } })).rejects.toThrow(
    'in this file or with the operator input or flag',
  );
});
