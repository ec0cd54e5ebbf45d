import { CHECK_IDS } from '@agent-board/core/settings/supervisor';
import { CHECKS } from '@agent-board/core/supervisor/health/checks/table';
import { table } from '@agent-board/core/text/markdown';
import type { Generated } from '../generate.js';

/** The checks in the health action's manual, from the table that it runs. */
export default function healthChecks(): Generated {
  const rows = CHECK_IDS.map((id) => {
    const { finds, severity, needs } = CHECKS[id];
    return [`\`${id}\``, finds, severity, needs?.settings ?? ''];
  });
  const content = table(['Check', 'What it finds', 'Status', 'Needs'], rows);
  return { path: 'action-health/README.md', section: 'checks', content };
}
