import { itemKey, type Item } from '../../model/item.js';
import { isFinished } from '../../model/run.js';
import type { BacklogRun } from './listing.js';
import type { Turn } from './rules/facts.js';

/**
 * Counts what `maxRuns` and `maxOpen` bound. Within a pass nothing leaves the count: a run that ends meanwhile may
 * have opened a pull request that the listing lacks.
 */
export class Room {
  private readonly running = new Set<string>();
  private readonly open = new Map<string, Set<string>>();
  private readonly seen: Set<number>;
  private newestRun = 0;

  /** The runs must have been listed before the issues. */
  constructor(runs: readonly BacklogRun[]) {
    this.seen = new Set(runs.filter(({ run }) => isFinished(run)).map(({ run }) => run.id));
    this.addRuns(runs);
  }

  /** From a newer list. */
  addRuns(runs: readonly BacklogRun[]): void {
    for (const { kind, run, item } of runs) {
      if (kind === 'plan') continue;
      if (!isFinished(run)) this.addRun(item);
      else if (!this.seen.has(run.id)) this.addPullRequest(item);
      this.newestRun = Math.max(this.newestRun, run.id);
    }
  }

  addRun(issue: Item): void {
    this.running.add(itemKey(issue));
    this.addPullRequest(issue);
  }

  /** A run and the pull request that it opens count as one. */
  addPullRequest(issue: Item): void {
    const repository = issue.repository.toLowerCase();
    this.open.set(repository, (this.open.get(repository) ?? new Set<string>()).add(itemKey(issue)));
  }

  /** Whether it has a run or a pull request. */
  holds(issue: Item): boolean {
    return this.open.get(issue.repository.toLowerCase())?.has(itemKey(issue)) ?? false;
  }

  usedBesides(issue: Item): Pick<Turn, 'runsInFlight' | 'counted'> {
    const open = [...(this.open.get(issue.repository.toLowerCase()) ?? [])];
    return {
      runsInFlight: this.running.size - Number(this.running.has(itemKey(issue))),
      counted: { issues: open.filter((key) => key !== itemKey(issue)), run: this.newestRun },
    };
  }
}
