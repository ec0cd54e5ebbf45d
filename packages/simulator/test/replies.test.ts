import { sign } from 'node:crypto';
import { getOctokit } from '@actions/github';
import { expect, test } from 'vitest';
import { Ajv } from 'ajv';
import { contractOf, expand } from '../src/rest/openapi.js';
import { ROUTES } from '../src/rest/routes.js';
import { Apps } from '../src/world/apps.js';
import { Stores } from '../src/world/secrets.js';
import { setUp, type Client } from './client.js';

// The simulator gives a part of each object, so the description's `required` is waived. What it gives must fit.
function lenient(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(lenient);
  if (typeof schema !== 'object' || schema === null) return schema;
  const entries = Object.entries(schema)
    .filter(([key, value]) => !(key === 'required' && Array.isArray(value)) && key !== 'discriminator')
    .map(([key, value]) => [key === 'oneOf' ? 'anyOf' : key, lenient(value)]);
  return Object.fromEntries(entries);
}

const ajv = new Ajv({
  strict: false,
  validateSchema: false,
  validateFormats: false,
  code: { optimize: false },
});
const { sim, repo, bot } = setUp();
sim.organization('acme').team('core', ['operator']);
repo
  .file('docs/a.md', 'text')
  .release('v1')
  .collaborator('acme-bot', 'admin')
  .protect({ requiredChecks: ['ci'] });
repo.ruleset({ requiredChecks: [{ context: 'ci', app: 'github-actions' }], approvals: 1 }).mergeQueue();
const issue = repo.issue({ parent: repo.issue(), labels: ['bug'], assignees: ['operator'] }).rename('New');
repo.issue({ parent: issue });
const comment = issue.comment('operator', 'Hello');
const pr = repo
  .pullRequest({ body: `Fixes #${issue.number}`, fork: true })
  .approve()
  .enableAutoMerge();
const thread = pr.thread('operator', 'Why?');
const job = pr.head.check('ci', 'failure', { annotations: ['boom'] });
repo.world.part(Stores).environment(repo, 'bot').branches = ['main'];
const app = repo.world.part(Apps).register(repo.owner, 'Board', { url: 'https://example.com' });
app.install('all');

/** Some routes answer only to an App's own key. */
function clientFor(route: string): Client {
  if (!/ \/app$|installation$/.test(route)) return bot;
  const iat = Math.floor(sim.clock.now() / 1000) - 1;
  const claims = [{ alg: 'RS256' }, { iss: app.clientId, iat, exp: iat + 60 }]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  const signature = sign('sha256', Buffer.from(claims), app.privateKey).toString('base64url');
  return getOctokit(`${claims}.${signature}`, { baseUrl: sim.apiUrl, request: { fetch: sim.fetch } });
}

const parametersFor = (route: string): Record<string, unknown> => ({
  owner: 'acme',
  org: 'acme',
  repo: 'app',
  username: 'operator',
  team_slug: 'core',
  branch: 'main',
  ref: route.includes('/git/') ? 'heads/main' : pr.sha,
  path: 'docs/a.md',
  name: 'bug',
  environment_name: 'bot',
  issue_number: issue.number,
  pull_number: pr.number,
  comment_id: route.includes('/pulls/') ? thread.comments[0]?.id : comment.id,
  workflow_id: 'ci.yml',
  run_id: job.run?.id,
  attempt_number: 1,
  job_id: job.id,
  check_run_id: job.id,
  artifact_id: artifact?.id,
});
const artifact = job.run?.artifact('state', { 'a.txt': 'a' });

/** Downloads are no JSON, and the rest need state that their own tests set up. */
const ELSEWHERE = /logs$|archive_format|\/notifications|\/search|\/compare|merge-async/;

test.each(Object.keys(ROUTES).filter((route) => route.startsWith('GET') && !ELSEWHERE.test(route)))(
  "the reply to %s fits GitHub's description",
  async (route) => {
    const known = parametersFor(route);
    const { data } = await clientFor(route).request(
      route.replace(/\{(\w+)\}/g, (_match, name: string) => String(known[name])),
    );
    const schema = expand(contractOf(route).operation.responses['200'])?.content?.['application/json']
      ?.schema;
    const validate = ajv.compile(lenient(schema) as object);
    validate(data);
    expect(validate.errors).toBeNull();
  },
);

test("each route is in GitHub's description", () => {
  expect(() => Object.keys(ROUTES).map(contractOf)).not.toThrow();
});
