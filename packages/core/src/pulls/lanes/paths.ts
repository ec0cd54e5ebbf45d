/** Which paths a lane may change. */
import { isAgentConfig } from '../../model/agent-config.js';
import { asOnAnyDisk, isWithin } from '../../model/disk-path.js';
import { isExclusion, sameRepository } from '../../model/item.js';
import { printable } from '../../text/line.js';
import { matchesPattern } from '../../text/pattern.js';
import type { Pull } from '../pull.js';

/** What admits is read to the letter. What excludes holds in any spelling, for all beneath it and, as a bare name, at any depth. */
export function isInPaths(path: string, patterns: readonly string[]): boolean {
  const excludes = (pattern: string): boolean => {
    const place = asOnAnyDisk(/\/(?!\*\*$)/.test(pattern) ? pattern : `**/${pattern}`);
    return [place, `${place}/**`].some((one) => matchesPath(asOnAnyDisk(path), one));
  };
  return (
    patterns.some((pattern) => !isExclusion(pattern) && matchesPath(path, pattern)) &&
    !patterns.some((pattern) => isExclusion(pattern) && excludes(pattern.slice(1)))
  );
}

/** With every slash doubled, a `**` between two of them can stand for no folder at all, as it does in git. */
function matchesPath(path: string, pattern: string): boolean {
  const doubled = (text: string): string => `/${text}`.replaceAll('/', '//');
  return matchesPattern(doubled(path), doubled(pattern).replace(/\/\/(?:\*\*\/\/)+/g, '/**/'));
}

/** Whether it may be another file on some disk, or look like another to a reader. */
export function isOddPath(path: string): boolean {
  return (
    printable(path) !== path ||
    /[\\:\n\t]|(?:^|[/. ])(?:\/|$)|~\d|\p{Default_Ignorable_Code_Point}/u.test(path)
  );
}

/** Each counts at any depth, as a file or a folder. They say who reviews, what runs and how git shows a change. */
const PROTECTED_NAME =
  /^(?:\.git|\.github|\.gitattributes|\.gitmodules|\.supervisor|codeowners|claude.*\.md)$/;

/** Whether no lane may change it, whatever its `paths` say. */
export function isProtected(path: string, { pr, settings, config }: Pull): boolean {
  const { repository = pr.repository, paths } = settings.ownFiles;
  const named = [...(sameRepository(repository, pr.repository) ? paths : []), config.review?.instructions];
  const plain = asOnAnyDisk(path);
  return (
    isAgentConfig(plain) ||
    plain.split('/').some((name) => PROTECTED_NAME.test(name)) ||
    named.some((own) => own !== undefined && isWithin(path, own))
  );
}
