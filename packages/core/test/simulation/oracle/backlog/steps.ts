/** Promise 10: a plan's steps are made once, and only on a writer's `/bot go` below that plan. */
import type { BacklogStage } from '../../backlog/stage.js';
import { makerOf, type Verdicts } from '../record.js';
import { firstTitleOf, writersCommands } from './look.js';

export function judgeSteps({ steps, agents, journal }: BacklogStage, verdicts: Verdicts): void {
  const made = new Set<string>();
  for (const [step, parent] of steps) {
    const title = firstTitleOf(step);
    const plan = agents.plans.find(({ item, body }) => item === parent && body.includes(title));
    if (!plan || !writersCommands(parent, 'go').some(({ id }) => plan.id < id && id < step.id))
      verdicts.broke(10, `${step.reference} was made of a plan that no writer accepted`);
    if (made.has(title)) verdicts.broke(10, `"${title}" was made twice`);
    made.add(title);
    verdicts.reached("a plan's step made");
    const makers = [...steps]
      .filter(([, other]) => other === parent)
      .map(([one]) => makerOf(journal.entries, one)?.pass);
    if (new Set(makers).size > 1) verdicts.reached('steps made by several passes');
  }
}
