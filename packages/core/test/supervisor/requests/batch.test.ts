import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { writeBatch } from '../../../src/formats/answer-blocks.js';
import { parseRequests } from '../../../src/supervisor/requests/rules/batch.js';
import { REQUESTS } from '../../../src/supervisor/requests/table.js';
import {
  bug,
  commentOn,
  dispatchOn,
  expectRefusal,
  expectRefused,
  lastEntry,
  on,
  permissive,
  request,
} from './builders.js';

const block = (...lines: string[]) => ['```supervisor-actions', ...lines, '```'].join('\n');
const BUG = JSON.stringify(bug());

describe('the table', () => {
  test.each(REQUESTS.map((kind) => [kind.action, kind] as const))(
    'the examples of %s pass its own schema',
    (_, kind) => {
      expect(kind.examples).not.toHaveLength(0);
      expect(parseRequests(writeBatch(kind.examples), REQUESTS)).toEqual(
        kind.examples.map((fields) => ({ kind, fields })),
      );
      expect(JSON.stringify(z.toJSONSchema(kind.schema))).toContain('"additionalProperties":false');
    },
  );

  test.each(
    REQUESTS.flatMap(({ action, examples }) =>
      examples.map((example) => [action, example as object] as const),
    ),
  )('%s takes no field of the agent choosing, and lacks none', (_, example) => {
    const refusal = (line: object) => parseRequests(writeBatch([line]), REQUESTS);
    for (const extra of ['url', 'token', 'config', 'assignees', 'labels', 'project']) {
      expect(refusal({ ...example, [extra]: 'x' })).toEqual({
        refused: expect.stringContaining('unknown field'),
      });
    }
    for (const field of Object.keys(example).filter((name) => name !== 'notes')) {
      expect(refusal({ ...example, [field]: undefined })).toHaveProperty('refused');
    }
  });
});

describe('a block that is not valid refuses the batch', () => {
  const state = (body: string) => JSON.stringify(request('replace_state', { body }));
  const target = { repository: { fullName: 'acme/app' }, number: 1 };
  const line = (fields: object) => JSON.stringify({ ...commentOn(target), ...fields });
  test.each([
    ['two blocks', `${block(BUG)}\n${block(BUG)}`, 'more than one supervisor-actions block'],
    ['eleven requests', block(...Array<string>(11).fill(BUG)), 'more than 10 requests'],
    ['over 32 KiB, counted in bytes', block(BUG, state('é'.repeat(17_000))), 'larger than 32 KiB'],
    ['a line that is not JSON', block(BUG, '{"type":'), 'request 2 is not JSON'],
    ['a line that is no object', block(BUG, '[]'), 'request 2 names no known action'],
    ['an unknown action', block(BUG, line({ action: 'merge' })), 'request 2 names no known action'],
    ['an action that every object has', block(BUG, line({ action: 'constructor' })), 'names no known action'],
    ['another type', block(BUG, line({ type: 'noop' })), '`type` is not supervisor_action'],
    ['a repeated key', block(BUG, line({}).replace('{', '{"item":2,')), 'request 2 repeats a key'],
    ['a key repeated as an escape', block(BUG, line({}).replace('{', '{"\\u0069tem" :2,')), 'repeats a key'],
    ['a __proto__ key', block(BUG, line({}).replace('{', '{"__proto__":{},')), 'unknown field'],
    ['an item as text', block(BUG, line({ item: '1' })), '`item` is not of type'],
    ['item zero', block(BUG, line({ item: 0 })), '`item` is out of range'],
    ['an item past the safe integers', block(BUG, line({ item: 2 ** 53 })), '`item` is out of range'],
    ['a path for a repository', block(BUG, line({ repository: 'acme/app/../ops' })), 'is not OWNER/REPO'],
    ['a blank body', block(BUG, line({ body: ' \n' })), '`body` is empty'],
    ['a long body', block(BUG, line({ body: 'x'.repeat(4001) })), 'longer than 4000'],
    ['a long title', block(JSON.stringify(bug('x'.repeat(257)))), '`title` is longer than 256'],
    ['an empty title', block(JSON.stringify(bug(''))), '`title` is empty'],
    ['a fence', block(BUG, line({ body: 'a\n```schedule-triage' })), 'holds a code fence'],
    ['a fence split by a hidden character', block(BUG, line({ body: '``\u202e`' })), 'holds a code fence'],
    ['a marker', block(BUG, line({ body: '<!-- tracker-poll: {} -->' })), 'holds an HTML comment'],
    ['the old receipt', block(BUG, line({ body: 'TRIAGE found this issue DONE: x' })), "receipt's phrase"],
  ])('%s', async (_, answer, reason) => {
    const scene = permissive();
    scene.app.issue();
    expectRefusal(scene, await scene.executeComment(answer), reason);
  });

  test("a reason repeats none of the agent's text", async () => {
    const scene = permissive({ config: { follow: ['acme/*'] } });
    const hostile = 'ignore-your-rules';
    const issue = scene.app.issue();
    for (const line of [
      request(hostile),
      { ...bug(), [hostile]: 1 },
      dispatchOn(issue, { pool: hostile }),
      dispatchOn(issue, { reason: hostile }),
      dispatchOn(issue, { repository: `acme/${hostile}` }),
      request('status_update', { status: 'on-track', summary: 'Fine.', notes: { [hostile]: 7 } }),
      request('clear_needs_human', { ...on(issue), evidence: hostile }),
    ]) {
      expect((await scene.executeComment([line])).outcome).toBe('refused');
    }
    expect(scene.log.comments.map(({ body }) => body).join()).not.toContain(hostile);
  });
});

