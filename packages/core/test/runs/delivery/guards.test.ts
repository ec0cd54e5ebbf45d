/** Each guard against lost work, on either side of its line. */
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Clone } from '../../../../simulator/test/clone.js';
import { isPersonsIdentity } from '../../../src/runs/delivery/rules/loss.js';
import { BOT } from '../../cast.js';
import { Scene } from '../../scene.js';
import { checkout, inRound, verdict, withGit, work } from './builders.js';

let scene: Scene;
beforeEach(() => void (scene = withGit()));
afterEach(() => scene.sim.close());

const PUSHED = 'would push';
const UNDONE = 'undo what the base gained in a.txt';

/** A file with a line for each word. */
const lines = (words: string) => `${words.replaceAll(' ', '\n')}\n`;

describe('a conflict', () => {
  /** The file was `a b c d e f`. */
  async function conflict(ours: string, theirs: string) {
    scene.app.file('a.txt', lines('a b c d e f'));
    const pr = inRound(scene, { files: { 'a.txt': lines(ours), 'own.txt': 'own\n' } });
    scene.app.file('a.txt', lines(theirs));
    return { pr, clone: await checkout(scene, pr) };
  }

  test.each([
    ['one line that both rewrote', 'ours b c d e f', 'theirs b c d e F', 'ours b c d e F', PUSHED],
    ['the whole file', 'ours b c d e f', 'theirs b c d e F', 'ours b c d e f', UNDONE],
    ['lines that both added', 'a b c d e f ours', 'a b c d e f theirs', 'a b c d e f ours', UNDONE],
    ['neighbouring lines', 'ours b c d e f', 'a theirs c d e f', 'ours b c d e f', UNDONE],
    ['a line that the base grew', 'ours b c d e f', 'theirs and more b c d e f', 'ours b c d e f', UNDONE],
    ['new text for both', 'ours b c d e f', 'theirs and more b c d e f', 'both b c d e f', PUSHED],
    ['a line that the base removed', 'ours b c d e f', 'a c d e f', 'ours b c d e f', UNDONE],
  ])("rebased with the branch's side of %s", async (_what, ours, theirs, resolved, said) => {
    const { pr, clone } = await conflict(ours, theirs);
    await clone.git('rebase', '-Xtheirs', 'origin/main');
    await clone.commit({ 'a.txt': lines(resolved) }, pr.head.message, '--amend');

    expect(await verdict(scene, pr, clone)).toContain(said);
  });

  test('that a squash never met is refused, with what a person can do', async () => {
    const { pr, clone } = await conflict('ours b c d e f', 'theirs b c d e f');
    await clone.git('reset', '--soft', 'origin/main');
    await clone.commit({});

    expect(await verdict(scene, pr, clone)).toMatch(/a\.txt\. That cannot be told .* push them yourself\.$/);
  });

  test('may be resolved and then squashed', async () => {
    const { pr, clone } = await conflict('ours b c d e f', 'theirs b c d e f');
    scene.app.file('gained.txt', 'gained\n');
    await clone.git('fetch');
    await clone.git('rebase', '-Xtheirs', 'origin/main');
    await clone.git('reset', '--soft', 'origin/main');
    await clone.commit({});

    expect(await verdict(scene, pr, clone)).toContain(PUSHED);
  });
});

describe('what is no loss', () => {
  const OLD = lines('a b c d e f');
  const OURS = lines('ours b c d e f');
  const GAINED = lines('a b c d e f gained');

  test.each([
    ['a file that moves', { 'a.txt': OLD }, { 'a.txt': GAINED }, { 'a.txt': null, 'b.txt': GAINED }],
    ['lines that move', { 'a.txt': OURS }, { 'a.txt': GAINED }, { 'a.txt': OURS, 'b.txt': 'gained\n' }],
    ['a file that the branch had deleted', { 'a.txt': null }, { 'a.txt': GAINED }, { 'a.txt': null }],
  ])('%s', async (_what, ours, theirs, resolved) => {
    scene.app.file('a.txt', OLD);
    const pr = inRound(scene, { files: { ...ours, 'own.txt': 'own\n' } });
    scene.app.push({ files: theirs });
    const clone = await checkout(scene, pr);
    await clone.git('reset', '--soft', 'origin/main');
    await clone.git('rm', '-f', '--ignore-unmatch', 'a.txt');
    const kept = Object.entries(resolved).filter((file): file is [string, string] => file[1] !== null);
    await clone.commit(Object.fromEntries(kept));

    expect(await verdict(scene, pr, clone)).toContain(PUSHED);
  });

  test("the branch's own earlier work, which the base has gained and the branch has since removed", async () => {
    const pr = scene.app.pullRequest({ author: BOT, files: { 'a.txt': OURS, 'own.txt': 'own\n' } });
    pr.push({
      files: { 'a.txt': null },
    });
    scene.app.file('a.txt', OURS);
    const clone = await checkout(scene, pr);
    await clone.git('rebase', 'origin/main');

    expect(await verdict(scene, pr, clone)).toContain(PUSHED);
  });
});

