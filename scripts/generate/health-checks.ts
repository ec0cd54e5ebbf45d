import { CHECK_IDS } from '@agent-board/core/settings/supervisor';
import { CHECKS } from '@agent-board/core/supervisor/health/checks/table';
import type { Generated } from '../generate.js';
import { definitions } from '../reference.js';

/** The checks in the health action's manual, from the table that it runs. */
export default function healthChecks(): Generated {
  const entries = CHECK_IDS.map((id): [string, string] => {
    const { finds, severity, needs } = CHECKS[id];
    return [`\`${id}\` (${severity})`, needs ? `${finds} It needs ${needs.settings}.` : finds];
  });
  const content = definitions(entries);
  return { path: 'action-health/README.md', section: 'checks', content };
}
