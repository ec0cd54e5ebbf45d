/** Plain facts and settings, for tests that call a validator directly. */
import type { Issue } from '../../../../src/model/issue.js';
import type {
  Allowed,
  ExecutorSettings,
  Refused,
} from '../../../../src/supervisor/requests/validators/form.js';
import { supervisorSetup } from '../../../settings/builders.js';

export const TARGET = { type: 'supervisor_action', repository: 'acme/app', item: 7 } as const;
export const ITEM = { repository: 'acme/app', number: 7 };

export function policy(config: object = {}, agent: object = {}): ExecutorSettings {
  const at = (issue: number) => ({ repository: 'acme/ops', issue });
  const setup = supervisorSetup(
    {
      agent: {
        pool: 'small',
        cooldownHours: 1,
        requests: at(1),
        log: at(2),
        kinds: ['triage', 'implement'],
        maxDispatchesPerPass: 2,
        maxDispatchesPerDay: 3,
        ...agent,
      },
    },
    { config, pools: { small: { tier: 1 } } },
  );
  return { ...setup, agent: setup.supervisor.agent!, serverUrl: 'https://github.com' };
}

export function issue(changes: Partial<Issue> = {}): Issue {
  return {
    ...ITEM,
    kind: 'issue',
    isPrivate: false,
    url: 'issue-url',
    title: 'A thing',
    body: '',
    author: 'operator',
    state: 'open',
    createdAt: 0,
    updatedAt: 0,
    closedAt: null,
    editedAt: null,
    locked: true,
    labels: [],
    labelEvents: [],
    parent: null,
    ...changes,
  };
}

/** The reason for a refusal, or else the kind of write. */
export const outcomeOf = (judged: Allowed | Refused) =>
  'refused' in judged ? judged.refused : judged.write.is;
