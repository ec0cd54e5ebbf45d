import type { Call, Service } from '../http/call.js';
import { Reply } from '../http/exchange.js';
import { MINUTE } from '../world/clock.js';
import type { World } from '../world/world.js';

export interface Blob {
  bytes: Buffer;
  contentType: string;
  expiresAt: number;
  blocks: Map<string, Buffer>;
}

// The storage client takes the first two parts of a loopback address's path for the account and the container.
const PREFIX = '/storage/results/';

/** The blob storage behind logs and artifacts. Its addresses are signed, so it takes no token. */
export class Storage {
  readonly blobs = new Map<string, Blob>();

  constructor(private readonly world: World) {}

  /** An address for these bytes, or for an upload, that is good for a short time. */
  sign(call: Call, bytes: Buffer, contentType: string, lifetime = MINUTE): { url: string; blob: Blob } {
    const path = `${PREFIX}${this.world.nextId()}`;
    const blob = { bytes, contentType, expiresAt: this.world.clock.now() + lifetime, blocks: new Map() };
    this.blobs.set(path, blob);
    return { url: `${call.incoming.url.origin}${path}?sig=simulated`, blob };
  }
}

export function redirectTo(call: Call, bytes: Buffer, contentType: string): Reply {
  return new Reply(302, '', { location: call.world.part(Storage).sign(call, bytes, contentType).url });
}

export const storageService: Service = ({ method, url }) => {
  if (!url.pathname.startsWith(PREFIX)) return undefined;
  const name = method === 'PUT' ? 'storage/upload' : 'storage/download';
  return { route: `${method} ${PREFIX}{blob}`, name, resource: null, write: false, perform };
};

function perform(call: Call): Reply {
  const { world, incoming } = call;
  const blob = world.part(Storage).blobs.get(incoming.url.pathname);
  if (!blob) return new Reply(404, 'The specified blob does not exist.');
  if (world.clock.now() > blob.expiresAt)
    return new Reply(403, 'Signature not valid in the specified time frame.');
  return incoming.method === 'PUT' ? upload(blob, call) : download(blob, incoming.headers.range);
}

function upload(blob: Blob, { incoming: { url, body } }: Call): Reply {
  const step = url.searchParams.get('comp');
  if (step === 'block') {
    blob.blocks.set(url.searchParams.get('blockid') ?? '', body);
  } else if (step === 'blocklist') {
    const ids = [...body.toString().matchAll(/<Latest>([^<]*)<\/Latest>/g)];
    blob.bytes = Buffer.concat(ids.flatMap(([, id = '']) => blob.blocks.get(id) ?? []));
  } else {
    blob.bytes = body;
  }
  return new Reply(201);
}

/** Azure's storage knows `bytes=FROM-` and `bytes=FROM-TO`. It ignores `bytes=-LAST` and sends everything. */
function download({ bytes, contentType }: Blob, range = ''): Reply {
  const headers = { 'content-type': contentType, 'accept-ranges': 'bytes' };
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(range) ?? [];
  if (from === undefined)
    return new Reply(200, bytes, { ...headers, 'content-length': String(bytes.length) });
  const start = Number(from);
  if (start >= bytes.length) return new Reply(416, '', { 'content-range': `bytes */${bytes.length}` });
  const part = bytes.subarray(start, to ? Number(to) + 1 : undefined);
  const position = `bytes ${start}-${start + part.length - 1}/${bytes.length}`;
  return new Reply(206, part, { ...headers, 'content-range': position });
}
