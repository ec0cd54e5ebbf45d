import type { SupervisorSetup } from '../config/setup.js';
import { readObservation, type Observation } from '../formats/thread.js';
import type { GitHub } from '../github/client.js';
import { readComments } from '../github/comments.js';
import type { Item } from '../model/item.js';
import type { Instant } from '../model/time.js';

export type PostedObservation = Observation & { url: string };

/** The thread from a time on, oldest first. */
export async function readThread(
  github: GitHub,
  issue: Item,
  { bot }: SupervisorSetup['config'],
  since?: Instant,
): Promise<PostedObservation[]> {
  return (await readComments(github, issue, { since })).flatMap((comment) => {
    const observation = readObservation(comment, bot);
    return observation ? [{ ...observation, url: comment.url }] : [];
  });
}
