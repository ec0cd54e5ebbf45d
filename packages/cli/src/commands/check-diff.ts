import { createReadStream } from 'node:fs';
import type { Options } from '@agent-board/core/formats/options';
import { readUnifiedDiff } from '@agent-board/core/formats/unified-diff';
import { unknown, type Known } from '@agent-board/core/model/known';
import { messageOf } from '@agent-board/core/model/mistake';
import type { FilePatch } from '@agent-board/core/model/pull-request';
import { findSigns } from '@agent-board/core/signs/find';
import { decodeText } from '@agent-board/core/text/decode';
import { oneLine, plural } from '@agent-board/core/text/line';
import type { Command } from 'commander';
import { JSON_FLAG, withFlags } from '../flags.js';
import { EXIT, fail, log, print, printJson } from '../terminal.js';

const MAX_MEGABYTES = 64;

export function checkDiffCommand(program: Command): void {
  const command = program
    .command('check-diff')
    .description('find signs of weakened tests in a unified diff')
    .argument('[file]', 'the diff (default: standard input)')
    .addHelpText('after', '\nExit status: 0 no sign, 1 a sign, 2 the input is no diff or cannot be read.');
  withFlags(command, JSON_FLAG).action(run);
}

async function run(file: string | undefined, { json }: Options<typeof JSON_FLAG>): Promise<void> {
  const path = file === '-' ? undefined : file;
  const diff = await readDiff(path);
  if (!diff.known) {
    fail(`${path ?? 'Standard input'} cannot be read as a diff: ${diff.cause}.`, EXIT.usage);
    return;
  }
  const signs = findSigns(diff.value);
  if (json) printJson({ signs });
  else for (const sign of signs) print(`${sign.kind.padEnd(20)}${oneLine(sign.path)}`);
  if (signs.length > 0) process.exitCode = EXIT.failed;
  else if (diff.value.length === 0) log.warn('The diff is empty.');
  else if (!json) print(`No sign of weakened tests in ${plural(diff.value.length, 'file')}.`);
}

async function readDiff(path: string | undefined): Promise<Known<FilePatch[]>> {
  if (path === undefined && process.stdin.isTTY)
    return unknown('it is a terminal. Name a file, or run "git diff main... | agent-board check-diff"');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === undefined
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_MEGABYTES * 2 ** 20) return unknown(`it is larger than ${MAX_MEGABYTES} MiB`);
      chunks.push(chunk);
    }
  } catch (thrown) {
    return unknown(messageOf(thrown));
  }
  return readUnifiedDiff(decodeText(Buffer.concat(chunks)));
}
