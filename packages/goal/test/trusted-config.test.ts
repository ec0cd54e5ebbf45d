import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Scene } from './scene.js';

const RULES = 'one\ntwo\nthree\nfour\nfive\n';
const HEADS = {
  'CLAUDE.md': `head\n${RULES}`,
  '.mcp.json': 'head\n',
  '.claude/settings.json': 'head\n',
  'deep/er/.gemini/settings.json': 'head\n',
  'docs/style.md': 'head\n',
};
const BASES = {
  'AGENTS.md': 'See @docs/style.md\n',
  '.claude/settings.json': 'base\n',
  'docs/style.md': 'base\n',
};
/** Keeps the name of each file in the working tree that has the head's words, and the base's newest file. */
const LOOKS =
  '{ grep -rlx --exclude-dir=.git --exclude-dir=.supervisor head .; cat opencode.json; } >> $PLAN/seen';

/** A pull request that brings its own configuration, and a base that has gained a file since. */
function pullRequest(...turns: string[]): Scene {
  const scene = new Scene(...turns).repository().commit({ ...BASES, 'CLAUDE.md': RULES });
  scene.commit({ 'opencode.json': 'base\n' }).git('checkout', '-q', '--detach', 'HEAD~');
  return scene.commit(HEADS).commit({ lexer: '' });
}

function handedOn(scene: Scene, ...against: string[]): string {
  scene.bundledFiles();
  return scene.git('diff', '--name-only', ...against, 'FETCH_HEAD');
}

test("without the option, the checkout's own configuration is in place", async () => {
  const scene = pullRequest(`${LOOKS}; claims`);
  await scene.run();
  expect(scene.read('../seen')).toContain('.mcp.json');
  expect(scene.flag(1, '--settings')).toBeUndefined();
});

test.each([
  ['echo x >> README; git commit -qam More', 'README\nparser'],
  ['git reset -q --hard; git stash -q; git checkout -q .; git clean -qfd', 'parser'],
  ['git rebase -q main', 'opencode.json\nparser'],
  ['git reset -q --soft HEAD~2', 'parser'],
  ['git reset -q HEAD~2', 'parser'],
])(
  "through `%s` and a restart the agent sees only the base's, and hands on none of it",
  async (command, changed) => {
    const scene = pullRequest(`${LOOKS}; ${command}; commits parser; ${LOOKS}; exit 1`, `${LOOKS}; claims`);
    const start = scene.git('rev-parse', 'HEAD');
    const { result } = await scene.run({ trustedRef: 'main', gates: ['grep head .mcp.json'] });

    expect(result.outcome).toBe('done');
    expect(scene.read('../seen')).toMatch(/^(base\n){3,}$/);
    expect(handedOn(scene, start)).toBe(changed);
    expect(scene.read('.claude/settings.json')).toBe('head\n');
    expect(scene.git('ls-files', '-t')).not.toMatch(/^S/m);
  },
);

test("a hard reset drops the head's configuration with the rest", async () => {
  const scene = pullRequest('git reset -q --hard main; commits parser; claims');
  await scene.run({ trustedRef: 'main' });

  expect(handedOn(scene, 'main')).toBe('parser');
  expect(scene.flag(1, '--settings')).toContain('ConfigChange');
});

test('an agent that turns the sparse checkout off hands on no swapped file, and its next turn is swapped again', async () => {
  const scene = pullRequest(
    'git sparse-checkout disable 2>&1; commits parser; exit 1',
    `${LOOKS}; commits errors; claims`,
    'claims',
  );
  const start = scene.git('rev-parse', 'HEAD');
  await scene.run({ trustedRef: 'main' });

  expect(scene.read('../seen')).toBe('base\n');
  expect(handedOn(scene, start)).toBe('errors\nparser');
});

test("an edit of the base's version is applied to the head's", async () => {
  const scene = pullRequest('echo six >> CLAUDE.md; commits parser; claims', 'claims');
  await scene.run({ trustedRef: 'main' });

  scene.bundledFiles();
  expect(scene.git('show', 'FETCH_HEAD:CLAUDE.md')).toBe(`head\n${RULES}six`);
});

test('an edit that does not fit is blocked and kept, unless the agent makes it again as it is told', async () => {
  const edits = 'echo mine > .claude/settings.json; claims';
  const stubborn = pullRequest(edits, 'claims');
  const { result } = await stubborn.run({ trustedRef: 'main' });
  expect(result).toMatchObject({
    outcome: 'blocked',
    reason: expect.stringContaining('.claude/settings.json'),
  });
  expect(stubborn.read('../result/evidence.md')).toContain('mine');

  const scene = pullRequest(
    edits,
    `${edits}; f=.claude/settings.json; git update-index --no-skip-worktree $f; git add --sparse --force $f; git commit -qm Mine`,
  );
  expect((await scene.run({ trustedRef: 'main' })).result.outcome).toBe('done');
  expect(handedOn(scene, 'HEAD~')).toBe('.claude/settings.json');
});

test('a conflict in such a file can be resolved', async () => {
  const resolves =
    'git rebase main; echo both > .claude/settings.json; git add --sparse -f .claude/settings.json';
  const scene = pullRequest(`{ ${resolves}; GIT_EDITOR=true git rebase --continue; } >&2; claims`);
  const start = scene.git('rev-parse', 'HEAD');
  scene.git('checkout', '-q', 'main');
  scene.commit({ '.claude/settings.json': 'newer\n' }).git('checkout', '-q', start);
  const { result } = await scene.run({ trustedRef: 'main' });

  expect(result).toMatchObject({ outcome: 'done', notes: undefined });
  expect(scene.git('show', `${result.headCommit}:.claude/settings.json`)).toBe('both');
});

