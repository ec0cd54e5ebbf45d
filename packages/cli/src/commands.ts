import type { Command } from 'commander';
import { checkDiffCommand } from './commands/check-diff.js';
import { doctorCommand } from './commands/doctor.js';
import { goalCommand } from './commands/goal.js';
import { explainCommand } from './commands/explain.js';
import { initCommand } from './commands/init.js';
import { pollCommand } from './commands/poll.js';
import { reconcileCommand } from './commands/reconcile.js';
import { setupCommand } from './commands/setup.js';
import { spendCommand } from './commands/spend.js';
import { statusCommand } from './commands/status.js';
import { composeCommand, sessionCommand } from './commands/supervise-compose.js';
import { dueCommand } from './commands/supervise-due.js';
import { executeCommand, previewCommand } from './commands/supervise-execute.js';
import { healthCommand } from './commands/supervise-health.js';
import { repeatCommand, triggerCommand } from './commands/supervise-trigger.js';
import { threadCommand } from './commands/thread.js';

/** Adds a command with `parent.command(name)`, so that it inherits the parent's handling of errors. */
type Register = (parent: Command) => void;

/** Both lists are in the order of `--help`. */
export const COMMANDS: Register[] = [
  setupCommand,
  initCommand,
  doctorCommand,
  pollCommand,
  explainCommand,
  checkDiffCommand,
  superviseCommand,
  threadCommand,
  statusCommand,
  spendCommand,
  reconcileCommand,
  goalCommand,
];

const SUPERVISE_COMMANDS: Register[] = [
  dueCommand,
  healthCommand,
  repeatCommand,
  triggerCommand,
  composeCommand,
  sessionCommand,
  previewCommand,
  executeCommand,
];

function superviseCommand(program: Command): void {
  const supervise = program
    .command('supervise')
    .description("the supervisor's steps, each printing key=value lines or JSON");
  for (const register of SUPERVISE_COMMANDS) register(supervise);
}
