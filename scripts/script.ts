import { fileURLToPath } from 'node:url';
import { Mistake } from '@agent-board/core/model/mistake';

/** Runs a script from the repository's root. A `Mistake` ends it with its message alone. */
export async function runScript(main: () => Promise<void> | void): Promise<void> {
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  try {
    await main();
  } catch (thrown) {
    if (!(thrown instanceof Mistake)) throw thrown;
    console.error(thrown.message);
    process.exitCode = 1;
  }
}
