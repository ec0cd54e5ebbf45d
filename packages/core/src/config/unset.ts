/** The options that the `unset` check names while a file leaves them out, so that a feature that is off is seen. */
import { valueAt } from './parse.js';

export const POLL_OPTIONS = [
  'mergeAuthors',
  'toilFixPool',
  'conflictFixPool',
  'kindPools',
  'mergeQueue',
  'continuation',
  'diagnosticPool',
  'operatorComments',
  'notifications',
  'brokerOutage',
  'operatorAnswers',
  'rebaseRounds',
  'pace',
  'lockCollaboratorItems',
  'repositoriesPerPass',
  'fixPools',
  'reviewWorkflow',
  'dispatchWorkflow',
  'generatedBy',
  'approvers',
  'selfApprove',
  'agents',
  'allowNoChecks',
  'ignoreChecks',
  'maxRunsPerDay',
  'notify',
  'rerunFlaky',
  'waitForBase',
  'distrustEmptyChecks',
  'epics.repository',
];

export const SUPERVISOR_OPTIONS = [
  'agent',
  'schedulerJob',
  'releaseRepository',
  'probeWorkflow',
  'loops',
  'nudges',
  'dashboard',
];

/** Named only where the file has an `agent` section. */
export const AGENT_OPTIONS = [
  'kinds',
  'maxDispatchesPerPass',
  'maxDispatchesPerDay',
  'dailyCaps',
  'state',
  'tracker',
  'project',
  'profile',
  'skipUnchangedFailures',
  'passConfig',
];

/** Takes the files as written: a key that says `false`, `0` or `[]` has been confirmed off, and is not named. */
export function unsetOptions(written: { config: unknown; supervisor: unknown; usage: unknown }): string[] {
  const leftOut = (data: unknown, names: string[]): string[] =>
    names.filter((name) => valueAt(data, name.split('.')) == null);
  const hasAgent = valueAt(written.supervisor, ['agent']) != null;
  const agentOptions = hasAgent ? AGENT_OPTIONS.map((name) => `agent.${name}`) : [];
  return [
    ...leftOut(written.config, POLL_OPTIONS),
    ...leftOut(written.supervisor, [...SUPERVISOR_OPTIONS, ...agentOptions]),
    ...(written.usage === undefined ? ['usage-config'] : []),
  ];
}
