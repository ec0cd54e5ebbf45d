/** The work of a night, and what is seeded to go wrong with it. */

export type Trouble =
  /** The agent's first try fails CI. */
  | 'fails'
  /** The agent asks before it starts. */
  | 'asks'
  /** The model's quota runs out as the agent starts. */
  | 'wall'
  /** The agent's first try has a fault that CI misses and a review run finds. */
  | 'blocker'
  /** The person asks for a change on the diff. */
  | 'comment'
  /** The person asks why on the diff, which needs an answer and no change. */
  | 'query';

/** What becomes an issue. */
export interface Ticket {
  title: string;
  /** The file that it adds. */
  path: string;
  /** The paths of the tickets that it depends on. */
  after?: string[];
  /** A file that it adds a line to. Two tickets with the same one conflict if both are open at once. */
  shares?: string;
  trouble?: Trouble;
}

/** What the scripted parties write, and know each other's words by. */
export const SAID = {
  bug: '// An empty list throws.',
  failure: 'TypeError: the list is empty',
  fault: '// The input is not escaped.',
  finding: 'The input reaches the page unescaped.',
  question: 'Should it be on by default?',
  answer: 'Leave it off by default.',
  comment: 'Please say in a comment what this is for.',
  query: 'Why is this a module of its own?',
  reply: 'Two pages use it.',
};
