/** Which ways of merging may be used. */
import { MERGE_METHODS, type BranchRules, type MergeMethod } from '../model/pull-request.js';
import type { Config } from '../settings/config.js';
import type { Pull } from './pull.js';

/** `git commit --fixup` and `--squash` title a commit so, for it to be folded into another. */
const TO_BE_FOLDED = /^(?:fixup|squash|amend)!/;

/** Those that the settings, the repository and its rules all allow, in order of preference. */
export function allowedMethods(
  { mergeMethod }: Pick<Config, 'mergeMethod'>,
  ofRepository: readonly MergeMethod[],
  rules: BranchRules | undefined,
): MergeMethod[] {
  return (mergeMethod ?? MERGE_METHODS).filter(
    (method) => ofRepository.includes(method) && (rules?.mergeMethods?.includes(method) ?? true),
  );
}

/** The methods to try on this pull request, in order. */
export function mergeMethodsFor({ pr, config, facts }: Pull): MergeMethod[] {
  const allowed = allowedMethods(config, pr.mergeMethods, facts.branchRules);
  const needsSquash = pr.commitSubjects.some((subject) => TO_BE_FOLDED.test(subject));
  return needsSquash && allowed.includes('squash') ? ['squash'] : allowed;
}
