/** The last lines: what the person does now. */
import { isOperator } from '@agent-board/core/model/operators';
import type { Config } from '@agent-board/core/settings/config';
import { deletingPreview, wakingFromOthers } from '../init/next.js';
import type { Home } from './home.js';
import { APPLY } from './steps/repositories.js';
import type { Work } from './steps/step.js';

interface Ending {
  home: Home;
  config: Config;
  isPushed: boolean;
  hasFaults: boolean;
}

export function nextSteps(work: Work, { home, config, isPushed, hasFaults }: Ending): string[] {
  const { repository, defaultBranch, variables } = home;
  const { backlog, page, follow, bot } = config;
  const approval = isOperator(bot, config) ? 'Review it with the text /approve' : 'Approve it';
  const steps = [
    ...work.leftToDo,
    ...[...work.missingSecrets].map(
      ([name, holds]) => `Run this again with ${holds}: paste it, or put it in ${name}.`,
    ),
    hasFaults && 'Mend each fault above, and run this again.',
    deletingPreview(work.checkout.root),
    !isPushed &&
      `Get the files onto ${defaultBranch}: git add .github && git commit -m "Add agent-board" && git push`,
    (variables.get(APPLY) ?? 'true').toLowerCase() !== 'true' &&
      `It only previews until: gh variable set ${APPLY} --body true`,
    wakingFromOthers({ follow, repository }),
    backlog &&
      `Put the label ${backlog.label} on an issue. An agent answers with a pull request. ${approval}, and it merges when it is green.`,
    page && `See what needs you at ${work.connection.serverUrl}/${page.repository}/issues/${page.issue}`,
  ];
  return steps.filter((step) => typeof step === 'string');
}
