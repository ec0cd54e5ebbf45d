import { readRunPage } from '../../../github/actions/runs.js';
import { GitHubError, whole } from '../../../github/client/failure.js';
import { listRecentPullRequests } from '../../../github/pulls/lists.js';
import { readFiles } from '../../../github/repositories/files.js';
import { readLatestRelease, type LatestRelease } from '../../../github/repositories/repositories.js';
import { HOUR, type Instant } from '../../../model/time.js';
import { isOlderThan } from '../checks/check.js';
import type { HealthFacts } from '../checks/facts.js';
import { pinIn } from '../checks/workflows.js';
import { after, see, seeEach, type Reader, type Reading } from './reading.js';

const latestRelease: Reader<LatestRelease> = ({ github, view }) => {
  const { releaseRepository = '' } = view.supervisor;
  return see(releaseRepository, async () => [await readLatestRelease(github, releaseRepository)]);
};

export const pins: Reader<HealthFacts['pins'][number]> = async (reading) => {
  const { github, view } = reading;
  const { releaseRepository = '', wrapperRepository: wrapper = '', wrapperPath: path = '' } = view.supervisor;
  const latest = await reading.once(latestRelease);
  const pinned = await seeEach(
    latest.found,
    () => `${path} in ${wrapper}`,
    async (release) => {
      const bytes = (await readFiles(github, wrapper, 'HEAD', [path])).get(path);
      if (!bytes) throw new GitHubError('refused', 'there is no such file', 404);
      const pin = pinIn(new TextDecoder().decode(bytes), releaseRepository);
      if (!pin)
        throw new GitHubError(
          'partial',
          'it does not call policy.yml, check.yml and apply.yml at one version',
        );
      return [
        { release, pinned: pin, wrapper, url: `${view.serverUrl}/${wrapper}/blob/HEAD/${encodeURI(path)}` },
      ];
    },
  );
  return after([latest], pinned);
};

export const overdueReleases: Reader<HealthFacts['overdueReleases'][number]> = async (reading) => {
  const { github, view } = reading;
  const { releaseTrainWorkflow: workflow } = view.supervisor;
  const latest = await reading.once(latestRelease);
  const overdue = await seeEach(
    workflow ? latest.found : [],
    () => 'the release train',
    async (release) => {
      const dueAt = await overdueSince(reading, release);
      if (dueAt === undefined) return [];
      const filter = { workflow, createdFrom: dueAt, pageSize: 1 };
      const { total } = await readRunPage(github, view.config.dispatchRepo, filter);
      return [{ release, dueAt, trainRan: total > 0 }];
    },
  );
  return after([latest], overdue);
};

/** The next release is due once its interval has passed and something has merged. */
async function overdueSince(
  { github, view }: Reading,
  { publishedAt }: LatestRelease,
): Promise<Instant | undefined> {
  const { releaseRepository: repository = '', releaseIntervalHours, releaseOverdueHours } = view.supervisor;
  const earliest = publishedAt + releaseIntervalHours * HOUR;
  if (!isOlderThan(releaseOverdueHours, earliest, view)) return undefined;

  const lists = await listRecentPullRequests(github, [repository], {
    ...view.supervisor,
    since: publishedAt,
  });
  const merges = whole(lists.get(repository)).flatMap(({ mergedAt }) => mergedAt ?? []);
  const dueAt = Math.max(earliest, Math.min(...merges.filter((at) => at > publishedAt)));
  return isOlderThan(releaseOverdueHours, dueAt, view) ? dueAt : undefined;
}
