/** What is scripted: the issues, what goes wrong with them, and what the agents cost. */
import { DAY } from '@agent-board/simulator';
import { RATES } from '../../test/night/agent.js';
import { withLanesApplied, type Plan } from '../../test/night/night.js';
import type { Ticket } from '../../test/night/tickets.js';

const RETURNS = 'docs/returns.md';

export const TICKETS = {
  faulty: { title: 'Add a search box', path: 'src/search.js', trouble: 'blocker' },
  docs: { title: 'Describe how to return an order', path: RETURNS },
  unclear: { title: 'Add a newsletter', path: 'src/newsletter.js', trouble: 'asks' },
  last: { title: 'Add a form for returns', path: 'src/returns.js', after: [RETURNS] },
} satisfies Record<string, Ticket>;

export const PLAN: Plan = {
  tickets: Object.values(TICKETS),
  settings: withLanesApplied,
  // Dear enough that three issues leave no room for the last within the starter's limit.
  rates: {
    implement: { ...RATES.implement, usd: 4 },
    fix: { ...RATES.fix, usd: 2 },
    review: { ...RATES.review, usd: 0.75 },
  },
  looksEvery: DAY,
};
