import * as z from 'zod';
import type { Login } from '../model/account.js';
import { ownerAndRepo, type Repository } from '../model/item.js';
import type { Instant } from '../model/time.js';
import { hasNextPage, type Data, type GitHub } from './client.js';

export interface RepositoryEvent {
  id: string;
  /** Such as `IssueCommentEvent`. */
  type: string;
  actor: Login;
  at: Instant;
  isPublic: boolean;
  /** Such as `opened`. */
  action?: string;
  /** The issue or pull request that it is about. */
  number?: number;
  /** What a push moved. */
  ref?: string;
  /** A review's state. */
  verdict?: string;
}

export interface EventPage {
  /** Newest first. */
  events: RepositoryEvent[];
  more: boolean;
  etag?: string;
}

const numbered = z.object({ number: z.int() }).optional();

/** A payload's shape depends on its type, and GitHub has trimmed them before. */
const payloadSchema = z
  .object({
    action: z.string().optional(),
    issue: numbered,
    pull_request: numbered,
    ref: z.string().nullish(),
    review: z.object({ state: z.string().optional() }).optional(),
  })
  .catch({});

/** A repository's newest hundred events. `null` if they are as they were at `etag`. */
export async function readEvents(
  github: GitHub,
  repository: Repository,
  etag?: string,
): Promise<EventPage | null> {
  const { status, data, headers } = await github.reply(
    'GET /repos/{owner}/{repo}/events',
    { ...ownerAndRepo(repository), per_page: 100 },
    etag ? { 'if-none-match': etag } : {},
  );
  if (status === 304) return null;
  return { events: data.map(eventOf), more: hasNextPage(headers), etag: headers.etag?.toString() };
}

function eventOf(event: Data<'GET /repos/{owner}/{repo}/events'>[number]): RepositoryEvent {
  const { action, issue, pull_request, ref, review } = payloadSchema.parse(event.payload);
  return {
    id: event.id,
    type: event.type ?? '',
    actor: event.actor.login,
    at: Date.parse(event.created_at ?? ''),
    isPublic: event.public,
    action,
    number: (issue ?? pull_request)?.number,
    ref: ref ?? undefined,
    verdict: review?.state,
  };
}
