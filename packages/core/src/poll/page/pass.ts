/** The end of a pass: the page is edited if it has changed, and Slack is told what is new under *Needs you*. */
import { applies, type Applying } from '../../context.js';
import type { PageEntry, PageRecord } from '../../formats/page.js';
import { attempt, whole } from '../../github/client/failure.js';
import { readItemStates } from '../../github/issues/issues.js';
import type { PageIssue } from '../../github/issues/page-issue.js';
import { mayShow } from '../../model/audience.js';
import type { Entry } from '../../model/entry.js';
import { itemKey, itemRef, type Repository } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import { operatorNames } from '../../model/operators.js';
import { SECOND } from '../../model/time.js';
import { readPause } from '../../runs/pause.js';
import { postToSlack } from '../../slack.js';
import { plural } from '../../text/line.js';
import { isIncomplete, spendInWords, spendReportOf } from '../report.js';
import type { Shard } from '../schedule.js';
import type { PollPass } from '../source.js';
import {
  contentOf,
  toFollowUp,
  withheld,
  withoutExpired,
  type PageContent,
  type Sighting,
} from './content.js';
import { Sheet } from './sheet.js';
import { slackMessage } from './slack-message.js';

export interface PageOptions {
  shard?: Shard;
  slackWebhook?: string;
}

type PagePass = PollPass & { options: PageOptions };

const SPEND_UNKNOWN = 'Unknown: the runs could not be read';

/** Gives the page as the readers of this run may see it, for the summary. `outside` were not this pass's to read. */
export async function keepPage(pass: PagePass, outside: Repository[]): Promise<PageContent> {
  const { github, page } = pass;
  const earlier = await page?.read();
  // A pass that has spent its budget is the one that most needs to say so.
  const read = page && (earlier?.known ? earlier : await github.meter.overdrawing(() => page.reread()));
  const sheet = read?.known ? new Sheet(pass, read.value, pass.options.shard) : undefined;
  const seen = await sightingOf(pass, outside, sheet);
  const shown = await forThisRun(pass, seen, sheet?.record);

  const outcome =
    page && sheet && applies(pass) ? await attempt(() => publish(pass, page, sheet, seen, shown)) : read;
  reportFailure(pass, outcome);
  if (applies(pass) && !outcome?.known) {
    // With no page to remember for it, Slack can still hear of the stops that this very pass has made.
    const stops = seen.entries.filter(({ section, byStep }) => section === 'needs-you' && byStep);
    await tell(pass, stops, shown, pass.run?.url);
  }
  return shown;
}

function reportFailure({ page, report }: PagePass, outcome: Known<unknown> | undefined): void {
  if (page && outcome?.known === false)
    report.errors.push({ ...page.item, message: `the page was not brought up to date: ${outcome.cause}` });
}

async function sightingOf(
  pass: PagePass,
  outside: Repository[],
  sheet: Sheet | undefined,
): Promise<Sighting> {
  const { github, clock, report, options, run } = pass;
  const seen: Sighting = {
    at: clock.now(),
    run: run?.url,
    entries: report.entries,
    outside,
    unknown: report.errors
      .filter((error) => !isIncomplete(error))
      .map(({ repository, number }) => (number === undefined ? repository : itemRef({ repository, number }))),
    ranShort: report.errors.some(isIncomplete),
    takesTurns: outside.length > 0,
    paused: sheet !== undefined && (await readPause(pass)) !== null,
    shard: options.shard?.count === 1 ? undefined : options.shard,
    fates: new Map(),
  };
  const unsettled = applies(pass) ? toFollowUp(seen, sheet?.record) : [];
  for (const [entry, fate] of await github.meter.overdrawing(() => readItemStates(github, unsettled)))
    if (fate.known) seen.fates.set(itemKey(entry), fate.value);
  return seen;
}

/** The page for one audience. What is withheld is so before anything is kept of it. */
function contentFor(
  { settings }: PagePass,
  maySee: (entry: Pick<Entry, 'repository' | 'isPrivate'>) => boolean,
  seen: Sighting,
  earlier: PageRecord | undefined,
): PageContent {
  const screened = <E extends Entry>(entries: E[]): E[] =>
    entries.map((entry) =>
      maySee(entry) ? entry : withheld(entry, operatorNames(settings.for(entry.repository).config)),
    );
  const content = contentOf(
    { ...seen, entries: screened(seen.entries) },
    earlier && { ...earlier, entries: screened(earlier.entries) },
  );
  // What was merged behind our back was read just now.
  return { ...content, entries: screened(content.entries) };
}

