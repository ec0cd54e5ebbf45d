import { HOUR, MINUTE } from '@agent-board/simulator';
import { describe, expect, test } from 'vitest';
import { APPROVALS_WITH_APP, APPROVALS_WITH_OPERATOR } from './crashes/approvals.js';
import { BACKLOG_STEPS } from './crashes/backlog.js';
import { COMMANDS_WITH_APP, COMMANDS_WITH_OPERATOR } from './crashes/commands.js';
import { REQUESTS } from './crashes/executor.js';
import { REPLIES } from './crashes/feedback.js';
import { POLL_STEPS } from './crashes/poll.js';
import { REVIEW_DELIVERIES, REVIEW_STEPS } from './crashes/review.js';
import { crashAt, type Stories, type Story } from './crashes/story.js';

/** At once, when a dead pass's step has settled, past the seven hours of a claim, and once more. */
const POLLS = [MINUTE, 6 * MINUTE, 8 * HOUR, MINUTE];
const EXECUTORS = [MINUTE, 8 * HOUR];

async function writesOf(story: Story): Promise<string[]> {
  const writes: string[] = [];
  story.sim.beforeRequest(({ write, name }) => write && writes.push(name));
  await story.pass();
  expect(story.done()).toBe(1);
  return writes;
}

async function aftermath(story: Story, pauses: number[]): Promise<string> {
  const { sim, pass, done, givenUp, isWhole = () => true } = story;
  for (const pause of pauses) {
    sim.clock.advance(pause);
    await pass();
  }
  if (done() === 0 && givenUp) {
    if (!givenUp.isTold()) return 'lost in silence';
    sim.clock.advance(MINUTE);
    givenUp.askAgain();
    await pass();
  }
  if (done() !== 1) return `done ${done()} times`;
  return isWhole() ? 'done once' : 'left half done';
}

describe.each<[string, Stories, number[]]>([
  ['the poll', POLL_STEPS, POLLS],
  ['a command, with an App,', COMMANDS_WITH_APP, [MINUTE, 8 * HOUR]],
  ['a command, with a bot that is the operator,', COMMANDS_WITH_OPERATOR, [MINUTE, 8 * HOUR]],
  ['the poll, with an App,', APPROVALS_WITH_APP, POLLS],
  ['the poll, with a bot that is the operator,', APPROVALS_WITH_OPERATOR, POLLS],
  ['the poll, under review,', REVIEW_STEPS, POLLS],
  ['deliver', { ...REPLIES, ...REVIEW_DELIVERIES }, [MINUTE]],
  ['the backlog', BACKLOG_STEPS, POLLS],
  ['the executor', REQUESTS, EXECUTORS],
])(
  'a crash of %s before or after any write doubles nothing, loses nothing and leaves nothing stuck',
  (_, stories, pauses) => {
    test.each(Object.keys(stories))('%s', async (name) => {
      const failures: string[] = [];
      for (const [nth, write] of (await writesOf(await stories[name]())).entries()) {
        for (const when of ['before', 'after'] as const) {
          const story = await stories[name]();
          await crashAt(story, nth, when);
          const outcome = await aftermath(story, pauses);
          if (outcome !== 'done once') failures.push(`${when} write ${nth + 1}, ${write}: ${outcome}`);
        }
      }
      expect(failures).toEqual([]);
    });
  },
);
