/** The executor: the one step of the supervisor that writes. */
import { readFile, stat } from 'node:fs/promises';
import { applies, contextOf, type Context, type Host } from '../context.js';
import { nearMissIn } from '../formats/answer-blocks.js';
import { attempt } from '../github/client/failure.js';
import { countComments } from '../github/issues/comments.js';
import { itemRef } from '../model/item.js';
import { messageOf, Mistake } from '../model/mistake.js';
import { Gate } from '../runs/gate.js';
import type { AgentSettings } from '../settings/agent.js';
import { itemAt } from '../settings/fields.js';
import { WITH_SUPERVISOR, type SettingsPaths } from '../settings/load.js';
import { agentOf, type SupervisorSettings } from '../settings/settings.js';
import { nudgesIssue } from '../supervisor/nudges/rules/request.js';
import type { Executor, RequestKind } from '../supervisor/requests/kind.js';
import { executeBatch } from '../supervisor/requests/pass.js';
import { reportOf, type ExecuteReport } from '../supervisor/requests/report.js';
import { answerInFile, postProse, readAnswerComment } from '../supervisor/requests/result.js';
import { parseRequests } from '../supervisor/requests/rules/batch.js';
import { REQUESTS } from '../supervisor/requests/table.js';
import { requireReport, withUpkeep } from '../supervisor/upkeep.js';
import { decodeText } from '../text/decode.js';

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

export interface ExecuteOptions extends SettingsPaths, ResultOptions {
  /** The path of this pass's health report, for the nudges and the dashboard. */
  health?: string;
}

type Work = Pick<ExecuteReport, 'batches' | 'errors'>;

export async function execute(host: Host, options: ExecuteOptions): Promise<ExecuteReport> {
  const context = await contextOf(host, options, WITH_SUPERVISOR);
  const { github, writers, settings } = context;
  const result = await locateResult(options);
  const agent = result && agentOf(settings);
  const report = options.health ? await requireReport(options.health) : undefined;
  await warnIfCrowded(context, agent);

  // A batch has its own cap on dispatches.
  const executor = { ...context, gate: new Gate(context, { runsPerPass: Infinity }) };
  const work = await withUpkeep(executor, report, (nudge) =>
    result
      ? applyResult(executor, result, [...REQUESTS, nudge])
      : Promise.resolve({ batches: [], errors: [] }),
  );
  return reportOf({ apply: writers !== undefined, ...work, cost: github.meter.cost });
}

/** The agent's answer as it wrote it, for a person to read. None of it is judged or applied. */
export async function readAnswer(
  host: Host,
  options: SettingsPaths & { resultUrl: string },
): Promise<string> {
  const context = await contextOf({ ...host, writers: undefined }, options, WITH_SUPERVISOR);
  const { text } = await readAnswerComment(context, agentOf(context.settings), options.resultUrl);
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

async function applyResult(executor: Executor, result: Result, kinds: readonly RequestKind[]): Promise<Work> {
  const { log, run, settings } = executor;
  const agent = agentOf(settings);

  const { text, ...origin } =
    'url' in result
      ? await readAnswerComment(executor, agent, result.url)
      : answerInFile(result.text, run?.url);
  const nearMiss = typeof text === 'string' ? nearMissIn(text) : undefined;
  if (nearMiss) log.warn(`${nearMiss}, so it asks for nothing.`);
  const batch = await executeBatch(executor, {
    ...origin,
    requests: typeof text === 'string' ? parseRequests(text, kinds) : text,
  });

  const isFirstLogged = batch.logUrl !== undefined && !batch.isRepeat;
  if (!applies(executor) || !isFirstLogged || 'url' in result) return { batches: [batch], errors: [] };
  const posted = await attempt(() => postProse(executor, agent, result.text, batch));
  return {
    batches: [batch],
    errors: posted.known ? [] : [`The agent's prose could not be posted: ${posted.cause}`],
  };
}

async function warnIfCrowded(
  { github, log, settings }: Context<SupervisorSettings>,
  agent: AgentSettings | undefined,
): Promise<void> {
  const named = {
    'agent.log': agent && itemAt(agent.log),
    'agent.requests': agent && itemAt(agent.requests),
    'nudges.issue': nudgesIssue(settings),
  };
  const issues = Object.entries(named).flatMap(([key, item]) => (item ? { key, ...item } : []));
  for (const [issue, count] of await countComments(github, issues)) {
    if (!count.known || count.value < CROWDED_FROM) continue;
    log.warn(
      `${itemRef(issue)} has ${count.value} comments, and GitHub ends an issue at 2,500. Name a new one in ${issue.key}.`,
    );
  }
}
