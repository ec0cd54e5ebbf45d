/** Errors whose message says all that a user needs. By name, as the gateway is above this layer. */
const EXPECTED = ['Mistake', 'GitHubError'];

/** Where a fault of our own happened, for a bug report. Nothing for a user's mistake or GitHub's failure. */
export function faultTrace(thrown: unknown): string[] {
  const { name = '', stack = '' } = Object(thrown) as Partial<Error>;
  return EXPECTED.includes(name)
    ? []
    : ['This is a fault in agent-board. Please report it, with these lines:', ...stack.split('\n')];
}
