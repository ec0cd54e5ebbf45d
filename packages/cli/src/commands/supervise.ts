import type { Command } from 'commander';
import { composeCommand, sessionCommand } from './supervise-compose.js';
import { dueCommand } from './supervise-due.js';
import { executeCommand, previewCommand } from './supervise-execute.js';
import { healthCommand } from './supervise-health.js';
import { repeatCommand, triggerCommand } from './supervise-trigger.js';

/** One row a subcommand, in the order of `--help`. Each adds itself with `supervise.command(name)`. */
const SUBCOMMANDS: ((supervise: Command) => void)[] = [
  dueCommand,
  healthCommand,
  repeatCommand,
  triggerCommand,
  composeCommand,
  sessionCommand,
  previewCommand,
  executeCommand,
];

export function superviseCommand(program: Command): void {
  const supervise = program
    .command('supervise')
    .description("the supervisor's steps, each printing key=value lines or JSON");
  for (const register of SUBCOMMANDS) register(supervise);
}
