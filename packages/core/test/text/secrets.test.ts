import { expect, test } from 'vitest';
import { looksSecret, redact } from '../../src/text/secrets.js';
import { FAKE_TOKEN } from './hostile.js';

const filler = (length: number): string => 'A1'.repeat(length / 2);
const keyLine = (word: string): string => `-----${word} RSA PRIVATE KEY-----`;

test.each([
  ['a personal token', FAKE_TOKEN],
  ['a fine-grained token', `github_pat_${filler(22)}_${filler(58)}`],
  ['a long installation token', `ghs_12345_eyJ${filler(20)}.eyJ${filler(40)}.${filler(40)}`],
  ['an Anthropic key', `sk-ant-api03-${filler(40)}`],
  ['an OpenAI key', `sk-proj-${filler(40)}`],
  ['an AWS key', `AKIA${filler(16)}`],
  ['a Slack webhook', `hooks.slack.com/services/T0/B0/${filler(24)}`],
  ['a signed web token', `eyJ${filler(20)}.eyJ${filler(20)}.${filler(20)}`],
  ['a private key', `${keyLine('BEGIN')}\n${filler(64)}\n${keyLine('END')}`],
])('%s is redacted', (_kind, secret) => {
  expect(redact(`before ${secret} after`)).toBe('before [redacted] after');
  expect(looksSecret(secret)).toBe(true);
});

test.each([
  ['a commit id', '0a1b2c3d'.repeat(5)],
  ['a long branch name', 'task-runner-for-the-new-release-train-of-the-year'],
  ['code that names a key header', `if (line === '${keyLine('BEGIN')}') parse();`],
])('%s is no secret', (_kind, text) => {
  expect(redact(text)).toBe(text);
  expect(looksSecret(text)).toBe(false);
});

test('a key that is cut short is redacted to the end', () => {
  expect(redact(`${keyLine('BEGIN')}\n${filler(64)}\nAAAA`)).toBe('[redacted]');
});

test("an address's password is redacted, but proves no leak", () => {
  expect(redact('postgres://app:example@db/app')).toBe('postgres://app:[redacted]@db/app');
  expect(looksSecret('postgres://app:example@db/app')).toBe(false);
});

test('a known value is found as it is, in JSON and in base64', () => {
  const secret = 'open "sesame"';
  const text = [secret, JSON.stringify(secret), Buffer.from(secret).toString('base64')].join(' ');
  expect(redact(text, [secret])).toBe('[redacted] "[redacted]" [redacted]==');
  expect(looksSecret(text, [secret])).toBe(true);
  expect(looksSecret(text)).toBe(false);
});

test('an empty or very short known value redacts nothing', () => {
  expect(redact('the token', ['', 'token'])).toBe('the token');
});
