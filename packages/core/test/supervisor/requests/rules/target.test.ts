import { expect, test } from 'vitest';
import { runOn } from '../../../../src/formats/run.js';
import { dispatch } from '../../../../src/supervisor/requests/validators/dispatch.js';
import { notOrdinary, outOfReach } from '../../../../src/supervisor/requests/validators/form.js';
import { run } from '../../../pulls/builders.js';
import { issue, ITEM, outcomeOf, policy, TARGET } from './builders.js';

test("an item that GitHub gives under a repository's new name is refused", () => {
  expect(notOrdinary(ITEM, issue({ repository: 'acme/ops' }))).toBe('its repository has been renamed');
});

test('a run whose title names no item hides none that does', () => {
  expect(
    runOn(ITEM, [run({ title: 'Nightly' }), run({ title: 'fix acme/app#7', url: 'fix-url' })]),
  ).toMatchObject({ url: 'fix-url' });
});

test('nothing is implemented without an epics repository', () => {
  const fields = {
    ...TARGET,
    action: 'dispatch',
    kind: 'implement',
    pool: 'small',
    reason: 'no-plan',
  } as const;
  const facts = {
    issue: issue({ parent: { ...ITEM, open: true, labels: ['epic'] } }),
    comments: [],
    unfinishedRuns: [],
  };
  expect(outcomeOf(dispatch.judge(fields, facts, policy()))).toBe('implement needs epics.repository');
});

test("the supervisor's own issues are out of reach, and their neighbours are not", () => {
  const reasons = [1, 2, 3].map((number) =>
    outOfReach({ repository: 'acme/ops', number }, policy({ follow: ['acme/*'] })),
  );
  expect(reasons).toEqual(['its target is the requests issue', 'its target is the log issue', undefined]);
});