async function forThisRun(
  pass: PagePass,
  seen: Sighting,
  earlier: PageRecord | undefined,
): Promise<PageContent> {
  const hidden = new Set<Repository>();
  for (const source of [...seen.entries, ...(earlier?.entries ?? []), ...seen.fates.values()])
    if (!(await pass.audience.maySee(source))) hidden.add(source.repository.toLowerCase());
  const maySee = ({ repository, isPrivate }: Pick<Entry, 'repository' | 'isPrivate'>): boolean =>
    !isPrivate || !hidden.has(repository.toLowerCase());
  return withoutExpired(contentFor(pass, maySee, seen, earlier), seen.at);
}

async function publish(
  pass: Applying<PagePass>,
  page: PageIssue,
  first: Sheet,
  seen: Sighting,
  shown: PageContent,
): Promise<void> {
  const { github, options, settings, writers, report } = pass;
  const showsSpend = settings.config.spend !== undefined && (options.shard?.index ?? 1) === 1;
  const versionsOf = (sheet: Sheet, spend: string): Record<'told' | 'untold', PageContent> => {
    const withSpend = { ...seen, spend: showsSpend ? spend : undefined };
    const untold = contentFor(pass, (entry) => mayShow(entry, sheet.issue), withSpend, sheet.record);
    return { untold, told: options.slackWebhook ? allTold(untold) : untold };
  };
  if (first.shows(versionsOf(first, SPEND_UNKNOWN).told)) return;

  const spend = showsSpend ? await readSpend(pass) : SPEND_UNKNOWN;
  // A person may have written in it since it was read.
  const sheet = new Sheet(pass, whole(await github.meter.overdrawing(() => page.reread())), options.shard);
  const { told, untold } = versionsOf(sheet, spend);
  const recorded = new Set(sheet.fit(told).record.entries.map(itemKey));
  const news = untold.entries.filter(
    (entry) => options.slackWebhook && isNews(entry) && recorded.has(itemKey(entry)),
  );
  const write = (content: PageContent): Promise<void> =>
    github.meter.overdrawing(async () => {
      if (await sheet.write(writers.bot, content)) report.notes.push(`page: edited ${sheet.url}`);
    });

  // The record comes before the message, so that nothing is told twice. While Slack is failing it comes after, or each
  // pass would write the record and take it back.
  await write(untold.slackFailed && news.length > 0 ? untold : told);
  const wasTold = await tell(pass, news, shown, sheet.url);
  reportFailure(pass, await attempt(() => write(wasTold ? told : { ...untold, slackFailed: true })));
}

function isNews({ section, told, occasion }: PageEntry): boolean {
  return section === 'needs-you' && told !== occasion;
}

function allTold(content: PageContent): PageContent {
  const entries = content.entries.map((entry) =>
    isNews(entry) ? { ...entry, told: entry.occasion } : entry,
  );
  return { ...content, entries, slackFailed: undefined };
}

async function readSpend({ gate, settings, clock }: PagePass): Promise<string> {
  const charges = await gate.charges();
  return charges ? spendInWords(spendReportOf(charges, settings.config, clock.now())) : SPEND_UNKNOWN;
}

/** Slack is shown what this run's log may show. It gives false if Slack did not confirm the message. */
async function tell(
  pass: PagePass,
  news: readonly Entry[],
  shown: PageContent,
  url?: string,
): Promise<boolean> {
  const { github, options, report, log } = pass;
  const keys = new Set(news.map(itemKey));
  const entries = shown.entries.filter((entry) => keys.has(itemKey(entry)));
  if (!options.slackWebhook || entries.length === 0) return true;
  const cause = await postToSlack(options.slackWebhook, slackMessage(entries, github.serverUrl, url), SECOND);
  const what = plural(entries.length, 'new entry');
  // A warning, as a poll that fails wakes the supervisor's agent.
  if (cause) log.warn(`Slack was not told of ${what}: ${cause}`);
  report.notes.push(`slack: ${cause ? 'not ' : ''}told of ${what}`);
  return !cause;
}
