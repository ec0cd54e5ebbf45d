/** Explains one pull request, from GitHub or from a saved file, or one issue of the backlog. */
import { contextOf, type Context, type Host } from '../context.js';
import { originOf } from '../formats/run.js';
import { readSavedCase, writeSavedCase, type SavedCase } from '../formats/saved-case.js';
import { attempt } from '../github/client/failure.js';
import { readIssue } from '../github/issues/issues.js';
import { itemRef, type Item } from '../model/item.js';
import { SILENT } from '../model/log.js';
import { Mistake } from '../model/mistake.js';
import { timestamp } from '../model/time.js';
import { explainIssue } from '../poll/backlog/explanation.js';
import { explainPull, explanationOf, type Explanation } from '../poll/explanation.js';
import { factReaders } from '../poll/pull-requests/facts.js';
import { decide, type Decided } from '../pulls/decide.js';
import { startsAgent } from '../pulls/plan.js';
import type { FactName, PullFacts } from '../pulls/pull.js';
import { backlogOf } from '../runs/backlog/standing.js';
import { Gate } from '../runs/gate.js';
import { admit, roundRequest, type RunRequest } from '../runs/rules/admission.js';
import type { Pace, PoolPace } from '../runs/rules/pace.js';
import { complete, load, POLL_ONLY, type SettingsOptions } from '../settings/load.js';
import type { SettingsSource } from '../settings/sources.js';

/** With `save`, it also gives the text of a file that `replay` reads. */
export async function explain(
  host: Host,
  item: Item,
  options: SettingsOptions & { save?: boolean },
): Promise<{ explanation: Explanation; saved?: string }> {
  const files: SavedCase['files'] = {};
  const recording: SettingsSource = {
    async read(paths) {
      const read = await host.files.read(paths);
      for (const [path, bytes] of read) files[path] = bytes && Buffer.from(bytes).toString('base64');
      return read;
    },
  };
  const repository = host.repository ?? item.repository;
  const { pollWorkflow = host.run?.workflow } = options;
  const previewing = { ...host, files: recording, repository, writers: undefined, log: SILENT };
  const context = await contextOf(previewing, { ...options, pollWorkflow }, POLL_ONLY);
  const found = await readIssue(context.github, item);
  if (!found) throw new Mistake(`There is no ${itemRef(item)}, or this token cannot see it.`);
  if (found.kind === 'issue') {
    if (!backlogOf(context.settings, item.repository))
      throw new Mistake(`${itemRef(item)} is an issue, and these settings give its repository no backlog.`);
    if (options.save)
      throw new Mistake(`${itemRef(item)} is an issue, and only a pull request can be saved.`);
    return { explanation: await explainIssue(context, item) };
  }
  const gate = new Gate(context);
  const { explanation, decided } = await explainPull(context, item, gate);
  if (!options.save) return { explanation };

  const { pull } = decided;
  const request: RunRequest = { kind: 'fix', item: pull.pr, origin: originOf(pull.pr, pull.config.bot) };
  const read = await attempt(() => gate.facts(request));
  if (!read.known) {
    const { dispatchWorkflow = 'the agents', dispatchRepo } = pull.config;
    throw new Mistake(
      `Nothing was saved, as the runs of ${dispatchWorkflow} in ${dispatchRepo} could not be read: ${read.cause}`,
    );
  }
  const { pace, ...runs } = read.value;
  const { config, pools, supervisorConfig, fixBounds, inputs } = options;
  const saved = writeSavedCase({
    at: timestamp(pull.now),
    bot: pull.config.bot,
    repository,
    options: { config, pools, supervisorConfig, fixBounds, pollWorkflow, inputs },
    hadMentionToken: pull.settings.hasMentionToken,
    teams: context.settings.teams,
    files,
    pace: { pools: [...pace.pools], blind: pace.blind },
    runs: { ...runs, unfinishedRuns: runs.unfinishedRuns.map(({ title, url }) => ({ title, url })) },
    facts: await withEveryFact(context, decided),
  });
  return { explanation, saved };
}

