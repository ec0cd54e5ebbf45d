import type { Command } from 'commander';
import { doctorCommand } from './commands/doctor.js';
import { goalCommand } from './commands/goal.js';
import { explainCommand } from './commands/explain.js';
import { initCommand } from './commands/init.js';
import { pollCommand } from './commands/poll.js';
import { reconcileCommand } from './commands/reconcile.js';
import { statusCommand } from './commands/status.js';
import { superviseCommand } from './commands/supervise.js';
import { threadCommand } from './commands/thread.js';

/**
 * One row a file in commands/, in the order of `--help`. Each adds itself with `program.command(name)`, and so
 * inherits the program's handling of errors.
 */
export const COMMANDS: ((program: Command) => void)[] = [
  initCommand,
  doctorCommand,
  pollCommand,
  explainCommand,
  superviseCommand,
  threadCommand,
  statusCommand,
  reconcileCommand,
  goalCommand,
];
