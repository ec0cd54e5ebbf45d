/** `lanes`: the changes that may merge with no person's approval. */
import * as z from 'zod';
import { isExclusion } from '../model/item.js';
import { flag, textLike, textLine, whole } from './fields.js';
import type { Problem } from './file.js';
import { group } from './people.js';

/** `./docs/`, `/docs/` and `docs\` are all `docs/**`. */
function tidyPattern(given: string): string {
  if (isExclusion(given)) return `!${tidyPattern(given.slice(1).trim())}`;
  return given
    .replaceAll('\\', '/')
    .replace(/^\.?\/(?=.)/, '')
    .replace(/(?<=.)\/$/, '/**');
}

// Other tools give `?`, brackets and braces a meaning. Taken as they stand, an exclusion with one would exclude nothing.
const pattern = textLike(
  'a path such as docs/** or !docs/legal/**, with no wildcard but * and **',
  /^!?(?![!/])(?!.*(?:\/\/|(?<![^!/])\.\.?(?:\/|$)|[@+!*]\())[^\p{Cc}?[\]{}]+$/u,
  tidyPattern,
);

const lane = z.strictObject({
  name: textLine.max(50).describe('What reasons, receipts and the page call it.'),
  paths: z
    .union([z.array(pattern).min(1), pattern])
    .transform((given) => [given].flat())
    .refine((given) => !given.every(isExclusion), 'only leaves files out; name those to admit too')
    .describe('Every changed file must match one of these patterns, and none that has a `!`.'),
  authors: group.optional().describe('Whose pull requests. Left out, those that get rounds.'),
  maxLines: whole(1).default(200).describe('The most lines added and removed, in all.'),
  review: z.boolean().default(true).describe('A review run must have read the patch, and found no blocker.'),
  perDay: whole(0).default(5).describe('The most merges in one repository in 24 hours.'),
  apply: flag('It merges. Otherwise it only says that it would have.'),
});

export type Lane = z.output<typeof lane>;

export const laneKeys = {
  lanes: z
    .array(lane)
    .superRefine((lanes, context) => {
      // Its receipts are counted by its name.
      for (const [index, { name }] of lanes.entries()) {
        if (lanes.findIndex((other) => sameLane(other.name, name)) < index)
          context.addIssue({ code: 'custom', path: [index, 'name'], message: `two lanes are named ${name}` });
      }
    })
    .default([])
    .describe('Changes that merge with no approval. See [Lanes](lanes.md).'),
};

export function sameLane(a: string | undefined, b: string): boolean {
  return a?.toLowerCase() === b.toLowerCase();
}

export function laneProblems({ lanes, review }: { lanes: readonly Lane[]; review?: object }): Problem[] {
  const message = 'is true unless you set it to false, and needs the review section: add "review": {}';
  return lanes.flatMap((one, index) =>
    one.review && !review ? { path: ['lanes', index, 'review'], message } : [],
  );
}
