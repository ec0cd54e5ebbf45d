/** The page in Markdown. It is made for a phone: lists and no tables, the thing to do first, and long lists folded. */
import type { PageEntry } from '../../formats/page.js';
import { SECTIONS, type Section } from '../../model/entry.js';
import { itemRef, type Item } from '../../model/item.js';
import { listed } from '../../text/line.js';
import { inline, link, relativeTime } from '../../text/markdown.js';
import type { PageContent } from './content.js';

export interface Layout {
  serverUrl: string;
  /** The longest list. */
  listed: number;
  /** Where what is not listed can be found, in Markdown. */
  elsewhere: string;
}

const HEADINGS: Record<Section, string> = {
  'needs-you': 'Needs you',
  running: 'Running',
  waiting: 'Waiting',
  'up-next': 'Up next',
  merged: 'Merged in the last day',
};

/** A longer list is folded. */
const MOST_IN_VIEW = 5;
/** With more than this for several people, each person is one line, so that all of them are on the first screen. */
const CROWD = 12;
const FEWEST_PEOPLE = 20;
const MAX_UNKNOWN = 10;

interface List {
  section: Section;
  /** Under *Needs you*. */
  person?: string;
  shown: PageEntry[];
  total: number;
}

/** One list a person, whoever has waited longest first, and then one a section. People get most of the room. */
export function listsOf(content: PageContent, longest: number): List[] {
  const byPerson = new Map<string, PageEntry[]>();
  for (const entry of entriesIn('needs-you', content)) {
    const key = personOf(entry).toLowerCase();
    byPerson.set(key, [...(byPerson.get(key) ?? []), entry]);
  }
  const people = [...byPerson.values()].slice(0, Math.max(longest, FEWEST_PEOPLE)).map((entries) => ({
    section: 'needs-you' as const,
    person: entries[0] && personOf(entries[0]),
    shown: entries.slice(0, longest),
    total: entries.length,
  }));
  const others = SECTIONS.filter((section) => section !== 'needs-you').map((section) => ({
    section,
    shown: entriesIn(section, content).slice(0, Math.ceil(longest / 2)),
    total: countOf(section, content),
  }));
  return [...people, ...others];
}

export function personOf({ whom = [] }: PageEntry): string {
  return whom.join(' or ') || 'anyone';
}

function entriesIn(section: Section, { entries }: PageContent): PageEntry[] {
  return entries.filter((entry) => entry.section === section);
}

function countOf(section: Section, content: PageContent): number {
  const rest = content.rest.filter((tally) => tally.section === section);
  return rest.reduce((sum, { count }) => sum + count, entriesIn(section, content).length);
}

export function itemUrl({ repository, number, kind }: Item & Partial<PageEntry>, serverUrl: string): string {
  return `${serverUrl}/${repository}/${kind === 'pull-request' ? 'pull' : 'issues'}/${number}`;
}

/** Such as "3 for a person, 1 running, 2 waiting". */
export function headline(content: PageContent): string {
  const counts = SECTIONS.map((section) => [section, countOf(section, content)] as const)
    .filter(([section, count]) => count > 0 || (section === 'needs-you' && isWhole(content)))
    .map(
      ([section, count]) =>
        `${count} ${section === 'needs-you' ? 'for a person' : section.replace('-', ' ')}`,
    );
  return [...counts, ...(isWhole(content) ? [] : ['some unknown'])].join(', ');
}

function isWhole({ unknown, ranShort }: PageContent): boolean {
  return unknown.length === 0 && !ranShort;
}