/** Other settings may ask for facts that these did not. Those that do not depend on settings are read now. */
async function withEveryFact(context: Context, { pull }: Decided): Promise<PullFacts> {
  const readers = factReaders(context);
  const general: FactName[] = [
    'authorIsWriter',
    'branchRules',
    'closingLabels',
    'changedFiles',
    'commits',
    'reviewThreads',
    'roundRuns',
  ];
  const optional: FactName[] = ['roundRefusal', 'reviewRemarks', 'baseChecks', 'failedJobs', 'failedRuns'];
  const ofQueue: FactName[] = pull.pr.hasMergeQueue ? ['queueRemoval', 'queuedFiles'] : [];
  const ofBase: FactName[] =
    pull.pr.baseBranch === pull.pr.defaultBranch ? [] : ['pullRequestsBelow', 'describedLabels'];
  const facts = { ...pull.facts };
  for (const name of [...general, ...optional, ...ofQueue, ...ofBase].filter(
    (one) => facts[one] === undefined,
  )) {
    const [read] = await readers[name]([pull]);
    if (read?.known) Object.assign(facts, { [name]: read.value });
  }
  return facts;
}

/** Decides a saved file again, as at the time it was saved, with no request. What `changes` gives replaces its own. */
export async function replay(
  file: { path: string; text: string },
  local: SettingsSource,
  changes: SettingsOptions,
): Promise<Explanation> {
  const saved = readSavedCase(file.text, file.path);
  const { repository, bot, teams } = saved;
  const now = Date.parse(saved.at);
  const options: SettingsOptions = {
    ...saved.options,
    ...defined(changes),
    inputs: { ...saved.options.inputs, ...defined(changes.inputs ?? {}) },
    mentionToken: saved.hadMentionToken ? '' : changes.mentionToken,
  };
  const source = savedOrLocal(saved, local, [changes.config, changes.pools, ...(changes.fixBounds ?? [])]);
  const given = await load({ files: source, repository, clock: { now: () => now } }, options, POLL_ONLY);
  const settings = complete(given, options, { bot: given.config.bot ?? bot, repository, teams });
  const walled = saved.pace.pools.filter(([, pool]) => (pool as PoolPace).isWalled);
  const paced = settings.config.pace ? saved.pace : { pools: walled };
  const pace: Pace = { ...paced, pools: new Map(paced.pools as [string, PoolPace][]), expired: [] };
  const gateFacts = { ...saved.runs, settings, now, pace, started: [], runsPerPass: 1 };

  const outcome = decideSaved(file.path, () =>
    decide(
      { roundRefusal: null, pause: saved.runs.pause, commits: [], ...saved.facts } as unknown as PullFacts,
      settings,
      now,
    ),
  );
  if (!('needs' in outcome)) {
    const { plan, pull } = outcome;
    const admitted = startsAgent(plan) ? admit(roundRequest(plan, pull), gateFacts) : undefined;
    return explanationOf(outcome, admitted && 'needs' in admitted ? undefined : admitted);
  }
  throw new Mistake(
    `These settings need a fact that ${file.path} does not hold (${outcome.needs}). Save it again under them.`,
  );
}

/** Only the outline of saved facts is checked, so what an edit or another version left out shows here. */
function decideSaved<T>(path: string, decideIt: () => T): T {
  try {
    return decideIt();
  } catch (thrown) {
    if (!(thrown instanceof TypeError)) throw thrown;
    throw new Mistake(`${path} was edited, or saved by another version (${thrown.message}). Save it again.`);
  }
}

function savedOrLocal(
  { files }: SavedCase,
  local: SettingsSource,
  localPaths: (string | undefined)[],
): SettingsSource {
  return {
    async read(paths) {
      const read = await local.read(paths.filter((path) => localPaths.includes(path)));
      for (const path of paths.filter((one) => !read.has(one))) {
        const content = files[path];
        read.set(path, typeof content === 'string' ? Buffer.from(content, 'base64') : null);
      }
      return read;
    },
  };
}

function defined<T extends object>(options: T): Partial<T> {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Partial<T>;
}
