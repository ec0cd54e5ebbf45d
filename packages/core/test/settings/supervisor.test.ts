import { expect, test } from 'vitest';
import { configSchema } from '../../src/settings/config.js';
import { ORIGINAL_KEYS } from '../../src/settings/original.js';
import { shapeAt, shapeOf } from '../../src/settings/shape.js';
import { supervisorSchema } from '../../src/settings/supervisor.js';
import { POLL_OPTIONS, SUPERVISOR_OPTIONS } from '../../src/settings/unset.js';
import { supervisorSetup } from './builders.js';

const issue = (number: number, repository = 'acme/app') => ({ repository, issue: number });
const AGENT = { pool: 'large', cooldownHours: 1, requests: issue(1), log: issue(2) };
const withAgent = (keys: object) => ({ agent: { ...AGENT, ...keys } });

test('two workflow names are enough, and leave the agent and the nudges off', () => {
  const { supervisor, usage, warnings } = supervisorSetup();
  expect(supervisor).toMatchObject({
    maxRequests: 500,
    sweepHours: 2,
    nudges: { enabled: false, giveUpAfter: 1 },
  });
  expect([supervisor.agent, usage, warnings]).toEqual([undefined, undefined, []]);
});

test.each(['requests', 'log'])('without %s the agent is off, and that is no error', (key) => {
  expect(supervisorSetup(withAgent({ [key]: null, pool: null })).supervisor.agent).toBeUndefined();
});

test('an agent that is on may ask for nothing until a cap says so', () => {
  const { agent } = supervisorSetup(withAgent({})).supervisor;
  expect(agent).toMatchObject({ ...AGENT, kinds: [], maxDispatchesPerPass: 0, maxDispatchesPerDay: 0 });
  expect(Object.values(agent?.dailyCaps ?? {})).toEqual([0, 0, 0, 0, 0, 0, 0, 0]);
});

test.each<[object, string]>([
  [{ pollWorkflow: null }, 'pollWorkflow: is missing'],
  [{ maxRequests: null }, 'maxRequests: expected a whole number from 1 to 10000, not null'],
  [{ pageSize: 101 }, 'from 1 to 100'],
  [{ checks: { aproved: 'off' } }, 'did you mean approved?'],
  [{ checks: { approved: 'ok' } }, 'one of fail, warn, off'],
  [{ nudges: { enabled: true } }, 'nudges.issue: is required'],
  [
    { releaseRepository: 'a/b', wrapperPath: 'c' },
    'wrapperRepository: is missing, and releaseRepository needs it',
  ],
  [{ releaseTrainWorkflow: 'a.yml' }, 'releaseRepository: is missing'],
  [{ agent: { colour: 1 } }, 'agent.colour: is not a known key'],
  [withAgent({ pool: null }), 'agent.pool: is required'],
  [withAgent({ cooldownHours: null }), 'agent.cooldownHours: is required'],
  [withAgent({ cooldownHours: 0 }), 'a number above 0'],
  [withAgent({ kinds: ['fix'] }), 'one of triage, research, implement'],
  [withAgent({ dailyCaps: { status_update: 2 } }), 'from 0 to 1'],
  [withAgent({ dailyCaps: { nudge: 2 } }), 'did you mean nudges.dailyCap?'],
  [withAgent({ profile: { repository: 'a/b', ref: 'main' } }), 'a full commit id'],
  [withAgent({ tracker: 'acme/other' }), 'agent.tracker: acme/other is not in follow'],
  [withAgent({ state: issue(3, 'acme/other') }), 'agent.state: acme/other is not in follow'],
  [withAgent({ state: issue(1, 'Acme/App') }), 'the same issue as agent.requests'],
  [withAgent({ state: issue(2) }), 'the same issue as agent.log'],
  [{ ...withAgent({ state: issue(3) }), dashboard: issue(3) }, 'dashboard: is the same issue as agent.state'],
])('%j is refused', (keys, message) => {
  expect(() => supervisorSetup(keys)).toThrow(message);
});

test('the file must agree with the other files', () => {
  expect(() => supervisorSetup({}, { config: { bot: null } })).toThrow(
    "the supervisor needs the bot's login",
  );
  expect(() => supervisorSetup(withAgent({}), { pools: { small: {} } })).toThrow(
    'large is not in the pools file',
  );
  expect(() =>
    supervisorSetup(withAgent({ kinds: ['triage'] }), { config: { dispatchWorkflow: null } }),
  ).toThrow('needs dispatchWorkflow');
  expect(() =>
    supervisorSetup(withAgent({ dailyCaps: { remove_needs_human: 1 } }), { config: { bot: 'operator' } }),
  ).toThrow('needs a bot that is not the operator');

  const others = { config: { follow: ['acme/*'], bot: 'operator' }, pools: { large: {} } };
  expect(supervisorSetup(withAgent({ tracker: 'acme/other', state: issue(3) }), others).warnings).toEqual([]);
});

