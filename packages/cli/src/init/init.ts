/** Plans the starter's files, checks them as the actions will, and writes those that are not there. */
import { Mistake } from '@agent-board/core/model/mistake';
import { workflowPath } from '@agent-board/core/model/run';
import { systemClock } from '@agent-board/core/context';
import { DEFAULT_PATHS, load, WITH_SUPERVISOR } from '@agent-board/core/settings/load';
import { findLogin, findRepository, findRoot } from '../environment.js';
import { needsOwnLog, runsAgents, TOPICS, type Answers } from './answers.js';
import { earlierAnswers } from './earlier.js';
import { create, type FileState } from './files.js';
import { interview } from './interview.js';
import { nextSteps } from './next.js';
import { asInputs, commandWarnings, placeCommands } from './run-commands.js';
import { settingsFor } from './settings.js';
import { survey } from './survey.js';
import { isFollowed, toAdd, type ToAdd } from './to-add.js';
import { findCommands } from './toolchains/table.js';
import { fileOf, workflowsFor } from './workflows.js';

export interface InitReport {
  root: string;
  files: { path: string; state: FileState }[];
  ci: string[];
  /** What the run workflow was given for this repository, if it was written. */
  setup?: string;
  gates?: string;
  hasDependabot: boolean;
  add: ToAdd[];
  next: string[];
  warnings: string[];
}

const FOR_WAKE: (keyof Answers)[] = ['wake', 'operator', 'ci', 'environment'];

const NO_CI = `No workflow here runs on pull requests, and the poll merges none that no check has passed. Add one, and name it under "workflow_run" in the poll's or the wake's workflow, or set "allowNoChecks".`;

interface InitOptions {
  ask: boolean;
  root?: string;
  /** Takes each file in place of the disk, for a caller that only wants to know what would be written. */
  save?: typeof create;
}

export async function init(
  given: Partial<Answers>,
  { ask, root = findRoot(), save = create }: InitOptions,
): Promise<InitReport> {
  refuseBesideWake(given);
  const { ci, ciText, hasOutsideCi, agents, secrets, hasDependabot, warnings } = survey(root);
  const project = findCommands(root, ciText);
  const found = asInputs(project);
  const earlier = given.wake ? {} : earlierAnswers(root);
  const login = (given.operator ?? given.wake ?? earlier.operator) ? undefined : findLogin();
  const guesses: Partial<Answers> & Pick<Answers, 'agent' | 'ci'> = {
    operator: login ? [login] : undefined,
    repository: findRepository(),
    agent: agents.length > 0 ? agents : ['claude'],
    ci,
    hasDependabot,
    ...found,
    ...earlier,
  };
  const { operator = [], ...rest } = { ...guesses, ...(ask ? await interview(given, guesses) : given) };
  if (operator.length === 0 && !given.wake)
    throw new Mistake('Name the person who approves, with --operator LOGIN. Nothing was written.');
  const supervisor = rest.supervisor ?? rest.requestsIssue !== undefined;
  const answers = placeCommands({ ...rest, operator, supervisor }, given, found);

  const planned = { ...workflowsFor(answers), ...(answers.wake ? {} : await checkedSettings(answers)) };
  const files = Object.entries(planned).map(([path, text]) => ({ path, state: save(root, path, text) }));
  const wrote = (file: string): boolean =>
    files.some(({ path, state }) => path === file && state !== 'differs');
  const hasRun = wrote(workflowPath(fileOf('run')));
  if (hasRun) warnings.push(...commandWarnings(answers, given, project));
  if (answers.wake) warnings.push(...project.warnings);
  if (answers.ci.length === 0 && !hasOutsideCi && isFollowed(answers)) warnings.push(NO_CI);
  const { setup, gates } = { ...answers, ...Object.values(answers.byRepository ?? {})[0] };
  return {
    root,
    files,
    ci: answers.ci,
    ...(hasRun && { setup, gates }),
    hasDependabot: hasDependabot && wrote(DEFAULT_PATHS.config),
    add: toAdd(answers, secrets),
    next: nextSteps(answers, root),
    warnings,
  };
}

function refuseBesideWake(given: Partial<Answers>): void {
  const stray = given.wake && TOPICS.find(({ key }) => key in given && !FOR_WAKE.includes(key));
  if (stray)
    throw new Mistake(`${stray.flag.replace(/ .*/, '')} belongs where the poll runs, and not with --wake.`);
}

async function checkedSettings(answers: Answers): Promise<Record<string, string>> {
  const { repository, requestsIssue, logIssue, probe } = answers;
  if (logIssue && !requestsIssue) throw new Mistake('--log-issue needs --requests-issue.');
  if (needsOwnLog(answers) && (logIssue ?? requestsIssue) === requestsIssue) {
    throw new Mistake(
      'An App cannot comment on the locked requests issue. Name another, unlocked one with --log-issue.',
    );
  }
  if (requestsIssue && !runsAgents(answers)) {
    throw new Mistake(
      "Copilot cannot be the supervisor's agent. Add claude or codex to --agent, or give --command.",
    );
  }
  if ((requestsIssue ?? probe) && !repository) {
    throw new Mistake(
      "This folder's origin is not on GitHub. Name the repository with --repository OWNER/NAME.",
    );
  }
  const files = settingsFor(answers);
  const bytes = (path: string): Buffer | null => (files[path] ? Buffer.from(files[path]) : null);
  const source = {
    read: (paths: string[]) => Promise.resolve(new Map(paths.map((path) => [path, bytes(path)]))),
  };
  await load(
    { files: source, repository: repository ?? 'OWNER/REPO', clock: systemClock },
    {},
    WITH_SUPERVISOR,
  );
  return files;
}
