/** What is left for the person to do once the files are written. */
import { NEEDS_HUMAN, NEEDS_OPERATOR_APPROVAL } from '@agent-board/core/model/issue';
import type { Repository } from '@agent-board/core/model/item';
import { workflowPath } from '@agent-board/core/model/run';
import { DEFAULT_PATHS } from '@agent-board/core/settings/load';
import { runsAgents, type Answers } from './answers.js';
import { textAt } from './files.js';
import { BACKLOG_LABEL } from './settings.js';
import { followsOthers } from './to-add.js';
import { fileOf } from './workflows.js';

type Steps = (string | false | 0 | undefined)[];

export function nextSteps(answers: Answers, root: string): string[] {
  const { wake, environment, supervisor, requestsIssue, page, setup, gates } = answers;
  const { repository = 'OWNER/REPO' } = answers;
  const steps: Steps = [
    environment &&
      `Limit the environment ${environment} to the default branch, in the repository's settings.`,
    deletingPreview(root),
    requestsIssue &&
      `Lock the requests issue: gh issue lock ${requestsIssue}. A failing check wakes the supervisor's agent, even in a preview.`,
    supervisor &&
      !page &&
      `The supervisor calls nobody until there is a page. "agent-board setup" makes one. Or open an issue, and add to ${DEFAULT_PATHS.config}: "page": { "repository": "${repository}", "issue": NUMBER }`,
    'Commit these files to the default branch.',
    wake &&
      (setup ?? gates) &&
      `In ${fileOf('run')} of ${wake}, add to "by-repository": "${repository}": ${JSON.stringify({ setup, gates })}`,
    // A fleet that has its page has been started.
    ...(wake || page ? [] : starting(answers, repository)),
    supervisor &&
      runsAgents(answers) &&
      !requestsIssue &&
      `The supervisor's agent is off until ${DEFAULT_PATHS.supervisorConfig} has agent.requests and agent.log.`,
  ];
  return steps.filter((step) => typeof step === 'string');
}

function starting(answers: Answers, repository: Repository): Steps {
  const { agent } = answers;
  const labels = [NEEDS_HUMAN, NEEDS_OPERATOR_APPROVAL, ...(runsAgents(answers) ? [BACKLOG_LABEL] : [])];
  return [
    `Make the labels: ${labels.map((label) => `gh label create ${label}`).join('; ')}`,
    `Read the summary of a preview: gh workflow run ${fileOf('poll')}`,
    'Let it write: gh variable set AGENT_BOARD_APPLY --body true',
    runsAgents(answers) &&
      `Give it work: put the label ${BACKLOG_LABEL} on an issue. An agent answers with a pull request.`,
    agent.includes('copilot') &&
      "Let Copilot's pushes run workflows with no approval, or each round waits for you.",
    agent.some((name) => name !== 'copilot') &&
      'To approve a pull request that is in your own name, submit a review whose whole text is /approve.',
    wakingFromOthers({ ...answers, repository }),
  ];
}

export function deletingPreview(root: string): string | false {
  const preview = workflowPath(fileOf('preview'));
  return textAt(root, preview) !== undefined && `Delete ${preview}, which the poll replaces.`;
}

export function wakingFromOthers(fleet: { follow?: string[]; repository: Repository }): string | false {
  return (
    followsOthers(fleet) &&
    `In each other repository, or its work waits up to two hours: agent-board init --wake ${fleet.repository}`
  );
}
