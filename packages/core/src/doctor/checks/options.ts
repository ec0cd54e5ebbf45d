/** The options that can be valid and still never take effect. */
import { isApp } from '../../model/account.js';
import { valueOf } from '../../model/known.js';
import { configFor } from '../../settings/overrides.js';
import { NO_PAGE } from '../../settings/supervisor.js';
import { eachOf, untold, warn, type DoctorFacts, type Finding, type Followed } from './finding.js';

export function checkOptions(facts: DoctorFacts): Finding[] {
  return [
    ...pageFaults(facts),
    ...closeFaults(facts),
    ...eachOf(facts.followed, (one) => reviewJobFaults(one, facts)),
  ];
}

/** The starter has the supervisor's settings even where the supervisor was not chosen. */
function pageFaults({ supervisor, workflows }: DoctorFacts): Finding[] {
  const state = valueOf(workflows.find(({ key }) => key === 'supervisorWorkflow')?.state);
  return supervisor?.lacksPage && state !== 'absent'
    ? [warn(NO_PAGE, 'Open an issue for it, and name that in "page".')]
    : [];
}

/** A closure needs the bot's comment, from a triage run, on an issue that was locked before that run. */
function closeFaults({ config, supervisor, token }: DoctorFacts): Finding[] {
  const agent = supervisor?.agent;
  if (!agent?.dailyCaps.close) return [];
  const fault = (why: string, fix: string): Finding =>
    warn(`The agent's "close" ${why}.`, `${fix}, or set "agent.dailyCaps.close" to 0.`);
  if (isApp(config.bot ?? token.login)) {
    return [
      fault(
        "cannot work: it needs the bot's comment on a locked issue, where GitHub lets no App comment",
        'Make the bot a user who can push',
      ),
    ];
  }
  if (!config.dispatchWorkflow) {
    return [fault('cannot work: it needs a triage run, and no run can start', 'Set "dispatchWorkflow"')];
  }
  const dispatchesTriage =
    agent.kinds.includes('triage') && agent.maxDispatchesPerPass > 0 && agent.maxDispatchesPerDay > 0;
  return [
    !dispatchesTriage &&
      fault(
        'works only after a triage run, which the agent may not start',
        'Put "triage" in "agent.kinds" and give its dispatches caps',
      ),
    !config.lockCollaboratorItems &&
      fault('works only on locked issues, and nothing locks any', 'Set "lockCollaboratorItems"'),
  ].filter((finding) => finding !== false);
}

function reviewJobFaults(followed: Followed, { config, token }: DoctorFacts): Finding[] {
  const { repository, isPrivate, reviewJob } = followed;
  const file = configFor(config, repository).reviewWorkflow;
  if (!file) return [];
  const fault = (why: string, fix: string): Finding[] => [
    warn(`No verdict of "reviewWorkflow" counts: ${why}.`, fix),
  ];
  const takeOut = 'Take the key out, and have a person or a lane approve.';
  if (isApp(config.bot ?? token.login))
    return fault("it is for pull requests from the bot's own fork, and an App can own none", takeOut);
  if (isPrivate) return fault('it is for public repositories only', takeOut);
  if (!reviewJob) return [];
  if (!reviewJob.known) return [untold(`what starts ${file}: ${reviewJob.cause}`)];
  if (reviewJob.value === null)
    return fault(`the default branch has no ${file}`, 'Push it there, or correct "reviewWorkflow".');
  return /^[^#\n]*\bpull_request_target\b/m.test(reviewJob.value)
    ? []
    : fault(`${file} does not run on pull_request_target`, 'Only a run on that event can approve.');
}
