/** A user's mistake in settings, inputs or flags. Its message says what to fix, so it is shown with no stack. */
export class Mistake extends Error {
  override readonly name = 'Mistake';
}

/** The message of whatever was thrown. Not by `instanceof`: Node's own errors can come from another realm. */
export function messageOf(thrown: unknown): string {
  const hasMessage = typeof thrown === 'object' && thrown !== null && 'message' in thrown;
  return String(hasMessage ? thrown.message : thrown);
}
