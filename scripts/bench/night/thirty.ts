/** The benchmark's thirty issues. Some wait for a younger one, so age alone gives a wrong order. */
import type { Ticket } from '../../../test/night/tickets.js';

type Details = Omit<Ticket, 'title' | 'path'>;

const source = (name: string): string => `src/${name}.js`;

function code(name: string, after: string[] = [], details: Details = {}): Ticket {
  return { title: `Add the ${name}`, path: source(name), after: after.map(source), ...details };
}

function page(name: string): Ticket {
  return { title: `Describe the ${name}`, path: `docs/${name}.md`, after: [source(name)] };
}

export const THIRTY: Ticket[] = [
  code('catalogue'),
  code('account', [], { trouble: 'fails' }),
  code('search', ['catalogue'], { shares: 'src/routes.js' }),
  code('basket', ['catalogue'], { shares: 'src/routes.js' }),
  code('checkout', ['basket', 'payment'], { trouble: 'blocker' }),
  code('payment', ['account'], { trouble: 'comment' }),
  code('newsletter', ['account'], { trouble: 'asks' }),
  page('catalogue'),
  code('stock', [], { trouble: 'query' }),
  code('invoice', ['checkout'], { trouble: 'fails' }),
  code('shipping', ['checkout', 'stock']),
  page('account'),
  code('rating', ['catalogue', 'account'], { trouble: 'blocker' }),
  code('wishlist', ['account'], { trouble: 'wall' }),
  code('voucher', ['basket'], { trouble: 'comment' }),
  page('checkout'),
  code('refund', ['invoice'], { shares: 'src/jobs.js' }),
  code('reminder', ['invoice'], { shares: 'src/jobs.js' }),
  code('tracking', ['shipping'], { trouble: 'fails' }),
  code('sitemap', ['search']),
  page('shipping'),
  code('banner', [], { trouble: 'asks' }),
  code('profile', ['account'], { trouble: 'blocker' }),
  code('report', ['export'], { trouble: 'comment' }),
  code('export', ['invoice']),
  page('voucher'),
  code('currency', ['payment'], { trouble: 'fails' }),
  code('receipt', ['invoice']),
  code('feed', ['catalogue']),
  page('refund'),
];
