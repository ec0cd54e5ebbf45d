/** The backlog whose cost the tests pin and the benchmark times. */
import { HOUR, type Issue, type Repository } from '@agent-board/simulator';

/** Of every five, one waits for a link, one for a line, and one has a line that names a closed issue. */
export function fillBacklog(repositories: readonly Repository[], issues: number): void {
  for (const [index, repository] of repositories.entries()) {
    const from = repository.world.clock.now() - 100 * HOUR + index * 1000;
    const done = repository.issue({ at: from }).close('alice', { at: from });
    let last: Issue = done;
    for (let n = 0; n < issues / repositories.length; n++) {
      const line = ['', '', `Depends on #${last.number}`, `Blocked by #${done.number}`, ''][n % 5] ?? '';
      last = repository.issue({
        author: 'alice',
        body: `${'What is wanted, and why. '.repeat(40)}\n\n${line}`,
        labels: ['agent', ...(n % 7 === 0 ? ['P1'] : [])],
        blockedBy: n % 5 === 1 ? [last] : [],
        at: from + n * 60_000,
      });
    }
  }
}
