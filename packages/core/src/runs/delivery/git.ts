import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Mistake } from '../../model/mistake.js';
import { MINUTE } from '../../model/time.js';
import { oneLine, tail } from '../../text/line.js';
import { redact } from '../../text/secrets.js';

const TIMEOUT = 15 * MINUTE;
const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;

/** What git needs to reach a server. Every other variable, and every file of settings, stays out. */
const INHERITED = /^(PATH|SYSTEMROOT|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|GIT_SSL_CA(INFO|PATH))$/i;

const SETTINGS = {
  'core.hooksPath': '/dev/null',
  // No disk gets these names, and an index that dropped one would hide its file.
  'core.protectNTFS': 'false',
  'core.protectHFS': 'false',
  'gc.auto': '0',
  'maintenance.auto': 'false',
  'http.followRedirects': 'false',
};

export interface GitResult {
  ok: boolean;
  /** It was stopped for printing more than `maxBytes`. */
  overflowed: boolean;
  output: Buffer;
  /** The end of what it said on standard error, in one line. */
  complaint: string;
  /** Each rule that the server says a push breaks. */
  violations: string[];
}

interface RunOptions {
  input?: string | Buffer;
  maxBytes?: number;
  /** The server that gets the token. */
  url?: string;
}

/** A new bare repository. Nothing is ever checked out in it, so no file of the agent's is run or read as a setting. */
export class Git {
  private constructor(
    private readonly folder: string,
    private readonly token: string,
  ) {}

  static async within<T>(token: string, work: (git: Git) => Promise<T>): Promise<T> {
    const git = new Git(await mkdtemp(join(tmpdir(), 'agent-board-deliver-')), token);
    try {
      await git.text(['init', '--quiet', '--bare', '--template=']);
      return await work(git);
    } finally {
      await rm(git.folder, { recursive: true, force: true });
    }
  }

  run(args: string[], { input = '', maxBytes = MAX_OUTPUT_BYTES, url }: RunOptions = {}): Promise<GitResult> {
    const limits = { timeout: TIMEOUT, maxBuffer: maxBytes };
    const options = { cwd: this.folder, env: this.environment(url), encoding: 'buffer', ...limits } as const;
    return new Promise((resolve, reject) => {
      const child = execFile('git', args, options, (error, output, stderr) => {
        if (error?.code === 'ENOENT')
          reject(new Mistake('Delivering commits needs git, which is not on the PATH.'));
        const said = redact(stderr.toString(), [this.token, this.credential]);
        resolve({
          ok: !error,
          overflowed: error?.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER',
          output,
          complaint: tail(oneLine(said), 500),
          violations: said.match(/(?<=^remote: - ).*[^.\s]/gm) ?? [],
        });
      });
      // Git may refuse its input before it has read it all.
      child.stdin?.on('error', () => undefined).end(input);
    });
  }

  async bytes(args: string[], options?: RunOptions): Promise<Buffer> {
    const { ok, output, complaint } = await this.run(args, options);
    if (ok) return output;
    throw new Mistake(`git ${args[0] ?? ''} failed: ${complaint || 'it ran too long, or printed too much'}`);
  }

  async text(args: string[], options?: RunOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().trimEnd();
  }

  /** The paths that have this attribute in a commit, with its values. A path has one character for each byte. */
  async attribute(commit: string, name: string, paths: string[]): Promise<Map<string, string>> {
    if (paths.length === 0) return new Map();
    await this.bytes(['read-tree', commit]);
    const input = Buffer.from(paths.join('\0'), 'latin1');
    const output = await this.bytes(['check-attr', '--cached', '-z', '--stdin', name], { input });
    const found = output.toString('latin1').matchAll(/([^\0]+)\0[^\0]+\0([^\0]*)\0/g);
    return new Map(Array.from(found, ([, path = '', value = '']) => [path, value]));
  }

  async contains(commit: string, ancestor: string): Promise<boolean> {
    return (await this.run(['merge-base', '--is-ancestor', ancestor, commit])).ok;
  }

  private get credential(): string {
    return Buffer.from(`x-access-token:${this.token}`).toString('base64');
  }

  /** The token travels in the environment, which unlike an argument or a file only this user can read. */
  private environment(url: string | undefined): NodeJS.ProcessEnv {
    const settings = Object.entries(SETTINGS);
    if (url) settings.push([`http.${url}.extraHeader`, `Authorization: Basic ${this.credential}`]);
    const numbered = settings.flatMap(([key, value], index): [string, string][] => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]);
    return {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
      ...Object.fromEntries(numbered),
      GIT_CONFIG_COUNT: String(settings.length),
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_DIR: this.folder,
      HOME: this.folder,
      GIT_ALLOW_PROTOCOL: 'https:http',
      GIT_LITERAL_PATHSPECS: '1',
      GIT_TERMINAL_PROMPT: '0',
      LC_ALL: 'C',
    };
  }
}
