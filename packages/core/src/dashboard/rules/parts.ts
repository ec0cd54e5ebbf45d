/** What the page's sections share. */
import type { Offender } from '../../formats/health-report.js';
import type { FleetItem } from '../../model/fleet.js';
import { itemRef } from '../../model/item.js';
import { cut } from '../../text/line.js';
import { code, inline, link, webAddress } from '../../text/markdown.js';

export const MAX_CAUSE = 500;
const MAX_TITLE = 100;
const MAX_DETAIL = 300;

export function bullets(lines: readonly string[], max: number): string {
  const more = lines.length > max ? [`and ${lines.length - max} more`] : [];
  return [...lines.slice(0, max), ...more].map((line) => `- ${line}`).join('\n');
}

export function itemLine(item: FleetItem): string {
  const title = item.title === null ? '' : ` ${inline(cut(item.title, MAX_TITLE))}`;
  return link(itemRef(item), item.url) + title;
}

export function offenderLine({ detail, evidence }: Offender): string {
  const named = evidence.map(evidenceLink).join(', ');
  return [named, inline(cut(detail, MAX_DETAIL))].filter((part) => part !== '').join(': ');
}

/** A link that says where it leads: `acme/app#7`, `acme/app run 12`. What is no address is a name. */
export function evidenceLink(evidence: string): string {
  if (!webAddress(evidence)) return code(evidence);
  const { pathname, hash } = new URL(evidence);
  const name = pathname
    .slice(1)
    .replace(/\/(?:pull|issues)\/(\d+)$/, '#$1')
    .replace(/\/actions\/runs\/(\d+).*$/, ' run $1')
    .replace(/\/commit\/(\w{7})\w*$/, ' commit $1')
    .replace(/\/(?:actions\/workflows|releases\/tag|blob\/.+)\/([^/]+)$/, ' $1');
  return link(hash.startsWith('#issuecomment') ? `a comment on ${name}` : name, evidence);
}
