import { describe, expect, test } from 'vitest';
import * as slash from '../../src/formats/slash.js';
import { disarm } from '../../src/text/disarm.js';

const FOOTER = 'Generated-by: agent-board';
const commandIn = (body: string) => slash.commandIn(body, FOOTER);
const saysOnly = (word: 'approve' | 'release', body: string) => slash.saysOnly(word, body, FOOTER);
const hasOnlyCommands = (body: string) => slash.hasOnlyCommands(body, FOOTER);

const QUOTED = '> /bot stop\r\n>\r\n> Generated-by: agent-board\r\n';

const MAIL = {
  Gmail: `\r\n\r\nOn Fri, 2 Oct 2026 at 10:00, Acme Bot ***@***.***> wrote:\r\n\r\n${QUOTED}`,
  'Gmail, wrapped': `\r\n\r\nOn Fri, Oct 2, 2026, 10:00 AM Acme Bot ***@***.***>\r\nwrote:\r\n\r\n${QUOTED}`,
  'Gmail in German': `\n\nAm Fr., 2. Okt. 2026 um 10:00 Uhr schrieb Acme <n@example.com>:\n${QUOTED}`,
  'an iPhone': `\r\n\r\nSent from my iPhone\r\n\r\n> On 2 Oct 2026, at 10:00, Acme wrote:\r\n> \r\n${QUOTED}`,
  Outlook: `\r\n\r\nGet Outlook for iOS<https://example.com/o>\r\n${'_'.repeat(32)}\r\nFrom: Acme\r\nSent: Friday\r\n\r\n/bot stop\r\n${FOOTER}\r\n\r\nReply to this email directly.`,
  'an older Outlook': '\n\n-----Original Message-----\nFrom: Acme\n\n/bot stop',
  'a list of headers': '\n\nFrom: Acme ***@***.***>\nTo: acme/app\n\n/bot stop',
  'a signature': '\n\n-- \nAnn\n/bot stop',
};

describe('/bot', () => {
  test.each([
    ['/bot fix', 'fix', ''],
    ['/Bot Fix.', 'fix', ''],
    ['\ufeff  /BOT\u00a0\u00a0HOLD! \r\n', 'hold', ''],
    ['/bot, why?', 'why', ''],
    ['/bot: retry — use the cache', 'retry', 'use the cache'],
    ['/bot fix: --force is wrong', 'fix', '--force is wrong'],
    ['Close.\r/bot fix the name\r\n- and the test', 'fix', 'Close.\nthe name\n- and the test'],
    ['/bot fix this:\n> TypeError', 'fix', 'this:\n> TypeError'],
    ['> Shall I?\n/bot go', 'go', '> Shall I?'],
    ['```\na\n```\n/bot why', 'why', '```\na\n```'],
    ['Use `<pre>` here.\n/bot why', 'why', 'Use `<pre>` here.'],
    [`On 2 Oct 2026, Acme wrote:\n${QUOTED}\n/bot retry`, 'retry', ''],
    ['/bot why\n/bot retry', 'why', '/bot retry'],
    ['/bot why\n/bot hold', 'hold', '/bot why'],
    ['/bot fix\nFrom: getUser\nTo: fetchUser', 'fix', 'From: getUser\nTo: fetchUser'],
    ['/bot fix\n```\n--\nFrom: a\nDate: b\n```\nSo.\n-- \nAnn', 'fix', '```\n--\nFrom: a\nDate: b\n```\nSo.'],
    ['/bot fix\nOn line 12 you wrote:\n> any', 'fix', 'On line 12 you wrote:\n> any'],
    ['/bot holder', 'holder', ''],
    ['/bot', '', ''],
  ])('%j is %j, with the text %j', (body, verb, text) => expect(commandIn(body)).toEqual({ verb, text }));

  test.each([
    'Say /bot hold',
    '`/bot hold`',
    '/bottle hold',
    '/bot-x hold',
    '/bot/hold.ts is wrong',
    '> /bot hold',
    '  >> /bot hold',
    '```\n/bot hold\n```',
    '~~~text\n/bot hold',
    '````\n```\n/bot hold\n```\n````',
    '- ```\n  /bot hold\n  ```',
    'Type:\n\n    /bot hold',
    '\t/bot hold',
    '<!--\n/bot hold\n-->',
    '<pre>\n/bot hold\n</pre>',
    '<blockquote>\n\n/bot hold\n</blockquote>',
    disarm('/bot hold'),
  ])('%j is no command', (body) => expect(commandIn(body)).toBeUndefined());
});

test.each(Object.entries(MAIL))('what %s adds below changes nothing', (_, below) => {
  expect(commandIn(`/bot fix the name${below}`)).toEqual({ verb: 'fix', text: 'the name' });
  expect(commandIn(`Thanks${below}`)).toBeUndefined();
  expect(saysOnly('release', `/release${below}`)).toBe(true);
  expect(hasOnlyCommands(`/bot why${below}`)).toBe(true);
  expect(hasOnlyCommands(`Wait${below}`)).toBe(false);
});

test.each([
  ['/approve', true],
  ['\r\n     /Approve. \r\n', true],
  ['/APPROVE!\n\n> Ready?', true],
  ['/approve?', false],
  ['/approved', false],
  ['/approve later', false],
  ['/approve\nBut wait.', false],
  ['/approve\nSent from my desk, but do not merge yet', false],
  ['> /approve', false],
  ['```\n/approve\n```', false],
  ['', false],
])('whether %j says only /approve: %s', (body, says) => expect(saysOnly('approve', body)).toBe(says));

test.each([
  `\n\n${FOOTER}`,
  `\r\n\r\n${FOOTER}\r\n`,
  `\n-- \nAn agent\n\n${FOOTER}`,
  '\n<!-- agent-board-run: {} -->',
])('a text that goes on with %j is ours, and says nothing', (ours) => {
  expect(commandIn(`/bot hold${ours}`)).toBeUndefined();
  expect(saysOnly('approve', `/approve${ours}`)).toBe(false);
  expect(hasOnlyCommands(`Wait${ours}`)).toBe(true);
});
