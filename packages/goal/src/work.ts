/** The agent's work as it stands, with all that a reader of the result should know about it. */
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '@agent-board/core/model/mistake';
import { gateScripts, type GateScripts } from './gate-scripts.js';
import { ownRange, writtenIn } from './git/commits.js';
import { collectChanges, describeChanges, type Changes, type Work } from './git/changes.js';
import { gitPath, named, readable } from './git/paths.js';
import type { Job } from './job.js';
import { EDITING_SWAPPED_FILES } from './rules/brief.js';
import { FILES } from './store/folder.js';

const NO_CHANGES: Changes = { uncommitted: [], faults: [], leftovers: [] };

export function inspectWork(job: Job): Work {
  const { checkout, state, baseline } = job;
  try {
    const changes = changesOf(job);
    const { head, uncommitted } = changes;
    const start = state.startCommit;
    const commits = checkout && head && head !== start ? writtenIn(checkout, ownRange(head, start)) : [];
    const written = new Set(commits.map(({ path }) => path));
    const changedGateScripts = changesToGates(job, new Set([...written, ...uncommitted]), head);
    const foreign = [...written].filter((path) => baseline.files.has(path));
    const remarks = [
      changedGateScripts.length > 0 &&
        `The agent changed what the gates run: ${named(changedGateScripts.map(gitPath))}.`,
      foreign.length > 0 &&
        `The commits include ${named(foreign)}, which an earlier step or a gate had changed.`,
    ];
    const faults = [...changes.faults, ...unappliedEdits(job)];
    return { ...changes, faults, changedGateScripts, remarks: remarks.filter((remark) => remark !== false) };
  } catch (thrown) {
    const faults = [`The agent's changes could not be read: ${messageOf(thrown)}`];
    return { ...NO_CHANGES, faults, changedGateScripts: [], remarks: [] };
  }
}

function changesOf({ checkout, state, baseline, run }: Job): Changes {
  if (!checkout) return NO_CHANGES;
  if (!run.handsOn) return describeChanges(checkout, baseline);
  return collectChanges(checkout, { start: state.startCommit, baseline, secrets: run.secrets });
}

export function readGateScripts({ settings, checkout }: Job): GateScripts {
  const folder = realpathSync(settings.workingDirectory);
  const root = checkout?.root ?? folder;
  const workspaces = (): string[] =>
    (checkout?.records(['ls-files', '-z']) ?? [])
      .filter((path) => path.endsWith('/package.json'))
      .map((path) => join(root, dirname(readable(path))));
  return gateScripts(settings.gates, folder, root, workspaces);
}

function unappliedEdits({ state: { unappliedEdits: paths } }: Job): string[] {
  if (paths.length === 0) return [];
  return [
    `The agent edited the base branch's version of ${named(paths)}, and the edit does not fit this branch's. ` +
      `It is kept in ${FILES.evidence}. ${EDITING_SWAPPED_FILES}`,
  ];
}

function changesToGates(job: Job, written: Set<string>, head: string | undefined): string[] {
  const { checkout, state, baseline } = job;
  const { gateScripts: before, startCommit } = state;
  if (!before) return [];
  const now = readGateScripts(job);
  return Object.keys({ ...before, ...now }).filter((key) => {
    if (before[key] === now[key]) return false;
    const file = key.replace(/#[^/]*$/, '');
    if (!checkout || written.has(gitPath(file))) return true;
    // The file is the same, and only the way to it has changed.
    if (!(key in before && key in now)) return false;
    const inCommit = (commit = ''): string | undefined => checkout.ask(['rev-parse', `${commit}:${file}`]);
    const cameFromBase = inCommit(startCommit) !== inCommit(head);
    return !cameFromBase && !baseline.files.has(gitPath(file));
  });
}