test('a gained file with no line to tell it by is not lost either', async () => {
  const pr = inRound(scene);
  scene.app.file('a.txt', '{}\n');
  const clone = await checkout(scene, pr);
  await clone.git('reset', '--soft', 'origin/main');
  await clone.commit({});

  expect(await verdict(scene, pr, clone)).toContain(UNDONE);
});

describe("a person's work", () => {
  test.each([
    ['Ann', 'ann@example.com', true],
    ['Ann', '7+ann@users.noreply.github.com', true],
    ['Renamed', `7+${BOT}@users.noreply.github.com`, false],
    ['other[bot]', 'other@example.com', false],
    ['Runner', 'agent-board@noreply.invalid', false],
    ['Own', 'own@example.com', false],
  ])('%s <%s> is a person: %s', (name, email, expected) => {
    expect(isPersonsIdentity({ name, email }, [BOT], { name: 'Own', email: 'own@example.com' })).toBe(
      expected,
    );
  });

  test.each([
    ['theirs b c d e f', PUSHED],
    ['a b c d theirs f', PUSHED],
    ['a b c d e theirs', 'loses commit'],
  ])('may be reworded in a rebase only near a change of the base: %s', async (theirs, said) => {
    scene.app.file('a.txt', lines('a b c d e f'));
    const pr = scene.app.pullRequest({ author: BOT });
    pr.push({ by: 'operator', files: { 'a.txt': lines('mine b c d e f') } });
    scene.app.file('a.txt', lines(theirs));
    const clone = await checkout(scene, pr);
    await clone.git('rebase', '-Xtheirs', 'origin/main');
    await clone.commit({ 'a.txt': lines(theirs.replace(/\w+/, 'reworded')) }, pr.head.message, '--amend');

    expect(await verdict(scene, pr, clone)).toContain(said);
  });

  test.each([
    [
      'a line that they added',
      'operator',
      'a b mine',
      'a b theirs',
      'a merge undoes what a person changed in a.txt',
    ],
    [
      'a line that they removed',
      'operator',
      'a',
      'a b theirs',
      'a merge undoes what a person changed in a.txt',
    ],
    ['a line that both rewrote', 'operator', 'a mine', 'a theirs', PUSHED],
    ["the bot's line", BOT, 'a b mine', 'a b theirs', PUSHED],
  ])("in a merge that takes the base's side against %s", async (_what, by, ours, theirs, said) => {
    scene.app.file('a.txt', lines('a b'));
    const pr = scene.app.pullRequest({ author: BOT }).push({ by, files: { 'a.txt': lines(ours) } });
    pr.push({ by: 'operator', files: { 'a.txt': lines(`top ${ours}`) } });
    scene.app.file('a.txt', lines(theirs));
    const clone = await checkout(scene, pr);
    await clone.git('merge', '--no-edit', '-sours', 'origin/main');
    await clone.commit({ 'a.txt': lines(`top ${theirs}`) }, 'Merge', '--amend');

    expect(await verdict(scene, pr, clone)).toContain(said);
  });

  test('that a merge drops may be put back by a later commit', async () => {
    const pr = scene.app.pullRequest({ author: BOT }).push({ by: 'operator', files: { 'a.txt': 'mine\n' } });
    scene.app.file('a.txt', 'theirs\n');
    const clone = await checkout(scene, pr);
    await clone.git('merge', '--no-edit', '-Xtheirs', 'origin/main');
    await clone.commit({ 'a.txt': lines('theirs mine') });

    expect(await verdict(scene, pr, clone)).toContain(PUSHED);
  });

  test('may be dropped once the base has it, and not for another change to its file', async () => {
    const pr = scene.app.pullRequest({ author: BOT }).push({ by: 'operator', files: { 'a.txt': 'mine\n' } });
    for (const [onBase, said] of [
      ['other\n', 'loses commit'],
      ['mine\n', PUSHED],
    ] as const) {
      scene.app.file('a.txt', onBase);
      const clone = await checkout(scene, pr);
      await clone.git('rebase', 'origin/main', 'HEAD~');
      expect(await verdict(scene, pr, clone)).toContain(said);
    }
  });

  test('may be dropped once the base has what the branch made of it', async () => {
    const pr = scene.app.pullRequest({ author: BOT }).push({ by: 'operator', files: { 'a.txt': 'mine\n' } });
    pr.push({ files: { 'a.txt': 'later\n' } });
    scene.app.file('a.txt', 'later\n');
    const clone = await checkout(scene, pr);
    await clone.git('rebase', 'origin/main', 'HEAD~2');

    expect(await verdict(scene, pr, clone)).toContain(PUSHED);
  });

  test("is also the bot's, where the bot is the operator", async () => {
    await scene.sim.close();
    scene = new Scene({ operator: BOT }, { app: { git: true } });
    const pr = scene.app.pullRequest({ author: BOT }).push({ by: BOT, files: { 'a.txt': 'mine\n' } });
    const clone = await checkout(scene, pr);
    await clone.git('reset', '--hard', 'HEAD~');

    expect(await verdict(scene, pr, clone)).toContain('loses commit');
  });

  test('in a merge commit is kept by a rebase, or the rebase is refused', async () => {
    const pr = scene.app.pullRequest({ author: BOT });
    scene.app.file('gained.txt', 'gained\n');
    const person = await Clone.of(scene.sim, scene.app, {
      token: scene.sim.token('operator'),
      at: pr.branch,
    });
    await person.git('merge', '--no-commit', 'origin/main');
    await person.commit({ 'glue.txt': 'glue\n' }, 'Merge', '--author=Ann <ann@example.com>');
    await person.git('push');

    const clone = await checkout(scene, pr);
    await clone.git('rebase', '--force-rebase', 'origin/main');
    expect(await verdict(scene, pr, clone)).toMatch(/loses commit \w+ by Ann, "Merge"/);
    await clone.commit({ 'glue.txt': 'glue\n' });
    expect(await verdict(scene, pr, clone)).toContain(PUSHED);
  });
});

