import { sameRepository, type Repository } from '../../model/item.js';
import { ago, healthCheck, workflowUrl, type HealthFinding } from './check.js';

export const release = healthCheck({
  finds:
    'The wrapper does not pin the latest release. Or, with `releaseTrainWorkflow`, a release has been due for `releaseOverdueHours` and the train has not run.',
  hint: "Move the wrapper's pin to the latest release, or run the release train.",
  severity: 'fail',
  needs: { settings: '`releaseRepository`', areIn: ({ supervisor }) => supervisor.releaseRepository },
  reads: ['pins', 'overdueReleases'],
  judge({ pins, overdueReleases }, view) {
    const stale = pins
      .filter((pin) => pin.pinned !== pin.release.tag)
      .map(({ wrapper, url, release: latest }): HealthFinding => ({
        key: `${wrapper}/pin`,
        kind: 'stale-pin',
        detail: 'the wrapper does not pin the latest release',
        evidence: [url, latest.url],
        repository: wrapper,
      }));
    const { dispatchRepo } = view.config;
    const { releaseTrainWorkflow: workflow = '' } = view.supervisor;
    const missed = overdueReleases
      .filter(({ trainRan }) => !trainRan)
      .map(({ dueAt, release: latest }): HealthFinding => ({
        key: `${dispatchRepo}/${workflow}`,
        kind: 'overdue',
        detail: `a release was due ${ago(dueAt, view)}, and the train has not run`,
        evidence: [workflowUrl(dispatchRepo, workflow, view), latest.url],
        repository: dispatchRepo,
        workflow,
      }));
    return [...stale, ...missed];
  },
});

/** A tag, or a commit with its tag in a comment. */
const USES =
  /^[ \t-]*uses:[ \t]*["']?([\w.-]+\/[\w.-]+)\/\.github\/workflows\/(?:policy|check|apply)\.yml@(?:[\da-f]{40}["']?[ \t]+#[ \t]*)?([^\s"']+)/gm;

/** The version that a wrapper workflow pins, if its three calls agree on one. */
export function pinIn(wrapper: string, releaseRepository: Repository): string | undefined {
  const pins = [...wrapper.matchAll(USES)]
    .filter(([, repository]) => sameRepository(repository, releaseRepository))
    .map(([, , pin = '']) => pin);
  const agree = pins.length === 3 && pins.every((pin) => pin === pins[0] && /^v\d+\.\d+\.\d+$/.test(pin));
  return agree ? pins[0] : undefined;
}
