/** One health check over plain facts, with no GitHub. */
import type { View } from '../../../../src/supervisor/health/checks/check.js';
import type { HealthFacts } from '../../../../src/supervisor/health/checks/facts.js';
import { CHECKS } from '../../../../src/supervisor/health/checks/table.js';
import { NOW, supervisorSetup } from '../../../settings/builders.js';

export function view(supervisor: object = {}, others: Parameters<typeof supervisorSetup>[1] = {}): View {
  return {
    ...supervisorSetup(supervisor, others),
    now: NOW,
    serverUrl: 'https://github.com',
    reportedIn: 'acme/ops',
  };
}

/** The facts need only the fields that the check looks at, and a list that is left out is empty. */
export function findings(
  id: keyof typeof CHECKS,
  facts: { [Name in keyof HealthFacts]?: object[] },
  seen = view(),
) {
  const empty = Object.fromEntries(CHECKS[id].reads.map((name) => [name, []]));
  return CHECKS[id].judge({ ...empty, ...facts } as HealthFacts, seen);
}

export const details = (...args: Parameters<typeof findings>) =>
  findings(...args).map(({ detail }) => detail);
