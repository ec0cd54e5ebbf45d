/** The protocol does not say where a session is kept, so these are the places of the agents that we know. */
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SECOND } from '@agent-board/core/model/time';
import type { Environment } from '../../environment.js';
import { claudeTranscripts } from '../claude.js';
import { codexTranscripts } from '../codex-transcripts.js';
import { homeOf, transcriptFolder, type SavedTranscript, type TranscriptStore } from '../transcript.js';

const OPENCODE_SESSION = /^ses_\w+$/;
const OPENCODE_TIMEOUT = 30 * SECOND;

/** OpenCode keeps all its sessions in one database, so its own commands take one out and put it back. */
const opencode: TranscriptStore = {
  find: () => undefined,
  save(env, session, fits) {
    if (!OPENCODE_SESSION.test(session)) return undefined;
    return withScratchFile((file) => {
      // Into a pipe it writes only the start of a long session.
      const output = openSync(file, 'w');
      const { status } = runOpencode(['export', session], env, output);
      closeSync(output);
      if (status !== 0 || !fits(statSync(file).size)) return undefined;
      return { path: `${session}.jsonl`, text: readFileSync(file, 'utf8') };
    });
  },
  restore: (env, { text }) =>
    withScratchFile((file) => {
      writeFileSync(file, text);
      return runOpencode(['import', file], env).status === 0;
    }),
};

const STORES: Record<string, TranscriptStore> = {
  gemini: transcriptFolder(
    (env) => join(env.GEMINI_CLI_HOME ?? homeOf(env), '.gemini/tmp'),
    (session) => `-${session.slice(0, 8)}.jsonl`,
  ),
  copilot: transcriptFolder(
    (env) => join(env.COPILOT_HOME ?? join(homeOf(env), '.copilot'), 'session-state'),
    (session) => `${session}/events.jsonl`,
  ),
  claude: claudeTranscripts,
  codex: codexTranscripts,
  opencode,
};

/** A shorter id could match the end of another session's path. */
const MIN_ID_CHARACTERS = 8;

/** An agent that we do not know may keep its sessions on a server, and to ask it for one costs nothing. */
const ELSEWHERE: SavedTranscript = { path: 'elsewhere.jsonl', text: '' };

/** A saved transcript's path begins with the name of its store. */
export const acpTranscripts: TranscriptStore = {
  find: (env, session) => storesFor(session).flatMap(([, store]) => store.find(env, session) ?? [])[0],
  save(env, session, fits) {
    for (const [name, store] of storesFor(session)) {
      const saved = store.save(env, session, fits);
      if (saved) return { ...saved, path: `${name}/${saved.path}` };
    }
    return ELSEWHERE;
  },
  restore(env, { path, text }) {
    const [name, ...rest] = path.split('/');
    const store = Object.entries(STORES).find(([known]) => known === name)?.[1];
    return store?.restore(env, { path: rest.join('/'), text }) ?? path === ELSEWHERE.path;
  },
};

function storesFor(session: string): [string, TranscriptStore][] {
  return session.length < MIN_ID_CHARACTERS ? [] : Object.entries(STORES);
}

function runOpencode(args: string[], env: Environment, output?: number): SpawnSyncReturns<Buffer> {
  return spawnSync('opencode', args, {
    cwd: env.PWD,
    // A checkout's own settings can start plugins.
    env: { ...env, OPENCODE_DISABLE_PROJECT_CONFIG: '1' },
    stdio: ['ignore', output ?? 'ignore', 'ignore'],
    timeout: OPENCODE_TIMEOUT,
  });
}

function withScratchFile<T>(work: (file: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'agent-board-session-'));
  try {
    return work(join(folder, 'session.json'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
