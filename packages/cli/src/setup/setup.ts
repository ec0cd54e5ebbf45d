/** Takes a repository from nothing to a working fleet. It reads what is there, says what is missing, and does that. */
import { doctor, type DoctorReport } from '@agent-board/core/commands/doctor';
import { connect } from '@agent-board/core/github/client/client';
import { GitHubError } from '@agent-board/core/github/client/failure';
import type { Connection } from '@agent-board/core/github/client/transport';
import { Mistake } from '@agent-board/core/model/mistake';
import { DEFAULT_PATHS, load, POLL_ONLY } from '@agent-board/core/settings/load';
import { defaultBranchSource } from '@agent-board/core/settings/sources';
import { decodeText } from '@agent-board/core/text/decode';
import { listed, unixLines } from '@agent-board/core/text/line';
import { BACKLOG_LABEL } from '../init/settings.js';
import { Checkout } from './checkout.js';
import { BOT_TOKEN, readFacts, type Facts, type Request } from './facts.js';
import { nextSteps } from './next.js';
import { RUN_AGAIN, type Person } from './person.js';
import { appSteps } from './steps/apps.js';
import { botSteps, fileSteps } from './steps/files.js';
import { applySteps, environmentSteps, labelSteps, pageSteps } from './steps/repositories.js';
import { secretSteps } from './steps/secrets.js';
import type { Step, Work } from './steps/step.js';

export interface SetupOptions extends Request {
  dryRun?: boolean;
  /** Go ahead without being asked. */
  yes?: boolean;
}

export interface Surroundings {
  connection: Connection;
  /** The top of the checkout. */
  root: string;
  person: Person;
  /** The value of an environment variable that may hold a secret. */
  shell: (name: string) => string | undefined;
}

export interface SetupReport {
  plan: string[];
  /** What `init` noticed about the repository. */
  notes: string[];
  /** Left out where nothing was done: in a dry run, or when the person said no. */
  doctor?: DoctorReport;
  next: string[];
}

/** A person may be slow to answer, and doctor makes five requests a repository. */
const BOUNDS = { maxRequests: 5000, deadlineSeconds: 4 * 3600 };

export async function setup(options: SetupOptions, surroundings: Surroundings): Promise<SetupReport> {
  const { root, person } = surroundings;
  const connection = { ...surroundings.connection, ...BOUNDS };
  const { github, writer } = connect(connection);
  const checkout = new Checkout(root);

  const facts = await readFacts({ github, connection, checkout }, options);
  const steps = plan(facts, surroundings);
  const report = { plan: steps.map(({ says }) => says), notes: notesOn(facts), next: [] };
  announce(person, facts, report);
  if (options.dryRun || !(steps.length === 0 || options.yes || (await isAgreed(person)))) {
    person.tell('Nothing was written.');
    return report;
  }

  const work: Work = {
    connection,
    github,
    writer,
    checkout,
    person,
    missingSecrets: new Map(),
    leftToDo: [],
  };
  for (const [index, step] of steps.entries()) {
    person.tell(`[${index + 1}/${steps.length}] ${step.says.replace(/:[\n ].*/s, '')}`);
    try {
      await step.take(work);
    } catch (thrown) {
      throw thrown instanceof GitHubError ? new Mistake(`${thrown.message}\n${RUN_AGAIN}`) : thrown;
    }
  }
  return { ...report, ...(await conclude(work, facts)) };
}

/** The questions come before the browser, and nothing may write until all else is in place. */
function plan(facts: Facts, { shell, person }: Surroundings): Step[] {
  return [
    ...environmentSteps(facts),
    ...fileSteps(facts),
    ...botSteps(facts),
    ...secretSteps(facts, shell, person.ask !== undefined),
    ...appSteps(facts),
    ...labelSteps(facts),
    ...pageSteps(facts),
    ...applySteps(facts),
  ];
}

function notesOn({ starter, usingBacklogLabel }: Facts): string[] {
  const { missing, differing = [], warnings = [] } = starter ?? {};
  return [
    ...(missing?.size ? warnings : []),
    ...(missing?.has(DEFAULT_PATHS.config) && usingBacklogLabel.length > 0
      ? [
          `The label ${BACKLOG_LABEL} exists already in ${listed(usingBacklogLabel, 5)}. Agents will start on the open issues that have it, unless you change "backlog" before you push.`,
        ]
      : []),
    ...(differing.length > 0
      ? [`These are kept as they are, though setup would write them otherwise: ${listed(differing)}.`]
      : []),
  ];
}

function announce(person: Person, { home }: Facts, { plan, notes }: SetupReport): void {
  person.tell(plan.length > 0 ? `To set up ${home.repository}, this will:` : `${home.repository} is set up.`);
  for (const [index, line] of plan.entries())
    person.tell(`  ${index + 1}. ${line.replaceAll('\n', '\n   ')}`);
  for (const note of notes) person.tell(`Note: ${note}`);
  person.tell('');
}

async function isAgreed({ ask }: Person): Promise<boolean> {
  if (!ask)
    throw new Mistake('There is no terminal to ask on, so nothing was written. Add --yes to go ahead.');
  return /^(y|yes|)$/i.test(await ask('Go ahead? [Y/n]'));
}

/** Doctor sees the files as they will be once they are pushed, and uses the bot's token if this run has seen it. */
async function conclude(work: Work, { home, starter }: Facts): Promise<Pick<SetupReport, 'doctor' | 'next'>> {
  const { connection, checkout, botToken, missingSecrets } = work;
  const { repository } = home;
  const { github } = botToken ? connect({ ...connection, token: botToken.token }) : work;
  const reader = { github, files: checkout.files, clock: connection.clock, repository };
  const report = await doctor(reader, {
    granted: botToken?.permissions,
    botIsInWorkflows: !missingSecrets.has(BOT_TOKEN),
    unpushed: checkout.files,
  });

  const path = DEFAULT_PATHS.config;
  const pushed = (await defaultBranchSource(work.github, repository).read([path])).get(path);
  const ending = {
    home,
    config: (await load(reader, {}, POLL_ONLY)).config,
    isPushed:
      !starter?.missing.size &&
      !!pushed &&
      unixLines(decodeText(pushed)) === unixLines(checkout.text(path) ?? ''),
    hasFaults: report.findings.some(({ status }) => status === 'fail'),
  };
  return { doctor: report, next: nextSteps(work, ending) };
}
