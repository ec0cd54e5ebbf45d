/** What people put on an item to say "not now". Taking the sign away is all that it takes to go on. */
import type { Labelled } from '../model/issue.js';
import type { PullRequest } from '../model/pull-request.js';
import { matchesAny } from '../text/pattern.js';

/** Why its labels hold it, if one matches `holdLabels`. */
export function holdLabelOn(
  { labels }: Pick<Labelled, 'labels'>,
  holdLabels: readonly string[],
): string | undefined {
  const patterns = holdLabels.map((pattern) => pattern.toLowerCase());
  const label = labels.find((name) => matchesAny(name.toLowerCase(), patterns));
  return label && `it is labelled ${label}`;
}

/** Each is matched past any brackets, punctuation and emoji that open the title. */
const TITLE_SIGNS = {
  WIP: /^(?:wip|w\.i\.p)(?![\p{L}\p{N}])/iu,
  Draft: /^draft\s*[:\])]/i,
  'DO NOT MERGE': /^do[\s_-]+not[\s_-]+merge(?![\p{L}\p{N}])/iu,
};

/** Why its title holds it, if it does. */
export function holdTitleOn({ title }: Pick<PullRequest, 'title'>): string | undefined {
  const words = title.replace(/^(?::\w+:|[^\p{L}\p{N}])+/u, '');
  const sign = Object.entries(TITLE_SIGNS).find(([, pattern]) => pattern.test(words));
  return sign && `its title says ${sign[0]}`;
}

export function stopSignOn(pr: PullRequest, holdLabels: readonly string[]): string | undefined {
  return holdLabelOn(pr, holdLabels) ?? holdTitleOn(pr);
}
