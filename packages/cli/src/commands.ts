import type { Command } from 'commander';
import { statusCommand } from './commands/status.js';
import { superviseCommand } from './commands/supervise.js';

/**
 * One row a file in commands/, in the order of `--help`. Each adds itself with `program.command(name)`, and so
 * inherits the program's handling of errors.
 */
export const COMMANDS: ((program: Command) => void)[] = [superviseCommand, statusCommand];
