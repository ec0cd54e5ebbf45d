/** Every request that the agent may make: its validator, and what is read for it. */
import {
  readCloseFacts,
  readCommentFacts,
  readDispatchFacts,
  readHeldFacts,
  readStoppedFacts,
} from './evidence.js';
import type { RequestKind } from './kind.js';
import { onItem, onItsOwn, onSettings } from './rows.js';
import { readUpdateFacts } from './status/read.js';
import { clearNeedsHuman } from './validators/clear-needs-human.js';
import { close } from './validators/close.js';
import { comment } from './validators/comment.js';
import { dispatch } from './validators/dispatch.js';
import { createIssue, fileBug } from './validators/new-issue.js';
import { removeNeedsHuman } from './validators/remove-needs-human.js';
import { replaceState } from './validators/replace-state.js';
import { statusUpdate } from './validators/status-update.js';

export const REQUESTS: readonly RequestKind[] = [
  onItem(dispatch, readDispatchFacts),
  onItem(comment, readCommentFacts),
  onSettings(createIssue),
  onSettings(fileBug),
  onItem(close, readCloseFacts),
  onItem(removeNeedsHuman, readStoppedFacts),
  onItem(clearNeedsHuman, readHeldFacts),
  onSettings(replaceState),
  onItsOwn(statusUpdate, readUpdateFacts),
];
