/** What the repositories themselves need: an environment, labels, the page, and leave to write. */
import { admitBranch, createEnvironment } from '@agent-board/core/github/actions/secrets';
import { setVariable } from '@agent-board/core/github/actions/variables';
import { isFailure } from '@agent-board/core/github/client/failure';
import { createIssue } from '@agent-board/core/github/issues/issues';
import { createLabel } from '@agent-board/core/github/issues/labels';
import { findOwnIssue } from '@agent-board/core/github/issues/lists';
import type { Repository } from '@agent-board/core/model/item';
import { Mistake } from '@agent-board/core/model/mistake';
import { distinct } from '@agent-board/core/settings/fields';
import { listed, plural } from '@agent-board/core/text/line';
import { PAGE_COMMENT } from '../../init/settings.js';
import { withProgress } from '../../terminal.js';
import type { Facts } from '../facts.js';
import type { Step, Work } from './step.js';

export const APPLY = 'AGENT_BOARD_APPLY';

const PAGE = {
  title: 'agent-board: what needs you',
  body: 'agent-board keeps this issue up to date. Pin it, and leave it open.',
};

export function environmentSteps({ home: { repository, environment, defaultBranch } }: Facts): Step[] {
  if (!environment || environment.state === 'usable') return [];
  const place = { repository, environment: environment.name };
  const take = async ({ writer }: Work): Promise<void> => {
    try {
      if (environment.state === 'absent') await createEnvironment(writer, place);
      await admitBranch(writer, place, defaultBranch);
    } catch (thrown) {
      if (!isFailure(thrown, 'refused')) throw thrown;
      throw new Mistake(
        `The environment ${environment.name} could not be made. That takes an admin, and in a private repository a paid plan. ${thrown.message}`,
      );
    }
  };
  return [
    {
      says: `Make the environment ${environment.name} for the bot's secret, open only to ${defaultBranch}`,
      take,
    },
  ];
}

export function labelSteps({ missingLabels }: Facts): Step[] {
  if (missingLabels.length === 0) return [];
  const labels = distinct(missingLabels.map(({ label }) => label));
  const repositories = distinct(missingLabels.map(({ repository }) => repository));
  const where =
    repositories.length === 1
      ? listed(repositories)
      : plural(repositories.length, 'repository', 'repositories');

  const take = ({ writer, person }: Work): Promise<void> => {
    let made = 0;
    const refused = new Set<Repository>();
    return withProgress(
      () => `${made} of ${plural(missingLabels.length, 'label')}`,
      async () => {
        for (const { repository, label } of missingLabels) {
          try {
            if (!refused.has(repository)) await createLabel(writer, repository, label);
          } catch (thrown) {
            // One repository stops no other, and doctor names each label that is still missing.
            if (!isFailure(thrown, 'refused')) throw thrown;
            if (thrown.status !== 422) refused.add(repository);
            person.tell(`  ${label} was not made in ${repository}. ${thrown.message}`);
          }
          made++;
        }
      },
    );
  };
  return [{ says: `Make the ${labels.length > 1 ? 'labels' : 'label'} ${listed(labels)} in ${where}`, take }];
}

export function pageSteps({ home: { repository, viewer }, settings }: Facts): Step[] {
  if (settings.config.page) return [];
  const take = async ({ github, writer, checkout }: Work): Promise<void> => {
    const opened = await findOwnIssue(github, repository, { author: viewer, title: PAGE.title, since: 0 });
    const { number } = opened ?? (await createIssue(writer, repository, PAGE));
    checkout.set('page', { repository, issue: number }, PAGE_COMMENT);
  };
  return [{ says: `Open an issue in ${repository} that shows what needs you, and name it as "page"`, take }];
}

/** Whoever has set the variable to something else wants previews. */
export function applySteps({ home: { repository, variables }, settings: { config } }: Facts): Step[] {
  if (variables.has(APPLY)) return [];
  const limit = config.spend?.dailyUsd ? `, for up to $${config.spend.dailyUsd} a day` : '';
  const take = async ({ writer, person, missingSecrets }: Work): Promise<void> => {
    if (missingSecrets.size > 0) person.tell('  Not yet, as a secret is missing.');
    else await setVariable(writer, repository, APPLY, 'true');
  };
  return [{ says: `Set ${APPLY}, which lets the workflows merge and start agents${limit}`, take }];
}
