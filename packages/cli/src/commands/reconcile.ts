import { writeFile } from 'node:fs/promises';
import { CONFIG_FILES, MAX_REQUESTS, optional } from '@agent-board/core/commands/options';
import { planReconcile } from '@agent-board/core/commands/reconcile';
import { onOrOff, text, type Options } from '@agent-board/core/formats/options';
import { itemRef } from '@agent-board/core/model/item';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import type { StatusPlan } from '@agent-board/core/projects/rules/drift';
import { readLocalText } from '@agent-board/core/settings/sources';
import { oneLine, plural } from '@agent-board/core/text/line';
import type { Command } from 'commander';
import { showingRequests, terminalContext } from '../context.js';
import { COMMON_FLAGS, withFlags } from '../flags.js';
import { fail, log, print, printJson } from '../terminal.js';

const FLAGS = {
  project: optional('--project <url>', 'the board (default: statusReconcile.project)'),
  snapshot: optional('--snapshot <file>', 'read the board from a file that --save wrote', text, {
    conflicts: 'project',
  }),
  emit: optional('--emit', 'print only the proposals, as JSON Lines', onOrOff, { conflicts: 'json' }),
  save: optional('--save <file>', 'keep the board in a snapshot file'),
  operator: optional('--operator <login>', 'the operator, if the settings name none'),
  ...CONFIG_FILES,
  ...MAX_REQUESTS,
  ...COMMON_FLAGS,
};

export function reconcileCommand(program: Command): void {
  const plan = program
    .command('reconcile')
    .description("compare a project board's Status with the facts")
    .command('plan')
    .description('show the Status changes that the facts call for; nothing is written to GitHub');
  withFlags(plan, FLAGS).action(run);
}

async function run(flags: Options<typeof FLAGS>): Promise<void> {
  const { config, pools, operator, project, snapshot: source, save } = flags;
  const saved = source === undefined ? undefined : await readLocalText(source);
  const context = terminalContext('reconcile', flags);
  const { plan, snapshot } = await showingRequests('Reading the board', context, () =>
    planReconcile(context, { config, pools, operator, project, snapshot: saved }),
  );
  if (save !== undefined) {
    // It may hold the titles of private items.
    await writeFile(save, snapshot, { mode: 0o600 }).catch((thrown: unknown) => {
      throw new Mistake(`--save: ${messageOf(thrown)}`);
    });
    log.info(`Saved the board in ${save}.`);
  }

  if (!plan.known) fail(`There is no plan: ${plan.cause}.`);
  else if (flags.json) printJson(plan.value);
  else if (flags.emit) emit(plan.value);
  else show(plan.value);
}

function emit(plan: StatusPlan): void {
  for (const proposal of plan.proposals) printJson({ project: plan.project, ...proposal }, 0);
  for (const line of blockedLines(plan)) log.warn(line);
}

function show(plan: StatusPlan): void {
  const { proposals, blocked, inspected } = plan;
  for (const { from, to, reason, ...item } of proposals) {
    print(oneLine(`${itemRef(item)} ${from ?? '(none)'} -> ${to}: ${reason}`));
  }
  for (const line of blockedLines(plan)) print(line, 'yellow');
  print(
    `${plural(inspected, 'item')} in scope: ${proposals.length} to change, ${blocked.length} blocked.`,
    'bold',
  );
}

function blockedLines({ blocked }: StatusPlan): string[] {
  return blocked.map(({ repository, number, item, reason }) => {
    return `${repository && number ? itemRef({ repository, number }) : item} blocked: ${reason}`;
  });
}
