import * as z from 'zod';
import { SHELL } from '../process/group.js';
import { jsonIn, type Adapter } from './adapter.js';
import { quotaWallIn } from './quota.js';

const MAX_MESSAGE_CHARACTERS = 60_000;
/** Less than the most, so that the message is not copied again for every line. */
const KEPT_CHARACTERS = 50_000;
/** The shell's own codes for "cannot be run" and "not found". */
const CANNOT_RUN = [126, 127];
/** An agent that hits a wall says so last. Earlier lines are its work. */
const LAST_LINES = 3;

/** A command may print this, with what its launch has cost so far. */
const costReport = z.object({ total_cost_usd: z.number().nonnegative() });

export const command: Adapter = {
  launch: ({ settings, budgetUsd }) => ({
    file: SHELL,
    args: ['-c', settings.command ?? '', 'agent', ...settings.args],
    env: { AGENT_BOARD_MODEL: settings.model, AGENT_BOARD_BUDGET_USD: budgetUsd?.toString() },
  }),

  read(line, stream, progress) {
    if (stream === 'stderr') return [line];
    const report = costReport.safeParse(jsonIn(line)).data;
    if (report) progress.reportedUsd = report.total_cost_usd;
    else progress.lastMessage = endOf(`${progress.lastMessage}${line}\n`);
    return [line];
  },

  wallAtExit({ code }, output, now) {
    if (!code) return undefined;
    const evidence = output.trimEnd().split('\n').slice(-LAST_LINES).join('\n');
    return CANNOT_RUN.includes(code) ? { kind: 'prerequisite', evidence } : quotaWallIn(evidence, now);
  },
};

function endOf(message: string): string {
  return message.length > MAX_MESSAGE_CHARACTERS ? message.slice(-KEPT_CHARACTERS) : message;
}
