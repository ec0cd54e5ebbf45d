import type { Generated } from '../generate.js';
import { declared, definitions, names } from '../reference.js';
import { reusableWorkflows } from '../workflows.js';

/** No template calls it. */
const INNER = 'agent';
const PAGE = 'docs/workflows.md';

/** The names of the reusable workflows' inputs, whose descriptions are in their files, and the secrets. */
export default function workflowReference(): Generated[] {
  const calls = reusableWorkflows()
    .filter(({ name }) => name !== INNER)
    .map(({ name, workflow }) => ({ name, ...workflow.on.workflow_call }));

  const inputs = calls.map(
    ({ name, inputs }) =>
      `- [${name}.yml](../.github/workflows/${name}.yml) takes ${names(declared(inputs))}.`,
  );
  const secrets = Object.entries(
    Object.fromEntries(calls.flatMap(({ secrets = {} }) => Object.entries(secrets))),
  )
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([secret, { description }]) => {
      const takers = calls.filter(({ secrets = {} }) => secret in secrets).map(({ name }) => name);
      return [`\`${secret}\` (${takers.join(', ')})`, description] as const;
    });
  return [
    { path: PAGE, section: 'inputs', content: inputs.join('\n') },
    { path: PAGE, section: 'secrets', content: definitions(secrets) },
  ];
}
