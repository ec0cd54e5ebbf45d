/** Holds the set-up against GitHub. It is handed no writer. */
import { readTeams, type Host } from '../context.js';
import { fail, untold, type DoctorFacts, type Finding, type Installation } from '../doctor/checks/finding.js';
import { checkLanes } from '../doctor/checks/lanes.js';
import { checkOptions } from '../doctor/checks/options.js';
import { checkPage } from '../doctor/checks/page.js';
import { checkCallers } from '../doctor/checks/callers.js';
import { checkBranchRules, checkLabels } from '../doctor/checks/repositories.js';
import { checkSettings } from '../doctor/checks/settings.js';
import { checkSpendLimits } from '../doctor/checks/spend.js';
import { checkPermissions, checkToken } from '../doctor/checks/token.js';
import { checkDispatch, checkWorkflows } from '../doctor/checks/workflows.js';
import { readFacts } from '../doctor/read.js';
import { withUnpushed } from '../doctor/unpushed.js';
import { BOT_APP, readAppRecord } from '../formats/app-record.js';
import { readVariables } from '../github/actions/variables.js';
import { appLogin, type Permissions } from '../github/client/apps.js';
import { attempt, GitHubError } from '../github/client/failure.js';
import { readToken, type TokenFacts } from '../github/repositories/access.js';
import { isApp, sameAccount } from '../model/account.js';
import { valueOf } from '../model/known.js';
import { Mistake } from '../model/mistake.js';
import type { ConfigInputs } from '../settings/config.js';
import {
  DEFAULT_PATHS,
  load,
  POLL_ONLY,
  WITH_RUN_KEYS,
  WITH_SUPERVISOR,
  type SettingsPaths,
} from '../settings/load.js';
import { withBot } from '../settings/read-config.js';
import type { SettingsSource } from '../settings/sources.js';
import { withTeams } from '../settings/teams.js';

export interface DoctorOptions extends SettingsPaths {
  inputs?: ConfigInputs;
  hasDispatchToken?: boolean;
  /** What the token was granted, where the caller made it. */
  granted?: Permissions;
  /** The caller knows that the workflows hold the bot's credential. Left out, GitHub is asked. */
  botIsInWorkflows?: boolean;
  /** A checkout that is about to be pushed. Its workflows count where the default branch lacks them. */
  unpushed?: SettingsSource;
}

export interface DoctorReport {
  schema: 'agent-board/doctor/v1';
  findings: (Finding & { check: string })[];
}

type Reader = Pick<Host, 'github' | 'files' | 'clock' | 'repository'>;

export async function doctor(context: Reader, options: DoctorOptions = {}): Promise<DoctorReport> {
  return { schema: 'agent-board/doctor/v1', findings: await examine(context, options) };
}

async function examine(context: Reader, options: DoctorOptions): Promise<DoctorReport['findings']> {
  const token = await readToken(context.github).catch(faultOf);
  const settings = await loadSettings(context, options, token instanceof Error ? undefined : token).catch(
    faultOf,
  );
  if (token instanceof Error || settings instanceof Error) {
    return [
      ...(settings instanceof Error ? [{ check: 'settings', ...settingsFault(settings) }] : []),
      ...(token instanceof Error ? [{ check: 'token', ...tokenFault(token) }] : []),
      { check: 'others', ...untold('the rest, which needs both the settings and the token.') },
    ];
  }
  const members = await readTeams(context.github, settings.config);
  const config = withTeams(settings.config, members);
  const pushed = await readFacts(context.github, {
    ...settings,
    config,
    token: { ...token, granted: options.granted },
    hasDispatchToken: options.hasDispatchToken ?? false,
    botIsInWorkflows: options.botIsInWorkflows ?? (await workflowsUseApp(context.github, config, token)),
  });
  const facts = options.unpushed ? await withUnpushed(pushed, options.unpushed) : pushed;
  return Object.entries(DOCTOR_CHECKS).flatMap(([check, judge]) =>
    judge(facts).map((found) => ({ check, ...found })),
  );
}

/** Nobody has the key of an App that `setup` made, so a person's token in its place is no fault. */
async function workflowsUseApp(
  github: Reader['github'],
  { bot, dispatchRepo }: Installation['config'],
  token: TokenFacts,
): Promise<boolean> {
  if (!bot || !isApp(bot) || isApp(token.login)) return false;
  const variables = valueOf(
    await attempt(() => readVariables(github, dispatchRepo, { inOrganization: false })),
  );
  const record = readAppRecord(variables?.get(BOT_APP.record));
  return variables?.has(BOT_APP.clientId) === true && (!record || sameAccount(appLogin(record.slug), bot));
}

async function loadSettings(
  reader: Reader,
  options: DoctorOptions,
  token: TokenFacts | undefined,
): Promise<Omit<Installation, 'token' | 'hasDispatchToken' | 'botIsInWorkflows'>> {
  const poll = await load(reader, options, POLL_ONLY);
  // The poll takes an unnamed bot from the token, and some keys are refused where that is the operator.
  if (token && !poll.config.bot) withBot(poll.config, token.login);
  // A run reads more of the fix bounds than the poll does.
  if (poll.fixBounds.length > 0) await load(reader, options, WITH_RUN_KEYS);

  const usual = DEFAULT_PATHS.supervisorConfig;
  if (options.supervisorConfig === undefined && !(await reader.files.read([usual])).get(usual)) return poll;
  const { supervisor, warnings } = await load(reader, { ...options, inputs: undefined }, WITH_SUPERVISOR);
  return { ...poll, supervisor, warnings };
}

/** The user's mistakes and GitHub's failures are findings. A fault of our own still throws. */
function faultOf(thrown: unknown): Mistake | GitHubError {
  if (thrown instanceof Mistake || thrown instanceof GitHubError) return thrown;
  throw thrown;
}

function settingsFault({ message }: Error): Finding {
  return fail(message, 'Correct that. Where there are no settings yet, "agent-board init" writes them.');
}

function tokenFault(error: Error): Finding {
  return error instanceof GitHubError && error.kind === 'refused'
    ? fail(
        `GitHub does not accept the token. ${error.message}`,
        'Put a new one in GH_TOKEN, or run "gh auth login".',
      )
    : fail(
        `GitHub could not be asked. ${error.message}`,
        'Check the network and GITHUB_API_URL, or try later.',
      );
}

/** In the order of the report. */
const DOCTOR_CHECKS: Record<string, (facts: DoctorFacts) => Finding[]> = {
  settings: checkSettings,
  token: checkToken,
  permissions: checkPermissions,
  labels: checkLabels,
  workflows: checkWorkflows,
  dispatch: checkDispatch,
  callers: checkCallers,
  spend: checkSpendLimits,
  page: checkPage,
  options: checkOptions,
  'branch-rules': checkBranchRules,
  lanes: checkLanes,
};
