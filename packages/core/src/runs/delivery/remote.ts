/** Git's two talks with the server, each tried again after an error that may pass. */
import { shortSha } from '../../model/item.js';
import { Mistake } from '../../model/mistake.js';
import { SECOND, type Clock } from '../../model/time.js';
import { RunRefusal } from '../rules/assignment.js';
import type { Git } from './git.js';

const WAITS = [2 * SECOND, 10 * SECOND, 30 * SECOND];
const DENIED = /returned error: 40[134]|not found|could not read Username/;
const MISSING = /not our ref|couldn't find remote ref/;
/** The server's own trouble, or a race for the ref, in the form of a rejection. */
const PASSING_REJECTION =
  /^(stale info|failed|failure|cannot lock ref|unpacker error|internal server error|fatal error|.*time(d )?out)/i;

export interface Remote {
  url: string;
  clock: Clock;
}

export async function fetchRefs(git: Git, { url, clock }: Remote, refs: string[]): Promise<void> {
  for (let tries = 0; ; tries++) {
    const { ok, complaint } = await git.run(['fetch', '--quiet', '--no-tags', '--', url, ...refs], { url });
    if (ok) return;
    const wait = DENIED.test(complaint) || MISSING.test(complaint) ? undefined : WAITS[tries];
    if (!wait) throw new Mistake(`git fetch failed: ${complaint || 'it ran too long'}`);
    await clock.sleep(wait);
  }
}

/** Moves the branch only if it is at `lease`. With no lease, only if it does not exist. `recheck` follows each wait. */
export async function push(
  git: Git,
  { url, clock }: Remote,
  { branch, tip, lease = '' }: { branch: string; tip: string; lease?: string },
  recheck: () => Promise<RunRefusal | undefined>,
): Promise<RunRefusal | undefined> {
  const ref = `refs/heads/${branch}`;
  const args = ['push', '--porcelain', `--force-with-lease=${ref}:${lease}`, '--', url, `${tip}:${ref}`];
  for (let tries = 0; ; tries++) {
    const { ok, output, complaint, violations } = await git.run(args, { url });
    // Where a reply is lost, the push may have arrived all the same.
    const now = ok ? tip : await readRef(git, url, ref);
    if (now === tip) return undefined;

    const rejection = /^!\t.*\t\[(?:remote )?rejected\] \((.*)\)$/m.exec(output.toString())?.[1];
    if (rejection && !PASSING_REJECTION.test(rejection)) {
      const rules = violations.length > 0 ? ` (${violations.join('; ')})` : '';
      return new RunRefusal('push-rejected', `GitHub refused the push: ${rejection}${rules}`);
    }
    if (now !== undefined && now !== lease)
      return new RunRefusal(
        'head-moved',
        lease ? `its head moved from ${shortSha(lease)} meanwhile` : 'its branch exists already',
      );
    if (DENIED.test(complaint))
      return new RunRefusal('push-rejected', `the token may not push to the head repository: ${complaint}`);

    const wait = WAITS[tries];
    if (!wait) throw new Mistake(`The push may or may not have arrived. Git said: ${complaint}`);
    await clock.sleep(wait);
    const refusal = await recheck();
    if (refusal) return refusal;
  }
}

/** Empty where there is no such ref, and undefined where the server does not say. */
async function readRef(git: Git, url: string, ref: string): Promise<string | undefined> {
  const { ok, output } = await git.run(['ls-remote', '--', url, ref], { url });
  const line = output
    .toString()
    .split('\n')
    .find((entry) => entry.endsWith(`\t${ref}`));
  return ok ? (line?.split('\t')[0] ?? '') : undefined;
}
