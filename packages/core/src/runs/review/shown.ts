/** How much of a patch a reviewer is shown. It depends on the patch alone, so compose and deliver agree on it. */
import type { FilePatch, PatchParts } from '../../model/pull-request.js';
import { quotePatch } from '../../text/quote.js';
import { redact } from '../../text/secrets.js';

/** About half of what a task may hold. */
export const MAX_PATCH_BYTES = 64_000;

export interface ShownPatch {
  /** One for each file that is shown. */
  quotes: string[];
  /** The paths of the others, as far as GitHub lists them. */
  leftOut: string[];
  /** Nothing is left out, and nothing is redacted: code could hide in what is shaped like a key. */
  isWhole: boolean;
}

/** A file is shown whole or not at all. The smallest go first, so that a lock file does not crowd out the code. */
export function shownOf({ files, unreadable, isCut }: PatchParts): ShownPatch {
  const quoted = files.map((file) => ({ path: file.path, quote: quotePatch(diffOf(file)) }));
  let room = MAX_PATCH_BYTES;
  const tooLarge = quoted
    .toSorted((a, b) => a.quote.length - b.quote.length)
    .filter(({ quote }) => (room -= Buffer.byteLength(quote)) < 0);
  const leftOut = [...tooLarge.map(({ path }) => path), ...unreadable].sort();
  return {
    quotes: quoted.filter((file) => !tooLarge.includes(file)).map(({ quote }) => quote),
    leftOut,
    isWhole: leftOut.length === 0 && !isCut && files.every(({ hunks }) => redact(hunks) === hunks),
  };
}

function diffOf({ path, oldPath, status, hunks }: FilePatch): string {
  const from = oldPath ? ` from ${JSON.stringify(oldPath)}` : '';
  return `${JSON.stringify(path)} (${status}${from})\n${hunks}`;
}
