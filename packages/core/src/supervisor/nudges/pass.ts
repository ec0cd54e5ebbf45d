/**
 * The nudges of one executor pass. Each is a request, so it is logged and capped as any other; then it is counted in
 * the ledger; only then is it made. The pass ends with one comment in the thread, if anything changed.
 */
import type { Writers } from '../../context.js';
import { REQUEST_TYPE } from '../../formats/answer-blocks.js';
import type { Subject } from '../../formats/log-entry.js';
import type { Ledger } from '../../formats/nudge-ledger.js';
import { writeObservation, type Observation } from '../../formats/observation.js';
import type { Writer } from '../../github/client/client.js';
import { GitHubError } from '../../github/client/failure.js';
import { postComment } from '../../github/issues/comments.js';
import type { Item } from '../../model/item.js';
import { operatorNames } from '../../model/operators.js';
import { SECOND } from '../../model/time.js';
import {
  postable,
  type Executor,
  type PreparedRequest,
  type RefusedRequest,
  type Request,
  type RequestKind,
} from '../requests/kind.js';
import type { NudgeReading } from './read.js';
import { LedgerComment, readNudgeComments } from './records.js';
import { prepareRemedy, type PreparedRemedy } from './remedies.js';
import { remedyFor } from './rules/allowlist.js';
import { BY_AGENT, sameIncident, sameName } from './rules/incidents.js';
import { observe, escalationKeyOf, type Attempt } from './rules/observation.js';
import {
  emptyPlan,
  withAttempt,
  withEscalations,
  withoutAttempt,
  withoutCleared,
  type Nudge,
  type NudgePlan,
} from './rules/plan.js';
import { givenUpOn, NUDGE_FORM, type NudgeFields } from './rules/request.js';

/** The `nudge` request while the kill switch is off. */
export const NUDGES_OFF: RequestKind<NudgeFields> = {
  ...NUDGE_FORM,
  prepare: () => Promise.resolve({ refused: 'nudges.enabled is false' }),
};

const OUTCOME_OF = { refused: 'refused', limited: 'limited', lost: 'unsure', partial: 'unsure' } as const;

export class NudgePass {
  /** The `nudge` request, for the agent's batch. */
  readonly asked: RequestKind<NudgeFields> = {
    ...NUDGE_FORM,
    prepare: (fields, _executor, ahead) => this.prepareAsked(fields, ahead),
  };

  private readonly ledger: LedgerComment;
  private readonly plan: NudgePlan;
  private readonly attempts: Attempt[] = [];

  /** With no reading, as where there is no report, only the agent's nudges are made. */
  constructor(
    private readonly executor: Executor,
    private readonly issue: Item,
    private readonly reading?: NudgeReading,
  ) {
    this.ledger = new LedgerComment(executor.github, issue, executor.settings.config);
    this.plan = reading?.plan ?? emptyPlan();
  }

  /** The known remedies that the report calls for. */
  due(): Request[] {
    const nudges = new Map<NudgeFields, Nudge>();
    const kind: RequestKind<NudgeFields> = {
      ...NUDGE_FORM,
      prepare: (fields) => this.prepareDue(nudges.get(fields)),
    };
    for (const nudge of this.plan.nudges) {
      const [{ kind, target, diagnosis }] = nudge;
      nudges.set({ type: REQUEST_TYPE, action: 'nudge', kind, target, diagnosis }, nudge);
    }
    return [...nudges.keys()].map((fields) => ({ kind, fields }));
  }

  /** Tells the thread, and then the ledger: a crash between the two loses no escalation. A preview tells neither. */
  async finish(): Promise<Observation | undefined> {
    const { writers, clock, settings } = this.executor;
    const untold = { ...this.plan, escalations: await this.untoldEscalations() };
    const observation = observe(untold, this.attempts, this.reading?.seen.report, clock.now());
    if (!writers) return observation;
    if (observation) {
      const { config } = settings;
      await postComment(
        writers.bot,
        this.issue,
        writeObservation(observation, operatorNames(config), config.generatedBy),
      );
    }
    if (this.plan.cleared.length + this.plan.escalations.length > 0) {
      await this.record(writers.bot, (ledger) =>
        withEscalations(withoutCleared(ledger, this.plan), this.plan),
      );
    }
    return observation;
  }