/** All that comes under the headline. */
export function sectionsOf(content: PageContent, layout: Layout): string[] {
  const lists = listsOf(content, layout.listed);
  const people = lists.filter(({ person }) => person !== undefined);
  const forOthers = people.reduce((left, { total }) => left - total, countOf('needs-you', content));
  const isCrowded = people.length > 1 && countOf('needs-you', content) > CROWD;
  const nothing = isWhole(content) && !content.takesTurns ? 'Nothing.' : 'Nothing, in what was read.';
  return [
    ...notices(content),
    `### ${HEADINGS['needs-you']}`,
    ...people.map((list) => (isCrowded ? personFolded(list, layout) : personInView(list, layout))),
    ...(forOthers > 0 ? [`And ${forOthers} more, in ${layout.elsewhere}.`] : []),
    ...(people.length + forOthers === 0 ? [nothing] : []),
    ...lists
      .filter(({ person, total }) => person === undefined && total > 0)
      .flatMap((list) => [`### ${HEADINGS[list.section]} (${list.total})`, sectionList(list, layout)]),
    ...(content.spend ? ['### Spend', `${inline(content.spend)}.`] : []),
  ];
}

function notices({ paused, unknown, ranShort, takesTurns, shard }: PageContent): string[] {
  const gaps = [
    unknown.length > 0 && `The last pass met an error in ${listed(unknown.map(inline), MAX_UNKNOWN)}.`,
    ranShort && 'The last pass ran out of requests or time.',
  ].filter(Boolean);
  return [
    paused &&
      '> [!CAUTION]\n> **Paused.** Nothing is merged and no agent starts, until the operator takes the label `paused` off.',
    gaps.length > 0 &&
      `> [!WARNING]\n> **Partly unknown.** ${gaps.join(' ')} What it did not read is missing here, or shown as it last was.`,
    takesTurns && 'The repositories take turns, so each is shown as it was at its last one.',
    shard && `This is part ${shard.index} of ${shard.count}. Each shard has its own repositories.`,
  ].filter((notice) => typeof notice === 'string');
}

function personInView(list: List, layout: Layout): string {
  const lines = linesOf(list, layout);
  const inView = [
    `#### ${inline(list.person ?? '')} (${list.total})`,
    lines.slice(0, MOST_IN_VIEW).join('\n'),
  ];
  const rest = lines.slice(MOST_IN_VIEW);
  return [...inView, ...(rest.length > 0 ? [folded(`${list.total - MOST_IN_VIEW} more`, rest)] : [])].join(
    '\n\n',
  );
}

function personFolded(list: List, layout: Layout): string {
  const oldest = list.shown[0] ? `, the oldest from ${relativeTime(list.shown[0].since)}` : '';
  return folded(`<b>${inline(list.person ?? '')}</b>: ${list.total}${oldest}`, linesOf(list, layout));
}

function sectionList(list: List, layout: Layout): string {
  const lines = linesOf(list, layout);
  return lines.length > MOST_IN_VIEW ? folded('Show', lines) : lines.join('\n');
}

function folded(summary: string, lines: string[]): string {
  return `<details><summary>${summary}</summary>\n\n${lines.join('\n')}\n\n</details>`;
}

function linesOf({ shown, total }: List, layout: Layout): string[] {
  const more = total > shown.length ? [`- And ${total - shown.length} more, in ${layout.elsewhere}.`] : [];
  return [...shown.map((entry) => lineOf(entry, layout)), ...more];
}

function lineOf(entry: PageEntry, { serverUrl }: Layout): string {
  const { title, todo, detail, url, since, section, lane } = entry;
  const address = itemUrl(entry, serverUrl);
  // What a person is to read before they act, such as an agent's question, is not in the small print.
  const words = todo && url && detail;
  const facts = [
    title && link(itemRef(entry), address),
    since > 0 && relativeTime(since),
    !words && detail && inline(url ? detail.replace(`: ${url}`, '') : detail),
    section === 'merged' &&
      lane &&
      inline(lane.apply ? `by lane ${lane.name}` : `lane ${lane.name} would have merged it`),
    url && link(url.includes('/actions/runs/') ? 'run' : 'comment', url),
  ];
  const head = `${todo ? `**${inline(todo)}:** ` : ''}${link(title ?? itemRef(entry), address)}`;
  return `- ${head}${words ? `<br>${inline(words)}` : ''}<br><sup>${facts.filter(Boolean).join(' · ')}</sup>`;
}
