import type { Command } from 'commander';
import { executeCommand, previewCommand } from './supervise-execute.js';
import { healthCommand } from './supervise-health.js';

/** One row a subcommand, in the order of `--help`. Each adds itself with `supervise.command(name)`. */
const SUBCOMMANDS: ((supervise: Command) => void)[] = [healthCommand, previewCommand, executeCommand];

export function superviseCommand(program: Command): void {
  const supervise = program
    .command('supervise')
    .description("the supervisor's steps, each printing key=value lines");
  for (const register of SUBCOMMANDS) register(supervise);
}
