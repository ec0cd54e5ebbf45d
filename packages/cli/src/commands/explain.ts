import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { explain, replay } from '@agent-board/core/commands/explain';
import { optional, withConfigInputs } from '@agent-board/core/commands/options';
import { onOrOff, type Options } from '@agent-board/core/formats/options';
import type { Item } from '@agent-board/core/model/item';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import { adviceLine, type Explanation } from '@agent-board/core/poll/explanation';
import { decisionLine } from '@agent-board/core/poll/report';
import type { SettingsOptions } from '@agent-board/core/settings/load';
import { readLocalText, workspaceSource } from '@agent-board/core/settings/sources';
import { oneLine } from '@agent-board/core/text/line';
import type { Command } from 'commander';
import { showingRequests, terminalContext } from '../context.js';
import { findRepository, secret } from '../environment.js';
import { POLICY_FLAGS, withFlags } from '../flags.js';
import { log, print, printJson } from '../terminal.js';

// The pull request is named, so nothing needs to be followed.
const { follow, ...POLICY_OF_ONE } = POLICY_FLAGS;
const FLAGS = {
  save: optional('--save <file>', 'keep the facts and the settings in a file'),
  verbose: optional('--verbose', 'also list the rules that it passed', onOrOff),
  ...POLICY_OF_ONE,
};
type Flags = Options<typeof FLAGS>;

const NUMBER = /^#?(\d{1,9})$/;
const REFERENCE = /^([\w.-]+\/[\w.-]+)#(\d{1,9})$/;
const ADDRESS = /^https?:\/\/[^/]+\/([\w.-]+\/[\w.-]+)\/(?:pull|issues)\/(\d{1,9})(?:[/?#]|$)/;

export function explainCommand(program: Command): void {
  const command = program
    .command('explain')
    .description('say where a pull request or an issue stands, which rule decided that, and what to do')
    .argument(
      '<pull-request>',
      'its number in this repository, OWNER/REPO#N, its URL, or a file from --save to replay offline',
    );
  withFlags(command, FLAGS).action(run);
}

async function run(target: string, flags: Flags): Promise<void> {
  const item = itemNamed(target.trim(), flags);
  const explanation = item ? await live(item, flags) : await saved(target, flags);
  for (const warning of explanation.warnings) log.warn(warning);
  if (flags.json) printJson(explanation);
  else show(explanation, flags);
}

function itemNamed(target: string, flags: Flags): Item | undefined {
  const [, bare] = NUMBER.exec(target) ?? [];
  if (bare)
    return {
      repository: flags.repository ?? findRepository() ?? notInRepository(bare),
      number: Number(bare),
    };
  const [, repository, number] = REFERENCE.exec(target) ?? ADDRESS.exec(target) ?? [];
  return repository ? { repository, number: Number(number) } : undefined;
}

function notInRepository(number: string): never {
  throw new Mistake(
    `This folder has no origin on GitHub, so ${number} names no pull request. Write OWNER/REPO#${number}, or give --repository.`,
  );
}

async function live(item: Item, flags: Flags): Promise<Explanation> {
  const { save } = flags;
  const context = terminalContext('explain', flags);
  const { explanation, saved } = await showingRequests('Reading', context, () =>
    explain(context, item, { ...settingsOptions(flags), save: save !== undefined }),
  );
  if (save !== undefined && saved !== undefined) {
    // It holds the pull request's comments, which may be private.
    await writeFile(save, saved, { mode: 0o600 }).catch((thrown: unknown) => {
      throw new Mistake(`--save: ${messageOf(thrown)}`);
    });
    log.info(`Saved the facts in ${save}.`);
  }
  return explanation;
}

async function saved(path: string, flags: Flags): Promise<Explanation> {
  if (!existsSync(path))
    throw new Mistake(`${path} is not OWNER/REPO#N, a pull request's number or URL, or a saved file.`);
  if (flags.save !== undefined) throw new Mistake('--save needs a pull request to read, not a saved file.');
  return replay(
    { path, text: await readLocalText(path) },
    workspaceSource(process.cwd()),
    settingsOptions(flags),
  );
}

function settingsOptions(flags: Flags): SettingsOptions {
  return { ...withConfigInputs(flags), mentionToken: secret('MENTION_TOKEN') };
}

function show({ title, at, decision, passed, when, unblock, notes }: Explanation, { verbose }: Flags): void {
  print(oneLine(decisionLine(decision)), decision.step === 'merge' ? 'green' : 'yellow');
  print(adviceLine(unblock), 'bold');
  print(`\n${oneLine(`${title} (as at ${at})`)}`);
  print(`Decided by ${decision.rule}: ${when}`);
  for (const note of notes) print(oneLine(note));
  if (!verbose || passed.length === 0) return;

  print('\nIt passed these rules, as none of this is so:');
  const width = Math.max(...passed.map(({ rule }) => rule.length));
  for (const row of passed) print(`  ${row.rule.padEnd(width)}  ${row.when}`, 'dim');
}
