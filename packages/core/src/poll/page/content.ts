/** What the page says: this pass's entries, and what it keeps of the last page's. */
import { shortDigest, type PageEntry, type PageRecord } from '../../formats/page.js';
import { SECTIONS, type Entry } from '../../model/entry.js';
import type { IssueSummary } from '../../model/issue.js';
import { itemKey, ownerAndRepo, type Repository } from '../../model/item.js';
import { DAY, type Instant } from '../../model/time.js';
import { cut, oneLine } from '../../text/line.js';
import { redact } from '../../text/secrets.js';
import { withheldReason } from '../rules.js';
import { byItem } from '../schedule.js';

export interface PageContent extends Omit<PageRecord, 'size'> {
  paused: boolean;
  /** A budget ended the pass before it had read everything. */
  ranShort: boolean;
  /** Each pass reads only some of the repositories. */
  takesTurns: boolean;
}

/** What one pass saw. */
export interface Sighting extends Omit<PageContent, 'entries' | 'rest' | 'slackFailed'> {
  entries: Entry[];
  /** The repositories that this pass did not take. */
  outside: Repository[];
  /** What became of the last page's items, by `itemKey`, where that was read. */
  fates: Map<string, IssueSummary>;
}

const MAX_TITLE = 80;
const MAX_DETAIL = 400;
const KEPT_UNTIL_UPDATED = 7 * DAY;

/** For readers who may not see its repository: its address, and our own words. */
export function withheld<E extends Entry>(entry: E, operators: string[]): E {
  const { section, rule, detail = '', whom } = entry;
  return {
    ...entry,
    isPrivate: false,
    title: undefined,
    url: undefined,
    lane: undefined,
    detail: section === 'merged' ? undefined : withheldReason(rule, detail),
    whom: whom && operators,
  };
}

/** The last page's entries that only a read can settle: they have left the list of what is open, or were named once. */
export function toFollowUp(seen: Sighting, earlier: PageRecord | undefined): PageEntry[] {
  const fresh = new Set(seen.entries.map(itemKey));
  const isUnseen = unseenIn(seen);
  const hasLeft = (entry: PageEntry): boolean =>
    entry.kind === 'pull-request' &&
    entry.section !== 'merged' &&
    !fresh.has(itemKey(entry)) &&
    !isUnseen(entry);
  return (earlier?.entries ?? []).filter((entry) => entry.untilUpdated ?? hasLeft(entry));
}

export function contentOf(seen: Sighting, earlier: PageRecord | undefined): PageContent {
  const { entries: given, outside, fates, ...about } = seen;
  const before = new Map(earlier?.entries.map((entry) => [itemKey(entry), entry]));
  const isUnseen = unseenIn(seen);

  const fresh = given.map((entry) => continued(entry, before.get(itemKey(entry))));
  const kept = [...before.values()].flatMap((entry): PageEntry[] => {
    const fate = fates.get(itemKey(entry));
    if (fate?.state === 'merged') return [mergedEntry(entry, fate)];
    if (entry.untilUpdated) return fate && fate.updatedAt > entry.since ? [] : [entry];
    return entry.section === 'merged' || isUnseen(entry) ? [entry] : [];
  });
  const entries = new Map<string, PageEntry>();
  for (const entry of [...fresh, ...kept]) {
    const first = entries.get(itemKey(entry));
    // An item is listed once. What the inbox left to a person outranks a wait for anything else.
    if (!first || (entry.untilUpdated && !['needs-you', 'merged'].includes(first.section)))
      entries.set(itemKey(entry), entry);
  }

  const stillUnknown = earlier?.unknown.filter((name) => outside.includes(name.replace(/#\d+$/, ''))) ?? [];
  return {
    ...about,
    entries: [...entries.values()].sort(inPageOrder),
    rest: earlier?.rest.filter(isUnseen) ?? [],
    unknown: [...new Set([...seen.unknown, ...stillUnknown])].sort(),
    slackFailed: earlier?.slackFailed,
  };
}

function unseenIn({ outside, unknown }: Pick<Sighting, 'outside' | 'unknown'>) {
  const names = new Set([...outside, ...unknown].map((name) => name.toLowerCase()));
  return ({ repository, number }: { repository: Repository; number?: number }): boolean =>
    [repository, `${ownerAndRepo(repository).owner}/*`, `${repository}#${number ?? ''}`].some((name) =>
      names.has(name.toLowerCase()),
    );
}

/** An entry in the page's form, with what it keeps of the item's earlier one. */
function continued({ isUnread, ...entry }: Entry, earlier: PageEntry | undefined): PageEntry {
  if (isUnread && earlier) return earlier;
  const occasion = shortDigest([entry.section, entry.todo, entry.occasion].join('\n'));
  const own = { ...entry, occasion, title: brief(entry.title, MAX_TITLE), told: earlier?.told };
  if (entry.section === 'merged' && earlier?.lane?.apply === false) own.lane ??= earlier.lane;
  if (!earlier?.byStep || earlier.occasion !== occasion || entry.byStep)
    return { ...own, detail: brief(entry.detail, MAX_DETAIL) };
  const { rule, url, since, byStep, detail = brief(entry.detail, MAX_DETAIL) } = earlier;
  return { ...own, rule, url, since, byStep, detail };
}

/** Redacted before the cut, as half a secret is not shaped like one. */
function brief(text: string | undefined, most: number): string | undefined {
  return text ? cut(redact(oneLine(text)), most) : undefined;
}

function mergedEntry({ repository, number, kind, rule, lane }: PageEntry, fate: IssueSummary): PageEntry {
  const { title, isPrivate, closedAt, updatedAt } = fate;
  const since = closedAt ?? updatedAt;
  return continued(
    { repository, number, kind, rule, lane, title, isPrivate, section: 'merged', since },
    undefined,
  );
}

function inPageOrder(a: PageEntry, b: PageEntry): number {
  return (
    SECTIONS.indexOf(a.section) - SECTIONS.indexOf(b.section) ||
    (a.rank ?? 0) - (b.rank ?? 0) ||
    (a.section === 'merged' ? b.since - a.since : a.since - b.since) ||
    byItem(a, b)
  );
}

/** Growing old is no reason for an edit, so these leave only with one that is made anyway. */
export function withoutExpired(content: PageContent, now: Instant): PageContent {
  const hasExpired = ({ section, since, untilUpdated }: PageEntry): boolean =>
    section === 'merged' ? now - since > DAY : untilUpdated === true && now - since > KEPT_UNTIL_UPDATED;
  return { ...content, entries: content.entries.filter((entry) => !hasExpired(entry)) };
}

/** With all that moves by time alone as the last page had it: the date, the spend, and the figures of a limit. */
export function asAt(earlier: PageRecord, content: PageContent): PageContent {
  const before = new Map(earlier.entries.map((entry) => [itemKey(entry), entry]));
  const entries = content.entries.map((entry) => {
    const was = before.get(itemKey(entry));
    return entry.section === 'up-next' && was?.rule === entry.rule ? { ...entry, detail: was.detail } : entry;
  });
  return {
    ...content,
    entries,
    at: earlier.at,
    run: earlier.run,
    spend: content.spend && (earlier.spend ?? content.spend),
  };
}
