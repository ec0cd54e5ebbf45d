/** The executor: the one step of the supervisor that writes. */
import { readFile, stat } from 'node:fs/promises';
import type { Context } from '../context.js';
import { nearMissIn } from '../formats/answer-blocks.js';
import { attempt } from '../github/client/failure.js';
import { countComments } from '../github/issues/comments.js';
import { itemRef, type Item } from '../model/item.js';
import { known, unknown, type Known } from '../model/known.js';
import { messageOf, Mistake } from '../model/mistake.js';
import { Dispatcher } from '../runs/gate.js';
import type { AgentSettings } from '../settings/agent.js';
import { itemAt } from '../settings/fields.js';
import { loadPassSettings, type SupervisorPaths } from '../settings/load.js';
import type { SupervisorSetup } from '../settings/settings.js';
import { nudgesIssue } from '../supervisor/nudges/rules/request.js';
import type { Desk, RequestKind } from '../supervisor/requests/kind.js';
import { executeBatch } from '../supervisor/requests/pass.js';
import { reportOf, type ExecuteReport } from '../supervisor/requests/report.js';
import { answerInFile, postProse, readAnswerComment } from '../supervisor/requests/result.js';
import { parseRequests } from '../supervisor/requests/rules/batch.js';
import { REQUESTS } from '../supervisor/requests/table.js';
import { requireReport, withUpkeep } from '../supervisor/upkeep.js';
import { decodeText } from '../text/decode.js';
import { botOf } from './bot.js';
import { agentOf, loadSetup } from './supervisor-setup.js';

/** GitHub takes no comment past an issue's 2,500th. */
const CROWDED_FROM = 2000;
/** Far above any answer: this only keeps a hostile file from filling the memory. */
const MAX_RESULT_BYTES = 1024 * 1024;

export interface ResultOptions {
  /** The agent's comment on the requests issue. */
  resultUrl?: string;
  /** The path of a file that holds the agent's answer. */
  resultFile?: string;
}

export interface ExecuteOptions extends SupervisorPaths, ResultOptions {
  /** The path of this pass's health report, for the nudges and the dashboard. */
  health?: string;
}

type Work = Pick<ExecuteReport, 'batches' | 'errors'>;

export async function execute(context: Context, options: ExecuteOptions): Promise<ExecuteReport> {
  const { github, writers } = context;
  const setup = await loadSetup(context, options);
  const result = await locateResult(options);
  const agent = result && agentOf(setup);
  const report = options.health ? await requireReport(options.health) : undefined;
  await botOf(context, setup.config.bot);
  await warnIfCrowded(context, setup, agent);

  const deskAt = (logIssue: Item): Desk => deskOf(context, setup, logIssue);
  const work = await withUpkeep(context, { setup, report, deskAt }, (nudge) =>
    result
      ? applyResult(context, setup, result, [...REQUESTS, nudge])
      : Promise.resolve({ batches: [], errors: [] }),
  );
  return reportOf({ apply: writers !== undefined, ...work, cost: github.meter.cost });
}

/** The agent's answer as it wrote it, for a person to read. None of it is judged or applied. */
export async function readAnswer(
  context: Context,
  options: SupervisorPaths & { resultUrl: string },
): Promise<string> {
  const setup = await loadSetup(context, options);
  const { text } = await readAnswerComment({ ...context, setup }, agentOf(setup), options.resultUrl);
  if (typeof text === 'string') return text;
  throw new Mistake(`There is no answer to show: ${text.refused}.`);
}

type Result = { url: string } | { text: string };

async function locateResult({ resultUrl, resultFile }: ResultOptions): Promise<Result | undefined> {
  if (resultUrl && resultFile) throw new Mistake('Give result-url or result-file, not both.');
  if (!resultFile) return resultUrl ? { url: resultUrl } : undefined;
  try {
    const found = await stat(resultFile);
    if (!found.isFile()) throw new Error('it is not a file');
    if (found.size > MAX_RESULT_BYTES) throw new Error('it is larger than 1 MiB');
    return { text: decodeText(await readFile(resultFile)) };
  } catch (thrown) {
    throw new Mistake(`result-file ${resultFile} cannot be read: ${messageOf(thrown)}`);
  }
}

async function applyResult(
  context: Context,
  setup: SupervisorSetup,
  result: Result,
  kinds: readonly RequestKind[],
): Promise<Work> {
  const { writers, log, run } = context;
  const agent = agentOf(setup);
  const desk = deskOf(context, setup, itemAt(agent.log));

  const { text, ...origin } =
    'url' in result ? await readAnswerComment(desk, agent, result.url) : answerInFile(result.text, run?.url);
  const nearMiss = typeof text === 'string' ? nearMissIn(text) : undefined;
  if (nearMiss) log.warn(`${nearMiss}, so it asks for nothing.`);
  const batch = await executeBatch(desk, {
    ...origin,
    requests: typeof text === 'string' ? parseRequests(text, kinds) : text,
  });

  const isAdmitted = batch.logUrl !== undefined && batch.outcome !== 'refused';
  if (!writers || !isAdmitted || 'url' in result) return { batches: [batch], errors: [] };
  const posted = await attempt(() => postProse(desk, writers.bot, agent, result.text));
  return {
    batches: [batch],
    errors: posted.known ? [] : [`The agent's prose could not be posted: ${posted.cause}`],
  };
}

function deskOf(context: Context, setup: SupervisorSetup, logIssue: Item): Desk {
  const { github, writers, clock, log, run } = context;
  const passConfig = setup.supervisor.agent?.passConfig;
  const readHarness = passConfig === undefined ? undefined : () => harnessOf(context, passConfig);
  const dispatcher = new Dispatcher(github, clock, setup.config);
  return { github, writers, clock, log, run, setup, logIssue, dispatcher, readHarness };
}

/** The pass file is another program's, so a fault in it costs a status update one line and fails nothing. */
async function harnessOf({ settings, log }: Context, path: string): Promise<Known<string[]>> {
  try {
    const { harnessRepositories } = (await loadPassSettings(settings, path)).budget;
    return harnessRepositories
      ? known(harnessRepositories)
      : unknown('agent.passConfig has no budget.harnessRepositories');
  } catch (thrown) {
    if (!(thrown instanceof Mistake)) throw thrown;
    log.warn(thrown.message);
    return unknown('agent.passConfig could not be read');
  }
}

async function warnIfCrowded(
  { github, log }: Context,
  setup: SupervisorSetup,
  agent: AgentSettings | undefined,
): Promise<void> {
  const named = {
    'agent.log': agent && itemAt(agent.log),
    'agent.requests': agent && itemAt(agent.requests),
    'nudges.issue': nudgesIssue(setup),
  };
  const issues = Object.entries(named).flatMap(([key, item]) => (item ? { key, ...item } : []));
  for (const [issue, count] of await countComments(github, issues)) {
    if (!count.known || count.value < CROWDED_FROM) continue;
    log.warn(
      `${itemRef(issue)} has ${count.value} comments, and GitHub ends an issue at 2,500. Name a new one in ${issue.key}.`,
    );
  }
}
