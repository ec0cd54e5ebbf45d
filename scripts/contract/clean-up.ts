import { messageOf } from '@agent-board/core/model/mistake';
import { GitHub } from './github.js';
import { PREFIX, type Target } from './scratch.js';

interface Entry {
  id: number;
  number: number;
  name?: string;
  title?: string;
  ref?: string;
}

const PAGE = 100;

/**
 * Removes what probes made. It goes by names, so it also finds what a lost reply or a killed run left.
 * It gives what it could not do.
 */
export async function cleanUp({ connection, repository }: Target): Promise<string[]> {
  const github = new GitHub(connection);
  const path = `/repos/${repository}`;
  const problems: string[] = [];
  const note = (thrown: unknown): never[] => {
    problems.push(messageOf(thrown));
    return [];
  };

  async function paged(route: string): Promise<Entry[]> {
    const all: Entry[] = [];
    for (let page = 1; all.length === (page - 1) * PAGE; page++) {
      all.push(...(await github.send<Entry[]>(`${route}?per_page=${PAGE}&page=${page}`)));
    }
    return all;
  }

  async function remove(
    listing: Promise<Entry[]>,
    request: (entry: Entry) => Promise<unknown>,
  ): Promise<void> {
    for (const entry of await listing.catch(note)) {
      const name = entry.title ?? entry.name ?? entry.ref?.replace('refs/heads/', '');
      if (name?.startsWith(PREFIX)) await request(entry).catch(note);
    }
  }

  // A plan that has no rulesets refuses to list them.
  const rulesets = paged(`GET ${path}/rulesets`).catch((thrown: unknown) =>
    messageOf(thrown).includes('Upgrade to GitHub') ? [] : note(thrown),
  );
  await remove(rulesets, ({ id }) => github.send(`DELETE ${path}/rulesets/${id}`));
  for (const kind of ['pulls', 'issues']) {
    await remove(paged(`GET ${path}/${kind}`), ({ number }) =>
      github.send(`PATCH ${path}/${kind}/${number}`, { state: 'closed' }),
    );
  }
  await remove(github.send(`GET ${path}/git/matching-refs/heads/${PREFIX.slice(0, -1)}`), ({ ref = '' }) =>
    github.send(`DELETE ${path}/git/${ref}`),
  );
  return problems;
}
