import { isDeepStrictEqual } from 'node:util';
import type { Generated } from '../generate.js';
import { declared, definitions, named, names, type Parameter } from '../reference.js';
import { reusableWorkflows } from '../workflows.js';

/** No template calls it. */
const INNER = 'agent';
const PAGE = 'docs/workflows.md';

/** The reusable workflows' inputs and secrets. */
export default function workflowReference(): Generated[] {
  const calls = reusableWorkflows()
    .filter(({ name }) => name !== INNER)
    .map(({ name, workflow }) => ({ name, ...workflow.on.workflow_call }));

  const inputs = calls.map(({ name, inputs = {} }, index) => {
    const isAbove = (input: Parameter): boolean =>
      calls
        .slice(0, index)
        .some((earlier) => isDeepStrictEqual(earlier.inputs?.[input.name], inputs[input.name]));
    const own = declared(inputs).filter((input) => !isAbove(input));
    const shared = declared(inputs).filter(isAbove);
    const list = definitions(own.map((input) => [named(input), inputs[input.name]?.description ?? '']));
    const also = shared.length > 0 ? `\n\nIt also takes ${names(shared)}, as above.` : '';
    return `### ${name}.yml\n\n${list}${also}`;
  });
  // In the order of their declarations, as one description may refer to the secret before it.
  const secrets = Object.entries(
    Object.fromEntries(calls.flatMap(({ secrets = {} }) => Object.entries(secrets))),
  ).map(([secret, { description }]) => {
    const takers = calls.filter(({ secrets = {} }) => secret in secrets).map(({ name }) => name);
    return [`\`${secret}\` (${takers.join(', ')})`, description] as const;
  });
  return [
    { path: PAGE, section: 'inputs', content: inputs.join('\n\n') },
    { path: PAGE, section: 'secrets', content: definitions(secrets) },
  ];
}
