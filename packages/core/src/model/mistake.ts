/** A user's mistake in settings, inputs or flags. Its message says what to fix, so it is shown with no stack. */
export class Mistake extends Error {
  override readonly name = 'Mistake';

  /** `annotation` is a fixed line that a failed step leaves beside the message, for programs to read. */
  constructor(
    message: string,
    readonly annotation?: string,
  ) {
    super(message);
  }
}

/** The message of whatever was thrown. Not by `instanceof`: Node's own errors can come from another realm. */
export function messageOf(thrown: unknown): string {
  const hasMessage = typeof thrown === 'object' && thrown !== null && 'message' in thrown;
  return String(hasMessage ? thrown.message : thrown);
}

/** Errors whose message says all that a user needs. By name, as the gateway is above this layer. */
const EXPECTED = ['Mistake', 'GitHubError'];

/** Where a fault of our own happened, for a bug report. Nothing for a user's mistake or GitHub's failure. */
export function faultTrace(thrown: unknown): string[] {
  const { name = '', stack = '' } = Object(thrown) as Partial<Error>;
  return EXPECTED.includes(name)
    ? []
    : ['This is a fault in agent-board. Please report it, with these lines:', ...stack.split('\n')];
}
