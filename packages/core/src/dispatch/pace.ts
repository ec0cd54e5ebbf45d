import { readUsageSnapshot } from '../formats/usage-snapshot.js';
import type { GitHub } from '../github/client.js';
import { readComments } from '../github/comments.js';
import { attempt } from '../github/failure.js';
import type { Instant } from '../model/time.js';
import { paceOf, type Pace, type PoolSettings } from '../pools/pace.js';

/** A snapshot that cannot be read holds every pool, and is no error. Without `pace`, nothing is read. */
export async function readPace(github: GitHub, settings: PoolSettings, now: Instant): Promise<Pace> {
  const { pace } = settings.config;
  if (!pace) return paceOf(settings, undefined, now);
  const comments = await attempt(() =>
    readComments(github, { repository: pace.repository, number: pace.issue }),
  );
  return paceOf(settings, comments.known ? readUsageSnapshot(comments.value, pace.bot) : comments, now);
}
