import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Ajv } from 'ajv';
import { jsonFile } from '../../src/settings/file.js';
import { allKeys, type Shape } from '../../src/settings/shape.js';
import { pollSettings } from './builders.js';

const schemaOf = (name: string) => JSON.parse(readFileSync(`schemas/${name}.json`, 'utf8')) as Shape;
const accepts = (name: string, data: unknown) =>
  new Ajv({ strict: false, validateFormats: false }).validate(schemaOf(name), data);

test("the manual's examples pass both the editor's schemas and the reader", () => {
  const manual = readFileSync('docs/settings.md', 'utf8');
  const example = (language: string) => manual.split(`\`\`\`${language}\n`)[1]?.split('```')[0] ?? '';
  const config = jsonFile('board', example('jsonc')).data as object;
  const pools = jsonFile('pools', example('json')).data as object;

  expect([accepts('agent-board', config), accepts('pools', { $schema: 'x', ...pools })]).toEqual([
    true,
    true,
  ]);
  expect(pollSettings(config, { pools, fixBounds: [example('toml')] }).warnings).toEqual([]);
});

test("so does the example for teams, and an editor knows an entry's keys", () => {
  const [, example = ''] = /```jsonc\n([^]*?)```/.exec(readFileSync('docs/teams.md', 'utf8')) ?? [];
  const config = jsonFile('board', example).data as object;

  expect(accepts('agent-board', config)).toBe(true);
  expect(pollSettings(config).config.repositories).toHaveLength(4);
  expect(accepts('agent-board', { repositories: { 'acme/app': { spend: {} } } })).toBe(false);
  expect(accepts('agent-board', { repositories: { 'acme/app': { rebaseRounds: 4 } } })).toBe(false);
});

test('an editor flags a misspelt key and a value out of bounds', () => {
  expect(accepts('agent-board', { agents: ['@a'], approvers: 'writers', rebaseRounds: 3 })).toBe(true);
  expect(accepts('agent-board', { mergeQeue: {} })).toBe(false);
  expect(accepts('agent-board', { rebaseRounds: 4 })).toBe(false);

  const supervisor = { pollWorkflow: 'a.yml', supervisorWorkflow: 'b.yml', checks: { base: 'off' } };
  expect(accepts('supervisor', supervisor)).toBe(true);
  expect(accepts('supervisor', { ...supervisor, sweepHour: 0 })).toBe(false);
});

test.each(['agent-board', 'supervisor', 'usage', 'session'])('every key of %s.json is described', (name) => {
  expect(allKeys(schemaOf(name)).filter(({ shape }) => !shape.description)).toEqual([]);
});