  private async untoldEscalations(): Promise<NudgePlan['escalations']> {
    const { escalations } = this.plan;
    if (escalations.length === 0) return [];
    const since = Math.min(...escalations.map(({ entry }) => entry.nudgedAt)) - SECOND;
    const thread = await readNudgeComments(
      this.executor.github,
      this.issue,
      this.executor.settings.config,
      since,
    );
    const told = thread.flatMap(({ receipts }) => receipts);
    return escalations.filter(({ entry }) => !told.includes(escalationKeyOf(entry)));
  }

  private async prepareDue(nudge: Nudge | undefined): Promise<PreparedRequest | RefusedRequest> {
    const remedy = nudge && remedyFor(nudge[0].kind, nudge[0].target, this.executor.settings);
    if (!remedy || !this.reading) throw new Error('A nudge that is not in the plan was asked for.');
    const { readAt } = this.reading.seen;
    const { entries } = await this.ledger.read();
    if (entries.some((entry) => sameIncident(entry, nudge[0]) && entry.nudgedAt >= readAt)) {
      return { refused: 'another pass has made it', alone: true };
    }
    const prepared = await prepareRemedy(remedy, this.executor);
    if ('refused' in prepared) return { ...prepared, alone: true };
    return this.planOf(prepared.incident ? [prepared.incident] : nudge, prepared);
  }

  private async prepareAsked(
    { kind, target: given, diagnosis }: NudgeFields,
    ahead: readonly Subject[],
  ): Promise<PreparedRequest | RefusedRequest> {
    const { settings } = this.executor;
    const remedy = remedyFor(kind, given, settings);
    if (!remedy) return { refused: 'the settings do not give this kind that target' };
    const { target } = remedy;
    const isAhead = ahead.some(({ action, detail = '' }) => {
      const other = action === 'nudge' ? remedyFor(kind, detail.replace(/^\w+, /, ''), settings) : undefined;
      return other?.target === target;
    });
    if (isAhead || this.attempts.some(({ nudge }) => sameName(nudge[0].target, target))) {
      return { refused: 'its target has just been nudged' };
    }
    if (givenUpOn(target, withoutCleared(await this.ledger.read(), this.plan), settings)) {
      return {
        refused: 'an incident on its target has had its nudges (nudges.giveUpAfter), and has not cleared',
      };
    }
    const prepared = await prepareRemedy(remedy, this.executor);
    if ('refused' in prepared) return prepared;
    const incident = prepared.incident ?? { check: BY_AGENT, key: target, kind, target };
    return this.planOf([{ ...incident, diagnosis }], prepared);
  }

  private planOf(nudge: Nudge, prepared: PreparedRemedy): PreparedRequest {
    return { apply: ({ writers }) => this.make(nudge, prepared, writers) };
  }

  private async make(nudge: Nudge, prepared: PreparedRemedy, writers: Writers): Promise<string | undefined> {
    const now = this.executor.clock.now();
    await this.record(writers.bot, (ledger) => withAttempt(withoutCleared(ledger, this.plan), nudge, now));
    try {
      const url = await prepared.apply(writers);
      this.attempts.push({ nudge, outcome: 'made', url });
      return url;
    } catch (thrown) {
      if (!(thrown instanceof GitHubError)) throw thrown;
      this.attempts.push({
        nudge,
        outcome: OUTCOME_OF[thrown.kind],
        cause: postable(thrown.message, this.executor.log),
      });
      // Nothing happened, and the trouble is GitHub's.
      if (thrown.kind === 'limited') {
        const takeBack = (): Promise<void> =>
          this.record(writers.bot, (ledger) => withoutAttempt(ledger, nudge));
        await this.executor.github.meter.overdrawing(takeBack);
      }
      throw thrown;
    }
  }

  private record(writer: Writer, change: (ledger: Ledger) => Ledger): Promise<void> {
    const readAt = this.reading?.seen.readAt ?? 0;
    return this.ledger.change(writer, (ledger) => ({
      ...change(ledger),
      asOf: Math.max(ledger.asOf, readAt),
    }));
  }
}
