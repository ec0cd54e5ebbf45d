import { actionContext } from '@agent-board/action-kit/context';
import { readInputs, textInput } from '@agent-board/action-kit/inputs';
import { log } from '@agent-board/action-kit/log';
import type { CarriedFiles } from '@agent-board/core/context';
import { onOrOff } from '@agent-board/core/formats/options';
import { Mistake } from '@agent-board/core/model/mistake';
import type { CarryOptions } from '@agent-board/goal/carry';
import { digest } from '@agent-board/goal/rules/stops';

/** A folder has no limit of its own, but the state passes through memory several times over. */
const MAX_FOLDER_BYTES = 48_000_000;

export interface Carried extends CarryOptions {
  files: CarriedFiles;
  save(files: CarriedFiles): Promise<void>;
}

/** What the last job with this `state-key` left. Undefined with no key. */
export async function loadCarried(fresh = false): Promise<Carried | undefined> {
  const key = textInput('state-key');
  const { carryTranscripts: transcripts = false } = readInputs({ carryTranscripts: onOrOff.optional() });
  if (!key) {
    if (transcripts || textInput('state-dir')) log.warn('Nothing is carried, as there is no "state-key".');
    return undefined;
  }
  // The digest keeps apart keys that differ only in characters which a name cannot hold.
  const { carrier } = actionContext(`goal-${key.replace(/[^\w-]+/g, '_').slice(0, 60)}-${digest(key)}`);
  const loaded = await carrier.load();
  // Going on would pay for the same work again, and then bury the state that could not be read.
  if (!loaded.known && !fresh) {
    throw new Mistake(
      `The state under "${key}" is unknown: ${loaded.cause}. Check that the token has "actions: read", or set "fresh" to start over.`,
    );
  }
  return {
    files: loaded.known ? loaded.value : {},
    transcripts,
    maxBytes: textInput('state-dir') ? MAX_FOLDER_BYTES : undefined,
    save: (files) => carrier.save(files),
  };
}
