import { readFile, writeFile } from 'node:fs/promises';
import { health, healthLines } from '@agent-board/core/commands/health';
import { HEALTH, optional } from '@agent-board/core/commands/options';
import type { Carrier } from '@agent-board/core/context';
import {
  failingChecks,
  HEALTH_FILE,
  worstStatus,
  writeHealthReport,
} from '@agent-board/core/formats/health-report';
import type { Options } from '@agent-board/core/formats/options';
import { known, unknown } from '@agent-board/core/model/known';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import type { Command } from 'commander';
import { showingRequests, terminalContext } from '../context.js';
import { COMMON_FLAGS, withFlags } from '../flags.js';
import { log, printValues } from '../terminal.js';

const FLAGS = {
  previous: optional(
    '--previous <file>',
    "the last pass's report, which says since when a check is unavailable",
  ),
  output: optional('--output <file>', `where to write the report (default: ${HEALTH_FILE})`),
  ...HEALTH,
  ...COMMON_FLAGS,
};

export function healthCommand(supervise: Command): void {
  const command = supervise
    .command('health')
    .description("check the fleet's health; a failing check still exits with 0");
  withFlags(command, FLAGS).action(run);
}

async function run({ output = HEALTH_FILE, ...flags }: Options<typeof FLAGS>): Promise<void> {
  const context = terminalContext('health', flags);
  const carrier =
    flags.previous === undefined ? context.carrier : loadingFrom(flags.previous, context.carrier);
  const { report } = await showingRequests('Checking', context, () => health({ ...context, carrier }, flags));
  for (const line of healthLines(report)) log.info(line);
  await writeFile(output, writeHealthReport(report)).catch((thrown: unknown) => {
    throw new Mistake(`--output: ${messageOf(thrown)}`);
  });
  printValues(
    {
      status: worstStatus(report.checks.map(({ status }) => status)),
      failing: failingChecks(report),
      report: output,
    },
    flags,
  );
}

function loadingFrom(file: string, carrier: Carrier): Carrier {
  return {
    load: () =>
      readFile(file, 'utf8').then(
        (text) => known({ [HEALTH_FILE]: text }),
        (thrown: unknown) => unknown(messageOf(thrown)),
      ),
    save: (files) => carrier.save(files),
  };
}
