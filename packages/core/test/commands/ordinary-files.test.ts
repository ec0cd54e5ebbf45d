/** Files and inputs as people, Windows and models write them. The settings files have tests of their own. */
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Project } from '@agent-board/simulator';
import { describe, expect, test } from '@jest/globals';
import { explain, replay } from '../../src/commands/explain.js';
import { status } from '../../src/commands/status.js';
import { writeBatch } from '../../src/formats/answer-blocks.js';
import { readSnapshot, writeSnapshot } from '../../src/formats/board-snapshot.js';
import { writeResult } from '../../src/formats/result.js';
import { readProjectBoard } from '../../src/github/projects/items.js';
import { readHandover } from '../../src/runs/delivery/result-dir.js';
import { readLocalText } from '../../src/settings/sources.js';
import { Scene } from '../delivery/scene.js';
import { Fleet } from '../poll/fleet.js';
import { bug, Fleet as Supervisor } from '../requests/fleet.js';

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
    const fleet = new Supervisor();

    const report = await fleet.pass({ resultFile: saved('answer.md', writeBatch([bug(TITLE)])) });

    expect([report.outcome, fleet.ops.issues.at(-1)?.title]).toEqual(['done', TITLE]);
  });

  test("a run's result is handed over", async () => {
    const result = { outcome: 'done', reason: TITLE, cost: { usd: 1, partial: false } } as const;
    saved('result.json', writeResult(result));
    saved('result.md', TITLE);

    expect(await readHandover(folder)).toEqual({ result, answer: expect.stringMatching(`^${TITLE}`) });
  });

  test('a snapshot gives its board', async () => {
    const fleet = new Fleet();
    const project = new Project(fleet.sim, 'acme');
    project.add(fleet.app.issue({ title: TITLE }));
    const board = await readProjectBoard(fleet.context().github, project.url);

    expect(readSnapshot(await readLocalText(saved('board.json', writeSnapshot(board, 0))))).toEqual(board);
  });

  test('a saved case is decided as it was', async () => {
    const fleet = new Fleet();
    const item = { repository: 'acme/app', number: fleet.ready({ title: TITLE }).number };
    const live = await explain(fleet.context(), item, { save: true });
    const path = saved('case.json', live.saved ?? '');

    const replayed = await replay({ path, text: await readLocalText(path) }, fleet.context().settings, {});

    expect(replayed).toEqual(live.explanation);
  });
});

describe("a model's answer", () => {
  const line = JSON.stringify(bug());
  const block = (content: string, fence = '```supervisor-actions') => `${fence}\n${content}\n\`\`\``;

  test('is applied from a comment that starts with a byte-order mark', async () => {
    expect((await new Supervisor().execute(`\ufeff${block(line)}`)).outcome).toBe('done');
  });

  test.each([
    ['a json fence', block(line, '```json')],
    ['an indented fence', block(line, '  ```supervisor-actions')],
    ['a longer fence', block(line, '````supervisor-actions')],
    ['another letter case', block(line, '```Supervisor-Actions')],
    ['no fence', line],
  ])('with %s asks for nothing, and the log says why', async (_, answer) => {
    const fleet = new Supervisor();

    expect((await fleet.execute(answer)).outcome).toBe('none');
    expect(fleet.warnings).toEqual([expect.stringContaining('three backticks and supervisor-actions')]);
  });

  test('that is only prose gets no such warning', async () => {
    const fleet = new Supervisor();
    await fleet.execute('All is well.');
    expect(fleet.warnings).toEqual([]);
  });

  test.each([
    ['a request over several lines', JSON.stringify(bug(), null, 2), 'each request on one line'],
    ['a list of requests', `[\n${line}\n]`, 'each request on one line'],
    ['a trailing comma', `${line},`, 'request 1 is not JSON'],
    ['a comment', `// A bug.\n${line}`, 'request 1 is not JSON'],
    ['a key given twice', line.replace('{', '{"title":"x",'), 'request 1 repeats a key'],
    ['deep nesting', '['.repeat(16_000) + ']'.repeat(16_000), 'names no known action'],
  ])('with %s is refused, with the cause', async (_, content, cause) => {
    const fleet = new Supervisor();
    fleet.expectRefusal(await fleet.execute(block(content)), cause);
  });
});

describe('an input', () => {
  const REPOSITORY = ['ACME/App', 'https://github.com/acme/app/', 'git@github.com:acme/app.git'];

  test.each(REPOSITORY)('may give the repository to follow, or to dispatch in, as %s', async (name) => {
    const fleet = new Fleet({ follow: undefined, dispatchRepo: undefined });
    fleet.red();

    await fleet.poll({ inputs: { follow: [name, 'acme/app'], dispatchRepo: name.replace(/app/i, 'ops') } });

    expect(fleet.dispatches).toHaveLength(1);
  });

  test.each(REPOSITORY)('may give the repository to watch as %s', async (name) => {
    const fleet = new Fleet({ follow: ['acme/ops'] });
    fleet.app.issue().comment('operator', 'Hello.');

    const { errors, notes } = await fleet.poll({ watch: [name] });

    expect(errors).toEqual([]);
    expect(notes).toContainEqual(expect.stringMatching(/^acme\/app#1 activity: operator commented/i));
  });

  test.each(REPOSITORY)("may give a run's repository as %s", async (repo) => {
    const scene = new Scene();

    const composed = await scene
      .compose('implement', scene.repo.issue(), { repo })
      .finally(() => scene.sim.close());

    expect(composed.head).toBe(scene.repo.tip.sha);
  });

  test.each(['@operator', 'OPERATOR', 'https://github.com/operator'])(
    'may give the operator as %s',
    async (operator) => {
      const fleet = new Fleet({ operator: undefined, bot: undefined });
      const inputs = { operator, bot: operator.replace(/operator/i, 'Acme-Bot') };

      expect(await fleet.decide(fleet.ready(), { inputs })).toMatchObject({ result: 'merged' });
    },
  );

  test.each(['@acme', 'https://github.com/acme', 'https://github.com/orgs/acme/'])(
    'may give the organization as %s',
    async (owner) => {
      expect((await status(new Fleet().context(), { owner })).owner).toBe('acme');
    },
  );

  test.each(['acme', 'acme/*', '../app'])('that watches %s is refused before any request', async (name) => {
    const fleet = new Fleet();

    await expect(fleet.poll({ watch: [name] })).rejects.toThrow(/watch.*OWNER\/REPO/);
    expect(fleet.sim.requests).toEqual([]);
  });
});