describe('broken files', () => {
  const MARKED = '<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> main\n';
  const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 9\n`;

  test.each([
    ['half of a marker', { 'new.txt': 'theirs\r\n>>>>>>> main\r\n' }, 'conflict markers in new.txt'],
    ['a marker that was there', { 'old.txt': MARKED.replace('HEAD', 'ours') }, PUSHED],
    ['an example', { '.gitattributes': '*.md conflict-marker-size=9\n', 'a.md': MARKED }, PUSHED],
    ['a pointer that the server has', { 'copy.bin': POINTER }, PUSHED],
    ['a new pointer', { 'new.bin': POINTER.replace('aa', 'bb') }, 'new.bin in Git LFS'],
    ["a pointer's text outside LFS", { 'sample.txt': POINTER.replace('aa', 'bb') }, PUSHED],
  ])('%s', async (_what, files, said) => {
    scene.app.push({
      files: { 'old.txt': MARKED, '.gitattributes': '*.bin filter=lfs\n', 'old.bin': POINTER },
    });
    const pr = inRound(scene);
    const clone = await checkout(scene, pr);
    await clone.commit(files);

    expect(await verdict(scene, pr, clone)).toContain(said);
  });

  test("markers that the base has gained are not the agent's", async () => {
    const pr = inRound(scene);
    scene.app.file('example.txt', MARKED);
    const clone = await checkout(scene, pr);
    await clone.git('rebase', 'origin/main');

    expect(await verdict(scene, pr, clone)).toContain(PUSHED);
  });
});

test("a rebase may repeat the head's change to an agent's settings, and not alter it", async () => {
  const pr = inRound(scene, { files: { '.mcp.json': '{}\n' } });
  scene.app.file('gained.txt', 'gained\n');
  const clone = await checkout(scene, pr);
  await clone.git('rebase', 'origin/main');
  expect(await verdict(scene, pr, clone)).toContain(PUSHED);

  await clone.commit({ '.mcp.json': '{ }\n' });
  expect(await verdict(scene, pr, clone)).toContain('.mcp.json, which can run commands');
});

describe("git's server", () => {
  test('is not asked again for a fetch that it denied', async () => {
    const pr = inRound(scene);
    await work(scene, pr);
    scene.sim.faults.status('git/fetch', 403, { times: 1 });

    await expect(scene.deliver('fix', pr)).rejects.toThrow(/git fetch failed.*403/);
  });

  test('is quoted for the rule by which it refuses a push', async () => {
    const pr = inRound(scene);
    await work(scene, pr);
    scene.app.ruleset({ branch: pr.branch });

    expect((await scene.deliver('fix', pr)).reason).toMatch(
      /violations \(Changes must be made through a pull request\)/,
    );
    expect(pr.sha).toBe(scene.head);
  });

  test('is asked whether the last push arrived', async () => {
    const pr = inRound(scene);
    await work(scene, pr);
    scene.sim.faults.status('git/push', 502, { times: 3 });
    scene.sim.faults.loseReply('git/push', { times: 1 });

    expect((await scene.deliver('fix', pr)).outcome).toBe('pushed');
  });

  test('gets no second push if a hold came during the wait', async () => {
    const pr = inRound(scene);
    await work(scene, pr);
    scene.sim.faults.status('git/push', 502, { times: 1 });
    scene.sim.beforeRequest(({ name }) => name === 'git/push' && pr.label('needs-human', 'operator'));

    expect((await scene.deliver('fix', pr)).refusal?.rule).toBe('held');
    expect(pr.sha).toBe(scene.head);
  });
});
