/** Why the poll does what it does with one pull request. */
import type { Context } from '../context.js';
import { readSavedCase, writeSavedCase, type SavedCase } from '../formats/saved-case.js';
import type { Decision } from '../model/decision.js';
import { inScope, type Item } from '../model/item.js';
import { Mistake } from '../model/mistake.js';
import { timestamp } from '../model/time.js';
import { decideAfresh } from '../poll/pull-requests/decisions.js';
import { factReaders } from '../poll/pull-requests/facts.js';
import { decisionOf } from '../poll/report.js';
import { decide, type Decided } from '../pulls/decide.js';
import type { FactName, PullFacts } from '../pulls/pull.js';
import { rowNamed } from '../pulls/rules/table.js';
import type { Pace, PoolPace } from '../runs/rules/pace.js';
import { loadPollSettings, type SettingsSource } from '../settings/load.js';
import { loadPolicy, policyOf, type PolicyOptions } from './poll-policy.js';

export interface Explanation {
  title: string;
  at: string;
  decision: Decision;
  /** The rules that it got past, in order. */
  passed: { rule: string; when: string }[];
  /** When the deciding rule applies, and what gets a pull request past it. */
  when: string;
  unblock: string;
  /** Why a pass might not do as is said here. */
  warnings: string[];
}

/** With `save`, it also gives the text of a file that `replay` reads. */
export async function explain(
  context: Context,
  item: Item,
  options: PolicyOptions & { save?: boolean },
): Promise<{ explanation: Explanation; saved?: string }> {
  const files: SavedCase['files'] = {};
  const settings: SettingsSource = {
    async read(paths) {
      const read = await context.settings.read(paths);
      for (const [path, bytes] of read) files[path] = bytes && Buffer.from(bytes).toString('base64');
      return read;
    },
  };
  const repository = context.repository ?? item.repository;
  const { policy } = await loadPolicy({ ...context, settings, repository, writers: undefined }, options);
  const decided = await decideAfresh({ ...context, policy }, item);
  if (!options.save) return { explanation: explanationOf(decided) };

  const { config, pools, fixBounds, pollWorkflow, inputs } = options;
  const saved = writeSavedCase({
    at: timestamp(decided.pull.now),
    bot: policy.config.bot,
    repository,
    options: { config, pools, fixBounds, pollWorkflow, inputs },
    hadMentionToken: policy.hasMentionToken,
    files,
    pace: { pools: [...policy.pace.pools], blind: policy.pace.blind },
    facts: await withEveryFact(context, decided),
  });
  return { explanation: explanationOf(decided), saved };
}

/** Other settings may ask for facts that these did not. Those that do not depend on settings are read now. */
async function withEveryFact({ github }: Context, { pull }: Decided): Promise<PullFacts> {
  const readers = factReaders(github, pull.policy);
  const general: FactName[] = [
    'branchRules',
    'closingLabels',
    'changedFiles',
    'unresolvedThreads',
    'roundRuns',
  ];
  const optional: FactName[] = ['reviewRemarks', 'baseChecks', 'failedRuns'];
  const ofQueue: FactName[] = pull.pr.hasMergeQueue ? ['queueRemoval', 'queuedFiles'] : [];
  const facts = { ...pull.facts };
  for (const name of [...general, ...optional, ...ofQueue].filter((one) => facts[one] === undefined)) {
    const [read] = await readers[name]([pull]);
    if (read?.known) Object.assign(facts, { [name]: read.value });
  }
  return facts;
}

/** Decides a saved file again, as at the time it was saved, with no request. What `changes` gives replaces its own. */
export async function replay(
  file: { path: string; text: string },
  local: SettingsSource,
  changes: PolicyOptions,
): Promise<Explanation> {
  const saved = readSavedCase(file.text, file.path);
  const { repository, bot } = saved;
  const now = Date.parse(saved.at);
  const options: PolicyOptions = {
    ...saved.options,
    ...given(changes),
    inputs: { ...saved.options.inputs, ...given(changes.inputs ?? {}) },
    mentionToken: saved.hadMentionToken ? '' : changes.mentionToken,
  };
  const source = savedOrLocal(saved, local, [changes.config, changes.pools, ...(changes.fixBounds ?? [])]);
  const settings = await loadPollSettings(source, { ...options, repository }, now);
  const paced = settings.config.pace ? saved.pace : { pools: [] };
  const pace: Pace = { ...paced, pools: new Map(paced.pools as [string, PoolPace][]), expired: [] };
  const policy = policyOf(settings, options, {
    bot: settings.config.bot ?? bot,
    pace,
    repository,
    appliesAsWorkflow: false,
  });

  const outcome = decideSaved(file.path, () => decide(saved.facts as unknown as PullFacts, policy, now));
  if (!('needs' in outcome)) return explanationOf(outcome);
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

function given<T extends object>(options: T): Partial<T> {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Partial<T>;
}

function explanationOf(decided: Decided): Explanation {
  const { pull, rule, plan, passed } = decided;
  const { when = '', unblock = '' } = rowNamed(rule) ?? {};
  const { repository } = pull.pr;
  const unfollowed = `These settings do not follow ${repository}, so the poll never reads this pull request.`;
  return {
    title: pull.pr.title,
    at: timestamp(pull.now),
    decision: decisionOf({ listed: pull.pr, decided, rule, plan }, false),
    passed: passed.map((name) => ({ rule: name, when: rowNamed(name)?.when ?? '' })),
    when,
    unblock,
    warnings: inScope(repository, pull.config.follow) ? [] : [unfollowed],
  };
}
