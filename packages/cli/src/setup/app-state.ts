/** How far an App has got. It is all read from GitHub, so any clone can go on where another stopped. */
import { readAppRecord } from '@agent-board/core/formats/app-record';
import {
  appSettingsUrl,
  isAppNameTaken,
  MAX_APP_NAME_LENGTH,
  type App,
} from '@agent-board/core/github/client/apps';
import type { GitHub } from '@agent-board/core/github/client/client';
import { Mistake } from '@agent-board/core/model/mistake';
import type { Home } from './home.js';
import { BOT, roleOf, type Role } from '../init/roles.js';

export type AppState = { role: Role } & (
  | { is: 'unregistered'; slug: string }
  | { is: 'given'; slug: string; app: App }
  /** Its key is stored, and nobody has seen it installed. */
  | { is: 'stored'; slug: string; clientId: string }
  /** One that was added by hand may have no name on record. */
  | { is: 'ready'; slug?: string }
);

interface Clues {
  /** The App whose key the flags give. */
  given?: App;
  /** The name that the flags give. */
  asked?: string;
  /** The name that the settings give. */
  named?: string;
}

const NAME_TRIES = 9;

export async function readAppState(github: GitHub, home: Home, role: Role, clues: Clues): Promise<AppState> {
  const { given, asked, named } = clues;
  if (given && roleOf(given.permissions) === role) return { role, is: 'given', slug: given.slug, app: given };

  const { names } = role;
  const record = readAppRecord(home.variables.get(names.record));
  const inUse = home.variables.get(names.clientId);
  const hasKey = (role === BOT ? home.botSecrets : home.secrets).includes(names.key);
  if (hasKey && inUse)
    return { role, is: 'ready', slug: record?.clientId === inUse ? record.slug : (asked ?? named) };
  if (hasKey && record?.clientId) return { role, is: 'stored', slug: record.slug, clientId: record.clientId };

  const slug = record?.clientId ? record.slug : (asked ?? record?.slug ?? named);
  if (slug && (await isAppNameTaken(github, slug))) {
    const page = `${appSettingsUrl(github.serverUrl, home.owner)}/${slug}`;
    const flags = `--client-id ${record?.clientId ?? inUse ?? 'ITS-CLIENT-ID'} --app-key THAT-FILE`;
    throw new Mistake(
      [
        `The App ${slug} exists, but ${home.repository} has no key for it, and GitHub gives each key only once.`,
        `Generate a private key at ${page}, and run this again with ${flags}.`,
        `Or delete the App there, and run this again. If it is not yours, choose another name with --bot.`,
      ].join('\n'),
    );
  }
  if (hasKey || inUse) {
    const [has, lacks] = hasKey ? [names.key, names.clientId] : [names.clientId, names.key];
    throw new Mistake(
      `${home.repository} has ${has}, but not ${lacks}. Add the one or delete the other, and run this again.`,
    );
  }
  return { role, is: 'unregistered', slug: slug ?? (await freeName(github, home, role)) };
}

async function freeName(github: GitHub, { repository }: Home, { suffix }: Role): Promise<string> {
  const stem = repository.toLowerCase().replace(/[^a-z0-9]+/g, '-');
  for (let tries = 1; tries <= NAME_TRIES; tries++) {
    const ending = `-${suffix}${tries > 1 ? `-${tries}` : ''}`;
    const slug = stem.slice(0, MAX_APP_NAME_LENGTH - ending.length).replace(/-$/, '') + ending;
    if (!(await isAppNameTaken(github, slug))) return slug;
  }
  throw new Mistake("Each name that was tried for the App is taken. Choose one with --bot 'NAME[bot]'.");
}
