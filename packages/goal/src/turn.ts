import { randomUUID } from 'node:crypto';
import { cut, listed, oneLine, plural } from '@agent-board/core/text/line';
import type { Progress } from './agents/progress.js';
import type { Wall } from './agents/walls/wall.js';
import { contractDigest, placeContract } from './contract.js';
import { agentsFiles } from './git/uncommitted.js';
import type { Job } from './job.js';
import { watch } from './process/watch.js';
import { brief } from './rules/brief.js';
import type { Turn } from './rules/next-step.js';
import { costOf, remaining } from './rules/spend.js';
import { isReadOnly } from './settings.js';
import { FILES } from './store/folder.js';
import { answerCalls, discard, unread } from './store/mailbox.js';
import { TurnWatcher } from './turn-watcher.js';

const MAX_NAMED_DENIALS = 10;
const WROTE_UNDER_PLAN: Wall = {
  kind: 'prerequisite',
  evidence: 'it was asked for the permission mode "plan", but changed the checkout without asking.',
};

/** Launches the agent once, and follows it to its end. */
export async function takeTurn(job: Job): Promise<Turn> {
  const { settings, adapter, checkout, folder, state } = job;
  const resumed = state.session !== undefined;
  const id = state.session?.id ?? (adapter.pinsSession ? randomUUID() : undefined);
  const instructions = unread(folder);
  const prompt = brief({
    ...settings,
    contract: placeContract(job),
    branch: job.advisor?.branch,
    inRepository: checkout !== undefined,
    swappedFiles: job.swapped,
    foreignFiles: [...job.baseline.files.keys()],
    unproven: state.unproven ?? [],
    readOnly: isReadOnly(settings),
    resumed,
    handover: state.handover,
    notes: job.read(FILES.checkpoint),
    failedGates: state.failedGates,
    instructions: instructions.map((instruction) => instruction.text),
  });
  const program = adapter.launch({
    settings,
    session: id === undefined ? undefined : { id, resume: resumed },
    budgetUsd: remaining(state.spend, settings.budgetUsd),
    gitFolder: checkout?.gitFolder(),
    distrustsCheckout: job.swapped.length > 0,
  });

  const watcher = new TurnWatcher(job, resumed);
  job.update({
    turns: state.turns + 1,
    turn: { since: watcher.since, usd: 0 },
    turnCommit: checkout?.head(),
    session: id === undefined ? undefined : { agent: settings.agent, id },
  });
  job.info(
    `Turn ${job.state.turns}: ${resumed ? 'resuming' : 'starting'} ${settings.agent}${id ? `, session ${id}` : ''}.`,
  );
  const env = { ...job.run.keys, ...program.env };
  const input = await watcher.input(prompt);
  // An ACP agent need not ask before it writes, so only the checkout shows whether it kept to the mode.
  const before = isReadOnly(settings) && settings.agent === 'acp' ? workSoFar(job) : undefined;
  const { completed, ...turn } = await watcher.finish(await watch(job, { ...program, env, input }, watcher));
  const { progress } = watcher;
  // An agent that ticks off items in its goal file has not been given a new goal.
  job.update({ contract: contractDigest(job) ?? job.state.contract });
  warnOfDenials(job, progress);
  if (state.turns === 0) warnOfNoCost(job);
  if (before !== undefined && before !== workSoFar(job)) {
    folder.remove('DONE');
    turn.wall = WROTE_UNDER_PLAN;
  } else if (completed && isReadOnly(settings)) takeAnswer(job, progress);

  const wroteSentinel = folder.sentinel() !== undefined;
  // An agent that met a wall, or failed without a word, may never have seen its prompt.
  if (wroteSentinel || (!turn.wall && (!turn.failed || progress.agentSpoke()))) {
    answerCalls(folder, instructions, job.scrub(progress.lastMessage));
    discard(folder, instructions);
  }
  return { ...turn, wroteSentinel };
}

function workSoFar({ checkout, baseline }: Job): string {
  return JSON.stringify(checkout ? [checkout.head(), agentsFiles(checkout, baseline.files)] : []);
}

/** An agent that may write no file can create no sentinel, so its last message stands for one. */
function takeAnswer(job: Job, { lastMessage }: Progress): void {
  const answer = job.scrub(lastMessage).trim();
  if (!answer || job.folder.sentinel()) return;
  job.folder.write(FILES.answer, `${answer}\n`);
  if (/^(prerequisite|decision):/i.test(answer)) job.folder.write('BLOCKED', `${answer}\n`);
  else job.folder.write('DONE', '');
}

function warnOfDenials(job: Job, { denied }: Progress): void {
  if (denied.length === 0) return;
  const calls = [...new Set(denied)].map((call) => cut(oneLine(job.scrub(call)), 150));
  job.warn(
    `Under the permission mode "${job.settings.permissionMode}" the agent was denied ` +
      `${plural(denied.length, 'tool call')}: ${listed(calls, MAX_NAMED_DENIALS)}`,
  );
}

/** Of the other agents it is known beforehand. */
function warnOfNoCost(job: Job): void {
  const { budgetUsd, agent, command } = job.settings;
  const { usd, partial } = costOf(job.state.spend);
  if (budgetUsd === undefined || !command || !partial || usd > 0) return;
  const remedy = agent === 'acp' ? '"prices" or a deadline' : 'a deadline';
  job.warn(`The agent reported no cost, so the budget cannot stop it. Set ${remedy}.`);
}
