/** The commands: the first source of work in a pass, so that nothing is done which a person has just forbidden. */
import {
  COMMAND_LIFE,
  openCommands,
  type Command,
  type CommandRecord,
  type Said,
} from '../../formats/command.js';
import { isHold } from '../../formats/slash.js';
import { attempt } from '../../github/client/failure.js';
import { listLatestRemarks, MOST_LATEST, type LatestRemarks } from '../../github/issues/latest-remarks.js';
import { readThread } from '../../github/issues/threads.js';
import { sameItem, type Item, type Repository } from '../../model/item.js';
import { valueOf } from '../../model/known.js';
import { isPage, saidOn } from '../../pulls/commands.js';
import { mayCommand } from '../../runs/commanders.js';
import { ON } from '../../pulls/plan.js';
import type { PullOutcome } from '../pull-requests/pass.js';
import { withoutGitHubsText } from '../report.js';
import { generalReason } from '../rules.js';
import type { PollPass } from '../source.js';
import { keepPause } from './pause.js';
import { finishCommand, takeCommand, type CommandOutcome } from './take.js';

const RULE = 'slash-command';
/** The claim, the reads around it, the longest effect and its record. */
const REQUESTS_FOR_A_COMMAND = 12;

type Spoken = Said & Pick<LatestRemarks, keyof Item | 'isPrivate' | 'isCut'>;
type OpenCommand = Command | CommandRecord;

/** Gives the items that it has seen to. The page belongs to no repository, so only one shard is `withPage`. */
export async function takeCommands(
  pass: PollPass,
  repositories: readonly Repository[],
  { withPage }: { withPage: boolean },
): Promise<Item[]> {
  const { github, settings, clock } = pass;
  const items: Spoken[] = [];
  // Anyone can write what looks like a command, and each such person costs a request. Merges must not starve for it.
  await github.meter.keeping(Math.floor(github.meter.spendable / 2), async () => {
    if (!settings.config.commands) return;
    const page = withPage ? valueOf(await pass.page?.read()) : undefined;
    const listed = [
      ...(page ? [{ ...page, ...saidOn(page), isCut: false }] : []),
      ...(await listSpoken(pass, repositories)),
    ];
    const open = listed
      .map((item) => ({
        item,
        commands: Object.values<OpenCommand[]>(openCommands(item, settings.config, clock.now())).flat(),
      }))
      .filter(({ item, commands }) => item.isCut || commands.length > 0)
      .sort((a, b) => Number(b.commands.some(stopsWork)) - Number(a.commands.some(stopsWork)));
    items.push(...open.map(({ item }) => item));
    for (const item of items) await seeTo(pass, item);
  });
  if (withPage) await keepPause(pass);
  return items;
}

/** A pull request may show a command that the listing did not: one that came after it, or a claim that is too old for it. */
export async function takeMissedCommands(
  pass: PollPass,
  outcomes: readonly PullOutcome[],
  seen: readonly Item[],
): Promise<void> {
  for (const { rule, decided } of outcomes) {
    const pr = decided?.pull.pr;
    if (rule === 'command' && pr && !seen.some((item) => sameItem(item, pr)))
      await seeTo(pass, { ...pr, ...saidOn(pr), isCut: false });
  }
}

function stopsWork({ verb }: OpenCommand): boolean {
  return isHold(verb) || verb === 'pause';
}

async function listSpoken(
  { github, clock, settings, report }: PollPass,
  repositories: readonly Repository[],
): Promise<Spoken[]> {
  const since = clock.now() - COMMAND_LIFE;
  const spoken: Spoken[] = [];
  for (const [{ repository, list }, read] of await listLatestRemarks(github, repositories, since)) {
    const what = list === 'issues' ? 'issues' : 'pull requests';
    if (!read.known)
      report.errors.push({
        repository,
        message: `the commands on its ${what} could not be listed: ${read.cause}`,
      });
    const items = valueOf(read) ?? [];
    if ((items[MOST_LATEST - 1]?.updatedAt ?? 0) >= since)
      report.notes.push(
        `${repository}: commands are read on the ${MOST_LATEST} ${what} that changed last, and no more`,
      );
    spoken.push(...items.filter((item) => !isPage(item, settings.config)));
  }
  return spoken;
}

/** What is unfinished, and then what is new from someone whose commands count. */
async function commandsToTake(pass: PollPass, said: Said & Item): Promise<OpenCommand[]> {
  const { unfinished, unclaimed } = openCommands(said, pass.settings.config, pass.clock.now());
  const commands: OpenCommand[] = unfinished;
  for (const command of unclaimed)
    if (await mayCommand(pass, said.repository, command.author)) commands.push(command);
  return commands;
}

/** Takes an item's commands in their order, each on a fresh read. Whatever goes wrong stays with this item. */
async function seeTo(pass: PollPass, item: Spoken): Promise<void> {
  const { github, report, audience, writers } = pass;
  const where = { repository: item.repository, number: item.number };
  const fail = async (cause: string): Promise<void> => {
    const message = `a command was not taken: ${cause}`;
    report.errors.push({
      ...where,
      message: (await audience.maySee(item)) ? message : withoutGitHubsText(message),
    });
  };

  const done = await attempt(async () => {
    if (!item.isCut && (await commandsToTake(pass, item)).length === 0) return;
    const tried = new Set<string>();
    let hasFailed = false;
    for (let thread = await readThread(github, item); thread;) {
      const fresh = thread;
      // Past a command that failed, a later one could undo it in the wrong order. Only one that stops work may not wait.
      const command = (await commandsToTake(pass, fresh)).find(
        (one) => !tried.has(one.key) && (!hasFailed || stopsWork(one)),
      );
      if (!command) return;
      tried.add(command.key);
      report.active = true;

      const cause = pass.budget.spent ?? shortOfRequests(pass);
      if (cause)
        return decided(pass, item, {
          step: 'wait',
          reason: `it has a command, but ${cause}`,
          on: ON.nextPass,
        });
      pass.budget.count();
      const outcome = await attempt(() =>
        'state' in command ? finishCommand(pass, fresh, command) : takeCommand(pass, fresh, command),
      );
      hasFailed ||= !outcome.known;
      await (outcome.known ? decided(pass, item, outcome.value) : fail(outcome.cause));
      if (writers && isPage(item, pass.settings.config)) pass.page?.refresh();
      if (writers) thread = await readThread(github, item);
    }
  });
  if (!done.known) await fail(done.cause);
}

function shortOfRequests({ github: { meter }, writers }: PollPass): string | undefined {
  return writers && meter.shortOf(meter.requestsLeft - meter.spendable + REQUESTS_FOR_A_COMMAND);
}

async function decided({ report, audience }: PollPass, item: Spoken, outcome: CommandOutcome): Promise<void> {
  const reason = (await audience.maySee(item)) ? outcome.reason : (generalReason(RULE) ?? '');
  report.decisions.push({ repository: item.repository, number: item.number, rule: RULE, ...outcome, reason });
}