test('an unknown key at the top warns, and is named in a refusal too', () => {
  const warning = 'supervisor.json:4: sweepHour: is not a known key; did you mean sweepHours?';
  expect(supervisorSetup({ sweepHour: 0 }).warnings).toEqual([warning]);
  expect(() => supervisorSetup({ sweepHour: 0, pageSize: 0 })).toThrow(warning);
});

test('a cap that lacks its target warns', () => {
  expect(supervisorSetup(withAgent({ dailyCaps: { file_bug: 1 } })).warnings).toEqual([
    expect.stringContaining('file_bug: has no effect without agent.tracker'),
  ]);
});

test('the usage file names its repository by either key', () => {
  const usageOf = (keys: object) => supervisorSetup({}, { usage: { issue: 1, bot: 'meter', ...keys } }).usage;
  const usage = { repository: 'a/b', issue: 1, bot: 'meter' };
  expect([usageOf({ repo: 'a/b', extra: 1 }), usageOf({ repository: 'a/b' })]).toEqual([usage, usage]);
  expect(() => usageOf({})).toThrow('repo: is missing');
  expect(() => usageOf({ repo: 'a/b', repository: 'a/c' })).toThrow('keep one');
});

test('an option is unset while it is left out or null, and not once it is confirmed off or set somewhere', () => {
  const config = {
    operatorAnswers: false,
    agents: [],
    notify: null,
    repositories: { 'acme/app': { waitForBase: true } },
  };
  expect(supervisorSetup({}, { config }).unset).toEqual([
    'rebaseRounds',
    'maxRunsPerDay',
    'notify',
    'rerunFlaky',
    'distrustEmptyChecks',
    'loops',
    'nudges',
    'dashboard',
  ]);
});

const SNAPSHOT = { repository: 'acme/ops', issue: 1, bot: 'meter' };
const SCHEDULER = { schedulerJob: 'board' };
type Files = Parameters<typeof supervisorSetup>;

test.each<[string, Files, Files]>([
  ['pace', [{}, { pools: { small: { budgetUsd: 1, weeklyUsd: 9 } } }], [{}, { pools: { small: {} } }]],
  ['pace', [{}, { usage: SNAPSHOT }], [SCHEDULER]],
  ['usage-config', [{}, { config: { pace: SNAPSHOT } }], [SCHEDULER, { config: { pace: {} } }]],
  ['releaseRepository', [SCHEDULER], [{}, { config: { epics: { repository: 'acme/app' } } }]],
  ['schedulerJob', [{}, { usage: SNAPSHOT }], [{}, { config: { backlog: {} } }]],
  ['lockCollaboratorItems', [SCHEDULER], [SCHEDULER, { config: { bot: 'acme[bot]' } }]],
  ['operatorAnswers', [], [{}, { config: { bot: 'operator' } }]],
  ['selfApprove', [{}, { config: { bot: 'operator' } }], []],
  ['waitForBase', [], [{}, { config: { dispatchWorkflow: null } }]],
  ['fixPools', [{}, { pools: { small: {} } }], []],
  ['brokerOutage', [{ probeWorkflow: 'probe.yml' }], []],
  ['agent.kinds', [withAgent({})], [withAgent({ log: null })]],
  ['agent.tracker', [withAgent({ dailyCaps: { file_bug: 1 } })], [withAgent({})]],
  ['agent.passConfig', [{ ...SCHEDULER, ...withAgent({}) }], [withAgent({})]],
])('%s is unset only where it would do something (%#)', (name, useful, useless) => {
  expect(supervisorSetup(...useful).unset).toContain(name);
  expect(supervisorSetup(...useless).unset).not.toContain(name);
});

test('every option that can be unset, or that serves the original, is a key of its file', () => {
  const strangers = (schema: typeof configSchema | typeof supervisorSchema, names: string[]) => {
    const shape = shapeOf(schema);
    return names.filter((name) => !shapeAt(shape, name.split('.')));
  };
  expect(strangers(configSchema, [...Object.keys(POLL_OPTIONS), ...ORIGINAL_KEYS.config])).toEqual([]);
  expect(
    strangers(supervisorSchema, [...Object.keys(SUPERVISOR_OPTIONS), ...ORIGINAL_KEYS.supervisor]),
  ).toEqual([]);
});

test('nudges and the dashboard can be on the page, and are off until there is one', () => {
  const onPage = { nudges: { enabled: true, issue: 'page' }, dashboard: 'page' };
  const page = { repository: 'acme/app', issue: 7 };
  expect(supervisorSetup(onPage, { config: { page } })).toMatchObject({
    supervisor: { nudges: { enabled: true, issue: page }, dashboard: page, lacksPage: false },
  });
  expect(supervisorSetup(onPage)).toMatchObject({
    supervisor: { nudges: { enabled: false }, dashboard: undefined, lacksPage: true },
  });
  expect(() => supervisorSetup({ dashboard: { repository: 'acme/app' } })).toThrow('dashboard.issue');
});
