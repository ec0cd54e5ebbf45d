import { describe, expect, test } from 'vitest';
import type { Marker } from '../../../src/formats/marker.js';
import { RUN_TIMEOUT, type Trail } from '../../../src/formats/trail.js';
import {
  judgeSeries,
  protection,
  type NewCommit,
  type Series,
  type SeriesLimits,
} from '../../../src/runs/delivery/rules/series.js';
import { ownRound } from '../../../src/runs/rules/assignment.js';
import type { Bounds } from '../../../src/settings/fix-bounds.js';

const ownFiles = { repository: 'acme/ops', paths: ['.github/agent-board', 'config/fix.toml'] };
const bounds = (keys: Partial<Bounds>): Bounds => ({ repos: ['acme/*'], branches: [], bases: [], ...keys });

describe('protected paths', () => {
  const isProtected = (path: string, file?: Bounds, repository = 'acme/app'): boolean =>
    protection(path, { repository, bounds: file, ownFiles }) !== undefined;

  test.each([
    '.github',
    '.GITHUB/x',
    '.github./x',
    '.github /x',
    '.git\u200chub/x',
    'GITHUB~1/x',
    '.github\\x',
    '.github::$INDEX_ALLOCATION/x',
    '.supervisor/DONE',
    '.claude/settings.json',
    'web/.Husky./pre-commit',
    '.claude/agents/reviewer.md',
    'web/.env',
    'MCP~1.JSO',
    'a/CLAUDE~2/x',
  ])('%j is protected', (path) => expect(isProtected(path)).toBe(true));

  test.each([
    'README.md',
    'AGENTS.md',
    'web/CLAUDE.md',
    '.cursorrules',
    '.geminiignore',
    '.env.example',
    'config/test.env',
    '.vscode/settings.json',
    'src/agents/claude.ts',
    '.githubx/y',
    'docs/.github/x',
    'github/x',
    'config/fix.toml',
  ])('%j is not', (path) => expect(isProtected(path)).toBe(false));

  test('an exception holds only for its repositories and names, and never for the settings', () => {
    const folder = bounds({
      unprotected_files: { repos: ['acme/app'], files: [], dot_folders: ['.github'] },
    });
    const file = bounds({ unprotected_files: { repos: ['acme/*'], files: ['.github/a'], dot_folders: [] } });

    expect(isProtected('.github/workflows/ci.yml', folder)).toBe(false);
    expect(isProtected('.github/workflows/ci.yml', folder, 'acme/api')).toBe(true);
    expect(isProtected('.github/Agent-Board/pools.json', folder)).toBe(true);
    expect([isProtected('.github/a', file), isProtected('.github/b', file)]).toEqual([false, true]);
  });

  test("an agent's settings may be excepted, and may be rebased as they are", () => {
    const file = bounds({ unprotected_files: { repos: ['acme/*'], files: ['.mcp.json'], dot_folders: [] } });
    expect([isProtected('.mcp.json', file), isProtected('.claude.json', file)]).toEqual([false, true]);
    expect(
      protection('.mcp.json', { repository: 'acme/app', bounds: undefined, ownFiles }, true),
    ).toBeUndefined();
  });

  test('settings elsewhere are protected in the calling repository, and so is the folder that leads to them', () => {
    const paths = ['config/fix.toml', 'config', 'config/other.toml'];
    expect(paths.map((path) => isProtected(path, undefined, 'acme/ops'))).toEqual([true, true, false]);
  });
});

describe('a series', () => {
  const commit = (keys: Partial<NewCommit>): NewCommit => ({
    id: 'c1',
    text: '',
    paths: ['a'],
    patch: '',
    ...keys,
  });
  const ruleFor = (series: Partial<Series>, limits: Partial<SeriesLimits> = {}): string | undefined =>
    judgeSeries(
      { commits: [], length: 1, replaces: false, rewinds: false, ...series },
      { repository: 'acme/app', bounds: undefined, bytes: 100, files: 2, ownFiles, ...limits },
    )?.rule;

  test('may reach each limit, counted over all its commits, and not pass it', () => {
    const half = commit({ patch: 'x'.repeat(50), paths: ['a', 'b'] });
    expect(ruleFor({ commits: [half, half] })).toBeUndefined();
    expect(ruleFor({ commits: [half, half, commit({ text: 'x' })] })).toBe('too-large');
    expect(ruleFor({ commits: [half, commit({ paths: ['c'] })] })).toBe('too-large');
  });

  test('is held to replacement_max_commits only where it replaces the branch', () => {
    const limits = { bounds: bounds({ replacement_max_commits: 2 }) };
    expect(ruleFor({ replaces: true, length: 2 }, limits)).toBeUndefined();
    expect(ruleFor({ replaces: true, length: 3 }, limits)).toBe('history');
    expect(ruleFor({ length: 3 }, limits)).toBeUndefined();
  });

  test('may hold no secret in a message', () => {
    expect(ruleFor({ commits: [commit({ text: `sk-ant-${'a'.repeat(20)}` })] })).toBe('secret-shaped');
  });
});

describe("a run's own round", () => {
  const isOwn = (now: number, ...markers: Partial<Marker>[]): boolean => {
    const posted = markers.map((keys) => ({ marker: { rounds: 1, sha: 'a1', at: 1, ...keys } }));
    return ownRound({ state: posted.at(-1)?.marker, markers: posted } as Trail, 7, now) !== undefined;
  };

  test('is the one that names it, or a young one that names no run', () => {
    expect([isOwn(1, { run: 7 }), isOwn(1, { run: 8 })]).toEqual([true, false]);
    expect([isOwn(1 + RUN_TIMEOUT, {}), isOwn(2 + RUN_TIMEOUT, {})]).toEqual([true, false]);
  });

  test('is never a stop, a refund, a mention, or the round after its own', () => {
    expect(isOwn(1, { stopped: true })).toBe(false);
    expect(isOwn(1, { sha: undefined })).toBe(false);
    expect(isOwn(1, { mention: '@copilot' })).toBe(false);
    expect(isOwn(1, { run: 7 }, {})).toBe(false);
  });
});
