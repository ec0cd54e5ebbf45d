/** Every request that the agent may make: its validator, and what is read for it. */
import { readUpdateFacts } from '../overview/status-update.js';
import {
  readCloseFacts,
  readCommentFacts,
  readDispatchFacts,
  readHeldFacts,
  readStoppedFacts,
  readTrackerFacts,
} from './evidence.js';
import type { RequestKind } from './kind.js';
import { onItem, onItsOwn, onSettings } from './rows.js';
import { close } from './validators/close.js';
import { dispatch } from './validators/dispatch.js';
import { clearNeedsHuman, removeNeedsHuman } from './validators/holds.js';
import { comment, createIssue, fileBug, replaceState } from './validators/posts.js';
import { statusUpdate } from './validators/status-update.js';

export const REQUESTS: readonly RequestKind[] = [
  onItem(dispatch, readDispatchFacts),
  onItem(comment, readCommentFacts),
  onSettings(createIssue, readTrackerFacts),
  onSettings(fileBug, readTrackerFacts),
  onItem(close, readCloseFacts),
  onItem(removeNeedsHuman, readStoppedFacts),
  onItem(clearNeedsHuman, readHeldFacts),
  onSettings(replaceState, () => Promise.resolve()),
  onItsOwn(statusUpdate, readUpdateFacts),
];
