import { COMMANDERS, PLACES } from '@agent-board/core/poll/slash/judge';
import { VERBS } from '@agent-board/core/poll/slash/table';
import { table } from '@agent-board/core/text/markdown';
import type { Generated } from '../generate.js';

/** The verbs, as the page on commands lists them. */
export default function commands(): Generated {
  const rows = [...VERBS].map(([verb, { on, who, does }]) => [
    `\`/bot ${verb}\``,
    on.map((place) => PLACES[place]).join(', '),
    COMMANDERS[who],
    does,
  ]);
  return {
    path: 'docs/commands.md',
    section: 'verbs',
    content: table(['Command', 'On', 'Who', 'What it does'], rows),
  };
}
