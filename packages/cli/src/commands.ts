import type { Command } from 'commander';

/**
 * One row a file in commands/, in the order of `--help`. Each adds itself with `program.command(name)`, and so
 * inherits the program's handling of errors.
 */
export const COMMANDS: ((program: Command) => void)[] = [
  // Each row is a function such as `pollCommand`.
];
