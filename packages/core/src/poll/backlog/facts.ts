/** Reads and decides by turns, for many issues at once, until each has its step or only waits for its turn. */
import type { Context } from '../../context.js';
import { backlogKindOf } from '../../formats/marker.js';
import { runOn } from '../../formats/run.js';
import { readTrail } from '../../formats/trail.js';
import { attempt } from '../../github/client/failure.js';
import { readThreads } from '../../github/issues/comments.js';
import { readIssue } from '../../github/issues/issues.js';
import { known, mapKnown, unknown, type Known } from '../../model/known.js';
import type { Run } from '../../model/run.js';
import { vetIssues } from '../../runs/backlog/read.js';
import { findRun, readRefusal } from '../../runs/find.js';
import { CLOCK_SKEW } from '../../runs/history.js';
import type { CostlyIssueFacts, IssueFacts } from './rules/facts.js';
import { decideIssue, type DecidedIssue } from './rules/decide.js';
import { noteOf } from './rules/ending.js';

type FactName = keyof CostlyIssueFacts;
/** What to add to each issue's facts, in their order. */
type Reader = (context: Context, group: IssueFacts[]) => Promise<Known<Partial<IssueFacts>>[]>;

const NOT_READ = unknown('it was not read');

function each(read: (context: Context, facts: IssueFacts) => Promise<Partial<IssueFacts>>): Reader {
  return async (context, group) => {
    const reads = [];
    for (const facts of group) reads.push(await attempt(() => read(context, facts)));
    return reads;
  };
}

const READERS: Record<FactName, Reader> = {
  async comments({ github }, group) {
    const threads = await readThreads(
      github,
      group.map(({ issue }) => issue),
    );
    return group.map(({ issue }) => mapKnown(threads.get(issue) ?? NOT_READ, (comments) => ({ comments })));
  },

  /** It reads the whole issue again, so what was read for the earlier marker goes. */
  async vetted(context, group) {
    const reads = await vetIssues(
      context,
      group.map(({ issue }) => issue),
    );
    return group.map((facts) =>
      mapKnown(reads.get(facts.issue) ?? NOT_READ, (vetted) => ({
        issue: vetted.lineage[0],
        comments: vetted.lineage[0].comments,
        vetted,
        run: undefined,
        refusal: undefined,
        opened: undefined,
      })),
    );
  },

  run: each(async (context, { issue, comments = [], runs }) => {
    const trail = readTrail(comments, context.settings.config.bot);
    const { run: id, at = 0 } = trail.state;
    const isNew = (run: Run): boolean =>
      run.createdAt >= at - CLOCK_SKEW && !trail.markers.some(({ marker }) => marker.run === run.id);
    const listed = id ? runs.find((run) => run.id === id) : runOn(issue, runs.filter(isNew));
    return {
      run:
        listed ??
        (await findRun(context, trail, { kinds: [backlogKindOf(trail.state)], item: issue, run: id, at })),
    };
  }),

  refusal: each(async ({ github }, { run }) => ({ refusal: await readRefusal(github, run) })),

  opened: each(async ({ github, settings }, { issue, comments = [], run }) => {
    const { bot } = settings.config;
    const number = noteOf(comments, bot, run?.id ?? readTrail(comments, bot).state.run)?.opened;
    return { opened: number ? await readIssue(github, { repository: issue.repository, number }) : null };
  }),
};

/** Adds one fact to each. It gives the causes of those that could not be read. */
export async function readFact(
  context: Context,
  name: FactName,
  group: IssueFacts[],
): Promise<Map<IssueFacts, string>> {
  const reads = await READERS[name](context, group);
  const causes = new Map<IssueFacts, string>();
  for (const [index, facts] of group.entries()) {
    const read = reads[index] ?? NOT_READ;
    if (read.known) Object.assign(facts, read.value);
    else causes.set(facts, read.cause);
  }
  return causes;
}

/** One that only waits for its turn, and has not been given it, is left out. */
export async function decideIssues(
  context: Context,
  all: readonly IssueFacts[],
): Promise<Map<IssueFacts, Known<DecidedIssue>>> {
  const decided = new Map<IssueFacts, Known<DecidedIssue>>();
  for (let open = all; open.length > 0;) {
    const wanting = new Map<FactName, IssueFacts[]>();
    for (const facts of open) {
      const outcome = decideIssue(facts, context.settings, context.clock.now());
      if (!('needs' in outcome)) decided.set(facts, known(outcome));
      else if (outcome.needs !== 'turn')
        wanting.set(outcome.needs, [...(wanting.get(outcome.needs) ?? []), facts]);
    }
    for (const [name, group] of wanting)
      for (const [facts, cause] of await readFact(context, name, group)) decided.set(facts, unknown(cause));
    open = [...wanting.values()].flat().filter((facts) => !decided.has(facts));
  }
  return decided;
}
