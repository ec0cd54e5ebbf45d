/** A job's runner cancels with the first, a service manager with the second, a closed terminal with the third. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Aborts at the first of these signals. From here on none of them kills the process, so it can save its work. */
export function cancellation(): AbortSignal {
  const controller = new AbortController();
  for (const signal of SIGNALS) process.on(signal, () => controller.abort());
  return controller.signal;
}
