/** Tells which test after a change is which test before it, though it was moved or renamed. */
import { Bag, pairUp, type Pairing } from './bag.js';
import type { Declaration } from './outline.js';

/** A renamed test is looked for by this many of its lines, which keeps the search linear. */
const CLUES = 12;
/** How much of a test must be left for it to be the same test. */
const KEPT = 2 / 3;

/** For each declaration after the change that is not new, what it was before. */
export function originsOf(before: Declaration[], after: Declaration[]): Map<Declaration, Declaration> {
  const byName = pairUp(
    before,
    after,
    ({ isTest, place, name, body }) => [isTest, place, name, ...body].join('\n'),
    ({ isTest, name, body }) => [isTest, name, ...body].join('\n'),
    ({ isTest, place, name }) => [isTest, place, name].join('\n'),
    ({ isTest, path, name }) => [isTest, path, name].join('\n'),
    ({ isTest, name }) => [isTest, name].join('\n'),
  );
  // With no body to go by, a new name in the same place is taken for a renaming.
  const byBody = pairUp(byName.before, byName.after, ({ isTest, place, body }) =>
    [isTest, body.length === 0 && place, ...body].join('\n'),
  );
  const byLines = pairAlike(
    byBody,
    ({ body }) => body,
    ({ body }) => body,
  );
  const byWords = pairAlike(
    byLines,
    ({ place }) => [place],
    ({ body }) => body.flatMap((line) => line.match(/\w+/g) ?? []),
  );
  const pairs = [byName, byBody, byLines, byWords].flatMap((pairing) => pairing.pairs);
  return new Map(pairs.map(([old, current]) => [current, old]));
}

/** Pairs those that share a clue and most of their parts. */
function pairAlike(
  { before, after }: Pairing<Declaration>,
  cluesOf: (one: Declaration) => string[],
  partsOf: (one: Declaration) => string[],
): Pairing<Declaration> {
  const keysOf = (one: Declaration): string[] => cluesOf(one).map((clue) => `${one.isTest} ${clue}`);
  const candidates = new Bag(after, keysOf);
  const contents = new Map(after.map((one) => [one, new Set(partsOf(one))]));
  const pairs: Pairing<Declaration>['pairs'] = [];
  const left = before.filter((old) => {
    const parts = [...new Set(partsOf(old))];
    const [best] = keysOf(old)
      .flatMap((key) => candidates.peek(key) ?? [])
      .slice(0, CLUES)
      .map((candidate) => ({
        candidate,
        shared: parts.filter((part) => contents.get(candidate)?.has(part)).length,
      }))
      .sort((a, b) => b.shared - a.shared);
    if (!best || best.shared < parts.length * KEPT) return true;
    candidates.take(best.candidate);
    pairs.push([old, best.candidate]);
    return false;
  });
  return { pairs, before: left, after: after.filter((one) => candidates.has(one)) };
}
