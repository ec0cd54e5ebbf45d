/** How a repository's variables and secrets name the Apps that its workflows use. */

export interface AppNames {
  /** The variable in which `setup` notes how far it got with the App: `SLUG`, and then `SLUG CLIENT-ID`. */
  record: string;
  /** The variable that makes the workflows use the App. */
  clientId: string;
  /** The secret that holds its private key. */
  key: string;
}

function namesWith(prefix: string): AppNames {
  return { record: prefix, clientId: `${prefix}_CLIENT_ID`, key: `${prefix}_KEY` };
}

export const BOT_APP = namesWith('AGENT_BOARD_APP');
export const READER_APP = namesWith('AGENT_BOARD_READ_APP');

export interface AppRecord {
  slug: string;
  /** It is unknown until GitHub has registered the App. */
  clientId?: string;
}

export function writeAppRecord({ slug, clientId }: AppRecord): string {
  return clientId ? `${slug} ${clientId}` : slug;
}

export function readAppRecord(text = ''): AppRecord | undefined {
  const [, slug, clientId] = /^([\w-]+)(?:\s+([\w.]+))?$/.exec(text.trim()) ?? [];
  return slug ? { slug, clientId } : undefined;
}
