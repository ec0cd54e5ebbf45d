/** GitHub says no, and nothing has changed. GraphQL reports the same refusal under an error type. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly errors?: object[],
  ) {
    super(message);
  }
}

/** A request that no correct client sends, or one that the simulator does not model. It fails the test. */
export class Misuse extends Refusal {}

export function found<T>(value: T | null | undefined, message = 'Not Found'): T {
  if (value === undefined || value === null) throw new Refusal(404, message);
  return value;
}

export function invalid(resource: string, field: string, code: string, message?: string): Refusal {
  return new Refusal(422, 'Validation Failed', [{ resource, code, field, message }]);
}

export function unmodelled(what: string): Misuse {
  return new Misuse(501, `The simulator does not model ${what}`);
}
