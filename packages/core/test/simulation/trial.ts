/** From a seed to a verdict: makes a history, plays it, has the oracle judge the record, and shrinks a failure. */
import fc from 'fast-check';
import { backlogHistories } from './backlog/history.js';
import { playBacklog } from './backlog/play.js';
import { deliveryHistories } from './delivery/history.js';
import { playDelivery } from './delivery/play.js';
import { histories } from './history.js';
import type { Journal } from './journal.js';
import { laneHistories } from './lanes/history.js';
import { judge, judgeBacklog, judgeDelivery, judgeSpending, type Findings } from './oracle/judge.js';
import { peopleHistories } from './people/history.js';
import { play } from './play.js';
import { reviewHistories } from './reviews/history.js';
import { spendHistories } from './spend/history.js';
import { playSpend } from './spend/play.js';

interface Played {
  history: { fleet: object; scenes: object[] };
  journal: Journal;
  findings: Findings;
}

/** The histories of a family, each ready to be played and judged. */
function familyOf<History extends Played['history'], Stage extends { journal: Journal }>(
  all: fc.Arbitrary<History>,
  playOne: (history: History) => Promise<Stage>,
  judgeOne: (stage: Stage) => Findings,
): fc.Arbitrary<() => Promise<Played>> {
  return all.map((history) => async () => {
    const stage = await playOne(history);
    return { history, journal: stage.journal, findings: judgeOne(stage) };
  });
}

export const FAMILIES = {
  pulls: familyOf(histories, play, judge),
  people: familyOf(peopleHistories, play, judge),
  lanes: familyOf(laneHistories, play, judge),
  reviews: familyOf(reviewHistories, play, judge),
  spend: familyOf(spendHistories, playSpend, judgeSpending),
  backlog: familyOf(backlogHistories, playBacklog, judgeBacklog),
  delivery: familyOf(deliveryHistories, playDelivery, judgeDelivery),
};
export type Family = keyof typeof FAMILIES;

export interface Trial {
  findings: Findings;
  /** Where a promise was broken: the smallest history found that breaks it. */
  failure?: Played;
}

/** Plays the one history that a seed gives. */
export async function trial(family: Family, seed: number, { shrink = true } = {}): Promise<Trial> {
  let first: Findings | undefined;
  let failure: Trial['failure'];
  const keepsPromises = fc.asyncProperty(FAMILIES[family], async (playIt) => {
    const played = await playIt();
    const { findings } = played;
    first ??= findings;
    // A smaller history that breaks another promise is another story.
    const fails = findings.broken.some(({ promise }) => promise === first?.broken[0]?.promise);
    if (fails) failure = played;
    return !fails;
  });
  const run = await fc.check(keepsPromises, { seed, numRuns: 1, unbiased: true, endOnFailure: !shrink });
  if (!first || (run.failed && !failure))
    throw new Error(`Seed ${seed} threw.`, { cause: run.errorInstance });
  return { findings: first, failure };
}

export function describeBroken(seed: number, { broken }: Findings): string {
  return broken.map(({ promise, how }) => `Seed ${seed} breaks promise ${promise}: ${how}`).join('\n');
}

export function describeFailure(
  family: Family,
  seed: number,
  { history, journal, findings }: Played,
): string {
  const { entries, passes } = journal;
  const requests = entries.map(({ at, pass, name, write, path, status, fault }) => {
    const what = write ? `${name} ${path}` : name;
    const time = new Date(at).toISOString().slice(8, 21);
    return `  ${time} ${pass.is} ${passes.indexOf(pass) + 1}: ${what} ${status ?? ''} ${fault ?? ''}`.trimEnd();
  });
  return [
    ...[JSON.stringify(history.fleet), ...history.scenes.map((scene) => JSON.stringify(scene)), ...requests],
    describeBroken(seed, findings),
    `Play it again: npm run soak -- --family ${family} --seed ${seed} --count 1`,
  ].join('\n');
}
