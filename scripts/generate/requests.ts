import { NUDGE_FORM } from '@agent-board/core/supervisor/nudges/rules/request';
import { REQUESTS } from '@agent-board/core/supervisor/requests/table';
import type { RequestForm } from '@agent-board/core/supervisor/requests/validators/form';
import { table } from '@agent-board/core/text/markdown';
import type { Generated } from '../generate.js';

/** The requests table of the executor's manual. */
export default function requests(): Generated {
  const content = table(
    ['Request', 'What it does', 'It is refused unless', 'Cap'],
    [...REQUESTS, NUDGE_FORM].map(row),
  );
  return { path: 'action-execute/README.md', section: 'requests', content };
}

function row({ action, examples, description, conditions, dailyCap, batchCap }: RequestForm): string[] {
  const fields = new Set(examples.flatMap((example) => Object.keys(example as object)));
  const own = [...fields].filter((field) => field !== 'type' && field !== 'action');
  const caps = [dailyCap, batchCap].flatMap((cap) => (cap ? `\`${cap.setting}\`` : []));
  return [`\`${action}\` (${own.join(', ')})`, description, conditions, caps.join(', ')];
}
