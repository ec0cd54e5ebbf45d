/** A pass that died at its dispatch left its remarks `pending`. Whether they have had their run, only the runs can say. */
import { listRunsFrom } from '../dispatch/round-run.js';
import { readRunTitle, type RunKind } from '../formats/run-title.js';
import { RUN_TIMEOUT, type Trail } from '../formats/trail.js';
import type { Comment } from '../model/comment.js';
import { sameItem, type Item } from '../model/item.js';
import type { Run } from '../model/run.js';
import type { Inbox } from './context.js';
import { LOOKBACK, type ThreadFacts } from './rules/plan.js';

/** The trail, with `pending` turned into `comments` wherever it is about to be tried again and its run is found. */
export async function withFoundRuns({ github, settings }: Inbox, facts: ThreadFacts): Promise<Trail> {
  const { thread, trail, now } = facts;
  const isAnothers = ({ url }: Run): boolean =>
    [...trail.markers, ...trail.claims].some(({ comment }) => comment.body.includes(`Run: ${url}\n`));

  async function settled<Keys extends { pending?: string[] }>(
    keys: Keys,
    { createdAt }: Comment,
    target: Item,
    kinds: RunKind[],
  ): Promise<Keys> {
    const age = now - createdAt;
    if (!keys.pending || age < RUN_TIMEOUT || age > LOOKBACK) return keys;
    const wasStarted = (await listRunsFrom(github, settings.config, createdAt)).some((run) => {
      const title = readRunTitle(run.title);
      return title && kinds.includes(title.kind) && sameItem(title.item, target) && !isAnothers(run);
    });
    return wasStarted ? { ...keys, pending: undefined, comments: keys.pending } : keys;
  }

  const found: Trail = { ...trail, markers: [], claims: [] };
  for (const { comment, marker } of trail.markers) {
    found.markers.push({ comment, marker: await settled(marker, comment, thread, ['fix']) });
  }
  for (const { comment, claim } of trail.claims) {
    const target = claim.issue ? { repository: settings.config.dispatchRepo, number: claim.issue } : thread;
    found.claims.push({ comment, claim: await settled(claim, comment, target, ['triage', 'research']) });
  }
  return found;
}