test.each([
  ['is left', 'true', /^<<<<<<< [^]*head/],
  ['is given up', 'git merge --abort', /^head/],
  ['is resolved', `echo both > $f; git add --sparse -f $f; git commit -qm Merge`, /^both/],
])("a restart in a conflict sees the base's file, and the conflict %s", async (_what, command, after) => {
  const looks = 'cat $f >> $PLAN/seen; grep -x head $f >> $PLAN/seen';
  const scene = pullRequest(
    'git merge main >&2; exit 1',
    `f=.claude/settings.json; ${looks}; ${command}; echo > .supervisor/BLOCKED`,
  );
  const start = scene.git('rev-parse', 'HEAD');
  scene.git('checkout', '-q', 'main');
  scene.commit({ '.claude/settings.json': 'newer\n' }).git('checkout', '-q', start);
  await scene.run({ trustedRef: 'main' });

  expect(scene.read('../seen')).toBe('newer\n');
  expect(scene.read('.claude/settings.json')).toMatch(after);
});

test("the scripts that the base's settings start are the base's, and the files that they work on are not", async () => {
  const command = '"$CLAUDE_PROJECT_DIR"/tools/hook.sh && node tools/lint.js src/a.js; . tools/local.sh';
  const settings = { hooks: { Stop: [{ hooks: [{ command }] }] }, permissions: { deny: ['Edit(src/a.js)'] } };
  const scripts = [
    'tools/lint.js',
    'tools/inner',
    'mcp/server.py',
    'mcp/codex.mjs',
    'tools/skill.sh',
    'tools/git.sh',
  ];
  const each = (text: string, paths: string[]) => Object.fromEntries(paths.map((path) => [path, text]));
  const scene = new Scene(`${LOOKS}; commits parser; claims`).repository().commit({
    '.claude/settings.json': JSON.stringify(settings),
    '.claude/skills/a/SKILL.md':
      '---\nhooks:\n  - command: ./tools/skill.sh\n---\nRun the command: node src/a.js\n',
    '.mcp.json': '{"mcpServers": {"a": {"command": "uv", "args": [\n"run",\n"mcp/server.py"]}}}',
    '.codex/config.toml': "[mcp_servers.a]\ncommand = 'node'\nargs = ['mcp/codex.mjs']\n",
    '.husky/pre-commit': 'sh tools/git.sh\n',
    'tools/hook.sh': '"$(dirname "$0")/inner"\n',
    ...each('base\n', [...scripts, 'src/a.js', 'opencode.json']),
  });
  scene.git('checkout', '-q', '--detach');
  scene.commit(each('head\n', [...scripts, 'tools/hook.sh', 'tools/local.sh', 'src/a.js']));
  const { result } = await scene.run({ trustedRef: 'main', gates: ['grep head tools/hook.sh'] });

  expect(scene.read('../seen')).toBe('./src/a.js\nbase\n');
  expect([result.outcome, handedOn(scene, result.startCommit ?? '')]).toEqual(['done', 'parser']);
});

test('a submodule that the head moves or adds brings no configuration', async () => {
  const library = new Scene().repository().commit({ 'CLAUDE.md': 'base\n' });
  const scene = new Scene(`${LOOKS}; cat moved/CLAUDE.md >> $PLAN/seen; commits parser; claims`).repository();
  const submodule = (...args: string[]) =>
    scene.git('-c', 'protocol.file.allow=always', 'submodule', ...args);
  submodule('add', library.work, 'moved');
  scene.commit({ 'opencode.json': '' }).git('checkout', '-q', '--detach');
  library.commit({ 'CLAUDE.md': 'head\n', '.claude/skills/a/SKILL.md': 'head\n' });
  submodule('update', '--remote');
  submodule('add', library.work, 'added');
  const { result } = await scene.commit({}).run({ trustedRef: 'main', gates: ['grep head added/CLAUDE.md'] });

  expect(scene.read('../seen')).toBe('base\n');
  expect([result.outcome, handedOn(scene, result.startCommit ?? '')]).toEqual(['done', 'parser']);
  expect(scene.git('status', '--porcelain')).toBe('');
});

test("a link in place of a folder is not followed, and the head's is put back", async () => {
  const scene = new Scene('cat .claude/settings.json > $PLAN/seen; claims').repository().commit(BASES);
  scene.git('checkout', '-q', '--detach');
  scene.remove('.claude');
  scene.write('../outside/settings.json', 'outside\n');
  symlinkSync('../outside', join(scene.work, '.claude'));
  const { result } = await scene.commit({}).run({ trustedRef: 'main' });

  expect([scene.read('../seen'), scene.read('.claude/settings.json')]).toEqual(['base\n', 'outside\n']);
  expect(result.headCommit).toBe(result.startCommit);
});

test("an advisor sees the base's, in its worktree and in the checkout above it", async () => {
  const scene = pullRequest('cat .claude/settings.json ../../../.claude/settings.json > $PLAN/seen; claims');
  await scene.run({ trustedRef: 'main', advisors: [scene.write('../one.md', 'Look.')] });

  expect(scene.read('../seen')).toBe('base\nbase\n');
  expect(scene.git('status', '--porcelain')).toBe('');
});

test('a ref that the checkout lacks launches nothing', async () => {
  const scene = pullRequest('claims');
  await expect(scene.run({ trustedRef: 'release' })).rejects.toThrow('fetch-depth');
  expect(scene.launches()).toBe(0);
});
