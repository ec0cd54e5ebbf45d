/** The signs in test code. The whole patch is weighed at once, as a test may move from one file to another. */
import type { FilePatch } from '../model/pull-request.js';
import type { Sign, SignKind } from '../model/sign.js';
import { pairUp } from './bag.js';
import { hunksOf, likenessOf } from './hunks.js';
import { isCollected, isTestCode, languageOf } from './languages.js';
import { originsOf } from './lineage.js';
import { rolesOf, type Role } from './marks.js';
import { outlineOf, type Declaration, type PlacedLine } from './outline.js';

/** A changed line that has a role. */
interface Mark extends PlacedLine {
  role: Role;
  path: string;
}

interface Side {
  declarations: Declaration[];
  marks: Mark[];
}

interface Sides {
  before: Side;
  after: Side;
  origins: Map<Declaration, Declaration>;
  /** The declarations before the change that are still there after it. */
  kept: Set<Declaration>;
}

export function signsInTests(files: readonly FilePatch[]): Sign[] {
  const { before, after } = readSides(files);
  const origins = originsOf(before.declarations, after.declarations);
  const sides = { before, after, origins, kept: new Set(origins.values()) };
  const signs = (kind: SignKind, ...found: { path: string }[][]): Sign[] =>
    found.flat().map(({ path }) => ({ kind, path }));
  return [
    ...signs('test-deleted', files.filter(isDropped), goneTests(sides), goneCases(sides)),
    ...signs('test-skipped', newSkips(sides, files), lostAnnotations(sides), added(sides, 'focus')),
    ...signs('assertions-removed', lostAssertions(sides), inOldCode(sides, added(sides, 'catch'))),
  ];
}

function readSides(files: readonly FilePatch[]): Pick<Sides, 'before' | 'after'> {
  const sides: Pick<Sides, 'before' | 'after'> = {
    before: { declarations: [], marks: [] },
    after: { declarations: [], marks: [] },
  };
  for (const [number, { path, oldPath, status, hunks }] of files.entries()) {
    const language = languageOf(path);
    const isForTests = isTestCode(path) || isTestCode(oldPath ?? '');
    if (!language || !(isForTests || language.inline)) continue;
    for (const [index, hunk] of hunksOf(hunks, language.comments).entries()) {
      // A copy takes nothing from its source.
      for (const side of status === 'copied' ? (['after'] as const) : (['before', 'after'] as const)) {
        const { declarations, lines } = outlineOf(hunk[side], language, {
          path,
          place: `${number}:${index}`,
        });
        for (const declaration of declarations) sides[side].declarations.push(declaration);
        for (const [at, line] of lines.entries()) {
          for (const role of rolesOf(lines, at, language))
            if (isForTests || role.endsWith('assertion') || seemsInTests(line, hunk.heading))
              sides[side].marks.push({ ...line, role, path });
        }
      }
    }
  }
  return sides;
}

/** For a file that holds both the code and its tests. */
function seemsInTests({ within, code }: PlacedLine, heading: string): boolean {
  return within?.isTest === true || /test|\[ignore/.test(`${heading} ${within?.name ?? ''} ${code}`);
}

/** A file of tests that is renamed so that nothing runs it, or deleted in a patch that does not show its lines. */
function isDropped({ path, oldPath, status, hunks }: FilePatch): boolean {
  if (status === 'removed') return hunks === '' && isCollected(path);
  return status === 'renamed' && isCollected(oldPath ?? '') && !isCollected(path);
}

function goneTests({ before, kept }: Sides): Declaration[] {
  return before.declarations.filter((one) => one.isTest && one.changed && !kept.has(one));
}

/** A row that others replace has been edited. */
function goneCases({ before, after, kept }: Sides): Mark[] {
  const gone = pairUp(having(before, 'case'), having(after, 'case'), ({ text }) => likenessOf(text)).before;
  return gone.filter(({ within, replaced }) => !replaced && (!within || kept.has(within)));
}

/** A Java method can still look like a test without its `@Test`. */
function lostAnnotations({ origins }: Sides): Declaration[] {
  return [...origins]
    .filter(([now, old]) => old.isAnnotated && !now.isAnnotated && old.changed)
    .map(([now]) => now);
}

/** A new test may be born skipped: nothing that ran before stops running. */
function newSkips(sides: Sides, files: readonly FilePatch[]): Mark[] {
  const created = new Set(files.filter(({ status }) => status === 'added').map(({ path }) => path));
  return inOldCode(sides, added(sides, 'skip')).filter(
    ({ path, within }) => within !== undefined || !created.has(path) || path.endsWith('conftest.py'),
  );
}

/** The marks that were not there before, on the same test. */
function added(sides: Sides, role: Role): Mark[] {
  const { before, after, origins } = sides;
  const nameOf = (within?: Declaration): string => (within && (origins.get(within) ?? within).name) ?? '';
  const keyOf = ({ within, code }: Mark): string => `${nameOf(within)}\n${likenessOf(code)}`;
  return pairUp(having(before, role), having(after, role), keyOf).after;
}

function inOldCode({ origins }: Sides, marks: Mark[]): Mark[] {
  return marks.filter(({ within }) => !within || origins.has(within));
}

/**
 * An assertion may move anywhere, or give way to another of its file that is as strong. One in a new test makes up for
 * nothing, or any new test would hide a loss.
 */
function lostAssertions({ before, after, origins, kept }: Sides): Mark[] {
  const assertions = (side: Side): Mark[] => side.marks.filter(({ role }) => role.endsWith('assertion'));
  const homeOf = ({ path, within }: Mark): string => (within && origins.get(within)?.path) ?? path;
  const changed = pairUp(
    assertions(before).filter(({ within }) => !within?.isTest || kept.has(within)),
    assertions(after),
    ({ text }) => likenessOf(text),
  );
  const gained = changed.after.filter(({ within }) => !within?.isTest || origins.has(within));
  const rest = pairUp(changed.before, gained, (mark) => `${mark.role} ${homeOf(mark)}`);
  const weak = rest.before.filter(({ role }) => role === 'weak-assertion');
  return [
    ...rest.before.filter(({ role }) => role === 'assertion'),
    ...pairUp(weak, rest.after, homeOf).before,
  ];
}

function having({ marks }: Side, role: Role): Mark[] {
  return marks.filter((mark) => mark.role === role);
}
