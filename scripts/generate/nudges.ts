import { NUDGE_ALLOWLIST } from '@agent-board/core/supervisor/nudges/rules/allowlist';
import type { Generated } from '../generate.js';
import { definitions } from '../reference.js';

/** The allowlist, as the page on the supervisor lists it. */
export default function nudges(): Generated {
  const kinds = Object.entries(NUDGE_ALLOWLIST).map(
    ([kind, { meaning }]) => [`\`${kind}\``, meaning] as const,
  );
  return { path: 'docs/supervisor.md', section: 'nudges', content: definitions(kinds) };
}
