/** Why the backlog does what it does with one issue, for `explain` and for whoever asks on GitHub. */
import type { Context } from '../../context.js';
import { GitHubError } from '../../github/client/failure.js';
import { expandScopes } from '../../github/repositories/repositories.js';
import { sameItem, sameRepository, type Item } from '../../model/item.js';
import { timestamp } from '../../model/time.js';
import { Gate } from '../../runs/gate.js';
import { ADMISSION } from '../../runs/rules/admission.js';
import { overrideInWords, overridesOf } from '../../settings/overrides.js';
import type { Explanation } from '../explanation.js';
import { previewBacklog } from './pass.js';
import { issueDecisionOf, issueRowNamed } from './report.js';
import { ADMITTED, ISSUE_RULES } from './rules/table.js';

/** An issue's turn depends on all the others, so this previews the whole backlog. It throws where it cannot be read. */
export async function explainIssue(context: Context, item: Item): Promise<Explanation> {
  const { github, settings, clock } = context;
  const { repositories } = await expandScopes(github, settings.config.follow);
  const { outcomes, errors } = await previewBacklog(
    { ...context, gate: new Gate(context) },
    repositories,
    item,
  );
  const outcome = outcomes.find(({ facts }) => sameItem(facts.issue, item));
  if (!outcome || outcome.error) {
    const cause =
      outcome?.error ?? errors.find(({ repository }) => sameRepository(repository, item.repository))?.message;
    throw new GitHubError('partial', cause ?? 'the backlog that it belongs to could not be listed');
  }

  const { rule, facts } = outcome;
  const rows = [...ISSUE_RULES, ...ADMISSION];
  const deciding = rule === ADMITTED.name ? rows.length : rows.findIndex(({ name }) => name === rule);
  const { when = '', unblock = '' } = issueRowNamed(rule) ?? {};
  const standing = facts.vetted?.standing;
  const overrides = overridesOf(settings.for(item.repository).config, item.repository);
  return {
    title: facts.issue.title,
    at: timestamp(clock.now()),
    decision: issueDecisionOf(outcome, false),
    passed: rows.slice(0, Math.max(0, deciding)).map((row) => ({ rule: row.name, when: row.when })),
    when,
    unblock,
    overrides,
    notes: [
      ...(standing?.is === 'admitted'
        ? [`${standing.admission.by} admitted it at ${timestamp(standing.admission.at)}.`]
        : []),
      ...overrides.map(overrideInWords),
    ],
    warnings: [],
  };
}