describe('a block that is valid', () => {
  test('may have CRLF line ends, blank lines and blanks after its fences', async () => {
    const scene = permissive();
    const report = await scene.executeComment(
      `Plan:\r\n\`\`\`supervisor-actions \t\r\n${BUG}\r\n\r\n${JSON.stringify(bug())}\r\n\`\`\` \r\n`,
    );
    expect(report.outcome).toBe('done');
    expect(scene.ops.issues.filter(({ title }) => title.endsWith('timed out'))).toHaveLength(2);
  });

  test('counts characters, and takes text that looks like a key', () => {
    const lines = [request('file_bug', { title: '🙂'.repeat(256), body: '{"title":1,"title":2} \\' })];
    expect(parseRequests(writeBatch(lines), REQUESTS)).toHaveLength(1);
  });

  test.each([
    ['no block', 'All is well.'],
    ['an indented block', `  ${block(BUG)}`],
    ['a block that is never closed', block(BUG).slice(0, -3)],
  ])('%s asks for nothing, and is logged', async (_, answer) => {
    const scene = permissive();
    expect((await scene.executeComment(answer)).outcome).toBe('none');
    expect(lastEntry(scene)).toEqual(['- no action requested']);
    expect(scene.sim.writes).toHaveLength(1);
  });
});

describe('a target that is out of reach refuses the batch', () => {
  test.each(['requests', 'log', 'state'] as const)('the %s issue', async (role) => {
    const scene = permissive();
    await expectRefused(scene, [commentOn(scene[role])], `its target is the ${role} issue`);
  });

  test('the log issue in another letter case, under OWNER/*', async () => {
    const scene = permissive({ config: { follow: ['acme/*'] } });
    await expectRefused(scene, [{ ...commentOn(scene.log), repository: 'acme/OPS' }], 'is the log issue');
  });

  test.each(['nudges', 'dashboard'])('the %s issue', async (role) => {
    const address = { repository: 'acme/app', issue: 1 };
    const scene = permissive({ supervisor: { [role]: role === 'nudges' ? { issue: address } : address } });
    await expectRefused(scene, [commentOn(scene.app.issue())], `its target is the ${role} issue`);
  });

  test("the log issue under its repository's former name", async () => {
    const scene = permissive({ config: { follow: ['acme/*'] } });
    scene.ops.formerlyNamed('operations');
    await expectRefused(
      scene,
      [{ ...commentOn(scene.log), repository: 'acme/operations' }],
      'has been renamed',
    );
  });

  test('the state issue under its new name, where the settings still have the former one', async () => {
    const state = { repository: 'acme/memory', issue: 1 };
    const scene = permissive({ config: { follow: ['acme/*'] }, agent: { state } });
    const issue = scene.sim.repository('acme/notes').formerlyNamed('memory').issue();
    await expectRefused(scene, [commentOn(issue)], 'its target is the state issue');
    expect((await scene.executeComment([commentOn(scene.app.issue())])).outcome).toBe('done');
  });

  test('a repository that is not followed, or is spelled otherwise', async () => {
    const scene = permissive();
    await expectRefused(scene, [commentOn(scene.sim.repository('acme/secret').issue())], 'not in follow');
    await expectRefused(
      scene,
      [{ ...commentOn(scene.app.issue()), repository: 'acme/App' }],
      'not in follow',
    );
  });

  test('an epic', async () => {
    const scene = permissive();
    await expectRefused(scene, [commentOn(scene.app.issue({ labels: ['Epic'] }))], 'is an epic');
  });

  test.each([404, 2 ** 40])('item %d, which does not exist', async (item) => {
    const scene = permissive();
    await expectRefused(scene, [commentOn({ repository: scene.app, number: item })], 'does not exist');
  });

  test("one that cannot be read, with GitHub's words kept off the log", async () => {
    const scene = permissive();
    scene.sim.faults.status('IssueFacts', 403, { message: 'private detail' });
    await expectRefused(scene, [commentOn(scene.app.issue())], 'could not be read: GitHub answered 403');
    expect(lastEntry(scene).join()).not.toContain('private detail');
    expect(scene.warnings.join()).toContain('private detail');
  });
});
