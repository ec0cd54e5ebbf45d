/**
 * Makes in a user's caller the changes that its template has had since the release. What the template did not change
 * is the user's, whatever it now says.
 */
import { isDeepStrictEqual } from 'node:util';
import { listed } from '@agent-board/core/text/line';
import { parseDocument, Scalar } from 'yaml';
import { at, changes, mapOf, parsed, squeezed, type Change, type Path } from './changes.js';
import { copyMember, removeMember } from './yaml-edit.js';

/** One template, as it was released and as it is. Its one job has its name. */
export interface Versions {
  name: string;
  released: string;
  current: string;
}

export type Renewal = { text: string; notes: string[] } | { refused: string };

/** A change at its place in the caller, whose job may have another name. */
interface Edit extends Change {
  /** Its place in the template. */
  from: Path;
  /** The user has changed the same value in another way. */
  isConflict?: boolean;
}

/** The jobs of a workflow that are this template's. */
export function jobsOf(workflow: unknown, { name, current }: Versions): string[] {
  const template = parsed(current);
  const fileCalled = (job: unknown): string | undefined =>
    /\/agent-board\/\.github\/workflows\/([^@]+)@/i.exec(squeezed(at(job, 'uses')))?.[1];
  const called = fileCalled(at(template, 'jobs', name));
  const jobs = jobsIn(workflow);
  // The relay calls nothing. The poll knows it by the workflow's name.
  const isOurs = ([id, job]: [string, unknown]): boolean =>
    called
      ? fileCalled(job) === called
      : at(workflow, 'name') === at(template, 'name') && (id === name || jobs.length === 1);
  return jobs.filter(isOurs).map(([id]) => id);
}

export function renew(original: string, versions: Versions): Renewal {
  const workflow = parsed(original);
  const template = parsed(versions.current);
  const jobs = jobsOf(workflow, versions);
  const due = changes(parsed(versions.released), template)
    .flatMap((change) => placed(change, jobs))
    .flatMap((edit) => dueOf(edit, workflow));

  // A workflow that is passed an input or a secret which it does not declare fails to start.
  const uses = at(template, 'jobs', versions.name, 'uses');
  const held = due.filter(
    ({ path, now }) =>
      isPassed(path) && now !== undefined && at(workflow, ...path.slice(0, 2), 'uses') !== uses,
  );
  const conflicts = due.filter(({ isConflict }) => isConflict);
  const edits = due.filter((edit) => !held.includes(edit) && !conflicts.includes(edit));

  // The other changes count on the new value. Once they are all there, the user's own was written for them.
  const own = listed(conflicts.map(({ path }) => `"${path.join('.')}"`));
  if (own && edits.length > 0) {
    return {
      refused: `both you and this release have changed ${own}. Take yours out, run this again, and make your change to the new one.`,
    };
  }
  const refused = refusalOfEvents(edits, workflow, jobs);
  if (refused) return { refused };

  let text = original;
  for (const edit of edits) {
    const edited = make(text, edit, versions.current);
    if (!isAsMeant(text, edited, edit)) return { refused: unwritable(edit) };
    text = edited;
  }
  const lines = listed([...new Set(held.map(({ path, now }) => `"${path.at(-1)}: ${squeezed(now)}"`))]);
  const hasOwnTerms = edits.some(({ from, now }) => from.at(-1) === 'if' && now !== at(template, ...from));
  const notes = [
    versions.name === 'relay' &&
      hasOwnTerms &&
      'your own terms in its "if" are kept, but "run-name" now decides what wakes the poll. Move them there.',
    own && `your own ${own} is kept. To get this release's, take yours out and run this again.`,
    lines &&
      `it does not call ${squeezed(uses)}. Once what it calls is as new as this command, pass it ${lines}.`,
  ];
  return { text, notes: notes.filter((note): note is string => Boolean(note)) };
}

function jobsIn(workflow: unknown): [string, unknown][] {
  return Object.entries(mapOf(at(workflow, 'jobs')) ?? {});
}

function placed(change: Change, jobs: string[]): Edit[] {
  const { path } = change;
  const paths = path[0] === 'jobs' ? jobs.map((job) => ['jobs', job, ...path.slice(2)]) : [path];
  return paths.map((own) => ({ ...change, path: own, from: path }));
}

