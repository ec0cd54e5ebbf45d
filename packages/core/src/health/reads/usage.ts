import { freshUsage, readUsageSnapshot, type UsageSnapshot } from '../../formats/usage-snapshot.js';
import { readComments } from '../../github/comments.js';
import { whole } from '../../github/failure.js';
import { MINUTE } from '../../model/time.js';
import { type Reader, seeEach } from './reading.js';

export const usage: Reader<UsageSnapshot> = ({ github, view }) =>
  seeEach(
    view.usage ? [view.usage] : [],
    ({ repository, issue }) => `${repository}#${issue}`,
    async ({ repository, issue, bot }) => {
      const { maxPages, usageStaleMinutes } = view.supervisor;
      const comments = await readComments(github, { repository, number: issue }, { maxPages });
      return [whole(freshUsage(readUsageSnapshot(comments, bot), view.now, usageStaleMinutes * MINUTE))];
    },
  );
