import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, parse, relative } from 'node:path';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import type { Checkout } from './git/checkout.js';
import { Job } from './job.js';
import { rounded } from './rules/spend.js';
import { FILES, Folder } from './store/folder.js';

/** `goals/parser/goal.md` and `goals/parser.md` are both `parser`. */
export function goalName(goalFile: string): string {
  const { name } = parse(goalFile);
  const telling = name.toLowerCase() === 'goal' ? basename(dirname(goalFile)) : name;
  return telling.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/^-|-$/g, '') || 'goal';
}

/** Where an advisor works: in its worktree, as deep as the parent's working directory is in the repository. */
export function advisorFolder(parent: Folder, path: string): Folder {
  return new Folder(parent.path(join(FILES.advisors, path)));
}

/** A job for each advisor, in a worktree and on a branch of its own, with an equal share of the budget. */
export function advisorJobs(parent: Job): Job[] {
  const { checkout, settings } = parent;
  const { advisors, budgetUsd, workingDirectory } = settings;
  if (!checkout?.head()) {
    throw new Mistake(
      `Advisors work in git worktrees, and ${workingDirectory} is in no repository with a commit.`,
    );
  }
  const names = advisors.map(goalName);
  const twin = names.find((name, index) => names.indexOf(name) !== index);
  if (twin)
    throw new Mistake(`Two advisors would be named "${twin}". Give their goal files different names.`);

  const depth = relative(checkout.root, realpathSync(workingDirectory));
  parent.update({ advisors: names.map((name) => join(name, depth)) });
  const share = budgetUsd && rounded(budgetUsd / advisors.length);
  return advisors.map((goal) => {
    const name = goalName(goal);
    const branch = `advisor/${name}`;
    addWorktree(checkout, advisorFolder(parent.folder, name).workingDirectory, branch);
    const { workingDirectory } = advisorFolder(parent.folder, join(name, depth));
    mkdirSync(workingDirectory, { recursive: true });
    const own = { ...settings, advisors: [], goal, workingDirectory, budgetUsd: share };
    return new Job(own, parent.run, { name, branch });
  });
}

/** An advisor's worktree and branch outlive the run, and the next run takes them up. */
function addWorktree(checkout: Checkout, path: string, branch: string): void {
  if (existsSync(join(path, '.git'))) return;
  // Git still lists a worktree whose folder was deleted.
  checkout.ask(['worktree', 'remove', path]);
  const exists = checkout.ask(['rev-parse', '--verify', `refs/heads/${branch}`]) !== undefined;
  try {
    checkout.git(['worktree', 'add', ...(exists ? [path, branch] : ['-b', branch, path])]);
  } catch (thrown) {
    throw new Mistake(`The branch ${branch} could not be given a worktree. ${messageOf(thrown)}`);
  }
}
