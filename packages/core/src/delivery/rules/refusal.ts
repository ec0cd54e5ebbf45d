/** Other people and passes moved on while the agent worked. Nothing is wrong, so the step does not fail. */
const OVERTAKEN = ['closed', 'held', 'round-over', 'head-moved'] as const;

export type RefusalRule =
  | (typeof OVERTAKEN)[number]
  | 'not-followed'
  | 'wrong-target'
  | 'outside-bounds'
  | 'bad-result'
  | 'history'
  | 'too-large'
  | 'protected-path'
  | 'secret-shaped'
  | 'push-rejected';

export class RunRefusal {
  constructor(
    readonly rule: RefusalRule,
    /** Plain text. It may name the agent's files. */
    readonly reason: string,
  ) {}

  get isOvertaken(): boolean {
    return OVERTAKEN.some((rule) => rule === this.rule);
  }
}
