/** The text that the page's issue or comment gets, within GitHub's limit. */
import { MAX_PAGE, writePage, type PageEntry, type PageRecord, type StoredPage } from '../../formats/page.js';
import { link, relativeTime } from '../../text/markdown.js';
import type { PageContent } from './content.js';
import { headline, listsOf, sectionsOf } from './markdown.js';

type Size = PageRecord['size'];

/** Lists shrink first, as the record is what keeps Slack from hearing of an entry twice. */
const SIZES: Size[] = [
  ...[100, 70, 50, 35, 25, 18, 12, 8, 5, 3].map((listed) => ({ listed, recorded: 1000 })),
  { listed: 3, recorded: 300 },
  { listed: 1, recorded: 100 },
  { listed: 0, recorded: 0 },
];

export interface Frame {
  stored: StoredPage;
  serverUrl: string;
  footer: string;
}

export interface Body {
  text: string;
  record: PageRecord;
}

/** The fullest that fits. None where people's own text leaves no room. */
export function fittedBody(content: PageContent, frame: Frame): Body | undefined {
  for (const size of SIZES) {
    const body = bodyOf(content, frame, size);
    if (body.text.length <= MAX_PAGE) return body;
  }
  return undefined;
}

export function bodyOf(content: PageContent, { stored, serverUrl, footer }: Frame, size: Size): Body {
  const elsewhere = link("the poll's summary", content.run);
  const markdown = [
    `**${headline(content)}**`,
    ...sectionsOf(content, { serverUrl, listed: size.listed, elsewhere }),
    `<sub>Last changed ${relativeTime(content.at)}, by ${link('the poll', content.run)}.</sub>`,
    footer,
  ].join('\n\n');
  const record = recordOf(content, size);
  return { text: writePage(stored, markdown, record), record };
}

/** What is listed is recorded whole. Of the rest, what a later pass may have to follow up is recorded without its text. */
function recordOf(content: PageContent, size: Size): PageRecord {
  const shown = new Set(listsOf(content, size.listed).flatMap((list) => list.shown));
  const entries: PageEntry[] = [];
  const tallies = new Map<string, PageRecord['rest'][number]>();
  const tally = ({ repository, section }: Pick<PageEntry, 'repository' | 'section'>, more: number): void => {
    const key = `${repository} ${section}`;
    tallies.set(key, { repository, section, count: (tallies.get(key)?.count ?? 0) + more });
  };
  for (const entry of content.entries) {
    const matters = entry.kind === 'pull-request' || entry.section === 'needs-you';
    if (shown.has(entry)) entries.push(entry);
    else if (matters && entries.length < size.recorded)
      entries.push({ ...entry, title: undefined, detail: undefined, url: undefined });
    else tally(entry, 1);
  }
  for (const earlier of content.rest) tally(earlier, earlier.count);
  const rest = [...tallies].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, counted]) => counted);
  return { ...content, size, entries, rest };
}
