/** What the agent meant to hand on, whatever state it left git in. Nothing in the checkout is changed. */
import { messageOf } from '@agent-board/core/model/mistake';
import type { Baseline } from '../store/baseline.js';
import type { Checkout } from './checkout.js';
import { faultIn, ownRange, tellingSecrets, withoutRunnerFiles } from './commits.js';
import { workElsewhere } from './elsewhere.js';
import { chooseLeftovers, commitLeftovers, commitTree } from './leftovers.js';
import { gitPath, named, readable, type GitPath } from './paths.js';
import { commitLeftBehind, movesOf, positionOf, stashesOf, type Position } from './position.js';
import { agentsFiles, type Uncommitted } from './uncommitted.js';

/** How far back a sound commit is looked for. A cancelled job has only seconds. */
const MAX_STEPS_BACK = 10;

/** Each text is a sentence, for the agent and for people alike. */
export interface Changes {
  /** The commit to hand on. It may be one that the runner made, and then no branch has it. */
  head?: string;
  uncommitted: GitPath[];
  /** Git is in a state that no finished work leaves. */
  unfinished?: string;
  /** Parts of the work that cannot be handed on. */
  faults: string[];
  /** What the agent should have tidied up, and what the runner did about it. */
  leftovers: string[];
}

/** The changes, with what they mean for the gates. */
export interface Work extends Changes {
  changedGateScripts: string[];
  /** What a reviewer should know, and the agent need not mend. */
  remarks: string[];
}

export interface Origin {
  start: string | undefined;
  baseline: Baseline;
  secrets: string[];
}

export function collectChanges(checkout: Checkout, origin: Origin): Changes {
  const { start, baseline } = origin;
  const found = agentsFiles(checkout, baseline.files);
  const files = found?.filter((file) => !lagsBehind(checkout, file, start)) ?? [];
  const position = positionAmong(checkout, files, origin);
  const changes: Changes = {
    head: position.head,
    uncommitted: files.map(({ path }) => path),
    faults: found ? [] : ['"git status" fails, so nothing uncommitted is handed on.'],
    leftovers: [],
  };
  if (position.unfinished) {
    changes.unfinished = `The agent stopped ${position.unfinished}, so only its commits from before that are handed on.`;
  } else if (found) {
    try {
      addUncommitted(checkout, changes, position, files, origin);
    } catch (thrown) {
      changes.faults.push(`What the agent left uncommitted could not be committed: ${messageOf(thrown)}`);
    }
  }
  const leftAside = changes.head === start ? changes.faults : changes.leftovers;
  if (hasStashed(checkout, baseline))
    leftAside.push('The agent left changes in a stash, which is not handed on.');
  const places =
    start && changes.head && baseline.places
      ? workElsewhere(checkout, baseline.places, changes.head, start)
      : [];
  if (places.length > 0) {
    leftAside.push(
      `The agent left work in another worktree or branch, which is not handed on: ${named(places.map(gitPath))}.`,
    );
  }
  const head =
    changes.head && changes.head !== start ? withoutRunnerFiles(checkout, changes.head, start) : changes.head;
  return withoutFaultyCommits(checkout, { ...changes, head }, start);
}

/** For a checkout that keeps its commits, as on a workstation: only what the agent should tidy up. */
export function describeChanges(checkout: Checkout, baseline: Baseline): Changes {
  const files = agentsFiles(checkout, baseline.files) ?? [];
  const { head, unfinished } = positionOf(checkout, files);
  const uncommitted = files.map(({ path }) => path);
  return {
    head,
    uncommitted,
    unfinished: unfinished && `The agent stopped ${unfinished}.`,
    faults: [],
    leftovers: files.length > 0 && !unfinished ? [`The agent left ${named(uncommitted)} uncommitted.`] : [],
  };
}

function positionAmong(checkout: Checkout, files: Uncommitted[], { start, baseline }: Origin): Position {
  const position = positionOf(checkout, files);
  if (position.unfinished || position.resolved || !start) return position;

  const moves = movesOf(checkout).slice(baseline.moves ?? Infinity);
  const onlyLooked = moves.length > 0 && moves.every(({ action }) => action.startsWith('checkout:'));
  if (onlyLooked && files.length === 0) return { head: start };
  const behind = commitLeftBehind(checkout, moves, start);
  const beganAgain = position.head === start && files.length > 0;
  if (!behind || beganAgain) return position;
  return {
    head: behind,
    unfinished: `with a commit checked out that lacks its own (${behind.slice(0, 12)})`,
  };
}

function addUncommitted(
  checkout: Checkout,
  changes: Changes,
  { head, resolved }: Position,
  files: Uncommitted[],
  { start, secrets }: Origin,
): void {
  if (resolved && head) {
    const parents = [head, ...resolved.otherParents];
    changes.head = commitTree(checkout, checkout.git(['write-tree']), parents, resolved.message);
    changes.leftovers.push(`The agent did not commit its ${resolved.name}, so the runner does.`);
  }
  const loose = resolved ? files.filter(({ state }) => state !== 'staged') : files;
  const commits = changes.head && changes.head !== start ? ownRange(changes.head, start) : undefined;
  const { chosen, omissions } =
    loose.length > 0
      ? chooseLeftovers(checkout, loose, commits, tellingSecrets(secrets))
      : { chosen: [], omissions: [] };

  changes.head = commitLeftovers(checkout, changes.head, chosen);
  if (chosen.length > 0) {
    const paths = named([...new Set(chosen.map(({ path }) => path))]);
    changes.leftovers.push(`The agent left ${paths} uncommitted, so the runner commits that.`);
  }
  for (const { cause, paths, matters } of omissions) {
    (matters ? changes.faults : changes.leftovers).push(
      `Uncommitted and not handed on (${cause}): ${named(paths)}.`,
    );
  }
}

/** A merge or a rebase moves the link to a submodule and leaves its folder where it was. That is no change to undo. */
function lagsBehind(
  checkout: Checkout,
  { path, submodule }: Uncommitted,
  start: string | undefined,
): boolean {
  if (!start || !submodule?.moved || submodule.dirty) return false;
  return checkout.inner(path)?.head() === checkout.ask(['rev-parse', `${start}:${readable(path)}`]);
}

/** To stash what an earlier step changed, as a rebase demands, leaves nothing of the agent's behind. */
function hasStashed(checkout: Checkout, { stashes, files }: Baseline): boolean {
  const listing = ['stash', 'show', '-z', '--name-only', '--include-untracked'];
  return stashesOf(checkout)
    .filter((stash) => stashes && !stashes.includes(stash))
    .some((stash) => checkout.records([...listing, stash]).some((path) => !files.has(path)));
}

/** Goes back to the last commit that is sound and only adds to the start. Half a rewrite would lose commits. */
function withoutFaultyCommits(checkout: Checkout, changes: Changes, start: string | undefined): Changes {
  const { head, faults } = changes;
  const fault = head && head !== start ? faultIn(checkout, head, start) : undefined;
  if (!head || !fault) return changes;
  const walk = ['rev-list', '--first-parent', '--skip=1', `--max-count=${MAX_STEPS_BACK}`];
  const sound = checkout
    .lines([...walk, ...ownRange(head, start)])
    .find((commit) => (!start || checkout.isAncestor(start, commit)) && !faultIn(checkout, commit, start));
  const rest = sound ? 'only those before that are' : 'none is';
  return {
    ...changes,
    head: sound ?? start,
    faults: [`The commits ${fault}, so ${rest} handed on.`, ...faults],
  };
}
