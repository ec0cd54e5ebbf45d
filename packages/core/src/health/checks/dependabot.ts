import { isAmong } from '../../model/account.js';
import { healthCheck } from './check.js';
import { ejected } from './queue.js';

export const dependabot = healthCheck({
  finds: 'As `queue`, for a pull request by one of `mergeAuthors`.',
  hint: 'No agent fixes this pull request: fix the update by hand, or close it.',
  severity: 'fail',
  needs: { settings: '`mergeAuthors`', areIn: ({ config }) => config.mergeAuthors.length > 0 },
  reads: ['recentPullRequests'],
  judge: ({ recentPullRequests }, view) =>
    ejected(
      recentPullRequests.filter(({ author }) => isAmong(author, view.config.mergeAuthors)),
      view,
    ),
});
