/** `init --update`: finds the callers among the workflows, and brings them all up to date, or none. */
import { isUtf8 } from 'node:buffer';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import { decodeText } from '@agent-board/core/text/decode';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { findRoot } from '../../environment.js';
import { RELEASED } from '../generated/released.js';
import { TEMPLATES } from '../generated/templates.js';
import { workflowsIn } from '../survey.js';
import { jobsOf, renew, type Versions } from './caller.js';
import { parsed } from './changes.js';

export interface UpdateReport {
  root: string;
  /** `difference` is a unified diff, and empty for a file that was up to date. */
  files: { path: string; state: 'updated' | 'current'; difference: string }[];
  warnings: string[];
}

interface Caller {
  path: string;
  templates: string[];
  /** With line feeds, and no byte-order mark. */
  before: string;
  after: string;
  /** `after`, as this file is saved. */
  saved: string;
  notes: string[];
}

const VERSIONS: Versions[] = (Object.keys(RELEASED) as (keyof typeof RELEASED)[]).map((name) => ({
  name,
  released: RELEASED[name],
  current: TEMPLATES[name],
}));

export function update(root = findRoot()): UpdateReport {
  const callers: Caller[] = [];
  const refusals: string[] = [];
  for (const path of workflowsIn(root)) {
    try {
      const caller = renewed(path, readFileSync(join(root, path)));
      if (caller) callers.push(caller);
    } catch (thrown) {
      refusals.push(`${path} cannot be updated: ${messageOf(thrown).replace(/:?\n.*/s, '.')}`);
    }
  }
  // The poll's caller must know what the relay does, so one is never updated without the other.
  if (refusals.length > 0) throw new Mistake([...refusals, 'Nothing was written.'].join('\n'));
  const found = callers.flatMap(({ templates }) => templates);
  if (found.length === 0 || (found.includes('relay') && !found.includes('poll') && !found.includes('wake'))) {
    throw new Mistake(
      `No workflow in ${root} calls agent-board's poll.yml or wake.yml, so there is nothing to update. "agent-board init" writes one.`,
    );
  }

  // The relay goes last, so that a failed write leaves callers that work together.
  const isRelay = ({ templates }: Caller): number => Number(templates.includes('relay'));
  for (const caller of [...callers].sort((a, b) => isRelay(a) - isRelay(b))) save(root, caller);
  return {
    root,
    files: callers.map(fileReport),
    warnings: callers.flatMap(({ path, notes }) => notes.map((note) => `${path}: ${note}`)),
  };
}

/** Nothing for a workflow that is no caller. */
function renewed(path: string, bytes: Buffer): Caller | undefined {
  const text = decodeText(bytes);
  if (!/agent-board(\/\.github\/workflows\/| relay)/i.test(text)) return undefined;
  const before = text.replace(/\r\n?/g, '\n');
  const workflow = parsed(before);
  const templates = VERSIONS.filter((versions) => jobsOf(workflow, versions).length > 0);
  if (templates.length === 0) return undefined;

  let after = before;
  const notes: string[] = [];
  for (const versions of templates) {
    const renewal = renew(after, versions);
    if ('refused' in renewal) throw new Mistake(renewal.refused);
    after = renewal.text;
    notes.push(...renewal.notes);
  }
  if (after !== before && (!isUtf8(bytes) || bytes.includes(0)))
    throw new Mistake('it is not UTF-8 text. Save it as UTF-8.');

  const mark = bytes.toString().startsWith('\ufeff') ? '\ufeff' : '';
  const saved = mark + (text.includes('\r\n') ? after.replaceAll('\n', '\r\n') : after);
  return { path, templates: templates.map(({ name }) => name), before, after, saved, notes };
}

function save(root: string, { path, before, after, saved }: Caller): void {
  try {
    if (after !== before) writeFileSync(join(root, path), saved);
  } catch (thrown) {
    throw new Mistake(`${path} cannot be written: ${messageOf(thrown)}. Mend that, and run this again.`);
  }
}

function fileReport({ path, before, after }: Caller): UpdateReport['files'][number] {
  if (after === before) return { path, state: 'current', difference: '' };
  const options = { context: 2, headerOptions: FILE_HEADERS_ONLY };
  const difference = createTwoFilesPatch(
    `a/${path}`,
    `b/${path}`,
    before,
    after,
    undefined,
    undefined,
    options,
  );
  return { path, state: 'updated', difference };
}
