#!/usr/bin/env node
import { faultTrace, messageOf } from '@agent-board/core/model/mistake';
import { inertLines } from '@agent-board/core/text/terminal';
import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { COMMANDS } from './commands.js';
import { EXIT, fail, log } from './terminal.js';

const program = new Command('agent-board')
  .description(
    'Keeps a fleet of coding agents productive on GitHub. Start with "setup". No other command writes to GitHub without --apply.',
  )
  .version(manifest.version)
  .showHelpAfterError('(add --help for usage)')
  // A complaint quotes the argument, which a workflow may have taken from an event.
  .configureOutput({ outputError: (complaint, write) => write(inertLines(complaint)) })
  .exitOverride()
  .addHelpText(
    'after',
    `
Environment:
  GH_TOKEN, GITHUB_TOKEN             the token; with neither, that of "gh auth token"
  DISPATCH_TOKEN                     the token that starts runs, if it is another
  GITHUB_API_URL, GITHUB_SERVER_URL  where GitHub is, if not at github.com
  NO_COLOR                           turns colour and bars off

Exit status: 0 done, 1 failed, 2 bad usage.`,
  );
for (const register of COMMANDS) register(program);

// A reader such as `head` may leave early. The command goes on, so that it does not end between two writes to GitHub.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

try {
  await program.parseAsync();
} catch (thrown) {
  if (thrown instanceof CommanderError) {
    // Commander has printed the help, the version or its complaint.
    process.exitCode = thrown.exitCode === 0 ? EXIT.done : EXIT.usage;
  } else {
    fail(messageOf(thrown));
    for (const line of faultTrace(thrown)) log.info(line);
  }
}
