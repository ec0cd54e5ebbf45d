import { NUDGE_FORM } from '@agent-board/core/supervisor/nudges/rules/request';
import { REQUESTS } from '@agent-board/core/supervisor/requests/table';
import type { RequestForm } from '@agent-board/core/supervisor/requests/validators/form';
import type { Generated } from '../generate.js';
import { definitions } from '../reference.js';

/** The requests in the executor's manual. */
export default function requests(): Generated {
  const content = definitions([...REQUESTS, NUDGE_FORM].map(entry));
  return { path: 'action-execute/README.md', section: 'requests', content };
}

function entry({ action, examples, description, conditions }: RequestForm): [string, string] {
  const fields = new Set(examples.flatMap((example) => Object.keys(example as object)));
  const own = [...fields].filter((field) => field !== 'type' && field !== 'action');
  return [`\`${action}\` (${own.join(', ')})`, `${description} *Conditions:* ${conditions}`];
}
