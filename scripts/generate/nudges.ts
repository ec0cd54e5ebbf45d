import { NUDGE_ALLOWLIST } from '@agent-board/core/supervisor/nudges/rules/allowlist';
import { table } from '@agent-board/core/text/markdown';
import type { Generated } from '../generate.js';

/** The allowlist, as the page on nudges lists it. */
export default function nudges(): Generated {
  const rows = Object.entries(NUDGE_ALLOWLIST).map(([kind, { meaning }]) => [`\`${kind}\``, meaning]);
  return { path: 'docs/nudges.md', section: 'nudges', content: table(['Kind', 'What it does'], rows) };
}
