import { describe, expect, test } from 'vitest';
import { NO_RULES, type PullRequest } from '../../../../src/model/pull-request.js';
import { HOUR } from '../../../../src/model/time.js';
import {
  clearNeedsHuman,
  removeNeedsHuman,
  type HeldFacts,
} from '../../../../src/supervisor/requests/validators/holds.js';
import { BOT, check, CI, headRun, OPERATOR, pullRequest, review } from '../../../pulls/builders.js';
import { comment, holdEvent, marker } from '../../../pulls/rules/builders.js';
import { NOW } from '../../../settings/builders.js';
import { issue, outcomeOf, policy, TARGET } from './builders.js';

const labels = ['needs-human'];

describe('remove_needs_human', () => {
  const stop = marker({ stopped: true, sha: 'head' });
  const stopped = {
    labels,
    labelEvents: [holdEvent('added', BOT)],
    comments: [stop],
    mergeable: 'CONFLICTING' as const,
  };
  const notTheBots = 'the bot was not the last to add the label';
  const ownRun = check('poll', 'FAILURE', { run: { ...CI, workflowFile: 'poll.yml' } });

  test.each<[string, Partial<PullRequest>, string]>([
    ['stopped in the second of its label', {}, 'release'],
    [
      'stopped after two rounds',
      { comments: [marker({ rounds: 1 }), marker({ rounds: 2 }, { id: 2 }), { ...stop, id: 3 }] },
      'release',
    ],
    ['approved on GitHub too', { reviewDecision: 'APPROVED' }, 'release'],
    ["failing only in the poll's own run", { repository: 'acme/ops', checks: [check(), ownRun] }, 'release'],
    [
      'read in part',
      { cut: ['reviews', 'checks'] },
      "the pull request's reviews and checks could not be read whole",
    ],
    [
      'held by a person',
      { labelEvents: [holdEvent('added', OPERATOR), { ...holdEvent('added', BOT), label: 'bug' }] },
      notTheBots,
    ],
    ['held with no event', { labelEvents: [] }, notTheBots],
    ['held again before GitHub says by whom', { labelEvents: [holdEvent('removed', BOT)] }, notTheBots],
    ['with no marker', { comments: [] }, "the poll's newest marker is no stop"],
    ['lacking a required review', { reviewDecision: 'REVIEW_REQUIRED' }, 'its head is not approved'],
    [
      'with a run that is held',
      { headRuns: [headRun('ACTION_REQUIRED')] },
      'a check is unfinished or missing',
    ],
    [
      'failing an optional check, with a queue',
      { hasMergeQueue: true, checks: [check(), check('lint', 'FAILURE')] },
      'a check has failed',
    ],
  ])('on a pull request that is %s', (_, changes, expected) => {
    const verdict = { state: 'approved', by: 'operator', review: review(), since: NOW } as const;
    const rules = { ...NO_RULES, requiredChecks: [{ name: 'ci', appId: null }] };
    const facts = { pr: pullRequest({ ...stopped, ...changes }), verdict, rules };
    expect(
      outcomeOf(removeNeedsHuman.judge({ ...TARGET, action: 'remove_needs_human' }, facts, policy())),
    ).toBe(expected);
  });
});

describe('clear_needs_human', () => {
  const action = 'clear_needs_human';
  const release = (changes = {}) => ({
    comments: [comment(' /release\n', { author: OPERATOR, createdAt: NOW, ...changes })],
  });
  const held = { issue: issue({ labels }), comments: [], events: [], labelEvents: [holdEvent('added', BOT)] };
  const notTheirs = "its comment is not the operator's own";

  test.each<[string, Partial<HeldFacts>, string]>([
    ['with blanks around it', release(), 'release'],
    ['that the operator edited', release({ edit: { by: OPERATOR, at: NOW } }), 'release'],
    [
      "that the operator edited into another's",
      release({ author: 'eve', edit: { by: OPERATOR, at: NOW } }),
      notTheirs,
    ],
    ['with another id', release({ id: 2 }), 'its comment is not on this issue'],
    [
      'from the second of the label',
      release({ createdAt: NOW - HOUR }),
      'the label was added after its evidence',
    ],
    [
      'under a label whose last event is a removal',
      { ...release(), labelEvents: [holdEvent('removed', BOT)] },
      'no event says when the label was added',
    ],
  ])('on a comment %s', (_, changes, expected) => {
    const fields = { ...TARGET, action, evidence: 'operator_comment', comment: 1 } as const;
    expect(outcomeOf(clearNeedsHuman.judge(fields, { ...held, ...changes }, policy()))).toBe(expected);
  });

  const closed = issue({ labels, state: 'closed', closedAt: NOW });
  const byOperator = { change: 'closed', actor: OPERATOR, at: NOW } as const;

  test.each<[string, Partial<HeldFacts>, string]>([
    ['that was undone', { issue: { ...closed, state: 'open' }, events: [byOperator] }, 'it is still open'],
    ['with no time', { issue: { ...closed, closedAt: null }, events: [byOperator] }, 'it is still open'],
    ['with no event', { issue: closed }, 'neither the operator nor the bot closed it'],
    [
      'by its author, which the operator then locked',
      {
        issue: closed,
        events: [
          { ...byOperator, actor: 'eve' },
          { ...byOperator, change: 'locked' },
        ],
      },
      'neither the operator nor the bot closed it',
    ],
  ])('on a closure %s', (_, changes, expected) => {
    expect(
      outcomeOf(
        clearNeedsHuman.judge({ ...TARGET, action, evidence: 'closed' }, { ...held, ...changes }, policy()),
      ),
    ).toBe(expected);
  });
});
