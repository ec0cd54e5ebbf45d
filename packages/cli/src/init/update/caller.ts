/**
 * Makes in a user's caller the changes that its template has had since the release. What the template did not change
 * is the user's, whatever it now says.
 */
import { isDeepStrictEqual } from 'node:util';
import { listed } from '@agent-board/core/text/line';
import { parse, parseDocument, Scalar } from 'yaml';
import { copyMember, removeMember, type Path } from './yaml-edit.js';

/** One template, as it was released and as it is. Its one job has its name. */
export interface Versions {
  name: string;
  released: string;
  current: string;
}

export type Renewal = { text: string; notes: string[] } | { refused: string };

/** A key or an entry of a list that came, went, or has another value. */
interface Change {
  path: Path;
  isEntry?: boolean;
  was?: unknown;
  now?: unknown;
}

/** `path` is where the change goes in the caller, whose job may have another name. */
interface Edit extends Change {
  from: Path;
}

/** The released templates named the operator here. */
const LOGIN = 'YOUR-LOGIN';

/** The jobs of a workflow that are this template's. */
export function jobsOf(workflow: unknown, { name, current }: Versions): string[] {
  const template: unknown = parse(current);
  const fileCalled = (job: unknown): string | undefined =>
    /\/agent-board\/\.github\/workflows\/([^@]+)@/i.exec(String(at(job, ['uses'])))?.[1];
  const called = fileCalled(at(template, ['jobs', name]));
  const jobs = Object.entries(mapOf(at(workflow, ['jobs'])) ?? {});
  // The relay calls nothing. The poll knows it by the workflow's name.
  const isOurs = ([id, job]: [string, unknown]): boolean =>
    called
      ? fileCalled(job) === called
      : at(workflow, ['name']) === at(template, ['name']) && (id === name || jobs.length === 1);
  return jobs.filter(isOurs).map(([id]) => id);
}

export function renew(original: string, versions: Versions): Renewal {
  const workflow = valueOf(original);
  const template: unknown = parse(versions.current);
  const jobs = jobsOf(workflow, versions);
  const edits = changes(parse(versions.released), template, [])
    .flatMap((change) => placed(change, jobs))
    .filter((edit) => isDue(edit, workflow));

  const refusal = refusalOfTriggers(edits, workflow, jobs);
  if (refusal) return { refused: refusal };

  // A workflow that is passed an input or a secret which it does not declare fails to start.
  const uses = at(template, ['jobs', versions.name, 'uses']);
  const isHeld = ({ path, now }: Edit): boolean =>
    now !== undefined &&
    ['with', 'secrets'].includes(path[2] ?? '') &&
    at(workflow, [...path.slice(0, 2), 'uses']) !== uses;

  let text = original;
  for (const edit of edits.filter((one) => !isHeld(one))) {
    const made = make(text, edit, versions.current);
    if ('refused' in made) return made;
    text = made.text;
  }
  const held = new Set(edits.filter(isHeld).map(({ path, now }) => `${path.at(-1)}: ${String(now)}`));
  const note = `It does not call ${String(uses)}, and the version that it calls may not take these. Once that is as new as this command, add: ${listed([...held])}`;
  return { text, notes: held.size > 0 ? [note] : [] };
}

function changes(was: unknown, now: unknown, path: Path): Change[] {
  if (isDeepStrictEqual(was, now)) return [];
  if (Array.isArray(was) && Array.isArray(now)) {
    const only = (one: unknown[], other: unknown[]): string[] =>
      one.filter((entry) => !other.includes(entry)).map(String);
    return [
      ...only(now, was).map((entry) => ({ path: [...path, entry], isEntry: true, now: entry })),
      ...only(was, now).map((entry) => ({ path: [...path, entry], isEntry: true, was: entry })),
    ];
  }
  const [before, after] = [mapOf(was), mapOf(now)];
  if (!before || !after) return [{ path, was, now }];
  return Object.keys({ ...after, ...before }).flatMap((key) =>
    changes(before[key], after[key], [...path, key]),
  );
}

function placed(change: Change, jobs: string[]): Edit[] {
  const { path } = change;
  const paths = path[0] === 'jobs' ? jobs.map((job) => ['jobs', job, ...path.slice(2)]) : [path];
  return paths.map((own) => ({ ...change, path: own, from: path }));
}

