/** What GitHub keeps from a token, and what would let it see that. */

/** Where in a GraphQL answer an error lies. */
export type FieldPath = readonly (string | number)[];

/**
 * Fields that are refused whatever the token may do in the repository, and whose readers can do without them: the
 * App behind a check, if it is a private one, and a team that was asked for a review.
 */
const DISPENSABLE = /\.(?:checkSuite\.app|requestedReviewer)(?:\.\w+)?$/;

const CHECKS = 'read access to Checks and Commit statuses, which a fine-grained token cannot have';

/** What the fields of a private repository need, by name. */
const NEEDS = new Map([
  ['workflowRun', 'read access to Actions'],
  ['statusCheckRollup', CHECKS],
  ['checkSuites', CHECKS],
  ['closingIssuesReferences', 'read access to Issues'],
  ['issues', 'read access to Issues'],
  ['pullRequests', 'read access to Pull requests'],
  ['commit', 'read access to Contents'],
  ['defaultBranchRef', 'read access to Contents'],
]);

export function isDispensable(path: FieldPath): boolean {
  return DISPENSABLE.test(path.join('.'));
}

/** GitHub's own message names neither the field nor the permission. */
export function neededFor(path: FieldPath): string | undefined {
  return path.map((key) => NEEDS.get(String(key))).findLast((need) => need !== undefined);
}
