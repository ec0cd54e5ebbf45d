/** The result of a read. What could not be read is unknown, with its cause: never empty or absent. */
export type Known<T> = { known: true; value: T } | Unknown;

export interface Unknown {
  known: false;
  cause: string;
}

export function known<T>(value: T): Known<T> {
  return { known: true, value };
}

export function unknown(cause: string): Unknown {
  return { known: false, cause };
}

export function mapKnown<T, U>(read: Known<T>, change: (value: T) => U): Known<U> {
  return read.known ? known(change(read.value)) : read;
}

export function valueOf<T>(read: Known<T> | undefined): T | undefined {
  return read?.known ? read.value : undefined;
}
