/** Where a pass tells what it does. Lines may hold foreign text: the implementation keeps it inert. */
export interface Log {
  info(line: string): void;
  warn(line: string): void;
}

export const SILENT: Log = { info: () => undefined, warn: () => undefined };
