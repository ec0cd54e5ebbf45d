/** A status update's text: the agent's summary, what waits, the changes with the agent's notes, and the spend. */
import {
  inScope,
  ownerAndRepo,
  readItemRef,
  sameItem,
  sameRepository,
  type Item,
  type Repository,
} from '../../../model/item.js';
import type { Known } from '../../../model/known.js';
import type { Project } from '../../../model/project.js';
import { timestamp } from '../../../model/time.js';
import { plural } from '../../../text/line.js';
import { defuse, inline } from '../../../text/markdown.js';
import { inItemOrder, type Change, type Changes } from './update-changes.js';
import { itemLink, needsHumanLine, type Waiting } from './update-lines.js';

export const MAX_UPDATE_CHARACTERS = 4000;
/** Past this many lines, what landed is grouped by repository. */
const NESTS_ABOVE = 8;

export interface UpdateFacts {
  project: Project;
  /** The board's repositories that the update speaks of. */
  covered: Repository[];
  /** Private repositories, where the project is public. Nothing of theirs is shown. */
  hidden: Repository[];
  changes: Changes;
  /** Absent with neither a holds snapshot nor a backlog. */
  waiting?: Waiting;
  /** The line of the spend split. Absent where no setting counts dollars. */
  spend?: Known<string>;
}

interface ItemNote extends Item {
  text: string;
}

interface BodySection {
  heading: string;
  lines: { repository: Repository; text: string; noted: boolean }[];
  trimmed: number;
  /** A closing line that is never trimmed. */
  last?: string;
}

/** Nothing, if it does not fit with every list trimmed away. */
export function updateBody(
  words: { summary: string; notes: Record<string, string> },
  facts: UpdateFacts,
  { footer, serverUrl }: { footer: string; serverUrl: string },
): string | undefined {
  const { covered, hidden, changes, waiting, spend, project } = facts;
  const notes = Object.entries(words.notes).flatMap(([ref, text]): ItemNote[] => {
    const item = readItemRef(ref);
    if (!item || inScope(item.repository, hidden)) return [];
    return [{ ...item, text: withLinks(inline(text), covered, serverUrl) }];
  });
  // The snapshot reaches beyond the board, to repositories that are not known to be public.
  const mayName = ({ repository }: Item): boolean => !project.isPublic || inScope(repository, covered);
  const sections = sectionsOf(changes, notes, serverUrl);
  const opening = [
    withLinks(defuse(words.summary), covered, serverUrl),
    waiting && needsHumanLine(waiting, mayName, serverUrl),
    isQuiet(changes) && `No changes since ${timestamp(changes.since)}`,
  ];
  const closing = [spend?.known && spend.value, footer];

  for (;;) {
    const body = [...opening, ...sections.map(written), ...closing].filter(Boolean).join('\n\n');
    // A character is at most two code units, so a text that is far too long is never walked.
    if (body.length <= 2 * MAX_UPDATE_CHARACTERS && Array.from(body).length <= MAX_UPDATE_CHARACTERS)
      return body;
    if (!trimOneLine(sections)) return undefined;
  }
}

function isQuiet({ landed, routine, closed, opened, held }: Changes): boolean {
  return [landed, routine, closed, opened, held].every((list) => list.length === 0);
}

function sectionsOf(changes: Changes, notes: ItemNote[], serverUrl: string): BodySection[] {
  const { landed, closed, opened, held, routine } = changes;
  const link = (item: Item): string => itemLink(item, serverUrl);
  const lineOf = (change: Change): BodySection['lines'][number] => {
    const own = notes.filter((note) => sameItem(note, change)).map(({ text }) => `— ${text}`);
    const closes = change.closes?.length && `(closes ${change.closes.map(link).join(', ')})`;
    const parts = [link(change), inline(change.title), closes, change.released && '(released)', ...own];
    return { repository: change.repository, text: parts.filter(Boolean).join(' '), noted: own.length > 0 };
  };
  const section = (heading: string, listed: Change[]): BodySection => ({
    heading,
    lines: listed.map(lineOf),
    trimmed: 0,
  });

  const listed: Item[] = [...landed, ...closed, ...opened, ...held];
  const unlisted = notes.filter(
    (note) => ![...listed, ...notes.slice(0, notes.indexOf(note))].some((item) => sameItem(item, note)),
  );
  return [
    { ...section('Landed', landed), last: routineLine(routine) },
    section('Closed', closed),
    section('Opened', opened),
    section('Held', held),
    section(
      'Also',
      inItemOrder(unlisted).map((item) => ({ ...item, title: '' })),
    ),
  ];
}

function routineLine(routine: Item[]): string | undefined {
  if (routine.length === 0) return undefined;
  const repositories = new Set(routine.map(({ repository }) => repository));
  return `${plural(routine.length, 'dependency and bot pull request')} in ${[...repositories].join(', ')}`;
}

function written({ heading, lines, trimmed, last }: BodySection): string | undefined {
  const nests = heading === 'Landed' && lines.length > NESTS_ABOVE;
  const rows = lines.map(({ repository, text }, index) => {
    if (!nests) return `- ${text}`;
    return lines[index - 1]?.repository === repository ? `  - ${text}` : `- ${repository}\n  - ${text}`;
  });
  if (trimmed > 0) rows.push(`- +${trimmed} more`);
  if (last) rows.push(`- ${last}`);
  return rows.length > 0 ? [`**${heading}**`, ...rows].join('\n') : undefined;
}

/** From the longest section, the later of two. What the agent remarked on goes last. */
function trimOneLine(sections: BodySection[]): boolean {
  const longest = sections.reduce((a, b) => (b.lines.length >= a.lines.length ? b : a));
  if (longest.lines.length === 0) return false;
  const plain = longest.lines.findLastIndex(({ noted }) => !noted);
  longest.lines.splice(plain >= 0 ? plain : longest.lines.length - 1, 1);
  longest.trimmed += 1;
  return true;
}

/** A code span, a link or an address, all left as they are; or else `OWNER/REPO#N` or `REPO#N`. */
const REFERENCE =
  /`[^`\n]*`|\[[^[\]\n]*\]\([^()\s]*\)|https?:\/\/\S+|(?<![\w/.-])(?:([\w-]+)\/)?([\w.-]+)#([1-9]\d{0,9})\b/g;

/** Links each full reference, and each short one that exactly one of the `covered` repositories fits. */
export function withLinks(markdown: string, covered: readonly Repository[], serverUrl: string): string {
  return markdown.replace(REFERENCE, (text, owner?: string, name?: string, number?: string) => {
    if (!name) return text;
    const [repository, another] = owner
      ? [`${owner}/${name}`]
      : covered.filter((one) => sameRepository(ownerAndRepo(one).repo, name));
    return repository && !another ? itemLink({ repository, number: Number(number) }, serverUrl, text) : text;
  });
}
