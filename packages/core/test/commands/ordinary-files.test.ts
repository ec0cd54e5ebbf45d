/** Files and inputs as people, Windows and models write them. The settings files have tests of their own. */
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Project } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { replay } from '../../src/commands/explain.js';
import { writeBatch } from '../../src/formats/answer-blocks.js';
import { readSnapshot, writeSnapshot } from '../../src/formats/board-snapshot.js';
import { writeResult } from '../../src/formats/result.js';
import { readProjectBoard } from '../../src/github/projects/items.js';
import { readHandover, readResultFile } from '../../src/runs/delivery/result-dir.js';
import { readLocalText } from '../../src/settings/sources.js';
import { withGit } from '../runs/delivery/builders.js';
import { Scene } from '../scene.js';
import { bug, expectRefusal, permissive } from '../supervisor/requests/builders.js';

/** The last character is what a title holds after a bad paste. */
const TITLE = 'Café 😀 \ufffd';

const crlf = (text: string) => text.replaceAll('\n', '\r\n');
const SAVED_AS: [string, (text: string) => Buffer][] = [
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a byte-order mark and CRLF', (text) => Buffer.from(`\ufeff${crlf(text)}`)],
  ["PowerShell's UTF-16", (text) => Buffer.from(`\ufeff${crlf(text)}\r\n`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le')],
];

describe.each(SAVED_AS)('saved as %s', (_, encode) => {
  const folder = mkdtempSync(join(tmpdir(), 'agent-board-files-'));
  function saved(name: string, text: string): string {
    writeFileSync(join(folder, name), encode(text));
    return join(folder, name);
  }

  test('a result file has its requests applied', async () => {
    const scene = permissive();

    const report = await scene.execute({ resultFile: saved('answer.md', writeBatch([bug(TITLE)])) });

    expect([report.outcome, scene.ops.issues.at(-1)?.title]).toEqual(['done', TITLE]);
  });

  test("a run's result is handed over", async () => {
    const result = { outcome: 'done', reason: TITLE, cost: { usd: 1, partial: false } } as const;
    saved('result.json', writeResult(result));
    saved('result.md', TITLE);

    expect(await readHandover(folder, await readResultFile(folder))).toEqual({
      result,
      answer: expect.stringMatching(`^${TITLE}`),
    });
  });

  test('a snapshot gives its board', async () => {
    const scene = new Scene();
    const project = new Project(scene.sim, 'acme');
    project.add(scene.app.issue({ title: TITLE }));
    const board = await readProjectBoard(scene.context().github, project.url);

    expect(readSnapshot(await readLocalText(saved('board.json', writeSnapshot(board, 0))))).toEqual(board);
  });

  test('a saved case is decided as it was', async () => {
    const scene = new Scene();
    const live = await scene.explain(scene.ready({ title: TITLE }), { save: true });
    const path = saved('case.json', live.saved ?? '');

    const replayed = await replay({ path, text: await readLocalText(path) }, scene.context().files, {});

    expect(replayed).toEqual(live.explanation);
  });
});

describe("a model's answer", () => {
  const line = JSON.stringify(bug());
  const block = (content: string, fence = '```supervisor-actions') => `${fence}\n${content}\n\`\`\``;

  test('is applied from a comment that starts with a byte-order mark', async () => {
    expect((await permissive().executeComment(`\ufeff${block(line)}`)).outcome).toBe('done');
  });

  test.each([
    ['a json fence', block(line, '```json')],
    ['an indented fence', block(line, '  ```supervisor-actions')],
    ['a longer fence', block(line, '````supervisor-actions')],
    ['another letter case', block(line, '```Supervisor-Actions')],
    ['no fence', line],
  ])('with %s asks for nothing, and the log says why', async (_, answer) => {
    const scene = permissive();

    expect((await scene.executeComment(answer)).outcome).toBe('none');
    expect(scene.warnings).toEqual([expect.stringContaining('three backticks and supervisor-actions')]);
  });

  test('that is only prose gets no such warning', async () => {
    const scene = permissive();
    await scene.executeComment('All is well.');
    expect(scene.warnings).toEqual([]);
  });

  test.each([
    ['a request over several lines', JSON.stringify(bug(), null, 2), 'each request on one line'],
    ['a list of requests', `[\n${line}\n]`, 'each request on one line'],
    ['a trailing comma', `${line},`, 'request 1 is not JSON'],
    ['a comment', `// A bug.\n${line}`, 'request 1 is not JSON'],
    ['a key given twice', line.replace('{', '{"title":"x",'), 'request 1 repeats a key'],
    ['deep nesting', '['.repeat(16_000) + ']'.repeat(16_000), 'names no known action'],
  ])('with %s is refused, with the cause', async (_, content, cause) => {
    const scene = permissive();
    expectRefusal(scene, await scene.executeComment(block(content)), cause);
  });
});

describe('an input', () => {
  const REPOSITORY = ['ACME/App', 'https://github.com/acme/app/', 'git@github.com:acme/app.git'];

  test.each(REPOSITORY)('may give the repository to follow, or to dispatch in, as %s', async (name) => {
    const scene = new Scene({ follow: undefined, dispatchRepo: undefined });
    scene.red();

    await scene.poll({ inputs: { follow: [name, 'acme/app'], dispatchRepo: name.replace(/app/i, 'ops') } });

    expect(scene.dispatches).toHaveLength(1);
  });

  test.each(REPOSITORY)('may give the repository to watch as %s', async (name) => {
    const scene = new Scene({ follow: ['acme/ops'] });
    scene.app.issue().comment('operator', 'Hello.');

    const { errors, notes } = await scene.poll({ watch: [name] });

    expect(errors).toEqual([]);
    expect(notes).toContainEqual(expect.stringMatching(/^acme\/app#1 activity: operator commented/i));
  });

  test.each(REPOSITORY)("may give a run's repository as %s", async (repo) => {
    const scene = withGit();

    const composed = await scene
      .compose('implement', scene.app.issue(), { repo })
      .finally(() => scene.sim.close());

    expect(composed.head).toBe(scene.app.tip.sha);
  });

  test.each(['@operator', 'OPERATOR', 'https://github.com/operator'])(
    'may give the operator as %s',
    async (operator) => {
      const scene = new Scene({ operator: undefined, bot: undefined });
      const inputs = { operator, bot: operator.replace(/operator/i, 'Acme-Bot') };

      expect(await scene.decide(scene.ready(), { inputs })).toMatchObject({ result: 'merged' });
    },
  );

  test.each(['@acme', 'https://github.com/acme', 'https://github.com/orgs/acme/'])(
    'may give the organization as %s',
    async (owner) => {
      expect((await new Scene().status({ owner })).owner).toBe('acme');
    },
  );

  test.each(['acme', 'acme/*', '../app'])('that watches %s is refused before any request', async (name) => {
    const scene = new Scene();

    await expect(scene.poll({ watch: [name] })).rejects.toThrow(/watch.*OWNER\/REPO/);
    expect(scene.sim.requests).toEqual([]);
  });
});