/** What the user took out stays out, as under `secrets: inherit`, and what they wrote themselves stays in. */
function isDue({ path, isEntry, was, now }: Edit, workflow: unknown): boolean {
  const parent = at(workflow, path.slice(0, -1));
  if (isEntry) return Boolean(parent) && [parent].flat().includes(was ?? now) === (now === undefined);
  if (!mapOf(parent)) return path[0] === 'on' && path.length === 2;
  const own = at(workflow, path);
  if (was === undefined) return own === undefined;
  if (now === undefined) return isDeepStrictEqual(own, was);
  if (path.at(-1) === 'if') return !squeezed(own).includes(squeezed(now));
  return isDeepStrictEqual(own, was);
}

function refusalOfTriggers(edits: Edit[], workflow: unknown, ours: string[]): string | undefined {
  const triggers = [
    ...new Set(
      edits.flatMap(({ path, now }) => (path[0] === 'on' && now !== undefined ? (path[1] ?? []) : [])),
    ),
  ];
  const others = Object.entries(mapOf(at(workflow, ['jobs'])) ?? {}).flatMap(([id, job]) =>
    ours.includes(id) || at(job, ['needs']) ? [] : `"${id}"`,
  );
  // A further choice of a dispatch starts nothing by itself.
  const waking = triggers.filter((trigger) => trigger !== 'workflow_dispatch');
  if (waking.length === 0 || others.length === 0) return undefined;
  return `the new events of ${listed(waking)} would also start ${listed(others)}. Move that to a workflow of its own.`;
}

function make(text: string, edit: Edit, template: string): { text: string } | { refused: string } {
  const { path, from, now } = edit;
  const workflow = valueOf(text);
  const isCondition = path.at(-1) === 'if' && now !== undefined;
  const value = isCondition ? condition(at(workflow, path), edit) : now;
  if (isCondition && value === undefined) {
    return {
      refused: `the "if" of the job "${path[1]}" is your own, and would meet new events. Take it out and run this again, and then put your own terms around the new one.`,
    };
  }
  const source = value === now ? template : withBlock(template, from, String(value));
  const edited = now === undefined ? removeMember(text, path) : copyMember(text, path, source, from);
  if (isAsMeant(edited, workflow, { ...edit, now: value })) return { text: edited };
  const form = edit.isEntry ? 'a list in brackets' : 'one key a line';
  const place = path.slice(0, -1).join('.');
  return {
    refused: `"${path.at(-1)}" cannot be changed in "${place}" as that is written. Write it as ${form}, with no anchor.`,
  };
}

/** The new condition, within whatever the user put around the released one. Nothing if they changed that itself. */
function condition(own: unknown, { was, now }: Edit): unknown {
  if (own === undefined) return now;
  const escaped = squeezed(was).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const released = new RegExp(escaped.replace(LOGIN, '[\\w-]+').replaceAll(' ', '\\s+'));
  const bare = String(own)
    .replace(/^\s*\$\{\{(.*)\}\}\s*$/s, '$1')
    .trim();
  const [found] = released.exec(bare) ?? [];
  if (!found) return undefined;
  return found === bare ? now : `${bare.replace(found, () => `(${String(now).trim()})`)}\n`;
}

function withBlock(template: string, path: Path, value: string): string {
  const document = parseDocument(template);
  document.setIn(path, Object.assign(new Scalar(value), { type: Scalar.BLOCK_LITERAL }));
  return document.toString({ lineWidth: 0 });
}

/** An edit of text can miss, so the result is read back: it must differ by this one change, and no other. */
function isAsMeant(text: string, before: unknown, { path, isEntry, now }: Edit): boolean {
  if (parseDocument(text).errors.length > 0) return false;
  const after = valueOf(text);
  const [change, ...others] = changes(before, after, []);
  return (
    others.length === 0 &&
    isDeepStrictEqual([change?.path, change?.isEntry], [path, isEntry]) &&
    (isDeepStrictEqual(change?.now, now) ||
      (typeof now === 'string' && squeezed(change?.now) === squeezed(now)))
  );
}

export function valueOf(text: string): unknown {
  return parse(text, { logLevel: 'error' });
}

function at(value: unknown, path: Path): unknown {
  return path.reduce((parent, key) => mapOf(parent)?.[key], value);
}

function mapOf(value: unknown): Record<string, unknown> | undefined {
  const isMap = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isMap ? (value as Record<string, unknown>) : undefined;
}

function squeezed(expression: unknown): string {
  return String(expression).replace(/\s+/g, ' ').trim();
}
