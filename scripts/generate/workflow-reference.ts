import { table } from '@agent-board/core/text/markdown';
import type { Generated } from '../generate.js';
import { reusableWorkflows } from '../workflows.js';

/** No template calls it. */
const INNER = 'agent';

/** The inputs and the secrets of the reusable workflows. One that several take alike has one row. */
export default function workflowReference(): Generated[] {
  return [
    { kind: 'inputs', header: ['Input', 'Workflows', 'Default', 'Meaning'] } as const,
    { kind: 'secrets', header: ['Secret', 'Workflows', 'Meaning'] } as const,
  ].map(({ kind, header }) => ({
    path: 'docs/workflows.md',
    section: kind,
    content: table(header, rowsOf(kind)),
  }));
}

function rowsOf(kind: 'inputs' | 'secrets'): string[][] {
  const rows = new Map<string, { name: string; takers: string[]; cells: string[] }>();
  for (const { name: taker, workflow } of reusableWorkflows().filter(({ name }) => name !== INNER)) {
    for (const [name, parameter] of Object.entries(workflow.on.workflow_call?.[kind] ?? {})) {
      const fallback = parameter.default === undefined ? '' : `\`${String(parameter.default)}\``;
      const cells = [
        ...(kind === 'inputs' ? [parameter.required ? 'required' : fallback] : []),
        parameter.description,
      ];
      const key = [name, ...cells].join();
      rows.set(key, { name, cells, takers: [...(rows.get(key)?.takers ?? []), taker] });
    }
  }
  return [...rows.values()]
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(({ name, takers, cells }) => [`\`${name}\``, takers.join(', '), ...cells]);
}
