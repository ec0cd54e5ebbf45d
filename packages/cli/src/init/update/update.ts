/** `init --update`: finds the callers among the workflows, and writes each that can be brought up to date. */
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
import { jobsOf, renew, valueOf, type Versions } from './caller.js';

export type Updated = { path: string } & (
  { state: 'updated' | 'current'; difference: string; notes: string[] } | { state: 'refused'; reason: string }
);

export interface UpdateReport {
  root: string;
  files: Updated[];
}

const VERSIONS: Versions[] = (Object.keys(RELEASED) as (keyof typeof RELEASED)[]).map((name) => ({
  name,
  released: RELEASED[name],
  current: TEMPLATES[name],
}));

export function update(root = findRoot()): UpdateReport {
  const files = workflowsIn(root).flatMap((path): Updated | [] => {
    try {
      return updateFile(root, path) ?? [];
    } catch (thrown) {
      return { path, state: 'refused', reason: `${messageOf(thrown).replace(/[:.]?(\n.*)?$/s, '')}.` };
    }
  });
  if (files.length === 0)
    throw new Mistake(`No workflow in ${root} calls agent-board. "agent-board init" writes them.`);
  return { root, files };
}

/** Nothing for a workflow that is no caller. */
function updateFile(root: string, path: string): Updated | undefined {
  const bytes = readFileSync(join(root, path));
  const saved = decodeText(bytes);
  if (!/agent-board(\/\.github\/workflows\/| relay)/i.test(saved)) return undefined;
  const before = saved.replaceAll('\r\n', '\n');
  const workflow = valueOf(before);
  const templates = VERSIONS.filter((versions) => jobsOf(workflow, versions).length > 0);
  if (templates.length === 0) return undefined;

  let after = before;
  const notes: string[] = [];
  for (const versions of templates) {
    const renewal = renew(after, versions);
    if ('refused' in renewal) return { path, state: 'refused', reason: renewal.refused };
    after = renewal.text;
    notes.push(...renewal.notes);
  }
  if (after === before) return { path, state: 'current', difference: '', notes };
  if (!isUtf8(bytes) || bytes.includes(0))
    return { path, state: 'refused', reason: 'it is not UTF-8 text. Save it as UTF-8.' };

  const mark = bytes.toString().startsWith('\ufeff') ? '\ufeff' : '';
  writeFileSync(join(root, path), mark + (saved.includes('\r\n') ? after.replaceAll('\n', '\r\n') : after));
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
  return { path, state: 'updated', difference, notes };
}
