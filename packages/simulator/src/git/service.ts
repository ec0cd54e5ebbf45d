/** Git's smart HTTP protocol, answered by `git http-backend`, for repositories made with `git: true`. */
import type { Call, Operation } from '../http/call.js';
import { Reply, type Incoming } from '../http/exchange.js';
import { RULESET_REFUSAL } from '../world/branches.js';
import { Misuse } from '../world/refusal.js';
import type { Repository } from '../world/repository.js';
import { applyPush, pushRefusal, type RefUpdate } from './pushes.js';
import { storeOf } from './store.js';

const PATH = /^\/([\w.-]+)\/([\w.-]+?)(?:\.git)?\/(info\/refs|git-upload-pack|git-receive-pack)$/;
const NAMES: Record<string, string> = { 'git-upload-pack': 'git/fetch', 'git-receive-pack': 'git/push' };

export function gitService({ method, url }: Incoming): Operation | undefined {
  const [, owner, repo, endpoint] = PATH.exec(url.pathname) ?? [];
  if (!owner || !repo || !endpoint) return undefined;
  const isPush = (url.searchParams.get('service') ?? endpoint) === 'git-receive-pack';
  return {
    route: `${method} /{owner}/{repo}.git/${endpoint}`,
    name: NAMES[endpoint] ?? 'git/refs',
    resource: null,
    write: isPush && method === 'POST',
    params: { owner, repo },
    perform: (call) => {
      const repository = admit(call, `${owner}/${repo}`, isPush);
      if (repository instanceof Reply) return repository;
      if (!repository.settings.git) throw new Misuse(501, `Make ${repository.fullName} with { git: true }.`);
      const reply = backend(repository, call.incoming, endpoint);
      return call.record.write ? receive(repository, call, reply) : reply;
    },
  };
}

function admit({ world, credential }: Call, name: string, isPush: boolean): Repository | Reply {
  const repository = world.findRepository(name);
  const token = world.tokens.get(credential);
  if (!credential && !isPush && repository?.isPrivate === false) return repository;
  if (!token) return plain(401, 'Invalid username or token.', { 'www-authenticate': 'Basic realm="GitHub"' });
  if (!repository || !token.sees(repository)) return plain(404, 'Repository not found.');
  if (isPush && repository.settings.archived)
    return plain(403, 'This repository was archived so it is read-only.');
  const isAllowed = isPush
    ? token.allows(repository, 'contents', 'write') && repository.canPush(token.account)
    : token.allows(repository, 'contents', 'read');
  return isAllowed ? repository : plain(403, `Permission to ${name}.git denied to ${token.account.login}.`);
}

function plain(status: number, text: string, headers: Record<string, string> = {}): Reply {
  return new Reply(status, `${text}\n`, { 'content-type': 'text/plain', ...headers });
}

/** It runs to its end before any other request is looked at, so a push is atomic. */
function backend(repository: Repository, { method, url, headers, body }: Incoming, endpoint: string): Reply {
  const store = storeOf(repository);
  const settings = ['http.receivepack', 'uploadpack.allowAnySHA1InWant', 'uploadpack.allowFilter'];
  const output = store.run(
    [...settings.flatMap((key) => ['-c', key]), '-c', 'gc.auto=0', 'http-backend'],
    body,
    {
      GIT_NAMESPACE: store.mirror(repository),
      GIT_PROJECT_ROOT: store.folder,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: headers['git-protocol'] ?? '',
      REQUEST_METHOD: method,
      PATH_INFO: `/${endpoint}`,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: headers['content-type'] ?? '',
      CONTENT_LENGTH: String(body.length),
      HTTP_CONTENT_ENCODING: headers['content-encoding'] ?? '',
    },
  );
  const end = output.indexOf('\r\n\r\n');
  const head = output.subarray(0, end).toString();
  const status = Number(/^Status: (\d+)/m.exec(head)?.[1] ?? 200);
  const type = /^Content-Type: (.*)/m.exec(head)?.[1] ?? 'text/plain';
  return new Reply(status, output.subarray(end + 4), { 'content-type': type });
}

/** GitHub names the broken rules apart from its report, among the lines that git shows as `remote:`. */
const RULESET_MESSAGE =
  'error: GH013: Repository rule violations found.\n\n- Changes must be made through a pull request.\n\n';

/** Git has taken the objects and checked each ref's old value. A ref that the world does not take is mirrored back. */
function receive(repository: Repository, { incoming, token, record }: Call, reply: Reply): Reply {
  storeOf(repository).forgetMirrors();
  const asked = updatesIn(incoming.body);
  const taken = asked.filter(({ ref }) => reply.body.includes(`ok ${ref}\n`));
  const refusal = taken.map((update) => pushRefusal(repository, token, update)).find(Boolean);
  if (refusal) {
    const report = ['unpack ok\n', ...asked.map(({ ref }) => `ng ${ref} ${refusal}\n`)].map(packet).join('');
    const said = refusal === RULESET_REFUSAL ? packet(`\x02${RULESET_MESSAGE}`) : '';
    return new Reply(200, `${said}${packet(`\x01${report}0000`)}0000`, reply.headers);
  }
  for (const update of taken) applyPush(repository, token.account, update);
  record.applied = taken.length > 0;
  return reply;
}

/** A push begins with one packet a ref: its length in hex, then `OLD NEW REF`. */
function updatesIn(body: Buffer): RefUpdate[] {
  const updates: RefUpdate[] = [];
  let at = 0;
  for (let length; (length = parseInt(body.toString('latin1', at, at + 4), 16)) > 0; at += length) {
    const [, sha, ref] = /^\w{40} (\w{40}) ([^\0\n]+)/.exec(body.toString('utf8', at + 4, at + length)) ?? [];
    if (sha && ref) updates.push({ ref, sha: /^0+$/.test(sha) ? undefined : sha });
  }
  return updates;
}

function packet(text: string): string {
  return (Buffer.byteLength(text) + 4).toString(16).padStart(4, '0') + text;
}
