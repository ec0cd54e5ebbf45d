import * as z from 'zod';
import { SHELL } from '../process/group.js';
import { jsonIn, type Adapter } from './adapter.js';

/** A command may print this, with what its launch has cost so far. */
const costReport = z.object({ total_cost_usd: z.number().nonnegative() });

const USES_ARGUMENTS = /\$\{?[@*1-9]/;

export const command: Adapter = {
  launch({ settings: { command = '', args, model }, budgetUsd }) {
    const script = args.length === 0 || USES_ARGUMENTS.test(command) ? command : `${command.trimEnd()} "$@"`;
    return {
      file: SHELL,
      args: ['-c', script, 'agent', ...args],
      env: { AGENT_BOARD_MODEL: model, AGENT_BOARD_BUDGET_USD: budgetUsd?.toString() },
    };
  },

  read(line, stream, progress) {
    if (stream === 'stdout') {
      const report = line.includes('total_cost_usd') ? costReport.safeParse(jsonIn(line)).data : undefined;
      if (report) progress.noteCost(report.total_cost_usd);
      else progress.extendMessage(line, '\n');
    }
    return progress.notePlain(line);
  },
};
