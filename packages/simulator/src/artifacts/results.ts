import type { Call, Service } from '../http/call.js';
import { json, parseJson, type Reply } from '../http/exchange.js';
import { Artifact } from '../world/artifact.js';
import { HOUR, iso } from '../world/clock.js';
import { found, Misuse, Refusal, unmodelled } from '../world/refusal.js';
import type { Run } from '../world/run.js';
import { RunningJobs } from './runner.js';
import { Storage } from './storage.js';

interface Message {
  name: string;
  expires_at?: string;
  name_filter?: string;
  id_filter?: string;
}

const PREFIX = '/twirp/github.actions.results.api.v1.ArtifactService/';
const CODES: Record<number, string> = { 401: 'unauthenticated', 404: 'not_found', 409: 'already_exists' };

const METHODS: Record<string, (run: Run, message: Message, call: Call) => object> = {
  CreateArtifact(run, { name, expires_at: expiresAt }, call) {
    if (run.artifacts.some((artifact) => artifact.name === name)) {
      throw new Refusal(409, 'an artifact with this name already exists on the workflow run');
    }
    const { url, blob } = run.world.part(Storage).sign(call, Buffer.alloc(0), 'application/zip', HOUR);
    run.world.part(RunningJobs).uploads.set(`${run.id} ${name}`, { blob, expiresAt });
    return { ok: true, signed_upload_url: url };
  },

  FinalizeArtifact(run, { name }) {
    const { uploads } = run.world.part(RunningJobs);
    const { blob, expiresAt } = found(uploads.get(`${run.id} ${name}`), 'artifact not found');
    uploads.delete(`${run.id} ${name}`);
    // The client works out the expiry by the real clock.
    const lifetime = expiresAt === undefined ? undefined : Date.parse(expiresAt) - Date.now();
    const artifact = new Artifact(run, name, blob.bytes, {
      expiresAt: lifetime && run.world.clock.now() + lifetime,
    });
    return { ok: true, artifact_id: String(artifact.id) };
  },

  ListArtifacts: (run, { name_filter: name, id_filter: id }) => ({
    artifacts: run.artifacts
      .filter(
        (artifact) => artifact.name === (name ?? artifact.name) && artifact.id === Number(id ?? artifact.id),
      )
      .map((artifact) => ({
        workflow_run_backend_id: String(run.id),
        workflow_job_run_backend_id: 'job',
        database_id: String(artifact.id),
        name: artifact.name,
        size: String(artifact.archive.length),
        created_at: iso(artifact.createdAt),
        digest: artifact.digest,
      })),
  }),

  GetSignedArtifactURL: (run, { name }, call) => ({
    signed_url: run.world.part(Storage).sign(call, named(run, name).archive, 'application/zip').url,
  }),

  DeleteArtifact(run, { name }) {
    const artifact = named(run, name);
    artifact.delete();
    return { ok: true, artifact_id: String(artifact.id) };
  },
};

/** The service through which a job uploads artifacts, and reads those of its own run. */
export const resultsService: Service = ({ url, body }) => {
  if (!url.pathname.startsWith(PREFIX)) return undefined;
  const name = url.pathname.slice(PREFIX.length);
  const message = parseJson(body) as Message;
  const perform = (call: Call): Reply => answer(name, message, call);
  return { route: `POST ${url.pathname}`, name, resource: null, write: false, body: message, perform };
};

function answer(name: string, message: Message, call: Call): Reply {
  try {
    const run = call.world.part(RunningJobs).runsByToken.get(call.credential);
    if (!run) throw new Refusal(401, 'the runtime token is not valid');
    const method = METHODS[name];
    if (!method) throw unmodelled(`the artifact service's ${name}`);
    return json(200, method(run, message, call));
  } catch (thrown) {
    if (!(thrown instanceof Refusal) || thrown instanceof Misuse) throw thrown;
    return json(thrown.status, { code: CODES[thrown.status], msg: thrown.message });
  }
}

function named(run: Run, name: string): Artifact {
  return found(
    run.artifacts.find((artifact) => artifact.name === name),
    'artifact not found',
  );
}