function isPassed([top, , key]: Path): boolean {
  return top === 'jobs' && (key === 'with' || key === 'secrets');
}

/** What is left to do of a change, in a caller that the user may have edited. */
function dueOf(edit: Edit, workflow: unknown): Edit[] {
  const { path, isEntry, was, now } = edit;
  const parent = at(workflow, ...path.slice(0, -1));
  const own = at(workflow, ...path);
  const isEvent = path[0] === 'on';

  // What the user took out stays out, as under `secrets: inherit`.
  if (isEntry) {
    const isThere = [parent].flat().includes(was ?? now);
    return parent && isThere === (now === undefined) ? [edit] : [];
  }
  if (!mapOf(parent)) return isEvent && path.length === 2 ? [edit] : [];
  if (isDeepStrictEqual(own, now)) return [];
  if (isDeepStrictEqual(own, was)) return [edit];
  if (now === undefined || isPassed(path) || path[1] === 'schedule') return [];
  if (own === undefined) return [edit];
  // An event that the user had already gains the types that it lacks.
  if (isEvent) {
    const lacking = changes(own, now, path).filter((change) => change.isEntry && change.now);
    return lacking.map((change) => ({ ...change, from: change.path }));
  }
  if (squeezed(own).includes(squeezed(now))) return [];
  const merged = path.at(-1) === 'if' ? condition(own, edit) : undefined;
  return [merged ? { ...edit, now: merged } : { ...edit, isConflict: true }];
}

/** The new condition, within whatever the user put around the released one. Nothing if they changed that itself. */
function condition(own: unknown, { was, now }: Edit): unknown {
  const escaped = squeezed(was).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  // `init` put the operator in the place of YOUR-LOGIN.
  const released = new RegExp(escaped.replace('YOUR-LOGIN', '[\\w-]+').replaceAll(' ', '\\s+'));
  const bare = String(own)
    .replace(/^\s*\$\{\{(.*)\}\}\s*$/s, '$1')
    .trim();
  const [found] = released.exec(bare) ?? [];
  if (!found) return undefined;
  return found === bare ? now : `${bare.replace(found, () => `(${String(now).trim()})`)}\n`;
}

function refusalOfEvents(edits: Edit[], workflow: unknown, ours: string[]): string | undefined {
  // A further choice of a dispatch starts nothing by itself.
  const hasNewEvents = edits.some(
    ({ path: [top, event], now }) => top === 'on' && event !== 'workflow_dispatch' && now !== undefined,
  );
  const others = jobsIn(workflow).flatMap(([id, job]) =>
    ours.includes(id) || at(job, 'needs') ? [] : `"${id}"`,
  );
  if (!hasNewEvents || others.length === 0) return undefined;
  return `its new events would also start ${listed(others)}. Move that to a workflow of its own.`;
}

function make(text: string, { path, from, isEntry, now }: Edit, template: string): string {
  if (now === undefined) return removeMember(text, path);
  if (isEntry || isDeepStrictEqual(now, at(parsed(template), ...from)))
    return copyMember(text, path, template, from);
  const merged = parseDocument(template);
  merged.setIn(from, Object.assign(new Scalar(now), { type: Scalar.BLOCK_LITERAL }));
  return copyMember(text, path, merged.toString({ lineWidth: 0 }), from);
}

/** An edit of text can miss, so the result is read back: it must differ by this one change, and no other. */
function isAsMeant(before: string, after: string, { path, isEntry, now }: Edit): boolean {
  if (parseDocument(after).errors.length > 0) return false;
  const made = changes(parsed(before), parsed(after)).map((one) => [
    one.path,
    one.isEntry,
    squeezed(one.now),
  ]);
  return isDeepStrictEqual(made, [[path, isEntry, squeezed(now)]]);
}

function unwritable({ path, isEntry }: Edit): string {
  const form = isEntry ? 'as a list' : 'with one key a line';
  return `"${path.join('.')}" cannot be put into it as it is written. Write "${path.at(-2) ?? path[0]}" ${form}, and with no anchor.`;
}
